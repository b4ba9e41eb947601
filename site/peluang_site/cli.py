"""The `peluang` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

from peluang import text
from peluang.draw import chat, receipts
from peluang.errors import InputError
from peluang_site.builder.common import BuildError


def _version() -> str:
    try:
        return metadata.version("peluang")
    except metadata.PackageNotFoundError:
        return "(not installed)"


def _build(options: argparse.Namespace) -> None:
    from peluang_site.builder.site import build

    build(options.out, options.url)
    print(f"Built the site in {options.out}")


def _serve(options: argparse.Namespace) -> None:
    from peluang_site.builder.server import serve

    _build(options)
    serve(options.out, options.port, options.base)


def _read(path: Path, limit: int) -> bytes:
    """One byte more than `limit` at most, which is enough for the reader to refuse it."""
    with path.open("rb") as file:
        return file.read(limit + 1)


def _posted(file_or_text: str) -> str:
    if not os.path.exists(file_or_text):  # noqa: PTH110 - Path.exists raises on long text
        return file_or_text
    return text.decode(_read(Path(file_or_text), 4 * chat.MAX_TEXT))


def _verify(options: argparse.Namespace) -> None:
    draw = receipts.read(text.decode(_read(options.receipt, 4 * receipts.MAX_BYTES)))
    if options.message is not None:
        chat.check_message(draw, _posted(options.message))
    if options.answer is not None:
        chat.check_answer(draw, _posted(options.answer))
    if None in (options.message, options.answer):
        print(
            "Consistent: the receipt matches its seal. To check it against the chat, give both --message and --answer."
        )
    else:
        print("Verified: the posted terms, the posted seal and the witness's reply all equal the receipt's.")
    print(f"Rule: {draw.terms.rule}")
    for at, name in enumerate(draw.order()):
        role = {
            "teams": f" (team {at % draw.terms.amount + 1})",
            "winners": " (reserve)" * (at >= draw.terms.amount),
        }
        print(f"{at + 1}. {text.clean(name)}{role.get(draw.terms.kind, '')}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="peluang", description="Fair tools for game nights, classrooms and clubs."
    )
    parser.add_argument("--version", action="version", version=f"peluang {_version()}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    site = argparse.ArgumentParser(add_help=False)
    site.add_argument(
        "--out", type=Path, default=Path("dist"), metavar="DIR", help="where the site goes (default: dist)"
    )
    site.add_argument("--url", help="the site's public address, for the sitemap and social previews")

    commands.add_parser("build", parents=[site], help="assemble the static site").set_defaults(run=_build)

    serve = commands.add_parser("serve", parents=[site], help="build the site and preview it on localhost")
    serve.add_argument("--port", type=int, default=8000, help="default: 8000; 0 picks a free one")
    serve.add_argument(
        "--base", default="/", metavar="PATH", help="preview under a sub-path, such as /peluang/"
    )
    serve.set_defaults(run=_serve)

    verify = commands.add_parser("verify", help="recompute a sealed draw from its receipt")
    verify.add_argument("receipt", type=Path, metavar="RECEIPT.json")
    verify.add_argument("--message", metavar="FILE_OR_TEXT", help="the host's sealed message, from the chat")
    verify.add_argument("--answer", metavar="FILE_OR_TEXT", help="the witness's answer, from the chat")
    verify.set_defaults(run=_verify)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
    except (BuildError, InputError, OSError) as error:
        print(f"peluang: {error}", file=sys.stderr)
        return 1
    return 0
