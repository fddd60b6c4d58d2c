"""Which kinds of question go on each lesson's worksheet."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from domino.challenges.generators import chance, experiments, games, tiles
from domino.challenges.generators.question import Kind, Question, make, need
from domino.challenges.scene import Scene
from domino.engine import Rules, Tile
from domino.engine.presets import CLASSIC, KOZEL, MUGGINS, TELEPHONE
from domino.text import N_, _


class Worksheet(NamedTuple):
    """A page has room for six questions, and an experiment takes the room of two."""

    reminder: str
    kinds: list[Kind | tuple[Any, ...]]  # a kind, alone or with its settings


def _double_at_an_end(scene: Scene) -> bool:
    terms = scene.game.count.terms
    return len(terms) > 1 and any(len(term.pips) == 2 for term in terms)


CASES: dict[str, Callable[[Scene], bool]] = {
    "any": lambda scene: True,
    "won": lambda scene: scene.game.result is not None and scene.game.result.winner is not None,
    "no-blank": lambda scene: Tile(0, 0) not in scene.tiles,
    "lone-blank": lambda scene: scene.tiles == (Tile(0, 0),),
    "blank-in-company": lambda scene: Tile(0, 0) in scene.tiles and len(scene.tiles) > 1,
    "plain": lambda scene: len(scene.game.layout.laid) > 1 and not _double_at_an_end(scene),
    "double": _double_at_an_end,
    "house": lambda s: _double_at_an_end(s) and any(term.is_house for term in s.game.count.terms),
    "empty-arms": lambda scene: len(scene.game.ends) == 4 and len(scene.game.count.terms) == 2,
    "arms": lambda scene: len(scene.game.count.terms) > 2,
}


def _practice(kind: Kind, rules: Rules, case: str = "any", **options: object) -> Kind:
    """The question that practice would begin with for some seed, if it shows the wanted case."""

    def practise(rng: Random) -> Question:
        question = make(kind, Random(rng.getrandbits(32)), rules.replace(**options))
        need(CASES[case](question.scene))
        paired = _("A and C play against B and D. {task}", task=question.task)
        return replace(question, task=paired) if question.scene.rules.teams else question

    return practise


WORKSHEETS = {
    "01-the-tiles": Worksheet(
        N_("The dots on a tile are called pips."),
        [tiles.pips, tiles.most_pips, tiles.two_sums, tiles.fill_in, tiles.split, tiles.missing],
    ),
    "02-a-thousand-years": Worksheet(
        N_("A 6 and a 2 is the same throw as a 2 and a 6, and it makes the same tile."),
        [tiles.throw, tiles.not_thrown, tiles.throws, tiles.other_dice, *[tiles.evidence] * 2],
    ),
    "03-classic": Worksheet(
        N_(
            "1-1 opens; failing that 2-2, and so on up to 6-6, then 0-0. With no double, 1-0, 2-0 …"
        ),
        [
            _practice(games.opener, CLASSIC),
            *[_practice(games.fits, CLASSIC)] * 2,
            games.what_now,
            _practice(games.fish, CLASSIC, draw=False),
            _practice(games.fish, CLASSIC, "won", draw=False, players=3, blocked_by="tiles"),
        ],
    ),
    "04-picture-dominoes": Worksheet(
        N_("For a grown-up to read aloud. Two tiles fit if they have a picture that is the same."),
        [*[tiles.picture_fits] * 4, tiles.picture_double, tiles.picture_count],
    ),
    "05-kozel": Worksheet(
        N_(
            "Losers add their own pips. A hand of only 0-0 counts {lone_blank}. "
            "Whoever reaches {target} is the Goat."
        ),
        [
            _practice(games.hand, KOZEL, "no-blank"),
            _practice(games.hand, KOZEL, "lone-blank"),
            _practice(games.hand, KOZEL, "blank-in-company"),
            _practice(games.settlement, KOZEL, players=3),
            _practice(games.settlement, KOZEL, players=4, teams=True),
            games.goat,
        ],
    ),
    "06-telephone": Worksheet(
        N_(
            "Add up the open ends. A double at an end counts both halves; the house, only until "
            "both its flanks are covered. At the end, the losers’ pips are rounded to the "
            "nearest five."
        ),
        [
            *[_practice(games.count, TELEPHONE, case) for case in ("house", "empty-arms", "arms")],
            (games.best_move, TELEPHONE),
            _practice(games.rounding, TELEPHONE),
            _practice(games.settlement, TELEPHONE),
        ],
    ),
    "07-muggins": Worksheet(
        N_(
            "Add up the open ends; a double counts both halves. At the end, round up to a five "
            "below ten, and else to the nearest."
        ),
        [
            *[_practice(games.count, MUGGINS, case) for case in ("plain", "double")],
            *[(games.best_move, MUGGINS)] * 2,
            _practice(games.rounding, MUGGINS),
            _practice(games.settlement, MUGGINS, players=3),
        ],
    ),
    "08-house-rules": Worksheet(
        N_("The same tiles can have another winner at another table."),
        [
            games.two_openings,
            *[games.two_fishes] * 2,
            *[(games.three_roundings, size) for size in (2, 4)],
            games.other_set,
        ],
    ),
    "09-the-odds-of-a-hand": Worksheet(
        N_("A chance is the number of ways that you want, divided by all the equally likely ways."),
        [experiments.deal_hands, chance.one_tile, chance.hands, chance.no_number, chance.doubles],
    ),
    "10-the-bazaar": Worksheet(
        N_("For one thing and then another, multiply their chances."),
        [experiments.draw_tiles, *[chance.next_fits] * 2, chance.second_draw, chance.longest_run],
    ),
    "11-a-million-games": Worksheet(
        N_("About 19 times in 20, an estimate is within its margin of the true chance."),
        [experiments.play_rounds, *[chance.read_a_run] * 2, chance.more_rounds, chance.luck_or_not],
    ),
    "12-hidden-hands": Worksheet(
        N_(
            "You play Block with B and C, with the set from 0-0 to 4-4. At first, count every way "
            "of sharing the hidden tiles as equally likely."
        ),
        [*[chance.must_hold] * 2, chance.possible_hands, *[(chance.holder, who) for who in "BBC"]],
    ),
    "13-strategy": Worksheet(
        N_("The hands lie open here. Try each of your moves, and look at what it leaves."),
        [*[games.block] * 2, *[games.safe] * 2, *[chance.luck_or_not] * 2],
    ),
    "14-chains-and-rings": Worksheet(
        N_("Halves touch in pairs, so look for the numbers that show an odd number of times."),
        [*[tiles.chain] * 4, tiles.close_the_ring, tiles.whole_set_ring],
    ),
}
