"""The daily deal: one for each game and date, the same on every device, and its own screen."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from app.base.i18n import _, ngettext
from app.base.screen import Button, Next, Screen
from app.modes.free import FreePlay
from app.session import result_text
from app.session.manifest import MANIFESTS
from app.session.mode import Afterwards, Listing
from app.session.session import Session
from app.storage import records
from app.storage.notes import RETRIED
from app.storage.records import Entry
from app.storage.store import Storage
from inkytable.core import review
from inkytable.core.protocol import Json

_WEEK = 7


def today() -> date:
    """By the device's clock and time zone. A game keeps the date on which it was dealt."""
    return date.today()


class Dealt(NamedTuple):
    daily: str = ""  # the date


class GameToday(NamedTuple):
    name: str
    title: str
    picture: str
    streak: int
    week: Sequence[bool]
    is_finished: bool
    is_begun: bool
    others: Sequence[tuple[str, str]]  # unfinished deals of other days: a date and a slot
    result: str  # to paste into a chat


class DailyView(NamedTuple):
    date: str
    games: Sequence[GameToday]


class DailyScreen(Screen):
    template = "modes/daily.html"

    def __init__(self, storage: Storage, game: str = "", day: str = "") -> None:
        """With a game and a date, that result is shown before today's."""
        self._storage, self._game, self._day = storage, game, day

    def on_deal(self, game: str, shown: str = "") -> Next:
        """`shown` is the date on the screen, which may have been drawn before midnight."""
        now = str(today())
        if slot := self._in_progress(game).get(shown or now):
            return f"table {slot}"
        if shown not in ("", now):
            self.notice = _("A new day has begun, with a new deal.")
        elif now not in self._results(game):
            return Daily.start(self._storage, game)
        return None

    def view(self) -> DailyView:
        day, games = today(), sorted(MANIFESTS, key=lambda game: game != self._game)
        return DailyView(str(day), [self._today(game, day) for game in games])

    def _today(self, game: str, day: date) -> GameToday:
        finished, begun = self._results(game), self._in_progress(game)
        streak = records.summary(self._storage, game).streak(day)
        shown = finished.get(self._day if game == self._game else "") or finished.get(str(day))
        return GameToday(
            game,
            _(MANIFESTS[game].title),
            MANIFESTS[game].picture,
            streak,
            week=[str(day - timedelta(n)) in finished for n in reversed(range(_WEEK))],
            is_finished=str(day) in finished,
            is_begun=begun.pop(str(day), None) is not None,
            others=sorted(begun.items()),
            result=_for_a_chat(game, shown, streak) if shown else "",
        )

    def _in_progress(self, game: str) -> dict[str, str]:
        """The slot of each unfinished daily deal, by date."""
        labels = self._storage.labels()
        slots = (each["id"] for each in labels if each.get("game") == game and not each.get("over"))
        return {day: slot for slot in slots if (day := Daily(self._storage, slot).record.daily)}

    def _results(self, game: str) -> dict[str, Entry]:
        """The first result for each date."""
        entries = reversed(records.read(self._storage, game))
        return {each.daily: each for each in entries if each.daily}


class Daily(FreePlay[Dealt]):
    name = "daily"
    screen = DailyScreen
    blank = Dealt()

    @classmethod
    def start(cls, storage: Storage, game: str) -> Next:
        """A deal that was begun before, and then deleted, counts as retried."""
        day = str(today())
        marks = (RETRIED,) if storage.settings(game).get("daily") == day else ()
        storage.remember(game, {"daily": day})
        dealt = MANIFESTS[game].daily_game(records.daily_seed(game, day))
        return cls.begin(storage, dealt, marks=marks, daily=day)

    @classmethod
    def badge(cls, storage: Storage) -> int:
        return max(records.summary(storage, game).streak(today()) for game in MANIFESTS)

    def recorded(self, session: Session, entry: Entry) -> Entry:
        """Resigning in the first turn doesn't keep a streak alive."""
        game = session.game
        was_played = not game.is_whole or review.turns(game.record(), session.people)
        return entry._replace(daily=self.record.daily if was_played else "")

    def afterwards(self, session: Session) -> Afterwards:
        intent = f"visit daily {session.game.rules.name} {self.record.daily}"
        return (
            super().afterwards(session)._replace(main=Button(_("Your result and streak"), intent))
        )

    def listed(self, listing: Listing, _label: Json) -> Listing:
        return listing._replace(title=f"{self.record.daily} · {listing.title}")


def _for_a_chat(game: str, entry: Entry, streak: int) -> str:
    heading = " · ".join((_("Inky Table"), _(MANIFESTS[game].title), entry.daily))
    facts = [result_text.outcome(entry), *result_text.marks(entry)]
    if streak > 1:
        facts.append(ngettext("{n} day in a row", "{n} days in a row", streak))
    return "\n".join((heading, result_text.bars(entry), " · ".join(facts)))
