"""How good a position is for a seat, in thousandths of a turn."""

import json
from functools import cache
from operator import mul
from pkgutil import get_data
from typing import NamedTuple

from inkytable.cosmoctopus.bots.features import NAMES, features, traits_of
from inkytable.cosmoctopus.state import Player, State
from inkytable.cosmoctopus.terms import TENTACLES_TO_WIN

TURN = 1000
_DECIDED = 100 * TURN
_FEEDING = 300  # the Investigator gains a little over 3 resources a turn


class Weights(NamedTuple):
    """Turns to go = `base[need]` + the features × (`flat` + `per_need` × need).

    The need is how many tentacles are missing: an engine is worth more the longer it will run.
    """

    base: tuple[int, ...]
    flat: tuple[int, ...]
    per_need: tuple[int, ...]


_AT_FACE_VALUE = {
    "resources": -200,
    "cards": -250,
    "promised": -1500,
    "empty_slots": 210,
    "boosts": -400,
    "discounts": -650,
    "generic_discount": -650,
    "tribute_discount": -650,
    "bonuses": -900,
    "autofills": -900,
}
# Counts what it has, and plans for nothing: Easy's weights, and where training starts.
SHORT_SIGHTED = Weights(
    base=tuple(need and 2200 * need + 4000 for need in range(TENTACLES_TO_WIN + 1)),
    flat=tuple(_AT_FACE_VALUE.get(name, 0) for name in NAMES),
    per_need=(0,) * len(NAMES),
)


@cache
def trained() -> Weights:
    data = json.loads(get_data("inkytable.cosmoctopus", "data/weights.json") or b"")
    flat, per_need = zip(*(data["features"][name] for name in NAMES), strict=True)
    return Weights(tuple(data["base"]), flat, per_need)


class Judge:
    def __init__(self, weights: Weights, state: State) -> None:
        self._base = weights.base
        self._traits = traits_of(state.cards)
        self._rows = [
            [
                flat + need * slope
                for flat, slope in zip(weights.flat, weights.per_need, strict=True)
            ]
            for need in range(len(weights.base))
        ]

    def turns_to_go(self, state: State, player: Player) -> int:
        need = TENTACLES_TO_WIN - player.tentacles
        if need <= 0:
            return 0
        row = features(state, player, self._traits)
        return self._base[need] + sum(map(mul, row, self._rows[need]))

    def score(self, state: State, seat: int) -> int:
        """Higher is better. A team counts all its members, and what it feeds the Investigator."""
        if state.result is not None:
            return _DECIDED if seat in state.result.winners else -_DECIDED
        player = state.players[seat]
        if state.investigator is None:
            return -self.turns_to_go(state, player)
        team = sum(self.turns_to_go(state, each) for each in state.players)
        return player.finished * _DECIDED // 2 - team - _FEEDING * sum(state.investigator.piles)
