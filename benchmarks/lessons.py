"""How long each lesson takes to run, with its kernel's start, and what it weighs."""

import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from scripts.run_lessons import execute, find_lessons

MOST_SECONDS = 10
MOST_KILOBYTES = 500


def main():
    print(f"{'lesson':26}{'seconds':>8}{'KB':>6}")
    over = []
    for path in find_lessons(sys.argv[1:]):
        started = time.perf_counter()
        execute(path)
        seconds, kilobytes = time.perf_counter() - started, path.stat().st_size / 1000
        print(f"{path.stem:26}{seconds:8.1f}{kilobytes:6.0f}", flush=True)
        if seconds >= MOST_SECONDS or kilobytes >= MOST_KILOBYTES:
            over.append(path.stem)
    print(f"Over {MOST_SECONDS} s or {MOST_KILOBYTES} KB: {', '.join(over) or 'none'}.")


if __name__ == "__main__":
    main()
