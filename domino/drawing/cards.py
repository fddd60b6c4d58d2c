"""The rules of any game on one card, worded from the fields of its `Rules`.

The card is HTML, not a picture, so that it wraps on a phone and a screen reader can read it. Its
styles are inline, and only such as Jupyter keeps in a notebook that it does not trust.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from html import escape

from domino.drawing import svg
from domino.drawing.geometry import Box, bounds, plan
from domino.drawing.picture import Still
from domino.engine import wording
from domino.engine.layout import Layout
from domino.engine.presets import as_rules
from domino.engine.rules import Rules
from domino.engine.scoring import Count, rounded
from domino.engine.tiles import Tile
from domino.text import listed

__all__ = ["rules_card"]


def rules_card(rules: Rules | str) -> Card:
    """The rules of a game on one card, which a notebook shows and `print` reads out.

    >>> print(rules_card("kozel"))  # doctest: +ELLIPSIS
    Kozel: 2 players · 7 tiles each · to 101
    Deal. Shuffle the 28 tiles...
    """
    return Card(as_rules(rules))


@dataclass(frozen=True, repr=False)
class Card:
    """A game's rules, a heading and a few sentences at a time."""

    rules: Rules

    @property
    def title(self) -> str:
        """The game's name, and a warning if it is not played the usual way."""
        rules = self.rules
        changed = rules.preset and rules.changes.keys() - {"players", "teams", "pictures"}
        return f"{rules.name}, with house rules" if changed else rules.name

    @property
    def summary(self) -> str:
        """Who plays, with how many tiles, for how long."""
        rules = self.rules
        players = "two pairs" if rules.teams else f"{rules.players} players"
        length = f"to {rules.target}" if rules.target else "one round"
        return f"{players} · {_tiles(rules.hand_size)} each · {length}"

    @property
    def lines(self) -> dict[str, str]:
        """The rules, by heading, in the order in which a round meets them."""
        parts = (_deal, _opening, _turn, _house, _count, _ending, _settlement, _match)
        return dict(line for part in parts for line in part(self.rules))

    def html(self, *, paper: bool = False) -> str:
        """The card for a screen, or in black on white for `paper`."""
        dark, light, rule = ("#000", "#fff", "#000") if paper else (svg.FELT, "#fffaf0", "#ddd5c0")
        head = f"color: #000; border-bottom: 2px solid {dark}" if paper else f"color: {svg.CHALK}"
        rows = "".join(
            f'<div style="display: flex; flex-wrap: wrap; padding: 0.45em 0; '
            f'border-top: {1 if at else 0}px solid {rule}">'
            f'<div style="width: 8em; font-weight: 700; color: {dark}">{escape(heading)}</div>'
            f'<div style="flex-grow: 1; width: 15em">{unbroken(words)}</div></div>'
            for at, (heading, words) in enumerate(self.lines.items())
        )
        return (
            f'<div class="rules-card mathjax_ignore" style="max-width: 46em; overflow: hidden; '
            f"border: 2px solid {dark}; border-radius: 14px; background-color: {light}; "
            f'color: #16171b; font-size: 1.07em; line-height: 1.4; word-wrap: break-word">'
            f'<div style="display: flex; flex-wrap: wrap; align-items: center; '
            f"justify-content: space-between; padding: 0.7em 1.1em; "
            f'background-color: {light if paper else dark}; {head}">'
            f'<div style="max-width: 100%; padding: 0.2em 1em 0.4em 0">'
            f'<div style="font-size: 1.7em; font-weight: 700">{escape(self.title)}</div>'
            f"{self.summary}</div>{_figure(self.rules, paper)}</div>"
            f'<div style="padding: 0.4em 1.1em 0.5em">{rows}</div></div>'
        )

    def _repr_html_(self) -> str:
        return self.html()

    def __str__(self) -> str:
        lines = (f"{heading}. {words}" for heading, words in self.lines.items())
        return "\n".join([f"{self.title}: {self.summary}", *lines])

    def __repr__(self) -> str:
        return f"<Rules card: {self.title}, {self.summary}>"


def unbroken(words: str) -> str:
    """Text as HTML in which no line breaks in the middle of a tile."""
    return re.sub(r"\b\d-\d\b", r'<span style="white-space: nowrap">\g<0></span>', escape(words))


Lines = Iterator[tuple[str, str]]


def _deal(rules: Rules) -> Lines:
    last = "" if rules.pictures else f", 0-0 to {rules.tiles[-1]},"
    words = f"Shuffle the {len(rules.tiles)} tiles{last} face down. "
    words += f"Take {rules.hand_size} each and keep them hidden"
    _, for_more, in_pairs = rules.usual_hands
    others = not rules.two_sides and not rules.hand_size_given and rules.players == 2
    if others and for_more != rules.hand_size and 4 * max(for_more, in_pairs) <= len(rules.tiles):
        pairs = f", or {in_pairs} in pairs" if in_pairs != for_more else ""
        words += f" (three or four players take {for_more}{pairs})"
    words += ". "
    if rules.teams:
        words += "Partners sit opposite, and win or lose together. "
    if rules.players * rules.hand_size == len(rules.tiles):
        words += "No tile is left over."
    elif not rules.draw:
        words += "The rest stay out of play."
    else:
        words += f"The rest are the {'pile' if rules.pictures else 'boneyard, or bazaar'}."
    yield "Deal", words


def _opening(rules: Rules) -> Lines:
    doubles = [tile for tile in rules.openers if tile.is_double]
    others = [tile for tile in rules.openers if not tile.is_double]
    if not rules.openers:
        words = "The first player lays any tile."
    else:
        first, *later = (_double(tile.high, rules) for tile in doubles)
        kind = "the double " if rules.pictures else ""
        words = f"Whoever holds {kind}{first} lays it. "
        words += f"If nobody does, try {kind}{', '.join(later)}, in that order. "
        if rules.opening == "highest-double" and not rules.pictures:
            words += (
                "With no double, the tile with the most pips opens (in a tie, the higher half)."
            )
        elif len(others) <= 3:
            words += f"With no double: {_named(others, rules)}."
        else:
            first = _named(others[:2], rules)
            row = _named(others[rules.highest - 1 : rules.highest + 1], rules)
            words += f"With no double: {first} … {row} and so on."
    if rules.winner_opens and rules.target:
        words += " In later rounds the last winner opens, with any tile."
    yield "Open", words


def _turn(rules: Rules) -> Lines:
    match = "the same picture as" if rules.pictures else "the same number as"
    words = f"Go clockwise. Lay a tile against an open end: the half that touches must show {match}"
    yield "Your turn", words + " the end. A double lies crosswise. If you can lay a tile, you must."
    if not rules.draw or rules.players * rules.hand_size == len(rules.tiles):
        yield "Nothing fits", "Pass. Nobody draws."
    else:
        pile = "pile" if rules.pictures else "boneyard"
        words = f"Take one tile at a time from the {pile} until one fits, and lay it."
        yield "Nothing fits", f"{words} If the {pile} is empty, pass."


def _house(rules: Rules) -> Lines:
    if not rules.house:
        return
    words = "The first double laid is the house, or spinner. Cover its left and right; then up and "
    words += "down open too. No other double branches."
    if rules.several_doubles:
        words += " Once it is down you may lay two, three or four doubles as one move, each on a "
        words += "different end that was open when your turn began."
    yield "The house", words


def _count(rules: Rules) -> Lines:
    if not rules.fives:
        return
    words = "After each move add up the open ends. If that makes 5, 10, 15 … you score it. "
    words += "A double at an end counts both halves, and a lone first tile all its pips."
    if rules.house:
        words += " The house counts until both its sides are covered. An empty arm counts nothing."
    yield "The count", words
    if rules.claims:
        words = "Say your points aloud. If you forget, an opponent who calls “Muggins!” before the "
        yield "Claim", words + "next move takes them. If nobody calls, they are lost."


def _ending(rules: Rules) -> Lines:
    winner = "your pair wins" if rules.teams else "you win"
    yield "Going out", f"Lay your last tile, and {winner} the round."
    empty = ", and there is none left to take" if rules.draw else ""
    words = f"If nobody can lay a tile{empty}, the round ends. "
    words += f"The {_side(rules)} with the fewest {rules.blocked_by} wins. In a tie, nobody does."
    yield "All stuck" if rules.pictures else "Fish", words


def _settlement(rules: Rules) -> Lines:
    blank = f" A hand of only 0-0 counts {rules.lone_blank}." if rules.lone_blank else ""
    if rules.settlement == "losers":
        words = "Points are bad. Each loser adds the pips left in their own hand."
        if rules.teams:
            words = "Points are bad. The losing pair adds its two hands, each valued on its own."
        yield "Scoring", f"{words}{blank} Whoever wins, or ties a fish, adds 0."
    elif rules.settlement == "winner":
        way, examples = {
            "nearest": ("to the nearest five", (2, 22, 23)),
            "up": ("up to a five", (2, 21, 25)),
            "muggins": ("up to a five below ten, and to the nearest five above", (1, 6, 12, 13)),
        }[rules.rounding]
        shown = ", ".join(f"{pips} makes {rounded(pips, rules.rounding)}" for pips in examples)
        words = f"The winner scores all the losers’ pips, added first and then rounded {way}"
        yield "Scoring", f"{words}: {shown}.{blank} A tied fish gives nothing."


def _match(rules: Rules) -> Lines:
    if rules.target is None:
        if rules.fives:
            yield "The match", "Play one round. The highest score wins."
        return
    words = f"Deal again until a round ends with a {_side(rules)} on {rules.target} or more. "
    if rules.settlement == "losers":
        words += "The highest total is the Goat, and loses."
    else:
        words += "The highest total wins."
    yield "The match", f"{words} If two tie at the top, play another round."


def _side(rules: Rules) -> str:
    return "pair" if rules.teams else "player"


def _tiles(number: int) -> str:
    return f"{number} tile{'s' * (number != 1)}"


def _named(tiles: Iterable[Tile], rules: Rules) -> str:
    return ", ".join(wording.tile_name(tile, rules) for tile in tiles)


def _double(half: int, rules: Rules) -> str:
    """`3-3`; or a picture's label, and the picture too if it can stand in a sentence."""
    if not rules.pictures:
        return str(Tile(half, half))
    picture = rules.pictures[half]
    alone = picture.is_image or picture.art == picture.label
    return picture.label if alone else f"{picture.label}\N{NO-BREAK SPACE}{picture.art}"


def example(rules: Rules) -> Layout:
    """A few tiles that show matching, doubles crosswise, and an arm if there is a house."""
    numbers: Sequence[int] = (6, 4, 2, 5) if rules.highest >= 6 else (3, 2, 1, 0)
    middle, left, right, up = numbers if rules.highest > 2 else (2, 1, 0, 0)
    moves = [(middle, middle, None), (middle, left, "left"), (middle, right, "right")]
    moves += [(left, left, "left")] + [(middle, up, "up")] * (rules.house and up != right)
    layout = Layout()
    for one, other, end in moves:
        layout = layout.lay(Tile(one, other), end, branches=rules.house)
    return layout


def laid_out(layout: Layout, rules: Rules, paint: svg.Paint | None) -> tuple[str, Box]:
    """The tiles of a layout alone, in one paint, and the box that they fill."""
    spots = plan(layout, branches=rules.house).spots
    body = "".join(
        svg.tile((laid.inner, laid.outer), spot, pictures=rules.pictures, paint=paint)
        for laid, spot in zip(layout.laid, spots, strict=True)
    )
    return body, bounds(spots)


def _figure(rules: Rules, paper: bool) -> str:
    layout = example(rules)
    body, box = laid_out(layout, rules, svg.INK if paper else None)
    scale, count = 0.8, Count.of(layout, rules)
    side = svg.UNIT * scale
    body = svg.placed(body, -box.x * side, -box.y * side, scale)
    words = f"The tiles {listed(wording.tile_name(t.tile, rules) for t in layout.laid)}"
    words += ", laid so that equal halves touch."
    image = Still(svg.document(body, box.width * side, box.height * side, words), words).html()
    halves = [half for term in count.terms for half in term.pips]
    points = ", which scores" if count.points else ""
    caption = f"<div>{wording.added(halves)}{points}</div>" if rules.fives else ""
    return f'<div style="text-align: center; max-width: 100%">{image}{caption}</div>'
