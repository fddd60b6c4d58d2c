import json
import os
import random
import re
import sys
from fractions import Fraction
from pathlib import Path

import pytest

from domino import DominoError, explore

SAMPLE = Path(__file__).parents[2] / "samples/tallies-1.json"
SHEET = "Pair\t0\t1\t2\t3\t4 or more\nPair 1\t2\t7\t7\t3\t1\nPair 2\t1\t6\t8\t5\t0"


@pytest.fixture
def file():
    folder = Path(os.environ["DOMINO_PROGRESS"]).with_name(".domino-games")
    return folder / "tallies-doubles_6_7.json"


def did(panel, *actions):
    for action in actions:
        panel.act(action)
        assert panel.trouble == ""
    return panel.html


def typed(panel, *rows, first=0):
    """Type rows of counts, and let the keys rest."""
    for pair, row in enumerate(rows, first):
        did(panel, *(f"class.type:1:{pair}:{at}:{n}" for at, n in enumerate(row.split(), 1)))
    return did(panel, "tick")


def pooled(make=explore.doubles):
    explorer = make()
    did(explorer, "page:class")
    return explorer


def counts(panel):
    return list(panel.experiment.tally.values())


def test_typed_rows_are_added_up_and_judged_only_beside_the_exact_chances():
    explorer = pooled()
    page = typed(explorer, "2 7 7 3 1", "1 6 8 5 0")
    assert counts(explorer) == [3, 13, 15, 8, 1]
    assert "After 40 hands" in page and "luck" not in page and "36.1%" not in page
    assert "luck explains" in did(explorer, "reveal")
    assert "Finish each row" in typed(explorer, "90", first=2)
    assert "Pair 3 adds up to 90, and another to 20" in typed(explorer, "90 0 0 0 0", first=2)
    assert "Check the shuffle" in typed(explorer, "20 0 0 0 0", first=2)


def test_the_last_column_is_set_against_the_whole_tail():
    explorer = pooled(explore.draws)
    typed(explorer, "64 54 45 37 30 70")
    assert list(explorer.experiment.exact.values())[-1] == Fraction(9 * 8 * 7, 14 * 13 * 12)
    assert "6 or more" in explorer.html and "luck explains" in did(explorer, "reveal")


@pytest.mark.parametrize("slip", ["x", "-1", "2.5", "<b>"])
def test_a_slip_is_named_and_stops_the_verdict(slip):
    explorer = pooled()
    typed(explorer, "2 7 7 3 1", f"1 {slip}")
    page = did(explorer, "reveal")
    assert re.search("Pair 2: .* is not a count", page) and "fair shuffle" not in page
    assert "<b>&" not in page and 'value="<b>' not in page


def test_a_total_that_is_typed_as_one_more_pair_is_asked_about():
    explorer = pooled()
    assert "is the sum of the other rows" in typed(
        explorer, "2 7 7 3 1", "1 6 8 5 0", "3 13 15 8 1"
    )


def test_the_grid_outlives_a_slider_a_new_start_and_a_reload():
    explorer = pooled()
    typed(explorer, "2 7 7 3 1")
    assert "keeps its own" in did(explorer, "set:hand_size:2", "clear", "page:class")
    assert "hand of 7" in explorer.experiment.exact.question.title
    assert counts(explorer) == counts(pooled()) == counts(explore.our_class(9)) == [2, 7, 7, 3, 1]
    assert "keeps its own" not in did(explorer, "back")


def test_two_tabs_type_into_one_grid():
    one, other = pooled(), pooled()
    typed(one, "2 7 7 3 1")
    typed(other, "1 6 8 5 0", first=1)
    did(one, "class.look")
    assert counts(one) == counts(other) == [3, 13, 15, 8, 1]


def test_a_class_that_is_put_away_can_be_brought_back():
    explorer = pooled()
    typed(explorer, "2 7 7 3 1")
    assert "Bring back 20 hands" in did(explorer, "class.clear", "class.clear")
    typed(explorer, "1 1 1 1 1")
    explorer = pooled()
    assert "Bring back 5 hands" in did(explorer, "class.restore")
    assert counts(explorer) == [2, 7, 7, 3, 1]


def test_a_paste_shows_what_each_line_was_taken_for_and_a_press_changes_it():
    explorer = pooled()
    page = did(explorer, f"class.paste:{SHEET}\nGuess\t4\t4\t4\t4\t4")
    assert "(&#39;Guess&#39;): guess" in page and counts(explorer) == [3, 13, 15, 8, 1]
    did(explorer, "class.count:r3", "class.omit:r1", "class.done")
    assert counts(explorer) == counts(pooled()) == [5, 10, 12, 9, 4]


def test_a_paste_with_two_readings_has_no_plot_and_no_verdict_until_it_is_settled():
    explorer = pooled()
    page = did(explorer, "guess:2", f"class.paste:{SHEET}\nBefore\t9\t9\t2\t0\t0", "class.done")
    assert "It is not clear" in page and "fair shuffle" not in page and "<img" not in page
    assert sum(counts(explore.our_class(9))) == 0
    assert "luck explains" in did(explorer, "class.omit:r3")


@pytest.mark.parametrize(("way", "hands"), [("way:add", 80), ("way:replace", 40), ("cancel", 40)])
def test_a_second_paste_is_added_only_when_asked_and_only_once(way, hands):
    explorer = pooled()
    page = did(explorer, f"class.paste:{SHEET}", "class.done", f"class.paste:{SHEET}")
    assert "has 40 hands in it already" in page
    did(explorer, f"class.{way}", f"class.{way}", "class.done")
    assert explorer.experiment.trials == hands


def test_a_paste_with_wider_columns_widens_the_grid():
    explorer = pooled()
    typed(explorer, "2 7 7 3 1")
    did(explorer, "class.paste:Doubles,0,1,2 or more\nPair 2,1,6,13", "class.way:add")
    assert counts(explorer) == [3, 13, 24]


def test_the_classs_figures_are_downloaded_and_the_computers_are_kept_apart(monkeypatch):
    explorer, files = explore.doubles(seed=1), []
    monkeypatch.setattr(explorer, "download", lambda *file: files.append(file))
    did(explorer, "guess:1", "deal:10")
    explorer.act("compare", tallies="Doubles\tHands\n0\t3\n1\t9\n2\t12\n3\t6")
    did(explorer, "page:figures", "export")
    assert "\r\n2,12,0.4,0.360908,427329," in files[0][1]
    did(explorer, "source:computer")
    assert explorer.experiment.trials == 10


def test_a_file_of_version_1_opens_whole(file):
    file.parent.mkdir()
    file.write_bytes(SAMPLE.read_bytes())
    explorer = pooled()
    assert counts(explorer) == [3, 13, 15, 8, 1] and "Ada and Boris" in explorer.html
    did(explorer, "class.restore")
    assert counts(explorer) == [3, 8, 4] and explorer.experiment.exact[1] == Fraction(3, 5)
    did(explorer, "class.restore")
    assert json.loads(file.read_bytes()) == json.loads(SAMPLE.read_bytes())


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("]}\n]}", "", "cut short"),
        ('"version": 1', '"version": 2', "newer Domino"),
        ('"hand_size": 7', '"hand_size": 70', "28 tiles"),
        ("[0, 1, 2]", "[0, 1, 9]", "columns do not fit"),
        ('"8", "4"', '"8"', "rows do not fit"),
    ],
)
def test_a_file_that_cannot_be_read_is_set_aside(file, old, new, cause):
    file.parent.mkdir()
    file.write_text(text := SAMPLE.read_text(encoding="utf-8").replace(old, new))
    explorer = pooled()
    assert cause in explorer.html
    typed(explorer, "2 7 7 3 1")
    assert file.with_suffix(".unread.json").read_text() == text and pooled().experiment.trials == 20


def test_a_grid_that_cannot_be_written_says_so_and_still_works(file):
    file.parent.write_text("in the way")
    explorer = pooled()
    assert "cannot be kept" in typed(explorer, "2 7 7 3 1") and explorer.experiment.trials == 20


def test_the_grid_goes_on_where_plots_cannot_be_loaded(monkeypatch):
    monkeypatch.setitem(sys.modules, "domino.drawing.plots.odds", None)
    assert "halted" in typed(explore.our_class(16), "6 14")
    assert "luck explains" in did(explore.our_class(16), "reveal")


def test_experiments_that_have_no_explorer():
    tiles, rounds = explore.our_class(16), explore.our_class(11)
    typed(tiles, "6 14")
    typed(rounds, "40 2")
    assert list(tiles.experiment.exact.values()) == [Fraction(7, 28), Fraction(21, 28)]
    assert "luck explains" in did(tiles, "reveal")
    assert "with more care" in did(rounds, "reveal")
    with pytest.raises(DominoError, match="9, 10, 11 or 16"):
        explore.our_class(3)


@pytest.mark.parametrize("make", [explore.doubles, explore.opener, explore.draws, explore.pips])
def test_nothing_on_offer_breaks_it_and_a_reload_finds_the_same_grid(make, monkeypatch):
    monkeypatch.setattr("domino.widgets.explore.pooling.pool.Pool.plot", lambda *_: "")
    explorer, rng = pooled(make), random.Random(1)
    pastes = [SHEET, "1 2 3\n3 2 1", "2 1 0 2", "", "1-1 5\n2-2 3", "40, 3\n41 or more, 4", "what"]
    for _step in range(60):
        offered = re.findall(r'data-act="(class\.[^"]*|reveal|back|compare)"', explorer.html)
        box = f"{rng.randrange(3)}:{rng.randrange(6)}:{rng.choice(['3', '', 'x'])}"
        slider = f"set:{'fitting' if make is explore.draws else 'hand_size'}:{rng.randint(1, 7)}"
        more = [f"class.paste:{rng.choice(pastes)}", f"class.type:1:{box}", slider]
        did(explorer, *[rng.choice(offered + more * 2)] * rng.randint(1, 2))
    assert sum(pooled(make)._pool.grid.totals) == sum(explorer._pool.grid.totals)
