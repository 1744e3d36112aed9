"""Python, the editor and a check, in the engines that Chromium's tests do not try."""

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from ..interactive.test_other_browsers import CENTRE, driver  # noqa: F401

pytestmark = pytest.mark.xdist_group("other browsers")


def test_an_answer_is_typed_checked_and_drawn(driver, host):  # noqa: F811
    driver.get(f"{host}/write-your-own.html")
    cell = driver.find_element(By.CSS_SELECTOR, "[data-cell=check-output-1]")
    wait = WebDriverWait(cell, 120)

    def press(name):
        button = cell.find_element(By.XPATH, f".//button[.='{name}']")
        driver.execute_script(CENTRE, button)
        button.click()

    press("Edit")
    wait.until(lambda cell: cell.find_element(By.CLASS_NAME, "cm-content"))
    driver.switch_to.active_element.send_keys("print(6 * 7)", Keys.ENTER)
    press("Check")
    wait.until(lambda cell: cell.get_attribute("data-state") != "running")
    assert cell.get_attribute("data-state") == "done", cell.text
    assert "42" in cell.find_element(By.CLASS_NAME, "stream").text
    assert cell.find_element(By.CSS_SELECTOR, ".lab-verdict svg").is_displayed()
