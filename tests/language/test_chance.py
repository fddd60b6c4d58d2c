"""Odds, chains and their widgets, in the made-up language."""

import random
import re
from functools import partial

import pytest

from domino import BLOCK, CLASSIC, KOZEL, DominoError, Round, chains, explore, odds, stats
from domino.chance.hidden.clues import next_draw
from domino.course.sheets.class_list import read_names
from domino.drawing.picture import picture
from domino.widgets.explore.export import as_csv
from tests.language.pseudo import english

VIEW = Round.deal(CLASSIC, 1, names=["甲", "乙"]).view(0)


def english_in(panel, *actions, **fields):
    """What is left in English on a panel's page, or said aloud, after each of some actions."""
    shown = panel.html
    for action in actions:
        panel.act(action, **fields)
        shown += f"{panel.html} {panel.announcement}"
    return english(shown)


def english_on(still):
    return english(f"{still.image} {still.description}")


@pytest.mark.parametrize(
    ("make", "actions"),
    [
        (explore.doubles, "deal:1 guess:1 reveal page:class compare source:computer page:class"),
        (explore.draws, "set:put_back:true guess:13+ deal:10 page:figures page:working"),
        (
            partial(explore.question, lambda hand: 1, 1, given=lambda hand: 6 in hand),
            "guess:1 deal:1 reveal",
        ),
        (explore.opener, "deal:1 guess:1-1 reveal set:players:3"),
    ],
)
def test_an_explorer(make, actions):
    assert english_in(make(seed=1), *actions.split(), tallies="0 30\n1 2") == []


@pytest.mark.parametrize("lesson", [9, 11, 16])
def test_a_classs_grid(lesson):
    grid = explore.our_class(lesson)
    typing = "class.type:1:0:1:? class.type:2:0:1:30 tick reveal class.type:3:0:2:0 class.write"
    pastes = ["class.paste:1 2 3\n3 2 1", "class.layout:list", "class.paste:30 12", "class.clear"]
    assert english_in(grid, *typing.split(), *pastes) == english_on(grid.still()) == []


def test_an_explorers_still():
    assert english_on(explore.numbers().still()) == []


def test_a_puzzle():
    puzzle = explore.puzzle("0-1 1-2 2-0 1-1")
    actions = (
        "end:left hint tile:1-0 hint tile:2-1 drop:1-1:right tile:2-0 drop:2-0:right hint "
        "impossible reopen finish goal:line finish set:3 impossible finish own"
    )
    assert english_in(puzzle, *actions.split()) == english_on(puzzle.still()) == []
    assert english_in(explore.hidden_tile(4), "finish", "turn", "another") == []


@pytest.mark.parametrize(
    "make",
    [
        odds.pips,
        odds.numbers,
        odds.fitting,
        lambda: odds.doubles(0),
        lambda: odds.draws(1, 4),
        lambda: odds.distribution(lambda hand: hand.pips, 1, 2),
        lambda: odds.distribution(lambda hand: hand.pips, 1, 12, given=lambda hand: 6 in hand),
        *(partial(odds.holding, VIEW, 1, tiles) for tiles in (6, "6-6", VIEW.unseen)),
    ],
)
def test_a_distribution_and_its_working(make):
    exact = make()
    assert english_on(picture(exact)) == english(exact.working()._repr_html_()) == []


@pytest.mark.parametrize("tiles", ["", "1-2 2-3", "1-2 2-3 3-1", "1-1 2-2", "1-2 1-3 1-4"])
def test_chains(tiles):
    for thing in filter(None, [chains.graph(tiles), chains.line(tiles)]):
        assert english_on(picture(thing)) == []


@pytest.mark.parametrize("rules", [CLASSIC, BLOCK, KOZEL.replace(players=4, teams=True)])
def test_hidden_hands(rules):
    game, rng = Round.deal(rules, seed=3), random.Random(1)
    while not game.is_over:
        view = game.view(0)
        draw = next_draw(view) if view.can_draw else ""
        assert english_on(picture(odds.holders(view))) == []
        assert english(f"{odds.holders(view)!r} {draw}") == []
        game = game.play(rng.choice(game.legal_moves))


def test_estimates():
    assert english(f"{stats.estimate([7])} {stats.estimate([False] * 20)}") == []


@pytest.mark.parametrize("semicolons", [False, True])
@pytest.mark.parametrize("make", [odds.doubles, odds.opener, odds.draws])
def test_an_export_is_translated_and_can_be_pasted_back(make, semicolons):
    run = make().experiment(200)
    text = as_csv(run, semicolons=semicolons)
    assert english(re.sub(r"\de-\d", "", text)) == []
    assert run.exact.observed(text).tally == run.tally


@pytest.mark.parametrize("text", ["", "0 3\n9 1", "0 3\n1 -2", "0 1 2\n1 3 2"])
def test_tallies_that_cannot_be_read(text):
    with pytest.raises(DominoError) as error:
        odds.doubles().observed(text)
    assert english(error.value) == []


@pytest.mark.parametrize(
    "text", ["", "Аня,Ли,Дуб\nБо,Ким,Вяз", 'Имя,Балл\n"Аня,9', "Я" * 101, "%PDF"]
)
def test_a_class_list_that_cannot_be_used(tmp_path, text):
    (tmp_path / "7").write_text(text, encoding="utf-8")
    with pytest.raises(DominoError) as error:
        read_names(tmp_path / "7")
    assert english(error.value) == []
