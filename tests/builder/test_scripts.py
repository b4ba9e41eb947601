"""Our JavaScript, and the npm packages that build and check it."""

import pytest

from peluang_site.builder import esbuild, npm
from peluang_site.builder.common import SITE, BuildError, read_files

SCRIPTS = read_files(SITE, "**/*.js") | read_files(SITE, "**/*.mjs")
LONGEST_LINE = 120


def test_a_module_comes_with_what_it_imports():
    sources = {"in/main.js": b'import { x } from "../x.js"; alert(x);', "x.js": b'export const x = "joined";'}
    (script,) = esbuild.modules(sources, ["in/main.js"]).values()
    assert b"joined" in script
    assert b"import" not in script


def test_a_missing_script_fails_the_build():
    with pytest.raises(BuildError, match="no-such"):
        esbuild.modules({"main.js": b'import "./no-such.js";'}, ["main.js"])


def test_the_script_for_old_browsers_may_not_use_new_syntax():
    with pytest.raises(BuildError, match="es5"):
        esbuild.shortened("early.js", b"const x = 1;", target="es5")


@pytest.mark.parametrize("name", SCRIPTS)
def test_no_line_of_a_script_is_too_long(name):
    lines = SCRIPTS[name].decode().splitlines()
    assert [line for line in lines if len(line) > LONGEST_LINE] == []


def test_a_build_does_not_download_the_tools_that_check_it():
    installed = {path.name for path in npm.shipped_packages().iterdir()}
    assert "pyodide" in installed
    assert "typescript" not in installed


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (SITE / "builder/package-lock.json").read_text()
