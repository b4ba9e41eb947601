"""The dialog: a match's result, or the question before results are cleared."""

from peluang.tournament.model import LEGS, MAX_SETS, Tournament, key_of
from peluang_site.tools.tournament import words
from peluang_site.tools.tournament.model import (
    ClearScore,
    CloseDialog,
    Confirming,
    Cup,
    GoAhead,
    SaveScore,
    Scoring,
    Tie,
    TypedScore,
    Win,
)
from peluang_site.views import controls
from peluang_site.views.controls import button
from peluang_site.views.language import _, ngettext
from peluang_site.views.markup import Child, Node, h

USUAL_SETS = 3
MOST_CLEARED_SHOWN = 8


def dialog(model: Cup) -> Node:
    content = None
    match model.own, model.dialog:
        case Tournament() as own, Scoring(_stage, one, other) as scoring if max(one, other) < len(
            own.entrants
        ):
            content = _scoring(own, scoring)
        case Tournament() as own, Confirming() as confirming:
            content = _confirming(own, confirming)
    return h("form.stack", content, id="asking", novalidate=True)


def needs_penalties(scoring: Scoring) -> bool:
    """Whether the typed score would leave a knockout match without a winner."""
    ones, others = (scoring.fields.text(f"score-{side}").strip() for side in ("one", "other"))
    return (
        scoring.stage not in LEGS and bool(ones) and ones.lstrip("0") == others.lstrip("0") and bool(others)
    )


def _rows(scoring: Scoring) -> dict[str, str]:
    """The rows of two fields, with their labels. There is always one more set than are filled in."""
    if scoring.fields.text("scored-in") != "sets":
        return {"score": _("Score"), **({"penalties": _("Penalties")} if needs_penalties(scoring) else {})}
    filled = [
        at
        for at in range(MAX_SETS)
        if scoring.fields.text(f"set-{at}-one") or scoring.fields.text(f"set-{at}-other")
    ]
    count = min(MAX_SETS, max(USUAL_SETS, max(filled, default=0) + 2))
    return {f"set-{at}": _("Set {number}", number=at + 1) for at in range(count)}


def _scoring(tournament: Tournament, scoring: Scoring) -> Child:
    stage, one, other, fields = scoring
    names = {"one": tournament.name(one), "other": tournament.name(other)}
    grid: list[Child] = [h("span"), [h("strong", name) for name in names.values()]]
    for at, (row, label) in enumerate(_rows(scoring).items()):
        grid.append(h("span.label", label))
        for side, name in names.items():
            field = f"{row}-{side}"
            grid.append(
                _number(field, f"{label}: {name}", fields.text(field), is_first=(at, side) == (0, "one"))
            )
    ways = {"score": _("Score"), "sets": _("Sets")}
    has_result = key_of(stage, one, other) in tournament.results
    return [
        h("h2", words.pairing(tournament, one, other), id="dialog-title"),
        controls.segments(
            "scored-in", _("Score"), ways, fields.text("scored-in"), False, sends=TypedScore("scored-in")
        ),
        h("div", grid, id="score-grid"),
        controls.error_line("score-error"),
        h(
            "div.actions",
            button(_("Save"), "primary", id="save-score", aria_describedby="score-error", sends=SaveScore()),
            button(_("Cancel"), "", id="cancel", sends=CloseDialog()),
        ),
        _without_a_score(tournament, scoring),
        button(_("Clear this result"), "small.danger", id="clear-score", sends=ClearScore())
        if has_result
        else None,
    ]


def _number(field: str, label: str, text: str, is_first: bool) -> Node:
    return h(
        "input",
        id=field,
        value=text,
        inputmode="numeric",
        autocomplete="off",
        autofocus=is_first,
        aria_label=label,
        aria_describedby="score-error",
        sends=TypedScore(field),
    )


def _without_a_score(tournament: Tournament, scoring: Scoring) -> Child:
    stage, one, other, _fields = scoring
    pairs = ((one, other), (other, one))
    wins = [
        button(_("{name} wins", name=tournament.name(first)), sends=Win(stage, first, second))
        for first, second in pairs
    ]
    if stage in LEGS:
        wins.append(button(_("A draw"), id="tie", sends=Tie(stage, one, other)))
    walkovers = [
        button(_("{name} did not play", name=tournament.name(first)), sends=Win(stage, second, first, True))
        for first, second in pairs
    ]
    return [
        h("div", h("p.label", _("Without a score")), h("div.chips", wins)),
        h("div", h("p.label", _("Walkover")), h("div.chips", walkovers)),
    ]


def _confirming(tournament: Tournament, confirming: Confirming) -> Child:
    cleared = [result for result in confirming.cleared if result.key in tournament.results]
    rows = []
    for result in cleared[:MOST_CLEARED_SHOWN]:
        rows.append(
            h(
                "li",
                ": ".join(
                    filter(None, [words.stage_name(result.stage), words.result_line(tournament, result)])
                ),
            )
        )
    if len(cleared) > len(rows):
        rows.append(h("li", _("{count} more", count=len(cleared) - len(rows))))
    return [
        h(
            "h2",
            ngettext("This clears {count} result", "This clears {count} results", len(cleared)),
            id="dialog-title",
        ),
        h("ul", rows, id="cleared"),
        h(
            "div.actions.even",
            button(_("Cancel"), "", id="cancel-change", autofocus=True, sends=CloseDialog()),
            button(_("Go ahead"), "danger", id="go-ahead", data_once=True, sends=GoAhead()),
        ),
    ]
