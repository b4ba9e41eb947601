"""Finds the Chromium that tests and benchmarks drive. Run this module to install one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from peluang_site.builder.common import BuildError

SETTING = "PELUANG_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome")
QUIET_FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
)


def _on_this_machine() -> str | None:
    if chosen := os.environ.get(SETTING):
        if not shutil.which(chosen):
            raise BuildError(f"{SETTING} is {chosen}, but there is no such program.")
        return shutil.which(chosen)
    return next(filter(None, map(shutil.which, NAMES)), None)


def find(playwright_path: str) -> str:
    """The browser's path, given where Playwright keeps its own."""
    path = _on_this_machine() or playwright_path
    if not Path(path).exists():
        raise BuildError(f"Chromium was not found. Run `make browser`, or set {SETTING} to its path.")
    return path


def _succeeds(*command: str) -> bool:
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, capture_output=True, env=environment, check=False).returncode == 0


def install() -> None:
    if _on_this_machine():
        return
    print("Getting Chromium for the browser tests", flush=True)
    if shutil.which("apt-get") and os.geteuid() == 0:
        _succeeds("apt-get", "update")
        if (
            _succeeds("apt-get", "install", "-y", "--no-install-recommends", "chromium", "fonts-liberation")
            and _on_this_machine()
        ):
            return
    if not _succeeds(sys.executable, "-m", "playwright", "install", "chromium"):
        raise BuildError(f"Could not download Chromium. Install it, then put it on PATH or set {SETTING}.")


if __name__ == "__main__":
    try:
        install()
    except BuildError as error:
        sys.exit(str(error))
