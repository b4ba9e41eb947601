"""Points formulas: their values, their refusals, and what the checker says of them."""

import json
import math
from pathlib import Path

import pytest

from chance import Seeded
from peluang import InputError
from peluang.formula import checker, examples, parse, steps, systems
from peluang.slicing.work import finish

CASES = json.loads((Path(__file__).parent.parent / "cases/formula.json").read_text())
PLAYER = CASES[0]["vars"]
TOP_THIRD = "30 * k + (f < p / 3 + 1 ? sqrt(p / 10) * [120, 90, 70, 60, 50, 45, 40, 30, 25, 20][f] : 1)"


@pytest.mark.parametrize("case", CASES, ids=lambda case: ascii(case["formula"][:30]))
def test_the_cases(case):
    if "error" in case:
        with pytest.raises(InputError):
            parse(case["formula"]).evaluate(case["vars"])
    else:
        points = parse(case["formula"]).evaluate(case["vars"])
        assert (points, type(points)) == (pytest.approx(case["value"], abs=1e-9), float)


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        ("f=1 ? 5 : 0", "f==1 ? 5 : 0"),
        ("2**k", "2^k"),
        ("f<3&&k", "f<3 and k"),
        ("1+2k", "1+2 * k"),
        ("p*0,82", "p*0.82"),
        ("2(p-f)", "2 * (p-f)"),
        ("1.500.000/f", "1500000/f"),
        ("1,000*k", "1000*k"),
        ("LN(p)", "log(p)"),
        ("p x 2", "p * 2"),
    ],
)
def test_refusals_suggest_the_fix(text, fixed):
    with pytest.raises(InputError) as refusal:
        parse(text)
    start, end = refusal.value.span
    assert text[:start] + refusal.value.values["fix"] + text[end:] == fixed


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("1 + w / r * 2", "w / r"),
        ("2 * sqrt(0 - f)", "sqrt(0 - f)"),
        ("1 / (1e308 * p)", "1e308 * p"),
        ("[1][p] + 1", "[1][p]"),
        ("p[1]", "p"),
        ("1 + [1]", "[1]"),
    ],
)
def test_failures_are_marked_where_they_arise(text, marked):
    with pytest.raises(InputError) as failure:
        parse(text).evaluate(PLAYER)
    assert text[slice(*failure.value.span)] == marked


@pytest.mark.parametrize("variables", [{}, {"p": math.inf}, {"p": None}, {"p": 10**400}])
def test_unusable_variables(variables):
    with pytest.raises(InputError, match="variable p"):
        parse("p").evaluate(variables)


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("(" * 100 + "f" + ")" * 100, 1),
        ("1+1*(" * 100 + "f" + ")" * 100, 101),
        ("max(0, [" * 50 + "f" + "][1])" * 50, 1),
        ("".join(f"f == {n} ? {n} : " for n in range(200, 0, -1)) + "0", 1),
        ("+".join("f" * 2000), 2000),
    ],
    ids=lambda value: str(value)[:10],
)
def test_large_formulas_within_the_limits(text, points):
    assert parse(text).evaluate(PLAYER) == points == steps.explain(parse(text), PLAYER)[1]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("1" * 4001, "longer than 4000 characters"),
        ("(" * 101 + "1" + ")" * 101, "more than 100 deep"),
        ("-" * 3000 + "1", "more than 320 deep"),
        ("1^" * 1900 + "1", "more than 320 deep"),
        ("1?" * 900 + "1" + ":1" * 900, "more than 320 deep"),
        ("[1]" * 1300, "more than 320 deep"),
        ("abs(" * 100 + "-" * 3000 + "1", "more than 320 deep"),
    ],
    ids=lambda text: text[:6],
)
def test_formulas_past_the_limits(text, said):
    with pytest.raises(InputError, match=said):
        parse(text)


# Each @ stands for a smaller formula.
FORMS = [
    *("@+@", "@-@", "@*@", "@/@", "@^@", "@ mod @", "-@", "not @", "(@)", "@<@", "@ and @", "@?@:@"),
    *("[@,@][@]", "sqrt(@)", "log(@,@)", "exp(@)", "round(@,@)", "floor(@,@)", "fix(@)", "min(@,@)"),
    "pow(@,@)",
]


def random_formula(source, depth):
    if depth == 0:
        return source.choice(["p", "f", "r", "0", "0.5", "2", "1e200", "[1,2]"])
    text, *pieces = source.choice(FORMS).split("@")
    for piece in pieces:
        text += random_formula(source, source.randrange(depth)) + piece
    return text


def test_any_text_gives_a_finite_number_or_our_error():
    source, numbers = Seeded(7), 0
    for _ in range(4000):
        text = random_formula(source, 4)
        if source.random() < 0.3:
            at = source.randrange(len(text))
            text = text[:at] + source.choice([*"()[],.?:e=% ²İ\0\ud800", ""]) + text[at + 1 :]
        try:
            points = parse(text).evaluate(PLAYER)
        except InputError as error:
            assert 0 <= error.span[0] <= error.span[1] <= len(text)
        else:
            assert math.isfinite(points)
            numbers += 1
    assert numbers > 1000


def test_steps_show_the_branch_taken():
    taken, points = steps.explain(parse("2 * k + (f < 4 ? [9, 8][f] : 1 / 0)"), PLAYER)
    assert [(step.source, step.value) for step in taken[:3]] == [
        ("2 * k", 8),
        ("f < 4", True),
        ("[9, 8][f]", 9),
    ]
    assert taken[1].value is True  # 1.0 equals True, but is not shown as a test's answer.
    assert (taken[3].filled, points) == (["", 8, " + ", 9, ""], 17)


def findings(text):
    return finish(checker.check(parse(text)))


@pytest.mark.parametrize(
    ("text", "said", "fix"),
    [
        ("[100, 85, 70][f]", "with 4 players, at place 4,", "f <= 3 ? [100, 85, 70][f] : 0"),
        ("30 * k + f < p / 3 + 1 ? 100 : 1", "tests 30 * k + f,", "30 * k + (f < p / 3 + 1 ? 100 : 1)"),
        ("p - f + 1 + k > 0 ? 5 : 0", "swallows", "p - f + 1 + (k > 0 ? 5 : 0)"),
        ("p - f + w / b", "freeroll", "p - f + (b > 0 ? w / b : 0)"),
        ("1.500 / f", "thousands", "1500 / f"),
        ("f < 3 ? [1,000, 500][f] : 0", "thousands", "f < 3 ? [1000, 500][f] : 0"),
        ("f < 3 ? [1,500, 1,200][f] : 0", "thousands", "f < 3 ? [1500, 1200][f] : 0"),
    ],
)
def test_the_checker_warns_and_its_fix_is_sound(text, said, fix):
    first = findings(text)[0]
    assert said in str(first.message)
    assert (first.fix, findings(fix)) == (fix, [])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (TOP_THIRD, "with 31 players, at place 11,"),
        ("f < 4 ? [10, 5, 7][f] : 0", "With 3 players, place 3 scores more than place 2: 7.0 against 5.0."),
        ("log(p - f)", "with 2 players, at place 2."),
        ("10 / k", "with 2 players, at place 1 (k = 0)."),
        ("t == 3 ? [3, 2][f] : 0", "with 3 players, at place 3 (t = 3),"),
    ],
)
def test_the_checker_names_the_smallest_field(text, said):
    (finding,) = findings(text)
    assert said in str(finding.message)


SOUND = [
    "p >= 20 and f <= 3 ? 10 : 0",
    "p - f < 3 ? 0 : 5",
    "r + a > 0 ? 0 : p - f",
    "f + 1 < p ? 1.125 : 0",
    "f < 4 ? [900,800,700][f] : 0",
]


@pytest.mark.parametrize(
    "text", [*SOUND, *systems.SYSTEMS.values(), *(formula for *_, formula in systems.GALLERY)]
)
def test_the_checker_is_quiet_on_sound_formulas(text):
    assert findings(text) == []


@pytest.mark.parametrize("typed", ["100, 85, 7.5", "100,85,7.5", "100\n85\n7,5\n", "100;85;7,5"])
def test_fixed_points(typed):
    formula = systems.fixed(typed, "1")
    assert formula == "f <= 3 ? [100, 85, 7.5][f] : 1"
    assert systems.recognise(formula) == ("fixed", "100, 85, 7.5", "1")


@pytest.mark.parametrize("typed", ["100,85, 70", "1,000,800,600", "1 000, 800", ""])
def test_unclear_fixed_points_are_refused(typed):
    with pytest.raises(InputError, match="such as 100, 85, 70"):
        systems.fixed(typed, "1")


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        ("10*sqrt(p) + f == 1 ? 5 : 0", "10*sqrt(p) + (f == 1 ? 5 : 0)"),
        ("round(p / f * 1,5)", "round(p / f * 1.5)"),
        ("log(p / f + 0,5)", "log(p / f + 0.5)"),
    ],
)
def test_more_misreadings(text, fix):
    assert findings(text)[0].fix == fix


def first_finding(text):
    return finish(checker.check(parse(text)))[0]


def test_a_tables_fix_gives_the_places_past_it_what_the_rest_get():
    fixed = parse(first_finding("f < 10 ? [1500, 1200, 900, 700, 600][f] : 100").fix)
    assert [fixed.evaluate({"f": place}) for place in (5, 6, 9, 10)] == [600, 100, 100, 100]


def points_or_none(formula, variables):
    try:
        return formula.evaluate(variables)
    except InputError:
        return None


@pytest.mark.parametrize("seed", range(12))
def test_a_fix_changes_only_what_failed_and_never_pays_from_another_fields_table(seed):
    source = Seeded(seed)
    one, other = (sorted(source.sample(range(1, 30), source.randint(2, 5)), reverse=True) for _ in range(2))
    test = source.choice(["p < 6", "p > 7", "b > 0", "n <= 9"])
    formula = parse(f"{source.choice(['', 'k + '])}({test} ? {one}[f] : {other}[f])")
    fixes = [parse(finding.fix) for finding in finish(checker.check(formula)) if finding.fix]
    assert fixes
    for fixed in fixes:
        for players in range(2, 15):
            for variables in examples.tournament(players, {"k": 0}):
                before, after = points_or_none(formula, variables), points_or_none(fixed, variables)
                assert after == before or (before, after) == (None, 0)


def test_a_fix_that_would_raise_a_new_warning_is_not_offered():
    assert first_finding("[5, -1][f]").fix is None


def test_a_pasted_label_is_passed_over():
    assert parse("Points = p - f + 1").evaluate({"p": 9, "f": 1}) == 9


@pytest.mark.parametrize(
    ("text", "fix"), [("((n-r)+1)*3", "((n-f)+1)*3"), ("(n + e)/(f+1)", "(n + c)/(f+1)")]
)
def test_letters_of_other_programs_are_pointed_out(text, fix):
    assert first_finding(text).fix == fix


def test_a_long_formula_is_tried_on_smaller_fields():
    assert checker.largest_field(parse("p - f + 1")) == 200
    assert checker.largest_field(parse("+".join(["p*t/f"] * 150))) < 60
