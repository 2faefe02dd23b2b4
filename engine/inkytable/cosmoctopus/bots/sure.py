"""Which actions surely win in this turn, and which surely lose to the Investigator after it.

The search is exhaustive, and looks at no hidden card: those that turn up are blanks, of each type
in turn. It saves work with a bound. If even free payments don't reach the goal, none does.
"""

from collections.abc import Hashable, Iterator
from functools import lru_cache

from inkytable.core.protocol import Thinking
from inkytable.cosmoctopus import machine
from inkytable.cosmoctopus.actions import BRIDGE, END, KNOWLEDGE, PLAY, STRIDE
from inkytable.cosmoctopus.bots.positions import outline
from inkytable.cosmoctopus.cards.card import Card
from inkytable.cosmoctopus.cards.notation import Cost
from inkytable.cosmoctopus.hidden import knows_revelation
from inkytable.cosmoctopus.proposals import BILLS, propose
from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.terms import EACH_RESOURCE, TENTACLES_TO_WIN

SURE_WIN, OPEN, SURE_LOSS = 1, 0, -1

_BLANKS = 24  # of each type
_MOST_WORK = 6000  # actions tried for one decision
_MOST_DEPTH = 120
_ORDER = {KNOWLEDGE: -2, PLAY: -1, BRIDGE: 1}


def winning_action(state: State) -> Thinking[int | None]:
    """An action after which the seat can win in this turn, whatever is hidden."""
    team = state.players if state.investigator else [state.players[state.to_move]]
    need = sum(TENTACLES_TO_WIN - player.tentacles - len(player.constellations) for player in team)
    if need > 4 or state.active != state.to_move or not state.turn:
        return None
    search = _Search(state, to_win=True)
    for code in search.choices(search.start):
        if (yield from search.after(search.start, code, False, 0)):
            return code
    return None


def losing_actions(state: State) -> Thinking[list[int]]:
    """The actions after which the Investigator wins next, whatever else is done or hidden."""
    if not state.investigator or state.active != len(state.players) - 1:
        return []
    search, losing = _Search(state, to_win=False), []
    for code in state.legal:
        if not (yield from search.after(search.start, code, False, 0)):
            losing.append(code)
    return losing


class _Search:
    def __init__(self, state: State, to_win: bool) -> None:
        self._seat, self._turn, self._to_win = state.to_move, state.turn, to_win
        self._first_blank = len(state.cards)
        self.start = start = state.copy()
        start.cards += _blanks(state.cards[0])
        start.reveals = 0
        start.deck = self._deck(start, 0)
        self._known: dict[Hashable, bool] = {}
        self._work = 0

    def choices(self, state: State) -> list[int]:
        if state.stack[-1].kind in BILLS:
            return list(dict.fromkeys([propose(state), *state.legal]))
        ranked = sorted(state.legal, key=lambda code: _ORDER.get(code % STRIDE, 0))
        if END in ranked:
            ranked.remove(END)
            return ranked if self._to_win else [END, *ranked]
        return ranked

    def after(self, state: State, code: int, free: bool, depth: int) -> Thinking[bool]:
        """Whether the goal can be reached after an action: to win in all cases, or last in any."""
        for case in self._cases(state, code, free):
            if (yield from self._reaches(case, free, depth + 1)) != self._to_win:
                return not self._to_win
        return self._to_win

    def _reaches(self, state: State, free: bool, depth: int) -> Thinking[bool]:
        if state.result is not None:
            return self._seat in state.result.winners
        if state.turn != self._turn:
            return not self._to_win and _outlasts(state)
        if self._work > _MOST_WORK or depth > _MOST_DEPTH:
            return not self._to_win
        key = free, outline(state, self._seat)
        if key not in self._known:
            self._known[key] = False
            yield
            codes = self.choices(state)
            if state.stack[-1].kind in BILLS and len(codes) > 1:
                if free or not (yield from self._reaches(state, True, depth)):
                    codes = codes[:1] if free else []
            for code in codes:
                if (yield from self.after(state, code, free, depth)):
                    self._known[key] = True
                    break
        return self._known[key]

    def _cases(self, state: State, code: int, free: bool) -> Iterator[State]:
        investigator = state.investigator
        for card_type in EACH_RESOURCE:
            twin = self._try(state, code, free, card_type)
            yield twin
            if twin.turn != self._turn and investigator and not knows_revelation(investigator):
                for revelation in range(len(investigator.cards.revelations)):
                    yield self._try(state, code, free, card_type, revelation)
            if twin.reveals == state.reveals:
                return

    def _try(
        self, state: State, code: int, free: bool, card_type: int, revelation: int | None = None
    ) -> State:
        self._work += 1
        twin = state.copy()
        twin.deck = self._deck(twin, card_type)
        if twin.investigator and revelation is not None:
            twin.investigator.revelation = revelation
        if free and twin.stack[-1].kind in BILLS:
            twin.stack.pop()
            twin.legal = []
            machine.advance(twin)
        else:
            machine.apply(twin, code)
        return twin

    def _deck(self, state: State, card_type: int) -> list[int]:
        first = self._first_blank + card_type * _BLANKS
        return list(range(first, first + _BLANKS - state.reveals))


def _outlasts(state: State) -> bool:
    """Whether the Investigator's turn, which may be waiting for a discard, ends without a win."""
    while state.legal and state.active < 0:
        machine.apply(state, propose(state))
    return state.result is None


@lru_cache(maxsize=1)
def _blanks(model: Card) -> tuple[Card, ...]:
    blank = model._replace(
        cost=Cost(0, 0, 999),
        slots=(),
        effects=(),
        one_off=(),
        first_contact=False,
        openings=(((),) * 4,) * 16,
    )
    return tuple(blank._replace(type=each) for each in EACH_RESOURCE for _ in range(_BLANKS))
