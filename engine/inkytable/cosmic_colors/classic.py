"""The game for 2, or for 4 in teams. Seats of one parity are a team."""

from inkytable.core.plain import NOBODY, listed
from inkytable.core.protocol import Json, Setup
from inkytable.core.rng import Rng
from inkytable.core.simple import SimpleState
from inkytable.cosmic_colors import actions as act
from inkytable.cosmic_colors import cards, grid
from inkytable.cosmic_colors.actions import encode
from inkytable.cosmic_colors.cards import ATTRIBUTES, CARDS, SIDES, WILD, without

SIDING, PLAYING, DISCARDING, SWAPPING = PHASES = range(4)  # discarding turns into swapping
MOST_CHANGES = 2

_HAND_SIZES, _WILDS = {2: 10, 4: 7}, {2: 2, 4: 1}
_OPEN = ("grid", "hands", "discards", "phase", "changes", "active", "result")


class Classic(SimpleState):
    FIELDS = {  # noqa: RUF012
        **dict.fromkeys(("grid", "hands", "pile", "removed", "discards", "buried"), CARDS),
        "first_side": range(NOBODY, 2),
        "totals": range(10**4),
        "phase": PHASES,
        "played": range(grid.ALL + 1),
        "changes": range(MOST_CHANGES),
    }

    def __init__(self, setup: Setup, rng: Rng) -> None:
        super().__init__(setup.players)
        deck, wilds = cards.shuffled(rng), (WILD,) * _WILDS[self.players] * setup.options["wilds"]
        self.hand_size = _HAND_SIZES[self.players]
        self.grid = [deck.pop() for _ in grid.CELLS]
        self.hands = [
            (*(deck.pop() for _ in range(self.hand_size)), *wilds) for _ in range(self.players)
        ]
        cut = len(deck) // 2 if setup.options["short"] else 0
        self.removed, self.pile = tuple(deck[:cut]), tuple(deck[cut:])  # the pile's top is its end
        self.discards: tuple[int, ...] = ()
        self.buried: tuple[int, ...] = ()  # under other cards
        self.first_side = NOBODY  # seat 0's
        self.totals = [0, 0]  # by team
        self.phase = SIDING
        self.played = 0  # the cells covered in this turn
        self.changes = 0  # cards discarded or swapped in this turn
        self.to_move = self.active = self.players - 1  # the chooser, so that seat 0 starts

    def side(self, seat: int) -> int:
        return NOBODY if self.first_side == NOBODY else self.first_side ^ seat % 2

    def mate(self, seat: int) -> int:
        """With two players, the seat itself."""
        return (seat + 2) % self.players

    def open_attributes(self) -> list[int]:
        """What the cards played so far may be scored as."""
        played = (self.grid[cell] for cell in grid.each_of(self.played))
        named = {cards.attribute(card, self.side(self.active)) for card in played if card != WILD}
        return sorted(named or ATTRIBUTES)

    def offer(self) -> list[int]:
        seat = self.active
        hand = sorted(set(self.hands[seat]))
        if self.phase == SIDING:
            return [encode(act.SIDE, side) for side in SIDES]
        if self.phase == PLAYING:
            side, allowed = self.side(seat), self.open_attributes()
            free = grid.around(self.played) ^ self.played if self.played else grid.ALL
            fits = [card for card in hand if card == WILD or cards.attribute(card, side) in allowed]
            places = [encode(act.PLACE, card, cell) for card in fits for cell in grid.each_of(free)]
            return places + [encode(act.SCORE, each, side) for each in allowed if self.played]
        own = [card for card in hand if card != WILD]
        codes = [encode(act.DISCARD, card) for card in own if self.phase == DISCARDING]
        if self.mate(seat) != seat and (self.phase == SWAPPING or not self.changes):
            theirs = sorted(set(self.hands[self.mate(seat)]) - {WILD})
            codes += (
                encode(act.SWAP, one, other) for one in own for other in theirs if one != other
            )
        return [*codes, act.DRAW]

    def make(self, code: int) -> None:
        seat, (verb, first, second) = self.active, act.decode(code)
        if verb in (act.PLACE, act.DISCARD, act.SWAP):
            self.hands[seat] = without(self.hands[seat], first)
        match verb:
            case act.SIDE:
                self.first_side = first ^ seat % 2
                self.tell("side", seat, first)
            case act.PLACE:
                self.buried += (self.grid[second],)
                self.grid[second] = first
                self.played |= 1 << second
                self.tell("place", seat, first, second)
            case act.SCORE:
                self._score(first)
            case act.DISCARD:
                self.discards += (first,)
                self.changes += 1
                self.tell("discard", seat, first)
            case act.SWAP:
                mate = self.mate(seat)
                self.hands[seat] += (second,)
                self.hands[mate] = (*without(self.hands[mate], second), first)
                self.phase, self.changes = SWAPPING, self.changes + 1
                self.tell("swap", seat, first, second)
        self.end_step()
        if verb != act.PLACE and self._has_ended():
            return
        if (
            verb in (act.SIDE, act.DRAW)
            or self.changes == MOST_CHANGES
            or self.offer() == [act.DRAW]
        ):
            self._next_turn()

    def _score(self, named: int) -> None:
        points = grid.points(self.played, grid.matches(self.grid, self.side(self.active))[named])
        self.totals[self.active % 2] += points
        self.phase = DISCARDING
        self.tell("score", self.active, named, points)

    def _has_ended(self) -> bool:
        holds = [bool(self.hands[team] or self.hands[self.mate(team)]) for team in range(2)]
        if not self.pile and not all(holds):
            best = max(range(2), key=lambda team: (self.totals[team], holds[team]))
            self.changes = 0
            self.end(tuple(range(best, self.players, 2)), "points")
        return self.result is not None

    def _next_turn(self) -> None:
        seat = self.active
        if count := min(len(self.pile), self.hand_size - sum(c != WILD for c in self.hands[seat])):
            self.hands[seat] += self.pile[-count:]
            self.pile = self.pile[:-count]
            self.reveals += 1
            self.tell("draw", seat, amount=count)
        self.phase, self.played, self.changes = PLAYING, 0, 0
        while True:
            self.to_move = self.active = self.turn % self.players
            self.turn += 1
            self.tell("turn", self.active, amount=self.round)
            if self.hands[self.active]:
                break
            self.tell("pass", self.active)
        self.end_step()

    def resign(self, seat: int) -> None:
        self.end(tuple(range(1 - seat % 2, self.players, 2)), "resigned")

    def standing(self, seat: int) -> tuple[int, int]:
        return self.totals[seat % 2], self.totals[1 - seat % 2]

    def outline(self) -> object:
        return self.grid, self.hands, self.pile, self.totals

    def view(self, seat: int) -> Json:
        totals = [
            total if team == seat % 2 or self.result else None
            for team, total in enumerate(self.totals)
        ]
        return {name: listed(getattr(self, name)) for name in _OPEN} | {
            "seat": seat,
            "round": self.round,
            "sides": [self.side(each) for each in range(self.players)],
            "teams": [each % 2 for each in range(self.players)],
            "totals": totals,
            "pile": len(self.pile),
            "played": list(grid.each_of(self.played)),
        }

    def resample(self, seat: int, rng: Rng) -> "Classic":
        """The other side's total is secret, so it is guessed to be level."""
        twin, unseen = self.copy(), sorted(self.removed + self.pile)
        rng.shuffle(unseen)
        twin.removed, twin.pile = tuple(unseen[len(self.pile) :]), tuple(unseen[: len(self.pile)])
        if self.result is None:
            twin.totals = [self.totals[seat % 2]] * 2
        return twin
