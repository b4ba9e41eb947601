"""The wheel works by itself, in a clean environment away from the checkout."""

import json
import re
import subprocess
import sys
import urllib.request
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def output_of(*command, cwd):
    return subprocess.check_output(command, cwd=cwd, text=True)


@pytest.fixture(scope="module")
def peluang(tmp_path_factory):
    """The path of the command, installed from a new wheel."""
    folder = tmp_path_factory.mktemp("installed")
    pip = [sys.executable, "-m", "pip"]
    output_of(*pip, "wheel", "--no-deps", "--no-build-isolation", ROOT, cwd=folder)
    (wheel,) = folder.glob("*.whl")
    output_of(sys.executable, "-m", "venv", "--without-pip", "clean", cwd=folder)
    output_of(*pip, "--python", "clean/bin/python", "install", "--no-deps", wheel, cwd=folder)
    # Its dependencies are borrowed, so that the test needs no network.
    (site_packages,) = folder.glob("clean/lib/*/site-packages")
    for name in ("babel", "bs4", "jinja2", "markupsafe", "soupsieve"):
        package = Path(find_spec(name).origin).parent
        (site_packages / name).symlink_to(package)
    (site_packages / "typing_extensions.py").symlink_to(find_spec("typing_extensions").origin)
    (licence_folder,) = Path(find_spec("bs4").origin).parents[1].glob("beautifulsoup4-*.dist-info")
    (site_packages / licence_folder.name).symlink_to(licence_folder)
    return folder / "clean/bin/peluang"


def test_version_and_help(peluang, tmp_path):
    assert re.fullmatch(r"peluang \d+\.\d+\.\d+\n", output_of(peluang, "--version", cwd=tmp_path))
    for command in ("build", "serve", "verify", "standings"):
        assert output_of(peluang, command, "--help", cwd=tmp_path).startswith(f"usage: peluang {command}")


def test_standings(peluang, tmp_path):
    sheet = ROOT / "tests/cases/sheets/tab-a-night.xlsx"
    assert "1,Ani,12,3" in output_of(peluang, "standings", sheet, "--formula", "p-f+1", cwd=tmp_path)


def test_verify(peluang, tmp_path):
    case = json.loads((ROOT / "tests/cases/draw.json").read_text())[0]
    (tmp_path / "receipt.json").write_text(json.dumps(case["receipt"]))
    winner = case["order"][0]
    assert f"1. {winner}" in output_of(peluang, "verify", "receipt.json", cwd=tmp_path).splitlines()


def test_build(peluang, tmp_path):
    output_of(peluang, "build", "--out", "site", cwd=tmp_path)
    assert "Lempar dadu" in (tmp_path / "site/id/dice/index.html").read_text()


def announced_address(server):
    for line in server.stdout:
        if address := re.search(r"http://\S+", line):
            return address[0]
    pytest.fail("The server ended without giving its address.")


def test_serve(peluang, tmp_path):
    command = [peluang, "serve", "--port", "0"]
    without_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            home = without_proxy.open(announced_address(server) + "en/").read()
        finally:
            server.terminate()
    assert b"Plinko" in home
