import json
from pathlib import Path

import pytest

from chance import Scripted, Seeded
from peluang import InputError, draw
from peluang.draw import chat, receipts, sealing
from peluang.draw.rules import ORDER, TEAMS, WINNERS, Outcome, Rule
from peluang.storage import packing

TESTS = Path(__file__).parent.parent
CASES = json.loads((TESTS / "cases/draw.json").read_text())
RECEIPT = CASES[0]["receipt"]
DRAWS = [receipts.from_record(case["receipt"]) for case in CASES]
DRAW = DRAWS[0]
# What copying from a chat does to a message.
CHATS = [
    lambda text: f"[25/12 10:31] Ani: Undian\n{text} 10:32\nhttps://example.org/",
    lambda text: f"25/12/2026, 10.31 - +62 812-3456-7890: {text}".replace("\n", "\r\n"),
    lambda text: "Ani, [25.12.2026 10:31]\n> " + text.replace("\n", "\n> "),
    lambda text: "\u200e" + text.replace("\n\n", "\n").replace(" ", "\u00a0"),
    lambda text: text.replace("\n", "\n\n"),
]


@pytest.mark.parametrize("case", CASES)
def test_the_cases_in_every_form(case):
    assert draw.verify(case["receipt"]) == case["order"]
    drawn = receipts.from_record(case["receipt"])
    assert (drawn.key.hex(), receipts.to_record(drawn)) == (case["key"], case["receipt"])
    as_json = receipts.to_json(drawn)
    for form in (
        "\ufeff" + as_json,
        receipts.to_text(drawn),
        f"see https://example.org/#receipt={packing.pack(as_json)} ok",
    ):
        assert receipts.read(form) == drawn


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"title": "Teh"}, "match its seal"),
        ({"title": "Kopi "}, "match its seal"),
        ({"title": "\ud800"}, "one line"),
        ({"rule": "winners=2"}, "match its seal"),
        ({"rule": "winners=01"}, "rule must be"),
        ({"witness": "Eko"}, "match its seal"),
        ({"format": "peluang-draw-2"}, "not a peluang-draw-1 receipt"),
        ({"seal": "0" * 64}, "match its seal"),
        ({"seal": RECEIPT["seal"].upper()}, "match its seal"),
        ({"secret": "0" * 64}, "match its seal"),
        ({"secret": "00"}, "“secret” is missing"),
        ({"reply": "482 193"}, "6 to 80 digits"),
        ({"reply": "٤٨٢١٩٣"}, "6 to 80 digits"),
        ({"reply": "482193\n"}, "6 to 80 digits"),
        ({"reply": ""}, "6 to 80 digits"),
        ({"reply": 482193}, "“reply” is missing"),
        ({"entries": RECEIPT["entries"][::-1]}, "match its seal"),
        ({"entries": RECEIPT["entries"][:2]}, "match its seal"),
        ({"entries": None}, "“entries” is missing"),
        ({"entries": [7]}, "“name” is missing"),
        ({"entries": [{"name": "Ani\n1 Budi", "weight": 1}, {"name": "Citra", "weight": 1}]}, "one line"),
        ({"entries": [{"name": "Ani", "weight": True}, *RECEIPT["entries"][1:]]}, "“weight” is missing"),
        ({"entries": [{"name": "Ani", "weight": 10**12}]}, "Weights start at 1"),
    ],
)
def test_a_changed_receipt_is_refused(change, cause):
    with pytest.raises(InputError, match=cause):
        draw.verify(RECEIPT | change)


def test_a_secret_cannot_borrow_from_the_terms():
    with pytest.raises(InputError, match="“secret” is missing"):
        draw.verify(RECEIPT | {"secret": RECEIPT["secret"] + b"p".hex()})


@pytest.mark.parametrize("copy", CHATS)
@pytest.mark.parametrize("drawn", DRAWS)
def test_what_chats_add_is_tolerated(drawn, copy):
    (block,) = chat.blocks(chat.split(copy(chat.sealed_block(drawn))))
    assert (chat.read_terms(block), block.seal) == (drawn.terms, drawn.seal)
    assert chat.read_answer(copy(chat.answer_block(drawn.seal, drawn.reply)), drawn.seal) == drawn.reply


@pytest.mark.parametrize(
    "text", ["00 12-34.56", "[25/12 10:31] Dewi: 0012 3456", "Dewi, [25.12.2026 10:31]\n00123456\n10:31"]
)
def test_a_public_number_keeps_its_zeros(text):
    assert chat.read_answer(text, DRAW.seal) == "00123456"


def test_sealing_cleans_fields_and_checks_limits():
    sealed = sealing.seal(" a\nb ", Rule(ORDER), "Jose\u0301", [("Ani\u200b", 1)], Seeded(1))
    assert (sealed.terms.text(), len(sealed.secret)) == ("peluang-draw-1\na b\norder\nJosé\n1 Ani", 32)
    for rule, entries, cause in (
        (Rule(ORDER), [("a", 1)] * 1001, "1000 entries"),
        (Rule(ORDER), [("a", 20_001)], "20000"),
        (Rule(TEAMS, 2), [("a", 2), ("b", 1)], "with teams"),
        (Rule(WINNERS, 2), [("a", 1)], "only 1"),
        (Rule(TEAMS, 2), [("a", 1)], "too few"),
    ):
        with pytest.raises(InputError, match=cause):
            sealing.seal("", rule, "Dewi", entries, Seeded(1))


def test_the_outcome_follows_the_sealed_rule():
    winner, *reserves = CASES[0]["order"]
    assert DRAW.outcome() == Outcome([winner], reserves)


def test_a_witness_number_keeps_its_leading_zeros():
    assert sealing.witness_number(Scripted(42)) == "00000000000000000042"


def test_broken_links_say_what_is_wrong():
    link = packing.pack(receipts.to_json(DRAW))
    for cut in range(len(link) - 8, len(link)):
        with pytest.raises(InputError, match="cut off"):
            receipts.read(f"#receipt={link[:cut]}")
    for packed, cause in (
        (link[:-3] + "AAA", "edited"),
        (packing.pack("0" * 2_000_000), "more than"),
        ("2" + link[1:], "newer"),
    ):
        with pytest.raises(InputError, match=cause):
            receipts.read(f"#receipt={packed}")


def test_version_1_samples_open_whole():
    assert receipts.loads((TESTS / "samples/draw-1.json").read_text()) == (
        DRAW._replace(reply=""),
        1798192800,
    )
    for name in ("receipt-link-1.txt", "receipt-text-1.txt"):
        assert receipts.read((TESTS / "samples" / name).read_text()) == DRAW
