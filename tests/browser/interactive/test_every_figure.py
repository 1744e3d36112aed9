from playwright.sync_api import expect


def shows_only_the_still(figure):
    seen = [figure.root.locator(part).is_visible() for part in ("img", ".when-still")]
    unseen = [figure.root.locator(part).is_visible() for part in (".stage", ".when-live")]
    return all(seen) and not any(unseen)


def test_the_still_shows_without_scripts(open_figure, name):
    assert shows_only_the_still(open_figure(name, java_script_enabled=False))


def test_the_still_shows_in_print_alone(open_figure, name):
    figure = open_figure(name)
    expect(figure.root.locator("img")).to_be_hidden()
    expect(figure.root.locator(".when-live")).to_be_visible()
    figure.page.emulate_media(media="print")
    assert shows_only_the_still(figure)


def test_it_fits_a_phone_and_its_fingers(open_figure, name):
    figure = open_figure(name, phone=True)
    assert figure.page.evaluate("document.documentElement.scrollWidth") == 360
    boxes = figure.root.locator(":is(button, select, label, summary):visible").evaluate_all(
        "all => all.map(control => control.getBoundingClientRect().toJSON())"
    )
    assert min(min(box["width"], box["height"]) for box in boxes) >= 32
    assert max(box["right"] for box in boxes) <= 360


def test_a_screen_reader_gets_words_for_everything(open_figure, name):
    figure = open_figure(name)
    expect(figure.root.get_by_role("status")).not_to_be_empty()
    for part in figure.root.locator(".stage :is(svg, [tabindex], input, select):visible").all():
        assert part.evaluate("part => part.ariaLabel || part.labels[0].textContent")


def test_marks_follow_the_theme(open_figure, name):
    def fill(theme):
        mark = open_figure(name, color_scheme=theme).root.locator("path.solid.weights").first
        return mark.evaluate("mark => getComputedStyle(mark).fill")

    assert [fill("light"), fill("dark")] == ["rgb(28, 28, 28)", "rgb(228, 228, 228)"]


def test_pages_load_only_the_scripts_they_use(site):
    assert "interactive/" not in (site / "lecture/hidden-units.html").read_text(encoding="utf-8")
    convergence = (site / "lecture/convergence.html").read_text(encoding="utf-8")
    assert "interactive/margin/" in convergence and "interactive/playground/" not in convergence
