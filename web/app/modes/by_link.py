"""Play by link: each person has one seat on their own device, and sends a link after each turn."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from app.base.i18n import _, ngettext
from app.base.screen import Button, Next, Part, Play
from app.modes.free import FreePlay
from app.session import prompt_line
from app.session.log import Turn
from app.session.mode import Afterwards, Decor, Listing, Offer, Outgoing
from app.session.seating import people_of, seat_name
from app.session.session import Session
from app.sharing import invitation, send_link, turn_message
from app.storage import branches, player, seats
from app.storage.notes import RETRIED
from app.storage.seats import Seated
from app.storage.store import Storage
from inkytable.core import links, review, saves
from inkytable.core.game import Game
from inkytable.core.protocol import Action, Json, Seat


class Claim(NamedTuple):
    names: Mapping[int, str]
    to_move: int
    may_gather: bool
    card: invitation.Card
    is_unnamed: bool  # the seat that is to move
    asks_name: bool
    player_name: str


class LastTurn(NamedTuple):
    turns: Sequence[Turn]
    watch: str  # an intent


class ByLink(FreePlay[Seated]):
    name = seats.MODE
    blank = Seated()

    @classmethod
    def receive(cls, storage: Storage, link: links.Link) -> Play | None:
        from app.sharing import open_turn  # most visits start without it

        return open_turn.receive(storage, link)

    @property
    def seat(self) -> int | None:
        return self.record.seat

    def players(self, session: Session) -> Sequence[int]:
        return [seat for seat in session.people if seat == self.seat]

    def starts_covered(self, game: Game[Any]) -> bool:
        return self.record.is_unsure or (self.record.unseen and self.seat == game.to_move)

    def follow(self, session: Session, _made: Sequence[Action]) -> None:
        """Once the table is on show with its hand, the seat stays."""
        if self.seat is not None and not (session.covered or session.sharing or session.is_over):
            may_gather = self.record.may_gather and not self.record.is_unsure
            self.change(is_unsure=False, may_gather=may_gather, unseen=False)
        seats.keep(self.storage, self.slot, {"mode": self.name, **self.record._asdict()})

    def needs_save(self, session: Session) -> bool:
        return self.record.sent < session.game.move_count

    def decor(self, session: Session) -> Decor:
        record, game, name = self.record, session.game, session.name(session.viewer)
        if self.seat is None and not session.is_over:
            return Decor(front=Part("modes/claim.html", self._claim(session)), welcomes=False)
        if session.is_over and record.unseen and game.resigned is None:
            return Decor(front=Part("modes/last_turn.html", self._last_turn(session)))
        greeting = _("Your turn, {name}") if session.awaited is None else _("Are you {name}?")
        not_me = Button(_("I'm not {name}").format(name=name), "unclaim")
        return Decor(
            greeting=greeting.format(name=name),
            escape=not_me if record.is_unsure else None,
            welcomes=not record.unseen and session.awaited is None,
        )

    def afterwards(self, session: Session) -> Afterwards:
        if self.needs_save(session):
            return Afterwards(
                Button(_("Send the result"), "share"), self.ways_to_look_back(session)
            )
        return super().afterwards(session)

    def links(self, session: Session) -> dict[str, Outgoing]:
        record = self.record
        if session.is_over or record.is_unsure or record.may_gather:
            return {"turn": self._turn(session)}
        line = _(
            "Send this to the device that you will all play on. It hands over your seat, and your "
            "hand can then be seen there. To play on this device, ask your friends for such a link."
        )
        handover = Outgoing(
            _("One device"),
            _("Play on one device"),
            line,
            lambda: send_link.signed(
                session, session.game.as_link(links.HANDOVER)._replace(given_seat=self.seat)
            ),
            is_long=True,
        )
        return {"turn": self._turn(session), "handover": handover}

    def listed(self, listing: Listing, label: Json) -> Listing:
        listing = listing._replace(people=[each for each in listing.people if each[0] == self.seat])
        if not label["over"] and self.seat in (None, label["to_move"]):
            status = _("Pick your seat") if self.seat is None else _("Your turn")
            return listing._replace(status=status, is_urgent=self.seat is not None)
        if self.record.sent < label["moves"]:
            return listing._replace(action=_("Send"), status=_("Not sent yet"), is_idle=False)
        if label["over"]:
            return listing
        name = seat_name([Seat(*seat) for seat in label["seats"]], label["to_move"])
        status = _("Waiting for {name}").format(name=name)
        return listing._replace(action=_("Send again"), status=status, is_idle=True)

    def redeal(self, session: Session, seed: int | None, **record: object) -> Next:
        """Its id and deal follow from this game, so friends who each ask for it get one game."""
        old, seat = session.game, self.seat or 0
        game_id = saves.derived_id(old.id, "again" if seed is None else "same deal")
        for slot, _save in branches.of(self.storage, game_id):
            return f"table {slot}"
        if seats.kept(self.storage, game_id) is not None:  # it was played, or deleted
            game_id = saves.new_id()
        shift = seed is None  # the next seat starts
        game = old.redealt(
            int(game_id[:8], 16) if seed is None else seed, [*old.seats[shift:], *old.seats[:shift]]
        )
        game.id, marks = game_id, () if seed is None else (RETRIED,)
        return self.begin(
            self.storage, game, "", marks, seat=(seat - shift) % len(game.seats), **record
        )

    def on_see_result(self, _session: Session) -> None:
        self.change(unseen=False)

    def on_by_link(self, _session: Session) -> Next:
        return None

    def on_sent(self, session: Session) -> None:
        self.change(sent=session.game.move_count, may_gather=False)

    def on_claim(self, session: Session, seat: int) -> Next:
        if self.seat is None:
            self.change(seat=seat, is_unsure=True, unseen=True)
            invitation.accept(self.storage, self.slot)
            name = session.game.seats[seat].name or player.name(self.storage)
            session.game.seats = _renamed(session.game, seat, name)
        return Play(session.game, self.slot)

    def on_unclaim(self, session: Session) -> Next:
        if self.record.is_unsure:
            if self.seat is not None and session.game.seats[self.seat].name == player.name(
                self.storage
            ):
                session.game.seats = _renamed(session.game, self.seat, "")
            self.change(seat=None)
        return Play(session.game, self.slot)

    def on_all_here(self, session: Session) -> Next:
        if self.record.may_gather:
            seats.gather(self.storage, self.slot)
        return Play(session.game, self.slot)

    def _claim(self, session: Session) -> Claim:
        game, name = session.game, player.typed_name(self.storage)
        sender, _marks = invitation.pending(self.storage, self.slot) or ("", ())
        turns = max(1, session.manifest.usual_turns(game) - session.round + 1)
        terms = [_("Take your turn, and send a link on. This device will show only your seat.")]
        if not game.seats[game.to_move].name and len(people_of(game.seats)) > 2:
            terms.append(_("This link seats one friend. Agree who that is before you play."))
        offer = Offer(
            _("{name} invites you to a game by link"),
            terms,
            ngettext("About {n} link each", "About {n} links each", turns),
        )
        people = sorted(people_of(game.seats), key=lambda seat: seat != game.to_move)
        names = {seat: session.name(seat) for seat in people}
        is_unnamed, card = not game.seats[game.to_move].name, invitation.card(game, sender, offer)
        return Claim(
            names, game.to_move, self.record.may_gather, card, is_unnamed, is_unnamed, name
        )

    def _last_turn(self, session: Session) -> LastTurn:
        game, watch = session.game, ""
        if game.is_whole:
            start = review.turns(game.record(), range(len(game.seats)))[-1].start
            watch = (
                f"visit replay {self.slot} finish {start} {' '.join(map(str, game.moves[start:]))}"
            )
        return LastTurn(session.manifest.turns(session)[-1:], watch)

    def _turn(self, session: Session) -> Outgoing:
        game, record, awaited = session.game, self.record, session.awaited
        turn = Outgoing(
            _("Last turn"),
            "",
            "",
            lambda: send_link.signed(session, game.as_link(links.TURN)),
            once_sent="sent",
            is_long=True,
            message=turn_message.of(session),
        )
        if session.is_over:
            line = _("A friend can see the result, and watch every turn.")
            return turn._replace(title=_("Share this game"), line=line)
        back = Button(_("Back to one device"), "all-here", _("until a link is sent"))
        turn = turn._replace(above=[back] * record.may_gather, hides_qr=record.may_gather)
        if awaited is None:
            line = _("Take your turn first. Then you get a link to send on.")
            return turn._replace(title=_("Your turn"), line=line, code=str)
        name, is_sent = prompt_line.short_name(session, awaited), record.sent >= game.move_count
        not_me = _("I'm not {name}").format(name=prompt_line.short_name(session, session.viewer))
        caution = _(
            "A link hides hands and secret choices from the eye, not from a determined cheat."
        )
        return turn._replace(
            title=(_("Waiting for {name}") if is_sent else _("Send this to {name}")).format(
                name=name
            ),
            line=_("{name} opens the link, takes a turn, and sends a new one on.").format(
                name=name
            ),
            caution=caution if game.rules.has_secrets(game.setup) else "",
            is_sent=is_sent,
            below=[
                *[Button(_("Mark as sent"), "sent")] * (not is_sent),
                *[Button(not_me, "unclaim", has_name=True)] * record.is_unsure,
                Button(_("Home"), "home"),
            ],
        )


def _renamed(game: Game[Any], seat: int, name: str) -> tuple[Seat, ...]:
    return tuple(Seat(name) if n == seat else each for n, each in enumerate(game.seats))
