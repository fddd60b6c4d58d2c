"""Kinds of question on the tiles themselves: counting, dice, pictures and chains."""

from random import Random

from domino.challenges.generators.question import Question, about, chosen, drawn, need, written
from domino.chance import chains
from domino.drawing import figures
from domino.engine import PICTURES, Rules, Tile, fits, full_set, wording
from domino.text import N_, _, listed, ngettext

SET = full_set()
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


def two_sums(rng: Random) -> Question:
    """A tile's pips, with the tile both ways round."""
    tile = rng.choice(SET)
    need(not tile.is_double)
    both = [(tile.high, tile.low), (tile.low, tile.high)]
    task = _("One tile, turned round. Write a sum for each.")
    working = f"{listed(map(wording.added, both))}."
    return Question(task, str(tile.pips), working, (figures.lying(both, gap=1),), ("", ""))


def pips(rng: Random) -> Question:
    """The pips of one tile."""
    tile = rng.choice(SET[1:])
    working = f"{wording.added(tile)}."
    return written(_("How many pips?"), {"": tile.pips}, working, figures.lying([tile]))


def most_pips(rng: Random) -> Question:
    """The heaviest of four tiles."""
    tiles = rng.sample(SET, 4)
    task, fact = _("Circle the tile with the most pips."), about("heaviest tile", tiles)
    need(fact.number == 1)
    return drawn(task, fact.value, fact.working, figures.hand(tiles, gap=0.6))


def fill_in(rng: Random) -> Question:
    """The half that makes up a total."""
    given, wanted = rng.randint(1, 6), rng.randint(1, 6)
    need(given + wanted <= 10)
    task = _("Draw pips to make {total} in all.", total=given + wanted)
    return drawn(task, wanted, f"{wording.added([given, wanted])}.", figures.to_draw(given))


def split(rng: Random) -> Question:
    """Two ways to make a number."""
    each = ngettext("{n} pip", "{n} pips", total := rng.randint(3, 10))
    task = _("Draw two different tiles with {pips} each.", pips=each)
    tiles = about(f"tiles in set with {total} pips").value
    working = _("Any two of these. A tile turned round is the same tile.")
    return drawn(task, tiles, working, figures.to_draw(tiles=2))


def missing(rng: Random) -> Question:
    """The one tile that a number's family lacks."""
    number = rng.randint(1, 6)
    *shown, gone = rng.sample([tile for tile in SET if number in tile], 7)
    task = _("Seven tiles have a {number}. Draw the one that is missing.", number=number)
    seen, lost = listed(sorted(tile.other(number) for tile in shown)), gone.other(number)
    working = _("The other halves show {numbers}, but no {number}.", numbers=seen, number=lost)
    return drawn(task, gone, working, figures.hand(shown), figures.to_draw(number))


def throw(rng: Random) -> Question:
    """Two dice as a tile."""
    red, blue = rng.randint(1, 6), rng.randint(1, 6)
    task = _(
        "Draw the tile for this throw. How many of the 36 throws of a red and a blue die give it?"
    )
    ways = len({(red, blue), (blue, red)})
    why = _("Both dice must show the same.") if ways == 1 else _("The two dice can swap numbers.")
    answer = f"{Tile(red, blue)}; {ways}"
    return written(task, answer, why, figures.dice(red, blue), figures.to_draw())


def not_thrown(rng: Random) -> Question:
    """The tiles that only Europe has."""
    blanks = about("tiles with a 0", tiles := rng.sample(SET, 6))
    need(1 <= blanks.number <= 3)
    task = _("Every Chinese tile is a throw of two dice. Circle the tiles that cannot be Chinese.")
    return drawn(task, blanks.value, _("No die has a blank."), figures.hand(tiles))


def throws(rng: Random) -> Question:
    """The different throws with a total."""
    total = rng.randint(4, 10)
    fact = about(f"tiles in throws with {total} pips")
    task = N_("Draw every different throw of two dice that makes {n}. You may not need every tile.")
    return drawn(_(task, n=total), fact.value, fact.working, figures.to_draw(tiles=3))


def other_dice(rng: Random) -> Question:
    """The sets that other dice would give."""
    tiles = full_set(faces := rng.choice([3, 4, 5, 7, 8]))
    sides = ngettext("{n} face", "{n} faces", faces)
    dice = _("Imagine dice with {faces}, 1 to {last}.", faces=sides, last=faces)
    asked = _("How many different tiles do two of them give? How many if a half may be blank too?")
    added, more = wording.added(range(1, faces + 1)), faces + 1
    working = _("{sum}, and {more} more have a blank.", sum=added, more=more)
    answers = {_("Throws"): sum(0 not in tile for tile in tiles), _("With blanks"): len(tiles)}
    return written(f"{dice} {asked}", answers, working)


def evidence(rng: Random) -> Question:
    """A claim to weigh. The lesson gives its standing; no engine could."""
    claim, known, is_legend = rng.choice(_CLAIMS)
    task = N_("“{claim}” Is there evidence for this, or is it a legend? Say how you know.")
    return chosen(_(task, claim=_(claim)), (_("evidence"), _("legend")), is_legend, _(known))


def _theme(rng: Random) -> Rules:
    """One of the two themes whose pictures are easiest to tell apart, small and in grey."""
    return PICTURES.replace(pictures=rng.choice(["animals", "transport"]))


def _the_one(tiles: list[Tile], right: list[Tile], rules: Rules) -> tuple[str, str]:
    """Where the only right tile stands, and its name."""
    need(len(right) == 1)
    return _(_PLACES[tiles.index(right[0])]), f"{wording.tile_name(right[0], rules)}."


def picture_fits(rng: Random) -> Question:
    """The one tile of three that matches a tile."""
    rules, (laid, *tiles) = _theme(rng), rng.sample(SET, 4)
    place, name = _the_one(tiles, [tile for tile in tiles if fits(tile, laid)], rules)
    top, row = figures.lying([laid], rules=rules), figures.lying(tiles, rules=rules)
    task = _("Circle the tile that fits the top one.")
    return drawn(task, place, name, top._replace(ends_row=True), row)


def picture_double(rng: Random) -> Question:
    """The double among four tiles."""
    rules, tiles = _theme(rng), rng.sample(SET, 4)
    place, name = _the_one(tiles, [tile for tile in tiles if tile.is_double], rules)
    row = figures.hand(tiles, rules=rules, gap=0.6)
    return drawn(_("Circle the tile with twins."), place, name, row)


def picture_count(rng: Random) -> Question:
    """How often one picture shows."""
    rules, tiles, wanted = _theme(rng), rng.sample(SET, 5), rng.randrange(7)
    need((times := int(about(f"halves showing {wanted}", tiles).number)) >= 2)
    task, name = _("How many of these are on the tiles?"), rules.pictures[wanted].name
    why = ngettext("The {name} shows {n} time.", "The {name} shows {n} times.", times, name=name)
    figure = figures.how_many(wanted, rules), figures.hand(tiles, rules=rules)
    return chosen(task, "123456", times - 1, why, *figure)


def chain(rng: Random) -> Question:
    """Whether some tiles make a ring, a line or neither, each as often as the others."""
    right = rng.randrange(len(words := (_("a ring"), _("only a line"), _("neither"))))
    while True:
        graph = chains.graph(tiles := rng.sample(full_set(5), 5))
        if 2 - graph.has_ring - graph.has_line == right:
            break
    task = _("Join the numbers, one path for each tile. Can all five tiles make a ring or a line?")
    working = chains.why(tiles)
    if laid := " ".join(f"{left}-{right}" for left, right in chains.line(tiles) or ()):
        working = _("{reason} One way: {tiles}.", reason=working, tiles=laid)
    return chosen(task, words, right, working, figures.hand(tiles), figures.points(5))


def close_the_ring(rng: Random) -> Question:
    """The tile that turns a line into a ring."""
    graph = chains.graph(tiles := rng.sample(SET, 6))
    need(graph.has_line and not graph.has_ring and Tile(*graph.odd) not in tiles)
    task = _(
        "Seven tiles made a ring, and then one was hidden. Here are the other six. Which is it?"
    )
    return written(task, Tile(*graph.odd), chains.why(tiles), figures.hand(tiles))


def whole_set_ring(rng: Random) -> Question:
    """Whether a whole set makes a ring."""
    graph = chains.graph(tiles := full_set(rng.choice([3, 4, 5, 7, 8, 9])))
    whole = _("A set runs from 0-0 to {last}.", last=tiles[-1])
    asked = _("How many halves show each number? Can the whole set make a ring?")
    answers = {_("Halves"): graph.halves[0], _("A ring?"): _("yes") if graph.has_ring else _("no")}
    return written(f"{whole} {asked}", answers, chains.why(tiles))
