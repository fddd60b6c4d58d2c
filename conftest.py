"""Keep every test, doctest and lesson away from the learner's own progress file and language."""

import os
import tempfile
import uuid
from pathlib import Path

import pytest

SCRATCH = tempfile.TemporaryDirectory(prefix="domino-", ignore_cleanup_errors=True)
os.environ.pop("DOMINO_LANG", None)


def pytest_configure(config):
    """Have nbval compare a plot by its description: each Matplotlib lays it out differently."""
    if getattr(config.option, "nbval_sanitize_with", True) is None:
        config.option.nbval_sanitize_with = str(Path(__file__).parent / "tests/plots.nbval.cfg")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup():
    """A hook, since nbval's cells take no fixtures. A kernel keeps the path it started with."""
    folder = Path(SCRATCH.name, uuid.uuid4().hex)
    folder.mkdir()
    os.environ["DOMINO_PROGRESS"] = str(folder / "domino-progress.json")


def pytest_unconfigure():
    SCRATCH.cleanup()
