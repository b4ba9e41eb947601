"""Our JavaScript, and the npm packages that build and check it."""

import json
import subprocess

import pytest

from peluang_site.builder import minify, runtime
from peluang_site.builder.common import SITE, read_files

SCRIPTS = read_files(SITE, "**/*.js") | read_files(SITE, "**/*.mjs")
LONGEST_LINE = 120
# Reads a JSON list of scripts, and prints each one as TypeScript would lay it out, without comments.
REPRINT = """
const ts = require(process.argv[1]);
const compilerOptions = { target: "esnext", module: "esnext", removeComments: true };
const scripts = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const reprinted = scripts.map((script) => ts.transpileModule(script, { compilerOptions }).outputText);
console.log(JSON.stringify(reprinted));
"""


def reprinted(scripts):
    command = [runtime.node(), "-e", REPRINT, runtime.packages() / "typescript"]
    texts = json.dumps([script.decode() for script in scripts])
    return json.loads(subprocess.check_output(command, input=texts.encode()))


def test_minifying_leaves_the_code_of_our_scripts_as_it_was():
    minified = [minify.script(script) for script in SCRIPTS.values()]
    assert reprinted(minified) == reprinted(SCRIPTS.values())


def test_minifying_takes_only_comments_that_have_lines_to_themselves():
    comments = b"// One.\n/** Two. */\n  /**\n   * Three.\n   */\n"
    code = b'/** @type {URL} */ (url).href = "http://a/*"; // Four.\n'
    assert minify.script(comments + b"  " + code + comments) == code


@pytest.mark.parametrize("name", SCRIPTS)
def test_no_line_of_a_script_is_too_long(name):
    lines = SCRIPTS[name].decode().splitlines()
    assert [line for line in lines if len(line) > LONGEST_LINE] == []


def test_a_build_does_not_download_the_tools_that_check_it():
    installed = {path.name for path in runtime.shipped_packages().iterdir()}
    assert "pyodide" in installed
    assert "typescript" not in installed


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (SITE / "builder/package-lock.json").read_text()
