"""Strange inputs that once ended in a traceback or a long wait. `scripts/fuzz.py` finds more."""

import io
import json
import sys
from base64 import b64decode
from pathlib import Path

import pytest
from PIL import Image

from domino import DominoError, odds
from domino.challenges.language import numbers
from domino.challenges.progress import stars
from domino.drawing.own_pictures import from_image, typed_pictures
from domino.storage.encodings import sure_text
from domino.storage.options import typed_options
from domino.widgets.table.sitting import stored

SAMPLES = Path(__file__).with_name("samples")
ACCENTS = "a" + "\u0301\u0316" * 200_000


def progress(**changes):
    return json.dumps(json.loads((SAMPLES / "progress-1.json").read_bytes()) | changes)


def test_progress_with_half_a_character_can_be_written_back():
    assert b'"current": "?"' in stars.dumps(stars.loads(progress(current="\ud800"))).encode()


def test_progress_nested_to_the_brim_is_called_damaged():
    for depth in range(sys.getrecursionlimit() - 150, sys.getrecursionlimit()):
        text = progress(learners="here").replace('"here"', "[" * depth + "]" * depth)
        with pytest.raises(DominoError, match="it is damaged"):
            stars.loads(text)


def test_a_tower_of_accents_is_no_name_and_no_number():
    learner = {"id": "a", "name": ACCENTS, "challenges": {}, "practice": {}}
    with pytest.raises(DominoError, match="A name is too long"):
        stars.loads(progress(learners=[learner]))
    with pytest.raises(DominoError, match="not a number"):
        numbers.readings(ACCENTS)


def test_an_option_of_thousands_of_digits_is_refused():
    with pytest.raises(DominoError, match="far too long"):
        typed_options("target=" + "9" * 5000)


def test_pages_of_symbols_are_not_made_into_pictures_one_by_one():
    with pytest.raises(DominoError, match="too much text"):
        typed_pictures("?" * 90_000)


@pytest.mark.parametrize("result", ["2\n", "2,"])
def test_tens_of_thousands_of_results_are_not_weighed_one_by_one(result):
    with pytest.raises(DominoError, match="too many rows or columns"):
        odds.doubles().observed(result * 45_000)


def test_a_million_digits_in_no_known_encoding_are_refused():
    with pytest.raises(DominoError, match="is not certain"):
        sure_text(b"\x80\xff\xcd\n" + b"1" * 1_000_000, "class.csv")


def test_a_photo_whose_camera_wrote_odd_notes_is_taken():
    notes, photo = Image.Exif(), io.BytesIO()
    notes.update({0x010F: "Camera", 0x0112: 6})
    as_width = notes.tobytes().replace(b"\x01\x0f", b"\x01\x00")  # words where a number belongs
    Image.new("RGB", (9, 7)).save(photo, "JPEG", exif=as_width)
    art = from_image(photo.getvalue(), "cat.jpg").art.partition(",")[2]
    assert Image.open(io.BytesIO(b64decode(art))).size == (7, 9)


def test_a_tables_switch_of_the_wrong_kind_is_named(tmp_path):
    table = json.loads((SAMPLES / "table-1.json").read_bytes())
    table["games"][0]["open_hands"] = None
    (tmp_path / "table.json").write_text(json.dumps(table))
    with pytest.raises(DominoError, match="'open_hands' should be true or false"):
        stored.read(tmp_path / "table.json")
