"""A race: one deal that friends each play alone, and their results. See docs/links.md."""

import zlib
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from inkytable.core import replay
from inkytable.core.errors import LinkError
from inkytable.core.packing import Reader, Writer
from inkytable.core.replay import Record, Score
from inkytable.core.rng import Rng

GUIDED, HINTED, RETRIED = MARKS = ("guided", "hinted", "retried")  # the help that a game had
MOST_NAME = 20  # characters
MOST_ROUNDS = 999
MOST_RUNS, MOST_WITH_MOVES = 400, 32  # in a link
RACER_BYTES = 4

_MOST_MOVES = 2000
_MOST_LABEL = 40


class Run(NamedTuple):
    """One racer's result in one round."""

    round: int
    racer: str  # the id of their device
    name: str
    marks: tuple[str, ...]
    finished: int  # in minutes since 1970
    score: Score
    moves: str = ""  # as `packed` gives them, or empty if they were left out

    @property
    def is_ranked(self) -> bool:
        return {*self.marks} <= {HINTED}


class Race(NamedTuple):
    round: int = 1  # the latest that is known
    label: str = ""  # what its first deal is, such as `daily 2027-02-01`
    runs: tuple[Run, ...] = ()


def deal_of(first: Record, race_id: str, number: int) -> Record:
    """A rematch's seed follows from the race, so friends who each ask for one get the same."""
    return first if number == 1 else first._replace(seed=zlib.crc32(f"{race_id} {number}".encode()))


def merged(one: Race, other: Race) -> Race:
    """Of two runs of one racer, a checked one wins, and then the earlier. Order doesn't matter.

    A name that was given late is added.
    """
    kept: dict[tuple[int, str], Run] = {}
    for run in sorted((*one.runs, *other.runs), key=lambda it: (not it.moves, *it[4:], it.marks)):
        best = kept.get(run[:2], run)
        kept[run[:2]] = best._replace(name=max(best.name, run.name))
    runs = tuple(sorted(kept.values()))
    return Race(max(one.round, other.round), max(one.label, other.label), runs)


def table(race: Race, number: int, is_race: bool) -> list[tuple[int, Run]]:
    """A round's runs with their places, best first. Ties share one, and 0 is for no place."""
    runs = [run for run in race.runs if run.round == number]
    runs.sort(key=lambda run: (run.is_ranked, run.score.rank(is_race)), reverse=True)
    ranks = [run.score.rank(is_race) for run in runs]
    return [(run.is_ranked * (ranks.index(run.score.rank(is_race)) + 1), run) for run in runs]


def totals(race: Race, is_race: bool) -> dict[str, int]:
    """The running score, by racer: a point for each friend beaten in a round."""
    points = dict.fromkeys((run.racer for run in race.runs), 0)
    for number in {run.round for run in race.runs}:
        placed = [each for each in table(race, number, is_race) if each[0]]
        for place, run in placed:
            points[run.racer] += sum(other > place for other, _run in placed)
    return points


def packed(record: Record) -> str:
    """A finished game's moves as one number in hex, with a digit for the place of each among the
    legal ones. One place more is for resigning. A game that is too long gives nothing."""
    if len(record.moves) > _MOST_MOVES:
        return ""
    number, unit = 0, 1
    for (_made, state, _new), code in zip(replay.positions(record), record.moves, strict=False):
        legal = sorted(state.legal)
        number += unit * (legal.index(code) if code >= 0 else len(legal))
        unit *= len(legal) + 1
    return number.to_bytes(number.bit_length() // 8 + 1, "little").hex()


def unpacked(deal: Record, run: Run) -> Record | None:
    """The run's game, if its moves give its score."""
    rules, state = deal.rules, deal.rules.deal(deal.setup, Rng(deal.seed), None)
    number, moves = int.from_bytes(bytes.fromhex(run.moves), "little"), list[int]()
    while state.result is None and len(moves) < _MOST_MOVES:
        number, place = divmod(number, len(state.legal) + 1)
        moves.append([*sorted(state.legal), ~run.score.seat][place])
        if moves[-1] < 0:
            rules.resign(state, run.score.seat)
        else:
            rules.apply(state, moves[-1], None)
    record = deal._replace(moves=moves)
    is_sound = run.moves and state.result and not number
    return record if is_sound and replay.score(record, run.score.seat) == run.score else None


def write(out: Writer, race: Race) -> None:
    out.numbers(race.round, len(race.runs))
    out.text(race.label)
    for run in race.runs:
        out.numbers(run.round, bits_of(run.marks), run.finished)
        out.blob(bytes.fromhex(run.racer))
        out.text(run.name[:MOST_NAME])
        write_score(out, run.score)
        out.blob(bytes.fromhex(run.moves))


def read(data: Reader, first: Record, race_id: str, seat: int) -> Race:
    """Every run that has its moves is replayed."""
    latest, count, label = data.number(), data.number(), data.text()
    if not 0 < latest <= MOST_ROUNDS or count > MOST_RUNS or len(label) > _MOST_LABEL:
        raise ValueError("out of range")
    runs = [_read_run(data, latest, seat) for _ in range(count)]
    with_moves = [run for run in runs if run.moves]
    if len(with_moves) > MOST_WITH_MOVES:
        raise ValueError("too many to replay")
    if not all(unpacked(deal_of(first, race_id, run.round), run) for run in with_moves):
        raise LinkError(
            "A result in this link isn't what its moves give. Ask for the link again, from an "
            "updated Inky Table."
        )
    return merged(Race(latest, label, tuple(runs)), Race())


def write_score(out: Writer, score: Score) -> None:
    gains = [after - before for before, after in pairwise((0, *score.race))]
    out.signed_run([score.seat, score.won, score.lead, *gains])


def read_score(data: Reader) -> Score:
    seat, won, lead, first, *gains = data.signed_run()
    return Score(seat, bool(won), lead, tuple(accumulate(gains, initial=first)))


def bits_of(marks: Iterable[str]) -> int:
    return sum(1 << MARKS.index(mark) for mark in {*marks})


def marks_of(bits: int) -> tuple[str, ...]:
    return tuple(mark for place, mark in enumerate(MARKS) if bits >> place & 1)


def slimmer(race: Race, sender: str, is_race: bool) -> Iterable[Race]:
    """The race with ever less in it, for a link that must be short.

    First go the moves of friends, from the last place up; then earlier rounds, oldest first; then
    the sender's own moves; and last the results of friends, from the last place up.
    """
    now = [run for _place, run in table(race, race.round, is_race)]
    now.sort(key=lambda run: run.racer != sender)
    now = [*now[:MOST_WITH_MOVES], *_bare(now[MOST_WITH_MOVES:MOST_RUNS])]
    earlier = _bare([run for run in race.runs if run.round < race.round])
    for kept in reversed(range(1, max(1, len(now)) + 1)):
        if len(earlier) + len(now) <= MOST_RUNS:
            yield race._replace(runs=(*earlier, *now[:kept], *_bare(now[kept:])))
    for oldest in sorted({run.round for run in earlier}):
        earlier = [run for run in earlier if run.round > oldest]
        if len(earlier) + len(now) <= MOST_RUNS:
            yield race._replace(runs=(*earlier, *now[:1], *_bare(now[1:])))
    for kept in reversed(range(1, len(now) + 1)):
        yield race._replace(runs=(*_bare(now[:kept]),))


def _bare(runs: Sequence[Run]) -> list[Run]:
    return [run._replace(moves="") for run in runs]


def _read_run(data: Reader, latest: int, seat: int) -> Run:
    number, marks, finished = data.number(), marks_of(data.number()), data.number()
    racer, name, score = data.blob(), data.text(), read_score(data)
    moves, is_possible = data.blob(), 0 < number <= latest and score.seat == seat
    if not is_possible or len(racer) != RACER_BYTES or len(name) > MOST_NAME:
        raise ValueError("out of range")
    if len(moves) > 2 * _MOST_MOVES:
        raise ValueError("too many moves")
    return Run(number, racer.hex(), name, marks, finished, score, moves.hex())
