"""The one describer of rules: in full for a card, and in brief for a comparison.

Each part of a game has one function, which says both what the card says and what the table says.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from domino.drawing.option_words import all_dealt, menu
from domino.engine import Rules, Tile, rounded, tile_name
from domino.engine.presets import PARTNERSHIP
from domino.text import N_, _, ngettext, pgettext


class Brief(NamedTuple):
    """A few words on one way in which games differ."""

    heading: str
    words: str


class Heading(NamedTuple):
    """The sentences after this go under it on the card."""

    words: str


Words = Iterator[Brief | Heading | str]


def in_brief(rules: Rules) -> dict[str, str]:
    """A game's column in a comparison. Every game has the same headings."""
    return dict(each for each in _describe(rules) if isinstance(each, Brief))


def in_full(rules: Rules) -> dict[str, str]:
    """The rules, by heading, in the order in which a round meets them."""
    sentences: dict[str, list[str]] = {}
    for each in _describe(rules):
        if isinstance(each, Heading):
            under = sentences[each.words] = []
        elif isinstance(each, str):
            under.append(each)
    return {heading: " ".join(under) for heading, under in sentences.items()}


def _describe(rules: Rules) -> Words:
    for part in (_deal, _opening, _turn, _house, _count, _ending, _settlement, _sheet, _match):
        yield from part(rules)


def _deal(rules: Rules) -> Words:
    for_two, more, pairs = rules.usual_hands
    sizes = {"size": rules.hand_size, "two": for_two, "more": more, "pairs": pairs}
    seats = _("2, or two pairs") if rules.two_sides else _("2 to 4, or two pairs")
    yield Brief(_("Players"), _("two pairs") if (rules.preset or rules).teams else seats)
    if rules.hand_size_given or (for_two == pairs and (rules.two_sides or for_two == more)):
        yield Brief(_("Tiles each"), str(rules.hand_size))
    elif pairs == more:
        yield Brief(_("Tiles each"), _("{two} for two, else {more}", **sizes))
    else:
        yield Brief(_("Tiles each"), _("{two} for two, else {more}; {pairs} in pairs", **sizes))

    yield Heading(pgettext("heading", "Deal"))
    tiles = len(rules.tiles)
    if rules.pictures:
        yield ngettext("Shuffle the {n} tile face down.", "Shuffle the {n} tiles face down.", tiles)
    else:
        yield ngettext(
            "Shuffle the {n} tile, 0-0 to {last}, face down.",
            "Shuffle the {n} tiles, 0-0 to {last}, face down.",
            tiles,
            last=rules.tiles[-1],
        )
    fixed = rules.two_sides or rules.hand_size_given or rules.players > 2
    if fixed or more == rules.hand_size or 4 * max(more, pairs) > tiles:
        yield _("Take {size} each and keep them hidden.", **sizes)
    elif pairs == more:
        yield _(
            "Take {two} each and keep them hidden (three or four players take {more}).", **sizes
        )
    else:
        yield _(
            "Take {two} each and keep them hidden "
            "(three or four players take {more}, or {pairs} in pairs).",
            **sizes,
        )
    if rules.teams:
        yield _("Partners sit opposite, and win or lose together.")
    if all_dealt(rules):
        yield _("No tile is left over.")
    elif not rules.draw:
        yield _("The rest stay out of play.")
    elif rules.pictures:
        yield _("The rest are the pile.")
    else:
        yield _("The rest are the boneyard, or bazaar.")
    if rules.redeal_at:
        yield ngettext(
            "If a hand has {n} double or more, deal again.",
            "If a hand has {n} doubles or more, deal again.",
            rules.redeal_at,
        )


def _opening(rules: Rules) -> Words:
    way = menu("opening", rules.opening)[rules.opening]
    yield Brief(_("Opens with"), way if rules.openers else _("any tile"))
    yield Heading(pgettext("heading", "Open"))
    if not rules.openers:
        yield _("The first player lays any tile.")
    else:
        first, *others = rules.openers
        rest = ", ".join(_double(tile.high, rules) for tile in others if tile.is_double)
        if rules.pictures and first.is_double:
            yield _("Whoever holds the double {picture} lays it.", picture=_double(first[0], rules))
        else:
            yield _("Whoever holds {tile} lays it.", tile=tile_name(first, rules))
        if not all_dealt(rules):
            if rules.pictures:
                yield _("If nobody does, try the double {pictures}, in that order.", pictures=rest)
            else:
                yield _("If nobody does, try {tiles}, in that order.", tiles=rest)
            yield _with_no_double(rules)
    later = rules.next_opener if rules.target else "rule"
    yield Brief(_("Later rounds"), menu("next_opener")[later] if rules.target else "–")
    if later == "winner":
        yield _("In later rounds the last winner opens, with any tile.")
    elif later == "last-tile":
        yield _("Later, whoever laid the last tile of the round before opens, with any tile.")
    elif later == "rotate":
        yield _("Each later round is opened one seat further on, with any tile.")


def _with_no_double(rules: Rules) -> str:
    others = [tile for tile in rules.openers[1:] if not tile.is_double]
    if rules.opening == "highest-double" and not rules.pictures:
        return _("With no double, the tile with the most pips opens (in a tie, the higher half).")
    if len(others) <= 3:
        return _("With no double: {tiles}.", tiles=_named(others, rules))
    blanks = sum(0 in tile for tile in others)
    first, later = others[:2], others[max(2, blanks - 1) : blanks + 1]
    tiles = f"{_named(first, rules)} … {_named(later, rules)}"
    return _("With no double: {tiles} and so on.", tiles=tiles)


def _turn(rules: Rules) -> Words:
    yield Heading(pgettext("heading", "Your turn"))
    is_latin = rules.preset == PARTNERSHIP
    yield (
        _("Go clockwise, or anticlockwise as in Latin America.") if is_latin else _("Go clockwise.")
    )
    if rules.pictures:
        yield _("Match a picture on your tile to the same picture at an end.")
    else:
        yield _("Match one half of a tile to an open end.")
    yield _("A double lies crosswise. If you can lay a tile, you must.")

    yield Brief(_("Nothing fits"), menu("draw")[rules.draw])
    yield Heading(_("Nothing fits"))
    if not rules.draw or all_dealt(rules):
        yield _("Pass. Nobody draws.")
    elif rules.pictures:
        yield _("Take one tile at a time from the pile until one fits, and lay it.")
        yield _("If the pile is empty, pass.")
    else:
        yield _("Draw until a tile fits, and lay it.")
        yield _("If the boneyard is empty, pass.")


def _house(rules: Rules) -> Words:
    yield Brief(_("Layout"), _("four arms") if rules.house else _("a line"))
    move = _("one tile, or 2 to 4 doubles") if rules.several_doubles else _("one tile")
    yield Brief(_("One move"), move)
    if rules.house:
        yield Heading(_("The house"))
        yield _("The first double laid is the house, or spinner.")
        yield _("Cover its flanks, left and right; then up and down open.")
        yield _("No other double branches.")
    if rules.several_doubles:
        yield _("Once it is down, 2 to 4 doubles may be one move, each on its own open end.")


def _count(rules: Rules) -> Words:
    if not rules.scorer:
        yield Brief(_("Points in play"), pgettext("points", "none"))
        return
    counts = _(rules.scorer.in_brief)
    claimed = _("{counts}, if claimed", counts=counts)
    yield Brief(_("Points in play"), claimed if rules.claims else counts)
    yield Heading(_("The count"))
    yield _("After each move add up the open ends.")
    yield _(rules.scorer.on_the_card)
    yield _("A double at an end counts both halves, and a lone first tile all its pips.")
    if rules.house:
        yield _("The house counts until both flanks are covered. An empty arm counts nothing.")
    if rules.claims:
        yield Heading(pgettext("heading", "Claim"))
        yield _(
            "Say your points aloud. If you forget, an opponent who calls “Muggins!” before the "
            "next move takes them. If nobody calls, they are lost."
        )
        yield _("A draw or a pass also ends the chance to call.")


def _ending(rules: Rules) -> Words:
    yield Heading(_("Going out"))
    if rules.teams and rules.both_out:
        yield _("A player who is out is skipped. The round ends when both partners are out.")
    elif not rules.fish_matters:
        yield _("Lay your last tile, and the round ends.")
    elif rules.teams:
        yield _("Lay your last tile, and your pair wins the round.")
    else:
        yield _("Lay your last tile, and you win the round.")
    if rules.out_bonus:
        yield ngettext("That move scores {n} more.", "That move scores {n} more.", rules.out_bonus)

    goes_to = menu("blocked_by")[rules.blocked_by] if rules.fish_matters else _("nobody")
    yield Brief(_("A fish goes to"), goes_to)
    yield Heading(_("All stuck") if rules.pictures else _("Fish"))
    if rules.draw:
        yield _("If nobody can lay or take a tile, the round ends.")
    else:
        yield _("If nobody can lay a tile, the round ends.")
    if not rules.fish_matters:
        yield _("Nobody adds anything.")
        return
    if not rules.teams:
        by_tiles = _("The player with the fewest tiles wins.")
        yield (
            by_tiles if rules.blocked_by == "tiles" else _("The player with the fewest pips wins.")
        )
    else:
        yield {
            "pips": _("The pair with the fewest pips wins."),
            "tiles": _("The pair with the fewest tiles wins."),
            "lightest-hand": _("The single hand with the fewest pips wins for its pair."),
        }[rules.blocked_by]
    yield _("In a tie, nobody does.")


def _settlement(rules: Rules) -> Words:
    yield Brief(_("End of round"), menu("settlement")[rules.settlement])
    collects = rules.winner_collects
    yield Brief(_("Rounding"), menu("rounding")[rules.rounding if collects else "none"])
    if rules.settlement == "none":
        return
    yield Heading(_("Scoring"))
    if collects:
        yield _collecting(rules)
    elif rules.teams:
        yield _("Points are bad. The losing pair adds its two hands, each valued on its own.")
    else:
        yield _("Points are bad. Each loser adds the pips left in their own hand.")
    for tile, value in ((Tile(0, 0), rules.lone_blank), (Tile(6, 6), rules.lone_six)):
        if value and tile in rules.tiles:
            yield _("A hand of only {tile} counts {value}.", tile=tile, value=value)
    if collects:
        yield _("A tied fish gives nothing.")
    elif not rules.eggs:
        yield _("Whoever wins, or ties a fish, adds 0.")


def _sheet(rules: Rules) -> Words:
    if least := rules.open_at:
        yield Heading(_("{n} to open", n=least))
        yield _("A side with nothing written does not write a loss under {n}.", n=least)
        if rules.remember:
            yield _("Such losses are remembered until they add up to {n}.", n=least)
            yield _("A win wipes them.")
        else:
            yield _("It is forgotten.")
    if rules.eggs:
        yield Heading(_("Eggs"))
        yield _("After a tied fish nobody writes. All the hands wait, and go to the next loser.")


def _collecting(rules: Rules) -> str:
    takes_all = rules.settlement == "winner-all"
    if (rounding := rules.rounding) == "none":
        everything = _("The winner scores every pip left, their own side’s too.")
        return everything if takes_all else _("The winner scores the sum of the losers’ pips.")
    way, sums = {
        "nearest": (_("to the nearest five"), (1, 2, 22, 23)),
        "up": (_("up to a five"), (2, 21, 25)),
        "muggins": (_("up to a five below ten, and to the nearest five above"), (1, 6, 12, 13)),
    }[rounding]
    examples = (_("{pips} makes {points}", pips=n, points=rounded(n, rounding)) for n in sums)
    said = N_("The winner scores the sum of the losers’ pips, rounded {way}: {examples}.")
    if takes_all:
        said = N_("The winner scores every pip left, their own too, rounded {way}: {examples}.")
    return _(said, way=way, examples=", ".join(examples))


def _match(rules: Rules) -> Words:
    if (target := rules.target) is None:
        yield Brief(_("Match"), _("one round"))
        if rules.scorer:
            yield Heading(_("The match"))
            yield _("Play one round. The highest score wins.")
        return
    yield Heading(_("The match"))
    if rules.exact:
        yield Brief(_("Match"), _("exactly {target} wins", target=target))
        yield _("Exactly {target} wins, at once.", target=target)
        yield _("A move that would pass {target} scores nothing.", target=target)
        return
    if rules.teams:
        yield _("Deal again until a round ends with a pair on {target} or more.", target=target)
    else:
        yield _("Deal again until a round ends with a player on {target} or more.", target=target)
    if rules.has_penalties:
        yield Brief(_("Match"), _("{target} is the Goat", target=target))
        yield _("The highest total is the Goat, and loses.")
    else:
        yield Brief(_("Match"), _("{target} wins", target=target))
        yield _("The highest total wins.")
    yield _("If two tie at the top, play another round.")


def _named(tiles: Iterable[Tile], rules: Rules) -> str:
    return ", ".join(tile_name(tile, rules) for tile in tiles)


def _double(half: int, rules: Rules) -> str:
    """`3-3`; or a picture's name, and the picture too if it can stand in a sentence."""
    if not rules.pictures:
        return str(Tile(half, half))
    picture = rules.pictures[half]
    alone = picture.is_image or picture.art == picture.label
    return picture.name if alone else f"{picture.name}\N{NO-BREAK SPACE}{picture.art}"
