"""Takes the comments and indentation out of styles and scripts, so that visitors do not download them."""

import re

BLOCK_COMMENT = rb"/\*[^*]*\*+(?:[^/*][^*]*\*+)*/"  # From /* to the first */, over any number of lines.
INDENTATION = re.compile(rb"^ +", re.MULTILINE)
WHOLE_LINE_COMMENT = re.compile(rb"^(?://.*|" + BLOCK_COMMENT + rb")\n", re.MULTILINE)


def stylesheet(css: bytes) -> bytes:
    """Return CSS without its comments and indentation."""
    unindented = INDENTATION.sub(b"", css)
    return re.sub(BLOCK_COMMENT, b"", unindented)


def script(javascript: bytes) -> bytes:
    """Return JavaScript without its indentation, and without the comments that have lines to themselves.

    A comment beside code stays, since only a parser could tell it from part of a string. That leaves one
    thing that this would damage, a string of several lines, and a test checks that our scripts survive.
    """
    unindented = INDENTATION.sub(b"", javascript)
    return WHOLE_LINE_COMMENT.sub(b"", unindented)
