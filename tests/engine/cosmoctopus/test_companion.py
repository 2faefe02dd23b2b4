"""The Investigator for a game with the real pieces."""

import random

import pytest

from inkytable import GameError, new_game
from inkytable.core import saves
from inkytable.cosmoctopus.editions import EDITIONS, own_deck
from inkytable.cosmoctopus.investigator import companion as c
from inkytable.cosmoctopus.investigator.companion import Companion
from inkytable.cosmoctopus.steps import investigation
from tests.support.cosmoctopus.investigator_sheet import investigator_sheet

CARDS = own_deck()["investigator"]


def move(verb, target=0):
    return verb * c.STRIDE + target


def printed(*moves):
    game = Companion.start("obsessive", None, 1)
    for each in (move(c.WATCH, 3), *moves):
        game.make(each)
    return game


def with_cards(behaviour="", rule="spend 1 less", tentacles=0):
    """Its one behaviour goes off on the third row of scriptures."""
    game = Companion.start("obsessive", investigator_sheet(behaviour, rule), 1)
    for _ in range(tentacles):
        game.make(move(c.MORE, c.TENTACLES))
    return game


def scored(behaviour):
    game = with_cards(behaviour)
    for _ in range(9):
        game.make(move(c.ROW, 0))
    return game


def enter(ours, event, cards):
    """Tap what the people at the table would, on seeing this."""
    if event.kind == "move" and event.what < 8:
        if event.what % 4 == investigation.watched(ours.investigator):
            ours.make(move(c.LAND))
    elif event.kind in ("study", "knowledge"):
        ours.make(move(c.ROW if event.kind == "study" else c.KNOWLEDGE, event.what))
    elif event.kind == "tail":
        ours.make(move(c.PLAY, cards[event.cause].type))
    elif event.kind == "gift":
        for _ in range(event.amount):
            ours.make(move(c.MORE, event.what))


def answer_counts(ours, cards, in_play):
    while ours.asked == "count":
        for card in in_play:
            if cards[card].type == ours.counting[0]:
                ours.make(move(c.COUNT, c.UP))
        ours.make(move(c.DONE))


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("seed", range(8))
def test_it_does_what_the_investigator_of_a_whole_game_does(seed, edition):
    game = new_game("cosmoctopus", seed=seed, investigator="relentless", edition=edition)
    ours = Companion.start("relentless", own_deck(edition)["investigator"])
    rng, theirs, cards = random.Random(seed), game.state.investigator, game.state.cards
    ours.state.investigator = ours.investigator = theirs.copy()
    told = game.event_count
    while game.result is None:
        player = game.state.players[0]
        in_play = (*player.in_play, *player.constellations)
        game.apply(rng.choice(game.actions()))
        for event in game.events(0, told):
            if event.kind == "behaviour":  # the two shuffle a spent deck differently
                ours.investigator.behaviour = event.what
            enter(ours, event, cards)
            answer_counts(ours, cards, in_play)
        told = game.event_count
        if game.state.active == 0 or game.result:
            assert (ours.investigator.piles, ours.investigator.tentacles) == (
                theirs.piles,
                theirs.tentacles,
            )
    assert ours.state.result == game.result


def test_it_asks_how_many_cards_are_in_play_and_a_save_keeps_the_count():
    game = scored("gain 2 per relic")
    assert (game.asked, game.counting) == ("count", (1, 0))
    assert move(c.COUNT, c.DOWN) not in game.legal()
    for step in (c.UP, c.UP, c.UP, c.DOWN):
        game.make(move(c.COUNT, step))
    game = Companion.open(saves.read(game.save()))
    game.make(move(c.DONE))
    assert (game.asked, game.investigator.piles) == ("", [1, 9, 5, 5])


def test_it_asks_for_a_new_row_only_if_it_reads_that_row():
    assert scored("new row; gain 1 coin").asked == ""
    game = scored("new row; gain 2 per row card")
    assert game.asked == "row"
    for card_type in (1, 1, 3):
        game.make(move(c.ROW, card_type))
    assert (game.asked, game.investigator.piles, game.state.turn) == ("", [1, 9, 5, 7], 4)


def test_a_play_can_be_entered_only_once_the_revelation_wants_it():
    assert move(c.PLAY, 2) not in with_cards(rule="played card gives 2", tentacles=4).legal()
    assert move(c.PLAY, 2) not in with_cards(tentacles=5).legal()
    game = with_cards(rule="played card gives 2", tentacles=5)
    game.make(move(c.PLAY, 2))
    assert game.investigator.piles == [5, 5, 7, 5]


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
