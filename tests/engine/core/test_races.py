"""Races: merging results, checking them by their moves, and fitting them into a link."""

from functools import cache, reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inkytable import GameError, load
from inkytable.core import links, races
from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.core.races import Race, Run
from inkytable.core.replay import Score
from inkytable.registry import GAMES
from tests.support.friends_gallery import finished, race_link, run_of

SEATS = {"cosmoctopus": 1, "grand_octopus": 4, "cosmic_colors": 2}
_SMALL = st.integers(1, 3)
SCORES = st.builds(
    Score, st.just(0), st.booleans(), _SMALL, st.lists(_SMALL, min_size=1, max_size=2).map(tuple)
)
RUNS = st.builds(
    Run,
    _SMALL,
    st.sampled_from("ab"),
    st.sampled_from("xy"),
    st.sampled_from([(), ("hinted",), ("retried",)]),
    _SMALL,
    SCORES,
    st.sampled_from(["", "01", "02"]),
)
RACES = st.builds(
    Race, _SMALL, st.sampled_from(["", "daily"]), st.lists(RUNS, max_size=5).map(tuple)
)


@cache
def game_of(name, luck=0):
    seats = [Seat(), *[Seat(bot="easy")] * (SEATS[name] - 1)]
    return finished(Game.deal(GAMES[name], seats, 3, {}), "easy", luck)


@pytest.mark.slow
@given(st.lists(RACES, min_size=1, max_size=5), st.randoms())
def test_merging_is_the_same_in_any_order_and_when_repeated(parts, rng):
    whole = reduce(races.merged, parts, Race())
    halves = [reduce(races.merged, rng.sample(parts, len(parts))[n::2], Race()) for n in (0, 1)]
    again = reduce(races.merged, rng.sample([*parts, *halves, *parts], 2 * len(parts) + 2), Race())
    assert again == whole
    assert races.table(again, 1, True) == races.table(whole, 1, True)
    assert len({run[:2] for run in whole.runs}) == len(whole.runs)


@pytest.mark.parametrize("name", GAMES)
def test_moves_come_back_from_their_packing_a_resignation_too(name):
    game = game_of(name)
    quitter = game.rewound(game.move_count // 2)
    quitter.resign(0)
    for each in (game, quitter):
        (run,) = links.read(race_link(each), GAMES).race.runs
        assert races.unpacked(each.rewound(0).record(), run).moves == each.moves
    assert load(race_link(game)).move_count == 0


@pytest.mark.slow
@given(st.sampled_from([*GAMES]), st.data())
def test_a_result_whose_moves_dont_give_its_score_is_refused(name, data):
    game = game_of(name)
    run, change = run_of(game), data.draw(st.integers(-3, 3).filter(bool))
    score, at = run.score, data.draw(st.integers(0, len(run.score.race) - 1))
    forged = data.draw(
        st.sampled_from(
            [
                score._replace(won=not score.won),
                score._replace(lead=score.lead + change),
                score._replace(race=(*score.race, score.race[-1])),
                score._replace(
                    race=(*score.race[:at], score.race[at] + change, *score.race[at + 1 :])
                ),
            ]
        )
    )
    with pytest.raises(GameError, match="isn't what its moves give"):
        links.read(race_link(game, run._replace(score=forged)), GAMES)


@given(st.binary(min_size=1, max_size=80))
def test_other_moves_under_a_winning_score_are_refused(moves):
    game = game_of("cosmoctopus")
    claim = run_of(game)._replace(score=Score(0, True, 8, (8,)), moves=moves.hex())
    with pytest.raises(GameError):
        links.read(race_link(game, claim), GAMES)


def test_only_first_tries_rank_and_ties_share_a_place():
    def run(racer, turns, *marks):
        return Run(1, racer, "", marks, 0, Score(0, True, 1, (8,) * turns))

    race = Race(1, "", (run("a", 9), run("b", 5, "retried"), run("c", 9, "hinted"), run("d", 12)))
    placed = [(place, each.racer) for place, each in races.table(race, 1, True)]
    assert placed == [(1, "a"), (1, "c"), (3, "d"), (0, "b")]
    assert races.totals(race, True) == {"a": 1, "b": 0, "c": 1, "d": 0}


def test_a_checked_result_is_never_displaced_by_a_claim():
    checked = run_of(game_of("cosmoctopus"), racer=5)
    claim = checked._replace(finished=0, score=Score(0, True, 8, (8,)), moves="")
    assert races.merged(Race(runs=(claim,)), Race(runs=(checked,))).runs == (checked,)
