"""The box's own screen: start the companion, and make, import or open a deck."""

from app.cosmoctopus import words
from app.cosmoctopus.box import companion, shelved
from app.cosmoctopus.box.shelved import GAME
from app.cosmoctopus.setup import HIDDEN, revelations
from app.i18n import N_, _
from app.kept import decks
from app.kept.shelf import Shelf
from app.screen import Link, Next, Screen
from app.screens.newgame import Option, translated
from inkytable.core import links
from inkytable.core.errors import GameError, MissingDeckError
from inkytable.core.protocol import Json, Sheets
from inkytable.cosmoctopus.companion import Companion
from inkytable.cosmoctopus.decks import deck
from inkytable.cosmoctopus.decks.decoding import MOST_BYTES
from inkytable.cosmoctopus.decks.faults import DeckError, Remark
from inkytable.registry import GAMES

_SETTINGS = "companion"
_CARDS = {
    "printed": Option(
        N_("Printed cards"), N_("It says when to read a printed card, and you enter what happens.")
    ),
    "ours": Option(N_("Our cards"), N_("It plays our behaviour and revelation cards by itself.")),
}


class Box(Screen):
    """Its argument, if any, is a link that waits for its deck."""

    template = "cosmoctopus/box/home.html"

    def __init__(self, shelf: Shelf, link: str) -> None:
        self.address = f"cosmoctopus/box {link}"
        self._shelf, self._link = shelf, link
        self._file = ""  # the name of the last one tried
        self._faults: list[Remark] = []
        self._notes: list[Remark] = []
        self._added = ""  # the deck that the notes are about

    def handle(self, verb: str, rest: str) -> Next:
        match verb:
            case "set":
                self._shelf.remember(_SETTINGS, dict([rest.split(" ", 1)]))
            case "accompany":
                return self._accompany()
            case "copy":
                return f"cosmoctopus/deck {self._add(_('My deck'), deck.ours())}"
            case "download":
                return shelved.as_file("cosmoctopus", deck.ours())
            case "import":
                return self._import(*rest.split("\n", 1))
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
            "decks": dict(sorted(decks.of(self._shelf, GAME).items(), key=lambda each: each[1])),
            "file": self._file,
            "faults": [*map(shelved.told, self._faults)],
            "notes": [*map(shelved.told, self._notes)],
            "added": self._added,
            "most": MOST_BYTES,
        }

    def _cards(self) -> dict[str, Option]:
        line = _("It plays the Investigator's cards of this deck by itself.")
        own = {key: Option(each.name, line) for key, each in decks.of(self._shelf, GAME).items()}
        return translated(_CARDS) | own

    def _chosen(self) -> dict[str, str]:
        def pick(key: str, offered: list[str]) -> str:
            return kept[key] if kept.get(key) in offered else offered[0]

        kept = self._shelf.settings(_SETTINGS)
        cards = pick("cards", list(self._cards()))
        return {
            "level": pick("level", list(words.DIFFICULTIES)),
            "cards": cards,
            "revelation": pick("revelation", [HIDDEN, *self._revelations(cards)]),
        }

    def _sheets(self, cards: str) -> Sheets:
        return (deck.ours() if cards == "ours" else shelved.load(self._shelf, cards)[1]).sheets()

    def _revelations(self, cards: str) -> dict[str, Option]:
        return {} if cards == "printed" else revelations(self._sheets(cards))

    def _accompany(self) -> Next:
        level, key, revelation = self._chosen().values()
        cards = None if key == "printed" else self._sheets(key)["investigator"]
        started = Companion.start(level, cards, None, None if revelation == HIDDEN else revelation)
        companion.save(self._shelf, started.id, started)
        return f"table {started.id}"

    def _import(self, name: str, data: str) -> Next:
        self._file, self._faults, self._notes, self._added = name, [], [], ""
        try:
            found = deck.read(data.encode("latin-1"))
        except DeckError as error:
            self._faults = list(error.faults)
            return None
        if self._link:
            try:
                links.read(self._link, GAMES, lambda _rules: [found.sheets()])
            except MissingDeckError as error:
                message = GameError(
                    "This is another deck. Its fingerprint is {found}, and the link's is {wanted}.",
                    found=links.fingerprint(found.sheets()),
                    wanted=error.values["fingerprint"],
                )
                self._faults = [Remark(message)]
                return None
        key = self._add(name.rpartition(".")[0] or name, found, is_new=False)
        if self._link:
            return Link(self._link)
        self._notes, self._added = found.notes, key
        return None if found.notes or self.notice else f"cosmoctopus/deck {key}"

    def _add(self, name: str, made: deck.Deck, is_new: bool = True) -> str:
        """A file that is here already isn't added again."""
        known = decks.of(self._shelf, GAME)
        for key in () if is_new else known:
            if known[key].text == made.text():
                return key
        names, name = {each.name for each in known.values()}, name[: decks.MOST_NAME - 4]
        free = next(
            each
            for n in range(1, len(names) + 2)
            if (each := f"{name} {n}" if n > 1 else name) not in names
        )
        self.notice = shelved.keep(self._shelf, key := shelved.new_key(), free, made)
        return key
