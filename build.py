"""Assemble the site in dist/. With --serve, preview it too."""

import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent


def main() -> int:
    """Run `peluang build` or `peluang serve` from this checkout, which need not be installed."""
    if not all(find_spec(name) for name in ("jinja2", "babel", "bs4")):
        sys.exit("Packages are missing: run `make build`, or `pip install jinja2 babel beautifulsoup4`.")
    sys.path = [str(ROOT / "engine"), str(ROOT / "site"), *sys.path]
    from peluang_site import cli

    command = "serve" if "--serve" in sys.argv else "build"
    options = [word for word in sys.argv[1:] if word != "--serve"]
    return cli.main([command, "--out", str(ROOT / "dist"), *options])


if __name__ == "__main__":
    sys.exit(main())
