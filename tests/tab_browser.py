"""What a tab in CPython has in place of a browser: its clock, its tasks and its side of the stores."""

import asyncio
from datetime import datetime, timedelta

from peluang.errors import InputError
from peluang.storage.signals import Signal
from peluang_site.loop.visit import World
from stores import TabLock

START = datetime(2026, 8, 3, 20, 15)
START_MILLISECONDS = 1_785_788_100_000


class SharedDatabase:
    """One tab's connection. A write lands half way through its delay, so a tab can go before it hears."""

    def __init__(self, browser, name):
        self.browser = browser
        self.device = browser.shared
        self.name = name
        self.changed_elsewhere = Signal()

    async def _use(self, method, *arguments):
        await asyncio.sleep(self.device.delay / 2)
        answer = await getattr(self.device.records(self.name), method)(*arguments)
        if method != "read_all":
            self.device.clock.call_later(self.device.delay, self._tell_others)
        await asyncio.sleep(self.device.delay / 2)
        return answer

    def _tell_others(self):
        for other in self.device.browsers:
            if other is not self.browser and self.name in other.databases:
                other.databases[self.name].changed_elsewhere.send()

    async def read_all(self):
        return await self._use("read_all")

    async def write(self, key, record):
        return await self._use("write", key, record)

    async def delete(self, key, revision):
        await self._use("delete", key, revision)


class SharedTexts:
    """One tab's localStorage. The others hear of a write a moment later."""

    def __init__(self, browser):
        self.browser = browser
        self.texts = browser.shared.local

    def __getattr__(self, name):
        return getattr(self.texts, name)

    def write(self, key, text):
        self.texts.write(key, text)
        self.browser.shared.clock.call_later(0.01, self._tell_others)

    def remove(self, key):
        self.texts.remove(key)
        self.browser.shared.clock.call_later(0.01, self._tell_others)

    def _tell_others(self):
        for other in self.browser.shared.browsers:
            if other is not self.browser:
                other.storage_changed.send()


class Browser:
    """A `loop.visit.Browser` for one visit."""

    def __init__(self, shared, session, reduces_motion):
        self.shared = shared
        self.device = SharedTexts(self)
        self.tab = session
        self.is_embedded = False
        self.reduces_motion = reduces_motion
        self.databases = {}
        self.collections = []
        self.locks = []
        self.tasks = []
        self.marks = set()
        self.toasts = []
        self.crashes = []
        self.storage_changed = Signal()
        self.is_closed = False
        shared.browsers.append(self)

    def close(self):
        self.is_closed = True
        self.shared.browsers.remove(self)
        for task in self.tasks:
            task.cancel()
        for lock in self.locks:
            lock.release()

    def world(self):
        seconds = self.shared.clock.now
        time = (START + timedelta(seconds=seconds)).isoformat(timespec="minutes")
        return World(self.shared.source, time, self.milliseconds(), self.reduces_motion)

    def milliseconds(self):
        return START_MILLISECONDS + int(1000 * self.shared.clock.now)

    def database(self, name):
        return self.databases.setdefault(name, SharedDatabase(self, name))

    def lock(self, name):
        self.locks.append(TabLock(self.shared.lock_holders.setdefault(name, set())))
        return self.locks[-1]

    def guard(self, collection):
        self.collections.append(collection)

    async def load_readers(self):
        pass

    def ask_to_persist(self):
        pass

    def mark(self, name, on):
        self.marks = self.marks | {name} if on else self.marks - {name}

    def spawn(self, job):
        task = self.shared.clock.create_task(job)
        task.add_done_callback(self._finished)
        self.tasks.append(task)
        if self.is_closed:
            task.cancel()
        return task

    def _finished(self, task):
        self.tasks.remove(task)
        if not task.cancelled() and task.exception():
            self.report(task.exception())

    def toast(self, text):
        self.toasts.append(text)

    def report(self, error):
        if isinstance(error, InputError):
            self.toast(str(error))
        else:
            self.crashes.append(error)
