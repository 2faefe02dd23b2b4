"""One seeded random game, checked as it goes."""

from collections.abc import Mapping
from typing import Any

from inkytable.core.game import Game
from inkytable.core.rng import Rng
from tools.conformance.adapter import Variant
from tools.conformance.checks import EVERY_STEP, SAMPLED, BreachError, Check, Probe

MOST_ACTIONS = 100_000  # in case a game's own caps fail too


def play(variant: Variant[Any], seed: int, sampled: Mapping[Check, int] = SAMPLED) -> Game[Any]:
    """Return the finished game. Its moves depend on the seed alone, whichever checks run."""
    game, chooser = variant.deal(seed), Rng(seed + 1)
    probe = Probe(game, variant.adapter, sorted(variant.adapter.pieces(game.state)), Rng(seed + 2))
    due = {check: probe.rng.below(gap) for check, gap in sampled.items()}
    for step in range(MOST_ACTIONS):
        try:
            for check in EVERY_STEP:
                check(probe)
            for check, gap in sampled.items():
                if step == due[check]:
                    check(probe)
                    due[check] += 1 + probe.rng.below(2 * gap - 1)
            if game.result is not None:
                return game
            game.apply(chooser.pick(game.actions()))
        except Exception as error:
            raise breach_at(f"{variant.name}, seed {seed}, action {step}", error) from error
    raise BreachError(f"{variant.name}, seed {seed}: the game does not end")


def breach_at(where: str, error: Exception) -> BreachError:
    return BreachError(f"{where}: {error if isinstance(error, BreachError) else repr(error)}")
