"""Adding, renaming, merging and removing players, and their bonuses and penalties."""

from peluang import names
from peluang.errors import Message
from peluang.league import editing, roster
from peluang.league.model import read_name
from peluang_site.loop.running import Next
from peluang_site.loop.visit import World
from peluang_site.tools.league.changes import commit
from peluang_site.tools.league.model import Leagues
from peluang_site.tools.league.screens.players.model import (
    AddPlayers,
    Adjust,
    Explain,
    Merge,
    Player,
    RemoveAdjustment,
    RemovePlayer,
    Rename,
    Roster,
)
from peluang_site.tools.league.words import InWords, signed
from peluang_site.views.faults import about
from peluang_site.views.fields import Typed
from peluang_site.views.language import first_few


def update_roster(model: Leagues, screen: Roster, message: object) -> Next[Leagues]:
    match message:
        case Typed("new-players", text):
            return model._replace(screen=Roster(text)), []
        case AddPlayers():
            with about("new-players"):
                typed = names.parse(screen.typed) or [""]  # A blank gets read_name's message.
                what = Message("adding {names}", names=first_few(typed, 3))
                return commit(
                    model._replace(screen=Roster()), what, lambda league: roster.add_players(league, typed)
                )
    return model, []


def update_player(model: Leagues, screen: Player, message: object, world: World) -> Next[Leagues]:
    player = model.route.about
    match message:
        case Typed(field, value):
            return model._replace(screen=screen._replace(fields=screen.fields.put(field, value))), []
        case Explain(night_id, is_open):
            explained = screen.explained | {night_id} if is_open else screen.explained - {night_id}
            return model._replace(screen=screen._replace(explained=explained)), []
        case Adjust(sign):
            return _adjust(model, screen, sign, world)
        case RemoveAdjustment(adjustment_id):
            what = Message("deleting a bonus or penalty of {name}", name=player)
            return commit(model, what, lambda league: editing.remove_adjustment(league, adjustment_id))
        case Rename():
            with about("player-name"):
                new = read_name(screen.fields.texts.get("player-name", player))
                what = Message("renaming {old} to {new}", old=player, new=new)
                return commit(model, what, lambda league: roster.rename(league, player, new), "player", new)
        case Merge():
            into = screen.fields.text("merge-into")
            what = Message("merging {old} into {new}", old=player, new=into)
            with about("merge-into"):
                return commit(model, what, lambda league: roster.merge(league, player, into), "player", into)
        case RemovePlayer():
            what = Message("removing {name}", name=player)
            with about("player-name"):
                return commit(model, what, lambda league: roster.remove_player(league, player), "players")
    return model, []


def _adjust(model: Leagues, screen: Player, sign: int, world: World) -> Next[Leagues]:
    player = model.route.about
    points = sign * abs(screen.fields.amount("adjustment") or 0)
    with about("reason"):
        adjustment = editing.new_adjustment(model.league, player, points, screen.fields.text("reason"))
    adjustment = adjustment._replace(id=world.new_key())
    emptied = screen._replace(fields=screen.fields.put("adjustment", "").put("reason", ""))
    what = Message("{points} for {name}", points=InWords(signed, points), name=player)
    return commit(
        model._replace(screen=emptied), what, lambda league: editing.add_adjustment(league, adjustment)
    )
