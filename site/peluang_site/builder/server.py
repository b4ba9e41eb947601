"""A preview server on loopback that answers as GitHub Pages does."""

import contextlib
import gzip
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from peluang_site.builder.common import BuildError

GZIPPED_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".xml": "application/xml",
}
TYPES = GZIPPED_TYPES | {".png": "image/png"}
# The real service worker would go on answering for this port when another project is served on it.
LEAVING_WORKER = b"skipWaiting(); addEventListener('activate', () => registration.unregister());"


@lru_cache(maxsize=256)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6, mtime=0)


class Preview(ThreadingHTTPServer):
    """Serves `folder` under the path `base`. Port 0 picks a free one. Without `offline`, no copy is kept."""

    request_queue_size = 128

    def __init__(self, folder: Path, port: int = 0, base: str = "/", offline: bool = True) -> None:
        self.offline = offline
        self.folder = folder.resolve()
        self.base = f"/{base.strip('/')}/".replace("//", "/")  # One slash at each end, or just "/".
        super().__init__(("127.0.0.1", port), _Handler)

    @property
    def url(self) -> str:
        """The address of the site's root."""
        return f"http://localhost:{self.server_port}{self.base}"

    def file_for(self, path: str) -> Path | None:
        """Return the file or folder at a URL's path, or None if the site has none there."""
        if not (path + "/").startswith(self.base) or "\0" in path:
            return None
        found = (self.folder / path[len(self.base) :]).resolve()
        if found.is_relative_to(self.folder) and found.exists():
            return found
        return None


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Preview

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        path = urlsplit(self.path).path
        found = self.server.file_for(unquote(path))
        if found and found.is_dir():
            if not path.endswith("/"):
                self._send(HTTPStatus.MOVED_PERMANENTLY, b"", {"Location": path + "/"})
                return
            found = found / "index.html"
        if found == self.server.folder / "sw.js" and not self.server.offline:
            self._send(HTTPStatus.OK, LEAVING_WORKER, {"Content-Type": TYPES[".js"]})
            return
        not_found_page = self.server.folder / "404.html"
        if found and found.is_file():
            self._send_file(HTTPStatus.OK, found)
        elif not_found_page.is_file():
            self._send_file(HTTPStatus.NOT_FOUND, not_found_page)
        else:
            self._send(HTTPStatus.NOT_FOUND, b"Not found", {})

    def do_HEAD(self) -> None:
        self.do_GET()

    def _send_file(self, status: HTTPStatus, file: Path) -> None:
        body = file.read_bytes()
        headers = {
            "Content-Type": TYPES.get(file.suffix, "application/octet-stream"),
            "Cache-Control": "max-age=600",
            "ETag": f'"{file.stat().st_mtime_ns:x}-{len(body):x}"',
            "Access-Control-Allow-Origin": "*",
            "Vary": "Accept-Encoding",
        }
        if status == HTTPStatus.OK and self.headers["If-None-Match"] == headers["ETag"]:
            self._send(HTTPStatus.NOT_MODIFIED, b"", headers)
            return
        if file.suffix in GZIPPED_TYPES and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = _gzipped(body)
            headers["Content-Encoding"] = "gzip"
        self._send(status, body, headers)

    def _send(self, status: HTTPStatus, body: bytes, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Log nothing: a preview needs no log."""


def serve(folder: Path, port: int, base: str) -> None:
    """Preview a built site until Ctrl+C."""
    try:
        server = Preview(folder, port, base, offline=False)
    except (OSError, OverflowError) as error:
        raise BuildError(f"Cannot serve on port {port} ({error}). Choose another with --port.") from None
    print(f"Serving at {server.url} (Ctrl+C stops it)", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()
