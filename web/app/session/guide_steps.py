"""The shapes in which a game writes its guided game and its tips. Texts are untranslated."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from inkytable.core.game import Game
from inkytable.core.protocol import Action, Json

if TYPE_CHECKING:
    from app.session.session import Session

Wanted = Callable[[Action], bool]


class Step(NamedTuple):
    """One idea of a guide. With neither `move` nor `until`, it waits for a tap on Next."""

    text: str
    points_at: str = ""  # a CSS selector
    move: Wanted | None = None  # the action that it waits for
    until: Callable[["Session"], bool] | None = None  # for a part of putting that move together
    allows: Callable[["Session"], bool] | None = None  # whether a half-made move can become `move`


class Tip(NamedTuple):
    text: str
    matters: Callable[["Session", Json], bool]  # given the viewer's view
    is_in_guide: bool = False


class Guidance(NamedTuple):
    deal: Callable[[], Game[Any]] | None = None  # the guided game
    steps: Sequence[Step] = ()
    tips: Mapping[str, Tip] = {}  # the keys are stored


def doing(*verbs: str, target: int | None = None) -> Wanted:
    return lambda action: action.verb in verbs and target in (None, action.target)


def making(code: int) -> Wanted:
    return lambda action: action.code == code
