"""Questions on the tiles themselves: counting, dice, pictures and chains."""

from __future__ import annotations

import random

from domino.challenges.language.facts import Fact, work_out
from domino.challenges.scene import Scene
from domino.chance import chains
from domino.course.sheets import figures
from domino.course.sheets.figures import Figure, figure
from domino.course.sheets.question import Question
from domino.engine import wording
from domino.engine.pictures import THEMES
from domino.engine.presets import CLASSIC, PICTURES
from domino.engine.rules import Rules
from domino.engine.tiles import Hand, Tile, full_set
from domino.text import listed

SET = full_set()


def about(phrase: str, tiles: Hand | None = None) -> Fact:
    """A quantity of the set, or of some loose tiles."""
    return work_out(phrase, Scene.without_round(CLASSIC, tiles or Hand()))


def add_up(rng: random.Random) -> Question | None:
    """A tile's pips, with the tile both ways round."""
    tile = rng.choice(SET)
    if tile.is_double:
        return None
    both = [(tile.high, tile.low), (tile.low, tile.high)]
    task = "One tile, turned round. Write a sum for each."
    working = f"{wording.added(both[0])} and {wording.added(both[1])}."
    drawn = figure(figures.lying(both, gap=1))
    return Question(task, drawn, str(tile.pips), working, blanks=("", ""))


def count_pips(rng: random.Random) -> Question:
    """The pips of one tile."""
    tile = rng.choice(SET[1:])
    drawn = figure(figures.lying([tile]))
    return Question("How many pips?", drawn, str(tile.pips), f"{wording.added(tile)}.", ("",))


def most_pips(rng: random.Random) -> Question | None:
    """The heaviest of four tiles."""
    tiles = Hand(rng.sample(SET, 4))
    fact = about("heaviest tile", tiles)
    if fact.number > 1:
        return None
    drawn = figure(figures.hand(tiles, gap=0.6))
    return Question("Circle the tile with the most pips.", drawn, str(fact.value), fact.working, ())


def fill_in(rng: random.Random) -> Question | None:
    """The half that makes up a total."""
    given, wanted = rng.randint(1, 6), rng.randint(1, 6)
    if (total := Tile(given, wanted).pips) > 10:
        return None
    task, working = f"Draw pips to make {total} in all.", f"{wording.added([given, wanted])}."
    return Question(task, figure(figures.to_draw(given)), str(wanted), working, ())


def split(rng: random.Random) -> Question:
    """Two ways to make a number."""
    total = rng.randint(3, 10)
    tiles = about(f"tiles in set with {total} pips").value
    task = f"Draw two different tiles with {total} pips each."
    working = "Any two of these. A tile turned round is the same tile."
    return Question(task, figure(figures.to_draw(tiles=2)), str(tiles), working, ())


def missing(rng: random.Random) -> Question:
    """The one tile that a number's family lacks."""
    number = rng.randint(1, 6)
    *shown, gone = rng.sample([tile for tile in SET if number in tile], 7)
    task = f"Seven tiles have a {number}. Draw the one that is missing."
    others = listed(sorted(tile.other(number) for tile in shown))
    working = f"The other halves show {others}, but no {gone.other(number)}."
    drawn = figure(figures.hand(shown), figures.to_draw(number))
    return Question(task, drawn, str(gone), working, ())


def throw(rng: random.Random) -> Question:
    """Two dice as a tile."""
    faces = rng.randint(1, 6), rng.randint(1, 6)
    task = (
        "Draw the tile for this throw. How many of the 36 throws of a red and a blue die give it?"
    )
    tile = Tile(*faces)
    ways = sum(Tile(red, blue) == tile for red in range(1, 7) for blue in range(1, 7))
    why = "Both dice must show the same." if ways == 1 else "The two dice can swap numbers."
    return Question(task, figure(figures.dice(*faces), figures.to_draw()), f"{tile}; {ways}", why)


def not_thrown(rng: random.Random) -> Question | None:
    """The tiles that only Europe has."""
    tiles = Hand(rng.sample(SET, 6))
    blanks = about("tiles with a 0", tiles)
    if not 1 <= blanks.number <= 3:
        return None
    task = "Every Chinese tile is a throw of two dice. Circle the tiles that cannot be Chinese."
    return Question(task, figure(figures.hand(tiles)), str(blanks.value), "No die has a blank.", ())


def throws_making(rng: random.Random) -> Question:
    """The different throws with a total."""
    total = rng.randint(4, 10)
    fact = about(f"tiles in throws with {total} pips")
    task = (
        f"Draw every different throw of two dice that makes {total}. You may not need every tile."
    )
    return Question(task, figure(figures.to_draw(tiles=3)), str(fact.value), fact.working, ())


def other_dice(rng: random.Random) -> Question:
    """The sets that other dice would give."""
    faces = rng.choice([3, 4, 5, 7, 8])
    tiles = full_set(faces)
    thrown = [tile for tile in tiles if tile.low]
    task = (
        f"Imagine dice with {faces} faces, 1 to {faces}. How many different tiles do two of them "
        "give? How many if a half may be blank too?"
    )
    working = f"{wording.added(range(1, faces + 1))}, and {faces + 1} more have a blank."
    blanks = ("Throws", "With blanks")
    return Question(task, Figure(), f"{len(thrown)}; {len(tiles)}", working, blanks)


def evidence(rng: random.Random) -> Question:
    """A claim to weigh. The lesson gives its standing; no engine could."""
    claim, standing, why = rng.choice(_CLAIMS)
    task = f"“{claim}” Is there evidence for this, or is it a legend? Say how you know."
    return Question(task, Figure(), standing, why, choices=("evidence", "legend"))


_CLAIMS = (
    ("Dominoes come from China.", "evidence", "Zhou Mi (1232–1298) wrote of pedlars selling them."),
    ("An official gave the game to Emperor Huizong.", "legend", "It was told centuries later."),
    (
        "Marco Polo brought dominoes to Europe.",
        "legend",
        "He died in 1324, four centuries before the game shows up there.",
    ),
    ("The game’s name is French.", "evidence", "A French dictionary of 1771 has it."),
)


def _theme(rng: random.Random) -> Rules:
    """One of the two themes whose pictures are easiest to tell apart, small and in grey."""
    return PICTURES.replace(pictures=THEMES[rng.choice(["animals", "transport"])])


def _circled(task: str, drawn: Figure, tiles: list[Tile], right: Tile, rules: Rules) -> Question:
    place = ("first", "second", "third", "fourth")[tiles.index(right)]
    return Question(task, drawn, place, f"{wording.tile_name(right, rules)}.", ())


def picture_fits(rng: random.Random) -> Question | None:
    """The one tile of three that matches a tile."""
    rules, (laid, *tiles) = _theme(rng), rng.sample(SET, 4)
    fitting = [tile for tile in tiles if set(tile) & set(laid)]
    if len(fitting) != 1:
        return None
    parts = figures.lying([laid], rules=rules), figures.lying(tiles, rules=rules)
    task = "Circle the tile that fits the top one."
    return _circled(task, figure(*parts, stacked=True), tiles, fitting[0], rules)


def picture_double(rng: random.Random) -> Question | None:
    """The double among four tiles."""
    rules, tiles = _theme(rng), rng.sample(SET, 4)
    doubles = [tile for tile in tiles if tile.is_double]
    if len(doubles) != 1:
        return None
    drawn = figure(figures.hand(tiles, rules=rules, gap=0.6))
    return _circled("Circle the tile with twins.", drawn, tiles, doubles[0], rules)


def picture_count(rng: random.Random) -> Question | None:
    """How often one picture shows."""
    rules, tiles, wanted = _theme(rng), Hand(rng.sample(SET, 5)), rng.randrange(7)
    if (times := about(f"halves showing {wanted}", tiles).number) < 2:
        return None
    picture = rules.pictures[wanted]
    drawn = figure(figures.how_many(wanted, rules), figures.hand(tiles, rules=rules), stacked=True)
    working = f"The {picture.label} shows {times} times."
    return Question(
        "How many of these are on the tiles?", drawn, str(times), working, choices=(*"123456",)
    )


def chain(rng: random.Random) -> Question:
    """Whether some tiles make a ring, a line or neither, each as often as the others."""
    ring, line = rng.choice([(True, True), (False, True), (False, False)])
    while True:
        graph = chains.graph(tiles := Hand(rng.sample(full_set(5), 5)))
        if (graph.has_ring, graph.has_line) == (ring, line):
            break
    task = "Join the numbers, one path for each tile. Can all five tiles make a ring or a line?"
    laid = " ".join(f"{left}-{right}" for left, right in chains.line(tiles) or ())
    choices = ("a ring", "only a line", "neither")
    working = f"{chains.why(tiles)} {laid and f'One way: {laid}.'}".strip()
    drawn = figure(figures.hand(tiles), figures.points(5))
    return Question(task, drawn, choices[2 - ring - line], working, choices=choices, blanks=())


def close_the_ring(rng: random.Random) -> Question | None:
    """The tile that turns a line into a ring."""
    tiles = Hand(rng.sample(SET, 6))
    graph = chains.graph(tiles)
    if not graph.has_line or graph.has_ring or Tile(*graph.odd) in tiles:
        return None
    task = "Seven tiles made a ring, and then one was hidden. Here are the other six. Which is it?"
    return Question(task, figure(figures.hand(tiles)), str(Tile(*graph.odd)), chains.why(tiles))


def whole_set_ring(rng: random.Random) -> Question:
    """Whether a whole set makes a ring."""
    highest = rng.choice([3, 4, 5, 7, 8, 9])
    graph = chains.graph(full_set(highest))
    task = (
        f"A set runs from 0-0 to {highest}-{highest}. How many halves show each number? "
        "Can the whole set make a ring?"
    )
    answer = f"{graph.halves[0]}; {'yes' if graph.has_ring else 'no'}"
    return Question(task, Figure(), answer, chains.why(graph.tiles), ("Halves", "A ring?"))
