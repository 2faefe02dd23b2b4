"""Cosmic Colors' tables on low screens, and the size of what is tapped."""

import pytest

from tests.support import colors_gallery
from tests.support.browser import stop_painting
from tests.support.gallery_tour import AUDIT, STAGE
from tools.page_driver import PHONE, centre

LOW = ((375, 548), (390, 664), (844, 340))
SHORTER_SIDES = """cards => cards.map((card) => Math.min(card.offsetWidth, card.offsetHeight))"""


def show(page, table, *intents):
    page.evaluate(STAGE, [table.game.id, table.game.save(), intents, "on"])


@pytest.fixture
def page(visit):
    page = visit()
    page.emulate_media(reduced_motion="reduce")
    stop_painting(page)
    return page


def test_a_teammates_cards_are_full_targets(page):
    table = colors_gallery.in_teams()
    show(page, table, f"lay {table.game.state.hands[0][0]} 0")
    page.evaluate("document.querySelector('#closer').click()")
    for width, height in (PHONE, *LOW):
        page.set_viewport_size({"width": width, "height": height})
        sides = page.locator(".mate button").evaluate_all(SHORTER_SIDES)
        assert len(sides) == 7
        assert min(sides) >= 44


def test_a_squares_letter_is_over_it_and_its_number_beside_it(page):
    show(page, colors_gallery.in_teams())
    x, y = centre(page.get_by_label("C4: "))
    assert centre(page.locator("#files i", has_text="C"))[0] == pytest.approx(x, abs=1)
    assert centre(page.locator("#ranks i", has_text="4"))[1] == pytest.approx(y, abs=1)


def test_every_position_fits_a_low_screen_with_a_tip(page):
    faults = {}
    for name, make in colors_gallery.GALLERY.items():
        table, intents = make()
        show(page, table, *intents)
        for width, height in LOW:
            page.set_viewport_size({"width": width, "height": height})
            faults[name, width] = page.evaluate(AUDIT)
    assert {name: found for name, found in faults.items() if found} == {}
