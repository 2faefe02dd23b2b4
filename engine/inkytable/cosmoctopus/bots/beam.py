"""The best ways to finish a turn, by a beam search that merges equal positions.

A big choice is a Move, a card to play or Forbidden Knowledge. The search makes one at a time, with
the small choices that it brings, and goes on from the best positions. Bills are paid as proposed.
"""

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
    width: int  # positions that are kept after the first big choice; fewer after each later one
    most_tribute: int
    forks: int  # ways to make the small choices that one big choice brings
    work: int  # past this, only the best position is followed


class Outcome(NamedTuple):
    lead: int
    line: Line
    state: State  # where the line leads, short of ending the turn


_MOST_BIG_CHOICES = 12  # in a turn; an own deck may loop
_MOST_SMALL_CHOICES = 60  # in a row
_BIG = (MOVE, PLAY, KNOWLEDGE, END)
_BY_LEAD = attrgetter("lead")


class Beam:
    def __init__(self, race: Race, start: State, breadth: Breadth) -> None:
        self._race, self._start, self._breadth = race, start, breadth
        self._seat, self._turn = start.to_move, start.turn
        self._limit = race.work + breadth.work
        self._seen: set[Hashable] = set()
        self._open: list[Outcome] = []
        self._done: list[Outcome] = []

    def search(self, first: list[int] | None = None) -> Thinking[list[Outcome]]:
        """The outcomes, best first. `first` are the actions to begin with, if not the usual."""
        race, width = self._race, self._breadth.width
        yield from self._expand(self._start, (), first or self.choices(self._start))
        unfinished = self._open
        for _ in range(_MOST_BIG_CHOICES):
            if not self._open:
                break
            unfinished, self._open = sorted(self._open, key=_BY_LEAD, reverse=True), []
            for _lead, line, state in unfinished[:width]:
                codes = [code for code in self.choices(state) if code != END]
                yield from self._expand(state, line, codes)
                if race.work >= self._limit:
                    break
            width = (2 * width + 2) // 3
        return sorted(self._done or unfinished, key=_BY_LEAD, reverse=True)

    def choices(self, state: State) -> list[int]:
        """The legal actions, but for the bridge and Moves that cost too much Tribute."""
        legal, start = state.legal, self._start
        if legal[0] % STRIDE != MOVE or state.stack[-1].kind == "move_anywhere":
            return legal
        player, most = state.players[self._seat], self._breadth.most_tribute
        codes = [
            code
            for code in legal
            if (verb := code % STRIDE) != BRIDGE
            and (verb != MOVE or prices.tribute(state, player, code // STRIDE) <= most)
        ]
        if state.realm is not start.realm and state.stack[-1] == start.stack[-1]:
            # The bridge was moved, which is only worth a card for a Move that it shortens.
            old, new = (each.realm.distances[state.position] for each in (start, state))
            moves = [code for code in codes if code % STRIDE == MOVE]
            return [code for code in moves if new[code // STRIDE] < old[code // STRIDE]]
        return codes

    def _expand(self, state: State, line: Line, codes: list[int]) -> Thinking[None]:
        for code in codes:
            forks = self._breadth.forks if self._race.work < self._limit else 1
            if code == END:
                self._done.append(Outcome(self._race.lead(state, self._seat), (END,), state))
            else:
                yield from self._follow(state, line, code, forks)

    def _follow(self, state: State, line: Line, code: int, forks: int) -> Thinking[None]:
        """Make an action and the small choices after it, as far as the next big one."""
        yield
        race, seat, state = self._race, self._seat, state.copy()
        for _ in range(_MOST_SMALL_CHOICES):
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
            code, *others = _likeliest(state, forks)
            forks //= len(others) + 1
            for other in others:
                yield from self._follow(state, line, other, forks)
        self._arrive(state, line)

    def _arrive(self, state: State, line: Line) -> None:
        lead, legal = self._race.lead(state, self._seat), state.legal
        if legal[-1] == END:
            self._done.append(Outcome(lead, (*line, END), state))
        if legal[0] != END:
            self._open.append(Outcome(lead + _promise(state), line, state))


def _likeliest(state: State, forks: int) -> list[int]:
    """The answers to a small choice that are worth trying. With no forks left, one."""
    legal, kind = state.legal, state.stack[-1].kind
    if kind == "place":
        return list(dict.fromkeys([propose(state), legal[-1], *legal]))[:forks]
    if kind == "anchor" or (forks and len(legal) <= 4):
        return legal
    if kind in ("take", "take_discard", "first_contact", "draft"):
        cards = state.cards
        legal = sorted(legal, key=lambda code: code == DECLINE or -worth_of(cards[code // STRIDE]))
    return legal[: 4 + forks] if forks else legal[:1]


def _promise(state: State) -> int:
    """Roughly what the choices still to come in this turn add to a position."""
    legal = state.legal
    if any(code % STRIDE == KNOWLEDGE for code in legal):
        return 3 * TURN
    # What is over the limit counts for nothing at the end of a turn, but it can still pay.
    spare = sum([held - LIMIT for held in state.players[state.to_move].pool if held > LIMIT])
    return spare * TURN // 8 + (0 if legal[-1] == END else TURN)
