"""Write your own perceptron. Complete `learn`, then run this file to check it."""

import numpy as np

import perceptron_notes as pn


def learn(X: np.ndarray, y: np.ndarray) -> list[np.ndarray]:
    """Train a perceptron, and return the history of its weights.

    X has one row for each training example. y has the labels, each 0 or 1.
    The history is a list: the starting weights, then the weights after each update.
    """
    w = np.zeros(X.shape[1] + 1)  # a weight for each input, then the bias
    history = [w.copy()]

    # Write your loop here. Visit the examples one at a time. When one is misclassified,
    # update w, and append w.copy() to the history. Stop after an epoch with no mistake,
    # or after 100 epochs.

    return history


# Keep your experiments under this line, so that they do not run when the file is marked.
if __name__ == "__main__":
    print(pn.check(learn))
