"""What one seat may know, with the sums worked out so that a page needs no rule."""

from inkytable.core.protocol import Json
from inkytable.cosmoctopus import piles, prices
from inkytable.cosmoctopus.cards.effects import Effect
from inkytable.cosmoctopus.cards.slots import open_slots
from inkytable.cosmoctopus.effect_kinds import LASTING
from inkytable.cosmoctopus.hidden import knows_revelation, sees_hand
from inkytable.cosmoctopus.investigator.forecast import forecast
from inkytable.cosmoctopus.realm.layouts import Spot
from inkytable.cosmoctopus.realm.tiles import BONUSES, resource_of
from inkytable.cosmoctopus.state import Investigator, Player, State
from inkytable.cosmoctopus.steps import investigation
from inkytable.cosmoctopus.terms import EACH_RESOURCE, LIMIT, NOTHING, SLOTS

_MOVES = ("move", "may_move", "move_anywhere", "moving")


def view(state: State, seat: int) -> Json:
    player = state.players[seat]
    deciding = bool(state.legal) and state.to_move == seat
    # At the end of a turn the stack holds only what follows it.
    in_turn = any(frame.kind in ("move_step", "play_step") for frame in state.stack)
    row = piles.row_cards(state)
    return {
        "seat": seat,
        "round": state.round,
        "active": state.active,
        "to_move": state.to_move,
        "plays": state.plays if in_turn else 0,
        "position": state.position,
        "tiles": [
            _tile(state, player, tile, spot, deciding)
            for tile, spot in zip(state.realm.tiles, state.realm.layout.spots, strict=True)
        ],
        "bridge": list(state.realm.bridge),
        "deck": len(state.deck),
        "discard": state.discard[:],
        "row": state.row[:],
        "resolving": state.resolving[:],
        "first_contact": list(state.first_contact),
        "knowledge": [_knowledge(state, player, resource) for resource in EACH_RESOURCE],
        "players": [_player(state, seat, each) for each in range(len(state.players))],
        "prices": [_price(state, player, card) for card in (*player.hand, *player.packet, *row)],
        "investigator": state.investigator and _investigator(state, state.investigator),
        "prompt": prompt(state) if deciding else None,
        "result": state.result
        and {"winners": list(state.result.winners), "reason": state.result.reason},
    }


def prompt(state: State) -> Json:
    """The decision at hand, and the card's chain of Moves that it belongs to, if any."""
    frame = state.stack[-1]
    amount = frame.amount
    if frame.kind == "pay_specific" and state.stack[-2].kind == "pay_generic":
        amount += state.stack[-2].amount
    return {
        "kind": frame.kind,
        "cause": frame.cause,
        "amount": amount,
        "target": frame.target,
        "chain": _chain(state),
    }


def _chain(state: State) -> Json | None:
    for frame in reversed(state.stack):
        if frame.kind == "moving" or (frame.kind in _MOVES and frame is state.stack[-1]):
            effects = state.cards[frame.cause].effects
            return {
                "card": frame.cause,
                "submerge": any(effect.kind == "submerge" for effect in effects),
                "move": frame.target + 1,
                "moves": frame.amount,
            }
    return None


def _tile(state: State, player: Player, tile: int, spot: Spot, deciding: bool) -> Json:
    resource, first = resource_of(tile), BONUSES[tile][0]
    free = deciding and state.stack[-1].kind == "move_anywhere"
    tribute = 0 if free else prices.tribute(state, player, tile)
    boost = 0 if resource == NOTHING else player.powers.boost[resource]
    investigator = state.investigator
    watched = investigator and resource == investigation.watched(investigator)
    return {
        "tile": tile,
        "spot": list(spot),
        "resource": resource,
        "amount": first.amount + boost,
        "boost": boost,
        "tribute": tribute,
        "lacking": max(0, tribute - sum(player.pool)),
        "feeds": investigation.watch_fee(investigator) if investigator and watched else 0,
    }


def _knowledge(state: State, player: Player, resource: int) -> Json:
    return {
        "holder": state.knowledge[resource],
        "cost": prices.knowledge_cost(player, resource),
        "pool": player.pool[resource],
        "scriptures": player.powers.knowledge_discount[resource],
        "cards": prices.held_of_type(state, player, resource),
        "lacking": prices.knowledge_shortfall(state, player, resource),
    }


def _price(state: State, player: Player, card: int) -> Json:
    held = card in player.hand
    return {
        "card": card,
        "cost": list(prices.card_cost(state, player, card)),
        "lacking": list(prices.card_shortfall(state, player, card)) if held else None,
    }


def _player(state: State, seat: int, holder: int) -> Json:
    player = state.players[holder]
    return {
        "pool": player.pool[:],
        "excess": [max(0, held - LIMIT) for held in player.pool],
        "hand": player.hand[:] if sees_hand(state, seat, holder) else None,
        "hand_size": len(player.hand),
        "in_play": list(player.in_play),
        "powers": [list(effect) for effect in _lasting(player)],
        "constellations": [
            {"card": card, "slots": _slots(state, card, filled)}
            for card, filled in player.constellations.items()
        ],
        "token": player.token,
        "tentacles": player.tentacles,
        "finished": player.finished,
    }


def _lasting(player: Player) -> list[Effect]:
    totals = sorted(player.powers.totals.items())
    summed = [Effect(kind, amount, target) for (kind, target), amount in totals if kind in LASTING]
    return summed + [bonus for each in player.powers.bonuses.values() for _card, bonus in each]


def _slots(state: State, card: int, filled: int) -> list[str]:
    opened = open_slots(state.cards[card], filled)
    return [
        "filled" if filled >> slot & 1 else "open" if slot in opened else "closed"
        for slot in range(SLOTS)
    ]


def _investigator(state: State, investigator: Investigator) -> Json:
    return {
        "piles": investigator.piles[:],
        "thresholds": [investigation.threshold(state, each) for each in EACH_RESOURCE],
        "tentacles": investigator.tentacles,
        "behaviour": investigator.behaviour,
        "fee": investigation.watch_fee(investigator),
        "revelation": investigator.revelation if knows_revelation(investigator) else None,
        "is_next": state.active == len(state.players) - 1,
        "forecast": forecast(state, investigator),
    }
