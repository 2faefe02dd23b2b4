"""A row of a deck as it is drawn. The row needn't be a legal card."""

from typing import NamedTuple

from app.base.i18n import listed
from app.games.cosmoctopus.box.effect_lists import EffectList
from app.games.cosmoctopus.text import faces, words
from inkytable.cosmoctopus.cards.card import Card
from inkytable.cosmoctopus.cards.notation import Cost, read_cost, read_slots
from inkytable.cosmoctopus.decks.spreadsheet import Row
from inkytable.cosmoctopus.investigator.investigator_cards import Behaviour
from inkytable.cosmoctopus.terms import CARD_TYPES, RESOURCES


class DrawnRow(NamedTuple):
    name: str
    is_checked: bool
    text: str
    icon: str = ""
    face: faces.Face | None = None  # a devotee card has this in place of an icon


def card(row: Row) -> Card:
    cost, slots = read_cost(row["cost"]), read_slots(row["slots"]) if row["slots"] else ()
    kind, effects = CARD_TYPES.index(row["type"]), EffectList(row).effects
    return Card(row["name"], kind, cost or Cost(), slots, effects, row["art"], cost is None, ())


def drawn(row: Row) -> DrawnRow:
    name, is_checked = words.card_name(row["name"]), bool(row["checked"])
    if row["type"] in CARD_TYPES:
        face = faces.face([card(row)], 0)
        return DrawnRow(name, is_checked, face.label, face=face)
    if row["type"] == "hand":
        cards = map(words.card_name, row["cards"].split("; "))
        return DrawnRow(name, is_checked, listed(cards), "hand")
    if row["type"] == "revelation":
        return DrawnRow(name, is_checked, words.revelation(EffectList(row).effects), "investigator")
    effects = (EffectList(row, column).effects for column in ("tentacle", "knowledge"))
    behaviour = Behaviour("", RESOURCES.index(row["watches"]), *effects)
    return DrawnRow(name, is_checked, words.behaviour(behaviour), "watched")


def type_names() -> dict[str, str]:
    return {name: words.capitalised(words.card_type(n)) for n, name in enumerate(CARD_TYPES)}
