"""Bots for Junior."""

from inkytable.core.protocol import Thinking
from inkytable.core.rng import Rng
from inkytable.cosmic_colors.actions import decode
from inkytable.cosmic_colors.junior import Junior

_DEALS = 6  # of the covered cards, for Hard


def choose(level: str, state: Junior, rng: Rng) -> Thinking[int]:
    """Easy looks at one pile, Normal at them all, and Hard also at what it would uncover."""
    codes = state.legal[:]
    rng.shuffle(codes)
    if level == "easy":
        codes = [code for code in codes if decode(code)[1] == decode(codes[0])[1]]
    worth = {code: _DEALS * _size(state, code) for code in codes}
    for _deal in range(_DEALS if level == "hard" else 0):
        dealt = state.resample(state.to_move, rng)
        for code in codes:
            yield
            trial = dealt.copy()
            trial.make(code)
            worth[code] -= 0 if trial.result else most(trial)
    return max(codes, key=worth.__getitem__)


def most(state: Junior) -> int:
    return max(_size(state, each) for each in state.offer())


def _size(state: Junior, code: int) -> int:
    return len(state.group(*decode(code)[1:]))
