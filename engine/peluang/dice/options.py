"""Reads the options that follow some dice.

    options = { reroll } [explode] { clamp } { keep } [successes [failures]]

The letters of each are in the dialect's table.
"""

import re
from collections.abc import Sequence

from peluang.dice.dialects import KEEPS, UNSUPPORTED_OPTIONS, Dialect, Option
from peluang.dice.die_rules import MAX_EXPLOSIONS, Condition, DieRules
from peluang.dice.scanner import COMPARISON, END, SHORT_FORMS, Scanner, UnknownNotationError, unsupported
from peluang.dice.tree import Group, Keep, Places, Scoring, kept_ranks
from peluang.errors import InputError, Message, Span

_TARGET = r"\s*(?P<target>-?[0-9]+)"
_FACES = rf"(?P<symbol>{COMPARISON})?{_TARGET}"
_COUNT = rf"(?P<symbol>{COMPARISON}){_TARGET}(?![0-9]|d[0-9%f({{])"  # `>2d6` is another roll, not `>2`.
# After a space, these are more likely a forgotten plus or a word: `4d6 d2`, `2d6 fire`.
_NEVER_AFTER_A_SPACE = ("d", "e", "f", "s", "x")


class OptionReader:
    """A method for each kind of option."""

    def __init__(self, scanner: Scanner, dialect: Dialect) -> None:
        self.scanner = scanner
        self.dialect = dialect
        longest_first = sorted(dialect.options, key=len, reverse=True)
        self.letters = "|".join(longest_first)

    def group(self, dice: int, faces: Sequence[int], start: int) -> Group:
        """The group of these dice, whose text began at `start`, with the options that come next."""
        options_at = self.scanner.at
        die = self.clamps(self.explosion(self.rerolls(DieRules(faces))))
        keeps_at = self.scanner.at
        keeps = self.keeps()
        scoring_at = self.scanner.at
        scoring = self.scoring()
        self.refuse_leftovers()

        span = (start, self.scanner.at)
        _check_die(die, span)
        if keeps and die.explodes_on and not die.compounds:
            raise InputError(
                "Rollers disagree on ! with keep or drop. Use !!, which adds the extra roll to the same die.",
                span=span,
            )
        check_keeps(dice, keeps, span)
        places = Places(start, options_at, keeps_at, scoring_at, self.scanner.at)
        return Group(dice, die, keeps, scoring, places)

    def peek(self) -> tuple[Option, re.Match[str]] | None:
        """The option that comes next, with its letters."""
        letters = self.scanner.peek(self.letters)
        if not letters:
            return None
        if letters[0] in _NEVER_AFTER_A_SPACE and not self.scanner.follows_directly():
            return None
        longer = self.scanner.peek("|".join(UNSUPPORTED_OPTIONS))
        if longer and longer.end() > letters.end():
            return None
        return self.dialect.options[letters[0]], letters

    def take(self, *wanted: Option) -> tuple[Option, re.Match[str]] | None:
        """Moves past one of these options if it comes next, and past any that only change the looks."""
        while found := self.peek():
            option, letters = found
            if option not in wanted and option is not Option.APPEARANCE:
                break
            self.scanner.at = letters.end()
            if option in wanted:
                return found
            if letters[0].startswith("c"):
                self.condition(_FACES)
        return None

    def condition(self, pattern: str) -> Condition | None:
        """The faces that are named next, if any."""
        match = self.scanner.take(pattern)
        if not match:
            return None
        return Condition(self.symbol(match["symbol"] or "="), int(match["target"]))

    def symbol(self, typed: str) -> str:
        """What a comparison's sign means in this dialect."""
        if self.dialect.inclusive and typed in ("<", ">"):
            return typed + "="
        return SHORT_FORMS.get(typed, typed)

    def required_condition(self, letters: re.Match[str]) -> Condition:
        condition = self.condition(_FACES)
        if condition is None:
            raise _needs_a_number(letters)
        return condition

    def rerolls(self, die: DieRules) -> DieRules:
        while found := self.take(Option.REROLL, Option.REROLL_ONCE):
            option, letters = found
            once = option is Option.REROLL_ONCE
            if die.rerolls and (once != die.once or option in self.dialect.only_once):
                raise unsupported(Message("one kind of reroll after another"), letters.span())
            condition = self.condition(_FACES)
            if condition is None:
                self.scanner.at = letters.start()
                if self.scanner.peek("[a-z]{3}"):
                    raise self.scanner.unexpected()
                raise InputError("Say which faces to reroll, as in r1 or r<3.", span=letters.span())
            die = die._replace(rerolls=(*die.rerolls, condition), once=once)
        return die

    def explosion(self, die: DieRules) -> DieRules:
        found = self.take(Option.EXPLODE, Option.COMPOUND, Option.EXPLODE_ON, Option.COMPOUND_ON)
        if not found:
            return die
        option, _letters = found
        named_faces = None
        if option in (Option.EXPLODE_ON, Option.COMPOUND_ON):
            named_faces = self.condition(_FACES.replace("-?", ""))  # `d6x-1` takes 1 off the total.
        top_face = Condition("=", die.faces[-1])
        compounds = option in (Option.COMPOUND, Option.COMPOUND_ON)
        if die.rerolls:
            die = die._replace(rerolls_extra_throws=self.dialect.rerolls_extra_dice)
        return die._replace(explodes_on=named_faces or top_face, compounds=compounds)

    def clamps(self, die: DieRules) -> DieRules:
        while found := self.take(Option.LEAST, Option.MOST):
            option, letters = found
            number = self.scanner.take("-?[0-9]+")
            if not number:
                raise _needs_a_number(letters)
            limit = int(number[0])
            # Each applies to what the earlier ones left.
            if option is Option.LEAST:
                most = None if die.most is None else max(limit, die.most)
                die = die._replace(least=limit if die.least is None else max(limit, die.least), most=most)
            else:
                die = die._replace(most=limit if die.most is None else min(limit, die.most))
        return die

    def keeps(self) -> tuple[Keep, ...]:
        """The keeps and drops that come next."""
        keeps: list[Keep] = []
        while found := self.take(*KEEPS):
            option, letters = found
            if option in self.dialect.only_once and any(keep.keeping for keep in keeps):
                raise unsupported(Message("keeping two sets of dice at once"), letters.span())
            amount = self.scanner.take("[0-9]+")
            keeping = option in (Option.KEEP_HIGHEST, Option.KEEP_LOWEST)
            highest = option in (Option.KEEP_HIGHEST, Option.DROP_HIGHEST)
            keep = Keep(keeping, highest, int(amount[0]) if amount else 1)
            if self.dialect.joins_drops and keeps and not keeps[-1].keeping and not keeping:
                keep = _joined(keeps.pop(), keep, letters)
            keeps.append(keep)
        return tuple(keeps)

    def scoring(self) -> Scoring:
        """The count of successes that comes next, if any."""
        success = None
        if found := self.take(Option.SUCCESSES):
            success = self.required_condition(found[1])
        elif self.dialect.counts_dice:
            success = self.condition(_COUNT)
        elif not self.dialect.tests_totals and self.scanner.peek(_COUNT):
            raise self.scanner.unexpected()
        if success is None:
            return Scoring()
        if found := self.take(Option.FAILURES):
            return Scoring(success, self.required_condition(found[1]))
        return Scoring(success)

    def refuse_leftovers(self) -> None:
        """Refuses an option that we lack, or one that is out of its order."""
        if self.scanner.follows_directly():
            self.scanner.refuse(UNSUPPORTED_OPTIONS)
        if symbol := self.scanner.peek(rf"(?P<symbol>{COMPARISON})\s*{END}"):
            raise InputError("A count needs a number, as in 8d10>=7.", span=symbol.span("symbol"))
        if self.scanner.peek("[a-z]{3}") and not self.scanner.follows_directly():
            return  # A word, which gets a message of its own.
        if found := self.peek():
            raise UnknownNotationError(
                "After the dice come rerolls (r1), an explosion (!), min or max, keeps (kh3), a count (>=7) and failures (f1), in that order.",  # noqa: E501
                span=found[1].span(),
            )


def _joined(first: Keep, second: Keep, letters: re.Match[str]) -> Keep:
    """One drop for two that choose from the same dice."""
    if first.highest != second.highest:  # Among equal dice, Avrae may choose the same one for both.
        raise unsupported(Message("dropping from both ends as Avrae does"), letters.span())
    return first._replace(amount=max(first.amount, second.amount))


def _needs_a_number(letters: re.Match[str]) -> InputError:
    return UnknownNotationError("“{text}” needs a number after it.", text=letters[0], span=letters.span())


def _check_die(die: DieRules, span: Span) -> None:
    """Refuses a die that would never come to rest."""
    if die.total_weight() == 0:
        raise InputError("Every face would be rerolled, for ever.", span=span)
    if die.extra.chance_to_explode() == 1:
        raise InputError("Every throw of this die explodes, so it would explode for ever.", span=span)
    if die.depth() > MAX_EXPLOSIONS:
        raise InputError("This die could explode over {limit} times.", limit=MAX_EXPLOSIONS, span=span)


def check_keeps(count: int, keeps: Sequence[Keep], span: Span) -> None:
    """Refuses to keep or drop more than there are."""
    for at, keep in enumerate(keeps):
        left = len(kept_ranks(count, keeps[:at]))
        if keep.amount > left and count:
            raise InputError(
                "You cannot keep or drop {amount} dice out of {dice}.",
                amount=keep.amount,
                dice=left,
                span=span,
            )
