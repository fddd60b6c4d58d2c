"""Kinds of question on hidden hands, and what a pass gives away."""

from dataclasses import replace
from fractions import Fraction
from math import comb
from random import Random

from domino.challenges.generators.games import played
from domino.challenges.generators.question import Question, drawn, need, written
from domino.challenges.language import work_out
from domino.challenges.scene import Scene
from domino.drawing import figures
from domino.engine import BLOCK, PASS, Hand, Round
from domino.text import N_, _, either, ngettext


def _before_a_pass(rng: Random) -> tuple[Round, Hand, Hand]:
    """Block for three where B must pass; the tiles hidden from A; and those that do not fit."""
    rules = BLOCK.replace(players=3, highest=4, hand_size=5)
    game = played(rng, rules, rng.randint(4, 5))
    need(game.legal_moves == (PASS,))
    a, b, c = (game.hands[(game.turn + seat - 1) % 3] for seat in range(3))
    game = Round.from_hands(rules, [a, b, c], table=game.layout, first=1)
    hidden = game.view(0).unseen
    misses = Hand(tile for tile in hidden if not game.layout.ends_for(tile))
    need(any(map(game.layout.ends_for, a)) and len(b) < len(misses) < len(hidden))
    return game, hidden, misses


def _on_hidden(game: Round, question: Question) -> Question:
    """A question with the position that it is about."""
    b, c = map(len, game.hands[1:])
    told = _("B holds {b} of the hidden tiles and C the other {c}.", b=b, c=c)
    shown = figures.table(game), figures.hand(game.view(0).unseen, _("Hidden from you"))
    return replace(question, task=f"{told} {question.task}", figure=shown)


def must_hold(rng: Random) -> Question:
    """The tiles that a pass gives away."""
    game, hidden, misses = _before_a_pass(rng)
    sure = Hand(tile for tile in hidden if tile not in misses)
    working = _("B has no {numbers}.", numbers=either(dict.fromkeys(game.layout.numbers)))
    question = drawn(_("B passes. Circle those that C must hold."), sure, working)
    return _on_hidden(game, question).on("must hold", frozenset(sure))


def either_holder(rng: Random) -> Question:
    """The chance of one tile, with nothing to go on."""
    game, _hidden, misses = _before_a_pass(rng)
    b, c = map(len, game.hands[1:])
    task = _("What is the chance that B holds {tile}? And that C does?", tile=rng.choice(misses))
    answers = {"B": Fraction(b, b + c), "C": Fraction(c, b + c)}
    why = _(
        "It is in one of {places} places: {b} are B’s, and {c} are C’s.", places=b + c, b=b, c=c
    )
    return _on_hidden(game, written(task, answers, why)).on("either holder", b, c)


def holder(rng: Random, player: str) -> Question:
    """How a pass changes the chance that a player holds one tile."""
    game, hidden, misses = _before_a_pass(rng)
    ask = f"chance that {player} holds {(tile := rng.choice(misses))}"
    before, after = (work_out(ask, Scene.of(each, 0)).number for each in (game, game.play(PASS)))
    task = N_("What is the chance that {player} holds {tile}? And once B has passed?")
    why = N_("B holds {size} of {tiles}; after the pass, {size} of the {misses} that do not fit.")
    size, tiles = len(game.hands[1]), ngettext("{n} tile", "{n} tiles", len(hidden))
    why = _(why, size=size, tiles=tiles, misses=len(misses))
    why = why if player == "B" else _("{reason} C holds the rest.", reason=why)
    answers = {_("Before"): before, _("After"): after}
    question = written(_(task, player=player, tile=tile), answers, why)
    return _on_hidden(game, question).on("holder", player, before, after)


def holds_both(rng: Random) -> Question:
    """The same for two tiles together."""
    game, hidden, misses = _before_a_pass(rng)
    (one, other), size = rng.sample(misses, 2), len(game.hands[1])
    task = N_("What is the chance that B holds both {one} and {other}? And once B has passed?")
    pools = {_("Before"): len(hidden), _("After"): len(misses)}
    answers = {label: Fraction(comb(size, 2), comb(pool, 2)) for label, pool in pools.items()}
    before, after = (f"{size}/{pool} × {size - 1}/{pool - 1}" for pool in pools.values())
    why = _("{before}; then {after}, among those that do not fit.", before=before, after=after)
    question = written(_(task, one=one, other=other), answers, why)
    return _on_hidden(game, question).on("both", *answers.values())


def possible_hands(rng: Random) -> Question:
    """How many hands a pass rules out."""
    game, hidden, misses = _before_a_pass(rng)
    task = _("How many different hands could B hold? And once B has passed?")
    size = len(game.hands[1])
    why = N_("{hidden} choose {size}; then {misses} choose {size}, from those that do not fit.")
    why = _(why, hidden=len(hidden), misses=len(misses), size=size)
    answers = {_("Before"): comb(len(hidden), size), _("After"): comb(len(misses), size)}
    return _on_hidden(game, written(task, answers, why)).on("hands", *answers.values())
