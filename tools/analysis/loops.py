"""Hunt for loops: play games in which every seat makes each turn last as long as it can."""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from inkytable.core.protocol import Setup
from inkytable.core.rng import Rng
from inkytable.cosmoctopus import machine
from inkytable.cosmoctopus.actions import BRIDGE, DECLINE, END, PLAY, STRIDE, TAKE
from inkytable.cosmoctopus.proposals import BOOKKEEPING, propose
from inkytable.cosmoctopus.realm.layouts import LAYOUTS
from inkytable.cosmoctopus.rules import COSMOCTOPUS
from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.terms import MOST_STEPS_IN_A_TURN

_CAPS = ("step_cap", "turn_cap")
_FAR_ENOUGH = 200  # steps of looking ahead
# How much each effect promises to prolong a turn.
_PROLONGS = {
    **dict.fromkeys(("play_again", "free_from_row", "free_from_hand"), 6),
    **dict.fromkeys(("take_discard", "move", "may_move", "move_anywhere", "submerge"), 3),
    **dict.fromkeys(("take", "take_row", "draw", "boost", "discount", "discount_any"), 2),
    "repeat_tile": 3,
    **dict.fromkeys(("fill", "fill_each"), 3),  # a completed constellation has effects of its own
    **dict.fromkeys(("find", "draw_up"), 2),
    **dict.fromkeys(("shed", "shed_hand", "sell_hand"), 2),  # each discard can set off a relic
    **dict.fromkeys(("double", "convert"), 2),  # a whole pile is gained, and so can be placed
}


def greedy_action(state: State, rng: Rng) -> int:
    """Never stop while there is something to do, and prefer the cards that lead to more."""
    if state.stack[-1].kind in BOOKKEEPING:
        return propose(state)

    def promise(code: int) -> int:
        target, verb = divmod(code, STRIDE)
        if verb in (PLAY, TAKE):
            return sum(_PROLONGS.get(each.kind, 1) for each in state.cards[target].effects)
        return -3 if verb in (END, DECLINE, BRIDGE) else 0

    return max(state.legal, key=lambda code: promise(code) + rng.below(3))


def longest_action(state: State, rng: Rng) -> int:
    """Try each action, play on greedily, and pick the one that made the longest turn."""
    if state.stack[-1].kind in BOOKKEEPING or state.steps > _FAR_ENOUGH:
        return greedy_action(state, rng)

    def length(code: int) -> int:
        trial, steps = state.copy(), 0
        machine.apply(trial, code)
        while trial.legal and trial.turn == state.turn and steps < _FAR_ENOUGH:
            steps = trial.steps
            machine.apply(trial, greedy_action(trial, rng))
        return steps + rng.below(3)

    return max(state.legal, key=length)


def hunt(setup: Setup, seed: int) -> tuple[str, int]:
    """How the game ended, and the steps of its longest turn. The hunter may see every card."""
    rng = Rng(seed)
    state, most = COSMOCTOPUS.deal(setup, Rng(rng.below(2**64)), None), 0
    while state.result is None:
        machine.apply(state, longest_action(state, rng))
        most = max(most, state.steps)
    return state.result.reason, most


def _hunt_in_any_realm(seed: int) -> tuple[str, int]:
    players = (2, 1, 2, 3, 2, 1, 2, 4)[seed % 8]
    layout = list(LAYOUTS)[seed % len(LAYOUTS)]
    return hunt(COSMOCTOPUS.configure(players, {"layout": layout}), seed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(_hunt_in_any_realm, range(parser.parse_args().games), chunksize=25))
    endings = Counter(reason for reason, _steps in games)
    most = max(steps for _reason, steps in games)
    print(f"Endings: {dict(endings)}. Longest turn: {most} of {MOST_STEPS_IN_A_TURN} steps.")
    if any(endings[cap] for cap in _CAPS):
        sys.exit("A cap was reached.")


if __name__ == "__main__":
    main()
