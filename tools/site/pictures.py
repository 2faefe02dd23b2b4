"""The app's own icons, and the picture for a chat's preview."""

import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

from jinja2 import FileSystemLoader

from app.base.rendering import environment
from tools.paths import TEMPLATES
from tools.site.icons import symbols

ICON_SIZES = (192, 512)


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
