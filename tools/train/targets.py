"""What self-play teaches: the turns to go after each turn, by TD(λ)."""

from itertools import pairwise

import numpy as np

from tools.train.games import Run
from tools.train.learner import Learner, stack

_LAMBDA = 0.7


class Memory:
    """The latest runs."""

    def __init__(self) -> None:
        self._inputs = stack([])
        self._runs: list[tuple[list[bool], bool]] = []

    def add(self, runs: list[Run], kept: float) -> None:
        """Of the runs so far, only the latest share `kept` stays."""
        del self._runs[: round(len(self._runs) * (1 - kept))]
        start = len(self._inputs[0]) - sum(len(own_turn) for own_turn, _won in self._runs)
        fresh = stack([each for run in runs for each in run.features])
        pairs = zip(self._inputs, fresh, strict=True)
        self._inputs = [np.concatenate([old[start:], new]) for old, new in pairs]
        self._runs += [(run.own_turn, run.won) for run in runs]

    def teach(self, learner: Learner, passes: int, rate: float) -> None:
        starts = np.cumsum([0, *(len(own_turn) for own_turn, _won in self._runs)])
        # Nothing followed a loser's last position, so it has nothing to teach.
        lost = [end - 1 for end, (_, won) in zip(starts[1:], self._runs, strict=True) if not won]
        picks = np.setdiff1d(np.arange(starts[-1]), lost)
        for _ in range(passes):
            estimates = learner.predict(self._inputs).tolist()
            targets: list[float] = []
            for (start, end), run in zip(pairwise(starts), self._runs, strict=True):
                targets += returns(estimates[start:end], *run)
            learner.learn(self._inputs, np.array(targets, np.float32), picks, rate)


def returns(estimates: list[float], own_turn: list[bool], won: bool) -> list[float]:
    """The turns to go at each position: what then happened, blended with the later estimates."""
    targets = [1.0 if won else estimates[-1]]
    for estimate, own in zip(estimates[:0:-1], own_turn[:0:-1], strict=True):
        targets.append(own + _LAMBDA * targets[-1] + (1 - _LAMBDA) * estimate)
    return targets[::-1]
