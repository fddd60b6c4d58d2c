"""Where each tile lies. A half is one unit square; x runs right and y runs down.

A tile's place depends only on the tiles laid before it, so it never moves. Each arm snakes
through a region of its own, so none can run into another: half of the table in a line game, and
a quarter, pinwheel fashion, around a house. Until the house is laid the line stays straight,
because any tile might be the one that needs room for four arms.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from domino.engine import ENDS, Layout

Point = complex  # x + y·j, so that a step is a sum and a quarter turn is a product


class Spot(NamedTuple):
    """The centres of a tile's inner and outer halves."""

    inner: Point
    outer: Point

    @classmethod
    def filling(cls, box: "Box") -> "Spot":
        """Two halves in opposite corners of a box."""
        corner = complex(box.width - 1, box.height - 1) / 2
        return cls(box.centre - corner, box.centre + corner)


class Box(NamedTuple):
    """A rectangle."""

    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return complex(self.x + self.width / 2, self.y + self.height / 2)

    def overlap(self, other: "Box") -> float:
        """The area that two boxes share."""
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        down = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return max(0, across) * max(0, down)


class Plan(NamedTuple):
    """A spot for each tile of a layout, and for a next tile at each open end."""

    spots: tuple[Spot, ...]
    slots: dict[str, Spot]


@dataclass
class _Arm:
    """The growing tip of one arm."""

    tip: Point  # the centre of the last half, or of a double
    heading: Point
    outwards: int  # the way its first row runs: 1 is right, -1 is left
    onwards: int  # the way its rows follow each other: 1 is down, -1 is up
    far: float = float("inf")  # its rows turn at these distances outwards from x = 0
    near: float = -float("inf")
    rise: float = 0  # how much further it must go up or down before the next row
    on_double: bool = False

    def lay(self, is_double: bool) -> Spot:
        """Add a tile. A corner is never made with a double, so a double is always crosswise."""
        start = self.tip
        if is_double:
            self.tip += self.heading
            spot = Spot(self.tip - self.heading * 0.5j, self.tip + self.heading * 0.5j)
        else:
            inner = self._turn() if self._should_turn() else self.tip + self.heading
            self.tip = inner + self.heading
            spot = Spot(inner, self.tip)
        self.rise -= abs(self.tip.imag - start.imag)
        self.on_double = is_double
        return spot

    def _should_turn(self) -> bool:
        # A corner straight after a double hides that it lies crosswise: go on, if there is room.
        patience = 2 if self.on_double else 0
        if self.heading.imag:
            return self.rise + patience <= 0
        reach = (self.tip + 2 * self.heading).real * self.outwards
        return reach > self.far + patience if self.heading == self.outwards else reach < self.near

    def _turn(self) -> Point:
        """Take a corner, and say where the next inner half lies. Rows come three units apart."""
        before = self.heading
        if before.imag:
            is_far_out = self.tip.real * self.outwards > (self.far + self.near) / 2
            self.heading = -self.outwards if is_far_out else self.outwards
        else:
            self.heading, self.rise = self.onwards * 1j, 2
        if self.on_double:
            return self.tip + 1.5 * self.heading
        return self.tip + (before if before.imag else self.heading)


def plan(layout: Layout, *, branches: bool, reach: float = 9) -> Plan:
    """Place every tile. A line's rows `reach` about this far to either side."""
    if not layout.laid:
        return Plan((), {})
    is_double = layout.laid[0].tile.is_double
    spots = [Spot(-0.5j, 0.5j) if is_double else Spot(-0.5, 0.5)]
    arms = {
        end: _Arm(0 if is_double else way / 2, way, way, way, on_double=is_double)
        for end, way in (("left", -1), ("right", 1))
    }
    if not branches:
        for arm in arms.values():
            arm.far, arm.near = reach, -reach
    for index, laid in enumerate(layout.laid):
        if laid.end:
            spots.append(arms[laid.end].lay(laid.tile.is_double))
        if index == layout.house:
            _branch(arms, sum(spots[index]) / 2, max(7, reach + 1))
    slots = {end: replace(arms[end]).lay(False) for end in ENDS[: len(layout.numbers)]}
    return Plan(tuple(spots), slots)


def _branch(arms: dict[str, _Arm], house: Point, reach: float) -> None:
    """Give each of the four arms its quarter of the table."""
    arms["up"] = _Arm(house - 0.5j, -1j, 1, -1, rise=2)
    arms["down"] = _Arm(house + 0.5j, 1j, -1, 1, rise=2)
    for end, arm in arms.items():
        centre = house.real * arm.outwards
        arm.far, arm.near = centre + reach, centre + (1 if end in ("up", "down") else 4)


def label_box(slot: Spot, zoom: float, taken: list[Box]) -> Box:
    """A slot made `zoom` times as large, shaped and shifted to cover least of what is `taken`."""
    way = slot.outer - slot.inner
    joint = slot.inner - way / 2
    lying, square = complex(2 * zoom, zoom), complex(1.25 * zoom, 1.25 * zoom)
    standing = complex(square.real, max(2, square.imag))
    boxes = []
    for size in (lying, square) if way.real else (standing, square, lying):
        length, breadth = (size.real, size.imag) if way.real else (size.imag, size.real)
        for shift in (0, 0.5j, -0.5j):
            corner = joint + way * (length / 2 + shift * (breadth - 1)) - size / 2
            boxes.append(Box(corner.real, corner.imag, size.real, size.imag))
    return min(boxes, key=lambda box: round(sum(map(box.overlap, taken)), 3))


def bounds(spots: Iterable[Spot], *, least: tuple[float, float] = (0, 0), margin: float = 0) -> Box:
    """The box around some tiles, grown about its centre to the `least` width and height."""
    points = [point for spot in spots for point in spot] or [0j]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    width = max(max(xs) - min(xs) + 1 + 2 * margin, least[0])
    height = max(max(ys) - min(ys) + 1 + 2 * margin, least[1])
    return Box((min(xs) + max(xs) - width) / 2, (min(ys) + max(ys) - height) / 2, width, height)
