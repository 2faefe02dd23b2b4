"""Free play: a game with no terms but its rules. The other modes build on it."""

from typing import Any

from app.base.i18n import _
from app.base.screen import Button, File, Next
from app.session import prompt_line
from app.session.manifest import MANIFESTS, Harder
from app.session.mode import MODES, Afterwards, Mode, NoRecord, Outgoing
from app.session.seating import people_of
from app.session.session import Session
from app.sharing import send_link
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
        is_challenge = "challenge" in self.links(session)
        return Button(_("Challenge a friend") if is_challenge else _("Share"), "share")

    def links(self, session: Session) -> dict[str, Outgoing]:
        game = session.game
        title, line = _("Share this position"), _("A friend can play on from here.")
        if game.result is not None:
            title, line = (
                _("Share this game"),
                _("A friend can see the result, and watch every turn."),
            )
        position = Outgoing(_("This game"), title, line, lambda: game.link(links.POSITION))
        if len(people_of(game.seats)) > 1 and not session.is_over:
            name = prompt_line.short_name(session, session.viewer)
            note = _("only {name} stays on this device").format(name=name)
            caution = _("Whoever opens it can see every hand and secret choice.")
            position = position._replace(
                below=[Button(_("Go on by link"), "by-link", note, has_name=True)],
                caution=caution if game.rules.has_secrets(game.setup) else "",
            )
        can_challenge = send_link.can_challenge(game) and self.players(session)
        challenge = {"challenge": send_link.challenge(game)} if can_challenge else {}
        return challenge | {"position": position}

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
