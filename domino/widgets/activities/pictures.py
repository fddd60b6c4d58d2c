"""Picture dominoes for a child who cannot read: every step is shown by a picture or a sign."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape

from domino.drawing import svg
from domino.drawing.geometry import Spot
from domino.drawing.own_pictures import pictures
from domino.drawing.picture import Still
from domino.engine import wording
from domino.engine.match import Match
from domino.engine.moves import Move
from domino.engine.pictures import THEMES, Picture
from domino.engine.rules import Rules
from domino.errors import RulesError
from domino.widgets.activities.activity import poster
from domino.widgets.panel.controls import button, notice, select
from domino.widgets.table.opponents import Opponents
from domino.widgets.table.page import way_back
from domino.widgets.table.table import Table
from domino.widgets.tabletop import commentary as talk
from domino.widgets.tabletop.felt import move_buttons

CHILD, ROBOT, FRIEND = "🙂", "🤖", "😎"
_PARTNERS = {"easy": f"{ROBOT} the robot", "people": f"{FRIEND} a friend"}


class PictureGame(Table):
    """Play picture dominoes. `theme` is a theme's name, or rules from `domino.pictures`."""

    def __init__(
        self, theme: str | Rules = "animals", *, seed: int | None = None, pace: float = 2
    ) -> None:
        rules = theme if isinstance(theme, Rules) else pictures(theme)
        if not rules.pictures or rules.players != 2:
            raise RulesError("This game needs pictures and two players. For others, use Table.")
        self.themes = dict(THEMES)
        if rules.pictures not in THEMES.values():
            self.themes["your own"] = rules.pictures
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

    def on_point(self, _: str) -> None:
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
        felt = self.felt(
            seat=self.front, shown=self.shown, arrow=self.pointed, controls=self._controls()
        )
        return (
            f'<div class="nursery stack">{self.chooser()}<div class="playing">{felt}'
            f'<div class="stack talk">{self._talk()}</div></div>{self._grown_ups()}</div>'
        )

    def chooser(self) -> str:
        """A button for each theme, which shows two of its pictures."""
        buttons = "".join(
            button(
                "",
                f"theme:{name}",
                name=name.capitalize(),
                icon=svg.icon((1, 2), pictures=theme, lying=True),
                pressed=theme == self.game.rules.pictures,
            )
            for name, theme in self.themes.items()
        )
        return f'<div class="bar themes" data-key="themes" data-group>{buttons}</div>'

    def _controls(self) -> str:
        if self.game.is_over:
            return button("Play again", "restart", kind="primary due", icon=_sign("↻"), focus=True)
        moves = str(move_buttons(self.game, self.picking if self.can_move else None))
        return moves + button("Help", "point", icon=_sign("👉"), enabled=self.can_move)

    def _talk(self) -> str:
        game, line = self.game, self.sitting.line
        if result := game.result:
            faces = "🤝" if result.winner is None else f"🏆 {game.names[result.winner]}"
            words = "".join(f"<p>{escape(each)}</p>" for each in wording.result(result))
            return f'<div class="card stack result"><p class="faces">{faces}</p>{words}</div>'
        if said := talk.picking_html(self.picking):
            return self._turn() + str(said)
        if game.history:
            return self._turn() + str(talk.move_html(line[-2], line[-1]))
        return self._turn() + notice("Press the tile under the arrow." * self.can_move)

    def _turn(self) -> str:
        """Whose turn it is, and the pictures to look for, which a long line makes small."""
        game = self.game
        wanted = dict.fromkeys(game.layout.numbers if self.can_move else ())
        ends = "".join(svg.half_icon(n, pictures=game.rules.pictures) for n in wanted)
        doing = "👀" if ends else "👇" if self.can_move else "⏳"
        return f'<p class="faces">{game.names[game.turn]}{doing}{ends}</p>'

    def _grown_ups(self) -> str:
        rules = self.game.rules
        sizes = sorted({3, 5, 7, rules.hand_size})
        hands = {str(n): str(n) for n in sizes if 2 * n <= len(rules.tiles)}
        order = [tile.high for tile in rules.openers if tile.is_double]
        names = escape(", ".join(rules.pictures[n].label for n in order))
        row = "".join(svg.half_icon(n, pictures=rules.pictures) for n in order)
        row = f'<span role="img" aria-label="{names}">{row}</span>'
        row = f'<span class="bar order">Twins open in this order {row}</span>'
        return (
            '<div class="bar settings" data-key="settings" data-keeps-focus>'
            f"{select('Play with', 'opponents', _PARTNERS, self.opponents.choice)}"
            f"{select('Tiles each', 'hand', hands, str(rules.hand_size))}"
            f"{button('New game', 'restart')}{way_back(self)}{row if order else ''}</div>"
        )

    def still(self) -> Still:
        """A line of tiles from each theme."""
        return lines_of(list(THEMES.values()), "Five themes. Press a picture to choose one.")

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
    words = "; ".join(", ".join(picture.label for picture in theme) for theme in themes)
    return poster(title, svg.placed(body, 0, 0, 1.18), (674, 59 * len(themes)), f"{words}.")


def _sign(emoji: str) -> str:
    return f'<span aria-hidden="true">{emoji}</span>'
