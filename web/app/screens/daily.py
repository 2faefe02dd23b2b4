"""The daily deals: today's for each game, the streak, and a result to paste into a chat."""

from datetime import date, timedelta

from app.i18n import _, ngettext
from app.kept.records import Entry
from app.kept.shelf import Shelf
from app.play import daily, results
from app.play.views import VIEWS
from app.screen import Next, Screen
from inkytable.core.protocol import Json

_WEEK = 7


class Daily(Screen):
    """Its argument, if any, is a game and a date whose result to show before today's."""

    template = "daily.html"

    def __init__(self, shelf: Shelf, argument: str) -> None:
        self.address = f"daily {argument}"
        self._shelf = shelf
        self._game, _space, self._day = argument.partition(" ")

    def handle(self, verb: str, rest: str) -> Next:
        if verb != "deal":
            return None
        game, _space, shown = rest.partition(" ")  # the date that the screen showed
        today = daily.today()
        day = shown or str(today)
        if slot := daily.in_progress(self._shelf, game).get(day):
            return f"table {slot}"
        if day != str(today):
            self.notice = _("A new day has begun, with a new deal.")
        elif day not in daily.results(self._shelf, game):
            return daily.deal(self._shelf, game, today)
        return None

    def context(self) -> Json:
        day = daily.today()
        games = sorted(VIEWS, key=lambda game: game != self._game)
        return {"date": str(day), "games": [self._page(game, day) for game in games]}

    def _page(self, game: str, day: date) -> Json:
        finished, begun = daily.results(self._shelf, game), daily.in_progress(self._shelf, game)
        streak = daily.streak(self._shelf, game)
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
    facts = [results.outcome(entry), *results.marks(entry)]
    if streak > 1:
        facts.append(ngettext("{n} day in a row", "{n} days in a row", streak))
    return "\n".join((heading, results.bars(entry), " · ".join(facts)))
