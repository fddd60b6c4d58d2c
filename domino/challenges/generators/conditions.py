"""Kinds of question on a function of a hand, and on chances with a condition."""

from fractions import Fraction
from itertools import combinations
from random import Random

from domino.challenges.generators.chance import as_share
from domino.challenges.generators.question import SET, Question, Span, need, written
from domino.drawing import figures
from domino.engine import Hand
from domino.text import N_, _


def _of(good: int, every: int) -> tuple[str, str]:
    """A share, and where it comes from."""
    return as_share(Fraction(good, every)), _("{good} of {all}", good=good, all=every)


def read_a_function(rng: Random, size: int = 5) -> Question:
    """What a line of Python says of a hand."""
    hand, number, least = Hand(rng.sample(SET, size)), rng.randint(0, 6), rng.randint(5, 8)
    test, counted = rng.choice(
        [
            (f"{number} in tile", Hand(tile for tile in hand if number in tile)),
            (f"tile.pips > {least}", Hand(tile for tile in hand if tile.pips > least)),
        ]
    )
    task = _("What does {code} give for this hand?", code=f"sum({test} for tile in hand)")
    working = _("It counts these tiles: {tiles}.", tiles=need(counted))
    return written(task, len(counted), working, figures.hand(hand))


def given_a_number(rng: Random) -> Question:
    """One tile, with something known about it."""
    number, least = rng.randint(0, 6), rng.randint(4, 10)
    kept = Hand(tile for tile in SET if number in tile)
    good = sum(tile.pips >= least for tile in kept)
    need(0 < good < len(kept))
    task = N_(
        "A friend takes one tile from the set of 28. You ask if it has a {number}, and it has. "
        "What is the chance that it has {least} pips or more?"
    )
    answer, count = _of(good, len(kept))
    working = _("Only these tiles are left: {tiles}. Of those, {count}.", tiles=kept, count=count)
    return written(_(task, number=number, least=least), answer, working)


def two_clues(rng: Random, pile: Span = (4, 5)) -> Question:
    """Two doubles, given one by name and given any."""
    tiles = Hand(rng.sample(SET, rng.randint(*pile)))
    doubles = [tile for tile in tiles if tile.is_double]
    need(2 <= len(doubles) < len(tiles))
    named, hands = doubles[0], [set(hand) for hand in combinations(tiles, 2)]
    (first, by_name), (second, by_kind) = (
        _of(sum(hand <= set(doubles) for hand in kept), len(kept))
        for kept in ([h for h in hands if named in h], [h for h in hands if h & set(doubles)])
    )
    task = N_(
        "You take two of these. What is the chance that both are doubles, "
        "given that you hold {tile}? And given only that you hold at least one double?"
    )
    working = N_("Hands with {tile}: {named}. Hands with any double: {any}.")
    working = _(working, tile=named, named=by_name, any=by_kind)
    answers = {_("First"): first, _("Second"): second}
    return written(_(task, tile=named), answers, working, figures.hand(tiles)).on(
        "two clues", len(tiles), len(doubles)
    )


def group_the_rounds(rng: Random) -> Question:
    """The share of wins in each of two groups of rounds."""
    story, rounds, many, won, others = _evening(rng)
    asked = _("What share did you win given that many doubles? And given fewer?")
    return _two_shares(f"{story} {asked}", _of(won, many), _of(others, rounds - many))


def which_way_round(rng: Random) -> Question:
    """Doubles given a win, against a win given doubles."""
    story, _rounds, many, won, others = _evening(rng)
    asked = _(
        "What share of your wins had that many doubles? What share of such rounds did you win?"
    )
    return _two_shares(f"{story} {asked}", _of(won, won + others), _of(won, many))


def _evening(rng: Random) -> tuple[str, int, int, int, int]:
    """Results in words; then the rounds, those with many doubles, and each group's wins."""
    rounds = rng.choice([100, 200])
    many = rounds // 100 * rng.choice([20, 24, 25])
    won = rng.randint(many * 3 // 10, many // 2)
    others = rng.randint((rounds - many) * 9 // 20, (rounds - many) * 3 // 5)
    story = N_(
        "In {rounds} rounds, you had three or more doubles in {many}. "
        "You won {won} of those, and {others} of the rest."
    )
    return _(story, rounds=rounds, many=many, won=won, others=others), rounds, many, won, others


def _two_shares(task: str, first: tuple[str, str], second: tuple[str, str]) -> Question:
    answers = {_("First"): first[0], _("Second"): second[0]}
    return written(task, answers, f"{first[1]}; {second[1]}.")
