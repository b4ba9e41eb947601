"""The wheel works by itself, in a clean environment away from the checkout."""

import json
import re
import subprocess
import sys
import urllib.request
from importlib.util import find_spec
from pathlib import Path

from peluang import draw

ROOT = Path(__file__).parents[1]


def test_every_command_works_from_the_wheel(tmp_path):
    def run(*command):
        return subprocess.check_output(command, cwd=tmp_path, text=True)

    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", ROOT)
    run(sys.executable, "-m", "venv", "--without-pip", "clean")
    pip = [sys.executable, "-m", "pip", "--python", "clean/bin/python"]
    run(*pip, "install", "--no-deps", *tmp_path.glob("*.whl"))
    # Its dependencies are borrowed, so that the test needs no network.
    for name in ("babel", "jinja2", "markupsafe"):
        (next(tmp_path.glob("clean/lib/*/site-packages")) / name).symlink_to(
            Path(find_spec(name).origin).parent
        )
    peluang = tmp_path / "clean/bin/peluang"

    assert re.fullmatch(r"peluang \d+\.\d+\.\d+\n", run(peluang, "--version"))
    for command in ("build", "serve", "verify", "standings"):
        assert run(peluang, command, "--help").startswith(f"usage: peluang {command}")
    assert "1,Ani,12,3" in run(
        peluang, "standings", ROOT / "tests/cases/sheets/tab-a-night.xlsx", "--formula", "p-f+1"
    )
    receipt = json.loads((ROOT / "tests/cases/draw.json").read_text())[0]["receipt"]
    (tmp_path / "receipt.json").write_text(json.dumps(receipt))
    assert draw.verify(receipt)[0] in run(peluang, "verify", "receipt.json")
    run(peluang, "build", "--out", "site")
    assert "Lempar dadu" in (tmp_path / "site/id/dice/index.html").read_text()
    with subprocess.Popen(
        [peluang, "serve", "--port", "0"], cwd=tmp_path, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            url = next(found[0] for line in server.stdout if (found := re.search(r"http://\S+", line)))
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert b"Plinko" in direct.open(url + "en/").read()
        finally:
            server.terminate()
