"""A game as it was written down, with an illegal move in it, played through all the same."""

from dataclasses import replace
from typing import NamedTuple

from domino.challenges.scene import Scene, noted_moves, play_noted
from domino.engine import ENDS, Hand, Layout, Move, Placement, Round, Step, Tile, Verdict
from domino.errors import DominoError
from domino.text import _


class Entry(NamedTuple):
    """One move of the record: who made it, the verdict on it, and the table after it."""

    seat: int
    move: Move
    verdict: Verdict
    after: Round


def read_record(start: Round, text: str) -> tuple[Entry, ...]:
    """The moves of a game of which exactly one is illegal."""
    moves = list(noted_moves(text))
    # A tile that does not match can lie either way round: take the way that lets the game go on.
    tries = [_play_through(start, moves, turned) for turned in (False, True)]
    record = min(tries, key=lambda entries: sum(not entry.verdict for entry in entries))
    faults = [(n, entry) for n, entry in enumerate(record, 1) if not entry.verdict]
    if not faults:
        raise DominoError("every move is legal, so there is nothing to spot.")
    for number, entry in faults:
        if entry.verdict.rule == "which-end":
            raise DominoError("move {n} needs its end. {why}", n=number, why=entry.verdict)
    if len(faults) > 1:
        told = (_("Move {n} ({move}): {why}", n=n, move=e.move, why=e.verdict) for n, e in faults)
        raise DominoError(" ".join([_("only one move may be illegal."), *told][:3]))
    return record


def _play_through(game: Round, moves: list[tuple[Move, str]], turned: bool) -> tuple[Entry, ...]:
    entries = []
    for move, note in moves:
        verdict = game.check(move)
        after = play_noted(game, move, note) if verdict else _force(game, move, turned)
        entries.append(Entry(game.turn, verdict.move if verdict else move, verdict, after))
        game = after
    return tuple(entries)


def _force(game: Round, move: Move, turned: bool) -> Round:
    """The table after a move that is not allowed, as careless players would leave it."""
    seat, layout, boneyard = game.turn, game.layout, game.boneyard
    hand = game.hands[seat]
    for tile, end in move.placements:
        hand = hand.without(tile) if tile in hand else hand
        layout = _put(layout, tile, end, game.rules.house, turned)
    if move.kind == "draw" and boneyard:
        hand, boneyard = Hand((*hand, boneyard[0])), Hand(boneyard[1:])
    return replace(
        game,
        hands=(*game.hands[:seat], hand, *game.hands[seat + 1 :]),
        boneyard=boneyard,
        layout=layout,
        turn=seat if move.kind == "draw" else Scene.of(game).next_seat,
        history=(*game.history, Step(seat, move, game.layout.numbers)),
    )


def _put(layout: Layout, tile: Tile, end: str | None, branches: bool, turned: bool) -> Layout:
    if not layout.laid:
        return layout.lay(tile, None, branches=branches)
    end = end or next(iter(layout.ends_for(tile)), "right")
    if end not in layout.ends:
        if layout.house is None:
            move = Placement(tile, end)
            raise DominoError(
                "{move} cannot be shown: there is no house for it to touch.", move=move
            )
        layout = layout._replace(
            numbers=(*layout.numbers, *layout.laid[layout.house].tile),
            tips=(*layout.tips, None, None),
        )
    at = ENDS.index(end)
    if end not in layout.ends_for(tile):
        numbers = (*layout.numbers[:at], tile[turned], *layout.numbers[at + 1 :])
        layout = layout._replace(numbers=numbers)
    return layout.lay(tile, end, branches=branches)
