"""The home screen: quick play, and the games in progress."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.base.i18n import _
from app.base.screen import Button, Deletion, Next, Play, Screen, ViewModel
from app.session import tips
from app.session.manifest import MANIFESTS
from app.session.mode import MODES, Listing, mode_of
from app.session.seating import people_of, seat_name
from app.storage import known_deals, notes, records, seats
from app.storage.store import DAMAGED, RECORDS, SETTINGS, Storage
from inkytable import GameError
from inkytable.core.protocol import Json, Seat

_MOST_ON_TOP = 3  # the latest game, and those that friends wait on; more would hide Play


class HomeView(NamedTuple):
    games: Mapping[str, ViewModel | None]
    entrances: Sequence[Button]
    badges: Mapping[str, int]  # by mode
    saves: Sequence[Listing] = ()
    other_saves: Sequence[Listing] = ()
    managed: str = ""  # the save whose "resign" and "delete" are showing
    damaged: int = 0
    is_new: bool = True  # no game was ever begun here


def first_look() -> HomeView:
    """Before Python is up, when nothing is known of the device."""
    games = {name: manifest.home(None) for name, manifest in MANIFESTS.items()}
    entrances = [
        Button(_(mode.title), f"play {name} {game}", _(MANIFESTS[game].title))
        for name, mode in MODES.items()
        for game in mode.games
    ]
    entrances += (button for each in MANIFESTS.values() for button in each.entrances())
    return HomeView(games, entrances, dict.fromkeys(MODES, 0))


class Home(Screen):
    template = "screens/home.html"
    address = "home"

    def __init__(self, storage: Storage) -> None:
        self._storage, self._managed = storage, ""

    def handle(self, verb: str, rest: str) -> Next:
        self._managed = rest if verb == "manage" else ""
        return super().handle(verb, rest)

    def on_start(self, game: str) -> Next:
        return self.on_play("free", game)

    def on_play(self, mode: str, game: str) -> Next:
        return MODES[mode].start(self._storage, game)

    def on_resign(self, slot: str, seat: int) -> Next:
        game = self._storage.load(slot)
        game.resign(seat)
        return Play(game, slot)

    def on_delete(self, slot: str) -> Next:
        seats.keep(self._storage, slot, notes.read(self._storage, slot))
        return Deletion(_("The game is deleted."), known_deals.deleting(self._storage, slot))

    def prepare(self) -> None:
        for game in MANIFESTS:
            records.summarise(self._storage, game)

    def view(self) -> HomeView:
        storage = self._storage
        saves = [self._listing(label) for label in storage.labels()]
        first = [*saves[:1], *(each for each in saves[1:] if each.is_urgent)][:_MOST_ON_TOP]
        return first_look()._replace(
            games={name: each.home(storage.settings(name)) for name, each in MANIFESTS.items()},
            badges={name: mode.badge(storage) for name, mode in MODES.items()},
            saves=first,
            other_saves=[each for each in saves if each not in first],
            managed=self._managed,
            damaged=len(storage.names(DAMAGED)),
            is_new=not (saves or storage.names(SETTINGS + tips.SEEN) or storage.names(RECORDS)),
        )

    def _listing(self, label: Json) -> Listing:
        slot, twin = label["id"], label["id"].partition("-")[2]
        copy = " · " + _("copy {n}").format(n=twin) if twin else ""
        try:
            sitters, is_over = [Seat(*seat) for seat in label["seats"]], label["over"]
            title, line = MANIFESTS[label["game"]].describe(label)
            names = [seat_name(sitters, n) for n in range(len(sitters))]
            listing = Listing(
                slot,
                _("Result") if is_over else _("Continue"),
                title + copy,
                line,
                names if len(names) > 1 else [],
                people=[] if is_over else [(n, names[n]) for n in people_of(sitters)],
                is_idle=is_over,
            )
            listing = mode_of(self._storage, slot).listed(listing, label)
            # A team resigns as one.
            return listing._replace(people=listing.people[:1]) if label["team"] else listing
        except (AttributeError, GameError, LookupError, TypeError):
            return Listing(slot, _("Continue"), _("A saved game") + copy)
