"""The sheets, printed to PDF by a real browser and measured there."""

import re

import pypdfium2 as pdfium
import pytest
from PIL import ImageOps

from domino.course.cli import main
from domino.locale.languages import languages
from tests.browser.chromium import new_page

MM = 72 / 25.4
PAPERS = {"A4": (210, 297), "Letter": (215.9, 279.4)}
NAMES = ["Ada", "Maximiliana Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh, the Younger"]

# Whatever reaches out of its page, its question or its figure's room.
SPILLS = """() => [...document.querySelectorAll('.page *')].filter(each => {
    const holder = each.parentElement.closest('svg, .questions li, .page');
    const [a, b] = [each, holder].map(element => element.getBoundingClientRect());
    const upright = each.matches('text') ? [] : [b.top - a.top, a.bottom - b.bottom];
    return a.width && !each.matches('g') &&
        Math.max(b.left - a.left, a.right - b.right, ...upright) > 1;
}).map(each => each.outerHTML.slice(0, 140))"""
SMALLEST_HALF = """() => Math.min(...[...document.querySelectorAll('figure svg')]
    .map(svg => svg.getScreenCTM().a * 40 * 25.4 / 96))"""


@pytest.fixture(scope="module", params=languages())
def kit(tmp_path_factory, request):
    folder = tmp_path_factory.mktemp("kit")
    (folder / "class.txt").write_text("\n".join(NAMES))
    options = ["--names", str(folder / "class.txt"), "--level", "support", "core", "stretch"]
    assert main(["print", "--out", str(folder), "--lang", request.param, *options]) == 0
    return folder


@pytest.fixture(scope="module")
def page(browser):
    page = new_page(browser)
    page.emulate_media(media="print")
    yield page
    page.context.close()


def printed(page, file, **options):
    page.goto(file.as_uri())
    return pdfium.PdfDocument(page.pdf(**options))


def dark_runs(pixels):
    """The middle of each run of dark pixels."""
    dark = [False, *(pixel < 128 for pixel in pixels), False]
    edges = [at for at in range(len(dark) - 1) if dark[at] != dark[at + 1]]
    return [(start + stop) / 2 for start, stop in zip(edges[::2], edges[1::2], strict=True)]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("name", ["tiles", "tiles-animals"])
def test_every_tile_is_40_by_20_mm_and_the_ruler_is_true(page, kit, name, paper):
    (sheet,) = printed(page, kit / f"{name}.html", format=paper)
    boxes = [each.get_bounds() for each in sheet.get_objects()]
    sizes = [((right - left) / MM, (top - bottom) / MM) for left, bottom, right, top in boxes]
    tiles = [
        box
        for box, size in zip(boxes, sizes, strict=True)
        if size == pytest.approx((40, 20), abs=1)
    ]
    assert len(tiles) == 28

    image = sheet.render(scale=20 / MM, grayscale=True).to_pil().convert("L")  # 20 pixels to a mm

    def across(box):
        """The distance between the outermost lines in a strip one pixel thick, in mm."""
        runs = dark_runs(image.crop([round(each) for each in box]).tobytes())
        return (runs[-1] - runs[0]) / 20

    def pixels(box):
        left, bottom, right, top = (each / MM * 20 for each in box)
        return left, image.height - top, right, image.height - bottom

    for left, top, right, bottom in map(pixels, tiles):
        assert across((left - 9, top + 30, right + 9, top + 31)) == pytest.approx(40, abs=0.1)
        assert across((left + 30, top - 9, left + 31, bottom + 9)) == pytest.approx(20, abs=0.1)
    ruler = boxes[next(at for at, size in enumerate(sizes) if 100 < size[0] < 104 and size[1] > 7)]
    left, top, right, _ = pixels(ruler)
    assert across((left - 9, top + 50, right + 9, top + 51)) == pytest.approx(100, abs=0.1)


@pytest.mark.parametrize("paper", PAPERS)
def test_nothing_is_cut_off(page, kit, paper, tmp_path):
    # The files share their style, and one long print is much quicker than fifty short ones.
    files = sorted(set(kit.glob("*.html")) - {kit / "index.html"})
    parts = [re.split("</?main>", file.read_text("utf-8")) for file in files]
    pages = "".join(body for _, body, _ in parts)
    (tmp_path / "all.html").write_text(f"{parts[0][0]}<main>{pages}</main>", "utf-8")
    sheets = printed(page, tmp_path / "all.html", format=paper)
    assert len(sheets) == page.locator(".page").count() > 70
    assert page.evaluate(SPILLS) == []
    assert page.evaluate(SMALLEST_HALF) > 5
    for sheet in sheets:
        image = sheet.render(scale=2 / MM, grayscale=True).to_pil().convert("L")
        left, top, right, bottom = ImageOps.invert(image).getbbox()
        assert min(left, top, image.width - right, image.height - bottom) / 2 >= 10


@pytest.mark.parametrize("paper", PAPERS)
def test_a_paper_can_be_chosen(page, tmp_path, paper):
    assert main(["print", "tiles", "--paper", paper, "--out", str(tmp_path)]) == 0
    (sheet,) = printed(page, tmp_path / "tiles.html", prefer_css_page_size=True)
    assert [side / MM for side in sheet.get_size()] == pytest.approx(PAPERS[paper], abs=0.5)


def test_a_long_key_runs_on_and_loses_no_pupil(page, tmp_path):
    assert main(["print", "1", "--pupils", "90", "--out", str(tmp_path)]) == 0
    sheets = printed(page, tmp_path / "answers-01-the-tiles.html", format="Letter")
    words = " ".join(" ".join(sheet.get_textpage().get_text_range() for sheet in sheets).split())
    assert all(words.count(f"Sheet {number} ") == 2 for number in range(1, 91))
