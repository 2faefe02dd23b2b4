"""The searching bots: fair, repeatable, sensible, and able to play every set-up."""

import pytest

from inkytable import bot, new_game
from inkytable.core.rng import Rng
from inkytable.cosmoctopus.rules import COSMOCTOPUS
from tests.support.cosmoctopus.table import coop, hallucination, relic, rivals, seat, solo
from tests.support.cosmoctopus.turns import finish_turn
from tools.analysis.loops import hunt
from tools.conformance.cosmoctopus import disturb
from tools.conformance.games import VARIANTS

EACH_LEVEL = pytest.mark.parametrize("level", ["easy", "normal", "hard"])


def play_out(game, *levels):
    bots = [bot(level, seed) for seed, level in enumerate(levels)]
    while game.result is None:
        game.apply(bots[game.to_move].choose(game))
    return game.result


@pytest.mark.slow
@EACH_LEVEL
@pytest.mark.parametrize("players", [1, 3])
def test_changing_hidden_cards_never_changes_a_choice(level, players):
    game = new_game("cosmoctopus", players, seed=5, hands="draft" if players > 1 else None)
    for step in range(45):
        other = game.copy()
        disturb(other.state, game.to_move, Rng(step))
        assert other.state.deck != game.state.deck
        choice = bot(level, step).choose(game)
        assert bot(level, step).choose(other) == choice
        game.apply(choice)


@EACH_LEVEL
def test_thinking_pauses_often_and_leaves_the_game_alone(level):
    game = new_game("cosmoctopus", seed=1)
    before = game.save()
    assert len(list(bot(level, 1).think(game))) > 3
    assert game.save() == before


@EACH_LEVEL
def test_a_bot_sees_a_win_that_takes_a_move_and_a_card_of_another_deck(level):
    vision = hallucination("gain 1 tentacle", cost="5 coins", name="Never seen before")
    table = rivals(hand=[vision], pool={"coin": 2}, tentacles=7)
    assert finish_turn(table, level).result.winners == (0,)


@EACH_LEVEL
def test_a_bot_takes_forbidden_knowledge_that_is_lying_there(level):
    table = solo(pool={"ink": 13}, tentacles=2, moved=True)
    assert finish_turn(table, level).knowledge == ["ink"]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_pays_a_long_tribute_for_a_win(level):
    table = rivals(
        pool={"ink": 3, "coin": 8},
        tentacles=6,
        in_play=[relic("boost coin 2")],
        at="gain 1 whisper",
    )
    assert finish_turn(table, level).result.winners == (0,)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_with_a_full_hand_a_bot_still_takes_the_best_card(level):
    junk = [hallucination(cost="9 stars", name=f"Junk {n}") for n in range(10)]
    prize = hallucination("gain 1 tentacle", cost="3 any", name="Prize")
    table = solo(hand=junk[:8], row=[junk[8], prize, junk[9]], at="gain 3 ink")
    table.state.plays = 0
    assert "Prize" in finish_turn(table.move_to("gain 1 ink").pay(), level).hand


def test_a_finished_bot_gives_the_bonus_to_a_teammate():
    table = coop(seat(tentacles=8), seat(), seat())
    assert len(finish_turn(table, "normal").events("donate")) == 1


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize("seed", range(3))
def test_bots_finish_any_mix_of_options(players, seed):
    game = VARIANTS[f"cosmoctopus/mixed-{players}"].deal(seed)
    result = play_out(game, "normal", "easy", "easy", "easy")
    assert result.reason in ("tentacles", "investigator")
    assert game.state.round < 40


def test_easy_beats_random():
    results = [play_out(new_game("cosmoctopus", 2, seed), "random", "easy") for seed in range(8)]
    assert sum(result.winners == (1,) for result in results) >= 7


@pytest.mark.parametrize("level", ["hard", "expert"])
@pytest.mark.parametrize(("needed", "spare"), [("coin", "ink"), ("ink", "star")])
def test_a_strong_bot_ends_its_move_on_the_tile_that_a_rival_needs_to_win(level, needed, spare):
    rival = seat(pool={needed: 8, spare: 3}, tentacles=6, in_play=[relic(f"boost {needed} 2")])
    assert finish_turn(rivals(seat(), rival), level).at == f"gain 3 {needed}"


@pytest.mark.slow
def test_the_loop_hunter_finds_a_loop_where_there_is_one_and_none_in_our_deck():
    setup = COSMOCTOPUS.configure(2, {})
    assert [hunt(setup, seed)[0] for seed in range(4)] == ["tentacles"] * 4
    echoes = "".join(
        f"Echo {n},hallucination,0,,take from discard; play again,\n" for n in range(9)
    )
    looping = setup._replace(deck={**setup.deck, "cards": setup.deck["cards"] + echoes})
    assert "step_cap" in (hunt(looping, seed)[0] for seed in range(8))
