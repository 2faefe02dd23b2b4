"""The Investigator for a game with the real pieces."""

import random

import pytest

from inkytable import GameError, new_game
from inkytable.core import saves
from inkytable.cosmoctopus.editions import own_deck
from inkytable.cosmoctopus.investigator import companion as c
from inkytable.cosmoctopus.investigator.companion import Companion
from inkytable.cosmoctopus.steps import investigation

CARDS = own_deck()["investigator"]


def move(verb, target=0):
    return verb * c.STRIDE + target


def printed(*moves):
    game = Companion.start("obsessive", None, 1)
    for each in (move(c.WATCH, 3), *moves):
        game.make(each)
    return game


@pytest.mark.parametrize("seed", range(8))
def test_it_does_what_the_investigator_of_a_whole_game_does(seed):
    game, rng = new_game("cosmoctopus", seed=seed, investigator="relentless"), random.Random(seed)
    ours, theirs = Companion.start("relentless", CARDS), game.state.investigator
    ours.state.investigator = ours.investigator = theirs.copy()
    told = game.event_count
    while game.result is None:
        game.apply(rng.choice(game.actions()))
        for event in game.events(0, told):
            if event.kind == "move" and event.what < 8:
                if event.what % 4 == investigation.watched(ours.investigator):
                    ours.make(move(c.LAND))
            elif event.kind in ("study", "knowledge"):
                ours.make(move(c.ROW if event.kind == "study" else c.KNOWLEDGE, event.what))
        told = game.event_count
        if game.state.active == 0 or game.result:
            assert (ours.investigator.piles, ours.investigator.tentacles) == (
                theirs.piles,
                theirs.tentacles,
            )
    assert ours.state.result == game.result


def test_with_printed_cards_it_asks_and_takes_the_answer():
    game = printed(*[move(c.ROW, 0)] * 9)
    assert (game.asked, game.investigator.piles[0], game.investigator.tentacles) == (
        "knowledge",
        1,
        2,
    )
    for each in (*[move(c.MORE, 0)] * 7, move(c.DONE)):
        game.make(each)
    assert (game.asked, game.investigator.tentacles) == ("tentacle", 3)  # those made 8
    game.make(move(c.DONE))
    assert game.asked == "watch"
    game.make(move(c.WATCH, 1))
    game.make(move(c.LAND))
    assert game.investigator.piles == [0, 6, 5, 5]


def test_the_printed_revelation_is_asked_for_at_five():
    game = printed(*[move(c.MORE, c.TENTACLES)] * 3, *[move(c.ROW, 0)] * 9)
    assert game.asked == "revelation"


def test_it_is_asked_for_too_when_the_fifth_tentacle_is_added_by_hand():
    assert printed(*[move(c.MORE, c.TENTACLES)] * 5).asked == "revelation"


@pytest.mark.parametrize("cards", [CARDS, None])
def test_every_move_can_be_saved_and_undone(cards):
    game, rng = Companion.start("obsessive", cards, 2), random.Random(2)
    while legal := [each for each in game.legal() if each // c.STRIDE not in (c.WIN, c.FEWER)]:
        before = game.save()
        game.make(rng.choice(legal))
        assert Companion.open(saves.read(game.save())).undone().save() == before
    assert (game.state.result.reason, game.asked) == ("investigator", "")
    with pytest.raises(GameError):
        game.make(move(c.LAND))


def test_a_save_whose_moves_now_lead_elsewhere_opens_as_it_was():
    save = saves.read(printed(move(c.LAND)).save())
    save.snapshot["investigator"]["piles"][0] = 9
    game = Companion.open(save)
    assert (game.investigator.piles, game.can_undo) == ([9, 5, 5, 6], False)
