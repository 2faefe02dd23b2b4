"""Resources, effects and tiles in the player's language. A card's text is made from these."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache

from app.base.i18n import N_, _, isolated, listed, ngettext
from inkytable.cosmoctopus.cards.effects import EACH_TENTACLE, WITH_KNOWLEDGE, Effect
from inkytable.cosmoctopus.deal import own_deck
from inkytable.cosmoctopus.investigator.investigator_cards import Behaviour
from inkytable.cosmoctopus.realm.tiles import BONUSES, resource_of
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
    return _(name) if name in _our_names() else isolated(name)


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
    text = clause(effect)
    if effect.when == EACH_TENTACLE:
        text = _("for each tentacle you gain, {effect}").format(effect=text)
    elif effect.when == WITH_KNOWLEDGE:
        text = _("with Forbidden Knowledge, {effect}").format(effect=text)
    return capitalised(text) + "."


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
    text, target = _CLAUSES[effect.kind](effect.amount), effect.target
    if effect.kind == "move_to":
        return text.format(tile=tile_name(target))
    return text.format(
        n=effect.amount,
        amount=amount(target, effect.amount),
        resource=resource(target),
        kind=kind(target),
        type=card_type(target),
    )


_CLAUSES: dict[str, Callable[[int], str]] = {
    "gain": lambda _n: _("gain {amount}"),
    "gain_any": lambda _n: _("gain {n} of any one resource"),
    "tentacle": lambda n: ngettext("gain a tentacle", "gain {n} tentacles", n),
    "draw": lambda n: ngettext("draw a card", "draw {n} cards", n),
    "draw_and_match": lambda _n: _("draw a card and gain 1 resource of its colour"),
    "take": lambda _n: _("take a card from the row"),
    "take_row": lambda _n: _("take the whole row"),
    "take_type": lambda _n: _("take all cards of one type from the row"),
    "take_discard": lambda _n: _("take any card from the discard pile"),
    "new_row": lambda _n: _("replace the row"),
    "free_from_hand": lambda _n: _("you may play a {type} from your hand for free"),
    "free_from_row": lambda _n: _("you may play a {type} from the row for free"),
    "move": lambda n: ngettext("Move", "Move {n} times", n),
    "may_move": lambda n: ngettext("you may Move", "you may Move {n} times", n),
    "move_anywhere": lambda n: ngettext("Move to any tile", "Move to any tile, {n} times", n),
    "move_to": lambda _n: _("Move to {tile}"),
    "play_again": lambda _n: _("you may play another card"),
    "submerge": lambda _n: _("Submerge"),
    "discount": lambda _n: _("costs in {resource} are {n} less"),
    "discount_any": lambda _n: _("the white circle in a card's cost is {n} less"),
    "discount_tribute": lambda _n: _("Tribute is {n} less"),
    "forbidden_scripture": lambda _n: _("Forbidden Knowledge costs 1 less"),
    "boost": lambda _n: _("whenever you gain {resource}, gain {n} more"),
    "autofill": lambda _n: _("your open {kind} slots fill by themselves"),
    # The Investigator's cards.
    "collect": lambda _n: _("it gains {amount}"),
    "collect_smallest": lambda _n: _("it adds {n} to its smallest pile"),
    "players_discard": lambda n: ngettext("you discard a card", "you discard {n} cards", n),
    "players_lose": lambda _n: _("you lose {amount}"),
    "keen_watch": lambda _n: _("a watched tile gives it {n} more"),
    "cheap_tentacles": lambda _n: _("it needs {n} less in a pile to spend it"),
    "steady_income": lambda _n: _("each turn it also gains {n} of the resource that it watches"),
}
