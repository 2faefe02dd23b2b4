"""The ways to play with other people: a race, round one phone, or by link."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from app.base.i18n import _, listed
from app.base.screen import Next, Screen
from app.screens import new_game
from app.session import seating
from app.session.manifest import MANIFESTS, Manifest
from app.session.mode import MODES
from app.sharing import invitation, race_links
from app.storage import player, races
from app.storage.store import Storage
from inkytable.core.protocol import Seat

_KEY = "friends"  # among the settings
_PEOPLE = range(2, 6)
_LATEST_RACES = 10


class Choice(NamedTuple):
    name: str
    picture: str
    title: str
    has_room: bool  # for so many people


class Known(NamedTuple):
    id: str
    picture: str
    title: str
    line: str
    is_invited: bool  # and has yet to play


class FriendsView(NamedTuple):
    games: Sequence[Choice]
    people: int
    counts: Sequence[int]
    player_name: str
    asks_name: bool
    races: Sequence[Known]


class Friends(Screen):
    template = "screens/friends.html"

    def __init__(self, storage: Storage) -> None:
        self._storage, self._asks_name = storage, not player.name(storage)

    def on_people(self, count: int) -> None:
        self._storage.remember(_KEY, {"people": count})

    def on_race(self, game: str) -> Next:
        return MODES["race"].start(self._storage, game)

    def on_gather(self, way: str, game: str) -> Next:
        """`way` is `here` or `by-link`. Bots take any more seats that the game needs."""
        manifest = MANIFESTS[game]
        if (count := _seats_for(manifest, self._people)) is None:
            return None
        seats = [Seat(player.name(self._storage)), *[Seat()] * (self._people - 1)]
        seats += [Seat(bot=seating.USUAL_LEVEL)] * (count - self._people)
        return new_game.begin(self._storage, manifest, seats, None, {}, way == "by-link", True)

    def on_invite(self, game: str) -> Next:
        """Open the game's set-up, with a second person seated if there is none."""
        manifest, settings = MANIFESTS[game], self._storage.settings(game)
        counts = range(max(2, manifest.rules.players[0]), manifest.rules.players[-1] + 1)
        seats = seating.read_seats(settings.get("seats"), counts, manifest.usual_seats)
        if len(seating.people_of(seats)) < 2:
            seats[next(n for n, seat in enumerate(seats) if seat.bot)] = Seat()
        own = seating.people_of(seats)[0]
        seats[own] = Seat(seats[own].name or player.name(self._storage))
        self._storage.remember(game, {"seats": seats, **manifest.with_friends(settings)})
        return f"{game}/setup players"

    def view(self) -> FriendsView:
        games = [
            Choice(
                name,
                each.picture,
                _(each.short_title or each.title),
                bool(_seats_for(each, self._people)),
            )
            for name, each in MANIFESTS.items()
        ]
        known = [
            self._known(*each)
            for each in races.every(self._storage).items()
            if each[1].game in MANIFESTS
        ]
        name = player.typed_name(self._storage)
        return FriendsView(
            games, self._people, _PEOPLE, name, self._asks_name, known[:_LATEST_RACES]
        )

    @property
    def _people(self) -> int:
        stored = self._storage.settings(_KEY).get("people")
        return next((count for count in _PEOPLE if count == stored), _PEOPLE[0])

    def _known(self, race_id: str, kept: races.Kept) -> Known:
        race, manifest = kept.race, MANIFESTS[kept.game]
        names = {run.racer: race_links.title(run, self._storage) for run in race.runs}
        is_done = race_links.own_run(self._storage, race, race.round) is not None
        is_invited = not (is_done or kept.is_ours)
        line = listed(names.values()) if is_done else _("Your turn")
        if is_invited:
            line = _("{name} invites you to a race").format(name=invitation.sender(kept.sender))
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(kept.seen))
        return Known(race_id, manifest.picture, _(manifest.title), f"{line} · {when}", is_invited)


def _seats_for(manifest: Manifest, people: int) -> int | None:
    return next((n for n in manifest.seat_counts or manifest.rules.players if n >= people), None)
