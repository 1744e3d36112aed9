"""Everything else, at a usual size and at ten times it."""

import io
from functools import partial

import matplotlib.pyplot as plt
from peers import data
from timing import duration, in_turn, times

import perceptron_notes as pn


def drawn(plot, *arguments, **options):
    def draw():
        figure = plot(*arguments, **options).figure
        figure.savefig(io.BytesIO(), format="svg")
        plt.close(figure)

    return draw


def jobs(scale):
    n = 1000 * scale
    noisy, wide, flat = data(n, 10, 0.1), data(10 * n, 20), pn.datasets.clouds(n // 10, margin=0.05)
    bits = (data(n, 10)[0] > 0).astype(float)
    steps = pn.trace(*data(100, 2, 0.1), bias=False, max_epochs=20 * scale)
    return {
        "`predict`, 10,000 × 20": partial(pn.train(*wide, max_epochs=1).predict, wide[0]),
        "`trace`, 1,000 × 10, 20 epochs": partial(pn.trace, *noisy, max_epochs=20),
        "`averaged`, the same": partial(pn.averaged, *noisy, max_epochs=20),
        "`pocket`, the same": partial(pn.pocket, *noisy, max_epochs=20),
        "`pocket`, 100 × 10, 200 epochs": partial(
            pn.pocket, *data(100, 10, 0.2), max_epochs=200 * scale
        ),
        "`train_network`, 1,000 × 10, clean": partial(pn.networks.train_network, *data(n, 10)),
        "`feasible_cone`, 100 examples, 3 weights": partial(pn.feasible_cone, *flat),
        "`products`, 1,000 × 10": partial(pn.features.products, bits),
        "`neighbour_products`, the same": partial(pn.features.neighbour_products, bits),
        "`lookup_table`, the same": partial(pn.features.lookup_table, bits),
        "`plot.data_space`, 100 examples": drawn(pn.plot.data_space, *flat, [1, 1, 0]),
        "`plot.weight_space`, the same": drawn(pn.plot.weight_space, *flat, bias=False),
        "`plot.weight_space`, 3 weights": drawn(pn.plot.weight_space, *flat),
        "`plot.verdict`, the same": drawn(pn.plot.verdict, pn.separability(*flat)),
        "`plot.margin`, the same": drawn(pn.plot.margin, pn.max_margin(*flat)),
        "`plot.weight_path`, 20 epochs": drawn(pn.plot.weight_path, steps),
        "`plot.mistakes`, the same": drawn(pn.plot.mistakes, steps),
        "`plot.distance`, the same": drawn(pn.plot.distance, steps, [1, 1]),
        "`plot.patterns`, 16 strips": drawn(pn.plot.patterns, bits[: 16 * scale]),
    }


def growth():
    yield "Job, at its usual size", "Usual", "Ten times", "Growth"
    for (name, usual), large in zip(jobs(1).items(), jobs(10).values(), strict=True):
        usual()
        small_time, large_time, ratio = in_turn(usual, large)
        yield name, duration(small_time), duration(large_time), times(ratio)
