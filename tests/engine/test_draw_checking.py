"""A receipt against the chat, as chats and people really paste it."""

import re

import pytest

from chance import Seeded
from peluang import InputError
from peluang.draw import chat, checking, receipts, sealing
from peluang.draw.chat import IncompleteError, MismatchError
from peluang.draw.rules import ORDER, TEAMS, WINNERS, Rule
from peluang.storage import packing


def finished(names, seed=1, reply="482193"):
    entries = [(name, 1) for name in names]
    return sealing.seal("Kopi", Rule(WINNERS, 1), "Dewi", entries, Seeded(seed))._replace(reply=reply)


def messages(draw):
    link = f"https://example.org/#receipt={packing.pack(receipts.to_json(draw))}"
    receipt = f"🎉 Kopi\n\n1. {draw.order()[0]}\n\nCheck it:\n{link}\n\n{receipts.to_text(draw)}"
    return chat.sealed_block(draw), chat.answer_block(draw.seal, draw.reply), receipt


def as_telegram(*posted):
    """Without the marks that it takes for formatting, cut at its limit, and with a heading on each part."""
    parts = []
    for message in posted:
        message = re.sub(r"(\*\*|__|~~)(.+?)\1", r"\2", message, flags=re.DOTALL)
        parts += [message[at : at + 4096] for at in range(0, len(message), 4096)]
    return "\n\n".join(f"Ani, [25.12.2026 10:31]\n{part}" for part in parts)


DRAW = finished(["Ani", "Budi", "Citra"])
OTHER = finished(["Ani", "Eko"], seed=2)
MESSAGE, ANSWER, RECEIPT = messages(DRAW)
LOSER = DRAW.order()[1]


@pytest.mark.parametrize(
    "parts",
    [
        (MESSAGE, ANSWER),
        (ANSWER, MESSAGE),
        (MESSAGE, f"https://example.org/#witness={DRAW.seal}", f"[25/12, 20:51] Dewi: {ANSWER}"),
        ("hello", MESSAGE, "0812 3456 7890", ANSWER, chat.answer_block(DRAW.seal, "482139"), RECEIPT),
        (*messages(OTHER), MESSAGE, ANSWER, RECEIPT),
        (MESSAGE, "[25/12 10:31] Dewi: 482193 10.31", RECEIPT),
        (MESSAGE, "25/12/2026", "48 21", "93", "10.31"),
    ],
)
def test_an_honest_chat_is_verified(parts):
    assert checking.check_chat(DRAW, "\n".join(parts)) is None


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ((MESSAGE.replace("Budi", "Eko"), ANSWER), "posted list"),
        ((MESSAGE.replace("1 Budi", "2 Budi"), ANSWER), "posted list"),
        ((MESSAGE.replace("1 Budi", "1 Budi\n1 Eko"), ANSWER), "posted list"),
        ((MESSAGE.replace("1 Budi\n", ""), ANSWER, RECEIPT), "posted list"),
        ((MESSAGE.replace("winners=1", "winners=2"), ANSWER), "rule"),
        ((MESSAGE.replace(DRAW.seal, OTHER.seal), ANSWER), "posted seal"),
        ((MESSAGE, chat.answer_block(DRAW.seal, "482139"), ANSWER), "answered 482139"),
        (("482139", "482193"), "answered 482139"),
        ((MESSAGE, ANSWER, re.sub("\n1\\. .*", f"\n1. {LOSER}", RECEIPT)), f"announces {LOSER}"),
        ((MESSAGE, ANSWER, RECEIPT.replace("\n\nCheck", f"\n2. {LOSER}\n\nCheck")), "more winners"),
    ],
)
def test_a_chat_that_disagrees_is_a_mismatch(parts, cause):
    with pytest.raises(MismatchError, match=cause):
        checking.check_chat(DRAW, "\n".join(parts))


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ((MESSAGE[:-1], ANSWER), "cut off"),
        ((RECEIPT, ANSWER), "is the receipt"),
        (messages(OTHER), "another draw"),
        ((MESSAGE, chat.answer_block(OTHER.seal, DRAW.reply)), "another draw"),
        ((MESSAGE, "0812 3456 7890", RECEIPT), "No answer"),
        (("hello",), "No sealed draw"),
    ],
)
def test_a_slip_in_pasting_is_not(parts, cause):
    with pytest.raises(IncompleteError, match=cause):
        checking.check_chat(DRAW, "\n".join(parts))


@pytest.mark.parametrize("text", ["123456 10.31", "123456\n10.31", "123.456 10:31 PM", "12 34 56\n9.05"])
def test_a_time_is_no_part_of_the_number(text):
    assert chat.read_answer(text, DRAW.seal) == "123456"


def test_a_reply_that_took_in_the_time_still_verifies():
    draw = DRAW._replace(reply="1234561031")
    assert checking.check_chat(draw, f"{MESSAGE}\n123456\n10.31") is None


def test_names_that_lose_their_marks_in_telegram_verify():
    draw = finished(["0812*****678", "0813*****999", "__Ani__"])
    pasted = as_telegram(*messages(draw))
    assert "0812*****678" not in pasted
    assert receipts.read(pasted) == draw
    assert checking.check_chat(draw, pasted) is None


@pytest.mark.parametrize("padding", range(20))
def test_a_message_that_telegram_cuts_verifies_or_asks_for_the_rest(padding):
    draw = finished(["A" * (padding + 1), *(f"Peserta nomor {at}" for at in range(450))])
    message, answer, _receipt = messages(draw)
    pasted = as_telegram(message, answer)
    parts = pasted.split("\n\nAni, ")
    assert checking.check_chat(draw, pasted) is None
    with pytest.raises(InputError) as refusal:
        checking.check_chat(draw, "\n\nAni, ".join([parts[0], *parts[2:]]))
    assert isinstance(refusal.value, IncompleteError)


def test_every_receipt_in_a_chat_is_found_once():
    assert receipts.read_all("\n".join([*messages(OTHER), MESSAGE, ANSWER, RECEIPT])) == [OTHER, DRAW]


def test_a_second_seal_of_the_same_list_is_noticed():
    assert checking.was_sealed_again(DRAW, MESSAGE.replace(DRAW.seal, OTHER.seal) + "\n" + MESSAGE)
    assert not checking.was_sealed_again(DRAW, "\n".join([*messages(OTHER), MESSAGE, RECEIPT]))


def with_file(rule, count=200, title="Kopi", seed=3):
    """A draw too long for a link, and its three messages."""
    entries = [(f"Peserta nomor {at}", 1) for at in range(count)]
    draw = sealing.seal(title, rule, "Dewi", entries, Seeded(seed))._replace(reply="482193")
    outcome = draw.outcome()
    lists = []
    for number, names in enumerate(outcome.teams or [outcome.chosen], 1):
        heading = [f"Tim {number}"] if outcome.teams else []
        lists.append("\n".join([*heading, *(f"{at}. {name}" for at, name in enumerate(names, 1))]))
    result = "\n\n".join(
        [f"🎉 “{title}” is drawn:", *lists, "Open the file at:\nhttps://example.org/#check=1"]
    )
    return draw, chat.sealed_block(draw), chat.answer_block(draw.seal, draw.reply), result


def edits_of_a_result(result):
    lines = result.splitlines()
    places = [at for at, line in enumerate(lines) if re.match(r"\d+\. ", line)]
    for at in places:
        number = lines[at].partition(" ")[0]
        yield [*lines[:at], f"{number} Eko", *lines[at + 1 :]]
        yield [*lines[:at], *lines[at + 1 :]]
        yield [*lines[: at + 1], "9. Eko", *lines[at + 1 :]]
        yield [*lines[:at], "7" + lines[at], *lines[at + 1 :]]


@pytest.mark.parametrize(("rule", "count"), [(Rule(WINNERS, 3), 200), (Rule(TEAMS, 2), 5), (Rule(ORDER), 4)])
@pytest.mark.parametrize("mark", ["🎉", ""])
def test_any_edit_of_a_result_whose_receipt_went_as_a_file_is_a_mismatch(rule, count, mark):
    draw, message, answer, result = with_file(rule, count)
    result = result.replace("🎉", mark)
    assert checking.check_chat(draw, as_telegram(message, answer, result)) is None
    for edited in edits_of_a_result(result):
        with pytest.raises(MismatchError):
            checking.check_chat(draw, as_telegram(message, answer, result, "\n".join(edited)))


def test_swapped_team_numbers_are_a_mismatch():
    draw, message, answer, result = with_file(Rule(TEAMS, 2), 4)
    swapped = result.replace("Tim 1", "Tim x").replace("Tim 2", "Tim 1").replace("Tim x", "Tim 2")
    with pytest.raises(MismatchError, match="another order"):
        checking.check_chat(draw, "\n".join([message, answer, swapped]))


@pytest.mark.parametrize("other_title", ["Kopi", "Teh"])
def test_other_draws_and_other_lists_in_the_chat_are_no_mismatch(other_title):
    draw, *ours = with_file(Rule(WINNERS, 2), 9)
    _other, *theirs = with_file(Rule(WINNERS, 2), 9, other_title, seed=4)
    chatter = "Selamat 🎉\nBesok rapat.\nBawa:\n1. Kue\n2. Teh"
    for parts in ([*theirs, *ours, chatter], [*ours, chatter, *theirs]):
        assert checking.check_chat(draw, "\n".join(parts)) is None


@pytest.mark.parametrize("padding", range(24))
def test_a_long_result_that_telegram_cuts_verifies_or_asks_for_the_rest(padding):
    draw, message, answer, result = with_file(Rule(ORDER), 450, "K" * (padding + 1))
    assert checking.check_chat(draw, as_telegram(message, answer, result)) is None
    with pytest.raises(IncompleteError, match="Part of the result"):
        checking.check_chat(draw, as_telegram(message, answer, result[:4096]))


@pytest.mark.parametrize("count", [3, 200, 450])
def test_a_name_that_is_missing_from_a_posted_list_is_named(count):
    draw, message, answer, _result = with_file(Rule(WINNERS, 1), count)
    with pytest.raises(MismatchError, match="lacks Peserta nomor 1, whom"):
        checking.check_chat(draw, "\n".join([message.replace("1 Peserta nomor 1\n", ""), answer]))


@pytest.mark.parametrize(
    "second",
    [
        MESSAGE.replace("1 Budi", "1 Eko"),
        receipts.to_text(DRAW).replace("1 Budi", "1 Eko"),
        messages(DRAW._replace(reply="111111"))[2],
    ],
)
def test_a_later_copy_that_differs_is_a_mismatch(second):
    with pytest.raises(MismatchError):
        checking.check_chat(DRAW, "\n".join([MESSAGE, ANSWER, second]))
