"""Every screen fits, at every size: nothing scrolls, spills over or is too small."""

from itertools import chain

from tests.support.browser import stop_painting
from tests.support.gallery import GALLERY
from tests.support.gallery_tour import AUDIT, tour, tour_of_the_cards
from tools.page_driver import PHONE, open_game
from tools.site.messages import languages

COMPACT = (PHONE, (844, 340), (768, 1024), (375, 548))  # which draw the same markup
ROOMY = ((1440, 900),)
MORE = {
    COMPACT: ((390, 664), (390, 844), (844, 390)),
    ROOMY: ((1024, 768),),
}  # for `build.py screens`


def pytest_generate_tests(metafunc):
    """`build.py screens` has the time for every language at every size."""
    if "language" in metafunc.fixturenames:
        is_full = metafunc.config.getoption("screens")
        everywhere = languages() if is_full else ["en"]
        groups = [sizes + more * bool(is_full) for sizes, more in MORE.items()]
        cases = [(sizes, each) for sizes in groups for each in everywhere]
        cases += [((PHONE,), each) for each in languages() if each not in everywhere]
        metafunc.parametrize(("sizes", "language"), cases, ids=str)


def listed(faults):
    return "".join(f"\n{name}: {found}" for name, found in faults.items() if found)


def test_every_screen_and_card_fits(visit, sizes, language, pytestconfig):
    page, folder, faults = visit(sizes[0], locale=language), pytestconfig.getoption("screens"), {}
    if folder:
        page.wait_for_selector("html[data-pictures]", state="attached")
    else:
        stop_painting(page)
    for name in chain(tour(page), tour_of_the_cards(page)):
        for width, height in (sizes := sizes[::-1]):  # to and fro, for one change less
            page.set_viewport_size({"width": width, "height": height})
            faults[name, width, height] = page.evaluate(AUDIT)
            if folder:
                page.screenshot(path=folder / f"{language}-{width}x{height}" / f"{name}.png")
    assert not any(faults.values()), listed(faults)


def test_with_text_at_twice_the_size_a_table_scrolls_and_nothing_is_lost(visit, pytestconfig):
    page, folder, faults = visit(), pytestconfig.getoption("screens"), {}
    if not folder:
        stop_painting(page)
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    for name in tour(page):
        assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
        faults[name] = page.evaluate(AUDIT, True)
        if folder:  # not the full page, as that would put the text back to its usual size
            page.screenshot(path=folder / "large-text" / f"{name}.png")
    assert not any(faults.values()), listed(faults)


def test_the_audit_notices_a_fault(visit):
    page = visit()
    open_game(page, GALLERY["early"]()[0].game)
    page.add_style_tag(
        content="""
            .gauge small { font-size: 9px !important; translate: 5rem }
            .face .name { white-space: nowrap; overflow: hidden; text-overflow: ellipsis }
            .hand .brief { display: none }
            .prompt * { max-width: 1rem; overflow-wrap: anywhere }
            #app { height: 900px !important }"""
    )
    found = " ".join(page.evaluate(AUDIT))
    for fault in (
        "under 11 px",
        "spills over",
        "cut short",
        "is broken",
        "hides .brief",
        "page scrolls",
        "off the screen",
    ):
        assert fault in found
