"""Check many seeded random games on all cores: python -m tools.conformance --games 10000"""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor

from tools.conformance.attempts import attempt
from tools.conformance.games import VARIANTS

MOST_SHOWN = 20
ADVISED = 1000


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.conformance", description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="in all, shared among the variants")
    parser.add_argument("--seed", type=int, default=0, help="of the first game; the rest count up")
    parser.add_argument("--variant", choices=VARIANTS, metavar="NAME", help="play only this one")
    parser.add_argument(
        "--advised",
        type=int,
        default=ADVISED,
        help="how many of the first games also get the hint and the review, which are slow",
    )
    options = parser.parse_args(arguments)
    if options.games < 1 or options.seed < 0:
        parser.error("--games must be at least 1, and --seed at least 0")
    names = [options.variant] if options.variant else list(VARIANTS)
    seeds = range(options.seed, options.seed + options.games)
    variants = [names[seed % len(names)] for seed in seeds]
    advised = [index < options.advised for index in range(options.games)]
    with ProcessPoolExecutor() as pool:
        outcomes = list(pool.map(attempt, variants, seeds, advised, chunksize=len(names)))
    for name in names:
        endings = Counter(each.ending for each in outcomes if each.variant == name)
        summary = ", ".join(f"{ending} {count}" for ending, count in sorted(endings.items()))
        print(f"{name:40}{endings.total():6} games  {summary}")
    breaches = [each.breach for each in outcomes if each.breach]
    print(*breaches[:MOST_SHOWN], f"{len(outcomes)} games, {len(breaches)} breaches", sep="\n")
    if breaches:
        print("Replay one with --games 1 --variant NAME --seed SEED")
    return 1 if breaches else 0


if __name__ == "__main__":
    sys.exit(main())
