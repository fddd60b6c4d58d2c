import errno
import os
import subprocess
import sys
import time
import tomllib

import pytest

from domino import FileError
from domino.storage import files, toml
from domino.storage.files import clear_drafts, write_whole
from domino.storage.toml import parse_toml

unix = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix's processes or links")

# Writes a file, and waits for a line of input between the draft and the last step.
WRITER = """
import os, sys
from domino.storage.files import write_whole
os.fsync = lambda _: (print(flush=True), input())
write_whole(sys.argv[1], "theirs")
"""


@pytest.fixture
def writer(tmp_path):
    command = [sys.executable, "-c", WRITER, tmp_path / "theirs.txt"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        yield process
        process.kill()


def drafts(folder):
    return list(folder.glob(".domino-*.tmp"))


@unix
def test_the_draft_of_a_killed_writer_is_cleared(tmp_path, writer):
    writer.kill()
    writer.wait()
    assert drafts(tmp_path)
    write_whole(tmp_path / "mine.txt", "mine")
    assert os.listdir(tmp_path) == ["mine.txt"]


def test_a_live_writer_keeps_its_draft_however_slow_it_is(tmp_path, writer):
    (draft,) = drafts(tmp_path)
    os.utime(draft, (0, 0))
    write_whole(tmp_path / "mine.txt", "mine")
    assert draft.exists()
    writer.communicate(b"\n")
    assert (tmp_path / "theirs.txt").read_text() == "theirs"


@pytest.mark.parametrize("name", [".domino-0123456789ab.tmp", ".domino-elsewhere-999999999-ab.tmp"])
@pytest.mark.parametrize(("minutes", "stays"), [(-90, True), (0, True), (50, True), (70, False)])
def test_a_draft_from_elsewhere_is_cleared_after_an_hour(tmp_path, name, minutes, stays):
    others = [".domino-lessons.json", "notes.tmp", ".domino-my notes.tmp"]
    for each in (name, *others):
        (tmp_path / each).touch()
        os.utime(tmp_path / each, (0, time.time() - 60 * minutes))
    clear_drafts(tmp_path)
    assert set(os.listdir(tmp_path)) == {*others, *[name] * stays}


def test_a_writer_whose_draft_is_taken_writes_another(tmp_path, monkeypatch):
    replace = os.replace

    def too_late(draft, target):
        monkeypatch.undo()
        draft.unlink()
        replace(draft, target)

    monkeypatch.setattr(os, "replace", too_late)
    write_whole(tmp_path / "game.txt", "whole")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["whole"]


def test_a_folder_is_looked_through_only_at_the_first_write(tmp_path, monkeypatch):
    looked = []
    monkeypatch.setattr(files, "clear_drafts", looked.append)
    for move in "123":
        write_whole(tmp_path / "game.txt", move)
    assert looked == [tmp_path]


@pytest.fixture
def held(tmp_path, monkeypatch):
    """Has an old file refuse to be replaced so many times. Gives the list of the pauses made."""

    def hold(times, number=errno.EACCES):
        replace, pauses = os.replace, []

        def refuse(draft, target):
            if len(pauses) < times:
                raise OSError(number, "Access is denied")
            replace(draft, target)

        (tmp_path / "game.txt").write_text("old")
        monkeypatch.setattr(os, "replace", refuse)
        monkeypatch.setattr(time, "sleep", pauses.append)
        return pauses

    return hold


@pytest.mark.parametrize("times", [0, 1, 4])
def test_a_file_that_a_virus_scanner_holds_is_waited_for(tmp_path, held, times):
    pauses = held(times)
    write_whole(tmp_path / "game.txt", "new")
    assert ([file.read_text() for file in tmp_path.iterdir()], len(pauses)) == (["new"], times)


@pytest.mark.parametrize(("number", "most"), [(errno.EACCES, 2), (errno.EPERM, 0)])
def test_a_file_that_stays_held_is_soon_given_up(tmp_path, held, number, most):
    pauses = held(1000, number)
    with pytest.raises(FileError, match=r"Access is denied\. The old file is as it was\."):
        write_whole(tmp_path / "game.txt", "new")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
    assert sum(pauses) <= most


@unix
def test_a_link_and_a_private_file_stay_as_they_were(tmp_path):
    file, link = tmp_path / "game.txt", tmp_path / "link.txt"
    file.touch(0o600)
    link.symlink_to(file)
    write_whole(link, "new")
    assert (link.is_symlink(), file.read_text(), file.stat().st_mode & 0o777) == (
        True,
        "new",
        0o600,
    )


@pytest.mark.parametrize(
    "line",
    [
        "a." * 15_000 + "a = 1",
        "[" + "a . " * 15_000 + "a]",
        "b = { " + "\"a\".'a'." * 15_000 + "a = 1 }",
        "“a”]" + ".a" * 15_000 + " = 1",
    ],
    ids=["key", "section", "quoted", "curly"],
)
def test_a_key_of_thousands_of_parts_never_reaches_the_parser(monkeypatch, line):
    monkeypatch.delattr(tomllib, "loads")
    with pytest.raises(FileError, match="game, line 3: there are too many dots"):
        parse_toml(f'text = """one\ntwo"""\n{line}', "game")


@pytest.mark.parametrize("quotes", ['"{}"', "'{}'", '"""\n{}"""', "“{}”", "‘{}’", "“““{}”””"])
def test_dots_in_text_and_comments_are_no_key(quotes):
    dots = "a." * 50
    assert parse_toml(f"text = {quotes.format(dots)}  # {dots}", "game") == {"text": dots}


@pytest.mark.parametrize("unclosed", ["“x", "‘x ", "«", "„„„x”\n", '\\"""x"'])
def test_mending_stops_at_a_quote_that_never_closes(monkeypatch, unclosed):
    mend, tokens = toml._mend, []
    monkeypatch.setattr(toml, "_mend", lambda token: tokens.append(token[0]) or mend(token))
    with pytest.raises(FileError, match=r"line 2: .* is damaged or mistyped"):
        parse_toml(f"a = “fine”\nb = {unclosed * 50_000}", "game")
    assert tokens == ["“fine”", unclosed * 50_000]


def test_text_may_begin_with_quotes_of_its_own():
    assert parse_toml("a = „„„Fish” now”\nb = “x”", "game") == {"a": "„„Fish” now", "b": "x"}


@pytest.mark.parametrize("number", ["0x" + "f" * 5000, "0o" + "7" * 6000, "9" * 5000], ids=len)
@pytest.mark.parametrize("line", ["version = {}", "a = [{{ b = [{}] }}]"])
def test_a_number_of_thousands_of_digits_is_called_damage(line, number):
    with pytest.raises(FileError, match="game is damaged"):
        parse_toml(line.format(number), "game")
