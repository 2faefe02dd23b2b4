"""A win that is one Move away. The network sees too few of these to know them for sure."""

from inkytable.cosmoctopus import prices
from inkytable.cosmoctopus.realm.tiles import BONUSES
from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.terms import (
    EACH_RESOURCE,
    KNOWLEDGE_TENTACLES,
    LIMIT,
    NOTHING,
    TENTACLES_TO_WIN,
)


def wins_by_a_move(state: State, seat: int) -> bool:
    """Whether the seat is next, and a Move would pay for the Forbidden Knowledge that wins."""
    player = state.players[seat]
    is_next = (state.active + 1) % len(state.players) == seat
    if not is_next or player.tentacles + KNOWLEDGE_TENTACLES < TENTACLES_TO_WIN:
        return False
    for resource in EACH_RESOURCE:
        tile = resource  # the one that gives most of it
        if state.knowledge[resource] != NOTHING or state.position == tile:
            continue
        held, others = min(player.pool[resource], LIMIT), sum(player.pool) - player.pool[resource]
        left = held - max(0, prices.tribute(state, player, tile) - others)
        gain = BONUSES[tile][0].amount + player.powers.boost[resource]
        cards = prices.held_of_type(state, player, resource)
        if left >= 0 and left + gain + cards >= prices.knowledge_cost(player, resource):
            return True
    return False
