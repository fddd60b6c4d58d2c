"""Two draws, as a sample-space grid and as a tree that grows."""

from collections.abc import Mapping
from fractions import Fraction

from markupsafe import Markup

from domino.arguments import clean_text, true_or_false, whole_number
from domino.challenges.language import joined
from domino.chance.two_draws import ROUTES, Pile, Route
from domino.drawing import Still, svg, two_draws
from domino.drawing.two_draws import Diagram
from domino.engine import Hand
from domino.engine.tiles import TilesLike
from domino.errors import DominoError
from domino.text import N_, _, either, quote
from domino.widgets.activities.activity import Activity, poster
from domino.widgets.activities.events import kinds

MOST = 28  # things to draw from
GROWN = 3  # the presses that grow a whole tree
_EVENTS = {
    N_("both"): {ROUTES[0]},
    N_("just one"): {ROUTES[1], ROUTES[2]},
    N_("at least one"): {ROUTES[0], ROUTES[1], ROUTES[2]},
    N_("neither"): {ROUTES[3]},
    "only the first": {ROUTES[1]},
    "only the second": {ROUTES[2]},
}
_SHOWS = ("grid", "tree", "growing tree", "hands")


class TwoSteps(Activity):
    """A grid and a tree of the same outcomes. Pressing a part of either adds it to the event."""

    template, ready = "events/two_draws.html", list(_EVENTS)[:4]
    ways: tuple[str, ...] = ()  # the labels of not putting back, and of putting back
    names: tuple[str, ...]  # of the ready-made events
    growth: tuple[str, str, str]  # what is said of a tree, until it has its products

    def __init__(self, start: Diagram, event: str, show: str) -> None:
        for given, known in ((event, [*_EVENTS]), (show, _SHOWS)):
            if given not in known:
                gaps = {"given": quote(given), "known": either(map(quote, known))}
                raise DominoError("{given} should be {known}.", **gaps)
        self._start, self.show = start._replace(lit=_EVENTS[event]), show
        if show == "hands" and (start.pile.put_back or event not in self.ready):
            raise DominoError("A hand has no first tile, and no tile is put back.")
        super().__init__()

    def on_again(self, _value: str) -> None:
        """Begin as the lesson set it."""
        self.pile, self.lit = self._start.pile, set(self._start.lit)
        self.is_tree, self.is_folded = "tree" in self.show, False
        self.grown = 0 if self.show == "growing tree" else GROWN
        self._tell()

    def on_grow(self, _value: str) -> None:
        """Add the tree's next part, or cut a whole tree back."""
        self.grown, self.is_tree = (self.grown + 1) % (GROWN + 1), True
        self._tell()

    def on_picture(self, name: str) -> None:
        """Show the "grid" or the "tree"."""
        self.is_tree = name == "tree"
        self._tell()

    def on_back(self, text: str) -> None:
        """Put the first back, with "1", or keep it out."""
        self.pile = self.pile._replace(put_back=text == "1")
        self._tell()

    def on_fold(self, text: str) -> None:
        """Count each pair once, with "1", or once for each order."""
        self.is_folded = text == "1"
        self._tell()

    def on_ready(self, event: str) -> None:
        """Light a ready-made event."""
        self.lit = set(_EVENTS[event])
        self._tell()

    def on_route(self, place: str) -> None:
        """Light one way through the tree, which is one block of the grid, or put it out."""
        route = ROUTES[int(place)]
        self.lit ^= {route, route[::-1]} if self.show == "hands" else {route}
        self._tell()

    def _tell(self) -> None:
        good, every = self.counts
        first, second = self.pile.size, self.pile.after(True).size
        sums = {"first": first, "second": second, "all": every}
        if self.is_growing:
            self.say(_(self.growth[self.grown], **sums))
            if self.grown:
                self.announce(self.description)
            return
        if self.is_tree and len(self.lit) > 1:
            how = _("Multiply along the branches. Then add the ways that are lit.")
        elif self.is_tree:
            how = _("Multiply along the branches. Press a product to light it, or put it out.")
        elif self.is_folded:
            how = _("Every hand had two squares: {first} × {second} ÷ 2 = {all} hands.", **sums)
        else:
            how = _("Each square is an outcome: {first} × {second} = {all}.", **sums)
        if not self.is_tree:
            how = joined(how, _("The event has {n} of them.", n=good))
        self.say(how)
        self.announce(_("P({event}) = {n}/{all}", event=self.name, n=good, all=every))

    @property
    def is_whole(self) -> bool:
        """Whether the tree has all its parts."""
        return self.grown == GROWN

    @property
    def is_growing(self) -> bool:
        """Whether a tree is in sight that has not all its parts."""
        return self.is_tree and not self.is_whole

    @property
    def counts(self) -> tuple[int, int]:
        """How many outcomes are lit, and how many there are."""
        orders = 2 if self.is_folded else 1
        return self.pile.ways(self.lit) // orders, self.pile.outcomes // orders

    @property
    def probability(self) -> Fraction:
        """Of the lit event."""
        return Fraction(*self.counts)

    @property
    def terms(self) -> list[int]:
        """The outcomes on each lit route."""
        return [self.pile.ways([route]) for route in ROUTES if route in self.lit]

    @property
    def event(self) -> str | None:
        """The ready-made event that is lit, if one is."""
        return next((event for event in self.ready if _EVENTS[event] == self.lit), None)

    @property
    def name(self) -> str:
        """What the lit event is called."""
        if self.event:
            return _(self.names[self.ready.index(self.event)], kind=self._start.kinds[0])
        return self.route_name(*self.lit) if len(self.lit) == 1 else _("your event")

    def route_name(self, route: Route) -> str:
        """What happens on a route."""
        first, second = (self._start.kinds[not is_good] for is_good in route)
        return _("{first}, then {second}", first=first, second=second)

    @property
    def description(self) -> str:
        """The branches in words."""
        return " ".join(self._working(self.pile, route) for route in ROUTES)

    def _working(self, pile: Pile, route: Route) -> str:
        terms = " × ".join(f"{top}/{bottom}" for top, bottom in pile.branches(route))
        return f"{self.route_name(route)}: {terms} = {pile.ways([route])}/{pile.outcomes}."

    def _control(self, route: Route) -> str:
        name = svg.named(self._working(self.pile, route), "button")
        pressed = f'aria-pressed="{str(route in self.lit).lower()}"'
        return f'data-act="route:{ROUTES.index(route)}" tabindex="0" {name} {pressed}'

    def picture(self) -> Markup:
        """The grid or the tree, to press."""
        diagram = self._start._replace(pile=self.pile, lit=self.lit, control=self._control)
        name = svg.named(_("Tree") if self.is_tree else _("Grid"), "group")
        attributes = f'{name} data-key="{self.is_tree}" data-group'
        if self.is_tree:
            return svg.inline(two_draws.tree(diagram, self.grown), two_draws.TREE, attributes)
        return svg.inline(
            two_draws.grid(diagram, folded=self.is_folded), two_draws.GRID, attributes
        )

    def still(self) -> Still:
        """The picture that it begins with, but a tree is whole."""
        box = two_draws.TREE if "tree" in self.show else two_draws.GRID
        body = (two_draws.tree if "tree" in self.show else two_draws.grid)(self._start)
        title = _("A tree diagram") if "tree" in self.show else _("The sample space, as a grid")
        words = " ".join(self._working(self._start.pile, route) for route in ROUTES)
        return poster(f"{title}.", body, (box.width * svg.UNIT, box.height * svg.UNIT), words)


class TwoDraws(TwoSteps):
    """Two of the `tiles` are drawn. The `event` says which of them are of the `kind`.

    It will `show` a "grid", a "tree", a "growing tree", or "hands": a grid that folds in half.
    """

    ways = N_("Keep it out"), N_("Put it back")
    names = (
        N_("{kind} both times"),
        N_("{kind} just once"),
        N_("{kind} at least once"),
        N_("{kind} neither time"),
    )
    growth = (
        N_("Here are the {first} tiles. Grow the tree to draw the first one."),
        N_("The first draw can go two ways. Each has its own {second} tiles for the second draw."),
        N_("Now each branch has split in two. How likely is each way through the tree?"),
    )

    def __init__(
        self,
        tiles: TilesLike = "6-1 6-4 5-2 3-3 4-0",
        kind: str = "a 6",
        event: str = "both",
        *,
        put_back: bool = False,
        show: str = "grid",
    ) -> None:
        tiles = Hand(tiles)
        whole_number(len(tiles), _("The number of tiles"), 2, MOST)
        true_or_false(put_back, "put_back")
        good, name = kinds.outcomes(kind, tiles), kinds.name(kind)
        if not 0 < len(good) < len(tiles):
            raise DominoError("Some of the tiles must have {kind}, and some not.", kind=name)
        pile = Pile(len(good), len(tiles), put_back)
        tiles = Hand(sorted(tiles, key=lambda tile: tile not in good))
        draws, results = (_("First tile"), _("Second tile")), (name, kinds.opposite(name))
        super().__init__(Diagram(pile, tiles, draws, results, ()), event, show)


class TwoPlaces(TwoSteps):
    """Where two `tiles` land in a shuffle. `places` names two parts, with the room in each.

    The `event` says which of the tiles land in the first part.
    """

    names = (
        N_("both in {kind}"),
        N_("just one in {kind}"),
        N_("at least one in {kind}"),
        N_("neither in {kind}"),
    )
    growth = (
        N_("There are {first} places. Grow the tree to place the first tile."),
        N_("The first tile takes up a place, which leaves {second} for the second."),
        TwoDraws.growth[2],
    )

    def __init__(
        self,
        tiles: TilesLike,
        places: Mapping[str, int],
        event: str = "both",
        *,
        show: str = "tree",
    ) -> None:
        tiles = Hand(tiles)
        if not (isinstance(places, Mapping) and len(places) == len(tiles) == len({*tiles}) == 2):
            example = '"6-6 4-4", {"hand": 7, "boneyard": 14}'
            raise DominoError("Give two tiles and two places, as in {this}.", this=example)
        one, other = (clean_text(name, _("A place")) for name in places)
        good, rest = (whole_number(room, name, 1, MOST) for name, room in places.items())
        pile = Pile(good, whole_number(good + rest, _("The number of places"), 2, MOST))
        draws = str(tiles[0]), str(tiles[1])
        super().__init__(Diagram(pile, Hand(), draws, (one, other), ()), event, show)

    def route_name(self, route: Route) -> str:
        """Where each tile is."""
        pairs = zip(self._start.draws, route, strict=True)
        first, second = (
            _("{tile} in {place}", tile=tile, place=self._start.kinds[not is_good])
            for tile, is_good in pairs
        )
        return _("{most} and {last}", most=first, last=second)
