"""Writing the fields of a link."""

import re

# What a link may hold as it is. Chats end a link at a bracket, and take a star for bold.
_UNSAFE = re.compile(r"[^A-Za-z0-9_.~-]+")


def _escaped(unsafe: re.Match[str]) -> str:
    return "%" + unsafe[0].encode(errors="replace").hex("%").upper()


def fragment(**fields: str) -> str:
    """The fields that are not empty, as they go after the # of a link."""
    pairs = [f"{name}={_UNSAFE.sub(_escaped, value)}" for name, value in fields.items() if value]
    return "&".join(pairs).replace("~~", "~%7E").replace("__", "_%5F")  # Telegram drops these pairs.
