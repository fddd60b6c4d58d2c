"""Endless practice: questions made from a seed, out of games that were really played."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from domino.arguments import seeded
from domino.challenges.language.facts import work_out
from domino.challenges.model import Challenge, Choice
from domino.challenges.scene import Scene
from domino.engine import wording
from domino.engine.presets import CLASSIC, KOZEL, MUGGINS, as_rules
from domino.engine.round import Round
from domino.engine.rules import Rules
from domino.engine.tiles import Hand, Tile
from domino.errors import DominoError
from domino.strategy import bots
from domino.text import quote

MOST_DEALS = 2000  # in search of one position


class Topic(NamedTuple):
    """A kind of question: its idea, its usual game, how to make one, and which games it `suits`."""

    idea: str
    rules: Rules
    make: Callable[[Rules, random.Random], Challenge | None]
    suits: Callable[[Rules], bool]


def questions(
    topics: Iterable[str] = (), *, rules: Rules | str | None = None, seed: int | str | None = None
) -> Iterator[Challenge]:
    """Questions without end, taking the topics in turn; with none named, all that suit the game."""
    game = None if rules is None else as_rules(rules)
    names = read_topics(topics, game)
    return _questions(names, game, seeded(seed))  # type: ignore[arg-type]


def read_topics(topics: Iterable[str], rules: Rules | None) -> list[str]:
    """The topics' names, once they are known to make sense in the game."""
    given = [topics] if isinstance(topics, str) else topics
    names = [str(name).strip().lower() for name in given]
    for name in names:
        if name not in TOPICS:
            raise DominoError(f"There is no practice in {quote(name)}. Try {', '.join(TOPICS)}.")
        if rules and not TOPICS[name].suits(rules):
            fit = ", ".join(read_topics((), rules))
            raise DominoError(f"{quote(name)} plays no part in this {rules.name}. Try {fit}.")
    return names or [name for name, topic in TOPICS.items() if not rules or topic.suits(rules)]


def _questions(names: list[str], rules: Rules | None, rng: random.Random) -> Iterator[Challenge]:
    for number in count():
        name = names[number % len(names)]
        topic = TOPICS[name]
        tries = (topic.make(rules or topic.rules, rng) for _ in range(MOST_DEALS))
        if (made := next(filter(None, tries), None)) is None:
            raise DominoError(f"These rules hardly ever lead to a question on {quote(name)}.")
        yield replace(made, id=name, title=topic.idea, idea=topic.idea)


def _ask(scene: Scene, ask: str, task: str, *hints: str, **more: Any) -> Challenge:
    kind, fact = "choice" if "choices" in more else "number", work_out(ask, scene)
    return Challenge(
        id="",
        title="",
        idea="",
        kind=kind,
        task=task,
        scene=scene,
        hints=tuple(filter(None, (*hints, fact.method))),
        ask=ask,
        answer=fact.said(scene),
        **more,
    )


def played(rules: Rules, rng: random.Random, tiles: int = 100) -> Round:
    """A random round, played until so many tiles are down or it ends."""
    game = Round.deal(rules, rng.getrandbits(32))
    while not game.is_over and len(game.layout.laid) < tiles:
        game = game.play(bots.random(game.view(game.turn), rng))
    return game


def _opener(rules: Rules, rng: random.Random) -> Challenge | None:
    game = Round.deal(rules, rng.getrandbits(32))
    first = game.legal_moves[0].tiles[0]
    if first == rules.openers[0] and rng.random() < 0.7:
        return None  # the easiest case, which would otherwise be half of all
    scene, choices = Scene.of(game, 0), []
    for seat, (name, hand) in enumerate(zip(game.names, game.hands, strict=True)):
        best = scene.named((min(hand, key=rules.openers.index),))
        why = f"{name}'s best is {best}, and somebody holds a tile that comes before it."
        right = seat == game.turn
        choices.append(Choice(name, work_out("opener", scene).working if right else why, right))
    order = scene.named(rules.openers[:3]).replace(" and ", ", ")
    hint = f"Look for {order} … in that order. The first that anybody holds opens."
    return _ask(scene, "opener", "Who opens this round?", hint, choices=tuple(choices))


def _fits(rules: Rules, rng: random.Random) -> Challenge | None:
    game = played(rules, rng, rng.randint(2, 6))
    scene, hand = Scene.of(game), game.hands[game.turn]
    if game.is_over or not 2 <= len(hand) <= 9 or not game.legal_moves[0].placements:
        return None
    choices = []
    for tile in hand:
        verdict = next(
            (v for v in (game.check(f"{tile} {end}") for end in game.ends) if v), game.check(tile)
        )
        choices.append(Choice(str(tile), wording.fault(verdict), verdict.legal))
    task = "Which of these tiles fit? Choose every one that does."
    more = {"choices": tuple(choices), "pick_all": True, "show": "table"}
    return _ask(scene, "fitting tiles", task, **more)


def _count(rules: Rules, rng: random.Random) -> Challenge | None:
    game = played(rules, rng, rng.randint(1, 9 if rules.house else 6))
    plain = all(len(term.pips) == 1 for term in game.count.terms) and len(game.ends) == 2
    if game.is_over or (plain and rng.random() < 0.6):
        return None
    return _ask(Scene.of(game), "count", f"{rules.name}: what is the count?", show="table")


def _hand(rules: Rules, rng: random.Random) -> Challenge:
    tiles = rng.sample(rules.tiles, rng.randint(2, 4))
    if rules.lone_blank and rng.random() < 0.3:
        tiles = [Tile(0, 0), *(tile for tile in tiles[: rng.randint(0, 1)] if tile.pips)]
    scene = Scene.without_round(rules, Hand(tiles))
    asked = "What is it worth?" if rules.settlement == "losers" else "How many pips does it hold?"
    task = f"{rules.name}: the round ends, and you are left with this hand. {asked}"
    return _ask(scene, "hand value", task)


def _fish(rules: Rules, rng: random.Random) -> Challenge | None:
    game = played(rules, rng)
    result, scene = game.result, Scene.of(game, 0)
    if not result or not result.blocked or max(map(len, game.hands)) > 6:
        return None
    unit, told = rules.blocked_by, " ".join(wording.fish(result))
    choices = []
    for side, weight in enumerate(result.weights):
        name, right = scene.side_name(side), side == result.winner
        other = "just as few" if weight == min(result.weights) else "fewer"
        why = f"The {unit} left with {name} come to {weight}, and another side has {other}."
        choices.append(Choice(name, told if right else why, right, game.names[side]))
    tie = result.winner is None
    why = told if tie else f"Nobody wins only in a tie, and one side has the fewest {unit} here."
    task = f"Fish! Nobody can lay a tile. Who wins the round, if the fewest {unit} wins?"
    hint = f"Count the {unit} that each side has left."
    return _ask(scene, "winner", task, hint, choices=(*choices, Choice("Nobody", why, tie)))


def _rounding(rules: Rules, rng: random.Random) -> Challenge:
    pips = rng.randint(1, 14) if rng.random() < 0.5 else rng.randint(15, 59)
    left = f"{pips} pips" if pips > 1 else "1 pip"
    task = f"{rules.name}: the losers are left with {left} in all. What does the winner add?"
    return _ask(Scene.without_round(rules, Hand()), f"rounded {pips}", task)


def _settlement(rules: Rules, rng: random.Random) -> Challenge | None:
    game = played(rules, rng)
    if not game.result or not game.result.awards or sum(map(len, game.hands)) > 7:
        return None
    side, scene = rng.choice(game.result.awards).side, Scene.of(game, 0)
    adds = f"{'do' if rules.teams else 'does'} {scene.side_name(side)} add"
    task = f"{rules.name}: the round is over. How many points {adds} for the tiles that are left?"
    return _ask(scene, f"settlement of {'abcd'[side]}", task)


TOPICS = {
    "opener": Topic("Opening", CLASSIC, _opener, lambda rules: bool(rules.openers)),
    "fits": Topic("Matching", CLASSIC, _fits, lambda rules: rules.hand_size > 2),
    "count": Topic("The count", MUGGINS, _count, lambda rules: rules.fives),
    "hand": Topic("What a hand is worth", KOZEL, _hand, lambda rules: not rules.pictures),
    "fish": Topic("The fish", CLASSIC, _fish, lambda rules: True),
    "rounding": Topic("Rounding", MUGGINS, _rounding, lambda rules: rules.settlement == "winner"),
    "settlement": Topic(
        "The end of a round", MUGGINS, _settlement, lambda rules: rules.settlement != "none"
    ),
}
