"""What makes the site an installable app: its service worker and manifests."""

import base64
import hashlib
import json

from peluang_site.builder.common import SITE, Files
from peluang_site.views import language
from peluang_site.views.language import _

NOT_NEEDED_OFFLINE = ("/embed/index.html", "social.png", "404.html", "sitemap.xml")


def web_manifest(app: str) -> bytes:
    """For the language now in use, to sit in that language's folder."""
    icons = [
        {
            "src": f"../{app}icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": "Peluang",
        "description": _("Fair tools for game nights, classrooms and clubs"),
        "lang": language.current(),
        "start_url": "./",
        "scope": "../",
        "display": "standalone",
        "background_color": "#f8f2e6",
        "theme_color": "#f8f2e6",
        "icons": icons,
    }
    return json.dumps(manifest).encode()


def service_worker(build: str, files: Files) -> bytes:
    hashes = {
        path.removesuffix("index.html"): "sha256-"
        + base64.b64encode(hashlib.sha256(content).digest()).decode()
        for path, content in sorted(files.items())
        if not path.endswith(NOT_NEEDED_OFFLINE)
    }
    head = f"const BUILD = {json.dumps(build)};\nconst FILES = {json.dumps(hashes, indent=0)};\n"
    return head.encode() + (SITE / "static/service-worker.js").read_bytes()
