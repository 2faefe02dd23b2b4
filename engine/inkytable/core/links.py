"""What a link holds, and its bytes. See docs/dev/formats.md."""

import json
import zlib
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from inkytable.core import envelope, races, replay, safe_json
from inkytable.core.errors import GameError, LinkError, MissingDeckError, NewerError
from inkytable.core.options import MOST_NAME, SEEDS, one_of
from inkytable.core.packing import Reader, Writer
from inkytable.core.protocol import Json, Rules, Seat, Sheets, T, Task
from inkytable.core.races import Race
from inkytable.core.replay import Record, Score
from inkytable.core.saves import ID_BYTES, typed

VERSION = 2
_FIRST_VERSION = 1  # for a whole game with no sender and no marks, which needs no later reader
MOST_MOVES = 20_000

# A game goes on wherever its link is opened, and a turn does so with one seat on each device.
# A position is a copy, which the receiver takes over. A handover is a turn that gives up a seat.
GAME, TURN, POSITION, CHALLENGE, HANDOVER, PUZZLE, RACE = KINDS = range(7)

_SITTERS = (None, "random", "easy", "normal", "hard", "expert")
_RESIGNATIONS = 8  # added to each move, as these are negative
_MOST_BYTES = 4 * MOST_MOVES
_RAW = -15  # deflate with no header
_HEX_ID = 1  # says how the id is written, and there is only this way


# Gives the decks at hand for a game. It is asked only if the link needs one.
Decks = Callable[[Rules[Any]], Iterable[Mapping[str, str]]]


class Link(NamedTuple):
    kind: int
    id: str
    seats: tuple[Seat, ...]
    record: Record
    to_beat: Score | None = None  # in a challenge, which only release 0.1.0 made
    snapshot: Json | None = None  # the sender's position, which outlives a change of the rules
    is_whole: bool = True  # whether the moves led there from the deal, by the sender's rules
    given_seat: int | None = None  # in a handover
    # Without a snapshot: the moves from this one on play out otherwise under a corrected rule.
    cut_at: int | None = None
    stamp: int = 0  # of the sender's position; see `replay.stamp`
    task: Task | None = None  # in a puzzle
    race: Race | None = None
    sender: str = ""  # their name, if they gave one
    marks: tuple[str, ...] = ()  # the help that the sender had


class Head(NamedTuple):
    """What a link says of its deal, without the deck at hand and without a replay."""

    seed: int
    fingerprint: str  # of a deck of its own, if it has one


def write(link: Link) -> str:
    rules, setup, seed, moves = link.record
    if len(moves) > MOST_MOVES:
        raise LinkError("A link can hold {most:,} moves, and this game has more.", most=MOST_MOVES)
    editions, out = rules.linking.editions(), Writer()
    edition = editions.index(setup.deck) + 1 if setup.deck in editions else 0
    out.numbers(rules.linking.number, edition, link.kind, seed, _HEX_ID)
    if not edition:
        out.blob(bytes.fromhex(fingerprint(setup.deck)))
    out.blob(bytes.fromhex(link.id))
    out.run([_SITTERS.index(one_of("A bot", seat.bot, _SITTERS)) for seat in link.seats])
    for seat in link.seats:
        out.text(seat.name[:MOST_NAME])
    out.numbers(len(setup.options))
    for pair in sorted(setup.options.items()):
        for value in pair:
            _write_value(out, value, rules.linking.words)
    out.run([code + _RESIGNATIONS for code in moves])
    marks, last = replay.stamps(link.record) if link.is_whole else (b"", 0)
    out.blob(marks)
    out.numbers(last)
    is_first = link.is_whole and not (link.sender or link.marks)
    _write_the_rest(out, link, is_first)
    version = _FIRST_VERSION if is_first else VERSION
    return envelope.seal(bytes([version]) + zlib.compress(out.data, 9, _RAW))


def _write_the_rest(out: Writer, link: Link, is_first: bool) -> None:
    if not is_first:
        out.numbers(link.is_whole, races.bits_of(link.marks))
        out.text(link.sender[: races.MOST_NAME])
    if link.race is not None:
        races.write(out, link.race)
    if score := link.to_beat:
        races.write_score(out, score)
    if link.given_seat is not None:
        out.numbers(link.given_seat)
    if link.task is not None:
        out.run([link.task.goal, *link.task.solution])
    if link.snapshot is not None:
        out.text(json.dumps(link.snapshot, separators=(",", ":")))


def fingerprint(deck: Mapping[str, str]) -> str:
    """It tells decks apart, and is no defence against forgery."""
    return f"{zlib.crc32(json.dumps(dict(deck), sort_keys=True).encode()):08x}"


def read(text: str, games: Mapping[str, Rules[Any]], decks: Decks = lambda _rules: ()) -> Link:
    return _reading(text, lambda data, is_first: _unpack(data, is_first, games, decks))


def head(text: str) -> Head:
    def unpack(data: Reader, _is_first: bool) -> Head:
        _number, edition, _kind, seed, _id_form = (data.number() for _ in range(5))
        return Head(seed, "" if edition else data.blob().hex())

    return _reading(text, unpack)


def _reading(text: str, unpack: Callable[[Reader, bool], T]) -> T:
    data = envelope.unseal(text)
    if data[0] > VERSION:
        raise _newer()
    try:
        is_first = one_of("version", data[0], (_FIRST_VERSION, VERSION)) == _FIRST_VERSION
        inflater = zlib.decompressobj(_RAW)
        return unpack(Reader(inflater.decompress(data[1:], _MOST_BYTES)), is_first)
    except (LinkError, NewerError):
        raise
    except (GameError, LookupError, TypeError, ValueError, zlib.error) as error:
        raise damaged() from error


def damaged() -> LinkError:
    return LinkError("This link is damaged: it describes no possible game.")


def _unpack(data: Reader, is_first: bool, games: Mapping[str, Rules[Any]], decks: Decks) -> Link:
    number, edition, kind, seed, id_form = (data.number() for _ in range(5))
    rules = next((each for each in games.values() if each.linking.number == number), None)
    if rules is None or kind not in KINDS or edition > len(editions := rules.linking.editions()):
        raise _newer()
    deck = editions[edition - 1] if edition else _find(data.blob().hex(), rules, decks)
    game_id = data.blob()
    sitters = data.run()
    if any(index >= len(_SITTERS) for index in sitters):
        raise _newer()
    seats = tuple(Seat(data.text(), _SITTERS[index]) for index in sitters)
    too_long = any(len(seat.name) > MOST_NAME for seat in seats)
    if seed not in SEEDS or (id_form, len(game_id)) != (_HEX_ID, ID_BYTES) or too_long:
        raise ValueError("out of range")
    values = [_read_value(data, rules.linking.words) for _ in range(2 * data.number())]
    options = dict(zip(values[::2], values[1::2], strict=True))
    if "deck" in options:
        raise ValueError("a link names its deck")
    if rules.linking.deck_file:  # or the options would be checked against the latest edition
        options["deck"] = Sheets(deck)
    setup = rules.configure(one_of("players", len(seats), rules.players), options)
    moves = [code - _RESIGNATIONS for code in data.run()]
    if len(moves) > MOST_MOVES:
        raise LinkError("A link can hold {most:,} moves, and this game has more.", most=MOST_MOVES)
    record = Record(rules, setup._replace(deck=deck), seed, moves)
    return _with_the_rest(Link(kind, game_id.hex(), seats, record), data, is_first)


def _with_the_rest(link: Link, data: Reader, is_first: bool) -> Link:
    """What follows the moves."""
    stamps, link = data.blob(), link._replace(stamp=data.number())
    if not is_first:
        is_whole, marks, sender = data.number(), races.marks_of(data.number()), data.text()
        link = link._replace(is_whole=bool(is_whole), marks=marks, sender=sender[: races.MOST_NAME])
    if link.kind == RACE:
        (seat,) = (n for n, each in enumerate(link.seats) if each.bot is None)
        _require(not link.record.moves)
        link = link._replace(race=races.read(data, link.record, link.id, seat))
    elif link.kind == CHALLENGE:
        link = link._replace(to_beat=(score := races.read_score(data)))
        _require([n for n, each in enumerate(link.seats) if each.bot is None] == [score.seat])
    elif link.kind == HANDOVER:
        link = link._replace(given_seat=one_of("seat", data.number(), range(len(link.seats))))
    elif link.kind == PUZZLE:
        goal, *solution = data.run()
        _require(goal > 0)
        link = link._replace(task=Task(goal, solution))
    if data.has_more or not link.is_whole:
        return link._replace(snapshot=typed(safe_json.loads(data.text()), dict))
    return link._replace(cut_at=replay.sound_moves(link.record, stamps, link.stamp))


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("an impossible link")


def _find(wanted: str, rules: Rules[Any], decks: Decks) -> Mapping[str, str]:
    if rules.linking.deck_file is None:
        raise ValueError("this game has one deck")
    for deck in decks(rules):
        if fingerprint(deck) == wanted:
            return deck
    raise MissingDeckError(
        "This game uses a deck of its own, with the fingerprint {fingerprint}. Ask for its file.",
        game=rules.name,
        fingerprint=wanted,
    )


def _write_value(out: Writer, value: object, words: tuple[object, ...]) -> None:
    """An option's name or value: the number of one of the game's words, or 0 and JSON."""
    for number, word in enumerate(words, 1):
        if type(word) is type(value) and word == value:
            out.numbers(number)
            return
    out.numbers(0)
    out.text(json.dumps(value, ensure_ascii=False, separators=(",", ":")))


def _read_value(data: Reader, words: tuple[object, ...]) -> Any:  # noqa: ANN401
    number = data.number()
    if number > len(words):
        raise _newer()
    return words[number - 1] if number else safe_json.loads(data.text())


def _newer() -> NewerError:
    return NewerError("This link is from a newer version of Inky Table. Update to open it.")
