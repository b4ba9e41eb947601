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
from peluang_site.tools import TOOLS, package_of
from peluang_site.views import controls, language, markup
from peluang_site.views.language import _

# Stands for the build's name, which is a hash of the pages and so is not known until they are rendered.
BUILD_MARK = "@build@"


def _rich(text: str) -> Markup:
    """Return a message as HTML, with its `code` and **emphasis** marked up."""
    html = str(escape(text))
    html = re.sub(r"`(.+?)`", r"<code>\1</code>", html)
    html = re.sub(r"\*\*(.+?)\*\*", r"<strong>\1</strong>", html)
    return Markup(html)


def _engine(name: str) -> object:
    """Return a module of the engine, such as "dice"."""
    return import_module(f"peluang.{name}")


def _view_of(folder: str) -> object:
    """Return the `view.py` of a folder such as "widgets.workbench", or None if it has none."""
    name = f"peluang_site.{folder}.view"
    return import_module(name) if find_spec(name) else None


def _first_parts(slug: str) -> dict[str, markup.Node]:
    """Return the view of a tool's first model, by the id of each part."""
    name = f"{package_of(slug)}.update"
    if not find_spec(name):
        return {}
    program = import_module(name).PROGRAM
    return {part.attributes["id"]: part for part in program.view(program.first)}


def _environment(assets: Assets, url: str | None) -> Environment:
    """Return Jinja's environment, with the filters, names and macros that every template may use."""
    environment = Environment(
        loader=FileSystemLoader([SITE / "templates", SITE]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["rich"] = _rich
    environment.filters["nodes"] = Markup().join
    environment.globals |= {
        # Words and numbers
        "_": language._,
        "ngettext": language.ngettext,
        "say": language.say,
        "number": language.number,
        "short": language.short,
        "percent": language.percent,
        "LANGUAGES": language.LANGUAGES,
        # Markup
        "h": markup.h,
        "icon": markup.icon,
        "table": markup.table,
        "may_be_erased": controls.may_be_erased,
        "projector_switch": controls.projector_switch,
        "sound_switch": controls.sound_switch,
        "select": controls.select,
        "stepper": controls.stepper,
        "tick": controls.tick,
        # The site
        "assets": assets,
        "build": BUILD_MARK,
        "tools": TOOLS,
        "url": url,
        # Python
        "engine": _engine,
        "view_of": _view_of,
        "zip": zip,
    }
    macros = vars(environment.get_template("macros.html").module)
    environment.globals |= {name: macro for name, macro in macros.items() if not name.startswith("_")}
    return environment


def _page(environment: Environment, path: str, template: str, **context: object) -> Files:
    """Return the one file at `path`: a template rendered without its indentation and blank lines."""
    defaults = {
        "root": "../" * path.count("/"),
        "folder": path.removesuffix("index.html"),
        "tool": None,
        "route": "",
        "embedded": "/embed/" in path,
    }
    text = environment.get_template(template).render(defaults | context)
    return {path: re.sub(r"\n\s+", "\n", text).encode()}


def _language_pages(environment: Environment, code: str) -> Files:
    """Return the home page and the tools' pages in the language now in use, which `code` names."""
    files = _page(
        environment, f"{code}/index.html", "tools/home/page.html", lang=code, parts=_first_parts("home")
    )
    for tool in TOOLS:
        template = f"tools/{tool.folder}/page.html"
        shown = {
            "view": _view_of(tool.package.removeprefix("peluang_site.")),
            "parts": _first_parts(tool.slug),
        }
        routes = [f"{tool.slug}/"]
        if tool.embeddable:
            routes.append(f"{tool.slug}/embed/")
        for route in routes:
            path = f"{code}/{route}index.html"
            files |= _page(environment, path, template, lang=code, tool=tool, route=route, **shown)
    return files


def render(assets: Assets, url: str | None) -> Files:
    """Return every page and web manifest, and files for crawlers if the site's public `url` is known."""
    environment = _environment(assets, url)
    files: Files = {}
    not_found_words = {}
    site_path = urlsplit(url or "/").path
    try:
        for code in language.LANGUAGES:
            language.use(code, catalogs.translations(code))
            files |= _language_pages(environment, code)
            files[f"{code}/app.webmanifest"] = offline.web_manifest(assets.app, site_path)
            not_found_words[code] = (_("There is no page here."), _("See all the tools"))
    finally:
        language.use("en", {})
    files |= _page(environment, "index.html", "root.html")
    # The 404 page is served at any depth, so its links cannot be relative.
    files |= _page(environment, "404.html", "404.html", root=site_path, missing=not_found_words)
    if url:
        files |= _page(environment, "sitemap.xml", "sitemap.xml")
    if url and site_path == "/":  # Crawlers look for it nowhere else.
        files["robots.txt"] = f"User-agent: *\nAllow: /\nSitemap: {url}sitemap.xml\n".encode()
    return files
