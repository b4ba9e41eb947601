"""The home page has nothing to handle; opening it warms Python for the first tool."""

from peluang_site.browser.page import Page

View = Page
