"""The daily deal: one for each game and date, the same on every device."""

from datetime import date
from typing import NamedTuple

from app.base.i18n import _
from app.base.screen import Button, Next, Play, Visit
from app.modes.free import FreePlay
from app.session import result_text
from app.session.manifest import MANIFESTS
from app.session.mode import Afterwards, Decor, Listing
from app.session.session import Session
from app.storage import progress, records
from app.storage.notes import RETRIED
from app.storage.progress import Progress
from app.storage.records import Entry
from app.storage.store import Storage
from inkytable.core import review
from inkytable.core.protocol import Json


def today() -> date:
    """By the device's clock and time zone. A game keeps the date on which it was dealt."""
    return date.today()


class Dealt(NamedTuple):
    daily: str = ""  # the date
    par: int = 0  # in turns, where the game has one
    is_late: bool = False  # it was begun after its day, so it is outside the streak


class Daily(FreePlay[Dealt]):
    name = "daily"
    blank = Dealt()

    @classmethod
    def start(cls, storage: Storage, game: str) -> Next:
        """A deal that was begun before, and then deleted, counts as retried."""
        day = today()
        deal = MANIFESTS[game].daily(day)
        marks = (RETRIED,) if storage.settings(game).get("daily") == str(day) else ()
        storage.remember(game, {"daily": str(day)})
        return cls.begin(storage, deal.game(), marks=marks, daily=str(day), par=deal.par)

    @classmethod
    def start_late(cls, storage: Storage, game: str, day: date) -> Play:
        deal = MANIFESTS[game].daily(day)
        return cls.begin(storage, deal.game(), daily=str(day), par=deal.par, is_late=True)

    @classmethod
    def badge(cls, storage: Storage) -> int:
        return max(records.summary(storage, game).streak(today()) for game in MANIFESTS)

    @classmethod
    def label_terms(cls, which: str, is_first_round: bool) -> list[str]:
        return [f"{_('Daily deal')} · {which}"] * is_first_round

    def race_label(self) -> str:
        return f"{self.name} {self.record.daily}"

    def recorded(self, session: Session, entry: Entry) -> Entry:
        """Resigning in the first turn doesn't keep a streak alive."""
        game, (day, par, is_late) = session.game, self.record
        was_played = not game.is_whole or review.turns(game.record(), session.people)
        return entry._replace(daily=day if was_played and not is_late else "", par=par or None)

    def finish(self, session: Session, entry: Entry) -> None:
        super().finish(session, entry)
        if entry.par and entry.score.won:
            progress.add(self.storage, Progress(days={self.record.daily: len(entry.score.race)}))

    def decor(self, session: Session) -> Decor:
        if not self.record.par:
            return Decor()
        text = _("Turn {round} · par {par}").format(round=session.round, par=self.record.par)
        twist = session.manifest.twist_of(date.fromisoformat(self.record.daily))
        return Decor(banner=Button(f"{twist.title} · {text}", "show menu"))

    def afterwards(self, session: Session) -> Afterwards:
        game, (day, par, is_late), usual = session.game, self.record, super().afterwards(session)
        label = _("More days") if is_late else _("Your result and streak")
        main = Button(label, f"visit daily {game.rules.name} {day}")
        if not par:
            return Afterwards(main, usual.others)
        is_won = game.result is not None and bool(game.result.winners)
        remark = result_text.against_par(game.state.round if is_won else 0, par)
        return Afterwards(main, usual.others, remark, Button(_("Watch Expert"), "expert"))

    def listed(self, listing: Listing, _label: Json) -> Listing:
        return listing._replace(title=f"{self.record.daily} · {listing.title}")

    def on_expert(self, session: Session) -> Next:
        day = date.fromisoformat(self.record.daily)
        return Visit(f"proof {session.manifest.daily(day).proof}")

    def on_same_deal(self, session: Session) -> Next:
        """Against the same par, and outside the streak."""
        if not self.record.par:
            return super().on_same_deal(session)
        return self.redeal(
            session, session.game.seed, **self.record._replace(is_late=True)._asdict()
        )
