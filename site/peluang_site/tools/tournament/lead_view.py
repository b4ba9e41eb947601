"""What leads the page: who plays now and next, a tie to settle, the champion, or the draw's latest name."""

from collections.abc import Sequence

from peluang.tournament import order_of_play
from peluang.tournament.fixtures import Match
from peluang.tournament.model import GROUPS, Tournament
from peluang.tournament.progress import Progress
from peluang_site.tools.tournament import match_view, revealing, table_view, words
from peluang_site.tools.tournament.model import Advance, Cup, Export, RevealUpTo
from peluang_site.views import controls
from peluang_site.views.controls import button, square
from peluang_site.views.language import _, listed
from peluang_site.views.markup import Child, Node, h, icon
from peluang_site.widgets.kept.tournaments import TOURNAMENTS

MOST_TIES_SHOWN = 3


def lead(model: Cup, progress: Progress | None) -> Node:
    if progress is None:
        return h("section.controls", controls.projector_switch(), id="lead", hidden=True)
    tournament = progress.tournament
    count = revealing.count_shown(model)
    content = _playing(progress, model.own is not None) if count is None else _latest_name(tournament, count)
    heading = h(
        "header",
        h("h2", TOURNAMENTS.title(tournament), id="cup-title"),
        h("p", " · ".join([words.summary(progress), *words.about_the_draw(tournament)]), id="cup-summary"),
    )
    return h(
        "section.controls",
        h("div.stage.dark.cup", heading, content, h("div", id="confetti", aria_hidden="true", data_own=True)),
        _buttons(tournament, count),
        id="lead",
        data_state="knockout" if progress.is_in_knockout else "groups",
    )


def _buttons(tournament: Tournament, revealed: int | None) -> Node:
    showing = []
    if revealed is not None:
        showing.append(button(_("Next name"), "primary.projector-only", id="next-name", sends=Advance()))
        showing.append(button(_("Show all"), "projector-only", id="show-all", sends=RevealUpTo(None)))
    elif revealing.can_be_revealed(tournament):
        showing.append(button(_("Reveal name by name"), "projector-only", id="reveal", sends=RevealUpTo(0)))
    return h(
        "div.actions.even",
        showing,
        button(
            [icon("copy"), _("Text")], "setup", id="copy", aria_label=_("Copy as text"), sends=Export("text")
        ),
        button(
            [icon("share"), _("Link")],
            "setup",
            id="copy-link",
            aria_label=_("Copy the link"),
            sends=Export("link"),
        ),
        h("span.setup", square(_("Print"), "print", id="print", sends=Export("print"))),
        controls.projector_switch(),
        id="cup-buttons",
    )


def _latest_name(tournament: Tournament, count: int) -> Node:
    order = revealing.order(tournament)[:count]
    if not order:
        return h("div.headliner", h("strong", "?"), id="latest")
    where = revealing.where(tournament, len(order) - 1)
    return h("div.headliner", h("strong", tournament.name(order[-1])), h("p", where), id="latest")


def _playing(progress: Progress, can_change: bool) -> Child:
    now, following = order_of_play.now_and_next(progress)
    ties = progress.ties_to_settle[:MOST_TIES_SHOWN]
    cards = [match_view.card(progress, match, "now", can_change) for match in now]
    hint = _("Tap the winner, or enter the score.") if can_change and not progress.results else None
    return [
        _podium(progress),
        [_tie(progress, group, level, can_change) for group, level in ties],
        h("div", h("h3", _("Now playing"), h("span.setup", hint)), h("ul.matches", cards), id="now")
        if now
        else None,
        _next(progress, following) if following else None,
    ]


def _podium(progress: Progress) -> Child:
    names = [progress.tournament.name(entrant) for entrant in progress.podium]
    if not names:
        return None
    others = [h("p", f"{medal} {name}") for medal, name in zip(words.MEDALS[1:], names[1:], strict=False)]
    return h(
        "div.headliner",
        h("h3", icon("tournament"), _("Champion")),
        h("strong", names[0]),
        others,
        id="champion",
    )


def _tie(progress: Progress, group: int, level: list[int], can_change: bool) -> Node:
    said = _("{names} are level on every tie-break.", names=listed(map(progress.tournament.name, level)))
    if progress.tournament.format == GROUPS:
        said = f"{words.group_name(group)}: {said}"
    settling = table_view.settling(progress, level) if can_change else None
    return h("div.tie", h("p", said), settling, id=f"tie-{group}")


def _next(progress: Progress, matches: Sequence[Match]) -> Node:
    rows = []
    for match in matches:
        one, other = words.side_name(progress, match.one), words.side_name(progress, match.other)
        where = " · ".join(words.whereabouts(progress, match))
        rows.append(h("li", _("{one} v {other}", one=one, other=other), " ", h("span", where)))
    return h("div", h("h3", _("Up next")), h("ul", rows), id="next")
