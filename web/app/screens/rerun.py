"""A finished game, shown again turn by turn on its own table."""

from collections import deque
from typing import Any

from app.play.sitting import Narrator, Sitting
from app.screen import Next, Screen
from app.views import VIEWS
from inkytable.core.game import Game
from inkytable.core.protocol import Json


class _Audience(Sitting):
    watching = True

    def __init__(self, game: Game[Any], narrator: Narrator) -> None:
        self._script = deque(code for code in game.record().moves if code >= 0)
        start = Game(game.rules, game.seats, game.setup, game.seed, game.id)
        super().__init__(start, narrator, own=0)
        self.step()

    @property
    def pause(self) -> int | None:
        return self.scenes[0].pause if self.scenes else None

    def step(self) -> None:
        del self.scenes[:1]
        while self._script and not self.scenes:
            if self.game.state.active == self.game.to_move:
                self.viewer = self.game.to_move  # so that the hand on show is the one in play
            self.play([self.game.action(self._script.popleft())])


class Rerun(Screen):
    def __init__(self, slot: str, game: Game[Any]) -> None:
        self.address = f"table {slot}"  # a reload goes back to the result
        self.template = f"{game.rules.name}/table.html"
        self._view = VIEWS[game.rules.name]
        self.sitting = _Audience(game, self._view.narrate)

    @property
    def pause(self) -> int | None:
        return self.sitting.pause or 0

    def handle(self, verb: str, _rest: str) -> Next:
        if verb == "refresh":
            return None
        self.sitting.step()
        return None if verb == "next" and self.sitting.scenes else self.address

    def context(self) -> Json:
        return self._view.context(self.sitting) | {"shared": {"ghost": None}}
