import re

import pytest

from domino import FileError
from domino.challenges.reader import read_challenges
from tests.challenges.making import HEAD, SAMPLE, make, text_of

TEXT = SAMPLE.read_text(encoding="utf-8")


def saved(folder, content, name=SAMPLE.name):
    path = folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def test_the_sample_of_version_1_has_every_kind():
    book = read_challenges(SAMPLE)
    assert [each.kind for each in book.challenges] == ["move", "plan", "number", "choice", "spot"]
    assert book.challenges[0].scene.game.ends == {"left": 4, "right": 2}
    assert book.challenges[0].scene.rules.name == "Muggins"


@pytest.mark.parametrize(
    "content",
    [
        *(TEXT.replace("\n", "\r\n").encode(e) for e in ("utf-8-sig", "utf-16", "cp1252")),
        b"\xfe\xff" + TEXT.encode("utf-16-be"),
        re.sub(r'"([^"]*)"', r"“\1”", TEXT),
        re.sub(r'"([^"]*)"', r"«\1»", TEXT),
        re.sub(r"(?m)^\w+", lambda key: key[0].upper(), TEXT).replace("true", "True"),
        TEXT.replace("[[challenge]]", "[[Challenge]]", 2).replace('"move"', '"Move"'),
        TEXT.replace('"Muggins"', '"MUGGINS"').replace("3-1 right", "1:3 Right"),
        TEXT.replace("4-4 4-3 2-1", "4:4, [3|4]; 1–2").replace("answer = 12", 'answer = "12"'),
        TEXT.replace(" = ", "\u00a0=\u00a0"),
    ],
    ids=range(11),
)
def test_a_file_as_a_teacher_saves_it_gives_the_same_challenges(tmp_path, content):
    assert read_challenges(saved(tmp_path, content)) == read_challenges(SAMPLE)


def test_russian_in_notepads_old_encoding(tmp_path):
    text = TEXT.replace("Make ten", "Набери десять").encode("cp1251")
    assert read_challenges(saved(tmp_path, text)).challenges[0].title == "Набери десять"


def test_the_txt_that_notepad_adds_changes_nothing(tmp_path):
    saved(tmp_path, TEXT, "challenges-1.toml.txt")
    assert read_challenges(tmp_path / "challenges-1.toml") == read_challenges(SAMPLE)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"4-4 4-3 2-1"', '"4-4 4-3 7-1"', "no 7-1"),
        ('"4-4 4-3 2-1"', '"4-4 4-3 4-2"', "dealt twice"),
        ('"4-4 4-3 2-1"', '"4-4 43 2-1"', "not a tile"),
        ('"6-3, 3-3 right"', '"6-3, 3-3 left"', "3-3 has no 6"),
        ('"score 10"', '"skore 10"', "nearest are: score"),
        ('goal = "score 10"', "goal = score 10", "in quotes"),
        ('hints = ["Which end', 'hint = ["Which end', "Did you mean hints"),
        ('kind = "plan"', 'kind = "puzzle"', "move, plan, number"),
        ('game = "Block"', 'game = "Chess"', "not a game"),
        ('game = "Muggins"', 'game = "Mugins"', "not a game"),
        ("turns = 2", "turns = 0", "from 1 to 14"),
        ('id = "out-in-two"', 'id = "Make-Ten"', "earlier challenge has this id"),
        ("version = 1", "version = 3", "Update Domino"),
        ('"B", why', '"B", because', "no meaning in a choice"),
        ("4-0 right", "6-6 left", "only one move may be illegal"),
        ("Make ten", "x" * 2001, "2,000 characters"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, old, new, cause):
    line = TEXT[: TEXT.index(old)].count("\n") + 1
    with pytest.raises(FileError, match=rf"challenges-1.toml, line {line}\b.*{cause}"):
        read_challenges(saved(tmp_path, TEXT.replace(old, new, 1)))


def test_limits_are_stated(tmp_path):
    with pytest.raises(FileError, match="limit is 1 MB"):
        read_challenges(saved(tmp_path, TEXT + "#" * 1_000_000))
    with pytest.raises(FileError, match="limit is 200"):
        read_challenges(saved(tmp_path, HEAD + "[[challenge]]\n" * 201))


@pytest.mark.parametrize(
    "value", ["[]", "[[1]]", "{ a = 1 }", "true", "-1", "1.5", '""', "2020-01-01"]
)
def test_a_value_of_the_wrong_shape_never_gives_a_traceback(tmp_path, value):
    keys = "options names hands boneyard table first seed moves you tiles sheet slips within show"
    for key in keys.split():
        try:
            book = read_challenges(saved(tmp_path, text_of(f"answer = 1\n{key} = {value}")))
        except FileError as error:
            assert ", line " in str(error)
        else:
            assert len(book.challenges) == 1


def test_hands_that_are_left_out_neither_open_nor_end_the_round():
    assert make('hands = ["6-5"] | options = "players=4" | goal = "lay"', "move").scene.you == 0
    for table in ("0-0", "6-6", "3-3, 3-1 left, 1-2 left, 2-3 left"):
        assert not make(f'table = "{table}" | answer = 0').scene.game.is_over


def test_a_lesson_is_found_by_name():
    assert read_challenges("03-classic").name == "03-classic"
    with pytest.raises(FileError, match='Did you mean "03-classic"'):
        read_challenges("3-clasic")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (f'options = "target={"9" * 5000}"', "line 7.*options is too long"),
        (f'options = "{"a" * 500_000}"', "line 7.*options is too long"),
        (f'"{"-" * 500_000}" = 1', "has no meaning"),
        (f'#{"-" * 500_000}\n"---" = 1', "line 8.*'---' has no meaning"),
        (f"seed = 0x{'f' * 5000}", "thousands of digits"),
        ("a." * 15_000 + "a = 1", "line 7.*too many dots"),
        ("after = " + "“x" * 100_000, "line 7.*damaged or mistyped"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_monstrous_line_gets_a_sentence(tmp_path, body, cause):
    with pytest.raises(FileError, match=cause):
        read_challenges(saved(tmp_path, text_of(f"{body}\nanswer = 1")))
