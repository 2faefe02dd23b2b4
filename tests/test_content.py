"""The shipped cases, puzzles and daily deals are what they claim to be."""

from collections import Counter
from datetime import date
from statistics import mean

import pytest

from app.games.cosmoctopus.solo import detectives, stories, terms
from inkytable import bot, load
from inkytable.core import puzzles
from inkytable.cosmoctopus.realm.layouts import LAYOUTS
from inkytable.cosmoctopus.solo.detectives import DETECTIVES
from inkytable.cosmoctopus.solo.tally import Feat, tally
from inkytable.cosmoctopus.strategies import STRATEGIES, strategy_of
from tools.content import case_list, cases, colors_puzzles, daily, octopus_puzzles, playing, tables

pytestmark = pytest.mark.filterwarnings("error")  # a link that stops short only warns

CASES = {row["case"]: row for row in tables.read("cases")}
PUZZLES = tables.read("puzzles")
DAYS = tables.read("daily")


def of(game):
    return [row for row in PUZZLES if row["game"] == game]


def test_the_table_the_designs_and_the_stories_list_the_same_24_cases():
    assert [*CASES] == [each.key for each in case_list.CASES] == [*stories.STORIES]
    assert Counter(row["chapter"] for row in CASES.values()) == dict.fromkeys("1234", 6)


@pytest.mark.parametrize("case", case_list.CASES, ids=lambda case: case.key)
def test_every_star_is_proved_by_a_game_of_the_set_deal(case):
    row = CASES[case.key]
    quick, feat = load(row["proof"]), load(row["feat_proof"])
    designed = playing.deal("cosmoctopus", case.seats, quick.seed, case.options)
    for game in (quick, feat):
        assert (game.setup, game.seed, game.seats) == (designed.setup, quick.seed, designed.seats)
        assert 0 in game.result.winners
    assert quick.state.round <= int(row["par"]) < (quick.state.bent.turns or 99)
    assert row["feat"] == case.feat
    assert Feat.read(case.feat).is_met(tally(feat, 0))
    assert terms.feat_text(Feat.read(case.feat)).endswith(".")


def test_the_chapters_get_harder():
    rates = [int(row["normal_wins"]) for row in CASES.values()]
    means = [mean(rates[start : start + 6]) for start in range(0, 24, 6)]
    assert means == sorted(means, reverse=True)
    assert min(rates[:6]) > 85
    assert max(rates[18:]) < 30


def test_the_first_and_the_last_case_are_as_hard_as_the_table_says():
    first, *_rest, last = (load(row["proof"]).rewound(0) for row in CASES.values())
    assert cases.normal_wins(first, range(8)) >= 7
    assert cases.normal_wins(last, range(8)) <= 3


def test_the_cases_use_every_layout_investigator_and_strategy():
    starts = {key: load(row["proof"]).rewound(0) for key, row in CASES.items()}
    options = [each.setup.options for each in starts.values()]
    assert {each["layout"] for each in options} == {*LAYOUTS}
    assert {each.get("detective") for each in options} == {None, *DETECTIVES}
    company = {each.rules.cooperative(each.setup) for each in starts.values() if each.seats[1:]}
    assert company == {True, False}
    in_play = ((game.state, game.state.players[0].in_play) for game in starts.values())
    assert {strategy_of(s.cards[card]) for s, cards in in_play for card in cards} >= {*STRATEGIES}
    for key, game in starts.items():
        met = game.setup.options.get("detective")
        assert detectives.beaten({key: 1}) == ([met] if met else [])


@pytest.mark.parametrize(("game", "least"), [("cosmoctopus", 300), ("cosmic_colors", 100)])
def test_each_solution_reaches_its_goal_whatever_is_hidden_and_easy_mostly_fails(game, least):
    easy_solves = 0
    for row in of(game):
        start, line = load(row["link"]), [*map(int, row["solution"].split())]
        for dealt in (start, *(start.resample(0, seed) for seed in range(100, 105))):
            assert puzzles.gain(start.rules, dealt.state, line) >= int(row["goal"]), row
        trial, easy = start.trial(), bot("easy", 7)
        while trial.result is None and trial.state.turn == start.state.turn:
            trial.apply(easy.choose(trial))
        easy_solves += puzzles.gain(start.rules, start.state, trial.moves) >= int(row["goal"])
    assert len({row["link"] for row in of(game)}) == len(of(game)) >= least
    assert easy_solves <= 0.4 * len(of(game))


@pytest.mark.parametrize(("miner", "seed"), [(octopus_puzzles, 22), (colors_puzzles, 3)])
def test_mining_a_game_again_gives_its_rows(miner, seed):
    rows = [{key: str(value) for key, value in each.row().items()} for each in miner.in_game(seed)]
    assert rows
    assert all(row in PUZZLES for row in rows)


def test_every_daily_deal_has_its_weekdays_twist_and_is_won_at_its_par():
    assert [row["day"] for row in DAYS] == [*map(str, daily.days())]
    assert len(DAYS) >= 730
    assert len(DAYS) % 7 == 0
    for row in DAYS:
        game = load(row["proof"])
        wanted = daily.options(date.fromisoformat(row["day"]))
        assert game.setup == game.rules.configure(1, wanted)
        assert (game.result.winners, game.state.round) == ((0,), int(row["par"]))


def test_monday_is_the_quickest_day():
    pars = [mean(int(row["par"]) for row in DAYS[weekday::7]) for weekday in range(7)]
    assert min(pars) == pars[0]
