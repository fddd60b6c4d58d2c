"""The teacher's guide is held to the lessons, the challenges and the engine."""

import argparse
import json
import re
import runpy
import shlex
from fractions import Fraction
from functools import cache
from itertools import permutations, product
from math import comb
from pathlib import Path

import pytest

from domino import (
    BLOCK,
    CLASSIC,
    FIVES_AND_THREES,
    KOZEL,
    MUGGINS,
    TELEPHONE,
    Hand,
    Round,
    chains,
    full_set,
    odds,
    simulate,
    stats,
)
from domino.challenges.language.quantities.tiles import pile
from domino.challenges.reader import read_challenges
from domino.challenges.scene import Scene
from domino.challenges.syllabus import LESSONS
from domino.course.commands import printing
from domino.course.sheets.choosing import choose
from domino.engine.scoring import Left, Result, hand_value, rounded
from domino.language import as_language
from tests.challenges.generators.by_hand import fives_and_threes, thirteen

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
SCRIPT = runpy.run_path(str(ROOT / "scripts" / "write_answers.py"))
SECTIONS = [
    "Objectives",
    "How to run it",
    "Key questions",
    "Common mistakes",
    "Support and extension",
    "To print",
    "Standards",
    "Answers to the challenges",
]
each_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=list(LESSONS))


def notes(lesson):
    return (DOCS / "teaching" / f"{lesson.id}.md").read_text(encoding="utf-8")


def section(lesson, heading):
    return notes(lesson).split(f"## {heading}\n")[1].split("\n## ")[0]


def prose(lesson):
    cells = json.loads((ROOT / "lessons" / f"{lesson.id}.ipynb").read_bytes())["cells"]
    return "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")


@each_lesson
def test_the_answers_are_the_engines(lesson):
    advice = "Run `python scripts/write_answers.py`."
    assert notes(lesson).endswith(SCRIPT["answers"](lesson.id)), advice


@each_lesson
def test_the_notes_are_whole_and_agree_with_the_lesson_and_the_guide(lesson):
    assert re.findall("^## (.*)", notes(lesson), re.MULTILINE) == SECTIONS
    age, minutes = re.search(r"\| (\S+) \| (\d+) minutes", notes(lesson)).groups()
    assert age == (f"{lesson.age}+" if lesson.number else "all")
    steps = re.findall(r"^\| (\d+) \|", section(lesson, "How to run it"), re.MULTILINE)
    assert sum(map(int, steps)) == int(minutes)
    standards = re.findall(r"^- ([\w.-]+\d)", section(lesson, "Standards"), re.MULTILINE)
    assert notes(lesson).startswith(f"# {lesson.heading}: ")
    link = f"[{lesson.heading}](teaching/{lesson.id}.md)"
    row = f"{link} | {age} | {minutes} | {', '.join(standards)}"
    assert f"{row.strip()} |\n" in (DOCS / "teaching.md").read_text(encoding="utf-8")


def test_the_guide_lists_the_lessons_of_the_syllabus():
    guide = (DOCS / "teaching.md").read_text(encoding="utf-8")
    assert re.findall(r"(?m)^\| \[.*?\]\(teaching/(.*?)\.md\)", guide) == list(LESSONS)


@each_lesson
def test_what_the_notes_point_to_is_in_the_lesson(lesson):
    there = re.findall(r"^#+ (.*)", prose(lesson), re.MULTILINE)
    there += [challenge.title for challenge in read_challenges(lesson.id).challenges]
    advice = " ".join(notes(lesson).partition(SCRIPT["HEADING"])[0].split())
    named = re.findall(r"\*([^*]+)\*", re.sub(r"\*\*.*?\*\*", "", advice))
    assert named
    assert set(named) - set(there) == set()


@pytest.mark.parametrize("lesson", list(LESSONS)[1:])
def test_every_lesson_but_the_first_has_a_worksheet(lesson):
    assert choose([lesson])


def test_every_print_command_in_the_guide_is_understood():
    parser = argparse.ArgumentParser()
    printing.add_arguments(parser)
    parser.add_argument("--lang", type=as_language)
    pages = [*DOCS.glob("teaching*.md"), *DOCS.glob("teaching/*.md")]
    text = "\n".join(page.read_text(encoding="utf-8") for page in pages)
    commands = re.findall(r"`domino print ([^`]+)`|^domino print (.*)", text, re.MULTILINE)
    assert len(commands) > len(LESSONS)
    for command in map("".join, commands):
        if command not in ("--pictures", "mine.toml"):
            words = parser.parse_args(shlex.split(command, comments=True)).sheets
            assert choose(words, kept=[KOZEL.replace(name="Our Kozel")])


def listed(things):
    return ", ".join(map(str, things))


def per_cent(share):
    return f"{float(share):.0%}"


def what_are_the_chances():
    whole, has_six = full_set(), [1, 1, 0, 0, 0]
    doubles = sum(tile.is_double for tile in whole)
    back, kept = (
        [*map(sum, each)] for each in (product(has_six, has_six), permutations(has_six, 2))
    )
    return [
        doubles,
        len(whole) - doubles,
        sum(tile.is_double or 6 in tile for tile in whole),
        len(whole) // 2,
        20 * doubles // len(whole),
        per_cent(comb(20, 5) * 3**15 / 4**20),
        back.count(1),
        back.count(0),
        *(per_cent(each.count(1) / len(each)) for each in (back, kept)),
        *(per_cent(1 - each.count(0) / len(each)) for each in (back, kept)),
        sum(Fraction(kept.count(sixes), len(kept)) for sixes in range(3)),
    ]


def number_games():
    halves = ["blank", "one", "two", "three", "four", "five", "six"]
    ways = {
        total: [f"{halves[t.high]}-{halves[t.low]}" for t in full_set() if t.pips == total]
        for total in range(13)
    }
    best = max(ways, key=lambda total: len(ways[total]))
    return [7 - 4, len(ways[7]), listed(ways[7]), best, len(ways[best]), listed(ways[10 - 8])]


@cache
def worked_out():
    """The bold answers to each lesson's key questions, in order."""
    whole, scene = full_set(), Scene.without_round(CLASSIC, Hand())
    sixes, fours = [t for t in whole if t.pips == 6], [t for t in whole if 4 in t]
    fish = ["6-5", "1-0 2-1 3-1"]
    moves = ["5-5", "5-2 left", "5-3 right", "6-5 up", "5-4 down"]
    doubles, draws = odds.doubles(), odds.draws(3, 14)
    tiny = Round.deal(BLOCK.replace(highest=2, hand_size=2), seed=18).play("1-1")

    def ending(rules, *hands):
        return Result(rules, tuple("ABCD"), tuple(Left.of(Hand(hand)) for hand in hands))

    def count(rules, table):
        return Round.from_hands(rules, ["0-0", "1-0"], table=table).count

    def margin(rounds):
        return stats.estimate([True, False] * (rounds // 2)).error

    return {
        1: [
            len(sixes),
            listed(sixes),
            len(fours),
            sum(t.count(4) for t in fours),
            len(whole),
            len(full_set(7)),
        ],
        2: [
            len(pile("throws", scene)),
            len(pile("chinese", scene)),
            sum(0 in t for t in whole),
            len(whole),
        ],
        3: [
            *(len(Round.deal(CLASSIC.replace(players=n), 1).boneyard) for n in (2, 4)),
            Round.from_hands(CLASSIC, ["0-0", "6-6"]).legal_moves[0],
            sum(6 in tile for tile in whole),
            *(
                "AB"[ending(CLASSIC.replace(blocked_by=by), *fish).winner]
                for by in ("pips", "tiles")
            ),
        ],
        5: [
            *(hand_value(Hand(hand), KOZEL) for hand in ("0-0", "0-0 3-1")),
            ending(KOZEL.replace(players=4, teams=True), "", "0-0", "1-1", "5-2").points[1],
            KOZEL.target - 1 - 88,
        ],
        6: [
            listed(count(TELEPHONE, listed(moves[:laid])).total for laid in range(1, 6)),
            *(rounded(pips, TELEPHONE.rounding) for pips in (22, 23, 2)),
        ],
        7: [
            listed(tile for tile in whole[2:] if count(MUGGINS, str(tile)).points),
            count(MUGGINS, "4-2, 4-4 left").total,
            listed(rounded(pips, MUGGINS.rounding) for pips in (6, 12, 13)),
            ending(MUGGINS.replace(players=3), "", "6-0", "4-2").points[0],
        ],
        8: [listed(rounded(7, way) for way in ("nearest", "up", "muggins")), len(whole) // 4],
        9: [
            Fraction(comb(3, 2), comb(6, 2)),
            *(comb(tiles, 2) for tiles in (21, 28)),
            *doubles.likeliest,
            *(per_cent(doubles[held]) for held in (2, 1)),
            f"{comb(len(whole), 7):,}",
            per_cent(doubles.at_least(1)),
        ],
        10: [
            *draws.likeliest,
            float(draws.mean),
            odds.draws(3, 12)[1],
            Fraction(3, 14),
            max(draws),
        ],
        11: [
            *(per_cent(simulate(game, 400_000).blocked.mean()) for game in (CLASSIC, BLOCK)),
            round(margin(10_000) / margin(1_000_000)) ** 2,
        ],
        12: [odds.holders(game.view(0))["2-2"][1] for game in (tiny, tiny.play("pass"))],
        13: [stats.estimate([True] * 108 + [False] * 92)],
        14: [
            *(chains.graph(full_set(highest)).halves[0] for highest in (3, 6)),
            "{} and {}".format(*chains.graph(whole.without(Hand("5-2")[0])).odd),
            "{}, {}, {} and {}".format(*(n for n in range(2, 10) if chains.ring(full_set(n)))),
        ],
        15: number_games(),
        16: what_are_the_chances(),
        17: [
            listed(thirteen([5, 6, 4])),
            *([*thirteen([first, None, 3])][-1] for first in (12, 13)),
            *thirteen([8 + 8 + 2]),
        ],
        18: [
            *(8 + 9 + partner for partner in (0, 5)),
            best := max(range(21), key=fives_and_threes),
            fives_and_threes(best),
            listed(each for each in range(21) if fives_and_threes(each) == 61 - 57),
            Round.from_hands(FIVES_AND_THREES, ["4-0", "6-1"], table="6-4", totals=(59, 0))
            .play("4-0")
            .view(0)
            .totals[0],
        ],
        19: [
            ada := comb(6, 2) - comb(3, 2),
            bo := 6 - 1,
            Fraction(comb(3, 2), ada),
            Fraction(3 - 1, bo),
            per_cent(1 - (comb(21, 5) + 7 * comb(21, 4)) / comb(28, 5)),
            per_cent(1 - comb(21, 4) / comb(27, 4)),
        ],
    }


@each_lesson
def test_the_answers_to_the_key_questions(lesson):
    bold = re.findall(r"\*\*(.*?)\*\*", section(lesson, "Key questions"))
    assert bold == [str(each) for each in worked_out().get(lesson.number, [])]
