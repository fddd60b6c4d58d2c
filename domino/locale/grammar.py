"""Fills the gaps of a translated sentence, in the forms that the translator asked for.

>>> from domino.locale.catalogues import catalogue
>>> from domino.locale.languages import languages
>>> fill = Grammar(languages()["ru"], catalogue("ru")).format
>>> fill("{sum} {sum:очко|очка|очков} на {end:prep} конце", sum="9 + 12 = 21", end="левый")
'9 + 12 = 21 очко на левом конце'
"""

import functools
import re
from gettext import NullTranslations
from string import Formatter

from domino.locale.languages import Language

LETTERS = {"cap": str.upper, "low": str.lower}  # for the first letter of a gap


class Grammar(Formatter):
    """After a gap's colon may stand words to choose from, or the names of forms, joined by `+`."""

    def __init__(self, language: Language, catalogue: NullTranslations) -> None:
        self.language = language
        self.plural = getattr(catalogue, "plural", lambda n: int(n != 1))

    def format_field(self, value: object, format_spec: str) -> str:
        if "|" in format_spec:
            return format_spec.split("|")[self.plural(self._count(value))]
        if re.fullmatch(r"[a-z+]{3,}", format_spec):
            return functools.reduce(self._in_form, format_spec.split("+"), str(value))
        text = format(value, format_spec)
        return self.language.figures(text) if isinstance(value, float) else text

    def _count(self, value: object) -> int:
        """The whole number that a word after this value agrees with: the last one in it."""
        text = self.format_field(value, "").replace(self.language.thousands, "")
        last = ["0", *re.findall(r"\d+(?:[.,/]\d+)?", text)][-1]
        return int(last[-9:]) if last.isdigit() else self.language.fractions_agree_like

    def _in_form(self, text: str, form: str) -> str:
        """Words that the language's table does not list, such as names, stay as they are."""
        if form in LETTERS:
            return LETTERS[form](text[:1]) + text[1:]
        for pattern, instead in self.language.rewrites.get(form, []):
            text = re.sub(pattern, instead, text)
        known = {word: forms[form] for word, forms in self.language.forms.items() if form in forms}
        words = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
        whole = rf"(?<![\w-])(?:{words})(?![\w-])"
        return re.sub(whole, lambda word: known[word[0]], text) if known else text
