"""Bring a language's catalogues up to date with the English: `python -m scripts.translations ru`.

It makes those that are missing, and then lists all that is untranslated, stale or faulty.
"""

import argparse
import io
import re
import sys
from string import Formatter

from babel.messages.pofile import read_po, write_po

from domino.language import as_language
from domino.locale.catalogues import PACKAGE, source
from domino.locale.grammar import LETTERS
from domino.locale.languages import ENGLISH
from scripts.messages import DOMAINS, extract

HEADERS = ("Language", "Plural-Forms", "Content-Type")
# What a translation must carry over: gaps, code, and where links lead.
KEPT = re.compile(r"\{#\d+\}|%\(?\w*\)?s|`[^`]+`|\]\([^)]+\)")
VERBATIM = re.compile(r"[A-Z][a-z]+ \d+\.\d+|\b\d,\d\b")  # Safari 16.4; or 0,5, in the English too
NUMERALS = ["zero|blank|no |none|nothing", "one|first|single|once|each|every|a "]
NUMERALS += ["two|second|twice|both|pair|half|double", "three|third", "four|quarter", "five|fifth"]
NUMERALS += ["six", "seven", "eight", "nine|ninth", "ten", "eleven", "twel"]
ROMAN = {"I": 1, "V": 5, "X": 10}


def read(language, domain):
    """A catalogue as its file has it."""
    with source(language.code, domain).open("rb") as file:
        return read_po(file)


def write(language, domain, messages):
    """With no dates or line numbers, so that only a change of words changes the file."""
    content, path = io.BytesIO(), source(language.code, domain)
    for message in messages:
        message.flags &= {"fuzzy"}  # our gaps may hold more than Python's
    write_po(content, messages, width=100, omit_header=True, ignore_obsolete=True)
    head = [f'"{key}: {value}\\n"' for key, value in messages.mime_headers if key in HEADERS]
    path.parent.mkdir(parents=True, exist_ok=True)
    text = "\n".join(['msgid ""', 'msgstr ""', *head, "", content.getvalue().decode().strip(), ""])
    path.write_text(text, encoding="utf-8", newline="\n")


def update(language, domain):
    """A sentence that has changed keeps its old translation, marked `fuzzy` until it is revised."""
    messages = extract(language.code, domain)
    if source(language.code, domain).exists():
        template, messages = messages, read(language, domain)
        messages.update(template)
    write(language, domain, messages)


def faults(language, domain):
    """What is wrong with a catalogue, a line for each."""
    wanted, found = extract(language.code, domain), read(language, domain)
    for message in filter(lambda message: message.id, wanted):
        given = found.get(message.id, message.context)
        is_made = given and given.id == message.id and all(_forms(given.string))
        if not is_made:
            yield f"untranslated: {message.id!r}"
        elif given.fuzzy:
            yield f"stale: {message.id!r}"
        else:
            for text in _forms(given.string):
                differing = differences(message, text, language, found.num_plurals, domain)
                yield from (f"{fault}: {text!r}" for fault in differing)
    for message in found:
        if message.id and not wanted.get(message.id, message.context):
            yield f"stale: {message.id!r}"


def differences(message, text, language, plurals, domain=PACKAGE):
    """How a translation fails to say what the English does, as far as a program can tell."""
    english = _forms(message.id)[-1]
    if domain == PACKAGE:
        try:
            yield from _gap_faults(message, text, language, plurals)
        except ValueError as error:
            yield str(error)
    if set(KEPT.findall(english)) != set(KEPT.findall(text)):
        yield "its code, links or gaps differ"
    for quoted in VERBATIM.findall(text):
        if quoted in english:
            english, text = english.replace(quoted, ""), text.replace(quoted, "")
    theirs, ours = _numbers(english, ENGLISH), _numbers(text, language)
    lost = [n for n in theirs - ours if not _is_spelt(n, text, language.numerals)]
    added = [n for n in ours - theirs if not _is_spelt(n, english, NUMERALS)]
    if lost or added:
        yield f"its numbers differ (lost {sorted(lost)}, added {sorted(added)})"


def _forms(text):
    return [text] if isinstance(text, str) else text


def _gaps(text):
    return [(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None]


def _gap_faults(message, text, language, plurals):
    theirs, ours = _gaps(_forms(message.id)[-1]), _gaps(text)
    said = {name for name, spec in ours if "|" not in spec}
    if not said == dict(ours).keys() == dict(theirs).keys():
        yield "its gaps differ"
    forms = {
        *LETTERS,
        *language.rewrites,
        *(form for word in language.forms.values() for form in word),
    }
    for name, spec in set(ours) - set(theirs):
        if spec and any(file.endswith((".js", "start.py")) for file, _line in message.locations):
            yield f"{{{name}}} can take no form here"
        elif "|" in spec and spec.count("|") + 1 != plurals:
            yield f"{{{name}}} needs {plurals} words to choose from"
        elif spec and "|" not in spec and not set(spec.split("+")) <= forms:
            yield f"there is no form {spec}"


def _numbers(text, language):
    """As English writes them, less its commas. A century may be in Roman numerals."""
    text = KEPT.sub(" ", text.replace("{,}", ","))
    apart = re.escape(language.thousands)
    text = re.sub(rf"(?<=\d){apart}(?=\d{{3}}(?!\d))", "", text)
    found = re.findall(rf"\d+(?:{re.escape(language.decimal)}\d+)?", text)
    romans = re.findall(r"\b[XVI]{2,}\b|\bX\b", text)
    return {number.replace(language.decimal, ".") for number in found} | set(map(_roman, romans))


def _roman(numeral):
    values = [ROMAN[letter] for letter in numeral]
    return str(sum(-a if a < b else a for a, b in zip(values, [*values[1:], 0], strict=True)))


def _is_spelt(number, text, numerals):
    stem = dict(enumerate(numerals)).get(float(number))
    return bool(stem and re.search(stem, text, re.IGNORECASE))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", type=as_language)
    language, found = parser.parse_args().language, []
    for domain in DOMAINS:
        update(language, domain)
        found += [f"{domain}.po: {fault}" for fault in faults(language, domain)]
    print(*found, f"{len(found)} to do.", sep="\n")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
