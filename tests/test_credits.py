"""Everything of others' that the site ships is credited."""

import json
import re

import pytest

from app.base.credits import CREDITS
from app.games.cosmic_colors.icons import ICONS
from tools.paths import NODE_MODULES, ROOT, WEB
from tools.site import icons, licences

PACKAGE = r"((?:@[\w.-]+/)?\w[\w.-]*)"


def inside(pattern):
    """The packages that a published script has bundled, by its source map."""
    (path,) = NODE_MODULES.glob(pattern)
    sources = "\n".join(json.loads(path.read_text("utf-8"))["sources"])
    bundled = re.findall(rf".*node_modules/{PACKAGE}", sources)
    return {*bundled, *re.findall(r"vendor/.*/([\w-]+)\.\w+", sources)}


def imported():
    scripts = "\n".join(path.read_text("utf-8") for path in (WEB / "js").rglob("*.js"))
    return set(re.findall(rf'(?:from|import) "{PACKAGE}', scripts))


@pytest.mark.parametrize(
    "packages",
    [inside("pyodide/pyodide.mjs.map"), inside("@pyscript/core/dist/core-*.js.map"), imported()],
    ids=["Pyodide", "PyScript", "our script"],
)
def test_every_bundled_package_has_its_licence(packages):
    credited = re.findall(rf"^{PACKAGE}(?: \d[\d.]*$| \d[\d.]*:|:)", licences.text(), re.M)
    assert packages
    assert packages - set(credited) == set()


def test_each_icon_has_one_artist_whom_the_page_names():
    artists = icons.by_artist()
    drawn = [picture for pictures in artists.values() for picture in pictures]
    assert sorted(drawn) == sorted({picture for picture, _artist in icons.sources().values()})
    assert [each.by for each in CREDITS if each.name == "Game Icons"] == [", ".join(artists)]
    assert "Icons made by Carl Olsen: flame" in licences.text()


@pytest.mark.parametrize("icon", ["abacus", ("abacus", "")])
def test_an_icon_without_an_artist_stops_the_build(monkeypatch, icon):
    monkeypatch.setitem(ICONS, "new", icon)
    with pytest.raises(LookupError, match=r"Name the artist of the icon new in .*cosmic_colors"):
        licences.text()


def test_a_game_cannot_replace_a_shared_icon(monkeypatch):
    monkeypatch.setitem(ICONS, "menu", ("abacus", "Delapouite"))
    with pytest.raises(LookupError, match="Rename the icon menu"):
        icons.sources()


def test_the_source_of_the_changed_pyodide_is_given():
    version = json.loads((NODE_MODULES / "pyodide/package.json").read_text("utf-8"))["version"]
    assert f"https://github.com/pyodide/pyodide/tree/{version}" in licences.text()
    assert (ROOT / "web/patches/runtime.py").read_text("utf-8") in licences.text()
