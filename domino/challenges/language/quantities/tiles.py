"""Quantities of the set, of some loose tiles, and of the rules themselves."""

import math
import re
from collections.abc import Callable
from fractions import Fraction

from domino.challenges.language import Fact, Slip, quantity, written
from domino.challenges.language.phrases import RANGE, Range, joined
from domino.challenges.scene import Scene
from domino.engine import FIELDS, Hand, Tile, fits, full_set, wording
from domino.errors import DominoError, RulesError
from domino.storage.options import typed_options
from domino.text import N_, _, either, figure, listed, ngettext, quote

# The 21 throws of two dice; the Chinese set has these 11 of them twice.
THROWS = Hand(tile for tile in full_set(6) if tile.low)
CHINESE_TWICE = Hand("6-6 1-1 4-4 3-1 5-5 3-3 2-2 6-5 6-4 6-1 5-1")
EACH_TWICE = N_("That counts each double twice. A double is just one tile.")


def _tile_test(text: str, scene: Scene) -> Callable[[Tile], bool]:
    if found := re.fullmatch(rf"({RANGE}) pips?", text):
        return lambda tile: Range(found[1]).holds(tile.pips)
    for joint, combine in ((" and ", all), (" or ", any)):
        if len(parts := re.split(f"{joint}(?!more|less|fewer)", text)) > 1:
            tests = [_tile_test(part, scene) for part in parts]
            return lambda tile: combine(test(tile) for test in tests)
    if half := re.fullmatch(r"(an? |no )?(\d)", text):
        return lambda tile: (int(half[2]) in tile) != (half[1] == "no ")
    if text in ("equal halves", "different halves"):
        return lambda tile: tile.is_double == (text == "equal halves")
    if text in ("a fit", "no fit"):
        return lambda tile: fits(tile, scene.game.layout.numbers) == (text == "a fit")
    kinds = "a 6, no 6, 7 pips, at least 9 pips, equal halves, different halves, a fit"
    advice = _("Write {kinds}, joined by and or or.", kinds=either(kinds.split(", ")))
    raise DominoError(joined(_("{text} is not a kind of tile.", text=quote(text)), advice))


def of_kind(tiles: Hand, kind: str | None, scene: Scene) -> Hand:
    """Those that are of a kind: `a 6`, `a 6 or a 3`, `no 0`, `7 pips`, `equal halves`, `a fit`."""
    test = _tile_test(kind, scene) if kind else None
    return Hand(tile for tile in tiles if not test or test(tile))


def pile(name: str | None, scene: Scene) -> Hand:
    """Some tiles by name: the `set`, the `unseen`, the `table`, or by default the loose tiles."""
    piles: dict[str, Callable[[], Hand]] = {
        "tiles": lambda: scene.loose,
        "set": lambda: scene.rules.tiles,
        "throws": lambda: THROWS,
        "chinese": lambda: Hand([*THROWS, *CHINESE_TWICE]),
        "unseen": lambda: scene.view.unseen,
        "table": lambda: Hand(each.tile for each in scene.game.layout.laid),
        "boneyard": lambda: scene.game.boneyard,
        "hand": lambda: scene.hand(),
    }
    if name and name not in piles:
        raise DominoError("{name} is no pile. Try {piles}.", name=quote(name), piles=either(piles))
    return piles[name or "tiles"]()


def _counted(tiles: Hand, scene: Scene) -> str:
    many = len(tiles)
    if 0 < many <= 14:
        return ngettext("{tiles}: {n} tile.", "{tiles}: {n} tiles.", many, tiles=scene.named(tiles))
    return ngettext("There is {n} tile.", "There are {n} tiles.", many)


@quantity(
    "tiles[ in {word}][ with {text}]", "The tiles of a kind in a pile; as a number, how many."
)
def tiles_with(scene: Scene, name: str | None, kind: str | None) -> Fact:
    tiles = of_kind(pile(name, scene), kind, scene)
    many, doubles = len(tiles), sum(tile.is_double for tile in tiles)
    if len(set(tiles)) < many:
        method = _("Count the different tiles, then add one for each further copy.")
        once = Slip(
            len(set(tiles)), N_("copies left out"), joined(_("That is one of each."), method)
        )
        return Fact(tiles, _counted(tiles, scene), method, once)
    left_out, twice = _("That leaves out the doubles."), _(EACH_TWICE)
    if doubles == 1:
        left_out = _("That leaves out the double.")
        twice = _("That counts the double twice. A double is just one tile.")
    flipped = _("That counts tiles both ways round. A tile turned round is the same tile.")
    slips = (
        Slip(many - doubles, N_("doubles left out"), left_out),
        Slip(many + doubles, N_("a double counted twice"), twice),
        Slip(2 * many - doubles, N_("flips counted"), flipped),
    )
    method = _("List them in order, and count each once.")
    return Fact(tiles, _counted(tiles, scene), method, *slips)


@quantity("doubles[ in {word}]", "The doubles in a pile; as a number, how many.")
def doubles(scene: Scene, name: str | None) -> Fact:
    tiles = of_kind(pile(name, scene), "equal halves", scene)
    blank = Slip(
        len(tiles) - (Tile(0, 0) in tiles), N_("blanks left out"), _("0-0 is a double too.")
    )
    return Fact(tiles, _counted(tiles, scene), _("A double has two halves alike."), blank)


@quantity("pips in {word}[ with {text}]", "All the pips of a pile.")
def pips_in(scene: Scene, name: str, kind: str | None) -> Fact:
    tiles = of_kind(pile(name, scene), kind, scene)
    halves = [half for tile in tiles for half in tile]
    terms = " + ".join(f"{halves.count(n)} × {n}" for n in sorted(set(halves)))
    working = _("Halves times pips: {sum} = {pips}.", sum=terms, pips=tiles.pips)
    method = _("Count the halves that show each number, multiply, and add.")
    return Fact(tiles.pips, working, method)


@quantity("mean pips[ in {word}]", "The pips of an average tile.")
def mean_pips(scene: Scene, name: str | None) -> Fact:
    tiles = pile(name, scene)
    mean, pips = Fraction(tiles.pips, len(tiles) or 1), ngettext("{n} pip", "{n} pips", tiles.pips)
    many = ngettext("{n} tile", "{n} tiles", len(tiles))
    method = _("Share all the pips among all the tiles.")
    return Fact(mean, f"{pips} ÷ {many} = {written(mean)}.", method)


@quantity("halves showing {n}[ in {word}]", "How many halves show a number.")
def halves(scene: Scene, number: int, name: str | None) -> Fact:
    tiles = Hand(tile for tile in pile(name, scene) if number in tile)
    total, named = sum(tile.count(number) for tile in tiles), scene.named(tiles) or _("No tiles")
    working = ngettext("{tiles}: {n} half.", "{tiles}: {n} halves.", total, tiles=named)
    why = _("That counts tiles. The double has two halves.")
    once = Slip(len(tiles), N_("a double counted once"), why)
    return Fact(total, working, _("Count halves, not tiles."), once)


@quantity("different numbers[ in {word}]", "How many different numbers show.")
def different_numbers(scene: Scene, name: str | None) -> Fact:
    shown = sorted({half for tile in pile(name, scene) for half in tile})
    blank = Slip(
        len(shown) - (0 in shown), N_("blanks left out"), _("The blank is a number too: 0.")
    )
    working = f"{listed(wording.half_name(n, scene.rules) for n in shown)}: {len(shown)}."
    return Fact(len(shown), working, _("Count each number once."), blank)


@quantity(
    "missing tile[s]",
    "The tiles of the set that are not among the loose tiles, or not on the table.",
)
def missing(scene: Scene) -> Fact:
    shown = scene.tiles or pile("table", scene)
    tiles = Hand(tile for tile in scene.rules.tiles if tile not in shown)
    working = _("Missing: {tiles}", tiles=_counted(tiles, scene))
    return Fact(tiles, working, _("Go through the set in order."))


@quantity("heaviest tile[ in {word}]", "The tile, or tiles, with the most pips.", most=True)
@quantity("lightest tile[ in {word}]", "The tile, or tiles, with the fewest pips.", most=False)
def by_weight(scene: Scene, name: str | None, most: bool) -> Fact:
    pips = (max if most else min)((tile.pips for tile in pile(name, scene)), default=0)
    found = Hand(tile for tile in pile(name, scene) if tile.pips == pips)
    working = N_("The most pips, {n}: {tiles}.") if most else N_("The fewest pips, {n}: {tiles}.")
    return Fact(found, _(working, n=pips, tiles=scene.named(found)))


@quantity(
    "commonest pips[ in {word}]",
    "The number of pips that the most tiles have; of equals, the lowest.",
)
def commonest_pips(scene: Scene, name: str | None) -> Fact:
    sums = sorted(tile.pips for tile in pile(name, scene))
    best = max(sums, key=sums.count, default=0)
    many, pips = sums.count(best), ngettext("{n} pip", "{n} pips", best)
    working = ngettext("{n} tile has {pips}.", "{n} tiles have {pips}.", many, pips=pips)
    return Fact(best, working, _("Sort the tiles by pips."))


@quantity("same tile as {tile}", "That tile, either way round.")
def same_tile(scene: Scene, tile: Tile) -> Fact:
    return Fact(Hand([tile]), _("A tile turned round is the same tile."))


@quantity("rule {word}", "A field of the rules, such as hand_size, target or draw.")
def rule(scene: Scene, name: str) -> Fact:
    if name not in FIELDS or name in ("pictures", "usual_hands", "name"):
        raise DominoError("there is no rule {name}.", name=quote(name))
    game = wording.game_name(scene.rules)
    value, rule = getattr(scene.rules, name), name.replace("_", " ")
    said = _("none") if value is None else Fact(value, "").said(scene)
    working = _("In this game of {game}, {rule}: {value}.", game=game, rule=rule, value=said)
    method = _("Think of the game's rules, and of how many are playing.")
    return Fact("none" if value is None else value, working, method)


@quantity("boneyard size", "How many tiles are left over after the deal.")
def boneyard_size(scene: Scene) -> Fact:
    whole, players, size = len(scene.rules.tiles), scene.rules.players, scene.rules.hand_size
    left, why = whole - players * size, _("That is how many are dealt. How many are left?")
    slips = [
        Slip(players * size, N_("the dealt tiles given"), why),
        Slip(whole - size, N_("a hand left out"), _("That deals only one hand.")),
    ]
    for other in (5, 7):
        why = _("The hands are not of {size} here.", size=other)
        slips.append(Slip(whole - players * other, N_("the wrong hand size"), why))
    method = _("Take all the hands from the whole set.")
    return Fact(left, f"{whole} − {players} × {size} = {left}.", method, *slips)


@quantity(
    "playable with {text}",
    "Whether the game can be played with some options, as in players=3 teams=true.",
)
def playable(scene: Scene, text: str) -> Fact:
    options = typed_options(text)
    if not options or options.keys() - set(FIELDS):
        raise DominoError("{text} should be options, as in players=3 teams=true.", text=quote(text))
    try:
        scene.rules.replace(**options)
    except RulesError as error:
        return Fact(False, str(error))
    return Fact(True, _("Those rules can be played."))


@quantity("{n} choose {n}", "The ways to choose some things from many, in no order.")
def choose(scene: Scene, many: int, some: int) -> Fact:
    if not some <= many <= 100:
        raise DominoError("choose from at most 100 things, and no more than there are.")
    ways, ordered = math.comb(many, some), math.perm(many, some)
    slip = Slip(
        ordered, N_("order counted"), _("That counts each choice once for every order of it.")
    )
    in_order = ngettext("{n} way in order", "{n} ways in order", ordered)
    orders = ngettext("{n} order of each", "{n} orders of each", math.factorial(some))
    method = _("Count the ways in order, then divide by the orders of one choice.")
    return Fact(ways, f"{in_order} ÷ {orders} = {figure(ways)}.", method, slip)
