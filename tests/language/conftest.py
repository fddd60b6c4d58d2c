"""Every test in this folder runs in the made-up language."""

import gettext

import pytest

from domino import text
from tests.language.pseudo import catalogue


@pytest.fixture(autouse=True)
def pseudo_language():
    text.use(catalogue())
    yield
    text.use(gettext.NullTranslations())
