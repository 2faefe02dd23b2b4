"""A bot's thinking, a moment at a time, so that the page can paint and take taps meanwhile."""

from collections.abc import Sequence
from time import perf_counter
from typing import Any

from inkytable import bot
from inkytable.core.game import Game
from inkytable.core.protocol import Action, T, Thinking

MOMENT = 0.012  # in seconds


def think(game: Game[Any], level: str, run_verbs: Sequence[str] = ()) -> Thinking[list[Action]]:
    """One action, and more for as long as each only begins a move."""
    # Seeded by the position, so that a reload doesn't change what a bot does.
    thinker = bot(level, (game.seed + game.move_count) % 2**64)
    run = [(yield from thinker.think(game))]
    while run[-1].verb in run_verbs:
        game = game.trial()
        game.apply(run[-1])
        if not game.can_undo:
            break
        run.append((yield from thinker.think(game)))
    return run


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
