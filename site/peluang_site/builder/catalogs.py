"""The gettext catalogs. Run this module (`make messages`) to bring them in step with the sources."""

import ast
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

from peluang_site.builder.common import ENGINE, SITE
from peluang_site.views.language import LANGUAGES

SOURCE_LANGUAGE = "en"
TRANSLATED = [code for code in LANGUAGES if code != SOURCE_LANGUAGE]
KEYWORDS = {"_": (1,), "ngettext": (1, 2), "Message": (1,), "InputError": (1,)}
HEADER = "# Model-written translations. They want a native speaker's reading."

MessageId = str | tuple[str, ...]


def _messages_in(path: Path) -> Iterator[MessageId]:
    if path.suffix == ".html":
        with path.open("rb") as file:
            yield from (
                found[1]
                for found in extract("jinja2.ext:babel_extract", file, KEYWORDS, options={"silent": "false"})
            )
        return
    # Babel's own reader does not look inside f-strings before Python 3.12.
    calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        arguments = call.args[: len(KEYWORDS.get(getattr(call.func, "id", ""), ()))]
        if texts := tuple(str(node.value) for node in arguments if isinstance(node, ast.Constant)):
            yield texts if texts[1:] else texts[0]


@cache
def used_messages() -> dict[MessageId, list[str]]:
    """Every message in the sources, with the files that use it."""
    used: dict[MessageId, list[str]] = {}
    for path in sorted([*ENGINE.rglob("*.py"), *SITE.rglob("*.py"), *SITE.rglob("*.html")]):
        place = path.relative_to(ENGINE.parent if path.is_relative_to(ENGINE) else SITE).as_posix()
        for message in _messages_in(path):
            if place not in used.setdefault(message, []):
                used[message].append(place)
    return used


def _path(code: str) -> Path:
    return SITE / "locales" / f"{code}.po"


def singular(message: MessageId | list[str] | None) -> str:
    return message if isinstance(message, str) else message[0] if message else ""


@cache
def translations(code: str) -> dict[str, str]:
    """Indonesian and Malay have one plural form, so a message is found by its English singular."""
    if code == SOURCE_LANGUAGE:
        return {}
    with _path(code).open("rb") as file:
        messages = [message for message in read_po(file) if message.id and not message.fuzzy]
    return {singular(m.id): singular(m.string) for m in messages if singular(m.string)}


def for_browser() -> dict[str, dict[str, str]]:
    """Only what Python says; the rest is already in the pages."""
    needed = {singular(m) for m, places in used_messages().items() if any(p.endswith(".py") for p in places)}
    return {code: {k: v for k, v in translations(code).items() if k in needed} for code in LANGUAGES}


def write(code: str, known: dict[str, str]) -> None:
    with _path(code).open("rb") as file:
        created = read_po(file).creation_date
    catalog = Catalog(
        code, header_comment=HEADER, project="Peluang", version="", fuzzy=False, creation_date=created
    )
    catalog.revision_date = created
    catalog.last_translator = catalog.language_team = catalog.msgid_bugs_address = ""
    for message, places in used_messages().items():
        text = known.get(singular(message), "")
        added = catalog.add(message, text if isinstance(message, str) else (text,), [(p, 0) for p in places])
        added.flags.discard("python-format")  # A percent sign is only ever a percent sign.
    with _path(code).open("wb") as file:
        write_po(file, catalog, width=0, include_lineno=False)


if __name__ == "__main__":
    for language in TRANSLATED:
        write(language, translations(language))
