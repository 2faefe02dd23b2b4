"""What the page needs of each game, and the games that have it."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from app.kept.shelf import Shelf
from app.play.sitting import Sitting
from app.screen import Screen
from inkytable.core.game import Game
from inkytable.core.lazy import Lazy
from inkytable.core.protocol import Event, Json


class GameView(Protocol):
    """A module with these functions. Its templates are in the folder of the game's name."""

    @property
    def SCREENS(self) -> Mapping[str, Callable[[Shelf, str], Screen]]:  # noqa: N802
        """Its screens other than the table, each made from the shelf and an argument."""

    @property
    def RUN_VERBS(self) -> tuple[str, ...]:  # noqa: N802
        """The verbs of actions that only begin a move, so that a hint goes on past them."""

    def quick_game(self, settings: Json, kind: str) -> Game[Any]:
        """A one-tap game, given the choices that the device remembers, and which button it was."""

    def home(self, settings: Json | None) -> Json:
        """The context of the game's part of the home screen. None is before Python is up."""

    def label(self, sitting: Sitting) -> Json:
        """A few facts to keep beside a save, for `describe`, and `team`: whether all win as one."""

    def describe(self, label: Json) -> tuple[str, str]:
        """A title and a line for a game in the list of saves."""

    def narrate(self, sitting: Sitting, events: list[Event]) -> tuple[str, int] | None:
        """See `sitting.Narrator`."""

    def handle(self, sitting: Sitting, verb: str, codes: list[int]) -> None:
        """Act on a gesture that offers action codes."""

    def context(self, sitting: Sitting) -> Json:
        """The context of `table.html`."""


VIEWS = Lazy[GameView](
    cosmoctopus="app.cosmoctopus.view",
    grand_octopus="app.grand_octopus.view",
    cosmic_colors="app.cosmic_colors.view",
)
