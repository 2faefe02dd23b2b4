"""What a screen is, what it draws, and where an intent can lead."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from app.base import intents
from app.base.browser import Position
from inkytable.core.game import Game
from inkytable.core.protocol import Json


class Link(NamedTuple):
    text: str
    is_recorded: bool = False  # it is from this device's own records


class File(NamedTuple):
    name: str
    text: str

    @classmethod
    def csv(cls, title: str, text: str) -> "File":
        """With a byte order mark, or Excel would misread its accents."""
        name = "".join(each if each.isalnum() else "-" for each in title).strip("-")
        return cls(f"{name or 'deck'}.csv", f"\ufeff{text}")


class Visit(NamedTuple):
    address: str


class Play(NamedTuple):
    """Go to the table of this game, whose mode is noted in its slot."""

    game: Game[Any]
    slot: str
    notice: str = ""


class Notice(NamedTuple):
    """Go to an address, and say why."""

    text: str
    address: str


class Good(str):
    """A notice that all went well. It looks so, and leaves by itself."""


class Refusal(str):
    """A notice that something can't be done."""


class Deletion(NamedTuple):
    """The router makes these changes at once, says so, and offers to undo them."""

    message: str
    changes: Mapping[str, str | None]  # the new text of each key, or None to erase it
    then: str = ""  # the address to go to, if any
    before: Mapping[str, str | None] | None = None  # what to restore, if not what is there now


BACK = "back"  # as an address: the screen that this one was visited from, or else home

# What follows an intent. A string is the address of a screen.
Next = str | Play | Visit | Notice | Link | File | Deletion | None


class ViewModel(Protocol):
    """A `NamedTuple` of all that a template draws. Each field is a variable in the template."""

    def _asdict(self) -> dict[str, Any]: ...


class News(NamedTuple):
    """What has just happened: words for a screen reader, and cues for sound.js."""

    text: str
    cues: Sequence[str]


class Part(NamedTuple):
    template: str
    view: ViewModel


class Button(NamedTuple):
    label: str
    do: str  # its intent
    note: str = ""  # in small type
    has_name: bool = False  # a player's, which may need cutting short


class Coach(NamedTuple):
    """The strip of a guide or a tip."""

    text: str
    points_at: str = ""  # a CSS selector
    progress: tuple[int, int] | None = None
    next: tuple[str, str] | None = None  # a label and an intent
    can_quit: bool = False
    label: str = ""  # what it is, unless that is a guide or a tip


class Extras(NamedTuple):
    """What lies beside a screen's own markup."""

    news: News | None = None
    coach: Coach | None = None
    footer: Part | None = None  # its view is `footer` in its template
    banner: Button | None = None


class Screen:
    """It is made from the storage, and the arguments in its address."""

    address = ""  # its name and arguments, as in the intent `open ADDRESS`
    slot = ""  # of the game that it shows, if any
    notice = ""  # shown over the screen, until the player's next intent
    news: News | None = None  # until it is drawn
    is_a_visit = False  # whether another screen lies behind it
    has_worked = False  # whether it has been on show, waiting for a person

    def handle(self, verb: str, rest: str) -> "Next":
        """Give an intent to its `on_VERB` method. A `GameError` becomes the notice."""
        handler = intents.handler_of(self, verb)
        return intents.call(handler, rest) if handler else None

    def prepare(self) -> None:
        """The last chance to change anything before a drawing. What follows only reads."""

    @property
    def template(self) -> str:
        raise NotImplementedError

    def view(self) -> ViewModel:
        raise NotImplementedError

    def part(self) -> Part:
        return Part(self.template, self.view())

    def extras(self) -> Extras:
        return Extras(self.news)

    @property
    def pause(self) -> int | None:
        """How many ms until it wants the intent `next`, or None if it waits for a person."""
        return None

    @property
    def is_working(self) -> bool:
        """Whether the last `next` left it with nothing new to show."""
        return False

    def position(self) -> Position | None:
        """The game that it shows, if anyone who reloads the page may see it as it is now."""
        return None

    def memo(self) -> Json:
        """What a reload would lose, for `recall`."""
        return {}

    def recall(self, memo: Json) -> None:
        """Take up where `memo` left off."""

    def was_drawn(self) -> None:
        """Hear that it is on show with no error."""
        self.news = self.news and News("", ())

    def retreat(self) -> str:
        """After an error, go back to what was last drawn for a person, and give its address."""
        return self.address

    def describe(self) -> str:
        """For an error report."""
        return self.address
