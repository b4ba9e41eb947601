"""The path explorer and the simulator, which stand among the prose under the game."""

from collections.abc import Mapping

from peluang.plinko import rules, simulation
from peluang.plinko.rules import Curve, Path
from peluang.plinko.simulation import Sample
from peluang_site.tools.plinko.model import FlipBit, Simulate, StopSimulating
from peluang_site.tools.plinko.words import NOTHING, curve_name, times
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button
from peluang_site.views.language import _, number, percent
from peluang_site.views.markup import Node, facts, h, table


@remembered
def explorer(path: Path) -> list[Node]:
    """A tick for each step, how the remainders add up to the score, and what each curve would pay."""
    score = rules.score(path)
    remainders = " + ".join(str(step.remainder) for step in rules.steps(path))
    multipliers = [(curve_name(curve), times(rules.multiplier(score, curve), 3)) for curve in Curve]
    working = h("div", h("p.sum", f"{remainders} = {score}"), facts((_("Score"), str(score)), *multipliers))
    ticks = [_bit(step, bit) for step, bit in enumerate(path)]
    return [
        h("div.overlaid", ticks, id="bits", role="group", aria_label=_("Explore a path")),
        h("div", working, id="explored", aria_live="polite"),
    ]


def _bit(step: int, bit: int) -> Node:
    box = h(
        "input",
        id=f"bit-{step + 1}",
        type="checkbox",
        checked=bit == 1,
        autocomplete="off",
        aria_label=_("Step {step} goes right", step=step + 1),
        sends=FlipBit(step),
    )
    return h("label", box, h("span", aria_hidden="true"))


@remembered
def simulator(taken: Mapping[Curve, Sample], is_running: bool) -> list[Node]:
    """The samples so far, and the buttons."""
    progress = sum(sample.rounds for sample in taken.values()) / (len(Curve) * simulation.ROUNDS)
    actions = h(
        "div.actions",
        button(_("Simulate"), "", not is_running, id="simulate", sends=Simulate()),
        button(_("Stop"), "", is_running, id="stop", sends=StopSimulating()),
        h("progress", id="simulated", value=progress, aria_label=_("Progress")),
        id="simulating",
    )
    return [h("div", _samples(taken), id="samples"), actions]


def _samples(taken: Mapping[Curve, Sample]) -> Node:
    """A table of each curve's simulated return beside the exact one. A curve not yet played has dashes."""
    head = [_("Curve"), _("Rounds"), _("Sample return"), _("Exact")]
    rows = []
    for curve in Curve:
        rounds = mean_return = NOTHING
        if curve in taken:
            rounds = number(taken[curve].rounds)
            mean_return = number(100 * taken[curve].mean_return, 3) + "%"
        rows.append([curve_name(curve), rounds, mean_return, percent(rules.EXPECTED_RETURN)])
    return table(_("A sample beside the exact return"), head, rows)
