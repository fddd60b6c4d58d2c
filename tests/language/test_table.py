"""The table and its aids, played through in the made-up language."""

import random

import pytest

from domino import CLASSIC, KOZEL, MUGGINS, TELEPHONE, DominoError, Table, pictures
from tests.language.pseudo import english
from tests.widgets.playing import do, offered, step

NOTATION = "my-challenges.toml saved-game domino.Challenges"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def seen(table, *actions):
    shown = []
    for action in actions:
        table.act(action)
        table.settle()
        shown += [table.html, table.announcement]
    return " ".join(shown)


@pytest.mark.parametrize(
    ("rules", "opponents"),
    [
        (KOZEL.replace(players=4, teams=True, target=1), "medium"),
        (MUGGINS.replace(highest=4, hand_size=4, target=10), "people"),
        (TELEPHONE.replace(highest=4, hand_size=4, target=5), "easy"),
        (pictures("fruit").replace(hand_size=3), "easy"),
    ],
    ids=lambda value: getattr(value, "name", value),
)
def test_a_round_with_every_aid(rules, opponents):
    table, rng = Table(rules, opponents=opponents, seed=2, show="odds"), random.Random(1)
    shown = table.still().image + " ".join(table.asleep)
    while not table.is_settled:
        if table.can_move:
            tile = table.game.hands[table.front][0]
            shown += seen(table, "end:left", f"drop:{tile}:down", "hint.ask", "challenge.open")
        shown += step(table, rng).html + table.announcement
    reviews = [act for act in offered(table) if act.startswith("review.open")][:1]
    shown += seen(table, *reviews, *["review.replay:1"] * len(reviews), "step:back", "branch")
    shown += seen(table, "opponents:people", "restart", "saving.save", "saving.list")
    assert english(shown, NOTATION) == []


def test_the_offer_to_carry_on_and_its_apology(tmp_path):
    table = Table(CLASSIC, opponents="people", open_hands=True, seed=1)
    do(table, f"drop:{table.game.legal_moves[0].tile}:")
    again = Table(CLASSIC, opponents="people", open_hands=True, seed=1)
    assert "kept.carry-on" in offered(again) and english(again.html) == []
    (file,) = again.keeping.shelf.others()
    file.write_text("{", encoding="utf-8")
    damaged = Table(CLASSIC, opponents="people", open_hands=True, seed=1)
    assert "kept.carry-on" not in offered(damaged) and english(damaged.html, file.name) == []


def test_a_bot_that_fails():
    def b(view, rng):
        return "pass"

    table = Table(CLASSIC.replace(opening="any"), opponents=b, seat=1, seed=1)
    assert english(seen(table, "tick")) == ["b"] and table.stuck


@pytest.mark.parametrize("wrong", [{"pace": -1}, {"open_hands": 1}, {"seat": 9}, {"show": 1}])
def test_a_mistake_in_the_call(wrong):
    with pytest.raises(DominoError) as refusal:
        Table(**wrong)
    assert english(refusal.value, "open_hands odds") == []
