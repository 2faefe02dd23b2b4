"""Every kind of effect, in one record each: its wording, its rule and what the bots see of it.

The page has a second record for each, in text/effects.py. See docs/dev/adding-a-game.md.
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from inkytable.cosmoctopus import prices
from inkytable.cosmoctopus.cards import slots
from inkytable.cosmoctopus.cards.card import Card
from inkytable.cosmoctopus.cards.conditions import CONDITIONS, EACH_TENTACLE, NOW, WITH_KNOWLEDGE
from inkytable.cosmoctopus.cards.effects import TARGETS, Language
from inkytable.cosmoctopus.cards.spelling import tidy
from inkytable.cosmoctopus.steps import (
    Step,
    discarding,
    gains,
    investigation,
    movement,
    playing,
    raids,
    taking,
    tentacles,
)


class Seen(NamedTuple):
    """What the bots see of an effect before it happens. Once it does, they see its result."""

    column: int | None  # the input of the network that its amount is added to
    has_resource: bool = False  # whether its target is a resource that the card helps with
    is_instant: bool = False  # whether its amount of that counts in the turn that it is played


# The trained network has exactly these inputs for a card, so a new effect picks the nearest.
COLUMNS = range(21)
TENTACLES, GAINS, CARDS, MOVES, SUBMERGES, PLAYS, FREE_FROM_ROW, FREE_FROM_HAND = COLUMNS[:8]
BOOSTS, DISCOUNTS, WIDE_DISCOUNTS, KNOWLEDGE_DISCOUNTS, AUTOFILLS = COLUMNS[8:13]
FILLS, WIDE_FILLS, FINDS, DISCARDS, HAND_DISCARDS, REFILLS, PILE_GAINS, GIFTS = COLUMNS[13:]
UNSEEN = Seen(None)


class Kind:
    """A one-off effect has a `step`. A lasting one has a `power`: the rule that looks it up.

    `name` is in saves, as the kind of a frame. `wording` may hold `{n}`, and one of `{resource}`,
    `{type}` and `{tile}`. `edition` is the first that had it.
    """

    def __init__(
        self,
        name: str,
        wording: str = "",
        step: Step | None = None,
        *,
        power: Callable[..., object] | None = None,
        bots: Seen | None = None,
        edition: int = 1,
    ) -> None:
        targets = sum("{" + key + "}" in wording for key in TARGETS)
        if not wording or wording != tidy(wording) or targets > 1:
            raise TypeError(f"{name} needs a wording: lower case, singular, one target at most")
        if (step is None) == (power is None):
            raise TypeError(f"{name} needs either a step or a power")
        if bots is None:
            raise TypeError(f"{name} needs `bots`: a Seen, or UNSEEN")
        self.name, self.wording, self.step, self.power, self.bots = name, wording, step, power, bots
        self.edition = edition


KINDS: dict[str, Kind] = {}
_second = partial(Kind, edition=2)


def _language(*kinds: Kind, conditions: tuple[str, ...] = ()) -> Language:
    for kind in kinds:
        if KINDS.setdefault(kind.name, kind) is not kind:
            raise TypeError(f"two effects are named {kind.name}")
    return Language({kind.name: kind.wording for kind in kinds}, conditions)


# The card editor lists effects in this order, and error messages give the first few as examples.
DEVOTEE = _language(
    Kind(
        "gain",
        "gain {n} {resource}",
        Step(gains.gain),
        bots=Seen(GAINS, has_resource=True, is_instant=True),
    ),
    Kind(
        "gain_any", "gain {n} any", Step(gains.offer_resources, gains.gain_chosen), bots=Seen(GAINS)
    ),
    Kind("tentacle", "gain {n} tentacle", Step(tentacles.tentacle), bots=Seen(TENTACLES)),
    Kind("draw", "draw {n}", Step(taking.draw), bots=Seen(CARDS)),
    Kind("draw_and_match", "draw and match", Step(taking.draw_and_match), bots=Seen(CARDS)),
    Kind("take", "take from row", Step(taking.offer_row, taking.take_one), bots=Seen(CARDS)),
    Kind("take_row", "take whole row", Step(taking.take_row), bots=Seen(CARDS)),
    Kind(
        "take_type",
        "take one type from row",
        Step(taking.offer_types, taking.take_type),
        bots=Seen(CARDS),
    ),
    Kind(
        "take_discard",
        "take from discard",
        Step(taking.offer_discards, taking.take_discard),
        bots=Seen(CARDS),
    ),
    Kind("new_row", "new row", Step(taking.new_row), bots=UNSEEN),
    Kind(
        "free_from_hand",
        "free {type} from hand",
        Step(playing.offer_from_hand, playing.play_free),
        bots=Seen(FREE_FROM_HAND),
    ),
    Kind(
        "free_from_row",
        "free {type} from row",
        Step(playing.offer_from_row, playing.play_free),
        bots=Seen(FREE_FROM_ROW),
    ),
    Kind("move", "move {n}", Step(movement.offer_tiles, movement.move), bots=Seen(MOVES)),
    Kind(
        "may_move",
        "may move {n}",
        Step(movement.offer_tiles_or_stay, movement.move),
        bots=Seen(MOVES),
    ),
    Kind(
        "move_anywhere",
        "move {n} anywhere",
        Step(movement.offer_all_tiles, movement.move),
        bots=Seen(MOVES),
    ),
    Kind("move_to", "move to {tile}", Step(movement.land), bots=Seen(MOVES)),
    Kind("play_again", "play again", Step(playing.play_again), bots=Seen(PLAYS)),
    Kind("submerge", "submerge", Step(movement.submerge), bots=Seen(SUBMERGES)),
    _second("gain_largest", "gain {n} largest", Step(gains.gain_largest), bots=Seen(GAINS)),
    _second("double", "double largest", Step(gains.double), bots=Seen(PILE_GAINS)),
    _second("convert", "convert largest", Step(gains.convert), bots=Seen(PILE_GAINS)),
    _second("fill", "fill {n} slot", Step(gains.fill), bots=Seen(FILLS)),
    _second("fill_each", "fill {n} slot on each", Step(gains.fill_each), bots=Seen(WIDE_FILLS)),
    _second("find", "find {type}", Step(taking.find), bots=Seen(FINDS)),
    _second("draw_up", "draw up to {n}", Step(taking.draw_up), bots=Seen(REFILLS)),
    _second("repeat_tile", "tile again", Step(movement.repeat_tile), bots=Seen(MOVES)),
    _second("shed", "discard {n}", Step(discarding.shed), bots=Seen(DISCARDS)),
    _second("shed_hand", "discard hand", Step(discarding.shed_hand), bots=Seen(HAND_DISCARDS)),
    _second("sell_hand", "sell hand for {n}", Step(discarding.sell_hand), bots=Seen(HAND_DISCARDS)),
    _second("rivals_gain", "rivals gain {n} {resource}", Step(gains.rivals_gain), bots=Seen(GIFTS)),
    Kind(
        "discount",
        "discount {n} {resource}",
        power=prices.card_cost,
        bots=Seen(DISCOUNTS, has_resource=True, is_instant=True),
    ),
    Kind("discount_any", "discount {n} any", power=prices.card_cost, bots=Seen(WIDE_DISCOUNTS)),
    Kind(
        "discount_tribute", "discount {n} tribute", power=prices.tribute, bots=Seen(WIDE_DISCOUNTS)
    ),
    Kind(
        "forbidden_scripture",
        "forbidden scripture",
        power=prices.knowledge_cost,
        bots=Seen(KNOWLEDGE_DISCOUNTS),
    ),
    Kind("boost", "boost {resource} {n}", power=gains.gain, bots=Seen(BOOSTS, has_resource=True)),
    Kind(
        "autofill",
        "autofill {resource}",
        power=slots.autofill,
        bots=Seen(AUTOFILLS, has_resource=True),
    ),
    conditions=CONDITIONS,
)

# The network has no input for the Investigator's effects. A search sees their results.
BEHAVIOUR = _language(
    Kind("collect", "gain {n} {resource}", Step(investigation.collect), bots=UNSEEN),
    Kind(
        "collect_smallest", "gain {n} smallest", Step(investigation.collect_smallest), bots=UNSEEN
    ),
    Kind("players_discard", "players discard {n}", Step(raids.players_discard), bots=UNSEEN),
    Kind("players_lose", "players lose {n} {resource}", Step(raids.players_lose), bots=UNSEEN),
    KINDS["new_row"],
    _second(
        "collect_largest", "gain {n} largest", Step(investigation.collect_largest), bots=UNSEEN
    ),
    _second(
        "collect_per_card", "gain {n} per {type}", Step(investigation.collect_per_card), bots=UNSEEN
    ),
    _second("collect_row", "gain {n} per row card", Step(investigation.collect_row), bots=UNSEEN),
    _second(
        "players_lose_largest",
        "players lose {n} largest",
        Step(raids.players_lose_largest),
        bots=UNSEEN,
    ),
    _second(
        "players_discard_type",
        "players discard each {type}",
        Step(raids.players_discard_type),
        bots=UNSEEN,
    ),
    _second("players_empty", "players empty {n} slot", Step(raids.players_empty), bots=UNSEEN),
    _second("players_return", "players return {type}", Step(raids.players_return), bots=UNSEEN),
)
REVELATION = _language(
    Kind("keen_watch", "watched tiles give {n} more", power=investigation.watch_fee, bots=UNSEEN),
    Kind("cheap_tentacles", "spend {n} less", power=investigation.threshold, bots=UNSEEN),
    Kind(
        "steady_income", "gain {n} watched each turn", power=investigation.investigate, bots=UNSEEN
    ),
    _second("keen_study", "row card gives {n} more", power=investigation.investigate, bots=UNSEEN),
    _second("tailing", "played card gives {n}", power=investigation.notice_play, bots=UNSEEN),
    _second("sifting", "spent card gives {n}", power=investigation.notice_spent_card, bots=UNSEEN),
)

STEPS = {name: kind.step for name, kind in KINDS.items() if kind.step}
LASTING = {name for name, kind in KINDS.items() if kind.power}
GIVING_TENTACLES = {name for name, kind in KINDS.items() if kind.bots.column == TENTACLES}


def first_edition_with(cards: Iterable[Card]) -> int:
    """The first edition whose effect language has all that these cards say."""
    editions = (
        KINDS[effect.kind].edition if effect.when in (NOW, WITH_KNOWLEDGE, EACH_TENTACLE) else 2
        for card in cards
        for effect in card.effects
    )
    return max(editions, default=1)
