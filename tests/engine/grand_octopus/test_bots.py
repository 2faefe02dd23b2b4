"""The Grand Octopus's bots."""

from collections import Counter

import pytest

from inkytable import bot, new_game
from inkytable.grand_octopus.terms import EXTERIORS
from tests.support.grand_octopus import OUT, Night
from tools.analysis import fixed_strategies

LEVELS = ("easy", "normal", "hard")


def choices(level, night):
    return Counter(str(bot(level, seed).choose(night.game)) for seed in range(40))


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("exterior", [*EXTERIORS, None])
def test_a_table_of_bots_never_stalls(level, exterior):
    for players in (3, 4, 5):
        options = {"exterior": exterior, "quick": not exterior, "face_down": players == 4}
        game, chooser = (
            new_game("grand_octopus", players, clock_errors=True, **options),
            bot(level, 1),
        )
        while game.result is None:
            game.apply(chooser.choose(game))
        assert game.state.turn < 40
        assert not any(event.kind == "error" for event in game.events(0))


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_mixes_its_choices_and_cannot_see_a_rivals_clock(level):
    made = choices(level, Night().set((2, 3), (3, 2)))
    assert len(made) > 3
    assert made == choices(level, Night().set(OUT, (5, 1)))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_blocks_the_one_room_that_would_win(level):
    night = Night(at=[4, 6, 4], held=[[], [2, 6], []], quick=True)
    made = choices(level, night)
    assert sum(made[each] for each in made if "observatory" in each) >= 36


@pytest.mark.parametrize("level", LEVELS)
def test_no_bot_votes_a_rival_the_win(level):
    night = Night(held=[[1, 5, 6]]).set((2, 6), (2, 6), (4, 6)).do("seat 0", "seat 0", "seat 0")
    assert "seat 0" not in str(bot(level, 1).choose(night.game))


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_on_its_last_power_keeps_its_word(level):
    night = Night(power=[4, 1, 4]).set((2, 6), (2, 6), (4, 6)).do("seat 0")
    for text in ("propose", "vote"):
        night.game.apply(action := bot(level, 1).choose(night.game))
        assert text in str(action)
        if text == "propose":
            night.do(str(action).removeprefix("propose "))
    assert night.power[1] == 1


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_on_its_last_power_joins_in_no_call_for_a_fight(level):
    night = Night(power=[4, 1, 4]).set((2, 6), (2, 6), (4, 6)).do("fight")
    assert "fight" not in str(bot(level, 1).choose(night.game))
    assert "fight" not in str(bot(level, 1).choose(night.do("fight", "nothing").game))


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_sets_the_moon_men_on_a_cult_that_is_about_to_win(level):
    night = Night(exterior="moon", held=[[], [1, 2, 5]]).set(OUT, (3, 4), (4, 6)).do("gather")
    assert set(choices(level, night)) == {"sacrifice a cultist against seat 1"}


@pytest.mark.slow
@pytest.mark.parametrize("strategy", fixed_strategies.STRATEGIES)
def test_a_strategy_plays_whole_games_and_loses_some(strategy):
    assert not all(fixed_strategies.wins(strategy, seed) for seed in range(0, 16, 5))
