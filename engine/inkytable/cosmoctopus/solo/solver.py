"""A line that gains so many tentacles in this turn, whatever the hidden cards are.

It tries every line, with blanks for the hidden cards. Orders of paying that give the same position
are merged, and a bill isn't paid at all where even a lenient payment misses the goal.
"""

from collections.abc import Hashable

from inkytable.core.protocol import Thinking
from inkytable.core.rng import Rng
from inkytable.cosmoctopus import hidden, machine
from inkytable.cosmoctopus.actions import DISCARD, END, PLAY, STRIDE, TAKE
from inkytable.cosmoctopus.bots.certainty import lenient, sure
from inkytable.cosmoctopus.bots.certainty.blanks import Blanks
from inkytable.cosmoctopus.bots.positions import outline
from inkytable.cosmoctopus.proposals import BILLS, BOOKKEEPING, propose
from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.terms import EACH_RESOURCE, HALLUCINATION

MOST_CHOICES = 16  # in one line, apart from paying and placing

_DEALS = 8  # of the real hidden cards, that a line is tried on


def solve(state: State, goal: int, most_work: int) -> Thinking[list[int] | None]:
    """First with payments as the page proposes them, which is quick and reads naturally."""
    for is_plain in (True, False):
        if line := (yield from Search(state, goal, most_work // 2, is_plain).line()):
            return line
    return None


class Search:
    def __init__(self, state: State, goal: int, most_work: int, is_plain: bool = False) -> None:
        """`most_work` counts actions. If `is_plain`, it pays and places only as proposed."""
        self._real, self._seat, self._blanks = state, state.to_move, Blanks(state)
        self._target = state.players[self._seat].tentacles + goal
        self._work_left, self._is_plain = most_work, is_plain
        self._missed: dict[Hashable, int] = {}  # with how many choices were left
        self._hopeful: dict[Hashable, int] = {}  # the same, where lenient payments got there
        self._line: list[int] = []
        self._lucky: list[int] = []  # the start of a line that some hidden card makes illegal

    @property
    def gave_up(self) -> bool:
        """Unless it did, a search that finds no line shows that there is none."""
        return self._work_left <= 0

    def line(
        self, first: int | None = None, most: int = MOST_CHOICES
    ) -> Thinking[list[int] | None]:
        """One of at most so many choices, which begins with `first` if that is given."""
        start, self._line = self._blanks.start, []
        if first is None:
            is_found = yield from self._reaches(start, most, False)
        else:
            is_found = yield from self._reaches_by(start, first, most, False)
        return self._line if is_found else None

    def _reaches(self, state: State, choices: int, is_lenient: bool) -> Thinking[bool]:
        if state.players[self._seat].tentacles >= self._target:
            return is_lenient or self._needs_no_luck()
        if not state.legal or (state.turn, state.to_move) != (self._real.turn, self._seat):
            return False
        key = is_lenient, outline(state, self._seat)
        if self._missed.get(key, -1) >= choices or self.gave_up:
            return False
        if self._hopeful.get(key, MOST_CHOICES + 1) <= choices:
            return True
        yield
        self._missed[key] = choices
        is_reached = yield from self._reaches_somehow(state, choices, is_lenient)
        if is_reached or (self._is_lucky() and not is_lenient):
            del self._missed[key]
        if is_reached and is_lenient:
            self._hopeful[key] = choices
        return is_reached

    def _reaches_somehow(self, state: State, choices: int, is_lenient: bool) -> Thinking[bool]:
        kind, codes = state.stack[-1].kind, self._worth_trying(state)
        if kind in BILLS and is_lenient:
            for pay in lenient.payments(state):
                pay(twin := self._copy(state))
                if (yield from self._reaches(twin, choices, True)):
                    return True
            return False
        if kind in BILLS and codes[1:] and not (yield from self._reaches(state, choices, True)):
            return False
        for code in codes if choices or kind in BOOKKEEPING else ():
            if (yield from self._reaches_by(state, code, choices, is_lenient)):
                return True
            if not is_lenient and self._is_lucky():
                break
        return False

    def _reaches_by(
        self, state: State, code: int, choices: int, is_lenient: bool
    ) -> Thinking[bool]:
        choices -= state.stack[-1].kind not in BOOKKEEPING
        machine.apply(twin := self._copy(state), code)
        if is_lenient:
            return (yield from self._reaches(twin, choices, True))
        self._line.append(code)
        if is_reached := (yield from self._reaches(twin, choices, False)):
            return is_reached
        self._line.pop()
        return False

    def _worth_trying(self, state: State) -> list[int]:
        """None names a hidden card, and the likeliest comes first."""
        blank = self._blanks.first * STRIDE
        codes = [
            code
            for code in state.legal
            if code != END and (code < blank or code % STRIDE not in (PLAY, DISCARD, TAKE))
        ]
        if state.stack[-1].kind not in BOOKKEEPING:
            return sorted(codes, key=lambda code: sure.rank(state, code))
        proposed = propose(state)
        return sorted(codes, key=proposed.__ne__)[: 1 if self._is_plain else None]

    def _copy(self, state: State) -> State:
        self._work_left -= 1
        return self._blanks.copy(state, HALLUCINATION)  # which helps least: it never submerges

    def _is_lucky(self) -> bool:
        return bool(self._lucky) and self._line[: len(self._lucky)] == self._lucky

    def _needs_no_luck(self) -> bool:
        """Whether the line works with hidden cards all of each type, and on some real deals."""
        uniform = (self._blanks.copy(self._blanks.start, each) for each in EACH_RESOURCE)
        mixed = (hidden.resample(self._real, self._seat, Rng(seed)) for seed in range(_DEALS))
        return all(map(self._works_on, uniform)) and all(map(self._works_on, mixed))

    def _works_on(self, state: State) -> bool:
        for made, code in enumerate(self._line, 1):
            self._work_left -= 1
            if code not in state.legal:
                self._lucky = self._line[:made]
                return False
            machine.apply(state, code)
        return state.players[self._seat].tentacles >= self._target
