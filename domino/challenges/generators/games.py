"""Kinds of question on playing and scoring, out of games that were really played."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from domino.challenges.generators.question import Question, Span, about, chosen, need, written
from domino.challenges.language import work_out
from domino.challenges.model import Choice
from domino.challenges.scene import Scene
from domino.drawing import figures
from domino.engine import PASS, Hand, Match, Move, Round, Rules, Tile, full_set, rounded, wording
from domino.engine.moves import single
from domino.engine.presets import BLOCK, CLASSIC, KOZEL, MUGGINS
from domino.engine.scoring import Count
from domino.engine.setup import TotalsLike
from domino.strategy import bots
from domino.text import N_, _, either, listed, ngettext, pgettext

# By what decides a fish: the task, its hint, and why a side or nobody is the wrong answer.
_FISH = {
    "pips": {
        "task": N_("Fish! Nobody can lay a tile. Who wins the round, if the fewest pips wins?"),
        "hint": N_("Count the pips that each side has left."),
        "more": N_("The pips left with {side} come to {n}, and another side has fewer."),
        "level": N_("The pips left with {side} come to {n}, and another side has just as few."),
        "no-tie": N_("Nobody wins only in a tie, and one side has the fewest pips here."),
    },
    "tiles": {
        "task": N_("Fish! Nobody can lay a tile. Who wins the round, if the fewest tiles wins?"),
        "hint": N_("Count the tiles that each side has left."),
        "more": N_("The tiles left with {side} come to {n}, and another side has fewer."),
        "level": N_("The tiles left with {side} come to {n}, and another side has just as few."),
        "no-tie": N_("Nobody wins only in a tie, and one side has the fewest tiles here."),
    },
    "lightest-hand": {
        "task": N_("Fish! Nobody can lay a tile. Who wins the round, if the lightest hand wins?"),
        "hint": N_("Count each hand's pips on its own. Partners do not add theirs together."),
        "more": N_("The lightest hand of {side} comes to {n}, and another side has a lighter."),
        "level": N_("The lightest hand of {side} comes to {n}, and another side has one as light."),
        "no-tie": N_("Nobody wins only in a tie, and one side has the lightest hand here."),
    },
}


def played(rng: Random, rules: Rules, tiles: int = 100, before: TotalsLike = None) -> Round:
    """A random round, played until so many tiles are down or it ends."""
    game = Round.deal(rules, rng.getrandbits(32), totals=before)
    while not game.is_over and len(game.layout.laid) < tiles:
        game = game.play(bots.random(game.view(game.turn), rng))
    return game


def asked(task: str, ask: str, scene: Scene, *figure: figures.Part) -> Question:
    """A question that asks for one quantity of a scene, so that a screen can mark it too."""
    fact = work_out(ask, scene)
    return replace(written(task, fact.said(scene), fact.working, *figure), scene=scene, ask=ask)


def opener(rng: Random, rules: Rules) -> Question:
    """Who opens a deal."""
    game = played(rng, rules, 0)
    if game.legal_moves[0].tiles[0] == rules.openers[0]:
        need(rng.random() >= 0.7)  # the easiest case would otherwise be half of all
    scene, choices = Scene.of(game, 0), []
    is_usual = rules.next_opener == "rule"
    task = _("Who opens this round?") if is_usual else _("Who opens the first round of a match?")
    question = asked(task, "opener", scene, *figures.hands(game))
    wrong = N_("{player}'s best is {tile}, and somebody holds a tile that comes before it.")
    for name, tiles in zip(game.names, game.hands, strict=True):
        best = wording.tile_name(min(tiles, key=rules.openers.index), rules)
        right = name == question.answer
        why = question.working if right else _(wrong, player=name, tile=best)
        choices.append(Choice(name, why, right))
    order = ", ".join(wording.tile_name(tile, rules) for tile in rules.openers[:3])
    hint = _("Look for {tiles} … in that order. The first that anybody holds opens.", tiles=order)
    return replace(question, choices=tuple(choices), hint=hint)


def fits(rng: Random, rules: Rules) -> Question:
    """The tiles of a hand that fit."""
    game = played(rng, rules, rng.randint(2, 6))
    tiles, choices = game.hands[game.turn], []
    need(_can_lay(game) and 2 <= len(tiles) <= 9)
    for tile in tiles:
        ends = game.layout.ends_for(tile)
        verdict = game.check(f"{tile} {ends[0]}" if ends else tile)
        choices.append(Choice(str(tile), wording.fault(verdict), verdict.legal))
    task = _("Circle every tile of yours that fits.")
    question = asked(task, "fitting tiles", Scene.of(game), *figures.my_turn(game))
    return replace(question, choices=tuple(choices), pick_all=True, blanks=())


def moves(rng: Random) -> Question:
    """The moves of a hand in which a tile fits both ends."""
    game = played(rng, CLASSIC, rng.randint(3, 5))
    need(len(game.legal_moves) > len({move.tiles for move in game.legal_moves}) > 1)
    need(len(set(game.layout.numbers)) == 2)
    task = _("How many different moves have you? A tile that fits both ends gives two.")
    return asked(task, "legal moves", Scene.of(game), *figures.my_turn(game))


def count(rng: Random, rules: Rules) -> Question:
    """The sum of the open ends."""
    game = played(rng, rules, rng.randint(1, 9 if rules.house else 6))
    plain = all(len(term.pips) == 1 for term in game.count.terms) and len(game.ends) == 2
    need(not game.is_over and (not plain or rng.random() >= 0.6))
    question = asked(_("What is the count?"), "count", Scene.of(game), figures.table(game))
    return question.on("count", *sorted((term.value, *term.pips[:1]) for term in game.count.terms))


def wanted_tiles(rng: Random, rules: Rules) -> Question:
    """The tiles that would bring the count to a number."""
    game, total = played(rng, rules, rng.randint(3, 6)), rng.choice([10, 15, 20])
    layout, found = game.layout, {}
    need(not game.is_over)
    for tile in sorted(set(rules.tiles) - {each.tile for each in layout.laid}):
        for end in layout.ends_for(tile):
            if (then := Count.of(layout.after([(tile, end)], rules), rules)).total == total:
                found[tile] = _after(single(tile, end), rules, then)
    need(2 <= len(found) <= 3)
    task = _("Name every tile that could be laid next to make the count {total}.", total=total)
    return written(task, listed(found), " ".join(found.values()), figures.table(game))


def hand(rng: Random, rules: Rules) -> Question:
    """What is left in a hand."""
    tiles = rng.sample(rules.tiles, rng.randint(2, 4))
    if rules.lone_blank and rng.random() < 0.3:
        tiles = [Tile(0, 0), *(tile for tile in tiles[: rng.randint(0, 1)] if tile.pips)]
    elif rules.lone_six and rules.highest >= 6 and rng.random() < 0.3:
        tiles = [Tile(6, 6), *(tile for tile in tiles[: rng.randint(0, 1)] if tile != Tile(6, 6))]
    left = _("The round ends, and you are left with this hand.")
    task, ask = _("How many pips does it hold?"), "pips"
    if rules.has_penalties:
        task, ask = _("What is it worth?"), "hand value"
    scene = Scene.without_round(rules, Hand(tiles))
    return asked(f"{left} {task}", ask, scene, figures.hand(tiles))


def to_spare(rng: Random) -> Question:
    """How near a hand brings its holder to being the Goat."""
    tiles, before = Hand(rng.sample(KOZEL.tiles, rng.randint(4, 5))), rng.randint(45, 75)
    most = need(KOZEL.target) - 1
    need((spare := most - before - tiles.pips) > 0)
    task = _(
        "You have {total} on the sheet, and now you lose with this hand. "
        "What is the most that you can add after this, and not be the Goat?",
        total=before,
    )
    added = wording.added([before, *(tile.pips for tile in tiles)])
    return written(task, spare, f"{added}; {most} − {most - spare} = {spare}.", figures.hand(tiles))


def fish(rng: Random, rules: Rules) -> Question:
    """Who wins a blocked round."""
    game = played(rng, rules)
    result, scene, say = need(game.result), Scene.of(game, 0), _FISH[rules.blocked_by]
    need(result.blocked and max(map(len, game.hands)) <= 6)
    told, tie, choices = " ".join(wording.fish(result)), result.winner is None, []
    for side, weight in enumerate(result.weights):
        name, right = scene.side_name(side), side == result.winner
        wrong = _(say["level" if side in result.leaders else "more"], side=name, n=weight)
        choices.append(Choice(name, told if right else wrong, right, game.names[side]))
    choices.append(Choice(_("Nobody"), told if tie else _(say["no-tie"]), tie, "nobody"))
    question = asked(_(say["task"]), "winner", scene, *figures.hands(game))
    answer = next(choice.text for choice in choices if choice.right)
    return replace(question, answer=answer, choices=tuple(choices), hint=_(say["hint"]))


def rounding(rng: Random, rules: Rules, most: int = 59) -> Question:
    """The losers' pips as points."""
    pips = rng.randint(1, 14) if rng.random() < 0.5 else rng.randint(15, most)
    left = ngettext("{n} pip", "{n} pips", pips)
    task = _("The losers are left with {pips} in all. What does the winner add?", pips=left)
    if rules.settlement == "winner-all":
        task = _("All the hands together hold {pips}. What does the winner add?", pips=left)
    return asked(task, f"rounded {pips}", Scene.without_round(rules, Hand())).on("rounded", pips)


def unrounded(rng: Random, rules: Rules) -> Question:
    """The losers' pips, from the points."""
    points = 5 * rng.randint(1, 8)
    fewest, *_rest, most = (n for n in range(50) if rounded(n, rules.rounding) == points)
    task = _(
        "The winner adds {points} for the losers’ tiles. "
        "What are the fewest pips that they could have been left with? And the most?",
        points=points,
    )
    below, above = (f"{n} → {rounded(n, rules.rounding)}" for n in (fewest - 1, most + 1))
    working = _("Just outside, {below} and {above}.", below=below, above=above)
    return written(task, {_("Fewest"): fewest, _("Most"): most}, working)


def settlement(rng: Random, rules: Rules) -> Question:
    """What a side adds when a round ends."""
    game = played(rng, rules)
    awards, scene = need(game.result).awards, Scene.of(game, 0)
    need(awards and sum(map(len, game.hands)) <= 7)
    side, seats, values, _points = rng.choice(awards)
    alone = N_("The round is over. How many points does {side} add for the tiles that are left?")
    paired = N_("The round is over. How many points do {side} add for the tiles that are left?")
    if rules.defers_losses:  # a loss may not be written
        alone = N_("The round is over. How many points does {side} lose in it?")
        paired = N_("The round is over. How many points do {side} lose in it?")
    task = _(paired if rules.teams else alone, side=scene.side_name(side))
    question = asked(task, f"settlement of {'abcd'[side]}", scene, *figures.hands(game))
    if rules.winner_collects:
        return question.on("rounded", sum(values))
    return question.on_tiles(*(tile for seat in seats for tile in game.hands[seat]))


def what_now(rng: Random) -> Question:
    """Whether to lay, draw or pass."""
    words = [pgettext("move", "lay"), pgettext("move", "draw"), pgettext("move", "pass")]
    wanted, game = rng.choice(kinds := ["lay", "draw", "pass"]), None
    while not game or game.is_over or _can_lay(game) != (wanted == "lay"):
        game = played(rng, CLASSIC.replace(players=3), rng.randint(3, 5))
    boneyard = "" if wanted == "pass" else game.boneyard
    game = Round.from_hands(game.rules, game.hands, boneyard, table=game.layout, first=game.turn)
    need(len(boneyard) != 1 and not game.is_over)
    left = ngettext("{n} tile", "{n} tiles", len(boneyard))
    task = _("It is your turn, and the boneyard holds {tiles}. What must you do?", tiles=left)
    task = task if boneyard else _("It is your turn, and the boneyard is empty. What must you do?")
    fact = work_out("action", Scene.of(game))
    return chosen(task, words, kinds.index(str(fact.value)), fact.working, *figures.my_turn(game))


def goat(rng: Random, rounds: Span = (4, 8)) -> Question:
    """A Kozel score sheet to add up."""
    match = Match(KOZEL)
    while not match.is_over and len(match.rounds) < rounds[1]:
        match = match.add(played(rng, KOZEL))
    need(len(match.rounds) >= rounds[0] and all(match.totals))
    scene = Scene(KOZEL, match.names, sheet=tuple(game.scores for game in match.rounds))
    a, b = (listed(filter(None, column)) for column in zip(*scene.sheet, strict=True))
    task = N_("So far A has added {a}. B has added {b}. Find the totals. Is anybody the Goat yet?")
    fact = work_out("goat", scene)
    answers = {"A": match.totals[0], "B": match.totals[1], _("Goat"): fact.said(scene)}
    return written(_(task, a=a, b=b), answers, fact.working)


def best_move(rng: Random, rules: Rules, held: Span = (1, 28)) -> Question:
    """The tile that scores most."""
    game = played(rng, rules, rng.randint(2, 4))
    need(held[0] <= len(game.hands[game.turn]) <= held[1])
    gains = {move: game.view(game.turn).gain(move).points for move in game.legal_moves}
    most = max(gains.values(), default=0)
    best = [move for move, points in gains.items() if points == most]
    need(most and _only_one(game, best) and len(best[0].tiles) == 1)
    task = _("Circle the tile of yours that scores the most. How many points does it score?")
    scored = work_out("points", Scene.of(game.play(best[0]))).working
    answer, working = f"{best[0].tiles[0]}; {most}", _after(best[0], rules, scored)
    question = written(task, {_("Points"): answer}, working, *figures.my_turn(game))
    return replace(question, scene=Scene.of(game))


def two_openings(rng: Random, rules: Rules) -> Question:
    """One deal under two opening rules."""
    task = _("Who opens by our usual rule? Who opens if the highest double goes first?")
    asks = {_("Usual"): "opener", _("Highest"): "opener under opening=highest-double"}
    return _two_ways(task, asks, played(rng, rules, 0))


def two_fishes(rng: Random, rules: Rules) -> Question:
    """One fish, settled by pips and by tiles."""
    task = _("Fish! Who wins if the fewest pips wins? Who wins if the fewest tiles wins?")
    asks = {_("By pips"): "winner", _("By tiles"): "winner under blocked_by=tiles"}
    return _two_ways(task, asks, played(rng, rules))


def _two_ways(task: str, asks: dict[str, str], game: Round) -> Question:
    """Two rules that name different players."""
    one, other = facts = [work_out(ask, Scene.of(game)) for ask in asks.values()]
    need(one.value and other.value and one.value != other.value)
    answers = {label: fact.said(Scene.of(game)) for label, fact in zip(asks, facts, strict=True)}
    return written(task, answers, f"{one.working} {other.working}", *figures.hands(game))


def three_roundings(rng: Random, size: int) -> Question:
    """One hand, rounded in each way: a tile or two below ten pips, or more tiles from ten up."""
    tiles = Hand(rng.sample(CLASSIC.tiles, size))
    ways = {"nearest": _("Nearest"), "up": pgettext("rounding", "Up"), "muggins": _("Muggins")}
    points = {label: rounded(tiles.pips, way) for way, label in ways.items()}
    need(len(set(points.values())) > 1 and (tiles.pips < 10) == (size <= 2))
    task = _("The loser is left with these. What does the winner add with each way of rounding?")
    added = wording.added([tile.pips for tile in tiles])
    working = _("{sum}. Muggins rounds up only below ten.", sum=added)
    return written(task, points, working, figures.hand(tiles)).on("rounded", tiles.pips)


def other_set(rng: Random, sets: Sequence[int] = (4, 5, 7, 8, 9)) -> Question:
    """The deal with another set."""
    highest, players, size = rng.choice(sets), rng.randint(2, 4), rng.randint(3, 7)
    need(players * size < len(tiles := full_set(highest)))
    rules = CLASSIC.replace(highest=highest, players=players, hand_size=size)
    deal = N_("A set runs from 0-0 to {last}, and {players} take {size} each.")
    deal = _(
        deal, last=tiles[-1], players=ngettext("{n} player", "{n} players", players), size=size
    )
    task = _("How many tiles are in the set? How many are left for the boneyard?")
    left = about("boneyard size", rules=rules)
    working = f"{wording.added(range(1, highest + 2))}. {left.working}"
    answers = {_("Set"): len(tiles), _("Boneyard"): left.value}
    return written(f"{deal} {task}", answers, working).on("set", highest)


def block(rng: Random, size: int = 4, choices: int = 2) -> Question:
    """The move that leaves the other player stuck."""
    game = _small_position(rng, BLOCK, size, choices)
    after = {move: game.play(move) for move in game.legal_moves}
    good = [move for move, then in after.items() if then.legal_moves == (PASS,)]
    need(_only_one(game, good) and not any(then.is_over for then in after.values()))
    ends = listed(after[good[0]].layout.numbers)
    working = _("It leaves the ends {ends}, and no tile of your rival’s has either.", ends=ends)
    return _which_move(_("Block: which move makes your rival pass?"), game, good, working)


def safe(rng: Random, size: int = 4, choices: int = 2) -> Question:
    """The move that gives nothing away."""
    game = _small_position(rng, MUGGINS, size, choices)
    replies = {m: work_out("best score", Scene.of(game.play(m))) for m in game.legal_moves}
    good = [move for move, fact in replies.items() if not fact.number]
    need(_only_one(game, good))
    task = _("Muggins, with an empty boneyard: which move leaves your rival no way to score?")
    working = " ".join(_after(move, MUGGINS, fact.working) for move, fact in replies.items())
    return _which_move(task, game, good, working)


def _small_position(rng: Random, rules: Rules, size: int, choices: int) -> Round:
    """Three tiles down and two hands of a size, nothing to draw, and at least so many moves."""
    game, names = played(rng, rules, 3), (_("You"), _("Your rival"))
    hands = [rng.sample(tiles, size) for tiles in game.hands if len(tiles) >= size]
    need(len(hands) == 2)
    game = Round.from_hands(rules, hands, table=game.layout, first=0, names=names)
    need(len(game.legal_moves) >= choices)
    return game


def _can_lay(game: Round) -> bool:
    return any(move.placements for move in game.legal_moves)


def _only_one(game: Round, good: list[Move]) -> bool:
    """Whether there is a real choice of tiles, and just one of them will do."""
    return len({move.tiles for move in game.legal_moves}) > len({m.tiles for m in good}) == 1


def _which_move(task: str, game: Round, good: list[Move], working: str) -> Question:
    answer = either(wording.move_name(move, game.rules) for move in good)
    figure = figures.table(game), *figures.hands(game)
    return Question(task, answer, working, figure, (_("Tile"), _("End")))


def _after(move: Move, rules: Rules, outcome: object) -> str:
    return _("After {move}: {outcome}", move=wording.move_name(move, rules), outcome=outcome)
