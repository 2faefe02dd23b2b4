"""What a player's scriptures and relics add up to."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from inkytable.cosmoctopus.cards.card import Card
from inkytable.cosmoctopus.cards.conditions import LASTING_COUNTS, TRIGGERS
from inkytable.cosmoctopus.cards.effects import Effect
from inkytable.cosmoctopus.terms import EACH_RESOURCE, RELIC, SCRIPTURE


class Powers(NamedTuple):
    """`totals` has every kind of effect. The other fields are shortcuts for the busiest rules."""

    totals: Mapping[tuple[str, int], int]  # the amounts in play, by kind and target
    discount: tuple[int, ...]  # by resource
    discount_any: int
    discount_tribute: int
    forbidden_scriptures: int
    knowledge_discount: tuple[int, ...]  # by resource, Forbidden Scriptures included
    boost: tuple[int, ...]  # by resource
    autofill: tuple[int, ...]  # the resources whose slots fill from the bank
    bonuses: Mapping[str, tuple[tuple[int, Effect], ...]]  # (card, bonus) by trigger, as played
    in_play: tuple[int, int]  # how many scriptures, and relics


def powers_of(in_play: Sequence[int], cards: Sequence[Card]) -> Powers:
    totals: dict[tuple[str, int], int] = {}
    bonuses: dict[str, tuple[tuple[int, Effect], ...]] = {}
    types = [cards[card].type for card in in_play]
    counts = types.count(SCRIPTURE), types.count(RELIC)
    for card in in_play:
        for effect in cards[card].effects:
            kind, amount, target, when = effect
            if when in LASTING_COUNTS:
                amount *= counts[LASTING_COUNTS.index(when)]
            if when in TRIGGERS:
                bonuses[when] = (*bonuses.get(when, ()), (card, effect))
            elif amount:
                totals[kind, target] = totals.get((kind, target), 0) + amount
    discount = tuple(totals.get(("discount", each), 0) for each in EACH_RESOURCE)
    forbidden = totals.get(("forbidden_scripture", 0), 0)
    return Powers(
        totals=totals,
        discount=discount,
        discount_any=totals.get(("discount_any", 0), 0),
        discount_tribute=totals.get(("discount_tribute", 0), 0),
        forbidden_scriptures=forbidden,
        knowledge_discount=tuple(each + forbidden for each in discount),
        boost=tuple(totals.get(("boost", each), 0) for each in EACH_RESOURCE),
        autofill=tuple(each for each in EACH_RESOURCE if ("autofill", each) in totals),
        bonuses=bonuses,
        in_play=counts,
    )


NO_POWERS = powers_of((), ())
