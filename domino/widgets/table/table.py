"""The table: whole matches against bots or people, with every move explained."""

from collections.abc import Callable, Iterable
from random import Random

from domino.arguments import true_or_false
from domino.drawing import Still
from domino.drawing.scenes import STILL_NOTE, scene
from domino.engine import CLASSIC, OPTIONS, Match, Round, Rules, game_name
from domino.errors import DominoError
from domino.storage import my_rules
from domino.strategy import bots
from domino.text import _, quote
from domino.widgets.table.aids.challenge import SaveChallenge
from domino.widgets.table.aids.games import GameMenus
from domino.widgets.table.aids.hint import Hints
from domino.widgets.table.aids.keeping import Keeping
from domino.widgets.table.aids.odds import TableOdds
from domino.widgets.table.aids.review import Reviews
from domino.widgets.table.aids.saving import Saving
from domino.widgets.table.bare import BareTable
from domino.widgets.table.opponents import Opponents
from domino.widgets.table.page import page
from domino.widgets.table.sitting.branch import Branch, Seats, blank
from domino.widgets.table.sitting.state import Sitting

# A drawer covers the explanations, so it shuts at any action but these.
_LEAVE_A_DRAWER_OPEN = {
    *("tick", "narrow", "kept", "drawer", "round"),
    *("opponents", "open-hands", "auto-claim", "games", "saving", "challenge"),
}


class Table(BareTable):
    """Play a game: `Table(MUGGINS)`. Given a round or a match, it goes on from there.

    A game may be given by its name, and so may rules that were kept.
    `opponents` is "easy", "medium", "hard", "people" (who share the screen) or a bot of your own.
    The learner sits at `seat`. `pace` is the seconds that a bot waits before each step.
    `show` names the aids that start open, such as "odds".
    """

    has_game_menus = True

    def __init__(
        self,
        game: Rules | str | Round | Match = CLASSIC,
        *,
        opponents: str | bots.Bot = "easy",
        seat: int = 0,
        names: Iterable[str] | None = None,
        seed: int | None = None,
        open_hands: bool = False,
        auto_claim: bool = False,
        pace: float = 1.2,
        show: str | Iterable[str] = (),
        **unknown: object,
    ) -> None:
        shown = [*show] if isinstance(show, list | tuple | set) else [show]
        _check(unknown, pace, shown)
        true_or_false(open_hands, "open_hands")
        true_or_false(auto_claim, "auto_claim")
        start = game if isinstance(game, Round | Match) else Match(my_rules.named(game))
        like = blank(start, names)
        rounds = start.rounds if isinstance(start, Match) else (start,)
        rivals = Opponents(opponents)
        seats = Seats(rivals.choice, start.rules.seat(seat), open_hands, auto_claim)
        branch = Branch.of(rounds or (like.deal(seed),), like, seats)
        super().__init__(Sitting(branch), rivals.own, seed, pace)
        self._by_chance = seed is None and not rounds
        self.keeping = Keeping(self, start, seed)
        advisers = TableOdds(self), Hints(self), Reviews(self)
        savers = SaveChallenge(self), Saving(self, self.keeping.shelf), self.keeping
        menus = [GameMenus(self)] if self.has_game_menus else []
        self.aids = {aid.name: aid for aid in (*menus, *advisers, *savers)}
        self.aids["odds"].is_open = "odds" in shown
        if self.keeping.shelf.is_handed_over:
            self.keeping.on_carry_on("last")
        self.refresh()

    def travel(self, sitting: Sitting) -> None:
        """A new deal may be one that people are playing in the game on offer."""
        is_new = sitting.game.setup is not self.game.setup
        super().travel(self.keeping.covered(sitting) if is_new else sitting)

    def handler(self, verb: str) -> Callable[[str], None]:
        """The table's own method for an action, or an aid's."""
        name, dot, own = verb.partition(".")
        if name not in _LEAVE_A_DRAWER_OPEN:
            self.drawer = ""
        if not dot:
            return super().handler(verb)
        method: Callable[[str], None] = getattr(self.aids[name], f"on_{own.replace('-', '_')}")
        return method

    def refresh(self) -> None:
        """Draw the table again. Once the turn moves on, a shared screen forgets who was looking."""
        if self.uncovered != self.front:
            self.uncovered = None
        super().refresh()
        if self.keeping.keep():  # after the repaint, so that a slow disk holds up no move
            super().refresh()

    def render(self) -> str:
        """The offer of an earlier game, and the rest."""
        return f"{self.keeping.html('above')}{self.body()}"

    def body(self) -> str:
        return page(self, self.aids.values())

    def still(self) -> Still:
        """The position; but where the deal is left to chance, a sample that never varies."""
        game = _sample(self.game) if self._by_chance else self.game
        shown = [self.seat] if self._by_chance and not self.seats.open_hands else self.shown
        hands = [hand if seat in shown else None for seat, hand in enumerate(game.hands)]
        return scene(game, hands, note=_(STILL_NOTE))

    def __repr__(self) -> str:
        return f"<Table: {game_name(self.game.rules)}>"


def _check(unknown: dict[str, object], pace: float, shown: list[object]) -> None:
    for name, value in unknown.items():
        game = f"KOZEL.replace({name}={value!r})" if name in OPTIONS else "KOZEL"
        gaps = {"name": name, "example": f"Table({game})"}
        raise DominoError("A table has no {name}=…. Give the game first: {example}.", **gaps)
    if not isinstance(pace, int | float) or not 0 <= pace <= 60:
        given = quote(pace)
        raise DominoError("pace is a number of seconds from 0 to 60, not {given}.", given=given)
    for aid in (aid for aid in shown if aid != "odds"):
        raise DominoError("show takes {aids}, not {given}.", aids="odds", given=quote(aid))


def _sample(like: Round) -> Round:
    """A few moves of a game by the same rules."""
    game, chance = Round.deal(like.rules, seed=4, names=like.names), Random(4)
    while len(game.layout.laid) < 7:
        after = game.play(bots.random(game.view(game.turn), chance))
        if after.is_over:
            break
        game = after
    return game
