"""A game's rules, its icon guide and its card library, with one search for all three."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.base.i18n import N_, _, explain
from app.base.screen import Screen
from app.base.searching import finds
from app.session.manifest import MANIFESTS
from app.session.rulebook import Library, Rulebook
from app.storage.store import Storage
from inkytable import GameError
from inkytable.core.protocol import Json

MOST_QUERY = 60
_TABS = {"rules": N_("Rules"), "signs": N_("Icons"), "cards": N_("Cards")}


class RulesView(NamedTuple):
    game: str
    titles: Mapping[str, str]
    tabs: Mapping[str, tuple[str, int]]  # a label, and how much it finds
    tab: str
    found: Sequence[object]
    library: Library | None
    query: str
    most_query: int = MOST_QUERY


class Rules(Screen):
    template = "screens/rules.html"

    def __init__(self, storage: Storage, game: str = "", slot: str = "") -> None:
        """`game` may be `GAME/VARIANT`. With the slot of a save, it lists that game's cards."""
        self._books = {name: each.rulebook() for name, each in MANIFESTS.items()}
        self._variant_titles: dict[str, str] = {}
        for name, book in list(self._books.items()):
            for key, title, passages, signs in book.variants:
                self._books[f"{name}/{key}"] = Rulebook(passages, signs)
                self._variant_titles[f"{name}/{key}"] = title
        self._game = game if game in self._books else next(iter(self._books))
        self._tab, self._query = "rules", ""
        self._filters: dict[str, str] = {}
        self._decks: dict[str, Mapping[str, str]] = {}  # by game, as the reader can turn to another
        if slot:
            try:
                played = storage.load(slot)
                self._decks[played.rules.name] = played.setup.deck
            except GameError as error:  # the rules can still be read
                self.notice = explain(error)

    def on_game(self, game: str) -> None:
        self._game, self._tab = game, "rules"

    def on_tab(self, tab: str) -> None:
        self._tab = tab

    def on_filter(self, name: str, value: str) -> None:
        self._filters[name] = "" if self._filters.get(name) == value else value

    def on_search(self, query: str) -> None:
        self._query = query[:MOST_QUERY]

    def view(self) -> RulesView:
        game, book, query = self._game.partition("/")[0], self._books[self._game], self._query
        passages = [p._replace(title=_(p.title), text=_(p.text)) for p in book.passages]
        signs = [sign._replace(name=_(sign.name), meaning=_(sign.meaning)) for sign in book.signs]
        found: dict[str, Sequence[object]] = {
            "rules": [each for each in passages if finds(query, each.title, each.text)],
            "signs": [each for each in signs if finds(query, each.name, each.meaning)],
        }
        library = (
            book.library(query, self._filters, self._decks.get(game)) if book.library else None
        )
        if library:
            found["cards"] = library.cards
        titles = {
            name: _(each.title)
            for name, each in MANIFESTS.items()
            if self._books[name].passages or name == game
        }
        titles[game] = _(self._variant_titles.get(self._game, MANIFESTS[game].title))
        tabs = {tab: (_(_TABS[tab]), len(found[tab])) for tab in found}
        return RulesView(game, titles, tabs, self._tab, found[self._tab], library, query)

    def memo(self) -> Json:
        return {"as": [self._game, self._tab, self._query, self._filters]}

    def recall(self, memo: Json) -> None:
        self._game, self._tab, self._query, self._filters = memo["as"]
