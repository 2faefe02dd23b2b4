"""Playing a line out on one deal: the rest of the turn, the replies, and the seat's next turn."""

from collections.abc import Hashable

from inkytable.core.protocol import Thinking
from inkytable.cosmoctopus import machine
from inkytable.cosmoctopus.actions import DISCARD, END, KEEP, PLACE, SPEND, STRIDE, TAKE, TOKEN
from inkytable.cosmoctopus.bots.beam import Beam, Breadth, Line
from inkytable.cosmoctopus.bots.race import Race
from inkytable.cosmoctopus.proposals import BOOKKEEPING, propose
from inkytable.cosmoctopus.state import State

_REPLY = Breadth(width=3, most_tribute=2, forks=1, work=400)
_OWN_TURN = Breadth(width=6, most_tribute=2, forks=2, work=700)
_SHARE_OF_NOW = 25  # in hundredths: the position as the turn ends steadies a score
_MOST_SEARCHES = 12  # for one line; an own deck may loop
_SMALL_CHANGE = (SPEND, DISCARD, TOKEN, PLACE, KEEP)


class Lookahead:
    """Lines are scored on the same deal, so that luck doesn't tell them apart."""

    def __init__(self, race: Race, deal: State) -> None:
        self._race, self.deal = race, deal
        self._seat, self._hidden = deal.to_move, frozenset(deal.deck)
        self._replies: dict[Hashable, Line] = {}

    def settled(self, line: Line) -> Line:
        """The start of a line, as far as a choice that may depend on a hidden card."""
        return self._begin(line)[1]

    def score(self, line: Line) -> Thinking[tuple[int, Line]]:
        """The prospects after a `settled` line from any deal, and all the actions made."""
        race, seat = self._race, self._seat
        state, made = self._begin(line)
        if made[-1:] == (END,):
            made = made[:-1]
        elif state.legal and state.to_move == seat and state.turn == self.deal.turn:
            _lead, more, state = (yield from Beam(race, state, _OWN_TURN).search())[0]
            made += more[:-1] if more[-1] == END else more
        now = race.prospects(race.lead(state, seat))
        if state.legal[-1:] == [END] and state.turn == self.deal.turn:
            made += self._make(state, (END,))
        later, more = yield from self._go_on(state, made)
        later = race.prospects(later)
        return (_SHARE_OF_NOW * now + (100 - _SHARE_OF_NOW) * later) // 100, made + more

    def _begin(self, line: Line) -> tuple[State, Line]:
        """Make a line, but for ending the turn, for as long as it suits this deal."""
        state = self.deal.copy()
        for done, code in enumerate(line):
            if code not in state.legal or (done and self._depends_on_luck(state)):
                return state, line[:done]
            if code != END:
                self._make(state, (code,))
        return state, line

    def _depends_on_luck(self, state: State) -> bool:
        if state.reveals == self.deal.reveals or state.stack[-1].kind in BOOKKEEPING:
            return False
        if state.legal[0] % STRIDE == TAKE or state.stack[-1].kind in (
            "take_type",
            "free_from_row",
        ):
            return not self._hidden.isdisjoint(state.row)
        return not self._hidden.isdisjoint(state.players[self._seat].hand)

    def _go_on(self, state: State, before: Line) -> Thinking[tuple[int, Line]]:
        """Play to the end of the seat's next turn."""
        race, seat, turn = self._race, self._seat, self.deal.turn
        # Lines that differ only in paying and placing get the same replies, where these fit.
        gist = tuple(code for code in before if code % STRIDE not in _SMALL_CHANGE)
        made: Line = ()
        for search in range(_MOST_SEARCHES):
            while state.legal and state.stack[-1].kind in BOOKKEEPING:
                made += self._make(state, (propose(state),))
            if not state.legal or not turn:
                break
            if state.active == state.to_move == seat and state.turn > turn:
                lead, more, _state = (yield from Beam(race, state, _OWN_TURN).search())[0]
                return lead, made + more
            more = self._make(state, self._replies.get((gist, search), ()))
            if not more:
                reply = (yield from Beam(race, state, _REPLY).search())[0].line
                self._replies[gist, search] = more = self._make(state, reply)
            made += more
        return race.lead(state, seat), made

    def _make(self, state: State, line: Line) -> Line:
        """Make as much of a line as is legal, and give that."""
        for done, code in enumerate(line):
            if code not in state.legal:
                return line[:done]
            self._race.work += 1
            machine.apply(state, code)
        return line
