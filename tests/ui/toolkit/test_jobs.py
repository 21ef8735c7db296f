import threading

import pytest

from tactics import progress
from tactics.errors import InputError
from tactics.ui.destinations import ToTitle


class Work:
    """It stops half way until it is let go on."""

    def __init__(self, fault=None):
        self.half_way, self.go_on, self.done, self.fault = threading.Event(), threading.Event(), [], fault

    def __call__(self):
        progress.stage("Counting")
        for number in progress.over(range(4)):
            if number == 2:
                self.half_way.set()
                assert self.go_on.wait(30)
            self.done.append(number)
        if self.fault:
            raise self.fault
        return "counted"


@pytest.fixture
def start(driver):
    def start(work):
        driver.app.go(ToTitle())
        driver.app.job_patience, results = 0, []
        driver.app.run_job("Long work", work, results.append)
        assert work.half_way.wait(30)
        driver.wait()
        return results

    return start


def test_long_work_shows_its_progress_and_then_hands_over_its_result(driver, start):
    results = start(work := Work())
    assert all(words in driver.text for words in ("Long work", "Counting…", "50%")) and not results
    work.go_on.set()
    driver.until(lambda: not driver.app.busy)
    assert results == ["counted"]


@pytest.mark.parametrize("cancel", [lambda driver: driver.click("Cancel"), lambda driver: driver.press("escape")])
def test_cancelled_work_stops_and_hands_over_nothing(driver, start, cancel):
    results = start(work := Work())
    cancel(driver)
    assert "Stopping…" in driver.text
    work.go_on.set()
    driver.until(lambda: not driver.app.busy)
    assert (results, work.done) == ([], [0, 1, 2])


def test_its_error_is_shown(driver, start):
    results = start(work := Work(InputError("the disk is full")))
    work.go_on.set()
    driver.until(lambda: not driver.app.busy)
    assert "the disk is full" in driver.text and not results
