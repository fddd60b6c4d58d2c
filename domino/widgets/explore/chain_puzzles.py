"""The puzzle table: lay every tile in a line or a ring, with Euler's graph beside it."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape

from domino.arguments import seeded
from domino.chance import chains
from domino.chance.deals import a_set, set_name
from domino.chance.distribution import counted
from domino.chance.laying import Laying
from domino.drawing import svg
from domino.drawing.board import END_COLOURS
from domino.drawing.chains import GRAPH_BOX, chain_words, euler_graph, graph_words, outline, track
from domino.drawing.geometry import Spot, bounds
from domino.drawing.picture import Still
from domino.drawing.scenes import PAD, STILL_NOTE, framed
from domino.engine.tiles import MOST_PIPS, Hand, Tile, TilesLike, full_set
from domino.errors import DominoError
from domino.text import quote
from domino.widgets.panel.controls import button, notice, select
from domino.widgets.panel.panel import Panel

GOALS = {"ring": "a ring", "line": "a line"}


class Puzzle(Panel):
    """`.chain` is what has been laid, and `.is_solved` says whether that meets the goal."""

    def __init__(self, tiles: TilesLike | int, goal: str) -> None:
        first = _set_out(tiles, goal)
        super().__init__()
        self._first = first
        self._begin(first)
        self.refresh()

    @property
    def chain(self) -> chains.Chain:
        """The tiles laid so far."""
        return chains.Chain(self._now.laid)

    @property
    def is_solved(self) -> bool:
        """Whether the goal is met."""
        return self._now.is_solved

    @property
    def _now(self) -> Laying:
        return self._steps[-1]

    def _begin(self, laying: Laying) -> None:
        self._steps, self._tiles, self._explained = [laying], laying.rest, False
        self._goal = "ring" if laying.is_ring else "line"
        self._say("Pick any tile to begin.")

    def _say(self, words: str, mood: str = "info", picked: Tile | None = None) -> None:
        self._words, self._mood, self._picked = words, mood, picked
        self.announce(words)

    def on_tile(self, text: str) -> None:
        """Lay a tile, or ask at which end if that makes a difference."""
        self.on_drop(f"{text}:")

    def on_lift(self, text: str) -> None:
        """Begin to drag a tile."""
        self._picked = Tile.parse(text)

    def on_end(self, end: str) -> None:
        """Lay the picked tile at an end."""
        if self._picked:
            self.on_drop(f"{self._picked}:{end}")
        else:
            self._say("Pick a tile first.")

    def on_drop(self, text: str) -> None:
        """Let a tile go at an end, or anywhere on the table."""
        name, _, end = text.partition(":")
        tile, now = Tile.parse(name), self._now
        if tile not in now.rest:
            return
        fits = now.fits(tile)
        if not fits or (end and end not in fits):
            wanted = " or ".join(map(str, sorted({now.ends[end]} if end else {*now.ends.values()})))
            place = f"the {end} end" if end else "either end"
            self._say(f"{tile} has no {wanted}, so it does not fit {place}.", "bad", tile)
        elif not end and len(fits) > 1 and not now.is_closed:
            self._say(f"{tile} fits both ends. Pick one.", picked=tile)
        else:
            self._go(now.lay(tile, end or fits[0]))

    def on_undo(self, _: str) -> None:
        """Take back the last step."""
        self._steps[1:] = self._steps[1:-1]
        self._say(*self._standing())

    def on_restart(self, _: str) -> None:
        """Pick up all the tiles."""
        self._begin(self._steps[0])

    def on_reopen(self, _: str) -> None:
        """Cut a ring that closed too soon at another join."""
        if reopened := self._now.reopened():
            self._go(reopened)

    def on_hint(self, _: str) -> None:
        """Name a good move, or say why there is none."""
        if self.is_solved or not self._can_be_done():
            return
        if move := self._now.good_move():
            tile, end = move
            where = f" at the {end} end" if self._now.laid else ""
            self._say(f"Try {tile}{where}. The rest can still be laid after it.", picked=tile)
        else:
            back = next(n for n, step in enumerate(self._steps[::-1]) if step.can_be_finished)
            cut = not self._now.moves and self._now.reopened()
            other = ", or open the ring at another join" if cut and cut.can_be_finished else ""
            steps = counted(back, "step")
            self._say(f"Some tiles cannot be reached from these ends. Go back {steps}{other}.")

    def on_finish(self, _: str) -> None:
        """Lay the rest, after taking back whatever spoils it."""
        if self._can_be_done():
            now = next(step for step in self._steps[::-1] if step.can_be_finished)
            while move := now.good_move():
                now = now.lay(*move)
            self._go(now)

    def on_impossible(self, _: str) -> None:
        """Claim that it cannot be done."""
        self._explained = True
        if self._steps[0].can_be_finished:
            how = "" if self._now.can_be_finished else ", though not as the tiles lie now"
            self._say(f"It can be done{how}. {chains.why(self._tiles)}", "bad")
        else:
            self._say(f"Right. {chains.why(self._tiles)}", "good")

    def on_goal(self, goal: str) -> None:
        """Aim for a line or a ring instead."""
        self._begin(_set_out(self._tiles, goal))

    def on_own(self, _: str) -> None:
        """Start again with the tiles that were typed."""
        self._begin(_set_out(self.fields.get("tiles", ""), self._goal))

    def on_set(self, highest: str) -> None:
        """Start again with a whole set."""
        if highest:
            self._begin(_set_out(int(highest), self._goal))

    def _can_be_done(self) -> bool:
        if not self._steps[0].can_be_finished:
            self._explained = True
            self._say(f"It cannot be done. {chains.why(self._tiles)}")
        return self._steps[0].can_be_finished

    def _go(self, laying: Laying) -> None:
        if laying != self._now:
            self._steps.append(laying)
        self._say(*self._standing())

    def _standing(self) -> tuple[str, str]:
        now = self._now
        if not now.laid:
            return "Pick any tile to begin.", "info"
        ends = "The ends show {left} and {right}".format(**now.ends)
        if now.is_solved:
            shape = "a ring" if now.is_closed else "a line"
            return f"That is {shape}, and your walk has used every path of the graph once.", "good"
        if not now.rest:
            return f"{ends}, so this is a line but not a ring. Could any order do better?", "info"
        left = counted(len(now.rest), "tile")
        if now.moves:
            return f"{ends}. {left} to go.", "info"
        if now.reopened():
            return f"Stuck, with {left} to go. But the ends match: this is a small ring.", "info"
        return f"Stuck, with {left} to go. {ends}, and no tile fits.", "info"

    def render(self) -> str:
        now, graph = self._now, chains.graph(self._tiles)
        walk = euler_graph(
            graph, walked=now.laid, ends=now.ends, odd_marked=self._explained or now.is_solved
        )
        label = f'role="img" aria-label="{escape(graph_words(graph, self._explained))}"'
        stuck = not now.moves and now.reopened()
        cut = button("Open it at another join", "reopen", kind="primary", focus=True)
        return (
            f"<h3>{escape(self._title(self._steps[0]))}</h3>"
            f'<div class="felt puzzle">{self._track()}<figure>'
            f"{svg.inline(walk, GRAPH_BOX, label)}<figcaption>Euler’s graph: each tile is a path. "
            f"Solid ones are laid.</figcaption></figure>{self._tray()}</div>"
            + notice(self._words, self._mood, extra=f"<div>{cut}</div>" if stuck else "")
            + f'<div class="bar" data-key="controls" data-group>{self._controls()}</div>'
            + self._more()
        )

    def _title(self, first: Laying) -> str:
        tiles = f"all {len(first.rest)} tiles" if first.rest[1:] else "the tile"
        return f"Lay {tiles} in a {'ring' if first.is_ring else 'line'}"

    def _track(self) -> str:
        now, spots = self._now, _spots(self._steps[0])
        taken = {(now.start + at) % len(spots): pair for at, pair in enumerate(now.laid)}
        body = "".join(outline(spot) for at, spot in enumerate(spots) if at not in taken)
        body += "".join(
            f'<g data-key="{at} {pair}" class="laid new">{svg.tile(pair, spots[at])}</g>'
            for at, pair in taken.items()
        )
        if len(taken) < len(spots) and now.laid:
            before = spots[(now.start - 1) % len(spots)].outer
            after = spots[(now.start + len(now.laid)) % len(spots)].inner
            slots = self._slot("right", after) + self._slot("left", before)
            body += f'<g data-key="ends" data-group>{slots}</g>'
        label = f'role="group" aria-label="On the table: {chain_words(now.laid)}"'
        box = bounds(spots, least=(9, 4), margin=0.3)
        return svg.inline(body, box, f'class="track" data-drop="" {label}')

    def _slot(self, end: str, cell: complex) -> str:
        """The square next to an end, with the number that it wants."""
        number, colour, box = self._now.ends[end], END_COLOURS[end], bounds([Spot(cell, cell)])
        fits = self._picked is not None and number in self._picked
        x, y = cell.real * svg.UNIT, cell.imag * svg.UNIT
        paint = f'class="outline" fill="{colour}" fill-opacity=".1" stroke="{colour}"'
        return (
            f'<g data-key="{end}" class="slot{" fits" * fits}" data-act="end:{end}" '
            f'data-drop="{end}" role="button" aria-label="{end} end, shows {number}" '
            f'tabindex="{0 if fits else -1}"{" data-focus" * (fits and self._mood == "info")}>'
            + svg.rectangle(box, 'fill="transparent"', grow=12)
            + svg.rectangle(box, paint, grow=-2)
            + svg.text(str(number), x, y - 5, 22, colour, 'text-anchor="middle" font-weight="700"')
            + svg.text(end, x, y + 11, 11, colour, 'text-anchor="middle"')
            + "</g>"
        )

    def _tray(self) -> str:
        now, tiles = self._now, ""
        following = next((tile for tile, _ in now.moves), None)
        for tile in now.rest:
            picked, fits = tile == self._picked, bool(now.laid and now.fits(tile))
            kind = ("wrong" if self._mood == "bad" else "picked") if picked else "fits" * fits
            tiles += (
                f'<button type="button" class="held {kind}" data-key="{tile}" '
                f'data-act="tile:{tile}" data-drag="{tile}" aria-label="{tile}{", fits" * fits}"'
                f"{' data-focus' * (tile == following and not self._picked)}>"
                f"{svg.icon(tile)}</button>"
            )
        return f'<div class="hand tray" data-group>{tiles}</div>'

    def _controls(self) -> str:
        begun, open_ = len(self._steps) > 1, not self.is_solved
        return (
            button("Undo", "undo", enabled=begun)
            + button("Start again", "restart", enabled=begun)
            + button("Hint", "hint", enabled=open_)
            + button("Finish it for me", "finish", enabled=open_)
            + self._last_button()
        )

    def _last_button(self) -> str:
        return button("It can’t be done", "impossible", enabled=not self.is_solved)

    def _more(self) -> str:
        sets = {str(highest): set_name(highest) for highest in range(2, MOST_PIPS + 1)}
        whole = next((n for n in sets if self._tiles == full_set(int(n))), "")
        return (
            '<details data-key="more" data-keeps-focus><summary>Other puzzles</summary>'
            f'<div class="bar puzzle-settings">{select("Make", "goal", GOALS, self._goal)}'
            f"{select('Whole set', 'set', {'': 'choose…'} | sets, whole)}"
            '<label class="field">Your tiles <input data-field="tiles" data-submit="own" '
            f'placeholder="1-2 2-3 3-1"></label>{button("Use them", "own")}</div></details>'
        )

    def still(self) -> Still:
        """The tiles to be laid, and their graph."""
        return _still(self._title(self._first), self._first.rest)

    def __repr__(self) -> str:
        return f"<Puzzle: {self._title(self._first)}>"


class HiddenTile(Puzzle):
    """The trick. The hidden tile is never a double."""

    def __init__(self, highest: int, seed: int | None) -> None:
        self._set, self._rng = a_set(highest), seeded(seed)
        if highest % 2:
            raise DominoError(
                f"The trick needs a set that makes a ring, and the {set_name(highest)} set does "
                "not. Try highest=4, 6 or 8."
            )
        super().__init__(self._hide(), "line")

    def _hide(self) -> list[Tile]:
        self._hidden = self._rng.choice([tile for tile in self._set if not tile.is_double])
        self._turned = False
        return self._rng.sample(self._set.without(self._hidden), len(self._set) - 1)

    def on_turn(self, _: str) -> None:
        """Turn the hidden tile over."""
        self._turned, (high, low) = True, self._hidden
        self._say(
            f"It is {self._hidden}. It would close the ring, so the line must end in {high} "
            f"and {low}, however it is laid.",
            "good",
        )

    def on_another(self, _: str) -> None:
        """Hide another tile."""
        self._begin(_set_out(self._hide(), "line"))

    def _title(self, first: Laying) -> str:
        return f"One tile is hidden. Lay the other {len(first.rest)} in a line"

    def _standing(self) -> tuple[str, str]:
        if not self.is_solved:
            return super()._standing()
        return "Look at the two ends. Which tile is hidden? Say it, then turn it over.", "good"

    def _last_button(self) -> str:
        if self._turned:
            return button("Hide another", "another", icon=svg.icon(self._hidden, lying=True))
        back = svg.icon(None, lying=True)
        return button("Turn it over", "turn", kind="primary", icon=back, enabled=self.is_solved)

    def _more(self) -> str:
        return ""

    def still(self) -> Still:
        """The whole set, so that the picture is the same whichever tile is hidden."""
        return _still(self._title(self._first), self._set)


def _set_out(tiles: TilesLike | int, goal: str) -> Laying:
    """A puzzle with nothing laid, once it is known to be one."""
    hand = Hand(tiles) if isinstance(tiles, Iterable) else a_set(tiles)
    most = len(full_set(MOST_PIPS))
    if not 0 < len(hand) <= most:
        raise DominoError(f"A puzzle takes 1 to {most} tiles, such as 1-2 2-3, not {len(hand)}.")
    if str(goal).lower() not in GOALS:
        raise DominoError(f'The goal is "ring" or "line", not {quote(goal)}.')
    return Laying(hand, goal.lower() == "ring")


def _spots(first: Laying) -> list[Spot]:
    """A track that a ring fills, or with a place to spare between the ends of a line."""
    return track(len(first.rest) if first.is_ring else max(4, len(first.rest) + 1))


def _still(title: str, tiles: Hand) -> Still:
    row, box = svg.row(tiles, wrap=10 if len(tiles) <= 30 else 14)
    scale = min(1, 420 / (box.width * svg.UNIT))
    body = svg.text(title, PAD, 30, 17, extra='font-weight="600"') + svg.placed(row, PAD, 60, scale)
    body += svg.placed(euler_graph(chains.graph(tiles), walked=()), 455, 30, 0.74)
    return framed(body, 285, f"{title}. The tiles {tiles}, and Euler's graph.", STILL_NOTE)
