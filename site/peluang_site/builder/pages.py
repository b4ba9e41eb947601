"""Every page, prerendered in every language."""

import re
from importlib import import_module
from importlib.util import find_spec

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from peluang_site.builder import catalogs, offline
from peluang_site.builder.assets import Assets
from peluang_site.builder.common import SITE, Files
from peluang_site.tools import TOOLS, Tool
from peluang_site.views import controls, formula, language, markup, names
from peluang_site.views.league import entry as league_entry

BUILD_MARK = "@build@"


def _rich(text: str) -> Markup:
    """Messages may mark `code` and **emphasis**."""
    html = re.sub(r"`(.+?)`", r"<code>\1</code>", str(escape(text)))
    return Markup(re.sub(r"\*\*(.+?)\*\*", r"<strong>\1</strong>", html))


def _environment(assets: Assets, url: str | None) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(SITE / "templates"),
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
        "example_names": names.EXAMPLE,
        "formula_view": formula,
        "league_entry": league_entry,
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


def _view(tool: Tool) -> object:
    name = f"peluang_site.views.{tool.slug}"
    return import_module(name) if find_spec(name) else None


def render(assets: Assets, url: str | None) -> Files:
    environment = _environment(assets, url)
    files: Files = {}

    def write(path: str, template: str, **context: object) -> None:
        html = environment.get_template(template).render(root="../" * path.count("/"), **context)
        files[path] = re.sub(r"\n\s+", "\n", html).encode()

    try:
        for code in language.LANGUAGES:
            language.use(code, catalogs.translations(code))
            write(f"{code}/index.html", "home.html", lang=code, tool=None, route="", embedded=False)
            files[f"{code}/app.webmanifest"] = offline.web_manifest(assets.app)
            for tool in TOOLS:
                for route in [f"{tool.slug}/"] + [f"{tool.slug}/embed/"] * tool.embeddable:
                    context = {
                        "lang": code,
                        "tool": tool,
                        "route": route,
                        "embedded": route.endswith("embed/"),
                    }
                    write(f"{code}/{route}index.html", f"tools/{tool.slug}.html", view=_view(tool), **context)
    finally:
        language.use("en", {})
    write("index.html", "root.html")
    return files
