"""Questions for a child who cannot read: a sum of tiles with a gap in it, and dots to count.

>>> tried = Sum.read("4-? = 7").filled("2")
>>> tried.parts, tried.total, tried.is_true
((4, 2), 7, False)
"""

import re
from collections.abc import Sequence
from typing import NamedTuple, Self

from markupsafe import Markup

from domino.drawing import svg
from domino.drawing.geometry import Box, Spot, bounds
from domino.engine import wording
from domino.errors import DominoError
from domino.text import N_, _, either, quote

MOST, FEWEST = "most", "fewest"
_SIGNS = {MOST: ("🐘", N_("the most dots")), FEWEST: ("🐭", N_("the fewest dots"))}
_GAPS = {"?": N_("what number?"), "?-?": N_("which tile?")}
_NUMBER, _TILE = r"(?:1?[0-9]|20)", r"[0-9]-[0-9]"
_SHAPES = {  # of a sum, and of the answer that fills its gap
    rf"(?:{_TILE} \+ )?{_TILE} = \?": _NUMBER,
    rf"[0-9]-\? = {_NUMBER}": "[0-9]",
    rf"(?:{_TILE} \+ )?\?-\? = {_NUMBER}": _TILE,
    f"{MOST}|{FEWEST}": _TILE,
}
_DARK, _CARD = svg.BLACK.body, svg.IVORY.body
_MIDDLE = 'text-anchor="middle" font-weight="700"'
_GAP = f'fill="#fff" fill-opacity=".14" stroke="{svg.GOLD}" stroke-width="2" stroke-dasharray="5 4"'


class Sum(NamedTuple):
    """Tiles, signs and a number, from left to right; or just the word `most` or `fewest`."""

    terms: tuple[str, ...]

    @classmethod
    def read(cls, text: str) -> Self:
        """A sum with one gap, as an author types it."""
        found = cls(tuple(re.sub("[+=]", r" \g<0> ", text.lower()).split()))
        if not found._answers:
            shapes = ["3-1 = ?", "4-? = 7", "?-? = 7", "4-2 + ?-? = 10", MOST, FEWEST]
            raise DominoError(
                "{text} cannot be drawn. Write it like {shapes}, with numbers up to 20.",
                text=quote(text),
                shapes=either(map(quote, shapes)),
            )
        return found

    @property
    def _answers(self) -> str:
        text = " ".join(self.terms)
        return next((fits for shape, fits in _SHAPES.items() if re.fullmatch(shape, text)), "")

    def filled(self, answer: str) -> Self:
        """With a number or a tile in its gap."""
        if not re.fullmatch(self._answers, answer):
            gaps = {"answer": quote(answer), "picture": quote(" ".join(self.terms))}
            raise DominoError("{answer} does not fit the gap in {picture}.", **gaps)
        return type(self)(tuple(re.sub(r"\?-\?|\?", answer, term) for term in self.terms))

    @property
    def compares(self) -> bool:
        """Whether it asks for the most or the fewest, and so has nothing to add up."""
        return self.terms[0] in _SIGNS

    @property
    def parts(self) -> tuple[int, ...]:
        """What is added: one tile's halves, or each tile's pips. A gap counts nothing."""
        tiles = [_halves(term) for term in self.terms if "-" in term]
        return tuple(map(sum, tiles)) if tiles[1:] else tiles[0]

    @property
    def total(self) -> int:
        """The number after the equals sign, or 0 for a gap."""
        return int(self.terms[-1].replace("?", "0"))

    @property
    def is_true(self) -> bool:
        """Whether the two sides are equal."""
        return sum(self.parts) == self.total

    def is_right(self, answer: str, among: Sequence[str]) -> bool:
        """Whether this is a right one among some answers."""
        tried = self.filled(answer)
        if not self.compares:
            return tried.is_true
        best = max if self.terms[0] == MOST else min
        return sum(_halves(answer)) == best(sum(_halves(each)) for each in among)

    def picture(self, answer: str = "", *, covered: bool = False) -> Markup:
        """The sum, with an answer tried in it. `covered` turns its tiles face down."""
        shown = self.filled(answer) if answer else self
        is_false = answer and not self.compares and not shown.is_true
        body, x, words = "", 0.0, []
        for at, term in enumerate(shown.terms):
            term = "≠" if term == "=" and is_false else term
            drawn, width = _term(term, second=at == 2 and bool(answer))
            if answer and at == 0 and "+" not in shown.terms and not self.compares:
                drawn += svg.face(_halves(term)[1], 1.5, colour=svg.GOLD, lying=True)
            if is_false and "?" in self.terms[at]:
                drawn += _still_open(self.terms[at])
            if covered and "-" in term:
                drawn = svg.tile(None, Spot(0.5, 1.5)) + _emoji("👀", 1, 0, 22)
            body, x = body + svg.placed(drawn, x * svg.UNIT, 0), x + width + 0.1
            words.append(said(term))
        return svg.inline(body, Box(-0.1, -0.7, x + 0.1, 1.4), svg.named(" ".join(words)))

    def dots(self, answer: str = "", among: Sequence[str] = ()) -> Markup:
        """Numbered dots in a tray with a hole for each of the total. To compare, a row a tile."""
        if self.compares:
            rows = [
                _dots(_halves(each), 0) + svg.tile(_halves(each), Spot(-2.3, -1.3))
                for each in among
            ]
            left, length = -3.0, max(sum(_halves(each)) for each in among)
        else:
            shown = self.filled(answer) if answer else self
            rows = [_dots(shown.parts, shown.total)]
            left, length = -0.7, max(sum(shown.parts), shown.total)
        body = "".join(svg.placed(row, 0, at * 1.2 * svg.UNIT) for at, row in enumerate(rows))
        width = _along(max(1, length) - 1) + 0.7 - left
        spare = max(0, 8 - width)  # so that a few dots are no larger than many
        return svg.inline(body, Box(left - spare / 2, -0.65, width + spare, 1.2 * len(rows) + 0.1))


def card(term: str) -> Markup:
    """A number with its dots, or a tile, to go on a button."""
    body, width = _term(term)
    height = 1 if "-" in term else 1.3
    return svg.inline(body, Box(0, -height / 2, width, height))


def said(term: str) -> str:
    """A term in words, in which no tile looks like a subtraction."""
    if term in _SIGNS:
        return _(_SIGNS[term][1])
    if term in _GAPS:
        return _(_GAPS[term])
    if term.endswith("-?"):
        return _("{half} and a hidden half", half=term[0])
    return wording.tile_words(_halves(term)) if "-" in term else term


def _halves(term: str) -> tuple[int, int]:
    one, other = term.replace("?", "0").split("-")
    return int(one), int(other)


def _term(term: str, *, second: bool = False) -> tuple[str, float]:
    """A drawing that begins at 0 and is centred on the line, and its width."""
    spot = Spot(0.5, 1.5)
    if term in _SIGNS:
        return _heaps(term), 5.4
    if term in _GAPS:
        box = Box(0, -0.65, 1.3, 1.3) if term == "?" else bounds([spot])
        mark = svg.text("?", box.width * 20, 0, 30, svg.GOLD, _MIDDLE)
        return svg.rectangle(box, _GAP, grow=-1) + mark, box.width
    if "-" in term:
        paint = svg.BLACK._replace(pips=svg.GOLD) if second else svg.BLACK
        body = svg.tile(_halves(term), spot, paint=paint)
        if "?" in term:
            body += svg.rectangle(Box(1, -0.5, 1, 1), f'fill="{svg.GOLD}"', grow=-1)
            body += svg.text("?", 60, 0, 30, _DARK, _MIDDLE)
        return body, 2
    if term.isdigit():
        return _number(int(term)), 1.3
    return svg.text(term, 14, -1, 30, svg.CHALK, _MIDDLE), 0.7


def _still_open(gap: str) -> str:
    """Dashes round a wrong answer, so that it is not taken for what was hidden."""
    box = {"?": Box(0, -0.65, 1.3, 1.3), "?-?": Box(0, -0.5, 2, 1)}.get(gap, Box(1, -0.5, 1, 1))
    return svg.rectangle(box, _GAP, grow=2)


def _number(number: int) -> str:
    """A card with the numeral, and as many dots in rows of five."""
    body = svg.rectangle(Box(0, -0.65, 1.3, 1.3), f'fill="{_CARD}"', grow=-1)
    rows = max(2, -(-number // 5))
    step = min(8.6, 19 / rows)
    for at in range(rows * 5):
        look = f'fill="{_DARK}"' if at < number else f'fill="{_DARK}" fill-opacity=".1"'
        place = f'cx="{26 + 8.6 * (at % 5 - 2):g}" cy="{4 + step * (at // 5 + 0.5):g}"'
        body += f'<circle {place} r="{step * 0.4:g}" {look}/>'
    return body + svg.text(str(number), 26, -10, 27, _DARK, _MIDDLE)


def _heaps(wanted: str) -> str:
    """An elephant with a big heap and a mouse with a crumb. The one that is wanted has a ring."""
    body = ""
    for sign, x, width, rows, size in ((MOST, 0, 2.9, 6, 38), (FEWEST, 3.7, 1.7, 1, 24)):
        drawn = _emoji(_SIGNS[sign][0], x + 0.7, 0, size)
        for row in range(rows):
            for at in range(rows - row):
                place = (x + width) * svg.UNIT - 14 - 7.6 * (at + row / 2), 16 - 6.8 * row
                drawn += '<circle cx="{:g}" cy="{:g}" r="3.3" fill="#fff"/>'.format(*place)
        ring = f'fill="#fff" fill-opacity=".14" stroke="{svg.GOLD}" stroke-width="3"'
        if sign == wanted:
            body += svg.rectangle(Box(x, -0.65, width, 1.3), ring, radius=12) + drawn
        else:
            body += f'<g opacity=".22">{drawn}</g>'
    return body + _emoji("👈" if wanted == MOST else "👉", 3.3, 0, 22)


def _emoji(sign: str, x: float, y: float, size: float) -> str:
    font = f'text-anchor="middle" font-family="{svg.EMOJI}"'
    return svg.text(sign, x * svg.UNIT, y * svg.UNIT, size, svg.CHALK, font)


def _along(at: int) -> float:
    """Dots lie in fives."""
    return at + at // 5 * 0.25


def _dots(parts: Sequence[int], holes: int) -> str:
    tray = Box(-0.5, -0.5, _along(holes - 1) + 1, 1)
    look = f'fill="#000" fill-opacity=".3" stroke="{svg.CHALK}" stroke-width="1.5"'
    body = svg.rectangle(tray, look, grow=2, radius=22) if holes else ""
    for at in range(max(holes, sum(parts))):
        x = _along(at) * svg.UNIT + (8 if at >= holes > 0 else 0)
        circle = f'<circle cx="{x:g}" r="16.5"'
        if at >= sum(parts):
            body += f"{circle} {_GAP}/>"
        else:
            colour = svg.GOLD if at >= parts[0] else "#fff"
            dot = f'{circle} fill="{colour}"/>' + svg.text(str(at + 1), x, 0, 20, _DARK, _MIDDLE)
            body += f'<g class="counted-dot" style="--at: {at}">{dot}</g>'
    return body
