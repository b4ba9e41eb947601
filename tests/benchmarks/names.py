"""Reading 1,000 pasted names, beside 100."""

from collections.abc import Callable

from benchmarks.harness import report_growth
from peluang import names
from peluang.lists import editing
from peluang.names import proposal
from peluang.slicing.work import finish


def _roster(count: int) -> str:
    rows = [
        f"{at}\t{2400 + at}\tSiswa {at:x} Putri\t{'LP'[at % 2]}\t{50 + at % 50}" for at in range(1, count + 1)
    ]
    return "\n".join(["DAFTAR HADIR", "No\tNIS\tNama Peserta Didik\tL/P\tNilai", *rows])


def _sign_up(count: int) -> str:
    return "\n".join(
        ["Mabar Sabtu:", *(f"{at}. Pemain {at:x}" for at in range(1, count + 1)), "", "Kabari ya"]
    )


def _reading(text: str) -> Callable[[], object]:
    return lambda: names.parse(text)


def _matching(count: int) -> Callable[[], object]:
    """An update in which a third of the names are new."""
    roster = _roster(count)
    listed = finish(proposal.people(roster, count))
    pasted = finish(proposal.people(roster.replace("Putri", "Puteri", count // 3), count))
    return lambda: finish(editing.compare(listed, pasted))


def main() -> None:
    """Print how the cost grows with the list."""
    report_growth("A roster, 1,000 names ÷ 100", _reading(_roster(1000)), _reading(_roster(100)))
    report_growth("A chat sign-up, 1,000 ÷ 100", _reading(_sign_up(1000)), _reading(_sign_up(100)))
    report_growth("Comparing an update, 1,000 ÷ 100", _matching(1000), _matching(100))
