import numpy as np
import pytest

import perceptron_notes as pn
from perceptron_notes.learning import bursts, keeping


def noisy(seed, noise=0.15):
    rng = np.random.default_rng(seed)
    X = rng.integers(-5, 6, size=(40, 1 + seed % 6))
    return X, (X @ rng.normal(size=X.shape[1]) > 0) ^ (rng.random(40) < noise)


@pytest.fixture(params=["one burst", "many bursts"])
def _bursts(request, monkeypatch):
    if request.param == "many bursts":
        monkeypatch.setattr(bursts, "VISITS_PER_BURST", 100)
        monkeypatch.setattr(keeping, "CANDIDATES", 7)
        monkeypatch.setattr(keeping, "EXAMPLES", 9)


@pytest.mark.usefixtures("_bursts")
@pytest.mark.parametrize("noise", [0, 0.15])
@pytest.mark.parametrize("seed", range(8))
def test_averaging_equals_scikit_learn(seed, noise):
    from sklearn.linear_model import SGDClassifier

    X, y = noisy(seed, noise)
    peer = SGDClassifier(
        loss="perceptron", penalty=None, learning_rate="constant", eta0=1, average=True,
        shuffle=False, tol=None, max_iter=25,
    ).fit(X, y)  # fmt: skip
    kept = pn.averaged(X, y, ties="mistake", max_epochs=25)
    np.testing.assert_allclose(kept.weights, [*peer.coef_[0], *peer.intercept_], atol=1e-9)


@pytest.mark.usefixtures("_bursts")
@pytest.mark.parametrize("shuffle_seed", [None, 1])
@pytest.mark.parametrize("ties", ["positive", "negative", "mistake"])
@pytest.mark.parametrize("seed", range(8))
def test_the_pocket_holds_the_first_best_weights_of_the_trace(seed, ties, shuffle_seed):
    X, y = noisy(seed)
    options = {"max_epochs": 25, "shuffle_seed": shuffle_seed, "ties": ties}
    history = pn.trace(X, y, **options).history
    activations = history[:, :-1] @ X.T + history[:, -1:]
    errors = ((activations >= 0 if ties == "positive" else activations > 0) != y).sum(axis=1)
    kept = pn.pocket(X, y, **options)
    assert kept.weights.tolist() == history[errors.argmin()].tolist()
    assert kept.n_errors == errors.min() == (kept.predict(X) != y).sum()
    assert kept.run.weights.tolist() == history[-1].tolist()


@pytest.mark.parametrize("keep", [pn.pocket, pn.averaged])
def test_a_rate_only_scales_what_is_kept(keep):
    plain, scaled = (keep(*noisy(1), max_epochs=25, learning_rate=rate) for rate in (1, 0.1))
    assert scaled.weights.tolist() == (plain.weights / 10).tolist()
    assert scaled.n_errors == plain.n_errors


def test_on_separable_data_the_pocket_is_the_solution():
    kept = pn.pocket(*pn.datasets.gate("AND"))
    assert (kept.weights.tolist(), kept.n_errors) == ([2, 1, -3], 0)
