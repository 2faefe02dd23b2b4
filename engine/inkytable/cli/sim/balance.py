"""What a batch says of balance: where wins come from, and what each card is worth."""

import math
from collections import Counter
from typing import NamedTuple

from inkytable.cli.sim.batch import Batch
from inkytable.cli.sim.figures import Rate, rates, wilson


class Share(NamedTuple):
    name: str
    points: int
    share: float


def with_rates(batch: Batch) -> dict[str, list[Rate] | list[Share]]:
    """Every table of a batch, by its title."""
    return {
        **rates(batch),
        "sources": sources(batch),
        "turns": turns(batch),
        "strategies": strategies(batch),
        "played": played(batch),
        "lifts": lifts(batch),
    }


def sources(batch: Batch) -> list[Share]:
    """Where winners' points came from. Those of one game go together, so there is no interval."""
    return _shares(batch.balance_stats.sources)


def turns(batch: Batch) -> list[Share]:
    """What players' turns did. These too go together within a game."""
    return _shares(batch.balance_stats.turns)


def strategies(batch: Batch) -> list[Rate]:
    """The share of winners that each strategy led, the greatest first."""
    counts = batch.balance_stats.strategies
    wins = counts.total()
    rows = [Rate(name, n, n / wins, *wilson(n, wins)) for name, n in counts.items() if wins]
    return sorted(rows, key=lambda row: (-row.rate, row.name))


def coverage(batch: Batch) -> str:
    """A caution for when old batches leave turns and strategies to only some of the games."""
    if 0 < batch.measured < batch.games:
        return f" (of {batch.measured} of the {batch.games} games)"
    return ""


def _shares(counts: Counter[str]) -> list[Share]:
    if not counts.total():
        return []
    return [Share(name, n, n / counts.total()) for name, n in sorted(counts.items())]


def played(batch: Batch) -> list[Rate]:
    """How often each card is played of the times that it is held, the lowest first."""
    stats = batch.balance_stats
    rows = [
        Rate(name, held, stats.played[name] / held, *wilson(stats.played[name], held))
        for name, held in stats.held.items()
        if held
    ]
    return sorted(rows, key=lambda row: (row.rate, row.name))


def lifts(batch: Batch) -> list[Rate]:
    """The win rate of seats that opened with each card, less that of the rest; highest first."""
    seats, wins = batch.games * len(batch.seat_wins), sum(batch.seat_wins)
    rows = []
    for name, dealt in batch.balance_stats.dealt.items():
        if 0 < dealt < seats:
            won = batch.balance_stats.dealt_and_won[name]
            rows.append(Rate(name, dealt, *difference(won, dealt, wins - won, seats - dealt)))
    return sorted(rows, key=lambda row: (-row.rate, row.name))


def difference(count: int, total: int, other: int, other_total: int) -> tuple[float, float, float]:
    """One proportion less another, with Newcombe's 95% interval."""
    a, b = count / total, other / other_total
    (a_low, a_high), (b_low, b_high) = wilson(count, total), wilson(other, other_total)
    return (
        a - b,
        a - b - math.hypot(a - a_low, b_high - b),
        a - b + math.hypot(a_high - a, b - b_low),
    )
