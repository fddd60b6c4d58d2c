"""Any question that a learner writes, put to every hand or to a sample of them."""

import contextlib
import random
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import chain, combinations, compress, repeat, starmap
from typing import Any

import numpy as np

from domino.arguments import seeded, whole_number
from domino.chance.asking import Test, answers, count_passes, name_of
from domino.chance.deals import Dealing
from domino.chance.distribution import MOST_TRIALS, Distribution, OddsQuestion, Trial, amount
from domino.chance.estimates import Estimate, share
from domino.engine import Drawable, Hand
from domino.errors import DominoError
from domino.text import N_, _, figure, ngettext, quote

MOST_HANDS = 5_000_000  # that are gone through one by one
MOST_LISTED = 100_000
MOST_VALUES = 500
_NEVER = N_("Your condition never holds for {hand}, so there is nothing to count among.")


def chance(
    test: Test, hand_size: int = 7, highest: int = 6, *, given: Test | None = None
) -> Fraction:
    """The exact share of hands for which `test(hand)` holds, among those that pass `given`.

    >>> chance(lambda hand: "6-6" in hand, hand_size=2, given=lambda hand: hand.pips > 21)
    Fraction(1, 1)
    """
    deal = Dealing(hand_size, highest)
    passes, asked = count_passes(test, _every_hand(deal), deal.hands, given)
    if not asked:
        raise DominoError(_NEVER, hand=deal.name)
    return Fraction(passes, asked)


def distribution(
    measure: Callable[[Hand], Hashable],
    hand_size: int = 7,
    highest: int = 6,
    *,
    given: Test | None = None,
) -> Distribution:
    """The exact chance of each value of `measure(hand)`, among the hands that pass `given`."""
    deal, ways, kept = Dealing(hand_size, highest), Counter[Any](), list[Hand]()
    with contextlib.closing(answers(measure, _every_hand(deal), deal.hands, given)) as batches:
        for asked, said in batches:
            _tally(ways, said)
            kept += asked if given and len(kept) <= MOST_LISTED else ()
    if not ways:
        raise DominoError(_NEVER, hand=deal.name)
    try:
        values = sorted(ways)
    except TypeError:
        values = sorted(ways, key=str)
    subject = (name_of(measure) or _("Result")).capitalize()
    title = _("{subject} in {hand}", subject=subject, hand=deal.name)
    words = {"subject": subject, "working": lambda value: amount(ways[value], "hand")}
    question = deal.question(measure, _("Every one of them was tried."), title=title, **words)
    if given:
        question = _narrowed(question, deal, measure, given, kept, ways.total())
    return Distribution({_plain(value): ways[value] for value in values}, question)


def _tally(ways: Counter[Any], said: list[Any]) -> None:
    try:
        ways.update(said)
    except TypeError:
        raise DominoError(
            "Your function must return one plain value, such as a number, not {value}.",
            value=quote(said[0]),
        ) from None
    if len(ways) > MOST_VALUES:
        raise DominoError(
            "Your function gives more than {most} different results, which is too "
            "many to show. Have it return something simpler, such as a count.",
            most=MOST_VALUES,
        )


def _plain(value: Any) -> Any:
    return value.item() if isinstance(value, np.generic) else value


def _narrowed(
    question: OddsQuestion,
    deal: Dealing,
    measure: Callable[[Hand], Hashable],
    given: Test,
    kept: list[Hand],
    passing: int,
) -> OddsQuestion:
    """The question among the hands that pass. Rare ones were all `kept`, so none is waited for."""
    kept = kept if len(kept) == passing else []

    def trial(rng: random.Random) -> Trial:
        hand = rng.choice(kept) if kept else next(filter(given, map(deal.hand, repeat(rng))))
        return Trial(measure(hand), hand)

    only = ngettext(
        "Only {n} of them meets the condition, and the others are left out.",
        "Only {n} of them meet the condition, and the others are left out.",
        passing,
    )
    said = N_("{title}, given “{name}”") if name_of(given) else N_("{title}, given your condition")
    title = _(said, title=question.title, name=name_of(given))
    return replace(question, title=title, method=f"{question.method} {only}", trial=trial)


class Hands(Drawable, list[Hand]):
    """Some hands. The first few draw themselves."""

    _drawn_by = "hands"
    among: Sequence[Hand] = ()  # those from which `given` picked these

    def given(self, test: Test) -> "Hands":
        """The hands that pass a test. They are drawn among the others, which are struck out."""
        batches = answers(test, iter(self), len(self))
        kept = Hands(chain.from_iterable(starmap(compress, batches)))
        kept.among = self.among or self
        return kept


def hands(hand_size: int = 7, highest: int = 6, *, where: Test | None = None) -> Hands:
    """Every hand there is, or only those for which `where(hand)` holds."""
    deal, found = Dealing(hand_size, highest), Hands()

    def keep(hand: Hand) -> object:
        if (answer := where is None or where(hand)) and len(found) <= MOST_LISTED:
            found.append(hand)
        return answer

    if where is not None or deal.hands <= MOST_LISTED:
        test = keep if where is None or callable(where) else where
        count_passes(test, _every_hand(deal), deal.hands)
        if len(found) <= MOST_LISTED:
            return found
    raise DominoError(
        "That is more than {most} hands, too many to list. Pick some with where=…, "
        "or count them with odds.chance(test).",
        most=figure(MOST_LISTED),
    )


def estimate(
    test: Test,
    hand_size: int = 7,
    highest: int = 6,
    *,
    hands: int = 100_000,
    seed: int | None = 1,
    given: Test | None = None,
) -> Estimate:
    """The share of shuffled hands for which `test(hand)` holds, with its 95% interval.

    Those of the `hands` that fail `given` are left out, so a rare condition widens the interval.
    """
    deal, rng = Dealing(hand_size, highest), seeded(seed)
    hands = whole_number(hands, "hands", 1, MOST_TRIALS)
    passes, asked = count_passes(test, map(deal.hand, repeat(rng, hands)), hands, given)
    if not asked:
        raise DominoError(
            "Your condition held for no hand, out of {hands}. It may be impossible, or so rare "
            "that it needs more hands.",
            hands=figure(hands),
        )
    return share(passes / asked, asked)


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
