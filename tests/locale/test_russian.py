"""The Russian edition: its grammar, its figures, and what it shares with the English."""

import base64
import random
import re
from fractions import Fraction

import nbformat
import pytest

import domino
from domino import CLASSIC, KOZEL, MUGGINS, TELEPHONE, Challenges, Round, Table, text
from domino.challenges.language import numbers
from domino.challenges.progress.file import progress
from domino.challenges.reader import read_challenges
from domino.challenges.syllabus import LESSONS, NOTEBOOKS, SHIPPED
from domino.challenges.translation import messages
from domino.course.cli import main
from domino.course.jupyter import kernel
from domino.course.report.marks import _challenges as ideas_of
from domino.course.sheets.lessons import WORKSHEETS
from domino.course.sheets.worksheets import LEVELS, questions
from domino.locale.languages import languages
from scripts import translations
from scripts.messages import DOMAINS
from tests.course.report.making import report
from tests.language.pseudo import english
from tests.widgets.challenge.solving import solve
from tests.widgets.playing import in_round, offered, play_until, step

RUSSIAN = languages()["ru"]
NAMES = "Python Tab Enter Shift XII XIII XVIII XIX"  # and centuries
SOURCES = "CNRTL Duden Lenta ru utro domino games com X Natural Earth h g"
PYTHONS = "pandas random heaviest follower planner True False left"
WITH_CODE = {"09", "10", "11", "12", "13", "14", "19"}


@pytest.fixture(autouse=True)
def in_russian(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    domino.set_language("ru")


@pytest.mark.parametrize(
    ("n", "said"),
    [(1, "1 очко"), (2, "2 очка"), (5, "5 очков"), (11, "11 очков"), (21, "21 очко"),
     (112, "112 очков"), (1001, "1\u00a0001 очко")],
)  # fmt: skip
def test_points_agree_with_their_number(n, said):
    assert text.ngettext("Claim {n} point", "Claim {n} points", n).endswith(said)
    assert text._("{n} {n:очко|очка|очков}", n=text.figure(n)) == said


def test_a_fraction_takes_the_form_of_two():
    said = [text._("{n} {n:очко|очка|очков}", n=n) for n in (3.75, Fraction(7, 15), "0,5")]
    assert said == ["3,75 очка", "7/15 очка", "0,5 очка"]


def test_ends_and_halves_are_declined_and_names_are_not():
    game = Round.from_hands(CLASSIC, ["6-5 4-3", "2-2"], table="3-1", names=["левый", "Маша"])
    assert "на ней нет единицы, а справа" in str(game.check("4-3 right"))
    assert "нет верхнего конца" in str(game.check("4-3 up"))
    assert "нет ни тройки, ни единицы" in str(game.check("6-5"))
    assert "левый" in str(game.check("2-2"))


def test_figures():
    assert (text.figure(0.389, 3), text.figure(1184040)) == ("0,389", "1\u00a0184\u00a0040")
    assert [text.percent(share) for share in (7 / 18, 0.5)] == ["38,9%", "50%"]
    assert numbers.written(Fraction(7, 18)).endswith("0,389)")


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("15 очков", 15), ("21 очко.", 21), ("Всего 28 костяшек", 28), ("7 из 18", "7/18"),
        ("1 шанс из 4", "1/4"), ("7 из 18 рук", "7/18"), ("0,389", "389/1000"),
        ("1 184 040", 1184040), ("1\u00a0184\u00a0040 рук", 1184040), ("около 40%", "2/5"),
        ("25 процентов", "1/4"), ("в 10 раз", 10), ("12 способов", 12),
    ],
)  # fmt: skip
def test_an_answer_in_russian_is_taken_in_either_edition(language, typed, value):
    domino.set_language(language)
    assert numbers.readings(typed)[0].value == Fraction(value)


def test_a_comma_is_a_decimal_mark_to_a_learner_but_not_in_an_authors_file():
    assert [each.value for each in numbers.readings("1,184")] == [Fraction("1.184"), 1184]
    assert numbers.read_number("1,184") == 1184
    assert numbers.readings("1 к 3")[0].gives_as_odds(Fraction(1, 4))
    for typed in ("4 раза 500", "15 котов", "из 18"):
        with pytest.raises(domino.NotationError, match="цифрами"):
            numbers.readings(typed)


def test_no_sentence_needs_a_gender_or_declines_a_name():
    name = r"\{(?:player|name|side|caller|pair|partner|winner)"
    past = r"(?:не |уже )?[а-яё]{2,}[аеияы]л(?:а|ся|ась)?\b"
    gendered = re.compile(
        rf"(?:{name}\}}|\bты) (?:{past}|(?:долж(?:ен|на)|права?|сама?|готова?|уверена?)\b)"
        rf"|\b(?:у|для|от|к|против) {name}\}}|{name}:(?:gen|dat|acc|ins|prep)|[а-я]\((?:а|ла)\)",
        re.IGNORECASE,
    )
    assert gendered.search("Ты угадал!") and gendered.search("Ход у {player}.")
    said = (str(each.string) for domain in DOMAINS for each in translations.read(RUSSIAN, domain))
    assert [sentence for sentence in said if gendered.search(sentence)] == []


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_shows_no_english_but_its_python(name):
    cells, shown = nbformat.read(SHIPPED / RUSSIAN.notebook(name), 4).cells, []
    for cell in cells:
        shown += [cell.source] * (cell.cell_type == "markdown")
        for output in cell.get("outputs", []):
            data = output.get("data", {})
            shown.append(
                data.get("text/html") or data.get("text/markdown") or output.get("text", "")
            )
    words = " ".join(shown)
    for picture in re.findall(r"data:image/svg\+xml;base64,([\w+/=]+)", words):
        words += base64.b64decode(picture).decode()
    words = re.sub(r"`[^`]+`|\]\([^)]+\)|\\[a-z]+|\$[^$а-я]+\$", " ", words)
    code = " ".join(cell.source for cell in cells if "invite" in cell.metadata.get("tags", []))
    allowed = f"{NAMES} {SOURCES} " + (name[:2] in WITH_CODE) * f"{code} {PYTHONS}"
    assert english(words, allowed) == []


@pytest.mark.parametrize("lesson", LESSONS)
def test_each_challenge_is_the_same_one_in_russian_and_can_be_solved(lesson):
    ours = read_challenges(lesson).challenges
    domino.set_language("en")
    for mine, theirs in zip(ours, read_challenges(lesson).challenges, strict=True):
        assert (mine.id, mine.idea, mine.goal) == (theirs.id, theirs.idea, theirs.goal)
        assert [c.right for c in mine.choices] == [c.right for c in theirs.choices]
        assert len({c.text for c in mine.choices}) == len(theirs.choices)
        assert mine.task != theirs.task
    domino.set_language("ru")
    for challenge in ours:
        widget = Challenges(lesson, challenge.id)
        shown = widget.html
        solve(widget)
        if lesson[:2] not in ("11", "19"):  # whose hints have Python
            assert english(shown + widget.html, f"{NAMES} {SOURCES}") == [], challenge.id
            assert english(" ".join(messages(challenge)), f"{NAMES} {SOURCES}") == []


def test_the_check_proves_them_all(capsys):
    assert main(["check", "--lang", "ru"]) == 0
    assert english(capsys.readouterr().out) == []


def test_a_teachers_own_words_are_left_alone(tmp_path):
    ours = LESSONS["03-classic"].challenges.read_text("utf-8")
    (tmp_path / "mine.toml").write_text(ours, "utf-8")
    (tmp_path / "03-classic.toml").write_text(ours.replace("Make a match", "Go on"), "utf-8")
    assert read_challenges("mine").challenges[0].title == "Make a match"
    changed = read_challenges("03-classic").challenges[0]
    assert changed.title == "Go on" and english(changed.task) == []


@pytest.mark.parametrize("rules", [CLASSIC, KOZEL, TELEPHONE, MUGGINS], ids=lambda it: it.name)
def test_a_round_with_hints_and_a_review_has_no_english(rules):
    table, rng, shown = Table(rules, seed=3, show="odds"), random.Random(1), ""
    while not table.is_settled:
        for action in ("end:left", "hint.ask") if table.can_move else ():
            table.act(action)
            table.settle()
            shown += table.html
        shown += step(table, rng).html + table.announcement
    table.act(next(act for act in offered(table) if act.startswith("review.open")))
    table.settle()
    assert english(shown + table.html) == []


def test_a_match_goes_on_when_its_lesson_opens_in_the_other_language():
    before = play_until(Table(KOZEL, seed=5), in_round(2))
    kernel.clear(True)
    after = Table(KOZEL, seed=5)
    assert (after.game, after.match.totals) == (before.game, before.match.totals)
    assert "Round 2" in after.html and "kept.carry-on" not in offered(after)
    kernel.clear()  # any other lesson only offers it
    assert "kept.carry-on" in offered(Table(KOZEL, seed=5))


def test_lesson_17s_score_sheet_is_one_in_both_languages():
    ours = domino.ScoreKeeper(KOZEL, names=["Аня", "Борис"])
    ours.file.keep(ours.pad)
    domino.set_language("en")
    assert domino.ScoreKeeper(KOZEL, names=["Anya", "Boris"]).pad.names == ("Аня", "Борис")


def test_a_mixed_class_makes_one_report(tmp_path, monkeypatch, capsys):
    files = {}
    for language in ("ru", "en"):
        monkeypatch.setenv("DOMINO_PROGRESS", str(file := tmp_path / f"{language}.json"))
        domino.set_language(language)
        widget = Challenges("03-classic", "deal-for-three")
        widget.act("answer", answer="14 костяшек")
        solve(widget)
        files[f"{language}.json"] = file.read_text("utf-8")
        files[language] = progress().learner().challenges
    assert files.pop("ru") == files.pop("en")
    for language in ("en", "ru"):
        assert report(tmp_path / language, capsys, files, "--lang", language)[0] == 0
        table = (tmp_path / language / "domino-report-ideas.csv").read_text("utf-8-sig")
        _headings, row = table.splitlines()  # one idea, which both have tried
        assert ("Setting up" in row, english(table) == []) == (language == "en", language == "ru")


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_gives_the_same_worksheets_in_both_languages(level):
    def asked():
        sheets = (questions(lesson, random.Random(1), level) for lesson in WORKSHEETS)
        return [(each.id, [part.tiles for part in each.figure]) for it in sheets for each in it]

    ours = asked()
    domino.set_language("en")
    assert ours == asked()


def test_no_two_ideas_share_a_name():
    ideas = {idea for lesson in LESSONS for idea in ideas_of(lesson).values()}
    names = {text.translated(idea).casefold() for idea in ideas}
    assert len(names) == len(ideas) and english(" ".join(names)) == []


def test_a_plot_has_cyrillic_and_decimal_commas():
    plot = domino.stats.compare({"один": [0.1, 0.2, 0.4], "два": [0.3, 0.5, 0.6]}, "Вес")
    picture = re.search(r"base64,([\w+/=]+)", plot._repr_mimebundle_()["text/html"])
    svg = base64.b64decode(picture[1]).decode()
    labels = " ".join(re.findall(r"<text[^>]*>([^<]*)", svg))
    assert "один" in labels and "0,4" in labels and not re.search(r"\d\.\d|[a-z]", labels)
