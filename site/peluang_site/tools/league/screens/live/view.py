"""The folds of a live night: blinds, seats, prizes, a deal and settling up."""

from collections.abc import Callable, Mapping

from peluang.league.live import blinds, payouts, steps
from peluang.league.live.clock import Levels
from peluang.league.live.model import TABLE_SIZES, Live, Setup
from peluang.league.model import Night
from peluang.league.money import MAX_IN_A_DEAL
from peluang.text.numerals import plain
from peluang_site.tools.league.screens.entry.model import Deal, Entry, Refused, shown_text
from peluang_site.tools.league.screens.live.model import (
    AcceptDeal,
    CancelDeal,
    ChangeRow,
    ChooseHolder,
    CopyResult,
    DrawSeats,
    MarkPaid,
    Propose,
    SetCell,
    SetSetup,
    SetStack,
    WorkOutDeal,
)
from peluang_site.tools.league.screens.live.setup import (
    cell_labels,
    expected_players,
    plan_labels,
    plan_texts,
    setup_labels,
)
from peluang_site.tools.league.words import party_name, transfer_lines
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button, error_line, fold, select, stepper, text_field, tick
from peluang_site.views.fields import Fields, Typed
from peluang_site.views.language import _, money, ordinal
from peluang_site.views.markup import Child, Node, disclosure, h, table
from peluang_site.widgets.results import view as results


def view(screen: Entry, night: Night, live: Live) -> Node:
    fields, refused = screen.fields, screen.refused
    deal = screen.deal if screen.deal and screen.deal.night == night else None

    def folded(name: str, summary: str, content: Callable[[], Child]) -> Node:
        is_open = fields.is_on(name)
        return fold(name, summary, is_open, content() if is_open else None, kind="options")

    players = expected_players(night, live.setup.plan)
    folds = [
        folded("structure", _("Blinds"), lambda: _structure(live.setup, players, fields, refused)),
        folded("seating", _("Seats"), lambda: _seating(night, live, fields)),
        folded("prize-money", _("Pot and prizes"), lambda: _prize_money(night, live.setup, refused)),
    ]
    if 2 <= len(steps.still_in(night)) <= MAX_IN_A_DEAL:
        folds.append(folded("dealing", _("A deal"), lambda: _dealing(night, screen.stacks, deal)))
    folds.append(folded("settling", _("Settle up"), lambda: _settling(night, live)))
    return h("section.card.more.setup", _agreed(night, live), folds, id="live-folds", aria_label=_("More"))


def _agreed(night: Night, live: Live) -> Node | None:
    """A deal that was made stays in view, since it overrules the prizes."""
    if not live.deal:
        return None
    won = payouts.winnings(night, live)
    shares = [h("div", h("dt", player), h("dd", money(won[player]))) for player, _amount in live.deal]
    changed = _("The prize money has changed since the deal. It is shared in the same proportions.")
    return h(
        "div.stack",
        h("div.actions.spread", h("strong", _("A deal")), button(_("Cancel the deal"), sends=CancelDeal())),
        h("dl.pairs", shares),
        h("p.notice", changed) if any(won[player] != amount for player, amount in live.deal) else None,
        id="agreed",
    )


def _setup_field(
    field: str, refused: Mapping[str, Refused], stored: object, errors: str, **attributes: object
) -> Node:
    text = shown_text(refused, field, stored)
    label = setup_labels()[field]
    return text_field(field, label, text, errors, data_on_change=True, sends=SetSetup(field), **attributes)


@remembered
def _structure(setup: Setup, players: int, fields: Fields, refused: Mapping[str, Refused]) -> list[Node]:
    """The plan's fields count once Propose is pressed. The others count as each is left."""
    texts = plan_texts(setup.plan, fields)
    plan = []
    for field, label in plan_labels().items():
        blank = players if field == "plan-players" else None
        plan.append(
            text_field(field, label, texts[field], "plan-error", inputmode="decimal", placeholder=blank)
        )
    plan.append(tick(_("Big-blind ante"), bool(texts["plan-ante"]), id="plan-ante", sends=Typed("plan-ante")))
    propose = h(
        "button", _("Propose the blinds"), id="propose", aria_describedby="plan-error", sends=Propose()
    )
    last_level = setup.rebuy_levels or ""
    return [
        h("form.stack", h("div.wrap", plan), error_line("plan-error"), propose, novalidate=True),
        _setup_field(
            "rebuy-levels", refused, last_level, "", placeholder=_("no rebuys"), inputmode="numeric"
        ),
        _levels(setup.levels, refused),
    ]


def row_name(levels: Levels, row: int) -> str:
    """What a row of the structure is called."""
    return _("Break") if levels[row].is_break else _("Level {number}", number=blinds.number_of(levels, row))


@remembered
def _levels(levels: Levels, refused: Mapping[str, Refused]) -> Node:
    head = h("li.hint", h("span"), [h("span", label) for label in cell_labels().values()], aria_hidden="true")
    return h("ul", head, [_level(levels, row, refused) for row in range(len(levels))], id="levels")


def _level(levels: Levels, row: int, refused: Mapping[str, Refused]) -> Node:
    level, called, labels = levels[row], row_name(levels, row), cell_labels()
    cells = []
    for name in ["minutes"] if level.is_break else labels:
        field = f"{name}-of-{row}"
        cell = h(
            "input",
            id=field,
            value=shown_text(refused, field, getattr(level, name)),
            inputmode="numeric",
            autocomplete="off",
            aria_label=f"{called}, {labels[name]}",
            aria_describedby=f"row-error-{row}",
            data_on_change=True,
            sends=SetCell(row, name),
        )
        cells.append(cell)
    actions = [button(_("Delete"), data_once=True, sends=ChangeRow(row, "delete"))]
    if level.is_break:
        cells.append(h("span.break", called))
    else:
        actions.append(button(_("Add a level below"), sends=ChangeRow(row, "level")))
        actions.append(button(_("Add a break below"), sends=ChangeRow(row, "break")))
    more = disclosure(h("span.unseen", _("Details: {name}", name=called)), h("div.actions", actions))
    number = "" if level.is_break else str(blinds.number_of(levels, row))
    return h("li", h("strong", number), cells, more, error_line(f"row-error-{row}"), id=f"level-{row}")


@remembered
def _seating(night: Night, live: Live, fields: Fields) -> list[Node]:
    size = fields.texts.get("table-size", live.setup.table_size)
    label = _("Draw new seats") if live.seats else _("Draw seats")
    return [
        h(
            "div.row",
            stepper(
                "table-size", _("Seats at a table"), size, TABLE_SIZES[0], TABLE_SIZES[-1], "seats-error"
            ),
            button(label, "", id="draw-seats", data_once=True, sends=DrawSeats()),
        ),
        error_line("seats-error"),
        h("div.teams", _tables(night, live), id="tables"),
    ]


def _tables(night: Night, live: Live) -> list[Node]:
    """A card for each table in play."""
    still_in = steps.still_in(night)
    by_table: dict[int, list[Node]] = {}
    for seat in sorted(live.seats, key=lambda seat: (seat.table, seat.number)):
        if seat.player in still_in:
            by_table.setdefault(seat.table, []).append(h("li", f"{seat.number}. {seat.player}"))
    return [results.team_card(at, _("Table {number}", number=at), seated) for at, seated in by_table.items()]


@remembered
def _prize_money(night: Night, setup: Setup, refused: Mapping[str, Refused]) -> list[Node]:
    """A blank field follows the buy-in or the size of the field, as its placeholder shows."""
    shares = setup.percentages or payouts.percentages(setup, len(night.results) + payouts.unlisted(night))
    values = {
        "paid-places": (bool(setup.percentages), str(len(shares)), "numeric"),
        "percentages": (bool(setup.percentages), " / ".join(plain(share / 100) for share in shares), None),
        "unit": (bool(setup.unit), plain(payouts.unit(night, setup) / 100), "decimal"),
        "season-share": (bool(setup.season_share), plain(setup.season_share / 100), "decimal"),
    }
    fields = []
    for field, (is_chosen, text, keyboard) in values.items():
        stored = text if is_chosen else ""
        fields.append(
            _setup_field(field, refused, stored, "money-error", placeholder=text, inputmode=keyboard)
        )
    return [h("div.wrap", fields), error_line("money-error"), h("div", _prizes(night, setup), id="payouts")]


def _prizes(night: Night, setup: Setup) -> Node:
    """The pot, and where it goes."""
    pot = payouts.pot(night, setup)
    if not pot.total:
        return h("p.hint", _("There is no prize money to share. Enter the buy-in first."))
    rows = [(_("Paid in") if night.pool is None else _("Prize pool"), pot.total)]
    if setup.season_share:
        rows.append((_("For the season"), pot.for_season))
    rows += [(ordinal(place), prize) for place, prize in enumerate(pot.prizes, 1)]
    return h("dl.pairs", [h("div", h("dt", label), h("dd", money(amount))) for label, amount in rows])


@remembered
def _dealing(night: Night, stacks: Mapping[str, str], deal: Deal | None) -> list[Node]:
    fields = []
    for at, player in enumerate(steps.still_in(night)):
        typed = stacks.get(player, "")
        fields.append(
            text_field(
                f"stack-{at}", player, typed, "deal-error", inputmode="numeric", sends=SetStack(player)
            )
        )
    form = h(
        "form.stack",
        h("p.hint", _("Enter the chips of each player who is still in.")),
        h("div.wrap", fields, id="stacks"),
        error_line("deal-error"),
        h(
            "button",
            _("Work out the shares"),
            id="work-out-deal",
            aria_describedby="deal-error",
            sends=WorkOutDeal(),
        ),
        novalidate=True,
    )
    return [form, h("div.stack", _shares(night, deal.stacks) if deal else None, id="deal-shares")]


def _shares(night: Night, stacks: Mapping[str, int]) -> list[Node]:
    """The two ways to share the prizes, side by side, each with what it assumes."""
    exact = steps.exact_icm(night, stacks)
    by_icm, by_chips = steps.deal_shares(night, stacks, True), steps.deal_shares(night, stacks, False)
    rows: list[list[Child]] = []
    for player in stacks:
        icm: Child = [money(by_icm[player]), h("div.hint", money(round(exact[player])))]
        rows.append([player, icm, money(by_chips[player])])
    counted, expected = sum(stacks.values()), steps.chips_in_play(night, steps.live_of(night).setup)
    doubt = _(
        "These add up to {counted} chips, but about {expected} are in play.",
        counted=counted,
        expected=expected,
    )
    return [
        *([h("p.notice", doubt)] if counted != expected else []),
        table(_("A deal"), [_("Player"), "ICM", _("By chips")], rows),
        h(
            "p.hint",
            _(
                "ICM assumes equal skill: each place is won with a chance in proportion to the stacks. The exact share is under the rounded one."  # noqa: E501
            ),
        ),
        h(
            "p.hint",
            _(
                "By chips gives each the lowest prize left, and shares the rest by stack. It favours big stacks."  # noqa: E501
            ),
        ),
        h(
            "div.row",
            button(_("Deal by ICM"), "deal", data_once=True, sends=AcceptDeal(by_icm=True)),
            button(_("Deal by chips"), "deal", data_once=True, sends=AcceptDeal(by_icm=False)),
        ),
    ]


@remembered
def _settling(night: Night, live: Live) -> list[Node]:
    holders = {"": _("The cash box")} | {result.player: result.player for result in night.results}
    return [
        h("p.hint", _("Tick who has already paid in. On the right is what each has won or lost.")),
        h("ul.entries", _nets(night, live), id="nets"),
        select(
            _("Who holds what was paid in"),
            holders,
            payouts.holder(night, live),
            id="holder",
            sends=ChooseHolder(),
        ),
        h("div.example", _transfers(night), id="transfers"),
        button(
            _("Copy the result"), "", id="copy-result", hidden=not steps.has_winner(night), sends=CopyResult()
        ),
    ]


def _nets(night: Night, live: Live) -> list[Node]:
    """Each player's net, ticked if they have paid in all that they spent."""
    paid_in = dict(live.paid_in)
    rows = []
    for at, result in enumerate(night.results):
        spent, paid = payouts.spent(night, result), paid_in.get(result.player, 0)
        owing = (
            money(spent)
            if paid in (0, spent)
            else _("{paid} paid of {spent}", paid=money(paid), spent=money(spent))
        )
        label = h("span", h("bdi", result.player), h("span.hint", f" · {owing}"))
        box = tick(label, 0 < spent == paid, id=f"paid-{at}", sends=MarkPaid(result.player))
        rows.append(h("li", box, h("strong", money(payouts.net(night, result), signed=True))))
    others = payouts.nets(night, live).get(payouts.UNLISTED)
    if others is not None and steps.has_winner(night):
        rows.append(
            h("li", h("span", party_name(night, payouts.UNLISTED)), h("strong", money(others, signed=True)))
        )
    return rows


def _transfers(night: Night) -> Node:
    """The fewest payments that settle the night."""
    if len(steps.still_in(night)) > 1:
        return h("p", _("Who pays whom is shown once the night has a winner."))
    lines = transfer_lines(night)
    return h("ul", [h("li", line) for line in lines]) if lines else h("p", _("Nobody owes anything."))
