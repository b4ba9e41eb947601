"""What stands around every screen: notices, the league's name and its tabs."""

from peluang.league import editing
from peluang.league.model import Draft, League
from peluang_site.tools.league.model import Go, Leagues
from peluang_site.tools.league.screens.entry import view as entry
from peluang_site.tools.league.screens.entry.model import Entry
from peluang_site.tools.league.screens.handed import view as handed
from peluang_site.tools.league.screens.handed.model import Handing
from peluang_site.tools.league.screens.importing import view as importing
from peluang_site.tools.league.screens.importing.model import Importing
from peluang_site.tools.league.screens.nights import view as nights
from peluang_site.tools.league.screens.nights.model import DiscardEdit, EnterNight, Nights
from peluang_site.tools.league.screens.players import view as players
from peluang_site.tools.league.screens.players.model import Player, Roster
from peluang_site.tools.league.screens.posted import view as posted
from peluang_site.tools.league.screens.posted.model import Posting
from peluang_site.tools.league.screens.rules import view as rules
from peluang_site.tools.league.screens.rules.model import RulesScreen
from peluang_site.tools.league.screens.shelf import view as shelf
from peluang_site.tools.league.screens.shelf.model import NewLeague
from peluang_site.tools.league.screens.standings import view as standings
from peluang_site.tools.league.screens.standings.model import Standings
from peluang_site.tools.league.words import night_name
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button, may_be_erased
from peluang_site.views.language import _
from peluang_site.views.markup import Child, Node, h
from peluang_site.widgets.backup import view as backing_up
from peluang_site.widgets.backup.model import MakeBackup
from peluang_site.widgets.undo import stack

# The tab that is lit for a screen that has none of its own.
PARENT_TAB = {"player": "players"}


def view(model: Leagues) -> list[Node]:
    """By `data-screen`, the stylesheet shows what `page.html` has for a screen."""
    screen = model.route.screen
    form = model.desk.rules
    has_unsaved_rules = form is not None and form.is_changed and screen != "rules"
    is_unpacking = isinstance(model.screen, Posting) and model.screen.is_unpacking
    is_comparing = isinstance(model.screen, RulesScreen) and model.screen.is_comparing
    return [
        troubles(model.shelf.is_failing, model.shelf.has_unread, has_unsaved_rules),
        _by_formula(screen == "entry" and _is_beside_own_points(model.league)),
        _bar(model.league.name if model.key else None),
        _tabs(screen if model.key else ""),
        _ways_in(model.league.draft) if screen in ("standings", "nights") else _hidden("ways-in"),
        h("div", h("div.controls", _screen(model), id=f"{screen}-screen"), id="screen", data_screen=screen),
        _at_risk(bool(model.shelf.things)),
        _progress(model.scoring is not None or is_unpacking or is_comparing),
        backing_up.download_button(model.backups, id="backup"),
        backing_up.lacks(model.backups),
        backing_up.last_backup(model.backups),
        stack.bar(model.desk.undos),
    ]


def _screen(model: Leagues) -> Child:
    screen = model.screen
    match screen:
        case NewLeague():
            return shelf.view(screen, model.shelf.things)
        case Posting():
            return posted.view(screen)
        case Handing():
            return handed.view(screen, model.shelf.things)
        case Standings():
            return standings.view(screen, model.scored, model.desk.new_night)
        case Nights():
            return nights.view(screen, model.league.nights, model.scored)
        case Entry():
            return entry.view(screen, model.league, model.device)
        case Importing():
            return importing.view(screen)
        case Roster():
            return players.roster_view(screen, model.league.roster)
        case Player():
            return players.player_view(screen, model.route.about, model.league.roster, model.scored)
        case RulesScreen():
            assert model.desk.rules
            return rules.view(screen, model.desk.rules, model.season, model.league)


def _is_beside_own_points(league: League) -> bool:
    """Whether the formula will score the night that is being entered, though it does not score the last."""
    is_new = league.draft is not None and not league.draft.replaces
    return is_new and any(map(editing.has_own_points, league.nights[-1:]))


def _by_formula(is_shown: bool) -> Node:
    said = _(
        "Earlier nights keep your sheet’s own points. This one will be scored by the formula under Rules."
    )
    return h("p.notice", said, id="scored-by-formula", hidden=not is_shown)


def _hidden(part: str) -> Node:
    return h("div", id=part, hidden=True)


@remembered
def troubles(is_failing: bool, has_unread: bool, has_unsaved_rules: bool) -> Node:
    """What is not saved, or could not be read."""
    not_saving = _(
        "This browser’s storage is blocked or full, so changes are not being saved. Download a backup before you leave."  # noqa: E501
    )
    unread = _("Some saved data is damaged or comes from a newer version. It has been left as it is.")
    unsaved = _("Your changes to the rules are not saved yet.")
    backup = button(_("Download a backup"), data_once=True, sends=MakeBackup("download"))
    return h(
        "div.troubles",
        h("div.notice.bad.offer", h("p", not_saving), backup, id="not-saving", hidden=not is_failing),
        h("p.notice", unread, id="unread", hidden=not has_unread),
        h("p.notice", unsaved, id="rules-unsaved", hidden=not has_unsaved_rules),
        id="troubles",
        role="status",
    )


@remembered
def _bar(name: str | None) -> Node:
    if name is None:
        return _hidden("league-bar")
    back = button(f"‹ {_('Leagues')}", data_go="shelf", sends=Go("shelf"))
    return h("div", back, h("h2", name, id="league-name", tabindex=-1), id="league-bar")


@remembered
def _tabs(screen: str) -> Node:
    labels = {
        "standings": _("Standings"),
        "nights": _("Nights"),
        "players": _("Players"),
        "rules": _("Rules"),
    }
    lit = PARENT_TAB.get(screen, screen)
    if lit not in labels:
        return h("nav", id="league-tabs", hidden=True)
    tabs = []
    for tab, label in labels.items():
        current = "true" if tab == lit else "false"
        tabs.append(
            h(
                "button",
                label,
                id=f"tab-{tab}",
                type="button",
                aria_current=current,
                data_go=tab,
                sends=Go(tab),
            )
        )
    return h("nav.tabs", tabs, id="league-tabs", aria_label=_("Poker league"))


@remembered
def _ways_in(draft: Draft | None) -> Node:
    """An edit that was left is a notice, and never passes for a new night."""
    is_new = draft is not None and not draft.replaces
    enter = button(
        _("Continue the night") if is_new else _("Enter a night"), "primary", id="enter", sends=EnterNight()
    )
    sheet = h("button", _("Import a sheet"), type="button", data_go="import", sends=Go("import"))
    notice = None
    if draft and draft.replaces and draft.is_changed_edit:
        notice = h(
            "div.notice.with-buttons",
            h("p", _("Your edit of {night} is not saved.", night=night_name(draft.replaces))),
            button(_("Go on editing"), sends=Go("entry")),
            button(_("Discard"), id="discard-edit", sends=DiscardEdit()),
            id="unsaved-edit",
        )
    return h("div.controls", h("div.actions", enter, sheet), notice, id="ways-in")


@remembered
def _at_risk(has_leagues: bool) -> Node:
    return h("div", may_be_erased(), id="at-risk", hidden=not has_leagues)


@remembered
def _progress(is_working: bool) -> Node:
    bar = h("progress", aria_label=_("Progress"))
    return h("div.card.actions.busy", bar, id="working", hidden=not is_working)
