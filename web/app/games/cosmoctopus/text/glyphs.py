"""Effects as shorthand: a few icons and signs each, for where words don't fit."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from app.games.cosmoctopus.text.conditions import CONDITIONS
from app.games.cosmoctopus.text.effects import EFFECTS
from inkytable.cosmoctopus.cards.conditions import COUNTS, NOW
from inkytable.cosmoctopus.cards.effects import Effect


class Glyph(NamedTuple):
    """An icon with the text before it."""

    text: str
    icon: str


Shorthand = tuple[tuple[Glyph, ...], ...]  # by effect


def shorthand(effects: Iterable[Effect]) -> Shorthand:
    return tuple(tuple(_with_condition(effect)) for effect in effects)


def of_powers(powers: Iterable[Sequence[Any]]) -> Shorthand:
    """A player's lasting effects, from a view. Those with a trigger stay last."""
    order = list(EFFECTS)
    effects = [Effect(*each) for each in powers]
    return shorthand(sorted(effects, key=lambda e: len(order) if e.when else order.index(e.kind)))


def _with_condition(effect: Effect) -> list[Glyph]:
    if (icons := EFFECTS[effect.kind].icons) is None:
        raise TypeError(f"{effect.kind} has no icons")
    first, *rest = (Glyph(*pair) for pair in icons(effect))
    if effect.when == NOW:
        return [first, *rest]
    condition = [Glyph(*pair) for pair in CONDITIONS[effect.when].icons]
    if effect.when in COUNTS:
        return [first, *rest, *condition]
    return [*condition, Glyph(":" + first.text, first.icon), *rest]
