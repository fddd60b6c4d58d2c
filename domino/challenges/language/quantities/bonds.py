"""Number bonds: what the loose tiles lack to make a total."""

from domino.challenges.language import Fact, Slip, quantity
from domino.challenges.scene import Scene
from domino.engine import Hand, added
from domino.errors import DominoError
from domino.text import N_, _


@quantity("pips to make {n}", "How many more pips the loose tiles need, to have this many.")
def pips_to_make(scene: Scene, total: int) -> Fact:
    held = scene.tiles.pips
    if held > total:
        raise DominoError("the tiles have more than {total} pips already.", total=total)
    whole = Slip(total, N_("the whole given for a part"), _("That is how many there are in all."))
    method = _("Start at {held}, and count on to {total}.", held=held, total=total)
    return Fact(total - held, f"{added([held, total - held])}.", method, whole)


@quantity("tiles to make {n}", "The tiles of the set that bring the loose tiles to this many pips.")
def tiles_to_make(scene: Scene, total: int) -> Fact:
    lack = pips_to_make(scene, total)
    tiles = Hand(t for t in scene.rules.tiles if t.pips == lack.value and t not in scene.tiles)
    return Fact(tiles, lack.working, lack.method)
