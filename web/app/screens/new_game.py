"""A new-game screen, for any game. Each choice is remembered as it is made."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from app.base.i18n import _, listed
from app.base.screen import Next, Screen
from app.session import seating
from app.storage import notes
from app.storage.store import Storage
from inkytable.core.game import Game
from inkytable.core.options import typed_seed
from inkytable.core.protocol import Json, Rules, Seat

SWITCH = ("off", "on")


class Option(NamedTuple):
    label: str
    line: str  # what choosing it means


class NewGame(Screen):
    rules: Rules[Any]
    seat_counts: range
    usual_seats: int | None = None  # or as few as will do

    def __init__(self, storage: Storage, section: str) -> None:
        self.template, self.address = (
            f"games/{self.rules.name}/setup.html",
            f"{self.rules.name}/setup",
        )
        self._storage = storage
        self._section = section  # the one that is unfolded

    @abstractmethod
    def chosen(self) -> dict[str, str]:
        """The game's own choices, each from `pick`."""

    @abstractmethod
    def options(self) -> Json:
        """Those choices, as the engine's options."""

    def players(self) -> list[Seat]:
        return seating.tidied(self.seats())

    def handle(self, verb: str, rest: str) -> Next:
        if verb == "deal":
            return self._deal()
        if verb == "section":
            self._section = "" if rest == self._section else rest
        elif verb == "seed":
            self.remember({"seed": rest})
        elif verb == "set":
            name, _space, value = rest.partition(" ")
            self.remember({name: value})
        else:
            self.remember({"seats": seating.change(self.seats(), verb, rest, self.seat_counts)})
        return None

    def context(self) -> Json:
        seats = self.seats()
        return {
            "section": self._section,
            "chosen": self.chosen() | {"by_link": self.pick("by_link", SWITCH)},
            "seed": self._seed(),
            "seats": seating.rows(seats, self.seat_counts),
            "has_friends": len(seating.people_of(self.players())) > 1,
            "names": listed(seating.seat_name(seats, n) for n in range(len(seats))),
        }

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

    def _seed(self) -> str:
        return str(self._storage.settings(self.rules.name).get("seed", ""))

    def _deal(self) -> Next:
        seats = self.players()
        game = Game.deal(self.rules, seats, typed_seed(self._seed()), self.options())
        self.remember({"seed": ""})  # or every game would be the same deal
        people = seating.people_of(seats)
        if self.pick("by_link", SWITCH) == "on" and len(people) > 1:
            notes.write(self._storage, game.id, notes.Note(by_link=True, seat=people[0]))
        return game


def translated(options: Mapping[str, Option]) -> dict[str, Option]:
    return {key: Option(*map(_, option)) for key, option in options.items()}
