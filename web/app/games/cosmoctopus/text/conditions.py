"""How the page shows each trigger, test and count, in one record each.

A text holds `{effect}`, and may hold `{type}`, `{kind}` and `{n}`.
"""

from typing import NamedTuple

from app.base.i18n import N_
from inkytable.cosmoctopus.cards import conditions
from inkytable.cosmoctopus.terms import NOTHING, RELIC, SCRIPTURE


class ConditionText(NamedTuple):
    text: str
    brief: str  # see briefs.py
    note: str = ""  # for someone who never read the rules
    target: int = 0  # the resource or the card type that the text names
    counted: int = NOTHING  # the type of the cards in play that it counts


CONDITIONS = {
    conditions.EACH_TENTACLE: ConditionText(
        N_("for each tentacle you gain, {effect}"), N_("each {tentacle}: {effect}")
    ),
    conditions.EACH_TURN: ConditionText(
        N_("at the start of your turn, {effect}"),
        N_("each turn: {effect}"),
        N_("It begins on your next turn, before the Move."),
    ),
    **{
        condition: ConditionText(
            N_("whenever you play a {type}, {effect}"),
            N_("each {type}: {effect}"),
            N_("A free play counts too. No card sets off its own bonus."),
            card_type,
        )
        for card_type, condition in enumerate(conditions.EACH_PLAY)
    },
    conditions.EACH_COMPLETION: ConditionText(
        N_("whenever you complete a constellation, {effect}"), N_("each completion: {effect}")
    ),
    conditions.EACH_EXTRA_MOVE: ConditionText(
        N_("after each extra Move, {effect}"),
        N_("each extra Move: {effect}"),
        N_("An extra Move is one that a card gives you, not the one that begins your turn."),
    ),
    conditions.EACH_CARD_TILE: ConditionText(
        N_("whenever you land on a card tile, {effect}"),
        N_("on card tiles: {effect}"),
        N_("A card tile is any tile that puts a card in your hand."),
    ),
    **{
        condition: ConditionText(
            N_("whenever you land on either {kind} tile, {effect}"),
            N_("on {icon} tiles: {effect}"),
            target=resource,
        )
        for resource, condition in enumerate(conditions.EACH_TILE)
    },
    conditions.EACH_DISCARD: ConditionText(
        N_("whenever you discard a card, {effect}"),
        N_("each discard: {effect}"),
        N_(
            "A discard counts if it pays a cost, or if one of your cards asks for it. "
            "The hand limit, the bridge and the Investigator don't count."
        ),
    ),
    conditions.WITH_KNOWLEDGE: ConditionText(
        N_("with Forbidden Knowledge, {effect}"), N_("with Knowledge: {effect}")
    ),
    conditions.WITH_SCRIPTURES: ConditionText(
        N_("with {n} or more scriptures in play, {effect}"),
        N_("if {n}+ scriptures: {effect}"),
        counted=SCRIPTURE,
    ),
    conditions.WITH_RELICS: ConditionText(
        N_("with {n} or more relics in play, {effect}"),
        N_("if {n}+ relics: {effect}"),
        counted=RELIC,
    ),
    conditions.WITH_EMPTY_HAND: ConditionText(
        N_("if your hand is empty, {effect}"),
        N_("if no hand: {effect}"),
        N_("This card has left your hand by then, and so have any that paid for it."),
    ),
    conditions.PER_SCRIPTURE: ConditionText(
        N_("{effect} for each scripture you have in play"),
        N_("{effect} per scripture"),
        counted=SCRIPTURE,
    ),
    conditions.PER_RELIC: ConditionText(
        N_("{effect} for each relic you have in play"), N_("{effect} per relic"), counted=RELIC
    ),
    conditions.PER_CONSTELLATION: ConditionText(
        N_("{effect} for each constellation you have in play"), N_("{effect} per constellation")
    ),
    conditions.PER_TENTACLE: ConditionText(
        N_("{effect} for each tentacle you have"), N_("{effect} per {tentacle}")
    ),
    conditions.PER_CARD: ConditionText(
        N_("{effect} for each card in your hand"), N_("{effect} per card held")
    ),
}

if _unpaired := CONDITIONS.keys() ^ set(conditions.CONDITIONS):
    raise TypeError(f"{min(_unpaired)} needs a record both in the engine and on the page")
