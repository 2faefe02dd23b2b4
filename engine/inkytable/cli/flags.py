"""The values of flags, from what a person typed."""

import json
from argparse import ArgumentTypeError
from collections.abc import Callable, Iterable
from pathlib import Path

from inkytable.cli.reading import read_text
from inkytable.core.errors import GameError, quote
from inkytable.core.options import SEEDS

_WORDS = {"true": True, "false": False, "none": None}


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if text.isdecimal() and len(text) <= len(str(SEEDS[-1])) and least <= int(text) <= most:
            return int(text)
        raise ArgumentTypeError(f"{quote(text)} is not a whole number from {least} to {most}")

    return parse


def encoding(name: str) -> str:
    try:
        "a".encode(name)  # unlike codecs.lookup, this refuses what isn't for text, such as zip
    except (LookupError, ValueError) as error:
        raise ArgumentTypeError(f"{quote(name)} is not an encoding, such as cp1252") from error
    return name


def seeds(first: int, games: int) -> range:
    if first + games - 1 not in SEEDS:
        raise GameError(f"Seeds end at {SEEDS[-1]}. Use a lower --seed or fewer --games.")
    return range(first, first + games)


def bots(text: str | None) -> list[str] | None:
    return None if text is None else [level.strip() for level in text.split(",")]


def options(pairs: Iterable[str]) -> dict[str, str | Path]:
    """The text of each, or the file that holds it."""
    found: dict[str, str | Path] = {}
    for pair in pairs:
        name, equals, text = pair.partition("=")
        if not name or not equals:
            raise GameError(f"An option is written NAME=VALUE, not {quote(pair)}.")
        if name in found:
            raise GameError(f"The option {quote(name)} is given twice.")
        found[name] = Path(text[1:]) if text[:1] == "@" else text
    return found


def value(name: str, given: str | Path) -> object:
    text = read_text(given) if isinstance(given, Path) else given
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        if text.lstrip().startswith(("{", "[")):
            raise GameError(f"The option {quote(name)} is not valid JSON: {error}.") from error
        return text
