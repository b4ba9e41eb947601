"""Getting text out of the page: the clipboard, the share sheet, files and embed code."""

import js
from pyodide.ffi import JsException
from pyscript import document, window

from peluang_site.browser import dom, events, links
from peluang_site.browser.page import Page
from peluang_site.views.language import _
from peluang_site.views.markup import h


def attach(page: Page) -> None:
    page.on_click("#share", lambda: share(links.address()))
    page.on_click("#by-hand-close", lambda: dom.find("#by-hand").close())
    for box in dom.find_all("#snippet"):
        box.value = _snippet()
        page.on_click("#copy-snippet", lambda: copy(_snippet()))


def _snippet() -> str:
    address, title = links.address(), document.title
    frame = h(
        "iframe", src=f"{address}embed/", title=title, width=380, height=700, loading="lazy",
        allow="clipboard-write; fullscreen", style="max-width:100%;border:0",
    )  # fmt: skip
    return f"{frame.__html__()}\n{h('p', h('a', title, href=address)).__html__()}"


def copy(text: str) -> None:
    events.spawn(_copy(text))


def share(address: str) -> None:
    events.spawn(_share(address))


async def _copy(text: str) -> None:
    try:
        await window.navigator.clipboard.writeText(text)
    except (JsException, AttributeError):
        box = dom.find("#by-hand-text")
        box.value = text
        dom.find("#by-hand").showModal()
        box.select()
    else:
        dom.toast(_("Copied."))


async def _share(address: str) -> None:
    try:
        await window.navigator.share(dom.plain({"title": document.title, "url": address}))
    except (JsException, AttributeError) as error:
        if error.name != "AbortError":  # Which is the visitor closing the sheet.
            await _copy(address)


def download(name: str, text: str, kind: str) -> None:
    link = document.createElement("a")
    link.href = js.URL.createObjectURL(js.Blob.new(dom.plain([text]), dom.plain({"type": kind})))
    link.download = name
    link.click()
    js.setTimeout(js.URL.revokeObjectURL, 60_000, link.href)
