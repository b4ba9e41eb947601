"""The screen on which a night is entered."""

from collections.abc import Mapping, Sequence

from peluang.league import entry
from peluang.league.model import League, Night
from peluang.text import shortened
from peluang_site.tools.league.screens.entry import facts, players_view
from peluang_site.tools.league.screens.entry.model import (
    FACT,
    AddEntrant,
    DiscardNight,
    Entry,
    EveryoneCame,
    Refused,
    SaveNight,
    SetFact,
    UseOrder,
    shown_text,
)
from peluang_site.tools.league.screens.live import clock_view, seats_view
from peluang_site.tools.league.screens.live import view as live_view
from peluang_site.tools.league.screens.live.model import Device, GoLive
from peluang_site.tools.league.words import night_labels, night_name
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button, error_line, fold, select, text_area, text_field
from peluang_site.views.language import _, first_few, say
from peluang_site.views.markup import Node, disclosure, h

LONGEST_TITLE = 100


def view(screen: Entry, league: League, device: Device, is_alone: bool = False) -> Node:
    """The blind timer's night `is_alone`: it has no league."""
    assert league.draft
    night, edited = league.draft
    live = night.live
    editing = None
    if edited:
        said = _("You are editing {night}. Saving replaces it.", night=night_name(edited))
        editing = h("p.notice", said, id="editing")
    # The facts alone, so that a tap on a player does not make their fields again.
    night_facts = night._replace(results=(), live=None)
    left = [
        clock_view.view(night, live, screen.time, device, screen.fields) if live and screen.time else None,
        seats_view.news(night, live, screen.fields) if live else None,
        editing,
        _main_facts(night_facts, screen.refused, may_go_live=not live and not edited),
        _who_came(screen, league.roster, night),
    ]
    right = [
        h(
            "section.card.stack",
            h("h2.minor", _("Tap each player as they bust out")),
            players_view.entrants(night, league.roster, league.rules, screen.unfolded_player, screen.refused),
            _more_facts(night_facts, screen.refused, screen.fields.is_on("more-facts"), live is not None),
            id="busting",
        ),
        live_view.view(screen, night, live) if live else None,
        _saving(night if screen.doubted == night else None, is_alone),
    ]
    return h(
        "div.play.halves",
        h("div.controls", left),
        h("div.controls", right),
        id="entry",
        data_is_live=live is not None,
        data_shows_players=screen.fields.is_on(clock_view.PLAYERS_ON_TV),
        data_has_players=bool(night.results),
        data_playing=live is not None and clock_view.has_started(live),
    )


def _fact(
    night: Night, refused: Mapping[str, Refused], fact: str, label: str, errors: str, **attributes: object
) -> Node:
    text = shown_text(refused, FACT + fact, facts.written(night, fact))
    return text_field(FACT + fact, label, text, errors, sends=SetFact(fact), **attributes)


@remembered
def _main_facts(night: Night, refused: Mapping[str, Refused], may_go_live: bool) -> Node:
    date = _fact(night, refused, "date", _("Date"), "facts-error", type="date")
    buy_in = _fact(night, refused, "buy_in", _("Buy-in"), "facts-error", inputmode="decimal", placeholder="0")
    label = _("Playing now? Add a clock, seats and prizes")
    go_live = button(label, "link", id="go-live", data_once=True, sends=GoLive()) if may_go_live else None
    return h("section.card", h("div.row", date, buy_in), error_line("facts-error"), go_live, id="night-facts")


@remembered
def _more_facts(night: Night, refused: Mapping[str, Refused], is_open: bool, is_live: bool) -> Node:
    labels = night_labels()
    if_blank = {
        "players": _("automatic"),
        "weight": "1",
        "rebuy_price": labels["buy_in"],
        "addon_price": labels["buy_in"],
        "pool": _("automatic"),
    }
    if not is_live:  # A live night has its paid places among the prizes.
        if_blank["paid"] = _("automatic")
    fields = []
    for fact, blank in if_blank.items():
        fields.append(
            _fact(night, refused, fact, labels[fact], "more-error", inputmode="decimal", placeholder=blank)
        )
    formats = {1: _("Standard"), 2: _("Split"), 3: _("Shootout"), 4: _("Mystery bounty")}
    fields.append(
        select(
            labels["format"],
            formats,
            night.format,
            id="night-format",
            aria_describedby="more-error",
            sends=SetFact("format"),
        )
    )
    fields.append(
        _fact(night, refused, "title", _("Title (optional)"), "more-error", maxlength=LONGEST_TITLE)
    )
    summary = _("Head count, prices, format and weight")
    return fold(
        "more-facts", summary, is_open, h("div.wrap", fields), error_line("more-error"), kind="options"
    )


def _who_came(screen: Entry, players: Sequence[str], night: Night) -> Node:
    came = frozenset(result.player for result in night.results)
    is_anyone_missing = len(came) < min(len(players), players_view.MOST_TICKS)
    everyone = button(_("Everyone"), id="everyone", hidden=not is_anyone_missing, sends=EveryoneCame())
    return h(
        "section.card.stack",
        h("div.actions.spread", h("h2.minor", _("Who came")), everyone),
        players_view.ticks(players, came),
        _newcomers(
            screen.fields.text("entrant-name"), screen.pasted, screen.fields.text("order"), screen.left_out
        ),
        id="who-came",
    )


@remembered
def _newcomers(name: str, pasted: str, order: str, left_out: Sequence[str]) -> list[Node | None]:
    """`left_out` are the lines of a pasted order that gave no place."""
    said = None
    if left_out:
        said = _("left out: {names}", names=first_few([shortened(line, 30) for line in left_out]))
    return [
        h(
            "form.with-button",
            text_area(
                "entrant-name", _("A name, or a pasted list"), name, rows=min(name.count("\n") + 1, 12)
            ),
            h("button", _("Add"), id="add-entrant", sends=AddEntrant()),
            novalidate=True,
        ),
        h(
            "div.notice",
            h(
                "p",
                _(
                    "These names were read from your list. Correct them, take out any reserves, and tap Add again."  # noqa: E501
                ),
                role="status",
            ),
            disclosure(_("What you pasted"), h("pre", pasted)),
            id="check-entrants",
        )
        if pasted
        else None,
        disclosure(
            _("Or paste the finishing order"),
            text_area(
                "order",
                _("A numbered list, or the winner first"),
                order,
                placeholder="1. Ani\n2. Budi\n3. Citra",
            ),
            button(_("Use this order"), "", id="use-list", sends=UseOrder()),
            h("p.hint", said, id="order-left-out", role="status"),
            kind="options",
        ),
    ]


@remembered
def _saving(doubted: Night | None, is_alone: bool) -> list[Node]:
    doubt = entry.doubt_about_places(entry.finished(doubted)) if doubted else None
    return [
        error_line("save-error"),
        h(
            "div.notice.with-buttons",
            h("p", say(doubt) if doubt else None, role="alert"),
            button(_("Save as it is"), id="save-anyway", sends=SaveNight(despite_doubt=True)),
            id="doubt",
            hidden=doubt is None,
        ),
        h(
            "div.actions",
            button(
                _("Save to a league") if is_alone else _("Save the night"),
                "" if is_alone else "primary",
                id="save-night",
                aria_describedby="save-error",
                sends=SaveNight(),
            ),
            button(
                _("A new night") if is_alone else _("Discard"), "", id="discard-night", sends=DiscardNight()
            ),
            id="saving-night",
        ),
    ]
