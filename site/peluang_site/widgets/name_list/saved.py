"""Named lists in localStorage. Each has a key of its own, so tabs on different lists never collide."""

import time
from contextlib import suppress

from peluang import InputError, name_lists
from peluang.name_lists import NameList
from peluang.stores import UnavailableError
from peluang_site.browser import storage

KIND = "list."


def titles() -> list[str]:
    return sorted(storage.read_all(KIND), key=str.casefold)


def latest() -> str:
    used = {"": 0}
    for title, text in storage.read_all(KIND).items():
        with suppress(InputError):
            used[title] = name_lists.loads(text)[1]
    return max(used, key=lambda title: used[title])


def load(title: str) -> NameList | None:
    text = storage.read_all(KIND).get(title)
    return None if text is None else name_lists.loads(text)[0]


def save(title: str, kept: NameList) -> None:
    try:
        try:
            load(title)
        except InputError:
            storage.set_aside(f"unread-{KIND}{title}", storage.read(KIND + title) or "")
        storage.write(KIND + title, name_lists.dumps(kept, int(time.time())))
    except UnavailableError:
        raise InputError("This browser’s storage is blocked or full, so the list was not saved.") from None


def delete(title: str) -> None:
    storage.remove(KIND + title)
