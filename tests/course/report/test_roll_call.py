import json
import random
from itertools import product

import pytest

from domino.course.report.handed_in import read_paper
from domino.course.report.pupils import gathered
from domino.course.report.roll_call import RollCall
from tests.course.report.making import pupil

CLASS = ["Quill, Ada", "Stone, Adam", "Lee, Sam", "Cole, Samantha", "O'Neil-Ruiz, José María"]
NOTHING, UNSURE = "handed in nothing", "not sure: one of the files could be theirs"
OWNERLESS = "nothing found, but a file matches nobody"
NO_STARS = "handed in a file, but not their stars"
LAYOUTS = [
    "{first} {last}_{n}_assignsubmission_file_/domino-stars.json",
    "{first} {last}_{n}_assignsubmission_file_domino-stars.json",
    "{closed}_{n}_90{n}_domino-stars-1.json",
    "{closed}_LATE_{n}_90{n}_mine.zip/Mine/stars.json",
    "Week 3/{first} {last} - domino-stars(1).json",
    "Week 3/domino-stars - {first} {last}.json",
    "Submitted files/{first} {last}/Week 3/Version 1/domino-stars.json",
]


def path(layout, first, last, n=100):
    return layout.format(first=first, last=last, closed=f"{last}{first}".lower(), n=n)


def call(files, names=CLASS):
    """Each listed pupil's files or else the remark, and the remarks on the work that is left."""
    papers = [read_paper(name, text.encode()) for name, text in files.items()]
    rows = RollCall(names, gathered(papers)[0], papers).rows
    listed = [row.remark or [paper.name for paper in row.papers] for row in rows[: len(names)]]
    return listed, [row.remark for row in rows[len(names) :]]


def shared(*names):
    file = json.loads(pupil("", "x"))
    file["learners"] = [json.loads(pupil(name, name))["learners"][0] for name in names]
    return json.dumps(file)


@pytest.mark.parametrize(
    ("typed", "place"),
    [
        *(
            (typed, 0)
            for typed in ("ada", "Ada Q", "ADA QUILL", "quill ada", "AdaQuill", "A. Quill")
        ),
        *(("Ada Mary Quill", 0), ("Sam L.", 2), ("sam c", None), ("Sam Cole", 3), ("Sam", None)),
        *(("jose", 4), ("José O’Neil", 4), ("Ada S", None), ("A Q", None), ("Adda", None)),
    ],
)
def test_a_typed_name_is_matched_only_if_it_has_one_reading(typed, place):
    listed, strays = call({"a": pupil(typed, "a")})
    assert [at for at, row in enumerate(listed) if row == ["a"]] == [place] * (place is not None)
    assert len(strays) == (place is None)


def test_nobody_is_called_missing_while_a_file_could_be_theirs():
    assert call({"a": pupil("Sam", "a")}) == (
        [NOTHING, NOTHING, UNSURE, UNSURE, NOTHING],
        ["could be “Lee, Sam” or “Cole, Samantha”"],
    )
    assert call({"a": pupil("Dragon", "a")}) == ([OWNERLESS] * 5, ["matches nobody on the list"])
    assert call({"stars.json": "{"})[0] == [OWNERLESS] * 5
    assert call({"domino-stars-ada.json": ""})[0] == [UNSURE, *[NOTHING] * 4]
    assert call({"Ada Quill/essay.txt": "Once", "task.pdf": ""})[0] == [NO_STARS, *[NOTHING] * 4]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_schools_name_settles_a_short_name_a_nickname_or_none(layout):
    sent = [("Ada", "Quill", ""), ("Adam", "Stone", "Dragon"), ("Sam", "Lee", "sam")]
    files = {path(layout, *name): pupil(typed, name[1]) for *name, typed in sent}
    assert call(files) == ([*([file] for file in files), NOTHING, NOTHING], [])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_namesake_who_is_not_on_the_list_is_not_taken_for_one_who_is(layout):
    listed, strays = call({path(layout, "Ada", "Moss"): pupil("ada", "a")})
    assert (listed[0], strays) == (UNSURE, ["could be “Quill, Ada”"])


def test_a_path_and_a_signature_that_disagree_are_settled_by_the_signers_own_copy():
    files = {"Adam Stone/a": pupil("Ada", "a")}
    assert call(files)[0][:3] == [UNSURE, UNSURE, NOTHING]
    both = call(files | {"Ada Quill/a": pupil("Ada", "a")})
    assert both == ([["Adam Stone/a", "Ada Quill/a"], NO_STARS, *[NOTHING] * 3], [])


def test_two_records_are_added_up_only_if_one_account_sent_both():
    home, school = pupil("ada", "home"), pupil("Ada Q", "school")
    assert call({"Ada Quill/1": home, "Ada Quill/2": school})[0][0] == [
        "Ada Quill/1",
        "Ada Quill/2",
    ]
    assert call({"1": home, "2": school})[0][0] == UNSURE
    namesakes = {path(LAYOUTS[0], "Ada", "Quill", n): text for n, text in enumerate([home, school])}
    assert call(namesakes)[0][0] == UNSURE
    assert call({"Sam Lee/1": shared("Sam", "Sam L")})[0][2] == UNSURE


def test_a_shared_computers_file():
    assert call({"all": shared("Ada", "Adam")}) == ([["all"], ["all"], *[NOTHING] * 3], [])
    listed, strays = call({"Sam Lee/all": shared("Sam", "Grandma")})
    assert (listed[2], strays) == (["Sam Lee/all"], ["matches nobody on the list"])


def test_anonymous_marking_and_a_list_of_first_names():
    file = "Participant_12_assignsubmission_file_/a"
    assert call({file: pupil("ada", "a")})[0][:2] == [[file], NOTHING]
    file = path(LAYOUTS[0], "Ada", "Quill")
    assert call({file: pupil("", "a")}, ["Ada", "Mark"]) == ([[file], NOTHING], [])
    assert call({"Mark it/a": pupil("", "a")}, ["Ada", "Mark"])[0] == [OWNERLESS] * 2


def test_a_folder_is_a_pupils_if_most_of_those_beside_it_are():
    files = {"Ada Quill/a": pupil("", "a"), "Year Seven/b": pupil("Adam", "b")}
    assert call(files)[0][:2] == [["Ada Quill/a"], ["Year Seven/b"]]
    assert call(files | {"Sam Lee/c": pupil("", "c")})[0][1] == UNSURE


def test_the_advice_settles_a_file_whatever_its_own_name_says():
    file = f"Lee, Sam/{path(LAYOUTS[2], 'Sammy', 'Li')}"
    assert call({file: pupil("Sam", "a")})[0][2] == [file]


@pytest.mark.parametrize("seed", range(40))
def test_no_pupil_gets_anothers_work_or_is_wrongly_called_missing(seed):
    rng = random.Random(seed)
    firsts, lasts = (
        ["Ada", "Adam", "Sam", "Samantha", "Lee", "Zoë"],
        ["Quill", "Stone", "Shaw", "Lee"],
    )
    everybody = rng.sample([name for name in product(firsts, lasts) if len({*name}) == 2], 9)
    layout, files, sent = rng.choice([*LAYOUTS, "{n}.json"]), {}, {}
    for n, (first, last) in enumerate(rng.sample(everybody, 6), 100):
        forms = [first, first[:3], f"{first} {last[0]}", f"{last} {first}", "", "Dragon"]
        sent[first, last] = [file := path(layout, first, last, n)]
        files[file] = pupil(rng.choice(forms).lower(), str(n))[: rng.choice([None] * 9 + [50])]
    listed, _ = call(files, [f"{last}, {first}" for first, last in everybody])
    for name, row in zip(everybody, listed, strict=True):
        assert row == sent.get(name) or isinstance(row, str)
        assert row != NOTHING or name not in sent
