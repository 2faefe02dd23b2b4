"""The six strategies of the deck, and which one a card's effects serve. See docs/cards.md."""

from inkytable.cosmoctopus.cards import conditions
from inkytable.cosmoctopus.cards.card import Card
from inkytable.cosmoctopus.cards.effects import Effect
from inkytable.cosmoctopus.terms import CONSTELLATION, HALLUCINATION, SCRIPTURE

STRATEGIES = ("stargazer", "librarian", "wanderer", "ragpicker", "hoarder", "visionary")
STARGAZER, LIBRARIAN, WANDERER, RAGPICKER, HOARDER, VISIONARY = STRATEGIES

_BY_TYPE = (LIBRARIAN, HOARDER, VISIONARY, STARGAZER)  # of a card that is sought or reacted to
_BY_CONDITION = {
    **dict(zip(conditions.EACH_PLAY, _BY_TYPE, strict=True)),
    **dict.fromkeys((conditions.EACH_COMPLETION, conditions.PER_CONSTELLATION), STARGAZER),
    **dict.fromkeys((conditions.WITH_SCRIPTURES, conditions.PER_SCRIPTURE), LIBRARIAN),
    **dict.fromkeys((conditions.EACH_EXTRA_MOVE, conditions.EACH_CARD_TILE), WANDERER),
    **dict.fromkeys(conditions.EACH_TILE, WANDERER),
    **dict.fromkeys(
        (conditions.EACH_DISCARD, conditions.WITH_EMPTY_HAND, conditions.PER_CARD), RAGPICKER
    ),
    **dict.fromkeys(
        (conditions.WITH_KNOWLEDGE, conditions.WITH_RELICS, conditions.PER_RELIC), HOARDER
    ),
    conditions.PER_TENTACLE: VISIONARY,
}
_BY_KIND = {
    **dict.fromkeys(("autofill", "fill", "fill_each"), STARGAZER),
    **dict.fromkeys(("move", "may_move", "move_anywhere", "move_to"), WANDERER),
    **dict.fromkeys(("submerge", "repeat_tile", "discount_tribute"), WANDERER),
    **dict.fromkeys(("shed", "shed_hand", "sell_hand", "draw_up"), RAGPICKER),
    **dict.fromkeys(("take_row", "take_discard"), RAGPICKER),
    **dict.fromkeys(("boost", "gain_largest", "double", "convert", "forbidden_scripture"), HOARDER),
}
_SEEKING = ("find", "free_from_hand", "free_from_row")
_DEEP = 6  # a gain this large is for one deep pile


def strategy_of(card: Card) -> str | None:
    """That of its first effect which has one. Any other scripture adds to a library."""
    found = (_of_effect(card, effect) for effect in card.effects)
    return next(filter(None, found), LIBRARIAN if card.type == SCRIPTURE else None)


def _of_effect(card: Card, effect: Effect) -> str | None:
    if strategy := _BY_CONDITION.get(effect.when) or _BY_KIND.get(effect.kind):
        return strategy
    if effect.kind in _SEEKING:
        return _BY_TYPE[effect.target]
    if effect.kind == "gain" and effect.amount >= _DEEP:
        return HOARDER
    if effect.when == conditions.EACH_TENTACLE:
        return VISIONARY
    if effect.kind in ("tentacle", "play_again") and card.type == HALLUCINATION:
        return VISIONARY
    return STARGAZER if effect.kind == "play_again" and card.type == CONSTELLATION else None
