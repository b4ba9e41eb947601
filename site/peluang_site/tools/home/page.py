"""The home page. Opening it also warms Python for the first tool."""

from peluang_site.browser.tool_page import ToolPage
from peluang_site.tools.home.update import PROGRAM
from peluang_site.widgets.kept.inventory import Inventory


class HomePage(ToolPage[Inventory]):
    program = PROGRAM
