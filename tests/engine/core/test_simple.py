"""The least that a game must write, and what keeps games apart in links."""

import pytest

from inkytable import bot
from inkytable.core import simple
from inkytable.core.game import Game
from inkytable.core.protocol import Action, Seat
from inkytable.registry import GAMES
from tools.conformance.adapter import Adapter, Variant
from tools.conformance.checks import SAMPLED
from tools.conformance.play import play

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class Board(simple.SimpleState):
    FIELDS = {"cells": range(-1, 2)}  # noqa: RUF012

    def __init__(self, setup, _rng):
        super().__init__(setup.players)
        self.cells, self.turn = [-1] * 9, 1

    def offer(self):
        return [cell for cell, mark in enumerate(self.cells) if mark < 0]

    def make(self, code):
        seat = self.cells[code] = self.active
        if any(all(self.cells[cell] == seat for cell in line) for line in LINES):
            self.end((seat,), "line")
        elif not self.offer():
            self.end((), "full")
        else:
            self.turn += 1
            self.active = self.to_move = 1 - seat


def describe(_state, code):
    return Action(code, "mark", code, f"mark cell {code}")


def think(_level, sample, rng):
    yield
    return rng.pick(sample().legal)


RULES = simple.rules("tic_tac_toe", range(2, 3), 99, Board, describe, think)


@pytest.mark.parametrize("seed", range(5))
def test_a_game_of_two_methods_keeps_every_promise(seed):
    adapter = Adapter(("line", "full"), lambda _state: [], lambda state: [state.turn])
    play(Variant("tic_tac_toe/2", RULES, adapter, 2), seed, dict.fromkeys(SAMPLED, 1))


def test_its_bot_plays_and_a_seat_can_resign():
    game = Game.deal(RULES, [Seat()] * 2, 1, {})
    game.apply(bot("hard", 1).choose(game))
    game.resign(0)
    assert game.result == ((1,), "resigned")
    assert RULES.linking.standing(game.state, 1) == (1, 0)


def test_each_game_has_its_own_number_in_links_and_its_name_in_the_registry():
    assert len({rules.linking.number for rules in GAMES.values()}) == len(GAMES)
    assert [rules.name for rules in GAMES.values()] == list(GAMES)
