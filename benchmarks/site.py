"""What the site fetches until lesson 0 is live, and how much sooner a second lesson is live.

The site is the usual one, whose Python comes from a CDN. A second server on this computer plays
the CDN, with Pyodide from npm and PyPI. Each visit begins with nothing cached.
"""

import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from domino.course.folder import FIRST_LESSON  # noqa: E402
from domino.course.site.build import build  # noqa: E402
from tests.browser.chromium import launch  # noqa: E402
from tests.browser.sites import gzipped, point_at, serving, visitor  # noqa: E402
from tests.browser.small_pyodide import small_pyodide  # noqa: E402

SECOND_LESSON = "03-classic.ipynb"
VISITS = 3


def visit(browser, site, cdn):
    """The seconds until each lesson was live, and the files sent until the first was."""
    site.sent.clear(), cdn.sent.clear()
    with visitor(browser) as view:
        opened = time.time()
        view.page.goto(site.address)
        first = view.live_at(FIRST_LESSON)
        view.wait().page.wait_for_timeout(5000)  # a learner's first look
        turned = time.time()
        second = view.follow(SECOND_LESSON).live_at(SECOND_LESSON)
    return first - opened, second - turned, site.sent_by(first), cdn.sent_by(first)


def main():
    cache = ROOT / ".pytest_cache/d/pyodide"
    cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, serving(small_pyodide(cache)) as cdn:
        build(Path(scratch))
        point_at(Path(scratch), cdn.address)
        with serving(scratch) as site, launch() as browser:
            visits = [visit(browser, site, cdn) for _ in range(VISITS)]
        *_, from_site, from_cdn = visits[-1]
        parts = defaultdict(list)
        for file in from_site:
            parts["our wheels" if file.suffix == ".whl" else "Jupyter and the lesson"].append(file)
        for file in from_cdn:
            parts["the CDN's wheels" if file.suffix == ".whl" else "Pyodide"].append(file)
        for part, files in (parts | {"until lesson 0 is live": from_site + from_cdn}).items():
            print(f"{part:26}{gzipped(files) / 1e6:6.1f} MB gzipped, {len(files)} files")
    first, second = (statistics.median(each[at] for each in visits) for at in (0, 1))
    ratio = statistics.median(each[1] / each[0] for each in visits)
    print(f"Lesson 0 is live in {first:.1f} s, and a second lesson in {second:.1f} s.")
    print(f"The second takes {ratio:.2f} of the first one's time (median of {VISITS} visits).")


if __name__ == "__main__":
    main()
