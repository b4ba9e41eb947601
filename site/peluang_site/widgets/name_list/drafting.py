"""From text or a file to a list. Plain lines are taken as they are typed, and anything else is reviewed."""

from typing import cast

from peluang.errors import InputError
from peluang.lists import editing
from peluang.lists.model import NameList
from peluang.names import lines, proposal
from peluang.names.model import MAX_NAMES, Role
from peluang.names.review import Review
from peluang.slicing.work import Work, finish
from peluang_site.loop.effects import TYPING_SECONDS, After, Compute, Refuse, Send, Stop
from peluang_site.loop.requests import Announce, Focus, Reveal
from peluang_site.loop.running import Effect, Next
from peluang_site.views.language import _, ngettext
from peluang_site.widgets.name_list.context import Context
from peluang_site.widgets.name_list.listing import ChangeList, OpenList
from peluang_site.widgets.name_list.model import (
    Box,
    ChooseRole,
    ChooseTab,
    CountRanges,
    Draft,
    DraftRecalled,
    DraftRefused,
    DropDraft,
    DropNotes,
    FileRead,
    FileRefused,
    KeepAsTyped,
    LeftList,
    Previewed,
    Proposed,
    ReadDraft,
    Reconsider,
    Taken,
    TickRow,
    TickSection,
    TypedNames,
    UntickFlagged,
    UseReview,
)

# The wait for a pause in typing and the reading share this name, so a new key stops either.
JOB = "names"
ADDED_TO_NAME = "more"
MOST_READ_AT_ONCE = 12_000  # Characters


def update(box: Box, message: object, context: Context) -> Next[Box]:
    most = context.options.most_names
    match box.draft, message:
        case _, TypedNames(text) if not text.strip() and context.listing.names.typed is None:
            return box._replace(draft=None), [Stop(JOB)]
        case draft, TypedNames(text):
            shown = draft.review if draft and not draft.tabs else None  # It stays, or the page would jump.
            return box._replace(draft=Draft(text, review=shown)), [After(TYPING_SECONDS, ReadDraft(), JOB)]
        case Draft(text, tabs=(), is_reading=True) as draft, ReadDraft():
            return _read(box, draft, _reading(text, box.is_edited, context))
        case None, DraftRecalled(texts) if texts.get(""):
            return box, [Send(TypedNames(texts[""]))]
        case _, FileRead(tabs):
            return _open_file(
                box, Draft(tabs=tuple(tab for tab in tabs if tab.lines and not tab.hidden)), most
            )
        case _, FileRefused(error):
            return box, [Refuse(error, "names-file")]
        case Draft() as draft, ChooseTab(tab) if int(tab) < len(draft.tabs):
            return _open_file(box, draft._replace(tab=int(tab)), most)
        case None, Reconsider(how) if context.listing.names.typed:
            text = context.listing.names.typed
            return _read(box, Draft(text), _reconsidering(text, how, most))
        case Draft() as draft, Proposed(review):
            return _show_review(box, draft, review, context)
        case Draft() as draft, Previewed(people):
            return box._replace(draft=draft._replace(people=people, is_reading=False)), []
        case Draft() as draft, DraftRefused(error):
            refused = draft._replace(is_reading=False, error=error, waiting=None)
            return box._replace(draft=refused), [Reveal("#names-error")] if draft.has_a_press else []
        case Draft() as draft, Taken(names):
            return _take(box, draft, names, context)
        case Draft(), DropDraft():
            return box._replace(draft=None), [Stop(JOB), Focus("#names-summary")]
        case Draft(review=Review() as review, is_reading=False) as draft, _:
            return _in_review(box, draft, review, message, context)
    return box, []


def _in_review(box: Box, draft: Draft, review: Review, message: object, context: Context) -> Next[Box]:
    match message:
        case TickRow(row, value):
            return _revise(box, draft, review.with_ticks([row], bool(value)), context)
        case TickSection(section, value) if section < len(review.sections):
            return _revise(box, draft, review.with_ticks(review.sections[section].rows, bool(value)), context)
        case UntickFlagged():
            return _revise(box, draft, review.with_ticks(review.flagged, False), context)
        case ChooseRole(column, value):
            role = Role.NAME if value == ADDED_TO_NAME else Role(value)
            return _revise(box, draft, review.with_role(column, role, value == ADDED_TO_NAME), context)
        case CountRanges(value):
            return _revise(box, draft, review._replace(counts_ranges=bool(value)), context)
        case DropNotes(value):
            return _revise(box, draft, review._replace(drops_notes=bool(value)), context)
        case UseReview() if not box.is_edited:
            return _read(box, draft, _as_people(review, context))
        case KeepAsTyped() if not box.is_edited and not draft.tabs:
            return _read(box, draft, _as_typed(draft.text, context))
    return box, []


def _read(box: Box, draft: Draft, work: Work[object]) -> Next[Box]:
    """Do work whose outcome is the next message: at once, unless the draft is long."""
    box = box._replace(draft=draft._replace(is_reading=True, error=None))
    if draft.tabs or len(draft.text) > MOST_READ_AT_ONCE or (draft.review and draft.review.size > MAX_NAMES):
        return box, [Compute(JOB, work, lambda message: message, DraftRefused)]
    try:
        return box, [Stop(JOB), Send(finish(work))]
    except InputError as error:
        return box, [Stop(JOB), Send(DraftRefused(error))]


def _reading(text: str, is_update: bool, context: Context) -> Work[object]:
    most = context.options.most_names
    review = yield from proposal.for_text(text, most)
    if review:
        return Proposed(review)
    plain = yield from proposal.as_typed(text, most)
    if is_update or (plain.range_sizes and context.options.counts_ranges):
        return Proposed(plain)
    return (yield from _as_typed(text, context, plain))


def _as_typed(text: str, context: Context, plain: Review | None = None) -> Work[object]:
    """A name that was in the field before is the same person, and so keeps its marks."""
    most = context.options.most_names
    plain = plain or (yield from proposal.as_typed(text, most))
    people = yield from plain.people(context.new_id_prefix(), most)
    before = context.listing.names
    if before.typed is not None:
        people = (yield from editing.compare(before.people, people)).people
    return Taken(NameList(people=tuple(people), typed=text))


def _as_people(review: Review, context: Context) -> Work[object]:
    people = yield from review.people(context.new_id_prefix(), context.options.most_names)
    if not people:
        raise InputError("Tick at least one name.")
    return Taken(NameList(people=tuple(people), columns=review.kept_columns))


def _reconsidering(text: str, how: str, most: int) -> Work[object]:
    if how == "ranges":
        return Proposed((yield from proposal.as_typed(text, most))._replace(counts_ranges=True))
    return Proposed((yield from proposal.for_commas(text, cast(proposal.Commas, how), most)))


def _open_file(box: Box, draft: Draft, most: int) -> Next[Box]:
    if not draft.tabs:
        return box, [Refuse(InputError("This file has no names in it."), "names-file")]

    def proposing() -> Work[object]:
        return Proposed((yield from proposal.for_grid(draft.tabs[draft.tab], most)))

    return _read(box, draft._replace(review=None), proposing())


def _show_review(box: Box, draft: Draft, review: Review, context: Context) -> Next[Box]:
    if context.options.counts_ranges:
        review = review._replace(counts_ranges=True)
    shown, effects = _revise(box, draft._replace(is_reading=False, waiting=None), review, context)
    told = Announce(_("Check the list first."))
    return shown, [*effects, Send(draft.waiting) if draft.has_a_press else told]


def _revise(box: Box, draft: Draft, review: Review, context: Context) -> Next[Box]:
    """An update's people are worked out at once, so that the page can say who joins and who leaves."""
    most = context.options.most_names
    error = lines.too_many_names(review.size, most) if review.size > most else None
    revised = box._replace(draft=draft._replace(review=review, people=None, error=error))
    if error or not box.is_edited:
        return revised, []
    people = review.people(context.new_id_prefix(), context.options.most_names)
    return revised, [Compute(JOB, people, Previewed, DraftRefused)]


def _take(box: Box, draft: Draft, names: NameList, context: Context) -> Next[Box]:
    """Typing changes the typed list that is open. If nobody of that list is left, this is another one."""
    before = context.listing.names
    ids = {person.id for person in before.people}
    goes_on = len(ids) < 2 or any(person.id in ids for person in names.people)
    effects: list[Effect] = []
    if before.typed is not None and goes_on:
        effects.append(
            ChangeList(
                lambda old: old._replace(people=names.people, columns=names.columns, typed=names.typed)
            )
        )
    else:
        effects.append(OpenList("", names, LeftList))
    if names.typed is None:
        effects += [
            Focus("#names-summary"),
            Announce(ngettext("{count} name", "{count} names", len(names.people))),
        ]
    if draft.has_a_press:
        effects.append(Send(draft.waiting))
    return box._replace(draft=None), effects


def hold(box: Box, draft: Draft, press: object) -> Next[Box]:
    """Keep a press that needs the list until the draft has been read, or refuse it."""
    if draft.is_reading:
        hurry = [] if draft.review or draft.has_a_press else [Send(ReadDraft())]
        return box._replace(draft=draft._replace(waiting=press)), hurry
    if draft.error:
        return box, [Reveal("#names-error"), Refuse(draft.error)]
    return box, [Reveal("#review-actions"), Refuse(InputError("Check the list first."))]
