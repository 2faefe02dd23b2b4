"""A device that holds a deck of its owner's."""

from inkytable.cosmoctopus.decks import deck
from tests.support.device import Device

FILE = deck.ours().text().replace("Blotted Notes", "<i>Undo")


def at_the_box(page=None):
    return (page or Device()).send("open cosmoctopus/box")


def with_a_deck():
    return at_the_box().send(f"import mine.csv\n{FILE}")


def opened(page):
    return page.tap(at_the_box(page).having("class", "entry")[0])
