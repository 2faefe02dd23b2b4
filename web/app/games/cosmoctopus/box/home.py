"""The box's own screen: start the companion, and make, import or open a deck."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.base.i18n import N_, _, isolated
from app.base.screen import Deletion, File, Link, Next, Screen
from app.games.cosmoctopus.box import companion, companion_setup, remarks, stored_decks
from app.games.cosmoctopus.box.stored_decks import GAME
from app.storage import decks
from app.storage.store import Storage
from inkytable.core import links
from inkytable.core.errors import MissingDeckError
from inkytable.core.protocol import Json
from inkytable.cosmoctopus.decks import constellations, deck
from inkytable.cosmoctopus.decks.decoding import CODE_PAGES, MOST_BYTES, EncodingError
from inkytable.cosmoctopus.decks.faults import DeckError
from inkytable.registry import GAMES

_CODE_PAGES = dict(
    zip(CODE_PAGES, (N_("Western"), N_("Central European"), N_("Cyrillic")), strict=True)
)


class _Import(NamedTuple):
    """What became of the last file that was tried."""

    file: str = ""
    faults: Sequence[str] = ()
    notes: Sequence[str] = ()
    added: str = ""  # the deck that the notes are about
    data: str = ""  # a character for each byte, while its code page is asked for
    readings: Mapping[str, list[str]] = {}
    waiting: str = ""  # the deck's text, while it is asked whether that replaces another

    @property
    def stem(self) -> str:
        return self.file.rpartition(".")[0] or self.file


class BoxView(NamedTuple):
    is_awaited: bool
    companion: companion_setup.Choices
    decks: dict[str, decks.Kept]
    last: _Import
    replaceable: dict[str, str]  # the name of each deck that the waiting file may replace
    code_pages: dict[str, str]
    lacks_tentacles: bool
    most: int = MOST_BYTES


class BoxScreen(Screen):
    template = "games/cosmoctopus/box/home.html"

    def __init__(self, storage: Storage, link: str = "") -> None:
        """`link` is one that waits for its deck."""
        self._storage, self._link = storage, link
        self._last = _Import()

    def on_set(self, name: str, value: str) -> None:
        self._storage.remember(companion_setup.SETTINGS, {name: value})

    def on_accompany(self) -> str:
        started = companion_setup.start(self._storage)
        companion.save(self._storage, started.id, started)
        return f"table {started.id}"

    def on_copy(self) -> str:
        key = stored_decks.add(self._storage, _("My deck"), deck.ours())
        return f"cosmoctopus/deck {key}"

    def on_download(self) -> File:
        return File.csv("cosmoctopus", deck.ours().text())

    def on_import(self, file: str) -> Next:
        name, _break, data = file.partition("\n")
        self._last = _Import(name)
        return self._import(data)

    def on_encoding(self, page: str) -> Next:
        return self._import(self._last.data, page) if page in self._last.readings else None

    def on_replace(self, key: str) -> Next:
        if key not in self._replaceable():
            return None
        name, found = self._replaceable()[key], stored_decks.read(self._last.waiting)
        message = _("Replaced the deck “{name}”.").format(name=isolated(name))
        return Deletion(message, stored_decks.changes(self._storage, key, found), self._show(key))

    def on_keep_both(self) -> Next:
        if not self._last.waiting:
            return None
        found = stored_decks.read(self._last.waiting)
        return self._show(stored_decks.add(self._storage, self._last.stem, found)) or None

    def on_tentacles(self) -> Next:
        if not self._last.added:
            return None
        stored_decks.give_tentacles(self._storage, self._last.added)
        return f"cosmoctopus/deck {self._last.added}"

    def on_unreadable(self) -> None:
        self.notice = _("That file couldn't be read. Try choosing it again.")

    def view(self) -> BoxView:
        own = decks.of(self._storage, GAME)
        added = stored_decks.read(kept.text).rows if (kept := own.get(self._last.added)) else []
        return BoxView(
            is_awaited=bool(self._link),
            companion=companion_setup.choices(self._storage),
            decks=dict(sorted(own.items(), key=lambda each: each[1])),
            last=self._last,
            replaceable=self._replaceable(),
            code_pages={page: _(name) for page, name in _CODE_PAGES.items()},
            lacks_tentacles=any(map(constellations.lacks_tentacle, added)),
        )

    def memo(self) -> Json:
        return self._last._asdict()

    def recall(self, memo: Json) -> None:
        self._last = _Import(**memo)

    def _import(self, data: str, encoding: str | None = None) -> Next:
        """A wrong code page can cause faults, so the question stays until there are none."""
        name = self._last.file
        try:
            found = deck.read(data.encode("latin-1"), encoding)
        except EncodingError as error:
            self._last = _Import(name, data=data, readings=error.readings)
            return None
        except DeckError as error:
            self._last = self._last._replace(faults=[*map(remarks.about_a_file, error.faults)])
            return None
        if self._link:
            try:
                links.read(self._link, GAMES, lambda _rules: [found.sheets()])
            except MissingDeckError as error:
                fault = _(
                    "This is another deck. Its fingerprint is {found}, and the link's is {wanted}."
                ).format(
                    found=links.fingerprint(found.sheets()), wanted=error.values["fingerprint"]
                )
                self._last = self._last._replace(faults=[fault])
                return None
        # A file that is here already isn't added again.
        text, own = found.text(), decks.of(self._storage, GAME)
        key = next((key for key in own if own[key].text == text), "")
        self._last = _Import(name, notes=[*map(remarks.about_a_file, found.notes)])
        if not (key or self._link) and stored_decks.named_like(self._storage, self._last.stem):
            self._last = self._last._replace(waiting=text)
            return None
        key = key or stored_decks.add(self._storage, self._last.stem, found)
        return Link(self._link) if self._link else self._show(key) or None

    def _show(self, key: str) -> str:
        """The address of the deck that the file has become, unless its notes come first."""
        self._last = self._last._replace(added=key, waiting="")
        return "" if self._last.notes else f"cosmoctopus/deck {key}"

    def _replaceable(self) -> dict[str, str]:
        keys = stored_decks.named_like(self._storage, self._last.stem) if self._last.waiting else []
        return {key: decks.of(self._storage, GAME)[key].name for key in keys}
