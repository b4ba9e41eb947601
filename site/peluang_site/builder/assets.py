"""Scripts, styles and the runtime, under paths that change whenever their content does."""

import json
import zlib
from typing import NamedTuple

from peluang_site.builder import bundle, esbuild, npm, runtime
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
ENTRY_MODULES = ("boot.js", "language.js", "runtime/snapshot-worker.js")
USUAL_PAGE_BYTES = 150_000  # About what the packs of one page and one language come to.


class Assets(NamedTuple):
    """The files under `assets/`, and what the pages need to know of them."""

    files: Files
    app: str  # The folder of our own scripts, styles and pictures, from the root of the site.
    wasm: str  # Pyodide's, likewise.
    download_bytes: int  # What a first visit downloads before Python starts.


def _folder(name: str, files: Files) -> str:
    """Return the name of the folder under `assets/` for these files."""
    return f"{name}-{fingerprint(files)}/"


def _stylesheet() -> bytes:
    sheets = [(SITE / "static/css" / name).read_bytes() for name in SHARED_STYLES]
    sheets += read_files(SITE / "widgets", "**/*.css").values()
    sheets += read_files(SITE / "tools", "**/*.css").values()
    return esbuild.shortened("site.css", b"\n".join(sheets))


def _manifest(pyodide: Files, pyscript: Files, packs: Files) -> bytes:
    """Return the module that tells our scripts where the runtime is. `manifest.d.ts` describes it."""
    # The paths are relative to our scripts, which are in assets/app-…/.
    pyodide_at = "../" + _folder("pyodide", pyodide)
    pyscript_at = "../" + _folder("pyscript", pyscript)
    python_at = "../" + _folder("python", packs)
    modules = [pyodide_at + name for name in pyodide if not name.endswith(".wasm")]
    modules += [pyscript_at + name for name in pyscript]
    manifest = runtime.pyodide_facts() | {
        "pyodide": pyodide_at,
        "snapshotKey": fingerprint(pyodide | packs),
        "pyscript": pyscript_at + "core.js",
        "modules": modules,
        "wasm": {"path": pyodide_at + "pyodide.asm.wasm", "size": len(pyodide["pyodide.asm.wasm"])},
        "bundle": {"path": python_at + "main.pack", "size": len(packs["main.pack"])},
        "packFolder": python_at,
        "packs": sorted(name.removesuffix(".pack") for name in packs if name != "main.pack"),
    }
    return f"export const files = {json.dumps(manifest, indent=2)};\n".encode()


def scripts() -> Files:
    """Return the sources of our scripts, and of the one library that they import."""
    idiomorph = (npm.shipped_packages() / "idiomorph/dist/idiomorph.esm.js").read_bytes()
    return read_files(SITE / "static/js", "**/*.js") | {"idiomorph.js": idiomorph}


def _app_files(manifest: bytes) -> Files:
    """Return our own scripts, pictures and stylesheet."""
    sources = scripts()
    files = esbuild.modules(sources | {"runtime/manifest.js": manifest}, ENTRY_MODULES)
    files["early.js"] = esbuild.shortened("early.js", sources["early.js"], target="es5")
    files |= read_files(SITE / "static/images", "*")
    for picture in SITE.glob("tools/**/social.png"):
        files[f"{picture.parent.name}-social.png"] = picture.read_bytes()
    files["site.css"] = _stylesheet()
    return files


def _compressed_size(files: Files) -> int:
    """Return about how many bytes a host that uses gzip sends for these files."""
    return sum(len(zlib.compress(content)) for content in files.values())


def collect() -> Assets:
    """Return every asset. They go in four folders, so that a change to one leaves the others cached."""
    pyodide = runtime.pyodide_files()
    pyscript = runtime.pyscript_files()
    bundles = bundle.bundles(bundle.app_sources())
    packs = {f"{name}.pack": content for name, content in bundles.items()}
    app = _app_files(_manifest(pyodide, pyscript, packs))

    files: Files = {}
    for name, group in {"pyodide": pyodide, "pyscript": pyscript, "python": packs, "app": app}.items():
        folder = _folder(name, group)
        for path, content in group.items():
            files[f"assets/{folder}{path}"] = content
    return Assets(
        files=files,
        app="assets/" + _folder("app", app),
        wasm="assets/" + _folder("pyodide", pyodide) + "pyodide.asm.wasm",
        download_bytes=len(packs["main.pack"]) + USUAL_PAGE_BYTES + _compressed_size(pyodide | pyscript),
    )
