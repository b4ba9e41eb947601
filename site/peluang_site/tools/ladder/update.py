"""What each message does to amidakuji. It stores nothing."""

from collections.abc import Sequence
from contextlib import suppress

from peluang import ladder, names
from peluang.ladder import MAX_PLAYERS, MIN_PLAYERS
from peluang_site.loop.effects import After, Refuse
from peluang_site.loop.messages import Opened
from peluang_site.loop.requests import Announce, Copy, Cue, Focus, OpenTool
from peluang_site.loop.running import Effect, Next, Program
from peluang_site.loop.visit import World
from peluang_site.tools.ladder import view
from peluang_site.tools.ladder.model import (
    Amidakuji,
    Arrive,
    CopyResults,
    Game,
    Make,
    Paste,
    Trace,
    TraceAll,
    TraceNext,
    TypedResult,
)
from peluang_site.views.faults import FieldError, about
from peluang_site.views.fields import Typed
from peluang_site.views.language import _
from peluang_site.widgets.handover.parcels import Carry, Parcel

TRACE_SECONDS = 1.6


def update(model: Amidakuji, message: object, world: World) -> Next[Amidakuji]:
    match model.game, message:
        case _, Opened(parcel=Parcel(names=brought)) if brought:
            return _with_faults_told(_with_players(model, brought))
        case _, Typed(field, value):
            return _with_faults_told(_type(model, field, value))
        case _, TypedResult(row, value):
            typed_results = {**model.typed_results, row: value}
            return _with_faults_told(model._replace(typed_results=typed_results, game=None))
        case _, Paste(player, text):
            return _paste(model, player, text)
        case _, Make():
            made = model._replace(game=_new_game(model, world))
            return made, [Announce(_("Tap a name to follow its path")), Focus("#player-0")]
        case _, Trace(player) if player < model.players:
            return _trace(model, [player], world)
        case _, TraceAll():
            return _trace(model, range(model.players), world)
        case _, TraceNext():
            traced = model.game.traced if model.game else ()
            hidden = [player for player in range(model.players) if player not in traced]
            if hidden:
                return _trace(model, hidden[:1], world)
        case Game() as game, Arrive(made, players) if made is game.ladder:
            return _arrive(model, game, players)
        case Game() as game, CopyResults() if game.arrived:
            return model, [Copy("\n".join(view.lines(model, game, game.arrived)))]
        case _, Carry(tool):
            return model, [OpenTool(tool, parcel=Parcel(names=model.names))]
    return model, []


def _check_fields(model: Amidakuji) -> None:
    """Refuse a bad number of players, or a result that is too long."""
    model.fields.whole("players", MIN_PLAYERS, MAX_PLAYERS)
    for row in range(model.players):
        with about(f"result-{row}"):
            ladder.read_result(model.typed_results.get(row, ""))


def _with_faults_told(model: Amidakuji) -> Next[Amidakuji]:
    """Keep what was typed, and say at once what is wrong with it."""
    try:
        _check_fields(model)
    except FieldError as refusal:
        return model, [Refuse(refusal.fault.error, refusal.fault.field)]
    return model, []


def _type(model: Amidakuji, field: str, value: str) -> Amidakuji:
    """A name can be corrected in mid-game. Other players or other results need a new ladder."""
    model = model._replace(fields=model.fields.put(field, value))
    if field == "pick":
        return model._replace(typed_results={}, game=None)
    if field == "players":
        with suppress(FieldError):
            model = model._replace(players=model.fields.whole("players", MIN_PLAYERS, MAX_PLAYERS))
        return model._replace(game=None)
    return model


def _with_players(model: Amidakuji, players: list[str]) -> Amidakuji:
    fields = model.fields.put("players", str(len(players)))
    for at in range(MAX_PLAYERS):
        fields = fields.put(f"name-{at}", players[at] if at < len(players) else "")
    return model._replace(fields=fields, players=len(players), game=None)


def _paste(model: Amidakuji, start: int, text: str) -> Next[Amidakuji]:
    """Spread a list over the name fields, from the one that it was pasted into. One name changes nothing."""
    typed = [model.typed_name(player) for player in range(model.players)]
    with about("players"):
        brought = names.parse(text)
        if len(brought) < 2:
            return model, []
        # A list in the first field is a whole new list.
        after = [name for name in typed[start + len(brought) :] if name] if start else []
        players = typed[:start] + brought + after
        ladder.check_players(len(players))
    return _with_faults_told(_with_players(model, players))


def _new_game(model: Amidakuji, world: World) -> Game:
    _check_fields(model)
    return Game(ladder.make(model.players, world.source))


def _trace(model: Amidakuji, players: Sequence[int], world: World) -> Next[Amidakuji]:
    """Show these players' paths, making a ladder first if there is none."""
    game = model.game or _new_game(model, world)
    setting_off = tuple(player for player in players if player not in game.traced)
    standing_out = players[0] if len(players) == 1 else None
    game = game._replace(traced=game.traced + setting_off, standing_out=standing_out)
    effects: list[Effect] = []
    if setting_off:
        arrival = Arrive(game.ladder, setting_off)
        effects = [Cue(arrival), After(world.motion(TRACE_SECONDS), arrival)]
    return model._replace(game=game), effects


def _arrive(model: Amidakuji, game: Game, players: tuple[int, ...]) -> Next[Amidakuji]:
    game = game._replace(arrived=game.arrived.union(players))
    announced = game.arrived if len(game.arrived) == model.players else players
    return model._replace(game=game), [Announce(". ".join(view.lines(model, game, announced)))]


PROGRAM = Program(Amidakuji(), update, view.view)
