"""Junior: nine face-up piles, and the most cards win."""

from inkytable.core.plain import listed
from inkytable.core.protocol import Json, Setup
from inkytable.core.rng import Rng
from inkytable.core.simple import SimpleState
from inkytable.cosmic_colors import actions as act
from inkytable.cosmic_colors import cards
from inkytable.cosmic_colors.cards import SIDES, WILD

PILES = range(9)
_LAST_ROUND_AT = 2  # empty piles

_NEIGHBOURS = [
    [b for b in PILES if max(abs(a % 3 - b % 3), abs(a // 3 - b // 3)) == 1] for a in PILES
]


class Junior(SimpleState):
    FIELDS = dict.fromkeys(("piles", "taken"), range(WILD))

    def __init__(self, setup: Setup, rng: Rng) -> None:
        super().__init__(setup.players)
        deck = cards.shuffled(rng)
        self.piles = [tuple(deck[pile :: len(PILES)]) for pile in PILES]  # the top is the end
        self.taken: list[tuple[int, ...]] = [()] * self.players
        self.turn = 1

    def group(self, pile: int, side: int) -> list[int]:
        """The piles that one takes from by naming this pile's shape or colour."""
        tops = {each: cards.attribute(self.piles[each][-1], side) for each in self._left()}
        found = [pile]
        for each in found:
            found += [n for n in _NEIGHBOURS[each] if tops.get(n) == tops[pile] and n not in found]
        return found

    def offer(self) -> list[int]:
        return [act.encode(act.TAKE, pile, side) for pile in self._left() for side in SIDES]

    def make(self, code: int) -> None:
        seat, (_verb, pile, side) = self.active, act.decode(code)
        self.tell("name", seat, pile, side)
        self.end_step()
        for each in self.group(pile, side):
            self.taken[seat] += self.piles[each][-1:]
            self.tell("take", seat, self.piles[each][-1], each)
            self.piles[each] = self.piles[each][:-1]
        self.reveals += 1
        self.end_step()
        is_last = len(PILES) - len(self._left()) >= _LAST_ROUND_AT and seat == self.players - 1
        if is_last or not self._left():
            self._end_among(list(range(self.players)), "cards")
        else:
            self.to_move = self.active = self.turn % self.players
            self.turn += 1
            self.tell("turn", self.active, amount=self.round)
            self.end_step()

    def resign(self, seat: int) -> None:
        self._end_among([each for each in range(self.players) if each != seat], "resigned")

    def standing(self, seat: int) -> tuple[int, int]:
        counts = list(map(len, self.taken))
        return counts.pop(seat), max(counts)

    def outline(self) -> object:
        return self.piles, self.taken

    def view(self, seat: int) -> Json:
        return {
            "seat": seat,
            "round": self.round,
            "active": self.active,
            "tops": [pile[-1] if pile else None for pile in self.piles],
            "groups": [
                [self.group(pile, side) for side in SIDES if self.piles[pile]] for pile in PILES
            ],
            "heights": list(map(len, self.piles)),
            "totals": list(map(len, self.taken)),
            "result": listed(self.result),
        }

    def resample(self, _seat: int, rng: Rng) -> "Junior":
        twin, unseen = self.copy(), sorted(card for pile in self.piles for card in pile[:-1])
        rng.shuffle(unseen)
        twin.piles = [(*(unseen.pop() for _ in pile[1:]), *pile[-1:]) for pile in self.piles]
        return twin

    def _left(self) -> list[int]:
        return [pile for pile in PILES if self.piles[pile]]

    def _end_among(self, seats: list[int], reason: str) -> None:
        most = max(len(self.taken[seat]) for seat in seats)
        self.end(tuple(seat for seat in seats if len(self.taken[seat]) == most), reason)
