"""The table: whole matches against bots or people, with every move explained."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from random import Random

from domino.drawing.picture import Still
from domino.drawing.scenes import STILL_NOTE, scene
from domino.engine import wording
from domino.engine.errors import DominoError
from domino.engine.match import Match
from domino.engine.moves import Move
from domino.engine.round import Round
from domino.engine.rules import CLASSIC, OPTIONS, Rules, as_rules
from domino.engine.tiles import quote
from domino.engine.view import View
from domino.strategy import bots
from domino.widgets import talk
from domino.widgets.calls import Calls
from domino.widgets.opponents import Opponents
from domino.widgets.session import Session
from domino.widgets.table_aids import aids_for
from domino.widgets.table_page import page
from domino.widgets.tabletop import Tabletop


class Table(Tabletop):
    """Play a game: `Table(MUGGINS)`. Given a round or a match, it goes on from there.

    `opponents` is "easy", "medium", "hard", "people" (who share the screen) or a bot of your own.
    The learner sits at `seat`. `pace` is the seconds that a bot waits before each step.
    `show` names the aids that start open, such as "odds".
    """

    def __init__(
        self,
        game: Rules | Round | Match = CLASSIC,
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
        for name, value in unknown.items():
            example = f"KOZEL.replace({name}={value!r})" if name in OPTIONS else "KOZEL"
            raise DominoError(f"A table has no {name}=…. Give the game first: Table({example}).")
        for name, value in {"open_hands": open_hands, "auto_claim": auto_claim}.items():
            if not isinstance(value, bool):
                raise DominoError(f"{name} must be True or False, not {quote(value)}.")
        start = game if isinstance(game, Round | Match) else Match(as_rules(game))
        if not isinstance(pace, int | float) or not 0 <= pace <= 60:
            raise DominoError(f"pace is a number of seconds from 0 to 60, not {quote(pace)}.")
        self.session = Session(start, seed, names)
        self.opponents = Opponents(opponents)
        self._seat = start.rules.seat(seat)
        self.open_hands, self.pace = open_hands, pace
        self.calls = Calls(self.session, self.is_person, auto_claim)
        self.remark: tuple[str, str] = ("", "info")
        self.uncovered: int | None = None  # whose hand is in sight on a shared screen
        self.stuck = False  # whether a bot has failed, so that it is not asked again and again
        self._by_chance = seed is None and isinstance(start, Match) and not start.rounds
        super().__init__()
        self.aids = aids_for(self, show)
        self.refresh()

    @property
    def game(self) -> Round:
        """The round in sight."""
        return self.session.game

    @property
    def match(self) -> Match:
        """The score sheet, up to the position in sight."""
        return self.session.sheet(settled=self.is_settled)

    # Who sees what, and who may act.

    @property
    def seat(self) -> int:
        """Where the learner sits. A saved game may have fewer seats than the table began with."""
        return self._seat if self._seat < self.game.rules.players else 0

    def is_person(self, seat: int) -> bool:
        """Whether a person plays a seat."""
        return seat == self.seat or self.opponents.bot is None

    @property
    def is_settled(self) -> bool:
        """Whether the round is over, with no claim or call still to come."""
        return self.game.is_over and not self._is_held

    @property
    def front(self) -> int:
        """The seat at the bottom of the screen."""
        if self.opponents.bot is not None:
            return self.seat
        game = self.game
        stays = (self.calls.waiting or game.is_over) and game.history
        return game.history[-1].seat if stays else game.turn

    @property
    def shown(self) -> list[int]:
        """The seats whose hands are face up."""
        if self.open_hands or self.is_settled:
            return list(range(self.game.rules.players))
        covered = self.opponents.bot is None and self.uncovered != self.front
        return [] if covered else [self.front]

    @property
    def view(self) -> View | None:
        """What the person at the screen knows; None while the cover is down."""
        return self.game.view(self.front) if self.front in self.shown else None

    @property
    def can_move(self) -> bool:
        """Whether the person at the screen may move now."""
        game = self.game
        is_theirs = game.turn == self.front and self.front in self.shown
        return is_theirs and not (game.is_over or self._is_held)

    @property
    def hides_count(self) -> bool:
        """Whether the count is kept back, for people to work out and claim or call."""
        return self.calls.hides_count

    @property
    def _is_held(self) -> bool:
        return bool(self.calls.waiting) or self.calls.bot is not None

    @property
    def _bot_is_due(self) -> bool:
        if self.calls.waiting or self.stuck or not self.session.is_live:
            return False
        game = self.game
        return self.calls.bot is not None or not (game.is_over or self.is_person(game.turn))

    # Moves, claims and calls.

    def play(self, move: Move) -> None:
        """Make the learner's move; in Muggins, their claim comes after it."""
        self._advance(self.game.play(move, claim=self.calls.auto))

    def on_claim(self, text: str) -> None:
        """Claim points for the move just made, or none."""
        if self.calls.waiting != "claim":
            return
        claimed, count = int(text), self.game.count
        self.calls.claim(claimed)
        if not self.hides_count:
            self._say(wording.claim(claimed, count), "good" if claimed == count.points else "bad")
        self._announce_result()

    def on_muggins(self, seat: str) -> None:
        """Call "Muggins!" on the last move."""
        if int(seat) in self.calls.people:
            self._call(int(seat))

    def on_go_on(self, _: str) -> None:
        """Let the last move go by without a call."""
        if self.calls.waiting == "call":
            self.calls.go_on()
            self._announce_result()

    def pause(self) -> float | None:
        """A bot waits, so that each of its steps is seen; twice as long after a mistake."""
        return self.pace * (2 if self.remark[1] == "bad" else 1) if self._bot_is_due else None

    def on_tick(self, _: str) -> None:
        """Let a bot take one step."""
        game, opponents = self.game, self.opponents
        if not self._bot_is_due:
            return
        if self.calls.bot is not None:
            self._call(self.calls.bot)
            return
        chance = Random(self.session.seed())
        is_rival = game.rules.side(game.turn) != game.rules.side(self.seat)
        forgets = is_rival and chance.random() < opponents.forgetfulness
        view = game.view(game.turn)

        def done(choice: Move | DominoError) -> None:
            if self.game is not game or self.opponents is not opponents or not self._bot_is_due:
                return  # the learner moved on while the bot thought
            if isinstance(choice, DominoError):
                self.stuck = True
                self._say(str(choice), "bad")
            else:
                self._advance(game.play(choice, claim=not forgets))

        self.later(lambda: opponents.choose(view, chance), done)

    def _advance(self, after: Round) -> None:
        before, seen = self.game, self.shown
        self.session.add(after)
        self.calls.moved()
        self.remark = ("", "info")
        self.announce(" ".join(talk.move_words(before, after, count=not self.hides_count)))
        if after.history[-1].move.kind == "draw" and before.turn in seen:
            drawn = wording.tile_name(after.hands[before.turn][-1], after.rules)
            self.announce(f"It is {drawn}.")
        self._announce_result()

    def _call(self, seat: int) -> None:
        if self.calls.call(seat):
            words = wording.step_points(self.game.history[-1], self.game.rules, self.game.names)
            self._say(words, "good" if self.is_person(seat) else "bad")
        else:
            self._say(wording.false_call(self.game.count), "bad")
        self._announce_result()

    def _say(self, words: str, mood: str = "info") -> None:
        self.remark = words, mood
        self.announce(words)

    def _announce_result(self) -> None:
        if self.is_settled:
            self.announce(f"{self.game.result} {wording.sheet(self.match)}")

    # Stepping, branching and dealing.

    def go_to(self, at: int) -> None:
        """Show the position after so many moves of this round. A move made there branches."""
        self._travel(lambda: self.session.go_to(at))

    def on_step(self, way: str) -> None:
        """Step to the "first" position, "back", "forward" or to the "last"."""
        at = self.session.at
        self.go_to({"first": 0, "back": at - 1, "forward": at + 1}.get(way, len(self.session.line)))

    def on_round(self, number: str) -> None:
        """Look at a round of the match."""
        self._travel(lambda: self.session.go_to_round(int(number)))

    def on_branch(self, _: str) -> None:
        """Play on from the position in sight."""
        self._travel(self.session.branch)

    def on_return(self, _: str) -> None:
        """Go back to the game that was left."""
        self._travel(self.session.go_back)

    def on_deal(self, _: str) -> None:
        """Deal the next round."""
        if self.is_settled and self.session.is_live:
            self._travel(self.session.deal)

    def on_restart(self, _: str) -> None:
        """Begin a new match."""
        self._travel(self.session.restart)

    def _travel(self, go: Callable[[], None]) -> None:
        """Change the position in sight."""
        setup = self.game.setup
        go()
        self.put_down()
        self.remark, self.stuck = ("", "info"), False
        if self.game.setup is not setup:
            self.uncovered = None
        self.announce(wording.position(self.game.view(self.front)))

    # Settings.

    def on_uncover(self, _: str) -> None:
        """Show the hand of the player whose turn it is."""
        self.uncovered = self.front

    def on_opponents(self, choice: str) -> None:
        """Change who the learner plays against."""
        self.opponents = self.opponents.changed_to(choice)
        self.uncovered, self.stuck = None, False
        self.put_down()

    def on_open_hands(self, value: str) -> None:
        """Turn all hands up, or down again."""
        self.open_hands = value == "true"

    def on_auto_claim(self, value: str) -> None:
        """Have claims made for the learner, or not."""
        self.calls.auto = value == "true"
        if self.calls.auto and self.calls.waiting == "claim":
            self.on_claim(str(self.game.history[-1].points))

    def handler(self, verb: str) -> Callable[[str], None]:
        """The table's own method for an action, or an aid's."""
        name, dot, own = verb.partition(".")
        if not dot:
            return super().handler(verb)
        method: Callable[[str], None] = getattr(self.aids[name], f"on_{own.replace('-', '_')}")
        return method

    def refresh(self) -> None:
        """Draw the table again. Once the turn moves on, a shared screen forgets who was looking."""
        if self.uncovered != self.front:
            self.uncovered = None
        super().refresh()

    def render(self) -> str:
        """The whole table as HTML."""
        return page(self)

    def still(self) -> Still:
        """The position; but where the deal is left to chance, a sample that never varies."""
        game = _sample(self.game) if self._by_chance else self.game
        shown = [self.seat] if self._by_chance and not self.open_hands else self.shown
        hands = [hand if seat in shown else None for seat, hand in enumerate(game.hands)]
        return scene(game, hands, note=STILL_NOTE)

    def __repr__(self) -> str:
        return f"<Table: {self.game.rules.name}>"


def _sample(like: Round) -> Round:
    """A few moves of a game by the same rules."""
    game, chance = Round.deal(like.rules, seed=4, names=like.names), Random(4)
    while len(game.layout.laid) < 7:
        after = game.play(bots.random(game.view(game.turn), chance))
        if after.is_over:
            break
        game = after
    return game
