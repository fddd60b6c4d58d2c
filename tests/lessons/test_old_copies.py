"""A learner's copy of a first-release lesson is a program, and must keep working.

While a lesson's code is as it was released, nbval runs it, and `samples/lessons-1.json` holds only
its digest. Before changing that code, put the list of its cells in the digest's place.
"""

import hashlib
import json
from pathlib import Path

import pytest

from domino.challenges.syllabus import LESSONS
from tests.lessons.reading import cells

RELEASED = json.loads((Path(__file__).parents[1] / "samples/lessons-1.json").read_bytes())


@pytest.mark.parametrize("lesson", RELEASED)
def test_the_released_code_is_todays_or_still_runs(lesson):
    if isinstance(RELEASED[lesson], str):
        _install_check, *code = cells(LESSONS[lesson].number, "code")
        digest = hashlib.sha256(json.dumps(code).encode()).hexdigest()[:16]
        assert digest == RELEASED[lesson], __doc__
    else:
        names = {}
        for cell in RELEASED[lesson]:
            exec(cell, names)
