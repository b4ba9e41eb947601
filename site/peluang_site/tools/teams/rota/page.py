"""The rota's page is the teams' page, with its own program."""

from peluang_site.tools.teams.page import TeamsPage
from peluang_site.tools.teams.rota.update import PROGRAM


class RotaPage(TeamsPage):
    program = PROGRAM
