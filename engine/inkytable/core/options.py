"""Checks of the arguments that set up a game or a bot."""

import os
from collections.abc import Collection, Iterable, Mapping
from typing import TypeVar

from inkytable.core.errors import GameError, quote

T = TypeVar("T")

SEEDS = range(2**64)
MOST_NAME = 200  # characters, of a seat


def one_of(name: str, value: object, allowed: Iterable[T]) -> T:
    """Return the allowed value that equals `value` and has its type, so `True` is not 1."""
    choices = list(allowed)
    for choice in choices:
        if type(choice) is type(value) and choice == value:
            return choice
    raise GameError(
        "{name} can't be {value}. Choose from: {allowed}.",
        name=name,
        value=quote(value),
        allowed=", ".join(map(str, choices)),
    )


def only_known(options: Iterable[str], known: Collection[str]) -> None:
    for name in options:
        if name not in known:
            raise GameError(
                "There is no option {name}. The options are: {allowed}.",
                name=quote(name),
                allowed=", ".join(known),
            )


def switches(given: Mapping[str, object], *names: str) -> dict[str, bool]:
    """These options, each true or false. One that is missing or `None` is false."""
    values = {name: False if given.get(name) is None else given[name] for name in names}
    return {name: one_of(name, value, (True, False)) for name, value in values.items()}


def typed_seed(text: str) -> int | None:
    """A seed as a person typed it, or None for an empty field."""
    digits = "".join(text.split())
    if not digits:
        return None
    is_number = digits.isdecimal() and len(digits) <= len(str(SEEDS[-1]))
    return seed_or_fresh(int(digits) if is_number else text)


def seed_or_fresh(seed: object) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(4))
    if type(seed) is not int or seed not in SEEDS:
        raise GameError(
            "The seed can't be {value}. Use a whole number from 0 to {most}.",
            value=quote(seed),
            most=SEEDS[-1],
        )
    return seed
