"""What the card editor draws."""

from typing import NamedTuple

from app.base.i18n import _, without_direction_controls
from app.games.cosmoctopus.box import rows
from app.games.cosmoctopus.box.edit import Edit
from app.games.cosmoctopus.box.effect_lists import EffectList, EffectPicker
from app.games.cosmoctopus.text import faces, pictures, words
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
    place: int  # in the deck
    number: int  # among the rows that it turns through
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
    pictures: dict[str, pictures.Look]  # by the name that a deck file has for it
    hand: Hand | None  # if the row is a starting hand
    most_name: int = cells.MOST_NAME
    most_amount: int = MOST_AMOUNT
    most_effects: int = MOST_EFFECTS


def card_view(edit: Edit, places: list[int], faults: list[str], section: str) -> CardView:
    row = edit.row
    card = rows.card(row) if row["type"] in CARD_TYPES else None
    columns = {"behaviour": ("tentacle", "knowledge"), "hand": ()}.get(row["type"], ("effect",))
    return CardView(
        name=name_in_field(row["name"]) if row["name"] == edit.before["name"] else row["name"],
        type=row["type"],
        watches=row["watches"],
        drawn=rows.drawn([*edit.rows[: edit.place], row, *edit.rows[edit.place + 1 :]], edit.place),
        place=edit.place,
        number=places.index(edit.place) + 1,
        total=len(places),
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
        pictures=_pictures(card) if card and section == "art" else {},
        hand=_hand(edit) if row["type"] == "hand" else None,
    )


def name_in_field(name: str) -> str:
    """One of ours is translated, less the soft hyphens that typing would trip over."""
    shown = without_direction_controls(words.card_name(name))
    return shown if shown == name else shown.replace("\xad", "")


def _pictures(card: Card) -> dict[str, pictures.Look]:
    """Each as this card would show it. Those that were painted for its type come first."""
    looks = {art: pictures.of([card._replace(art=art)], 0) for art in deck.pictures()}
    return dict(sorted(looks.items(), key=lambda each: each[1].picture != each[1].icon))


def _shapes(card: Card) -> list[Shape]:
    resources = [slot.resource for slot in card.slots]
    cards = (card._replace(slots=notation.slots_of(each, resources)) for each in notation.SHAPES)
    return [Shape(faces.face([each], 0), faces.slot_order(each), each == card) for each in cards]


def _hand(edit: Edit) -> Hand:
    held = [name for name in edit.row["cards"].split("; ") if name]
    free = sorted({*deck.undealt(edit.rows), *held}, key=words.card_name)
    options = {"": _("No card")} | {name: words.card_name(name) for name in free}
    return Hand(held + [""] * (len(held) < LIMIT), options)
