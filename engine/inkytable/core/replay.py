"""A game's moves made again on a bare state: to check them, and to see how the race went."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from inkytable.core.protocol import Rules, S, Setup, State, T
from inkytable.core.rng import Rng


class Record(NamedTuple):
    """All that a game follows from."""

    rules: Rules[Any]
    setup: Setup
    seed: int
    moves: Sequence[int]


class Score(NamedTuple):
    """How one seat did in a finished game."""

    seat: int
    won: bool
    lead: int  # in points, over the best opponent
    race: tuple[int, ...]  # its points at the end of each round

    def rank(self, is_race: bool = True) -> tuple[int, ...]:
        """Higher is better. A race's wins go by fewest turns, and its losses by points."""
        if not is_race:
            return self.won, self.lead
        return (1, -len(self.race), self.lead) if self.won else (0, self.race[-1], self.lead)


def allows(state: State, code: int, players: int) -> bool:
    """A resignation is on record as the complement of its seat."""
    return code in state.legal or (state.result is None and 0 <= ~code < players)


def stamps(record: Record) -> tuple[bytes, int]:
    """A byte for the position that each round begins with, and a hash of the last position."""
    marks, last = bytearray(), 0
    for made, state, new_round in positions(record):
        if new_round:
            marks.append(stamp(record.rules, state) & 0xFF)
        if made == len(record.moves):
            last = stamp(record.rules, state)
    return bytes(marks), last


def sound_moves(record: Record, marks: bytes, last: int) -> int | None:
    """How many moves still play out as `stamps` says they did, or None if all of them do."""
    sound = made = 0
    expected = iter(marks)
    for made, state, new_round in positions(record):
        if new_round:
            if stamp(record.rules, state) & 0xFF != next(expected, None):
                return sound
            sound = made
        if made == len(record.moves):
            return None if stamp(record.rules, state) == last else min(sound, max(0, made - 1))
    return made


def score(record: Record, seat: int) -> Score:
    def look(state: State) -> tuple[bool, int, int]:
        won = state.result is not None and seat in state.result.winners
        return won, *record.rules.linking.standing(state, seat)

    rounds = by_round(record, look)
    won, points, best = rounds[-1]
    return Score(seat, won, points - best, tuple(each[1] for each in rounds))


def by_round(record: Record, look: Callable[[Any], T]) -> list[T]:
    """What `look` makes of the position at the end of each round."""
    seen: dict[int, T] = {}
    current = 1

    def watch(state: State) -> None:
        """A round's last move is part of it, but not what the next round's start sets off."""
        nonlocal current
        if state.round > current:
            seen[current], current = look(state), state.round

    for _made, state, _new_round in positions(record, watch):
        watch(state)
        seen[current] = look(state)
    return list(seen.values())


def positions(
    record: Record, watch: Callable[[Any], None] | None = None
) -> Iterator[tuple[int, Any, bool]]:
    """One state after each number of moves, up to any that isn't allowed; and if a round began."""
    rules, setup, seed, moves = record
    state = rules.deal(setup, Rng(seed), None)
    yield 0, state, False
    for made, code in enumerate(moves, 1):
        if not allows(state, code, setup.players):
            return
        before = state.round
        if code < 0:
            rules.resign(state, ~code)
        else:
            rules.apply(state, code, watch)
        yield made, state, state.round != before


def stamp(rules: Rules[S], state: S) -> int:
    """A hash of where the pieces lie."""
    return zlib.crc32(repr(rules.linking.outline(state)).encode())
