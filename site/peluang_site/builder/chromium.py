"""Finds the Chromium that tests and benchmarks drive. Run this module to install one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from peluang_site.builder.common import BuildError

SETTING = "PELUANG_CHROMIUM"
# Chromium without its own windows and menus, which makes a new profile far cheaper.
HEADLESS_SHELL = "chromium-headless-shell"
NAMES = ("chromium", "chromium-browser", "google-chrome")
# These keep the browser from using the network on its own account.
QUIET_FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
)


def _on_this_machine() -> str | None:
    """Return the path of the browser that the setting names, or else of the first one on PATH."""
    chosen = os.environ.get(SETTING)
    if chosen:
        path = shutil.which(chosen)
        if not path:
            raise BuildError(f"{SETTING} is {chosen}, but there is no such program.")
        return path
    for name in NAMES:
        if path := shutil.which(name):
            return path
    return None


def find(playwright_path: str) -> str:
    """Return the browser's path, given where Playwright keeps its own."""
    path = _on_this_machine() or playwright_path
    if not Path(path).exists():
        raise BuildError(f"Chromium was not found. Run `make browser`, or set {SETTING} to its path.")
    return path


def find_lightest(playwright_path: str) -> str:
    """Return the headless shell's path if there is one and no browser is chosen, and otherwise `find`'s."""
    shell = shutil.which(HEADLESS_SHELL)
    if shell and not os.environ.get(SETTING):
        return shell
    return find(playwright_path)


def _succeeds(*command: str) -> bool:
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, capture_output=True, env=environment, check=False).returncode == 0


def _install_with_apt() -> bool:
    """Install Debian's package if we may, and return whether that gave us a browser."""
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    _succeeds("apt-get", "update")
    apt_install = ("apt-get", "install", "-y", "--no-install-recommends")
    if not _succeeds(*apt_install, "chromium", "fonts-liberation"):
        return False
    _succeeds(*apt_install, HEADLESS_SHELL)  # Older releases lack it, and the tests can do without.
    return _on_this_machine() is not None


def install() -> None:
    """Make sure that there is a Chromium: the machine's own, Debian's package or Playwright's download."""
    if _on_this_machine():
        return
    print("Getting Chromium for the browser tests", flush=True)
    if _install_with_apt():
        return
    if not _succeeds(sys.executable, "-m", "playwright", "install", "chromium"):
        raise BuildError(f"Could not download Chromium. Install it, then put it on PATH or set {SETTING}.")


if __name__ == "__main__":
    try:
        install()
    except BuildError as error:
        sys.exit(str(error))
