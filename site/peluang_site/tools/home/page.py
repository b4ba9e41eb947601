"""The home page."""

from peluang_site.browser.page import Page


class HomePage(Page):
    """It has nothing to handle. Opening it warms Python for the first tool."""
