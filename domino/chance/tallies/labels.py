"""What the words in a pasted table mean, in English, in Russian and as the course says them."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import cache
from typing import Any

from domino.chance.columns import OrMore, sheet_columns
from domino.engine import Tile
from domino.errors import NotationError
from domino.text import _, pgettext

_NOUNS = {
    "double": r"doubles?|дубл\w*",
    "draw": r"draws?|drawn|взяти\w*|попыт\w*",
    "pip": r"pips?|spots|dots|очк\w*|точ(?:ка|ки|ек|ку)",
    "number": r"different numbers?|разных чис\w*",
}
_WHO = (
    r"pupil|student|name|group|team|pair|table|player|child|partner"
    r"|имя|фамилия|фио|ученик|ученица|группа|пара|команда|стол|парта|игрок"
)
_CLASS = r"year|grade|room|period|lesson|урок"
_TRIAL = (
    r"hand|deal|turn|trial|round|go|try|game|draw|рука|раздача|опыт|ход|раунд|кон|попытка|партия"
)
NOUN, ONE_OF_MANY = "|".join(_NOUNS.values()), f"{_WHO}|{_TRIAL}"
OR_MORE = r"(?:or|and|&) (?:more|over|above|up|higher)|plus|(?:и|или) (?:больше|более|выше)"
OR_LESS = r"(?:or|and) (?:fewer|less|under|below)|(?:и|или) (?:меньше|менее)"

# Lines that hold no results of their own.
_ASIDE = {
    "guess": r"guess\w*|predict\w*|estimate\w*|expect\w*|forecast|think|thought|theor\w*"
    r"|прогноз\w*|догадк\w*|предполож\w*|предсказ\w*|ожида\w*|гипотез\w*|оценка|теор\w*",
    "derived": r"%|per ?cent\w*|cumulative|running|relative|difference|exact|mode|median|range"
    r"|^points -.*|bin|процент\w*|накоплен\w*|относительн\w*|разниц\w*|точн\w*"
    r"|мода|медиана|размах|карман",
    "share": r"share|chance|probability|fraction|proportion|average|mean"
    r"|доля|вероятность|шанс|средн\w*",
    "total": r"(sub)?totals?|sum|all|altogether|everyone|everybody|overall|combined|pooled|σ"
    r"|whole|^(our )?class$|итого?|всего|сумма|весь|все|^класс$",
    "maybe": r"example|e\.g|demo|^test$|computer|simulat\w*|min|m(ax|in)imum|highest|lowest|most"
    r"|least|пример|образец|^тест$|компьютер|м(акс|ин)(имум)?|наи\w+",
}
_COUNT = (
    r"counts?|tally|tallies|freq\w*|times|hands|turns|rounds|how often|^f$"
    r"|частота|подсчет|раз|раздач|рук|ходов|раундов"
)
_REAL = r"actual\w*|observed|real|found|got|факт\w*|получ\w*"
_RESULT = r"results?|values?|outcomes?|row labels|результат\w*|значение|исход|названия строк"
_ID = (
    rf"{_CLASS}|id|timestamp|time|date|e-?mail|age|sheet|seed|notes?|comments?"
    r"|size|дата|время|времени|почта|возраст|кабинет|примечани\w|комментари\w"
)
_LITTLE = (
    r"my|our|your|the|a|of|in|for|you|we|i|did|do|was|is|what|how|many|number|first|grand|class|s"
    r"|will|ll|get|have|be|there|are|points|мо[йяеи]|наш\w*|в|по|полю|общий|класс\w*|число|количество|сколько|\d+|\w"
)
_SPELLED = (
    *("zero|none|ноль|ни одного", "one|один|одна", "two|два|две", "three|три"),
    *("four|четыре", "five|пять", "six|шесть", "seven|семь"),
)
_NAMED = {
    "double": r"doubles|дубл[ьи]",
    "not double": r"no[nt][- ]?doubles?|не ?дубл[ьи]",
    "fish": r"blocked|рыба",
    "going out": r"(went |go )?out|выход",
}
ABSENT = r"abs(ent)?\.?|away|н|нб|отсутств\w*|болеет|болел[аи]?"


def _plain(cell: str) -> str:
    words = re.sub(r"\b(an?|the) ", "", cell.lower().replace("ё", "е").replace("_", " "))
    return " ".join(words.split()).strip(" .:?*")


def _has(pattern: str, words: str) -> bool:
    return bool(re.search(rf"(?<![^\W\d])(?:{pattern})(?!\w)", words))


class Vocabulary:
    """The results of one experiment, and the words that a table about it may use.

    `kind` says what a label stands over, and `span` which of the results a cell names.
    """

    def __init__(
        self, chances: Mapping[Any, Fraction], subject: str, title: str, say: Callable[[Any], str]
    ) -> None:
        self.results, self.sheet, self.title = tuple(chances), sheet_columns(chances), title
        self.of_tiles = isinstance(self.results[0], Tile)
        self._numbers = [getattr(value, "least", value) for value in self.results]
        self.of_numbers = all(type(number) is int for number in self._numbers)
        nouns = (noun for noun in _NOUNS.values() if _has(noun, _plain(subject)))
        self._noun = next(nouns, re.escape(_plain(subject)))
        self._spans = dict(zip(map(_plain, self.sheet.headings), self.sheet.spans, strict=True))
        for at, value in enumerate(self.results):
            self._spans |= dict.fromkeys(map(_plain, (str(value), say(value))), range(at, at + 1))
        ours = {
            "subject": [subject, title],
            "guess": [_("My guess")],
            "count": [_("My tally"), pgettext("tally", "Count")],
            "total": [_("Whole class")],
            "derived": [_("Class, in %"), *derived_headings()],
        }
        self._kinds = {_plain(label): kind for kind, labels in ours.items() for label in labels}
        self.kind, self.span = cache(self._kind), cache(self._span)

    def is_class(self, label: str) -> bool:
        """Whether a total is the whole class's, and so may hold more than the table shows."""
        return label == _("Whole class") or _has(r"class|класс\w*", _plain(label))

    def _kind(self, label: str) -> str:
        """`maybe` is for a label such as "Mean Machine", which could be a team's name."""
        words = _plain(label[:200])
        if words in self._kinds:
            return self._kinds[words]
        for kind, pattern in _ASIDE.items():
            if _has(pattern, words):
                known = [*_ASIDE.values(), _COUNT, _RESULT, ONE_OF_MANY, NOUN, "ways", _LITTLE]
                if not all(re.fullmatch("|".join(known), w) for w in re.findall(r"\w+", words)):
                    return "derived" if "%" in words else "maybe"
                return "derived" if kind == "total" and _has(self._noun, words) else kind
        for kind, word in (("group", f"{_WHO}|{_CLASS}"), ("trial", _TRIAL)):
            if re.fullmatch(rf"({word})( ?[#№]? ?\d+| \w| [ivx]+)|\d+\S* ({word})", words):
                return kind
        whole = {
            "number": r"no|#|n|nr|number|номер|no п/п|(no|номер) [а-я]+",
            "who": rf"((first|last|your|full) )?({ONE_OF_MANY})s?( (name|number|no|#))?",
        }
        within = {
            "count": rf"{_COUNT}|количество по полю|^(количество|кол-во|сколько|how many)$",
            "subject": self._noun,
            "foreign": NOUN,
            "real": _REAL,
            "result": _RESULT,
            "id": _ID,
        }
        if not _has(f"{_COUNT}|{NOUN}", words) or words == "draw":
            for kind, pattern in whole.items():
                if re.fullmatch(pattern, words):
                    return kind
        return next((kind for kind, pattern in within.items() if _has(pattern, words)), "")

    def _span(self, cell: str) -> range | None:
        """The places of the results that a cell names. There are none if it cannot happen."""
        words = _plain(cell[:200])
        named = next((name for name, other in _NAMED.items() if re.fullmatch(other, words)), "")
        if found := self._spans.get(words) or (named and self._spans.get(named)):
            return found
        if self.of_tiles:
            with suppress(NotationError):
                at = self._spans.get(str(Tile.parse(cell)))
                return at or range(0)
        if not self.of_numbers or _has(_ASIDE["guess"], words):
            return None
        inner = re.search(
            rf"\[(.+)\]$|(?:had|with|have) (\w+ (?:\w+ \w+ )?(?:{self._noun}))", words
        )
        words = inner[1] or inner[2] if inner else words
        words = re.sub(rf"^(no|нет|без) ({self._noun})$", "0", words)
        for number, spelled in enumerate(_SPELLED):
            words = re.sub(rf"^({spelled})\b", str(number), words)
        words = re.sub(rf"({self._noun}) ?[:=]|(?<=.)({self._noun})", " ", words)
        return self._between(" ".join(words.split()))

    def _between(self, words: str) -> range | None:
        n, endless = r"(\d{1,9})", 10**9
        forms: dict[str, Callable[..., tuple[int, int]]] = {
            rf"\+?{n}(?:[.,]00?)?": lambda a: (a, a),
            rf"{n} ?(?:\+|{OR_MORE})": lambda a: (a, endless),
            rf"(?:≥|>=|at least|не менее|от) ?{n}": lambda a: (a, endless),
            rf"(?:>|more than|over|больше|более) ?{n}": lambda a: (a + 1, endless),
            rf"{n} (?:{OR_LESS})": lambda a: (0, a),
            rf"(?:≤|<=|at most|up to|не более) ?{n}": lambda a: (0, a),
            rf"(?:<|fewer than|less than|under|меньше|менее) ?{n}": lambda a: (0, a - 1),
            rf"{n} ?(?:-|–|—|to) ?{n}": lambda a, b: (a, b),
        }
        for pattern, ends in forms.items():
            if found := re.fullmatch(pattern, words):
                least, most = ends(*map(int, found.groups()))
                if isinstance(last := self.results[-1], OrMore):
                    least = min(least, last.least)
                inside = [at for at, number in enumerate(self._numbers) if least <= number <= most]
                return range(inside[0], inside[-1] + 1) if inside else range(0)
        return None


def is_about_the_class(line: str) -> bool:
    """Whether a line names a class or a year, as a title does."""
    return bool(re.search(r"(?i)^class \d+ ?[a-z]\b|\d\W*\w?\W* класс|\b20\d\d$", line[:200]))


def derived_headings() -> list[str]:
    """The columns that an explorer's CSV file has after the counts."""
    return [_("Share"), _("Exact chance"), _("Exact ways"), _("Exact total")]
