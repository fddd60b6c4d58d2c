"""What the prose of lessons 0, 1, 2 and 4 states and no cell computes."""

import re
from collections import Counter
from itertools import product
from math import prod
from xml.etree import ElementTree

import pytest

from domino import (
    DominoError,
    Tile,
    full_set,
)
from domino.challenges.attempt import Attempt, solution
from domino.challenges.language.quantities.tiles import CHINESE_TWICE
from domino.challenges.syllabus import SHIPPED
from domino.drawing.picture import picture
from domino.widgets.activities import HistoryPicture
from domino.widgets.activities.history import CLAIMS, EVENTS, SIGNS
from tests.lessons.reading import assert_states, cells, offered, prose

PICTURES = SHIPPED.parent / "images/history"
YEARS = {1112, 1120, 1162, 1189, 1232, 1298, 1324, 1401, 1665, 1771, 1840, 1893, 1950, 2003}


def said(challenge):
    """Everything that the author of a challenge wrote for the learner."""
    reasons = [each.why for each in challenge.choices] + [why for _, why in challenge.slips]
    return " ".join(
        [challenge.task, *challenge.hints, *reasons, challenge.after, challenge.solution]
    )


def years(text):
    return set(map(int, re.findall(r"(?<!\d)\d{4}(?!\d)", text)))


@pytest.mark.parametrize("lesson", [1, 2])
def test_every_sum_is_right(lesson):
    text = " ".join([prose(lesson), *cells(lesson, "code"), *map(said, offered(lesson).values())])
    sums = re.findall(r"(\d+(?: [+×] \d+)+) = (\d+)", text)
    assert sums
    for terms, total in sums:
        assert sum(prod(map(int, t.split("×"))) for t in terms.split("+")) == int(total), terms


def test_the_figures_of_the_set():
    tiles = full_set()
    assert_states(1, "the-set-has-28-tiles", len(tiles), len(tiles))
    assert_states(1, "the-sets-pips", tiles.pips, tiles.pips)
    assert_states(1, "a-tile-is-4-by-2-cm", 4, 2)
    for number in range(7):
        halves = sum(tile.count(number) for tile in tiles)
        assert_states(1, "the-sets-pips", sum(number in tile for tile in tiles), halves)
    lightest, *_, heaviest = sorted(tiles, key=sum)
    assert_states(1, "lightest-and-heaviest", sum(lightest), sum(heaviest))


def test_the_figures_of_the_chinese_set():
    throws = {frozenset(dice) for dice in product(range(1, 7), repeat=2)}
    assert_states(2, "the-chinese-set", len(throws), len(CHINESE_TWICE))
    assert_states(2, "the-chinese-set", len(throws) + len(CHINESE_TWICE))


def test_the_picture_of_the_chinese_set_has_its_tiles_and_their_colours():
    drawn = Counter()
    for tile in ElementTree.parse(PICTURES / "chinese-tiles.svg").iterfind(".//*[@class='tile']"):
        halves = [[], []]
        for pip in tile.iterfind("{*}circle"):
            halves[int(pip.get("cy")) > 68].append(pip.get("fill") != "#ffffff")
        numbers = tuple(map(len, halves))
        reds = [3 if numbers == (6, 6) else n * (n in (1, 4)) for n in numbers]
        assert list(map(sum, halves)) == reds
        drawn[Tile(*numbers)] += 1
    assert drawn == Counter([*(tile for tile in full_set() if 0 not in tile), *CHINESE_TWICE])


@pytest.mark.parametrize("file", sorted(PICTURES.glob("*.svg")), ids=lambda file: file.stem)
def test_each_picture_is_shown_with_its_description_and_has_no_date_of_its_own(file):
    assert f'HistoryPicture("{file.stem}")' in "".join(cells(2, "code") + cells(14, "code"))
    drawing = ElementTree.parse(file).getroot()
    description = " ".join(drawing.findtext("{*}desc").split())
    assert description and picture(HistoryPicture(file.stem)).description == description
    assert years(" ".join(drawing.itertext())) <= YEARS


@pytest.mark.parametrize("name", ["map", "../table", 3, ["journey"]])
def test_a_picture_that_is_not_there_is_refused_with_the_names(name):
    with pytest.raises(DominoError, match="chinese-tiles"):
        HistoryPicture(name)


def test_every_claim_is_told_with_its_standing_and_sources():
    stamps = re.findall(
        r"(?m)^(\S) \*\*(.*?)\.\*\* <small>Sources?: (.*)</small>", "\n".join(cells(2, "markdown"))
    )
    plain = [(s, w.lower(), re.sub(r"[*\[\]]|\(http.*?\)|\.$", "", by)) for s, w, by in stamps]
    assert sorted(plain) == sorted((SIGNS[c.kind], c.standing, c.source) for c in CLAIMS.values())
    assert len(CLAIMS) == 10
    assert "ten claims" in prose(2)


def test_the_history_has_all_its_dates_and_no_others():
    assert years(" ".join([prose(2), *cells(2, "code")])) == YEARS
    shown = [" ".join(claim) for claim in CLAIMS.values()] + [
        f"{event.when} {event.story}" for event in EVENTS
    ]
    assert years(" ".join([*shown, *map(said, offered(2).values())])) == YEARS


def test_nothing_in_picture_dominoes_speaks_of_pips():
    words = [prose(4)]
    for challenge in offered(4).values():
        words += [said(challenge), solution(challenge).text]
        if challenge.goal:
            game = challenge.scene.game
            tries = [f"{tile} {end}" for tile in game.hands[game.turn] for end in game.ends]
            words += [Attempt(challenge).play(move).text for move in [*tries, "draw", "pass"]]
    assert not re.findall(r"pip|\b\d-\d\b", " ".join(words))
