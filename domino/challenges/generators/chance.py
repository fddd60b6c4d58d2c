"""Kinds of question on probability."""

from dataclasses import replace
from fractions import Fraction
from math import comb
from random import Random

from domino.challenges.generators.games import played
from domino.challenges.generators.question import Question, about, chosen, drawn, need, written
from domino.challenges.generators.tiles import SET
from domino.challenges.language import work_out
from domino.challenges.scene import Scene
from domino.chance import odds
from domino.drawing import figures
from domino.engine import BLOCK, CLASSIC, DRAW, PASS, Hand, Round, full_set
from domino.strategy.simulator import simulate
from domino.text import N_, _, either, figure, ngettext, percent


def _chance(share: float | Fraction) -> str:
    """`1/4 (25%)`."""
    return f"{share} ({percent(share)})" if 0 < share < 1 else str(share)


def _tiles(number: int) -> str:
    return ngettext("{n} tile", "{n} tiles", number)


def one_tile(rng: Random) -> Question:
    """The chance of a kind of tile."""
    (one, other), pips, least = rng.sample(range(7), 2), rng.randint(2, 10), rng.randint(7, 11)
    kinds = {  # as the challenge language says it, and as the reader does
        f"{pips} pips": ngettext("{n} pip", "{n} pips", pips),
        f"at least {least} pips": ngettext("at least {n} pip", "at least {n} pips", least),
        f"a {one} or a {other}": _("a {one} or a {other}", one=one, other=other),
        f"no {one}": _("no {number}", number=one),
    }
    kind, words = rng.choice(list(kinds.items()))
    task = N_("You take one tile from the whole set of 28. What is the chance that it has {kind}?")
    tiles, fact = about(f"tiles with {kind}"), about(f"chance of a tile with {kind}")
    return written(_(task, kind=words), _chance(fact.number), f"{tiles.working} {fact.working}")


def hands(rng: Random) -> Question:
    """The number of hands from some tiles."""
    tiles, size = rng.sample(SET, rng.randint(5, 8)), rng.randint(2, 3)
    task = _("How many different hands of {size} can be taken from these tiles?", size=size)
    fact = about(f"{len(tiles)} choose {size}")
    return written(task, fact.number, fact.working, figures.hand(tiles))


def doubles(rng: Random) -> Question:
    """The chance of so many doubles in a small hand."""
    highest, size, held = rng.randint(3, 6), rng.randint(2, 3), rng.randint(0, 2)
    tiles, exact = full_set(highest), odds.doubles(size, highest)
    whole = _("The set from 0-0 to {last} has {tiles}.", last=tiles[-1], tiles=_tiles(len(tiles)))
    wanted = ngettext("exactly {n} double", "exactly {n} doubles", held) if held else _("no double")
    asked = _("You take {size}. What is the chance that you get {what}?", size=size, what=wanted)
    every = f"C({len(tiles)}, {size}) = {figure(comb(len(tiles), size))}"
    working = _("{ways} of the {all} hands.", ways=exact.question.working(held), all=every)
    return written(f"{whole} {asked}", _chance(exact[held]), working)


def no_number(rng: Random) -> Question:
    """The chance that a small hand lacks a number."""
    number, size = rng.randint(1, 6), rng.randint(2, 4)
    task = N_("You take {tiles} from the set of 28. What is the chance that none has a {number}?")
    fact = about(f"chance of 0 tiles with a {number} in a hand of {size}")
    product = " × ".join(f"{21 - gone}/{28 - gone}" for gone in range(size))
    working = _("21 tiles have no {number}: {product}.", number=number, product=product)
    return written(_(task, tiles=_tiles(size), number=number), _chance(fact.number), working)


def next_fits(rng: Random) -> Question:
    """The chance that a drawn tile fits, from what one seat sees."""
    game = played(rng, CLASSIC, rng.randint(3, 5))
    need(game.legal_moves == (DRAW,))
    task = _(
        "You draw. Any tile that you cannot see is as likely. What is the chance that it fits?"
    )
    tiles = work_out("tiles in unseen with a fit", Scene.of(game))
    fact = work_out("chance of a tile in unseen with a fit", Scene.of(game))
    working = _("These unseen tiles fit: {tiles}. {share}", tiles=tiles.value, share=fact.working)
    return written(task, _chance(fact.number), working, *figures.my_turn(game))


def _boneyard(size: int, fitting: int) -> str:
    return _("Of {tiles} in a boneyard, {fitting} fit.", tiles=_tiles(size), fitting=fitting)


def second_draw(rng: Random) -> Question:
    """The same run of draws, with and without putting back."""
    size, fitting, draws = rng.randint(6, 14), rng.randint(2, 4), rng.randint(2, 3)
    asked = _(
        "What is the chance that it takes exactly {draws} to find one, if you keep each miss? "
        "And if you shuffle each miss back in?",
        draws=ngettext("{n} draw", "{n} draws", draws),
    )
    phrase = f"chance of {draws} draws with {fitting} fitting of {size}"
    kept, back = about(phrase), about(f"{phrase} put back")
    working = _("Kept: {kept} Put back: {back}", kept=kept.working, back=back.working)
    answers = {_("Kept"): _chance(kept.number), _("Put back"): _chance(back.number)}
    return written(f"{_boneyard(size, fitting)} {asked}", answers, working)


def longest_run(rng: Random) -> Question:
    """The worst luck, and the best."""
    size, fitting = rng.randint(7, 14), rng.randint(2, 5)
    asked = _(
        "What is the most that you could have to draw? "
        "What is the chance that two draws are enough?"
    )
    draws = f"draws with {fitting} fitting of {size}"
    most, soon = about(f"most {draws}"), about(f"chance of at most 2 {draws}")
    working = _("{most} Two are enough: {chance}", most=most.working, chance=soon.working)
    answers = {_("Most"): most.number, _("Chance"): _chance(soon.number)}
    return written(f"{_boneyard(size, fitting)} {asked}", answers, working)


def read_a_run(rng: Random) -> Question:
    """A share and its margin, from a real simulation."""
    rounds, players = rng.choice([200, 400, 500, 1000, 2500]), rng.randint(2, 4)
    run = simulate(BLOCK.replace(players=players), rounds=rounds, seed=rng.getrandbits(32))
    fish = int(run.blocked.sum())
    task = _(
        "In {rounds} of Block for {players}, {fish} ended in a fish. "
        "Estimate the chance p of a fish, and its margin, 1.96 × √(p × (1 − p) ÷ rounds).",
        rounds=ngettext("{n} random round", "{n} random rounds", rounds),
        players=ngettext("{n} player", "{n} players", players),
        fish=figure(fish),
    )
    share = about(f"share {fish} of {rounds}")
    margin = about(f"margin of {share.number} in {rounds}")
    places = 2 if 1000 * fish % rounds else 1
    answer = f"{percent(share.number, places)} ± {percent(margin.number, plain=True)}"
    return Question(task, answer, f"{share.working} {margin.working}", blanks=("p", _("Margin")))


def more_rounds(rng: Random) -> Question:
    """How the margin shrinks."""
    rounds, times = rng.choice([100, 400, 2500, 10_000]), rng.choice([2, 3, 4, 5, 10])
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


def luck_or_not(rng: Random) -> Question:
    """Whether a lead is more than luck."""
    rounds = rng.choice([100, 400, 900, 2500, 10_000])
    wins, margin = round(rounds * rng.uniform(0.505, 0.6)), rounds**-0.5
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


def _before_a_pass(rng: Random) -> tuple[Round, Hand, Hand]:
    """Block for three where B must pass; the tiles hidden from A; and those that do not fit."""
    rules = BLOCK.replace(players=3, highest=4, hand_size=5)
    game = played(rng, rules, rng.randint(4, 5))
    need(game.legal_moves == (PASS,))
    a, b, c = (game.hands[(game.turn + seat - 1) % 3] for seat in range(3))
    game = Round.from_hands(rules, [a, b, c], table=game.layout, first=1)
    hidden = game.view(0).unseen
    misses = Hand(tile for tile in hidden if not game.layout.ends_for(tile))
    need(any(map(game.layout.ends_for, a)) and len(b) < len(misses) < len(hidden))
    return game, hidden, misses


def _on_hidden(game: Round, question: Question) -> Question:
    """A question with the position that it is about."""
    b, c = map(len, game.hands[1:])
    told = _("B holds {b} of the hidden tiles and C the other {c}.", b=b, c=c)
    shown = figures.table(game), figures.hand(game.view(0).unseen, _("Hidden from you"))
    return replace(question, task=f"{told} {question.task}", figure=shown)


def must_hold(rng: Random) -> Question:
    """The tiles that a pass gives away."""
    game, hidden, misses = _before_a_pass(rng)
    sure = Hand(tile for tile in hidden if tile not in misses)
    working = _("B has no {numbers}.", numbers=either(dict.fromkeys(game.layout.numbers)))
    return _on_hidden(game, drawn(_("B passes. Circle those that C must hold."), sure, working))


def holder(rng: Random, player: str) -> Question:
    """How a pass changes the chance that a player holds one tile."""
    game, hidden, misses = _before_a_pass(rng)
    ask = f"chance that {player} holds {(tile := rng.choice(misses))}"
    before, after = (work_out(ask, Scene.of(each, 0)).number for each in (game, game.play(PASS)))
    task = N_("What is the chance that {player} holds {tile}? And once B has passed?")
    why = N_("B holds {size} of {tiles}; after the pass, {size} of the {misses} that do not fit.")
    why = _(why, size=len(game.hands[1]), tiles=_tiles(len(hidden)), misses=len(misses))
    why = why if player == "B" else _("{reason} C holds the rest.", reason=why)
    answers = {_("Before"): before, _("After"): after}
    return _on_hidden(game, written(_(task, player=player, tile=tile), answers, why))


def possible_hands(rng: Random) -> Question:
    """How many hands a pass rules out."""
    game, hidden, misses = _before_a_pass(rng)
    task = _("How many different hands could B hold? And once B has passed?")
    size = len(game.hands[1])
    why = N_("{hidden} choose {size}; then {misses} choose {size}, from those that do not fit.")
    why = _(why, hidden=len(hidden), misses=len(misses), size=size)
    answers = {_("Before"): comb(len(hidden), size), _("After"): comb(len(misses), size)}
    return _on_hidden(game, written(task, answers, why))
