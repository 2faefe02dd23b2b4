"""The Investigator's behaviour and revelation cards."""

from typing import NamedTuple

from inkytable.cosmoctopus.cards.effects import Effect
from inkytable.cosmoctopus.terms import REVELATION_AT


class Behaviour(NamedTuple):
    name: str
    watches: int
    on_tentacle: tuple[Effect, ...]
    on_knowledge: tuple[Effect, ...]


class Revelation(NamedTuple):
    name: str
    effects: tuple[Effect, ...]


class InvestigatorCards(NamedTuple):
    behaviours: tuple[Behaviour, ...]
    revelations: tuple[Revelation, ...]
    revealed_at: int = REVELATION_AT  # tentacles
