import gzip
import http.client
import posixpath
import re
import subprocess
import sys
import threading
from pathlib import Path
from xml.etree import ElementTree

import pytest

from peluang_site import cli
from peluang_site.builder import chromium, site
from peluang_site.builder.common import BuildError
from peluang_site.builder.server import Preview

ROOT = Path(__file__).parents[2]


def pages(site_files):
    return {path: content.decode() for path, content in site_files.items() if path.endswith("index.html")}


def test_every_link_is_relative_and_leads_somewhere(site_files):
    for path, html in pages(site_files).items():
        for link in re.findall(r'(?:href|src)="([^"#]+)', html):
            if not link.startswith("https://example.org/club/tools/"):
                target = posixpath.normpath(posixpath.join(posixpath.dirname(path), link))
                assert {target, posixpath.normpath(f"{target}/index.html")} & site_files.keys(), (path, link)


def test_every_page_has_a_strict_policy_and_nothing_inline(site_files):
    for path, html in pages(site_files).items():
        assert "default-src 'none'; script-src 'self' 'wasm-unsafe-eval';" in html, path
        assert not re.search(r"'unsafe-|<script(?![^>]* src=)|<style| style=| on\w+=", html), path


def test_ids_are_unique_on_every_page(site_files):
    for path, html in pages(site_files).items():
        ids = re.findall(r' id="([^"]+)"', html)
        assert {name for name in ids if ids.count(name) > 1} == set(), path


def test_the_site_carries_its_notices(site_files):
    for name in (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "Apache License",
        "Peluang contributors",
    ):
        assert name in site_files["licenses.txt"].decode()


def test_a_build_replaces_only_an_earlier_build(tmp_path):
    site.publish({"old/a.txt": b"1"}, tmp_path / "out")
    site.publish({"b.txt": b"2"}, tmp_path / "out")
    assert sorted(path.name for path in tmp_path.rglob("*")) == [site.MARKER, "b.txt", "out"]
    (tmp_path / "out/notes.txt").write_text("mine")
    for folder in (tmp_path, tmp_path / "out"):
        with pytest.raises(BuildError, match="not from a Peluang build"):
            site.build(folder)
    assert (tmp_path / "out/notes.txt").read_text() == "mine"


def test_a_failed_build_leaves_the_previous_one_whole(tmp_path):
    site.publish({"a.txt": b"1"}, tmp_path / "out")
    with pytest.raises(OSError, match="exists"):
        site.publish({"a": b"", "a/b": b""}, tmp_path / "out")
    assert sorted(path.name for path in tmp_path.rglob("*")) == [site.MARKER, "a.txt", "out"]


def test_missing_node_gets_one_line(tmp_path):
    environment = {"PATH": str(tmp_path), "PELUANG_CACHE": str(tmp_path)}
    command = [sys.executable, ROOT / "build.py", "--out", tmp_path / "out"]
    run = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (
        1,
        "peluang: Node.js was not found. Install version 20 or newer, and try again.\n",
    )


def test_a_failed_download_gets_one_line(tmp_path, monkeypatch, capsys):
    for name, script in (
        ("node", "echo v20.0.0"),
        ("npm", "echo 'npm error code ENOTFOUND' >&2; echo more >&2; exit 1"),
    ):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("PELUANG_CACHE", str(tmp_path / "cache"))
    assert cli.main(["build", "--out", str(tmp_path / "out")]) == 1
    assert re.fullmatch(r"peluang: Could not download .*ENOTFOUND.*\n", capsys.readouterr().err)


def test_a_missing_browser_is_an_error(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv(chromium.SETTING, raising=False)
    with pytest.raises(BuildError, match="Chromium was not found"):
        chromium.find(str(tmp_path / "none"))


def test_the_preview_answers_as_github_pages_does(tmp_path):
    site.publish({"en/index.html": b"hello"}, tmp_path / "out")
    (tmp_path / "outside.txt").write_text("private")
    with Preview(tmp_path / "out", base="sub") as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()

        def get(path):
            connection = http.client.HTTPConnection(*server.server_address)
            connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
            return connection.getresponse()

        assert gzip.decompress(get("/sub/en/").read()) == b"hello"
        assert get("/sub/en").headers["Location"] == "/sub/en/"
        assert [get(path).status for path in ("/en/", "/sub/none", "/sub/../outside.txt")] == [404] * 3
        server.shutdown()


def test_every_page_has_its_own_title_description_and_preview(site_files):
    base, seen = "https://example.org/club/tools/", []
    for path, html in pages(site_files).items():
        if "/embed/" not in path:
            meta = dict(re.findall(r'<meta [^>]*(?:name|property)="([^"]+)" content="([^"]*)"', html))
            assert meta["og:url"] == base + path.removesuffix("index.html")
            assert site_files[meta["og:image"].removeprefix(base)].startswith(b"\x89PNG")
            assert re.findall(r'"alternate" hreflang="([^"]+)', html) == ["id", "ms", "en", "x-default"]
            assert f"<title>{meta['og:title']}</title>" in html
            seen += [(path.split("/")[0], meta["og:title"]), meta["description"]]
    assert len(seen) == len(set(seen))


def test_the_sitemap_lists_the_pages_when_the_address_is_known(site_files):
    listed = [place.text for place in ElementTree.fromstring(site_files["sitemap.xml"]).findall("*/*")]
    assert sorted(listed) == sorted(
        "https://example.org/club/tools/" + path.removesuffix("index.html")
        for path in pages(site_files)
        if "/" in path and "/embed/" not in path
    )
    assert "sitemap.xml" not in site.assemble()
