"""The options `twist` and `detective`, and the tally of a game."""

import pytest

from inkytable import GameError, bot, load, new_game
from inkytable.cosmoctopus.snapshot import every_card
from inkytable.cosmoctopus.solo.detectives import DETECTIVES
from inkytable.cosmoctopus.solo.tally import Feat, tally

HERON, GEODE = "The Blind Heron", "Spaceborne Geode"
SET = {
    "hand": ["relic", "The Comet Fox"],
    "in_play": [GEODE, HERON],
    "row": ["The Knotted Eel"],
    "pool": [0, 1, 2, 8],
    "piles": [4, 3, 2, 1],
    "tentacles": [5, 2],
    "sealed": ["coin"],
    "without": "hallucination",
}


def twisted(seed=1, **twist):
    return new_game("cosmoctopus", seed=seed, twist=twist)


def do(game, *starts):
    for start in starts:
        game.apply(next(each for each in game.actions() if each.text.startswith(start)))
    return game


def to_the_end(game):
    player = bot("easy", 1)
    while game.result is None:
        game.apply(player.choose(game))
    return game


@pytest.mark.parametrize("seed", range(20))
def test_a_set_position_is_laid_out_with_every_card_once(seed):
    state = twisted(seed, **SET).state
    player, cards = state.players[0], state.cards
    assert [cards[card].name for card in (*player.in_play, *player.constellations)] == [
        GEODE,
        HERON,
    ]
    assert [*player.constellations.values()] == [1]  # the Geode has filled its star
    assert sorted(cards[card].type for card in player.hand) == [1, 3]
    assert cards[state.row[0]].name == "The Knotted Eel"
    assert (player.pool, player.tentacles) == ([0, 1, 2, 8], 5)
    assert (state.investigator.piles, state.investigator.tentacles) == ([4, 3, 2, 1], 2)
    assert state.knowledge == [-1, -2, -1, -1]
    assert {cards[card].type for card in state.deck} == {0, 1, 3}
    assert sorted(every_card(state)) == [*range(len(cards))]


def test_a_limit_ends_the_game_after_the_last_turn_and_before_the_investigators():
    game = twisted(turns=2)
    to_the_end(game)
    assert (game.result, game.state.round, game.state.turn) == (((), "time"), 2, 3)


def test_two_plays_allow_a_second_card():
    hand = ["Deeds to a Drowned City", HERON, "The Returning Whale"]
    for plays, has_more in ((1, False), (2, True)):
        game, easy = twisted(hand=hand, pool=[8] * 4, plays=plays), bot("easy", 1)
        while game.view(0)["prompt"]["kind"] != "play_step":
            game.apply(easy.choose(game))
        do(game, f"play {HERON}", "spend", "spend")
        assert any(each.verb == "play" for each in game.actions()) == has_more


@pytest.mark.parametrize("name", DETECTIVES)
def test_a_twisted_game_against_a_detective_survives_a_save_and_a_link(name):
    game = new_game("cosmoctopus", seed=2, detective=name, twist=SET | {"plays": 2, "turns": 30})
    assert game.view(0)["investigator"]["revelation"] == 0
    reopened = [load(game.save()), load(game.link()), load(game.resample(0, 1).save())]
    assert {each.state.bent for each in reopened} == {(2, 30)}
    assert {tuple(to_the_end(each).moves) for each in reopened[:2]} == {(*to_the_end(game).moves,)}


def test_a_habit_is_in_force_from_the_start():
    against = {name: new_game("cosmoctopus", seed=1, detective=name) for name in DETECTIVES}
    seen = {name: game.view(0)["investigator"] for name, game in against.items()}
    assert seen["constable"]["fee"] == 3
    assert seen["commissioner"]["thresholds"] == [11] * 4
    assert sum(seen["archivist"]["forecast"]["income"]) == 6
    assert sum(seen["auditor"]["forecast"]["income"]) == 4


def test_the_gleaner_gains_from_a_card_that_pays_and_the_tally_counts_it():
    twist = {"hand": ["The Returning Whale", GEODE], "pool": [8] * 4}
    game, easy = new_game("cosmoctopus", seed=1, detective="gleaner", twist=twist), bot("easy", 1)
    while game.view(0)["prompt"]["kind"] != "play_step":
        game.apply(easy.choose(game))
    before = game.state.investigator.piles[:]
    do(game, "play The Returning Whale", f"discard {GEODE}", "spend")
    assert [b - a for a, b in zip(before, game.state.investigator.piles, strict=True)] == [
        0,
        1,
        0,
        0,
    ]
    figures = tally(game, 0)
    assert [figures[each] for each in ("cards_spent", "constellation", "moves_in_a_turn")] == [
        1
    ] * 3
    assert Feat.read("played <= 1").is_met(figures)
    assert not Feat.read("played >= 2").is_met(figures)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"twist": "turns"}, "dictionary"),
        ({"twist": {"luck": 1}}, "no option 'luck'"),
        ({"twist": {"turns": 0}}, "turns can't be 0"),
        ({"twist": {"plays": True}}, "plays can't be True"),
        ({"twist": {"pool": [1, 2]}}, "length of pool"),
        ({"twist": {"tentacles": [8, 0]}}, "tentacles can't be 8"),
        ({"twist": {"hand": HERON}}, "is a list"),
        ({"twist": {"hand": ["Nothing"]}}, "can't be 'Nothing'"),
        ({"twist": {"hand": [HERON], "row": [HERON]}}, "dealt twice"),
        ({"twist": {"in_play": ["hallucination"]}}, "can't begin in play"),
        ({"twist": {"turns": 3}, "players": 2}, "needs the Investigator"),
        ({"twist": {}, "hands": "starter"}, "random hands"),
        ({"detective": "nobody"}, "detective can't be"),
        ({"detective": "shadow", "players": 2}, "Investigator's level"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(options, message):
    with pytest.raises(GameError, match=message):
        new_game("cosmoctopus", **options)
