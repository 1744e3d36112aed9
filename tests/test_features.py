import numpy as np
import pytest

import perceptron_notes as pn
from perceptron_notes import features


@pytest.mark.parametrize("order", [1, 2, 3, 9])
def test_products_equal_scikit_learns_and_pixels_do_not_wrap(order):
    from sklearn.preprocessing import PolynomialFeatures

    X = np.random.default_rng(0).integers(0, 256, size=(6, 5), dtype=np.uint8)
    peer = PolynomialFeatures(order, interaction_only=True, include_bias=False)
    assert features.products(X, order=order).tolist() == peer.fit_transform(X * 1.0).tolist()


def test_features_rescue_both_failures():
    X, y = pn.datasets.gate("XNOR")
    assert pn.train(features.products(X), y).converged
    X, y = pn.datasets.shifted_patterns()
    pairs = features.neighbour_products(X)
    assert pairs[:, 16:].sum(axis=1).tolist() == [1] * 16 + [2] * 16
    assert pn.train(pairs, y).converged
    assert features.neighbour_products([[1, 0, 1]], wrap=False).tolist() == [[1, 0, 1, 0, 0]]


def test_a_lookup_table_has_one_feature_per_input():
    assert features.lookup_table(pn.datasets.corners(4)).tolist() == np.eye(16).tolist()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: features.lookup_table(np.zeros((2, 784))), "limit"),
        (lambda: features.products(np.zeros((2, 5000)), order=5000), "limit"),
        (lambda: features.lookup_table([[0, 2]]), "row 0, column 1"),
        (lambda: features.products([[1, 1], [1e200, 1e200]]), "overflows.* row 1"),
        (lambda: features.neighbour_products([[1e200, 1e200]]), "overflows"),
    ],
)
def test_explosions_are_refused(make, message):
    with pytest.raises(ValueError, match=message):
        make()


def test_a_flat_list_is_one_case():
    assert features.products([2, 3]).tolist() == [[2, 3, 6]]
