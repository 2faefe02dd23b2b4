"""A table of Cosmic Colors, drawn in text. A card is a shape, a to e, and a colour, 1 to 5."""

from inkytable import new_game
from inkytable.core.protocol import Seat
from inkytable.cosmic_colors import actions as act
from inkytable.cosmic_colors.cards import WILD

# No two neighbours are alike, and there is no shape a or colour 1.
PLAIN = " ".join(("b2 c3 b2 c3 b2", "d4 e5 d4 e5 d4") * 3)[: 25 * 3 - 1]


def cards(text):
    return tuple(
        WILD if c == "*" else 5 * "abcde".index(c[0]) + int(c[1]) - 1 for c in text.split()
    )


def cell(name):
    return "ABCDE".index(name[0]) + 5 * (int(name[1]) - 1)


class Sky:
    """Seat 0 is to play, as Shapes unless told."""

    def __init__(self, *hands, side="Shapes", pile="e1 " * 20, totals=(0, 0), seats=None, **laid):
        self.game = new_game("cosmic_colors", len(hands), 1)
        self.game.seats = tuple(seats or [Seat()] * len(hands))
        self.do("Colors" if side == "Shapes" else "Shapes")
        state = self.state
        state.hands, state.pile, state.grid = list(map(cards, hands)), cards(pile), [*cards(PLAIN)]
        for name, card in laid.items():
            (state.grid[cell(name)],) = cards(card)
        state.legal = state.offer()
        self.game = self.game.resample(0, 1)
        self.state.totals = list(totals)

    state = property(lambda self: self.game.state)
    offered = property(lambda self: [str(action) for action in self.game.actions()])

    def do(self, *texts):
        for text in texts:
            self.game.apply(next(each for each in self.game.actions() if text in str(each)))
        return self

    def lay(self, **laid):
        for name, card in laid.items():
            self.game.apply(self.game.action(act.encode(act.PLACE, *cards(card), cell(name))))
        return self

    def score(self, named="", **laid):
        before = sum(self.state.totals)
        return sum(self.lay(**laid).do(f"score {named}").state.totals) - before
