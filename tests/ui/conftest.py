import pytest

from tests.ui.driver import Driver


@pytest.fixture
def driver():
    driver = Driver()
    yield driver
    driver.app.close()
