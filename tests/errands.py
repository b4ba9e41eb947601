"""Each tool's main job, as steps that any way of driving a browser can follow."""

from typing import NamedTuple


class Type(NamedTuple):
    field: str
    text: str


class Press(NamedTuple):
    button: str


class See(NamedTuple):
    place: str
    pattern: str


CLASS = "\n".join(f"Pupil {at}" for at in range(1, 7))
SHEET = "Date,Player,Place\n2026-08-03,Ani,1\n2026-08-03,Budi,2"

ERRANDS = {
    "plinko": [Press("#drop"), See("#recent tbody tr", "20")],
    "coin": [Press("#toss"), See("#result", "Heads|Tails")],
    "dice": [
        Type("#notation", "4d6kh3"),
        Type("#target", "18"),
        Press("#roll"),
        See("#history", "4d6kh3"),
        See("#reached", r"1\.62%"),
    ],
    "numbers": [Press("#generate"), See("#numbers", r"\d")],
    "guide": [Type("#heads-1", "5"), See("#heads-answer", r"1 in 32")],
    "ladder": [
        Type("#name-0", "Ani"),
        Press("#make"),
        Press("[data-player='0']"),
        See("#result", "Ani"),
    ],
    "teams": [Type("#names", CLASS), Press("#split"), See("#result", "Pupil 6")],
    "call": [Type("#names", CLASS), Press("#call"), See("#stage", r"Pupil \d")],
    "rota": [Type("#names", CLASS), Press("#split"), See("#result", "Friday")],
    "seats": [Type("#names", CLASS), Press("#split"), See("#room", r"Pupil\s*6")],
    "wheel": [Type("#names", CLASS), Press("#spin"), See("#result", r"Pupil \d")],
    "draw": [
        Type("#names", CLASS),
        Type("#witness", "Dewi"),
        Press("#seal"),
        Type("#answer", "20261225"),
        Press("#reveal"),
        See("#stage .name", r"Pupil \d"),
    ],
    "prizes": [Type("#names", CLASS), Press("#draw"), See("html:not([data-saving]) #winners", r"Pupil \d")],
    "arisan": [
        Type("#names", "Ani\nBudi\nCitra"),
        Type("#first-amount", "50"),
        Press("#draw"),
        See("#stage .name", "Ani|Budi|Citra"),
        Press("#paid-0"),
        See("html:not([data-saving]) #paid-count", "1 of 3"),
    ],
    "gifts": [
        Type("#names", CLASS),
        Press("#draw"),
        Press("#open-0"),
        Press("#hold"),
        Press("#done"),
        See("html:not([data-saving]) #told-count", "1 of 6"),
    ],
    "tournament": [
        Type("#names", "Ani\nBudi"),
        Press("#draw"),
        Press("#now .score"),
        Type("#score-one", "2"),
        Type("#score-other", "1"),
        Press("#save-score"),
        See("html:not([data-saving]) #champion", "Ani|Budi"),
    ],
    "clock": [
        Press("#run-clock"),
        Type("#entrant-name", "Ani\nBudi\nCitra"),
        Press("#add-entrant"),
        Press("#bust-0"),
        See("html:not([data-saving]) #clock-facts", "2 / 3"),
    ],
    "league": [
        Press("#create"),
        Press("[data-go=import]"),
        Type("#cells", SHEET),
        Press("#read-cells"),
        Press("#import"),
        See("html:not([data-saving]) #standings", r"10\.99"),
        Press("#enter"),
        Press("#everyone"),
        Press("#bust-0"),
        Press("#save-night"),
        See("html:not([data-saving]) #standings", r"15\.04"),
    ],
    "data": [
        Press("#without-files summary"),
        Type("#backup-text", "{}"),
        Press("#read-backup-text"),
        See("#backup-text-error", "not a Peluang backup"),
    ],
    "formula": [Type("#formula", "[100, 85, 70][f]"), See("#findings", "4 players")],
}
