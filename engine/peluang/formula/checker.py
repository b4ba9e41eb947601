"""Finds the mistakes that can run unnoticed for a season, by trying a formula on many tournaments."""

from collections.abc import Iterator
from itertools import pairwise

from peluang.errors import InputError, Message, Span
from peluang.formula import examples, misreadings, parse
from peluang.formula.arithmetic import equal
from peluang.formula.evaluation import Formula, PastTableError, Variables
from peluang.formula.misreadings import Finding
from peluang.work import Work

MAX_FIELD = 200
SMALL_FIELD = 30
FREEROLL = {"b": 0}
# Tried one at a time, on small fields, if the formula uses them.
VARIATIONS = {"k": (0, 8), "r": (1, 5), "a": (1,), "x": (2, 5), "d": (2, 3), "t": (2, 3, 4)}


def check(formula: Formula) -> Work[list[Finding]]:
    """Each kind of finding comes once, from the smallest field that shows it."""
    reported: dict[str, Finding] = {}
    for chosen, largest in _trials(formula):
        for players in range(2, largest + 1):
            for kind, finding in (yield from _findings(formula, players, chosen)).items():
                reported.setdefault(kind, finding)
    if "failure" in reported:  # What fails on an ordinary night says nothing about freerolls.
        reported.pop("freeroll", None)
    return [*misreadings.find(formula), *reported.values()]


def _trials(formula: Formula) -> Iterator[tuple[Variables, int]]:
    yield {}, MAX_FIELD
    for name in formula.variables:
        for value in VARIATIONS.get(name, ()):
            yield {name: value}, MAX_FIELD if name == "t" else SMALL_FIELD
    if set(formula.variables) & set("bczwm"):
        yield FREEROLL, SMALL_FIELD


def _findings(formula: Formula, players: int, chosen: Variables) -> Work[dict[str, Finding]]:
    found = {}
    setting = "".join(f" ({name} = {value})" for name, value in chosen.items())
    points: list[float] = []
    for place, variables in enumerate(examples.tournament(players, chosen), 1):
        yield
        try:
            points.append(formula.evaluate(variables))
        except PastTableError as error:
            message = Message(
                "Places can run off the table. It first fails with {players} players, at place {place}{setting}, who then gets no points.",
                players=players, place=place, setting=setting,
            )  # fmt: skip
            found[f"table {error.span}"] = Finding(message, _guarded_table(formula, error))
            break
        except InputError as error:
            if chosen == FREEROLL:
                message = Message(
                    "It fails in a freeroll, where the buy-in is 0. {reason}", reason=error.message
                )
                found["freeroll"] = Finding(message, _guarded_freeroll(formula, error, variables))
            else:
                message = Message(
                    "It fails with {players} players, at place {place}{setting}. {reason}",
                    players=players, place=place, setting=setting, reason=error.message,
                )  # fmt: skip
                found["failure"] = Finding(message)
            break
    for place, (better, worse) in enumerate(pairwise(points), 1):
        if worse > better and not equal(worse, better):
            message = Message(
                "With {players} players{setting}, place {lower} scores more than place {place}: {worse} against {better}.",
                players=players, setting=setting, lower=place + 1, place=place, worse=round(worse, 4), better=round(better, 4),
            )  # fmt: skip
            found["inversion"] = Finding(message)
            break
    return found


def _guarded(formula: Formula, span: Span, condition: str) -> str:
    text = formula.text
    guarded = f"{condition} ? {text[span[0] : span[1]]} : 0"
    return guarded if span == formula.tree.span else f"{text[: span[0]]}({guarded}){text[span[1] :]}"


def _guarded_table(formula: Formula, error: InputError) -> str | None:
    lookup = next(node for node in formula.tree.walk() if node.kind == "index" and node.span == error.span)
    table, place = lookup.children
    if table.kind != "table":
        return None
    asked = place.source(formula.text)
    asked = f"({asked})" if place.kind in ("if", "or", "and", "comparison") else asked
    return _guarded(formula, lookup.span, f"{asked} <= {len(table.children)}")


def _guarded_freeroll(formula: Formula, error: InputError, variables: Variables) -> str | None:
    fixed = _guarded(formula, error.span or formula.tree.span, "b > 0")
    try:
        parse(fixed).evaluate(variables)
    except InputError:
        return None
    return fixed
