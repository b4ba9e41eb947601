"""What looks wrong in a reading that has no bad cell. Each is put to the organiser.

a player named "20"; a column of numbers that follows from nothing; a total that runs against the results
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from peluang.errors import Message
from peluang.league.model import Night
from peluang.league.sheets import dates, headings, roles, sums, values
from peluang.league.sheets.accounting import Block
from peluang.league.sheets.tabs import Tab
from peluang.slicing.work import Work
from peluang.tables.grid import letter
from peluang.text import comparable, shortened

MOST_OF_A_KIND = 20


class Doubt(NamedTuple):
    """It may be about a `column` or a `row` of a `tab`. Its `key` holds in the sheet's next copy too."""

    key: str
    message: Message
    tab: str | None = None
    column: int | None = None
    row: int | None = None


def doubts(
    tabs: Sequence[Tab], nights: Sequence[Night], highest_wins: Mapping[str, bool]
) -> Work[list[Doubt]]:
    """The doubts about these nights, which came from these tabs. `highest_wins` is by the tab's name."""
    read = [tab for tab in tabs if not tab.left_out_because]
    if all(tab.plan.shape == "export" for tab in read):
        return []
    players = dict.fromkeys(result.player for night in nights for result in night.results)
    odd_names = []
    for player in players:
        if not _could_be_a_player(player):
            odd_names.append(Doubt(f"player {player}", Message("A player is named “{name}”.", name=player)))
        yield
    odd_nights = []
    for night in nights:
        if doubt := _about_the_places(night):
            odd_nights.append(Doubt(f"night {night.label}", doubt))
        yield
    of_tabs: dict[str, Doubt] = {}
    standings = _standings(nights)
    is_unsure = (len(nights) == 1 and not _is_named(nights[0])) or all(map(_is_a_guess, read))
    for tab in tabs:
        if tab.left_out_because:
            found = _about_a_left_out_tab(tab, nights, standings, is_unsure)
        elif _is_a_guess(tab) and any(
            other.plan.table.headings.filled != tab.plan.table.headings.filled for other in read
        ):
            message = Message(
                "The tab “{name}” is read as nights, but is not like the others.", name=tab.name
            )
            found = [Doubt(f"tab {tab.name}", message, tab.name)]
        else:
            found = _about_the_blocks(tab, highest_wins.get(tab.name, False))
        for each in found:
            of_tabs.setdefault(each.key, each)
        yield
    kinds = (odd_names, odd_nights, list(of_tabs.values()), _season_tables(nights))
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
    if held[1] == listed > 2:
        return Message("{night}: everyone ties for first.", night=night.label or "?")
    if held[1] > 1 and held[2] > 1:  # A tie for first leaves no room for a tie for second.
        return Message(
            "{night}: these look like several nights, each with its own winner.", night=night.label or "?"
        )
    return None


def _where(tab: Tab, block: Block) -> Message:
    if block.column is not None:
        return Message(
            "{tab}Column {column}, “{text}”,",
            tab=tab.grid.prefix,
            column=letter(block.column),
            text=block.label[:40],
        )
    return Message(
        "{tab}Row {row}, “{text}”,", tab=tab.grid.prefix, row=str(block.row), text=block.label[:40]
    )


def _about_the_blocks(tab: Tab, highest_wins: bool) -> list[Doubt]:
    """Numbers that nothing explains, and the sheet's own totals and ranks where they contradict us."""
    assert tab.account
    found = []
    for block in tab.account.blocks:
        where = _where(tab, block)
        agreement = tab.account.agreement(block, highest_wins) if block.kind in ("total", "rank") else None
        if block.kind == "unexplained":
            message = Message("{where} is left out, but may hold results.", where=where)
        elif agreement is not None and agreement <= 0:
            message = Message("{where} puts the players in another order than the results do.", where=where)
        elif block.kind == "total" and highest_wins and not tab.account.having("sum"):
            message = Message("{where} is not the sum of the points that were read.", where=where)
        else:
            continue
        key = f"{block.kind} {block.label or block.column}"
        found.append(Doubt(key, message, tab.name, block.column, block.row))
    return found + _about_points_beside_places(tab) + _odd_nights_out(tab, highest_wins)


def _about_points_beside_places(tab: Tab) -> list[Doubt]:
    agreements = []
    for night in tab.nights[:100]:
        with_points = [each for each in night.results if roles.OWN_POINTS in each.beside]
        points = {
            each.player.text: values.number(each.beside[roles.OWN_POINTS].text) or 0 for each in with_points
        }
        places = {each.player.text: -(values.quantity(each.rank.text) or 10**9) for each in with_points}
        agreements.append(sums.agreement(points, places) or 0)
    if sum(agreements) >= 0:
        return []
    message = Message("{tab}The better places have the fewer points.", tab=tab.grid.prefix)
    return [
        Doubt("points against places", message, tab.name, roles.first(tab.plan.columns, roles.OWN_POINTS))
    ]


def _is_a_guess(tab: Tab) -> bool:
    """Whether it is a wide table in which neither headings nor places show the numbers to be results."""
    is_named = any(night.date.text or dates.is_numbered(night.title) for night in tab.nights)
    return tab.plan.shape in ("nights", "players") and not is_named and not tab.plan.holds_places


def _is_named(night: Night) -> bool:
    return bool(night.date) or dates.is_numbered(night.title)


def _odd_nights_out(tab: Tab, highest_wins: bool) -> list[Doubt]:
    """In a wide table, a night that has no date or number may be no night."""
    nights = (
        [night for night in tab.nights if night.ranking == "numbers"]
        if tab.plan.shape in ("nights", "players")
        else []
    )
    unnamed = [night for night in nights if not night.date.text and not dates.is_numbered(night.title)]
    if len(unnamed) == len(nights):
        are_places = tab.plan.holds_places and not highest_wins
        if not nights or are_places or (tab.account and tab.account.having("sum")):
            return []
        titles = shortened(", ".join(night.title for night in nights), 200)
        message = Message(
            "{tab}No date or total shows that all of these are nights: {nights}",
            tab=tab.grid.prefix,
            nights=titles,
        )
        return [Doubt("unnamed nights", message, tab.name)]
    found = []
    for night in unnamed:
        message = Message("“{night}” is read as a night, but is not like the others.", night=night.title)
        column, row = (
            (night.date.column, None) if tab.plan.shape == "nights" else (None, night.results[0].rank.row)
        )
        found.append(Doubt(f"odd {night.title}", message, tab.name, column, row))
    return found


def _standings(nights: Sequence[Night]) -> dict[str, float]:
    """Each player's points, or else how many they have finished ahead of, by comparable name."""
    by_name: dict[str, float] = {}
    for night in nights:
        field = night.least_players
        for result in night.results:
            points = field - result.place + 1 if result.points is None else result.points
            by_name[result.player] = by_name.get(result.player, 0) + points
    return {comparable(name): points for name, points in by_name.items()}


def _about_a_left_out_tab(
    tab: Tab, nights: Sequence[Night], standings: Mapping[str, float], is_unsure: bool
) -> list[Doubt]:
    """A tab that ranks our players must repeat our nights, or be a season's table that agrees with them."""
    if tab.left_out_because is roles.BY_CHOICE:
        return []
    message = Message("The tab “{name}” is left out, but ranks the players in another way.", name=tab.name)
    doubt = Doubt(f"tab {tab.name}", message, tab.name)
    if is_unsure:  # What was read may be a summary, and this tab the season.
        texts = {comparable(text) for line in tab.grid.lines[:100] for text in line.filled[:100]}
        return [doubt] if 2 * len(texts & standings.keys()) > len(standings) else []
    titles = {night.title for night in nights}
    days = {night.date for night in nights}
    for night in tab.nights[:100]:
        numbers = {
            comparable(each.player.text): values.quantity(each.rank.text) or 0 for each in night.results
        }
        ranks = [each.rank.text for each in night.results]
        is_named = bool(night.date.text) or dates.is_numbered(night.title)
        are_places = night.ranking == "place" or (
            len(set(ranks)) == len(ranks) and values.forms_a_ranking(ranks)
        )
        is_ranked = are_places or night.ranking == "points" or (is_named and len(tab.nights) > 1)
        is_repeat = (
            not days.isdisjoint(dates.readings(night.date.text)) if night.date.text else night.title in titles
        )
        if not is_ranked or is_repeat or len(numbers.keys() & standings.keys()) < 2:
            continue
        merit = {name: -number for name, number in numbers.items()} if are_places else numbers
        agreement = sums.agreement(merit, standings)
        if is_named or numbers.keys() < standings.keys() or (agreement is not None and agreement < 1 / 2):
            return [doubt]
    return []


def _season_tables(nights: Sequence[Night]) -> list[Doubt]:
    """A night with no date or number that everyone played.

    If the others have none either, it must be the first or the last, and put the players in their order.
    """
    unnamed = [night for night in nights if not _is_named(night)]
    everyone = {comparable(name) for name in {result.player for night in nights for result in night.results}}
    suspects = unnamed if len(unnamed) <= max(1, len(nights) // 3) else [nights[0], nights[-1]]
    found = []
    for night in suspects if len(nights) > 1 else ():
        if not night.title or night not in unnamed or len(night.results) < len(everyone):
            continue
        if suspects is not unnamed:
            merit = {comparable(result.player): float(-result.place) for result in night.results}
            others = _standings([other for other in nights if other is not night])
            if len(nights) < 3 or sums.agreement(merit, others) not in (1, -1):
                continue
        message = Message(
            "“{night}” has every player, and may be the season’s table rather than a night.",
            night=night.title,
        )
        found.append(Doubt(f"season {night.title}", message))
    return found
