"""Trying out the rest of a turn on resampled states. Effort is counted in work, never in time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from inkytable.core.protocol import Thinking
from inkytable.core.rng import Rng
from inkytable.cosmoctopus import machine, prices
from inkytable.cosmoctopus.actions import BRIDGE, DECLINE, END, KNOWLEDGE, MOVE, STRIDE
from inkytable.cosmoctopus.bots import judge
from inkytable.cosmoctopus.bots.judge import Judge, Score
from inkytable.cosmoctopus.proposals import BOOKKEEPING, propose, worth_of
from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.terms import KNOWLEDGE_TENTACLES, LIMIT, TENTACLES_TO_WIN


class Effort(NamedTuple):
    samples: int  # deals of the hidden cards to average over, while the work lasts
    lines: int  # of play to follow after each action, on each sample
    most_tribute: int
    work: int  # actions to try out for one decision early in a turn
    work_on_bookkeeping: int = 0  # for each step of paying or placing; with 0, as proposed
    makes_sure: bool = False  # whether it searches all lines for a sure win or a sure loss


EFFORTS = {
    "easy": Effort(samples=1, lines=6, most_tribute=0, work=200),
    "normal": Effort(samples=1, lines=8, most_tribute=1, work=200),
    "hard": Effort(
        samples=5, lines=70, most_tribute=3, work=1700, work_on_bookkeeping=60, makes_sure=True
    ),
}
_STEPS_AT_FULL_WORK = 14  # after these, a long chain of effects gets less for each decision
# Our deck stays well within these. Another may loop, fill a hand, or leave no way to win.
_MOST_DEPTH = 40  # decisions in one line of play
LONGEST_TURN = 600  # steps
LONGEST_GAME = 80  # rounds
MOST_OPTIONS = 90
_HASTE = Effort(samples=1, lines=1, most_tribute=0, work=10)
_TRIED_FIRST = {KNOWLEDGE: -2, END: -1}


def think(level: str, sample: Callable[[], State], _rng: Rng) -> Thinking[int]:
    if level == "expert":
        from inkytable.cosmoctopus.bots import expert  # the page starts without it

        return expert.think(sample)
    if level == "easy":
        return search(EFFORTS[level], judge.at_face_value, sample)
    judged = judge.by_all_features if level == "hard" else judge.by_own_features
    return search(EFFORTS[level], partial(judged, None), sample)


def appraise(state: State, run: Sequence[int]) -> Thinking[int]:
    from inkytable.cosmoctopus.bots import expert  # the page starts without it

    return expert.appraise(state, run)


def search(effort: Effort, judged: Judge, sample: Callable[[], State]) -> Thinking[int]:
    state = sample()
    safe = (yield from _soundest(state)) if effort.makes_sure else state.legal
    if len(safe) == 1:
        return safe[0]
    if state.round > LONGEST_GAME:
        effort, judged = _HASTE, judge.at_face_value
    turn = _Turn(state, _most_tribute(effort, state))
    if state.stack[-1].kind not in BOOKKEEPING:
        options, work = turn.options(state)[:MOST_OPTIONS], effort.work
        if state.steps > LONGEST_TURN:
            return next((code for code in (END, DECLINE) if code in state.legal), options[0])
    elif (work := effort.work_on_bookkeeping) and len(state.legal) < 3 * LIMIT:
        options = [propose(state), *state.legal]  # the first of equals is picked
    else:
        return propose(state)
    totals = dict.fromkeys([code for code in options if code in safe] or safe, 0)
    work //= (1 + state.steps // _STEPS_AT_FULL_WORK) ** 2
    for done in range(1, effort.samples + 1 if len(totals) > 1 else 0):
        turn.score = judged(state)
        for code in totals:
            turn.limit = turn.work + work // len(totals)
            totals[code] += yield from turn.worth(state, code, effort.lines)
        if done == effort.samples or turn.work + turn.work // done > work:
            break
        state = sample()
    return max(totals, key=totals.__getitem__)


def _soundest(state: State) -> Thinking[list[int]]:
    """An action that surely wins, or else those that don't surely lose."""
    from inkytable.cosmoctopus.bots.certainty import sure  # the page starts without it

    if len(state.legal) == 1:
        return state.legal
    if (code := (yield from sure.winning_action(state))) is not None:
        return [code]
    return sure.safest((yield from sure.survival(state)))


def _most_tribute(effort: Effort, state: State) -> int:
    """With a win in sight, a bot that pays Tribute at all looks as far as Hard does."""
    close = state.players[state.to_move].tentacles + KNOWLEDGE_TENTACLES >= TENTACLES_TO_WIN
    return EFFORTS["hard"].most_tribute if close and effort.most_tribute else effort.most_tribute


class _Turn:
    score: Score

    def __init__(self, state: State, most_tribute: int) -> None:
        self._seat, self._turn = state.to_move, state.turn
        self._most_tribute = most_tribute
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

    def worth(self, state: State, code: int, lines: int, depth: int = 0) -> Thinking[int]:
        """The best score that this action leads to by the end of the turn."""
        if code == END and len(state.players[self._seat].hand) <= LIMIT:
            return self.score(state, self._seat)
        yield
        state = state.copy()
        if code == END:
            return self._score_after_discarding(state)
        self._try(state, code)
        while state.legal and state.to_move == self._seat and state.turn == self._turn:
            if state.stack[-1].kind not in BOOKKEEPING:
                if depth == _MOST_DEPTH:
                    break
                options = self.options(state)[: max(1, lines)]
                # Ending the turn needs no search, so it takes no share.
                share = lines // max(1, len(options) - (END in options))
                scores = []
                for option in options:
                    scores.append((yield from self.worth(state, option, share, depth + 1)))
                    if self.work >= self.limit:
                        break
                return max(scores)
            self._try(state, propose(state))
        return self.score(state, self._seat)

    def _score_after_discarding(self, state: State) -> int:
        """Make the discards that ending the turn would, but stop short of the next turn."""
        player = state.players[self._seat]
        player.hand = sorted(player.hand, key=lambda card: -worth_of(state.cards[card]))[:LIMIT]
        return self.score(state, self._seat)

    def _try(self, state: State, code: int) -> None:
        self.work += 1
        machine.apply(state, code)
