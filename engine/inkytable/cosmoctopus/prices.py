"""What cards, Forbidden Knowledge and Moves cost a player, and how far short they fall."""

from inkytable.cosmoctopus.cards.notation import Cost
from inkytable.cosmoctopus.state import Player, State
from inkytable.cosmoctopus.terms import EACH_RESOURCE, KNOWLEDGE_PRICE, NOTHING


def card_cost(state: State, player: Player, card: int) -> Cost:
    resource, specific, generic = state.cards[card].cost
    specific -= player.powers.discount[resource]
    generic -= player.powers.discount_any
    return Cost(resource, specific if specific > 0 else 0, generic if generic > 0 else 0)


def card_shortfall(state: State, player: Player, card: int) -> tuple[int, int]:
    """How much of its own resource, and then of any, is lacking to play a card in hand.

    The rest of the hand and the token count as means.
    """
    resource, specific, generic = card_cost(state, player, card)
    lacking = max(0, specific - player.pool[resource])
    if lacking:
        others = held_of_type(state, player, resource) - (state.cards[card].type == resource)
        lacking = max(0, lacking - others)
    spare = sum(player.pool) + len(player.hand) - 1 - (specific - lacking)
    return lacking, max(0, generic - player.token - spare)


def playable(state: State, player: Player) -> list[int]:
    """The cards in hand with no shortfall. Most are settled at a glance, without the hand."""
    cards, pool, powers = state.cards, player.pool, player.powers
    means = sum(pool) + powers.discount_any
    found = []
    for card in player.hand:
        resource, specific, generic = cards[card].cost
        specific -= powers.discount[resource]
        in_pool = 0 <= specific <= pool[resource] and specific + generic <= means
        if in_pool or card_shortfall(state, player, card) == (0, 0):
            found.append(card)
    return found


def knowledge_cost(player: Player, resource: int) -> int:
    return max(0, KNOWLEDGE_PRICE - player.powers.knowledge_discount[resource])


def knowledge_shortfall(state: State, player: Player, resource: int) -> int:
    means = player.pool[resource] + held_of_type(state, player, resource)
    return max(0, knowledge_cost(player, resource) - means)


def knowledge_in_reach(state: State, player: Player) -> list[int]:
    """The resources whose Forbidden Knowledge is still there, and has no shortfall."""
    pool, discount = player.pool, player.powers.knowledge_discount
    least = KNOWLEDGE_PRICE - len(player.hand)  # were every card of the right type
    found = []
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
    return 1 + player.powers.discount_tribute + sum(player.pool)


def tribute(state: State, player: Player, tile: int) -> int:
    owed = state.realm.distances[state.position][tile] - 1 - player.powers.discount_tribute
    return owed if owed > 0 else 0


def held_of_type(state: State, player: Player, card_type: int) -> int:
    cards = state.cards
    return [cards[card].type for card in player.hand].count(card_type)
