"""One deal replayed under two sets of rules, a move at a time."""

from __future__ import annotations

from collections.abc import Callable
from html import escape
from textwrap import shorten, wrap

from domino.arguments import whole_number
from domino.drawing import svg
from domino.drawing.board import Board, ring
from domino.drawing.geometry import Box, bounds
from domino.drawing.picture import Still
from domino.drawing.rule_words import title
from domino.engine import wording
from domino.engine.presets import as_rules
from domino.engine.round import Round
from domino.engine.rules import Rules
from domino.widgets.activities.activity import CENTRED, poster
from domino.widgets.activities.twin_matches import (
    MOST_ROUNDS,
    ROUNDS_SEARCHED,
    Played,
    deal_that_parts,
    first_parting,
    played,
    told,
)
from domino.widgets.panel.controls import button, notice, select
from domino.widgets.panel.panel import Panel
from domino.widgets.tabletop import commentary as talk


class Replay:
    """Two matches from the same shuffles, and the moment in sight. Its actions begin `replay.`."""

    def __init__(self, rules: tuple[Rules, Rules], seed: int) -> None:
        self.rules = rules
        self._deal(whole_number(seed, "A seed", 0))

    def _deal(self, seed: int) -> None:
        self.seed, self.search_failed = seed, False
        self.matches = [list(played(each, seed)) for each in self.rules]
        self.parting, _ = first_parting(self.rules, seed)
        self.round = self.moves = 0

    @property
    def rounds(self) -> int:
        """How many rounds the longer match has."""
        return max(map(len, self.matches))

    @property
    def length(self) -> int:
        """How many moves the longer side of this round has."""
        return max(len(each[self.round].line) - 1 for each in self.matches if each[self.round :])

    def on_step(self, way: str) -> None:
        """Step "back" or "forward", or to the round's "first" or "last" position."""
        moves = {"first": 0, "back": self.moves - 1, "forward": self.moves + 1}.get(
            way, self.length
        )
        self.moves = max(0, min(moves, self.length))

    def on_round(self, number: str) -> None:
        """Go to the deal of a round."""
        self.round, self.moves = max(0, min(int(number), self.rounds - 1)), 0

    def on_parting(self, _: str) -> None:
        """Go to where the games part."""
        if self.parting:
            self.round, self.moves, _facts = self.parting

    def on_deal(self, _: str) -> None:
        """Shuffle again."""
        self._deal(self.seed + 1)

    def on_search(self, _: str) -> None:
        """Shuffle until the games part."""
        seed = deal_that_parts(self.rules, self.seed)
        self.search_failed = seed is None
        if seed is not None:
            self._deal(seed)
            self.on_parting("")

    def handler(self, verb: str, announce: Callable[[str], None]) -> Callable[[str], None]:
        """The method for an action, which also has the new moment read out."""

        def act(value: str) -> None:
            getattr(self, f"on_{verb.removeprefix('replay.')}")(value)
            one, other = (self._shown(side)[1] for side in (0, 1))
            announce(f"First table: {told(one)} Second table: {told(other)} {self.verdict}")

        return act

    @property
    def verdict(self) -> str:
        """Whether the two games are still the same."""
        parting, now = self.parting, (self.round, self.moves)
        if self.rules[0] == self.rules[1]:
            return "The rules are the same on both tables. Change one!"
        if self.search_failed:
            return f"In about {ROUNDS_SEARCHED} more rounds the games never parted."
        if parting is None:
            return "On this deal the change makes no difference."
        if now < parting[:2]:
            return "So far the two games are the same. Step forward, and watch for a difference."
        if now == parting[:2]:
            return "Here they part!"
        when = f"move {parting.moves}" if parting.moves else "the deal"
        return f"They parted at {when}{f' of round {parting.round + 1}' * (self.rounds > 1)}."

    def html(self) -> str:
        """The controls, the verdict and the two tables."""
        at, is_here = self.moves, self.parting and self.parting[:2] == (self.round, self.moves)
        steps = (
            button("Start", "replay.step:first", enabled=at > 0)
            + button("← Back", "replay.step:back", enabled=at > 0)
            + button("Next move →", "replay.step:forward", kind="primary", enabled=at < self.length)
            + button("End", "replay.step:last", enabled=at < self.length)
            + f'<span class="soft moment">Move {at} of {self.length}</span>'
        )
        if self.rounds > 1:
            menu = {str(n): f"{n + 1} of {self.rounds}" for n in range(self.rounds)}
            steps += select("Round", "replay.round", menu, str(self.round))
        if self.parting:
            jump = button("Where do they part?", "replay.parting")
        else:
            differ = self.rules[0] != self.rules[1]
            jump = button("Find a deal where they part", "replay.search", enabled=differ)
        facts = self.parting.facts if self.parting and is_here else ("", "")
        return (
            f'<div class="replay stack" data-key="replay"><div class="bar spread">'
            f'<div class="bar" data-group>{steps}</div>'
            f'<div class="bar">{jump}{button("Another deal", "replay.deal")}</div></div>'
            f"{notice(self.verdict, 'good' if is_here else 'info')}"
            f'<div class="twins">{"".join(map(self._table, (0, 1), facts))}</div></div>'
        )

    def _shown(self, side: int) -> tuple[Played, Round]:
        """A side's round and position. One that has finished waits at its end."""
        match = self.matches[side]
        if self.round >= len(match):
            return match[-1], match[-1].line[-1]
        line = match[self.round].line
        return match[self.round], line[min(self.moves, len(line) - 1)]

    def _table(self, side: int, fact: str) -> str:
        within, game = self._shown(side)
        rules, board = game.rules, Board(game.layout, game.rules)
        down, just = len(game.layout.laid), len(game.history[-1].move.tiles) if game.history else 0
        body = board.tiles() + "".join(
            ring(board.spots[n], svg.GOLD) for n in range(down - just, down)
        )
        body = body or svg.text("Press “Next move” to open.", 0, 0, 14, extra=CENTRED)
        label = f'class="board" role="img" aria-label="{escape(wording.position(game))}"'
        hands = "".join(
            f'<div class="bar"><b>{name}</b><span class="hand" role="img" '
            f'aria-label="{escape(" ".join(wording.tile_name(t, rules) for t in hand)) or "none"}">'
            f"{''.join(svg.icon(tile, pictures=rules.pictures) for tile in hand)}</span></div>"
            for name, hand in zip(game.names, game.hands, strict=True)
        )
        totals = "  ·  ".join(
            f"{wording.side_name(each, rules, game.names)}: {before + now}"
            for each, (before, now) in enumerate(
                zip(within.before.totals, game.scores, strict=True)
            )
        )
        rest = f"{'Boneyard' if rules.draw else 'Not dealt'}: {len(game.boneyard)}"
        words = f'<p class="fact">{escape(fact)}</p>' if fact else ""
        if told(game) != fact:
            words += f"<p>{escape(told(game))}</p>"
        if rules.fives and just:
            words += f'<p class="soft">The count: {game.count}</p>'
        if result := game.result:
            more = [wording.standing(within.after)] if rules.target else []
            if len(within.after.rounds) == MOST_ROUNDS and not within.after.is_over:
                more.append(f"The replay stops after {MOST_ROUNDS} rounds.")
            words += str(talk.result_html(result, *more))
        return (
            f'<div class="twin"><h3>{escape(title(rules))}</h3><div class="felt stack">'
            f'<div class="bar spread"><b>{totals * rules.has_points}</b><span>{rest}</span></div>'
            f"{svg.inline(body, _around(board), label)}"
            f'<div class="bar hands">{hands}</div></div>'
            f'<div class="stack">{words}</div></div>'
        )

    def still(self) -> Still:
        """The two tables at the moment when they part."""
        number, moves, facts = self.parting or (0, 0, ("", ""))
        body, words = "", []
        for side, (match, fact) in enumerate(zip(self.matches, facts, strict=True)):
            game, x = match[number].line[moves], 350 * side
            board = Board(game.layout, game.rules)
            box = _around(board)
            scale = min(320 / box.width, 160 / box.height) / svg.UNIT
            left = x + 165 - (box.x + box.width / 2) * svg.UNIT * scale
            top = 115 - (box.y + box.height / 2) * svg.UNIT * scale
            body += f'<rect x="{x}" width="330" height="250" rx="10" fill="#0003"/>'
            body += svg.text(shorten(title(game.rules), 40), x + 165, 20, 15, extra=CENTRED)
            body += svg.placed(board.tiles(), left, top, scale)
            for row, line in enumerate(wrap(fact, 38)):
                body += svg.text(line, x + 165, 212 + 20 * row, 15, svg.GOLD, CENTRED)
            words.append(f"{title(game.rules)}: {fact}")
        return poster("One deal, two sets of rules.", body, (680, 252), " ".join(words))


def _around(board: Board) -> Box:
    return bounds(board.spots, least=(9, 4), margin=0.3)


class SideBySide(Panel):
    """Replay one deal under two sets of rules, and see where the games part.

    Everybody lays their heaviest tile, so any difference comes from the rules.
    """

    def __init__(self, one: Rules, other: Rules, *, seed: int = 1) -> None:
        self.replay = Replay((as_rules(one), as_rules(other)), seed)
        super().__init__()
        self.refresh()

    def handler(self, verb: str) -> Callable[[str], None]:
        """Every action is the replay's."""
        return self.replay.handler(verb, self.announce)

    def render(self) -> str:
        """The replay."""
        return self.replay.html()

    def still(self) -> Still:
        """The moment when the games part."""
        return self.replay.still()
