"""Pastes that a teacher might make. Tabs are written as ¦, and a new line as ¶."""

import pytest

from domino import DominoError, odds
from domino.challenges.generators import experiments

DOUBLES, DRAWS = odds.doubles(), odds.draws()


def read(text, exact=DOUBLES):
    tally = exact.observed(text.replace("¦", "\t").replace("¶", "\n")).tally
    return {str(value): count for value, count in tally.items() if count}


@pytest.mark.parametrize(
    "text",
    [
        "Row Labels¦Count of Doubles¶0¦2¶1¦7¶2¦6¶3¦5¶(blank)¦¶Grand Total¦20",
        "Названия строк¦Количество по полю Дубли¶0¦2¶1¦7¶2¦6¶3¦5¶Общий итог¦20",
        "Doubles¦Count¶1¦7¶2¦6¶3¦5¶0¦2",
        "Doubles¦Guess¦Count¶0¦4¦2¶1¦6¦7¶2¦5¦6¶3¦5¦5",
        "Doubles Guess Count¶0 4 2¶1 6 7¶2 5 6¶3 5 5",
        "Doubles¦Predicted¦Actual¦Difference¶0¦4¦2¦-2¶1¦6¦7¦1¶2¦5¦6¦1¶3¦5¦5¦0",
        "Doubles¦Guess¦Result¶0¦4¦2¶1¦6¦7¶2¦5¦6¶3¦5¦5",
        "Doubles¦Observed¦Expected¶0¦2¦1.96¶1¦7¦6.42¶2¦6¦7.22¶3¦5¦3.54",
        "# of doubles¦Frequency¦Running total¶0¦2¦2¶1¦7¦9¶2¦6¦15¶3¦5¦20",
        "No. of doubles,No. of hands,Relative frequency¶0,2,0.1¶1,7,0.35¶2,6,0.3¶3,5,0.25",
        "Doubles¦No.¶0¦2¶1¦7¶2¦6¶3¦5",
        "#¦Doubles¦Count¶1¦0¦2¶2¦1¦7¶3¦2¦6¶4¦3¦5",
        "Doubles¦Tally¦Total¶0¦||¦2¶1¦||||/ ||¦7¶2¦卌 |¦6¶3¦IIIII¦5",
        "Дубли;Прогноз;Пара 1;Пара 2;Итого¶0;5;1;1;2¶1;5;4;3;7¶2;5;3;3;6¶3;5;2;3;5",
        "| Doubles | Count |¶|---|---|¶| 0 | 2 |¶| 1 | 7 |¶| 2 | 6 |¶| 3 | 5 |",
        "Pair¦0¦1¦2¦3¶Pair 1¦1¦4¦3¦2¶Pair 2¦1¦3¦3¦3¶Whole class¦2¦7¦6¦5",
        "Pair 0 1 2 3¶Pair 1 1 4 3 2¶Pair 2 1 3 3 3",
        "0¦1¦2¦3¶Ada & Li¦1¦4¦3¦2¶Bo¦1¦3¦3¦3",
        "Date¦3 March¶Class¦7¶¶Name¦0¦1¦2¦3¦Sum¶Ada¦1¦4¦3¦2¦10¶Cy¦¦¦¦¦0¶Bo¦1¦3¦3¦3¦10",
        "¦Number of doubles¶Table¦0¦1¦2¦3¶1¦1¦4¦3¦2¶2¦1¦3¦3¦3",
        "Name¦¦0¦1¦2¦3¶Ada¦guess¦2¦3¦3¦2¶¦tally¦1¦4¦3¦2¶Bo¦guess¦1¦1¦4¦4¶¦tally¦1¦3¦3¦3",
        "Doubles¦0¦1¦2¦3¶Ada¦1¦4¦3¦2¶¶Doubles¦0¦1¦2¦3¶Bo¦1¦3¦3¦3",
        "Timestamp¦Name¦0 doubles¦1 double¦2 doubles¦3 doubles¶9/12/2026 10:01¦Ada¦2¦7¦6¦5",
        "Timestamp¦Hands [0]¦Hands [1]¦Hands [2]¦Hands [3]¦Comments¶9/12/2026 10:01¦2¦7¦6¦5¦fun",
        "How many hands had no doubles?¦How many had 1 double?¦… had 2 doubles?¦3 doubles¶2¦7¦6¦5",
        "Pair,Doubles,Count¶A,0,1¶A,1,4¶A,2,3¶A,3,2¶B,0,1¶B,1,3¶B,2,3¶B,3,3",
        "no doubles - 2¶1 double - 7¶2 doubles - 6¶3 doubles - 5",
        '"Number of\ndoubles"¦"Our\nguess"¦Count¶0¦4¦2¶1¦6¦7¶2¦5¦6¶3¦5¦5',
    ],
)
def test_twenty_hands_as_counts(text):
    assert read(text) == {"0": 2, "1": 7, "2": 6, "3": 5}


@pytest.mark.parametrize(
    "text",
    [
        "ID¦Name¦Doubles¶1¦Ada¦2¶2¦Bo¦1¶3¦Cy¦2¶4¦Di¦0",
        "Name¦Age¦Guess¦Doubles¶Ada¦12¦1¦2¶Bo¦11¦1¦1¶Cy¦12¦3¦2¶Di¦12¦2¦0",
        "№;Фамилия;Сколько дублей?¶1;Лесова;2¶2;Речкин;1¶3;Ли;2¶4;Дуб;0¶;Среднее;1,25",
        "ID¦Start time¦Email¦Name¦Total points¦How many doubles?¶"
        + "¶".join(f"{n}¦9/12/26 10:01:02¦a@b.c¦¦0¦{k}" for n, k in enumerate((2, 1, 2, 0), 5)),
        "Timestamp¦Your result¶1/2/26¦2 doubles¶1/2/26¦1 double¶1/2/26¦2 doubles¶1/2/26¦No doubles",
        "Group A¦Group B¶2¦1¶0¦2",
        "Group A¦Group B¶0¦2¶1¦2",
        "Name¦Hand 1¦Hand 2¦Total¶Ada¦2¦1¦3¶Bo¦2¦0¦2",
        "¦Ada¦Bo¶Hand 1¦2¦1¶Hand 2¦2¦0",
        "Hand¦1¦2¦3¦4¶Doubles¦2¦1¦2¦0",
        "Ada: 2, 1¶Bo: 2, 0",
        "Ada 2 1 2¶Bo 0",
        "Name¦Doubles¶Ada¦2¶Bo¦1¶Absent Al¦¶Cy¦2¶Di¦0",
        "Year 7¶Doubles¶2¶1¶2¶0",
    ],
)
def test_four_hands_one_by_one(text):
    assert read(text) == {"0": 1, "1": 1, "2": 2}


@pytest.mark.parametrize(
    "heading", ["6 or more", "6+", "≥6", "6 and over", "more than 5", "6 и больше", "6-12"]
)
def test_an_open_column_is_set_against_the_whole_tail(heading):
    run = DRAWS.observed(f"Draws;1;2;3;4;5;{heading}\nWhole class;64;54;45;37;30;70")
    (tail, found), trials = list(run.tally.items())[-1], run.trials
    assert (str(tail), found, trials) == ("6+", 70, 300) and run.how_usual() > 0.9
    assert run.exact[tail] * (14 * 13 * 12 * 11 * 10) == 11 * 10 * 9 * 8 * 7  # five misses


def test_other_kinds_of_result():
    assert read("Pips¦Hands¶under 40¦9¶40-44¦6¶45 or more¦5", odds.pips()) == {
        "15–39": 9,
        "40–44": 6,
        "45+": 5,
    }
    assert read("2¶4 or more¶1¶5") == {"1": 1, "2": 1, "4+": 2}
    assert read("Draws 1 2 3 or more¶Whole class 6 5 19", DRAWS) == {"1": 6, "2": 5, "3+": 19}
    assert read("1 5¶2 4¶3 3", DRAWS) == {"1": 5, "2": 4, "3": 3}
    for text in ("Double¦Not a double¶1¦2", "дубль: 1¶не дубль: 2", "double¶not double¶Not double"):
        assert read(text, experiments.one_tile()) == {"a double": 1, "not a double": 2}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2 7 6 4 1", "not clear how this table runs"),
        ("Whole class¦25¦97¦108¦55¦15", "counts of 0, 1, 2, 3, 4 or more"),
        ("2¦1¶1¦3¶2¦2", "not clear how this table runs"),
        ("1¦2¶2¦1¶3¦2¶4¦0", "not clear how this table runs"),
        ("¦Doubles¶0¦2¶1¦1¶2¦2¶3¦1", "not clear how this table runs"),
        ("Ada¦0¦1¦2¶Bo¦1¦3¦2", "not clear how this table runs"),
        ("Name¦1¦2¦3¶Ada¦2¦1¦0¶Bo¦1¦3¦2", "not clear how this table runs"),
        ("Doubles¦Before¦Count¶0¦4¦2¶1¦6¦7¶2¦5¦6", "column B .'Before'"),
        ("Name¦Before¦After¶Ada¦1¦2¶Bo¦3¦2", "column B .'Before'"),
        ("Doubles¦0¦1¦2¶Ada¦1¦4¦3¶Bo¦1¦3¦3¶7B¦2¦7¦6", "line 4 .'7B'. may be a total"),
        ("Doubles¦0¦1¦2¶Ada¦1¦4¦3¶Bo¦1¦3¦3¶Whole class¦20¦70¦60", "line 4 .* do not add up"),
        ("Doubles¦Count¶0¦2¶1¦7¶Total¦20", "line 4 .* do not add up"),
        ("Doubles¦0¦1¦2¶Mean Machine¦1¦4¦3¶Reds¦1¦3¦3", "Mean Machine"),
        ("Name¦Doubles¶Chance¦2¶Bo¦1", "Chance"),
        ("Our guesses¶0¦4¶1¦6¶2¦5¶What happened¶0¦2¶1¦7¶2¦6", "not clear"),
        ("¦Guess¦¦Real¦¶Doubles¦Ada¦Bo¦Ada¦Bo¶0¦4¦3¦2¦1¶1¦6¦6¦7¦9¶2¦5¦5¦6¦4", "not clear"),
        ("Draws¦1¦2¦3¦4¦5¦6 or more¶Whole class¦64¦54¦45¦37¦30¦70", "another experiment"),
        ("Doubles¦Count¶1 or more¦18¶2 or more¦11¶3 or more¦5", "counted twice"),
        ("Doubles¦0¦1¦2¦more¶Ada¦2¦7¦6¦5", "'more' is not a possible result"),
        ("Doubles¦0¦1¦2¦more¶Ada¦1¦1¦1¦3", "'more' is not a possible result"),
        ("Doubles 0 1 2 3¶Ada 1 4 3 2¶Bo 4 3 3", "Line 3 has too few numbers"),
        ("Doubles¦0¦1¦2¶Ada¦1¦4¦3¶Bo¦one¦four¦two", "Line 3: 'one' is not a count"),
        ("Name¦Doubles¶Ada¦two¶Bo¦1", "Line 2: 'two' is not a possible result"),
        ("Ada 2, 1, 0¶Bo 1, 3, 2", "Ada 2"),
        ("Doubles¦%¶0¦10¶1¦35¶2¦30¶3¦25", "No results"),
        ("Doubles¦Guess¦Count¶0¦4¦¶1¦6¦¶2¦5¦", "No results"),
        ("Row Labels¦Sum of Doubles¶0¦0¶1¦7¶2¦12¶3¦15", "No results"),
        ("Name¦Hands¶Ada¦5¶Bo¦4", "column B .'Hands'"),
    ],
)
def test_what_has_two_readings_or_none_is_refused_by_name(text, cause):
    with pytest.raises(DominoError, match=cause):
        read(text)


def test_only_text_is_taken():
    with pytest.raises(DominoError, match="as text"):
        DOUBLES.observed([2, 7, 6])
