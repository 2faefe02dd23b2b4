"""What a link holds, and its bytes. See docs/links.md."""

import json
import zlib
from collections.abc import Callable, Iterable, Mapping
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from inkytable.core import envelope, replay, safe_json
from inkytable.core.errors import GameError, LinkError, MissingDeckError, NewerError
from inkytable.core.options import MOST_NAME, SEEDS, one_of
from inkytable.core.packing import Reader, Writer
from inkytable.core.protocol import Json, Rules, Seat, Sheets, T, Task
from inkytable.core.replay import Record, Score
from inkytable.core.saves import ID_BYTES, typed

VERSION = 2
_WHOLE_VERSION = 1  # a game whose moves lead from the deal needs no later reader than this
MOST_MOVES = 20_000

# A game goes on wherever its link is opened, and a turn does so with one seat on each device.
# A position is a copy, which the receiver takes over. A handover is a turn that gives up a seat.
GAME, TURN, POSITION, CHALLENGE, HANDOVER, PUZZLE = KINDS = range(6)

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
    to_beat: Score | None = None  # in a challenge
    snapshot: Json | None = None  # the sender's position, which outlives a change of the rules
    is_whole: bool = True  # whether the moves led there from the deal, by the sender's rules
    given_seat: int | None = None  # in a handover
    # Without a snapshot: the moves from this one on play out otherwise under a corrected rule.
    cut_at: int | None = None
    stamp: int = 0  # of the sender's position; see `replay.stamp`
    task: Task | None = None  # in a puzzle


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
    if score := link.to_beat:
        gains = [after - before for before, after in pairwise((0, *score.race))]
        out.signed_run([score.seat, score.won, score.lead, *gains])
    if link.given_seat is not None:
        out.numbers(link.given_seat)
    if link.task is not None:
        out.run([link.task.goal, *link.task.solution])
    if link.snapshot is not None:
        out.text(json.dumps(link.snapshot, separators=(",", ":")))
    version = _WHOLE_VERSION if link.is_whole else VERSION
    return envelope.seal(bytes([version]) + zlib.compress(out.data, 9, _RAW))


def fingerprint(deck: Mapping[str, str]) -> str:
    """It tells decks apart, and is no defence against forgery."""
    return f"{zlib.crc32(json.dumps(dict(deck), sort_keys=True).encode()):08x}"


def read(text: str, games: Mapping[str, Rules[Any]], decks: Decks = lambda _rules: ()) -> Link:
    return _reading(text, lambda data, is_whole: _unpack(data, is_whole, games, decks))


def head(text: str) -> Head:
    def unpack(data: Reader, _is_whole: bool) -> Head:
        _number, edition, _kind, seed, _id_form = (data.number() for _ in range(5))
        return Head(seed, "" if edition else data.blob().hex())

    return _reading(text, unpack)


def _reading(text: str, unpack: Callable[[Reader, bool], T]) -> T:
    data = envelope.unseal(text)
    if data[0] > VERSION:
        raise _newer()
    try:
        is_whole = one_of("version", data[0], (_WHOLE_VERSION, VERSION)) == _WHOLE_VERSION
        inflater = zlib.decompressobj(_RAW)
        return unpack(Reader(inflater.decompress(data[1:], _MOST_BYTES)), is_whole)
    except (LinkError, NewerError):
        raise
    except (GameError, LookupError, TypeError, ValueError, zlib.error) as error:
        raise damaged() from error


def damaged() -> LinkError:
    return LinkError("This link is damaged: it describes no possible game.")


def _unpack(data: Reader, is_whole: bool, games: Mapping[str, Rules[Any]], decks: Decks) -> Link:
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
    marks, last = data.blob(), data.number()
    to_beat = _read_score(data, len(seats)) if kind == CHALLENGE else None
    given = one_of("seat", data.number(), range(len(seats))) if kind == HANDOVER else None
    task = _read_task(data) if kind == PUZZLE else None
    snapshot = typed(safe_json.loads(data.text()), dict) if data.has_more or not is_whole else None
    cut_at = replay.sound_moves(record, marks, last) if snapshot is None else None
    return Link(
        kind, game_id.hex(), seats, record, to_beat, snapshot, is_whole, given, cut_at, last, task
    )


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


def _read_score(data: Reader, players: int) -> Score:
    seat, won, lead, first, *gains = data.signed_run()
    race = tuple(accumulate(gains, initial=first))
    return Score(one_of("seat", seat, range(players)), bool(won), lead, race)


def _read_task(data: Reader) -> Task:
    goal, *solution = data.run()
    if not goal:
        raise ValueError("nothing to gain")
    return Task(goal, solution)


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
