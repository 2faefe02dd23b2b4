"""A copy of a game that came as a link: a position to play on, or a friend's game to watch."""

import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from app.base.i18n import _
from app.base.screen import Button, Next, Play, Visit
from app.modes.free import FreePlay
from app.session.mode import Afterwards, Listing, Offer
from app.session.seating import people_of, seat_name
from app.session.session import Session
from app.sharing import invitation, open_link, race_links, send_link
from app.storage import branches, known_deals, notes, records
from app.storage.branches import Standing
from app.storage.store import Storage
from inkytable.core import links, races
from inkytable.core.game import Game
from inkytable.core.protocol import Json, Seat
from inkytable.core.races import MOST_NAME, Run


class Copied(NamedTuple):
    source: str = ""  # tells its link apart
    finished_elsewhere: bool = False
    to_beat: Sequence[Any] | None = None  # a `Score`, in a challenge of release 0.1.0
    marks_sent: tuple[str, ...] = ()  # the help that the sender had


class Copy(FreePlay[Copied]):
    name = "copy"
    blank = Copied()

    @classmethod
    def receive(cls, storage: Storage, link: links.Link) -> Play | None:
        """Opened again, it goes on from where the player left it."""
        game = Game.follow(link)
        source = f"{zlib.crc32(repr((game.seed, game.moves, None)).encode()):08x}"
        for slot, _save in branches.of(storage, game.id):
            if notes.read(storage, slot).get("source") == source:
                notice = _("You have opened this link before. Here is your game.")
                return Play(storage.load(slot), slot, notice)
        standing, slot = branches.place(storage, game)
        if standing == Standing.SAME:
            return Play(storage.load(slot), slot)
        entry_id = records.id_of(game.id, game.moves)
        is_own = any(each.id == entry_id for each in records.read(storage, game.rules.name))
        is_guest, people = game.result is not None and not is_own, people_of(game.seats)
        if is_guest and len(people) == 1 and not game.seats[people[0]].name:
            friend = Seat(link.sender or _("Your friend"))  # or it would be called "You"
            game.seats = tuple(each if each.bot else friend for each in game.seats)
        slot, record = (
            branches.free_slot(storage, game.id),
            Copied(source, is_guest, None, link.marks),
        )
        play = cls.begin(storage, game, slot, **record._asdict())
        if link.kind != links.GAME and not is_own:  # which `game.link()` makes, with no sender
            invitation.extend(storage, slot, link)
        return play._replace(notice=open_link.cut_short(link, game))

    def players(self, session: Session) -> Sequence[int]:
        return [] if self.record.finished_elsewhere else session.people

    def offer(self, session: Session) -> Offer:
        if session.game.result is None:
            line = _("You play on from turn {round}.").format(round=max(1, session.round))
            return Offer(_("{name} sends you a game"), [line])
        length = _("Finished on turn {round}").format(round=max(1, session.round))
        return Offer(_("{name} shows you a game"), (), length, _("See the result"))

    def afterwards(self, session: Session) -> Afterwards:
        if not self.record.finished_elsewhere:
            return super().afterwards(session)
        can_try = send_link.can_race(session.game)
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
        """A race of two, with the friend's game as their result."""
        game, seat = session.game, people_of(session.game.seats)[0]
        racer, score = f"{zlib.crc32(game.id.encode()):08x}", send_link.score_of(game)
        marks, name = notes.marks_in([*self.record.marks_sent]), game.seats[seat].name[:MOST_NAME]
        run = Run(1, racer, name, marks, 0, score, races.packed(game.record()))
        return f"race {race_links.begin(self.storage, game, runs=(run,))}"
