"""The rules of any game on one card, with a few tiles laid as an example."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from domino.drawing import option_words, rule_words, svg
from domino.drawing.geometry import Box, bounds, plan
from domino.drawing.html import render
from domino.drawing.picture import Still
from domino.engine import Count, Layout, Rules, Tile, wording
from domino.storage import my_rules
from domino.text import _, listed


def rules_card(rules: Rules | str) -> Card:
    """The rules of a game on one card, which a notebook shows and `print` reads out.

    >>> print(rules_card("kozel"))  # doctest: +ELLIPSIS
    Kozel: 2 players · 7 tiles each · to 101
    Deal. Shuffle the 28 tiles...
    """
    return Card(my_rules.named(rules))


@dataclass(frozen=True, repr=False)
class Card:
    """A game's rules, a heading and a few sentences at a time."""

    rules: Rules

    @property
    def title(self) -> str:
        """The game's name, and a warning if it is not played the usual way."""
        rules, name = self.rules, wording.game_name(self.rules)
        changed = rules.preset and rules.changes.keys() - {"players", "teams", "pictures"}
        return _("{game}, with house rules", game=name) if changed else name

    @property
    def summary(self) -> str:
        """Who plays, with how many tiles, for how long."""
        return option_words.summary(self.rules)

    @property
    def lines(self) -> dict[str, str]:
        """The rules, by heading."""
        return rule_words.in_full(self.rules)

    def html(self, *, paper: bool = False) -> Markup:
        """The card for a screen, or in black on white for `paper`."""
        figure, caption = _figure(self.rules, paper)
        return render("drawing/card.html", card=self, paper=paper, figure=figure, caption=caption)

    def _repr_html_(self) -> str:
        return self.html()

    def __str__(self) -> str:
        lines = (f"{heading}. {words}" for heading, words in self.lines.items())
        return "\n".join([f"{self.title}: {self.summary}", *lines])

    def __repr__(self) -> str:
        return _("<Rules card: {title}, {summary}>", title=self.title, summary=self.summary)


def example(rules: Rules) -> Layout:
    """A few tiles that show matching, doubles crosswise, and an arm if there is a house."""
    numbers: Sequence[int] = (6, 4, 2, 5) if rules.highest >= 6 else (3, 2, 1, 0)
    middle, left, right, up = numbers if rules.highest > 2 else (2, 1, 0, 0)
    moves = [(middle, middle, None), (middle, left, "left"), (middle, right, "right")]
    moves += [(left, left, "left")] + [(middle, up, "up")] * (rules.house and up != right)
    return Layout().after([(Tile(one, other), end) for one, other, end in moves], rules)


def laid_out(layout: Layout, rules: Rules, paint: svg.Paint | None) -> tuple[str, Box]:
    """The tiles of a layout alone, in one paint, and the box that they fill."""
    spots = plan(layout, branches=rules.house).spots
    body = "".join(
        svg.tile((laid.inner, laid.outer), spot, pictures=rules.pictures, paint=paint)
        for laid, spot in zip(layout.laid, spots, strict=True)
    )
    return body, bounds(spots)


def _figure(rules: Rules, paper: bool) -> tuple[Markup, str]:
    """The example's picture, and its count if that can score."""
    layout = example(rules)
    body, box = laid_out(layout, rules, svg.INK if paper else None)
    scale, count = 0.8, Count.of(layout, rules)
    side = svg.UNIT * scale
    body = svg.placed(body, -box.x * side, -box.y * side, scale)
    tiles = listed(wording.tile_name(each.tile, rules) for each in layout.laid)
    words = _("The tiles {tiles}, laid so that equal halves touch.", tiles=tiles)
    image = Still(svg.document(body, box.width * side, box.height * side, words), words).html()
    total = wording.added([half for term in count.terms for half in term.pips])
    caption = _("{sum}, which scores", sum=total) if count.points else total
    return image, caption if rules.scorer else ""
