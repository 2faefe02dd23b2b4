"""The text of a save: JSON with a format version and a checksum. See docs/dev/formats.md."""

import json
import os
import re
import zlib
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from inkytable.core import safe_json
from inkytable.core.errors import NewerError, SaveError
from inkytable.core.history import Origin
from inkytable.core.protocol import Json, Rules, Seat, Setup
from inkytable.core.rng import Rng

T = TypeVar("T")

FORMAT = "inky-table-save"
VERSION = 1
MOST_CHARACTERS = 2_000_000
ID_BYTES = 6


class Save(NamedTuple):
    game: str
    id: str
    seats: tuple[Seat, ...]
    setup: Setup
    seed: int
    moves: list[int]
    runs: list[int]  # the index in `moves` of each run that can be undone
    origin: Origin | None
    snapshot: Json


def new_id() -> str:
    return os.urandom(ID_BYTES).hex()


def derived_id(game_id: str, purpose: str) -> str:
    """The same on every device that knows the game."""
    mixed = Rng(int.from_bytes(game_id.encode()) % (2**64 - 59) ^ zlib.crc32(purpose.encode()))
    return mixed.below(256**ID_BYTES).to_bytes(ID_BYTES).hex()


def write(save: Save) -> str:
    body = _canonical(
        {
            "format": FORMAT,
            "version": VERSION,
            "game": save.game,
            "id": save.id,
            "seats": [seat._asdict() for seat in save.seats],
            "options": save.setup.options,
            "deck": save.setup.deck,
            "seed": save.seed,
            "moves": save.moves,
            "runs": save.runs,
            "origin": save.origin and save.origin._asdict(),
            "snapshot": save.snapshot,
        }
    )
    # Spliced in, as the page saves after every tap and shouldn't serialise twice.
    # The format goes first, so that a save that was cut short is still known for one.
    label = f'"format":"{FORMAT}",'
    rest = body[1:-1].replace(label, "", 1)
    return f'{{{label}{rest},"checksum":"{_checksum(body)}"}}'


def looks_like_one(text: object) -> bool:
    """Whether this is for `read` to open or refuse, and not a link."""
    if not isinstance(text, str) or len(text) > MOST_CHARACTERS:
        return True
    return f'"{FORMAT}"' in text or text.lstrip("\ufeff \t\r\n").startswith("{")


def read(text: object) -> Save:
    data = _parse(text)
    version = data.get("version")
    if type(version) is int and version > VERSION:
        raise NewerError("This save is from a newer version of Inky Table. Update to open it.")
    if data.pop("checksum", None) != _checksum(_canonical(data)) or version != VERSION:
        raise SaveError("This save is damaged: its checksum doesn't match what it holds.")
    try:
        return _unpack(data)
    except (LookupError, TypeError) as error:
        raise SaveError("This save is damaged: a part of it is missing or misshapen.") from error


def completed(save: Save, games: Mapping[str, Rules[Any]]) -> Save:
    """With the default of each option that its game has gained since it was written."""
    if (rules := games.get(save.game)) is None:
        return save
    defaults = rules.configure(rules.players[0], {}).options
    return save._replace(setup=save.setup._replace(options={**defaults, **save.setup.options}))


def typed(value: object, kind: type[T]) -> T:
    """Return a value read from a save, or raise `TypeError` if it isn't exactly a `kind`."""
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}")
    return value


def _parse(text: object) -> Json:
    if not isinstance(text, str):
        raise SaveError("A save is text, and this is {kind}.", kind=type(text).__name__)
    if len(text) > MOST_CHARACTERS:
        raise SaveError(
            "This is too long for a save: over {most:,} characters.", most=MOST_CHARACTERS
        )
    try:
        data: Any = safe_json.loads(text.lstrip("\ufeff"))
    except ValueError as error:
        if FORMAT in text:
            raise SaveError("This save is damaged: it was cut short or altered.") from error
        data = None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise SaveError("This is not an Inky Table save.")
    return data


def _unpack(data: Json) -> Save:
    seats = tuple(
        Seat(typed(seat["name"], str), None if seat["bot"] is None else typed(seat["bot"], str))
        for seat in typed(data["seats"], list)
    )
    deck = {name: typed(text, str) for name, text in typed(data["deck"], dict).items()}
    origin = data["origin"]
    if not re.fullmatch("[0-9a-f]{12}", data["id"]):  # the page makes storage keys of it
        raise TypeError("expected an id")
    return Save(
        game=typed(data["game"], str),
        id=data["id"],
        seats=seats,
        setup=Setup(len(seats), typed(data["options"], dict), deck),
        seed=typed(data["seed"], int),
        moves=[typed(code, int) for code in typed(data["moves"], list)],
        runs=[typed(index, int) for index in typed(data["runs"], list)],
        origin=None if origin is None else Origin(typed(origin["moves"], int), origin["snapshot"]),
        snapshot=typed(data["snapshot"], dict),
    )


def _canonical(data: Json) -> str:
    return json.dumps(data, sort_keys=True, separators=(",", ":"))


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"
