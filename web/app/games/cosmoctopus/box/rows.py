"""A row of a deck as it is drawn. The row needn't be a legal card."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from app.base.i18n import listed
from app.games.cosmoctopus.box.effect_lists import EffectList
from app.games.cosmoctopus.text import faces, words
from inkytable.cosmoctopus.cards.card import Card
from inkytable.cosmoctopus.cards.notation import Cost, read_cost, read_slots
from inkytable.cosmoctopus.decks.deck import pictures
from inkytable.cosmoctopus.decks.spreadsheet import Row
from inkytable.cosmoctopus.investigator.investigator_cards import Behaviour
from inkytable.cosmoctopus.terms import CARD_TYPES, RESOURCES


class DrawnRow(NamedTuple):
    name: str
    is_checked: bool
    text: str
    picture: str = ""
    face: faces.Face | None = None  # a devotee card has this in place of a picture


def card(row: Row) -> Card:
    return _card(tuple(row.items()))


@lru_cache(maxsize=512)
def _card(cells: tuple[tuple[str, str], ...]) -> Card:
    row = dict(cells)
    cost, slots = read_cost(row["cost"]), read_slots(row["slots"]) if row["slots"] else ()
    kind, effects = CARD_TYPES.index(row["type"]), EffectList(row).effects
    return Card(row["name"], kind, cost or Cost(), slots, effects, row["art"], cost is None, ())


def drawn(deck: Sequence[Row], place: int) -> DrawnRow:
    row = deck[place]
    name, is_checked = words.card_name(row["name"]), bool(row["checked"])
    if row["type"] in CARD_TYPES:
        face = _face(deck, place)
        return DrawnRow(name, is_checked, face.label, face=face)
    if row["type"] == "hand":
        cards = map(words.card_name, row["cards"].split("; "))
        return DrawnRow(name, is_checked, listed(cards), "art-papers")
    if row["type"] == "revelation":
        return DrawnRow(name, is_checked, words.revelation(EffectList(row).effects), "investigator")
    effects = (EffectList(row, column).effects for column in ("tentacle", "knowledge"))
    behaviour = Behaviour("", RESOURCES.index(row["watches"]), *effects)
    return DrawnRow(name, is_checked, words.behaviour(behaviour), "investigator")


def _face(deck: Sequence[Row], place: int) -> faces.Face:
    """The picture of a card that names none depends on the other cards."""
    if deck[place]["art"] in _our_pictures():
        return faces.face([card(deck[place])], 0)
    cards = [card(row) for row in deck if row["type"] in CARD_TYPES]
    return faces.face(cards, sum(row["type"] in CARD_TYPES for row in deck[:place]))


@cache
def _our_pictures() -> frozenset[str]:
    return frozenset(pictures())


def type_names() -> dict[str, str]:
    return {name: words.capitalised(words.card_type(n)) for n, name in enumerate(CARD_TYPES)}
