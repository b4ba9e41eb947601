"""Each answer or tap changes the choices, and the preview follows. Only Import changes the league."""

from collections.abc import Callable

from peluang.errors import InputError, Message
from peluang.league import editing, importing
from peluang.league.sheets import memory
from peluang.league.sheets.planning import TabChoices
from peluang.league.sheets.reading import Choices, Reading
from peluang.league.sheets.tabs import Tab
from peluang.tables import delimited, files
from peluang_site.loop.effects import Compute
from peluang_site.loop.requests import Focus, Reveal
from peluang_site.loop.running import Effect, Next
from peluang_site.tools.league import changes
from peluang_site.tools.league.model import Leagues
from peluang_site.tools.league.screens.importing.model import JOB, Importing, NotRead, Pointed, ReadersLoaded
from peluang_site.tools.league.screens.importing.sheet import previewing
from peluang_site.tools.league.screens.importing.sheet.messages import (
    AcceptDoubts,
    Answer,
    ChooseShape,
    ChooseWay,
    GiveRole,
    GridsRead,
    ImportSheet,
    IncludeTab,
    MarkRow,
    Point,
    Previewed,
    ReplaceAll,
    ShowColumns,
    ShowLines,
    ShowTab,
    StartAgain,
    TakeNight,
)
from peluang_site.tools.league.screens.importing.sheet.previewing import Preview
from peluang_site.tools.league.words import InWords, nights_count
from peluang_site.views.fields import ON


def update(model: Leagues, screen: Importing, message: object) -> Next[Leagues]:
    match message:
        case ReadersLoaded(given):
            work = files.from_file(given) if isinstance(given, bytes) else delimited.from_text(given)
            return model._replace(screen=screen._replace(choices=Choices())), [
                Compute(JOB, work, GridsRead, NotRead)
            ]
        case GridsRead(grids) if screen.is_working:
            choices = memory.recall(model.league.sheet, grids)
            return _work_out(
                model,
                screen._replace(grids=tuple(grids), choices=choices, is_remembered=choices != Choices()),
            )
        case Previewed(preview) if screen.is_working:
            effects: list[Effect] = (
                [] if screen.preview else [Focus("#sheet-title"), Reveal("#sheet", to_top=True)]
            )
            return model._replace(screen=screen._replace(preview=preview, is_working=False)), effects
    if not screen.preview or screen.choices is None:
        return model, []
    if screen.preview.league is not model.league and not screen.is_working:  # Another tab has changed it.
        return _work_out(model, screen)
    return _with_preview(model, screen, screen.preview, screen.choices, message)


def _work_out(model: Leagues, screen: Importing) -> Next[Leagues]:
    work = previewing.make(
        model.league, screen.grids, screen.choices or Choices(), screen.actions, screen.preview
    )
    return model._replace(screen=screen._replace(is_working=True)), [Compute(JOB, work, Previewed, NotRead)]


def shown_tab(sheet: Reading, name: str | None) -> Tab:
    """The tab of this name, or else the first that is read."""
    named = [tab for tab in sheet.tabs if tab.name == name]
    return (named or sheet.tabs_read or sheet.tabs)[0]


def _with_preview(
    model: Leagues, screen: Importing, preview: Preview, choices: Choices, message: object
) -> Next[Leagues]:
    sheet = preview.sheet
    match message:
        case ChooseWay(at) if at < len(preview.ways) and not screen.is_working:
            return _work_out(model, screen._replace(choices=preview.ways[at].choices))
        case Answer(name, answer):
            choices = Choices._make((choices._asdict() | {name: answer}).values())
            if name == "points":
                choices = choices._replace(overrule_headings=not sheet.has_unlabelled_numbers)
            return _work_out(model, screen._replace(choices=choices))
        case AcceptDoubts():
            accepted = choices.accepted.union(doubt.key for doubt in sheet.doubts)
            return _work_out(model, screen._replace(choices=choices._replace(accepted=accepted)))
        case StartAgain():
            return _work_out(
                model, screen._replace(choices=Choices(), actions={}, is_remembered=False, pointed=None)
            )
        case TakeNight(at, value) if at < len(sheet.nights):
            action = {ON: "add", "": "skip"}.get(value, value)
            actions = {**screen.actions, previewing.night_key(at, sheet.nights[at]): action}
            return _work_out(model, screen._replace(actions=actions))
        case ReplaceAll():
            actions = dict(screen.actions)
            for at, repeat in enumerate(preview.repeats):
                if previewing.can_replace(repeat):
                    actions[previewing.night_key(at, sheet.nights[at])] = "replace"
            return _work_out(model, screen._replace(actions=actions))
        case ImportSheet() if not screen.is_working:
            return _import(model, preview)
    return _point(model, screen, sheet, choices, message) if sheet.tabs else (model, [])


def _point(
    model: Leagues, screen: Importing, sheet: Reading, choices: Choices, message: object
) -> Next[Leagues]:
    tab = shown_tab(sheet, screen.tab)
    screen = screen._replace(tab=tab.name)

    def change(names: list[str], changing: Callable[[TabChoices], TabChoices]) -> Next[Leagues]:
        tabs = {**choices.tabs, **{name: changing(choices.tabs.get(name, TabChoices())) for name in names}}
        changed, effects = _work_out(
            model, screen._replace(choices=choices._replace(tabs=tabs), pointed=None)
        )
        return changed, [*effects, *_focus_back(screen.pointed)]

    match screen.pointed, message:
        case _, ShowTab(name):
            return model._replace(
                screen=screen._replace(tab=name, first_line=0, first_column=0, pointed=None)
            ), []
        case _, ShowLines(value):
            return model._replace(screen=screen._replace(first_line=int(value))), []
        case _, ShowColumns(value):
            return model._replace(screen=screen._replace(first_column=int(value))), []
        case _, Point(None):
            return model._replace(screen=screen._replace(pointed=None)), _focus_back(screen.pointed)
        case _, Point(pointed, name):
            moved = screen._replace(pointed=pointed, tab=tab.name if name is None else name)
            return model._replace(screen=moved), [Focus("#pointed-title"), Reveal("#pointing")]
        case _, IncludeTab(value):
            return change([tab.name], lambda own: own._replace(included=bool(value)))
        case _, ChooseShape(shape):
            return change(sheet.alike(tab), lambda own: own._replace(shape=shape, roles={}))
        case Pointed("column", at), GiveRole(role):
            return change(sheet.alike(tab), lambda own: own._replace(roles={**own.roles, at: role}))
        case Pointed("row", number), MarkRow(mark):
            return change([tab.name], lambda own: _marked(own, number, mark))
    return model, []


def _focus_back(pointed: Pointed | None) -> list[Effect]:
    return [Focus(f"#{pointed.kind}-{pointed.at}")] if pointed else []


def _marked(own: TabChoices, row: int, mark: str) -> TabChoices:
    """The shape and the roles belong to a row of headings, and start again with another."""
    if mark == "headings":
        return own._replace(heading_row=row, shape=None, roles={})
    if mark == "first":
        return own._replace(
            heading_row=0, shape=None, skipped_rows=own.skipped_rows.union(range(min(row, 1000)))
        )
    if mark == "skip":
        return own._replace(skipped_rows=own.skipped_rows | {row})
    if mark == "use":
        return own._replace(skipped_rows=own.skipped_rows - {row})
    return own._replace(last_row=row if mark == "end" else 0)


def _import(model: Leagues, preview: Preview) -> Next[Leagues]:
    if preview.is_open:
        return model, [Reveal("#sheet-questions")]
    if not preview.can_import:
        raise InputError("Nothing to import")
    nights = preview.imported.nights
    if nights:
        model = model.with_desk(model.desk._replace(new_night=editing.in_order(nights)[-1].id))
    what = Message("importing {nights}", nights=InWords(nights_count, len(nights)))
    return changes.commit(
        model, what, lambda league: importing.apply(league, preview.imported), then="standings"
    )
