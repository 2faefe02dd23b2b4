"""Train by self-play, and write the weights into the engine's data."""

import argparse
import json
import re
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from statistics import mean

from inkytable.core.protocol import Json
from inkytable.cosmoctopus.editions import LATEST
from tools.paths import ENGINE
from tools.train import games, targets
from tools.train.learner import Learner

WEIGHTS = ENGINE / f"inkytable/cosmoctopus/data/edition{LATEST}/network.json"
_CHUNK = 12


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the Cosmoctopus bots by self-play.")
    parser.add_argument("--generations", type=int, default=22)
    parser.add_argument("--games", type=int, default=360, help="in each generation")
    parser.add_argument("--anew", action="store_true", help="start from no weights at all")
    args = parser.parse_args()
    start = None if args.anew else json.loads(WEIGHTS.read_text("utf-8"))
    learner, memory = Learner(seed=0, start=start), targets.Memory()
    with ProcessPoolExecutor() as pool:
        for generation in range(args.generations):
            seeds = range(generation * args.games, (generation + 1) * args.games)
            is_blank = args.anew and not generation
            runs = play(pool, None if is_blank else learner.export(), seeds)
            turns = mean(sum(run.own_turn) + 1 for run in runs if run.won)
            print(f"Generation {generation + 1} won in {turns:.2f} turns", flush=True)
            # Early games are played badly, and are soon forgotten.
            memory.add(runs, kept=0.5 if generation < 4 else 0.92)
            late = generation / args.generations
            memory.teach(learner, passes=60 if is_blank else 4, rate=0.003 * (1 - 0.8 * late))
    write(learner.export())


def play(pool: Executor, weights: Json | None, seeds: range) -> list[games.Run]:
    chunks = [seeds[start : start + _CHUNK] for start in range(0, len(seeds), _CHUNK)]
    return [run for runs in pool.map(partial(games.play, weights), chunks) for run in runs]


def write(weights: Json) -> None:
    """As JSON with a line for each list of numbers."""
    text = json.dumps(weights, indent=1)
    text = re.sub(r"\[[-\d,\s]+\]", lambda numbers: "".join(numbers[0].split()), text)
    WEIGHTS.write_text(text + "\n", "utf-8")


if __name__ == "__main__":
    main()
