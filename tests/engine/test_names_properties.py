import re

from hypothesis import given
from hypothesis import strategies as st

from peluang import names, text
from peluang.names import proposal
from peluang.names.model import MAX_NAMES
from peluang.slicing.work import finish
from searching import seeded

WORDS = "Nama Name No Kelas Guest batal kosong izin Jumlah Cadangan Daftar hadir ❌ ? ... *3 50 dan ~x~"
PLAIN_LINES = st.one_of(
    st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=4).map(" ".join),
    st.text(st.characters(exclude_characters=",;|"), max_size=20).map(text.clean),
    st.just("Nasi goreng, pedas"),
).filter(
    lambda line: (
        line and not line.rstrip("*_").endswith((":", "：")) and not re.match(r"[-–—*_•·◦▪●(\d]", line)
    )
)


@seeded(200)
@given(st.lists(PLAIN_LINES, min_size=1, max_size=12), st.sampled_from(["\n", "\r\n", "\n\n"]))
def test_any_plain_lines_come_back_unchanged(lines, between):
    """Plain lines have no number or bullet before them, no colon after them, and no heading on top."""
    lines = ["Teh manis", *lines]
    assert finish(proposal.for_text(between.join(lines), MAX_NAMES)) is None
    assert names.parse(between.join(lines)) == lines
