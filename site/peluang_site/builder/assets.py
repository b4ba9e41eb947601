"""Scripts, styles and the runtime, under paths that change whenever their content does."""

import json
import re
import zlib
from typing import NamedTuple

from peluang_site.builder import bundle, runtime
from peluang_site.builder.common import SITE, Files, fingerprint, read_files

# Later sheets override earlier ones; the widgets' and then the tools' own come last.
SHARED_STYLES = (
    "tokens.css",
    "base.css",
    "shell.css",
    "controls.css",
    "fields.css",
    "figures.css",
)
# Every other script is imported by boot.js, and gets a preload hint.
ENTRY_SCRIPTS = ("boot.js", "language.js", "runtime/snapshot-worker.js")


class Assets(NamedTuple):
    files: Files
    app: str
    scripts: list[str]
    download_bytes: int


def _stylesheet() -> bytes:
    folder = SITE / "static/css"
    sheets = [(folder / name).read_bytes() for name in SHARED_STYLES]
    sheets += read_files(SITE / "widgets", "**/*.css").values()
    sheets += read_files(SITE / "tools", "**/*.css").values()
    return re.sub(rb"(?s)/\*.*?\*/|(?<=\n) +", b"", b"\n".join(sheets))


def collect() -> Assets:
    files: Files = {}

    def publish(name: str, group: Files) -> str:
        folder = f"{name}-{fingerprint(group)}/"
        files.update({f"assets/{folder}{path}": content for path, content in group.items()})
        return folder

    pyodide, pyscript = runtime.pyodide_files(), runtime.pyscript_files()
    packs = {f"{name}.pack": content for name, content in bundle.bundles(bundle.app_sources()).items()}
    pyodide_at, pyscript_at = "../../" + publish("pyodide", pyodide), "../../" + publish("pyscript", pyscript)
    python_at = "../../" + publish("python", packs)
    manifest = runtime.pyodide_facts() | {
        "pyodide": pyodide_at,
        "snapshotKey": fingerprint(pyodide | packs),
        "pyscript": pyscript_at + "core.js",
        "unusedPlugins": runtime.PYSCRIPT_PLUGINS,
        "modules": [pyodide_at + name for name in pyodide if not name.endswith(".wasm")]
        + [pyscript_at + name for name in pyscript],
        "wasm": {"path": pyodide_at + "pyodide.asm.wasm", "size": len(pyodide["pyodide.asm.wasm"])},
        "bundle": {"path": python_at + "main.pack", "size": len(packs["main.pack"])},
        "extra": {"path": python_at + "extra.pack"},
    }
    app = read_files(SITE / "static/js", "**/*.js") | read_files(SITE / "static/images", "*")
    for picture in SITE.glob("tools/*/social.png"):
        app[f"{picture.parent.name}-social.png"] = picture.read_bytes()
    app |= {
        "site.css": _stylesheet(),
        "runtime/manifest.js": f"export const files = {json.dumps(manifest, indent=2)};\n".encode(),
    }
    scripts = [name for name in app if name.endswith(".js") and name not in ENTRY_SCRIPTS]
    download = len(packs["main.pack"]) + sum(map(gzipped_size, (pyodide | pyscript).values()))
    return Assets(files, "assets/" + publish("app", app), scripts, download)


def gzipped_size(content: bytes) -> int:
    return len(zlib.compress(content))
