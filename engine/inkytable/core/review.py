"""Looking back on a game: what the Hard bot would have made of each turn."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from inkytable.core import replay
from inkytable.core.protocol import Rules, Thinking
from inkytable.core.rng import Rng


class Turn(NamedTuple):
    """A seat's moves from the start of its turn, until the turn ends or another must decide."""

    start: int  # how many moves came before it
    state: Any
    played: list[int]


class Finding(NamedTuple):
    turn: Turn
    better: list[int]  # Hard's moves
    gain: int  # in the unit of `Rules.appraise`


def turns(record: replay.Record, seats: Collection[int]) -> list[Turn]:
    found: dict[tuple[int, int], Turn] = {}
    for (made, state, _new_round), code in zip(
        replay.positions(record), record.moves, strict=False
    ):
        key = state.turn, state.to_move
        if code < 0:
            found.pop(key, None)  # cut short by resigning
        elif state.turn and state.to_move in seats and state.active in (state.to_move, -1):
            if key not in found:
                found[key] = Turn(made, state.copy(), [])
            if found[key].start + len(found[key].played) == made:
                found[key].played.append(code)
    return list(found.values())


def weigh(rules: Rules[Any], turn: Turn) -> Thinking[Finding]:
    """Hard sees only what the seat saw, and has the same luck."""
    state, rng, better = turn.state.copy(), Rng(turn.start), []

    def sample() -> object:
        return rules.resample(state, state.to_move, Rng(rng.below(2**64)))

    while state.legal and (state.turn, state.to_move) == (turn.state.turn, turn.state.to_move):
        better.append((yield from rules.think("hard", sample, rng)))
        rules.apply(state, better[-1], None)
        yield
    theirs = yield from rules.appraise(turn.state.copy(), better)
    ours = yield from rules.appraise(turn.state.copy(), turn.played)
    return Finding(turn, better, theirs - ours)


def worst(findings: Sequence[Finding], least_gain: int, count: int = 3) -> list[Finding]:
    """The turns where Hard gained most, in the order of play."""
    ranked = sorted(findings, key=lambda each: -each.gain)[:count]
    return [each for each in findings if each in ranked and each.gain >= least_gain]
