"""What a batch's tallies say: rates with their intervals, and game lengths."""

import json
import math
from bisect import bisect_right
from collections import Counter
from itertools import accumulate
from statistics import NormalDist
from typing import NamedTuple

from inkytable.cli.sim.batch import Batch, Label
from inkytable.core.links import fingerprint
from inkytable.registry import GAMES

_Z = NormalDist().inv_cdf(0.975)
CAPS = ("turn_cap", "step_cap")  # listed even at 0, as that is the news
_QUANTILES = {"min": 0, "p10": 0.1, "p25": 0.25, "median": 0.5, "p75": 0.75, "p90": 0.9, "max": 1}


class Rate(NamedTuple):
    name: str
    games: int
    rate: float
    low: float
    high: float


def wilson(count: int, total: int) -> tuple[float, float]:
    """The 95% Wilson score interval of a proportion."""
    centre = count + _Z**2 / 2
    reach = _Z * math.sqrt(count * (total - count) / total + _Z**2 / 4)
    scale = total + _Z**2
    return max(0.0, (centre - reach) / scale), min(1.0, (centre + reach) / scale)


def rates(batch: Batch) -> dict[str, list[Rate]]:
    """Every table of rates, by its title."""
    if batch.label.team:
        tables = {"wins": [("team", batch.won)]}
    else:
        bots = [f"bot {number}: {level}" for number, level in enumerate(batch.label.bots, 1)]
        nobody = [("nobody", batch.games - batch.won)] if batch.won < batch.games else []
        seats = [(f"seat {seat}", wins) for seat, wins in enumerate(batch.seat_wins)]
        tables = {
            "wins by bot": [*zip(bots, batch.bot_wins, strict=True), *nobody],
            "wins by seat": seats + nobody,
        }
    endings = dict.fromkeys(CAPS, 0) | dict(batch.endings)
    tables["endings"] = sorted(endings.items(), key=lambda row: (-row[1], row[0]))
    return {
        title: [Rate(name, n, n / batch.games, *wilson(n, batch.games)) for name, n in rows]
        for title, rows in tables.items()
    }


def lengths(rounds: Counter[int]) -> dict[str, float]:
    """The quantiles of a histogram, interpolated as a spreadsheet's PERCENTILE does."""
    values = sorted(rounds)
    reached = list(accumulate(rounds[value] for value in values))

    def quantile(share: float) -> float:
        rank = share * (reached[-1] - 1)
        below, above = (values[bisect_right(reached, to(rank))] for to in (math.floor, math.ceil))
        return round(below + (above - below) * (rank % 1), 2)

    return {name: quantile(share) for name, share in _QUANTILES.items()}


def heading(batch: Batch) -> dict[str, str]:
    """The set-up in words."""
    label = batch.label
    options = (
        f"{name}={value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)}"
        for name, value in sorted(label.options.items())
        if value is not None
    )
    return {
        "game": label.game,
        "bots": ", ".join(label.bots),
        "options": " ".join(options),
        "deck": label.deck,
        **_edition(label),
        "seeds": ", ".join(f"{run.start} to {run.stop - 1}" for run in batch.seeds),
        "games": str(batch.games),
    }


def _edition(label: Label) -> dict[str, str]:
    """Of a game that has several, unless the deck is someone's own."""
    editions = GAMES[label.game].linking.editions() if label.game in GAMES else ()
    prints = [fingerprint(deck) for deck in editions]
    if len(prints) > 1 and label.deck in prints:
        return {"edition": str(prints.index(label.deck) + 1)}
    return {}
