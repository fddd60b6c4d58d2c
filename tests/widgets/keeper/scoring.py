"""Keeping a score through the controls on the keeper's pages."""

import re

from domino import ScoreKeeper
from tests.widgets.playing import do, offered

NAMES = ["Ada", "Boris", "Clara", "Dima"]


def keeper_for(rules):
    return ScoreKeeper(rules, names=NAMES[: rules.players])


def type_in(keeper, label, text):
    """Type in the box that a screen reader calls, say, "Boris: pips"."""
    box = next(box for box in re.findall("<input[^>]*>", keeper.html) if f'"{label}"' in box)
    cell = re.search(r'data-cell="(.*?)"', box)[1]
    keeper.act(f"type:{keeper.heard + 1}:{cell}:{text}")
    return keeper


def boxes(keeper):
    """What is in each box, by its label."""
    found = re.findall(r'data-cell="[^"]*" value="([^"]*)"[^>]*aria-label="([^"]*)"', keeper.html)
    return {label: value for value, label in found}


def typed(keeper, out, **pips):
    """Enter a round's end by its pips, and press Write. With `out` as "", it is a fish."""
    do(keeper, f"out:{out}")
    for name, number in pips.items():
        type_in(keeper, f"{name}: pips", number)
    keeper.act("write")
    return keeper


def corrected(keeper, at, **pips):
    do(keeper, f"round:{at}", "correct")
    for name, number in pips.items():
        type_in(keeper, f"{name}: pips", number)
    return do(keeper, "write")


def enter_round(keeper, game, way):
    """Enter a round that the engine played: by "tiles", by "pips", or pairs' pips "together"."""
    rules, result = game.rules, game.result
    bonus = rules.out_bonus * _went_out(game)
    for before, step in zip(game.positions(), game.history, strict=False):
        counted = before.view(step.seat).gain(step.move).counted
        scorer = step.seat if step.claimed else step.caller
        if counted and scorer is not None:
            do(keeper, f"points:{rules.side(scorer)}:{counted}")
    if keeper.pad.is_over:
        return do(keeper, *[f"out-too:{result.last}"] * bool(bonus))
    do(keeper, f"out:{'' if result.blocked else result.last}")
    if "write" in offered(keeper):
        _enter_hands(keeper, game, way)
    at = len(keeper.pad.rounds) - 1
    if f"joined:{at}:yes" in offered(keeper):
        do(keeper, f"joined:{at}:{'yes' if counted else 'no'}")
    for question, seat in (("last", result.last), ("opener", game.setup.turn)):
        if f'data-change="{question}:{at}"' in keeper.html:
            keeper.act(f"{question}:{at}:{seat}")
    return keeper


def _went_out(game):
    last = game.positions()[-2]
    return last.view(last.turn).goes_out(game.history[-1].move)


def _enter_hands(keeper, game, way):
    rules, hands = game.rules, game.hands
    is_lone = any(str(hand) in ("0-0", "6-6") for hand in hands)
    if "together" in offered(keeper) and keeper.reckoning.is_pooled != (
        way == "together" and not is_lone
    ):
        do(keeper, "together")
    held = dict(enumerate(hands))
    held |= {4 + side: [*hands[side], *hands[side + 2]] for side in (0, 1) if rules.teams}
    for at in keeper.reckoning.wanted:
        if way == "tiles" and held[at]:
            do(keeper, f"hand:{at}", *(f"tile:{tile}" for tile in held[at]))
            continue
        for box, number in (("pips", sum(map(sum, held[at]))), ("tiles", len(held[at]))):
            if (label := f"{keeper.reckoning.whose(at)}: {box}") in boxes(keeper):
                type_in(keeper, label, number)
    do(keeper, "write")
    while keeper.question:
        at, tile = keeper.question
        do(keeper, "lone:yes" if [*held[at]] == [tile] else "lone:no")
