"""Stores and a lock in memory, for testing what keeps things without a browser."""

from peluang.storage.signals import Signal
from peluang.storage.stores import Stored, UnavailableError


class Texts:
    def __init__(self, **texts):
        self.texts = texts
        self.full = False

    def read(self, key):
        return self.texts.get(key)

    def write(self, key, text):
        if self.full:
            raise UnavailableError
        self.texts[key] = text

    def remove(self, key):
        self.texts.pop(key, None)

    def read_all(self, kind):
        return {key.removeprefix(kind): text for key, text in self.texts.items() if key.startswith(kind)}

    def set_aside(self, key, text):
        self.write(f"{key}.kept", text)
        return f"{key}.kept"


class Records:
    def __init__(self):
        self.changed_elsewhere = Signal()
        self.records = {}
        self.blocked = False
        self.full = False

    async def read_all(self):
        if self.blocked:
            raise UnavailableError
        return dict(self.records)

    async def write(self, key, record):
        if self.full or self.blocked:
            raise UnavailableError
        if self.records.get(key, Stored(0, "")).revision != record.revision - 1:
            return False
        self.records[key] = record
        return True

    async def delete(self, key, revision):
        if self.blocked:
            raise UnavailableError
        if key in self.records and self.records[key].revision == revision:
            del self.records[key]


class TabLock:
    """One tab's hold on a lock. Tabs share `holders`."""

    def __init__(self, holders):
        self.holders = holders

    async def acquire(self):
        if self.holders - {self}:
            return False
        self.holders.add(self)
        return True

    def release(self):
        self.holders.discard(self)
