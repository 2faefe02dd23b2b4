"""What the page needs of each game: four modules in the package of its name."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from app.base.screen import Screen
from app.session.log import Line, Turn
from app.session.session import Session
from app.session.teaching import Passage, Sign, Step, Tip
from inkytable.core.game import Game
from inkytable.core.lazy import Lazy
from inkytable.core.protocol import Event, Json
from inkytable.registry import GAMES


class GameView(Protocol):
    """`view.py`: the table. Its templates are in the folder of the game's name."""

    TITLE: str
    CUES: dict[str, str]  # the sound for each kind of event that has one; see sound.js
    RUN_VERBS: tuple[str, ...]  # of actions that only begin a move, so that a hint goes on

    @property
    def SCREENS(self) -> Mapping[str, Callable[..., Screen]]:  # noqa: N802
        """Its screens other than the table, each made from the storage and an argument."""

    def quick_game(self, settings: Json, kind: str) -> Game[Any]:
        """A one-tap game, given the choices that the device remembers, and which button it was."""

    def home(self, settings: Json | None) -> Json:
        """The context of the game's part of the home screen. None is before Python is up."""

    def label(self, session: Session) -> Json:
        """A few facts to keep beside a save, for `describe`, and `team`: whether all win as one."""

    def describe(self, label: Json) -> tuple[str, str]:
        """A title and a line for a game in the list of saves."""

    def narrate(self, session: Session, events: list[Event]) -> tuple[str, int] | None:
        """See `session.Narrator`."""

    def tell(self, session: Session, events: Sequence[Event]) -> list[Line]:
        """These events in words, saying whose they are."""

    def turns(self, session: Session) -> list[Turn]:
        """The log."""

    def handle(self, session: Session, verb: str, codes: list[int]) -> None:
        """Act on a gesture that offers action codes."""

    def context(self, session: Session) -> Json:
        """The context of `table.html`."""


class Chronicle(Protocol):
    """`chronicle.py`: the daily deal, the records, the chart of the race and the review."""

    MODES: dict[str, str]  # the name of each key that `mode` can give
    LEAST_GAIN: int  # at which Hard did much better

    def daily(self, seed: int) -> Game[Any]: ...

    def mode(self, game: Game[Any]) -> list[str]:
        """What sets this game apart in the records, other than its rivals. The keys are stored."""

    def points(self, state: Any) -> Sequence[int]:  # noqa: ANN401
        """Of everyone in the race."""

    def racers(self, session: Session) -> dict[int, str]:
        """The name of each whose points the viewer may know, by their place in `points`."""

    def pending(self, session: Session) -> list[Line]:
        """What someone who comes back should know, beyond the prompt."""

    def choice(self, session: Session, events: Sequence[Event]) -> list[Line]:
        """What a seat did with a turn, from its own events. `session` is at its start."""

    def gain(self, amount: int) -> str:
        """In words, from the unit of `Rules.appraise`."""


class Lessons(Protocol):
    """`lessons.py`: the guided game and the tips."""

    STEPS: list[Step]
    TIPS: dict[str, Tip]  # the keys are stored

    def deal(self) -> Game[Any]: ...


class Rulebook(Protocol):
    """`rulebook.py`. Its figures are macros in `figures.html`."""

    PASSAGES: list[Passage]
    SIGNS: list[Sign]

    def library(
        self, query: str, chosen: Mapping[str, str], deck: Mapping[str, str] | None
    ) -> Json | None:
        """The context of `library.html`, for a game whose cards differ enough to look up.

        `deck` is that of the game being played, if there is one.
        """


def _each(module: str) -> dict[str, str]:
    return {game: f"app.games.{game}.{module}" for game in GAMES}


VIEWS = Lazy[GameView](
    **_each("view_model") | {"cosmoctopus": "app.games.cosmoctopus.table.view_model"}
)
CHRONICLES = Lazy[Chronicle](**_each("stats"))
LESSONS = Lazy[Lessons](**_each("guide"))
RULEBOOKS = Lazy[Rulebook](**_each("rulebook"))
