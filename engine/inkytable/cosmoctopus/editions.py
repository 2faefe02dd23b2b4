"""The editions of our own deck. A released one never changes: new balance is a new edition."""

from collections.abc import Mapping
from functools import cache
from pkgutil import get_data

EDITIONS = (1, 2)
LATEST = EDITIONS[-1]
_FILES = ("cards", "investigator", "hands")


def own_deck(edition: int = LATEST) -> dict[str, str]:
    """The text of an edition's card files."""
    return {name: data_file(edition, f"{name}.csv") for name in _FILES}


def edition_of(deck: Mapping[str, str]) -> int | None:
    """None for a player's own deck. A game holds its deck, so it keeps no number beside it."""
    return next((each for each in reversed(EDITIONS) if deck == own_deck(each)), None)


@cache
def data_file(edition: int, name: str) -> str:
    return (get_data(__name__, f"data/edition{edition}/{name}") or b"").decode()
