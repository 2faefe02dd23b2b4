"""The app's own icons, and the picture for a chat's preview."""

from collections.abc import Iterable
from pathlib import Path

from jinja2 import FileSystemLoader

from app.base.rendering import environment
from tools.paths import TEMPLATES
from tools.site.icons import symbols
from tools.site.rasterise import rasterise

ICON_SIZES = (192, 512)


def draw(fonts: Iterable[Path]) -> dict[str, bytes]:
    templates = environment(FileSystemLoader(TEMPLATES))

    def svg(name: str, size: int = 0) -> str:
        return templates.get_template(f"site/{name}").render(shapes=symbols(), size=size)

    drawings = {f"icon-{size}": svg("icon.svg", size) for size in ICON_SIZES}
    drawn = rasterise(drawings | {"preview": svg("preview.svg")}, fonts)
    return {f"{name}.png": data for name, data in drawn.items()} | {
        "favicon.svg": svg("favicon.svg").encode()
    }
