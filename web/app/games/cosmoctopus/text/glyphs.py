"""Effects as shorthand: a few icons and signs each, for where words don't fit."""

from collections.abc import Iterable
from typing import NamedTuple

from app.base.i18n import _
from inkytable.core.protocol import Json
from inkytable.cosmoctopus.cards.effects import EACH_TENTACLE, NOW, Effect
from inkytable.cosmoctopus.realm.tiles import BONUSES
from inkytable.cosmoctopus.terms import CARD_TYPES, RESOURCES


class Glyph(NamedTuple):
    """An icon with the text before it. The icon `any` stands for a resource of any kind."""

    text: str
    icon: str


Shorthand = tuple[tuple[Glyph, ...], ...]  # by effect

_PLAIN = {
    "tentacle": "tentacle",
    "take": "take",
    "new_row": "refresh",
    "move": "octopus",
    "may_move": "octopus",
    "play_again": "again",
    "submerge": "submerge",
}


def shorthand(effects: Iterable[Effect]) -> Shorthand:
    return tuple(tuple(_with_condition(effect)) for effect in effects)


def of_powers(powers: Json) -> Shorthand:
    """A player's lasting effects, added up."""
    effects = [
        *(Effect("discount", n, each) for each, n in enumerate(powers["discount"])),
        Effect("discount_any", powers["discount_any"]),
        Effect("forbidden_scripture", powers["forbidden_scriptures"]),
        Effect("discount_tribute", powers["discount_tribute"]),
        *(Effect("boost", n, each) for each, n in enumerate(powers["boost"])),
        *(Effect("autofill", 1, each) for each in powers["autofill"]),
        *(Effect(*bonus) for bonus in powers["each_tentacle"]),
    ]
    return shorthand(effect for effect in effects if effect.amount)


def _with_condition(effect: Effect) -> list[Glyph]:
    first, *rest = _glyphs(effect)
    if effect.when == NOW:
        return [first, *rest]
    icon = "tentacle" if effect.when == EACH_TENTACLE else "knowledge"
    return [Glyph("", icon), Glyph(":" + first.text, first.icon), *rest]


def _glyphs(effect: Effect) -> list[Glyph]:
    kind, n, target, _when = effect
    count = str(n) if n > 1 else ""
    if kind in _PLAIN:
        return [Glyph(count, _PLAIN[kind])]
    if kind == "move_to":
        first, *more = BONUSES[target]
        return [Glyph("", "octopus"), Glyph(f"›{first.amount}", RESOURCES[first.target])] + [
            Glyph("", "take") for _each in more
        ]
    resource, card_type = RESOURCES[target], CARD_TYPES[target]
    pairs = {
        "gain": [(str(n), resource)],
        "gain_any": [(str(n), "any")],
        "draw": [(f"+{n}", "deck")],
        "draw_and_match": [("", "deck"), ("1", "any")],
        "take_row": [(_("all"), "take")],
        "take_type": [(_("alike"), "take")],
        "take_discard": [("", "discard"), ("›", "take")],
        "free_from_hand": [(_("free"), card_type)],
        "free_from_row": [(_("free"), card_type)],
        "move_anywhere": [(count, "octopus"), ("›", "any")],
        "discount": [(f"−{n}", resource)],
        "discount_any": [(f"−{n}", "any")],
        "discount_tribute": [(f"−{n}", "octopus")],
        "forbidden_scripture": [(f"−{n}", "knowledge")],
        "boost": [(f"+{n}", resource)],
        "autofill": [(_("fill"), resource)],
    }
    return [Glyph(*pair) for pair in pairs[kind]]
