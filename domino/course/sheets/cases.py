"""How a worksheet makes a kind of question easier or harder: settings, cases and tips."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from domino.challenges.generators.question import Kind, Question, make, need
from domino.challenges.scene import Scene
from domino.engine import Rules, Tile, game_name
from domino.text import N_, _


def _double_at_an_end(scene: Scene) -> bool:
    terms = scene.game.count.terms
    return len(terms) > 1 and any(len(term.pips) == 2 for term in terms)


def _held(scene: Scene) -> list[Tile]:
    return [tile for hand in scene.game.hands for tile in hand]


def _opening(scene: Scene) -> int:
    """The opening tile's place in the order: the seven doubles are 0 to 6."""
    return min(map(scene.rules.openers.index, _held(scene)))


CASES: dict[str, Callable[[Scene], bool]] = {
    "early-double": lambda scene: _opening(scene) < 3,
    "late-double": lambda scene: 3 <= _opening(scene) < 7,
    "no-double": lambda scene: _opening(scene) >= 7,
    "won": lambda scene: scene.result.winner is not None,
    "fish": lambda scene: scene.result.blocked,
    "close": lambda scene: sorted(scene.result.weights)[1] - min(scene.result.weights) <= 2,
    "little-left": lambda scene: len(_held(scene)) <= 2,
    "one-each": lambda scene: max(map(len, scene.game.hands)) == 1,
    "much-left": lambda scene: len(_held(scene)) >= 6,
    "light": lambda scene: len(scene.tiles) == 2 and scene.tiles.pips <= 12,
    "no-blank": lambda scene: Tile(0, 0) not in scene.tiles,
    "lone-blank": lambda scene: scene.tiles == (Tile(0, 0),),
    "blank-in-company": lambda scene: Tile(0, 0) in scene.tiles and len(scene.tiles) > 1,
    "short": lambda scene: len(scene.game.layout.laid) <= 3,
    "plain": lambda scene: len(scene.game.layout.laid) > 1 and not _double_at_an_end(scene),
    "double": _double_at_an_end,
    "house": lambda s: _double_at_an_end(s) and any(term.is_house for term in s.game.count.terms),
    "empty-arms": lambda scene: len(scene.game.ends) == 4 and len(scene.game.count.terms) == 2,
    "scores": lambda scene: scene.game.count.points > 0,
    "far-from-the-target": lambda scene: not any(scene.game.setup.before.totals),
    "near-the-target": lambda scene: any(scene.game.setup.before.totals),
    "out": lambda scene: not scene.hand(),
    "no-eggs": lambda scene: not scene.eggs,
    "remembered": lambda scene: any(scene.remembered),
    "eggs": lambda scene: scene.eggs > 0,
    "arms": lambda scene: len(scene.game.count.terms) > 2,
}

# The first step in a kind of question, which a sheet at the support level prints.
TIPS = {
    "read_a_function": N_("Ring each tile for which it is True."),
    "given_a_number": N_("List the seven tiles that it could be."),
    "two_clues": N_("List the hands. Strike out those that cannot be."),
    "throw": N_("Would the tile change if the dice swapped numbers?"),
    "not_thrown": N_("What can a tile show that a die cannot?"),
    "throws": N_("Start with a 1. What must the other die show? Then try a 2."),
    "other_dice": N_("List them in order: 1-1, 2-1, 2-2 …"),
    "opener": N_("Ring the doubles first."),
    "fits": N_("Ring the two open ends first."),
    "what_now": N_("Does a tile of yours match an end?"),
    "fish": N_("Write a number beside each hand."),
    "hand": N_("Is it 0-0 alone? If not, write each tile’s pips under it."),
    "settlement": N_("Write each tile’s pips under it."),
    "goat": N_("Write each player’s numbers in a column."),
    "entry": N_("Add the pips to what is remembered. Is that 13 or more?"),
    "losses": N_("Keep a running sum. Write 0 until it reaches 13."),
    "eggs": N_("Both hands are eggs. Add them to B’s loss."),
    "points": N_("Add the two ends. Is that in the 3 or the 5 times table?"),
    "count": N_("Ring each end that counts, and write its number beside it."),
    "best_move": N_("Try each tile: is the count 5, 10, 15 or 20?"),
    "rounding": N_("Which fives is it between? 0, 5, 10, 15, 20"),
    "two_openings": N_("Ring the doubles. Our usual order is 1-1, 2-2 … 6-6, 0-0."),
    "two_fishes": N_("Write each hand’s pips beside it."),
    "three_roundings": N_("Add the pips. Which fives is the sum between?"),
    "other_set": N_("List the set in rows: 0-0; then 1-0, 1-1; then 2-0, 2-1, 2-2 …"),
    "hands": N_("Join every two tiles with a line, and count the lines."),
    "no_number": N_("21 of the 28 will do for the first. How many of the 27 for the second?"),
    "doubles": N_("List the set. Count all its pairs, and then the pairs that you want."),
    "second_draw": N_("That is a miss and then a fit. Find the chance of each, and multiply."),
    "longest_run": N_("Suppose that the misses come first. Two are enough unless both miss."),
    "more_rounds": N_("Multiply the rounds by that number, and then by it again."),
    "luck_or_not": N_("Here the margin is 10%. How far are the wins from 50%?"),
    "must_hold": N_("B has no tile that fits."),
    "holder": N_("Then cross out those that fit."),
    "block": N_("Which ends does each leave?"),
    "safe": N_("5, 10, 15 and 20 score."),
    "chain": N_("Count the paths at each number."),
    "close_the_ring": N_("Lay these three in a line. What do its ends show?"),
    "whole_set_ring": N_("List the tiles with a 1. The double shows it twice."),
}


def setting(kind: Kind, *settings: object, **named: object) -> Kind:
    """A kind of question with its settings."""

    def ask(rng: Random) -> Question:
        return kind(rng, *settings, **named)

    ask.__name__ = kind.__name__
    return ask


def case(kind: Kind, rules: Rules, *cases: str, **options: object) -> Kind:
    """The question that practice would begin with for some seed, if it shows the wanted cases."""

    def practise(rng: Random) -> Question:
        question = make(kind, Random(rng.getrandbits(32)), rules.replace(**options))
        need(all(CASES[each](question.scene) for each in cases))
        paired = _("A and C play against B and D. {task}", task=question.task)
        return replace(question, task=paired) if question.scene.rules.teams else question

    return practise


def in_game(kind: Kind, rules: Rules, *cases: str, **options: object) -> Kind:
    """A `case` that names its game, for a sheet with more than one."""

    def name(rng: Random) -> Question:
        question = case(kind, rules, *cases, **options)(rng)
        task = _("{game}: {task}", game=game_name(rules), task=question.task)
        return replace(question, task=task)

    return name
