"""Pasted text as rows of cells, and the count that a cell holds."""

import re
from itertools import pairwise

from domino.chance.tallies.labels import NOUN, ONE_OF_MANY, OR_LESS, OR_MORE
from domino.errors import DominoError
from domino.storage.rows import Row, pasted_rows
from domino.text import figure, normalized

LONGEST_TEXT, MOST_LINES = 100_000, 5000

_STROKES = re.compile(r"[|/\\Il卌 ]+")
_BUNDLED = re.compile(r"(?<!\S)[|Il]{4} +\S")  # four, or five whose bar could not be typed
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([ ,'’]\d{3}){1,3}")
_TYPED = re.compile(
    rf"(?:{ONE_OF_MANY}) [#№]?\d+(?!\S)"  # Pair 1
    rf"|\d+\+?(?: (?:{NOUN}|{OR_MORE}|{OR_LESS})\b){{1,2}}"  # 4 or more doubles
    r"|\|[| /]*(?!\S)"  # |||| ||
    rf"|[^\W\d]\S*(?: (?!(?:{ONE_OF_MANY}) \d)(?:[^\W\d]\S*|[%&]))*"  # Bob Lee
    r"|\S+",
    re.IGNORECASE,
)


def count(cell: str) -> int | None:
    """How many times, if a cell says so: in digits, in strokes, or by being empty."""
    if cell in ("", "-", "–", "—"):
        return 0
    if is_strokes(cell):
        return None if _BUNDLED.search(cell) else len(cell.replace(" ", "").replace("卌", "|||||"))
    if _THOUSANDS.fullmatch(cell):
        return int(re.sub(r"\D", "", cell))
    found = re.fullmatch(r"\+?(\d{1,12})(?:[.,]00?)?", cell)
    return int(found[1]) if found else None


def is_strokes(cell: str) -> bool:
    """Whether a cell holds tally marks."""
    return bool(_STROKES.fullmatch(cell))


def is_number(cell: str) -> bool:
    """Whether a cell is meant as a number, be it a count or not."""
    return bool(re.fullmatch(r"[-+−]?\d[\d.,%+ ]*|\d{1,9}/\d{1,9}", cell))


def is_run(cells: list[str], first: int | None = None) -> bool:
    """Whether some cells count up in ones, as 1, 2, 3 do."""
    if not all(cell.isdecimal() and len(cell) < 10 for cell in cells) or len(cells) < 2:
        return False
    numbers = [int(cell) for cell in cells]
    return first in (None, numbers[0]) and all(a + 1 == b for a, b in pairwise(numbers))


def read_rows(text: str, *, tiles: bool) -> tuple[list[Row], set[int]]:
    """The rows, and the lines among them that only spaces part, so that they have no empty cell."""
    if len(text) > LONGEST_TEXT or len(text := _tidy(text, tiles)) > LONGEST_TEXT:
        most = figure(LONGEST_TEXT)
        raise DominoError("That is too much text: the limit is {most} characters.", most=most)
    typed: set[str] = set()

    def by_hand(line: str) -> list[str]:
        if "\t" in line or ";" in line or ("\t" in text and not re.search(r"[\d|]", line)):
            return re.split(r"[\t;]", line)
        typed.add(line)
        return _typed_cells(line, tiles)

    rows, lines = pasted_rows(text, by_hand), text.splitlines()
    spaced = {row.line for row in rows if lines[row.line - 1] in typed}
    widest = max((len(row.cells) for row in rows), default=0)
    if max(widest, len(rows)) > MOST_LINES:
        most = figure(MOST_LINES)
        raise DominoError("That is too many rows or columns: the limit is {most}.", most=most)
    if widest * len(rows) > LONGEST_TEXT:
        raise DominoError("That table is too large. Paste only the results and their counts.")
    if len(spaced) == len(rows):
        rows = [_as_headings(row, after) for row, after in pairwise(rows)] + rows[-1:]
    if len(rows) > 1 and _has_lost_its_corner(rows[0].cells, rows[1].cells):
        rows[0] = Row(rows[0].line, ["", *rows[0].cells])
    return rows, spaced


def _tidy(text: str, tiles: bool) -> str:
    """Plain characters, a line for each row, and tabs for a chat's or a word processor's bars."""
    text = normalized("NFKC", re.sub("[\ufeff\u200b\0\x1a]", "", text).replace("…", " - "))
    text = "\n".join(text.splitlines())
    text = re.sub(r'(?<![^\t,;\n])"[^"\t]{1,300}"', lambda cell: cell[0].replace("\n", " "), text)
    text = re.sub(r"(?m)^ ?# (?=of |.*[\t;])", "#", text)  # a heading, and not a remark
    if re.search(r"(?m)^[| :]*+-{3}[-: ]*+\|", text):
        bars = (line.strip().strip("|").replace("|", "\t") for line in text.split("\n"))
        text = "\n".join("" if re.fullmatch(r"[-:\s]*", line) else line for line in bars)
    if tiles:
        return text
    text = re.sub(r"(?<=\d)[,;] *+(?=\d++ *+[:=] *+\d)", "\n", text)  # "0: 3, 1: 10" is two rows
    return re.sub(r"(?m)^([^\W\d][^:,;\t\n]*): *+(?=\d+([,;]))", r"\1\2", text)  # "Ann: 2, 1"


def _typed_cells(line: str, tiles: bool) -> list[str]:
    """A line typed by hand: words stay together, and spaces part the rest."""
    if not re.search(r"[\d|]", line):
        return re.split(r"(?i)[,:]| {2,}| (?=none$|zero$)", line.strip())
    line = re.sub(r"^(\d+)[.)] ", r"\1 ", " ".join(line.split()))  # a numbered list
    line = line if tiles else re.sub(r"^(\d)[-–—](\d+)$", r"\1 \2", line)
    line = re.sub(r"(?<=\d) (hands?|times?|turns?|rounds?|раза?)\b(?! \d)", "", line, flags=re.I)
    parting = r",|(?<![<>])=|[→×]|:(?!\d)" if tiles else r",|(?<![<>])=|[→×:]| [-–—x] "
    line = " ".join(re.sub(parting, " ", line).split())
    first, *rest = line.split() or [""]
    if len(rest) > 2 and is_run(rest[:3]) and re.fullmatch(ONE_OF_MANY, first, re.IGNORECASE):
        return [first, *_TYPED.findall(" ".join(rest))]  # "Pair 0 1 2" has no pair 0
    cells: list[str] = _TYPED.findall(line)
    words = [cell for cell in cells if cell[0].isalpha()]
    is_prose = (
        len(" ".join(words).split()) > 3 and cells[-1] in words and is_number(cells[1 % len(cells)])
    )
    return [line] if is_prose else cells


def _as_headings(row: Row, after: Row) -> Row:
    """`Doubles Guess Count` is three headings if the next line has three cells."""
    words = " ".join(row.cells).split()
    is_text = not any(map(is_number, words)) and len(row.cells) == 1
    return Row(row.line, words) if is_text and len(words) == len(after.cells) else row


def _has_lost_its_corner(top: list[str], below: list[str]) -> bool:
    """An empty first cell is easily left behind in copying."""
    return len(top) + 1 == len(below) and is_run(top[:2]) and below[0][:1].isalpha()
