"""Who is ahead in the race to 8 tentacles, in thousandths of a turn."""

from collections.abc import Hashable
from math import isqrt

from inkytable.cosmoctopus.bots import investigator_clock, network
from inkytable.cosmoctopus.bots.brink import wins_by_a_move
from inkytable.cosmoctopus.bots.features import features
from inkytable.cosmoctopus.bots.gists import gists_of
from inkytable.cosmoctopus.bots.network import TURN
from inkytable.cosmoctopus.bots.positions import holdings
from inkytable.cosmoctopus.proposals import worth_of
from inkytable.cosmoctopus.state import Investigator, State
from inkytable.cosmoctopus.terms import LIMIT, NOTHING, TENTACLES_TO_WIN

DECIDED = 100 * TURN
_WORK_OF_JUDGING = 5  # the network takes as long as this many actions


class Race:
    """Judges the positions that one decision can lead to, and counts the work of its search."""

    def __init__(self, start: State) -> None:
        self.work = 0  # in actions tried
        self._network, self._gists = network.trained_for(start.cards), gists_of(start.cards)
        self._known: dict[Hashable, int] = {}
        self._clocks: dict[Hashable, int] = {}
        # A lead is safer near the end, as less can happen.
        self._spread = (
            3 * TURN // 4 + max(0, self.turns_to_go(start, start.to_move) - 3 * TURN) // 4
        )

    def lead(self, state: State, seat: int) -> int:
        """By how much a seat that is ending its turn, or its team, should finish first."""
        if state.result is not None:
            return DECIDED if seat in state.result.winners else -DECIDED
        seats = range(len(state.players))
        if state.investigator:
            ours = sum([self.turns_to_go(state, each) for each in seats]) // len(seats)
            theirs = self._clock(state, state.investigator)
        else:
            ours = self.turns_to_go(state, seat)
            rivals = [self.turns_to_go(state, each) for each in seats if each != seat]
            theirs = (min(rivals) + sum(rivals) // len(rivals)) // 2
        return theirs - ours - TURN // 2  # the others move first, so a tie is theirs

    def prospects(self, lead: int) -> int:
        """A lead, flattened as the chance of winning is, so that it can be averaged over deals."""
        spread = self._spread
        if abs(lead) == DECIDED:  # or a win would tie with any large lead
            return 5 * spread * lead // (4 * DECIDED)
        return spread * lead // isqrt(lead * lead + spread * spread)

    def turns_to_go(self, state: State, seat: int) -> int:
        player = state.players[seat]
        if player.tentacles >= TENTACLES_TO_WIN:
            return 0
        is_next = (state.active + 1) % len(state.players) == seat
        key = (seat, state.position if is_next else NOTHING, holdings(player), *state.knowledge)
        turns = self._known.get(key)
        if turns is None:
            self.work += _WORK_OF_JUDGING
            hand = player.hand
            if len(hand) > LIMIT:
                player.hand = sorted(hand, key=lambda card: -worth_of(state.cards[card]))[:LIMIT]
            turns = self._network.turns_to_go(features(state, seat, self._gists))
            if turns > TURN and wins_by_a_move(state, seat):
                turns = TURN
            player.hand, self._known[key] = hand, turns
        return turns

    def _clock(self, state: State, investigator: Investigator) -> int:
        piles = investigator.piles[:]
        for card in state.row:
            if card != NOTHING:
                piles[state.cards[card].type] += 1
        key = (investigator.tentacles, *piles, *state.knowledge)
        turns = self._clocks.get(key)
        if turns is None:
            self.work += 1
            turns = investigator_clock.turns_to_go(investigator.tentacles, piles, state.knowledge)
            self._clocks[key] = turns
        return turns
