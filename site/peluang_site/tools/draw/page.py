"""What the sealed draw needs a browser for: its address, picked files, the projector and the stage."""

from peluang import InputError
from peluang.draw import receipts
from peluang_site.browser import files, links, packs
from peluang_site.browser.tool_page import ToolPage
from peluang_site.tools.draw.model import Advance, CannotOpen, DrawTool, FilesRead, Located
from peluang_site.tools.draw.update import PROGRAM
from peluang_site.widgets.name_list import page as name_list
from peluang_site.widgets.projector.screen import Projector
from peluang_site.widgets.stage.show import Show


class DrawPage(ToolPage[DrawTool]):
    program = PROGRAM

    def open(self) -> None:
        self.loop.send(Located(links.address()))
        self.show = Show(self)
        Projector(self, advance=lambda: self.press(Advance()))
        self.on("change", "#receipt-file", lambda _field: self.loop.start(self.read_files(), "files"))
        name_list.attach(self)

    async def read_files(self) -> None:
        try:
            contents = await files.read_all_picked("#receipt-file", receipts.MAX_BYTES)
            await packs.load_extra()
            from peluang.text.decoding import decode

            texts = [decode(content) for content in contents]
        except InputError as error:
            self.loop.press(CannotOpen(error))
        else:
            self.loop.press(FilesRead(texts))

    def play(self, cue: object) -> None:
        self.show.play(cue)
