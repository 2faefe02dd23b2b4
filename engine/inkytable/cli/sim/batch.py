"""The tallies of some games. They add up, and their size doesn't grow with the games."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from inkytable.core.errors import GameError, quote
from inkytable.core.protocol import BalanceStats, Json


class Label(NamedTuple):
    """The set-up that a batch was played with. Only batches with equal labels add up."""

    game: str
    bots: tuple[str, ...]
    options: Json  # with the defaults filled in
    deck: str  # a digest of the card files
    team: bool  # solo or co-operative


@dataclass
class Batch:
    label: Label
    seeds: list[range]  # one seed for each game, in ascending runs that don't touch
    won: int  # the games that had a winner
    bot_wins: list[int]
    seat_wins: list[int]
    rounds: Counter[int]
    endings: Counter[str]
    balance_stats: BalanceStats
    measured: int = 0  # the games whose turns and strategies were counted; version 1 had neither
    designs: Counter[str] = field(default_factory=Counter)  # of the deck, so they don't add up

    @classmethod
    def empty(cls, label: Label) -> "Batch":
        players = len(label.bots)
        return cls(
            label, [], 0, [0] * players, [0] * players, Counter(), Counter(), BalanceStats.empty()
        )

    @property
    def games(self) -> int:
        return sum(run.stop - run.start for run in self.seeds)

    def add(self, other: "Batch") -> None:
        """Count in another batch's games, or raise `GameError` and change nothing."""
        _check_alike(self.label, other.label)
        self.seeds = joined([*self.seeds, *other.seeds])
        self.won += other.won
        self.bot_wins = [a + b for a, b in zip(self.bot_wins, other.bot_wins, strict=True)]
        self.seat_wins = [a + b for a, b in zip(self.seat_wins, other.seat_wins, strict=True)]
        self.rounds.update(other.rounds)
        self.endings.update(other.endings)
        for ours, theirs in zip(self.balance_stats, other.balance_stats, strict=True):
            ours.update(theirs)
        self.measured += other.measured
        self.designs = self.designs or other.designs


def joined(runs: list[range]) -> list[range]:
    """Sort runs of seeds and join those that touch. Refuse any that overlap."""
    whole: list[range] = []
    for run in sorted(runs, key=lambda run: run.start):
        if whole and run.start < whole[-1].stop:
            last = min(run.stop, whole[-1].stop) - 1
            raise GameError(f"seeds {run.start} to {last} would count twice.")
        if whole and run.start == whole[-1].stop:
            whole[-1] = range(whole[-1].start, run.stop)
        else:
            whole.append(run)
    return whole


def _check_alike(ours: Label, theirs: Label) -> None:
    if ours == theirs:
        return
    expected, found = _parts(ours), _parts(theirs)
    for name in expected | found:
        if expected.get(name) != found.get(name):
            values = f"{quote(found.get(name))}, not {quote(expected.get(name))}"
            raise GameError(f"the set-ups differ in {name} ({values}).")
    raise GameError("the set-ups differ.")


def _parts(label: Label) -> Json:
    parts = label._asdict() | {"bots": ",".join(label.bots)}
    del parts["options"]
    return parts | {f"the option {name}": value for name, value in label.options.items()}
