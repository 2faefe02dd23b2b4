"""The choices for a new game with the companion."""

from collections.abc import Mapping
from typing import NamedTuple

from app.base.i18n import N_, _
from app.games.cosmoctopus import our_decks
from app.games.cosmoctopus.box.stored_decks import GAME
from app.games.cosmoctopus.screens.setup import HIDDEN, revelations, sheets_of
from app.games.cosmoctopus.text import words
from app.screens.new_game import Option, translated
from app.storage import decks
from app.storage.store import Storage
from inkytable.core.protocol import Sheets
from inkytable.cosmoctopus.investigator.companion import Companion

SETTINGS = "companion"
_CARDS = {
    "printed": Option(
        N_("Printed cards"), N_("It says when to read a printed card, and you enter what happens.")
    ),
    "ours": Option(N_("Our cards"), N_("It plays our behaviour and revelation cards by itself.")),
}


class Choice(NamedTuple):
    options: Mapping[str, Option]
    chosen: str


class Choices(NamedTuple):
    level: Choice
    cards: Choice
    revelation: Choice  # the printed cards have no options


def choices(storage: Storage) -> Choices:
    def choice(key: str, options: Mapping[str, Option]) -> Choice:
        chosen = kept[key] if kept.get(key) in list(options) else next(iter(options), HIDDEN)
        return Choice(options, chosen)

    kept = storage.settings(SETTINGS)
    line = _("It plays the Investigator's cards of this deck by itself.")
    own = {key: Option(each.name, line) for key, each in decks.of(storage, GAME).items()}
    earlier = {
        key: Option(our_decks.name(edition), _(_CARDS["ours"].line))
        for key, edition in our_decks.CHOICES.items()
        if key not in _CARDS
    }
    cards = choice("cards", translated(_CARDS) | earlier | own)
    sheets = _sheets(storage, cards.chosen)
    return Choices(
        choice("level", {key: Option(_(name), "") for key, name in words.DIFFICULTIES.items()}),
        cards,
        choice("revelation", revelations(sheets) if sheets else {}),
    )


def start(storage: Storage) -> Companion:
    level, key, revelation = (each.chosen for each in choices(storage))
    cards = sheets["investigator"] if (sheets := _sheets(storage, key)) else None
    return Companion.start(level, cards, None, None if revelation == HIDDEN else revelation)


def _sheets(storage: Storage, key: str) -> Sheets | None:
    return None if key == "printed" else sheets_of(storage, key)
