"""The daily deals' own screen: today's, the streaks, and the calendar of past days."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from app.base.i18n import _, ngettext
from app.base.screen import Next, Screen
from app.modes import daily
from app.modes.daily import Daily
from app.session import result_text
from app.session.manifest import MANIFESTS, Twist
from app.storage import progress, records
from app.storage.records import Entry
from app.storage.store import Storage

_WEEK = 7
_WEEKS_SHOWN = 3
_MOST_PAGES = 999  # back in time


class PastDay(NamedTuple):
    date: str
    number: int  # in its month
    label: str
    mark: str  # "par", "won", or nothing
    is_past: bool


class GameToday(NamedTuple):
    name: str
    title: str
    picture: str
    twist: Twist
    par: int
    streak: int
    week: Sequence[bool]
    is_finished: bool
    is_begun: bool
    others: Sequence[tuple[str, str]]  # unfinished deals of other days: a date and a slot
    result: str  # to paste into a chat
    proof: str  # the link of Expert's game, once the player's own is over
    calendar: Sequence[PastDay]


class DailyView(NamedTuple):
    date: str
    games: Sequence[GameToday]
    page: int
    has_earlier: bool


class DailyScreen(Screen):
    template = "modes/daily.html"

    def __init__(self, storage: Storage, game: str = "", day: str = "") -> None:
        """With a game and a date, that result is shown before today's."""
        self._storage, self._game, self._day, self._page = storage, game, day, 0
        for manifest in MANIFESTS.values():
            manifest.daily(daily.today())  # if its table isn't here yet, the router waits for it

    def on_deal(self, game: str, shown: str = "") -> Next:
        """`shown` is the date on the screen, which may have been drawn before midnight."""
        now = str(daily.today())
        if slot := self._in_progress(game).get(shown or now):
            return f"table {slot}"
        if shown not in ("", now):
            self.notice = _("A new day has begun, with a new deal.")
        elif now not in self._results(game):
            return Daily.start(self._storage, game)
        return None

    def on_past(self, game: str, day: str) -> Next:
        if slot := self._in_progress(game).get(day):
            return f"table {slot}"
        wanted = date.fromisoformat(day)
        return Daily.start_late(self._storage, game, wanted) if wanted < daily.today() else None

    def on_page(self, page: int) -> None:
        self._page = max(0, min(page, _MOST_PAGES))

    def view(self) -> DailyView:
        day, games = daily.today(), sorted(MANIFESTS, key=lambda game: game != self._game)
        shown = [self._today(game, day) for game in games]
        return DailyView(str(day), shown, self._page, self._page < _MOST_PAGES)

    def _today(self, game: str, day: date) -> GameToday:
        finished, begun, manifest = self._results(game), self._in_progress(game), MANIFESTS[game]
        streak, deal = records.summary(self._storage, game).streak(day), manifest.daily(day)
        shown = finished.get(self._day if game == self._game else "") or finished.get(str(day))
        return GameToday(
            game,
            _(manifest.title),
            manifest.picture,
            manifest.twist_of(day),
            deal.par,
            streak,
            week=[str(day - timedelta(n)) in finished for n in reversed(range(_WEEK))],
            is_finished=str(day) in finished,
            is_begun=begun.pop(str(day), None) is not None,
            others=sorted(begun.items()),
            result=_for_a_chat(game, shown, streak) if shown else "",
            proof=deal.proof if str(day) in finished else "",
            calendar=self._calendar(game, day) if deal.par else [],
        )

    def _calendar(self, game: str, today: date) -> list[PastDay]:
        """Whole weeks, from a Monday."""
        first = today - timedelta(today.weekday() + _WEEK * (_WEEKS_SHOWN * (self._page + 1) - 1))
        manifest, won, days = MANIFESTS[game], progress.read(self._storage).days, []
        for day in (first + timedelta(n) for n in range(_WEEK * _WEEKS_SHOWN)):
            turns, par = won.get(str(day), 0), manifest.daily(day).par
            facts = [str(day.day), str(day), manifest.twist_of(day).title]  # first, as it is shown
            facts.append(result_text.against_par(turns, par))
            mark = "" if not turns else "par" if turns <= par else "won"
            days.append(PastDay(str(day), day.day, " · ".join(facts), mark, day < today))
        return days

    def _in_progress(self, game: str) -> dict[str, str]:
        """The slot of each unfinished daily deal, by date."""
        labels = self._storage.labels()
        slots = (each["id"] for each in labels if each.get("game") == game and not each.get("over"))
        return {day: slot for slot in slots if (day := Daily(self._storage, slot).record.daily)}

    def _results(self, game: str) -> dict[str, Entry]:
        """The first result for each date."""
        entries = reversed(records.read(self._storage, game))
        return {each.daily: each for each in entries if each.daily}


def _for_a_chat(game: str, entry: Entry, streak: int) -> str:
    manifest, facts = MANIFESTS[game], [result_text.outcome(entry)]
    heading = [_("Inky Table"), _(manifest.title), entry.daily]
    if entry.par:
        heading.append(manifest.twist_of(date.fromisoformat(entry.daily)).title)
        facts.append(result_text.against_par(entry.score.won * len(entry.score.race), entry.par))
    facts += result_text.marks(entry)
    if streak > 1:
        facts.append(ngettext("{n} day in a row", "{n} days in a row", streak))
    return "\n".join((" · ".join(heading), result_text.bars(entry), " · ".join(facts)))
