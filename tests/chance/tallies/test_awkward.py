"""Pastes that a teacher might make. Tabs are written as ¦, and a new line as ¶."""

import pytest

from domino import DominoError, odds
from domino.challenges.generators import experiments
from domino.chance.distribution import vocabulary
from domino.chance.tallies.interpretation import Interpretation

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
        "Doubles¦0¦1¦2¦3¶Ada, Li¦1¦4¦3¦2¶¶Doubles¦0¦1¦2¦3¶Bo and Cy¦1¦3¦3¦3",
        "Timestamp¦Name¦0 doubles¦1 double¦2 doubles¦3 doubles¶9/12/2026 10:01¦Ada¦2¦7¦6¦5",
        "Timestamp¦Hands [0]¦Hands [1]¦Hands [2]¦Hands [3]¦Comments¶9/12/2026 10:01¦2¦7¦6¦5¦fun",
        "How many hands had no doubles?¦How many had 1 double?¦… had 2 doubles?¦3 doubles¶2¦7¦6¦5",
        "Pair,Doubles,Count¶A,0,1¶A,1,4¶A,2,3¶A,3,2¶B,0,1¶B,1,3¶B,2,3¶B,3,3",
        "no doubles - 2¶1 double - 7¶2 doubles - 6¶3 doubles - 5",
        "Doubles¦Tally¦Total¶0¦II¦2¶1¦IIII II¦7¶2¦IIII I¦6¶3¦IIII¦5",
        "Doubles¦Frequency¦Relative frequency¶0¦2¦0.1¶1¦7¦0.35¶2¦6¦0.3¶3¦5¦0.25¶¦20¦1",
        "Table¦0¦1¦2¦3¶Red¦1¦4¦3¦2¶Green¦absent¶Blue¦1¦3¦3¦3¶¦2¦7¦6¦5",
        "6 «Б» класс¶№¦Пара¦0¦1¦2¦3¶1¦Аня¦1¦4¦3¦2¶2¦Вика¦н¦н¦н¦н¶3¦Даша¦1¦3¦3¦3",
        "Class 7B¶Pair,0,1,2,3¶Reds,1,4,3,2¶Blues,1,3,3,3",
        "¦Group¦¶Doubles¦1¦2¶0¦1¦1¶1¦4¦3¶2¦3¦3¶3¦2¦3",
        "no doubles = 2¶one double = 7¶two doubles = 6¶three doubles = 5",
        "Doubles¦Students¶0¦2¶1¦7¶2¦6¶3¦5",
        "Doubles¦Period 1¦Period 2¶0¦1¦1¶1¦4¦3¶2¦3¦3¶3¦2¦3",
        "Class¦Pair¦0¦1¦2¦3¶Year 7¦Ada¦1¦4¦3¦2¶Year 7¦Bo¦1¦3¦3¦3",
        "Date¦0¦1¦2¦3¶3 March¦1¦4¦3¦2¶5 March¦1¦3¦3¦3",
        "0-2¶1-7¶2-6¶3-5",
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
        "1. Ada 2¶2. Bo 1¶3. Cy 2¶4. Di 0",
        "Hand size¦7¶Ada¦2¶Bo¦1¶Cy¦2¶Di¦0",
        "Name¦Total points¦How many doubles?¦Points - How many doubles?¶"
        "Ada¦0¦2¦0¶Bo¦0¦1¦0¶Cy¦0¦2¦0¶Di¦0¦0¦0",
        "Ada 2¶Bo 1¶Cy 2¶Di none",
        "Ada¦two¶Bo¦1¶Al¦absent¶Cy¦2¶Di¦0¶¶Mode¦2¶Range¦2",
        "Имя¦Класс¦Сколько дублей?¶Аня¦6¦2¶Боря¦6¦1¶Вика¦6¦2¶Гоша¦6¦0",
        "Name¦How many doubles do you think you will get?¦How many doubles did you get?¶"
        "Ada¦1¦2¶Bo¦3¦1¶Cy¦1¦2¶Di¦2¦0",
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
    assert read("1 25¶2 14¶3 3", DRAWS) == {"1": 25, "2": 14, "3": 3}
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
        ("Pair¦0¦1¦2¶Ada¦1¦4¦3¶Bo¦1¦3¦3¶Whole class¦20¦70¦60", "line 4 .* do not add up"),
        ("Doubles¦Count¶0¦2¶1¦7¶Total¦20", "line 4 .* do not add up"),
        ("Doubles¦0¦1¦2¶Mean Machine¦1¦4¦3¶Reds¦1¦3¦3", "Mean Machine"),
        ("Name¦Doubles¶Chance¦2¶Bo¦1", "Chance"),
        ("Our guesses¶0¦4¶1¦6¶2¦5¶What happened¶0¦2¶1¦7¶2¦6", "not clear"),
        ("¦Guess¦¦Real¦¶Doubles¦Ada¦Bo¦Ada¦Bo¶0¦4¦3¦2¦1¶1¦6¦6¦7¦9¶2¦5¦5¦6¦4", "may reach over"),
        ("Draws¦1¦2¦3¦4¦5¦6 or more¶Whole class¦64¦54¦45¦37¦30¦70", "another experiment"),
        ("Doubles¦Count¶1 or more¦18¶2 or more¦11¶3 or more¦5", "counted twice"),
        ("Doubles¦0¦1¦2¦more¶Ada¦2¦7¦6¦5", "'more' is not a possible result"),
        ("Doubles¦0¦1¦2¦more¶Ada¦1¦1¦1¦3", "'more' is not a possible result"),
        ("Pair 0 1 2 3¶Ada 1 4 3 2¶Bo 4 3 3", "Line 3 has too few numbers"),
        ("Pair¦0¦1¦2¶Ada¦1¦4¦3¶Bo¦one¦four¦two", "Line 3: 'one' is not a count"),
        ("Name¦Doubles¶Ada¦tow¶Bo¦1", "Line 2: 'tow' is not a possible result"),
        ("Ada 2, 1, 0¶Bo 1, 3, 2", "Ada 2"),
        ("Doubles¦%¶0¦10¶1¦35¶2¦30¶3¦25", "No results"),
        ("Doubles¦Guess¦Count¶0¦4¦¶1¦6¦¶2¦5¦", "No results"),
        ("Row Labels¦Sum of Doubles¶0¦0¶1¦7¶2¦12¶3¦15", "No results"),
        ("Doubles¦Tally¶0¦||¶1¦|||| ||", "Line 3: .* may mean 4 or 5"),
        ("Doubles¦Tally¶0¦11¶1¦1111111¶2¦111", "column B .'Tally'"),
        ("0 xx¶1 xxxxxxx¶2 xxxxxx", "column A"),
        ("x¦f¦cf¶0¦2¦2¶1¦7¦9¶2¦6¦15", "column C .'cf'"),
        ("Doubles¦Hoped¦Dealt¶0¦4¦2¶1¦6¦7¶2¦5¦6", "column B .'Hoped'"),
        ("Doubles¦My results¦Class results¶0¦1¦2¶1¦2¦7¶2¦1¦6", "column C .* may be a total"),
        ("Name¦0¦1¦2¶Ada¦1¦4¦3¶Bo¦1¦3¦3¶Cy¦0¦5¦3¶7B¦2¦12¦10", "line 5 .'7B'. may be a total"),
        ("Name¦0¦1¦2¶Example¦3¦3¦2¶Ada¦1¦4¦3¶Bo¦1¦3¦3", "line 2 .'Example'"),
        ("¦0¦1¦2¦3¶Ada¦1¦4¦3¦2¶¦0¦1¦2¦3¶Bo¦1¦3¦3¦3", "line 3"),
        ("Name¦Doubles¶Ada¦2¶Bo¦1¶Cy¦1¶¦4", "line 5 may be a total"),
        ("Name¦Doubles¶Ada¦2¶Bo¦1¶Cy¦1¶Max¦2", "line 5 .'Max'"),
        ("Name¦Hand 1¦Hand 2¦¶Ada¦2¦1¦3¶Bo¦0¦1¦1", "column D may be a total"),
        ("Name¦How many?!¦Did you like the doubles?¶Ada¦2¦5¶Bo¦1¦5¶Cy¦2¦4", "not clear"),
        ("1¦Ada¦2¶2¦Bo¦1¶4¦Cy¦0¶5¦Di¦2", "column A"),
        ("Doubles¦1¦2¦3¶Ada¦2¦1¦0¶Bo¦1¦1¦2", "not clear how this table runs"),
        ("Our guesses¶Doubles¦Count¶0¦2¶1¦7¶2¦6", "The title above"),
        ("Percentage of hands¶0¦10¶1¦35¶2¦55", "The title above"),
        ("Draws until a six¶Result¦Count¶1¦2¶2¦7¶3¦6", "The title above"),
        ("Pair¦¦1¦2¦3¶Ada¦3¦4¦3¦2¶Bo¦1¦3¦3¦5¶Total¦4¦7¦6¦7", "not clear"),
        ("Doubles¦¦1¦2 or more¶Whole class¦25¦97¦178", "column B"),
        ("Doubles¦0¦1¶My tally¦2¦7¶Whole class¦250¦1.097", "Line 3: '1.097' is not a count"),
        ("Me¦Partner¶2¦1¶0¦3¶2¦1", "column B .'Partner'"),
        ("Doubles¦Table¶0¦2¶1¦7¶2¦6", "column B .'Table'"),
        ("Pair¦0¦1¦2¶Ada (Year 7)¦1¦4¦3¶Bo¦1¦3¦3", "line 2 .'Ada"),
        ("Round 1¦0¦1¦2¶Pair 1¦1¦4¦3¶Pair 2¦1¦3¦3", "not clear how this table runs"),
        ("Name¦Hands¶Ada¦5¶Bo¦4", "column B .'Hands'"),
    ],
)
def test_what_has_two_readings_or_none_is_refused_by_name(text, cause):
    with pytest.raises(DominoError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("exact", "text", "cause"),
    [
        (DRAWS, "№¦1¦2¶¦4¦2", "not clear how this table runs"),
        (DRAWS, "1¦2¶2¦1¶3¦7¶4¦2", "not clear how this table runs"),
        (odds.pips(), "38¦42¶40¦51¶45¦47", "not clear how this table runs"),
        (odds.pips(), "Bin¦Frequency¶30¦1¶40¦7¶50¦9¶More¦0", "column B"),
        (experiments.one_tile(), "Doubles: 11", "both “a double” and “not a double”"),
    ],
    ids=["two draws", "draws", "pips", "bins", "one tile"],
)
def test_what_other_experiments_refuse(exact, text, cause):
    with pytest.raises(DominoError, match=cause):
        read(text, exact)


@pytest.mark.parametrize(
    ("text", "counted"),
    [
        ("Our guesses¶0¦4¶1¦6¶2¦5¶Count¶0¦2¶1¦7¶2¦6", [False]),
        ("¦Guess¦¦Real¦¶Doubles¦A¦B¦A¦B¶0¦4¦3¦1¦1¶1¦6¦6¦3¦4¶2¦5¦5¦2¦4", [False, False, True, True]),
    ],
)
def test_every_doubtful_line_is_asked_about(text, counted):
    text, words, chosen = text.replace("¦", "\t").replace("¶", "\n"), vocabulary(DOUBLES), {}
    for answer in counted:
        doubt = Interpretation(text, words, "c0", chosen).doubt
        chosen |= {line.id: answer for line in doubt.lines}
    _columns, pairs = Interpretation(text, words, "c0", chosen).tallies()
    assert [sum(tally[at] for _name, tally in pairs) for at in range(3)] == [2, 7, 6]


def test_only_text_is_taken():
    with pytest.raises(DominoError, match="as text"):
        DOUBLES.observed([2, 7, 6])
