"""Puts the site together, and swaps it into place only when it is whole."""

import tempfile
from pathlib import Path

from peluang_site.builder import assets, offline, pages, runtime
from peluang_site.builder.common import BuildError, Files, fingerprint, write_files

# Lists the files of a build, which is how we know that a folder is ours to replace.
MARKER = ".peluang-build"


def assemble(url: str | None = None) -> Files:
    if url and not url.startswith(("https://", "http://")):
        raise BuildError(f"--url must start with https:// or http://, but it is {url}")
    collected = assets.collect()
    rendered = pages.render(collected, url and url.rstrip("/") + "/")
    stamp = fingerprint(collected.files | rendered).encode()
    files = collected.files | {
        path: html.replace(pages.BUILD_MARK.encode(), stamp) for path, html in rendered.items()
    }
    worker = offline.service_worker(stamp.decode(), files)
    return files | {"sw.js": worker, ".nojekyll": b"", "licenses.txt": runtime.notices()}


def _check_replaceable(out: Path) -> None:
    if not out.exists():
        return
    if not out.is_dir():
        raise BuildError(f"{out} is not a folder.")
    marker = out / MARKER
    ours = {MARKER, ".DS_Store", *marker.read_text().splitlines()} if marker.is_file() else set()
    for path in out.rglob("*"):
        name = path.relative_to(out).as_posix()
        if name not in ours and not (ours and path.is_dir()):
            raise BuildError(
                f"{out} holds {name}, which is not from a Peluang build. Move it, or choose another --out."
            )


def publish(files: Files, out: Path) -> None:
    out = out.resolve()
    _check_replaceable(out)
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=f".{out.name}-", dir=out.parent) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        write_files(new, files | {MARKER: "\n".join(sorted(files)).encode()})
        if out.exists():
            out.rename(old)
        try:
            new.rename(out)
        except BaseException:
            if old.exists():
                old.rename(out)
            raise


def build(out: Path, url: str | None = None) -> None:
    _check_replaceable(out)
    publish(assemble(url), out)
