"""Probability for a screen: one draw or two, from a few tiles or from the whole set."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from domino.challenges.generators.events import TAKEN, WANTED, event
from domino.challenges.generators.question import SET, Question, about, need
from domino.challenges.model import Choice
from domino.challenges.scene import Scene
from domino.engine import CLASSIC, Hand, Tile
from domino.text import N_, _, listed, ngettext

_WORDS = {  # by how many of six tiles will do
    "0": (N_("impossible"), N_("Impossible means that no tile will do.")),
    "1 to 2": (N_("unlikely"), N_("Unlikely means that some will do, but fewer than half.")),
    "3": (N_("an even chance"), N_("An even chance means that just half will do.")),
    "4 to 5": (N_("likely"), N_("Likely means that more than half will do, but not all.")),
    "6": (N_("certain"), N_("Certain means that every tile will do.")),
}


def _typed(task: str, ask: str, tiles: Sequence[Tile], hint: str) -> Question:
    fact, scene = about(ask, tiles), Scene.without_round(CLASSIC, Hand(tiles))
    return Question(task, str(fact.number), fact.working, scene=scene, ask=ask, hint=hint)


def _event(
    rng: Random, tiles: Sequence[Tile], hint: str = N_("The event has these outcomes. {tiles}")
) -> tuple[str, str, str]:
    """An event that may or may not happen, and a sentence that lists its outcomes."""
    kind, words = event(rng, compound=rng.random() < 0.25)
    fact = about(f"tiles with {kind}", tiles)
    need(0 < fact.number < len(tiles or SET))
    return kind, words, _(hint, tiles=fact.working)


def _few(rng: Random) -> list[Tile]:
    return rng.sample(SET, rng.randint(4, 8))


def likely(rng: Random) -> Question:
    """The word for an event's place on the scale."""
    tiles, (kind, words) = rng.sample(SET, 6), event(rng)
    scene, fact = (
        Scene.without_round(CLASSIC, Hand(tiles)),
        about(ask := f"tiles with {kind}", tiles),
    )
    need(fact.number not in (1, 2) or rng.random() < 0.4)  # or most would be unlikely
    found, choices = _("Here that is {n} of the 6.", n=fact.number), []
    for span, (word, meaning) in _WORDS.items():
        right = fact.agrees(span, scene)
        after = found if right else _("Count them again.")
        choices.append(Choice(_(word), f"{_(meaning)} {after}", right, span))
    task = _("You take one of these without looking. How likely is it that {event}?", event=words)
    question = _typed(task, ask, tiles, _("Count the tiles that will do. Is that half of them?"))
    return replace(question, choices=tuple(choices))


def one_of_these(rng: Random) -> Question:
    """An event among a few tiles."""
    kind, words, outcomes = _event(rng, tiles := _few(rng))
    task = N_("You take one of these without looking. What is the probability that {event}?")
    return _typed(_(task, event=words), f"chance of a tile with {kind}", tiles, outcomes)


def one_of_all(rng: Random) -> Question:
    """An event in the whole set."""
    kind, words, outcomes = _event(rng, [])
    task = N_("You take one tile from the whole set of 28. What is the probability that {event}?")
    return _typed(_(task, event=words), f"chance of a tile with {kind}", [], outcomes)


def opposite(rng: Random) -> Question:
    """That an event does not happen."""
    kind, words, outcomes = _event(rng, tiles := _few(rng), N_("These tiles would lose. {tiles}"))
    task = _(
        "You take one of these without looking, and lose if {event}. "
        "What is the probability that you do not lose?",
        event=words,
    )
    return _typed(task, f"chance of a tile without {kind}", tiles, outcomes)


def how_often(rng: Random) -> Question:
    """What to expect in the long run."""
    kind, words, outcomes = _event(rng, tiles := _few(rng))
    draws = len(tiles) * rng.choice([5, 10, 20, 50])
    task = _(
        "You take one of these and put it back, {times}. You win whenever {event}. "
        "About how many wins should you expect?",
        times=ngettext("{n} time", "{n} times", draws),
        event=words,
    )
    return _typed(task, f"times in {draws} draws of a tile with {kind}", tiles, outcomes)


def sample_space(rng: Random) -> Question:
    """The outcomes of two draws."""
    tiles, back = rng.sample(SET, rng.randint(3, 7)), rng.random() < 0.5
    asked = _("How many outcomes are there? The order of the two tiles matters.")
    hint = _("After each first tile, how many could the second be?")
    return _typed(
        f"{_(TAKEN[back])} {asked}", f"outcomes of two draws{' put back' * back}", tiles, hint
    )


def two_tiles(rng: Random) -> Question:
    """So many doubles in two draws."""
    doubles = rng.sample([tile for tile in SET if tile.is_double], rng.randint(2, 3))
    others = rng.sample([tile for tile in SET if not tile.is_double], rng.randint(2, 4))
    tiles = rng.sample([*doubles, *others], len(doubles) + len(others))
    back, will_do = rng.random() < 0.5, rng.choice(list(WANTED))
    span = f"{will_do[0]} to {will_do[-1]}"
    ask = f"chance that two draws{' put back' * back} give {span} with equal halves"
    hint = _("The doubles are {tiles}. What is there for the second draw?", tiles=listed(doubles))
    return _typed(f"{_(TAKEN[back])} {_(WANTED[will_do])}", ask, tiles, hint)


KINDS = (likely, one_of_these, opposite, one_of_all, how_often, sample_space, two_tiles)
