"""A player's prospects as a row of integers. They come from cards' effects, never their names."""

from functools import lru_cache
from typing import NamedTuple

from inkytable.cosmoctopus.cards import Card
from inkytable.cosmoctopus.effects import EACH_TENTACLE
from inkytable.cosmoctopus.state import Player, State
from inkytable.cosmoctopus.terms import (
    CONSTELLATION,
    EACH_RESOURCE,
    HALLUCINATION,
    LIMIT,
    NOTHING,
    SLOTS,
)


class Traits(NamedTuple):
    """What one card in hand adds."""

    hand_visions: int  # tentacles for its price alone
    hand_constellations: int
    hand_boosts: int
    hand_bonuses: int
    hand_discounts: int
    hand_income: int
    hand_plays: int
    hand_cost: int


NAMES = (
    *(
        "resources",
        "kinds",
        "knowledge_left",
        "knowledge_near",
        "knowledge_nearer",
        "knowledge_next",
    ),
    *("cards", "few_cards", "vision_gap", "token", "contacted"),
    *("boosts", "best_boost", "open_boosts", "discounts", "generic_discount", "tribute_discount"),
    *("forbidden", "bonuses", "autofills"),
    *("promised", "crowded_sky", "empty_slots", "easy_slots", "nearly_complete"),
    *Traits._fields,
)

_NO_TRAITS = Traits(*[0] * len(Traits._fields))
_MOVES = ("move", "may_move", "move_anywhere", "move_to", "submerge")
_PLAYS = ("play_again", "free_from_row", "free_from_hand")


@lru_cache(maxsize=8)
def traits_of(cards: tuple[Card, ...]) -> tuple[Traits, ...]:
    return tuple(map(_traits, cards))


def _traits(card: Card) -> Traits:
    def total(*kinds: str) -> int:
        return sum(each.amount for each in card.effects if each.kind in kinds and not each.when)

    return Traits(
        hand_visions=total("tentacle") if card.type == HALLUCINATION else 0,
        hand_constellations=total("tentacle") if card.type == CONSTELLATION else 0,
        hand_boosts=total("boost"),
        hand_bonuses=sum(each.when == EACH_TENTACLE for each in card.effects),
        hand_discounts=total("discount", "discount_any", "discount_tribute", "autofill"),
        hand_income=total("gain", "gain_any", "draw") + 3 * total(*_MOVES),
        hand_plays=total(*_PLAYS),
        hand_cost=card.cost.specific + card.cost.generic,
    )


def features(state: State, player: Player, traits: tuple[Traits, ...]) -> list[int]:
    """In the order of `NAMES`, as the player will stand after discarding down."""
    powers, hand = player.powers, player.hand[:LIMIT]
    pool = [held if held < LIMIT else LIMIT for held in player.pool]
    open_piles = [each for each in EACH_RESOURCE if state.knowledge[each] == NOTHING]
    means = [pool[n] + powers.knowledge_discount[n] + powers.boost[n] for n in EACH_RESOURCE]
    vision_gap = 0
    for card in hand:
        face = state.cards[card]
        means[face.type] += 1
        if traits[card].hand_visions:
            resource, specific, _generic = face.cost
            met = min(specific, pool[resource] + powers.discount[resource])
            vision_gap = max(vision_gap, met)
    *_, second, best = sorted([0, 0, *(means[each] for each in open_piles)])
    return [
        sum(pool),
        len(pool) - pool.count(0),
        len(open_piles),
        min(best, 13),
        min(max(best - 6, 0), 5),
        min(max(second - 3, 0), 8),
        len(hand),
        min(len(hand), 2),
        vision_gap,
        player.token,
        player.contacted,
        sum(powers.boost),
        max(powers.boost),
        sum(powers.boost[each] for each in open_piles),
        sum(powers.discount),
        min(powers.discount_any, 3),
        min(powers.discount_tribute, 2),
        powers.forbidden_scriptures,
        len(powers.each_tentacle),
        len(powers.autofill),
        *_sky(state, player, traits),
        *map(sum, zip(_NO_TRAITS, *[traits[card] for card in hand], strict=True)),
    ]


def _sky(state: State, player: Player, traits: tuple[Traits, ...]) -> tuple[int, ...]:
    promised = empty = easy = nearest = 0
    boost, autofill = player.powers.boost, player.powers.autofill
    for card, filled in player.constellations.items():
        promised += traits[card].hand_constellations
        nearest = max(nearest, filled.bit_count())
        empty += SLOTS - filled.bit_count()
        for index, slot in enumerate(state.cards[card].slots):
            if not filled >> index & 1 and (boost[slot.resource] or slot.resource in autofill):
                easy += 1
    return promised, max(promised - 2, 0), empty, easy, nearest
