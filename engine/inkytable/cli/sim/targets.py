"""The bands that Cosmoctopus's deck is designed to keep, and how a batch stands to them."""

import math
from typing import NamedTuple

from inkytable.cli.sim import balance, figures
from inkytable.cli.sim.batch import Batch
from inkytable.cosmoctopus.balance_stats import CONSTELLATIONS, KNOWLEDGE, NO_CARD, NO_STRATEGY


class Band(NamedTuple):
    least: float = -math.inf
    most: float = math.inf

    def meets(self, low: float, high: float) -> bool:
        """Whether any of this interval lies in the band."""
        return high >= self.least and low <= self.most


SOURCES = {CONSTELLATIONS: Band(least=0.45), KNOWLEDGE: Band(0.15, 0.35)}
TURNS = {NO_CARD: Band(most=0.25)}
DESIGNS = Band(least=50)
STRATEGY = Band(0.08, 0.35)
ROUNDS, EXPRESS_ROUNDS = Band(11, 15), Band(7, 9)
SOLO_WINS = {
    "naive": Band(0.70, 0.90),
    "tenacious": Band(0.55, 0.75),
    "relentless": Band(0.35, 0.60),
    "obsessive": Band(0.10, 0.35),
}
MOST_FROM_FAIR = 0.05  # a seat's share of wins
PLAYED = Band(least=0.10)
LIFT = Band(most=0.12)


class Target(NamedTuple):
    name: str
    value: float
    band: Band
    is_share: bool = True

    @property
    def is_met(self) -> bool:
        return self.band.meets(self.value, self.value)

    def shown(self) -> str:
        return f"{self.value:.1%}" if self.is_share else f"{self.value:g}"

    def wanted(self) -> str:
        least, most = (f"{x:.0%}" if self.is_share else f"{x:g}" for x in self.band)
        if math.isinf(self.band.least):
            return f"at most {most}"
        return f"at least {least}" if math.isinf(self.band.most) else f"{least} to {most}"


def apply_to(batch: Batch) -> bool:
    return batch.label.game == "cosmoctopus"


def fair(batch: Batch) -> Band:
    share = 1 / len(batch.seat_wins)
    return Band(round(share - MOST_FROM_FAIR, 6), round(share + MOST_FROM_FAIR, 6))


def rounds(batch: Batch) -> Band:
    return EXPRESS_ROUNDS if batch.label.options.get("express") else ROUNDS


def standing(batch: Batch) -> list[Target]:
    """Each target that this batch has a figure for. They are meant for games between Normals."""
    if not apply_to(batch) or set(batch.label.bots) != {"normal"}:
        return []
    median = figures.lengths(batch.rounds)["median"]
    capped = sum(batch.endings[cap] for cap in figures.CAPS)
    found = [
        _count("median turns", median, rounds(batch)),
        _count("games stopped at a cap", capped, Band(most=0)),
    ]
    if batch.designs:
        found.append(_count("distinct designs", len(batch.designs), DESIGNS))
    if batch.label.options.get("express"):  # too short for the rest to apply
        return found
    return [*found, *_play(batch), *_wins(batch), *_cards(batch)]


def _play(batch: Batch) -> list[Target]:
    return [
        *(
            Target(f"tentacles from {name}", share, SOURCES[name])
            for name, _, share in balance.sources(batch)
            if name in SOURCES
        ),
        *(
            Target(f"turns that {name}", share, TURNS[name])
            for name, _, share in balance.turns(batch)
            if name in TURNS
        ),
        *(
            Target(f"wins led by {row.name}", row.rate, STRATEGY)
            for row in balance.strategies(batch)
            if row.name != NO_STRATEGY
        ),
    ]


def _wins(batch: Batch) -> list[Target]:
    if not batch.label.team:
        return [
            Target(f"wins of seat {seat}", wins / batch.games, fair(batch))
            for seat, wins in enumerate(batch.seat_wins)
        ]
    band = SOLO_WINS.get(str(batch.label.options.get("investigator")))
    is_solo = len(batch.seat_wins) == 1
    return [Target("solo wins", batch.won / batch.games, band)] if band and is_solo else []


def _cards(batch: Batch) -> list[Target]:
    """Among so many cards one always strays by chance, so only a whole interval can miss."""
    found = []
    if played := balance.played(batch):
        found.append(Target("least played card, upper bound", min(r.high for r in played), PLAYED))
    if lifts := balance.lifts(batch):
        found.append(Target("greatest lift, lower bound", max(r.low for r in lifts), LIFT))
    return found


def _count(name: str, value: float, band: Band) -> Target:
    return Target(name, value, band, is_share=False)
