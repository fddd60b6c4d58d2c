"""Kinds of question for a first lesson on probability: events, in one draw and in two."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations, product
from random import Random

from domino.challenges.generators.question import SET, Question, about, drawn, need, written
from domino.chance.two_draws import ROUTES, Pile
from domino.drawing import diagrams, figures
from domino.engine import Tile
from domino.text import N_, _, ngettext

TAKEN = {  # by whether the first tile goes back
    True: N_("Take a tile, put it back, and take one again."),
    False: N_("Take a tile, keep it, and take another."),
}
# What is wanted of two draws, by how many doubles will do.
WANTED = {
    (2,): N_("What is the probability of two doubles?"),
    (0,): N_("What is the probability of no double?"),
    (1,): N_("What is the probability of exactly one double?"),
    (1, 2): N_("What is the probability of at least one double?"),
}


def event(rng: Random, compound: bool = False) -> tuple[str, str]:
    """A kind of tile, as the challenge language says it and as the reader does."""
    (one, other), pips = rng.sample(range(1, 7), 2), rng.randint(3, 10)
    simple = {
        f"a {one}": _("it has a {number}", number=one),
        "equal halves": _("it is a double"),
        f"{pips} pips": ngettext("it has {n} pip in all", "it has {n} pips in all", pips),
        f"more than {pips} pips": ngettext(
            "it has more than {n} pip", "it has more than {n} pips", pips
        ),
        f"at most {pips} pips": ngettext(
            "it has {n} pip or fewer", "it has {n} pips or fewer", pips
        ),
    }
    joined = {
        f"a {one} or a {other}": _("it has a {one} or a {other}", one=one, other=other),
        f"equal halves or a {one}": _("it is a double or has a {number}", number=one),
        f"no {one} and no {other}": _("it has no {one} and no {other}", one=one, other=other),
        f"a {one} and no {other}": _("it has a {one} but no {other}", one=one, other=other),
    }
    return rng.choice(list((joined if compound else simple).items()))


def _out_of(good: int, every: int) -> str:
    """`7/28 = 1/4`: a pupil may give either."""
    return " = ".join(dict.fromkeys([f"{good}/{every}", str(Fraction(good, every))]))


def scale(rng: Random, size: int, compound: bool = False) -> Question:
    """Three events, each with its own place on the probability scale."""
    tiles, events = rng.sample(SET, size), {letter: event(rng, compound) for letter in "ABC"}
    good = {letter: about(f"tiles with {kind}", tiles) for letter, (kind, _w) in events.items()}
    need(len({fact.number for fact in good.values()}) == 3)
    task = _("You take one of these without looking. Mark each letter on the scale.")
    lines = (f"{letter}: {words}" for letter, (_k, words) in events.items())
    answer = "; ".join(f"{letter} {Fraction(fact.number) / size}" for letter, fact in good.items())
    working = " ".join(f"{letter}: {fact.working}" for letter, fact in good.items())
    figure = figures.hand(tiles)._replace(ends_row=True), diagrams.scale(size)
    return drawn("\n".join([task, *lines]), answer, working, *figure)


def or_not(rng: Random, size: int = len(SET)) -> Question:
    """An event and its opposite, for one tile from the set or from a part of it."""
    tiles, (kind, words) = SET if size == len(SET) else rng.sample(SET, size), event(rng)
    fact = about(f"tiles with {kind}", tiles)
    need(1 < (good := int(fact.number)) < size - 1)
    task = _(
        "You take one of these {tiles}. Circle the outcomes of the event “{event}”. "
        "What is the probability that it happens? And that it does not?",
        tiles=ngettext("{n} tile", "{n} tiles", size),
        event=words,
    )
    answers = {_("Happens"): _out_of(good, size), _("Does not"): _out_of(size - good, size)}
    working = _("{outcomes} That leaves {rest}.", outcomes=fact.working, rest=size - good)
    across, gap = (7, 0.15) if size == len(SET) else (3, 0.6)
    rows = [figures.lying(tiles[at : at + across], gap=gap) for at in range(0, size, across)]
    figure = (row._replace(ends_row=True) for row in rows)
    return written(task, answers, working, *figure).on("one tile", min(good, size - good), size)


def enough_pips(rng: Random) -> Question:
    """An event, from the probability of its opposite."""
    least = rng.randint(4, 10)
    good = int(about(f"tiles with at least {least} pips").number)
    task = _(
        "You take one tile from the whole set of 28, and win if it has enough pips. The "
        "probability that you do not win is {chance}. How many of the tiles win? "
        "What are the fewest pips that win?",
        chance=(loses := 1 - Fraction(good, len(SET))),
    )
    working = _(
        "1 − {chance} = {wins}. Count down from 6-6: {good} tiles have {least} pips or more.",
        **{"chance": loses, "wins": f"{good}/{len(SET)}", "good": good, "least": least},
    )
    question = written(task, {_("Tiles"): good, _("Pips"): least}, working)
    return question.on("one tile", min(good, len(SET) - good), len(SET))


def _draws(tiles: Sequence[Tile], back: bool) -> list[tuple[Tile, ...]]:
    """The outcomes of two draws."""
    return list(product(tiles, repeat=2) if back else permutations(tiles, 2))


def grid(rng: Random, size: int, back: bool, begun: bool = False) -> Question:
    """A sample space to fill in. One that is `begun` has its first row done."""
    tiles = sorted(rng.sample([tile for tile in SET[1:] if tile.pips <= 2 * size], size), key=sum)
    need(len(pips := {tile.pips for tile in tiles}) == size)
    totals = {(one, other): one.pips + other.pips for one, other in _draws(tiles, back)}
    least = rng.choice(sorted(set(totals.values()))[1:])
    good = sum(total >= least for total in totals.values())
    fill = _("Fill the grid with their total pips.")
    fill = fill if back else _("Fill the grid with their total pips, or × if it cannot happen.")
    task = " ".join([_(TAKEN[back]), fill, _("What is the probability of {n} or more?", n=least)])
    rows = [[str(totals.get((one, other), "×")) for other in tiles] for one in tiles]
    working = _("Row by row: {rows}.", rows="; ".join(map(" ".join, rows)))
    figure = diagrams.sample_space(tiles, rows[0] if begun else ())
    question = written(task, _out_of(good, len(totals)), working, figure)
    return question.on("grid", frozenset(pips), back)


def tree(
    rng: Random, back: bool, wanted: Sequence[tuple[int, ...]], begun: bool = False
) -> Question:
    """A tree to fill in, for one of the `wanted` events. One that is `begun` has its first draw."""
    doubles, others, will_do = rng.randint(2, 5), rng.randint(2, 5), rng.choice(wanted)
    need(doubles != others and (not begun or doubles + others < 7))
    pile = Pile(doubles, doubles + others, back)
    paths = {route: [f"{top}/{of}" for top, of in pile.branches(route)] for route in ROUTES}
    good = [route for route in ROUTES if sum(route) in will_do]
    told = _(
        "A bag holds {doubles} and {others}.",
        doubles=ngettext("{n} double", "{n} doubles", doubles),
        others=ngettext("{n} other tile", "{n} other tiles", others),
    )
    task = " ".join([told, _(TAKEN[back]), _("Fill in the tree."), _(WANTED[will_do])])
    firsts, seconds = zip(*paths.values(), strict=True)
    answer = _out_of(pile.ways(good), pile.outcomes)
    working = _(
        "From the top, the first draw is {first}, and the second {second}. {sum}.",
        first=", ".join(firsts[::2]),
        second=", ".join(seconds),
        sum=f"{' + '.join(' × '.join(paths[route]) for route in good)} = {answer}",
    )
    figure = diagrams.tree((_("double"), _("other")), firsts[::2] if begun else ("", ""))
    return written(task, answer, working, figure).on("tree", doubles, others, back)
