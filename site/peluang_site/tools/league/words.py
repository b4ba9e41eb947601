"""Points, money, nights and standings as text."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Generic, TypeVar

from peluang.league import editing, posting
from peluang.league.live import payouts
from peluang.league.live.model import Seat
from peluang.league.model import League, Night
from peluang.league.posting import Posted
from peluang.league.standings import Row, Season
from peluang_site.views.changes import remembered
from peluang_site.views.language import _, date_text, listed, money, ngettext, say, short
from peluang_site.widgets.workbench.view import MEANINGS

Value = TypeVar("Value")

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_MOST_WINNERS_LISTED = 3
# These fields of a result are labelled as the formula's variables are.
_VARIABLE_OF_FIELD = {"knockouts": "k", "rebuys": "r", "addons": "a", "winnings": "w", "round": "d"}


class InWords(Generic[Value]):
    """A value for a `Message`, which is put into words each time that it is shown, in the language then."""

    def __init__(self, words: Callable[[Value], str], value: Value) -> None:
        self.words = words
        self.value = value

    def __str__(self) -> str:
        return self.words(self.value)


def named(night: Night) -> InWords[Night]:
    """A night's name, for a `Message`."""
    return InWords(night_name, night)


def signed(amount: float) -> str:
    """A bonus or a penalty, with its sign."""
    return short(amount, signed=True)


def points(hundredths: int, signed: bool = False) -> str:
    """Points as text, from the hundredths in which they are kept."""
    return short(Fraction(hundredths, 100), signed=signed)


def points_count(hundredths: int) -> str:
    """Such as "1 point" or "2.5 points"."""
    return _("1 point") if hundredths == 100 else _("{points} points", points=points(hundredths))


def rank_text(rank: int) -> str:
    """A rank, or a dash for a player who has not played enough to have one."""
    return str(rank) if rank else "–"


def night_name(night: Night) -> str:
    """A night's date and title, as far as it has them."""
    parts = []
    if night.date:
        parts.append(date_text(night.date))
    if night.title:
        parts.append(night.title)
    if not parts:
        return _("No date")
    return " · ".join(parts)


def nights_count(count: int) -> str:
    """A count such as "3 nights"."""
    return ngettext("{count} night", "{count} nights", count)


def players_count(count: int) -> str:
    """A count such as "9 players"."""
    return ngettext("{count} player", "{count} players", count)


def counting_rules(posted: Posted) -> str:
    """What the standings rest on: how many nights there are, how many count and how many are needed."""
    parts = [nights_count(posted.nights)]
    if posted.best:
        parts.append(_("each player’s best {count} count", count=posted.best))
    if posted.minimum:
        parts.append(_("ranked from {count} played", count=posted.minimum))
    return " · ".join(parts)


def climb_text(climb: int) -> str:
    """The places gained or lost."""
    return f"▲{climb}" if climb > 0 else f"▼{-climb}"


def _row_as_text(row: Row) -> str:
    if row.rank in MEDALS:
        rank = MEDALS[row.rank]
    elif row.rank:
        rank = f"{row.rank}."
    else:
        rank = "–"
    text = f"{rank} {row.player}: {points(row.hundredths)}"
    if row.climb:
        text += f" {climb_text(row.climb)}"
    if row.failures:
        text += " ⚠"
    return text


def as_text(shared: Posted) -> str:
    """The standings as a message for a chat."""
    heading = f"🏆 {shared.name} ({counting_rules(shared)})"
    return "\n".join([heading, "", *map(_row_as_text, shared.rows)])


def night_summary(night: Night) -> str:
    """How many played on a night, who won, and its weight if that is not 1."""
    parts = [players_count(night.players or night.least_players)]
    winners = [result.player for result in night.results if result.place == 1]
    if winners:
        parts.append(f"🏆 {listed(winners[:_MOST_WINNERS_LISTED])}")
    if night.weight != 1:
        parts.append(f"×{short(night.weight)}")
    return " · ".join(parts)


def party_name(night: Night, party: str) -> str:
    """A player, the cash box, or those whom only the head count has."""
    if party == payouts.UNLISTED:
        return ngettext("{count} unlisted player", "{count} unlisted players", payouts.unlisted(night))
    return party or _("The cash box")


def transfer_lines(night: Night) -> list[str]:
    """Who pays whom, for a night that was run live."""
    if night.live is None:
        return []
    lines = []
    for payer, payee, amount in payouts.settlement(night, night.live):
        lines.append(f"{party_name(night, payer)} → {party_name(night, payee)}: {money(amount)}")
    left = payouts.left_over(night, night.live)
    values = {"holder": party_name(night, payouts.holder(night, night.live)), "amount": money(abs(left))}
    if left > 0:
        lines.append(_("{holder} keeps {amount} for the season.", **values))
    elif left < 0:
        lines.append(_("{holder} adds {amount}: the prizes are more than was spent.", **values))
    return lines


def result_as_text(name: str, night: Night, scored: Mapping[str, int]) -> str:
    """A night's places and prizes, the points of those who have `scored`, and who pays whom."""
    lines = [f"♠️ {name} · {night_name(night)}", ""]
    for result in sorted(night.results, key=lambda result: result.place):
        line = f"{result.place}. {result.player}"
        if result.player in scored:
            line += f": {points_count(scored[result.player])}"
        if result.winnings:
            line += f" · 💰 {money(payouts.hundredths(result.winnings))}"
        lines.append(line)
    if night.live and night.live.deal:
        lines.append(f"{_('A deal')}: {', '.join(player for player, _amount in night.live.deal)}")
    if transfers := transfer_lines(night):
        lines += ["", _("Settle up"), *transfers]
    return "\n".join(lines)


def night_as_text(league: League, night_id: str, season: Season) -> str:
    """One message for the chat: the night's places, prizes and points, who pays whom, and the standings."""
    night = editing.night_with_id(league, night_id)
    at = league.nights.index(night)
    scored = {result.player: season.records[result.player][at].hundredths for result in night.results}
    return (
        f"{result_as_text(league.name, night, scored)}\n\n{as_text(posting.of_league(league, season.rows))}"
    )


def seat_text(seat: Seat) -> str:
    """Where someone sits."""
    return _("Table {table}, seat {seat}", table=seat.table, seat=seat.number)


@remembered
def result_labels() -> dict[str, str]:
    """The label of each field of a result."""
    by_field = {"place": _("Place"), "reentries": _("Re-entries")}
    for field, variable in _VARIABLE_OF_FIELD.items():
        by_field[field] = say(MEANINGS[variable]).capitalize()
    return by_field


def night_labels() -> dict[str, str]:
    """The label of each field of a night."""
    return {
        "buy_in": _("Buy-in"),
        "players": _("Head count"),
        "rebuy_price": _("Rebuy price"),
        "addon_price": _("Add-on price"),
        "pool": _("Prize pool"),
        "paid": _("Paid places"),
        "weight": _("Weight"),
        "format": _("Format"),
    }
