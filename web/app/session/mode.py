"""A mode is a way to play: how a game starts, what it allows, and what happens at its end.

The session and the screens know only this class. See docs/dev/adding-a-game.md.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple

from app.base.i18n import _
from app.base.screen import Button, Coach, Next, Part, Play, Screen
from app.session import feats
from app.storage import notes, preferences, seats
from app.storage.notes import R
from app.storage.records import Entry
from app.storage.store import Storage
from inkytable.core.errors import GameError, NewerError
from inkytable.core.game import Game
from inkytable.core.lazy import Lazy
from inkytable.core.links import Link
from inkytable.core.protocol import Action, Advice, Json

if TYPE_CHECKING:
    from app.session.session import Session

# Their names are stored. A link goes to the first mode that takes it.
MODES = Lazy[type["Mode[Any]"]](
    free="app.modes.free:FreePlay",
    by_link="app.modes.by_link:ByLink",
    race="app.modes.race:Race",
    challenge="app.modes.challenge:Challenge",
    puzzle="app.modes.puzzle:Puzzle",
    copy="app.modes.copy:Copy",
    daily="app.modes.daily:Daily",
    case="app.games.cosmoctopus.solo.case_mode:Case",
    guide="app.modes.guide:Guide",
    replay="app.modes.replay:Replay",
)


class NoRecord(NamedTuple):
    """For a mode that has nothing to remember."""


class Verdict(NamedTuple):
    won: bool
    title: str  # these two are for the end screen
    line: str


class Decor(NamedTuple):
    """What a mode adds to the table."""

    front: Part | None = None  # a screen in its place, while the game waits
    coach: Coach | None = None  # the strip above it, in place of tips
    footer: Part | None = None
    ghost: int | None = None  # a score to keep up with
    greeting: str = ""  # in place of "Pass to {name}", while it is covered
    escape: Button | None = None  # under that greeting
    welcomes: bool = True  # whether a summary may come first after a break
    chats: bool = True  # whether the characters speak
    banner: Button | None = None  # one slim line above it


class Award(NamedTuple):
    """A star, and what it asks."""

    text: str
    is_earned: bool
    note: str = ""


class Afterwards(NamedTuple):
    """What the end screen offers."""

    main: Button
    others: Sequence[Button]
    remark: str = ""
    second: Button | None = None  # beside the main one
    awards: Sequence[Award] = ()
    is_brief: bool = False  # with no chart and no standings


class Outgoing(NamedTuple):
    """A link that the share screen can hand out."""

    label: str
    title: str
    line: str
    code: Callable[[], str]  # empty if there is nothing to send yet
    caution: str = ""
    once_sent: str = ""  # an intent
    is_sent: bool = False
    is_long: bool = False  # as a rule too long for a QR code, so the screen needn't say so
    hides_qr: bool = False  # as the page couldn't tell that it was scanned
    above: Sequence[Button] = ()
    below: Sequence[Button] = ()
    message: str = ""  # goes out with the link


class Offer(NamedTuple):
    """What a mode says on the card that its link lands on."""

    heading: str  # translated, with `{name}` for the sender
    terms: Sequence[str] = ()
    length: str = ""  # if not that of a usual game
    accept: str = ""  # the button's label, if not "Play"


class Listing(NamedTuple):
    """A saved game on the home screen."""

    id: str
    action: str
    title: str
    line: str = ""
    names: Sequence[str] = ()
    people: Sequence[tuple[int, str]] = ()  # who can resign it here
    status: str = ""
    is_idle: bool = False  # there is no move to make
    is_urgent: bool = False  # a friend is waiting


class Mode(Generic[R]):
    """Its own intents are `on_VERB` methods, which take the session first."""

    name: ClassVar[str]  # its key in `MODES`
    title: ClassVar[str] = ""  # with one, the home screen offers it and the records list it apart
    games: ClassVar[Sequence[str]] = ()  # that the home screen offers it for
    version: ClassVar[int] = 1  # of its record. Raise it when a field changes its meaning
    screen: ClassVar[Callable[..., Screen] | None] = None  # its own, at the address of its name
    is_one_turn = False  # then every payment and placing is asked for, and no later turn matters
    blank: R  # its record before anything has happened

    def __init__(self, storage: Storage, slot: str) -> None:
        self.storage, self.slot = storage, slot
        self.record = notes.record_in(seats.guarded_note(storage, slot), self.blank)

    @classmethod
    def start(cls, _storage: Storage, _game: str) -> Next:
        """The intent `play MODE GAME`. Deal the game, and give it to `begin`."""
        return None

    @classmethod
    def receive(cls, _storage: Storage, _link: Link) -> Next:
        """Open a link, if it is for this mode."""
        return None

    @classmethod
    def begin(
        cls,
        storage: Storage,
        game: Game[Any],
        slot: str = "",
        marks: Sequence[str] = (),
        **record: object,
    ) -> Play:
        """Put a game under this mode, with these fields of its record."""
        version = cls.version if record else None
        note = {"mode": cls.name, "version": version, "marks": marks or None, **record}
        notes.write(storage, slot or game.id, note)
        return Play(game, slot or game.id)

    @classmethod
    def label_terms(cls, _which: str, _is_first_round: bool) -> list[str]:
        """For an invitation, what `race_label` gave. A rematch has another deal."""
        return []

    @classmethod
    def badge(cls, _storage: Storage) -> int:
        """A number for the home screen, such as a streak."""
        return 0

    def change(self, **changes: object) -> None:
        """Change the record. Defaults aren't stored, so even full storage can go back to one."""
        now, usual = self.record._asdict(), self.blank._asdict()
        if now | changes != now:
            stored = {key: None if new == usual[key] else new for key, new in changes.items()}
            notes.change(self.storage, self.slot, stored)
            self.record = self.record._replace(**changes)

    @property
    def seat(self) -> int | None:
        """The one seat that is played on this device, where others are played elsewhere."""
        return None

    def players(self, session: "Session") -> Sequence[int]:
        """The seats whose result is this device's."""
        return session.people

    def starts_covered(self, _game: Game[Any]) -> bool:
        return False

    def check(self, session: "Session", run: Sequence[Action]) -> None:
        """Refuse a person's actions with a `GameError`; or given none, their half-made move."""

    def allowed(self, session: "Session") -> Sequence[Action]:
        """The actions that `check` lets a person begin with. A hint keeps to these."""
        return session.game.actions()

    def advise(self, _session: "Session") -> Advice | None:
        """A hint of the mode's own, in place of a bot's."""
        return None

    def follow(self, session: "Session", made: Sequence[Action]) -> None:
        """Hear that an intent was carried out, and of any actions that a person made by it."""

    def judge(self, _session: "Session") -> Verdict | None:
        """End the game on the mode's own terms. It must depend on the position alone."""
        return None

    def recorded(self, _session: "Session", entry: Entry) -> Entry:
        """What goes in the records."""
        return entry._replace(mode=(*entry.mode, self.name)) if self.title else entry

    def finish(self, session: "Session", _entry: Entry) -> None:
        """Hear that a result goes into the records, and note what it has earned."""
        feats.award(session)

    def needs_save(self, _session: "Session") -> bool:
        """Whether a finished game must stay on the device, though its result is stored."""
        return False

    def confirm_a_hint(self, cost: str) -> None:
        """The first time on a device, it only says what a hint costs here."""
        key = f"hint in {self.name}"
        if preferences.read(self.storage)["tips"] != "off" and key not in self.storage.settings(
            "tips"
        ):
            self.storage.remember("tips", {key: True})
            raise GameError(cost)

    def way_out(self) -> str:
        """The address that Back leads to from the table."""
        return "home"

    def race_label(self) -> str:
        """What a race on this game's deal is called: the mode's name, and a word of its own."""
        return ""

    def offer(self, _session: "Session") -> Offer:
        return Offer(_("{name} sends you a game"))

    def decor(self, _session: "Session") -> Decor:
        return Decor()

    def afterwards(self, session: "Session") -> Afterwards:
        raise NotImplementedError

    def links(self, session: "Session") -> dict[str, Outgoing]:
        """By kind, the likeliest first."""
        raise NotImplementedError

    def listed(self, listing: Listing, _label: Json) -> Listing:
        return (
            listing._replace(title=f"{_(self.title)} · {listing.title}") if self.title else listing
        )


def mode_of(storage: Storage, slot: str) -> Mode[Any]:
    note = seats.guarded_note(storage, slot)
    mode, version = MODES.get(str(note["mode"])), note.get("version")
    if mode is None or (type(version) is int and version > mode.version):
        raise NewerError("This save is from a newer version of Inky Table. Update to open it.")
    return mode(storage, slot)
