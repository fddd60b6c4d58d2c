"""Questions on playing and scoring, out of games that were really played."""

from __future__ import annotations

import random
from collections.abc import Callable

from domino.challenges.generators import practice
from domino.challenges.language.facts import work_out
from domino.challenges.scene import Scene
from domino.course.sheets import figures
from domino.course.sheets.figures import Figure, figure
from domino.course.sheets.question import Question
from domino.engine import wording
from domino.engine.match import Match
from domino.engine.moves import Move
from domino.engine.presets import BLOCK, CLASSIC, KOZEL, MUGGINS
from domino.engine.round import Round
from domino.engine.rules import CHOICES, Rules
from domino.engine.scoring import rounded
from domino.text import either, listed


def practise(
    rng: random.Random, topic: str, rules: Rules, wanted: Callable[[Scene], bool] | None = None
) -> Question | None:
    """One of the questions that the practice widget asks, if it is of the `wanted` kind."""
    made = next(practice.questions([topic], rules=rules, seed=rng.getrandbits(32)))
    if wanted and not wanted(made.scene):
        return None
    game, working = made.scene.round, made.fact.working if made.fact else ""
    if game is None:
        drawn = figure(figures.hand(made.scene.tiles)) if made.scene.tiles else Figure()
    elif made.pick_all:
        task = "Circle every tile of yours that fits."
        return Question(task, _my_turn(game), made.answer, working, ())
    else:
        drawn = figure(figures.table(game)) if made.show == "table" else _all_hands(game)
    task = made.task.removeprefix(f"{rules.name}: ")
    task = ("A and C play against B and D. " if rules.teams else "") + task[0].upper() + task[1:]
    if choices := tuple(choice.text for choice in made.choices):
        right = next(choice.text for choice in made.choices if choice.right)
        return Question(task, drawn, right, working, (), choices)
    return Question(task, drawn, made.answer, working)


def _my_turn(game: Round) -> Figure:
    return figure(figures.table(game), figures.hand(game.hands[game.turn], "Your tiles"))


def _all_hands(game: Round) -> Figure:
    return figure(*figures.hands(game))


def what_now(rng: random.Random) -> Question | None:
    """Whether to lay, draw or pass."""
    wanted, game = rng.choice(["lay", "draw", "pass"]), None
    while not game or game.is_over or bool(game.legal_moves[0].placements) != (wanted == "lay"):
        game = practice.played(CLASSIC.replace(players=3), rng, rng.randint(3, 5))
    boneyard = "" if wanted == "pass" else game.boneyard
    game = Round.from_hands(game.rules, game.hands, boneyard, table=game.layout, first=game.turn)
    fact = work_out("action", Scene.of(game))
    left = f"holds {len(boneyard)} tiles" if len(boneyard) > 1 else "is empty"
    if len(boneyard) == 1 or game.is_over:
        return None
    task = f"It is your turn, and the boneyard {left}. What must you do?"
    return Question(
        task, _my_turn(game), str(fact.value), fact.working, (), ("lay", "draw", "pass")
    )


def goat(rng: random.Random) -> Question | None:
    """A Kozel score sheet to add up."""
    match = Match(KOZEL)
    while not match.is_over and len(match.rounds) < 8:
        game = match.deal(rng.getrandbits(32))
        while not game.is_over:
            game = game.play(rng.choice(game.legal_moves))
        match = match.add(game)
    if len(match.rounds) < 4:
        return None
    added = [[game.scores[side] for game in match.rounds if game.scores[side]] for side in (0, 1)]
    if not all(added):
        return None
    a, b = map(listed, added)
    task = f"So far A has added {a}. B has added {b}. Find the totals. Is anybody the Goat yet?"
    who = "nobody" if match.goat is None else match.names[match.goat]
    working = f"A: {wording.added(added[0])}. B: {wording.added(added[1])}. "
    answer = f"{match.totals[0]}; {match.totals[1]}; {who}"
    return Question(task, Figure(), answer, working + wording.standing(match), ("A", "B", "Goat"))


def best_move(rng: random.Random, rules: Rules) -> Question | None:
    """The tile that scores most."""
    game = practice.played(rules, rng, rng.randint(2, 4))
    after = {move: game.play(move) for move in game.legal_moves if move.placements}
    most = max((each.count.points for each in after.values()), default=0)
    best = [move for move, each in after.items() if each.count.points == most]
    tiles = {move.tiles for move in best}
    if not most or len(tiles) > 1 or len(best[0].tiles) > 1 or len({m.tiles for m in after}) < 2:
        return None
    task = "Circle the tile of yours that scores the most. How many points does it score?"
    working = f"After {best[0]}: {after[best[0]].count}"
    return Question(task, _my_turn(game), f"{best[0].tiles[0]}; {most}", working, ("Points",))


def two_openings(rng: random.Random) -> Question | None:
    """One deal under two opening rules."""
    seed, ways = rng.getrandbits(32), ("lowest-double", "highest-double")
    games = [Round.deal(CLASSIC.replace(opening=way, players=3), seed) for way in ways]
    if games[0].turn == games[1].turn:
        return None
    task = "Who opens by our usual rule? Who opens if the highest double goes first?"
    answer = "; ".join(game.names[game.turn] for game in games)
    working = " ".join(work_out("opener", Scene.of(game)).working for game in games)
    return Question(task, _all_hands(games[0]), answer, working, ("Usual", "Highest"))


def two_fishes(rng: random.Random) -> Question | None:
    """One fish, settled by pips and by tiles."""
    game = practice.played(BLOCK, rng)
    if not game.result or not game.result.blocked:
        return None
    facts = [
        work_out(f"winner under blocked_by={way}", Scene.of(game)) for way in CHOICES["blocked_by"]
    ]
    if facts[0].value == facts[1].value or not all(fact.value for fact in facts):
        return None
    task = "Fish! Who wins if the fewest pips wins? Who wins if the fewest tiles wins?"
    answer = "; ".join(fact.said(Scene.of(game)) for fact in facts)
    working = " ".join(fact.working for fact in facts)
    return Question(task, _all_hands(game), answer, working, ("By pips", "By tiles"))


def three_roundings(rng: random.Random, below_ten: bool) -> Question | None:
    """One hand, rounded in each way."""
    tiles = rng.sample(CLASSIC.tiles, 2 if below_ten else 4)
    pips = sum(tile.pips for tile in tiles)
    points = [rounded(pips, way) for way in CHOICES["rounding"]]
    if len(set(points)) == 1 or (pips < 10) != below_ten:
        return None
    task = "The loser is left with these. What does the winner add with each way of rounding?"
    working = f"{wording.added([tile.pips for tile in tiles])}. Muggins rounds up only below ten."
    answer = "; ".join(map(str, points))
    return Question(
        task, figure(figures.hand(tiles)), answer, working, ("Nearest", "Up", "Muggins")
    )


def other_set(rng: random.Random) -> Question | None:
    """The deal with another set."""
    highest, players, size = rng.choice([4, 5, 7, 8, 9]), rng.randint(2, 4), rng.randint(3, 7)
    if players * size >= (tiles := len(CLASSIC.replace(highest=highest).tiles)):
        return None
    rules = CLASSIC.replace(highest=highest, players=players, hand_size=size)
    left = len(Round.deal(rules, 0).boneyard)
    task = (
        f"A set runs from 0-0 to {highest}-{highest}, and {players} players take {size} each. "
        "How many tiles are in the set? How many are left for the boneyard?"
    )
    working = f"{wording.added(range(1, highest + 2))}, and {tiles} − {players} × {size} = {left}."
    return Question(task, Figure(), f"{tiles}; {left}", working, ("Set", "Boneyard"))


def _only_one(game: Round, good: list[Move]) -> bool:
    """Whether there is a real choice of tiles, and just one of them will do."""
    tiles = {move.tiles for move in game.legal_moves}
    return len(tiles) > 1 and len({move.tiles for move in good}) == 1


def _open_hands(game: Round) -> Figure:
    mine, theirs = game.hands[game.turn], game.hands[1 - game.turn]
    return figure(
        figures.table(game), figures.hand(mine, "You"), figures.hand(theirs, "Your rival")
    )


def _small_position(rules: Rules, rng: random.Random, size: int) -> Round | None:
    """Three tiles down and two short hands, with nothing to draw."""
    game = practice.played(rules, rng, 3)
    hands = [rng.sample(hand, size) for hand in game.hands if len(hand) >= size]
    if len(hands) < 2:
        return None
    game = Round.from_hands(rules, hands, table=game.layout, first=0)
    return game if game.legal_moves and game.legal_moves[0].placements else None


def block(rng: random.Random) -> Question | None:
    """The move that leaves the other player stuck."""
    if not (game := _small_position(BLOCK, rng, 4)):
        return None
    after = {move: game.play(move) for move in game.legal_moves}
    good = [move for move, then in after.items() if then.legal_moves == (Move("pass"),)]
    if not _only_one(game, good) or any(then.is_over for then in after.values()):
        return None
    task = "Block: which move makes your rival pass?"
    ends = listed(after[good[0]].layout.numbers)
    working = f"It leaves the ends {ends}, and no tile of your rival’s has either."
    return Question(task, _open_hands(game), _moves(good), working, ("Tile", "End"))


def safe(rng: random.Random) -> Question | None:
    """The move that gives nothing away."""
    if not (game := _small_position(MUGGINS, rng, 4)):
        return None
    replies = {m: work_out("best score", Scene.of(game.play(m))) for m in game.legal_moves}
    good = [move for move, fact in replies.items() if not fact.number]
    if not _only_one(game, good):
        return None
    task = "Muggins, with an empty boneyard: which move leaves your rival no way to score?"
    working = " ".join(
        f"After {move}, {fact.working.replace('B', 'your rival', 1)}"
        for move, fact in replies.items()
    )
    return Question(task, _open_hands(game), _moves(good), working, ("Tile", "End"))


def _moves(moves: list[Move]) -> str:
    return either(moves)
