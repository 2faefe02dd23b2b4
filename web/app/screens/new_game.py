"""A new-game screen, for any game. Each choice is remembered as it is made."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from app.base.i18n import _, listed
from app.base.screen import Next, Play, Screen, ViewModel
from app.session import seating
from app.session.manifest import MANIFESTS, Manifest
from app.session.mode import MODES
from app.storage.store import Storage
from inkytable.core.game import Game
from inkytable.core.options import MOST_NAME, seed_or_fresh, typed_seed
from inkytable.core.protocol import Json, Rules, Seat
from inkytable.core.rng import Rng

_LOT = 0x10771  # keeps the lot apart from the deal, which the same seed makes
SWITCH = ("off", "on")


class Option(NamedTuple):
    label: str
    line: str  # what choosing it means


Options = Mapping[str, Option]


class SeatRow(NamedTuple):
    name: str
    default: str
    bot: str | None
    can_be_bot: bool
    removable: bool
    portrait: str
    portraits: Mapping[str, str]  # of who would sit here, by level


class Sitter(NamedTuple):
    name: str
    level: str
    portrait: str


class Seats(NamedTuple):
    rows: Sequence[SeatRow]
    can_add: bool
    levels: Mapping[str, str]
    usual_level: str = seating.USUAL_LEVEL
    most_name: int = MOST_NAME


class NewGameView(NamedTuple):
    game: str
    emblem: str  # the game's picture
    sitters: Sequence[Sitter]
    section: str
    chosen: Mapping[str, str]
    seed: str
    seats: Seats
    has_friends: bool
    names: str
    offered: ViewModel | None


class NewGame(Screen):
    template = "screens/new_game.html"  # round the game's own setup.html
    rules: Rules[Any]
    seat_counts: range
    usual_seats: int | None = None  # or as few as will do

    def __init__(self, storage: Storage, section: str = "") -> None:
        self.address = f"{self.rules.name}/setup"
        self._storage = storage
        self._section = section  # the one that is unfolded

    def chosen(self) -> dict[str, str]:
        """The game's own choices, each from `pick`."""
        return {}

    def options(self) -> Json:
        """Those choices, as the engine's options."""
        return {}

    def offered(self) -> ViewModel | None:
        """What its template lists to choose from."""
        return None

    def players(self) -> list[Seat]:
        return [seat._replace(name=" ".join(seat.name.split())) for seat in self.seats()]

    def on_deal(self) -> Next:
        seed, manifest = typed_seed(self._seed()), MANIFESTS[self.rules.name]
        ways = self.pick("by_link", SWITCH) == "on", self.pick("lot", SWITCH[::-1]) == "on"
        play = begin(self._storage, manifest, self.players(), seed, self.options(), *ways)
        self.remember({"seed": ""})  # or every game would be the same deal
        return play

    def on_learn(self) -> Next:
        return MODES["guide"].start(self._storage, self.rules.name)

    def on_start(self, kind: str) -> Next:
        """One of the game's one-tap games, whatever is chosen here."""
        return MODES["free"].start(self._storage, f"{self.rules.name} {kind}")

    def on_section(self, name: str) -> None:
        self._section = "" if name == self._section else name

    def on_seed(self, typed: str) -> None:
        self.remember({"seed": typed})

    def on_set(self, name: str, value: str) -> None:
        self.remember({name: value})

    def on_add_seat(self) -> None:
        self._seat([*self.seats(), Seat(bot=self.seats()[-1].bot)])

    def on_remove_seat(self, index: int) -> None:
        self._seat(_without(self.seats(), index))

    def on_name(self, index: int, name: str) -> None:
        seats = enumerate(self.seats())
        self._seat([s._replace(name=name[:MOST_NAME]) if n == index else s for n, s in seats])

    def on_sitter(self, index: int, level: str) -> None:
        bot = level if level in self._levels() else None
        self._seat([s._replace(bot=bot) if n == index else s for n, s in enumerate(self.seats())])

    def view(self) -> NewGameView:
        seats = self.seats()
        unnamed = [seat._replace(name="") for seat in seats]
        rows = [
            SeatRow(
                seat.name,
                seating.seat_name(unnamed, index),
                seat.bot,
                can_be_bot=bool(seating.people_of(_without(seats, index))),
                removable=self._allows(_without(seats, index)),
                portrait=seating.portrait(seats, index),
                portraits={
                    level: seating.portrait([*seats[:index], Seat(bot=level)], index)
                    for level in self._levels()
                },
            )
            for index, seat in enumerate(seats)
        ]
        levels = {level: _(seating.LEVEL_NAMES[level]) for level in self._levels()}
        players = self.players()
        sitters = [
            Sitter(
                seating.seat_name(players, n),
                seating.level_name(seat),
                seating.portrait(players, n),
            )
            for n, seat in enumerate(players)
        ]
        return NewGameView(
            self.rules.name,
            MANIFESTS[self.rules.name].picture,
            sitters,
            self._section,
            self.chosen()
            | {"by_link": self.pick("by_link", SWITCH), "lot": self.pick("lot", SWITCH[::-1])},
            self._seed(),
            Seats(rows, len(seats) + 1 in self.seat_counts, levels),
            has_friends=len(seating.people_of(players)) > 1,
            names=listed(seating.seat_name(seats, n) for n in range(len(seats))),
            offered=self.offered(),
        )

    def memo(self) -> Json:
        return {"section": self._section}

    def recall(self, memo: Json) -> None:
        self._section = memo["section"]

    def remember(self, changes: Json) -> None:
        self._storage.remember(self.rules.name, changes)

    def pick(self, name: str, allowed: Iterable[str]) -> str:
        """A remembered choice. One that no longer fits the others falls back to the first."""
        values, stored = list(allowed), self._storage.settings(self.rules.name).get(name)
        return str(stored) if stored in values else values[0]

    def seats(self) -> list[Seat]:
        stored = self._storage.settings(self.rules.name).get("seats")
        return seating.read_seats(stored, self.seat_counts, self.usual_seats)

    def _levels(self) -> Sequence[str]:
        return MANIFESTS[self.rules.name].levels

    def _seed(self) -> str:
        return str(self._storage.settings(self.rules.name).get("seed", ""))

    def _allows(self, seats: Sequence[Seat]) -> bool:
        return len(seats) in self.seat_counts and bool(seating.people_of(seats))

    def _seat(self, seats: Sequence[Seat]) -> None:
        if self._allows(seats):
            self.remember({"seats": seats})


def begin(
    storage: Storage,
    manifest: Manifest,
    seats: Sequence[Seat],
    seed: int | None,
    options: Json,
    is_by_link: bool,
    is_by_lot: bool,
) -> Play:
    """The first of the people is this device's. A lot turns the table, and keeps the teams."""
    own, *friends = seating.people_of(seats)
    if not friends:
        return MODES["free"].begin(storage, Game.deal(manifest.rules, seats, seed, options))
    seed = seed_or_fresh(seed)
    first = Rng(seed ^ _LOT).below(len(seats)) if is_by_lot else 0
    turned = [*seats[first:], *seats[:first]]
    game = Game.deal(manifest.rules, turned, seed, options | manifest.among_friends)
    if is_by_link:
        return MODES["by_link"].begin(storage, game, seat=(own - first) % len(seats))
    return MODES["free"].begin(storage, game)


def _without(seats: Sequence[Seat], index: int) -> list[Seat]:
    return [*seats[:index], *seats[index + 1 :]]


def translated(options: Mapping[str, Option]) -> dict[str, Option]:
    return {key: Option(*map(_, option)) for key, option in options.items()}
