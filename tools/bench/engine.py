"""Random playouts of 2-player Cosmoctopus beside catanatron, as ratios in one run.

All of catanatron's actions count, and only those of ours that offered a choice. The contenders
take turns in short bursts, so that a change in the machine's speed falls on all alike.
"""

import random
import statistics
import sys
from collections.abc import Callable, Iterator
from itertools import count
from time import perf_counter
from timeit import timeit
from typing import Any, NamedTuple

from catanatron import Color, RandomPlayer
from catanatron import Game as Catan
from catanatron.game import TURNS_LIMIT

from inkytable import new_game
from inkytable.core.rng import Rng
from inkytable.cosmoctopus.rules import COSMOCTOPUS

BURSTS = 9
BURST_SECONDS = 0.4
COPIES = 2000

Playout = Callable[[int], int]  # plays the game of a seed, and gives the actions that count


class Contender(NamedTuple):
    name: str
    playout: Playout
    halfway: Callable[[int], Any]  # a game of this seed in mid-play, to copy
    least_actions: float = 0  # targets, as multiples of catanatron
    most_copy: float = float("inf")


def new_catan(seed: int) -> Any:  # noqa: ANN401
    return Catan([RandomPlayer(Color.RED), RandomPlayer(Color.BLUE)], seed=seed + 1)


def catan_playout(seed: int) -> int:
    """Its quickest way: without `play()`, its players, or the check of each action."""
    game, pick = new_catan(seed), random.choice
    while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
        game.execute(pick(game.state.playable_actions), validate_action=False)
    return len(game.state.actions)


def catan_halfway(seed: int) -> Any:  # noqa: ANN401
    game = new_catan(seed)
    for _ in range(catan_playout(seed) // 2):
        if game.winning_color() is None:
            game.play_tick()
    return game


_SETUP = COSMOCTOPUS.configure(2, {})


def bare_playout(seed: int) -> int:
    state, pick, apply = COSMOCTOPUS.deal(_SETUP, Rng(seed), None), random.choice, COSMOCTOPUS.apply
    choices = 0
    while legal := state.legal:
        choices += len(legal) > 1
        apply(state, pick(legal), None)
    return choices


def public_playout(seed: int) -> int:
    game, pick = new_game("cosmoctopus", players=2, seed=seed), random.choice
    choices = 0
    while game.result is None:
        actions = game.actions()
        choices += len(actions) > 1
        game.apply(pick(actions))
    return choices


def public_halfway(seed: int) -> Any:  # noqa: ANN401
    game = new_game("cosmoctopus", players=2, seed=seed)
    for _ in range(bare_playout(seed) // 2):
        if game.result is None:
            game.apply(random.choice(game.actions()))
    return game


CONTENDERS = (
    Contender("catanatron", catan_playout, catan_halfway),
    Contender("bare state", bare_playout, lambda seed: public_halfway(seed).state, 3, 0.25),
    Contender("public API", public_playout, public_halfway, 2, 0.5),
)


def burst(contender: Contender, seeds: Iterator[int]) -> tuple[float, float, float]:
    """Actions a second, games a second, and the seconds that a copy takes."""
    start, actions, games = perf_counter(), 0, 0
    while (spent := perf_counter() - start) < BURST_SECONDS:
        actions += contender.playout(next(seeds))
        games += 1
    copy = contender.halfway(next(seeds)).copy
    return actions / spent, games / spent, timeit(copy, number=COPIES) / COPIES


def report() -> bool:
    """Print the figures, and say whether a target was missed."""
    random.seed(0)
    seeds = count()
    rounds = [[burst(contender, seeds) for contender in CONTENDERS] for _ in range(BURSTS)]
    medians = [
        [statistics.median(figure) for figure in zip(*bursts, strict=True)]
        for bursts in zip(*rounds, strict=True)
    ]
    their_actions, _, their_copy = medians[0]
    missed = False
    print(f"Python {sys.version.split()[0]} on {sys.platform}")
    for contender, (actions, games, copy) in zip(CONTENDERS, medians, strict=True):
        speed, cost = actions / their_actions, copy / their_copy
        met = speed >= contender.least_actions and cost <= contender.most_copy
        missed |= not met
        print(
            f"{contender.name:12}{actions:9,.0f} actions/s ({speed:.2f}×){games:7.1f} games/s"
            f"   copy {copy * 1e6:5.1f} µs ({cost:.2f}×){'' if met else '   target missed'}"
        )
    return missed


if __name__ == "__main__":
    sys.exit(report())
