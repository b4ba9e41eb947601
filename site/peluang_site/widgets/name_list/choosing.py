"""Which list is open: choosing one, taking one from a link or another tool, saving and deleting."""

from collections.abc import Mapping
from itertools import chain, count

from peluang.errors import InputError, Message
from peluang.lists import links
from peluang.lists.model import NameList
from peluang.names import proposal
from peluang.names.model import Person
from peluang.slicing.work import finish
from peluang.text import shortened
from peluang_site.loop.effects import Refuse, Send, Stop, Toast
from peluang_site.loop.requests import Focus, Reveal, WriteLink
from peluang_site.loop.running import Effect, Next
from peluang_site.loop.shelves import Add
from peluang_site.views.faults import about
from peluang_site.views.fields import ON
from peluang_site.views.language import _
from peluang_site.widgets.handover.parcels import Parcel
from peluang_site.widgets.kept.lists import LISTS
from peluang_site.widgets.name_list import drafting
from peluang_site.widgets.name_list.context import Context
from peluang_site.widgets.name_list.listing import DeleteList, Listing, OpenList, SaveList, some_names
from peluang_site.widgets.name_list.model import (
    Box,
    ChooseList,
    Clear,
    Delete,
    Deleted,
    GoToNames,
    GoToSaving,
    KeepList,
    Kept,
    LeftList,
    OfferUndo,
    OpenLines,
    OpenPacked,
    Reopen,
    Save,
    Saved,
    TypedInBox,
)

EMPTY = NameList(typed="")
LONGEST_NAME_IN_A_TITLE = 16


def update(box: Box, message: object, context: Context) -> Next[Box]:
    listing = context.listing
    match message:
        case TypedInBox(field, value):
            return box._replace(fields=box.fields.put(field, value)), []
        case ChooseList(key) if key != listing.key:
            return box, [OpenList(key, EMPTY, None if listing.key else LeftList)]
        case Clear():
            return box._replace(draft=None), [
                Stop(drafting.JOB),
                OpenList("", EMPTY, LeftList),
                Focus("#names"),
            ]
        case LeftList("", names):
            what = Message("replacing {names}", names=some_names(names.people))
            return box, [Send(OfferUndo(what, Reopen("", names)))]
        case LeftList(key, names):
            told = Toast(_("This is a new list. “{name}” is still saved.", name=names.title))
            return box, [
                told,
                Send(OfferUndo(Message("leaving “{name}”", name=names.title), Reopen(key, names))),
            ]
        case Reopen(key, names, was_deleted):
            back: list[Effect] = [Add(LISTS, key, names)] if was_deleted else []
            return box, [*back, OpenList(key, names)]
        case OpenLines(lines):
            return box._replace(draft=None), [OpenList("", _typed(lines, context), LeftList)]
        case OpenPacked(packed):
            return box, [Send(OpenLines(links.unpack(packed)))]
        case GoToNames():
            return box, [Reveal("#name-list", to_top=True), Focus("#names")]
        case GoToSaving():
            return box._replace(fields=box.fields.put("saving", ON)), [Reveal("#saving"), Focus("#list-name")]
        case Save():
            with about("list-name"):
                if not listing.names.people:
                    raise InputError("Enter some names first.")
            return box, [SaveList(title_field(box, listing.names), Saved)]
        case KeepList() if not listing.key:
            return box, [SaveList(_free_title(listing), Kept)]
        case Kept(None):
            return box, [Toast(_("Saved, with its list: “{name}”.", name=listing.names.title))]
        case Kept(error) if error:
            return box, [Refuse(error)]
        case Saved(None):
            return box._replace(fields=box.fields.put("saving", "")), [
                Toast(_("Saved.")),
                Focus("#saving summary"),
            ]
        case Saved(error) if error:
            return box, [Refuse(error, "list-name")]
        case Delete() if listing.key:
            return box, [DeleteList(Deleted)]
        case Deleted(key, names):
            what = Message("deleting {name}", name=names.title)
            return box, [Send(OfferUndo(what, Reopen(key, names, was_deleted=True)))]
    return box, []


def _free_title(listing: Listing) -> str:
    first = shortened(listing.names.people[0].label, LONGEST_NAME_IN_A_TITLE)
    title = _("{name} and the others", name=first)
    taken = {each.casefold() for each in listing.titles.values()}
    numbered = (f"{title} {at}" for at in count(2))
    return next(each for each in chain([title], numbered) if each.casefold() not in taken)


def _typed(lines: str, context: Context) -> NameList:
    most = context.options.most_names
    people = finish(finish(proposal.as_typed(lines, most)).people(context.new_id_prefix(), most))
    return NameList(people=tuple(people), typed=lines)


def title_field(box: Box, names: NameList) -> str:
    """What the field for the list's name holds: its title, until something else is typed."""
    return box.fields.texts.get("list-name", names.title)


def on_opening(link: Mapping[str, str], parcel: object, context: Context) -> list[Effect]:
    """Open the list that a link or another tool has brought. Its entries are taken as they are."""
    listing = context.listing
    prefix = context.new_id_prefix
    if link.get("list") in listing.titles:
        # The link goes, or a reload would come back to this list from another.
        return [OpenList(link["list"], EMPTY, None if listing.key else LeftList), WriteLink({})]
    if link.get("names") and listing.is_example:
        return [OpenList("", _typed(link["names"], context))]
    if link.get("entries"):
        return [WriteLink({}), Send(OpenPacked(link["entries"]))]
    if isinstance(parcel, Parcel) and parcel.names:
        own = (listing.names.present, listing.names.still_in)
        if all(parcel.names != [person.label for person in people] for people in own):
            start = prefix()
            people = tuple(Person(f"{start}{at}", name, name) for at, name in enumerate(parcel.names))
            return [OpenList("", NameList(people=people), LeftList)]
    return []
