import json
import random
import re
from html import unescape
from pathlib import Path
from xml.etree import ElementTree

import nbformat
import pytest

import domino
from domino import MUGGINS, FileError, Round, bots
from domino.challenges.progress.file import progress
from domino.challenges.reader import read_challenges
from domino.challenges.syllabus import HOME, LESSONS, PLAY, SHIPPED, TRACKS
from domino.challenges.writer import add_challenge
from domino.engine.presets import PRESETS
from domino.widgets.table.aids.challenge import SaveChallenge
from tests.challenges.making import SAMPLE, text_of
from tests.widgets.challenge.solving import press, solve


@pytest.mark.parametrize("file", LESSONS)
def test_every_level_of_the_course_can_be_solved_on_the_table(file):
    ids = [each.id for each in read_challenges(file).challenges]
    widget = domino.Challenges(file, *ids)
    for at in range(len(ids)):
        widget.act(f"level:{at}")
        for _ in widget.challenge.hints:
            press(widget, "hint")
        press(widget, "solution")
        if widget.is_aside:
            press(widget, "back")
        solve(widget)
    assert [work.stars for work in progress().learner().challenges.values()] == [1] * len(ids)


def test_a_mistake_stays_on_the_table_until_it_is_taken_back():
    widget = domino.Challenges(SAMPLE)
    press(widget, "tile:4-3")
    assert widget.game.ends == {"left": 3, "right": 2}
    assert "The goal is 10 points" in widget.html
    assert 'data-act="tile:' not in widget.html
    press(widget, "back")
    press(widget, "tile:4-4")
    assert progress().learner().stars("challenges-1/make-ten") == 2
    assert domino.Challenges(SAMPLE).challenge.id == "out-in-two"


def test_leaving_a_level_does_not_wipe_its_mistakes():
    widget = domino.Challenges(SAMPLE)
    for action in ("hint", "level:1", "level:0", "tile:4-4"):
        press(widget, action)
    assert widget.attempt.stars == 2
    for action in ("level:0", "tile:4-4"):
        press(widget, action)
    assert progress().learner().stars("challenges-1/make-ten") == 3


def test_a_choice_shows_a_tick_just_while_it_is_chosen():
    def signs():
        return re.findall('<span class="mark">(.?)</span>', widget.html)

    widget = domino.Challenges("03-classic", "which-fit")  # 6-1 and 3-0 do not fit
    for action in ("choose:0", "choose:1", "check"):
        press(widget, action)
    assert signs() == ["✕", "✓", "", "", ""]
    for action in ("choose:0", "choose:1"):
        press(widget, action)
    assert signs() == ["☑", "", "", "", ""]
    for action in ("choose:0", "choose:1"):
        press(widget, action)
    assert signs() == ["", "☑", "", "", ""]
    assert "choice right" not in widget.html


def test_a_question_gives_nothing_away():
    count, opener = (domino.Challenges(SAMPLE, id) for id in ("read-the-ends", "who-opens"))
    assert not re.search(r"\b12\b", re.sub("<[^>]*>", " ", count.html) + count.still().description)
    assert not re.search("to play|B opens|1-1", opener.html + opener.still().description)


def test_progress_never_shows_in_a_still_picture():
    makers = (lambda: domino.Challenges(SAMPLE), domino.Practice, domino.CourseMap)
    before = [(make().still(), repr(make())) for make in makers]
    progress().sign_in("Ada")
    solve(domino.Challenges(SAMPLE))
    solve(domino.Challenges("03-classic"))
    assert [(make().still(), repr(make())) for make in makers] == before


def test_markup_stays_text(tmp_path):
    mark = "<u>&</u>"
    text = re.sub(
        r'(title = "|task = "|hints = \["|after = "|why = "|idea = ")',
        rf"\1{mark}",
        SAMPLE.read_text(),
    )
    pictures = [[f"{mark}{n}", f"<u>{n}"] for n in range(7)]
    text = text.replace('game = "Classic"', 'game = "Picture dominoes"')
    text = text.replace(
        "answer = 3", f"answer = 3\noptions = {{ pictures = {json.dumps(pictures)} }}"
    )
    (file := tmp_path / "marked.toml").write_text(
        text.replace("\n\n", '\nnames = ["<u>", "B"]\n\n', 1)
    )
    file.write_text(file.read_text().replace('text = "A"', 'text = "<u>"'))
    for id in (each.id for each in read_challenges(file).challenges):
        widget = domino.Challenges(file, id)
        press(widget, "hint")
        hinted = widget.html
        solve(widget)
        assert "<u>" not in hinted + widget.html + widget.still().image
        assert mark in unescape(hinted)
        ElementTree.fromstring(widget.still().image)
    progress().sign_in(mark)
    assert "<u>" not in domino.CourseMap().html


def test_a_question_that_cannot_be_worked_out_says_so(tmp_path):
    (file := tmp_path / "mine.toml").write_text(text_of('ask = "count"\nanswer = 1'))
    assert "needs mending" in domino.Challenges(file).html


def test_a_level_that_cannot_be_solved_says_so(tmp_path):
    (file := tmp_path / "mine.toml").write_text(SAMPLE.read_text().replace("score 10", "score 15"))
    widget = domino.Challenges(file)
    assert "needs mending" in widget.html
    press(widget, "level:1")
    solve(widget)
    with pytest.raises(FileError, match="Nearest: make-ten"):
        domino.Challenges(file, "make-tan")


def test_a_new_lesson_finds_its_challenge_past_a_teachers_older_file(tmp_path):
    (file := tmp_path / "07-muggins.toml").write_text(SAMPLE.read_text())
    widget = domino.Challenges(file, "make-ten", "first-five")
    assert [level.id for level in widget.levels] == ["make-ten", "first-five"]
    press(widget, "level:1")
    solve(widget)


@pytest.mark.parametrize(
    ("game", "moves", "answer"),
    [
        ("Telephone", "1-1, 3-1 left, 1-2 up, 4-3 left", 3),
        ("Classic", "4-3, 3-1 right, 1-2 right", 1),
        ("Classic", "1-1, pass, 1-2 left", 2),
        ("Classic", "1-1, draw, 3-1 left", 2),
        ("Classic", "1-1, 3-1 left + 5-1 right, 6-3 left", 2),
        ("Classic", "1-1, 3-1 left, 6-3 right, 4-3 left", 3),
    ],
)
def test_each_sort_of_illegal_move_can_be_shown(tmp_path, game, moves, answer):
    own, other = (
        ("1-1 2-1 6-3", "3-1 4-3 5-1") if "4-3, " not in moves else ("1-1 2-1 4-3", "3-1 5-1")
    )
    body = f'game = "{game}"\nhands = ["{own}", "{other}"]\nboneyard = "6-6"\nmoves = "{moves}"'
    (file := tmp_path / "x.toml").write_text(text_of(f"{body}\nanswer = {answer}", "spot"))
    widget = domino.Challenges(file)
    for at in range(moves.count(",") + 2):
        press(widget, f"look:{at}")
    solve(widget)


def test_practice_goes_on_and_counts_the_run():
    widget = domino.Practice(seed=5)
    for _ in range(9):
        solve(widget)
        press(widget, "next")
    press(widget, "hint")
    solve(widget)
    assert (widget.count, widget.run, widget.best) == (10, 0, 9)
    works = progress().learner().practice.values()
    assert (sum(work.solved for work in works), sum(work.unaided for work in works)) == (10, 9)


def test_the_map_shows_whose_stars_and_hands_them_in(monkeypatch):
    course = domino.CourseMap()
    solve(domino.Challenges("03-classic"))
    assert "<b>3 of" in course.html
    course.act("name", name="Ada")
    course.act("agree:nameless:yes")
    assert "Hello, Ada!" in course.html
    sent = []
    monkeypatch.setattr(course, "download", lambda *file: sent.append(file))
    course.act("download")
    assert sent[0][0] == "domino-stars-Ada.json"
    course.act("ask:new")
    course.act("name", name="Boris")
    assert "<b>0 of" in course.html


def test_the_map_and_its_plain_list_link_to_every_lesson_along_the_tracks():
    lessons = [lesson.file for track in TRACKS for lesson in track.lessons]
    assert sorted(lessons) == sorted(file.name for file in SHIPPED.glob("[0-9]*[!.]??.ipynb"))
    assert re.findall(r'class="lesson.*?href="(.*?)"', domino.CourseMap().html) == lessons
    cells = nbformat.read(SHIPPED / HOME, 4).cells
    [plain] = [cell.source for cell in cells if cell.metadata.get("step") == "lessons"]
    assert re.findall(r"(?m)^- \*\*(.*):", plain) == [track.title for track in TRACKS]
    listed = [(LESSONS[Path(file).stem].heading, file) for file in lessons]
    assert re.findall(r"\[(\d.*?)\]\((.*?)\)", plain) == listed


def widgets_by_step(notebook):
    widgets, step = {}, ""
    for cell in nbformat.read(SHIPPED / notebook, 4).cells:
        step = cell.metadata.get("step", step)
        for output in cell.get("outputs", []):
            widgets[step] = output.data["text/plain"]
    return widgets


def test_the_map_leads_to_the_score_keeper_and_the_editor():
    steps = re.findall(rf'href="{HOME}#(.*?)"', domino.CourseMap().html)
    names = [re.match(r"<(\w+)", widgets_by_step(HOME)[step])[1] for step in steps]
    assert names == ["ScoreKeeper", "PositionEditor"]


def test_just_play_leads_to_a_table_of_each_game():
    tables = widgets_by_step(PLAY)
    links = re.findall(rf'href="{PLAY}#(.*?)">.*</span> (.*)</a>', domino.CourseMap().html)
    named = {step: f"<Table: {game}>" for step, game in links}
    assert tables.pop("mat") == "<Mat>"
    assert tables == named | {"pictures": "<PictureGame>"} and named.keys() == tables.keys()
    assert {game for _, game in links} == {rules.name for rules in PRESETS.values()}


def test_carry_on_leads_along_the_track_of_the_newest_work_and_at_last_to_the_games():
    course = domino.CourseMap()
    files = {lesson.number: lesson.id for lesson in LESSONS.values()}
    for solved, ahead in [(None, 0), (4, 15), (16, 9), (14, 0), (0, 2)]:
        for challenge in read_challenges(files[solved]).challenges if solved in files else ():
            progress().note(f"{files[solved]}/{challenge.id}", "Matching", {"stars": 1})
        assert f'class="carry-on" href="{files[ahead]}.ipynb"' in course.html
    course._keys = {id: [] for id in LESSONS}
    course.refresh()
    assert f'class="carry-on" href="{PLAY}"' in course.html


@pytest.mark.parametrize(
    "rules", [*PRESETS.values(), MUGGINS.replace(players=4, teams=True)], ids=str
)
def test_a_position_on_the_table_is_saved_as_a_challenge(tmp_path, rules):
    game, rng, file = Round.deal(rules, 2), random.Random(2), tmp_path / "mine.toml"
    positions = [game]
    while not positions[-1].is_over:
        game = positions[-1]
        positions.append(game.play(bots.random(game.view(game.turn), rng)))
    for game in (positions[0], positions[4], positions[-1]):
        table = domino.Table(game, seat=game.turn, auto_claim=True)
        assert isinstance(table.aids["challenge"], SaveChallenge)
        table.act("challenge.open")
        if 'data-act="challenge.save"' not in table.html:
            continue
        table.act("challenge.save", **{"challenge-file": str(file), "challenge-title": 'Say "hi"'})
        assert table.trouble == ""
        saved = read_challenges(file).challenges[-1]
        assert (saved.scene.game.hands, saved.scene.game.layout) == (game.hands, game.layout)
        assert (saved.scene.rules, saved.title) == (rules, 'Say "hi"')
        solve(domino.Challenges(file, saved.id))
    assert len(read_challenges(file).challenges) >= 2


def test_a_game_with_a_name_of_its_own_keeps_it_in_a_challenge(tmp_path):
    game = Round.deal(MUGGINS.replace(name="Ours", target=None), 2)
    path, _ = add_challenge(tmp_path / "mine", game, game.turn, "legal")
    rules = read_challenges(path).challenges[0].scene.rules
    assert (rules, rules.name) == (game.rules, "Ours")


def test_a_task_that_cannot_be_done_is_not_saved(tmp_path):
    table = domino.Table(Round.from_hands(MUGGINS, ["6-1 6-2", "6-5 1-1 2-2"], table="6-6"))
    table.act("challenge.task:fish")
    table.act("challenge.save", **{"challenge-file": str(tmp_path / "mine.toml")})
    assert table.trouble.startswith("No move does that here.")
    assert list(tmp_path.iterdir()) == []


def test_the_newest_of_a_hint_and_a_mistake_comes_first():
    widget = domino.Challenges("03-classic", "first-match", "choose-an-end")
    press(widget, "pass")
    press(widget, "hint")
    assert widget.html.index("card hint") < widget.html.index("notice bad")
    press(widget, "pass")
    assert widget.html.index("notice bad") < widget.html.index("card hint")
    solve(widget)
    assert "Next challenge" in widget.html
