"""`domino print`: what it makes, what it leaves alone, and what it refuses."""

import re

import pytest

from domino import COURTYARD_KOZEL, KOZEL
from domino.course.cli import main
from domino.course.sheets import choosing
from domino.storage import my_rules


@pytest.fixture
def out(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "domino-sheets"


def make(*words):
    return main(["print", "--no-browser", *words])


def text(file):
    return file.read_text(encoding="utf-8")


def stems(folder):
    return {file.stem for file in folder.iterdir()}


def test_with_no_sheet_named_the_whole_kit_is_made_and_listed(out):
    assert make("--pupils", "1") == 0
    kinds = [stem.split("-")[0] for stem in stems(out) - {"index"}]
    wanted = {"tiles": 6, "rules": 10, "scores": 10, "worksheets": 19, "answers": 19}
    assert {kind: kinds.count(kind) for kind in kinds} == wanted
    linked = re.findall(r'href="(.*?)\.html"', text(out / "index.html"))
    assert set(linked) == stems(out) - {"index"}
    assert not any(re.search(r"https?://", text(file)) for file in out.iterdir())


@pytest.mark.parametrize(
    ("words", "titles"),
    [
        (["tiles"], ["Pips"]),
        (["Fruit", "0"], ["Pips", "fruit"]),
        (["7"], ["7. Muggins"]),
        (["lesson", "07,", "10"], ["7. Muggins", "10. The bazaar"]),
        (["01-the-tiles.ipynb"], ["1. The tiles"]),
        (["MUGGINS"], ["Muggins", "Muggins", "7. Muggins"]),
        (["all", "fives"], ["All Fives", "All Fives"]),
        (["courtyard", "kozel"], ["Courtyard Kozel"] * 2),
        (["fives", "and", "threes", "partnership"], ["Partnership"] * 2 + ["Fives and Threes"] * 2),
        (["quiz", "lessons", "7", "kozel"], ["Quiz on Kozel and Muggins"]),
        (["challenges", "3", "tiles"], ["Pips", "Classic"]),
        (["kozel", "tournament"], ["Kozel", "Kozel: class tournament"]),
    ],
)
def test_sheets_are_asked_for_in_plain_words(words, titles):
    assert [item.title for item in choosing.choose(words)] == titles


def test_each_pupil_of_a_list_gets_a_page_and_names_stay_text(out, tmp_path, capsys):
    (tmp_path / "4B.txt").write_text("Ада\n<script>x</script>\n=1+1\n", encoding="utf-16")
    assert make("1", "--names", "4B.txt") == 0
    assert "3 pupils: Ада; <script>x</script>; =1+1" in capsys.readouterr().out
    sheets, key = (text(out / f"{kind}-01-the-tiles.html") for kind in ("worksheets", "answers"))
    assert re.findall("Name<bdi>(.*?)</bdi>", sheets) == [
        "Ада",
        "&lt;script&gt;x&lt;/script&gt;",
        "=1+1",
    ]
    assert "2. &lt;script&gt;" in key and "<script>" not in sheets + key


def test_the_same_order_twice_changes_nothing(out):
    make("1", "--pupils", "2")
    before = {file: file.stat().st_mtime_ns for file in out.iterdir()}
    make("1", "--pupils", "2")
    assert {file: file.stat().st_mtime_ns for file in out.iterdir()} == before


def test_no_file_is_overwritten_and_a_key_stays_with_its_sheets(out, capsys):
    make("1", "--pupils", "2")
    (out / "index.html").write_text("mine")
    (out / "answers-01-the-tiles.html").unlink()
    before = {file: file.read_bytes() for file in out.iterdir()}
    make("1", "--pupils", "2", "--seed", "2")
    assert all(file.read_bytes() == content for file, content in before.items())
    new = stems(out) - {file.stem for file in before}
    assert new == {"index-2", "worksheets-01-the-tiles-2", "answers-01-the-tiles-2"}
    assert "answers-01-the-tiles-2.html" in text(out / "index-2.html")
    assert "The new one is worksheets-01-the-tiles-2.html" in capsys.readouterr().out


def test_the_sheets_for_real_tables_have_their_customs(out):
    assert make("courtyard", "kozel", "partnership", "fives", "and", "threes") == 0
    courtyard = text(out / "scores-courtyard-kozel.html")
    assert all(words in courtyard for words in (">Eggs<", "B loses", "ring it", "under 13"))
    assert "That move scores 1 more." in text(out / "scores-fives-and-threes.html")
    assert "anticlockwise" in text(out / "rules-partnership.html")
    assert "anticlockwise" not in text(out / "rules-courtyard-kozel.html")


def test_house_rules_and_larger_sets(out):
    assert make("all", "fives", "tiles", "--rules", "target=100", "highest=9") == 0
    assert "100 or more" in text(out / "rules-all-fives.html")
    assert "100 or more" in text(out / "scores-all-fives.html")
    assert text(out / "tiles.html").count("<rect") == 55


@pytest.mark.parametrize(
    ("option", "left_out"),
    [("highest=9", {"Picture dominoes"}), ("target=100", {"Classic", "Picture dominoes", "Block"})],
)
def test_a_game_that_cannot_take_the_rules_is_left_out_and_named(out, capsys, option, left_out):
    assert make("--pupils", "1", "--rules", option) == 0
    assert set(re.findall(r"does not suit (.*?)\..*left out", capsys.readouterr().out)) == left_out
    assert len(stems(out)) == 65 - 2 * len(left_out)
    assert "with house rules" in text(out / "rules-kozel.html")
    assert "rules-picture" not in text(out / "index.html")


def test_asking_for_kept_rules_before_any_are_kept(out, capsys):
    assert make("my", "rules", "--folder", ".") != 0
    assert "No rules are kept here yet." in capsys.readouterr().err
    my_rules.keep("Our Kozel", KOZEL.replace(target=51))
    assert make("your", "kozel") != 0
    assert "The rules that you have kept are Our Kozel." in capsys.readouterr().err


@pytest.mark.parametrize("name", ["Our Kozel", "Lesson 8 rules", "Дедушкин козёл", "<b>"])
def test_kept_rules_are_printed_by_their_name(out, name):
    my_rules.keep(name, KOZEL.replace(target=51))
    assert make(*name.split()) == 0
    assert sorted(stem.split("-")[0] for stem in stems(out)) == ["index", "rules", "scores"]
    sheets = [text(file) for file in out.iterdir() if file.stem != "index"]
    assert all("51 or more" in each and name.replace("<b>", "&lt;b&gt;") in each for each in sheets)


def test_kept_rules_are_found_here_in_the_usual_folder_or_in_one_that_is_named(
    out, tmp_path, monkeypatch, capsys
):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    for folder, name in [(".", "Here"), ("domino-lessons", "🐐"), ("other", "There")]:
        (tmp_path / folder).mkdir(exist_ok=True)
        monkeypatch.setenv("DOMINO_PROGRESS", str(tmp_path / folder / "stars.json"))
        my_rules.keep(name, COURTYARD_KOZEL)
    monkeypatch.delenv("DOMINO_PROGRESS")
    (tmp_path / "my-rules-torn.json").write_text("")
    assert make("my", "rules") == 0
    assert re.findall("<dt>(.*?)<", text(out / "index.html")) == ["🐐", "Here"]
    assert "my-rules-torn.json: it is empty" in capsys.readouterr().out
    assert make("there") == 1
    assert make("tournament", "there", "--folder", "other") == 0
    assert "only the points that go on the sheet" in text(out / "slips-there.html")


def test_a_tournament_of_partnership_is_in_pairs(out):
    assert make("tournament", "partnership", "--pupils", "8", "--matches", "1") == 0
    assert text(out / "slips-partnership.html").count("The higher total wins") == 2


def test_each_level_has_its_own_files(out):
    assert make("7", "--pupils", "1", "--level", "Support", "core", "--level", "support") == 0
    wanted = {
        f"{kind}-07-muggins{level}"
        for kind in ("worksheets", "answers")
        for level in ("", "-support")
    }
    assert stems(out) == {"index", *wanted}


def test_a_column_can_be_named(out, tmp_path, capsys):
    (tmp_path / "4B.csv").write_text("Left,Right\nAda Quill,Tom Quill\nBen Fenn,Una Fenn\n")
    assert make("1", "--names", "4B.csv", "--column", "Right") == 0
    assert "2 pupils: Tom Quill; Una Fenn" in capsys.readouterr().out


def test_pictures_of_your_own(out):
    assert make("--pictures", "🦊🐙🦉🐢🐳🦋🐌") == 0
    assert stems(out) == {"index", "tiles-own"}
    assert text(out / "tiles-own.html").count("🐙") == 8


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["mugins"], "Did you mean muggins?"),
        (["99"], "a lesson from 0 to 19"),
        (["."], "use --out"),
        (["kozel", "--folder", "nowhere"], "There is no folder"),
        (["--pupils", "0"], "--pupils must be a whole number from 1 to 300"),
        (["--names", "nobody.txt"], "There is no file nobody.txt"),
        (["classic", "--rules", "target=100"], "does not suit Classic"),
        (["--pupils", "1", "--rules", "highest=12"], "sets up to the double-nine"),
        (["block", "--rules", "tagret=1"], "Did you mean target?"),
        (["--rules", "target=100", "kozel"], "not 'kozel'"),
        (["7", "--rules", "target=100"], "Name a game"),
        (["--pictures", "🦊🐙"], "needs 7 pictures"),
        (["quiz"], "Name the lessons too"),
        (["challenges"], "domino print challenges 3"),
        (["quiz", "3-7"], "two lessons, or all those between?"),
        (["quiz", "0", "3"], "Lesson 0 has no questions"),
        (["quiz", "3", "5", "--questions", "1"], "from 2 to 12 for these lessons"),
        (["7", "--questions", "4"], "--questions changes nothing here"),
        (["tiles", "--level", "stretch"], "--level changes nothing here"),
        (["7", "--column", "Name"], "--column changes nothing here"),
        (["tournament", "--pupils", "4", "--matches", "4"], "from 1 to 3 for this class"),
        (["tournament", "--pupils", "1"], "2 pupils or more"),
        (["tournament", "--rules", "players=3"], "two sides at a table"),
        (["tournament", "--rules", "target=100"], "does not suit Classic"),
        (["mine.toml"], "There is no file of challenges mine.toml"),
        (["tiles", "--out", __file__], "is a file, not a folder"),
    ],
)
def test_a_mistake_gets_a_sentence_and_nothing_is_written(out, capsys, words, cause):
    assert make(*words) == 1
    assert cause in capsys.readouterr().err
    assert not out.exists()
