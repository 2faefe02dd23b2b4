"""The option `twist`: a position to start from, and rules that are bent. See docs/dev/api.md."""

from collections.abc import Callable, Mapping, Sequence

from inkytable.core.errors import GameError, quote
from inkytable.core.options import one_of, only_known
from inkytable.core.protocol import Json
from inkytable.cosmoctopus.cards import slots
from inkytable.cosmoctopus.cards.card import Card
from inkytable.cosmoctopus.cards.powers import powers_of
from inkytable.cosmoctopus.state import Bent, State
from inkytable.cosmoctopus.terms import (
    CARD_TYPES,
    CONSTELLATION,
    HALLUCINATION,
    INVESTIGATOR,
    KNOWLEDGE_PRICE,
    LIMIT,
    RESOURCES,
    ROW_SIZE,
    TENTACLES_TO_WIN,
)

_ZONES = {"hand": LIMIT, "in_play": LIMIT, "row": ROW_SIZE}  # with the most cards of each
_NEEDING_THE_INVESTIGATOR = ("piles", "sealed", "turns")
_MOST_TURNS, _MOST_PLAYS = 99, 3


def checked(twist: object, cards: Sequence[Card], racers: int, has_investigator: bool) -> Json:
    """A copy of our own, in the form that JSON gives back."""
    names = [*CARD_TYPES, *(card.name for card in cards if not card.first_contact)]
    if not isinstance(twist, Mapping):
        raise GameError("twist is a dictionary, not {value}.", value=quote(twist))
    checks: dict[str, Callable[[str, object], object]] = {
        **{zone: _list_of(names, range(most + 1)) for zone, most in _ZONES.items()},
        "pool": _list_of(range(LIMIT + 1), [len(RESOURCES)]),
        "piles": _list_of(range(KNOWLEDGE_PRICE), [len(RESOURCES)]),
        "tentacles": _list_of(range(TENTACLES_TO_WIN), [racers]),
        "sealed": _list_of(RESOURCES, range(len(RESOURCES) + 1)),
        "without": lambda name, value: one_of(name, value, CARD_TYPES),
        "turns": lambda name, value: one_of(name, value, range(1, _MOST_TURNS + 1)),
        "plays": lambda name, value: one_of(name, value, range(1, _MOST_PLAYS + 1)),
    }
    only_known(twist, checks)
    if not has_investigator and (needy := [*twist.keys() & _NEEDING_THE_INVESTIGATOR]):
        raise GameError("The twist {name} needs the Investigator.", name=min(needy))
    return {name: check(name, twist[name]) for name, check in checks.items() if name in twist}


def bent(twist: Json) -> Bent:
    return Bent(**{name: int(twist[name]) for name in Bent._fields if name in twist})


def set_aside(state: State, twist: Json) -> dict[str, list[int]]:
    """Take the twist's cards out of the shuffled deck. A type stands for its topmost card."""
    taken: dict[str, list[int]] = {zone: [] for zone in _ZONES}
    wanted = [(zone, name) for zone in _ZONES for name in twist.get(zone, ())]
    for zone, name in sorted(wanted, key=lambda each: each[1] in CARD_TYPES):
        taken[zone].append(_take(state, name))
    if "without" in twist:
        unwanted = CARD_TYPES.index(twist["without"])
        state.removed = tuple(sorted(c for c in state.deck if state.cards[c].type == unwanted))
        state.deck = [card for card in state.deck if card not in state.removed]
    return taken


def lay_out(state: State, twist: Json, taken: Mapping[str, list[int]]) -> None:
    """On top of the usual deal. Cards and the pool are the first seat's."""
    player, investigator = state.players[0], state.investigator
    if "hand" in twist:
        state.deck[:0], player.hand = player.hand, taken["hand"]
    state.deck[:0] = state.row[: len(taken["row"])]
    state.row[: len(taken["row"])] = taken["row"]
    for card in taken["in_play"]:
        if state.cards[card].type == HALLUCINATION:
            raise GameError("A hallucination can't begin in play.")
        if state.cards[card].type == CONSTELLATION:
            player.constellations[card] = 0
        else:
            player.in_play += (card,)
    player.powers = powers_of(player.in_play, state.cards)
    slots.autofill(state, 0)
    player.pool = twist.get("pool", player.pool)[:]
    for seat, count in enumerate(twist.get("tentacles", ())[: len(state.players)]):
        state.players[seat].tentacles = count
    if investigator:
        investigator.piles = twist.get("piles", investigator.piles)[:]
        investigator.tentacles = twist.get("tentacles", [0])[-1]
    for resource in twist.get("sealed", ()):
        state.knowledge[RESOURCES.index(resource)] = INVESTIGATOR


def _take(state: State, name: str) -> int:
    for card in reversed(state.deck):
        if name in (state.cards[card].name, CARD_TYPES[state.cards[card].type]):
            state.deck.remove(card)
            return card
    raise GameError("{name} is not in the deck, or is dealt twice.", name=quote(name))


def _list_of(allowed: Sequence[object], lengths: Sequence[int]) -> Callable[[str, object], object]:
    def check(name: str, values: object) -> list[object]:
        if not isinstance(values, list | tuple):
            raise GameError("{name} is a list, not {value}.", name=name, value=quote(values))
        one_of(f"The length of {name}", len(values), lengths)
        return [one_of(name, each, allowed) for each in values]

    return check
