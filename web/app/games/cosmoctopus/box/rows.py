"""A row of a deck as it is drawn. The row needn't be a legal card."""

from app.base.i18n import listed
from app.games.cosmoctopus.text import faces, words
from inkytable.core.protocol import Json
from inkytable.cosmoctopus.cards.card import Card
from inkytable.cosmoctopus.cards.effects import Effect
from inkytable.cosmoctopus.cards.notation import Cost, read_cost, read_slots
from inkytable.cosmoctopus.decks.cells import language_of
from inkytable.cosmoctopus.decks.spreadsheet import Row
from inkytable.cosmoctopus.investigator.investigator_cards import Behaviour
from inkytable.cosmoctopus.terms import CARD_TYPES, RESOURCES


def effects(row: Row, column: str = "effect") -> tuple[Effect, ...]:
    return language_of(row["type"], column).parse(row[column])


def card(row: Row) -> Card:
    cost, slots = read_cost(row["cost"]), read_slots(row["slots"]) if row["slots"] else ()
    kind = CARD_TYPES.index(row["type"])
    return Card(
        row["name"], kind, cost or Cost(), slots, effects(row), row["art"], cost is None, ()
    )


def drawn(row: Row) -> Json:
    """A devotee card has a `face`, and any other row an `icon` and a `text`."""
    shown = {"name": words.card_name(row["name"]), "is_checked": bool(row["checked"]), "face": None}
    if row["type"] in CARD_TYPES:
        return shown | {"face": (face := faces.face([card(row)], 0)), "text": face.label}
    if row["type"] == "hand":
        return shown | {
            "icon": "hand",
            "text": listed(map(words.card_name, row["cards"].split("; "))),
        }
    if row["type"] == "revelation":
        text = words.revelation(effects(row))
        return shown | {"icon": "investigator", "text": text}
    watches = RESOURCES.index(row["watches"])
    behaviour = Behaviour("", watches, effects(row, "tentacle"), effects(row, "knowledge"))
    return shown | {"icon": "watched", "text": words.behaviour(behaviour)}
