"""One round, from the deal to the last tile."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from domino.arguments import seeded
from domino.engine import wording
from domino.engine.display import Drawable
from domino.engine.judge import Verdict, judge
from domino.engine.layout import Layout, fits, put
from domino.engine.moves import PASS, Move, MoveLike
from domino.engine.presets import as_rules
from domino.engine.rules import Rules
from domino.engine.scoring import Count, Left, Result
from domino.engine.setup import Setup, TableLike, TotalsLike, seat_names
from domino.engine.sheet import Standing
from domino.engine.tiles import Hand, TilesLike, in_order
from domino.engine.view import Step, View, points_in_play
from domino.errors import DominoError, IllegalMove
from domino.text import quote


@dataclass(frozen=True, init=False, repr=False)
class Round(Drawable):
    """A round at one moment. Playing a move gives a new round and leaves this one as it is."""

    setup: Setup
    hands: tuple[Hand, ...]
    boneyard: Hand
    layout: Layout
    turn: int
    history: tuple[Step, ...]
    is_over: bool
    _turn_view: View = field(init=False, compare=False)

    def __init__(  # written out, because a frozen dataclass's own takes twice as long
        self,
        setup: Setup,
        hands: tuple[Hand, ...],
        boneyard: Hand,
        layout: Layout,
        turn: int,
        history: tuple[Step, ...],
        is_over: bool,
    ) -> None:
        own = vars(self)
        own.update(
            setup=setup,
            hands=hands,
            boneyard=boneyard,
            layout=layout,
            turn=turn,
            history=history,
            is_over=is_over,
        )
        own["_turn_view"] = self._view(turn)  # a bot chooses from it, and the judge checks by it

    @staticmethod
    def deal(
        rules: Rules,
        seed: int | None = None,
        *,
        first: int | None = None,
        names: Iterable[str] | None = None,
        totals: TotalsLike = None,
    ) -> Round:
        """Shuffle and deal. The same seed gives the same round."""
        rules, chance = as_rules(rules), seeded(seed)
        tiles, size, too_many = list(rules.tiles), rules.hand_size, rules.redeal_at
        while True:
            chance.shuffle(tiles)
            hands = [in_order(tiles[n * size : (n + 1) * size]) for n in range(rules.players)]
            if not too_many or all(sum(t.is_double for t in hand) < too_many for hand in hands):
                break
        boneyard = Hand(tiles[rules.players * size :])
        first = None if first is None else rules.seat(first)
        seats, before = seat_names(names, rules.players), Standing.read(totals, rules)
        return _begin(Setup(rules, seats, tuple(hands), boneyard, Layout(), first, before))

    @staticmethod
    def from_hands(
        rules: Rules,
        hands: Iterable[TilesLike],
        boneyard: TilesLike = "",
        *,
        table: TableLike = "",
        first: int | None = None,
        names: Iterable[str] | None = None,
        totals: TotalsLike = None,
    ) -> Round:
        """A round with these hands. The boneyard is drawn from the front.

        Tiles that are not named are out of play. `table` lays some beforehand, as in
        `"6-6, 6-3 left"`. `first` is the seat that moves first, free of the opening rule.
        `totals` are the sides' before this round.
        """
        return _begin(Setup.read(rules, hands, boneyard, table, first, names, totals))

    @property
    def rules(self) -> Rules:
        """The game being played."""
        return self.setup.rules

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, by seat."""
        return self.setup.names

    @property
    def ends(self) -> dict[str, int]:
        """The number that each open end shows."""
        return self.layout.ends

    @property
    def count(self) -> Count:
        """The sum of the open ends."""
        return Count.of(self.layout, self.rules)

    @property
    def result(self) -> Result | None:
        """How the round ended, once it has."""
        if not self.is_over:
            return None
        last = next((step.seat for step in reversed(self.history) if step.move.placements), None)
        left = tuple(map(Left.of, self.hands))
        return Result(self.rules, self.names, left, last, self._turn_view.is_reached)

    @property
    def scores(self) -> tuple[int, ...]:
        """Points by side in this round, with the settlement once it is over."""
        points = points_in_play(self.history, self.rules)
        if (result := self.result) is None:
            return points
        return tuple(map(sum, zip(points, result.points, strict=True)))

    @property
    def unclaimed(self) -> int:
        """The points that an opponent would take by calling "Muggins!" now."""
        last = self.history[-1] if self.history else None
        return last.points if last and not last.claimed and last.caller is None else 0

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """Every move that the player whose turn it is may make."""
        return self._turn_view.legal_moves

    def view(self, seat: int) -> View:
        """What one seat knows."""
        if seat is self.turn:
            return self._turn_view
        return self._view(self.rules.seat(seat))

    def _view(self, seat: int) -> View:
        setup = self.setup
        return View(
            setup.rules,
            setup.names,
            seat,
            self.hands[seat],
            self.layout,
            self.history,
            tuple(map(len, self.hands)),
            len(self.boneyard),
            self.turn,
            self.is_over,
            setup.by_opening_rule,
            setup.before,
        )

    def check(self, move: MoveLike) -> Verdict:
        """Whether a move is legal, and why."""
        return self._turn_view.check(move)

    def play(self, move: MoveLike, claim: bool = True) -> Round:
        """The round after a move. In Muggins, `claim=False` leaves its points unclaimed."""
        if claim not in (True, False):
            raise DominoError(
                'claim is True or False, not {claim}. An end goes with its tile: "6-5 up".',
                claim=quote(claim),
            )
        view, move = self._turn_view, Move.parse(move)
        if move not in view.legal_moves:  # it is short for one of them, or else it is refused
            verdict = judge(view, move)
            if not verdict.legal:
                raise IllegalMove(verdict)
            move = verdict.move
        rules, seat = self.setup.rules, self.turn
        hand, boneyard, layout = view.hand, self.boneyard, self.layout
        for tile, end in move.placements:
            hand, layout = hand.without(tile), layout.lay(tile, end, branches=rules.house)
        if move.kind == "draw":
            hand, boneyard = Hand((*hand, boneyard[0])), boneyard.without(boneyard[0])
        gain = view.gain(move, layout) if rules.scorer else None
        points = gain.points if gain else 0
        claimed = bool(claim or not rules.claims or not points)
        history = (*self.history, Step(seat, move, self.layout.numbers, points, claimed))
        hands = put(hand, self.hands, seat)
        turn = following = seat if move.kind == "draw" else (seat + 1) % rules.players
        is_won = (not hand and view.goes_out(move)) or bool(gain and gain.wins)
        while not (is_won or hands[turn]):  # a player who is out is skipped
            turn = (turn + 1) % rules.players
        game = Round(self.setup, hands, boneyard, layout, turn, history, is_won)
        if game._turn_view.legal_moves == (PASS,) and _is_fish(rules, hands, boneyard, layout):
            return Round(self.setup, hands, boneyard, layout, following, history, True)
        return game

    def call_muggins(self, seat: int) -> Round:
        """The round after `seat` calls "Muggins!" and takes the last move's unclaimed points."""
        rules, seat = self.rules, self.rules.seat(seat)
        refusal = None
        if not rules.claims:
            refusal = "no-calls"
        elif not self.unclaimed:
            refusal = "nothing-to-call"
        elif rules.side(seat) == rules.side(self.history[-1].seat):
            refusal = "own-points"
        if refusal:
            raise IllegalMove(Verdict(refusal, Move("call"), self.view(seat)))
        return replace(self, history=(*self.history[:-1], self.history[-1]._replace(caller=seat)))

    def after_totals(self, before: Standing) -> Round:
        """The same deal and moves, from another standing on the sheet."""
        if before == self.setup.before:
            return self
        return replace(self, setup=replace(self.setup, before=before)).positions()[-1]

    def positions(self) -> list[Round]:
        """The round as it was dealt, and after each move up to now."""
        games = [_begin(self.setup)]
        for step in self.history:
            game = games[-1].play(step.move, claim=step.claimed)
            games.append(game if step.caller is None else game.call_muggins(step.caller))
        return games

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the round to a TOML file that `domino.load` reads."""
        from domino.storage.games import save

        save(self, path)

    def __repr__(self) -> str:
        return f"<Round: {wording.position(self)}>"


def _begin(setup: Setup) -> Round:
    over = _is_fish(setup.rules, setup.hands, setup.boneyard, setup.table)
    return Round(setup, setup.hands, setup.boneyard, setup.table, setup.turn, (), over)


def _is_fish(rules: Rules, hands: tuple[Hand, ...], boneyard: Hand, layout: Layout) -> bool:
    """Whether nobody can lay a tile, and there is nothing left to draw."""
    if not layout.laid or (rules.draw and boneyard):
        return False
    numbers = layout.numbers
    for hand in hands:
        for tile in hand:
            if fits(tile, numbers):
                return False
    return True
