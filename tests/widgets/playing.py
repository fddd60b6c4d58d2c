"""Playing at a table through the controls on its page."""

import random
import re
from html import unescape

from domino import Round, Table


def words(table):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", table.html)).split())


def offered(table):
    return re.findall(r'data-act="([^"]*)"', table.html)


def do(table, *actions):
    for action in actions:
        assert action == "tick" or action in offered(table) or action.startswith(("drop", "lift"))
        table.act(action)
        table.settle()
        assert not table.trouble, (action, table.trouble)
    return table


def step(table, rng):
    """Do one thing that takes the game forward, through the page's own controls."""
    acts = offered(table)
    if table.wake >= 0:
        return do(table, "tick")
    for due in ("uncover", "go-on", "deal"):
        if due in acts:
            return do(table, rng.choice([due, *(act for act in acts if "muggins" in act)]))
    if "claim:0" in acts:
        return do(table, f"claim:{rng.choice([0, 5, table.game.count.points])}")
    if "lay" in acts:
        return do(table, "lay")
    move = rng.choice(table.game.legal_moves)
    return do(table, f"drop:{move.tile}:{move.end or ''}" if move.tile else move.kind)


def sits(rules, hands, boneyard="", table="", **options):
    return Table(Round.from_hands(rules, hands, boneyard, table=table), **options)


def play_until(table, is_there, seed=1):
    rng = random.Random(seed)
    for _ in range(3000):
        if is_there(table):
            return table
        step(table, rng)
    raise AssertionError("The game never got there.")


def in_round(number):
    """Whether the learner is to move, some way into a round."""
    return lambda t: len(t.match.rounds) == number - 1 and t.can_move and t.game.history[3:]


def sheet_rows(table):
    """The score sheet on the page: for each round, each side's total."""
    rows = re.findall(r"Look at round.*?</tr>", table.html)
    return [tuple(map(int, re.findall(r"<td><b>(\d+)</b>", row))) for row in rows]


def tiles_on_page(table, tiles):
    told = table.html + table.announcement
    return [tile for tile in tiles if re.search(rf"[ :\">]{tile}\b", told)]
