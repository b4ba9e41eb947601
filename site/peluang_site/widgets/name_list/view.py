"""What is shown about a list of names, and results as text for a chat."""

from collections.abc import Mapping, Sequence

from peluang import names
from peluang.name_lists import NameList, Person
from peluang.text import shortened
from peluang_site.views.controls import select, tick
from peluang_site.views.language import _, first_few, ngettext
from peluang_site.views.markup import Node, h

EXAMPLE = ("Ani", "Budi", "Citra", "Dewi", "Eko", "Farid", "Gita", "Hana")


def left_out(lines: Sequence[str]) -> str:
    return _("left out: {names}", names=first_few([shortened(line, 30) for line in lines])) if lines else ""


def summary(everyone: Sequence[str], heading: str, absent: int = 0, removed: int = 0) -> str:
    parts = [ngettext("{count} name", "{count} names", len(everyone))]
    if absent:
        parts.append(_("{count} absent", count=absent))
    if removed:
        parts.append(_("{count} removed", count=removed))
    if heading:
        parts.append(left_out([heading]))
    if repeated := names.duplicates(everyone):
        parts.append(_("listed more than once, and kept: {names}", names=first_few(repeated)))
    return " · ".join(parts)


def columns(filled: Mapping[int, str], kept: NameList, weights: bool) -> list[Node]:
    labels = {at: shortened(example, 16) for at, example in list(filled.items())[:30]}
    ticks = [tick(label, at not in kept.skipped_columns, data_column=at) for at, label in labels.items()]
    chooser = [h("fieldset", h("legend", _("Which columns hold the name?")), h("div.wrap", ticks))]
    if weights:
        chooser.append(
            select(
                _("Column of weights"),
                {"": "–", **{str(at): text for at, text in labels.items()}},
                str(kept.weight_column),
                id="weight-column",
            )
        )
    return chooser


def attendance(people: Sequence[Person], kept: NameList, captains: bool) -> list[Node]:
    absent, leading = set(kept.absent), set(kept.captains)

    def captain(person: Person) -> Node:
        label = f"{_('Captain')}: {person.name}"
        return tick(_("Captain"), person.key in leading, data_captain=person.key, aria_label=label)

    return [
        h(
            "li",
            tick(h("span", p.name), p.key not in absent, data_present=p.key),
            captain(p) if captains else None,
        )
        for p in people
    ]
