"""What the commands print, and what the course's extension says, in the made-up language."""

import argparse
import re
from importlib import import_module

import pytest

from domino.course.cli import COMMANDS, main
from domino.course.jupyter.server import page_config
from domino.drawing import render
from tests.language.pseudo import english


def without_paths(words):
    return re.sub(r"\S*(/|\\|\.ipynb|\.toml)\S*", "", words)


@pytest.mark.parametrize("name", COMMANDS)
def test_the_help_of_a_command(name):
    parser = argparse.ArgumentParser(add_help=False)
    import_module(f"domino.course.commands.{COMMANDS[name][0]}").add_arguments(parser)
    said = " ".join(action.help for action in parser._actions)
    assert english(said, "%(default)s domino-report.csv") == []


def test_updating_resetting_and_checking(tmp_path, capsys):
    folder = ["--folder", str(tmp_path)]
    for words in (["update"], ["update"], ["reset", "3"], ["check", "7"], ["check", "none"]):
        main([*words, *folder])
    (tmp_path / "03-classic.ipynb").unlink()
    main(["update", *folder])
    said = without_paths(" ".join(capsys.readouterr()))
    assert len(said.splitlines()) >= 7 and english(said) == []


@pytest.mark.parametrize("words", ["open --port 0", "site FILE", "update --folder FILE"])
def test_a_refusal(words, tmp_path, capsys):
    (file := tmp_path / "1").touch()
    assert main([str(file) if word == "FILE" else word for word in words.split()]) == 1
    assert english(without_paths(capsys.readouterr().err)) == []


def test_the_extension_and_the_sites_front_page():
    config = page_config()
    words = config["dominoLanguages"]["en"]["words"]
    said = re.sub(r"\{\w+\}", "", " ".join(words.values()))
    assert "Run the lesson" in words and english(said) == []
    assert english(render("course/site/site.html", lesson="1", config=config)) == []
