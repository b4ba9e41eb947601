"""The messages of choosing who can win a prize. Nothing changes until the host saves the choice."""

from peluang.prizes import limits
from peluang.prizes.standing import Standing
from peluang_site.loop.requests import Focus, Reveal
from peluang_site.loop.running import Next
from peluang_site.loop.visit import World
from peluang_site.tools.prizes.editing import change, stamp
from peluang_site.tools.prizes.model import (
    CancelLimit,
    EditLimit,
    Limiting,
    Prizes,
    SaveLimit,
    TickAll,
    TickEntry,
    TickGroup,
)


def update(model: Prizes, message: object, world: World) -> Next[Prizes]:
    match model.limiting, message:
        case _, EditLimit(prize) if model.key and model.series.prize(prize):
            opened = model._replace(limiting=_as_it_is(model, prize), fields=model.fields.put("find", ""))
            return opened, [Reveal("#limit", to_top=True), Focus("#limit-title")]
        case Limiting(prize, groups, _entries), TickGroup(group, value) if group < len(model.series.groups):
            groups = groups | {group} if value else groups - {group}
            matching = limits.matching(Standing(model.series), groups)
            return model._replace(limiting=Limiting(prize, groups, matching)), []
        case Limiting(prize, groups, entries), TickEntry(entry, value):
            entries = entries | {entry} if value else entries - {entry}
            return model._replace(limiting=Limiting(prize, groups, entries)), []
        case Limiting(prize), TickAll(is_on):
            entries = frozenset(Standing(model.series).entries if is_on else ())
            return model._replace(limiting=Limiting(prize, frozenset(), entries)), []
        case Limiting(prize, groups, entries), SaveLimit():
            step = limits.limit(prize, entries, groups, stamp(world))
            return change(model._replace(limiting=None), step, Focus(f"#who-{prize}"), field="find")
        case Limiting(prize), CancelLimit():
            return model._replace(limiting=None), [Focus(f"#who-{prize}")]
    return model, []


def _as_it_is(model: Prizes, prize: str) -> Limiting:
    standing = Standing(model.series)
    limit = standing.limits.get(prize)
    if limit is None:
        return Limiting(prize, frozenset(), frozenset(standing.entries))
    return Limiting(prize, frozenset(limit.groups), frozenset(limit.entries) - standing.removed)
