"""A card as the templates draw it: all of it made from the card's own data."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from app.base.i18n import N_, _, cached, listed
from app.games.cosmoctopus.text import briefs, pictures, words
from app.games.cosmoctopus.text.conditions import CONDITIONS
from inkytable.cosmoctopus.cards.card import Card
from inkytable.cosmoctopus.cards.conditions import COUNTS, TRIGGERS
from inkytable.cosmoctopus.cards.effects import Effect
from inkytable.cosmoctopus.cards.notation import Cost
from inkytable.cosmoctopus.terms import CARD_TYPES, CONSTELLATION, RELIC, RESOURCES, SCRIPTURE

_TYPE_NOTES = (
    N_("It stays in play, and lowers your costs."),
    N_("It stays in play, and keeps working."),
    N_("It happens once, and is discarded."),
    N_("What you already hold can't fill it."),
)


class SlotFace(NamedTuple):
    resource: str
    arrow: bool  # whether an arrow comes before it
    is_apart: bool  # whether a branch begins with it that the slot before it isn't part of
    status: str  # filled, open or closed in play; plain elsewhere


class Face(NamedTuple):
    id: int
    name: str
    type: str
    art: str  # its icon
    picture: str
    first_contact: bool
    cost: Cost
    printed: Cost
    resource: str
    slots: tuple[SlotFace, ...]
    brief: briefs.Brief
    text: str
    facts: str  # its type, cost and slots in words

    @property
    def label(self) -> str:
        return f"{self.name}. {self.facts} {self.text}"


def face(
    cards: Sequence[Card], index: int, cost: Cost | None = None, slots: Sequence[str] = ()
) -> Face:
    """`cost` is after discounts, and `slots` how each stands on a constellation in play."""
    card = cards[index]
    return _face(card, index, cost or card.cost, tuple(slots), pictures.of(cards, index))


@cached
def _face(card: Card, index: int, cost: Cost, slots: tuple[str, ...], look: pictures.Look) -> Face:
    name, text = words.card_name(card.name), " ".join(explained(card))
    if card.type == CONSTELLATION:
        text = _("When complete: {effects}").format(effects=text)
    facts = _("{type}. Costs {cost}.").format(
        type=words.capitalised(words.card_type(card.type)), cost=words.cost(*cost)
    )
    if card.slots:
        facts += " " + _slots_in_words(card, slots)
    return Face(
        id=index,
        name=name,
        type=CARD_TYPES[card.type],
        art=look.icon,
        picture=look.picture,
        first_contact=card.first_contact,
        cost=cost,
        printed=card.cost,
        resource=RESOURCES[cost.resource],
        slots=tuple(
            SlotFace(
                RESOURCES[slot.resource],
                arrow=n > 0 and slot.depth > card.slots[n - 1].depth,
                is_apart=n == _branch(card),
                status=slots[n] if slots else "plain",
            )
            for n, slot in enumerate(card.slots)
        ),
        brief=briefs.of(card.effects),
        text=text,
        facts=facts,
    )


def _slots_in_words(card: Card, statuses: Sequence[str]) -> str:
    left = [slot for n, slot in enumerate(card.slots) if not statuses or statuses[n] != "filled"]
    if not left:
        return ""
    return _("Slots to fill: {slots}.").format(
        slots=", ".join(words.kind(each.resource) for each in left)
    )


def _branch(card: Card) -> int | None:
    """Where two slots open together and only one leads on: that one."""
    slots = card.slots
    is_lopsided = (
        slots
        and slots[1].depth == slots[2].depth < slots[3].depth
        and slots[3].opened_by.bit_count() == 1
    )
    return 2 if is_lopsided else None


def explained(card: Card) -> list[str]:
    """A sentence for each run of effects that read well together."""
    runs: list[list[Effect]] = []
    for effect in card.effects:
        if runs and _joins(card, runs[-1][-1], effect):
            runs[-1].append(effect)
        else:
            runs.append([effect])
    return [_sentence(card, run) for run in runs]


def _joins(card: Card, last: Effect, effect: Effect) -> bool:
    """Nothing follows a condition in its sentence, as it would seem to fall under it."""
    if last.when or last.kind == "rivals_gain":
        return False
    if effect.kind == "rivals_gain":
        return not effect.when
    is_plain = not effect.when or effect.when in COUNTS
    return is_plain and last in card.one_off and effect in card.one_off


def _sentence(card: Card, run: Sequence[Effect]) -> str:
    is_once = run[0] in card.one_off
    gift = run[-1] if run[1:] and run[-1].kind == "rivals_gain" else None
    *most, text = _clauses(run[:-1] if gift else run)
    first = card.effects[0]
    if run == [first._replace(when=run[0].when)] != [first] and first[:2] == ("tentacle", 1):
        text = words.conditioned(run[0].when, _("gain another"))
    if most:
        text = _("{first}, then {last}").format(first=", ".join(most), last=text)
    if gift:
        catch = (
            _("{effect}, but your rivals gain {amount}")
            if is_once
            else _("{effect}, but playing this gives your rivals {amount}")
        )
        text = catch.format(effect=text, amount=words.amount(gift.target, gift.amount))
    # What happens only once has to say so beside a "whenever", or if it would read as a rule.
    is_rule_like = card.type in (SCRIPTURE, RELIC) and any(each.when for each in run)
    has_whenever = any(each.when in TRIGGERS or each.kind == "boost" for each in card.effects)
    if is_once and (has_whenever or is_rule_like):
        text = _("when you play this, {effect}").format(effect=text)
    return words.capitalised(text) + "."


def _clauses(run: Sequence[Effect]) -> list[str]:
    """Plain gains in a row share one clause."""
    clauses = []
    for is_gain, alike in groupby(run, lambda each: each.kind == "gain" and not each.when):
        if is_gain:
            amounts = listed(words.amount(each.target, each.amount) for each in alike)
            clauses.append(_("gain {amount}").format(amount=amounts))
        else:
            clauses += (words.conditioned(each.when, words.clause(each)) for each in alike)
    return clauses


def slot_order(card: Card) -> str:
    stages = []
    for _depth, slots in groupby(card.slots, lambda slot: slot.depth):
        names = [words.kind(slot.resource) for slot in slots]
        stage = _("{slots} in any order") if len(set(names)) > 1 else "{slots}"
        stages.append(stage.format(slots=listed(names)))
    if _branch(card):
        stages[-1] = _("{last} after the {slot}").format(
            last=stages[-1], slot=words.kind(card.slots[2].resource)
        )
    order = _(", then ").join(stages)
    return _("Fill it as you gain resources: {order}. Then:").format(order=order) if order else ""


def notes(card: Card) -> list[str]:
    """What someone who never read the rules needs to know about this card."""
    found = words.notes(card.effects)
    if any(each.when and CONDITIONS[each.when].counted == card.type for each in card.effects):
        found.append(_("This card counts itself."))
    return [*found, _(_TYPE_NOTES[card.type])]
