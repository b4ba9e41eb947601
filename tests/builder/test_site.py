"""The built pages, how a build is put in place, and the preview server."""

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
# The address that the `site_files` fixture is built for.
PUBLIC_URL = "https://example.org/club/tools/"
# What the security policy must not allow, or would block.
UNSAFE_PATTERNS = ("'unsafe-", "<script(?![^>]* src=| type=.py.)", "<style", " style=", r" on\w+=")


def pages(site_files):
    """Return the HTML of each page, by its path."""
    found = {path: content.decode() for path, content in site_files.items() if path.endswith("index.html")}
    assert "en/dice/index.html" in found
    return found


def test_every_link_is_relative_and_leads_somewhere(site_files):
    for path, html in pages(site_files).items():
        links = re.findall(r'(?:href|src)="([^"#]+)', html)
        assert links, path
        for link in links:
            if link.startswith(PUBLIC_URL):  # For search engines, which need it whole.
                target = link.removeprefix(PUBLIC_URL)
            else:
                target = posixpath.join(posixpath.dirname(path), link)
            as_file = posixpath.normpath(target)
            as_folder = posixpath.normpath(posixpath.join(target, "index.html"))
            assert as_file in site_files or as_folder in site_files, (path, link)


def test_every_page_has_a_strict_policy_and_nothing_inline(site_files):
    for path, html in pages(site_files).items():
        assert "default-src 'none'; script-src 'self' 'wasm-unsafe-eval';" in html, path
        for pattern in UNSAFE_PATTERNS:
            assert not re.search(pattern, html), path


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
    assert run.returncode == 1
    assert run.stderr == "peluang: Node.js was not found. Install version 20 or newer, and try again.\n"


def write_program(path, script):
    path.write_text(f"#!/bin/sh\n{script}")
    path.chmod(0o755)


def test_a_failed_download_gets_one_line(tmp_path, monkeypatch, capsys):
    write_program(tmp_path / "node", "echo v20.0.0")
    write_program(tmp_path / "npm", "echo 'npm error code ENOTFOUND' >&2; echo more >&2; exit 1")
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
        for path in ("/en/", "/sub/none", "/sub/../outside.txt"):
            assert get(path).status == 404, path
        server.shutdown()


def test_every_page_has_its_own_title_description_and_preview(site_files):
    titles = []
    descriptions = []
    for path, html in pages(site_files).items():
        if "/embed/" in path:
            continue
        meta = dict(re.findall(r'<meta [^>]*(?:name|property)="([^"]+)" content="([^"]*)"', html))
        assert meta["og:url"] == PUBLIC_URL + path.removesuffix("index.html")
        assert site_files[meta["og:image"].removeprefix(PUBLIC_URL)].startswith(b"\x89PNG")
        assert re.findall(r'"alternate" hreflang="([^"]+)', html) == ["id", "ms", "en", "x-default"]
        assert f"<title>{meta['og:title']}</title>" in html
        language = path.split("/")[0]
        titles.append((language, meta["og:title"]))  # "Plinko" is the same in every language.
        descriptions.append(meta["description"])
    assert len(set(titles)) == len(titles)
    assert len(set(descriptions)) == len(descriptions)


def test_the_sitemap_lists_the_pages_when_the_address_is_known(site_files):
    sitemap = ElementTree.fromstring(site_files["sitemap.xml"])
    listed = [location.text for location in sitemap.findall("*/*")]
    paths = [path for path in pages(site_files) if path != "index.html" and "/embed/" not in path]
    assert sorted(listed) == sorted(PUBLIC_URL + path.removesuffix("index.html") for path in paths)
    assert "sitemap.xml" not in site.assemble()
