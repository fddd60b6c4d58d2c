"""Keep every test, doctest and lesson away from the learner's own progress file."""

import os
import tempfile
import uuid
from pathlib import Path

import pytest

SCRATCH = tempfile.TemporaryDirectory(prefix="domino-", ignore_cleanup_errors=True)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup():
    """A hook, since nbval's cells take no fixtures. A kernel keeps the path it started with."""
    folder = Path(SCRATCH.name, uuid.uuid4().hex)
    folder.mkdir()
    os.environ["DOMINO_PROGRESS"] = str(folder / "domino-progress.json")


def pytest_unconfigure():
    SCRATCH.cleanup()
