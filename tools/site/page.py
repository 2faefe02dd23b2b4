"""index.html: the home screen as it looks before Python is up, and the icons in use."""

import json
from pathlib import Path

from jinja2 import FileSystemLoader
from markupsafe import Markup

from app.home import first_look
from app.icons import ICONS
from app.rendering import environment
from inkytable.cosmoctopus.cards import read_cards
from inkytable.cosmoctopus.deal import own_deck
from tools.paths import NODE_MODULES, TEMPLATES

# The boot script fetches these itself, to show progress and to notice a failure.
_DOWNLOADS = (
    "pyodide/pyodide.asm.wasm",
    "pyodide/python_stdlib.zip",
    "pyodide/pyodide-lock.json",
    "app.zip",
)
_PLUGINS = (
    *("codemirror", "deprecations-manager", "donkey", "error"),
    *("py-editor", "py-game", "py-terminal"),
)
_PYSCRIPT = {
    "interpreter": "./pyodide/pyodide.mjs",
    "files": {"./app.zip": "/app.zip"},
    "plugins": [f"!{name}" for name in _PLUGINS],
}


def write(site: Path) -> None:
    templates = environment(FileSystemLoader(TEMPLATES))
    icons = symbols()
    html = templates.get_template("index.html").render(
        first_look(),
        symbols=icons,
        pyscript=_PYSCRIPT,
        downloads={name: (site / name).stat().st_size for name in _DOWNLOADS},
    )
    (site / "index.html").write_text(html, "utf-8")
    favicon = templates.get_template("favicon.svg").render(shape=icons["octopus"])
    (site / "favicon.svg").write_text(favicon, "utf-8")


def symbols() -> dict[str, Markup]:
    """The SVG of each icon, by the name that templates know it under."""
    path = NODE_MODULES / "@iconify-json/game-icons/icons.json"
    drawn = json.loads(path.read_text("utf-8"))["icons"]
    art = {f"art-{card.art}": card.art for card in read_cards(own_deck()["cards"])}
    return {name: Markup(drawn[source]["body"]) for name, source in (ICONS | art).items()}
