"""The form for a new league, and the messages of the list."""

from typing import NamedTuple

from peluang.league.model import League


class NewLeague(NamedTuple):
    name: str = ""


class Create(NamedTuple):
    pass


class SeeSample(NamedTuple):
    pass


class AskToDelete(NamedTuple):
    key: str


class DeleteLeague(NamedTuple):
    key: str


class Deleted(NamedTuple):
    key: str
    league: League
