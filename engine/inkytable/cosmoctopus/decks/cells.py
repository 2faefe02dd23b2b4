"""Checking one row of a deck file, and writing each cell in its one usual way."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from inkytable.core.errors import GameError
from inkytable.cosmoctopus.card_files import check_effect
from inkytable.cosmoctopus.cards import notation
from inkytable.cosmoctopus.cards.effects import MOST_EFFECTS, Language
from inkytable.cosmoctopus.cards.spelling import index_of, ticked, tidy
from inkytable.cosmoctopus.decks.spreadsheet import COLUMNS, TYPES, Row
from inkytable.cosmoctopus.effect_kinds import BEHAVIOUR, DEVOTEE, REVELATION
from inkytable.cosmoctopus.terms import CARD_TYPES, RESOURCES

MOST_NAME = 60
MOST_CELL = 400

_YES, _NO = ("yes", "x", "true", "1", "igen", "igaz", "✓"), ("no", "", "false", "0", "nem", "hamis")
_SPREADSHEET_ERROR = re.compile(r"#(\w+\?|[^\Wa-z]+(/0)?!|N/A)|Err:[0-9]+")  # such as #NAME?
_CARD = ("name", "type", "cost", "effect", "art", "checked")
_USED = {
    **dict.fromkeys(CARD_TYPES, _CARD),
    "constellation": (*_CARD, "slots"),
    "behaviour": ("name", "type", "watches", "tentacle", "knowledge", "checked"),
    "revelation": ("name", "type", "effect", "checked"),
    "hand": ("name", "type", "cards", "checked"),
}

Faults = tuple[tuple[str, GameError], ...]  # each with its column


def check(row: Row) -> tuple[Row, Faults]:
    cells, faults = _check(tuple(row[name] for name in COLUMNS))
    return dict(cells), faults


@lru_cache(maxsize=1024)  # an editor checks the whole deck after each tap
def _check(cells: tuple[str, ...]) -> tuple[Row, Faults]:
    row, faults = dict(zip(COLUMNS, cells, strict=True)), []
    try:
        kind = row["type"] = TYPES[
            index_of(row["type"][:MOST_CELL].lower().replace("behavior", "behaviour"), TYPES)
        ]
    except GameError as error:
        kind = row["type"] = ""
        faults.append(("type", error))
    for column in (name for name in COLUMNS if name != "type"):
        # With no type to go by, what is filled in is still checked.
        if column in _USED.get(kind, ()) or (not kind and column != "effect" and row[column]):
            errors = list(_errors(kind, column, row))
        elif row[column] and kind:
            text = ticked(row[column])
            errors = [
                GameError(
                    "A {type} has nothing in this column. Remove {text}.", type=kind, text=text
                )
            ]
        else:
            errors = []
        faults += ((column, each) for each in errors)
    return row, tuple(faults)


def language_of(kind: str, column: str) -> Language:
    return BEHAVIOUR if column != "effect" else REVELATION if kind == "revelation" else DEVOTEE


def _errors(kind: str, column: str, row: Row) -> Iterator[GameError]:
    """It rewrites the cell if there are none. Each effect can have an error of its own."""
    text = row[column]
    if len(text) > MOST_CELL:
        yield GameError("A cell can have at most {most} characters.", most=MOST_CELL)
        return
    usual = _USUAL.get(column) or partial(_effects, kind, language_of(kind, column))
    errors: list[GameError] = []
    for part in [text] if column in _USUAL else [*text.split(";")[:MOST_EFFECTS], text]:
        try:
            row[column] = usual(part) if not errors or part != text else text
        except GameError as error:
            errors.append(error)
    yield from errors


def _name(text: str) -> str:
    if not text:
        raise GameError("This is empty. Give the card a name.")
    if len(text) > MOST_NAME:
        raise GameError("A name can have at most {most} characters.", most=MOST_NAME)
    if _SPREADSHEET_ERROR.fullmatch(text):
        raise GameError(
            "{text} is a spreadsheet's error. Type the name again, after an apostrophe.",
            text=ticked(text),
        )
    if not text.replace("\u200d", "").replace("\xad", "").isprintable() or "\ufffd" in text:
        raise GameError(
            "{text} holds a character that can't be shown. Type it again.", text=ticked(text)
        )
    return text


def _effects(kind: str, language: Language, text: str) -> str:
    effects = language.parse(text)
    for effect in effects if kind in CARD_TYPES else ():
        check_effect(CARD_TYPES.index(kind), effect)
    return language.write(effects)


def _art(text: str) -> str:
    art = "-".join(text.lower().split())
    if DEVOTEE.starts(text) or not re.fullmatch("[a-z0-9-]{0,60}", art):
        raise GameError(
            "{text} is not the name of a picture. Leave it empty for a plain one.",
            text=ticked(text),
        )
    return art


def _checked(text: str) -> str:
    if tidy(text) not in (*_YES, *_NO):
        index_of(text, ("yes", "no"))
    return "yes" if tidy(text) in _YES else ""


_USUAL: dict[str, Callable[[str], str]] = {
    "name": _name,
    "cost": lambda text: notation.write_cost(notation.read_cost(text)),
    "slots": lambda text: notation.write_slots(notation.read_slots(text)),
    "art": _art,
    "watches": lambda text: RESOURCES[index_of(text, RESOURCES)],
    "cards": str,  # which takes the whole deck to check
    "checked": _checked,
}
