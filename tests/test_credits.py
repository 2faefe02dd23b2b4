"""Everything of others' that the site ships is credited."""

import json
import re

import pytest

from app.base.credits import CREDITS
from app.base.icons import ICONS
from tools.paths import NODE_MODULES, ROOT, WEB
from tools.site import licences, pictures

PACKAGE = r"((?:@[\w.-]+/)?\w[\w.-]*)"


def inside(pattern):
    """The packages that a published script has bundled, by its source map."""
    (path,) = NODE_MODULES.glob(pattern)
    sources = "\n".join(json.loads(path.read_text("utf-8"))["sources"])
    bundled = re.findall(rf".*node_modules/{PACKAGE}", sources)
    return {*bundled, *re.findall(r"vendor/.*/([\w-]+)\.\w+", sources)}


def imported():
    scripts = "\n".join(path.read_text("utf-8") for path in (WEB / "js").glob("*.js"))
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
    artists = licences.icons_by_artist()
    drawn = [icon for icons in artists.values() for icon in icons]
    assert sorted(drawn) == sorted(set(pictures.sources().values()))
    assert [each.by for each in CREDITS if each.name == "Game Icons"] == [", ".join(artists)]
    assert "Icons made by Carl Olsen: flame" in licences.text()


def test_an_icon_without_an_artist_stops_the_build(monkeypatch):
    monkeypatch.setitem(ICONS, "new", "abacus")
    with pytest.raises(LookupError, match="Name the artist of abacus"):
        licences.text()


def test_the_source_of_the_changed_pyodide_is_given():
    version = json.loads((NODE_MODULES / "pyodide/package.json").read_text("utf-8"))["version"]
    assert f"https://github.com/pyodide/pyodide/tree/{version}" in licences.text()
    assert (ROOT / "tools/site/runtime.py").read_text("utf-8") in licences.text()
