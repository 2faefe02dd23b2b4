"""Random playouts of 2-player Cosmoctopus beside catanatron, as ratios in one run.

All of catanatron's actions count, and only those of ours that offered a choice.
"""

import random
import sys
from collections.abc import Callable, Iterator
from functools import partial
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
from tools.bench.figures import Figure, Row, interleaved

BURSTS = 9
BURST_SECONDS = 0.4
COPIES = 2000


class Contender(NamedTuple):
    name: str
    playout: Callable[[int], int]  # plays the game of a seed, and gives the actions that count
    halfway: Callable[[int], Any]  # a game of this seed in mid-play, to copy
    least_actions: float | None = None  # targets, as multiples of catanatron
    most_copy: float | None = None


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
    Contender("bare state", bare_playout, lambda seed: public_halfway(seed).state, 5, 0.25),
    Contender("public API", public_playout, public_halfway, 2, 0.5),
)


def burst(seeds: Iterator[int], contender: Contender) -> Row:
    start, actions, games = perf_counter(), 0, 0
    while (spent := perf_counter() - start) < BURST_SECONDS:
        actions += contender.playout(next(seeds))
        games += 1
    copy = timeit(contender.halfway(next(seeds)).copy, number=COPIES) / COPIES
    return {"actions/s": actions / spent, "games/s": games / spent, "µs to copy": copy * 1e6}


def measure() -> Iterator[Figure]:
    print(f"Python {sys.version.split()[0]} on {sys.platform}")
    random.seed(0)
    rows = interleaved(CONTENDERS, partial(burst, count()), BURSTS)
    for (who, *_, least, most), row in zip(CONTENDERS, rows, strict=True):
        yield from (Figure(f"{who}, {name}", value) for name, value in row.items())
        if row is not rows[0]:
            yield Figure("  speed ratio", row["actions/s"] / rows[0]["actions/s"], least=least)
            yield Figure("  copy ratio", row["µs to copy"] / rows[0]["µs to copy"], most)
