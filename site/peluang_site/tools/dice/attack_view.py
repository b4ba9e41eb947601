"""The attack panel: its fields, its odds, and a roll of it."""

from fractions import Fraction

from peluang.dice.attacks import Attack, Outcome, RolledAttack
from peluang.errors import InputError
from peluang_site.tools.dice import read, table_view
from peluang_site.tools.dice.meaning_view import meaning
from peluang_site.tools.dice.model import Dice, RollAttack
from peluang_site.tools.dice.read import ATTACK, LIMITS
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.faults import with_fault
from peluang_site.views.fields import Fields
from peluang_site.views.language import _, number, say, short
from peluang_site.views.markup import Node, disclosure, facts, h
from peluang_site.views.odds import odds_chart, odds_table, precise_percent

ATTACK_STEPS = 320_000  # They are counted at once.


def part(model: Dice) -> Node:
    """The fold. It works nothing out until it is open."""
    typed = read.only(model.typed, *ATTACK)
    settled = read.only(model.settled, *ATTACK, "dialect")
    return _panel(typed, settled, model.settled.is_on("attack"), model.rolled_attack)


@remembered
def _panel(typed: Fields, settled: Fields, is_open: bool, rolled: RolledAttack | None) -> Node:
    fault = read.fault_in(read.attack, settled) if is_open else None
    is_worked_out = is_open and fault is None
    words = meaning(settled, "damage") if is_worked_out else None
    rules = _(
        "A natural 1 misses. A critical always hits, and doubles the dice but not the bonus. "
        "Damage is never negative."
    )
    form = h(
        "form.stack",
        with_fault(_fields(typed, h("div.hint", words, id="damage-words")), fault),
        controls.button(_("Roll the attack"), "primary", id="roll-attack", sends=RollAttack()),
        _felt(settled, rolled),
        h("div.stack", _odds(settled) if is_worked_out else None, id="attack-odds"),
        h("p.hint", rules),
        novalidate=True,
    )
    return controls.fold("attack", _("Attack: hit and damage"), is_open, form)


def _fields(typed: Fields, words: Node) -> list[Node]:
    def stepper(field: str, label: str) -> Node:
        return controls.stepper(field, label, typed.text(field), *LIMITS[field], "attack-error")

    damage = controls.code_field("damage", _("Damage"), typed.text("damage"), "attack-error")
    edges = {"-1": _("Disadvantage"), "0": _("Normal"), "1": _("Advantage")}
    return [
        h("div.row", stepper("bonus", _("Attack bonus")), stepper("armour", _("Armour class (AC)"))),
        h("div", h("div.row", damage, stepper("critical", _("Critical from"))), words),
        controls.error_line("attack-error"),
        controls.segments("edge", _("Advantage"), edges, typed.text("edge"), labelled=False),
    ]


def _felt(fields: Fields, rolled: RolledAttack | None) -> Node:
    return h(
        "div.stage.felt",
        h("div.dice-table", _dice(read.attack(fields), rolled) if rolled else None, id="attack-dice"),
        h("p.verdict", h("strong", verdict(rolled)) if rolled else None, id="attack-result"),
        id="attack-felt",
        hidden=rolled is None,
    )


def _dice(attack: Attack, rolled: RolledAttack) -> list[Node]:
    """The d20 against the armour class, and then the dice of the damage."""
    reached = _("{total} against {target}", total=rolled.d20.total + attack.bonus, target=attack.armour)
    nodes = [*table_view.rolled(attack.d20, rolled.d20), h("span.signs", number(attack.bonus, signed=True))]
    nodes.append(h("span.tag", reached))
    if rolled.damage_roll:
        nodes += [h("span.break"), *table_view.rolled(attack.damages[rolled.outcome], rolled.damage_roll)]
    return nodes


def verdict(rolled: RolledAttack) -> str:
    """What an attack did, in words."""
    if rolled.outcome is Outcome.MISS:
        return _("Miss")
    if rolled.outcome is Outcome.CRITICAL:
        return _("Critical! {damage} damage", damage=rolled.damage)
    return _("Hit: {damage} damage", damage=rolled.damage)


@remembered
def _odds(fields: Fields) -> list[Node]:
    """The chance to hit, the mean damage and its chart."""
    attack = read.attack(fields)
    try:
        odds = attack.odds(ATTACK_STEPS)
    except InputError as error:
        return [h("p.notice", say(error.message))]
    figures = facts(
        (_("Chance to hit"), precise_percent(attack.chance(Outcome.HIT, Outcome.CRITICAL))),
        (_("Critical"), precise_percent(attack.chance(Outcome.CRITICAL))),
        (_("Mean damage"), short(odds.mean())),
    )
    named = {_("Damage"): odds}
    # The bar for 0 would dwarf the others, so it is said in words.
    no_damage = h("p.hint", _("No damage: {chance}", chance=precise_percent(odds.get(0, Fraction(0)))))
    charts = [odds_chart(named, x_title=_("Damage"), lowest=1)] if max(odds) > 0 else []
    return [figures, *charts, no_damage, disclosure(_("As a table"), odds_table(named))]
