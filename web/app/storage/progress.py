"""What the player has earned: stars, puzzles, feats and past daily deals.

It only grows, so two devices' or two tabs' progress merges the same in any order.
"""

import json
from collections.abc import Callable, Mapping
from functools import lru_cache, reduce
from typing import Any, NamedTuple, TypeVar

from app.storage.store import DAMAGED, PROGRESS, Storage, json_object

KEY = PROGRESS + "solo"
VERSION = 1
FIRST_RATING = 800

_BOLD_TRIES = 10  # the first so many move the rating further, to find the player's level
_BOLD_STEP, _STEP = 80, 32

V = TypeVar("V")


class Attempt(NamedTuple):
    """The first at a puzzle."""

    when: float
    game: str
    rating: int  # the puzzle's, or 0 if it isn't rated
    is_solved: bool  # with no help


class Progress(NamedTuple):
    stars: Mapping[str, int] = {}  # by case, with a bit for each star
    puzzles: Mapping[str, Attempt] = {}
    feats: Mapping[str, tuple[str, str]] = {}  # the date, and the id of the game that earned it
    days: Mapping[str, int] = {}  # the fewest turns that won each daily deal, on its day or later

    @property
    def star_count(self) -> int:
        return sum(map(int.bit_count, self.stars.values()))

    def attempts(self, game: str) -> list[Attempt]:
        return sorted(each for each in self.puzzles.values() if each.game == game and each.rating)

    def ratings(self, game: str) -> list[int]:
        """Elo's, before any puzzle and after each."""
        ratings = [FIRST_RATING]
        for done, each in enumerate(self.attempts(game)):
            expected = 1 / (1 + 10 ** (min(4000, each.rating - ratings[-1]) / 400))
            step = _BOLD_STEP if done < _BOLD_TRIES else _STEP
            ratings.append(max(0, ratings[-1] + round(step * (each.is_solved - expected))))
        return ratings


def read(storage: Storage) -> Progress:
    return parse(storage.read(KEY)) or Progress()


def add(storage: Storage, earned: Progress) -> None:
    """What can't be read is set aside, and what a later version added is kept."""
    copy = ""
    if parse(found := storage.read(KEY)) is None:
        storage.write(copy := DAMAGED + storage.free_name(DAMAGED, "progress"), found or "")

    def change(text: str | None) -> str:
        whole = merged(parse(text) or Progress(), earned)._asdict()
        return json.dumps({"version": VERSION} | json_object(text) | whole, separators=(",", ":"))

    storage.update(KEY, change, after=copy)


def merged(one: Progress, other: Progress) -> Progress:
    def both(a: Mapping[str, V], b: Mapping[str, V], pick: Callable[[V, V], V]) -> dict[str, V]:
        return {key: reduce(pick, [d[key] for d in (a, b) if key in d]) for key in {**a, **b}}

    return Progress(
        both(one.stars, other.stars, int.__or__),
        both(one.puzzles, other.puzzles, min),
        both(one.feats, other.feats, min),
        both(one.days, other.days, min),
    )


@lru_cache(maxsize=2)
def parse(text: str | None) -> Progress | None:
    """None if it is damaged."""
    if text is None:
        return Progress()
    kept = json_object(text)
    try:
        return Progress(
            {key: _checked([bits], int)[0] for key, bits in kept["stars"].items()},
            {
                key: Attempt(*_checked(each, float, str, int, bool))
                for key, each in kept["puzzles"].items()
            },
            {key: _checked(each, str, str) for key, each in kept["feats"].items()},
            {key: _checked([turns], int)[0] for key, turns in kept["days"].items()},
        )
    except (AttributeError, LookupError, TypeError, ValueError):
        return None


def _checked(values: list[object], *kinds: type) -> Any:  # noqa: ANN401
    if tuple(map(type, values)) != kinds:
        raise TypeError(kinds)
    return tuple(values)
