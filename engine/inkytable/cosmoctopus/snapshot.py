"""A state as JSON and back. Restoring raises `ValueError` or its kin on an impossible one."""

from collections.abc import Container

from inkytable.core.protocol import Json, Result, Setup
from inkytable.core.rng import Rng
from inkytable.core.saves import typed
from inkytable.cosmoctopus import machine
from inkytable.cosmoctopus.card_files import read_cards
from inkytable.cosmoctopus.cards.powers import powers_of
from inkytable.cosmoctopus.cards.slots import COMPLETE
from inkytable.cosmoctopus.investigator.investigator_cards import InvestigatorCards
from inkytable.cosmoctopus.realm.layouts import layout_of
from inkytable.cosmoctopus.realm.tiles import BASIC_TILES, TILES, Realm
from inkytable.cosmoctopus.solo import detectives, twists
from inkytable.cosmoctopus.state import Frame, Investigator, Player, State
from inkytable.cosmoctopus.terms import (
    INVESTIGATOR,
    NOTHING,
    RESOURCES,
    ROW_SIZE,
    TENTACLES_TO_WIN,
)

_COUNTS = range(2**64)
_TENTACLES = range(TENTACLES_TO_WIN + 1)


def snapshot(state: State) -> Json:
    investigator = state.investigator
    return {
        "rng": state.rng.state,
        "tiles": list(state.realm.tiles),
        "bridge": list(state.realm.bridge),
        "position": state.position,
        "deck": state.deck[:],
        "discard": state.discard[:],
        "row": state.row[:],
        "resolving": state.resolving[:],
        "first_contact": list(state.first_contact),
        "removed": list(state.removed),
        "knowledge": state.knowledge[:],
        "players": [
            {
                "pool": player.pool[:],
                "hand": player.hand[:],
                "seen": player.seen_cards,
                "packet": list(player.packet),
                "in_play": list(player.in_play),
                "constellations": [list(each) for each in player.constellations.items()],
                "token": player.token,
                "tentacles": player.tentacles,
                "contacted": player.contacted,
            }
            for player in state.players
        ],
        "investigator": investigator
        and {
            "piles": investigator.piles[:],
            "tentacles": investigator.tentacles,
            "behaviour": investigator.behaviour,
            "deck": investigator.deck[:],
            "revelation": investigator.revelation,
            "chosen": investigator.chosen,
        },
        "stack": [list(frame) for frame in state.stack],
        "turn": state.turn,
        "active": state.active,
        "plays": state.plays,
        "steps": state.steps,
        "reveals": state.reveals,
        "to_move": state.to_move,
        "result": state.result and [list(state.result.winners), state.result.reason],
    }


def restore(setup: Setup, data: Json) -> State:
    cards = read_cards(setup.deck["cards"])
    ids, seats = range(len(cards)), range(setup.players)
    state = State(cards, _realm(setup, data), setup.players, Rng(_number(data["rng"])))
    state.bent = twists.bent(setup.options.get("twist", {}))
    state.position = _number(data["position"], state.realm.tiles)
    state.deck = _numbers(data["deck"], ids)
    state.discard = _numbers(data["discard"], ids)
    state.row = _numbers(data["row"], range(NOTHING, len(cards)), ROW_SIZE)
    state.resolving = _numbers(data["resolving"], ids)
    state.first_contact = tuple(_numbers(data["first_contact"], ids))
    state.removed = tuple(_numbers(data["removed"], ids))
    holders = range(INVESTIGATOR, setup.players)
    state.knowledge = _numbers(data["knowledge"], holders, len(RESOURCES))
    for player, saved in zip(state.players, data["players"], strict=True):
        _restore_player(state, player, saved)
    if setup.options["investigator"] is not None:
        its_cards = detectives.investigator_cards(setup)
        state.investigator = restore_investigator(its_cards, data["investigator"])
    state.stack = [_frame(state, *saved) for saved in data["stack"]]
    state.turn, state.plays = _number(data["turn"]), _number(data["plays"])
    state.steps, state.reveals = _number(data["steps"]), _number(data["reveals"])
    state.active = _number(data["active"], (*seats, INVESTIGATOR))
    state.to_move = _number(data["to_move"], seats)
    if data["result"] is None:
        _require(state.stack[0].kind == "begin_turn" and state.stack[-1].seat in seats)
    else:
        winners, reason = data["result"]
        state.result = Result(tuple(_numbers(winners, seats)), typed(reason, str))
    _require(sorted(every_card(state)) == list(ids))
    machine.ask_again(state)
    return state


def every_card(state: State) -> list[int]:
    """The cards of every zone. Each card of the deck is there exactly once."""
    cards = [*state.deck, *state.discard, *state.resolving, *state.first_contact, *state.removed]
    cards += [card for card in state.row if card != NOTHING]
    for player in state.players:
        cards += [*player.hand, *player.packet, *player.in_play, *player.constellations]
    return cards


def _realm(setup: Setup, data: Json) -> Realm:
    layout = layout_of(setup.options["layout"])
    tiles = _numbers(data["tiles"], range(len(TILES)), len(layout.spots))
    _require(len(set(tiles)) == len(tiles) and set(BASIC_TILES) <= set(tiles))
    bridge = _numbers(data["bridge"], tiles, 2 if setup.options["bridge"] else 0)
    _require(len(set(bridge)) == len(bridge))
    return Realm(layout, tiles, bridge)


def _restore_player(state: State, player: Player, data: Json) -> None:
    ids = range(len(state.cards))
    player.pool = _numbers(data["pool"], _COUNTS, len(RESOURCES))
    player.hand = _numbers(data["hand"], ids)
    player.seen = sum(1 << card for card in set(_numbers(data["seen"], player.hand)))
    player.packet = tuple(_numbers(data["packet"], ids))
    player.in_play = tuple(_numbers(data["in_play"], ids))
    player.powers = powers_of(player.in_play, state.cards)
    player.constellations = {
        _number(card, ids): _number(filled, range(COMPLETE + 1))
        for card, filled in data["constellations"]
    }
    _require(all(state.cards[card].slots for card in player.constellations))
    player.token = _number(data["token"])
    player.tentacles = _number(data["tentacles"], _TENTACLES)
    player.contacted = typed(data["contacted"], bool)


def restore_investigator(cards: InvestigatorCards, data: Json) -> Investigator:
    investigator = Investigator(cards)
    behaviours, revelations = range(len(cards.behaviours)), range(len(cards.revelations))
    investigator.piles = _numbers(data["piles"], _COUNTS, len(RESOURCES))
    investigator.tentacles = _number(data["tentacles"], _TENTACLES)
    investigator.behaviour = _number(data["behaviour"], behaviours)
    investigator.deck = _numbers(data["deck"], behaviours)
    investigator.revelation = _number(data["revelation"], revelations)
    investigator.chosen = typed(data["chosen"], bool)
    return investigator


def _frame(state: State, kind: str, seat: int, cause: int, amount: int, target: int) -> Frame:
    _require(kind in machine.STEPS)
    return Frame(
        kind,
        _number(seat, range(INVESTIGATOR, len(state.players))),
        _number(cause, range(NOTHING, len(state.cards))),
        _number(amount),
        _number(target),
    )


def _number(value: object, allowed: Container[int] = _COUNTS) -> int:
    number = typed(value, int)
    _require(number in allowed)
    return number


def _numbers(values: object, allowed: Container[int], length: int | None = None) -> list[int]:
    numbers = [_number(value, allowed) for value in typed(values, list)]
    _require(length in (None, len(numbers)))
    return numbers


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("an impossible position")
