"""Matches as cards, a round at a time, and as the order of play."""

from functools import lru_cache
from typing import NamedTuple

from peluang.tournament import order_of_play
from peluang.tournament.fixtures import Match, Side
from peluang.tournament.model import Result
from peluang.tournament.progress import Progress
from peluang_site.tools.tournament import words
from peluang_site.tools.tournament.model import OpenScore, TurnTo, Win
from peluang_site.views import controls, language
from peluang_site.views.controls import button
from peluang_site.views.language import _, number
from peluang_site.views.markup import Node, h, icon, table, with_classes

MOST_IN_THE_ORDER = 500


class _Line(NamedTuple):
    """One side of a card."""

    entrant: int | None
    name: str
    marks: str
    members: str


def _line(progress: Progress, side: Side | None) -> _Line:
    tournament, entrant = progress.tournament, progress.entrant(side)
    members = "" if entrant is None else tournament.entrants[entrant].members
    return _Line(entrant, words.side_name(progress, side), words.marks(tournament, entrant), members)


def card(progress: Progress, match: Match, place: str, can_change: bool) -> Node:
    """`place` starts its id, since a match can be on the page twice."""
    lines = (_line(progress, match.one), _line(progress, match.other))
    if not match.number:
        holder = lines[0] if match.one else lines[1]
        return h("li.bye", _name(holder), h("span", _("Bye")))
    heading = " · ".join(
        filter(None, [f"#{match.number}", words.stage_name(match.stage), *words.whereabouts(progress, match)])
    )
    element = f"{place}-{match.number}"
    return _card(element, match.stage, heading, lines, progress.result(match), can_change, language.current())


def _name(line: _Line) -> Node:
    return h("span", h("bdi", line.name), h("small", f" {line.marks}"), h("small.members", line.members))


@lru_cache(256)  # A result changes a few of a round's cards, and the rest stay as they are.
def _card(
    element: str,
    stage: str,
    heading: str,
    lines: tuple[_Line, _Line],
    result: Result | None,
    can_change: bool,
    _language: str,
) -> Node:
    one, other = lines[0].entrant, lines[1].entrant
    editing = OpenScore(stage, one, other) if can_change and one is not None and other is not None else None
    sides = [_side(line, at, result, editing) for at, line in enumerate(lines)]
    score = None
    if editing:
        label = _("Change") if result else _("Score")
        pair = _("{one} v {other}", one=lines[0].name, other=lines[1].name)
        score = button(
            label, "small.score.setup", aria_label=f"{label}: {pair}", data_once=True, sends=editing
        )
    note = words.details(result) if result else ""
    return h("li.match", h("p", h("span", heading), h("span", note)), sides, score, id=element)


def _side(line: _Line, at: int, result: Result | None, editing: OpenScore | None) -> Node:
    """A tap on a name gives it the win. Once there is a result, it opens the dialog instead."""
    has_won = result is not None and result.winner == line.entrant
    has_lost = result is not None and result.loser == line.entrant
    kind = with_classes("side", won=has_won, lost=has_lost, unknown=line.entrant is None)
    content = [
        _name(line),
        [icon("check"), h("span.unseen", _("Won"))] if has_won else None,
        h("b", number(result.score[at])) if result and result.score else None,
    ]
    if editing is None:
        return h(f"div.{kind}", content)
    if result:
        return button(content, kind, data_once=True, sends=editing)
    stage, one, other = editing
    win = Win(stage, other, one) if at else Win(stage, one, other)
    return button(content, kind, aria_label=_("{name} wins", name=line.name), data_once=True, sends=win)


def one_round(progress: Progress | None, chosen: int | None, can_change: bool) -> Node:
    """The round's matches, under the way to the others."""
    if progress is None:
        return h("section.stack.setup", id="round", hidden=True)
    rounds = progress.fixtures.rounds
    at = words.round_on_show(progress, chosen)
    names = {place: words.round_name(progress, place) for place in range(len(rounds))}
    turning = h(
        "div.actions",
        button("‹", "square", at > 0, id="earlier", aria_label=_("Earlier round"), sends=TurnTo(str(at - 1))),
        h("select", controls.options(names, at), id="rounds", aria_label=_("Round"), sends=TurnTo()),
        button(
            "›",
            "square",
            at + 1 < len(rounds),
            id="later",
            aria_label=_("Later round"),
            sends=TurnTo(str(at + 1)),
        ),
    )
    cards = [card(progress, match, "match", can_change) for match in rounds[at]]
    kind = with_classes("ul.matches", paired=progress.fixtures.knockout_starts <= at < len(rounds) - 1)
    return h("section.stack.setup", turning, h(kind, cards), id="round", aria_label=_("Matches"))


def order_of_play_list(progress: Progress | None, is_open: bool) -> Node:
    """Every match in the order that it is played."""
    if progress is None:
        return h("section.card.more.setup", id="order-of-play", hidden=True)
    content = h("div", _order(progress) if is_open else None, id="order-rows")
    fold = controls.fold("order", _("Order of play"), is_open, content, kind="options")
    is_timed = progress.tournament.timetable.start is not None
    return h("section.card.more.setup", fold, id="order-of-play", data_timed=is_timed)


def _order(progress: Progress) -> list[Node]:
    matches = progress.fixtures.matches
    numbers = list(order_of_play.bookings(progress.fixtures, progress.tournament.timetable.courts))
    if len(numbers) > MOST_IN_THE_ORDER:
        numbers = [each for each in numbers if not progress.is_played(matches[each - 1])]
    rows = []
    for each in numbers[:MOST_IN_THE_ORDER]:
        match = matches[each - 1]
        result = progress.result(match)
        pair = _(
            "{one} v {other}",
            one=words.side_name(progress, match.one),
            other=words.side_name(progress, match.other),
        )
        where = " · ".join(filter(None, [*words.whereabouts(progress, match), words.stage_name(match.stage)]))
        rows.append([f"#{each}", words.result_line(progress.tournament, result) if result else pair, where])
    more = _("{count} more", count=len(numbers) - len(rows)) if len(numbers) > len(rows) else None
    return [table(_("Order of play"), [_("No."), _("Match"), _("When and where")], rows), h("p.hint", more)]
