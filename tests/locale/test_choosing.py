"""`set_language`, `DOMINO_LANG` and `--lang`."""

import os
import subprocess
import sys

import pytest

import domino
import start
from domino import text
from domino.course.cli import COMMANDS, main
from domino.course.folder import find_file
from tests.language.pseudo import english

SAY = "import domino; print(domino.Round.deal(domino.BLOCK, seed=1).check('draw'))"


def program(**environment):
    settings = os.environ | {"PYTHONUTF8": "1"} | environment
    command = [sys.executable, "-c", SAY]
    return subprocess.run(command, env=settings, capture_output=True, encoding="utf-8", check=True)


def test_a_program_gets_english_unless_it_asks():
    assert english(program(LANG="ru_RU.UTF-8", LANGUAGE="ru").stdout)
    assert not english(program(DOMINO_LANG="ru").stdout)
    wrong = program(DOMINO_LANG="xx")
    assert english(wrong.stdout) and "DOMINO_LANG: The course has no language 'xx'" in wrong.stderr


@pytest.mark.parametrize("name", ["ru", " RU ", "ru-RU", "ru_RU.UTF-8", "русский", "Russian"])
def test_the_names_of_a_language(name):
    domino.set_language(name)
    assert text.language().code == "ru"


@pytest.mark.parametrize("name", ["de", "", None, 7, "../ru"])
def test_a_wrong_name_changes_nothing(name):
    domino.set_language("ru")
    with pytest.raises(domino.DominoError, match=r"en \(English\) или ru \(Русский\)"):
        domino.set_language(name)
    assert text.language().code == "ru"


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_takes_it_and_leaves_the_caller_in_english(command, capsys):
    for words in ([command, "-h", "--lang", "ru"], ["--lang=ru", command, "-h"]):
        with pytest.raises(SystemExit):
            main(words)
        said = capsys.readouterr().out
        assert said.startswith("вызов:") and "--lang" in said and "show this" not in said
    assert text.language().code == "en" and "DOMINO_LANG" not in os.environ


def test_the_flag_outranks_the_variable(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("DOMINO_LANG", "ru")
    for words, is_english in (([], False), (["--lang", "en"], True)):
        assert main(["check", "0", *words]) == 0
        assert bool(english(capsys.readouterr().out)) == is_english


@pytest.mark.parametrize("words", [["--lang"], ["print", "--lang", "de"]])
def test_a_missing_or_unknown_language_is_refused(words, capsys):
    assert main(words) == 1
    assert "ru" in capsys.readouterr().err


def test_a_short_flag_keeps_its_meaning(tmp_path):
    assert main(["print", "1", "--l", "support", "--pupils", "1", "--out", str(tmp_path)]) == 0
    assert any("support" in file.name for file in tmp_path.iterdir())


def test_a_number_means_the_readers_edition_and_a_files_name_that_file():
    files = ["03-classic.ipynb", "03-classic.ru.ipynb", "20-mine.ipynb"]
    assert [find_file(name, files) for name in ("3", "03-classic.ru")] == files[:2]
    domino.set_language("ru")
    assert [find_file(name, files) for name in ("03-classic", "classic", "20")] == files


def test_a_full_disk_is_named_in_russian(tmp_path, monkeypatch, capsys):
    def full(*_args, **_options):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "replace", full)
    assert main(["update", "--folder", str(tmp_path), "--lang", "ru"]) == 1
    assert "на диске нет места" in capsys.readouterr().err


def test_the_installer_speaks_before_anything_is_installed(monkeypatch):
    sentence = "Making a virtual environment in {folder}"
    assert start._(sentence, folder="1") == "Making a virtual environment in 1"
    monkeypatch.setattr(sys, "argv", ["start.py", "present", "--lang", "ru"])
    assert start._(sentence, folder="1") == "Создаётся виртуальное окружение в 1"
