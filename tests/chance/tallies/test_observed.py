import csv

import pytest

from domino import DominoError, Tile, odds
from domino.widgets.explore.export import as_csv


def read(text, exact=None):
    tally = (exact or odds.doubles()).observed(text).tally
    return {value: count for value, count in tally.items() if count}


@pytest.mark.parametrize(
    "text",
    [
        "0 1\n1 3\n2 2",
        "0\t1\r\n1\t3\r\n2\t2\r\n3\t\r\n",
        "\ufeffDoubles;Hands\n0;1\n1;3,0\n2;2\n;\nTotal;6",
        'sep=,\n"Doubles","Hands"\n"0","1"\n"1","3"\n"2","2"',
        "Class 7B, 3 March 2026\t\n\nDoubles\tHands\n0\t1\n1\t3\n2\t2",
        "Our results for hands of 7 tiles\nDoubles Hands\n0 1\n1 3\n2 2",
        "0: 1, 1: 3, 2: 2",
        "0 doubles: 1\n1 double: 3\n2 doubles: 2",
        "0 - 1\n1 - 3\n2 - 2",
        "0 |\n1 |||\n2 ||",
        "\t0\t1\n\t1\t3\n\t2\t2",
        "Doubles\tTally\tFrequency\n0\t|\t1\n1\t|||\t3\n2\t||\t2",
        "Doubles,Group 1,Group 2,Total,%\n0,1,,1,17%\n1,1,2,3,50%\n2,0,2,2,33%",
        "Doubles\t1\t2\n0\t1\t0\n1\t1\t2\n2\t0\t2",
        "Doubles\t0\t1\t2\nHands\t1\t3\t2",
        "Group;0;1;2;Total\n1;1;1;0;2\n2;0;2;2;4\nTotal;1;3;2;6",
        "\t0\t1\t2\nAnn\t1\t1\t0\nBob\t0\t2\t2",
        "Hands,Doubles,Checked\n1,0,yes\n3.0E+00,1,yes\n2,2,no",
        "Doubles,Name\n1,Ann\n2,Bob\n0,Cy\n1,Di\n1,Ed\n2,Fay",
        "1 2 0 1 1 2",
        "1, 2, 0, 1, 1, 2",
        "Doubles\n1\n2\n0\n1\n1\n2",
        "Ann 1\nBob Lee 2\nВера 0\nDan 1\nEve 1\nFay 2",
        "Pupil,Doubles\n1,1\n2,2\n3,0\n4,1\n5,1\n6,2",
    ],
)
def test_tallies_as_people_give_them(text):
    assert read(text) == {0: 1, 1: 3, 2: 2}


def test_two_bare_rows():
    assert read("0\t1\t2\t3\n3\t9\t12\t6") == {0: 3, 1: 9, 2: 12, 3: 6}


def test_thousands():
    assert read("1\t3,208\n2\t3\u00a0609") == {1: 3208, 2: 3609}


def test_tiles_and_long_runs():
    assert read("1:1 5\n[2|2] 3", odds.opener()) == {Tile(1, 1): 5, Tile(2, 2): 3}
    assert list(read("1 20 13 2", odds.draws(put_back=True)).values()) == [1, 1, 2]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "No results"),
        ("Doubles\tHands", "No results"),
        ("Doubles\tHands\n0\t\n1\t", "No results"),
        ("Doubles,Hands\nn/a,3\n1,4", "Line 2: 'n/a' is not a possible result"),
        ("Name,Doubles\nAnn,n/a\nBob,1", "Line 2: 'n/a' is not a possible result"),
        ("0 3\n9 1", "Line 2: '9' is not a possible result"),
        ("0 3\n1 -2", "Line 2: '-2' is not a count"),
        ("0;3\n1;2,5", "Line 2: '2,5' is not a count"),
        ("0;3\n1;1.000", "Line 2: '1.000' is not a count"),
        ("0\t3\n1\tlots", "Line 2: 'lots' is not a count"),
        ("0 1 2\n1 3 2", "not clear how this table runs"),
        ("1 " * 60_000, "limit"),
        ("0,1\n1," + "\ufdfa" * 10_000, "limit"),  # each of these is 18 letters
        ("0,1\n1,a" + "\u0301\u0316" * 49_000, "Line 2: .* is not a count"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_read(text, words):
    with pytest.raises(DominoError, match=words):
        read(text)


@pytest.mark.parametrize(
    "exact", [odds.doubles(), odds.pips(), odds.opener(), odds.draws(put_back=True)]
)
def test_an_export_can_be_pasted_back(exact):
    run = exact.experiment(200)
    assert exact.observed(as_csv(run)).tally == run.tally
    assert exact.observed(as_csv(run, semicolons=True)).tally == run.tally


def test_excel_finds_no_dates_in_an_export():
    text = as_csv(odds.opener().experiment(10))
    assert text.startswith("\ufeff") and text.endswith("\r\n")
    first = list(csv.reader(text.splitlines()))[1]
    assert (first[0], *first[3:]) == ("[1|1]", "0.5", "20058300", "40116600")
