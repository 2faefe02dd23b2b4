"""The public names, used as another program would use them."""

import ast
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import inkytable
from inkytable import GameError, bot, load, new_game

PACKAGE = Path(inkytable.__file__).parent


def played(steps=None, players=2, seed=7):
    game, rival = new_game("cosmoctopus", players=players, seed=seed), bot("random", seed=1)
    while game.result is None and steps != 0:
        game.apply(rival.choose(game))
        steps = steps and steps - 1
    return game


def test_the_public_names_are_these_four():
    assert sorted(inkytable.__all__) == ["GameError", "bot", "load", "new_game"]


def test_a_bot_plays_a_game_to_its_end():
    game = played()
    assert game.result.winners in [(0,), (1,)]
    assert game.actions() == []
    assert json.loads(json.dumps(game.view(0)))["result"]["winners"] == list(game.result.winners)
    assert load(game.save()).result == game.result


def test_nobody_has_won_when_the_investigator_has():
    assert played(players=1).result.winners == ()


def test_a_game_needs_only_its_name():
    first, second = new_game("cosmoctopus"), new_game("cosmoctopus")
    assert len(first.seats) == 1
    assert (first.seed, first.id) != (second.seed, second.id)


def test_a_seed_gives_the_same_game_under_another_id():
    first, second = played(50), played(50)
    assert (first.events(0), first.view(1)) == (second.events(0), second.view(1))
    assert first.id != second.id


@pytest.mark.slow
def test_a_seed_gives_the_same_game_however_python_hashes():
    script = (
        "from inkytable import *\n"
        "game, rival = new_game('cosmoctopus', 2, 7), bot('random', 1)\n"
        "while not game.result: game.apply(rival.choose(game))\n"
        "print(game.events(0))"
    )
    environment = os.environ | {"PYTHONPATH": str(PACKAGE.parent), "PYTHONHASHSEED": "12345"}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert printed.strip() == str(played().events(0))


def test_actions_are_hashable_and_readable():
    actions = new_game("cosmoctopus", seed=1).actions()
    assert len(set(actions)) == len(actions)
    assert all(str(action).startswith("move to ") for action in actions)


def test_a_bot_leaves_the_game_alone():
    game = played(20)
    before = game.save()
    assert bot("random").choose(game) in game.actions()
    assert game.save() == before


def test_changing_what_a_game_hands_out_does_not_change_the_game():
    def empty(value):
        if isinstance(value, dict | list):
            for each in value.values() if isinstance(value, dict) else value:
                empty(each)
            value.clear()

    for players in (1, 2):
        game = played(60, players)
        before = game.save(), json.dumps(game.view(0)), game.event_count
        empty([game.view(0), game.actions(), game.events(0)])
        assert (game.save(), json.dumps(game.view(0)), game.event_count) == before


def test_a_resample_deals_the_hidden_cards_anew_and_forgets_the_seed():
    game = played(1, seed=123456789)
    first, again, other = (game.resample(0, seed=seed) for seed in (3, 3, 4))
    assert first.view(0) == other.view(0) == game.view(0)
    assert first.view(1) == again.view(1) != other.view(1)
    assert "123456789" not in first.save()
    assert load(first.save()).view(1) == first.view(1)


def test_a_bot_has_nothing_to_choose_after_the_end():
    with pytest.raises(GameError, match="over"):
        bot("random").choose(played(players=1))


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_the_engine_imports_only_the_standard_library_and_no_clock_or_random():
    sources = [path for path in PACKAGE.rglob("*.py") if PACKAGE / "cli" not in path.parents]
    packages = {name.partition(".")[0] for path in sources for name in imports(path)}
    assert packages - sys.stdlib_module_names == {"inkytable"}
    assert not packages & {"random", "time", "datetime"}
