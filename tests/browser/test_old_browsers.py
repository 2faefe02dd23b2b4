"""A browser that lacks something is told so, and downloads nothing."""

import re

import pytest
from playwright.sync_api import expect

from tools.paths import DIST
from tools.site import layout

WITHOUT_CSS = """{{
    const supports = CSS.supports;
    CSS.supports = (what) => !what.includes("{}") && supports(what);
}}"""
LACKS = {
    "nesting": WITHOUT_CSS.format("&"),
    "has": WITHOUT_CSS.format(":has"),
    "color-mix": WITHOUT_CSS.format("color-mix"),
    "CSS.supports": "delete window.CSS",
    "import maps": "delete HTMLScriptElement.supports",
    "DecompressionStream": "delete window.DecompressionStream",
    "WebAssembly": "delete window.WebAssembly",
}


def expect_only_the_notice(page):
    for language in ("en", "hu"):
        notice = page.locator(f"section[lang={language}]")
        expect(notice).to_be_in_viewport(ratio=1)
        expect(notice).to_contain_text(re.compile(r"iOS 16\.5.*112.*Firefox 121"))
    expect(page.locator("button:visible, progress:visible")).to_have_count(0)


@pytest.mark.parametrize("lack", LACKS)
def test_it_is_told_before_anything_is_downloaded(blank, address, lack):
    asked, errors = [], []
    blank.on("request", lambda to: asked.append(to.url))
    blank.on("pageerror", lambda error: errors.append(error))
    blank.add_init_script(LACKS[lack])
    blank.goto(address)
    expect_only_the_notice(blank)
    assert [url for url in asked if not url.endswith(".svg")] == [address]
    assert errors == []


@pytest.mark.parametrize("name", ["index.html", layout.SINGLE_FILE])
def test_it_is_told_though_it_can_parse_neither_our_script_nor_nested_rules(blank, tmp_path, name):
    html = (DIST / name).read_text("utf-8")
    (style,) = re.findall(r"<style>.*?</style>", html, re.S)
    main = max(re.findall(r"<script>.*?</script>", html, re.S), key=len)
    html = html.replace(style, style.replace("&", "%")).replace(main, "<script>%</script>")
    (tmp_path / name).write_text(html, "utf-8")
    blank.add_init_script(LACKS["nesting"])
    blank.goto((tmp_path / name).as_uri())
    expect_only_the_notice(blank)


def test_a_browser_that_has_everything_is_not_told(visit):
    expect(visit().locator("section[lang]:visible")).to_have_count(0)
