"""Free play: a game with no terms but its rules. The other modes build on it."""

from typing import Any

from app.base.i18n import _
from app.base.screen import Button, File, Next, Visit
from app.session import prompt_line
from app.session.manifest import MANIFESTS, Harder
from app.session.mode import MODES, Afterwards, Mode, NoRecord, Outgoing
from app.session.seating import people_of
from app.session.session import Session
from app.sharing import race_links, send_link
from app.storage import notes
from app.storage.notes import RETRIED, R
from app.storage.store import Storage
from inkytable.core import links


class FreePlay(Mode[R]):
    name = "free"
    blank: Any = NoRecord()

    @classmethod
    def start(cls, storage: Storage, game: str) -> Next:
        name, _space, kind = game.partition(" ")
        return cls.begin(storage, MANIFESTS[name].quick_game(storage.settings(name), kind))

    def afterwards(self, session: Session) -> Afterwards:
        same_deal = Button(_("Same deal again"), "same-deal")
        others = [same_deal, *self.ways_to_look_back(session), self.share_button(session)]
        harder = self._harder(session)
        step_up = harder and Button(_("Next: {level}").format(level=harder.level), "harder")
        return Afterwards(Button(_("Play again"), "again"), others, second=step_up)

    def ways_to_look_back(self, session: Session) -> list[Button]:
        review = Button(_("Review"), f"visit review {self.slot}")
        replay = Button(_("Replay"), f"visit replay {self.slot}")
        return [review, replay] if session.game.is_whole else []

    def share_button(self, session: Session) -> Button:
        if send_link.can_race(session.game) and self.players(session):
            return Button(_("Race friends"), "race-friends")
        return Button(_("Share"), "share")

    def links(self, session: Session) -> dict[str, Outgoing]:
        game = session.game
        title, line = _("Share this position"), _("A friend can play on from here.")
        if game.result is not None:
            title, line = (
                _("Share this game"),
                _("A friend can see the result, and watch every turn."),
            )
        position = Outgoing(
            _("This game"),
            title,
            line,
            lambda: send_link.signed(session, game.as_link(links.POSITION), with_marks=True),
        )
        if len(people_of(game.seats)) > 1 and not session.is_over:
            name = prompt_line.short_name(session, session.viewer)
            note = _("only {name} stays on this device").format(name=name)
            caution = _("Whoever opens it can see every hand and secret choice.")
            position = position._replace(
                below=[Button(_("Go on by link"), "by-link", note, has_name=True)],
                caution=caution if game.rules.has_secrets(game.setup) else "",
            )
        return {"position": position}

    def on_race_friends(self, session: Session) -> Next:
        """A race on this deal, with this game as the player's result."""
        if not (send_link.can_race(session.game) and self.players(session)):
            return None
        race_id = race_links.begin(self.storage, session.game, self.race_label())
        race_links.enter_an_earlier_try(self.storage, race_id)
        race_links.enter(self.storage, race_id, 1, session.game, send_link.marks_of(session))
        return Visit(f"race {race_id} 1")

    def on_again(self, session: Session) -> Next:
        return self.redeal(session, None)

    def on_harder(self, session: Session) -> Next:
        if (harder := self._harder(session)) is None:
            return None
        self.storage.remember(session.game.rules.name, harder.settings)
        return FreePlay.begin(self.storage, harder.game)

    def _harder(self, session: Session) -> Harder | None:
        game, people = session.game, people_of(session.game.seats)
        is_won = game.result and len(people) == 1 and people[0] in game.result.winners
        return session.manifest.harder(game) if is_won else None

    def on_same_deal(self, session: Session) -> Next:
        return self.redeal(session, session.game.seed)

    def redeal(self, session: Session, seed: int | None, **record: object) -> Next:
        """In this mode again if it has a title or is given a record, and else in free play."""
        game, mode = session.game, self if self.title or record else FreePlay
        marks = () if seed is None else (RETRIED,)
        return mode.begin(self.storage, game.redealt(seed, game.seats), "", marks, **record)

    def on_by_link(self, session: Session) -> Next:
        marks = notes.marks(self.storage, self.slot)
        play = MODES["by_link"].begin(
            self.storage, session.game, self.slot, marks, seat=session.viewer, may_gather=True
        )
        return play._replace(
            notice=_("When the next turn is a friend's, you get a link to send them.")
        )

    def on_deck_file(self, session: Session) -> File | None:
        return send_link.deck_file(session.game)
