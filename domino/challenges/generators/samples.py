"""Kinds of question on many rounds: estimates, their margins, and luck."""

from collections.abc import Sequence
from math import isqrt
from random import Random

from domino.challenges.generators.question import Question, about, chosen, need, written
from domino.engine import BLOCK
from domino.strategy.simulator import simulate
from domino.text import N_, _, figure, ngettext, percent


def _run(rng: Random, rounds: int) -> tuple[int, str]:
    """The fish in a real simulation, and a sentence that reports them."""
    players = rng.randint(2, 4)
    run = simulate(BLOCK.replace(players=players), rounds=rounds, seed=rng.getrandbits(32))
    fish = int(run.blocked.sum())
    return fish, _(
        "In {rounds} of Block for {players}, {fish} ended in a fish.",
        rounds=ngettext("{n} random round", "{n} random rounds", rounds),
        players=ngettext("{n} player", "{n} players", players),
        fish=figure(fish),
    )


def estimate(rng: Random) -> Question:
    """A share, and what it leads one to expect."""
    fish, told = _run(rng, rounds := rng.choice([20, 50, 100]))
    asked = _("Estimate the chance of a fish, in %. About how many would 1,000 rounds give?")
    share = about(f"share {fish} of {rounds}")
    more = about(f"{share.number} of 1000")
    answers = {_("Chance"): percent(share.number), _("Fish"): more.number}
    question = written(f"{told} {asked}", answers, f"{share.working} {more.working}")
    return question.on("share", share.number)


def read_a_run(rng: Random) -> Question:
    """A share and its margin, from a real simulation."""
    fish, told = _run(rng, rounds := rng.choice([200, 400, 500, 1000, 2500]))
    asked = _("Estimate the chance p of a fish, and its margin, 1.96 × √(p × (1 − p) ÷ rounds).")
    share = about(f"share {fish} of {rounds}")
    margin = about(f"margin of {share.number} in {rounds}")
    places = 2 if 1000 * fish % rounds else 1
    answer = f"{percent(share.number, places)} ± {percent(margin.number, plain=True)}"
    working, blanks = f"{share.working} {margin.working}", ("p", _("Margin"))
    return Question(f"{told} {asked}", answer, working, blanks=blanks).on("run", fish, rounds)


def more_rounds(rng: Random, factors: Sequence[int] = (2, 3, 4, 5, 10)) -> Question:
    """How the margin shrinks."""
    rounds, times = rng.choice([100, 400, 2500, 10_000]), rng.choice(factors)
    task = _(
        "After {rounds} a share has a margin of about ±{margin}. About how many rounds "
        "in all would make the margin {times} as small?",
        rounds=ngettext("{n} round", "{n} rounds", rounds),
        margin=percent(rounds**-0.5, 0),
        times=ngettext("{n} time", "{n} times", times),
    )
    fact = about(f"rounds to divide error of {rounds} by {times}")
    working = _("The margin shrinks with the square root of the rounds: {sum}", sum=fact.working)
    return written(task, figure(int(fact.number)), working)


def rounds_needed(rng: Random) -> Question:
    """The rounds that a margin takes."""
    root = rng.choice([20, 25, 40, 50, 200, 250])
    task = _(
        "You want to know a chance near 50% to within ±{margin}. "
        "By 1.96 × √(p × (1 − p) ÷ rounds), about how many rounds must you play?",
        margin=percent(1 / root),
    )
    rounds = figure(round(0.25 * (1.96 * root) ** 2))
    working = _(
        "0.5 × 0.5 × (1.96 ÷ {margin})². With 2 for 1.96, it is {rough}.",
        margin=1 / root,
        rough=figure(root**2),
    )
    return written(task, _("about {number}", number=rounds), working)


def wins_needed(rng: Random) -> Question:
    """The lead that is more than luck."""
    rounds = rng.choice([400, 900, 1600, 2500, 3600, 10_000, 40_000])
    task = _(
        "Two bots play {rounds}. Near 50%, the margin is about 1 ÷ √rounds. "
        "Above how many wins is a bot’s lead more than the margin?",
        rounds=ngettext("{n} round", "{n} rounds", rounds),
    )
    half, root = rounds // 2, isqrt(rounds)
    working = _(
        "The margin is 1/{root} of the rounds: {half} + {root}.", root=root, half=figure(half)
    )
    return written(task, figure(half + root), working)


def luck_or_not(
    rng: Random, sizes: Sequence[int] = (100, 400, 900, 2500, 10_000), best: float = 0.6
) -> Question:
    """Whether a lead is more than luck."""
    rounds = rng.choice(sizes)
    wins, margin = round(rounds * rng.uniform(0.505, best)), rounds**-0.5
    lead = (wins / rounds - 0.5) / margin
    need(not 0.7 < lead < 1.3)  # too close to the line for a rule of thumb
    task = _(
        "One bot beat another in {wins} of {rounds}. Near 50%, the margin is about "
        "1 ÷ √rounds. Is the bot really better, or could it be luck?",
        wins=figure(wins),
        rounds=ngettext("{n} round", "{n} rounds", rounds),
    )
    found = " ± ".join(percent(each, plain=True) for each in (wins / rounds, margin))
    why = _(N_("{range} takes in 50%.") if lead < 1 else N_("{range} leaves out 50%."), range=found)
    return chosen(task, (_("really better"), _("could be luck")), lead < 1, why)
