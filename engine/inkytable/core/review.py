"""Looking back on a game: what its strongest bot would have made of each turn."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

from inkytable.core import replay
from inkytable.core.protocol import Advice, Rules, Thinking
from inkytable.core.rng import Rng

_MOST_DOUBTFUL = 5  # turns that Expert plays again, as each takes it seconds in a browser


class Turn(NamedTuple):
    """A seat's moves from the start of its turn, until the turn ends or another must decide."""

    start: int  # how many moves came before it
    state: Any
    played: list[int]


class Finding(NamedTuple):
    turn: Turn
    better: list[int]  # the bot's moves
    gain: int  # in the unit of `Rules.appraise`
    advice: Sequence[Advice] = ()  # the same moves, with their reasons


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


def skim(rules: Rules[Any], turn: Turn) -> Thinking[Finding]:
    """What Hard makes of a turn, which is quick."""
    rng = Rng(turn.start)

    def advise(sample: Callable[[], Any], _planned: Sequence[int]) -> Thinking[Advice]:
        return Advice([(yield from rules.think("hard", sample, rng))])

    return _play_again(rules._replace(appraise=rules.estimate or rules.appraise), turn, advise, rng)


def doubtful(skimmed: Sequence[Finding]) -> list[Turn]:
    """The turns that are worth Expert's time."""
    return [each.turn for each in worst(skimmed, 1, _MOST_DOUBTFUL)]


def weigh(rules: Rules[Any], turn: Turn) -> Thinking[Finding]:
    """What the game's strongest bot makes of a turn."""
    if rules.advise is None:
        return skim(rules, turn)
    return _play_again(rules, turn, rules.advise, Rng(turn.start))


def worst(findings: Sequence[Finding], least_gain: int, count: int = 3) -> list[Finding]:
    """The turns where the bot gained most, in the order of play."""
    ranked = sorted(findings, key=lambda each: -each.gain)[:count]
    return [each for each in findings if each in ranked and each.gain >= least_gain]


def _play_again(
    rules: Rules[Any],
    turn: Turn,
    advise: Callable[[Callable[[], Any], Sequence[int]], Thinking[Advice]],
    rng: Rng,
) -> Thinking[Finding]:
    """The bot sees only what the seat saw, and has the same luck."""
    state = turn.state.copy()
    advice: list[Advice] = []

    def sample() -> object:
        return rules.resample(state, state.to_move, Rng(rng.below(2**64)))

    while state.legal and (state.turn, state.to_move) == (turn.state.turn, turn.state.to_move):
        advice.append((yield from advise(sample, advice[-1].rest if advice else ())))
        for code in advice[-1].run:
            rules.apply(state, code, None)
        yield
    better = [code for each in advice for code in each.run]
    if better == turn.played:
        return Finding(turn, better, 0, advice)
    theirs = yield from rules.appraise(turn.state.copy(), better)
    ours = yield from rules.appraise(turn.state.copy(), turn.played)
    return Finding(turn, better, theirs - ours, advice)
