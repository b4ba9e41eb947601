"""Who came, the order that they went out in, and saving the night."""

from collections.abc import Sequence
from functools import partial, reduce

from peluang import InputError
from peluang.errors import Message
from peluang.league import editing, entry, handing, pasted_order, roster
from peluang.league.live import rebuys, steps
from peluang.league.model import Night, Result
from peluang.names import entries
from peluang.storage import packing
from peluang_site.loop.effects import TYPING_SECONDS, Refuse, Toast
from peluang_site.loop.requests import Focus, OpenTool, Reveal
from peluang_site.loop.running import Next
from peluang_site.loop.visit import World
from peluang_site.tools.league import changes
from peluang_site.tools.league.model import Leagues
from peluang_site.tools.league.screens.entry import draft, facts
from peluang_site.tools.league.screens.entry.model import (
    FACT,
    AddEntrant,
    BackIn,
    Bust,
    Came,
    DiscardNight,
    Entry,
    EveryoneCame,
    SameAs,
    SaveNight,
    SetFact,
    SetResult,
    ShowFault,
    TapPlayer,
    Tie,
    UnfoldPlayer,
    Untie,
    UseOrder,
)
from peluang_site.tools.league.screens.entry.players_view import MOST_TICKS
from peluang_site.tools.league.screens.live import update as live
from peluang_site.tools.league.screens.live.model import FOLDS
from peluang_site.tools.league.words import named
from peluang_site.views.faults import Fault, FieldError, about
from peluang_site.views.fields import ON, Typed
from peluang_site.views.language import _, first_few
from peluang_site.widgets.kept.leagues import CLOCKS


def update(model: Leagues, screen: Entry, message: object, world: World) -> Next[Leagues]:
    change = partial(draft.change, model, screen, world)
    match message:
        case Typed(field, value):
            if field == "entrant-name" and not value:
                screen = screen._replace(pasted="")
            if field in FOLDS:
                screen = screen.with_stored_values()
            return model._replace(screen=screen.with_field(field, value)), []
        case SetFact(fact, text):
            return _set_fact(model, screen, world, fact, text)
        case SetResult():
            return _set_result(model, screen, world, message)
        case ShowFault(field) if field in screen.refused:
            raise FieldError(screen.refused[field].fault)
        case Came(player, has_come) if has_come:
            return _admit(model, screen, world, [player])
        case Came(player):
            return _remove(model, screen, world, player)
        case EveryoneCame():
            return _admit(model, screen, world, model.league.roster[:MOST_TICKS])
        case AddEntrant():
            with about("entrant-name"):
                return _add_typed(model, screen, world)
        case UseOrder():
            with about("order"):
                return _use_order(model, screen, world)
        case TapPlayer(player):
            return _tap(model, screen, world, player)
        case UnfoldPlayer(player):
            return _unfold(model, screen, player)
        case BackIn(player):
            return _bring_back(model, screen, world, player)
        case Tie(player, other):
            what = Message("the tie of {a} and {b}", a=player, b=other)
            return change(what, lambda night: entry.tie(night, player, other))
        case Untie(player):
            what = Message("the place of {name}", name=player)
            return change(what, lambda night: entry.untie(night, player, better=False))
        case SameAs(newcomer, player) if not entry.result_of(model.night, player):
            what = Message("renaming {old} to {new}", old=newcomer, new=player)
            return change(what, lambda night: roster.respelled(night, {newcomer: player}))
        case SaveNight(despite_doubt):
            return _save(model, screen, despite_doubt)
        case DiscardNight():
            night_id = model.night.id
            what = Message("discarding {night}", night=named(model.night))
            return changes.commit(
                model, what, lambda league: editing.discard_draft(league, night_id), "nights"
            )
    return live.update(model, screen, message, world)


def _set_fact(model: Leagues, screen: Entry, world: World, fact: str, text: str) -> Next[Leagues]:
    field = FACT + fact
    try:
        value = facts.read(fact, text)
    except InputError as error:  # It may be only half typed, as "50r" is on the way to "50rb".
        return draft.refuse(model, screen, text, Fault(field, error), TYPING_SECONDS)
    what = Message("the night’s details")
    return draft.change(
        model, screen, world, what, lambda night: Night(**night._asdict() | {fact: value}), field
    )


def _set_result(model: Leagues, screen: Entry, world: World, typed: SetResult) -> Next[Leagues]:
    player, name, field, text = typed
    try:
        value = facts.read_result(name, text)
    except InputError as error:
        return draft.refuse(model, screen, text, Fault(field, error), TYPING_SECONDS)
    before = entry.result_of(model.night, player)
    if not before:
        return model, []

    def step(night: Night) -> Night:
        result = entry.result_of(night, player)
        return rebuys.revise(night, Result(**result._asdict() | {name: value})) if result else night

    what = Message("the result of {name}", name=player)
    model, effects = draft.change(model, screen, world, what, step, field)
    said = _rebuy_remarks(model, before, world)
    return model, [*effects, Toast(" ".join(said))] if said else effects


def _rebuy_remarks(model: Leagues, before: Result, world: World) -> list[str]:
    """What a change to a player's rebuys or re-entries has done besides."""
    after, live = entry.result_of(model.night, before.player), model.night.live
    if after is None or live is None or rebuys.bought(after) == rebuys.bought(before):
        return []
    said = []
    if before.place and not after.place:
        said.append(_("{name} is back in.", name=after.player))
    elif after.place and not before.place:
        said.append(_("{name} is out again.", name=after.player))
    is_in_play = not steps.has_winner(model.night)
    if (
        rebuys.bought(after) > rebuys.bought(before)
        and is_in_play
        and rebuys.are_over(live, world.milliseconds)
    ):
        said.append(
            _("Rebuys ended with level {number}, but this one is counted.", number=live.setup.rebuy_levels)
        )
    return said


def _add_typed(model: Leagues, screen: Entry, world: World) -> Next[Leagues]:
    """If any words of a paste would be left out, the field first shows the names that were read from it."""
    text = screen.fields.text("entrant-name")
    if screen.pasted:
        typed = [line.strip() for line in text.splitlines() if line.strip()]
    else:
        typed = entry.proposed_players(text)
        if list(filter(str.isalpha, text)) != list(filter(str.isalpha, "".join(typed))):
            screen = screen.with_field("entrant-name", "\n".join(typed))._replace(pasted=text)
            return model._replace(screen=screen), [Reveal("#check-entrants")]
    if repeated := entries.duplicates(typed):
        raise InputError("{name} is listed twice.", name=repeated[0])
    screen = screen.with_field("entrant-name", "")._replace(pasted="")
    model, effects = _admit(model, screen, world, typed or [""])  # A blank is refused there.
    return model, [*effects, Reveal("#entrants") if len(typed) > 1 else Focus("#entrant-name")]


def _remove(model: Leagues, screen: Entry, world: World, player: str) -> Next[Leagues]:
    had_played = entry.result_of(model.night, player) not in (None, Result(player))
    what = Message("removing {name}", name=player)
    model, effects = draft.change(model, screen, world, what, lambda night: entry.leave(night, player))
    if had_played:
        said = _("{name} is removed, with their place and rebuys. Undo brings them back.", name=player)
        return model, [*effects, Toast(said)]
    return model, effects


def _admit(model: Leagues, screen: Entry, world: World, typed: Sequence[str]) -> Next[Leagues]:
    """Add these players to the night. Newcomers join the roster when it is saved."""
    players = entry.spelt_as_known(model.night, model.league, typed)
    what = Message("adding {names}", names=first_few(players, 3))
    return draft.change(model, screen, world, what, lambda night: reduce(entry.join, players, night))


def _use_order(model: Leagues, screen: Entry, world: World) -> Next[Leagues]:
    league = model.league
    listed, left_out = pasted_order.read(screen.fields.text("order"), roster.known_spellings(league))
    screen = screen.with_field("order", "")._replace(left_out=tuple(left_out))
    what = Message("the pasted order")
    model, effects = draft.change(
        model, screen, world, what, lambda night: entry.from_list(night, league, listed)
    )
    return model, [*effects, Reveal("#entrants")]


def _tap(model: Leagues, screen: Entry, world: World, player: str) -> Next[Leagues]:
    """Bust a player, or take back the last bust. An earlier one would move others, so its row unfolds."""
    before = model.night
    result = entry.result_of(before, player)
    if not result:
        return model, []
    if not result.place:
        what = Message("{name} going out", name=player)
        model, effects = draft.change(model, screen, world, what, lambda night: entry.bust(night, player))
        screen = screen.with_stored_values()._replace(last_bust=Bust(player, before, model.night))
        return model._replace(screen=screen), effects
    is_in_a_deal = before.live is not None and player in dict(before.live.deal)
    if entry.is_last_out(before, result) and not is_in_a_deal:
        return _bring_back(model, screen, world, player)
    return _unfold(model, screen, player)


def _unfold(model: Leagues, screen: Entry, player: str) -> Next[Leagues]:
    unfolded = "" if player == screen.unfolded_player else player
    return model._replace(screen=screen.with_stored_values()._replace(unfolded_player=unfolded)), []


def _bring_back(model: Leagues, screen: Entry, world: World, player: str) -> Next[Leagues]:
    """Straight after a wrong tap, any seats that it moved go back too."""
    last = screen.last_bust

    def step(night: Night) -> Night:
        if last and (last.player, last.after) == (player, night):
            return last.before
        return entry.unbust(night, player)

    return draft.change(model, screen, world, Message("{name} coming back in", name=player), step)


def _save(model: Leagues, screen: Entry, despite_doubt: bool) -> Next[Leagues]:
    for refused in screen.refused.values():
        raise FieldError(refused.fault)
    night = entry.finished(model.night)
    if night.players is not None:  # A fault may name the head count, which an import can set.
        screen = screen.with_field("more-facts", ON)
    try:
        editing.add_nights(model.league, [night])  # A fault comes before any doubt.
    except InputError as error:
        return model._replace(screen=screen), [Refuse(error, "save-night")]

    nobody_won_money = not any(result.winnings for result in night.results)
    if (
        nobody_won_money
        and entry.needs_winnings(model.league.rules, night)
        and not screen.has_asked_for_winnings
    ):
        ask = InputError("The formula needs winnings. Enter them, or save again if nobody won money.")
        return model._replace(screen=screen._replace(has_asked_for_winnings=True)), [
            Refuse(ask, "save-night")
        ]
    if entry.doubt_about_places(night) and not despite_doubt:
        return model._replace(screen=screen._replace(doubted=model.night)), [Reveal("#doubt")]

    if model.kind is CLOCKS:  # The league's page takes it as it would from a co-organiser.
        handed = handing.write(model.league._replace(name=_("Our league")), _finished(night))
        return model, [OpenTool("league", {"night": packing.pack(handed)})]
    model = model.with_desk(model.desk._replace(new_night=night.id))
    what = Message("the night of {night}", night=named(night))
    return changes.commit(
        model, what, lambda league: editing.save_draft(league, night.id, _finished), "standings"
    )


def _finished(night: Night) -> Night:
    """The night in finishing order, with its clock stopped."""
    return steps.stop_clock(entry.finished(night))
