"""A device and its tabs, in CPython. A tab runs a tool's real loop, update and view, and records the rest.

tab = Device().tab(PROGRAM)
tab.press("spin")
tab.wait(4)
assert tab.text("result") == "Ani"
"""

from chance import Seeded
from peluang_site.loop import requests
from peluang_site.loop.messages import Left, Opened, StorageChanged
from peluang_site.loop.visit import Visit
from peluang_site.views import markup
from peluang_site.views.markup import Node
from peluang_site.widgets.name_list.library import Library
from peluang_site.widgets.name_list.model import ChooseList, Clear, TypedNames
from stores import Records, Texts
from tab_browser import Browser
from virtual_time import VirtualTime

FIELD_TAGS = ("input", "textarea", "select", "details")


class Device:
    """What tabs share. Each use of a database takes `delay` seconds, and `fill` makes every write fail."""

    def __init__(self, seed=0, delay=0.01):
        self.clock = VirtualTime()
        self.source = Seeded(seed)
        self.delay = delay
        self.local = Texts()
        self.databases = {}
        self.blocks_databases = False
        self.lock_holders = {}
        self.browsers = []

    def tab(self, program, link=None, reduces_motion=False):
        return Tab(self, program, link or {}, reduces_motion)

    def records(self, name):
        records = self.databases.setdefault(name, Records())
        records.full = self.local.full
        records.blocked = self.blocks_databases
        return records

    def fill(self, is_full=True):
        self.local.full = is_full

    def wait(self, seconds):
        self.clock.wait(seconds)
        self.check()

    def check(self):
        """Fail on any error that is ours, and not the visitor's."""
        for browser in self.browsers:
            if browser.crashes:
                raise browser.crashes[0]

    def close(self):
        for browser in list(self.browsers):
            browser.close()
        self.clock.wait(0)
        self.clock.close()


def walk(nodes, hidden_too=False):
    """Every element that shows, in the page's order."""
    waiting = list(nodes)[::-1]
    while waiting:
        node = waiting.pop()
        if isinstance(node, Node) and (hidden_too or "hidden" not in node.attributes):
            yield node
            waiting += node.children[::-1]


def text_of(node):
    if isinstance(node, str):
        return node
    return "" if "hidden" in node.attributes else "".join(map(text_of, node.children))


class Tab:
    """`requests` has all that was asked of the page. `parts` is empty while the page is not open."""

    def __init__(self, device, program, link, reduces_motion):
        self.device = device
        self.program = program
        self.link = link
        self.reduces_motion = reduces_motion
        self.session = Texts()
        self.requests = []
        self._start()

    def _start(self):
        self.browser = Browser(self.device, self.session, self.reduces_motion)
        self.browser.storage_changed.add_listener(lambda: self.is_open and self.loop.send(StorageChanged()))
        self.visit = Visit(self.browser)
        self.loop = self.visit.one(self.program.loop)
        self.open()

    @property
    def model(self):
        return self.loop.model

    @property
    def is_open(self):
        return self.loop.screen is self

    @property
    def is_saved(self):
        """Whether a reload would go ahead without the browser asking first."""
        return all(collection.is_saved for collection in self.browser.collections)

    # What the loop calls

    def render(self):
        self.parts = self.loop.parts()
        ids = [node.attributes["id"] for node in walk(self.parts, True) if "id" in node.attributes]
        assert len(ids) == len(set(ids)), f"two elements have one id: {max(ids, key=ids.count)}"

    def perform(self, request):
        self.requests.append(request)
        if isinstance(request, requests.WriteLink):
            self.link = {name: value for name, value in request.link.items() if value}

    # What a visitor does

    def open(self, link=None, parcel=None):
        """Come to the page, or follow a link on it."""
        while not all(load.done() for load in self.loop.loading):
            self.wait(0.02)
        self.link = self.link if link is None else link
        self.loop.screen = self
        self.send(Opened(self.link, parcel))

    def leave(self):
        """Go to another tool."""
        self.loop.screen = None
        self.parts = []
        self.send(Left())

    def switch_language(self):
        self.leave()
        self.open()

    def reload(self):
        self.browser.close()
        self._start()

    def wait(self, seconds=10):
        self.device.wait(seconds)

    def send(self, message):
        self.loop.press(message)
        self.device.check()

    def press(self, name):
        """Tap the button with this id, text or label."""
        for node in self.buttons():
            if name in (node.attributes.get("id"), text_of(node), node.attributes.get("aria-label")):
                self.send(markup.message_of(node))
                return
        raise AssertionError(f"{name} cannot be pressed")

    def type(self, name, value):
        """Put a value in the field with this id or name. A tick or an open fold is "on"."""
        for node in self.fields():
            if name in (node.attributes.get("id"), node.attributes.get("name")):
                self.send(markup.message_of(node, value))
                return
        raise AssertionError(f"{name} cannot be typed in")

    def paste(self, text):
        self.send(TypedNames(text))
        self.settle()

    def settle(self):
        """Wait until the list box has read what it was given."""
        self.wait(0)
        while self.model.box.draft and self.model.box.draft.is_reading:
            self.wait(0.05)

    def use_names(self, *lines):
        """Start a new list, as a paste into the list box does, and accept the review if there is one."""
        self.send(ChooseList("") if self.library.key else Clear())
        self.paste("\n".join(lines))
        if self.find("use-review"):
            self.press("use-review")
            self.settle()
        self.loop.model = self.model._replace(undos=())

    def save_list(self, title):
        self.type("list-name", title)
        self.press("save-list")
        self.wait(1)

    # What a visitor sees

    @property
    def library(self):
        return self.visit.one(Library)

    def _controls(self, without):
        for node in walk(part for part in self.parts if part.attributes["id"] != without):
            is_off = node.attributes.get("aria-disabled") == "true" or "disabled" in node.attributes
            if "data-sends" in node.attributes and not is_off:
                yield node

    def buttons(self, without=""):
        return [node for node in self._controls(without) if node.tag not in FIELD_TAGS]

    def fields(self, without=""):
        return [node for node in self._controls(without) if node.tag in FIELD_TAGS]

    def find(self, element_id):
        """The element, or None if it does not show."""
        return next((node for node in walk(self.parts) if node.attributes.get("id") == element_id), None)

    def text(self, element_id):
        node = self.find(element_id)
        return text_of(node) if node else ""

    def texts(self, element_id, tag):
        """The text of each element with this tag, inside the one with this id."""
        return [text_of(node) for node in walk([self.find(element_id)]) if node.tag == tag]

    def asked(self, kind):
        """The requests of this kind so far."""
        return [request for request in self.requests if isinstance(request, kind)]

    def copied(self, button):
        before = len(self.asked(requests.Copy))
        self.press(button)
        (copy,) = self.asked(requests.Copy)[before:]
        return copy.text
