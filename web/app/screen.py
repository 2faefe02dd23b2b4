"""What every screen gives the shell."""

from abc import ABC, abstractmethod
from typing import Any

from inkytable.core.game import Game
from inkytable.core.protocol import Json

# Where to go after an intent: a game to sit down to, the address of a screen, or nowhere.
Next = Game[Any] | str | None


class Screen(ABC):
    template: str
    address: str  # its name and argument, as in the intent `open ADDRESS`
    notice = ""  # shown once, over the screen

    @abstractmethod
    def handle(self, verb: str, rest: str) -> Next:
        """Act on an intent. A `GameError` becomes the notice."""

    @abstractmethod
    def context(self) -> Json: ...

    @property
    def pause(self) -> int | None:
        """How many ms until it wants the intent `next`, or None if it waits for a person."""
        return None

    @property
    def is_working(self) -> bool:
        """Whether the last `next` left it with nothing new to show."""
        return False

    @abstractmethod
    def memo(self) -> Json:
        """What a reload would lose, for `recall`."""

    @abstractmethod
    def recall(self, memo: Json) -> None: ...
