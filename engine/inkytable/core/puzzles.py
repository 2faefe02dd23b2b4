"""A puzzle: a position, and so many points to gain in the turn that begins there."""

from collections.abc import Collection, Sequence
from typing import Any

from inkytable.core import review
from inkytable.core.protocol import Rules, State, Task, Thinking
from inkytable.core.replay import Record

_WORK_ON_A_TURN = 1500  # of a finished game, in actions tried


def points(rules: Rules[Any], state: State, seat: int) -> int:
    return rules.linking.standing(state, seat)[0]


def gain(rules: Rules[Any], start: State, line: Sequence[int]) -> int:
    """What these actions gain, as far as they are legal. A later turn's gains don't count."""
    state, seat = start.copy(), start.to_move
    held = before = points(rules, start, seat)

    def watch(state: State) -> None:
        nonlocal held
        if state.turn == start.turn:
            held = points(rules, state, seat)

    for code in line:
        if code not in state.legal or (state.turn, state.to_move) != (start.turn, seat):
            break
        rules.apply(state, code, watch)
        watch(state)
    return held - before


def missed(record: Record, seats: Collection[int]) -> Thinking[tuple[int, Task] | None]:
    """The last turn that could surely have gained clearly more: the moves before it, and how."""
    rules = record.rules
    if (solving := rules.solving) is None:
        return None
    for turn in reversed(review.turns(record, seats)):
        found = None
        goal = max(gain(rules, turn.state, turn.played) + solving.least_missed, solving.least_goal)
        while line := (yield from solving.solve(turn.state, goal, _WORK_ON_A_TURN)):
            found = Task(gain(rules, turn.state, line), line)
            goal = found.goal + 1
        if found:
            return turn.start, found
    return None
