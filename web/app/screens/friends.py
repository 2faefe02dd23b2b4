"""The ways to play with other people."""

from collections.abc import Sequence
from typing import NamedTuple

from app.base.i18n import _
from app.base.screen import Next, Screen
from app.session import seating
from app.session.manifest import MANIFESTS
from app.storage.store import Storage
from inkytable.core.protocol import Seat


class Invitation(NamedTuple):
    name: str
    picture: str
    title: str
    line: str


class FriendsView(NamedTuple):
    games: Sequence[Invitation]


class Friends(Screen):
    template = "screens/friends.html"

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def on_invite(self, game: str) -> Next:
        """Open the game's set-up, with a second person seated if there is none."""
        manifest, settings = MANIFESTS[game], self._storage.settings(game)
        counts = _counts(game)
        seats = seating.read_seats(settings.get("seats"), counts, manifest.usual_seats)
        if len(seating.people_of(seats)) < 2:
            seats[next(n for n, seat in enumerate(seats) if seat.bot)] = Seat()
        self._storage.remember(game, {"seats": seats, **manifest.with_friends(settings)})
        return f"{game}/setup players"

    def view(self) -> FriendsView:
        line = _("{least} to {most} players")
        return FriendsView(
            [
                Invitation(
                    name,
                    each.picture,
                    _(each.title),
                    line.format(least=_counts(name)[0], most=_counts(name)[-1]),
                )
                for name, each in MANIFESTS.items()
                if "setup" in each.screens
            ]
        )


def _counts(game: str) -> range:
    players = MANIFESTS[game].rules.players
    return range(max(2, players[0]), players[-1] + 1)
