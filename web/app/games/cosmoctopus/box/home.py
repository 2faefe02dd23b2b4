"""The box's own screen: start the companion, and make, import or open a deck."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.base.i18n import N_, _
from app.base.screen import Link, Next, Screen
from app.games.cosmoctopus.box import companion, stored_decks
from app.games.cosmoctopus.box.stored_decks import GAME
from app.games.cosmoctopus.screens.setup import HIDDEN, revelations
from app.games.cosmoctopus.text import words
from app.screens.new_game import Option, translated
from app.storage import decks
from app.storage.store import Storage
from inkytable.core import links
from inkytable.core.errors import MissingDeckError
from inkytable.core.protocol import Json, Sheets
from inkytable.cosmoctopus.decks import constellations, deck
from inkytable.cosmoctopus.decks.decoding import CODE_PAGES, MOST_BYTES, EncodingError
from inkytable.cosmoctopus.decks.faults import DeckError
from inkytable.cosmoctopus.investigator.companion import Companion
from inkytable.registry import GAMES

_SETTINGS = "companion"
_CARDS = {
    "printed": Option(
        N_("Printed cards"), N_("It says when to read a printed card, and you enter what happens.")
    ),
    "ours": Option(N_("Our cards"), N_("It plays our behaviour and revelation cards by itself.")),
}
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


class Box(Screen):
    """Its argument, if any, is a link that waits for its deck."""

    template = "games/cosmoctopus/box/home.html"

    def __init__(self, storage: Storage, link: str) -> None:
        self.address = f"cosmoctopus/box {link}"
        self._storage, self._link = storage, link
        self._last = _Import()

    def handle(self, verb: str, rest: str) -> Next:
        match verb:
            case "set":
                self._storage.remember(_SETTINGS, dict([rest.split(" ", 1)]))
            case "accompany":
                return self._accompany()
            case "copy":
                key = self._add(_("My deck"), deck.ours())
                return f"cosmoctopus/deck {key}"
            case "download":
                return stored_decks.as_file("cosmoctopus", deck.ours())
            case "import":
                name, _break, data = rest.partition("\n")
                self._last = _Import(name)
                return self._import(data)
            case "encoding" if rest in self._last.readings:
                return self._import(self._last.data, rest)
            case "tentacles" if key := self._last.added:
                stored_decks.give_tentacles(self._storage, key)
                return f"cosmoctopus/deck {key}"
            case "unreadable":
                self.notice = _("That file couldn't be read. Try choosing it again.")
        return None

    def context(self) -> Json:
        levels = {key: Option(_(name), "") for key, name in words.DIFFICULTIES.items()}
        return {
            "is_awaited": bool(self._link),
            "levels": levels,
            "cards": self._cards(),
            "chosen": self._chosen(),
            "revelations": self._revelations(self._chosen()["cards"]),
            "decks": dict(sorted(decks.of(self._storage, GAME).items(), key=lambda each: each[1])),
            "last": self._last,
            "code_pages": {page: _(name) for page, name in _CODE_PAGES.items()},
            "lacks_tentacles": self._lacks_tentacles(),
            "most": MOST_BYTES,
        }

    def memo(self) -> Json:
        return self._last._asdict()

    def recall(self, memo: Json) -> None:
        self._last = _Import(**memo)

    def _lacks_tentacles(self) -> bool:
        kept = stored_decks.find(self._storage, self._last.added)
        return any(
            map(constellations.lacks_tentacle, stored_decks.read(kept.text).rows if kept else ())
        )

    def _cards(self) -> dict[str, Option]:
        line = _("It plays the Investigator's cards of this deck by itself.")
        own = {key: Option(each.name, line) for key, each in decks.of(self._storage, GAME).items()}
        return translated(_CARDS) | own

    def _chosen(self) -> dict[str, str]:
        def pick(key: str, offered: list[str]) -> str:
            return kept[key] if kept.get(key) in offered else offered[0]

        kept = self._storage.settings(_SETTINGS)
        cards = pick("cards", list(self._cards()))
        return {
            "level": pick("level", list(words.DIFFICULTIES)),
            "cards": cards,
            "revelation": pick("revelation", [HIDDEN, *self._revelations(cards)]),
        }

    def _sheets(self, cards: str) -> Sheets:
        return (
            deck.ours() if cards == "ours" else stored_decks.load(self._storage, cards)[1]
        ).sheets()

    def _revelations(self, cards: str) -> dict[str, Option]:
        return {} if cards == "printed" else revelations(self._sheets(cards))

    def _accompany(self) -> Next:
        level, key, revelation = self._chosen().values()
        cards = None if key == "printed" else self._sheets(key)["investigator"]
        started = Companion.start(level, cards, None, None if revelation == HIDDEN else revelation)
        companion.save(self._storage, started.id, started)
        return f"table {started.id}"

    def _import(self, data: str, encoding: str | None = None) -> Next:
        """A wrong code page can cause faults, so the question stays until there are none."""
        name = self._last.file
        try:
            found = deck.read(data.encode("latin-1"), encoding)
        except EncodingError as error:
            self._last = _Import(name, data=data, readings=error.readings)
            return None
        except DeckError as error:
            self._last = self._last._replace(faults=[*map(stored_decks.told, error.faults)])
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
        key = self._add(name.rpartition(".")[0] or name, found, is_new=False)
        if self._link:
            return Link(self._link)
        self._last = _Import(name, notes=[*map(stored_decks.told, found.notes)], added=key)
        return None if found.notes else f"cosmoctopus/deck {key}"

    def _add(self, name: str, made: deck.Deck, is_new: bool = True) -> str:
        """A file that is here already isn't added again."""
        known = decks.of(self._storage, GAME)
        for key in () if is_new else known:
            if known[key].text == made.text():
                return key
        names, name = {each.name for each in known.values()}, name[: decks.MOST_NAME - 4]
        free = next(
            each
            for n in range(1, len(names) + 2)
            if (each := f"{name} {n}" if n > 1 else name) not in names
        )
        stored_decks.keep(self._storage, key := stored_decks.new_key(), free, made)
        return key
