"""The shapes in which each game writes its guide, tips and rules. Texts are untranslated."""

from collections.abc import Callable
from typing import NamedTuple

from app.session.session import Session
from inkytable.core.protocol import Json


class Step(NamedTuple):
    """One idea of a guide. With neither `move` nor `until`, it waits for a tap on Next."""

    text: str
    points_at: str = ""  # a CSS selector
    move: str = ""  # a pattern for the text of the action that it waits for
    until: Callable[[Session], bool] | None = None  # for a part of putting that move together
    allows: Callable[[Session], bool] | None = None  # whether a half-made move can become `move`


class Tip(NamedTuple):
    text: str
    matters: Callable[[Session, Json], bool]  # given the viewer's view
    is_in_guide: bool = False


class Passage(NamedTuple):
    title: str
    text: str
    picture: str  # the name of a macro in the game's figures.html, or icons and signs with spaces
    is_ours: bool = False  # or from the printed game


class Sign(NamedTuple):
    picture: str
    name: str
    meaning: str
    is_ours: bool = False
