"""Action codes: a verb plus a target times `STRIDE`. Saves hold them, so they never change."""

from inkytable.core.protocol import Action
from inkytable.cosmoctopus.realm.tiles import TILES
from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.terms import CARD_TYPES, RESOURCES, SLOTS

STRIDE = 32

MOVE = 0  # to a tile
PLAY = 1  # a card
KNOWLEDGE = 2  # of a resource
END = 3
SPEND = 4  # one of a resource
DISCARD = 5  # a card
TOKEN = 6
TAKE = 7  # a card
TAKE_TYPE = 8  # a card type
GAIN = 9  # a resource
PLACE = 10  # on slot `target % SLOTS` of card `target // SLOTS`
KEEP = 11
RESOLVE = 12  # a constellation
DECLINE = 13
DONATE = 14  # to a seat
BRIDGE = 15  # lift the end of the cosmic bridge that is on a tile
ANCHOR = 16  # put it down on a tile

_WORDS = {
    MOVE: ("move", "move to '{tile}'"),
    PLAY: ("play", "play {card}"),
    KNOWLEDGE: ("knowledge", "take the Forbidden Knowledge of {resource}"),
    END: ("end", "end the turn"),
    SPEND: ("spend", "spend 1 {resource}"),
    DISCARD: ("discard", "discard {card}"),
    TOKEN: ("token", "spend the discount token"),
    TAKE: ("take", "take {card}"),
    TAKE_TYPE: ("take_type", "take every {type} from the row"),
    GAIN: ("gain", "gain {resource}"),
    PLACE: ("place", "fill {slot}"),
    KEEP: ("keep", "keep the rest"),
    RESOLVE: ("resolve", "resolve {card}"),
    DECLINE: ("decline", "decline"),
    DONATE: ("donate", "give the bonus to {seat}"),
    BRIDGE: ("bridge", "lift the bridge from '{tile}'"),
    ANCHOR: ("anchor", "put the bridge on '{tile}'"),
}


def describe(state: State, code: int) -> Action:
    target, verb = divmod(code, STRIDE)
    name, text = _WORDS[verb]
    before, _, rest = text.partition("{")
    noun, _, after = rest.partition("}")
    return Action(code, name, target, before + _name(state, noun, target) + after)


def _name(state: State, noun: str, target: int) -> str:
    match noun:
        case "tile":
            return TILES[target]
        case "card":
            return state.cards[target].name
        case "resource":
            return RESOURCES[target]
        case "type":
            return CARD_TYPES[target]
        case "slot":
            return f"slot {target % SLOTS + 1} of {state.cards[target // SLOTS].name}"
        case "seat":
            return f"seat {target}"
    return ""
