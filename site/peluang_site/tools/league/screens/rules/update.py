"""Editing a league's name and scoring. The standings are shown before and after, ahead of saving."""

from functools import partial

from peluang.errors import InputError, Message
from peluang.league import editing, importing, standings
from peluang.league.model import MAX_RESULTS, League, Rules, read_name
from peluang_site.loop.effects import TYPING_SECONDS, After, Compute, Refuse
from peluang_site.loop.running import Next
from peluang_site.loop.visit import World
from peluang_site.tools.league import changes
from peluang_site.tools.league.model import Leagues
from peluang_site.tools.league.screens.rules.model import (
    Compare,
    Compared,
    NewSeason,
    Question,
    RulesForm,
    RulesScreen,
    SaveRules,
    ScoreByFormula,
    fields_of,
)
from peluang_site.views.faults import about
from peluang_site.views.fields import Typed
from peluang_site.views.language import _
from peluang_site.widgets.workbench import update as workbench
from peluang_site.widgets.workbench.model import TypingPaused, Workbench, WorkbenchMessage

# It leaves room in a new season's name for the words added to it.
LONGEST_NAME_CARRIED_OVER = 150
# The wait and the work share a name, so that a new question ends either.
JOB = "comparing"


def update(model: Leagues, screen: RulesScreen, message: object, world: World) -> Next[Leagues]:
    form = model.desk.rules
    assert form
    if isinstance(message, WorkbenchMessage):
        changed, effects = workbench.update(form.workbench, message)
        return _with_form(model, form._replace(workbench=changed)), effects
    match message:
        case Typed("season-name", name):
            return model._replace(screen=screen._replace(season_name=name)), []
        case Typed(field, value) if field in form.fields.texts:
            return _with_form(model, form._replace(fields=form.fields.put(field, value))), []
        case Compare() if form.workbench.formula:
            return _compare(model, screen, form)
        case Compared(question, answer) if question == screen.question:
            screen = screen._replace(is_comparing=False)
            if isinstance(answer, InputError):
                return model._replace(screen=screen), [Refuse(answer)]
            return model._replace(screen=screen._replace(answer=answer)), []
        case SaveRules():
            return _save(model, form)
        case ScoreByFormula():
            return changes.commit(model, Message("dropping the sheet’s points"), importing.by_formula)
        case NewSeason():
            carried_over = _("{name}, new season", name=model.league.name[:LONGEST_NAME_CARRIED_OVER])
            with about("season-name"):
                league = editing.new_season(model.league, screen.season_name.strip() or carried_over)
            return changes.open_new(model, league, world)
    return model, []


def keep_up(model: Leagues, has_just_opened: bool) -> Next[Leagues]:
    """Have the form follow the league, and the comparison follow the form."""
    screen = model.screen
    if not isinstance(screen, RulesScreen):
        return model, []
    form, effects = _current_form(model.desk.rules, model.league, has_just_opened)
    formula = form.workbench.text if form.workbench.formula else None
    question = Question(model.league, formula, form.fields.put("name", ""))
    if question != screen.question:
        screen = RulesScreen(screen.season_name, question)
        effects = [*effects, After(TYPING_SECONDS, Compare(), JOB)]
    return _with_form(model._replace(screen=screen), form), effects


def _current_form(form: RulesForm | None, league: League, has_just_opened: bool) -> Next[RulesForm]:
    """A form with unsaved changes is left as it is. Any other is filled from the league."""
    if form and form.is_changed:
        # The checker's answer is lost if it came while another screen was shown.
        return form, [After(TYPING_SECONDS, TypingPaused(), workbench.JOB)] if has_just_opened else []
    if form and not has_just_opened and (form.name, form.rules) == (league.name, league.rules):
        return form, []
    loaded, effects = workbench.load(form.workbench if form else Workbench(), league.rules.formula)
    return RulesForm(league.name, league.rules, fields_of(league.name, league.rules), loaded), effects


def _with_form(model: Leagues, form: RulesForm | None) -> Leagues:
    return model.with_desk(model.desk._replace(rules=form))


def _typed_rules(form: RulesForm) -> Rules:
    return Rules(
        form.workbench.checked_text(),
        form.fields.whole("best", 0, MAX_RESULTS),
        form.fields.whole("minimum", 0, MAX_RESULTS),
        form.fields.is_on("split-ties"),
    )


def _compare(model: Leagues, screen: RulesScreen, form: RulesForm) -> Next[Leagues]:
    proposed = editing.change_rules(model.league, form.rules, _typed_rules(form))
    if not proposed.nights or proposed.rules == model.league.rules:
        return model, []
    answer = partial(Compared, screen.question)
    work = Compute(JOB, standings.season(proposed), answer, answer)
    return model._replace(screen=screen._replace(is_comparing=True)), [work]


def _save(model: Leagues, form: RulesForm) -> Next[Leagues]:
    """Set what was edited in the form, and leave the rest as any other tab has it."""
    rules = _typed_rules(form)
    with about("name"):
        name = read_name(form.fields.text("name"))

    def step(league: League) -> League:
        league = editing.change_rules(league, form.rules, rules)
        return league if name == form.name else league._replace(name=name)

    return changes.commit(_with_form(model, None), Message("changing the rules"), step, then="standings")
