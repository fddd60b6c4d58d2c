"""Printed sheets, `domino print` and practice questions leave no English unmarked."""

import argparse
import re
from itertools import islice
from pathlib import Path

import pytest

from domino import KOZEL, DominoError
from domino.challenges.generators.practice import questions
from domino.course.commands import printing
from tests.language.pseudo import english

SAMPLE = Path(__file__).parents[1] / "samples/challenges-1.toml"


def run(*words):
    parser = argparse.ArgumentParser()
    printing.add_arguments(parser)
    return printing.run(parser.parse_args([*words, "--no-browser", "--out", "1"]))


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_whole_kit(tmp_path, capsys):
    run("--pupils", "3")
    run("kozel", "--pupils", "1", "--rules", "players=4", "teams=true")
    run("scores", "--rules", "target=9")
    run("quiz", "5", "16", "--pupils", "1", "--level", "stretch")
    run("tournament", "kozel", "--pupils", "9", "--rules", "players=4", "teams=true")
    run("tournament", "--pupils", "3")
    shown = {file.name: english(file.read_text("utf-8"), "p") for file in tmp_path.glob("1/*")}
    assert {name: words for name, words in shown.items() if words} == {}
    said = re.sub(r"\S+\.html", "", capsys.readouterr().out.replace(str(tmp_path), ""))
    assert english(said) == []


def test_a_file_of_challenges(tmp_path):
    text = SAMPLE.read_text("utf-8")
    (tmp_path / "7.toml").write_text(text, "utf-8")
    run("7.toml")
    assert [english(file.read_text("utf-8"), text) for file in tmp_path.glob("1/*")] == [[]] * 3


@pytest.mark.parametrize(
    "words",
    [
        *("mugins", "--rules kozel", "7 --rules target=9", "block --rules target=9"),
        *("quiz", "quiz 3-5", "quiz 0", "quiz 3 --questions 99", "tiles --matches 3"),
        *("tournament --pupils 1", "tournament --rules players=3", "tournament --matches 99"),
    ],
)
def test_the_commands_refusals(words):
    with pytest.raises(DominoError) as refusal:
        run(*words.split())
    assert (
        english(
            refusal.value,
            f"{words} domino print muggins --rules target tournament teams true players",
        )
        == []
    )


def test_the_commands_help():
    printing.add_arguments(parser := argparse.ArgumentParser(add_help=False))
    assert english(" ".join(action.help for action in parser._actions), "%(default)s") == []


@pytest.mark.parametrize("rules", [None, "picture dominoes", KOZEL.replace(players=4, teams=True)])
def test_practice(rules):
    for each in islice(questions(rules=rules, seed=1), 21):
        choices = [words for choice in each.choices for words in (choice.text, choice.why)]
        assert english(" ".join([each.title, each.task, *each.hints, *choices])) == []


def test_what_progress_keeps_is_not_translated():
    challenge = next(questions("count"))
    assert (challenge.id, challenge.idea) == ("count", "The count")
