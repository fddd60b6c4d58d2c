"""The keys for ages 5 to 7, against what their sheets show."""

import re

import pytest

from tests.challenges.generators.by_hand import SET
from tests.challenges.generators.sheets import asked, numbers, words


def tiles(text):
    return [(int(one), int(other)) for one, other in re.findall(r"(\d) and (\d)", text)]


def making(total):
    return [tile for tile in SET if sum(tile) == total]


def test_counting_pips():
    counted = asked(1, "pips", "one_sum", "all_pips") + asked(15, "how_many", "all_pips")
    for question, _ in counted:
        assert int(question.answer) == sum(numbers(words(question)))
    for question, parts in asked(1, "two_sums"):
        one, other = tiles(parts[""])
        assert (int(question.answer), one) == (sum(one), other[::-1])


@pytest.mark.parametrize("lesson", [1, 15])
def test_more_and_fewer(lesson):
    for question, parts in asked(lesson, "compare", *["most_pips"] * (lesson == 1)):
        best, second, *_ = sorted(tiles(parts[""]), key=sum, reverse="fewer" not in question.task)
        assert tiles(question.answer) == [best] and sum(best) != sum(second)
    for question, parts in asked(lesson, "how_many_more"):
        one, other = map(sum, tiles(parts[""]))
        assert int(question.answer) == abs(one - other) > 0


def test_the_hidden_half():
    for question, parts in asked(1, "fill_in"):
        assert numbers(parts[""])[0] + int(question.answer) == numbers(question.task)[0]
    for question, parts in (each for n in (1, 5, 15) for each in asked(n, "hidden_half")):
        *seen, total = numbers(parts[""])
        assert sum(seen) + int(question.answer) == total == numbers(question.task)[0]
        assert 1 <= int(question.answer) <= 6
    for question, _ in asked(1, "riddle") + asked(15, "riddle"):
        total, more = numbers(question.task)
        assert tiles(question.answer) == [(a, b) for a, b in making(total) if a - b == more]


def test_making_a_number():
    for question, _ in asked(1, "split", "every_way") + asked(15, "every_way"):
        right = making(numbers(question.task)[0])
        assert tiles(question.answer) == right and 2 <= len(right) <= 4
    for question, _ in asked(15, "makes"):
        offered = tiles(words(question))
        right = [tile for tile in offered if tile in making(numbers(question.task)[0])]
        assert tiles(question.answer) == right != offered


def test_making_ten():
    for question, _ in asked(15, "ten_frame"):
        frame = question.figure[0].body
        assert (frame.count('fill="#fff"'), frame.count('fill="#000"')) == (
            10,
            10 - int(question.answer),
        )
    for question, _ in asked(15, "ten_pairs"):
        top, _ten, below = (list(map(sum, tiles(part.words))) for part in question.figure)
        pairs = [f"{one} + {other}" for one in top for other in below if one + other == 10]
        assert question.answer.split("; ") == pairs and len(pairs) == len(below)


def test_the_missing_tile():
    for question, parts in asked(1, "missing"):
        seen = tiles(parts[""])
        (number,) = set.intersection(*map(set, seen))
        assert sorted(seen + tiles(question.answer)) == [tile for tile in SET if number in tile]
        assert numbers(question.task) in ([number], [])
