"""A table of the Grand Octopus, set up in a line. Rooms have their numbers on the board, 1 to 6."""

from inkytable import new_game
from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.grand_octopus import actions as act
from inkytable.grand_octopus.rules import GRAND_OCTOPUS

OUT = 7  # the Exterior Location


class Night:
    def __init__(self, players=3, at=None, power=None, held=None, seats=None, **options):
        self.game = new_game("grand_octopus", players, 1, **options)
        self.game.seats = tuple(seats or [Seat()] * players)
        state = self.game.state
        state.cultists = [room - 1 for room in at or [1] * players]
        state.power = list(power or state.power)
        for seat, rooms in enumerate(held or ()):
            for room in rooms:
                state.held[seat] |= 1 << room - 1
                state.supply[room - 1] -= 1
        start = GRAND_OCTOPUS.restore(self.game.setup, state.snapshot())
        self.game = Game.resample(self.game, 0, 1)
        self.game.state.legal = start.legal

    state = property(lambda self: self.game.state)
    power = property(lambda self: self.state.power)
    at = property(lambda self: [room + 1 for room in self.state.cultists])
    offered = property(lambda self: [str(action) for action in self.game.actions()])

    def held(self, seat):
        return [each + 1 for each in self.state.components(seat)]

    def do(self, *texts):
        for text in texts:
            (action,) = [each for each in self.game.actions() if text in str(each)]
            self.game.apply(action)
        return self

    def set(self, *clocks):
        """Each is the Cultist's room and the Offspring's, or OUT."""
        for clock in clocks:
            rooms = (OUT,) if clock == OUT else clock
            self.game.apply(self.game.action(act.encode(act.SET, *(room - 1 for room in rooms))))
        return self

    def agree(self, outcome, count=2):
        return self.do(*[outcome] * 2 * count)
