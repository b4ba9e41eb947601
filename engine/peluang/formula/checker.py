"""Finds the mistakes that can run unnoticed for a season, by trying a formula on many tournaments."""

import math
from collections.abc import Iterator
from itertools import pairwise

from peluang.errors import InputError, Message, Span
from peluang.formula import examples, misreadings, parse
from peluang.formula.arithmetic import equal
from peluang.formula.evaluation import Formula, PastTableError, Variables
from peluang.formula.misreadings import Finding
from peluang.slicing.work import Work

MAX_FIELD = 200
SMALL_FIELD = 30
LEAST_FIELD = 10
# About how many operations one check may evaluate. Trying a fix is a check of its own.
WORK_BUDGET = 2_000_000
MOST_FIXES = 3
FREEROLL = {"b": 0}
# Tried one at a time, if the formula uses them: each format `t` on every field, the rest on small ones.
VARIATIONS = {"k": (0, 8), "r": (1, 5), "a": (1,), "x": (2, 5), "d": (2, 3), "t": (2, 3, 4)}

_ZERO_IN_A_FREEROLL = set("bczwm")
_SHOWN_DECIMALS = 4


def check(formula: Formula) -> Work[list[Finding]]:
    """The formula's likely mistakes. A fix is offered only if it raises no new warning."""
    found = yield from _mistakes(formula)
    kinds = {finding.message.template for finding in found}
    checked = []
    for at, finding in enumerate(found):
        fix = None
        if at < MOST_FIXES:
            fix = yield from _first_sound_fix(formula, finding, kinds)
        checked.append(finding._replace(fix=fix, guards=()))
    return checked


def largest_field(formula: Formula) -> int:
    """The most players that the formula is tried with. A long one gets fewer, to keep within the budget."""
    operations = sum(1 for node in formula.tree.walk() if node.kind != "number")
    full_cost = max(1, operations) * sum(field**2 // 2 for _chosen, field in _trials(formula, MAX_FIELD))
    return max(LEAST_FIELD, min(MAX_FIELD, int(MAX_FIELD * math.sqrt(WORK_BUDGET / full_cost))))


def _first_sound_fix(formula: Formula, finding: Finding, kinds: set[str]) -> Work[str | None]:
    """A misreading's fix is meant to change the points. A guard may change only what failed."""
    if finding.fix and (yield from _raises_only(finding.fix, kinds)):
        return finding.fix
    for guarded in finding.guards:
        if (yield from _raises_only(guarded, kinds)) and (yield from _keeps_points(formula, parse(guarded))):
            return guarded
    return None


def _keeps_points(formula: Formula, guarded: Formula) -> Work[bool]:
    """Whether every place that had points still has the same."""
    for chosen, field in _trials(formula, LEAST_FIELD):
        for players in range(2, field + 1):
            for variables in examples.tournament(players, chosen):
                yield
                points = _points_or_none(formula, variables)
                if points is not None and points != _points_or_none(guarded, variables):
                    return False
    return True


def _points_or_none(formula: Formula, variables: Variables) -> float | None:
    try:
        return formula.evaluate(variables)
    except InputError:
        return None


def _raises_only(text: str, kinds: set[str]) -> Work[bool]:
    try:
        formula = parse(text)
    except InputError:
        return False
    found = yield from _mistakes(formula)
    return all(finding.message.template in kinds for finding in found)


def _mistakes(formula: Formula) -> Work[list[Finding]]:
    """Each kind of mistake once, from the smallest field that shows it."""
    reported: dict[str, Finding] = {}
    for chosen, field in _trials(formula, largest_field(formula)):
        for players in range(2, field + 1):
            found = yield from _findings(formula, players, chosen)
            for kind, finding in found.items():
                reported.setdefault(kind, finding)
    if "failure" in reported:  # What fails on an ordinary night says nothing about freerolls.
        reported.pop("freeroll", None)
    return [*misreadings.find(formula), *reported.values()]


def _trials(formula: Formula, largest: int) -> Iterator[tuple[Variables, int]]:
    """Each setting of variables to try, with the largest field to try it on."""
    small = max(LEAST_FIELD, SMALL_FIELD * largest // MAX_FIELD)
    yield {}, largest
    for name in formula.variables:
        for value in VARIATIONS.get(name, ()):
            yield {name: value}, largest if name == "t" else small
    if _ZERO_IN_A_FREEROLL.intersection(formula.variables):
        yield FREEROLL, small


def _findings(formula: Formula, players: int, chosen: Variables) -> Work[dict[str, Finding]]:
    """What goes wrong in one tournament, by kind. Scoring stops at the first place that fails."""
    found = {}
    setting = "".join(f" ({name} = {value})" for name, value in chosen.items())
    points: list[float] = []
    for place, variables in enumerate(examples.tournament(players, chosen), 1):
        yield
        try:
            points.append(formula.evaluate(variables))
        except PastTableError as error:
            found[f"table {error.span}"] = _past_the_table(formula, error, players, place, setting)
            break
        except InputError as error:
            if chosen == FREEROLL:
                found["freeroll"] = _freeroll_failure(formula, error, variables)
            else:
                found["failure"] = _failure(error, players, place, setting)
            break
    if inversion := _inversion(points, players, setting):
        found["inversion"] = inversion
    return found


def _past_the_table(formula: Formula, error: InputError, players: int, place: int, setting: str) -> Finding:
    message = Message(
        "Places can run off the table. It first fails with {players} players, at place {place}{setting}, who then gets no points.",  # noqa: E501
        players=players,
        place=place,
        setting=setting,
    )
    fixes = _guarded_table(formula, error)
    return Finding(message, guards=tuple(fixes))


def _freeroll_failure(formula: Formula, error: InputError, variables: Variables) -> Finding:
    message = Message("It fails in a freeroll, where the buy-in is 0. {reason}", reason=error.message)
    return Finding(message, guards=_guarded_freeroll(formula, error, variables))


def _failure(error: InputError, players: int, place: int, setting: str) -> Finding:
    message = Message(
        "It fails with {players} players, at place {place}{setting}. {reason}",
        players=players,
        place=place,
        setting=setting,
        reason=error.message,
    )
    return Finding(message)


def _inversion(points: list[float], players: int, setting: str) -> Finding | None:
    """The first place that scores more than the one above it, if there is one."""
    for place, (better, worse) in enumerate(pairwise(points), 1):
        if worse > better and not equal(worse, better):
            message = Message(
                "With {players} players{setting}, place {lower} scores more than place {place}: {worse} against {better}.",  # noqa: E501
                players=players,
                setting=setting,
                lower=place + 1,
                place=place,
                worse=round(worse, _SHOWN_DECIMALS),
                better=round(better, _SHOWN_DECIMALS),
            )
            return Finding(message)
    return None


def _guarded(formula: Formula, span: Span, condition: str, otherwise: str = "0") -> str:
    """The formula's text, with the part at `span` giving `otherwise` unless `condition` holds."""
    text = formula.text
    start, end = span
    guarded = f"{condition} ? {text[start:end]} : {otherwise}"
    if span == formula.tree.span:
        return guarded
    return f"{text[:start]}({guarded}){text[end:]}"


def _guarded_table(formula: Formula, error: InputError) -> list[str]:
    """Ways to mend a table that is written in place: past its end, give what the rest get, or else 0."""
    lookup = next(node for node in formula.tree.walk() if node.kind == "index" and node.span == error.span)
    table, place = lookup.children
    if table.kind != "table":
        return []
    place_text = place.source(formula.text)
    if place.kind in ("if", "or", "and", "comparison"):  # These bind no more tightly than `<=`.
        place_text = f"({place_text})"
    condition = f"{place_text} <= {len(table.children)}"
    fixes = []
    for choice in formula.tree.walk():
        if choice.kind == "if" and choice.children[1] is lookup:
            test, _lookup, rest = choice.children
            # A choice by the size of the field, say, leads to another night's points, and not the rest's.
            if "f" in parse(test.source(formula.text)).variables:
                fixes.append(_guarded(formula, lookup.span, condition, otherwise=rest.source(formula.text)))
    return [*fixes, _guarded(formula, lookup.span, condition)]


def _guarded_freeroll(formula: Formula, error: InputError, variables: Variables) -> tuple[str, ...]:
    """The formula mended to skip the failing part in a freeroll, unless it would still fail."""
    fixed = _guarded(formula, error.span or formula.tree.span, "b > 0")
    try:
        parse(fixed).evaluate(variables)
    except InputError:
        return ()
    return (fixed,)
