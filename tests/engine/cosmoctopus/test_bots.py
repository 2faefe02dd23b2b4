"""The searching bots: fair, repeatable, sensible, and able to play every set-up."""

import pytest

from inkytable import bot, new_game
from inkytable.core.rng import Rng
from inkytable.cosmoctopus.bots.features import NAMES, features, traits_of
from tests.engine.cosmoctopus.table import Table, coop, hallucination, rivals, seat, solo
from tools.conformance.cosmoctopus import disturb
from tools.conformance.games import VARIANTS
from tools.train import returns

EACH_LEVEL = pytest.mark.parametrize("level", ["easy", "normal", "hard"])


def play_out(game, *levels):
    bots = [bot(level, seed) for seed, level in enumerate(levels)]
    while game.result is None:
        game.apply(bots[game.to_move].choose(game))
    return game.result


def finish_turn(table, level):
    chooser, turn = bot(level, 0), table.state.turn
    while table.result is None and table.state.turn == turn:
        table.game.apply(chooser.choose(table.game))
    return table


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


def test_a_finished_bot_gives_the_bonus_to_a_teammate():
    table = coop(seat(tentacles=8), seat(), seat())
    assert len(finish_turn(table, "normal").events("donate")) == 1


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


def test_every_feature_has_a_name_and_is_a_whole_number():
    state = Table(new_game("cosmoctopus", seed=1)).state
    row = features(state, state.players[0], traits_of(state.cards))
    assert len(row) == len(NAMES)
    assert all(isinstance(each, int) for each in row)


def test_training_targets_count_down_to_a_win_and_lean_on_the_estimate_of_a_loss():
    assert returns([3000, 2000, 1000], won=True) == [3000, 2000, 1000]
    assert returns([0, 0, 5000], won=False) == [4000, 6000]
