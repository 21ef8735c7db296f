import pytest

from tests.ui.hands import Hands


@pytest.fixture
def hands():
    hands = Hands()
    yield hands
    hands.app.close()
