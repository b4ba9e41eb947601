"""Reading the fields of a new exchange."""

from collections.abc import Mapping

from peluang.errors import InputError
from peluang.gifts.model import Details, Exchange, Pair, Rules
from peluang.names import entries
from peluang.storage import records
from peluang.text import clean, comparable
from peluang_site.tools.gifts.model import Gifts
from peluang_site.views.faults import about
from peluang_site.views.fields import Fields
from peluang_site.widgets.grouping import model as grouping


def labels(model: Gifts) -> dict[str, str]:
    """The name of each person who is here, by their id in the list."""
    return entries.distinct_labels(model.listing.names.present)


def households(model: Gifts, names: Mapping[str, str]) -> list[list[str]]:
    """The ids of those who do not give to each other."""
    found = grouping.by_column(model.draft, model.listing.names.present) + grouping.tapped(model.draft, names)
    earlier = earlier_exchanges(model, names) if model.draft.is_on("same-households") else {}
    if earlier:
        found += households_from(earlier[to_avoid(model.draft, earlier)], names)
    return found


def households_from(earlier: Exchange, names: Mapping[str, str]) -> list[list[str]]:
    """The earlier exchange's households among these people, who are recognised by name."""
    found = []
    for group in earlier.rules.apart:
        members = {comparable(earlier.names[person]) for person in group}
        found.append([person for person, name in names.items() if comparable(name) in members])
    return [group for group in found if len(group) > 1]


def newcomers(earlier: Exchange, names: Mapping[str, str]) -> list[str]:
    """The names that the earlier exchange did not have, or spelt in another way."""
    known = {comparable(earlier.names[person]) for person in earlier.people}
    return [name for name in names.values() if comparable(name) not in known]


def barred(draft: Fields, names: Mapping[str, str]) -> list[list[str]]:
    """The ids of each giver and receiver who are barred one way."""
    return [pair for pair in draft.rows("barred") if len(pair) == 2 and set(pair) <= names.keys()]


def _pairs_from(earlier: Exchange, names: Mapping[str, str]) -> tuple[Pair, ...]:
    """The earlier exchange's pairs among these people, who are recognised by name."""
    place = {comparable(name): at for at, name in enumerate(names.values())}
    now = [place.get(comparable(name)) for name in earlier.names]
    pairs = [(now[giver], now[slip.receiver]) for giver, slip in earlier.draw.slips.items()]
    return tuple((giver, receiver) for giver, receiver in pairs if giver is not None and receiver is not None)


def earlier_exchanges(model: Gifts, names: Mapping[str, str]) -> dict[str, Exchange]:
    """Those on this device that had a pair of these people, newest first."""
    things = model.shelf.things
    return {key: things[key] for key in sorted(things, reverse=True) if _pairs_from(things[key], names)}


def to_avoid(draft: Fields, earlier: Mapping[str, Exchange]) -> str:
    """The key of the one whose pairs the tick is about."""
    return draft.text("earlier") if draft.text("earlier") in earlier else next(iter(earlier), "")


def details(fields: Fields) -> Details:
    """The details in these fields."""
    title, budget, date = (clean(fields.text(field)) for field in ("title", "budget", "date"))
    note = "\n".join(filter(None, map(clean, fields.text("note").splitlines())))
    with about("date"):
        try:
            return Details(title, budget, date and records.checked_date(date), note)
        except InputError:
            raise InputError("Choose a date.") from None


def undrawn(model: Gifts) -> Exchange:
    """The people and the rules that the fields describe."""
    names = labels(model)
    place = {person: at for at, person in enumerate(names)}
    earlier = earlier_exchanges(model, names) if model.draft.is_on("avoid") else {}
    rules = Rules(
        apart=tuple(tuple(place[person] for person in group) for group in households(model, names)),
        never=tuple((place[giver], place[receiver]) for giver, receiver in barred(model.draft, names)),
        avoided=_pairs_from(earlier[to_avoid(model.draft, earlier)], names) if earlier else (),
        one_circle=model.draft.is_on("one-circle"),
    )
    return Exchange(Details(), tuple(names.values()), rules)
