"""The records: wins by game and difficulty, the best games and the latest."""

from app.base.i18n import _
from app.base.screen import Link, Next, Screen
from app.session import result_text
from app.session.manifest import VIEWS
from app.storage import records
from app.storage.records import Entry
from app.storage.store import Storage
from inkytable.core.protocol import Json


class Records(Screen):
    template = "screens/records.html"
    address = "records"

    def __init__(self, storage: Storage, _argument: str) -> None:
        self._storage = storage

    def handle(self, verb: str, rest: str) -> Next:
        name, _space, wanted = rest.partition(" ")
        for entry in records.read(self._storage, name) if verb == "look" else ():
            if entry.id == wanted:
                return Link(entry.link, is_recorded=True)
        return None

    def context(self) -> Json:
        return {"games": [self._page(name) for name in VIEWS]}

    def _page(self, game: str) -> Json:
        entries = records.read(self._storage, game)
        return {
            "title": _(VIEWS[game].TITLE),
            "modes": [
                {
                    "name": result_text.mode(game, mode),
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
        "outcome": result_text.outcome(entry),
        "mode": result_text.mode(game, entry.mode),
        "date": entry.finished[:10],
        "marks": result_text.marks(entry) + [_("daily")] * bool(entry.daily),
        "do": entry.link and f"look {game} {entry.id}",
    }
