"""The parts of Plinko's page."""

from fractions import Fraction

from peluang.plinko.rules import Curve, Path
from peluang.plinko.wallet import STAKES, Wallet
from peluang_site.tools.plinko import board_view, reading_view, round_view
from peluang_site.tools.plinko.model import Drop, Falling, Idle, Plinko, Purse, Restore, ToggleSpeed
from peluang_site.tools.plinko.words import curve_name
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.language import _, number, say
from peluang_site.views.markup import Node, h


def view(model: Plinko) -> list[Node]:
    is_idle = isinstance(model.phase, Idle)
    falling = model.phase.round if isinstance(model.phase, Falling) else None
    wallet = model.purse.wallet if model.purse else None
    can_drop = is_idle and (wallet is None or model.stake <= wallet.balance)
    can_restore = is_idle and wallet is not None and wallet.can_restore
    return [
        _balance(wallet),
        _notices(model.purse),
        h("fieldset", _choices(model.stake, model.curve), id="choices", disabled=not is_idle),
        *_buttons(can_drop, can_restore, model.is_quick),
        h("p", _obstacle(model), id="obstacle", role="status"),
        *board_view.parts(_path_on_board(model), model.curve),
        *round_view.this_round(falling, model.last),
        *round_view.this_visit(model.recent, model.history),
        *reading_view.explorer(model.explored),
        *reading_view.simulator(model.samples, model.is_simulating),
    ]


def _path_on_board(model: Plinko) -> Path:
    """The last ball is not shown beside another curve's odds."""
    if isinstance(model.phase, Falling):
        return model.phase.round.path
    if model.last and model.last.round.curve == model.curve:
        return model.last.round.path
    return ()


@remembered
def _balance(wallet: Wallet | None) -> Node:
    """The whole coins, and the carried fraction, which also fills the picture of a coin."""
    fraction = wallet.fraction if wallet else Fraction(0)
    carried = round_view.cut_short(fraction, 2).removeprefix("0")
    return h(
        "p.balance",
        h("span", _("Play coins")),
        h("strong", number(wallet.balance) if wallet else "…", id="balance"),
        h("small", carried if wallet else "", id="fraction", title=_("Carried")),
        id="purse",
        style=f"--filled:{float(fraction):.1%}" if fraction else None,
    )


def _notices(purse: Purse | None) -> Node:
    texts = []
    if purse and not purse.is_saving:
        texts.append(_("This browser is not saving your balance. You can play on until you leave the site."))
    if purse and purse.damaged_copy_key:
        texts.append(
            _(
                "Your saved balance was damaged or came from a newer version. It is kept as {key}, and play starts afresh.",  # noqa: E501
                key=purse.damaged_copy_key,
            )
        )
    return h("div", [h("p.notice", text) for text in texts], id="notices", role="status")


@remembered
def _choices(stake: int, curve: Curve) -> list[Node]:
    stakes = {str(each): str(each) for each in STAKES}
    risks = (_("low risk"), _("medium risk"), _("high risk"))
    curves = {each.value: f"{curve_name(each)}\n{risk}" for each, risk in zip(Curve, risks, strict=True)}
    return [
        h("legend.unseen", _("This round")),
        controls.segments("stake", _("Stake"), stakes, str(stake)),
        controls.segments("curve", _("Curve"), curves, curve.value),
    ]


@remembered
def _buttons(can_drop: bool, can_restore: bool, is_quick: bool) -> list[Node]:
    arrows = h("svg", h("path", d="M3 5l9 7-9 7zM13 5l9 7-9 7z"), viewBox="0 0 24 24", aria_hidden="true")
    quick = controls.button(
        arrows,
        "square",
        id="quick",
        aria_pressed="true" if is_quick else "false",
        aria_label=_("Quick"),
        title=_("Quick"),
        sends=ToggleSpeed(),
    )
    restore_kind = "small.urged" if can_restore else "small"
    return [
        controls.button(_("Drop the ball"), "primary", can_drop, id="drop", type="button", sends=Drop()),
        quick,
        controls.button(_("Restore balance"), restore_kind, can_restore, id="restore", sends=Restore()),
    ]


def _obstacle(model: Plinko) -> str | None:
    """Why the ball cannot be dropped, if it cannot."""
    if not isinstance(model.phase, Idle) or model.purse is None:
        return None
    if model.phase.refusal:
        return say(model.phase.refusal)
    if model.lost_stake and not model.purse.wallet.can_restore:
        return _(
            "The page was reloaded while a ball fell, so its stake of {stake} is lost.",
            stake=model.lost_stake,
        )
    if model.purse.wallet.can_restore:
        return _("Too few coins are left for a stake. Restore the balance to play on.")
    if model.stake > model.purse.wallet.balance:
        return _("Your balance is below this stake. Choose a smaller one.")
    return None
