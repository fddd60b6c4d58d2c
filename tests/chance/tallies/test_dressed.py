"""Random tallies, dressed as people dress them: each is read exactly or refused, never misread."""

import random
from collections import Counter
from itertools import accumulate

import pytest

from domino import DominoError, odds

WORDS = {
    "en": {
        "title": ["Class 7B", "Our results", "Chance experiment, 3 March 2026", "Lesson 9"],
        "Doubles": ["Doubles", "Number of doubles", "How many doubles?", "Result", ""],
        "Draws": ["Draws", "Number of draws", "Result", ""],
        "count": ["Count", "Frequency", "Tally", "Actual", "How often"],
        "guess": ["Guess", "My guess", "Prediction", "Expected"],
        "total": ["Total", "Whole class", "Sum", "All", "Grand Total"],
        "share": ["%", "Class, in %", "Percentage"],
        "id": ["ID", "No.", "#", "Pupil"],
        "who": ["Name", "Pair", "Group"],
        "group": ["Pair {}", "Group {}", "Table {}"],
        "trial": ["Hand {}", "Turn {}"],
        "names": ["Ada", "Boris Fenn", "Cleo", "Dev", "Eve & Li", "Reds", "Gus", "Hal"],
        "more": ["{} or more", "{}+"],
        "odd": ["Before", "7B", "x"],
        "absent": ["absent", "away", ""],
        "worked": ["Cumulative", "cf", ""],
        "average": ["Mode", "Median", "Average", "Most common"],
    },
    "ru": {
        "title": ["7 «Б» класс", "Наши результаты", "Урок 9"],
        "Doubles": ["Дубли", "Число дублей", "Результат", ""],
        "Draws": ["Взятий", "Результат", ""],
        "count": ["Количество", "Частота", "Сколько раз"],
        "guess": ["Прогноз", "Моя догадка", "Ожидаемое"],
        "total": ["Итого", "Всего", "Весь класс", "Сумма"],
        "share": ["%", "Процент"],
        "id": ["№", "Номер", "№ п/п"],
        "who": ["Имя", "Пара", "Ученик"],
        "group": ["Пара {}", "Группа {}"],
        "trial": ["Раздача {}", "Опыт {}"],
        "names": ["Аня", "Борис Речкин", "Вера", "Глеб", "Даша и Ли", "Егор", "Жанна", "Зоя"],
        "more": ["{} и больше", "{} или более", "{}+"],
        "odd": ["До опыта", "7Б"],
        "absent": ["н", "отсутствует", ""],
        "worked": ["Накопленная частота"],
        "average": ["Мода", "Медиана", "Среднее"],
    },
}


class Dresser:
    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.words = WORDS[self.rng.choice(["en", "ru"])]
        self.exact = self.rng.choice([odds.doubles(), odds.draws()])
        self.subject = self.say(self.exact.question.subject)

    def say(self, kind):
        return self.rng.choice(self.words[kind])

    def maybe(self, chance=0.4):
        return self.rng.random() < chance

    def deal(self, times):
        return self.rng.choices(list(self.exact), list(self.exact.ways.values()), k=times)

    def names(self, size):
        group = self.say("group")
        numbered = [group.format(n + 1) for n in range(size)]
        return numbered if self.maybe() else self.rng.sample(self.words["names"], size)

    def counts(self):
        """A table with the results along the top, and the tally that it holds."""
        last, is_open = min(self.exact) + self.rng.randint(3, 5), self.maybe()
        results, size = range(min(self.exact), last + 1), self.rng.choice([5, 10, 20, 200])
        heads = [*results[:-1], self.say("more").format(last) if is_open else last]

        def tally():
            found = Counter(min(value, last) for value in self.deal(size))
            return [found[value] for value in results]

        pairs = [tally() for _pair in range(self.rng.choice([1, 1, 2, 3, 8]))]
        names = self.names(len(pairs)) if pairs[1:] else [self.say("count")]
        whole = [*map(sum, zip(*pairs, strict=True))]
        rows = [[name, *pair] for name, pair in zip(names, pairs, strict=True)]
        if self.maybe():
            is_plain = self.maybe(0.8) or (pairs[1:] and not names[0].endswith(" 1"))
            rows.insert(0, [self.say("guess" if is_plain else "odd"), *tally()])
        if not pairs[1:] and self.maybe(0.2):
            rows.append([self.say("worked"), *accumulate(whole)])
        elif self.maybe():
            rows.append([self.say("total") if self.maybe(0.8) else self.say("odd"), *whole])
        elif pairs[1:] and self.maybe(0.2):
            rows.append(["", *whole])
        if self.maybe(0.3):
            rows.append([self.say("share"), *(round(100 * n / sum(whole)) for n in whole)])
        corner = self.say("who") if pairs[1:] and self.maybe() else self.subject
        table = [[corner, *heads], *rows]
        if self.maybe(0.3):
            table = [table[0] + [self.say("total")], *([*row, sum(row[1:])] for row in rows)]
        if self.maybe(0.2):
            table[1:] = [[cell or "" for cell in row] for row in table[1:]]
        if pairs[1:] and self.maybe(0.2):
            table.insert(2, ["Zed", *[self.say("absent")] * (len(table[0]) - 1)])
        keys = [*map(str, results[:-1]), f"{last}+" if is_open else str(last)]
        return self.numbered(table, 0.25), Counter(dict(zip(keys, whole, strict=True)))

    def one_by_one(self):
        """A table with a row for each pupil, and the tally that it holds."""
        trials, trial = self.rng.choice([1, 1, 2, 3, 5, 6]), self.say("trial")
        names = self.names(self.rng.randint(2, 8))
        heads = [trial.format(n + 1) for n in range(trials)] if trials > 1 else [self.subject]
        dealt = [self.deal(trials) for _name in names]
        table = [[self.say("who"), *heads], *([a, *b] for a, b in zip(names, dealt, strict=True))]
        if self.maybe():
            for row, guess in zip(table, [self.say("guess"), *self.deal(len(names))], strict=True):
                row.insert(1, guess)
        if trials > 1 and self.maybe(0.3):
            for row, total in zip(table, [self.say("total"), *map(sum, dealt)], strict=True):
                row.append(total)
        if self.maybe(0.2):
            table.insert(2, ["Zed", *[self.say("absent")] * (len(table[0]) - 1)])
        if self.maybe(0.3):
            table = [row[1:] for row in table]
        elif self.maybe(0.2):
            table.append([self.say("average"), *table[1][1:]])
        return self.numbered(table, 0.5), Counter(str(value) for row in dealt for value in row)

    def numbered(self, table, chance):
        if not self.maybe(chance):
            return table
        return [[at or self.say("id"), *row] for at, row in enumerate(table)]

    def text(self, table):
        table = [*zip(*table, strict=True)] if self.maybe(0.5) else table
        mark = self.rng.choice(["\t", "\t", ";", ",", ", "])
        titles = [[self.say("title")] + [""] * self.rng.choice([0, len(table[0]) - 1])]
        table = titles * self.maybe() + [[]] * self.maybe(0.2) + table
        cells = ([f'"{c}"' if "," in str(c) and "," in mark else str(c) for c in r] for r in table)
        return self.rng.choice(["\n", "\r\n"]).join(map(mark.join, cells))


def outcome(seed, shape):
    dresser = Dresser(seed)
    table, truth = shape(dresser)
    text = dresser.text(table)
    try:
        tally = dresser.exact.observed(text).tally
    except DominoError as error:
        assert any(word in str(error) for word in ("ine ", "column ", "row ", "No results")), text
        return "refused"
    assert +Counter({str(value): n for value, n in tally.items()}) == +truth, text
    return "read"


@pytest.mark.parametrize(("shape", "floor"), [(Dresser.counts, 130), (Dresser.one_by_one, 160)])
def test_a_dressed_tally_is_never_misread(shape, floor):
    outcomes = Counter(outcome(seed, shape) for seed in range(200))
    assert outcomes["read"] > floor  # to refuse everything would be safe, and useless
