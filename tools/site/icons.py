"""The icons in use, gathered from the shared icons.py and from each game's."""

import json
from functools import cache
from importlib import import_module
from pathlib import Path

from markupsafe import Markup

from tools.paths import NODE_MODULES, WEB


def files(web: Path = WEB) -> list[Path]:
    return [web / "app/base/icons.py", *sorted(web.glob("app/games/*/icons.py"))]


def sources() -> dict[str, tuple[str, str]]:
    """Each icon's name in the Game Icons set and its artist, by the name that templates use."""
    found: dict[str, tuple[str, str]] = {}
    for path in files():
        module = import_module(".".join(path.relative_to(WEB).with_suffix("").parts))
        for name, icon in module.ICONS.items():
            if isinstance(icon, str) or not icon[1]:
                raise LookupError(f"Name the artist of the icon {name} in {path}")
            if found.setdefault(name, icon) != icon:
                raise LookupError(f"Rename the icon {name} in {path}: another has that name")
    return found


def by_artist() -> dict[str, list[str]]:
    """The artist who drew the most comes first."""
    drawn: dict[str, list[str]] = {}
    for picture, artist in sorted(set(sources().values())):
        drawn.setdefault(artist, []).append(picture)
    return dict(sorted(drawn.items(), key=lambda each: (-len(each[1]), each[0])))


@cache
def symbols() -> dict[str, Markup]:
    """The SVG of each icon, by the name that templates use."""
    path = NODE_MODULES / "@iconify-json/game-icons/icons.json"
    drawn = json.loads(path.read_text("utf-8"))["icons"]
    return {name: Markup(drawn[source]["body"]) for name, (source, _by) in sources().items()}
