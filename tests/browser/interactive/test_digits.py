import numpy as np
import pytest
from playwright.sync_api import expect
from scipy.interpolate import make_interp_spline
from sklearn.datasets import load_digits

import perceptron_notes as pn

DIGITS = load_digits()
CHOSEN = np.isin(DIGITS.target, [3, 7])
IMAGES, IS_THREE = DIGITS.data[CHOSEN], DIGITS.target[CHOSEN] == 3
RUN = pn.trace(IMAGES[:60], IS_THREE[:60])


def curve(*points):
    spline = make_interp_spline(range(len(points)), points, k=min(2, len(points) - 1))
    return spline(np.linspace(0, len(points) - 1, 5 * len(points)))


def joined(*parts):
    return np.concatenate(parts)


# Ways to write each digit, as strokes in a square of side 100, with y downward.
UPPER = curve((30, 22), (50, 12), (68, 27), (46, 48))
LOWER = curve((46, 48), (72, 64), (55, 87), (28, 79))
SEVEN = joined(curve((25, 15), (75, 15)), curve((75, 15), (42, 88)))
HANDS = {
    "round 3": [joined(UPPER, LOWER)],
    "flat-topped 3": [joined(curve((30, 14), (70, 14)), curve((70, 14), (46, 46)), LOWER)],
    "hasty 3": [curve((33, 16), (64, 20), (48, 47), (68, 66), (34, 86))],
    "deep 3": [
        joined(curve((25, 14), (70, 26), (32, 49)), curve((32, 49), (74, 70), (24, 86))),
    ],
    "open 3": [joined(curve((35, 12), (66, 26), (48, 48)), curve((48, 48), (68, 68), (42, 88)))],
    "wide 7": [joined(curve((15, 15), (85, 15)), curve((85, 15), (25, 88)))],
    "plain 7": [SEVEN],
    "crossed 7": [SEVEN, curve((38, 52), (76, 52))],
    "curved 7": [joined(curve((25, 18), (50, 17), (75, 13)), curve((75, 13), (56, 48), (47, 88)))],
    "hooked 7": [joined(curve((25, 30), (25, 15)), SEVEN)],
    "upright 7": [joined(curve((28, 15), (70, 15)), curve((70, 15), (64, 88)))],
}


def activation(pixels):
    return f"activation {RUN.weights @ [*pixels, 1]:g},".replace("-", "−")


def images(figure, panel):
    """The three images of a panel, with signs, as shares of full colour."""
    marks = figure.panel(panel).svg.evaluate(  # in one call, so that no redrawing comes between
        """svg => [...svg.querySelectorAll(".pixel")].map(mark => [
            mark.getBBox().x, mark.getBBox().y,
            mark.getAttribute("fill-opacity") * (mark.matches(".negative") ? -1 : 1)])"""
    )
    found = np.zeros((3, 8, 8))
    for x, y, value in marks:
        found[int(x // 121), int(y // 12), int(x % 121 // 12)] = value
    return found.reshape(3, 64)


def at_the_pad(open_figure, **settings):
    figure = open_figure("digits", **settings)
    figure.press(*["Next"] * RUN.n_updates)
    return figure


def on_screen(figure, stroke):
    pad = figure.panel("pad").svg
    pad.evaluate("pad => pad.scrollIntoView({block: 'center', behavior: 'instant'})")
    box = pad.bounding_box()
    return (stroke / 100 * box["width"] + [box["x"], box["y"]]).tolist()


def touch(figure, stroke):
    device = figure.page.context.new_cdp_session(figure.page)
    for k, (x, y) in enumerate(on_screen(figure, stroke)):
        kind = "touchMove" if k else "touchStart"
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def wait_until_still(page):
    """A swipe leaves the page coasting, and a tap in that time only stops it."""
    page.evaluate("""async () => {
        for (let still = 0, last; still < 30; last = scrollY) {
            await new Promise(requestAnimationFrame);
            still = scrollY === last ? still + 1 : 0;
        }
    }""")


def test_the_images_are_the_packages_updates(open_figure):
    figure = open_figure("digits")
    history = RUN.history[:, :64] / np.abs(RUN.history).max()
    for k, row in enumerate(RUN.rows):
        wanted = np.array([history[k], IMAGES[row] / 16, history[k + 1]])
        assert images(figure, "update") == pytest.approx(wanted)
        expect(figure.words).to_contain_text("adds" if IS_THREE[row] else "subtracts")
        figure.press("Next")
    for pixels in IMAGES[60:63]:
        figure.press("Show a new image")
        expect(figure.words).to_contain_text(activation(pixels))


def test_ordinary_handwriting_is_classified_well(open_figure):
    page, rng = open_figure("digits").page, np.random.default_rng(0)

    def varied(strokes):
        """Of another size, shape, slant and place, and with a shaking hand."""
        shape = [[rng.uniform(0.7, 1.3), rng.normal(0, 0.06)], [rng.normal(0, 0.1), 1]]
        shape, place = np.multiply(shape, rng.uniform(0.5, 3)), rng.uniform(0, 100, 2)
        return [((s + rng.normal(0, 0.8, s.shape)) @ shape + place).tolist() for s in strokes]

    for name, strokes in HANDS.items():
        drawings = [varied(strokes) for _ in range(40)]
        pixels = np.array(page.evaluate("all => all.map(Notes.digits.pixelsOf)", drawings))
        assert pixels.min() == 0 and pixels.max() == 16
        assert np.mean(RUN.predict(pixels) == name.endswith("3")) >= 0.95, name
        assert pixels.sum(axis=1).mean() == pytest.approx(IMAGES.sum(axis=1).mean(), rel=0.3), name


def test_a_mouse_draws_at_once(open_figure):
    figure = at_the_pad(open_figure)
    mouse = figure.page.mouse
    for name in ("round 3", "crossed 7"):
        for stroke in HANDS[name]:
            first, *rest = on_screen(figure, stroke[::3])
            mouse.move(*first)
            mouse.down()
            for point in rest:
                mouse.move(*point)
            mouse.up()
        expect(figure.words).to_contain_text(f"says {name[-1]}.")
        figure.press("Clear")
    expect(figure.words).to_contain_text("Draw a 3 or a 7")


def test_a_finger_draws_only_after_a_tap(open_figure):
    figure = at_the_pad(open_figure, phone=True)
    stroke = HANDS["round 3"][0][::3]
    touch(figure, stroke)
    expect(figure.words).to_contain_text("Draw a 3 or a 7")
    figure.panel("pad").svg.scroll_into_view_if_needed()
    wait_until_still(figure.page)
    figure.panel("pad").svg.tap()
    expect(figure.root.locator("svg.open")).to_be_visible()
    touch(figure, stroke)
    expect(figure.words).to_contain_text("says 3.")
    drawn = figure.words.text_content()
    expect(figure.root.locator("svg.open")).to_have_count(0)
    touch(figure, curve((50, 90), (55, 10)))
    assert figure.words.text_content() == drawn


def test_keys_ink_the_pixels(open_figure):
    figure = at_the_pad(open_figure)
    for key in ("Space", "ArrowRight", "Shift+ArrowDown"):
        figure.panel("pad").svg.press(key)
    pixels = np.zeros((8, 8))
    pixels[3, 3] = pixels[4, 4] = 16
    expect(figure.words).to_contain_text(activation(pixels.ravel()))


def test_a_shift_wraps_round_and_costs_accuracy(open_figure):
    figure = open_figure("digits:shift")
    for shift, percent in [(0, 98), (2, 53), (-1, 89)]:
        figure.control("Shift").fill(str(shift))
        pixels = np.roll(IMAGES[60].reshape(8, 8), shift, axis=1).ravel()
        assert images(figure, "weighing")[0] == pytest.approx(pixels / 16)
        expect(figure.words).to_contain_text(activation(pixels))
        expect(figure.words).to_contain_text(f"{percent}% of the 302")
