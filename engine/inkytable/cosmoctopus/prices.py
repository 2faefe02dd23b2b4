"""What cards, Forbidden Knowledge and Moves cost a player, and how far short they fall."""

from inkytable.cosmoctopus.cards import Cost
from inkytable.cosmoctopus.state import Player, State
from inkytable.cosmoctopus.terms import KNOWLEDGE_PRICE


def card_cost(state: State, player: Player, card: int) -> Cost:
    resource, specific, generic = state.cards[card].cost
    powers = player.powers
    return Cost(
        resource,
        max(0, specific - powers.discount[resource]),
        max(0, generic - powers.discount_any),
    )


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


def knowledge_discount(player: Player, resource: int) -> int:
    return player.powers.discount[resource] + player.powers.forbidden_scriptures


def knowledge_cost(player: Player, resource: int) -> int:
    return max(0, KNOWLEDGE_PRICE - knowledge_discount(player, resource))


def knowledge_shortfall(state: State, player: Player, resource: int) -> int:
    means = player.pool[resource] + held_of_type(state, player, resource)
    return max(0, knowledge_cost(player, resource) - means)


def tribute(state: State, player: Player, tile: int) -> int:
    steps = state.realm.distances[state.position][tile]
    return max(0, steps - 1 - player.powers.discount_tribute)


def held_of_type(state: State, player: Player, card_type: int) -> int:
    cards = state.cards
    return [cards[card].type for card in player.hand].count(card_type)
