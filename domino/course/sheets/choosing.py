"""The words after `domino print`, and the items of the kit that they ask for."""

import difflib
import re
from collections.abc import Sequence

from domino.challenges.model import ChallengeFile
from domino.challenges.syllabus import LESSONS, Lesson
from domino.course.sheets import kit, set_work
from domino.course.sheets.kit import Item, phrase
from domino.engine import CLASSIC, PRESETS, Rules
from domino.errors import DominoError
from domino.text import _, quote

QUIZ, CHALLENGES, TOURNAMENT = "quiz", "challenge", "tournament"


def choose(
    words: Sequence[str],
    own_pictures: bool = False,
    files: Sequence[ChallengeFile] = (),
    kept: Sequence[Rules] = (),
) -> list[Item]:
    """The items that any of the words asks for; with no words and no files, the usual kit."""
    usual = list(kit.items(own_pictures, kept))
    named = {word for item in usual for word in item.words}
    try:
        wanted = _phrases(words, sorted(named | {QUIZ, CHALLENGES, TOURNAMENT}))
    except DominoError as error:
        yours = _(
            "The rules that you have kept are {games}.", games=", ".join(each.name for each in kept)
        )
        raise DominoError(" ".join([str(error), yours]) if kept else str(error)) from None
    if not wanted and not files:
        return usual
    work = [set_work.challenges(file) for file in files]
    if TOURNAMENT in wanted:
        games = [it for it in (*PRESETS.values(), *kept) if phrase(it.name) in wanted] or [CLASSIC]
        names = {phrase(it.name) for it in games}
        cards = [item for item in usual if "card" in item.words and names & item.words]
        work += [*cards, *map(set_work.tournament, games)]
        wanted -= names
    if wanted & {QUIZ, CHALLENGES}:
        lessons = [each for each in LESSONS.values() if kit.lesson_words(each) & wanted]
        _refuse_ranges(words)
        work += _on_lessons(wanted, lessons, bool(files))
        wanted -= {word for lesson in lessons for word in kit.lesson_words(lesson)}
    return [*dict.fromkeys([*(item for item in usual if item.words & wanted), *work])]


def _phrases(words: Sequence[str], known: Sequence[str]) -> set[str]:
    text = phrase(" ".join(words))
    wanted: set[str] = set()
    while text:  # the longest known phrase each time, so that `all fives` needs no quotes
        fits = [word for word in known if re.match(rf"0?{word}s?(-|$)", text)]
        if not fits and text.startswith("my-rule"):
            raise DominoError("No rules are kept here yet. Lesson 8 shows how to keep some.")
        if not fits:
            raise _unknown(text.split("-")[0], known)
        wanted.add(word := max(fits, key=len))
        text = re.sub(rf"0?{word}s?-?", "", text, count=1)
    if words and not wanted:
        raise _unknown(words[0], known)
    return wanted


def _on_lessons(wanted: set[str], lessons: list[Lesson], has_files: bool) -> list[Item]:
    """A quiz or the challenges, in place of the lessons' worksheets."""
    if not lessons and (QUIZ in wanted or not has_files):
        example = f"domino print {QUIZ if QUIZ in wanted else 'challenges'} 3 5 7"
        raise DominoError("Name the lessons too: {example}", example=example)
    own = lessons if CHALLENGES in wanted else []
    quiz = [set_work.quiz(lessons)] if QUIZ in wanted else []
    return [*map(set_work.lesson_challenges, own), *quiz]


def _refuse_ranges(words: Sequence[str]) -> None:
    if found := re.search(r"\d+ ?(-|–|\.\.+) ?\d+", " ".join(words)):
        fault = _("Is {text} two lessons, or all those between?", text=quote(found[0]))
        raise DominoError(" ".join([fault, _("Name each one: {example}", example="3 4 5")]))


def _unknown(word: str, known: Sequence[str]) -> DominoError:
    close = [] if word.isdecimal() else difflib.get_close_matches(word, known, n=1, cutoff=0.7)
    guess = [_("Did you mean {word}?", word=each) for each in close]
    advice = _(
        "Ask for tiles, pictures, cards, scores, worksheets, quiz, challenges or tournament, a "
        "game, rules that you have kept, a lesson from 0 to {last}, or a .toml file. To choose a "
        "folder, use --out.",
        last=LESSONS[max(LESSONS)].number,
    )
    return DominoError(" ".join([_("There is no sheet {word}.", word=quote(word)), *guess, advice]))
