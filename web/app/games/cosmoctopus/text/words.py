"""Resources, effects and tiles in the player's language. A card's text is made from these."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from app.base.i18n import N_, _, isolated, listed, ngettext
from app.games.cosmoctopus.text.conditions import CONDITIONS
from app.games.cosmoctopus.text.effects import EFFECTS
from inkytable.cosmoctopus.cards.conditions import ENOUGH_IN_PLAY, NOW
from inkytable.cosmoctopus.cards.effects import Effect
from inkytable.cosmoctopus.editions import own_deck
from inkytable.cosmoctopus.effect_kinds import KINDS
from inkytable.cosmoctopus.investigator.investigator_cards import Behaviour
from inkytable.cosmoctopus.realm.tiles import BONUSES, resource_of
from inkytable.cosmoctopus.solo.detectives import DETECTIVES, cards_of
from inkytable.cosmoctopus.terms import COIN, INK, NOTHING, REVELATION_AT, WHISPER

DIFFICULTIES = {
    "naive": N_("Naïve"),
    "tenacious": N_("Tenacious"),
    "relentless": N_("Relentless"),
    "obsessive": N_("Obsessive"),
}
_RESOURCES = (N_("ink"), N_("coins"), N_("whispers"), N_("stars"))
_RESOURCE_KINDS = (N_("ink"), N_("coin"), N_("whisper"), N_("star"))
_TYPES = (N_("scripture"), N_("relic"), N_("hallucination"), N_("constellation"))


def resource(which: int) -> str:
    """As in "more coins"."""
    return _(_RESOURCES[which])


def kind(which: int) -> str:
    """As in "the coin tiles"."""
    return _(_RESOURCE_KINDS[which])


def card_name(name: str) -> str:
    """A player's own name for a card stays as it is, even if it matches another text of ours."""
    return _(name) if name in _our_names() or name in _detectives_names() else isolated(name)


@cache
def _detectives_names() -> set[str]:
    decks = [*map(cards_of, DETECTIVES)]
    habits = {each.revelations[0].name for each in decks}
    return habits | {card.name for each in decks for card in each.behaviours}


@cache
def _our_names() -> set[str]:
    return {
        line.partition(",")[0] for sheet in own_deck().values() for line in sheet.splitlines()[1:]
    }


def card_type(which: int) -> str:
    return _(_TYPES[which])


def amount(which: int, count: int) -> str:
    if which == INK:
        return ngettext("{n} ink", "{n} ink", count)
    if which == COIN:
        return ngettext("{n} coin", "{n} coins", count)
    if which == WHISPER:
        return ngettext("{n} whisper", "{n} whispers", count)
    return ngettext("{n} star", "{n} stars", count)


def amounts(counts: Mapping[int, int]) -> str:
    return listed(amount(which, count) for which, count in counts.items() if count)


def tentacles(count: int) -> str:
    return ngettext("{n} tentacle", "{n} tentacles", count)


def cards(count: int) -> str:
    return ngettext("{n} card", "{n} cards", count)


def cost(which: int, specific: int, generic: int) -> str:
    parts = [amount(which, specific)] if specific else []
    if generic:
        parts.append(_("{n} of any kind").format(n=generic))
    return listed(parts) or _("nothing")


def tile_name(tile: int) -> str:
    which, first = resource_of(tile), BONUSES[tile][0]
    if which == NOTHING:
        return _("the special tile")
    if len(BONUSES[tile]) == 1:
        return _("the “{gain}” tile").format(gain=amount(which, first.amount))
    return _("the “{gain} and a card” tile").format(gain=amount(which, first.amount))


def sentences(effects: Iterable[Effect]) -> str:
    return " ".join(map(sentence, effects))


def sentence(effect: Effect) -> str:
    return capitalised(conditioned(effect.when, clause(effect))) + "."


def conditioned(when: str, text: str) -> str:
    """The text of an effect, with its trigger, test or count."""
    if when == NOW:
        return text
    shown = CONDITIONS[when]
    return _(shown.text).format(
        effect=text, n=ENOUGH_IN_PLAY, type=card_type(shown.target), kind=kind(shown.target)
    )


def notes(effects: Sequence[Effect]) -> list[str]:
    """What someone who never read the rules would ask about these effects."""
    found = [CONDITIONS[each.when].note for each in effects if each.when]
    found += (EFFECTS[each.kind].note for each in effects)
    return [_(note) for note in dict.fromkeys(found) if note]


def revelation(effects: Iterable[Effect]) -> str:
    return _("Once it has {n} tentacles: {rule}").format(n=REVELATION_AT, rule=sentences(effects))


def behaviour(card: Behaviour) -> str:
    text = _(
        "Watches the {kind} tiles. With a single tentacle: {one} With Forbidden Knowledge: {two}"
    )
    return text.format(
        kind=kind(card.watches), one=sentences(card.on_tentacle), two=sentences(card.on_knowledge)
    )


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def clause(effect: Effect) -> str:
    text = EFFECTS[effect.kind].text
    return filled(_(text) if isinstance(text, str) else text(effect.amount), effect)


def filled(text: str, effect: Effect) -> str:
    """A text about an effect, with its amount and its target in the blanks."""
    count, target = effect.amount, effect.target
    if "{tile}" in KINDS[effect.kind].wording:
        return text.format(n=count, tile=tile_name(target))
    return text.format(
        n=count,
        amount=amount(target, count),
        resource=resource(target),
        kind=kind(target),
        type=card_type(target),
    )
