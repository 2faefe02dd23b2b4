"""The network of `bots/network.py` in floating point, where it can learn."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from inkytable.core.protocol import Json
from inkytable.cosmoctopus.bots.features import PARTS
from inkytable.cosmoctopus.bots.network import ONE, Row

Array = NDArray[np.floating]
# For each part, an array by position, row and number. A row ends in 1, and padding is all 0.
Inputs = list[NDArray[np.int8]]

_MOST_ROWS = (1, 4, 8, 6)
_WIDTHS = (38, 17, 50, 24)
_HIDDEN = (18, 22, 26, 12)
_SUMMED = 24
_BATCH = 256
_DECAY = 0.02
_SMOOTHING = 0.995  # of the running average of the weights, which is what plays


def stack(features: Sequence[Sequence[Sequence[Row]]]) -> Inputs:
    inputs = []
    for part, (most, width) in enumerate(zip(_MOST_ROWS, _WIDTHS, strict=True)):
        array = np.zeros((len(features), most, width + 1), np.int8)
        for index, parts in enumerate(features):
            if rows := parts[part][:most]:
                array[index, : len(rows)] = [(*row, 1) for row in rows]
        inputs.append(array)
    return inputs


class Learner:
    """`weights` holds the two layers of each part in turn, and then the last layer."""

    def __init__(self, seed: int, start: Json | None = None) -> None:
        """`start` has weights to go on from. They may be those of a smaller network."""
        self._rng = np.random.default_rng(seed)
        self.weights: list[Array] = []
        for width, hidden in zip(_WIDTHS, _HIDDEN, strict=True):
            self.weights.append(self._noise(0.12, width + 1, hidden))
            self.weights.append(self._noise(0.06, hidden + 1, _SUMMED))
        self.weights.append(self._noise(0.2, _SUMMED + 1))
        if start:
            layers = [layer for part in start["parts"].values() for layer in part.values()]
            for ours, theirs in zip(self.weights, (*layers, start["last"]), strict=True):
                _inherit(ours, np.array(theirs) / ONE)
        self._average = [each.copy() for each in self.weights]
        self._speed = [np.zeros_like(each) for each in self.weights]
        self._size = [np.ones_like(each) for each in self.weights]

    def predict(self, inputs: Inputs) -> Array:
        """The turns to go."""
        starts = range(0, len(inputs[0]), 8 * _BATCH)
        batches = ([each[start : start + 8 * _BATCH] for each in inputs] for start in starts)
        return np.concatenate([_forward(self._average, batch)[0] for batch in batches])

    def learn(self, inputs: Inputs, targets: Array, picks: NDArray[np.intp], rate: float) -> None:
        """One pass of AdamW over the picked positions."""
        for batch in np.array_split(self._rng.permutation(picks), len(picks) // _BATCH + 1):
            slopes = gradients(self.weights, [each[batch] for each in inputs], targets[batch])
            for index, (weights, slope) in enumerate(zip(self.weights, slopes, strict=True)):
                speed, size, average = self._speed[index], self._size[index], self._average[index]
                speed += 0.1 * (slope - speed)
                size += 0.005 * (slope**2 - size)
                weights -= rate * (speed / np.sqrt(size + 1e-12) + _DECAY * weights)
                average += (1 - _SMOOTHING) * (weights - average)

    def export(self) -> Json:
        *layers, last = (np.rint(each * ONE).astype(int).tolist() for each in self._average)
        pairs = zip(PARTS, layers[::2], layers[1::2], strict=True)
        return {"parts": {name: {"first": a, "second": b} for name, a, b in pairs}, "last": last}

    def _noise(self, scale: float, *shape: int) -> Array:
        return self._rng.normal(0, scale, shape).astype(np.float32)


def _inherit(ours: Array, theirs: Array) -> None:
    """A layer's last row is its biases. New inputs start faint, so they disturb nothing."""
    ours[len(theirs) - 1 : -1] *= 0.1
    shared = ours[:, : theirs.shape[1]] if ours.ndim > 1 else ours
    shared[: len(theirs) - 1] = theirs[:-1]
    shared[-1] = theirs[-1]


def gradients(weights: list[Array], inputs: Inputs, targets: Array) -> list[Array]:
    """Of half the mean squared error."""
    turns, summed, rows, hiddens = _forward(weights, inputs)
    error = (turns - targets) / len(targets)
    back = np.outer(error, weights[-1][:-1]) * (summed[:, :-1] > 0)
    slopes = []
    for second, row, hidden in zip(weights[1::2], rows, hiddens, strict=True):
        inner = (back @ second[:-1].T)[:, None] * (hidden[..., :-1] > 0)
        slopes.append(row.reshape(-1, row.shape[-1]).T @ inner.reshape(-1, inner.shape[-1]))
        slopes.append(hidden.sum(1).T @ back)
    return [*slopes, error @ summed]


def _forward(weights: list[Array], inputs: Inputs) -> tuple[Array, Array, list[Array], list[Array]]:
    rows = [each.astype(weights[0].dtype) for each in inputs]
    hiddens = [
        np.concatenate([np.maximum(np.tensordot(row, first, 1), 0), row[..., -1:]], axis=-1)
        for row, first in zip(rows, weights[:-1:2], strict=True)
    ]
    total = sum(each.sum(1) @ second for each, second in zip(hiddens, weights[1::2], strict=True))
    summed = np.concatenate([np.maximum(total, 0), rows[0][:, 0, -1:]], axis=-1)
    return summed @ weights[-1], summed, rows, hiddens
