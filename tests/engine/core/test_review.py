import pytest

from inkytable import bot, new_game
from inkytable.core import review
from inkytable.core.protocol import finish
from inkytable.grand_octopus.actions import SET, encode

GAMES = [
    ("cosmoctopus", {"express": True}),
    ("grand_octopus", {"players": 4}),
    ("cosmic_colors", {"short": True}),
    ("cosmic_colors", {"junior": True}),
]


def played(name, options, level):
    game, ours, theirs = new_game(name, seed=3, **options), bot(level, 1), bot("easy", 2)
    while game.result is None:
        game.apply((theirs if game.to_move else ours).choose(game))
    return game


def findings(game):
    return [finish(review.skim(game.rules, turn)) for turn in review.turns(game.record(), [0])]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "options"), GAMES)
def test_hard_gains_on_random_play_and_its_moves_are_legal(name, options):
    game = played(name, options, "random")
    found = findings(game)
    assert sum(each.gain for each in found) > 0
    for turn, better, *_rest in review.worst(found, 1):
        assert game.moves[turn.start : turn.start + len(turn.played)] == turn.played
        retry = game.rewound(turn.start)
        retry.apply_run([retry.action(code) for code in better])
        assert better != turn.played


@pytest.mark.slow
def test_hard_finds_less_fault_with_itself():
    faults = [
        sum(each.gain for each in review.worst(findings(played(*GAMES[0], level)), 1))
        for level in ("hard", "easy")
    ]
    assert 2 * faults[0] < faults[1]


def test_a_turn_cut_short_by_resigning_is_left_out():
    game = new_game("cosmoctopus", seed=1)
    game.apply(game.actions()[0])
    game.resign(0)
    assert review.turns(game.record(), [0]) == []


@pytest.mark.parametrize("lair", range(1, 5))
def test_a_clock_error_is_worth_less_than_staying_put_on_purpose(lair):
    game = new_game("grand_octopus", 3, 1, clock_errors=True)
    error, stay = (
        finish(game.rules.appraise(game.state.copy(), [encode(SET, room, lair)])) for room in (5, 0)
    )
    assert error < stay
