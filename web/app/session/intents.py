"""What can be asked of a session. `app.base.intents` reads each from a control's text."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from inkytable.core.protocol import Action, Json

MAKING = "making"  # the focus of a move that is put together on the table, with no panel


class Focus(NamedTuple):
    """What the player has opened, and the action codes picked in it but not yet made."""

    panel: str = ""
    target: int = 0
    picks: list[int] | None = None
    reasons: Sequence[Sequence[Any]] = ()  # a hint's, as the fields of each `Reason`
    proposed: int = 0  # how many of the latest moves were made for the player, who may change them


class Make(NamedTuple):
    run: Sequence[Action]


class Gesture(NamedTuple):
    """One of a game's own. Its manifest turns it into `Step`s."""

    verb: str
    numbers: Sequence[int]


class Show(NamedTuple):
    panel: str
    target: int = 0


class Share(NamedTuple):
    kind: str = ""  # of link; by default, the likeliest


class Recall(NamedTuple):
    memo: Json  # from `Session.memo`, before a reload


class Tick(NamedTuple):
    """Go on to the next scene, or let a bot think for a moment."""


class Refresh(NamedTuple):
    """Nothing, but the mode hears of it."""


class Close(NamedTuple):
    """Stop showing other seats' turns, or else close what is open."""


class Uncover(NamedTuple):
    """The right person has the device."""


class Hint(NamedTuple):
    """Ask the game's strongest bot."""


class Undo(NamedTuple):
    """Take back the last run."""


Step = Make | Focus | Undo
Intent = Gesture | Show | Share | Recall | Tick | Refresh | Close | Uncover | Hint | Undo
