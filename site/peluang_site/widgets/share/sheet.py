"""Share, for every tool: a page's `post` goes to the share sheet, as a text, a picture or a link."""

from __future__ import annotations

import js
from pyscript import window

from peluang_site.browser import clipboard, dom, files, links
from peluang_site.browser.page import Page
from peluang_site.views.posts import Picture, Post
from peluang_site.widgets.share import painting, view


class Sharing:
    """Works every button of the class `share`, and the dialog `#sharing`."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._post = Post()
        self._file: js.File | None = None
        page.on_click("button.share", self._begin)
        page.on_click("#sharing button", lambda: dom.find("#sharing").close())
        page.on_click("#send-picture", self._send_picture)
        page.on_click("#save-picture", self._save_picture)
        page.on_click("#send-text", lambda: clipboard.share_text(self._text()))
        page.on_click("#copy-text", lambda: clipboard.copy(self._text()))
        page.on_click("#send-link", lambda: clipboard.share(links.address(**self._post.link or {})))
        page.on_click("#send-address", lambda: clipboard.share(links.address()))

    def _begin(self) -> None:
        self._post = post = self._page.post() or Post()
        if post.picture:
            self._page.run("picture", self._offer_picture(post.picture))
        elif post.offer:
            self._offer()
        elif post.text:
            clipboard.share_text(self._text())
        else:
            clipboard.share(links.address(**post.link or {}))

    def _text(self) -> str:
        text = window.peluangIsolateNames(self._post.text)
        if self._post.link is None or self._post.offer:
            return text
        return f"{text}\n{links.address(**self._post.link)}"

    async def _offer_picture(self, picture: Picture) -> None:
        """The picture is ready before its button is, since Safari shares only during the tap itself."""
        content = await painting.paint(picture)
        self._file = files.made(files.dated_name(picture.title, "png"), content, "image/png")
        self._offer(files.address_of(content), clipboard.can_share(self._file))

    def _offer(self, preview: str = "", can_send_picture: bool = False) -> None:
        dom.fill("#sharing", view.choices(self._post, preview, can_send_picture, clipboard.has_share_sheet()))
        dom.find("#sharing").showModal()

    def _send_picture(self) -> None:
        if self._file:
            clipboard.share_picture(self._file, otherwise=self._save_picture)

    def _save_picture(self) -> None:
        if self._file:
            files.save(self._file)
