"""Trying out the rest of a turn on resampled states. Effort is counted in work, never in time."""

from collections.abc import Callable
from typing import NamedTuple

from inkytable.core.protocol import Thinking
from inkytable.cosmoctopus import machine, prices
from inkytable.cosmoctopus.actions import BRIDGE, DECLINE, END, KNOWLEDGE, MOVE, STRIDE
from inkytable.cosmoctopus.bots.judge import SHORT_SIGHTED, Judge, Weights, trained
from inkytable.cosmoctopus.proposals import BOOKKEEPING, propose
from inkytable.cosmoctopus.state import State


class Effort(NamedTuple):
    samples: int  # deals of the hidden cards to average over, while the work lasts
    lines: int  # of play to follow after each action, on each sample
    most_tribute: int
    work: int  # actions to try out for one decision early in a turn


EFFORTS = {
    "easy": Effort(samples=1, lines=6, most_tribute=0, work=200),
    "normal": Effort(samples=1, lines=12, most_tribute=1, work=300),
    "hard": Effort(samples=5, lines=70, most_tribute=3, work=1700),
}
_STEPS_AT_FULL_WORK = 14  # after these, a long chain of effects gets less for each decision
_TRIED_FIRST = {KNOWLEDGE: -2, END: -1}


def think(level: str, sample: Callable[[], State]) -> Thinking[int]:
    return search(EFFORTS[level], SHORT_SIGHTED if level == "easy" else trained(), sample)


def search(effort: Effort, weights: Weights, sample: Callable[[], State]) -> Thinking[int]:
    state = sample()
    if state.stack[-1].kind in BOOKKEEPING:
        return propose(state)
    turn = _Turn(state, Judge(weights, state), effort.most_tribute)
    totals = dict.fromkeys(turn.options(state), 0)
    work = effort.work // (1 + state.steps // _STEPS_AT_FULL_WORK) ** 2
    for done in range(1, effort.samples + 1 if len(totals) > 1 else 0):
        for code in totals:
            turn.limit = turn.work + work // len(totals)
            totals[code] += yield from turn.worth(state, code, effort.lines)
        if done == effort.samples or turn.work + turn.work // done > work:
            break
        state = sample()
    return max(totals, key=totals.__getitem__)


class _Turn:
    def __init__(self, state: State, judge: Judge, most_tribute: int) -> None:
        self._seat, self._turn = state.to_move, state.turn
        self._judge, self._most_tribute = judge, most_tribute
        self.work = 0  # actions tried so far
        self.limit = 0  # past this much work, only the likeliest line is followed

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
        self._try(state, code)
        while state.legal and state.to_move == self._seat and state.turn == self._turn:
            if state.stack[-1].kind not in BOOKKEEPING:
                options = self.options(state)[: max(1, lines)]
                # Ending the turn needs no search, so it takes no share.
                share = lines // max(1, len(options) - (END in options))
                scores = []
                for option in options:
                    scores.append((yield from self.worth(state, option, share)))
                    if self.work >= self.limit:
                        break
                return max(scores)
            self._try(state, propose(state))
        return self._judge.score(state, self._seat)

    def _try(self, state: State, code: int) -> None:
        self.work += 1
        machine.apply(state, code)
