"""One deal replayed under two sets of rules, a move at a time."""

from collections.abc import Callable
from textwrap import shorten, wrap

from domino.arguments import whole_number
from domino.challenges.scene import last_gain
from domino.drawing import Box, Still, bounds, render, svg
from domino.drawing.board import Board, ring
from domino.drawing.option_words import title
from domino.engine import Round, Rules, sheet_words, wording
from domino.storage.my_rules import named
from domino.text import N_, _
from domino.widgets.activities import twin_matches as twins
from domino.widgets.activities.activity import CENTRED, poster
from domino.widgets.panel.panel import Panel

_PARTED = {  # by whether it was after a move, and whether there are several rounds
    (False, False): N_("They parted at the deal."),
    (False, True): N_("They parted at the deal of round {round}."),
    (True, False): N_("They parted at move {move}."),
    (True, True): N_("They parted at move {move} of round {round}."),
}


class Replay:
    """Two matches from the same shuffles, and the moment in sight."""

    def __init__(self, rules: tuple[Rules, Rules], seed: int) -> None:
        self.rules = rules
        self._deal(whole_number(seed, _("A seed"), 0))

    def _deal(self, seed: int) -> None:
        self.seed, self.search_failed = seed, False
        self.matches = [list(twins.played(each, seed)) for each in self.rules]
        self.rounds = max(map(len, self.matches))
        self.parting = twins.first_parting(self.rules, seed)
        self.round = self.moves = 0

    @property
    def length(self) -> int:
        """How many moves the longer side of this round has."""
        return max(len(each[self.round].line) - 1 for each in self.matches if each[self.round :])

    def on_step(self, way: str) -> None:
        """Step "back" or "forward", or to the round's "first" or "last" position."""
        moves = {"first": 0, "back": self.moves - 1, "forward": self.moves + 1}
        self.moves = max(0, min(moves.get(way, self.length), self.length))

    def on_round(self, number: str) -> None:
        """Go to the deal of a round."""
        self.round, self.moves = max(0, min(int(number), self.rounds - 1)), 0

    def on_parting(self, _value: str) -> None:
        """Go to where the games part."""
        if self.parting:
            self.round, self.moves, _facts = self.parting

    def on_deal(self, _value: str) -> None:
        """Shuffle again."""
        self._deal(self.seed + 1)

    def on_search(self, _value: str) -> None:
        """Shuffle until the games part."""
        seed = twins.deal_that_parts(self.rules, self.seed)
        self.search_failed = seed is None
        if seed is not None:
            self._deal(seed)
            self.on_parting("")

    @property
    def facts(self) -> tuple[str, str]:
        """What differs on the two tables, if this is the moment when they part."""
        parting = self.parting
        return parting.facts if parting and parting[:2] == (self.round, self.moves) else ("", "")

    @property
    def verdict(self) -> str:
        """Whether the two games are still the same."""
        if self.rules[0] == self.rules[1]:
            return _("The rules are the same on both tables. Change one!")
        if self.search_failed:
            return _("In about 300 more rounds the games never parted.")
        if (parting := self.parting) is None:
            return _("On this deal the change makes no difference.")
        if (self.round, self.moves) < parting[:2]:
            return _("So far the two games are the same.")
        if any(self.facts):
            return _("Here they part!")
        words = _PARTED[parting.moves > 0, self.rounds > 1]
        return _(words, move=parting.moves, round=parting.round + 1)

    def shown(self, side: int) -> tuple[twins.Played, Round]:
        """A side's round and position. One that has finished waits at its end."""
        match = self.matches[side]
        if self.round >= len(match):
            return match[-1], match[-1].line[-1]
        line = match[self.round].line
        return match[self.round], line[min(self.moves, len(line) - 1)]

    def html(self) -> str:
        """The controls, the verdict and the two tables."""
        menu = {n: _("{n} of {last}", n=n + 1, last=self.rounds) for n in range(self.rounds)}
        tables = [twin(*self.shown(side), self.facts[side]) for side in (0, 1)]
        return render("widgets/activities/replay.html", it=self, menu=menu, tables=tables)


def twin(within: twins.Played, game: Round, fact: str = "") -> str:
    """One of the two tables, with every hand in sight."""
    rules, board = game.rules, Board(game.layout, game.rules)
    just = len(game.history[-1].move.tiles) if game.history else 0
    rings = (ring(spot, svg.GOLD) for spot in board.spots[len(board.spots) - just :])
    body = board.tiles() + "".join(rings)
    body = body or svg.text(_("Press “Next move” to open."), 0, 0, 14, extra=CENTRED)
    label = f'class="layout" {svg.named(wording.position(game))}'
    before, after = within.before.sheet, within.after.sheet
    more = sheet_words.written(before, after, game.names)
    more += [sheet_words.standing(after, game.names)] if rules.target else []
    if len(within.after.rounds) == twins.MOST_ROUNDS and not within.after.is_over:
        more.append(_("The replay stops after 30 rounds."))
    totals = enumerate(after.totals if game.is_over else game.view(0).totals)
    return render(
        "widgets/activities/twin.html",
        game=game,
        title=title(rules),
        totals=[f"{wording.side_name(side, rules, game.names)}: {n}" for side, n in totals],
        board=svg.inline(body, _around(board), label),
        labels=[" ".join(wording.tile_name(tile, rules) for tile in hand) for hand in game.hands],
        fact=fact,
        told=twins.told(game),
        gain=wording.gain(last_gain(game), rules),
        waiting=sheet_words.unwritten(before, game.names),
        result=[*wording.result(game.result), *more] if game.result else [],
        most=max(len(hand) for each in within.line for hand in each.hands),
    )


def _around(board: Board) -> Box:
    return bounds(board.spots, least=(9, 4), margin=0.3)


class Replaying(Panel):
    """A panel that shows a replay, whose actions begin `replay.`."""

    replay: Replay

    def handler(self, verb: str) -> Callable[[str], None]:
        """The method for an action. One of the replay's also has the new moment read out."""

        def act(value: str) -> None:
            getattr(self.replay, verb.replace("replay.", "on_"))(value)
            one, other = (twins.told(self.replay.shown(side)[1]) for side in (0, 1))
            self.announce(_("First table: {one} Second table: {other}", one=one, other=other))
            self.announce(self.replay.verdict)

        return act if verb.startswith("replay.") else super().handler(verb)

    def still(self) -> Still:
        """The two tables at the moment when they part."""
        number, moves, facts = self.replay.parting or (0, 0, ("", ""))
        body, words = "", []
        for side, (match, fact) in enumerate(zip(self.replay.matches, facts, strict=True)):
            game, x = match[number].line[moves], 350 * side
            board = Board(game.layout, game.rules)
            box = _around(board)
            scale = min(320 / box.width, 160 / box.height) / svg.UNIT
            left = x + 165 - (box.x + box.width / 2) * svg.UNIT * scale
            top = 115 - (box.y + box.height / 2) * svg.UNIT * scale
            body += f'<rect x="{x}" width="330" height="250" rx="10" fill="#0003"/>'
            heading = shorten(title(game.rules), 40)
            body += svg.text(
                heading, x + 165, 20, min(15, 600 / svg.letters(heading)), extra=CENTRED
            )
            body += svg.placed(board.tiles(), left, top, scale)
            for row, line in enumerate(wrap(fact, 38)):
                body += svg.text(line, x + 165, 212 + 20 * row, 15, svg.GOLD, CENTRED)
            words.append(f"{title(game.rules)}: {fact}")
        return poster(_("One deal, two sets of rules."), body, (680, 252), " ".join(words))


class SideBySide(Replaying):
    """Replay one deal under two sets of rules, and see where the games part.

    Everybody lays their heaviest tile, so any difference comes from the rules.
    """

    def __init__(self, one: Rules | str, other: Rules | str, *, seed: int = 1) -> None:
        self.replay = Replay((named(one), named(other)), seed)
        super().__init__()
        self.refresh()

    def render(self) -> str:
        return self.replay.html()
