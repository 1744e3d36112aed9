import numpy as np
import pytest

import perceptron_notes as pn
from perceptron_notes import networks


@pytest.mark.parametrize("seed", range(20))
def test_learns_xnor_from_any_seed(seed):
    X, y = pn.datasets.gate("XNOR")
    assert networks.train_network(X, y, seed=seed).predict(X).tolist() == y.tolist()


@pytest.mark.parametrize(("scale", "offset"), [(1e-9, 0), (255, 0), (1, 1e6)])
def test_units_do_not_matter(scale, offset):
    X, labels = pn.datasets.corners(2) * scale + offset, ["same", "differ", "differ", "same"]
    assert networks.train_network(X, labels).predict(X).tolist() == labels


def test_reports_what_it_cannot_learn():
    network = networks.train_network(*pn.datasets.gate("XNOR"), n_hidden=1)
    assert network.n_errors >= 1 and not network


@pytest.mark.parametrize(("seed", "threshold"), [(0, 1), (1, 1), (2, 30), (3, 0.05)])
def test_learns_a_threshold_on_skewed_data(seed, threshold):
    x = np.random.default_rng(seed).lognormal(sigma=2, size=500)
    assert networks.train_network(x, x > threshold).predict(x).tolist() == (x > threshold).tolist()


def test_a_step_goes_down_the_gradient_found_by_finite_differences():
    rng = np.random.default_rng(0)
    start, X, s = rng.normal(size=21), rng.normal(size=(9, 3)), rng.choice([-1.0, 1.0], 9)

    def loss(weights):
        W, v = weights[:16].reshape(4, 4), weights[16:]
        a = np.tanh(X @ W[:, :3].T + W[:, 3]) @ v[:4] + v[4]
        return np.log1p(np.exp(-s * a)).mean()

    slopes = np.array([(loss(start + d) - loss(start - d)) / 2e-6 for d in 1e-6 * np.eye(21)])
    moved = start.copy()
    before = networks.descend(moved[:16].reshape(4, 4), moved[16:], X, s, 0.3)
    assert before.mean() == pytest.approx(loss(start))
    np.testing.assert_allclose(moved, start - 0.3 * slopes, atol=1e-8)


def test_the_losses_fall_to_that_of_the_network():
    X, y = pn.datasets.gate("XNOR")
    network = networks.train_network(X, y)
    a = network.hidden(X) @ network.output_weights[:2] + network.output_weights[2]
    assert network.losses[-1] == pytest.approx(np.log1p(np.exp(-(2 * y - 1) * a)).mean())
    assert (np.diff(network.losses) < 0).all() and 10 < len(network.losses) < 200
