"""What makes the site an installable app: its service worker and manifests."""

import base64
import hashlib
import json

from peluang_site.builder import esbuild
from peluang_site.builder.common import SITE, Files
from peluang_site.views import language
from peluang_site.views.language import _

NOT_NEEDED_OFFLINE = ("/embed/index.html", "social.png", "404.html", "sitemap.xml", "robots.txt")
PAPER_COLOUR = "#f8f2e6"


def web_manifest(app: str, site_path: str) -> bytes:
    """Return the manifest for the language now in use, to sit in that language's folder."""
    icons = []
    for size in (192, 512):
        for purpose in ("any", "maskable"):
            source = f"../{app}icon-{size}.png"
            icons.append({"src": source, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose})
    manifest = {
        # One app in three languages. Browsers read an id from the origin's root, not from this folder.
        "id": f"{site_path}peluang",
        "name": "Peluang",
        "description": _("Fair tools for game nights, classrooms and clubs"),
        "lang": language.current(),
        "start_url": "./",
        "scope": "../",
        "display": "standalone",
        "background_color": PAPER_COLOUR,
        "theme_color": PAPER_COLOUR,
        "icons": icons,
    }
    return json.dumps(manifest).encode()


def _integrity(content: bytes) -> str:
    """Return a file's hash in the form that a browser checks a download against."""
    digest = hashlib.sha256(content).digest()
    return "sha256-" + base64.b64encode(digest).decode()


def service_worker(build: str, files: Files) -> bytes:
    """Return the service worker's script, headed by the build's name and the files to keep offline."""
    hashes = {}
    for path, content in sorted(files.items()):
        if not path.endswith(NOT_NEEDED_OFFLINE):
            hashes[path.removesuffix("index.html")] = _integrity(content)
    head = f"const BUILD = {json.dumps(build)};\nconst FILES = {json.dumps(hashes, indent=0)};\n"
    script = (SITE / "static/service-worker.js").read_bytes()
    return head.encode() + esbuild.shortened("sw.js", script)
