"""The icons in use, the app's own icons, and the picture for a chat's preview."""

import json
import subprocess
import tempfile
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from jinja2 import FileSystemLoader
from markupsafe import Markup

from app.base.icons import ICONS
from app.base.rendering import environment
from inkytable.cosmoctopus.card_files import read_cards
from inkytable.cosmoctopus.deal import own_deck
from tools.paths import NODE_MODULES, TEMPLATES

ICON_SIZES = (192, 512)


def sources() -> dict[str, str]:
    """Each icon's name in the Game Icons set, by the name that templates know it under."""
    return ICONS | {f"art-{card.art}": card.art for card in read_cards(own_deck()["cards"])}


@cache
def symbols() -> dict[str, Markup]:
    """The SVG of each icon, by the name that templates know it under."""
    path = NODE_MODULES / "@iconify-json/game-icons/icons.json"
    drawn = json.loads(path.read_text("utf-8"))["icons"]
    return {name: Markup(drawn[source]["body"]) for name, source in sources().items()}


def draw(fonts: Iterable[Path]) -> dict[str, bytes]:
    templates = environment(FileSystemLoader(TEMPLATES))

    def svg(name: str, size: int = 0) -> bytes:
        return templates.get_template(f"site/{name}").render(shapes=symbols(), size=size).encode()

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "preview.svg").write_bytes(svg("preview.svg"))
        for size in ICON_SIZES:
            (folder / f"icon-{size}.svg").write_bytes(svg("icon.svg", size))
        subprocess.run(["node", Path(__file__).with_suffix(".mjs"), folder, *fonts], check=True)
        drawn = {path.name: path.read_bytes() for path in sorted(folder.glob("*.png"))}
    return drawn | {"favicon.svg": svg("favicon.svg")}
