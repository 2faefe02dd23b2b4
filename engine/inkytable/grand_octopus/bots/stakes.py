"""What each setting of the clock is worth to a cult, given how its rivals are likely to choose."""

from math import prod
from operator import sub

from inkytable.grand_octopus import offers
from inkytable.grand_octopus.actions import decode
from inkytable.grand_octopus.bots.prospects import CERTAIN, Change, chances, dominating
from inkytable.grand_octopus.state import State
from inkytable.grand_octopus.terms import EXTERIOR, LOCATIONS, REACH

Mix = list[int]  # a weight for each of a seat's settings
# For each seat, the probability of its Cultist at each location, and of its Offspring.
Odds = dict[int, tuple[list[int], list[int]]]

_SURE = 1 << 8  # a probability of 1
A_WIN = _SURE * CERTAIN  # as a payoff
# In percent:
_FIGHTS = 30  # of meetings
_IMPATIENCE = 5  # added to a component's worth each turn, so that no game stalls
_NEARBY = 4  # of a cult's chances, for each component within reach next turn


class Stakes:
    def __init__(self, state: State) -> None:
        self._state, seats = state, state.standing
        self._now = chances(state, {})
        # With both hands on one number there is no Offspring, which counts as one outside.
        self._settings = {
            seat: [
                (room, EXTERIOR if room == EXTERIOR else lair)
                for _verb, room, lair, _unused in map(decode, offers.settings(state, seat))
            ]
            for seat in seats
        }
        # What it does to everyone's chances when a seat is hurt, and when it dominates a location.
        self._hurt = {seat: self._effect({seat: (0, -1)}) for seat in seats}
        self._prize = {seat: self._prizes(seat) for seat in seats}
        self._beyond = {seat: [self._next_turn(seat, each) for each in LOCATIONS] for seat in seats}

    def by_instinct(self, seat: int) -> Mix:
        """Go for a component, and send the Offspring where the leading rival might."""
        state = self._state
        leader = max((each for each in state.standing if each != seat), key=self._now.__getitem__)
        targets = [room for room in REACH[state.cultists[leader]] if state.can_gather(leader, room)]
        outside = 0 if state.would_die_outside(seat) else 10
        return [
            (12 if state.can_gather(seat, room) else 1)
            * (outside if room == EXTERIOR else 3 if lair in targets else 1)
            for room, lair in self._settings[seat]
        ]

    def is_urgent(self, seat: int) -> bool:
        """Whether a rival is one component from winning."""
        state = self._state
        counts = (state.held[each].bit_count() for each in state.standing if each != seat)
        return max(counts) + 1 >= state.goal

    def odds(self, mixes: dict[int, Mix]) -> Odds:
        odds = {}
        for seat, mix in mixes.items():
            rooms, lairs, total = [0] * len(LOCATIONS), [0] * len(LOCATIONS), sum(mix)
            for (room, lair), weight in zip(self._settings[seat], mix, strict=True):
                rooms[room] += weight
                lairs[lair] += weight
            lairs[EXTERIOR] = 0
            odds[seat] = [n * _SURE // total for n in rooms], [n * _SURE // total for n in lairs]
        return odds

    def payoffs(self, seat: int, odds: Odds, distrusts: bool = False) -> list[int]:
        """With distrust, it doesn't count on the others to stop a win."""
        walks, summons = self._by_location(seat, odds, distrusts)
        return [walks[room] + summons[lair] for room, lair in self._settings[seat]]

    def payoff_of_error(self, seat: int, code: int, odds: Odds) -> int:
        """The Cultist stays and loses 1 Power. An Offspring that was sent still goes."""
        _verb, room, lair, _unused = decode(code)
        _walks, summons = self._by_location(seat, odds, distrusts=True)
        stay = _SURE * self._hurt[seat][seat] + self._beyond[seat][self._state.cultists[seat]]
        return stay + summons[EXTERIOR if room == EXTERIOR else lair]

    def _by_location(self, seat: int, odds: Odds, distrusts: bool) -> tuple[list[int], list[int]]:
        """The payoffs of sending the Cultist to each location, and of sending the Offspring."""
        least_need = _SURE // 2 if distrusts and self.is_urgent(seat) else 0
        state, hurt = self._state, self._hurt[seat][seat]
        rivals = [(other, *pair) for other, pair in odds.items() if other != seat]
        scale = _SURE ** (len(rivals) - 1)
        walks, summons = [], []
        for place in LOCATIONS:
            safe = prod(_SURE - lairs[place] for _other, _rooms, lairs in rivals) // scale
            empty = prod(_SURE - rooms[place] for _other, rooms, _lairs in rivals) // scale
            denied = -sum(rooms[place] * self._prize[n][place][seat] for n, rooms, _ in rivals)
            denied = denied * (empty + _SURE) // (2 * _SURE)
            harmed = sum(rooms[place] * self._hurt[n][seat] for n, rooms, _ in rivals)
            won = empty * self._prize[seat][place][seat] * (100 + _IMPATIENCE * state.turn) // 100
            met = (_SURE - empty) * hurt * _FIGHTS // 100
            walk = won + met + denied // 2 * state.can_gather(seat, place)
            walks.append(safe * walk // _SURE + (_SURE - safe) * hurt + self._beyond[seat][place])
            summon = max(safe, least_need) * (denied + harmed) // _SURE
            summons.append(0 if place == EXTERIOR else summon)
        return walks, summons

    def _effect(self, change: Change) -> list[int]:
        return list(map(sub, chances(self._state, change), self._now))

    def _prizes(self, seat: int) -> list[list[int]]:
        state = self._state
        gathered, idle = self._effect({seat: (1, 0)}), [0] * state.players
        rooms = [gathered if state.can_gather(seat, room) else idle for room in range(EXTERIOR)]
        return [*rooms, self._effect(dominating(state, seat, EXTERIOR))]

    def _next_turn(self, seat: int, place: int) -> int:
        """What being there is worth afterwards, less the toll of the Lost City."""
        state = self._state
        near = sum(state.can_gather(seat, room) for room in REACH[place] if room != place)
        worth = self._now[seat] * min(near, 3) * _NEARBY // 100
        if (place, state.exterior) == (EXTERIOR, "lost-city"):
            worth += self._hurt[seat][seat] * (100 if state.would_die_outside(seat) else 1)
        return _SURE * worth
