"""Printed sheets, `domino print` and practice questions leave no English unmarked."""

import argparse
import re
from itertools import islice

import pytest

from domino import KOZEL, DominoError
from domino.challenges.generators.practice import questions
from domino.course.commands import printing
from tests.language.pseudo import english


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
    shown = {file.name: english(file.read_text("utf-8"), "p") for file in tmp_path.glob("1/*")}
    assert {name: words for name, words in shown.items() if words} == {}
    said = re.sub(r"\S+\.html", "", capsys.readouterr().out.replace(str(tmp_path), ""))
    assert english(said) == []


@pytest.mark.parametrize(
    "words", ["mugins", "--rules kozel", "7 --rules target=9", "block --rules target=9"]
)
def test_the_commands_refusals(words):
    with pytest.raises(DominoError) as refusal:
        run(*words.split())
    assert english(refusal.value, f"{words} domino print muggins --rules target") == []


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
