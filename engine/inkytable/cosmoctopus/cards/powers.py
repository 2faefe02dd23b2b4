"""What a player's scriptures and relics add up to."""

from collections.abc import Sequence

from inkytable.cosmoctopus.cards.card import Card
from inkytable.cosmoctopus.cards.conditions import LASTING_COUNTS, TRIGGERS
from inkytable.cosmoctopus.cards.effects import Effect
from inkytable.cosmoctopus.terms import RELIC, SCRIPTURE

_TRIGGERS = frozenset(TRIGGERS)


class Powers:
    """It never changes, so copies of a player share it.

    `totals` has every kind of effect. The other fields are shortcuts for the busiest rules.
    """

    __slots__ = (
        "autofill",
        "bonuses",
        "boost",
        "discount",
        "discount_any",
        "discount_tribute",
        "forbidden_scriptures",
        "in_play",
        "knowledge_discount",
        "most_knowledge_discount",
        "totals",
    )

    def __init__(self, in_play: tuple[int, int]) -> None:
        self.in_play = in_play  # how many scriptures, and relics
        self.totals: dict[tuple[str, int], int] = {}  # the amounts in play, by kind and target
        # (card, bonus) by trigger, as played
        self.bonuses: dict[str, tuple[tuple[int, Effect], ...]] = {}
        self.boost = [0, 0, 0, 0]  # by resource
        self.discount = [0, 0, 0, 0]  # by resource
        self.knowledge_discount = self.discount  # with Forbidden Scriptures
        self.most_knowledge_discount = 0
        self.discount_any = self.discount_tribute = self.forbidden_scriptures = 0
        self.autofill: list[int] = []  # the resources whose slots fill from the bank


def powers_of(in_play: Sequence[int], cards: Sequence[Card]) -> Powers:
    types = [cards[card].type for card in in_play]
    powers = Powers((types.count(SCRIPTURE), types.count(RELIC)))
    totals, bonuses = powers.totals, powers.bonuses
    for card in in_play:
        for effect in cards[card].effects:
            amount = effect.amount
            if when := effect.when:
                if when in _TRIGGERS:
                    bonuses[when] = (*bonuses.get(when, ()), (card, effect))
                    continue
                if when in LASTING_COUNTS:
                    amount *= powers.in_play[LASTING_COUNTS.index(when)]
            if amount:
                key = effect.kind, effect.target
                totals[key] = totals.get(key, 0) + amount
    _add_shortcuts(powers)
    return powers


def _add_shortcuts(powers: Powers) -> None:
    for (kind, target), amount in powers.totals.items():
        if kind == "discount":
            powers.discount[target] = amount
        elif kind == "boost":
            powers.boost[target] = amount
        elif kind == "discount_any":
            powers.discount_any = amount
        elif kind == "discount_tribute":
            powers.discount_tribute = amount
        elif kind == "forbidden_scripture":
            powers.forbidden_scriptures = amount
        elif kind == "autofill":
            powers.autofill = sorted([*powers.autofill, target])
    if forbidden := powers.forbidden_scriptures:
        powers.knowledge_discount = [each + forbidden for each in powers.discount]
    powers.most_knowledge_discount = max(powers.knowledge_discount)


NO_POWERS = powers_of((), ())
