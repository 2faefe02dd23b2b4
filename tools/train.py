"""Train the Cosmoctopus bots' weights by self-play, and write them into the engine's data.

Each generation plays two-seat games at Normal's effort, a third against itself and the rest
against Easy, so that it meets a rival who doesn't share its habits. It notes its features at the
end of every turn, and fits them by least squares to the turns that were then left to go. A loser's
last turns, which were never played, are estimated with the weights so far: this is TD(λ).
"""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain

import numpy as np

from inkytable.core.protocol import finish
from inkytable.core.rng import Rng
from inkytable.cosmoctopus import hidden, machine
from inkytable.cosmoctopus.actions import END
from inkytable.cosmoctopus.bots.features import NAMES, features, traits_of
from inkytable.cosmoctopus.bots.judge import SHORT_SIGHTED, TURN, Weights
from inkytable.cosmoctopus.bots.search import EFFORTS, search
from inkytable.cosmoctopus.rules import COSMOCTOPUS
from inkytable.cosmoctopus.terms import TENTACLES_TO_WIN
from tools.paths import ENGINE

WEIGHTS = ENGINE / "inkytable/cosmoctopus/data/weights.json"
LAMBDA = 0.5
RIDGE = 30.0  # pulls towards the previous weights, which steadies rare features
REFITS = 8  # of one generation's games, each with better estimates of the turns never played
KEPT_GENERATIONS = 4
MOST_ROUNDS = 40
_NEEDS = TENTACLES_TO_WIN + 1
_NEED_SCALE = 4  # keeps the two halves of a row of like size, for the ridge

# A row for the end of each of a player's turns, and whether the next turn won.
Run = tuple[list[list[float]], bool]


def play(weights: Weights, seed: int) -> list[Run]:
    rng = Rng(seed)
    state = COSMOCTOPUS.deal(COSMOCTOPUS.configure(2, {}), Rng(rng.below(2**64)), None)
    traits = traits_of(state.cards)
    rows: list[list[list[float]]] = [[], []]
    easy = seed % 3  # the seat that Easy takes; 2 is neither
    while state.result is None and state.round <= MOST_ROUNDS:
        seat = state.to_move
        level, judged = ("easy", SHORT_SIGHTED) if seat == easy else ("normal", weights)
        code = finish(search(EFFORTS[level], judged, partial(hidden.resample, state, seat, rng)))
        if code == END:
            player = state.players[seat]
            need, row = TENTACLES_TO_WIN - player.tentacles, features(state, player, traits)
            scaled = (each * need / _NEED_SCALE for each in row)
            rows[seat].append([*(10 * (need == n) for n in range(_NEEDS)), *row, *scaled])
        machine.apply(state, code)
    winners = state.result.winners if state.result else ()
    return [(run, seat in winners) for seat, run in enumerate(rows) if seat != easy]


def fit(runs: list[Run], weights: Weights) -> Weights:
    scales = np.array([1 / 10] * _NEEDS + [1] * len(NAMES) + [_NEED_SCALE] * len(NAMES))
    vector = previous = np.array(list(chain(*weights))) * scales
    tables = [(np.array(rows), won) for rows, won in runs]
    inputs = np.vstack([table if won else table[:-1] for table, won in tables])
    gram = inputs.T @ inputs + RIDGE * np.eye(len(vector))
    for _ in range(REFITS):
        targets = [each for table, won in tables for each in returns(list(table @ vector), won)]
        vector = np.linalg.solve(gram, inputs.T @ np.array(targets) + RIDGE * previous)
    whole = [round(each) for each in vector / scales]
    middle = _NEEDS + len(NAMES)
    return Weights(tuple(whole[:_NEEDS]), tuple(whole[_NEEDS:middle]), tuple(whole[middle:]))


def returns(estimates: list[float], won: bool) -> list[float]:
    """The turns to go after each turn: what then happened, blended with the later estimates."""
    estimates = [*estimates, 0] if won else estimates
    targets = [estimates[-1]]
    for estimate in reversed(estimates[1:]):
        targets.append(TURN + LAMBDA * targets[-1] + (1 - LAMBDA) * estimate)
    return targets[:0:-1]


def write(weights: Weights) -> None:
    pairs = zip(NAMES, weights.flat, weights.per_need, strict=True)
    lines = ",\n".join(f'    "{name}": [{flat}, {slope}]' for name, flat, slope in pairs)
    text = f'{{\n  "base": {json.dumps(weights.base)},\n  "features": {{\n{lines}\n  }}\n}}\n'
    WEIGHTS.write_text(text, "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the Cosmoctopus bots by self-play.")
    parser.add_argument("--generations", type=int, default=8)
    parser.add_argument("--games", type=int, default=240, help="in each generation")
    args = parser.parse_args()
    weights, runs = SHORT_SIGHTED, list[Run]()
    with ProcessPoolExecutor() as pool:
        for generation in range(args.generations):
            seeds = range(generation * args.games, (generation + 1) * args.games)
            fresh = list(chain(*pool.map(partial(play, weights), seeds, chunksize=5)))
            turns = [len(rows) + 1 for rows, won in fresh if won]
            print(
                f"{generation + 1}: {len(turns)} games won, in {np.mean(turns):.2f} turns",
                flush=True,
            )
            runs = (runs + fresh)[-KEPT_GENERATIONS * len(fresh) :]
            weights = fit(runs, weights)
            write(weights)


if __name__ == "__main__":
    main()
