"""Text that people read: sentences marked for `gettext`, and the lists and figures inside them.

A sentence is marked whole and translated when it is said, never when its module is loaded:

>>> _("{player} passes.", player="Ada")
'Ada passes.'
>>> ngettext("{n} tile is left.", "{n} tiles are left.", 1200)
'1,200 tiles are left.'
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from fractions import Fraction
from gettext import NullTranslations
from typing import Literal

from domino.locale.grammar import Grammar
from domino.locale.languages import ENGLISH, Language

_catalogue = NullTranslations()
_grammar = Grammar(ENGLISH, _catalogue)


def use(catalogue: NullTranslations, language: Language = ENGLISH) -> None:
    """Say everything from this catalogue from now on, with the language's forms and figures."""
    global _catalogue, _grammar
    _catalogue, _grammar = catalogue, Grammar(language, catalogue)


def in_use() -> tuple[NullTranslations, Language]:
    """What `use` was last given."""
    return _catalogue, language()


def language() -> Language:
    """The reader's language."""
    return _grammar.language


def _filled(sentence: str, values: Mapping[str, object]) -> str:
    if _grammar.language is ENGLISH:
        return sentence.format_map(values)
    return _grammar.vformat(sentence, (), values)


def _(message: str, /, **values: object) -> str:
    """A sentence in the reader's language, with its `{gaps}` filled."""
    return _filled(_catalogue.gettext(message), values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    """The same, in the form that agrees with the number `{n}`."""
    return _filled(_catalogue.ngettext(one, many, n), values | {"n": figure(n)})


def pgettext(context: str, message: str, /, **values: object) -> str:
    """The same, for a word that means different things in different places."""
    return _filled(_catalogue.pgettext(context, message), values)


def N_(message: str) -> str:
    """Mark a sentence that stands in a table. `_` translates it when it is said."""
    return message


def translated(label: str) -> str:
    """A label that was marked with `N_`. Any other text stays as it is, braces and all."""
    return _catalogue.gettext(label) if label else ""


def stopped(title: str) -> str:
    """A title as a sentence, to be read out before another: with a full stop, if it needs one."""
    return title if title.endswith((".", "?", "!")) else f"{title}."


def listed(words: Iterable[object]) -> str:
    """`a`, `a and b`, `a, b and c`."""
    return _joined(words, N_("{most} and {last}"))


def either(words: Iterable[object]) -> str:
    """`a`, `a or b`, `a, b or c`."""
    return _joined(words, N_("{most} or {last}"))


def _joined(words: Iterable[object], joint: str) -> str:
    *most, last = [str(word) for word in words] or [""]
    return _(joint, most=", ".join(most), last=last) if most else last


def figure(number: float, places: int | None = None) -> str:
    """A number with its thousands apart: `1,184,040`, or to three `places`, `0.389`."""
    return format(Local(number), "," if places is None else f"z,.{places}f")


class Local:
    """A number that takes the reader's marks in any format, as in `f"{Local(mean):.2f}"`."""

    def __init__(self, number: object) -> None:
        self.number = number

    def __format__(self, spec: str) -> str:
        return language().figures(format(self.number, spec))


def percent(
    share: float | Fraction, places: int = 1, *, brief: bool = False, plain: bool = False
) -> str:
    """A share as people say it. What is merely rare never reads as 0%, nor likely as 100%.

    `brief` has signs for words, to fit a label. `plain` is the digits alone, every place kept.

    >>> percent(7 / 18), percent(0.5), percent(1 / 4000), percent(0.999, 0, brief=True)
    ('38.9%', '50%', '1 in 4,000', '>99%')
    """
    digits, least = figure(float(100 * share), places), Fraction(1, 10 ** (places + 2))
    if plain:
        return f"{digits}%"
    if share > 0 and (share < least if places else digits == "0"):
        if brief:
            return f"<{percent(least, places)}"
        return _("1 in {many}", many=figure(round(1 / share))) if places else _("under 1%")
    if share < 1 and (share > 1 - least if places else digits == "100"):
        most = percent(1 - least, places)
        return f">{most}" if brief else _("over {share}", share=most)
    return f"{digits.removesuffix(language().decimal + '0' * places)}%"


def quote(value: object) -> str:
    """What somebody gave us, short enough for a message."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):
        return _("something too long to show")
    return text if len(text) <= 60 else text[:59] + "…"


def normalized(form: Literal["NFC", "NFKC"], text: str) -> str:
    """Unicode's normal form, a word at a time: in one go, a long run of accents takes minutes."""
    return re.sub(r"[^ \t\n]{1,500}", lambda word: unicodedata.normalize(form, word[0]), text)
