"""`make browsers`: every tool's main job in Firefox and WebKit, with motion on."""

import re
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from browsing import PATIENCE_MS, serving
from errands import ERRANDS, Press, See, Type
from peluang_site.builder import site
from peluang_site.tools import TOOLS

SNAPSHOT_IS_SAVED = "return caches.match('../../snapshot').then(Boolean)"


def program(*names):
    """Return the path of the first of these programs that is installed."""
    for name in names:
        if path := shutil.which(name):
            return str(path)
    pytest.fail(f"{names[0]} is not on PATH: see docs/architecture.md")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program("MiniBrowser", *Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


@pytest.fixture(scope="module")
def address(site_files, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    site.publish(site_files, folder)
    with serving(folder) as server:
        yield server.url


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as running:
        running.set_window_size(1280, 900)
        yield running


def follow(driver, step):
    """Try one step of an errand, and return whether it is done."""
    selector = step[0]  # Every kind of step begins with one.
    element = driver.find_element("css selector", selector)
    match step:
        case Type(_, text):
            element.send_keys(Keys.CONTROL, "a")
            element.send_keys(text.replace("\n", Keys.ENTER))
        case Press():
            if element.get_dom_attribute("aria-disabled") == "true":
                return False
            element.click()
        case See(_, pattern):
            return re.search(pattern, element.get_property("textContent")) is not None
    return True


def patiently(driver):
    return WebDriverWait(
        driver, PATIENCE_MS / 1000, poll_frequency=0.1, ignored_exceptions=[WebDriverException]
    )


def follow_all(driver, steps):
    for step in steps:
        patiently(driver).until(lambda _, step=step: follow(driver, step), f"stuck at {step}")


@pytest.mark.parametrize("tool", [tool.slug for tool in TOOLS])
def test_the_main_job(driver, address, tool):
    driver.get(f"{address}en/{tool}/")
    follow_all(driver, [See("html[data-ready]", "Peluang"), *ERRANDS[tool]])


def test_a_return_visit_is_restored_from_the_snapshot(driver, address):
    driver.get(f"{address}en/coin/")
    patiently(driver).until(lambda _: driver.execute_script(SNAPSHOT_IS_SAVED))
    driver.refresh()
    follow_all(driver, [See("html[data-ready][data-restored]", "Peluang"), *ERRANDS["coin"]])
