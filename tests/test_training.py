"""Training: its targets, its arithmetic, and that the bots compute what it has learned."""

import numpy as np
import pytest

from inkytable.cosmoctopus.bots.network import Network
from tools.train import games, learner, targets


@pytest.fixture(scope="module")
def runs():
    return games.play(None, range(3))


def features(runs):
    return [each for run in runs for each in run.features]


def test_targets_count_a_seats_own_turns_down_to_a_win():
    own_turn = [True, False, True, False]
    assert targets.returns([2, 2, 1, 1], own_turn, won=True) == pytest.approx([2, 2, 1, 1])


def test_a_losers_targets_lean_on_the_last_estimate():
    assert targets.returns([0, 0, 5], [True] * 3, won=False) == pytest.approx([5.2, 6, 5])


def test_gradients_are_the_slopes_of_the_error(runs):
    inputs = learner.stack(features(runs)[::9])
    weights = [each.astype(float) for each in learner.Learner(1).weights]
    targets, rng = np.arange(len(inputs[0]), dtype=float), np.random.default_rng(0)

    def error(index, change):
        moved = [each + change if n == index else each for n, each in enumerate(weights)]
        return np.mean((learner._forward(moved, inputs)[0] - targets) ** 2) / 2

    for index, slopes in enumerate(learner.gradients(weights, inputs, targets)):
        step = rng.normal(0, 1e-7, slopes.shape)
        rise = (error(index, step) - error(index, -step)) / 2
        assert rise == pytest.approx((slopes * step).sum(), rel=1e-3)


def test_the_integer_network_agrees_with_the_one_that_learned(runs):
    pupil, memory = learner.Learner(1), targets.Memory()
    memory.add(runs, kept=1)
    untaught = pupil.predict(learner.stack(features(runs)))
    memory.teach(pupil, passes=400, rate=0.01)
    network, taught = Network(pupil.export()), pupil.predict(learner.stack(features(runs)))
    assert np.ptp(taught) > 2 * np.ptp(untaught)
    assert [network.turns_to_go(each) / 1000 for each in features(runs)] == pytest.approx(
        taught, abs=0.25
    )
