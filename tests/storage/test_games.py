import os
import random
from pathlib import Path

import pytest

import domino
from domino import KOZEL, MUGGINS, FileError, Match, Round
from domino.engine.presets import PICTURES

SAMPLES = Path(__file__).parent.parent / "samples"
ROUND = (SAMPLES / "round-v1.toml").read_text(encoding="utf-8")
MATCH = (SAMPLES / "match-v1.toml").read_text(encoding="utf-8")


@pytest.fixture
def load(tmp_path):
    def load(content):
        file = tmp_path / "game.toml"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return domino.load(file)

    return load


def test_a_round_of_version_1_opens_whole(load):
    hands, names = ["1-1 6-4 3-0", "3-1 5-5 2-0"], ["Маша", "Пётр"]
    game = Round.from_hands(MUGGINS, hands, "6-6 4-2", names=names).play("1-1")
    game = game.play("3-1 right", claim=False).call_muggins(0).play("3-0").play("2-0").play("draw")
    assert load(ROUND) == game


def test_a_match_of_version_1_opens_whole(load):
    match = load(MATCH)
    # 10 for 1-1 and 4-4, and 23 pips make 25; then 10 for 6-4, and 3 pips make 5.
    assert (match.names, match.totals, match.winner) == (("Ada", "Boris"), (50, 0), 0)


@pytest.mark.parametrize(
    "saved",
    [
        ROUND.encode("utf-8-sig"),
        ROUND.replace("\n", "\r\n").encode("utf-16"),
        b"\xfe\xff" + ROUND.encode("utf-16-be"),
        ROUND.encode("utf-16-le"),
        ROUND.replace("\n", "\r\n").encode("cp1251"),
        ROUND.replace("\n", "\r"),
        ROUND.upper().replace("МАША", "Маша").replace("ПЁТР", "Пётр"),
        ROUND.title(),
        ROUND.replace(' "', " “").replace('["', "[“").replace('"', "”"),
        ROUND.replace(" = ", "\u00a0=\u00a0"),
    ],
)
def test_it_loads_the_same_after_an_editor_has_been_at_it(load, saved):
    assert load(saved) == load(ROUND)


def test_western_names_in_notepads_ansi(load):
    text = ROUND.replace("Маша", "Zoë").replace("Пётр", "José")
    assert load(text.encode("cp1252")).names == ("Zoë", "José")


@pytest.mark.parametrize("name", ['"quoted" \\ #1', "“True”", "<b>&amp;", "🐐 = [x]"])
def test_any_name_comes_back(tmp_path, name):
    match = Match(KOZEL, names=[name, "B"])
    match.save(tmp_path / "m.toml")
    assert domino.load(str(tmp_path / "m.toml")).names == (name, "B")


def test_a_picture_game_keeps_its_pictures(tmp_path):
    game = Round.deal(PICTURES.replace(pictures="fruit"), 1)
    game.save(tmp_path / "p.toml")
    assert domino.load(tmp_path / "p.toml").rules.pictures[1].label == "apple"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not a saved game"),
        (b"\x89PNG\r\n\x1a\n\x81\x8d", "not text"),
        (ROUND.replace("version = 1", "version = 9"), "newer Domino, in format version 9"),
        (ROUND.replace("version = 1", 'version = "one"'), "whole number"),
        (ROUND.replace("3-0 right", "6-4 right"), r"move 3 \('6-4 right'\): 6-4 has no 3"),
        (ROUND.replace("3-0 right", "3-0 middle"), "move 3 .* 'middle' is not an end"),
        (ROUND.replace("by A", "by B"), "move 2 .* Only an opponent"),
        (ROUND.replace("6-6 4-2", "6-6 6-4"), "6-4 is dealt twice"),
        (ROUND.replace("players = 2", "players = 7"), "players must be"),
        (ROUND.replace("teams =", "taems ="), "'taems' is unknown"),
        (ROUND.replace("boneyard =", "boneyard"), r"line \d+: .*boneyard"),
        (MATCH.replace(' "6-4",', ' "2-1",'), "round 2, move 1 .* not in A's hand"),
        (MATCH.rpartition("[[round]]")[0], "cut short"),
        (ROUND.replace("version = 1", f"version = 0x{'f' * 5000}"), "thousands of digits"),
        (ROUND.replace("version = 1", f"version = 0x{'f' * 3000}"), r"version \d{59}…, and"),
        (ROUND.replace("players =", f"hand_size = {'9' * 4300}\nplayers ="), "has only 28"),
        (ROUND.replace("6-6 4-2", f"6-6{' ' * 900_000}x"), "'x' is not a tile"),
        (ROUND.replace("3-0 right", "draw " * 190_000), "is 190,000 moves"),
        ("a = " + "[" * 5000, "damaged"),
        ("#" * 1_000_001, "limit is 1 MB"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_file_that_cannot_be_read_says_why(load, content, cause):
    with pytest.raises(FileError, match=cause):
        load(content)


@pytest.mark.parametrize("text", [ROUND, MATCH], ids=["round", "match"])
def test_a_file_cut_anywhere_is_never_taken_for_a_shorter_game(load, text):
    for length in range(len(text.rstrip())):
        with pytest.raises(FileError):
            load(text[:length])


def test_a_value_of_the_wrong_kind_never_gives_a_traceback(load):
    rng, lines, refused = random.Random(1), MATCH.splitlines(), 0
    values = [
        "1",
        "-1",
        "1.5",
        "true",
        '"x"',
        "[]",
        "[1, 2]",
        "[[1, 2], [3]]",
        "{a = 1}",
        "[{}, {}]",
    ]
    for _ in range(600):
        at = rng.choice([at for at, line in enumerate(lines) if " = " in line])
        changed = f"{lines[at].partition(' = ')[0]} = {rng.choice(values)}"
        try:
            assert isinstance(load("\n".join([*lines[:at], changed, *lines[at + 1 :]])), Match)
        except FileError:
            refused += 1
    assert refused > 400


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(FileError, match="There is no file"):
        domino.load(tmp_path / "none.toml")
    with pytest.raises(FileError, match="is a folder"):
        domino.load(tmp_path)
    with pytest.raises(FileError, match="folder does not exist"):
        Round.deal(KOZEL, 1).save(tmp_path / "none" / "game.toml")


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_save_that_fails_leaves_the_old_file_whole(tmp_path, monkeypatch, step):
    def full(*_):
        raise OSError(28, "No space left on device")

    file, old = tmp_path / "game.toml", Round.deal(KOZEL, 1)
    old.save(file)
    monkeypatch.setattr(os, step, full)
    with pytest.raises(FileError, match="No space left"):
        Round.deal(KOZEL, 2).save(file)
    assert (domino.load(file), list(tmp_path.iterdir())) == (old, [file])
