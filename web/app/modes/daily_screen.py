"""The daily deals: today's for each game, the streak, and a result to paste into a chat."""

from datetime import date, timedelta

from app.base.i18n import _, ngettext
from app.base.screen import Next, Screen
from app.modes import daily
from app.session import result_text
from app.session.manifest import VIEWS
from app.storage.records import Entry
from app.storage.store import Storage
from inkytable.core.protocol import Json

_WEEK = 7


class Daily(Screen):
    """Its argument, if any, is a game and a date whose result to show before today's."""

    template = "modes/daily.html"

    def __init__(self, storage: Storage, argument: str) -> None:
        self.address = f"daily {argument}"
        self._storage = storage
        self._game, _space, self._day = argument.partition(" ")

    def handle(self, verb: str, rest: str) -> Next:
        if verb != "deal":
            return None
        game, _space, shown = rest.partition(" ")  # the date that the screen showed
        today = daily.today()
        day = shown or str(today)
        if slot := daily.in_progress(self._storage, game).get(day):
            return f"table {slot}"
        if day != str(today):
            self.notice = _("A new day has begun, with a new deal.")
        elif day not in daily.results(self._storage, game):
            return daily.deal(self._storage, game, today)
        return None

    def context(self) -> Json:
        day = daily.today()
        games = sorted(VIEWS, key=lambda game: game != self._game)
        return {"date": str(day), "games": [self._page(game, day) for game in games]}

    def _page(self, game: str, day: date) -> Json:
        finished, begun = daily.results(self._storage, game), daily.in_progress(self._storage, game)
        streak = daily.streak(self._storage, game)
        shown = finished.get(self._day if game == self._game else "") or finished.get(str(day))
        return {
            "name": game,
            "title": _(VIEWS[game].TITLE),
            "streak": streak,
            "week": [str(day - timedelta(n)) in finished for n in reversed(range(_WEEK))],
            "is_finished": str(day) in finished,
            "is_begun": begun.pop(str(day), None) is not None,
            "others": sorted(begun.items()),
            "result": shown and _for_a_chat(game, shown, streak),
        }


def _for_a_chat(game: str, entry: Entry, streak: int) -> str:
    heading = " · ".join((_("Inky Table"), _(VIEWS[game].TITLE), entry.daily))
    facts = [result_text.outcome(entry), *result_text.marks(entry)]
    if streak > 1:
        facts.append(ngettext("{n} day in a row", "{n} days in a row", streak))
    return "\n".join((heading, result_text.bars(entry), " · ".join(facts)))
