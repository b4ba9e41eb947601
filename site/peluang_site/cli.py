"""The `peluang` command."""

import argparse
import io
import sys
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

from peluang.errors import InputError
from peluang_site.builder.common import BuildError
from peluang_site.commands import CommandError, standings, verify


def _version() -> str:
    try:
        return metadata.version("peluang")
    except metadata.PackageNotFoundError:
        return "(not installed)"


def _build(options: argparse.Namespace) -> None:
    # Imported here, so that the other commands do not wait for Jinja and Babel.
    from peluang_site.builder.site import build

    build(options.out, options.url)
    print(f"Built the site in {options.out}")


def _serve(options: argparse.Namespace) -> None:
    from peluang_site.builder.server import serve

    _build(options)
    serve(options.out, options.port, options.base)


def _add_build_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, default=Path("dist"), metavar="DIR", help="where the site goes (default: dist)"
    )
    parser.add_argument(
        "--url", help="the site's public address, for the sitemap, social previews and 404 page"
    )


def _parser() -> argparse.ArgumentParser:
    """Return the parser. Each command sets `run` to the function that carries it out."""
    parser = argparse.ArgumentParser(
        prog="peluang", description="Fair tools for game nights, classrooms and clubs."
    )
    parser.add_argument("--version", action="version", version=f"peluang {_version()}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    build = commands.add_parser("build", help="assemble the static site")
    _add_build_arguments(build)
    build.set_defaults(run=_build)

    serve = commands.add_parser("serve", help="build the site and preview it on localhost")
    _add_build_arguments(serve)
    serve.add_argument("--port", type=int, default=8000, help="default: 8000; 0 picks a free one")
    serve.add_argument(
        "--base", default="/", metavar="PATH", help="preview under a sub-path, such as /peluang/"
    )
    serve.set_defaults(run=_serve)

    verify.add_arguments(commands.add_parser("verify", help="recompute a sealed draw from its receipt"))
    standings.add_arguments(
        commands.add_parser("standings", help="score a league's sheet, and print the standings as CSV")
    )
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status. `arguments` defaults to the command line's."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Names come in any script, whatever the terminal's locale.
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
    except (BuildError, CommandError, InputError, OSError) as error:
        print(f"peluang: {error}", file=sys.stderr)
        return 1
    return 0
