"""The guide has no keys and no animation."""

from peluang_site.browser.tool_page import ToolPage
from peluang_site.tools.guide.model import Guide
from peluang_site.tools.guide.update import PROGRAM


class GuidePage(ToolPage[Guide]):
    program = PROGRAM
