"""Every screen fits, at every size: nothing scrolls, spills over or is too small."""

from pathlib import Path

import pytest

from inkytable.cosmoctopus.cards import read_cards
from inkytable.cosmoctopus.deal import own_deck
from tests.app.gallery import GALLERY
from tests.engine.cosmoctopus.table import solo
from tools.hands import open_game

SIZES = [(360, 640), (390, 844), (844, 390), (768, 1024), (1440, 900)]
AUDIT = Path(__file__).with_name("audit.js").read_text().rstrip(";\n")


@pytest.fixture(params=SIZES, ids=str)
def page(request, visit):
    page = visit(request.param)
    page.emulate_media(reduced_motion="reduce")
    return page


def test_every_screen_and_card_fits(page):
    faults = {"home": page.evaluate(AUDIT)}
    for name, make in GALLERY.items():
        table, intents = make()
        open_game(page, table.game)
        page.evaluate("intents => intents.forEach(inkyTable.send)", intents)
        faults[name] = page.evaluate(AUDIT)

    names = [card.name for card in read_cards(own_deck()["cards"]) if not card.first_contact]
    for start in range(0, len(names), 3):
        cards = (names * 2)[start : start + 6 + start // 3 % 6]  # hands of 3 to 8
        open_game(page, solo(row=cards[:3], hand=cards[3:]).game)
        faults[cards[0]] = page.evaluate(AUDIT)
    assert {name: found for name, found in faults.items() if found} == {}


def test_the_audit_notices_a_fault(visit):
    page = visit()
    open_game(page, GALLERY["early"]()[0].game)
    page.add_style_tag(content=".price { font-size: 9px !important } .name { width: 20rem }")
    page.add_style_tag(content=".face .name { white-space: nowrap } .table { height: 900px }")
    found = " ".join(page.evaluate(AUDIT))
    for fault in ("text under 11 px", "spills over", "the page scrolls", "off the screen"):
        assert fault in found
