"""Take the README's screenshot, of a real lesson in the lesson view."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.browser.lab import running_lab  # noqa: E402

if __name__ == "__main__":
    with running_lab() as lab:
        view = lab.view("06-telephone", "four-arms")
        view.bar.get_by_role("img").wait_for()
        view.screenshot(ROOT / "images/lesson.png")
