"""The draw of a class's tournament, and its chart and slips."""

import re
from collections import Counter
from itertools import combinations

import pytest

from domino import CLASSIC, KOZEL, MUGGINS
from domino.course.cli import main
from domino.course.sheets.tournament import draw

PAIRS = KOZEL.replace(players=4, teams=True)


@pytest.mark.parametrize("size", [*range(2, 12), 29, 30, 300])
def test_all_play_at_once_and_nobody_meets_or_rests_twice(size):
    drawn = draw(CLASSIC, [""] * size, None, seed=size)
    met = [frozenset(side.number for side in meeting.sides) for meeting in drawn.meetings]
    assert len(set(met)) == len(met) == drawn.matches * (size // 2)
    for match in range(1, drawn.matches + 1):
        now = [meeting for meeting in drawn.meetings if meeting.match == match]
        assert [meeting.table for meeting in now] == [*range(1, size // 2 + 1)]
        assert len({side for meeting in now for side in meeting.sides}) == size - size % 2
    assert max(row.count(None) for row in drawn.chart.values()) == size % 2


@pytest.mark.parametrize(("size", "matches"), [(4, 3), (7, 7), (10, 9)])
def test_with_enough_matches_all_play_all(size, matches):
    drawn = draw(CLASSIC, ["Ada"] * size, matches, seed=1)
    met = {tuple(sorted(side.number for side in meeting.sides)) for meeting in drawn.meetings}
    assert met == set(combinations(range(1, size + 1), 2))


def test_every_pupil_is_in_one_pair_and_the_odd_one_joins_a_pair():
    drawn = draw(PAIRS, [*"ABCDEFGHI"], None, seed=1)
    pairs = [re.findall("[A-I]", entrant.name) for entrant in drawn.entrants]
    assert sorted(map(len, pairs)) == [2, 2, 2, 3]
    assert Counter(name for pair in pairs for name in pair) == Counter("ABCDEFGHI")


def test_the_seed_repeats_the_draw():
    one, same, other = (draw(CLASSIC, [""] * 20, 3, seed).meetings for seed in (1, 1, 2))
    assert one == same != other


@pytest.mark.parametrize(
    ("rules", "words"), [(CLASSIC, "More ticks"), (KOZEL, "lower total"), (MUGGINS, "higher total")]
)
def test_the_slip_says_who_wins(rules, words):
    assert words in draw(rules, ["", ""], None, 1).how_to_win


def test_the_chart_and_the_slips_agree_and_names_stay_text(tmp_path):
    (tmp_path / "4B.txt").write_text("Ada\nBen\n<b>Cy</b>\nDi\nEd\n")
    words = ["tournament", "--names", str(tmp_path / "4B.txt"), "--out", str(tmp_path)]
    assert main(["print", *words]) == 0
    chart, slips = (
        (tmp_path / f"{it}-classic.html").read_text("utf-8") for it in ("tournament", "slips")
    )
    on_chart = set()
    for number, row in enumerate(chart.split('<th scope="row">')[1:], 1):
        for match, cell in enumerate(row.split("<td>")[1:], 1):
            for table, other in re.findall(r"Table (\d+)</b>against (\d+)", cell):
                on_chart.add((match, int(table), *sorted([number, int(other)])))
    found = re.findall(r'(?s)Match (\d) · Table (\d).*?"row">(\d).*?"row">(\d)', slips)
    assert on_chart == {(int(m), int(t), *sorted(map(int, sides))) for m, t, *sides in found}
    assert len(on_chart) == 10
    assert "&lt;b&gt;Cy" in chart and "&lt;b&gt;Cy" in slips and "<b>Cy" not in chart + slips
