"""A plain search of every line of a turn, to check the bots against. It shares no code with them.

It prunes nothing, and stands for what is hidden by dealing it anew several times.
"""

from collections.abc import Hashable

from inkytable.core.rng import Rng
from inkytable.cosmoctopus import hidden, machine
from inkytable.cosmoctopus.actions import PLAY, STRIDE
from inkytable.cosmoctopus.state import State


class TooLargeError(Exception):
    """The turn has more lines than the search was allowed to try."""


class Exhaustive:
    def __init__(self, start: State, deals: int, most_actions: int) -> None:
        self._start, self._seat = start, start.to_move
        self._deals, self._left = deals, most_actions
        seen = [*start.row, *start.discard, *start.first_contact, *start.resolving]
        for seat, player in enumerate(start.players):
            seen += player.hand if hidden.sees_hand(start, self._seat, seat) else ()
            seen += (*player.in_play, *player.constellations)
        self._seen = set(seen)
        self._known: dict[Hashable, bool] = {}

    def surely_wins(self) -> bool:
        """Whether the seat can win in this turn on every deal, without playing a hidden card."""
        return self._can(self._start, "win", None)

    def may_last(self, code: int, lucky: bool) -> bool:
        """Whether on some deal the Investigator doesn't win next. If `lucky`, any card may help."""
        return self._can_after(self._start, code, "last by luck" if lucky else "last", None)

    def _can(self, state: State, goal: str, deal: int | None) -> bool:
        if state.result is not None:
            return self._seat in state.result.winners
        if state.turn != self._start.turn and (goal == "win" or state.active >= 0):
            return goal != "win"
        key = goal, deal, _position(state)
        if key not in self._known:
            self._known[key] = False
            self._known[key] = any(
                self._can_after(state, code, goal, deal)
                for code in state.legal
                if code % STRIDE != PLAY or code // STRIDE in self._seen or goal == "last by luck"
            )
        return self._known[key]

    def _can_after(self, state: State, code: int, goal: str, deal: int | None) -> bool:
        after = self._make(state.copy(), code)
        if deal is not None or after.reveals == state.reveals:
            return self._can(after, goal, deal)
        deals = (
            self._can(self._make(hidden.resample(state, self._seat, Rng(each)), code), goal, each)
            for each in range(self._deals)
        )
        return all(deals) if goal == "win" else any(deals)

    def _make(self, state: State, code: int) -> State:
        self._left -= 1
        if self._left < 0:
            raise TooLargeError
        machine.apply(state, code)
        return state


def _position(state: State) -> tuple[object, ...]:
    players = [
        (*each.pool, each.token, each.tentacles, each.in_play, *each.constellations.items())
        for each in state.players
    ]
    hands = [frozenset(each.hand) for each in state.players]
    piles = state.investigator.piles if state.investigator else ()
    table = (state.turn, state.position, state.plays, len(state.deck), state.realm.bridge)
    return (*players, *hands, *piles, *table, *state.row, *state.knowledge, *state.stack)
