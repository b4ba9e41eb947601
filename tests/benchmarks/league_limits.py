"""The league's costliest inputs: how each grows for ten times the size, and how long it stalls the page."""

import io
import json
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path

from benchmarks.harness import move_to, new_profile, report_growth, report_stall, serving, watch_stalls
from peluang.league import editing, formats, posting, standings
from peluang.league.model import League, Night, Result, Rules
from peluang.league.sheets import reading
from peluang.slicing.work import finish
from peluang.storage import backups
from peluang.tables import files
from peluang_site.builder import site
from peluang_site.widgets.kept.table import KINDS

WORKBOOK = Path(__file__).parents[1] / "cases/sheets/tab-a-night.xlsx"


def _wide_sheet(nights: int) -> bytes:
    """Four results a night, in a column for each night."""
    rows = [["Player", *(f"Game {night}" for night in range(1, nights + 1))]]
    for player in range(40):
        places = [(player + night) % 40 + 1 for night in range(nights)]
        rows.append([f"P{player}", *(str(place) if place <= 4 else "" for place in places)])
    return "\n".join(map(",".join, rows)).encode()


def _styled_workbook(styles: int) -> bytes:
    sheet = "<styleSheet><cellXfs>" + '<xf numFmtId="0"/>' * styles + "</cellXfs></styleSheet>"
    link = b'<Relationship Id="s" Type="a/styles" Target="many.xml"/></Relationships>'
    content = io.BytesIO()
    with zipfile.ZipFile(WORKBOOK) as old, zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as new:
        new.writestr("xl/many.xml", sheet)
        for name in old.namelist():
            part = old.read(name)
            new.writestr(name, part.replace(b"</Relationships>", link) if "workbook" in name else part)
    return content.getvalue()


def _tied_league(players: int) -> League:
    results = tuple(Result(f"P{player}", 1) for player in range(players))
    return editing.add_nights(League("", Rules(split_ties=True)), [Night(results=results)])


def _link(rows: int) -> str:
    return posting.pack(posting.Posted("L", 1, [standings.Row(at, f"P{at}", at, 1) for at in range(rows)]))


def _backup(leagues: int) -> bytes:
    """Each league is full, and takes about 1.1 MB."""
    night = Night(results=tuple(Result(f"Player number {at}", at + 1) for at in range(20)))
    return json.dumps(
        {
            "format": backups.FORMAT,
            "version": 3,
            "leagues": [formats.to_record(editing.add_nights(League("L"), [night] * 900))] * leagues,
        }
    ).encode()


def _reading(sheet: bytes) -> Callable[[], object]:
    return lambda: finish(reading.read(finish(files.from_file(sheet)), reading.Choices()))


def _scoring(league: League) -> Callable[[], object]:
    return lambda: finish(standings.season(league))


def _unpacking(link: str) -> Callable[[], object]:
    return lambda: finish(posting.unpack(link))


def _restoring(backup: bytes) -> Callable[[], object]:
    return lambda: finish(backups.read(backup, KINDS))


def _report_stalls() -> None:
    with serving(site.assemble()) as url, new_profile() as context:
        page = context.new_page()
        page.goto(url + "en/league/")
        page.click("html[data-ready] #create")
        watch_stalls(page)
        page.click("[data-go=import]")
        for name, sheet, steps in (
            ("490 columns", _wide_sheet(490), ["#way-0", "#sheet-standings table"]),
            ("64,000 styles", _styled_workbook(64_000), ["#sheet-tabs"]),
        ):
            page.set_input_files("#sheet-file", {"name": name, "mimeType": "", "buffer": sheet})
            for step in steps:
                page.wait_for_selector(step)
                if step.startswith("#way"):
                    page.click(step)
            report_stall(f"Longest stall, {name}, ms", page)
        page.goto(f"{url}en/league/#standings={_link(20_000)}")
        page.wait_for_selector("#posted table")
        report_stall("Longest stall, a link of 20,000 rows, ms", page)
        move_to(page, "data")
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "backup.json").write_bytes(_backup(45))
            page.set_input_files("#restore-file", Path(folder, "backup.json"))
            page.wait_for_selector("#restoring-count")
        report_stall("Longest stall, a backup of 45 leagues, ms", page)


def main() -> None:
    """Print the growth and the stalls."""
    report_growth("490 columns ÷ 49", _reading(_wide_sheet(490)), _reading(_wide_sheet(49)))
    report_growth("A split tie of 2,000 ÷ 200", _scoring(_tied_league(2000)), _scoring(_tied_league(200)))
    report_growth(
        "A link of 20,000 rows ÷ 2,000", _unpacking(_link(20_000)), _unpacking(_link(2000)), turns=5
    )
    report_growth("A backup of 10 leagues ÷ 1", _restoring(_backup(10)), _restoring(_backup(1)), turns=3)
    report_growth(
        "64,000 styles ÷ 6,400", _reading(_styled_workbook(64_000)), _reading(_styled_workbook(6400))
    )
    _report_stalls()
