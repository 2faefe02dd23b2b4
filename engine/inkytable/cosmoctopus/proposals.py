"""The sensible answer to a bookkeeping prompt: what to pay with, discard or place.

It reads only what the deciding seat can see. Each means gets a regret, and the least is proposed.
"""

from inkytable.cosmoctopus import prices
from inkytable.cosmoctopus.actions import DISCARD, KEEP, SPEND, STRIDE
from inkytable.cosmoctopus.cards.card import Card
from inkytable.cosmoctopus.cards.conditions import EACH_DISCARD, NOW, WITH_EMPTY_HAND
from inkytable.cosmoctopus.cards.effects import Effect
from inkytable.cosmoctopus.effect_kinds import GIVING_TENTACLES
from inkytable.cosmoctopus.realm.tiles import BONUSES
from inkytable.cosmoctopus.state import Frame, Player, State
from inkytable.cosmoctopus.terms import HALLUCINATION, LIMIT, NOTHING, SLOTS

BILLS = ("pay_specific", "pay_generic", "tribute", "discard")
BOOKKEEPING = (*BILLS, "place")

# Bands of regret, far enough apart that the small terms only order means within a band.
_LOST_ANYWAY = 0
_WHOLE_TOKEN = 100
_PLAIN = 200
_NEARING_KNOWLEDGE = 300
_WASTED_TOKEN = 400
_CARD = 500
_KNOWLEDGE_IN_REACH = 600

_SMALL_FRY = 3  # a card worth no more is better discarded, where a relic rewards that
_NEAR = 6  # this short of Forbidden Knowledge, one or two good Moves get there


def propose(state: State) -> int:
    """The action code to suggest at a prompt to pay, discard or place."""
    frame = state.stack[-1]
    player = state.players[frame.seat]
    if frame.kind == "place":
        return _placement(state, player, frame)
    if len(state.legal) == 1:
        return state.legal[0]
    if frame.kind == "pay_generic" and _rewards_an_empty_hand(state, player, frame):
        return DISCARD + min(player.hand) * STRIDE
    # Cards are weighed only if they could come first, as bots ask this thousands of times a turn.
    others = [code for code in state.legal if code % STRIDE != DISCARD]
    if others and len(player.hand) <= LIMIT and EACH_DISCARD not in player.powers.bonuses:
        regret, best = min([(_regret(state, player, frame, code), code) for code in others])
        if regret < _CARD:
            return best
    return min(state.legal, key=lambda code: _regret(state, player, frame, code))


def _rewards_an_empty_hand(state: State, player: Player, frame: Frame) -> bool:
    """Whether the card being paid for wants an empty hand, and can be paid with all of it."""
    return 0 < len(player.hand) <= frame.amount and any(
        effect.when == WITH_EMPTY_HAND for effect in state.cards[frame.cause].effects
    )


def _regret(state: State, player: Player, frame: Frame, code: int) -> int:
    target, verb = divmod(code, STRIDE)
    if verb == SPEND:
        return _resource_regret(state, player, frame, target)
    if verb == DISCARD:
        return _card_regret(state, player, frame, target)
    return _WHOLE_TOKEN if player.token <= frame.amount else _WASTED_TOKEN


def _resource_regret(state: State, player: Player, frame: Frame, resource: int) -> int:
    if _buying_knowledge(frame):
        return _PLAIN
    pile = player.pool[resource] + _coming(state, player, frame, resource)
    spare = _knowledge_margin(state, player, resource, pile)
    if spare == 0:
        return _KNOWLEDGE_IN_REACH
    if spare is not None and spare > 0:
        # Above the price it is small change; below, each one spent costs a card later.
        return _PLAIN - pile if pile > prices.knowledge_cost(player, resource) else _CARD - 1
    if pile > LIMIT:
        return _LOST_ANYWAY - pile
    if spare is not None and spare >= -_NEAR and pile > LIMIT // 2:
        return _NEARING_KNOWLEDGE + spare
    wanted = discount = player.powers.discount[resource]
    for card in player.hand:
        cost = state.cards[card].cost
        if cost.resource == resource and cost.specific > wanted:
            wanted = cost.specific
    return _PLAIN + wanted - discount - pile


def _card_regret(state: State, player: Player, frame: Frame, card: int) -> int:
    face = state.cards[card]
    if not _buying_knowledge(frame):
        pile = player.pool[face.type]
        if frame.kind != "discard" and _knowledge_margin(state, player, face.type, pile) == 0:
            return _KNOWLEDGE_IN_REACH + worth_of(face)
    if EACH_DISCARD in player.powers.bonuses and worth_of(face) <= _SMALL_FRY:
        return _WHOLE_TOKEN + worth_of(face)
    return (_LOST_ANYWAY if len(player.hand) > LIMIT else _CARD) + worth_of(face)


def worth_of(card: Card) -> int:
    tentacles = sum(effect.amount for effect in card.effects if effect.kind in GIVING_TENTACLES)
    return min(
        90, 30 * card.first_contact + 20 * tentacles + card.cost.specific + card.cost.generic
    )


def _buying_knowledge(frame: Frame) -> bool:
    return frame.kind == "pay_specific" and frame.cause == NOTHING


def _knowledge_margin(state: State, player: Player, resource: int, pile: int) -> int | None:
    """By how much this pile and the hand exceed the price, or None if the tile is gone."""
    if state.knowledge[resource] != NOTHING:
        return None
    means = pile + prices.held_of_type(state, player, resource)
    return means - prices.knowledge_cost(player, resource)


def _coming(state: State, player: Player, frame: Frame, resource: int) -> int:
    """How much of a resource the tile or card being paid for is about to give."""
    effects: tuple[Effect, ...] = ()
    if frame.kind == "tribute":
        effects = BONUSES[frame.target]
    elif state.cards[frame.cause].type <= HALLUCINATION:
        effects = state.cards[frame.cause].effects
    return sum(
        effect.amount + player.powers.boost[resource]
        for effect in effects
        if (effect.kind, effect.target, effect.when) == ("gain", resource, NOW)
    )


def _placement(state: State, player: Player, frame: Frame) -> int:
    """Fill the fullest constellation, unless that puts Forbidden Knowledge out of reach."""
    pile = player.pool[frame.target] + frame.amount
    slots = [code for code in state.legal if code != KEEP]
    if not slots or _knowledge_margin(state, player, frame.target, pile) == 0:
        return KEEP
    return max(slots, key=lambda code: player.constellations[code // STRIDE // SLOTS].bit_count())
