"""Text as people paste it."""

import codecs
import re
import unicodedata

# Controls, soft hyphens, zero-width spaces, direction marks and halves of characters. Joiners shape emoji, and stay.
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufeff]"
)
_JOINER = "\u200d"
_SKIN_OR_TAG = re.compile("[\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f\u200c\u200d]")
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")


def clean(text: str) -> str:
    """One line in composed form, with single spaces and nothing invisible."""
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split())).strip(" \u200c\u200d")


def comparable(text: str) -> str:
    """Equal for names that differ only in case, spacing, letter width or a last full stop."""
    return (
        unicodedata.normalize("NFKC", clean(text)).casefold().replace(" ", "").replace("’", "'").rstrip(".")
    )


def characters(text: str) -> list[str]:
    """As a reader counts them: an emoji is one, however many code points it takes."""
    found: list[str] = []
    for point in text:
        last = found[-1] if found else ""
        attaches = unicodedata.category(point).startswith("M") or _SKIN_OR_TAG.match(point)
        if last and (attaches or last.endswith(_JOINER) or _FLAG.fullmatch(last + point)):
            found[-1] += point
        else:
            found.append(point)
    return found


def shortened(text: str, length: int) -> str:
    kept = characters(text[: 12 * length])
    return text if len(kept) <= length else "".join(kept[: length - 1]).rstrip() + "…"


def decode(data: bytes) -> str:
    """A text file as editors and spreadsheets save it: UTF-8, UTF-16 with or without its mark, or Windows-1252."""
    if data[:4] in (b"\xff\xfe\0\0", b"\0\0\xfe\xff"):
        return codecs.utf_32_decode(data, "replace")[0]
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return codecs.utf_16_decode(data, "replace")[0]
    odd, even = data[1:400:2].count(0), data[0:400:2].count(0)
    if max(odd, even) > len(data[:400]) // 4:
        return (codecs.utf_16_le_decode if odd > even else codecs.utf_16_be_decode)(data, "replace")[0]
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
