"""Which questions go on each lesson's worksheet."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from domino.challenges.scene import Scene
from domino.course.sheets import on_chance, on_games, on_tiles
from domino.course.sheets.question import Maker
from domino.engine.presets import CLASSIC, KOZEL, MUGGINS, TELEPHONE
from domino.engine.rules import Rules
from domino.engine.tiles import Tile


class Worksheet(NamedTuple):
    """A lesson's sheet. An experiment takes the room of two questions, and a page has six."""

    lesson: str
    title: str
    reminder: str
    makers: tuple[Maker, ...]
    young: bool = False  # set in larger type

    @property
    def number(self) -> int:
        """The lesson's number."""
        return int(self.lesson[:2])


def _practice(
    topic: str, rules: Rules, wanted: Callable[[Scene], bool] | None = None, **options: object
) -> Maker:
    return partial(on_games.practise, topic=topic, rules=rules.replace(**options), wanted=wanted)


def _has_winner(scene: Scene) -> bool:
    return scene.game.result is not None and scene.game.result.winner is not None


def _no_blank(scene: Scene) -> bool:
    return Tile(0, 0) not in scene.tiles


def _lone_blank(scene: Scene) -> bool:
    return scene.tiles == (Tile(0, 0),)


def _blank_in_company(scene: Scene) -> bool:
    return not _no_blank(scene) and not _lone_blank(scene)


def _plain_ends(scene: Scene) -> bool:
    return len(scene.game.layout.laid) > 1 and not _double_at_an_end(scene)


def _double_at_an_end(scene: Scene) -> bool:
    terms = scene.game.count.terms
    return len(terms) > 1 and any(len(term.pips) == 2 for term in terms)


def _house_counts(scene: Scene) -> bool:
    return _double_at_an_end(scene) and any(term.is_house for term in scene.game.count.terms)


def _arms_are_empty(scene: Scene) -> bool:
    return len(scene.game.ends) == 4 and len(scene.game.count.terms) == 2


def _has_arms(scene: Scene) -> bool:
    return len(scene.game.count.terms) > 2


WORKSHEETS = (
    Worksheet(
        "01-the-tiles",
        "The tiles",
        "The dots on a tile are called pips.",
        (
            on_tiles.count_pips,
            on_tiles.most_pips,
            on_tiles.add_up,
            on_tiles.fill_in,
            on_tiles.split,
            on_tiles.missing,
        ),
        young=True,
    ),
    Worksheet(
        "02-a-thousand-years",
        "A thousand years",
        "A 6 and a 2 is the same throw as a 2 and a 6, and it makes the same tile.",
        (
            on_tiles.throw,
            on_tiles.not_thrown,
            on_tiles.throws_making,
            on_tiles.other_dice,
            on_tiles.evidence,
            on_tiles.evidence,
        ),
    ),
    Worksheet(
        "03-classic",
        "Classic",
        "1-1 opens; failing that 2-2, and so on up to 6-6, then 0-0. With no double, 1-0, 2-0 …",
        (
            _practice("opener", CLASSIC),
            _practice("fits", CLASSIC),
            _practice("fits", CLASSIC),
            on_games.what_now,
            _practice("fish", CLASSIC, draw=False),
            _practice("fish", CLASSIC, _has_winner, draw=False, players=3, blocked_by="tiles"),
        ),
    ),
    Worksheet(
        "04-picture-dominoes",
        "Picture dominoes",
        "For a grown-up to read aloud. Two tiles fit if they have a picture that is the same.",
        (*[on_tiles.picture_fits] * 4, on_tiles.picture_double, on_tiles.picture_count),
        young=True,
    ),
    Worksheet(
        "05-kozel",
        "Kozel",
        f"Losers add their own pips. A hand of only 0-0 counts {KOZEL.lone_blank}. "
        f"Whoever reaches {KOZEL.target} is the Goat.",
        (
            _practice("hand", KOZEL, _no_blank),
            _practice("hand", KOZEL, _lone_blank),
            _practice("hand", KOZEL, _blank_in_company),
            _practice("settlement", KOZEL, players=3),
            _practice("settlement", KOZEL, players=4, teams=True),
            on_games.goat,
        ),
    ),
    Worksheet(
        "06-telephone",
        "Telephone",
        "Add up the open ends. A double at an end counts both halves; the house, only until both "
        "its sides are covered. At the end, the losers’ pips are rounded to the nearest five.",
        (
            _practice("count", TELEPHONE, _house_counts),
            _practice("count", TELEPHONE, _arms_are_empty),
            _practice("count", TELEPHONE, _has_arms),
            partial(on_games.best_move, rules=TELEPHONE),
            _practice("rounding", TELEPHONE),
            _practice("settlement", TELEPHONE),
        ),
    ),
    Worksheet(
        "07-muggins",
        "Muggins",
        "Add up the open ends; a double counts both halves. At the end, round up to a five below "
        "ten, and else to the nearest.",
        (
            _practice("count", MUGGINS, _plain_ends),
            _practice("count", MUGGINS, _double_at_an_end),
            *[partial(on_games.best_move, rules=MUGGINS)] * 2,
            _practice("rounding", MUGGINS),
            _practice("settlement", MUGGINS, players=3),
        ),
    ),
    Worksheet(
        "08-house-rules",
        "House rules",
        "The same tiles can have another winner at another table.",
        (
            on_games.two_openings,
            *[on_games.two_fishes] * 2,
            partial(on_games.three_roundings, below_ten=True),
            partial(on_games.three_roundings, below_ten=False),
            on_games.other_set,
        ),
    ),
    Worksheet(
        "09-the-odds-of-a-hand",
        "The odds of a hand",
        "A chance is the number of ways that you want, divided by all the equally likely ways.",
        (
            on_chance.deal_hands,
            on_chance.one_tile,
            on_chance.how_many_hands,
            on_chance.no_number,
            on_chance.doubles_in_hand,
        ),
    ),
    Worksheet(
        "10-the-bazaar",
        "The bazaar",
        "For one thing and then another, multiply their chances.",
        (
            on_chance.draw_tiles,
            *[on_chance.next_fits] * 2,
            on_chance.second_draw,
            on_chance.longest_run,
        ),
    ),
    Worksheet(
        "11-a-million-games",
        "A million games",
        "About 19 times in 20, an estimate is within its margin of the true chance.",
        (
            on_chance.play_rounds,
            *[on_chance.read_a_run] * 2,
            on_chance.more_rounds,
            on_chance.luck_or_not,
        ),
    ),
    Worksheet(
        "12-hidden-hands",
        "Hidden hands",
        "You play Block with B and C, with the set from 0-0 to 4-4. At first, count every way of "
        "sharing the hidden tiles as equally likely.",
        (
            *[on_chance.must_hold] * 2,
            on_chance.possible_hands,
            *[partial(on_chance.before_and_after, seat=1)] * 2,
            partial(on_chance.before_and_after, seat=2),
        ),
    ),
    Worksheet(
        "13-strategy",
        "Strategy",
        "The hands lie open here. Try each of your moves, and look at what it leaves.",
        (*[on_games.block] * 2, *[on_games.safe] * 2, *[on_chance.luck_or_not] * 2),
    ),
    Worksheet(
        "14-chains-and-rings",
        "Chains and rings",
        "Halves touch in pairs, so look for the numbers that show an odd number of times.",
        (*[on_tiles.chain] * 4, on_tiles.close_the_ring, on_tiles.whole_set_ring),
    ),
)
