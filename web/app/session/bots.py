"""A bot's thinking, a moment at a time, so that the page can paint and take taps meanwhile."""

from collections.abc import Sequence
from time import perf_counter
from typing import Any

from inkytable import bot
from inkytable.core.game import Game
from inkytable.core.protocol import Action, Advice, Reason, T, Thinking
from inkytable.core.rng import Rng

MOMENT = 0.012  # in seconds
FORCED = "forced"  # the kind of reason for a hint that a guide dictates
SOLUTION = "solution"  # and for a step of a puzzle's solution


def think(game: Game[Any], level: str) -> Thinking[Advice]:
    return Advice([(yield from bot(level, _seed(game)).think(game)).code])


def hint(
    game: Game[Any], allowed: Sequence[Action], run_verbs: Sequence[str], plan: Sequence[int]
) -> Thinking[Advice]:
    """The strongest bot's advice, unless the mode allows only other actions.

    `plan` is the game's moves as the last hint foresaw them.
    """
    codes = [action.code for action in allowed]
    if len(codes) > 1 or codes == game.state.legal:
        advice = yield from _advise(game, run_verbs, plan)
        if advice.run[0] in codes:
            return advice
    return Advice(codes[:1], [Reason(FORCED)])


def _advise(game: Game[Any], run_verbs: Sequence[str], plan: Sequence[int]) -> Thinking[Advice]:
    """Hard gives one action, and more for as long as each only begins a move."""
    rules, state, rng = game.rules, game.state, Rng(_seed(game))
    if rules.advise:
        is_followed = [*plan[: game.move_count]] == [*game.moves]
        return (
            yield from rules.advise(
                lambda: rules.resample(state, state.to_move, Rng(rng.below(2**64))),
                plan[game.move_count :] if is_followed else (),
            )
        )
    thinker = bot("hard", _seed(game))
    run = [(yield from thinker.think(game))]
    while run[-1].verb in run_verbs:
        game = game.trial()
        game.apply(run[-1])
        if not game.can_undo:
            break
        run.append((yield from thinker.think(game)))
    return Advice([action.code for action in run])


def _seed(game: Game[Any]) -> int:
    """By the position, so that neither a reload nor asking twice changes what a bot does."""
    return (game.seed + game.move_count) % 2**64


def deadline() -> float:
    return perf_counter() + MOMENT


def work(thinking: Thinking[T], until: float) -> T | None:
    """Its answer, if it comes to one by then."""
    try:
        while perf_counter() < until:
            next(thinking)
    except StopIteration as done:
        answer: T = done.value
        return answer
    return None
