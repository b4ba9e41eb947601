"""The folds under an open tournament: its courts and times, its entrants, its rules and its draw."""

from peluang.names.model import MAX_NAME_LENGTH
from peluang.tournament import fixtures, order_of_play, steps
from peluang.tournament.model import (
    DIFFERENCE,
    DIFFERENCE_FIRST,
    HEAD_TO_HEAD,
    HEAD_TO_HEAD_FIRST,
    KNOCKOUT,
    LEAGUE,
    MAX_COURTS,
    MAX_MINUTES,
    MAX_TITLE_LENGTH,
    SCORED,
    Tournament,
)
from peluang_site.tools.tournament import plan_view, words
from peluang_site.tools.tournament.model import (
    AddLate,
    OrderTiebreaks,
    Redraw,
    Rename,
    Retitle,
    SavePoints,
    SaveTimetable,
    Swap,
    Withdraw,
)
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button
from peluang_site.views.fields import Fields, Typed
from peluang_site.views.language import _
from peluang_site.views.markup import Child, Node, disclosure, h

POINTS_FIELDS = ("points-win", "points-draw", "points-loss")


def filled_in(typed: Fields, tournament: Tournament) -> Fields:
    """The fields, with what is stored in those that have not been typed in."""
    courts, start, minutes = tournament.timetable
    stored = {
        "courts": str(courts),
        "minutes": str(minutes),
        "start": "" if start is None else words.time_text(start),
    }
    stored |= zip(POINTS_FIELDS, map(str, tournament.rules.points), strict=True)
    return Fields({**stored, **typed.texts})


def swappable(tournament: Tournament, entrant: int) -> dict[str, str]:
    """The names of those with whom a swap would change something, by their ids as text."""
    own_group = next((group for group in tournament.draw.groups if entrant in group), [entrant])
    return {
        str(other): tournament.name(other)
        for other in steps.drawn_entrants(tournament)
        if other not in own_group
    }


def settings(tournament: Tournament | None, fields: Fields) -> Node:
    if tournament is None:
        return h("section.card.more", id="more", hidden=True)
    return _settings(tournament._replace(results={}), filled_in(fields, tournament))


@remembered
def _settings(tournament: Tournament, fields: Fields) -> Node:
    title = controls.text_field(
        "title", _("Title (optional)"), tournament.title, maxlength=MAX_TITLE_LENGTH, sends=Retitle()
    )
    rules = plan_view.rule_fields(tournament.format, tournament.rules, is_new=False)
    why = _("The page, the text and the link all say how many times it was drawn.")
    redraw = button(_("Draw again"), "danger", id="redraw", data_once=True, sends=Redraw())
    return h(
        "section.card.more",
        disclosure(_("Courts and times"), _timetable(tournament, fields), kind="options", id="timetable"),
        disclosure(_("Entrants"), _entrants(tournament, fields), kind="options", id="cup-entrants"),
        _ranking(tournament, fields) if tournament.format != KNOCKOUT else None,
        disclosure(_("Title and rules"), title, rules, kind="options", id="changing"),
        disclosure(
            _("A new draw"), h("p.hint", why), h("div.actions", redraw), kind="options", id="redrawing"
        ),
        id="more",
        aria_label=_("More"),
    )


def _save(element: str, message: object) -> Node:
    return button(_("Save"), "", id=element, type="submit", sends=message)


def _timetable(tournament: Tournament, fields: Fields) -> Node:
    courts, start, minutes = tournament.timetable
    turns = 1 + max(turn for turn, _court in order_of_play.bookings(fixtures.of(tournament), courts).values())
    ends = (
        None
        if start is None
        else _("The last match ends at {time}.", time=words.time_text(start + turns * minutes))
    )
    errors = "timetable-error"
    return h(
        "form.stack",
        h(
            "div.inline",
            controls.stepper("courts", _("Courts"), fields.text("courts"), 1, MAX_COURTS, errors),
        ),
        h(
            "div.inline",
            controls.text_field("start", _("First match at"), fields.text("start"), errors, type="time"),
        ),
        h(
            "div.inline",
            controls.stepper("minutes", _("Minutes a match"), fields.text("minutes"), 1, MAX_MINUTES, errors),
        ),
        controls.error_line(errors),
        h(
            "div.actions.spread",
            _save("save-timetable", SaveTimetable()),
            h("p.hint", ends, id="ends", role="status"),
        ),
        novalidate=True,
    )


def _entrants(tournament: Tournament, fields: Fields) -> list[Child]:
    choices = {str(entrant): tournament.name(entrant) for entrant in steps.drawn_entrants(tournament)}
    chosen = fields.text("entrant")
    label = (
        _("A late entrant takes a bye’s place") if tournament.format == KNOCKOUT else _("Add a late entrant")
    )
    late = controls.text_field("late", label, fields.text("late"), "late-error", maxlength=MAX_NAME_LENGTH)
    return [
        controls.select(
            _("Correct, swap or withdraw"), {"": "–", **choices}, chosen, id="entrant", sends=Typed("entrant")
        ),
        _entrant(tournament, int(chosen), fields) if chosen in choices else None,
        h(
            "form.beside",
            late,
            button(_("Add"), "", id="add-late", type="submit", data_once=True, sends=AddLate()),
            novalidate=True,
        ),
        controls.error_line("late-error"),
    ]


def _entrant(tournament: Tournament, entrant: int, fields: Fields) -> Node:
    field = f"name-{entrant}"
    typed = fields.texts.get(field, tournament.name(entrant))
    name = controls.text_field(field, _("Name"), typed, "entrant-error", maxlength=MAX_NAME_LENGTH)
    others = controls.select(
        _("Swap places with"),
        {"": "–", **swappable(tournament, entrant)},
        fields.text("swap-with"),
        id="swap-with",
        aria_describedby="entrant-error",
        sends=Typed("swap-with"),
    )
    swap = button(_("Swap"), "", id="swap", data_once=True, sends=Swap(entrant))
    is_out = entrant in tournament.withdrawn
    label = _("Let back in") if is_out else _("Withdraw")
    withdraw = button(
        label, id="withdraw", data_once=True, data_reverses=True, sends=Withdraw(entrant, not is_out)
    )
    why = _("Results so far stand. Every other match is lost by walkover.")
    return h(
        "div.stack.notice.plain",
        h("form.beside", name, _save("rename", Rename(entrant)), novalidate=True),
        h("div.beside", others, swap) if tournament.format != LEAGUE else None,
        controls.error_line("entrant-error"),
        h("div.with-buttons", withdraw, h("p.hint", why)),
    )


def _ranking(tournament: Tournament, fields: Fields) -> Node:
    labels = (_("Win"), _("A draw"), _("Loss"))
    points = [
        controls.text_field(field, label, fields.text(field), "points-error", inputmode="numeric")
        for field, label in zip(POINTS_FIELDS, labels, strict=True)
    ]
    order = tournament.rules.tiebreaks
    usual = {DIFFERENCE_FIRST: _("Difference first"), HEAD_TO_HEAD_FIRST: _("Head-to-head first")}
    presets = [
        button(label, aria_pressed=str(each == order).lower(), sends=OrderTiebreaks(each))
        for each, label in usual.items()
    ]
    return disclosure(
        _("Points and tie-breaks"),
        h("form.row", points, _save("save-points", SavePoints()), novalidate=True),
        controls.error_line("points-error"),
        h("p.label", _("When points are level")),
        h("div.chips", presets),
        h("ol.entries", [_tiebreak(order, at) for at in range(len(order))], id="tiebreaks"),
        kind="options",
        id="ranking",
    )


def _tiebreak(order: tuple[str, ...], at: int) -> Node:
    names = {
        DIFFERENCE: _("Difference of goals, or of sets and then their points"),
        SCORED: _("Goals or sets won"),
        HEAD_TO_HEAD: _("Head-to-head: a small table among those level"),
    }
    name = names[order[at]]
    up = None
    if at:
        moved = (*order[: at - 1], order[at], order[at - 1], *order[at + 1 :])
        up = button(
            "↑",
            "bare",
            aria_label=_("Move up: {name}", name=name),
            data_once=True,
            sends=OrderTiebreaks(moved),
        )
    return h("li", h("span", f"{at + 1}. {name}"), up)
