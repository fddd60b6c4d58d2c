"""House rules that are kept under a name."""

import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import domino
from domino import BLOCK, COURTYARD_KOZEL, KOZEL, FileError, Round, RulesError
from domino.engine import PRESETS, game_name
from domino.storage import my_rules

SAMPLES = Path(__file__).parents[1] / "samples"
SHORT = KOZEL.replace(target=51)


@pytest.fixture
def folder():
    return Path(os.environ["DOMINO_PROGRESS"]).parent


def test_kept_rules_follow_the_presets_and_answer_to_their_name(folder):
    my_rules.keep("Zoya's", BLOCK.replace(players=3))
    my_rules.keep("  Our   Kozel ", SHORT)
    assert [*my_rules.games()] == [*PRESETS, "our kozel", "zoya's"]
    found = my_rules.named("OUR-kozel")
    assert (found, game_name(found)) == (SHORT, "Our Kozel")
    assert (my_rules.named("all_fives"), my_rules.named(SHORT)) == (domino.ALL_FIVES, SHORT)
    assert {file.name for file in folder.iterdir()} == {
        "my-rules-our-kozel.json",
        "my-rules-zoya-s.json",
    }
    with pytest.raises(RulesError, match=r"'ours' is not a game.*Your own are Our Kozel, Zoya's\."):
        my_rules.named("ours")


def test_with_no_file_of_stars_named_they_lie_beside_the_notebook(tmp_path, monkeypatch):
    monkeypatch.delenv("DOMINO_PROGRESS")
    monkeypatch.chdir(tmp_path)
    my_rules.keep("Ours", SHORT)
    assert [file.name for file in tmp_path.iterdir()] == ["my-rules-ours.json"]


@pytest.mark.parametrize("rules", [*PRESETS.values(), KOZEL.replace(winner_opens=True)], ids=str)
def test_every_game_comes_back_as_it_was_kept(rules):
    my_rules.keep("Ours", rules)
    assert my_rules.kept() == {"ours": rules}
    assert my_rules.named("ours").hand_size_given == rules.hand_size_given


def test_the_samples_still_open():
    one, two = (my_rules.read(SAMPLES / f"my-rules-{version}.json") for version in (1, 2))
    assert (one.name, one) == ("Short Kozel", SHORT)
    family = COURTYARD_KOZEL.replace(players=4, teams=True, lone_blank=10, opening="3-2")
    assert (two.name, two) == ("Дедушкин козёл", family)


def test_a_name_that_is_taken_is_replaced_only_on_request():
    my_rules.keep("Ours", SHORT)
    my_rules.keep("Ours", SHORT)
    with pytest.raises(my_rules.NameTaken):
        my_rules.keep("ours", BLOCK)
    assert my_rules.kept() == {"ours": SHORT}
    my_rules.keep("OURS", BLOCK, replace=True)
    assert [(each.name, each) for each in my_rules.kept().values()] == [("OURS", BLOCK)]
    for _twice in range(2):
        my_rules.forget("ours")
    assert my_rules.kept() == {}


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("courtyard_KOZEL", "Courtyard Kozel is one of the course’s own games"),
        (" ", "must be some text"),
        ("--", "only dashes"),
        ("{0}", "curly brackets"),
        ("x" * 31, "30 characters"),
        ("a\0b", "cannot be shown"),
    ],
)
def test_a_name_is_refused_with_the_reason(folder, name, cause):
    with pytest.raises(RulesError, match=cause):
        my_rules.keep(name, SHORT)
    assert [*folder.iterdir()] == []


def test_any_other_name_gets_a_file_of_its_own_in_the_folder(folder):
    names = ["../up", "up", "up!", "🐐", "🐟", "Козёл", "a:b*", "ﷺ" * 30]
    for target, name in enumerate(names, 1):
        my_rules.keep(name, KOZEL.replace(target=target))
    assert [my_rules.named(name).target for name in names] == [*range(1, 9)]
    assert len([*folder.iterdir()]) == len(names)


def test_windows_that_keep_at_once_lose_nothing():
    with ThreadPoolExecutor(4) as windows:
        [*windows.map(lambda n: my_rules.keep(f"Table {n}", KOZEL.replace(target=n)), range(1, 13))]
    assert sorted(each.target for each in my_rules.kept().values()) == [*range(1, 13)]


def test_a_copied_file_is_one_set_of_rules(folder):
    my_rules.keep("Ours", SHORT)
    shutil.copy(folder / "my-rules-ours.json", folder / "my-rules-ours (1).json")
    my_rules.keep("Ours", BLOCK, replace=True)
    assert my_rules.kept() == {"ours": BLOCK}
    my_rules.forget("Ours")
    assert [*folder.iterdir()] == []


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:70], "cut short"),
        (lambda text: "", "empty"),
        (lambda text: "[1]", "not a set of house rules"),
        (lambda text: json.dumps(json.loads(text) | {"version": 99}), "newer Domino"),
        (lambda text: text.replace('"players": 2', '"players": 5'), "from 2 to 4"),
        (lambda text: text.replace('"Ours"', '"Kozel"'), "course’s own games"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_and_never_touched(folder, spoil, cause):
    my_rules.keep("Ours", SHORT)
    my_rules.keep("Theirs", BLOCK)
    file = folder / "my-rules-ours.json"
    file.write_text(spoilt := spoil(file.read_text()))
    assert my_rules.kept() == {"theirs": BLOCK}
    with pytest.raises(RulesError, match=f"my-rules-ours.json: .*{cause}"):
        my_rules.named("Ours")
    my_rules.keep("Ours", KOZEL, replace=True)
    assert my_rules.named("Ours") == KOZEL
    my_rules.forget("Ours")
    assert file.read_text() == spoilt


def test_a_missing_folder_has_no_rules_and_takes_none(folder):
    folder.rmdir()
    assert my_rules.games() == PRESETS
    with pytest.raises(FileError, match="its folder does not exist"):
        my_rules.keep("Ours", SHORT)


def test_a_saved_game_has_its_own_copy_of_the_rules(tmp_path):
    game = Round.deal(my_rules.keep("Ours", SHORT), seed=1)
    game.save(file := tmp_path / "game.toml")
    my_rules.keep("Ours", BLOCK, replace=True)
    assert domino.load(file).rules == SHORT
    my_rules.forget("Ours")
    assert (domino.load(file), domino.load(file).rules.name) == (game, "Ours")
