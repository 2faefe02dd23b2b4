"""The records: wins by game and difficulty, the best games and the latest."""

from app.i18n import _
from app.kept import records
from app.kept.records import Entry
from app.kept.shelf import Shelf
from app.play import results
from app.play.views import VIEWS
from app.screen import Link, Next, Screen
from inkytable.core.protocol import Json


class Records(Screen):
    template = "records.html"
    address = "records"

    def __init__(self, shelf: Shelf, _argument: str) -> None:
        self._shelf = shelf

    def handle(self, verb: str, rest: str) -> Next:
        name, _space, wanted = rest.partition(" ")
        for entry in records.read(self._shelf, name) if verb == "look" else ():
            if entry.id == wanted:
                return Link(entry.link, is_recorded=True)
        return None

    def context(self) -> Json:
        return {"games": [self._page(name) for name in VIEWS]}

    def _page(self, game: str) -> Json:
        entries = records.read(self._shelf, game)
        return {
            "title": _(VIEWS[game].TITLE),
            "modes": [
                {
                    "name": results.mode(game, mode),
                    "played": len(group),
                    "won": sum(each.score.won and each.is_mine for each in group),
                    "helped": sum(bool(e.score.won and e.is_mine and e.marks) for e in group),
                    "has_winner": any(each.is_mine for each in group),
                    "best": [_row(game, each) for each in records.best(game, group)],
                }
                for mode, group in sorted(records.by_mode(entries).items())
            ],
            "latest": [_row(game, each) for each in entries[::-1][: records.LATEST]],
        }


def _row(game: str, entry: Entry) -> Json:
    return {
        "outcome": results.outcome(entry),
        "mode": results.mode(game, entry.mode),
        "date": entry.finished[:10],
        "marks": results.marks(entry) + [_("daily")] * bool(entry.daily),
        "do": entry.link and f"look {game} {entry.id}",
    }
