"""The effects in one cell of a row, as the card editor shows and changes them."""

from collections.abc import Sequence
from typing import NamedTuple

from app.base import intents
from app.base.i18n import N_, _
from app.games.cosmoctopus.text import words
from inkytable.cosmoctopus.cards.conditions import EACH_TENTACLE, NOW, WITH_KNOWLEDGE
from inkytable.cosmoctopus.cards.effects import MOST_AMOUNT, MOST_EFFECTS, TARGETS, Effect
from inkytable.cosmoctopus.decks.cells import language_of
from inkytable.cosmoctopus.decks.spreadsheet import Row
from inkytable.cosmoctopus.terms import CARD_TYPES

_MOMENTS = {
    NOW: N_("Always"),
    WITH_KNOWLEDGE: N_("With Forbidden Knowledge"),
    EACH_TENTACLE: N_("For each tentacle"),
}


class EffectPicker(NamedTuple):
    """One effect, and a label for each option of its parts. A part that it lacks has none."""

    effect: Effect
    has_amount: bool
    kinds: dict[str, str]
    moments: dict[str, str]
    tiles: dict[int, str]
    targets: dict[str, str]


class EffectList:
    def __init__(self, row: Row, column: str = "effect") -> None:
        self._language = language_of(row["type"], column)
        self.effects = self._language.parse(row[column])

    def pickers(self) -> list[EffectPicker]:
        return [*map(self._picker, self.effects)]

    def text(self, effects: Sequence[Effect]) -> str:
        return self._language.write(tuple(effects))

    def text_after(self, place: int, intent: str) -> str:
        """`intent` is for the effect at this place, as in "amount 2"."""
        verb, _space, rest = intent.partition(" ")
        handler = intents.handler_of(self, verb)
        changed = intents.call(handler, rest, place) if handler else None
        return self.text(self.effects if changed is None else changed)

    def on_add(self, _place: int) -> list[Effect]:
        return [*self.effects, Effect(next(iter(self._language.phrases)))][:MOST_EFFECTS]

    def on_remove(self, place: int) -> list[Effect]:
        return self._with(place)

    def on_up(self, place: int) -> list[Effect]:
        effects = self._with(place)
        effects.insert(max(0, place - 1), self.effects[place])
        return effects

    def on_kind(self, place: int, kind: str) -> list[Effect]:
        return self._with(place, self._of_kind(self.effects[place], kind))

    def on_when(self, place: int, when: str) -> list[Effect]:
        return self._with(place, self.effects[place]._replace(when=when))

    def on_target(self, place: int, target: int) -> list[Effect]:
        return self._with(place, self.effects[place]._replace(target=target))

    def on_amount(self, place: int, amount: int) -> list[Effect]:
        amount = max(1, min(amount, MOST_AMOUNT))
        return self._with(place, self.effects[place]._replace(amount=amount))

    def _with(self, place: int, *effects: Effect) -> list[Effect]:
        return [*self.effects[:place], *effects, *self.effects[place + 1 :]]

    def _of_kind(self, effect: Effect, kind: str) -> Effect:
        is_alike = self._language.targets(kind) == self._language.targets(effect.kind)
        return effect._replace(kind=kind, target=effect.target if is_alike else 0)

    def _picker(self, effect: Effect) -> EffectPicker:
        language, plain = self._language, effect._replace(when=NOW)
        targets = language.targets(effect.kind)
        is_tile = targets == TARGETS["tile"]
        name = words.card_type if targets == CARD_TYPES else words.resource
        return EffectPicker(
            effect,
            has_amount=language.has_amount(effect.kind),
            kinds={kind: words.sentence(self._of_kind(plain, kind)) for kind in language.phrases},
            moments={when: _(label) for when, label in _MOMENTS.items() if language.conditions},
            tiles={n: words.tile_name(n) for n in range(len(targets)) if is_tile},
            targets={each: name(n) for n, each in enumerate(targets) if not is_tile},
        )
