"""Text whose encoding is beyond doubt, for files of names, where one wrong letter matters.

An old code page is not named in the file, and most bytes mean something in every one of them.
Two are taken, when the letters stand where only that code page would put them.
"""

import codecs
import contextlib
import re

from domino.errors import FileError
from domino.storage.files import as_text

_VOWEL, _OTHER = "[aeiouyáéíóú]", "[b-df-hj-np-tv-xz]"
# Many of these bytes are other letters in Central Europe, or on an old Mac.
_WESTERN = re.compile(
    rf"""[áéíóúýäöüßçâôàå] | (?<=[aeiou])[ëî]
    | (?<![aeoy])è(?={_OTHER}{{1,2}}e|s\b) | ê(?=s\b)   # Michèle, Inês; not Kučera, Wałęsa
    | ñ(?={_VOWEL}) | ã(?=[oe]) | õ(?=e)                # Muñoz, João; not Jasiński, Mădălina
    | (?<!{_VOWEL})[øæ](?={_OTHER})                     # Søren, Kjær; not Dvořák, Jurić
    | (?<=[aeo])ï(?={_OTHER}) | (?<={_OTHER})[òì]\b     # Anaïs, Nicolò; not Naďa, Vaňo
    | (?<=\b[odlmn])’ | ’(?=s\b) | (?<=s)’\B            # O’Brien; not María from a Mac
    | (?<!\S)[•–—“«] | (?<=\S)[”»](?!\w) | (?<=\bn)[°º] | (?<=\d)[°ºª] | \xa0""",
    flags=re.VERBOSE | re.IGNORECASE,
)
_RUSSIAN = re.compile(r"\b(?:[А-ЯЁІЇЄҐЎ]?[а-яёіїєґў]+|[А-ЯЁІЇЄҐЎ]+)\b")
_COMMONEST = "аоинлвр"  # half the letters of Russian names, and a fifth of other code pages' bytes
# What is left of letters that were once read in the wrong encoding, and saved like that.
_GARBLED = re.compile(r"[\ufffd\x80-\x9f]|[ÃÐ][\xa1-\xbf]|â€|(?:[РС][\xa0-\xbfђ-џ]){2}|[À-ÿ]{5}")


def sure_text(data: bytes, name: str) -> tuple[str, str | None]:
    """A file's text, and its code page if it is not in Unicode."""
    with contextlib.suppress(FileError, UnicodeDecodeError):
        text = as_text(data, name)
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or b"\0" in data[:4]:
            return text, None
        if data.decode(errors="ignore").encode() == data and b"\0" not in data:
            return text, None
    for page, fits in (("Windows-1252", _is_western), ("Windows-1251", _is_russian)):
        with contextlib.suppress(UnicodeDecodeError):
            if b"\0" not in data and fits(text := data.decode(page)):
                return as_text(text.encode(), name), page
    raise FileError(
        "The encoding of {name} is not certain, so its letters could come out wrong. Open it where "
        "it looks right and save it as UTF-8 (in Excel, “CSV UTF-8”), or as an .xlsx workbook.",
        name=name,
    )


def is_garbled(text: str) -> bool:
    """Whether some text lost its letters before it reached us: `ZoÃ«`, `?ukasz`, `????`."""
    return bool(_GARBLED.search(text) or re.search(r"\?[?\w]", text))


def _is_western(text: str) -> bool:
    accented = (word for word in re.findall(r"[^\W\d_]+", text) if not word.isascii())
    is_odd = r"[^A-Za-z]{3}|[a-z][À-Þ]|^[ß-ÿ][A-Z]|^[^A-Za-z]{2}$"
    return _WESTERN.sub("", text).isascii() and not any(re.search(is_odd, w) for w in accented)


def _is_russian(text: str) -> bool:
    words = _RUSSIAN.findall(text.replace("_", " "))
    rest = re.sub(r"\d[А-я]\b|[№«»“”„’•–—…\xa0]", "", _RUSSIAN.sub("", text.replace("_", " ")))
    letters = "".join(words).lower()
    common = sum(map(letters.count, _COMMONEST)) / (len(letters) or 1)
    has_capitals = any(word.istitle() and len(word) > 2 for word in words)
    is_likely = common > 0.33 if has_capitals else common > 0.45 and len(words) > 3
    return rest.isascii() and is_likely
