"""Puts the site together, and swaps it into place only when it is whole."""

import tempfile
from pathlib import Path

from peluang_site.builder import assets, offline, pages, runtime
from peluang_site.builder.common import BuildError, Files, fingerprint, write_files

# Lists the files of a build, which is how we know that a folder is ours to replace.
MARKER = ".peluang-build"


def assemble(url: str | None = None) -> Files:
    """Return every file of the site. `url` is its public address, if that is known."""
    if url:
        if not url.startswith(("https://", "http://")):
            raise BuildError(f"--url must start with https:// or http://, but it is {url}")
        url = url.rstrip("/") + "/"
    collected = assets.collect()
    rendered = pages.render(collected, url)
    build_name = fingerprint(collected.files | rendered)

    files = dict(collected.files)
    for path, content in rendered.items():
        files[path] = content.replace(pages.BUILD_MARK.encode(), build_name.encode())
    files["licenses.txt"] = runtime.notices()
    # The service worker caches the files added so far, but not those added below.
    files["sw.js"] = offline.service_worker(build_name, files)
    files[".nojekyll"] = b""
    return files


def _foreign_files(out: Path) -> list[Path]:
    """Return whatever is in the folder that an earlier build did not put there."""
    contents = list(out.rglob("*"))
    marker = out / MARKER
    if not marker.is_file():
        return contents
    ours = {MARKER, ".DS_Store", *marker.read_text().splitlines()}
    files = [path for path in contents if not path.is_dir()]
    return [path for path in files if path.relative_to(out).as_posix() not in ours]


def _check_replaceable(out: Path) -> None:
    """Raise a BuildError unless `out` is absent, empty or an earlier build."""
    if not out.exists():
        return
    if not out.is_dir():
        raise BuildError(f"{out} is not a folder.")
    foreign = _foreign_files(out)
    if foreign:
        name = foreign[0].relative_to(out).as_posix()
        raise BuildError(
            f"{out} holds {name}, which is not from a Peluang build. Move it, or choose another --out."
        )


def publish(files: Files, out: Path) -> None:
    """Make `out` hold these files. If that fails, the earlier build stays as it was."""
    out = out.resolve()
    _check_replaceable(out)
    out.parent.mkdir(parents=True, exist_ok=True)
    listing = "\n".join(sorted(files)).encode()
    with tempfile.TemporaryDirectory(prefix=f".{out.name}-", dir=out.parent) as scratch:
        new = Path(scratch, "new")
        old = Path(scratch, "old")
        write_files(new, files | {MARKER: listing})
        if out.exists():
            out.rename(old)
        try:
            new.rename(out)
        except BaseException:
            if old.exists():
                old.rename(out)
            raise


def build(out: Path, url: str | None = None) -> None:
    """Assemble the site, and write it to `out`."""
    _check_replaceable(out)  # Before the slow part, so that a wrong folder is reported at once.
    publish(assemble(url), out)
