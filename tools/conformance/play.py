"""One seeded random game, checked as it goes."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from inkytable.core.game import Game
from inkytable.core.rng import Rng
from tools.conformance.adapter import Variant
from tools.conformance.advice import ADVICE
from tools.conformance.checks import EVERY_STEP, SAMPLED, BreachError, Check, Probe
from tools.conformance.games import VARIANTS

MOST_ACTIONS = 100_000  # in case a game's own caps fail too


class Outcome(NamedTuple):
    variant: str
    ending: str
    breach: str = ""


def attempt(name: str, seed: int, with_advice: bool = False) -> Outcome:
    """`play` for a worker process, which is sent a name and sends back text."""
    try:
        game = play(VARIANTS[name], seed)
        if with_advice:
            check_advice(VARIANTS[name], game)
        return Outcome(name, game.state.result.reason)
    except BreachError as breach:
        return Outcome(name, "breach", str(breach))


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
            raise _breach(f"{variant.name}, seed {seed}, action {step}", error) from error
    raise BreachError(f"{variant.name}, seed {seed}: the game does not end")


def check_advice(variant: Variant[Any], game: Game[Any], checks: Iterable[Check] = ADVICE) -> None:
    """Run the hint and the review on a game that `play` has finished."""
    pieces = sorted(variant.adapter.pieces(game.state))
    for check in checks:
        try:
            check(Probe(game, variant.adapter, pieces, Rng(game.seed + 4)))
        except Exception as error:
            raise _breach(f"{variant.name}, seed {game.seed}, {check.__name__}", error) from error


def _breach(where: str, error: Exception) -> BreachError:
    return BreachError(f"{where}: {error if isinstance(error, BreachError) else repr(error)}")
