"""What cards, Forbidden Knowledge and Moves cost a player, and how far short they fall."""

from functools import lru_cache

from inkytable.cosmoctopus.cards.notation import Cost
from inkytable.cosmoctopus.state import Player, State
from inkytable.cosmoctopus.terms import EACH_RESOURCE, KNOWLEDGE_PRICE, NOTHING

_cost_of = lru_cache(maxsize=1024)(Cost)  # finding an equal cost is quicker than making one


def card_cost(state: State, player: Player, card: int) -> Cost:
    cost, powers = state.cards[card].cost, player.powers
    resource = cost.resource
    if not powers.discount[resource] and not powers.discount_any:
        return cost
    specific = cost.specific - powers.discount[resource]
    generic = cost.generic - powers.discount_any
    return _cost_of(resource, specific if specific > 0 else 0, generic if generic > 0 else 0)


def card_shortfall(state: State, player: Player, card: int) -> tuple[int, int]:
    """How much of its own resource, and then of any, is lacking to play a card in hand.

    The rest of the hand and the token count as means.
    """
    cost = card_cost(state, player, card)
    resource, specific, generic = cost.resource, cost.specific, cost.generic
    lacking = specific - player.pool[resource]
    if lacking > 0:
        lacking -= held_of_type(state, player, resource) - (state.cards[card].type == resource)
    if lacking < 0:
        lacking = 0
    spare = sum(player.pool) + len(player.hand) - 1 - (specific - lacking) + player.token
    return lacking, generic - spare if generic > spare else 0


def playable(state: State, player: Player) -> list[int]:
    """The cards in hand with no shortfall. Most are settled at a glance, without the hand."""
    cards, pool, powers = state.cards, player.pool, player.powers
    discount, held = powers.discount, len(player.hand)
    means = sum(pool) + held - 1 + player.token + powers.discount_any
    found = []
    for card in player.hand:
        cost = cards[card].cost
        resource = cost.resource
        specific = cost.specific - discount[resource]
        if specific < 0:
            specific = 0
        lacking = specific - pool[resource]
        if (lacking <= 0 and specific + cost.generic <= means) or (
            lacking < held and card_shortfall(state, player, card) == (0, 0)
        ):
            found.append(card)
    return found


def knowledge_cost(player: Player, resource: int) -> int:
    cost = KNOWLEDGE_PRICE - player.powers.knowledge_discount[resource]
    return cost if cost > 0 else 0


def knowledge_shortfall(state: State, player: Player, resource: int) -> int:
    means = player.pool[resource] + held_of_type(state, player, resource)
    lacking = knowledge_cost(player, resource) - means
    return lacking if lacking > 0 else 0


def knowledge_in_reach(state: State, player: Player) -> list[int]:
    """The resources whose Forbidden Knowledge is still there, and has no shortfall."""
    least = KNOWLEDGE_PRICE - len(player.hand)  # were every card of the right type
    ink, coins, whispers, stars = player.pool
    needed = least - player.powers.most_knowledge_discount
    if ink < needed and coins < needed and whispers < needed and stars < needed:
        return []
    pool, discount, found = player.pool, player.powers.knowledge_discount, []
    for resource in EACH_RESOURCE:
        if (
            pool[resource] + discount[resource] >= least
            and state.knowledge[resource] == NOTHING
            and not knowledge_shortfall(state, player, resource)
        ):
            found.append(resource)
    return found


def reach(player: Player) -> int:
    """The most steps that this player can pay the Tribute for."""
    ink, coins, whispers, stars = player.pool
    return 1 + player.powers.discount_tribute + ink + coins + whispers + stars


def tribute(state: State, player: Player, tile: int) -> int:
    owed = state.realm.distances[state.position][tile] - 1 - player.powers.discount_tribute
    return owed if owed > 0 else 0


def held_of_type(state: State, player: Player, card_type: int) -> int:
    cards, held = state.cards, 0
    for card in player.hand:
        if cards[card].type == card_type:
            held += 1
    return held
