"""Playing a sitting: who sees what, moves and claims, the bots' turns, stepping and seats."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from domino.arguments import seeded
from domino.engine import Match, Move, Round, Rules, View, sheet_words, wording
from domino.errors import DominoError
from domino.strategy.bots import Bot
from domino.text import _
from domino.widgets.table.opponents import Opponents
from domino.widgets.table.sitting.branch import Branch, Seats
from domino.widgets.table.sitting.state import Sitting
from domino.widgets.tabletop import commentary
from domino.widgets.tabletop.tabletop import Tabletop


class BareTable(Tabletop):
    """A table without its aids and its page, which both read it."""

    def __init__(
        self, sitting: Sitting, own_bot: Bot | None, seed: int | None, pace: float
    ) -> None:
        self.sitting, self._own_bot, self._chance, self.pace = sitting, own_bot, seeded(seed), pace
        # What follows is of the moment, and a reload may forget it.
        self.uncovered: int | None = None  # whose hand is in sight on a shared screen
        self.was_seen = False  # whether a hand was face up before the screen came to be shared
        self.stuck = False  # whether a bot has failed, so that it is not asked again and again
        self.drawer = ""  # "options" or "sheet", while one is open
        super().__init__()

    @property
    def game(self) -> Round:
        """The round in sight."""
        return self.sitting.game

    @property
    def match(self) -> Match:
        """The score sheet, up to the position in sight."""
        return self.sitting.sheet

    def fresh_seed(self) -> int:
        """A seed for a deal or a bot, which the table's own seed repeats."""
        return self._chance.getrandbits(64)

    # Who sees what, and who may act.

    @property
    def seats(self) -> Seats:
        """Who plays, and what they are shown."""
        return self.sitting.branch.seats

    @property
    def seat(self) -> int:
        """Where the learner sits."""
        return self.seats.learner

    @property
    def opponents(self) -> Opponents:
        """Who plays the other seats. A table that lacks a saved game's own bot has an easy one."""
        is_missing = self.seats.opponents == "own" and not self._own_bot
        return Opponents("easy" if is_missing else self.seats.opponents, self._own_bot)

    @property
    def is_settled(self) -> bool:
        """Whether the round is over, with no claim or call still to come."""
        return self.sitting.is_settled

    @property
    def waiting(self) -> str:
        """What play is held for in the position in sight: a "claim", a "call", or nothing."""
        return self.sitting.branch.waiting if self.sitting.is_live else ""

    @property
    def callers(self) -> list[int]:
        """The people who may call "Muggins!" now."""
        return self.sitting.branch.callers if self.sitting.is_live else []

    @property
    def front(self) -> int:
        """The seat at the bottom of the screen."""
        if not self.seats.is_shared:
            return self.seat
        game = self.game
        stays = (self.waiting or game.is_over) and game.history
        return game.history[-1].seat if stays else game.turn

    @property
    def shown(self) -> list[int]:
        """The seats whose hands are face up."""
        if self.seats.open_hands or self.is_settled:
            return list(range(self.game.rules.players))
        covered = self.seats.is_shared and self.uncovered != self.front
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
        is_held = self.sitting.is_live and self.sitting.branch.is_held
        return is_theirs and not (game.is_over or is_held)

    @property
    def hides_count(self) -> bool:
        """Whether the count is kept back, for people to work out and claim or call."""
        return self.sitting.is_live and self.sitting.branch.hides_count

    @property
    def _bot_is_due(self) -> bool:
        if self.waiting or self.stuck or not self.sitting.is_live:
            return False
        game, calls = self.game, self.sitting.branch.calling_bot is not None
        return calls or not (game.is_over or self.seats.is_person(game.turn))

    # Moves, claims and calls.

    def play(self, move: Move) -> None:
        """Make the learner's move; in Muggins, their claim comes after it."""
        self._advance(self.game.play(move, claim=self.seats.auto_claim))

    def on_claim(self, text: str) -> None:
        """Claim points for the move just made, or none."""
        if self.waiting != "claim":
            return
        claimed, count = int(text), self.game.count
        self.sitting = self.sitting.going_on(self.sitting.branch.claimed(claimed))
        if not self.hides_count:
            self.say(wording.claim(claimed, count), "good" if claimed == count.points else "bad")
        self._announce_result()

    def on_muggins(self, seat: str) -> None:
        """Call "Muggins!" on the last move."""
        if int(seat) in self.callers:
            self._call(int(seat))

    def on_go_on(self, _: str) -> None:
        """Let the last move go by without a call."""
        if self.waiting == "call":
            self.sitting = self.sitting.going_on(self.sitting.branch.gone_on())
            self._announce_result()

    def pause(self) -> float | None:
        """A bot waits, so that each of its steps is seen; twice as long after a mistake."""
        return self.pace * (2 if self.remark[1] == "bad" else 1) if self._bot_is_due else None

    def on_tick(self, _: str) -> None:
        """Let a bot take one step."""
        game, opponents = self.game, self.opponents
        if not self._bot_is_due:
            return
        if (caller := self.sitting.branch.calling_bot) is not None:
            self._call(caller)
            return
        chance = Random(self.fresh_seed())
        is_rival = game.rules.side(game.turn) != game.rules.side(self.seat)
        forgets = is_rival and chance.random() < opponents.kind.forgetfulness
        view = game.view(game.turn)

        def done(choice: Move | DominoError) -> None:
            is_same = self.game is game and self.opponents.choice == opponents.choice
            if not (is_same and self._bot_is_due):
                return  # the learner moved on while the bot thought
            if isinstance(choice, DominoError):
                self.stuck = True
                self.say(str(choice), "bad")
            else:
                self._advance(game.play(choice, claim=not forgets))

        self.later(lambda: opponents.choose(view, chance), done)

    def _advance(self, after: Round) -> None:
        before, seen = self.game, self.shown
        self.sitting = self.sitting.moved(after)
        self.remark, self.was_seen = ("", "info"), False
        self.announce(" ".join(commentary.move_words(before, after, count=not self.hides_count)))
        if after.history[-1].move.kind == "draw" and before.turn in seen:
            drawn = wording.tile_name(after.hands[before.turn][-1], after.rules)
            self.announce(_("It is {tile}.", tile=drawn))
        self._announce_result()

    def _call(self, seat: int) -> None:
        takes = self.game.unclaimed
        self.sitting = self.sitting.going_on(self.sitting.branch.called(seat))
        if takes:
            words = wording.step_points(self.game.history[-1], self.game.rules, self.game.names)
            self.say(words, "good" if self.seats.is_person(seat) else "bad")
        else:
            self.say(wording.false_call(self.game.count), "bad")
        self._announce_result()

    def _announce_result(self) -> None:
        if self.is_settled:
            match = self.match
            written = sheet_words.written(match.sheets[-2], match.sheet, match.names)
            self.announce(" ".join([str(self.game.result), *written, sheet_words.sheet(match)]))

    # Stepping, branching and dealing.

    def on_step(self, way: str) -> None:
        """Step to the "first" position, "back", "forward" or to the "last"."""
        now, last = self.sitting.at, len(self.sitting.line) - 1
        at = {"first": 0, "back": now - 1, "forward": now + 1}.get(way, last)
        self.travel(self.sitting.stepped_to(at))

    def on_round(self, number: str) -> None:
        """Look at a round of the match."""
        self.travel(self.sitting.at_round(int(number)))

    def on_branch(self, _: str) -> None:
        """Play on from the position in sight."""
        self.travel(self.sitting.branched())

    def on_return(self, _: str) -> None:
        """Go back to the game that was left."""
        self.travel(self.sitting.returned())

    def on_deal(self, _: str) -> None:
        """Deal the next round."""
        if self.is_settled and self.sitting.is_live:
            self.travel(self.sitting.dealt(self.fresh_seed()))

    def on_deal_anew(self, _: str) -> None:
        """Deal this round again, since a hand was seen."""
        if self.was_seen:
            self.travel(self.sitting.dealt_anew(self.fresh_seed()))

    def on_restart(self, _: str) -> None:
        """Begin a new match."""
        self.travel(self.sitting.restarted(self.fresh_seed()))

    def begin(self, rules: Rules, seed: int, names: Iterable[str] | None = None) -> None:
        """Deal a match by other rules. A game that was begun can be returned to."""
        like = Match(rules, names=names)
        fresh = Branch.of((like.deal(seed),), like, self.seats)
        self.travel(self.sitting.replaced_by(Sitting(fresh)))

    def take_up(self, sitting: Sitting) -> None:
        """Go on with a game from a file."""
        # Or a seeded table would deal, after each reload, what it has dealt before.
        self._chance.seed(f"{self.fresh_seed()} {sitting.game.setup.hands}")
        self.uncovered = None
        self.travel(sitting.going_on(replace(sitting.branch, is_begun=True)))
        if self.opponents.choice != self.seats.opponents:
            self.say(_("Your own bot is not at this table, so the Easy bot plays in its place."))

    def travel(self, sitting: Sitting) -> None:
        """Change the position in sight."""
        if sitting.game.setup is not self.game.setup:
            self.uncovered = None
        self.was_seen &= sitting.branch.latest.setup is self.sitting.branch.latest.setup
        self.sitting = sitting
        self.put_down()
        self.remark, self.stuck = ("", "info"), False
        self.announce(wording.position(self.game.view(self.front)))

    # Settings.

    def on_drawer(self, name: str) -> None:
        """Open the options or the score sheet, or shut it."""
        self.drawer = "" if name == self.drawer else name

    def on_uncover(self, _: str) -> None:
        """Show the hand of the player whose turn it is."""
        self.uncovered = self.front

    def on_opponents(self, choice: str) -> None:
        """Change who the learner plays against."""
        self.reseat(self.seats._replace(opponents=Opponents(choice, self._own_bot).choice))
        self.stuck = False

    def on_open_hands(self, value: str) -> None:
        """Turn all hands up, or down again."""
        self.reseat(self.seats._replace(open_hands=value == "true"))

    def on_auto_claim(self, value: str) -> None:
        """Have claims made for the learner, or not."""
        self.sitting = self.sitting.seated(self.seats._replace(auto_claim=value == "true"))
        if self.seats.auto_claim and self.waiting == "claim":
            self.on_claim(str(self.game.history[-1].points))

    def reseat(self, seats: Seats) -> None:
        """Change who plays or what is shown. A shared screen begins with its cover down."""
        if seats != self.seats:
            self.sitting, self.uncovered = self.sitting.seated(seats), None
            is_secret = seats.is_shared and not seats.open_hands
            self.was_seen = is_secret and not self.sitting.branch.latest.is_over
            self.put_down()
            self.announce(wording.position(self.game.view(self.front)))
