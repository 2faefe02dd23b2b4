"""What each card does, as numbers for the network. They come from effects, never names."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from inkytable.cosmoctopus import effect_kinds as kinds
from inkytable.cosmoctopus.bots.network import Row
from inkytable.cosmoctopus.cards import conditions
from inkytable.cosmoctopus.cards.card import Card
from inkytable.cosmoctopus.cards.conditions import EACH_TENTACLE, NOW, TRIGGERS, WITH_KNOWLEDGE
from inkytable.cosmoctopus.cards.effects import Effect
from inkytable.cosmoctopus.effect_kinds import COLUMNS, KINDS
from inkytable.cosmoctopus.terms import CONSTELLATION, NOTHING, RELIC, SCRIPTURE

# The network tells triggers apart by these groups. The first four are the types of card played.
GROUPS = range(10)
BY_TENTACLE, BY_TURN, BY_COMPLETION, BY_EXTRA_MOVE, BY_TILE, BY_DISCARD = GROUPS[4:]
_GROUP_OF = {
    **{each: group for group, each in enumerate(conditions.EACH_PLAY)},
    **dict.fromkeys((conditions.EACH_CARD_TILE, *conditions.EACH_TILE), BY_TILE),
    EACH_TENTACLE: BY_TENTACLE,
    conditions.EACH_TURN: BY_TURN,
    conditions.EACH_COMPLETION: BY_COMPLETION,
    conditions.EACH_EXTRA_MOVE: BY_EXTRA_MOVE,
    conditions.EACH_DISCARD: BY_DISCARD,
}
# Roughly what one of each is worth as a trigger's bonus, in resources. Any other counts as 1.
_WORTH = {
    **dict.fromkeys((kinds.CARDS, kinds.FINDS, kinds.FILLS, kinds.PLAYS), 2),
    **dict.fromkeys((kinds.MOVES, kinds.WIDE_FILLS, kinds.SUBMERGES, kinds.PILE_GAINS), 3),
    **dict.fromkeys((kinds.FREE_FROM_HAND, kinds.FREE_FROM_ROW), 3),
    **dict.fromkeys((kinds.DISCARDS, kinds.HAND_DISCARDS, kinds.GIFTS), -1),
    kinds.TENTACLES: 8,
}
_MOST = 24  # of any one input, as an own deck may hold amounts far beyond what training saw


class Gist(NamedTuple):
    doings: Row  # how much of each of `COLUMNS`
    resource: int  # the one that it gives, boosts, discounts or fills, if any
    burst: int  # how much of that it adds in the turn that it is played
    frees: int  # the type of card that it plays from the hand, if any
    promised: int  # tentacles that wait for a test to hold
    counted: tuple[str, ...]  # the tests and counts that its amounts depend on
    # How the card's row of inputs begins and ends, which no position changes.
    head: Row
    tail: Row


@lru_cache(maxsize=8)
def gists_of(cards: tuple[Card, ...]) -> tuple[Gist, ...]:
    """With every test failed, and every count at 0."""
    return tuple(_gist(card, lambda _condition: 0) for card in cards)


@lru_cache(maxsize=1024)
def gist_at(card: Card, times: tuple[int, ...]) -> Gist:
    """`times` has what each of the card's `counted` multiplies by."""
    return _gist(card, dict(zip(_counted(card), times, strict=True)).__getitem__)


def bonus_worths(effects: Iterable[Effect]) -> Row:
    worths = [0] * len(GROUPS)
    for effect in effects:
        if effect.when in TRIGGERS and (column := KINDS[effect.kind].bots.column) is not None:
            worths[_GROUP_OF[effect.when]] += effect.amount * _WORTH.get(column, 1)
    return _capped(worths)


def _counted(card: Card) -> tuple[str, ...]:
    """Edition 1's network knows its one test, a Move with Forbidden Knowledge, as nothing."""
    return tuple(
        each.when
        for each in card.effects
        if each.when in conditions.FRAME_KINDS
        and (each.when != WITH_KNOWLEDGE or each.kind in kinds.GIVING_TENTACLES)
    )


def _gist(card: Card, times: Callable[[str], int]) -> Gist:
    seen = [(effect, KINDS[effect.kind].bots) for effect in card.effects]
    resource = next((effect.target for effect, bots in seen if bots.has_resource), NOTHING)
    amounts, burst, frees, promised = [0] * len(COLUMNS), 0, NOTHING, 0
    counted = _counted(card)
    for effect, bots in seen:
        if bots.column is None or (effect.when != NOW and effect.when not in counted):
            continue
        amount = effect.amount * times(effect.when) if effect.when else effect.amount
        amounts[bots.column] += amount
        if bots.is_instant and effect.target == resource:
            burst += amount
        if bots.column == kinds.FREE_FROM_HAND and frees == NOTHING:
            frees = effect.target
        if bots.column == kinds.TENTACLES and not amount:
            promised += effect.amount
    doings, bonuses = _capped(amounts), bonus_worths(card.effects)
    tentacle_bonuses = sum(each.when == EACH_TENTACLE for each in card.effects)
    return Gist(
        doings=doings,
        resource=resource,
        burst=burst,
        frees=frees,
        promised=promised,
        counted=counted,
        head=(*doings[: kinds.FILLS], tentacle_bonuses, card.type == CONSTELLATION),
        tail=(*bonuses, promised, len(counted), card.type == SCRIPTURE, card.type == RELIC),
    )


def _capped(numbers: Sequence[int]) -> Row:
    return tuple(max(-_MOST, min(number, _MOST)) for number in numbers)
