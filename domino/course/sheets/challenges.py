"""A file of challenges on paper. Each shows what its screen would, and no more."""

from typing import NamedTuple

from markupsafe import Markup

from domino.challenges import key
from domino.challenges.model import Challenge
from domino.challenges.record import Entry
from domino.drawing import figures, svg
from domino.drawing.cards import Card
from domino.drawing.geometry import Box
from domino.engine import Hand, wording
from domino.text import _
from domino.widgets.challenge import scene as scenes

HALF, YOUNG_HALF = 6.5, 11  # mm
ROW = 14  # tiles in a row of the figure
NARROW, NARROW_ROW, NARROW_WORDS = 92, 10, 400  # the mm, tiles and characters that half a row takes


class Printed(NamedTuple):
    """A challenge, as its sheet and its key show it."""

    number: int
    challenge: Challenge

    @property
    def is_wide(self) -> bool:
        """Whether half a page's width would make its tiles small or its words a long column."""
        table, texts = self._table, [self.challenge.task, *self.story]
        is_long = any(len(each.tiles) > NARROW_ROW for each in self._groups(True))
        is_wordy = sum(map(len, texts)) > NARROW_WORDS or bool(self.challenge.record)
        return is_long or is_wordy or bool(table and table.box.width * HALF > NARROW)

    @property
    def game(self) -> str:
        """What is being played, if anything is."""
        scene = self.challenge.scene
        title = Card(scene.rules).title if scene.round or scene.sheet else ""
        is_news = scene.rules.teams and not (scene.rules.preset or scene.rules).teams
        return _("{game}, in pairs", game=title) if title and is_news else title

    @property
    def table(self) -> Markup:
        """The picture of the table, if one is shown."""
        return self._drawn(self._table) if self._table else Markup()

    @property
    def sum(self) -> Markup:
        """The question with no words. Tiles to compare are among the choices already."""
        picture = self.challenge.picture
        if not picture or picture.compares:
            return Markup()
        return self._drawn(figures.beside(*map(_term, picture.terms)))

    @property
    def _table(self) -> figures.Part | None:
        """The tiles that have been laid; in a game's record, all that come to be."""
        challenge = self.challenge
        game = challenge.record[-1].after if challenge.record else challenge.scene.round
        is_shown = game and game.layout.laid and challenge.show != "nothing"
        return figures.table(game) if game and is_shown else None

    @property
    def groups(self) -> list[tuple[str, Markup]]:
        """The hands and other tiles that lie face up, under their labels."""
        return [
            (each.label, self.tiles(Hand(filter(None, each.tiles)))) for each in self._groups(True)
        ]

    @property
    def unseen(self) -> list[str]:
        """A few words on each of the rest."""
        return [each.words for each in self._groups(False)]

    def _groups(self, face_up: bool) -> list[scenes.Group]:
        challenge = self.challenge
        found = [] if challenge.picture else scenes.groups(challenge, challenge.scene.round)
        return [each for each in found if bool(each.tiles and all(each.tiles)) == face_up]

    def tiles(self, tiles: Hand, lying: bool = False) -> Markup:
        """Some tiles, in as many rows as they need."""
        row = figures.lying if lying else figures.hand
        rows = (tiles[at : at + ROW] for at in range(0, len(tiles), ROW))
        return Markup().join(self._drawn(row(it, rules=self.challenge.scene.rules)) for it in rows)

    def _drawn(self, part: figures.Part) -> Markup:
        x, y, width, height = part.box
        box = Box(x - 0.1, y - 0.1, width + 0.2, height + 0.2)
        size = (
            f'style="width: {box.width * (YOUNG_HALF if self.challenge.picture else HALF):.1f}mm"'
        )
        return svg.inline(part.body, box, f"{size} {svg.named(part.words)}")

    @property
    def sheet(self) -> list[tuple[object, ...]]:
        """The score sheet's heading and rows."""
        scene = self.challenge.scene
        head = _("Score sheet"), *wording.side_names(scene.rules, scene.names)
        return [head, *scenes.sheet_rows(scene)]

    @property
    def story(self) -> list[str]:
        """The moves before the challenge."""
        return [] if self.challenge.show in ("table", "nothing") else scenes.story(self.challenge)

    @property
    def record(self) -> list[str]:
        """The moves among which one is illegal."""
        return [_recorded(self.challenge, entry) for entry in self.challenge.record]

    @property
    def answer(self) -> str:
        """What the pupil should write or circle."""
        return key.answer(self.challenge)

    @property
    def working(self) -> str:
        """Why."""
        return key.working(self.challenge)


def _term(term: str) -> figures.Part:
    """A number or a sign, or a tile whose gaps are dashed."""
    if "-" not in term:
        return figures.sign(term)
    halves = [int(half) for half in term.split("-") if half != "?"]
    return figures.lying([(halves[0], halves[1])]) if halves[1:] else figures.to_draw(*halves)


def _recorded(challenge: Challenge, entry: Entry) -> str:
    """Paper cannot show the hands after each move, so it names a tile drawn into an open hand."""
    scene, step = challenge.scene, entry.after.history[-1]
    held = entry.verdict.view.hand
    drawn = [tile for tile in entry.after.hands[entry.seat] if tile not in held]
    if drawn and entry.seat in scenes.shown_seats(challenge):
        return _("{player} draws {tile}.", player=scene.names[entry.seat], tile=scene.named(drawn))
    return scene.step_name(step)
