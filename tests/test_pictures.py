"""The pictures that the build draws, and which of them a card gets."""

import re
from io import BytesIO

import pytest
from PIL import Image

from app.games.cosmoctopus.text import pictures
from inkytable.cosmoctopus.card_files import read_cards
from inkytable.cosmoctopus.editions import EDITIONS, own_deck
from inkytable.cosmoctopus.terms import CARD_TYPES, RELIC
from tests.support.device import Device
from tests.support.gallery import GALLERY
from tools.site.art import constellations, pack
from tools.site.art.canvas import AZURE, SIDE, Canvas, shape
from tools.site.assets import style_sheets
from tools.site.rasterise import rasterise

OURS = read_cards(own_deck()["cards"])


@pytest.fixture(scope="module")
def drawn():
    return pack.pictures()


def looks(cards):
    return [pictures.of(cards, index).picture for index in range(len(cards))]


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_card_has_a_picture_of_its_own(drawn, edition):
    cards = read_cards(own_deck(edition)["cards"])
    assert len({drawn[name] for name in looks(cards)}) == len(cards)


def test_own_cards_with_no_art_get_unused_pictures_of_their_type():
    cards = [card._replace(art=("", "nonesuch", card.art)[n % 3]) for n, card in enumerate(OURS)]
    types = dict(zip(looks(OURS), (card.type for card in OURS), strict=True))
    assert len(set(looks(cards))) == len(cards)
    assert [types[name] for name in looks(cards)] == [card.type for card in cards]


def test_art_from_another_type_lies_on_the_cards_own_backdrop(drawn):
    look = pictures.of([OURS[0]._replace(type=RELIC)], 0)
    assert look == (f"art-{OURS[0].art}", "bare-relic")
    assert {f"bare-{name}" for name in CARD_TYPES} <= drawn.keys()


def test_every_picture_that_a_screen_names_is_drawn(drawn):
    pages = [Device.at(table, *intents) for table, intents in (make() for make in GALLERY.values())]
    named = {name for page in (Device(), *pages) for name in re.findall(r"pic-([\w-]+)", page.html)}
    assert len(named) > 50
    assert named - drawn.keys() == set()


def test_a_constellations_stars_lie_on_its_figure():
    canvas = Canvas("", AZURE)
    canvas.add(shape("art-swan", constellations.SIZE, stroke="#000", stroke_width=6))
    figure = Image.open(BytesIO(rasterise({"swan": canvas.scene(SIDE).svg})["swan"]))
    assert all(figure.getpixel(star)[3] for star in constellations.stars_on("art-swan"))


def test_no_style_rule_restyles_every_later_sibling():
    """A browser then restyles a whole table whenever any element is added, which slows each tap."""
    rules = (line for path in style_sheets() for line in path.read_text("utf-8").splitlines())
    assert not [line for line in rules if re.search(r"\+ (\*|::)[^;]*\{", line)]
