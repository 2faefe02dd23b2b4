"""Trying out the rest of a turn on resampled states. Effort is counted in lines, never in time."""

from collections.abc import Callable
from typing import NamedTuple

from inkytable.core.protocol import Thinking
from inkytable.cosmoctopus import machine, prices
from inkytable.cosmoctopus.actions import BRIDGE, DECLINE, END, KNOWLEDGE, MOVE, STRIDE
from inkytable.cosmoctopus.bots.judge import SHORT_SIGHTED, Judge, Weights, trained
from inkytable.cosmoctopus.proposals import BOOKKEEPING, propose
from inkytable.cosmoctopus.state import State


class Effort(NamedTuple):
    samples: int  # deals of the hidden cards to average over
    lines: int  # of play to follow after each action, on each sample
    most_tribute: int


EFFORTS = {"easy": Effort(1, 6, 0), "normal": Effort(1, 12, 1), "hard": Effort(4, 90, 3)}
_TRIED_FIRST = {KNOWLEDGE: -2, END: -1}


def think(level: str, sample: Callable[[], State]) -> Thinking[int]:
    return search(EFFORTS[level], SHORT_SIGHTED if level == "easy" else trained(), sample)


def search(effort: Effort, weights: Weights, sample: Callable[[], State]) -> Thinking[int]:
    state = sample()
    if state.stack[-1].kind in BOOKKEEPING:
        return propose(state)
    turn = _Turn(state, Judge(weights, state), effort.most_tribute)
    totals = dict.fromkeys(turn.options(state), 0)
    for _ in range(effort.samples if len(totals) > 1 else 0):
        for code in totals:
            totals[code] += yield from turn.worth(state, code, effort.lines)
        state = sample()
    return max(totals, key=totals.__getitem__)


class _Turn:
    def __init__(self, state: State, judge: Judge, most_tribute: int) -> None:
        self._seat, self._turn = state.to_move, state.turn
        self._judge, self._most_tribute = judge, most_tribute

    def options(self, state: State) -> list[int]:
        """The actions worth trying, the likeliest first. No bot moves the cosmic bridge."""
        player, free = state.players[self._seat], state.stack[-1].kind == "move_anywhere"
        ranks = {}
        for code in state.legal:
            target, verb = divmod(code, STRIDE)
            if verb == MOVE and not free:
                if (owed := prices.tribute(state, player, target)) <= self._most_tribute:
                    ranks[code] = owed
            elif verb != BRIDGE:
                ranks[code] = 1 if verb == DECLINE else _TRIED_FIRST.get(verb, 0)
        return sorted(ranks, key=ranks.__getitem__)

    def worth(self, state: State, code: int, lines: int) -> Thinking[int]:
        """The best score that this action leads to by the end of the turn."""
        if code == END:
            return self._judge.score(state, self._seat)
        yield
        state = state.copy()
        machine.apply(state, code)
        while state.legal and state.to_move == self._seat and state.turn == self._turn:
            if state.stack[-1].kind not in BOOKKEEPING:
                options = self.options(state)[: max(1, lines)]
                # Ending the turn needs no search, so it takes no share.
                share = lines // max(1, len(options) - (END in options))
                scores = []
                for option in options:
                    scores.append((yield from self.worth(state, option, share)))
                return max(scores)
            machine.apply(state, propose(state))
        return self._judge.score(state, self._seat)
