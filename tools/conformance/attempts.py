"""A game with its hint and its review, which need the page. `play` alone runs in any Python."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from inkytable.core.game import Game
from inkytable.core.rng import Rng
from tools.conformance.adapter import Variant
from tools.conformance.advice import ADVICE
from tools.conformance.checks import BreachError, Check, Probe
from tools.conformance.games import VARIANTS
from tools.conformance.play import breach_at, play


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


def check_advice(variant: Variant[Any], game: Game[Any], checks: Iterable[Check] = ADVICE) -> None:
    """Run the hint and the review on a game that `play` has finished."""
    pieces = sorted(variant.adapter.pieces(game.state))
    for check in checks:
        try:
            check(Probe(game, variant.adapter, pieces, Rng(game.seed + 4)))
        except Exception as error:
            raise breach_at(f"{variant.name}, seed {game.seed}, {check.__name__}", error) from error
