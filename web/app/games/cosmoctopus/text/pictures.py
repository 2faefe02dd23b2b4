"""Which picture a card has. tools/site/art/cards.py draws them."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from inkytable.cosmoctopus.card_files import read_cards
from inkytable.cosmoctopus.cards.card import Card
from inkytable.cosmoctopus.editions import own_deck
from inkytable.cosmoctopus.terms import CARD_TYPES


class Look(NamedTuple):
    icon: str  # it stands in until the pictures are there, and is shown on a bare one
    picture: str


def of(cards: Sequence[Card], index: int) -> Look:
    card = cards[index]
    art = card.art if card.art in _types() else _spare(cards, index)
    is_drawn = _types()[art] == card.type
    return Look(f"art-{art}", f"art-{art}" if is_drawn else f"bare-{CARD_TYPES[card.type]}")


def _spare(cards: Sequence[Card], index: int) -> str:
    """For an own card that names none: one of its type's that the deck doesn't use, if any."""
    kind, used = cards[index].type, {card.art for card in cards}
    ours = [art for art, its_type in _types().items() if its_type == kind]
    spare = [art for art in ours if art not in used] or ours
    rank = sum(card.type == kind and card.art not in _types() for card in cards[:index])
    return spare[rank % len(spare)]


@cache
def _types() -> dict[str, int]:
    return {card.art: card.type for card in read_cards(own_deck()["cards"])}
