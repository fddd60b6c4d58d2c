"""The rules worked out plainly on text such as `6-6, 6-3 left`, with nothing from `domino`."""

import re
from fractions import Fraction
from itertools import permutations, product

SET = [(high, low) for high in range(7) for low in range(high + 1)]


def tiles(text):
    return [(int(one), int(other)) for one, other in re.findall(r"(\d)-(\d)", text)]


def pips(text):
    return sum(map(sum, tiles(text)))


def ends(table):
    """For each end that has a tile, what it shows and what it counts."""
    first, *later = table.split(", ")
    ((high, low),) = tiles(first)
    house = high if high == low else None
    shown = {"left": (high, high * (1 + (high == low))), "right": (low, low * (1 + (high == low)))}
    for move in later:
        (tile,), end = tiles(move), move.split()[1]
        outer = sum(tile) - (shown[end][0] if end in shown else house)
        shown[end] = outer, outer * (1 + (tile[0] == tile[1]))
        house = outer if house is None and tile[0] == tile[1] else house
    return shown


def count(table):
    if "," not in table:
        return pips(table)
    return sum(counts for _, counts in ends(table).values())


def showing(table):
    return {number for number, _ in ends(table).values()}


def bare_arms(table):
    """The house's number, once both its flanks are covered, while up or down has no tile."""
    laid = table.split(", ")
    at = next((at for at, (one, other) in enumerate(tiles(table)) if one == other), None)
    if at is None:
        return set()
    since = {move.split()[1] for move in laid[at + 1 :]}
    to_cover = {laid[at].split()[1]} if at else {"left", "right"}
    return set(tiles(table)[at]) if to_cover <= since and not {"up", "down"} <= since else set()


def moves(table, hand, has_house=False):
    """The table after each way to lay a tile of a hand."""
    arms = [(arm, n) for arm in ("up", "down") for n in bare_arms(table) if has_house]
    shown = dict(arms) | {end: number for end, (number, _) in ends(table).items()}
    return {
        f"{tile[0]}-{tile[1]} {end}": f"{table}, {tile[0]}-{tile[1]} {end}"
        for tile, (end, number) in product(tiles(hand), shown.items())
        if number in tile
    }


def fitting(table, hand, has_house=False):
    numbers = showing(table) | (bare_arms(table) if has_house else set())
    return [tile for tile in tiles(hand) if numbers & set(tile)]


def opener(hands, first="lowest-double"):
    """Who holds 1-1, 2-2 … 6-6, 0-0, or failing those 0-1, 0-2 … 5-6; or a tile that is first."""
    order = tiles(first) + [(n, n) for n in (1, 2, 3, 4, 5, 6, 0)]
    order += [(high, low) for low in range(7) for high in range(low + 1, 7)]
    if first == "highest-double":
        order = sorted(SET, key=lambda tile: (tile[0] == tile[1], sum(tile), tile), reverse=True)
    return next(name for tile in order for name in hands if tile in tiles(hands[name]))


def lightest(hands, by):
    """Who wins a fish."""
    weigh = pips if by == "pips" else lambda hand: len(tiles(hand))
    first, second, *_ = sorted((weigh(hand), name) for name, hand in hands.items())
    return first[1] if first[0] < second[0] else "Nobody"


def worth(hand, game):
    return 25 if game == "Kozel" and hand == "0-0" else pips(hand)


def rounded(left, game):
    return -5 * (-left // 5) if game == "Muggins" and left < 10 else 5 * round(left / 5)


def settled(hands, side, game):
    """What a side adds: in Kozel its own hands, and otherwise everybody else's."""
    if game == "Kozel":
        return sum(worth(hands[name], game) for name in side)
    return rounded(sum(pips(hand) for name, hand in hands.items() if name not in side), game)


def fives_and_threes(count):
    return {3: 1, 5: 1, 6: 2, 9: 3, 10: 2, 12: 4, 15: 8, 18: 6, 20: 4}.get(count, 0)


def thirteen(rounds, total=0, held=0):
    """A side's total after each round. A round is a loss, or None for a win."""
    for loss in rounds:
        held = 0 if loss is None else held + loss
        if total or held >= 13:
            total, held = total + held, 0
        yield total


def happens(event, tile):
    """Whether a tile is an outcome of an event, as a sheet words it."""
    a, b, *_ = [*map(int, re.findall(r"\d+", event)), 0, 0]
    return {
        "it is a double": tile[0] == tile[1],
        "it is a double or has a #": tile[0] == tile[1] or a in tile,
        "it has a #": a in tile,
        "it has no #": a not in tile,
        "it has a # or a #": a in tile or b in tile,
        "it has a # but no #": a in tile and b not in tile,
        "it has no # and no #": a not in tile and b not in tile,
        "it has # pips": sum(tile) == a,
        "it has # pips in all": sum(tile) == a,
        "it has at least # pips": sum(tile) >= a,
        "it has more than # pips": sum(tile) > a,
        "it has # pips or fewer": sum(tile) <= a,
    }[re.sub(r"\d+", "#", event)]


def two_draws(task, bag, back):
    """The probability that a task asks for, from a bag in which each double is `True`."""
    will_do = {"two doubles": {2}, "no double": {0}, "exactly one": {1}, "at least one": {1, 2}}
    (wanted,) = (counts for words, counts in will_do.items() if f"of {words}" in task)
    draws = list(product(bag, repeat=2) if back else permutations(bag, 2))
    return Fraction(sum(sum(draw) in wanted for draw in draws), len(draws))
