"""A game under the first release's rules opens in the first release, whatever was added since.

The tests pretend that `claims` and the "up" way of rounding came later.
"""

import json
import tomllib
from pathlib import Path

import pytest

from domino import KOZEL, MUGGINS, TELEPHONE, FileError, Round, Table
from domino.storage import options
from domino.storage.games import dumps, loads
from domino.widgets.table.sitting import stored

SAMPLE = (Path(__file__).parents[1] / "samples/round-v1.toml").read_text(encoding="utf-8")


def saved(rules):
    return dumps(Round.deal(rules, 1))


@pytest.fixture
def later(monkeypatch):
    monkeypatch.delitem(options.FIRST_RULES, "claims")
    monkeypatch.setitem(options.FIRST_RULES, "rounding", ("nearest", "muggins"))


@pytest.mark.parametrize("rules", [KOZEL, MUGGINS, TELEPHONE.replace(rounding="up")])
def test_the_first_games_are_written_as_the_first_release_wrote_them(rules):
    file = tomllib.loads(saved(rules))
    assert (file["version"], list(file["rules"])) == (1, list(tomllib.loads(SAMPLE)["rules"]))


def test_a_later_option_that_is_not_used_is_not_written(later):
    file = tomllib.loads(saved(KOZEL))
    assert (file["version"], "claims" in file["rules"]) == (1, False)


@pytest.mark.parametrize("rules", [MUGGINS, TELEPHONE.replace(rounding="up")])
def test_a_later_option_or_choice_raises_the_version(later, rules):
    assert tomllib.loads(saved(rules))["version"] == 2
    assert loads(saved(rules)).rules == rules


def test_a_preset_with_its_later_option_turned_off_comes_back_so(later):
    assert not loads(saved(MUGGINS.replace(claims=False))).rules.claims


def test_a_typed_file_that_only_names_its_game_gets_the_presets_later_option(later):
    head, rest = saved(MUGGINS).split("[rules]")
    assert loads(f'{head}[rules]\nname = "Muggins"\n{rest[rest.index("[[round]]") :]}').rules.claims


def test_a_version_that_no_rule_of_this_release_needs_is_refused():
    newer = saved(KOZEL).replace("version = 1", f"version = {options.newest_version() + 1}")
    with pytest.raises(FileError, match="newer Domino"):
        loads(newer)


@pytest.mark.parametrize(("rules", "version"), [(KOZEL, 1), (MUGGINS, 2)])
def test_a_tables_file_follows_the_same_rule(later, tmp_path, rules, version):
    stored.write(Table(rules, seed=1).sitting, file := tmp_path / "table.json")
    assert json.loads(file.read_bytes())["version"] == version
    assert stored.read(file).game.rules == rules
