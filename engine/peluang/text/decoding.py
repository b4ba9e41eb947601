"""Turning a file's bytes into text. Only the second bundle holds this."""

import json

from bs4.dammit import UnicodeDammit


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252.

    Naming the encodings keeps statistical guessers out of it: they garble short UTF-8.
    """
    encodings = [json.detect_encoding(data), "windows-1252"]
    return UnicodeDammit(data, user_encodings=encodings).unicode_markup or ""
