"""A short run through every figure in Firefox and in WebKit."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By

pytestmark = pytest.mark.xdist_group("other browsers")  # so that each starts only once

LISTEN = "window.errors = []; addEventListener('error', event => errors.push(event.message))"
MARKS = "return [...arguments[0].querySelectorAll('path')].map(p => p.getAttribute('d')).join()"
CENTRE = """
    arguments[0].scrollIntoView({block: 'center', behavior: 'instant'});
    const { x, y, width, height } = arguments[0].getBoundingClientRect();
    return [x + width / 2, y + height / 2].map(Math.round)"""
PRESS_EVERY_BUTTON = """
    for (const button of arguments[0].querySelectorAll('.row button')) {
        if (button.offsetParent) button.click();
    }
    return arguments[0].querySelector('.stage').innerHTML.includes('NaN')"""


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"These tests need {names[0]} on PATH."
    return path


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


@contextmanager
def webkit():
    """WebKitGTK has no headless mode, so it gets a screen of its own."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        driver.set_window_size(1280, 1000)
        yield driver


def test_a_figure_starts_and_answers_the_mouse(driver, site, pages, name):
    figure, mode = name.split(":")
    driver.get((site / pages[figure, mode]).as_uri())
    driver.execute_script(LISTEN)
    root = driver.find_element(
        By.CSS_SELECTOR, f'.live[data-figure="{figure}"][data-mode="{mode}"]'
    )
    parts = [
        part
        for kind in (".handle", ".track")
        for part in root.find_elements(By.CSS_SELECTOR, kind)
        if driver.execute_script("return arguments[0].getBoundingClientRect().width", part)
    ]
    for part in parts[:1]:
        before = driver.execute_script(MARKS, root)
        drag = ActionBuilder(driver, duration=0)
        mouse = drag.pointer_action.move_to_location(*driver.execute_script(CENTRE, part))
        mouse.pointer_down().move_by(40, -10).move_by(60, -10).pointer_up()
        drag.perform()
        assert driver.execute_script(MARKS, root) != before
    assert not driver.execute_script(PRESS_EVERY_BUTTON, root)
    assert driver.execute_script("return errors") == []
