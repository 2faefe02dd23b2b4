"""A challenge that was begun in release 0.1.0: the sender's deal, with their result to beat."""

from app.base.i18n import _
from app.base.screen import Button, Next
from app.modes.copy import Copy
from app.session.mode import Afterwards, Decor
from app.session.session import Session
from app.sharing import send_link
from app.storage import notes
from app.storage.store import Storage
from inkytable.core import links


class Challenge(Copy):
    name = "challenge"

    @classmethod
    def receive(cls, _storage: Storage, _link: links.Link) -> None:
        """A challenge's link opens as a race."""

    def decor(self, session: Session) -> Decor:
        """The ghost has the sender's points at the end of this turn."""
        to_beat = notes.score_in(self.record.to_beat)
        return Decor(ghost=to_beat and to_beat.race[: max(1, session.round)][-1])

    def afterwards(self, session: Session) -> Afterwards:
        others = [*self.ways_to_look_back(session), self.share_button(session)]
        return Afterwards(Button(_("Try this deal again"), "again"), others, self._verdict(session))

    def on_again(self, session: Session) -> Next:
        return self.redeal(session, session.game.seed, to_beat=self.record.to_beat)

    def _verdict(self, session: Session) -> str:
        game, to_beat = session.game, notes.score_in(self.record.to_beat)
        if to_beat is None or not send_link.can_race(game):
            return ""
        is_race = game.rules.linking.is_race
        ours, theirs = send_link.score_of(game).rank(is_race), to_beat.rank(is_race)
        if ours == theirs:
            text = _("A tie with the challenge: {result}.")
        elif ours > theirs:
            text = _("You beat the challenge, which was {result}.")
        else:
            text = _("The challenge stands: {result}.")
        return text.format(result=send_link.summary(game, to_beat))
