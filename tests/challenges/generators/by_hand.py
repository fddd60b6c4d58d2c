"""The rules worked out plainly on text such as `6-6, 6-3 left`, with nothing from `domino`."""

import re
from itertools import product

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


def moves(table, hand):
    """The table after each way to lay a tile of a hand on a line."""
    return {
        f"{tile[0]}-{tile[1]} {end}": f"{table}, {tile[0]}-{tile[1]} {end}"
        for tile, (end, (number, _)) in product(tiles(hand), ends(table).items())
        if number in tile
    }


def bare_arms(table):
    """The house's number, once both its flanks are covered, while up or down has no tile."""
    laid = table.split(", ")
    at = next((at for at, (one, other) in enumerate(tiles(table)) if one == other), None)
    if at is None:
        return set()
    since = {move.split()[1] for move in laid[at + 1 :]}
    to_cover = {laid[at].split()[1]} if at else {"left", "right"}
    return set(tiles(table)[at]) if to_cover <= since and not {"up", "down"} <= since else set()


def fitting(table, hand, has_house=False):
    numbers = showing(table) | (bare_arms(table) if has_house else set())
    return [tile for tile in tiles(hand) if numbers & set(tile)]


def opener(hands):
    """Who holds 1-1, 2-2 … 6-6, 0-0, or failing those 0-1, 0-2 … 5-6."""
    order = [(n, n) for n in (1, 2, 3, 4, 5, 6, 0)]
    order += [(high, low) for low in range(7) for high in range(low + 1, 7)]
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
