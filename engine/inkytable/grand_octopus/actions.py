"""Action codes: a verb and up to three numbers, in octal. Saves hold them, so they never change."""

from inkytable.core.protocol import Action
from inkytable.grand_octopus.terms import COMPONENTS, EXTERIOR, FIGHT, PEACE, ROOMS

SET = 0  # the Cultist's room and the Offspring's; or `EXTERIOR`, for both hands on one number
PROPOSE = 1  # an outcome
VOTE = 2  # for an outcome
GATHER = 3
PASS = 4
SWAP = 5  # the component to give, the other cult, and the component to take
SACRIFICE = 6  # against a cult
SURRENDER = 7  # a component

_VERBS = ("set", "propose", "vote", "gather", "pass", "swap", "sacrifice", "surrender")
_OUTCOMES = {PEACE: "that nothing happens", FIGHT: "a fight"}


def encode(verb: int, first: int = 0, second: int = 0, third: int = 0) -> int:
    return verb | first << 3 | second << 6 | third << 9


def decode(code: int) -> tuple[int, int, int, int]:
    return code & 7, code >> 3 & 7, code >> 6 & 7, code >> 9


def describe(_state: object, code: int) -> Action:
    verb, first, second, third = decode(code)
    outcome = _OUTCOMES.get(first, f"that seat {first} dominates")
    if verb == SET and first != EXTERIOR:
        text = f"send the Cultist to the {ROOMS[first]} and the Offspring to the {ROOMS[second]}"
    else:
        text = (
            "set both hands on one number",
            f"propose {outcome}",
            f"vote: {outcome}",
            "gather the component",
            "pass",
            f"swap a {COMPONENTS[first]} for seat {second}'s {COMPONENTS[third]}",
            f"sacrifice a cultist against seat {first}",
            f"give up the {COMPONENTS[first]}",
        )[verb]
    return Action(code, _VERBS[verb], first, text)
