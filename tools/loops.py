"""Hunt for loops: play games in which every seat makes each turn last as long as it can."""

import argparse
import sys
from collections import Counter
from collections.abc import Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from inkytable.core.protocol import Setup, finish
from inkytable.core.rng import Rng
from inkytable.cosmoctopus import hidden, machine
from inkytable.cosmoctopus.bots.judge import Score, at_face_value
from inkytable.cosmoctopus.bots.search import Effort, search
from inkytable.cosmoctopus.layouts import LAYOUTS
from inkytable.cosmoctopus.rules import COSMOCTOPUS
from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.terms import MOST_STEPS_IN_A_TURN

_EFFORT = Effort(samples=1, lines=6, most_tribute=0, work=60)
_STALLS_UNTIL = 20  # this round. Never trying to win would reach the turn cap, and is no loop
_CAPS = ("step_cap", "turn_cap")


def stalling(_table: State) -> Score:
    """Value steps taken, and what later turns can be stretched with. A win ends the fun."""

    def score(state: State, seat: int) -> int:
        if state.result is not None and state.result.reason not in _CAPS:
            return state.steps
        player = state.players[seat]
        engine = len(player.in_play) + len(player.constellations) + player.tentacles
        return state.steps + 12 * engine + 3 * len(player.hand) + sum(player.pool)

    return score


def hurrying(table: State) -> Score:
    """Play to win as Easy does, but still by the longest way."""
    easy = at_face_value(table)
    return lambda state, seat: easy(state, seat) + 20 * state.steps


def hunt(setup: Setup, seed: int) -> tuple[str, int]:
    """How the game ended, and the steps of its longest turn."""
    rng = Rng(seed)
    state, longest = COSMOCTOPUS.deal(setup, Rng(rng.below(2**64)), None), 0
    while state.result is None:
        sample = partial(hidden.resample, state, state.to_move, rng)
        judged = stalling if state.round <= _STALLS_UNTIL else hurrying
        machine.apply(state, finish(search(_EFFORT, judged, sample)))
        longest = max(longest, state.steps)
    return state.result.reason, longest


def _hunt_in_any_realm(seed: int) -> tuple[str, int]:
    players = (2, 1, 2, 3, 2, 1, 2, 4)[seed % 8]
    options: Mapping[str, object] = {"layout": list(LAYOUTS)[seed % len(LAYOUTS)]}
    return hunt(COSMOCTOPUS.configure(players, options), seed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(_hunt_in_any_realm, range(parser.parse_args().games), chunksize=25))
    endings = Counter(reason for reason, _steps in games)
    longest = max(steps for _reason, steps in games)
    print(f"Endings: {dict(endings)}. Longest turn: {longest} of {MOST_STEPS_IN_A_TURN} steps.")
    if any(endings[cap] for cap in _CAPS):
        sys.exit("A cap was reached.")


if __name__ == "__main__":
    main()
