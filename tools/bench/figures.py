"""What the benchmarks share: taking turns, and reporting figures beside their targets."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from statistics import median
from typing import NamedTuple, TypeVar

T = TypeVar("T")
Row = dict[str, float]

NO_SLOWER = 1.1  # times the other build's time, which leaves room for a machine's noise
SLOWED = 4  # times, for the processor of a cheap phone


class Figure(NamedTuple):
    name: str
    value: float
    most: float | None = None
    least: float | None = None


def report(figures: Iterable[Figure]) -> bool:
    """Print each figure as it comes, and say whether all met their targets."""
    all_met = True
    for name, value, most, least in figures:
        is_met = (most is None or value <= most) and (least is None or value >= least)
        target = f" (at most {most})" if most else f" (at least {least})" if least else ""
        number = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
        print(f"{name}: {number}{target}{'' if is_met else ', MISSED'}", flush=True)
        all_met &= is_met
    return all_met


def interleaved(contenders: Sequence[T], run: Callable[[T], Row], rounds: int) -> list[Row]:
    """Each contender's medians. They take turns, so a change of speed falls on all alike."""
    rows = zip(*([run(each) for each in contenders] for _ in range(rounds)), strict=True)
    return [{name: median(row[name] for row in own) for name in own[0]} for own in rows]


def compared(ours: Row, theirs: Row, most: Row, whose: str) -> Iterator[Figure]:
    """Our figures as multiples of theirs. Times are in ms."""
    for name, other in theirs.items():
        both = f"{name}, {ours[name]:.0f} against {whose} {other:.0f}"
        yield Figure(f"{both}, ratio", ours[name] / other, most.get(name))
