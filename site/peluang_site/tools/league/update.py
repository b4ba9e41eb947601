"""What concerns the whole page. Any other message goes on to the screen that is shown."""

from peluang.league.standings import Season
from peluang_site.loop.effects import Refuse, Toast
from peluang_site.loop.messages import Left, Opened
from peluang_site.loop.requests import Reveal
from peluang_site.loop.running import Next, Program
from peluang_site.loop.shelves import Follow, ShelfChanged
from peluang_site.loop.visit import World
from peluang_site.tools.league import changes, routes, scoring, view
from peluang_site.tools.league.model import Go, Leagues, Saved, Scored, ScoringFailed, TakeBack
from peluang_site.tools.league.screens.entry import update as entry
from peluang_site.tools.league.screens.entry.model import Entry
from peluang_site.tools.league.screens.handed import update as handed
from peluang_site.tools.league.screens.handed.model import Handing
from peluang_site.tools.league.screens.importing import update as importing
from peluang_site.tools.league.screens.importing.model import Importing
from peluang_site.tools.league.screens.live import clock
from peluang_site.tools.league.screens.live.model import ScreenMaySleep, SoundIs
from peluang_site.tools.league.screens.nights import update as nights
from peluang_site.tools.league.screens.nights.model import DiscardEdit, EnterNight, Nights
from peluang_site.tools.league.screens.players import update as players
from peluang_site.tools.league.screens.players.model import Player, Roster
from peluang_site.tools.league.screens.posted import update as posted
from peluang_site.tools.league.screens.posted.model import Posting
from peluang_site.tools.league.screens.rules import update as rules
from peluang_site.tools.league.screens.rules.model import RulesScreen
from peluang_site.tools.league.screens.shelf import update as shelf
from peluang_site.tools.league.screens.shelf.model import Deleted, NewLeague
from peluang_site.tools.league.screens.standings import update as standings
from peluang_site.tools.league.screens.standings.model import Standings
from peluang_site.views.language import _
from peluang_site.widgets.backup import update as backing_up
from peluang_site.widgets.backup.model import BackupMessage, Written
from peluang_site.widgets.kept.leagues import LEAGUES
from peluang_site.widgets.undo import stack
from peluang_site.widgets.undo.stack import Undo


def update(model: Leagues, message: object, world: World) -> Next[Leagues]:
    """Answer the message. Then bring the route, and what each screen works out by itself, up to date."""
    changed, effects = answer(model, message, world)
    changed, moving = routes.follow_link(changed, moves_focus=model.is_on_screen)
    changed, scores = scoring.keep_up(changed)
    changed, filling = rules.keep_up(changed, has_just_opened=changed.route != model.route)
    changed, ticking = clock.keep_time(changed, world)
    return changed, [*effects, *moving, *scores, *filling, *ticking]


def _back_up(model: Leagues, message: BackupMessage, world: World) -> Next[Leagues]:
    backups, effects = backing_up.update(model.backups, message, world)
    desks = model.desks
    if isinstance(message, Written) and message.is_whole:  # Every new night is safe now.
        desks = {key: desk._replace(new_night="") for key, desk in desks.items()}
    return model._replace(backups=backups, desks=desks), effects


def answer(model: Leagues, message: object, world: World) -> Next[Leagues]:
    """What the message itself does."""
    if isinstance(message, BackupMessage):
        return _back_up(model, message, world)
    match message:
        case Opened(link):
            return model._replace(link=link, is_on_screen=True), [backing_up.READ_DATE]
        case Left():
            return model._replace(is_on_screen=False), []
        case SoundIs(state):
            return model._replace(device=model.device._replace(sound=state)), []
        case ScreenMaySleep(may_sleep):
            return model._replace(device=model.device._replace(may_sleep=may_sleep)), []
        case Go(screen, player):
            return routes.go(model, routes.link_to(model.key, screen, player))
        case ShelfChanged(kept):
            if kept.is_failing and not model.shelf.is_failing and model.key:
                return model._replace(shelf=kept), [Reveal("#not-saving")]
            return model._replace(shelf=kept), []
        case Saved(what) if not model.shelf.is_failing:  # A failure has its own notice.
            return model, [Toast(_("Saved: {what}.", what=what))]
        case Deleted(key):
            return model._replace(
                desks={other: desk for other, desk in model.desks.items() if other != key}
            ), []
        case Scored(league) if league is model.scoring:
            return model._replace(scored=message), []
        case ScoringFailed(league, error) if league is model.scoring:
            return model._replace(scored=Scored(league, Season([], {}))), [Refuse(error)]
        case Undo() if model.key:
            undos, effects = stack.take_back(model.desk.undos)
            return model.with_desk(model.desk._replace(undos=undos)), effects
        case TakeBack(key) if key == model.key:
            return changes.take_back(model, message)
        case EnterNight() if model.key:
            return nights.enter(model, world)
        case DiscardEdit() if model.key:
            return nights.discard_edit(model)
    return _answer_on_screen(model, message, world)


def _answer_on_screen(model: Leagues, message: object, world: World) -> Next[Leagues]:
    screen = model.screen
    match screen:
        case NewLeague():
            return shelf.update(model, screen, message, world)
        case Posting():
            return posted.update(model, screen, message)
        case Handing():
            return handed.update(model, screen, message, world)
        case Standings():
            return standings.update(model, screen, message)
        case Nights():
            return nights.update(model, screen, message)
        case Entry():
            return entry.update(model, screen, message, world)
        case Importing():
            return importing.update(model, screen, message)
        case Roster():
            return players.update_roster(model, screen, message)
        case Player():
            return players.update_player(model, screen, message, world)
        case RulesScreen():
            return rules.update(model, screen, message, world)


PROGRAM = Program(Leagues(), update, view.view, [Follow(LEAGUES)])
