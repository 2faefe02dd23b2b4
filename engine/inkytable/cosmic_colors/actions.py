"""Action codes: a verb and two numbers. Saves hold them, so they never change."""

from inkytable.core.protocol import Action
from inkytable.cosmic_colors.cards import NAMES, SIDE_NAMES, name
from inkytable.cosmic_colors.grid import square

SIDE = 0  # to play as
PLACE = 1  # a card, on a cell
SCORE = 2  # an attribute, of a side
DISCARD = 3  # a card
SWAP = 4  # a card, for one of the teammate's
DRAW = 5
TAKE = 6  # in Junior: from a pile, by a side's attribute

_VERBS = ("side", "place", "score", "discard", "swap", "draw", "take")


def encode(verb: int, first: int = 0, second: int = 0) -> int:
    return verb | first << 3 | second << 8


def decode(code: int) -> tuple[int, int, int]:
    return code & 7, code >> 3 & 31, code >> 8


def describe(_state: object, code: int) -> Action:
    verb, first, second = decode(code)
    return Action(code, _VERBS[verb], first, _text(_VERBS[verb], first, second))


def _text(verb: str, first: int, second: int) -> str:
    match verb:
        case "side":
            return f"play as {SIDE_NAMES[first]}"
        case "place":
            return f"place a {name(first)} on {square(second)}"
        case "score":
            return f"score {NAMES[second][first]}"
        case "discard":
            return f"discard a {name(first)}"
        case "swap":
            return f"swap a {name(first)} for the teammate's {name(second)}"
        case "take":
            return f"take pile {first + 1} by its {('shape', 'colour')[second]}"
    return "end the turn"
