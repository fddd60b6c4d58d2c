"""Questions on probability, and experiments to do with real tiles."""

from __future__ import annotations

import random
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from math import comb

from domino.challenges.generators.practice import played
from domino.chance import odds
from domino.chance.distribution import counted
from domino.chance.estimates import share
from domino.course.sheets import figures
from domino.course.sheets.figures import Figure, figure
from domino.course.sheets.on_tiles import SET, about
from domino.course.sheets.question import Question, chance
from domino.engine.presets import BLOCK, CLASSIC
from domino.engine.round import Round
from domino.engine.tiles import Hand
from domino.strategy.simulator import simulate
from domino.text import either, percent


def _experiment(
    task: str, heading: str, shares: Iterable[tuple[str, Fraction | float]]
) -> Question:
    """Predict, try, pool. The key gives what a large class should come near."""
    results = dict(shares)
    working = "; ".join(f"{percent(share)} under “{result}”" for result, share in results.items())
    working = f"Results vary. In the long run, about {working}."
    return Question(task, Figure(), "varies", working, (), tally=(heading, *results))


def deal_hands(rng: random.Random) -> Question:
    """Doubles in twenty real hands."""
    exact = odds.doubles()
    task = (
        "Shuffle, take 7 tiles and count the doubles. Put them back, and do it 20 times. "
        "First guess how many of the 20 hands will go in each column."
    )
    shares = [*((str(n), exact[n]) for n in range(4)), ("4 or more", exact.at_least(4))]
    return _experiment(task, "Doubles", shares)


def draw_tiles(rng: random.Random) -> Question:
    """Draws until a fit, with real tiles."""
    exact = odds.draws(fitting=3, boneyard=14)
    task = (
        "Shuffle a boneyard of 14 tiles, just 3 of them with a 6. Draw until you find a 6, and "
        "count the draws. Put them back, and do it 20 times. First guess each column."
    )
    shares = [*((str(n), exact[n]) for n in range(1, 6)), ("6 or more", exact.at_least(6))]
    return _experiment(task, "Draws", shares)


def one_tile(rng: random.Random) -> Question:
    """The chance of a kind of tile."""
    one, other = rng.sample(range(7), 2)
    kinds = [f"{rng.randint(2, 10)} pips", f"at least {rng.randint(7, 11)} pips"]
    kind = rng.choice([*kinds, f"a {one} or a {other}", f"no {one}"])
    fact = about(f"tiles in set with {kind}")
    task = f"You take one tile from the whole set of 28. What is the chance that it has {kind}?"
    answer = chance(Fraction(int(fact.number), len(SET)))
    return Question(task, Figure(), answer, f"{fact.working} That is {fact.number}/{len(SET)}.")


def how_many_hands(rng: random.Random) -> Question:
    """The number of hands from some tiles."""
    tiles, size = rng.sample(SET, rng.randint(5, 8)), rng.randint(2, 3)
    task = f"How many different hands of {size} can be taken from these tiles?"
    fact = about(f"{len(tiles)} choose {size}")
    return Question(task, figure(figures.hand(tiles)), str(fact.number), fact.working)


def doubles_in_hand(rng: random.Random) -> Question:
    """The chance of so many doubles in a small hand."""
    highest, size, held = rng.randint(3, 6), rng.randint(2, 3), rng.randint(0, 2)
    exact, tiles = odds.doubles(size, highest), comb(highest + 2, 2)
    wanted = f"exactly {counted(held, 'double')}" if held else "no double"
    task = (
        f"The set from 0-0 to {highest}-{highest} has {tiles} tiles. You take {size}. "
        f"What is the chance that you get {wanted}?"
    )
    working = f"{exact.question.working(held)} of the C({tiles}, {size}) = {exact.total:,} hands."
    return Question(task, Figure(), chance(exact[held]), working)


def no_number(rng: random.Random) -> Question:
    """The chance that a small hand lacks a number."""
    number, size = rng.randint(1, 6), rng.randint(2, 4)
    others = int(about(f"tiles in set with no {number}").number)
    task = f"You take {size} tiles from the set of 28. What is the chance that none has a {number}?"
    working = " × ".join(f"{others - gone}/{len(SET) - gone}" for gone in range(size))
    answer = chance(Fraction(comb(others, size), comb(len(SET), size)))
    return Question(task, Figure(), answer, f"{others} tiles have no {number}: {working}.")


def next_fits(rng: random.Random) -> Question | None:
    """The chance that a drawn tile fits, from what one seat sees."""
    game = played(CLASSIC, rng, rng.randint(3, 5))
    if game.is_over or game.legal_moves[0].kind != "draw":
        return None
    view = game.view(game.turn)
    fitting = Hand(tile for tile in view.unseen if set(tile) & set(view.layout.numbers))
    task = "You draw. Any tile that you cannot see is as likely. What is the chance that it fits?"
    working = f"Of the {len(view.unseen)} unseen tiles, {len(fitting)} fit: {fitting}."
    drawn = figure(figures.table(game), figures.hand(view.hand, "Your tiles"))
    return Question(task, drawn, chance(Fraction(len(fitting), len(view.unseen))), working)


def second_draw(rng: random.Random) -> Question:
    """The same run of draws, with and without putting back."""
    boneyard, fitting, drawn = rng.randint(6, 14), rng.randint(2, 4), rng.randint(2, 3)
    both = [odds.draws(fitting, boneyard, put_back=back) for back in (False, True)]
    task = (
        f"Of {boneyard} tiles in a boneyard, {fitting} fit. What is the chance that it takes "
        f"exactly {drawn} draws to find one, if you keep each miss? And if you shuffle each miss "
        "back in?"
    )
    working = "Kept: {}. Put back: {}.".format(*(each.question.working(drawn) for each in both))
    answer = "; ".join(chance(each[drawn]) for each in both)
    return Question(task, Figure(), answer, working, ("Kept", "Put back"))


def longest_run(rng: random.Random) -> Question:
    """The worst luck, and the best."""
    boneyard, fitting = rng.randint(7, 14), rng.randint(2, 5)
    exact = odds.draws(fitting, boneyard)
    task = (
        f"Of {boneyard} tiles in a boneyard, {fitting} fit. What is the most that you could "
        "have to draw? What is the chance that two draws are enough?"
    )
    working = f"All {boneyard - fitting} misses may come first. Two are enough: "
    working += f"{exact.question.working(1)} + {exact.question.working(2)}."
    answer = f"{max(exact)}; {chance(exact.at_most(2))}"
    return Question(task, Figure(), answer, working, ("Most", "Chance"))


def play_rounds(rng: random.Random) -> Question:
    """How real rounds end."""
    task = (
        "Play 5 quick rounds of Block with a partner: 7 tiles each, no drawing, and any tile that "
        "fits. How does each end? First guess each column. A pair hands in one tally."
    )
    fish = _block_fish()
    return _experiment(task, "It ends with", [("going out", 1 - fish), ("a fish", fish)])


@cache
def _block_fish() -> float:
    return round(float(simulate(BLOCK, rounds=200_000, seed=1).blocked.mean()), 2)


def read_a_run(rng: random.Random) -> Question:
    """A share and its margin, from a real simulation."""
    rounds, players = rng.choice([200, 400, 500, 1000, 2500]), rng.randint(2, 4)
    run = simulate(BLOCK.replace(players=players), rounds=rounds, seed=rng.getrandbits(32))
    fish = int(run.blocked.sum())
    task = (
        f"In {rounds:,} random rounds of Block for {players} players, {fish:,} ended in a fish. "
        "Estimate the chance p of a fish, and its margin, 1.96 × √(p × (1 − p) ÷ rounds)."
    )
    found = fish / rounds
    margin = 1.96 * (found * (1 - found) / rounds) ** 0.5
    working = f"{fish} ÷ {rounds} = {found:g}; 1.96 × √({found:g} × {1 - found:g} ÷ {rounds})."
    return Question(task, Figure(), f"{100 * found:g}% ± {margin:.1%}", working, ("p", "Margin"))


def more_rounds(rng: random.Random) -> Question:
    """How the margin shrinks."""
    rounds, times = rng.choice([100, 400, 2500, 10_000]), rng.choice([2, 3, 4, 5, 10])
    margin = f"{100 * share(0.5, rounds).error:.0f}"
    task = (
        f"After {rounds:,} rounds a share has a margin of about ±{margin}%. About how many rounds "
        f"in all would make the margin {times} times as small?"
    )
    working = f"The margin shrinks with the square root of the rounds: {times}² × {rounds:,}."
    return Question(task, Figure(), f"{rounds * times**2:,}", working)


def luck_or_not(rng: random.Random) -> Question | None:
    """Whether a lead is more than luck."""
    rounds = rng.choice([100, 400, 900, 2500, 10_000])
    wins = round(rounds * rng.uniform(0.505, 0.6))
    found, margin = share(wins / rounds, rounds), rounds**-0.5
    if 0.7 < (found.value - 0.5) / margin < 1.3:
        return None  # too close to the line for a rule of thumb
    task = (
        f"One bot beat another in {wins:,} of {rounds:,} rounds. Near 50%, the margin is about "
        "1 ÷ √rounds. Is the bot really better, or could it be luck?"
    )
    choices, is_luck = ("really better", "could be luck"), 0.5 in found
    working = f"{found.value:.1%} ± {margin:.1%} {'takes in' if is_luck else 'leaves out'} 50%."
    return Question(task, Figure(), choices[is_luck], working, (), choices)


def _after_a_pass(rng: random.Random) -> tuple[Round, Round] | None:
    """Block for three with the double-four set, all dealt, before and after B passes."""
    rules = BLOCK.replace(players=3, highest=4, hand_size=5)
    game = played(rules, rng, rng.randint(4, 5))
    if game.is_over or game.legal_moves[0].placements:
        return None
    hands = [game.hands[(game.turn + seat - 1) % 3] for seat in range(3)]
    before = Round.from_hands(rules, hands, table=game.layout, first=1)
    numbers = set(game.layout.numbers)
    unseen = before.view(0).unseen
    misses = [tile for tile in unseen if not numbers & set(tile)]
    can_lay = any(numbers & set(tile) for tile in hands[0])
    is_open = len(hands[1]) < len(misses) < len(unseen)
    return (before, before.play("pass")) if can_lay and is_open else None


def _hidden(game: Round) -> tuple[str, Figure]:
    sizes = [len(hand) for hand in game.hands]
    task = f"B holds {sizes[1]} of the hidden tiles and C the other {sizes[2]}."
    return task, figure(figures.table(game), figures.hand(game.view(0).unseen, "Hidden from you"))


def must_hold(rng: random.Random) -> Question | None:
    """The tiles that a pass gives away."""
    if not (games := _after_a_pass(rng)):
        return None
    task, drawn = _hidden(games[1])
    sure = Hand(tile for tile, places in odds.holders(games[1].view(0)).items() if places[2] == 1)
    working = f"B has no {either(dict.fromkeys(games[1].layout.numbers))}."
    return Question(
        f"{task} B passes. Circle those that C must hold.", drawn, str(sure), working, ()
    )


def before_and_after(rng: random.Random, seat: int) -> Question | None:
    """How a pass changes the chance of one tile."""
    if not (games := _after_a_pass(rng)):
        return None
    before, after = (odds.holders(game.view(0)) for game in games)
    possible = [tile for tile, places in after.items() if places[1]]
    tile, size, name = rng.choice(possible), len(games[0].hands[1]), games[0].names[seat]
    task, drawn = _hidden(games[0])
    task += f" What is the chance that {name} holds {tile}? And once B has passed?"
    working = (
        f"B holds {size} of {len(before)} tiles; after the pass, {size} of the {len(possible)} "
        f"that do not fit.{' C holds the rest.' * (seat == 2)}"
    )
    answer = f"{before[tile][seat]}; {after[tile][seat]}"
    return Question(task, drawn, answer, working, ("Before", "After"))


def possible_hands(rng: random.Random) -> Question | None:
    """How many hands a pass rules out."""
    if not (games := _after_a_pass(rng)):
        return None
    places, size = odds.holders(games[1].view(0)), len(games[0].hands[1])
    pools = len(places), sum(bool(each[1]) for each in places.values())
    task, drawn = _hidden(games[0])
    task += " How many different hands could B hold? And once B has passed?"
    working = (
        f"{pools[0]} choose {size}; then {pools[1]} choose {size}, from those that do not fit."
    )
    answer = "; ".join(str(comb(pool, size)) for pool in pools)
    return Question(task, drawn, answer, working, ("Before", "After"))
