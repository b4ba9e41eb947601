"""Joins a tool's loop to the document: events become messages, and the view becomes elements."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Callable
from typing import Generic

import js
from js import Element
from pyscript import window

from peluang_site.browser import clipboard, dom, events, files, links
from peluang_site.browser.page import Page
from peluang_site.loop import requests
from peluang_site.loop.messages import Left, Opened, StorageChanged
from peluang_site.loop.running import Model, Program
from peluang_site.loop.visit import Visit
from peluang_site.views import changes, markup
from peluang_site.views.faults import Fault
from peluang_site.views.markup import Node

_FIELDS = ":is(input, textarea, select)[data-sends]"
_TAKES_THE_SPACE_BAR = "a, button:not([aria-disabled=true]), input, select, textarea, summary, [tabindex='0']"


class ToolPage(Page, Generic[Model]):
    """A tool names its `program`. It may add events in `open`, and animations in `play`."""

    program: Program[Model]

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.loop = visit.one(self.program.loop)
        self.parcel = visit.parcels.pop(dom.data(dom.find("body"), "tool"), None)
        self.press = self.loop.press
        # The build has rendered the first model, so the first render sends only what differs from that.
        self._shown = {part.attributes["id"]: part for part in self.program.view(self.program.first)}
        self._shown_fault: Fault | None = None
        self._if_confirmed: object = None

    def preparation(self) -> events.Job | None:
        if all(load.done() for load in self.loop.loading):
            return None
        return self._wait_for_stores()

    async def _wait_for_stores(self) -> None:
        await asyncio.wait(self.loop.loading)

    def begin(self) -> None:
        touched = json.loads(window.peluangTouchedFields())
        self.on("click", "[data-sends]:not(input, textarea, select, details)", self._tap)
        self.on("input", _FIELDS + ":not([data-on-change])", self._type)
        self.on("change", _FIELDS + "[data-on-change]", self._type)
        self.on("toggle", "details", self._unfold)
        self.on_click("#confirm button", lambda: dom.find("#confirm").close())
        self.on_click("#confirm-yes", lambda: self.press(self._if_confirmed))
        self.on_window("hashchange", lambda: self.loop.press(Opened(links.read_all())))
        self.on_window("storage", lambda: self.loop.send(StorageChanged()))
        self.open()
        self.loop.screen = self
        self.loop.press(Opened(links.read_all(), self.parcel))
        for written, value in touched:
            self._send_written(written, value)

    def close(self) -> None:
        super().close()
        if self.loop.screen is self:
            self.loop.screen = None
            self.loop.press(Left())

    def on_space(self, action: Callable[[], object], also_in: str = "[data-step]") -> None:
        """Act on the space bar, unless the keyboard's focus is on a control other than those `also_in`."""

        def press(key: js.KeyboardEvent) -> None:
            if dom.exists(".projector"):  # That view has its own use for the key.
                return
            if key.target.closest(_TAKES_THE_SPACE_BAR) and not key.target.closest(also_in):
                return
            key.preventDefault()
            if key.target.closest("button"):
                key.target.blur()  # Or Firefox would press it as the key comes up.
            if not key.repeat:
                action()

        self.on_key(" ", press)
        # A click must not leave the focus on its button, or the space bar would press that again.
        self.on("pointerup", "main button", lambda button: button.blur())

    def _tap(self, element: Element) -> None:
        self._send_written(dom.data(element, "sends"), None)

    def _type(self, field: Element) -> None:
        self._send_written(dom.data(field, "sends"), window.peluangValueOf(field))

    def _unfold(self, details: Element) -> None:
        # The `toggle` event also fires when a render has opened the fold.
        if details.hasAttribute("data-sends") and details.open != details.hasAttribute("data-open"):
            self._type(details)

    def _send_written(self, written: str, value: str | None) -> None:
        node = markup.find(self._shown.values(), "data-sends", written)
        if node:
            self.press(markup.message_of(node, value))

    def parts(self) -> list[Node]:
        """All that is rendered."""
        return self.loop.parts()

    def render(self) -> None:
        """Hand the browser those elements that differ from the last render."""
        differing = []
        shown = {}
        for part in self.parts():
            name = part.attributes["id"]
            shown[name] = part
            found = changes.changed(self._shown.get(name, ""), part)
            differing += [changes.Change(*part)] if found is None else found
        if differing:
            dom.render(differing)
            self.rendered.send()
        self._shown = shown
        fault = self.loop.fault
        if fault and fault is not self._shown_fault:
            self._point_at(fault)
        self._shown_fault = fault

    def _point_at(self, fault: Fault) -> None:
        field = dom.by_id(fault.field)
        if not field:
            events.report(fault.error)
        elif fault.reveal:
            fold = field.closest("details")
            if fold:
                fold.open = True
            dom.reveal(f"#{field.getAttribute('aria-describedby')}")

    def play(self, cue: object) -> None:
        """Start the animation or the sound for an update's `Cue`."""

    def perform(self, request: requests.Request) -> None:
        """Do what an update asked of the page."""
        match request:
            case requests.Announce(text):
                dom.announce(text)
            case requests.Cue(what):
                self.play(what)
            case requests.Focus(selector):
                dom.focus(selector)
            case requests.Reveal(selector, to_top=True):
                dom.reveal_top(selector)
            case requests.Reveal(selector):
                dom.reveal(selector)
            case requests.Copy(text, is_exact):
                clipboard.copy(text if is_exact else window.peluangIsolateNames(text))
            case requests.CopyLink(link, text):
                clipboard.copy(f"{window.peluangIsolateNames(text)}\n{links.address(**link)}".strip())
            case requests.ShareLink(link, text):
                clipboard.share_text(f"{window.peluangIsolateNames(text)}\n{links.address(**link)}")
            case requests.Share(address):
                clipboard.share(address)
            case requests.Download(name, text, media_type):
                files.download(name, text, media_type)
            case requests.ShareFile(name, text):
                clipboard.share_file(name, text)
            case requests.DownloadCsv(title, text, date):
                files.download_csv(title, text, date)
            case requests.Print():
                # A moment later, so that the loop is free to answer `beforeprint`.
                asyncio.get_running_loop().call_soon(window.print)
            case requests.Confirm(question, message):
                self._if_confirmed = message
                dom.fill("#confirm-question", question)
                dom.find("#confirm").showModal()
            case requests.WriteLink(link, push=True):
                links.push(**link)
            case requests.WriteLink(link):
                links.write(**link)
            case requests.OpenTool(slug, link, parcel):
                self.visit.parcels[slug] = parcel
                links.open_tool(slug, **link)
