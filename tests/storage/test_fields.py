import pytest

from domino import FileError
from domino.storage import fields

FORMAT = '{"format": "ours", '


@pytest.mark.parametrize(
    ("check", "key"),
    [
        (lambda: fields.field({}, "a", int), "a"),
        (lambda: fields.field({"a": True}, "a", int), "a"),
        (lambda: fields.field({"a": None}, "a", str, ""), "a"),
        (lambda: fields.list_of({"a": [{}, 7]}, "a", dict), "a"),
        (lambda: fields.only({"a": 1, "b": 2}, {"a"}), "b"),
        (lambda: fields.number({"a": "0"}, "a", 1), "a"),
        (lambda: fields.passages({"a": ["x", []]}, "a"), "a"),
    ],
)
def test_an_error_knows_its_key_and_names_it(check, key):
    with pytest.raises(fields.FieldError, match=rf"\b{key}\b") as caught:
        check()
    assert caught.value.key == key


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        (FORMAT[:6], "cut short"),
        (FORMAT + '\n"version": }', "line 2"),
        ("Dear Sir", "foreign"),
        ('{"format": "theirs", "version": 1}', "foreign"),
        (FORMAT + '"version": 0}', "no format version 0"),
        (FORMAT + '"version": 3}', "newer"),
    ],
)
def test_json_that_is_not_ours_to_read_says_why(text, cause):
    with pytest.raises(FileError, match=cause):
        fields.parse_json(text, "ours", 2, "foreign")
