"""Quantities of an experiment: shares, and how far to trust them."""

import math
from fractions import Fraction

from domino.arguments import whole_number
from domino.challenges.language import Fact, Slip, joined, quantity
from domino.challenges.language.numbers import significant, written
from domino.challenges.scene import Scene
from domino.errors import DominoError
from domino.text import N_, _, figure, listed, ngettext, percent

ROOT = N_("The error shrinks with the square root of the rounds: four times as many halve it.")
MOST_ROUNDS = 200_000


def _spread(share: Fraction) -> tuple[Fraction, str]:
    """p × (1 − p), and the same written out."""
    if not 0 <= share <= 1:
        raise DominoError("a share is from 0 to 1, not {share}.", share=written(share))
    return share * (1 - share), f"{significant(share)} × {significant(1 - share)}"


def _some(rounds: int, most: int | None = None) -> int:
    return whole_number(rounds, _("The number of rounds"), 1, most)


@quantity("share {n} of {n}", "One number as a share of another.")
def share(scene: Scene, hits: int, rounds: int) -> Fact:
    value = Fraction(hits, _some(rounds))
    rest = Slip(1 - value, N_("the opposite chance"), _("That is the share of all the others."))
    working = f"{figure(hits)} ÷ {figure(rounds)} = {written(value)}."
    return Fact(value, working, _("Divide by how many there were in all."), rest)


@quantity("{x} of {n}", "How often to expect something of that chance in so many tries.")
def part(scene: Scene, chance: Fraction, rounds: int) -> Fact:
    working = f"{written(chance)} × {figure(rounds)} = {written(chance * rounds)}."
    return Fact(chance * rounds, working, _("Multiply the chance by the number of tries."))


@quantity(
    "standard error of {x} in {n}[ rounds]", "The standard error of a share: √(p × (1 − p) ÷ n)."
)
def standard_error(scene: Scene, chance: Fraction, rounds: int) -> Fact:
    spread, product = _spread(chance)
    square = spread / _some(rounds)
    value, method = math.sqrt(square), _("Work out p × (1 − p) ÷ n, then take the square root.")
    slip = Slip(
        square, N_("no square root"), _("That is p × (1 − p) ÷ n. Now take its square root.")
    )
    return Fact(value, f"√({product} ÷ {figure(rounds)}) = {written(value)}.", method, slip)


@quantity(
    "margin of {x} in {n}[ rounds]",
    "Half the 95% interval of a share: 1.96 standard errors. Allow for 2 with `within`.",
)
def margin(scene: Scene, chance: Fraction, rounds: int) -> Fact:
    error = standard_error(scene, chance, rounds)
    value, method = 1.96 * error.number, _("The margin is about two standard errors.")
    why = joined(_("That is one standard error."), method)
    working = joined(error.working, _("Times 1.96: {margin}.", margin=written(value)))
    return Fact(value, working, method, Slip(error.number, N_("one error for the margin"), why))


@quantity(
    "{n} of {n} differs from {x}",
    "Whether a result is further from a chance than that chance's margin.",
)
def differs(scene: Scene, hits: int, rounds: int, chance: Fraction) -> Fact:
    reach, gap = margin(scene, chance, rounds).number, abs(Fraction(hits, rounds) - chance)
    working = N_("The gap is {gap}, and the margin {margin}.")
    return Fact(gap > reach, _(working, gap=significant(gap, 3), margin=significant(reach, 3)))


@quantity(
    "interval of {n} in {n} holds {x}",
    "Whether a chance is within the margin of a share that was seen.",
)
def interval_holds(scene: Scene, hits: int, rounds: int, chance: Fraction) -> Fact:
    seen = Fraction(hits, _some(rounds))
    reach = margin(scene, seen, rounds).number
    low, high = percent(seen - reach, plain=True), percent(seen + reach, plain=True)
    working = _("The interval is {low} to {high}.", low=low, high=high)
    return Fact(abs(float(seen - chance)) <= reach, working)


@quantity(
    "rounds for standard error {x} at {x}",
    "The rounds that bring a share's standard error down to that.",
)
def rounds_for(scene: Scene, error: Fraction, chance: Fraction) -> Fact:
    if error <= 0:
        raise DominoError("no number of rounds makes the error 0.")
    spread, product = _spread(chance)
    value = math.ceil(spread / error**2)
    working = f"{product} ÷ {significant(error)}² = {figure(value)}."
    return Fact(value, working, _("Divide p × (1 − p) by the square of the error."))


@quantity(
    "rounds to divide error of {n}[ rounds] by {n}",
    "The rounds that make an error so many times smaller.",
)
def rounds_to_shrink(scene: Scene, rounds: int, times: int) -> Fact:
    value, why = rounds * times**2, joined(_("That is not enough."), _(ROOT))
    slip = Slip(rounds * times, N_("error taken to shrink in step"), why)
    return Fact(value, f"{figure(rounds)} × {times}² = {figure(value)}.", _(ROOT), slip)


@quantity(
    "error {x} at {n}[ rounds] scaled to {n}[ rounds]",
    "What an error becomes with another number of rounds.",
)
def scaled_error(scene: Scene, error: Fraction, before: int, now: int) -> Fact:
    times = Fraction(_some(now), _some(before))
    value = float(error) / math.sqrt(times)
    why = joined(_("That changes the error as many times as the rounds."), _(ROOT))
    working = f"{significant(error)} ÷ √{significant(times)} = {written(value)}."
    return Fact(
        value, working, _(ROOT), Slip(error / times, N_("error taken to shrink in step"), why)
    )


@quantity(
    "simulated {word} share[ in {n} rounds]",
    "The share of fish, tie or opener (wins) in random rounds with seed 1. Use with `within`.",
)
def simulated(scene: Scene, what: str, rounds: int | None) -> Fact:
    from domino.strategy.simulator import simulate

    rounds = _some(rounds or 20_000, MOST_ROUNDS)
    played = simulate(scene.rules, rounds=rounds, seed=1)
    opener_wins = played.winner == played.opener % scene.rules.sides
    events = {"fish": played.blocked, "tie": played.winner < 0, "opener": opener_wins}
    if what not in events:
        raise DominoError("the simulated shares are {words}.", words=listed(events))
    value = float(events[what].mean())
    working = ngettext(
        "In {n} random round: {x}.", "In {n} random rounds: {x}.", rounds, x=written(value)
    )
    return Fact(value, working, _("Simulate many rounds, and read off the share."))


@quantity(
    "simulated match length",
    "The mean rounds of 2,000 random matches with seed 1. Use with `within`.",
)
def match_length(scene: Scene) -> Fact:
    from domino.strategy.simulator import simulate

    value = float(simulate(scene.rules, matches=2000, seed=1).rounds.mean())
    working = _("In 2,000 random matches: {mean} rounds.", mean=written(value))
    return Fact(value, working, _("Simulate many matches, and read off the mean."))
