"""Kinds of question on the tiles themselves: dice, pictures and chains."""

from collections.abc import Sequence
from dataclasses import replace
from math import comb
from random import Random

from domino.challenges.generators.question import (
    SET,
    Question,
    Span,
    about,
    chosen,
    drawn,
    need,
    written,
)
from domino.chance import chains
from domino.drawing import figures
from domino.engine import PICTURES, Rules, Tile, fits, full_set, wording
from domino.text import N_, _, listed, ngettext, pgettext

_PLACES = (N_("first"), N_("second"), N_("third"), N_("fourth"))
_CLAIMS = (  # with what is known of each, and whether it is a legend
    (N_("Dominoes come from China."), N_("Zhou Mi (1232–1298) wrote of pedlars selling them."), 0),
    (N_("An official gave the game to Emperor Huizong."), N_("It was told centuries later."), 1),
    (
        N_("Marco Polo brought dominoes to Europe."),
        N_("He died in 1324, four centuries before the game shows up there."),
        1,
    ),
    (N_("The game’s name is French."), N_("A French dictionary of 1771 has it."), 0),
)
_CHAINS = {  # by the number of tiles
    3: N_("Join the numbers, one path for each tile. Can all three tiles make a ring or a line?"),
    5: N_("Join the numbers, one path for each tile. Can all five tiles make a ring or a line?"),
    7: N_("Join the numbers, one path for each tile. Can all seven tiles make a ring or a line?"),
}
_RINGS = {
    3: N_(
        "Four tiles made a ring, and then one was hidden. Here are the other three. Which is it?"
    ),
    6: N_("Seven tiles made a ring, and then one was hidden. Here are the other six. Which is it?"),
    9: N_("Ten tiles made a ring, and then one was hidden. Here are the other nine. Which is it?"),
}


def throw(rng: Random) -> Question:
    """Two dice as a tile."""
    red, blue = rng.randint(1, 6), rng.randint(1, 6)
    task = _(
        "Draw the tile for this throw. How many of the 36 throws of a red and a blue die give it?"
    )
    ways = len({(red, blue), (blue, red)})
    why = _("Both dice must show the same.") if ways == 1 else _("The two dice can swap numbers.")
    answer = f"{Tile(red, blue)}; {ways}"
    figure = figures.dice(red, blue), figures.to_draw()
    return written(task, answer, why, *figure).on("throw", Tile(red, blue))


def not_thrown(rng: Random, size: int = 6) -> Question:
    """The tiles that only Europe has."""
    blanks = about("tiles with a 0", tiles := rng.sample(SET, size))
    need(1 <= blanks.number <= 3)
    task = _("Every Chinese tile is a throw of two dice. Circle the tiles that cannot be Chinese.")
    return drawn(task, blanks.value, _("No die has a blank."), figures.hand(tiles))


def throws(rng: Random, totals: Span = (4, 10)) -> Question:
    """The different throws with a total."""
    total = rng.randint(*totals)
    fact = about(f"tiles in throws with {total} pips")
    task = N_("Draw every different throw of two dice that makes {n}. You may not need every tile.")
    question = drawn(_(task, n=total), fact.value, fact.working, figures.to_draw(tiles=3))
    return question.on("make", total)


def high_throws(rng: Random) -> Question:
    """The tiles that reach a total, and the throws that give them."""
    least = rng.randint(6, 10)
    tiles = about(f"tiles in throws with at least {least} pips")
    doubles = about(f"tiles in throws with at least {least} pips and equal halves").number
    task = _(
        "You throw a red and a blue die, and want {least} or more. "
        "How many different tiles will do? How many of the 36 throws give them?",
        least=least,
    )
    working = _("{tiles} A double is one throw, and any other tile two.", tiles=tiles.working)
    answers = {_("Tiles"): tiles.number, _("Throws"): 2 * tiles.number - doubles}
    return written(task, answers, working)


def other_dice(rng: Random, sets: Sequence[int] = (3, 4, 5, 7, 8)) -> Question:
    """The sets that other dice would give."""
    sides = ngettext("{n} face", "{n} faces", faces := rng.choice(sets))
    dice = _("Imagine dice with {faces}, 1 to {last}.", faces=sides, last=faces)
    asked = _("How many different tiles do two of them give? How many if a half may be blank too?")
    added, more = wording.added(range(1, faces + 1)), faces + 1
    working = _("{sum}, and {more} more have a blank.", sum=added, more=more)
    answers = {_("Throws"): comb(faces + 1, 2), _("With blanks"): comb(faces + 2, 2)}
    return written(f"{dice} {asked}", answers, working).on("set", faces)


def which_set(rng: Random) -> Question:
    """A set, from the number of its tiles."""
    highest = rng.choice([7, 8, 9, 11, 12])
    tiles = ngettext("{n} tile", "{n} tiles", comb(highest + 2, 2))
    task = _("A whole set, from 0-0 up, has {tiles}. Which is its highest double?", tiles=tiles)
    added = wording.added(range(1, highest + 2))
    working = _("{sum}: a term for each number from 0 to {last}.", sum=added, last=highest)
    return written(task, f"{highest}-{highest}", working).on("set", highest)


def evidence(rng: Random, told: bool = False) -> Question:
    """A claim to weigh. The lesson gives its standing; no engine could."""
    claim, known, is_legend = rng.choice(_CLAIMS)
    task = N_("“{claim}” Is there evidence for this, or is it a legend? Say how you know.")
    question = chosen(_(task, claim=_(claim)), (_("evidence"), _("legend")), is_legend, _(known))
    return replace(question, tip=_(known) if told else "").on(claim)


def _theme(rng: Random) -> Rules:
    """One of the two themes whose pictures are easiest to tell apart, small and in grey."""
    return PICTURES.replace(pictures=rng.choice(["animals", "transport"]))


def _the_one(tiles: list[Tile], right: list[Tile], rules: Rules) -> tuple[str, str]:
    """Where the only right tile stands, and its name."""
    need(len(right) == 1)
    return _(_PLACES[tiles.index(right[0])]), f"{wording.tile_name(right[0], rules)}."


def picture_fits(rng: Random, size: int = 3, fitting: bool = True) -> Question:
    """The one tile that matches a tile, or the one that does not."""
    rules, (laid, *tiles) = _theme(rng), rng.sample(SET, size + 1)
    right = [tile for tile in tiles if fits(tile, laid) == fitting]
    place, name = _the_one(tiles, right, rules)
    top, row = figures.lying([laid], rules=rules), figures.lying(tiles, rules=rules)
    task = _("Circle the tile that fits the top one.")
    task = task if fitting else _("Circle the tile that does not fit the top one.")
    question = drawn(task, place, name, top._replace(ends_row=True), row)
    return question.on(rules.pictures, laid, *right)


def picture_gap(rng: Random) -> Question:
    """The one tile of three that joins two others. Each fits on one side at least."""
    rules, (far, left, right, beyond) = _theme(rng), rng.sample(range(7), 4)
    laid, bridge = [Tile(far, left), Tile(right, beyond)], Tile(left, right)
    tiles = rng.sample([tile for tile in SET if fits(tile, bridge) and tile not in laid], 3)
    place, name = _the_one(tiles, [tile for tile in tiles if tile == bridge], rules)
    one, other = (figures.lying([tile], rules=rules) for tile in ((far, left), (right, beyond)))
    top = figures.beside(one, figures.to_draw(), other)._replace(ends_row=True)
    task, row = _("Circle the tile that fills the gap."), figures.hand(tiles, rules=rules, gap=0.8)
    return drawn(task, place, name, top, row).on(rules.pictures, "gap", bridge)


def picture_double(rng: Random, size: int = 4) -> Question:
    """The double among some tiles."""
    rules, tiles = _theme(rng), rng.sample(SET, size)
    place, name = _the_one(tiles, [tile for tile in tiles if tile.is_double], rules)
    row = figures.hand(tiles, rules=rules, gap=0.6)
    return drawn(_("Circle the tile with twins."), place, name, row).on(name)


def picture_count(rng: Random, size: int = 5, times: Span = (2, 6)) -> Question:
    """How often one picture shows."""
    rules, tiles, wanted = _theme(rng), rng.sample(SET, size), rng.randrange(7)
    need(times[0] <= (shows := int(about(f"halves showing {wanted}", tiles).number)) <= times[1])
    task, name = _("How many of these are on the tiles?"), rules.pictures[wanted].name
    why = ngettext("The {name} shows {n} time.", "The {name} shows {n} times.", shows, name=name)
    figure = figures.how_many(wanted, rules), figures.hand(tiles, rules=rules)
    return chosen(task, "123456"[: times[1]], shows - 1, why, *figure)


def chain(rng: Random, size: int = 5, highest: int = 5) -> Question:
    """Whether some tiles make a ring, a line or neither, each as often as the others."""
    right = rng.randrange(
        len(words := (_("a ring"), _("only a line"), pgettext("line or ring", "neither")))
    )
    while True:
        graph = chains.graph(tiles := rng.sample(full_set(highest), size))
        if 2 - graph.has_ring - graph.has_line == right:
            break
    task, working = _(_CHAINS[size]), chains.why(tiles)
    if laid := " ".join(f"{left}-{right}" for left, right in chains.line(tiles) or ()):
        working = _("{reason} One way: {tiles}.", reason=working, tiles=laid)
    return chosen(task, words, right, working, figures.hand(tiles), figures.points(highest))


def close_the_ring(rng: Random, size: int = 6) -> Question:
    """The tile that turns a line into a ring."""
    graph = chains.graph(tiles := rng.sample(SET, size))
    need(graph.has_line and not graph.has_ring and Tile(*graph.odd) not in tiles)
    return written(_(_RINGS[size]), Tile(*graph.odd), chains.why(tiles), figures.hand(tiles))


def whole_set_ring(rng: Random, sets: Sequence[int] = (3, 4, 5, 7, 8, 9)) -> Question:
    """Whether a whole set makes a ring."""
    graph = chains.graph(tiles := full_set(rng.choice(sets)))
    whole = _("A set runs from 0-0 to {last}.", last=tiles[-1])
    asked = _("How many halves show each number? Can the whole set make a ring?")
    answers = {_("Halves"): graph.halves[0], _("A ring?"): _("yes") if graph.has_ring else _("no")}
    return written(f"{whole} {asked}", answers, chains.why(tiles)).on("ring", tiles[-1])


def left_out(rng: Random) -> Question:
    """How near a set comes to a ring that it cannot make."""
    odd = chains.graph(tiles := full_set(rng.choice([5, 7, 9]))).odd
    whole = _("A set runs from 0-0 to {last}.", last=tiles[-1])
    asked = _("What are the fewest tiles that you must leave out, for the rest to make a ring?")
    working = _(
        "Every number shows an odd number of times, and a tile left out mends two: say {tiles}.",
        tiles=listed(map(Tile, odd[::2], odd[1::2])),
    )
    return written(f"{whole} {asked}", len(odd) // 2, working).on("ring", tiles[-1])
