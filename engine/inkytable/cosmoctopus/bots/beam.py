"""The best ways to finish a turn, by a beam search that merges equal positions."""

from collections.abc import Hashable
from operator import attrgetter
from typing import NamedTuple

from inkytable.core.protocol import Thinking
from inkytable.cosmoctopus import machine, prices
from inkytable.cosmoctopus.actions import BRIDGE, DECLINE, END, KNOWLEDGE, MOVE, PLAY, STRIDE
from inkytable.cosmoctopus.bots.network import TURN
from inkytable.cosmoctopus.bots.positions import outline
from inkytable.cosmoctopus.bots.race import Race
from inkytable.cosmoctopus.proposals import BILLS, propose, worth_of
from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.terms import LIMIT

Line = tuple[int, ...]


class Breadth(NamedTuple):
    width: int  # positions that are kept after the first choice; fewer after each later one
    most_tribute: int
    forks: int  # ways to follow through the small choices, such as placing, that a big one brings


class Outcome(NamedTuple):
    lead: int
    line: Line
    state: State  # where the line leads: mostly, to where the turn may be ended


_MOST_CHOICES = 12  # big ones in a turn; an own deck may loop
_MOST_STEPS = 60  # small choices in a row
_BIG = (MOVE, PLAY, KNOWLEDGE, END, BRIDGE)
_BY_LEAD = attrgetter("lead")


class Beam:
    def __init__(self, race: Race, start: State, breadth: Breadth) -> None:
        self._race, self._start, self._breadth = race, start, breadth
        self._seat, self._turn = start.to_move, start.turn
        self._seen: set[Hashable] = set()
        self._open: list[Outcome] = []
        self._done: list[Outcome] = []

    def search(self, first: list[int] | None = None) -> Thinking[list[Outcome]]:
        """The outcomes, best first. Each of the `first` actions, if given, gets at least one."""
        start, width = self._start, self._breadth.width
        for code in first or self.choices(start):
            if first:
                self._seen = set()
            self._follow(start, (), code, self._breadth.forks)
            yield
        for _ in range(_MOST_CHOICES):
            ranked, self._open = sorted(self._open, key=_BY_LEAD, reverse=True), []
            finished = {each.line[0] for each in self._done} if first else None
            for rank, (_lead, line, state) in enumerate(ranked):
                if rank < width or (finished is not None and line[0] not in finished):
                    if finished is not None:
                        finished.add(line[0])
                    for code in self.choices(state):
                        if code != END:
                            self._follow(state, line, code, self._breadth.forks)
                            yield
            width = (width + 1) // 2
        return sorted(self._done or self._open or ranked, key=_BY_LEAD, reverse=True)

    def choices(self, state: State) -> list[int]:
        """The legal actions, but for the bridge and Moves that cost too much Tribute."""
        legal = state.legal
        if legal[0] % STRIDE != MOVE or state.stack[-1].kind == "move_anywhere":
            return legal
        player, most = state.players[self._seat], self._breadth.most_tribute
        return [
            code
            for code in legal
            if (verb := code % STRIDE) != BRIDGE
            and (verb != MOVE or prices.tribute(state, player, code // STRIDE) <= most)
        ] or legal[:1]

    def _follow(self, state: State, line: Line, code: int, forks: int) -> None:
        """Make an action and the small choices after it, as far as the next big one."""
        race, seat = self._race, self._seat
        if code == END:
            self._done.append(Outcome(self._lead(state), (*line, END), state))
            return
        state = state.copy()
        for _ in range(_MOST_STEPS):
            race.work += 1
            machine.apply(state, code)
            line += (code,)
            legal = state.legal
            if not legal or state.to_move != seat or state.turn != self._turn:
                self._done.append(Outcome(race.lead(state, seat), line, state))
                return
            kind = state.stack[-1].kind
            if kind in BILLS or (kind == "place" and forks < 2):
                code = propose(state)
                continue
            if (key := outline(state, seat)) in self._seen:
                return
            self._seen.add(key)
            if legal[0] % STRIDE in _BIG:
                break
            *others, code = _likeliest(state, max(3, forks))
            forks //= len(others) + 1
            for other in others:
                self._follow(state, line, other, forks)
        self._arrive(state, line)

    def _arrive(self, state: State, line: Line) -> None:
        lead, legal = self._lead(state), state.legal
        if legal[-1] == END:
            self._done.append(Outcome(lead, (*line, END), state))
        if legal != [END]:
            self._open.append(Outcome(lead + _promise(state), line, state))

    def _lead(self, state: State) -> int:
        player = state.players[self._seat]
        hand = player.hand
        if len(hand) > LIMIT:
            player.hand = sorted(hand, key=lambda card: -worth_of(state.cards[card]))[:LIMIT]
        lead = self._race.lead(state, self._seat)
        player.hand = hand
        return lead


def _likeliest(state: State, count: int) -> list[int]:
    """Of many cards to take, such as the whole discard pile, those that look best."""
    legal = state.legal
    if len(legal) <= max(count, 4):
        return legal
    if state.stack[-1].kind == "place":
        return list(dict.fromkeys([propose(state), legal[-1], *legal]))[:count]
    cards = state.cards
    return sorted(legal, key=lambda code: code == DECLINE or -worth_of(cards[code // STRIDE]))[
        :count
    ]


def _promise(state: State) -> int:
    """Roughly what the choices still to come in this turn add to a position."""
    legal = state.legal
    if any(code % STRIDE == KNOWLEDGE for code in legal):
        return 3 * TURN
    if legal[-1] != END:
        return TURN
    return 0
