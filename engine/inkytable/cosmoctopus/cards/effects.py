"""An effect on a card, and its text in a card file. effect_kinds.py lists the kinds."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from inkytable.core.errors import GameError
from inkytable.cosmoctopus.cards.conditions import NOW
from inkytable.cosmoctopus.cards.spelling import misread, ticked, tidy, with_plurals
from inkytable.cosmoctopus.terms import CARD_TYPES, RESOURCES

MOST_AMOUNT = 20
MOST_EFFECTS = 8


class Effect(NamedTuple):
    kind: str
    amount: int = 1
    target: int = 0  # a resource, a card type or a basic tile
    when: str = NOW  # or one of conditions.py


TARGETS = {
    "resource": RESOURCES,
    "type": CARD_TYPES,
    "tile": tuple(f"{amount} {name}" for amount in (3, 1) for name in RESOURCES),
}


class Language:
    """A set of phrases by kind. `{n}` is an amount, which may be left out when it is 1."""

    def __init__(self, phrases: Mapping[str, str], conditions: tuple[str, ...] = ()) -> None:
        self.phrases = phrases
        self.conditions = conditions
        self._examples: dict[tuple[int, bool], list[str]] = {}  # by amount, and if with a condition
        self._patterns = {kind: _pattern(phrase) for kind, phrase in phrases.items()}
        self._effect_of = lru_cache(maxsize=512)(self._parse_clause)  # cards share most clauses

    def parse(self, text: str) -> tuple[Effect, ...]:
        clauses = [clause for clause in map(tidy, text.split(";")) if clause]
        if len(clauses) > MOST_EFFECTS:
            raise GameError("A card can have at most {most} effects.", most=MOST_EFFECTS)
        return tuple(map(self._effect_of, clauses))

    def write(self, effects: tuple[Effect, ...]) -> str:
        return "; ".join(map(self._write_clause, effects))

    def targets(self, kind: str) -> tuple[str, ...]:
        """What an effect of this kind can be aimed at, if anything."""
        return next((each for key, each in TARGETS.items() if "{" + key in self.phrases[kind]), ())

    def has_amount(self, kind: str) -> bool:
        return "{n}" in self.phrases[kind]

    def starts(self, text: str) -> bool:
        """Whether this text begins with an effect."""
        return self._match(tidy(text.partition(";")[0])) is not None

    def _match(self, clause: str) -> tuple[str, str, re.Match[str]] | None:
        when, _, phrase = (part.strip() for part in clause.rpartition(":"))
        if when == NOW or when in self.conditions:
            for kind, pattern in self._patterns.items():
                if match := pattern.fullmatch(phrase):
                    return when, kind, match
        return None

    def _parse_clause(self, clause: str) -> Effect:
        if not (matched := self._match(clause)):
            raise self._misread(clause)
        when, kind, match = matched
        found = match.groupdict()
        targets = (TARGETS[key].index(found[key]) for key in TARGETS if key in found)
        return Effect(kind, amount(found.get("n") or "1"), next(targets, 0), when)

    def _run_together(self, clause: str) -> list[str]:
        """The effects in a clause, if all that is wrong is how they are joined."""
        words, found = re.sub("[,.+&]", " ", clause).split(), []
        # A condition adds up to three words to a phrase, and a tile's name one.
        longest = 4 + max(len(phrase.split()) for phrase in self.phrases.values())
        while words:
            starts = (" ".join(words[:count]) for count in range(longest, 0, -1))
            if effect := next(filter(self._match, starts), None):
                found.append(effect)
            elif words[0] not in ("and", "then"):
                return []
            del words[: len(effect.split()) if effect else 1]
        return found

    def _misread(self, clause: str) -> GameError:
        if clause.count(":") > 1:
            return GameError("{text}: an effect can have only one condition.", text=ticked(clause))
        if (count := len(self._run_together(clause))) > 1:
            return GameError(
                "{text}: put `;` between its {count} effects.",
                text=ticked(clause),
                count=count,
            )
        number = re.search("[0-9]{1,2}", clause)
        key = max(1, min(int(number[0]), MOST_AMOUNT)) if number else 1, ":" in clause
        if key not in self._examples:
            effects = (
                Effect(kind, key[0], target, when)
                for target in range(len(TARGETS["tile"]))
                for kind in self.phrases
                for when in (key[1] and self.conditions) or (NOW,)
                if target < max(1, len(self.targets(kind)))
            )
            self._examples[key] = [tidy(self._write_clause(each)) for each in effects]
        examples = self._examples[key]
        return misread(clause, set(re.findall("[a-z]+", " ".join(examples))), examples)

    def _write_clause(self, effect: Effect) -> str:
        phrase = self.phrases[effect.kind]
        names = {key: each[effect.target] for key, each in TARGETS.items() if "{" + key in phrase}
        if effect.amount == 1:
            phrase = phrase.replace("move {n}", "move")
        text = with_plurals(phrase.format(n=effect.amount, **names))
        return f"{effect.when}: {text}" if effect.when else text


def amount(digits: str) -> int:
    if len(digits) > len(str(MOST_AMOUNT)) or not 1 <= int(digits) <= MOST_AMOUNT:
        raise GameError(
            "An amount is from 1 to {most}, not {value}.", most=MOST_AMOUNT, value=ticked(digits)
        )
    return int(digits)


def _pattern(phrase: str) -> re.Pattern[str]:
    pattern = phrase.replace(" {n}", "(?: (?P<n>[0-9]+))?")
    for key, names in TARGETS.items():
        pattern = pattern.replace("{" + key + "}", f"(?P<{key}>{'|'.join(names)})")
    return re.compile(pattern)
