"""The puzzle table: lay every tile in a line or a ring, with Euler's graph beside it."""

from collections.abc import Iterable

from domino.chance import chains
from domino.chance.deals import a_set, set_name
from domino.chance.distribution import amount
from domino.chance.laying import Laying
from domino.drawing import Still, render, svg
from domino.drawing.chains import GRAPH_BOX, euler_graph, graph_words
from domino.engine import MOST_PIPS, Hand, Tile, TilesLike, end_name, full_set
from domino.errors import DominoError
from domino.text import N_, _, either, ngettext, quote
from domino.widgets.explore.track import on_track, places, set_out
from domino.widgets.panel.panel import Panel


class Puzzle(Panel):
    """`.chain` is what has been laid, and `.is_solved` says whether that meets the goal."""

    def __init__(self, tiles: TilesLike | int, goal: str) -> None:
        first = _unlaid(tiles, goal)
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
        self.say(*self._standing())

    def say(self, words: str, mood: str = "info", picked: Tile | None = None) -> None:
        """A remark may leave a tile picked."""
        super().say(words, mood)
        self._picked = picked

    def on_lift(self, text: str) -> None:
        """Begin to drag a tile."""
        self._picked = Tile.parse(text)

    def on_end(self, end: str) -> None:
        """Lay the picked tile at an end."""
        if self._picked:
            self.on_drop(f"{self._picked}:{end}")
        else:
            self.say(_("Pick a tile first."))

    def on_drop(self, text: str) -> None:
        """Lay a tile at an end. With no end, ask which if that makes a difference."""
        name, _colon, end = text.partition(":")
        tile, now = Tile.parse(name), self._now
        if tile not in now.rest:
            return
        fits = now.ends_for(tile)
        if end and end not in fits:
            words = N_("{tile} has no {number}, so it does not fit the {end} end.")
            self.say(_(words, tile=tile, number=now.ends[end], end=end_name(end)), "bad", tile)
        elif not fits:
            words = N_("{tile} has no {numbers}, so it does not fit either end.")
            numbers = either(sorted({*now.ends.values()}))
            self.say(_(words, tile=tile, numbers=numbers), "bad", tile)
        elif not end and len(fits) > 1 and not now.is_closed:
            self.say(_("{tile} fits both ends. Pick one.", tile=tile), picked=tile)
        else:
            self._go(now.lay(tile, end or fits[0]))

    on_tile = on_drop

    def on_undo(self, _value: str) -> None:
        """Take back the last step."""
        self._steps[1:] = self._steps[1:-1]
        self.say(*self._standing())

    def on_restart(self, _value: str) -> None:
        """Pick up all the tiles."""
        self._begin(self._steps[0])

    def on_reopen(self, _value: str) -> None:
        """Cut a ring that closed too soon at another join."""
        if reopened := self._now.reopened():
            self._go(reopened)

    def on_hint(self, _value: str) -> None:
        """Name a good move, or say why there is none."""
        if self.is_solved or not self._can_be_done():
            return
        if move := self._now.good_move():
            tile, end = move
            first = N_("Try {tile}. The rest can still be laid after it.")
            later = N_("Try {tile} at the {end} end. The rest can still be laid after it.")
            words = _(later if self._now.laid else first, tile=tile, end=end_name(end))
            return self.say(words, picked=tile)
        back = next(n for n, step in enumerate(self._steps[::-1]) if step.can_be_finished)
        steps = ngettext("{n} step", "{n} steps", back)
        cut = not self._now.moves and self._now.reopened()
        if cut and cut.can_be_finished:
            how = _("Go back {steps}, or open the ring at another join.", steps=steps)
        else:
            how = _("Go back {steps}.", steps=steps)
        self.say(_("Some tiles cannot be reached from these ends. {advice}", advice=how))

    def on_finish(self, _value: str) -> None:
        """Lay the rest, after taking back whatever spoils it."""
        if self._can_be_done():
            now = next(step for step in self._steps[::-1] if step.can_be_finished)
            while move := now.good_move():
                now = now.lay(*move)
            self._go(now)

    def on_impossible(self, _value: str) -> None:
        """Claim that it cannot be done."""
        if not self._steps[0].can_be_finished:
            self._explain(_("Right."), "good")
        elif self._now.can_be_finished:
            self._explain(_("It can be done."), "bad")
        else:
            self._explain(_("It can be done, though not as the tiles lie now."), "bad")

    def on_goal(self, goal: str) -> None:
        """Aim for a line or a ring instead."""
        self._begin(_unlaid(self._tiles, goal))

    def on_own(self, _value: str) -> None:
        """Start again with the tiles that were typed."""
        self._begin(_unlaid(self.fields.get("tiles", ""), self._now.goal))

    def on_set(self, highest: str) -> None:
        """Start again with a whole set."""
        if highest:
            self._begin(_unlaid(int(highest), self._now.goal))

    def _can_be_done(self) -> bool:
        if not self._steps[0].can_be_finished:
            self._explain(_("It cannot be done."), "info")
        return self._steps[0].can_be_finished

    def _explain(self, verdict: str, mood: str) -> None:
        self._explained = True
        self.say(f"{verdict} {chains.why(self._tiles)}", mood)

    def _go(self, laying: Laying) -> None:
        if laying != self._now:
            self._steps.append(laying)
        self.say(*self._standing())

    def _standing(self) -> tuple[str, str]:
        now = self._now
        if not now.laid:
            words = N_("Pick any tile to begin.")
        elif now.is_solved and now.is_closed:
            words = N_("That is a ring, and your walk has used every path of the graph once.")
        elif now.is_solved:
            words = N_("That is a line, and your walk has used every path of the graph once.")
        elif not now.rest:
            words = N_(
                "The ends show {left} and {right}, so this is a line but not a ring. "
                "Could any order do better?"
            )
        elif now.moves:
            words = N_("The ends show {left} and {right}. {tiles} to go.")
        elif now.reopened():
            words = N_("Stuck, with {tiles} to go. But the ends match: this is a small ring.")
        else:
            words = N_(
                "Stuck, with {tiles} to go. The ends show {left} and {right}, and no tile fits."
            )
        mood = "good" if now.is_solved else "info"
        return _(words, tiles=amount(len(now.rest), "tile"), **now.ends), mood

    def render(self) -> str:
        now, graph = self._now, chains.graph(self._tiles)
        odd_marked = self._explained or now.is_solved
        walk = euler_graph(graph, walked=now.laid, ends=now.ends, odd_marked=odd_marked)
        return render(
            "widgets/explore/puzzle.html",
            title=self._title(self._steps[0]),
            track=on_track(now, self._picked, focus=self.remark[1] == "info"),
            graph=svg.inline(walk, GRAPH_BOX, svg.named(graph_words(graph, self._explained))),
            box=places(now)[1],
            now=now,
            tiles=len(self._tiles),
            picked=self._picked,
            following=now.moves[0][0] if now.moves else None,
            remark=self.remark,
            begun=len(self._steps) > 1,
            **self._choices(),
        )

    def _title(self, first: Laying) -> str:
        ring = ngettext("Lay the tile in a ring", "Lay all {n} tiles in a ring", len(first.rest))
        line = ngettext("Lay the tile in a line", "Lay all {n} tiles in a line", len(first.rest))
        return ring if first.goal == "ring" else line

    def _choices(self) -> dict[str, object]:
        """What the page offers besides laying tiles."""
        sets = {highest: set_name(highest) for highest in range(2, MOST_PIPS + 1)}
        whole = next((highest for highest in sets if self._tiles == full_set(highest)), "")
        return {"is_trick": False, "sets": {"": _("choose…")} | sets, "whole": whole}

    def still(self) -> Still:
        """The tiles to be laid, and their graph."""
        return set_out(self._title(self._first), self._first.rest)

    def __repr__(self) -> str:
        return f"<Puzzle: {self._title(self._first)}>"


def _unlaid(tiles: TilesLike | int, goal: str) -> Laying:
    """A puzzle with nothing laid, once it is known to be one."""
    hand = Hand(tiles) if isinstance(tiles, Iterable) else a_set(tiles)
    most = len(full_set(MOST_PIPS))
    if not 0 < len(hand) <= most:
        words = N_("A puzzle takes 1 to {most} tiles, such as 1-2 2-3, not {given}.")
        raise DominoError(words, most=most, given=len(hand))
    if str(goal).lower() not in ("ring", "line"):
        raise DominoError('The goal is "ring" or "line", not {goal}.', goal=quote(goal))
    return Laying(hand, goal.lower())
