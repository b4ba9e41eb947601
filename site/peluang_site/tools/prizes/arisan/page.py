"""The arisan's page is the prizes page, with its own program."""

from peluang_site.tools.prizes.arisan.update import PROGRAM
from peluang_site.tools.prizes.page import PrizesPage


class ArisanPage(PrizesPage):
    program = PROGRAM
