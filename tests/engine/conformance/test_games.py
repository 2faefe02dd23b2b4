"""A few games of every variant, checked more densely than the command checks its many."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from inkytable.registry import GAMES
from tools.conformance.attempts import check_advice
from tools.conformance.checks import SAMPLED
from tools.conformance.games import VARIANTS
from tools.conformance.play import play

ROOT = Path(__file__).parents[3]
DENSE = {check: gap // 5 for check, gap in SAMPLED.items()}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_random_game_keeps_every_promise(variant, seed):
    assert play(variant, seed, DENSE).result.reason in variant.adapter.endings


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_the_hint_and_the_review_work_after_random_moves(variant):
    seed = list(VARIANTS).index(variant.name)  # one seed for all would mix the options alike
    check_advice(variant, play(variant, seed, {}))


def test_every_game_is_checked_with_every_number_of_players():
    checked = {(variant.rules.name, variant.players) for variant in VARIANTS.values()}
    assert checked == {(name, count) for name, rules in GAMES.items() for count in rules.players}


def test_the_checks_do_not_change_the_game_that_they_check():
    variant = VARIANTS["cosmoctopus/coop-2"]
    assert play(variant, 1, DENSE).events(0) == play(variant, 1, {}).events(0)


def test_the_late_teams_reach_the_turns_of_a_finished_player():
    games = (play(VARIANTS["cosmoctopus/coop-4-late"], seed, {}) for seed in range(50))
    assert any(event.kind == "donate" for game in games for event in game.events(0))


@pytest.mark.slow
def test_the_command_plays_the_games_asked_for():
    command = [sys.executable, "-m", "tools.conformance", "--games", "5", "--seed", "3"]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(("engine", "web"))}
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "5 games, 0 breaches")
