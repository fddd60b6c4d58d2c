import pytest

import domino


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    domino.set_language("en")
