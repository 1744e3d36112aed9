"""Where rounding decides a tie, every figure gets the package's answer and says why."""

from playwright.sync_api import expect

import perceptron_notes as pn

BROKEN = "On paper this is a tie. The computer rounds decimals and gets"


def link(examples, start, step=0):
    order = ",".join(map(str, range(examples.count(";") + 1)))
    return (
        f"v=1&inputs=2&cases={examples}&bias=0&start={start}&order={order}&passes=9&step={step}"
        "&ties=positive"
    )


def test_the_same_tie_reads_alike_in_two_figures(open_figure):
    assert pn.trace([[-3, 1]], [1], bias=False, initial_weights=[0.1, 0.3]).n_updates == 1
    spaces = open_figure("two-spaces")
    spaces.unfold()
    for label, value in [("w₁", 0.1), ("w₂", 0.3), ("x₁", -3), ("x₂", 1)]:
        spaces.type(label, value)
    spaces.choose("Example", "A")
    expect(spaces.words).to_contain_text("misclassifies A.")
    for figure in (spaces, open_figure("playground", link("-3,1,1", "0.1,0.3", step=1))):
        expect(figure.words).to_contain_text(f"{BROKEN} −5.55e−17")


def test_rounding_that_has_added_up_is_noticed(open_figure):
    figure = open_figure("playground", link("0.1,0,1", "-0.3,0"))
    figure.press("Step", "Step")
    expect(figure.words).not_to_contain_text(BROKEN)
    figure.press("Step")
    expect(figure.words).to_contain_text(BROKEN)


def test_only_rounding_is_remarked_on(call):
    pairs = [[[1, 2], [-2, 1]], [[0.1, 0.3], [3, 1]], [[1e16, 1, -1e16], [1, 1, 1]]]
    tie, plain, made = call("text.rounding", pairs)
    assert tie is plain is None and "On paper this is not a tie" in made
