"""Counts the shuffles that fit some evidence, and picks among them, without listing them.

The unseen tiles are placed one at a time. All that matters about those already placed is how many
slots each batch still has free, so shuffles that agree on that share one *state*. Batches join as
soon as the tiles still to come cannot tell them apart, which keeps the states few.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import product
from math import prod
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from domino.chance.hidden.evidence import Evidence

Array: TypeAlias = NDArray[Any]

SPARE = -1
"""In place of a seat: in nobody's hand."""


class _Batch(NamedTuple):
    seat: int
    barred: int


class _Choice(NamedTuple):
    """Where one tile can go. The arrays have a row for each state and a column for each batch."""

    tile: int
    seats: Array  # whose each batch is
    ways: Array  # how many of its slots could take the tile
    onto: Array  # the state that follows


class Shuffles:
    """Every way to put the unseen tiles in their slots."""

    def __init__(self, evidence: Evidence) -> None:
        starts = list(product(*(hand.sizes for hand in evidence.hands)))
        free = [[evidence.spare, *(n for sizes, _ in start for n in sizes)] for start in starts]
        self._start = np.array([prod(ways for _, ways in start) for start in starts], dtype=object)
        self._choices = list(_choices(evidence, np.array(free, dtype=np.int64))) if free else []

    def __bool__(self) -> bool:
        """Whether there is any such shuffle."""
        return bool(self._start.size and self._roughly[0].any())

    def places(self) -> dict[int, Counter[int]]:
        """For each tile, how many of the shuffles give it to each seat."""
        places: dict[int, Counter[int]] = {}
        before = self._start
        for (tile, seats, ways, onto), after in zip(self._choices, self._exactly[1:], strict=True):
            places[tile], reached = Counter(), np.zeros(len(after), dtype=object)
            for seat, slots, states in zip(seats.tolist(), ways.T, onto.T, strict=True):
                rows = np.flatnonzero(slots)
                paths = before[rows] * slots[rows]
                places[tile][seat] += int((paths * after[states[rows]]).sum())
                np.add.at(reached, states[rows], paths)
            before = reached
        return places

    def holding(self, seat: int, tiles: Collection[int]) -> list[int]:
        """How many of the shuffles give a seat none of these tiles, how many one, and so on."""
        # Count a shuffle as base ** (how many it gives): the answers are the sum's digits.
        base = self.total + 1
        number = int(self._start @ self._completions(object, seat, tiles, base)[0])
        return [number // base**held % base for held in range(len(tiles) + 1)]

    @property
    def total(self) -> int:
        """How many shuffles there are, but for a factor that is the same for all."""
        return int(self._start @ self._exactly[0])

    def sample(self, count: int, players: int, rng: np.random.Generator) -> Array:
        """Bit masks, a row a shuffle: a column for each seat, and a last for the spare tiles."""
        weights = self._start.astype(float) * self._roughly[0]
        states = rng.choice(len(weights), size=count, p=weights / weights.sum())
        masks, owners = np.zeros((players + 1, count), np.uint64), np.c_[[*range(players), SPARE]]
        for (tile, seats, ways, onto), after in zip(self._choices, self._roughly[1:], strict=True):
            steps = (ways * after[onto]).cumsum(axis=1).T.take(states, axis=1)
            batches = (steps[:-1] <= rng.random(count) * steps[-1]).sum(axis=0, dtype=np.uint8)
            masks |= ((seats == owners) * np.uint64(1 << tile)).take(batches, axis=1)
            states = onto.take(states * len(seats) + batches)
        return masks.T

    @cached_property
    def _exactly(self) -> list[Array]:
        return self._completions(object)

    @cached_property
    def _roughly(self) -> list[Array]:
        return self._completions(float)

    def _completions(
        self, kind: type, seat: int = SPARE, marked: Collection[int] = (), worth: int = 1
    ) -> list[Array]:
        """Before each tile and after the last: in how many ways each state can be finished."""
        counts: list[Array] = [np.ones(1, dtype=kind)]
        for tile, seats, ways, onto in reversed(self._choices):
            paths = ways * counts[-1][onto]
            if tile in marked:
                paths[:, seats == seat] *= worth
            counts.append(paths.sum(axis=1))
        return counts[::-1]


def _choices(evidence: Evidence, free: Array) -> Iterator[_Choice]:
    """Place each tile in turn. `free` has a row for each state: the free slots of each batch."""
    batches = [_Batch(SPARE, 0)]
    batches += [_Batch(hand.seat, barred) for hand in evidence.hands for barred in hand.barred]
    to_come = sum(1 << tile for tile in evidence.unseen)
    for placed, tile in enumerate(_in_order(evidence)):
        room = [(to_come & ~batch.barred).bit_count() for batch in batches]
        takers = [at for at, batch in enumerate(batches) if not batch.barred >> tile & 1]
        seats = np.array([batches[at].seat for at in takers], dtype=np.intp)
        ways = free[:, takers] * (free <= room).all(axis=1, keepdims=True)
        if tile in evidence.held:
            none_yet = free[:, :1] == evidence.spare - placed
            if evidence.holder is not None:
                ways *= ~none_yet | (seats == SPARE) | (seats == evidence.holder)
            if tile == evidence.held[-1]:
                ways *= ~none_yet | (seats != SPARE)
        to_come ^= 1 << tile
        batches, free, onto = _next_states(batches, free, takers, ways > 0, to_come)
        yield _Choice(tile, seats, ways.astype(np.int8), onto)


def _next_states(
    batches: list[_Batch], free: Array, takers: list[int], possible: Array, to_come: int
) -> tuple[list[_Batch], Array, Array]:
    """The batches and states once a tile is placed, and which state each choice leads to."""
    alike = [_Batch(seat, barred & to_come) for seat, barred in batches]
    # A state is written as one number, with a digit for each batch.
    bases = dict.fromkeys(alike, 1)
    for batch, most in zip(alike, free.max(axis=0, initial=0).tolist(), strict=True):
        bases[batch] += most
    units, unit = {}, 1
    for batch, base in bases.items():
        units[batch], unit = unit, unit * base
    old_units = np.array([units[batch] for batch in alike], dtype=np.int64)
    numbers = (free @ old_units)[:, None] - old_units[takers]
    states, which = np.unique(numbers[possible], return_inverse=True)
    onto = np.zeros(possible.shape, dtype=np.int32)
    onto[possible] = which
    if not len(states):  # a dead end, which counts for nothing
        states = np.zeros(1, dtype=np.int64)
    new_units = np.array(list(units.values()), dtype=np.int64)
    return list(bases), states[:, None] // new_units % list(bases.values()), onto


def _in_order(evidence: Evidence) -> list[int]:
    """The tiles of which one is held; then the rest, so that batches can join early."""
    hands = sorted(evidence.hands, key=lambda hand: -len(hand.barred))

    def bars(tile: int) -> list[int]:
        return [sum(barred >> tile & 1 for barred in hand.barred[:-1]) for hand in hands]

    rest = [tile for tile in evidence.unseen if tile not in evidence.held]
    return [*evidence.held, *sorted(rest, key=bars, reverse=True)]
