"""Quantities of an experiment: shares, and how far to trust them."""

from __future__ import annotations

import math
from fractions import Fraction

from domino.arguments import whole_number
from domino.challenges.language.facts import Fact, Slip, quantity, slips
from domino.challenges.language.numbers import written
from domino.challenges.scene import Scene
from domino.errors import DominoError
from domino.text import N_

ROOT = "The error shrinks with the square root of the rounds: four times as many halve it."
MOST_ROUNDS = 200_000


def _spread(share: Fraction) -> Fraction:
    if not 0 <= share <= 1:
        raise DominoError(f"a share is from 0 to 1, not {written(share)}.")
    return share * (1 - share)


def _some(rounds: int) -> int:
    return whole_number(rounds, "The number of rounds", 1)


@quantity("share {n} of {n}", N_("One number as a share of another."))
def share(scene: Scene, hits: int, rounds: int) -> Fact:
    value = Fraction(hits, _some(rounds))
    rest = Slip(1 - value, "the opposite chance", "That is the share of all the others.")
    working = f"{hits:,} ÷ {rounds:,} = {written(value)}."
    return Fact(value, working, "Divide by how many there were in all.", slips(value, rest))


@quantity("{x} of {n}", N_("How often to expect something of that chance in so many tries."))
def part(scene: Scene, chance: Fraction, rounds: int) -> Fact:
    value = chance * rounds
    working = f"{written(chance)} × {rounds:,} = {written(value)}."
    return Fact(value, working, "Multiply the chance by the number of tries.")


@quantity(
    "standard error of {x} in {n}[ rounds]",
    N_("The standard error of a share: √(p × (1 − p) ÷ n)."),
)
def standard_error(scene: Scene, chance: Fraction, rounds: int) -> Fact:
    square = _spread(chance) / _some(rounds)
    value, method = math.sqrt(square), "Work out p × (1 − p) ÷ n, then take the square root."
    slip = Slip(square, "no square root", "That is p × (1 − p) ÷ n. Now take its square root.")
    working = f"√({float(chance):g} × {float(1 - chance):g} ÷ {rounds:,}) = {written(value)}."
    return Fact(value, working, method, slips(value, slip))


@quantity(
    "margin of {x} in {n}[ rounds]",
    N_("Half the 95% interval of a share: 1.96 standard errors. Allow for 2 with `within`."),
)
def margin(scene: Scene, chance: Fraction, rounds: int) -> Fact:
    error = standard_error(scene, chance, rounds)
    value, method = 1.96 * error.number, "The margin is about two standard errors."
    slip = Slip(error.number, "one error for the margin", f"That is one standard error. {method}")
    working = f"{error.working} Times 1.96: {written(value)}."
    return Fact(value, working, method, slips(value, slip))


@quantity(
    "{n} of {n} differs from {x}",
    N_("Whether a result is further from a chance than that chance's margin."),
)
def differs(scene: Scene, hits: int, rounds: int, chance: Fraction) -> Fact:
    reach, gap = margin(scene, chance, rounds).number, abs(Fraction(hits, rounds) - chance)
    return Fact(gap > reach, f"The gap is {float(gap):.3g}, and the margin {float(reach):.3g}.")


@quantity(
    "interval of {n} in {n} holds {x}",
    N_("Whether a chance is within the margin of a share that was seen."),
)
def interval_holds(scene: Scene, hits: int, rounds: int, chance: Fraction) -> Fact:
    seen = Fraction(hits, _some(rounds))
    reach = margin(scene, seen, rounds).number
    working = f"The interval is {float(seen - reach):.1%} to {float(seen + reach):.1%}."
    return Fact(abs(float(seen - chance)) <= reach, working)


@quantity(
    "rounds for standard error {x} at {x}",
    N_("The rounds that bring a share's standard error down to that."),
)
def rounds_for(scene: Scene, error: Fraction, chance: Fraction) -> Fact:
    if error <= 0:
        raise DominoError("no number of rounds makes the error 0.")
    value = math.ceil(_spread(chance) / error**2)
    working = f"{float(chance):g} × {float(1 - chance):g} ÷ {float(error):g}² = {value:,}."
    return Fact(value, working, "Divide p × (1 − p) by the square of the error.")


@quantity(
    "rounds to divide error of {n}[ rounds] by {n}",
    N_("The rounds that make an error so many times smaller."),
)
def rounds_to_shrink(scene: Scene, rounds: int, times: int) -> Fact:
    value = rounds * times**2
    slip = Slip(rounds * times, "error taken to shrink in step", f"That is not enough. {ROOT}")
    return Fact(value, f"{rounds:,} × {times}² = {value:,}.", ROOT, slips(value, slip))


@quantity(
    "error {x} at {n}[ rounds] scaled to {n}[ rounds]",
    N_("What an error becomes with another number of rounds."),
)
def scaled_error(scene: Scene, error: Fraction, before: int, now: int) -> Fact:
    times = Fraction(_some(now), _some(before))
    value = float(error) / math.sqrt(times)
    why = f"That changes the error as many times as the rounds. {ROOT}"
    slip = Slip(error / times, "error taken to shrink in step", why)
    working = f"{float(error):g} ÷ √{float(times):g} = {written(value)}."
    return Fact(value, working, ROOT, slips(value, slip))


@quantity(
    "simulated {word} share[ in {n} rounds]",
    N_("The share of fish, tie or opener (wins) in random rounds with seed 1. Use with `within`."),
)
def simulated(scene: Scene, what: str, rounds: int | None) -> Fact:
    from domino.strategy.simulator import simulate

    rounds = whole_number(rounds or 20_000, "The number of rounds", 1, MOST_ROUNDS)
    played = simulate(scene.rules, rounds=rounds, seed=1)
    events = {
        "fish": played.blocked,
        "tie": played.winner < 0,
        "opener": played.winner == played.opener % scene.rules.sides,
    }
    if what not in events:
        raise DominoError(f"the simulated shares are {', '.join(events)}.")
    value = float(events[what].mean())
    working = f"In {rounds:,} random rounds: {written(value)}."
    return Fact(value, working, "Simulate many rounds, and read off the share.")


@quantity(
    "simulated match length",
    N_("The mean rounds of 2,000 random matches with seed 1. Use with `within`."),
)
def match_length(scene: Scene) -> Fact:
    from domino.strategy.simulator import simulate

    value = float(simulate(scene.rules, matches=2000, seed=1).rounds.mean())
    working = f"In 2,000 random matches: {written(value)} rounds."
    return Fact(value, working, "Simulate many matches, and read off the mean.")
