"""Picture dominoes for a child who cannot read: every step is shown by a picture or a sign."""

from collections.abc import Sequence

from domino.drawing import Spot, Still, render, svg
from domino.drawing.own_pictures import pictures
from domino.engine import THEMES, Match, Move, Picture, Rules, wording
from domino.errors import RulesError
from domino.text import N_, _
from domino.widgets.activities.activity import poster
from domino.widgets.table.opponents import Opponents
from domino.widgets.table.table import Table
from domino.widgets.tabletop import commentary
from domino.widgets.tabletop.felt import move_buttons

CHILD, ROBOT, FRIEND = "🙂", "🤖", "😎"


class PictureGame(Table):
    """Play picture dominoes. `theme` is a theme's name, or rules from `domino.pictures`."""

    has_themes = True

    def __init__(
        self, theme: str | Rules = "animals", *, seed: int | None = None, pace: float = 2
    ) -> None:
        rules = theme if isinstance(theme, Rules) else pictures(theme)
        if not rules.pictures or rules.players != 2:
            raise RulesError("This game needs pictures and two players. For others, use Table.")
        self.themes = dict(THEMES)
        if rules.pictures not in THEMES.values():
            self.themes[N_("your own")] = rules.pictures
        self._pointed_in: object = None  # the position in which the child asked for help
        super().__init__(Match(rules, names=(CHILD, ROBOT)), seed=seed, pace=pace)

    def deal_with(self, rules: Rules) -> None:
        """Begin a new game."""
        self.begin(rules, self.fresh_seed(), (CHILD, FRIEND if self.seats.is_shared else ROBOT))

    def on_theme(self, name: str) -> None:
        """Begin a game with other pictures."""
        theme = self.themes[name]
        self.deal_with(self.game.rules.replace(pictures=theme, highest=len(theme) - 1))

    def on_hand(self, size: str) -> None:
        """Begin a shorter or a longer game."""
        self.deal_with(self.game.rules.replace(hand_size=int(size)))

    def on_opponents(self, choice: str) -> None:
        """Play against the robot, or against a friend with both hands in sight."""
        is_friend = choice == "people"
        self.begin(self.game.rules, self.fresh_seed(), (CHILD, FRIEND if is_friend else ROBOT))
        self.reseat(self.seats._replace(opponents=Opponents(choice).choice, open_hands=is_friend))

    def on_point(self, _value: str) -> None:
        """Point at a move that works."""
        if self.can_move:
            self._pointed_in = self.game
            self.announce(str(self.game.check(self.game.legal_moves[0])))

    def end_without_a_tile(self) -> None:
        """Show a move, since words would not help."""
        self.on_point("")

    @property
    def pointed(self) -> Move | None:
        """The move with an arrow on it: the opening, which is hard to see, or one asked for."""
        game = self.game
        is_wanted = not game.layout.laid or self._pointed_in is game
        return game.legal_moves[0] if self.can_move and is_wanted else None

    def body(self) -> str:
        """The themes, the felt, and the last match or mismatch, large."""
        game, rules, line = self.game, self.game.rules, self.sitting.line
        said = commentary.picking_html(self.picking)
        if game.history and not said:
            said = commentary.move_html(line[-2], line[-1])
        return render(
            "widgets/activities/pictures.html",
            it=self,
            moves=move_buttons(game, self.picking if self.can_move else None),
            said=said,
            result=wording.result(game.result) if game.result else [],
            sizes={n: n for n in sorted({3, 5, 7, rules.hand_size}) if 2 * n <= len(rules.tiles)},
            twins={t.high: rules.pictures[t.high].name for t in rules.openers if t.is_double},
        )

    def still(self) -> Still:
        """A line of tiles from each theme."""
        return lines_of(list(THEMES.values()), _("Five themes. Press a picture to choose one."))

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


def lines_of(themes: Sequence[Sequence[Picture]], title: str) -> Still:
    """A still picture in which each theme makes a line of matching tiles."""
    body = "".join(
        svg.tile((n, (n + 1) % 7), Spot(corner, corner + 1), pictures=theme)
        for row, theme in enumerate(themes)
        for n in range(7)
        for corner in [complex(2.04 * n + 0.5, 1.25 * row + 0.5)]
    )
    words = "; ".join(", ".join(picture.name for picture in theme) for theme in themes)
    return poster(title, svg.placed(body, 0, 0, 1.18), (674, 59 * len(themes)), f"{words}.")
