"""The file that is picked on Your data."""

from peluang import InputError
from peluang.storage import backups
from peluang_site.browser import clipboard, events, files, persistence
from peluang_site.browser.tool_page import ToolPage
from peluang_site.tools.data.model import CanShare, Data, FilePicked, NotRead
from peluang_site.tools.data.update import PROGRAM


class DataPage(ToolPage[Data]):
    program = PROGRAM

    def open(self) -> None:
        persistence.check()
        self.on("change", "#restore-file", lambda _field: events.spawn(self.read_file()))
        if clipboard.can_share_files():
            self.loop.send(CanShare())
        if files.has_picked("#restore-file"):  # Before Python came.
            events.spawn(self.read_file())

    async def read_file(self) -> None:
        try:
            self.press(FilePicked(await files.read_picked("#restore-file", backups.MAX_BYTES)))
        except InputError as error:
            self.press(NotRead(error))
