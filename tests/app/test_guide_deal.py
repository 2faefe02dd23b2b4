"""Cosmoctopus's guide fits its deal. If it doesn't, tools.analysis.guide_seeds finds another."""

from app.games.cosmoctopus import guide
from inkytable import new_game
from inkytable.cosmoctopus.decks import deck
from inkytable.cosmoctopus.editions import LATEST, edition_of
from inkytable.cosmoctopus.terms import COIN, INK
from tools.analysis.guide_seeds import fault

ALMANAC, EEL = 7, 70


def test_it_can_be_followed_on_the_latest_edition():
    game = guide.deal()
    assert (edition_of(game.setup.deck), fault(game), game.state.round) == (LATEST, "", 4)


def test_one_that_was_begun_on_edition_1_can_be_finished():
    assert fault(new_game("cosmoctopus", seed=9882, edition=1)) == ""


def test_its_cards_are_as_it_says():
    almanac, eel = (guide.deal().state.cards[card] for card in (ALMANAC, EEL))
    assert {"discount", "discount_any"} & {each.kind for each in almanac.effects}
    assert eel.name == "The Knotted Eel"
    assert [slot.resource for slot in eel.slots] == [INK, INK, COIN, COIN]


def test_a_card_out_of_reach_is_noticed():
    rows = deck.ours().rows
    dearer = deck.replaced(rows, EEL, rows[EEL] | {"cost": "20 stars"}).sheets()
    assert "Green means a discount. Play it." in fault(
        new_game("cosmoctopus", seed=guide.deal().seed, deck=dearer)
    )
