"""A copy of a game that came as a link: a position to play on, or a friend's game to watch."""

import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from app.base.i18n import _
from app.base.screen import Button, Link, Next, Play, Visit
from app.modes.free import FreePlay
from app.session.mode import Afterwards, Listing
from app.session.seating import people_of, seat_name
from app.session.session import Session
from app.sharing import open_link, send_link
from app.storage import branches, known_deals, notes, records
from app.storage.branches import Standing
from app.storage.store import Storage
from inkytable.core import links
from inkytable.core.game import Game
from inkytable.core.protocol import Json, Seat


class Copied(NamedTuple):
    source: str = ""  # tells its link apart
    finished_elsewhere: bool = False
    to_beat: Sequence[Any] | None = None  # a `Score`, in a challenge


class Copy(FreePlay[Copied]):
    name = "copy"
    blank = Copied()

    @classmethod
    def receive(cls, storage: Storage, link: links.Link) -> Play | None:
        """Opened again, it goes on from where the player left it."""
        game = Game.follow(link)
        source = f"{zlib.crc32(repr((game.seed, game.moves, link.to_beat)).encode()):08x}"
        for slot, _save in branches.of(storage, game.id):
            if notes.read(storage, slot).get("source") == source:
                notice = _("You have opened this link before. Here is your game.")
                return Play(storage.load(slot), slot, notice)
        standing, slot = branches.place(storage, game)
        if standing == Standing.SAME and link.to_beat is None:
            return Play(storage.load(slot), slot)
        entry_id = records.id_of(game.id, game.moves)
        is_own = any(each.id == entry_id for each in records.read(storage, game.rules.name))
        is_guest, people = game.result is not None and not is_own, people_of(game.seats)
        if is_guest and len(people) == 1 and not game.seats[people[0]].name:
            friend = Seat(_("Your friend"))  # or it would be called "You"
            game.seats = tuple(each if each.bot else friend for each in game.seats)
        slot, record = branches.free_slot(storage, game.id), Copied(source, is_guest, link.to_beat)
        play = cls.begin(storage, game, slot, **record._asdict())
        return play._replace(notice=open_link.cut_short(link, game))

    def players(self, session: Session) -> Sequence[int]:
        return [] if self.record.finished_elsewhere else session.people

    def afterwards(self, session: Session) -> Afterwards:
        if not self.record.finished_elsewhere:
            return super().afterwards(session)
        can_try = send_link.can_challenge(session.game)
        other = Button(_("Try this deal"), "take-on") if can_try else self.share_button(session)
        return Afterwards(Button(_("Watch the game"), "watch"), [other])

    def listed(self, listing: Listing, label: Json) -> Listing:
        if not self.record.finished_elsewhere:
            return listing
        seats = [Seat(*seat) for seat in label["seats"]]
        return listing._replace(names=[seat_name(seats, n) for n in range(len(seats))])

    def on_watch(self, _session: Session) -> Next:
        known_deals.watch(self.storage, self.slot)
        return Visit(f"replay {self.slot} play")

    def on_take_on(self, session: Session) -> Next:
        return Link(send_link.challenge(session.game).code())
