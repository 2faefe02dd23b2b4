"""How the page shows each trigger, test and count, in one record each.

A text holds `{effect}`, and may hold `{type}`, `{kind}` and `{n}`.
"""

from typing import NamedTuple

from app.base.i18n import N_
from inkytable.cosmoctopus.cards import conditions
from inkytable.cosmoctopus.terms import CARD_TYPES, RESOURCES


class ConditionText(NamedTuple):
    text: str
    icons: tuple[tuple[str, str], ...]  # each with the text before it
    note: str = ""  # for someone who never read the rules
    target: int = 0  # the resource or the card type that the text names


def _enough(card_type: str) -> tuple[tuple[str, str], ...]:
    return ((f"{conditions.ENOUGH_IN_PLAY}+", card_type),)


_COUNTS_ITSELF = N_("A scripture or a relic counts itself.")

CONDITIONS = {
    conditions.EACH_TENTACLE: ConditionText(
        N_("for each tentacle you gain, {effect}"), (("", "tentacle"),)
    ),
    conditions.EACH_TURN: ConditionText(
        N_("at the start of your turn, {effect}"),
        (("", "turn"),),
        N_("It begins on your next turn, before the Move."),
    ),
    **{
        condition: ConditionText(
            N_("whenever you play a {type}, {effect}"),
            (("", "play"), ("", CARD_TYPES[card_type])),
            N_("A free play counts too. No card sets off its own bonus."),
            card_type,
        )
        for card_type, condition in enumerate(conditions.EACH_PLAY)
    },
    conditions.EACH_COMPLETION: ConditionText(
        N_("whenever you complete a constellation, {effect}"), (("✓", "constellation"),)
    ),
    conditions.EACH_EXTRA_MOVE: ConditionText(
        N_("after each extra Move, {effect}"),
        (("+", "octopus"),),
        N_("An extra Move is one that a card gives you, not the one that begins your turn."),
    ),
    conditions.EACH_CARD_TILE: ConditionText(
        N_("whenever you land on a card tile, {effect}"),
        (("", "tile"), ("", "take")),
        N_("A card tile is any tile that puts a card in your hand."),
    ),
    **{
        condition: ConditionText(
            N_("whenever you land on either {kind} tile, {effect}"),
            (("", "tile"), ("", RESOURCES[resource])),
            target=resource,
        )
        for resource, condition in enumerate(conditions.EACH_TILE)
    },
    conditions.EACH_DISCARD: ConditionText(
        N_("whenever you discard a card, {effect}"),
        (("", "discard"),),
        N_(
            "A discard counts if it pays a cost, or if one of your cards asks for it. "
            "The hand limit, the bridge and the Investigator don't count."
        ),
    ),
    conditions.WITH_KNOWLEDGE: ConditionText(
        N_("with Forbidden Knowledge, {effect}"), (("", "knowledge"),)
    ),
    conditions.WITH_SCRIPTURES: ConditionText(
        N_("with {n} or more scriptures in play, {effect}"), _enough("scripture"), _COUNTS_ITSELF
    ),
    conditions.WITH_RELICS: ConditionText(
        N_("with {n} or more relics in play, {effect}"), _enough("relic")
    ),
    conditions.WITH_EMPTY_HAND: ConditionText(
        N_("if your hand is empty, {effect}"),
        (("0", "hand"),),
        N_("This card has left your hand by then, and so have any that paid for it."),
    ),
    conditions.PER_SCRIPTURE: ConditionText(
        N_("{effect} for each scripture you have in play"), (("×", "scripture"),), _COUNTS_ITSELF
    ),
    conditions.PER_RELIC: ConditionText(
        N_("{effect} for each relic you have in play"), (("×", "relic"),), _COUNTS_ITSELF
    ),
    conditions.PER_CONSTELLATION: ConditionText(
        N_("{effect} for each constellation you have in play"), (("×", "constellation"),)
    ),
    conditions.PER_TENTACLE: ConditionText(
        N_("{effect} for each tentacle you have"), (("×", "tentacle"),)
    ),
    conditions.PER_CARD: ConditionText(N_("{effect} for each card in your hand"), (("×", "hand"),)),
}

if _unpaired := CONDITIONS.keys() ^ set(conditions.CONDITIONS):
    raise TypeError(f"{min(_unpaired)} needs a record both in the engine and on the page")
