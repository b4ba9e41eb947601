"""What looks wrong in a reading that has no bad cell. Each is put to the organiser.

a player named "20"; 66 players for 6 results; a column "Week 3" that was left out
"""

from collections import Counter
from collections.abc import Sequence

from peluang.errors import Message
from peluang.league.model import Night
from peluang.league.sheets import dates, headings, roles, values
from peluang.league.sheets.tabs import Tab
from peluang.slicing.work import Work
from peluang.tables.grid import letter
from peluang.text import comparable

MOST_OF_A_KIND = 3


def doubts(tabs: Sequence[Tab], nights: Sequence[Night]) -> Work[list[Message]]:
    """The doubts about these nights, which came from these tabs."""
    if all(tab.plan.shape == "export" for tab in tabs):
        return []
    players = dict.fromkeys(result.player for night in nights for result in night.results)
    odd_names = []
    for player in players:
        if not _could_be_a_player(player):
            odd_names.append(Message("A player is named “{name}”.", name=player))
        yield
    odd_nights = []
    for night in nights:
        if doubt := _about_the_places(night):
            odd_nights.append(doubt)
        yield
    left_out = [doubt for tab in tabs for doubt in _about_left_out_columns(tab)]
    kinds = (odd_names, odd_nights, left_out, _season_tables(nights))
    return [doubt for kind in kinds for doubt in kind[:MOST_OF_A_KIND]]


def _could_be_a_player(name: str) -> bool:
    is_heading = headings.role(name) in ("player", "place", "points", *roles.OF_A_NIGHT)
    return not is_heading and values.number(name) is None and not dates.readings(name)


def _about_the_places(night: Night) -> Message | None:
    listed = len(night.results)
    field = night.players or night.least_players
    # A head count is given just because only the top few are listed.
    is_far_larger = field > max(100, 30 * listed) if night.players else field >= max(3 * listed, listed + 10)
    if is_far_larger:
        return Message(
            "{night}: the field is {field} players, but only {count} are listed.",
            night=night.label or "?",
            field=field,
            count=listed,
        )
    held = Counter(result.place for result in night.results)
    if held[1] > 1 and held[2] > 1:  # A tie for first leaves no room for a tie for second.
        return Message(
            "{night}: these look like several nights, each with its own winner.", night=night.label or "?"
        )
    return None


def _about_left_out_columns(tab: Tab) -> list[Message]:
    table = tab.plan.table
    found = []
    for at in roles.having(tab.plan.columns, roles.LEFT_OUT):
        heading, reason = table.headings.text(at), tab.plan.columns[at].reason
        if not heading or reason not in (roles.NOT_KNOWN, roles.SAID_ELSEWHERE) or not table.sample(at):
            continue
        is_night = dates.names_a_night(heading) or dates.is_month(heading)
        # Under a column that is only guessed to rank, any other numbers may be the real ones.
        ranks_are_guessed = tab.plan.shape == "rows" and _is_guessed(tab)
        is_rival = (
            ranks_are_guessed
            and table.mostly(values.is_figure, at)
            and not headings.numbers_the_rows(heading)
        )
        is_second_result = (
            tab.plan.shape == "rows" and headings.role(heading) == "place" and not _is_chosen(tab)
        )
        if (is_night and reason is roles.NOT_KNOWN) or is_rival or is_second_result:
            doubt = Message(
                "{tab}Column {column}, “{text}”, is left out, but may hold results.",
                tab=table.grid.prefix,
                column=letter(at),
                text=heading[:40],
            )
            found.append(doubt)
    return found


def _reason_for_ranks(tab: Tab) -> Message:
    return tab.plan.columns[roles.having(tab.plan.columns, *roles.RANKINGS)[0]].reason


def _is_guessed(tab: Tab) -> bool:
    return _reason_for_ranks(tab) is roles.BY_VALUES


def _is_chosen(tab: Tab) -> bool:
    return _reason_for_ranks(tab) is roles.BY_CHOICE


def _season_tables(nights: Sequence[Night]) -> list[Message]:
    """A night with no date or number, beside others that have one, that everyone of the season played."""
    unnamed = [night for night in nights if not night.date and not _is_numbered(night.title)]
    if not unnamed or len(nights) < 3 or len(unnamed) > max(1, len(nights) // 3):
        return []
    everyone = {comparable(name) for name in {result.player for night in nights for result in night.results}}
    return [
        Message(
            "“{night}” has every player, and may be the season’s table rather than a night.",
            night=night.title,
        )
        for night in unnamed
        if len(night.results) == len(everyone)
    ]


def _is_numbered(title: str) -> bool:
    return title.isdecimal() or dates.mentions_a_night(title) or dates.is_month(title)
