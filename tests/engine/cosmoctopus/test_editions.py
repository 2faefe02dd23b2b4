"""Each edition of our deck can be chosen, and stays with its games, links and deck files."""

import json

import pytest

from inkytable import GameError, bot, load, new_game
from inkytable.core import links
from inkytable.cosmoctopus.decks import deck, spreadsheet
from inkytable.cosmoctopus.editions import EDITIONS, LATEST, edition_of, own_deck
from inkytable.cosmoctopus.terms import CARD_TYPES
from tests.support.samples import SAMPLES

RELEASED = json.loads((SAMPLES / "games-v1.json").read_text("utf-8"))


def test_edition_1_is_as_it_was_released():
    assert links.fingerprint(own_deck(1)) == "51a25cde"


def test_the_default_is_edition_2():
    for options in ({}, {"edition": None}, {"edition": 2}):
        assert edition_of(new_game("cosmoctopus", **options).setup.deck) == 2


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_game_keeps_its_edition_in_a_save_a_link_and_a_new_deal(edition):
    game, player = new_game("cosmoctopus", seed=3, edition=edition), bot("random", 3)
    for _ in range(20):
        game.apply(player.choose(game))
    for twin in (load(game.save()), load(game.link()), load(links.write(game.as_link(links.TURN)))):
        assert (twin.setup, twin.view(0)) == (game.setup, game.view(0))
    assert edition_of(game.redealt(None, game.seats).setup.deck) == edition


@pytest.mark.parametrize("name", ["challenge", "finished position", "turn", "game", "save"])
def test_what_the_release_wrote_is_of_edition_1_and_stays_so(name):
    game = load(RELEASED[name]["text"])
    assert game.setup == load(game.save()).setup == load(game.link()).setup
    assert edition_of(game.setup.deck) == 1


@pytest.mark.parametrize("edition", [0, LATEST + 1, "1", True, 1.0])
def test_an_unknown_edition_is_refused_with_the_known_ones(edition):
    with pytest.raises(GameError, match="Choose from: 1, 2"):
        new_game("cosmoctopus", edition=edition)


def test_a_deck_file_goes_with_no_edition():
    with pytest.raises(GameError, match="not both"):
        new_game("cosmoctopus", deck=deck.ours().text(), edition=1)


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_file_of_cards_alone_borrows_the_rest_from_the_edition_that_its_effects_need(edition):
    cards = [row for row in deck.ours(edition).rows if row["type"] in CARD_TYPES]
    assert deck.read(spreadsheet.write(cards)).sheets() == own_deck(edition)


@pytest.mark.parametrize("column", ["name", "art"])
def test_the_latest_edition_has_every_name_and_picture(column):
    """The page takes its translations and pictures from that one alone."""
    found = [{row[column] for row in deck.ours(each).rows} for each in EDITIONS]
    assert set.union(*found) == found[-1]
