"""Every page, prerendered in every language."""

import re
from importlib import import_module
from importlib.util import find_spec
from urllib.parse import urlsplit

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from peluang_site.builder import catalogs, offline
from peluang_site.builder.assets import Assets
from peluang_site.builder.common import SITE, Files
from peluang_site.tools import TOOLS
from peluang_site.views import controls, language, markup
from peluang_site.views.language import _

BUILD_MARK = "@build@"


def _rich(text: str) -> Markup:
    """Messages may mark `code` and **emphasis**."""
    html = re.sub(r"`(.+?)`", r"<code>\1</code>", str(escape(text)))
    return Markup(re.sub(r"\*\*(.+?)\*\*", r"<strong>\1</strong>", html))


def _environment(assets: Assets, url: str | None) -> Environment:
    environment = Environment(
        loader=FileSystemLoader([SITE / "templates", SITE]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["rich"] = _rich
    environment.filters["nodes"] = Markup().join
    words = ("_", "ngettext", "say", "number", "short", "percent", "LANGUAGES")
    environment.globals |= {name: getattr(language, name) for name in words}
    environment.globals |= {"icon": markup.icon, "table": markup.table, "engine": _engine, "zip": zip}
    environment.globals |= {
        "tools": TOOLS,
        "assets": assets,
        "url": url,
        "build": BUILD_MARK,
        "view_of": _view_of,
    }
    environment.globals |= {
        "stepper": controls.stepper,
        "tick": controls.tick,
        "select": controls.select,
        "h": markup.h,
    }
    macros = vars(environment.get_template("macros.html").module)
    environment.globals |= {name: macro for name, macro in macros.items() if not name.startswith("_")}
    return environment


def _engine(name: str) -> object:
    return import_module(f"peluang.{name}")


def _view_of(folder: str) -> object:
    """The `view.py` of a folder such as "widgets.workbench", if it has one."""
    name = f"peluang_site.{folder}.view"
    return import_module(name) if find_spec(name) else None


def render(assets: Assets, url: str | None) -> Files:
    environment = _environment(assets, url)
    files: Files = {}
    missing = {}

    def write(path: str, template: str, **context: object) -> None:
        place = {"root": "../" * path.count("/"), "folder": path.removesuffix("index.html")}
        defaults = {"tool": None, "route": "", "embedded": "/embed/" in path}
        text = environment.get_template(template).render(place | defaults | context)
        files[path] = re.sub(r"\n\s+", "\n", text).encode()

    try:
        for code in language.LANGUAGES:
            language.use(code, catalogs.translations(code))
            write(f"{code}/index.html", "tools/home/page.html", lang=code, view=_view_of("tools.home"))
            files[f"{code}/app.webmanifest"] = offline.web_manifest(assets.app)
            missing[code] = _("There is no page here."), _("See all the tools")
            for tool in TOOLS:
                for route in [f"{tool.slug}/"] + [f"{tool.slug}/embed/"] * tool.embeddable:
                    context = {
                        "lang": code,
                        "tool": tool,
                        "route": route,
                        "view": _view_of(f"tools.{tool.slug}"),
                    }
                    write(f"{code}/{route}index.html", f"tools/{tool.slug}/page.html", **context)
    finally:
        language.use("en", {})
    write("index.html", "root.html")
    # It is served at any depth, so its links cannot be relative.
    write("404.html", "404.html", root=urlsplit(url or "/").path, missing=missing)
    if url:
        write("sitemap.xml", "sitemap.xml")
    return files
