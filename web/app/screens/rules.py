"""A game's rules, its icon guide and its card library, with one search for all three."""

from app.i18n import N_, _
from app.kept.shelf import Shelf
from app.play.views import RULEBOOKS, VIEWS
from app.screen import Next, Screen
from app.searching import finds
from inkytable.core.protocol import Json

MOST_QUERY = 60
_TABS = {"rules": N_("Rules"), "signs": N_("Icons"), "cards": N_("Cards")}


class Rules(Screen):
    template = "rules.html"

    def __init__(self, _shelf: Shelf, game: str) -> None:
        self.address = f"rules {game}"
        self._game = game if game in RULEBOOKS else next(iter(RULEBOOKS))
        self._tab, self._query = "rules", ""
        self._filters: dict[str, str] = {}

    def handle(self, verb: str, rest: str) -> Next:
        match verb, rest.split():
            case "game", [game] if game in RULEBOOKS:
                self._game, self._tab = game, "rules"
            case "tab", [tab] if tab in _TABS:
                self._tab = tab
            case "filter", [name, value]:
                self._filters[name] = "" if self._filters.get(name) == value else value
            case "search", _:
                self._query = rest[:MOST_QUERY]
        return None

    def context(self) -> Json:
        book, query = RULEBOOKS[self._game], self._query
        passages = [p._replace(title=_(p.title), text=_(p.text)) for p in book.PASSAGES]
        signs = [sign._replace(name=_(sign.name), meaning=_(sign.meaning)) for sign in book.SIGNS]
        found: Json = {
            "rules": [each for each in passages if finds(query, each.title, each.text)],
            "signs": [each for each in signs if finds(query, each.name, each.meaning)],
        }
        if library := book.library(query, self._filters):
            found["cards"] = library["cards"]
        return {
            "game": self._game,
            "titles": {name: _(view.TITLE) for name, view in VIEWS.items()},
            "tabs": {tab: (_(_TABS[tab]), len(found[tab])) for tab in found},
            "tab": self._tab,
            "found": found[self._tab],
            "library": library,
            "query": query,
            "most_query": MOST_QUERY,
        }

    def memo(self) -> Json:
        return {"as": [self._game, self._tab, self._query, self._filters]}

    def recall(self, memo: Json) -> None:
        self._game, self._tab, self._query, self._filters = memo["as"]
