"""Take each README's screenshot, of a real lesson in the lesson view."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.browser.lab import running_lab  # noqa: E402

if __name__ == "__main__":
    with running_lab() as lab:
        for edition in ("", ".ru"):
            view = lab.view(f"06-telephone{edition}", "four-arms")
            view.bar.get_by_role("img").wait_for()
            view.screenshot(ROOT / f"images/lesson{edition}.png")
