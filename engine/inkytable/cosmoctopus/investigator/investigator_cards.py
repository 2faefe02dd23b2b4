"""The Investigator's behaviour and revelation cards, read from their card file."""

from functools import lru_cache
from typing import NamedTuple

from inkytable.core.errors import GameError
from inkytable.core.options import one_of
from inkytable.cosmoctopus.cards.effects import BEHAVIOUR, REVELATION, Effect
from inkytable.cosmoctopus.cards.sheets import Row, read_rows
from inkytable.cosmoctopus.cards.spelling import tidy
from inkytable.cosmoctopus.terms import RESOURCES

COLUMNS = ("name", "type", "watches", "tentacle", "knowledge", "rule")


class Behaviour(NamedTuple):
    name: str
    watches: int
    on_tentacle: tuple[Effect, ...]
    on_knowledge: tuple[Effect, ...]


class Revelation(NamedTuple):
    name: str
    effects: tuple[Effect, ...]


class Dossier(NamedTuple):
    behaviours: tuple[Behaviour, ...]
    revelations: tuple[Revelation, ...]


@lru_cache(maxsize=8)
def read_dossier(text: str) -> Dossier:
    cards = read_rows(text, COLUMNS, _make_card)
    dossier = Dossier(
        tuple(card for card in cards if isinstance(card, Behaviour)),
        tuple(card for card in cards if isinstance(card, Revelation)),
    )
    if not all(dossier):
        raise GameError("The Investigator needs at least one behaviour and one revelation.")
    return dossier


def _make_card(row: Row) -> Behaviour | Revelation:
    if one_of("type", tidy(row["type"]), ("behaviour", "revelation")) == "revelation":
        return Revelation(row["name"], REVELATION.parse(row["rule"]))
    return Behaviour(
        row["name"],
        RESOURCES.index(one_of("watches", tidy(row["watches"]), RESOURCES)),
        BEHAVIOUR.parse(row["tentacle"]),
        BEHAVIOUR.parse(row["knowledge"]),
    )
