"""Photograph every step of some lessons: `python scripts/contact_sheet.py FOLDER [NAME...]`."""

import argparse
import sys
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from domino.language import as_language
from scripts.run_lessons import find_lessons
from tests.browser.lab import running_lab

SHEET = 2000  # pixels across


def sheets(pictures, size):
    """The pictures in rows, at about half their size."""
    across = 3 if size[0] > size[1] else 6
    width = SHEET // across
    height = width * size[1] // size[0]
    each = across * (5 if across == 3 else 2)
    for first in range(0, len(pictures), each):
        some = pictures[first : first + each]
        sheet = Image.new("RGB", (SHEET, height * -(-len(some) // across)), "grey")
        for place, path in enumerate(some):
            small = Image.open(path).resize((width - 6, height - 6), Image.LANCZOS)
            sheet.paste(small, (place % across * width + 3, place // across * height + 3))
        yield sheet


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", metavar="NAME", help="03, or 03-classic")
    parser.add_argument("--size", default="1366x650")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--lang", type=as_language, default="en")
    args = parser.parse_args()
    size = tuple(map(int, args.size.split("x")))
    args.folder.mkdir(parents=True, exist_ok=True)
    with running_lab() as lab:
        for lesson in find_lessons(args.names, args.lang):
            view = lab.view(lesson.stem, size=size, theme="dark" if args.dark else "light")
            pictures = []
            for number, step in enumerate(view.steps(), start=1):
                for fault in view.out_of_sight():
                    print(f"{lesson.stem}#{step}: {fault}", flush=True)
                pictures.append(args.folder / f"{lesson.stem}-{number:02}-{step}.png")
                view.screenshot(pictures[-1])
            for error in view.errors():
                print(f"{lesson.stem}: {error}")
            for number, sheet in enumerate(sheets(pictures, size), start=1):
                sheet.save(path := args.folder / f"sheet-{lesson.stem}-{number}.png")
                print(path, flush=True)
            lab.close_notebooks()


if __name__ == "__main__":
    main()
