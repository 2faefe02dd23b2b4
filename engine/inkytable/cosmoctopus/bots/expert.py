"""Expert: it tries its best ways to finish a turn against the others' replies and its next turn."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from inkytable.core.protocol import Thinking
from inkytable.core.rng import Rng
from inkytable.cosmoctopus import hidden, machine
from inkytable.cosmoctopus.bots import sure
from inkytable.cosmoctopus.bots.beam import Beam, Breadth, Line, Outcome
from inkytable.cosmoctopus.bots.race import DECIDED, Race
from inkytable.cosmoctopus.bots.sure import OPEN, SURE_LOSS, SURE_WIN
from inkytable.cosmoctopus.proposals import BOOKKEEPING, propose
from inkytable.cosmoctopus.state import State


class Option(NamedTuple):
    score: int  # in thousandths of a turn; only differences count
    verdict: int  # SURE_WIN, SURE_LOSS or OPEN


class Plan(NamedTuple):
    code: int  # the action chosen
    state: State  # a resampled state that the search used
    line: Line  # valid on `state`: from `code` through the seat's next turn, as far as searched
    options: dict[int, Option]  # each action that was weighed, by its code


_THIS_TURN = Breadth(width=20, most_tribute=3, forks=12)
_REPLY = Breadth(width=3, most_tribute=1, forks=1)
_NEXT_TURN = Breadth(width=6, most_tribute=2, forks=1)
_CANDIDATES = 6
_DEALS = 3


def think(sample: Callable[[], State]) -> Thinking[int]:
    return (yield from plan(sample)).code


def plan(sample: Callable[[], State]) -> Thinking[Plan]:
    state = sample()
    if (code := (yield from sure.winning_action(state))) is not None:
        line = yield from _winning_line(state, code)
        return Plan(code, state, line, {code: Option(DECIDED, SURE_WIN)})
    losing = yield from sure.losing_actions(state)
    race = Race(state)
    beam = Beam(race, state, _THIS_TURN)
    codes = [code for code in beam.choices(state) if code not in losing]
    codes = codes or [code for code in state.legal if code not in losing] or state.legal
    outcomes = yield from beam.search(codes)
    best: dict[int, Outcome] = {}
    for outcome in outcomes:
        best.setdefault(outcome.line[0], outcome)
    scores, lines = {}, {}
    for code, outcome in list(best.items())[:_CANDIDATES]:
        scores[code], lines[code] = yield from _look_ahead(race, state, outcome.line)
    code = max(scores, key=scores.__getitem__)
    options = {each: Option(score, OPEN) for each, score in scores.items()}
    options |= {each: Option(-DECIDED, SURE_LOSS) for each in losing}
    return Plan(code, state, lines[code], options)


def appraise(state: State, run: Sequence[int]) -> Thinking[int]:
    """In turns, over several deals of what the seat couldn't see when it ended its turn."""
    race, seat = Race(state), state.to_move
    for code in run[:-1]:
        machine.apply(state, code)
    if run[-1] in (yield from sure.losing_actions(state)):
        return -DECIDED
    total = 0
    for seed in range(_DEALS):
        deal = hidden.resample(state, seat, Rng(seed))
        won = deal.copy()
        machine.apply(won, run[-1])
        if won.result and seat in won.result.winners:
            return DECIDED
        total += (yield from _look_ahead(race, deal, (run[-1],)))[0]
    return total // _DEALS


def _winning_line(state: State, code: int | None) -> Thinking[Line]:
    state, line = state.copy(), []
    while code is not None:
        line.append(code)
        machine.apply(state, code)
        code = (yield from sure.winning_action(state)) if state.legal else None
    return tuple(line)


def _look_ahead(race: Race, start: State, line: Line) -> Thinking[tuple[int, Line]]:
    """Make a line, the others' replies and the seat's next turn. Give the score and all of that."""
    seat, state = start.to_move, start.copy()
    for code in line:
        machine.apply(state, code)
    while state.legal and start.turn:
        if state.stack[-1].kind in BOOKKEEPING:
            more: Line = (propose(state),)
        else:
            is_last = state.active == seat and state.turn > start.turn
            beam = Beam(race, state, _NEXT_TURN if is_last else _REPLY)
            lead, more, _end = (yield from beam.search())[0]
            if is_last:
                return race.prospects(lead), line + more
        for code in more:
            machine.apply(state, code)
        line += more
    return race.prospects(race.lead(state, seat)), line
