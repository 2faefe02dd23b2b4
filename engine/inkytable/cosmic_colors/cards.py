"""The cards. One is a number: 5 times its shape plus its colour. The names are our own."""

from inkytable.core.rng import Rng

SHAPES, COLORS = SIDES = range(2)
SIDE_NAMES = ("Shapes", "Colors")
NAMES = (("star", "moon", "planet", "rocket", "sun"), ("red", "yellow", "green", "blue", "purple"))
ATTRIBUTES = range(5)
WILD = 25
CARDS = range(WILD + 1)
_COPIES = 4


def attribute(card: int, side: int) -> int:
    return card // 5 if side == SHAPES else card % 5


def name(card: int) -> str:
    return "wild" if card == WILD else f"{NAMES[COLORS][card % 5]} {NAMES[SHAPES][card // 5]}"


def shuffled(rng: Rng) -> list[int]:
    deck = list(range(WILD)) * _COPIES
    rng.shuffle(deck)
    return deck


def without(hand: tuple[int, ...], card: int) -> tuple[int, ...]:
    at = hand.index(card)
    return hand[:at] + hand[at + 1 :]
