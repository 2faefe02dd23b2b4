"""What the card editor draws."""

from typing import NamedTuple

from app.base.i18n import _
from app.games.cosmoctopus.box import rows, stored_decks
from app.games.cosmoctopus.box.edit import Edit
from app.games.cosmoctopus.box.effect_lists import EffectList, EffectPicker
from app.games.cosmoctopus.text import faces, words
from inkytable.cosmoctopus.cards import notation
from inkytable.cosmoctopus.cards.card import Card
from inkytable.cosmoctopus.cards.effects import MOST_AMOUNT, MOST_EFFECTS
from inkytable.cosmoctopus.decks import cells, constellations, deck
from inkytable.cosmoctopus.terms import CARD_TYPES, LIMIT, RESOURCES


class Shape(NamedTuple):
    """One way to join a constellation's slots by arrows."""

    face: faces.Face
    order: str
    is_chosen: bool


class Hand(NamedTuple):
    held: list[str]
    options: dict[str, str]


class CardView(NamedTuple):
    name: str  # as it is typed
    type: str
    watches: str
    drawn: rows.DrawnRow
    number: int
    total: int
    faults: list[str]
    section: str
    is_changed: bool
    lacks_tentacle: bool
    types: dict[str, str]
    resources: dict[str, str]
    lists: dict[str, list[EffectPicker]]  # by column
    card: Card | None  # if the row is a devotee card
    order: str  # of its slots, in words
    shapes: list[Shape]
    pictures: list[str]
    hand: Hand | None  # if the row is a starting hand
    most_name: int = cells.MOST_NAME
    most_amount: int = MOST_AMOUNT
    most_effects: int = MOST_EFFECTS


def card_view(edit: Edit, faults: list[str], section: str) -> CardView:
    row = edit.row
    card = rows.card(row) if row["type"] in CARD_TYPES else None
    columns = {"behaviour": ("tentacle", "knowledge"), "hand": ()}.get(row["type"], ("effect",))
    return CardView(
        name=row["name"],
        type=row["type"],
        watches=row["watches"],
        drawn=rows.drawn(row),
        number=edit.place + 1,
        total=len(stored_decks.read(edit.base).rows),
        faults=faults,
        section=section,
        is_changed=row != edit.before,
        lacks_tentacle=constellations.lacks_tentacle(row),
        types=rows.type_names(),
        resources={name: words.resource(n) for n, name in enumerate(RESOURCES)},
        lists={column: EffectList(row, column).pickers() for column in columns},
        card=card,
        order=faces.slot_order(card) if card else "",
        shapes=_shapes(card) if card and card.slots else [],
        pictures=deck.pictures() if section == "art" else [],
        hand=_hand(edit) if row["type"] == "hand" else None,
    )


def _shapes(card: Card) -> list[Shape]:
    resources = [slot.resource for slot in card.slots]
    cards = (card._replace(slots=notation.slots_of(each, resources)) for each in notation.SHAPES)
    return [Shape(faces.face([each], 0), faces.slot_order(each), each == card) for each in cards]


def _hand(edit: Edit) -> Hand:
    held = [name for name in edit.row["cards"].split("; ") if name]
    free = sorted({*deck.undealt(edit.rows), *held})
    options = {"": _("No card")} | {name: words.card_name(name) for name in free}
    return Hand(held + [""] * (len(held) < LIMIT), options)
