"""Any question that a learner writes, put to every hand or to a sample of them."""

import contextlib
from collections import Counter
from collections.abc import Callable, Generator, Hashable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import chain, combinations, islice
from typing import Any

import numpy as np

from domino.arguments import seeded, whole_number
from domino.chance.deals import Dealing
from domino.chance.distribution import MOST_TRIALS, Distribution, amount
from domino.chance.estimates import Estimate, share
from domino.chance.progress_bar import progress_bar
from domino.engine import Drawable, Hand
from domino.errors import DominoError
from domino.text import N_, _, figure, pgettext, quote

MOST_HANDS = 5_000_000  # that are gone through one by one
MOST_LISTED = 100_000
MOST_VALUES = 500
_BATCH = 2000


def chance(test: Callable[[Hand], object], hand_size: int = 7, highest: int = 6) -> Fraction:
    """The exact share of hands for which `test(hand)` holds, by trying every hand."""
    deal = Dealing(hand_size, highest)
    return Fraction(_passes(test, _every_hand(deal), deal.hands), deal.hands)


def distribution(
    measure: Callable[[Hand], Hashable], hand_size: int = 7, highest: int = 6
) -> Distribution:
    """The exact chance of each value of `measure(hand)`, by trying every hand."""
    deal, ways = Dealing(hand_size, highest), Counter[Any]()
    with contextlib.closing(_answers(measure, _every_hand(deal), deal.hands)) as batches:
        for answers in batches:
            try:
                ways.update(answers)
            except TypeError:
                raise DominoError(
                    "Your function must return one plain value, such as a number, not {value}.",
                    value=quote(answers[0]),
                ) from None
            if len(ways) > MOST_VALUES:
                raise DominoError(
                    "Your function gives more than {most} different results, which is too "
                    "many to show. Have it return something simpler, such as a count.",
                    most=MOST_VALUES,
                )
    try:
        values = sorted(ways)
    except TypeError:
        values = sorted(ways, key=str)
    name = getattr(measure, "__name__", "<lambda>")
    subject = _("Result") if name == "<lambda>" else name.replace("_", " ").capitalize()
    question = deal.question(
        measure,
        _("Every one of them was tried."),
        subject=subject,
        title=_("{subject} in {hand}", subject=subject, hand=deal.name),
        working=lambda value: amount(ways[value], "hand"),
    )
    return Distribution({value: ways[value] for value in values}, question)


class Hands(Drawable, list[Hand]):
    """Some hands. The first few draw themselves."""

    _drawn_by = "hands"
    among: Sequence[Hand] = ()  # those from which `given` picked these

    def given(self, test: Callable[[Hand], object]) -> "Hands":
        """The hands that pass a test. They are drawn among the others, which are struck out."""
        answers = chain.from_iterable(_answers(test, iter(self), len(self))) if self else ()
        kept = Hands(hand for answer, hand in zip(answers, self, strict=True) if answer)
        kept.among = self.among or self
        return kept


def hands(
    hand_size: int = 7, highest: int = 6, *, where: Callable[[Hand], object] | None = None
) -> Hands:
    """Every hand there is, or only those for which `where(hand)` holds."""
    deal, found = Dealing(hand_size, highest), Hands()

    def keep(hand: Hand) -> object:
        if (answer := where is None or where(hand)) and len(found) <= MOST_LISTED:
            found.append(hand)
        return answer

    if where is not None or deal.hands <= MOST_LISTED:
        _passes(keep if where is None or callable(where) else where, _every_hand(deal), deal.hands)
        if len(found) <= MOST_LISTED:
            return found
    raise DominoError(
        "That is more than {most} hands, too many to list. Pick some with where=…, "
        "or count them with odds.chance(test).",
        most=figure(MOST_LISTED),
    )


def estimate(
    test: Callable[[Hand], object],
    hand_size: int = 7,
    highest: int = 6,
    *,
    hands: int = 100_000,
    seed: int | None = 1,
) -> Estimate:
    """The share of shuffled hands for which `test(hand)` holds, with its 95% interval."""
    deal, rng = Dealing(hand_size, highest), seeded(seed)
    hands = whole_number(hands, "hands", 1, MOST_TRIALS)
    passes = _passes(test, (deal.hand(rng) for _ in range(hands)), hands)
    return share(passes / hands, hands)


def _every_hand(deal: Dealing) -> Iterator[Hand]:
    if deal.hands > MOST_HANDS:
        raise DominoError(
            "There are {many} such hands, too many to try one by one: the limit is {most}. "
            "Simulate it instead, with {call}.",
            many=figure(deal.hands),
            most=figure(MOST_HANDS),
            call=f"odds.estimate(test, hand_size={deal.size}, highest={deal.tiles[-1].high})",
        )
    return map(partial(tuple.__new__, Hand), combinations(deal.tiles, deal.size))


def _passes(test: Callable[[Hand], object], hands: Iterator[Hand], total: int) -> int:
    """How many hands pass. As in an `if`, 0 and what is empty are no, and all else is yes."""
    passes, example = 0, None
    for answers in _answers(test, hands, total):
        passes, example = passes + sum(map(bool, answers)), answers[0]
    if passes == total and not isinstance(example, bool | np.bool_):
        raise DominoError(
            "Your test gave answers such as {value}, not True or False, so every hand passed. "
            "Compare a number, as in hand.pips > 50, or put any(…) or all(…) round a list.",
            value=quote(example),
        )
    return passes


def _answers(ask: Callable[[Hand], Any], hands: Iterator[Hand], total: int) -> Generator[list[Any]]:
    """What a learner's function says of each hand, a batch at a time. Its slips get a sentence."""
    if not callable(ask):
        words = N_("Give a function of a hand, such as `lambda hand: hand.pips > 50`, not {value}.")
        raise DominoError(words, value=quote(ask))
    silent = True
    with progress_bar(total, pgettext("a share of", "hands")) as bar:
        while batch := list(islice(hands, _BATCH)):
            answers = []
            try:
                for hand in batch:
                    answers.append(ask(hand))
            except Exception as error:
                cause = f"{type(error).__name__}: {error}"
                words = _("Your function failed on the hand {hand}. {why}", hand=hand, why=cause)
                raise DominoError(words) from error
            if isinstance(answers[0], Iterator) or callable(answers[0]):
                raise DominoError(
                    "Your function returned a {kind}, not an answer. "
                    "It may need any(…), all(…) or sum(…) round it, or () after a name.",
                    kind=type(answers[0]).__name__,
                )
            silent = silent and all(answer is None for answer in answers)
            yield answers
            bar.update(len(batch))
    if silent:
        raise DominoError("Your function gave no answer for any hand. Does it need a `return`?")
