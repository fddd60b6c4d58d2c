"""The languages of the course, each read from the `language.toml` in its folder.

>>> languages()["ru"].name, languages()["ru"].notebook("03-classic.ipynb")
('Русский', '03-classic.ru.ipynb')
"""

import functools
from dataclasses import dataclass, field
from pathlib import Path

FOLDER = Path(__file__).parent


@dataclass(frozen=True, eq=False)
class Language:
    """The fields are explained in docs/languages.md."""

    code: str
    name: str
    english_name: str
    jupyter: str
    decimal: str = "."
    thousands: str = ","
    fractions_agree_like: int = 2
    numerals: list[str] = field(default_factory=list)
    answers: dict[str, str] = field(default_factory=dict)
    forms: dict[str, dict[str, str]] = field(default_factory=dict)
    rewrites: dict[str, list[list[str]]] = field(default_factory=dict)

    def notebook(self, file: str) -> str:
        """The name of this language's edition of an English notebook."""
        return file if self is ENGLISH else f"{file.removesuffix('.ipynb')}.{self.code}.ipynb"

    def figures(self, english: str) -> str:
        """A number as Python writes it, with this language's marks."""
        return english.translate({ord("."): self.decimal, ord(","): self.thousands})


ENGLISH = Language("en", "English", "English", "en")


@functools.cache
def languages() -> dict[str, Language]:
    """By their codes, English first."""
    import tomllib  # which a program in English may never need

    found = {ENGLISH.code: ENGLISH}
    for file in sorted(FOLDER.glob("*/language.toml")):
        code = file.parent.name
        found[code] = Language(code, **tomllib.loads(file.read_text(encoding="utf-8")))
    return found


def edition(file: str) -> tuple[str, Language]:
    """The English notebook that a file is an edition of, and the file's language.

    >>> english, language = edition("home.ru.ipynb")
    >>> english, language.code
    ('home.ipynb', 'ru')
    """
    stem, _dot, code = file.removesuffix(".ipynb").rpartition(".")
    is_edition = stem and file.endswith(".ipynb") and code in languages()
    return (f"{stem}.ipynb", languages()[code]) if is_edition else (file, ENGLISH)
