"""Kinds of question on the odds of a hand, and of drawing from the boneyard."""

from fractions import Fraction
from math import comb
from random import Random

from domino.challenges.generators.games import played
from domino.challenges.generators.question import (
    SET,
    Question,
    Span,
    about,
    need,
    written,
)
from domino.challenges.language import work_out
from domino.challenges.scene import Scene
from domino.chance import odds
from domino.drawing import figures
from domino.engine import CLASSIC, DRAW, full_set
from domino.text import N_, _, figure, ngettext, percent, pgettext


def as_share(share: float | Fraction) -> str:
    """`1/4 (25%)`."""
    return f"{share} ({percent(share)})" if 0 < share < 1 else str(share)


def _tiles(number: int) -> str:
    return ngettext("{n} tile", "{n} tiles", number)


def one_tile(rng: Random) -> Question:
    """The chance of a kind of tile."""
    (one, other), pips, least = rng.sample(range(7), 2), rng.randint(2, 10), rng.randint(7, 11)
    kinds = {  # as the challenge language says it, and as the reader does
        f"{pips} pips": ngettext("{n} pip", "{n} pips", pips),
        f"at least {least} pips": ngettext("at least {n} pip", "at least {n} pips", least),
        f"a {one} or a {other}": _("a {one} or a {other}", one=one, other=other),
        f"no {one}": _("no {number}", number=one),
    }
    kind, words = rng.choice(list(kinds.items()))
    task = N_("You take one tile from the whole set of 28. What is the chance that it has {kind}?")
    tiles, fact = about(f"tiles with {kind}"), about(f"chance of a tile with {kind}")
    question = written(
        _(task, kind=words), as_share(fact.number), f"{tiles.working} {fact.working}"
    )
    return question.on("one tile", min(tiles.number, len(SET) - tiles.number), len(SET))


def hands(rng: Random, pile: Span = (5, 8), sizes: Span = (2, 3)) -> Question:
    """The number of hands from some tiles."""
    tiles, size = rng.sample(SET, rng.randint(*pile)), rng.randint(*sizes)
    task = _("How many different hands of {size} can be taken from these tiles?", size=size)
    fact = about(f"{len(tiles)} choose {size}")
    question = written(task, fact.number, fact.working, figures.hand(tiles))
    return question.on("choose", len(tiles), fact.number)


def which_pile(rng: Random) -> Question:
    """The tiles, from the number of hands."""
    pile, size = rng.randint(9, 15), rng.randint(2, 3)
    fact = about(f"{pile} choose {size}")
    task = N_("Some tiles give {hands} different hands of {size}. How many tiles are there?")
    task = _(task, hands=fact.number, size=size)
    return written(task, pile, fact.working).on("choose", pile, fact.number)


def doubles(rng: Random, sets: Span = (3, 6), sizes: Span = (2, 3)) -> Question:
    """The chance of so many doubles in a small hand."""
    highest, size, held = rng.randint(*sets), rng.randint(*sizes), rng.randint(0, 2)
    tiles, exact = full_set(highest), odds.doubles(size, highest)
    whole = _("The set from 0-0 to {last} has {tiles}.", last=tiles[-1], tiles=_tiles(len(tiles)))
    wanted = (
        ngettext("exactly {n} double", "exactly {n} doubles", held)
        if held
        else pgettext("in a hand", "no double")
    )
    asked = _("You take {size}. What is the chance that you get {what}?", size=size, what=wanted)
    every = f"C({len(tiles)}, {size}) = {figure(comb(len(tiles), size))}"
    working = _("{ways} of the {all} hands.", ways=exact.question.working(held), all=every)
    return written(f"{whole} {asked}", as_share(exact[held]), working)


def no_number(rng: Random, sizes: Span = (2, 4), lacks: bool = True) -> Question:
    """The chance that a small hand lacks a number, or that it does not."""
    number, size = rng.randint(1, 6), rng.randint(*sizes)
    task = N_("You take {tiles} from the set of 28. What is the chance that none has a {number}?")
    some = N_("You take {tiles} from the set of 28. What is the chance of at least one {number}?")
    none = about(f"chance of 0 tiles with a {number} in a hand of {size}").number
    product = " × ".join(f"{21 - gone}/{28 - gone}" for gone in range(size))
    task, chance, product = (task, none, product) if lacks else (some, 1 - none, f"1 − {product}")
    working = _("21 tiles have no {number}: {product}.", number=number, product=product)
    question = written(_(task, tiles=_tiles(size), number=number), as_share(chance), working)
    return question.on("no number", size)


def next_fits(rng: Random) -> Question:
    """The chance that a drawn tile fits, from what one seat sees."""
    game = played(rng, CLASSIC, rng.randint(3, 5))
    need(game.legal_moves == (DRAW,))
    task = _(
        "You draw. Any tile that you cannot see is as likely. What is the chance that it fits?"
    )
    tiles = work_out("tiles in unseen with a fit", Scene.of(game))
    fact = work_out("chance of a tile in unseen with a fit", Scene.of(game))
    working = _("These unseen tiles fit: {tiles}. {share}", tiles=tiles.value, share=fact.working)
    return written(task, as_share(fact.number), working, *figures.my_turn(game))


def _boneyard(size: int, fitting: int) -> str:
    return _("Of {tiles} in a boneyard, {fitting} fit.", tiles=_tiles(size), fitting=fitting)


def after_a_miss(rng: Random) -> Question:
    """Two draws, one at a time."""
    size, fitting = rng.randint(5, 10), rng.randint(2, 3)
    asked = _(
        "What is the chance that the first draw fits? "
        "If it misses and you keep it, what is the chance that the next one fits?"
    )
    first, then = (as_share(Fraction(fitting, left)) for left in (size, size - 1))
    working = N_("{fitting} of {size}; then still {fitting}, but of {left}.")
    working = _(working, fitting=fitting, size=size, left=size - 1)
    task = f"{_boneyard(size, fitting)} {asked}"
    return written(task, {_("First"): first, pgettext("draw", "Next"): then}, working)


def second_draw(rng: Random, sizes: Span = (6, 14), runs: Span = (2, 3)) -> Question:
    """The same run of draws, with and without putting back."""
    size, fitting, draws = rng.randint(*sizes), rng.randint(2, 4), rng.randint(*runs)
    need(fitting + draws <= size + 1)
    asked = _(
        "What is the chance that it takes exactly {draws} to find one, if you keep each miss? "
        "And if you shuffle each miss back in?",
        draws=ngettext("{n} draw", "{n} draws", draws),
    )
    phrase = f"chance of {draws} draws with {fitting} fitting of {size}"
    kept, back = about(phrase), about(f"{phrase} put back")
    working = _("Kept: {kept} Put back: {back}", kept=kept.working, back=back.working)
    answers = {
        _("Kept"): as_share(kept.number),
        pgettext("draw", "Put back"): as_share(back.number),
    }
    return written(f"{_boneyard(size, fitting)} {asked}", answers, working)


def longest_run(rng: Random, sizes: Span = (7, 14)) -> Question:
    """The worst luck, and the best."""
    size, fitting = rng.randint(*sizes), rng.randint(2, 5)
    need(size - fitting > 1)
    asked = _(
        "What is the most that you could have to draw? "
        "What is the chance that two draws are enough?"
    )
    draws = f"draws with {fitting} fitting of {size}"
    most, soon = about(f"most {draws}"), about(f"chance of at most 2 {draws}")
    working = _("{most} Two are enough: {chance}", most=most.working, chance=soon.working)
    answers = {_("Most"): most.number, _("Chance"): as_share(soon.number)}
    return written(f"{_boneyard(size, fitting)} {asked}", answers, working)


def mean_draws(rng: Random) -> Question:
    """The mean number of draws, with and without putting back."""
    size, fitting = rng.randint(9, 20), rng.randint(2, 5)
    asked = _(
        "On average, how many draws does it take to find one, if you keep each miss? "
        "And if you shuffle each miss back in?"
    )
    phrase = f"expected draws with {fitting} fitting of {size}"
    kept, back = about(phrase), about(f"{phrase} put back")
    working = _("Kept: {kept} Put back: {back}", kept=kept.working, back=back.working)
    answers = {_("Kept"): kept.number, pgettext("draw", "Put back"): back.number}
    return written(f"{_boneyard(size, fitting)} {asked}", answers, working)


def how_many_fit(rng: Random) -> Question:
    """A boneyard, from the chance of two misses."""
    size, fitting = rng.randint(8, 14), rng.randint(2, 5)
    misses = size - fitting
    chance = Fraction(comb(misses, 2), comb(size, 2))
    task = _(
        "A boneyard has {tiles}, and you keep each miss. The chance that your first two draws "
        "both miss is {chance}. How many of the tiles fit?",
        tiles=_tiles(size),
        chance=chance,
    )
    product = f"{misses}/{size} × {misses - 1}/{size - 1} = {chance}"
    return written(task, fitting, _("{product}, so {misses} miss.", product=product, misses=misses))
