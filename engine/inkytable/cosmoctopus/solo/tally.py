"""What a seat did in a game, in figures, and the feats that are judged by them."""

from collections import Counter
from typing import Any, NamedTuple

from inkytable.core.game import Game
from inkytable.cosmoctopus.terms import CARD_TYPES

# The measure that each kind of a seat's events adds 1 to.
_COUNTED = {
    "spend_card": "cards_spent",
    "knowledge": "knowledge",
    "complete": "completed",
    "play": "played",
    "play_free": "played",
    "move": "moves",
    "tentacle": "tentacles",
    "tribute": "tribute",
    "bridge": "bridge",
    "donate": "gifts",
}
_IN_A_TURN = ("completed", "played", "moves", "tentacles")


class Feat(NamedTuple):
    """A win with a measure at or above an amount, or else at or below it."""

    measure: str
    amount: int
    is_most: bool = False

    @classmethod
    def read(cls, text: str) -> "Feat":
        """Such as `knowledge >= 2`, or `tribute <= 0`."""
        measure, sign, amount = text.split()
        return cls(measure, int(amount), sign == "<=")

    def is_met(self, figures: Counter[str]) -> bool:
        figure = figures[self.measure]
        return figure <= self.amount if self.is_most else figure >= self.amount


def tally(game: Game[Any], seat: int) -> Counter[str]:
    """Beside the totals, `MEASURE_in_a_turn` is the best turn's, and a card type is its plays."""
    totals, turn, active = Counter[str](), Counter[str](), seat
    for event in game.events(seat):
        if event.kind == "turn":
            turn, active = Counter(), event.seat
        totals["watched"] += event.kind == "notice" and active == seat
        if event.seat != seat or (measure := _COUNTED.get(event.kind)) is None:
            continue
        totals[measure] += 1
        turn[measure] += 1
        if measure in _IN_A_TURN:
            totals[f"{measure}_in_a_turn"] = max(totals[f"{measure}_in_a_turn"], turn[measure])
        if measure == "played":
            totals[CARD_TYPES[game.state.cards[event.what].type]] += 1
            totals["free"] += event.kind == "play_free"
    totals["turns"] = game.state.round
    totals["opponent"] = game.rules.linking.standing(game.state, seat)[1]
    return totals
