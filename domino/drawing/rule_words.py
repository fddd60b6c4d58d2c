"""The one describer of rules: in full for a card, in brief for a comparison, and option by option.

Each part of a game has one function, which says both what the card says and what the table says.
"""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from domino.engine import MOST_PIPS, OPTIONS, Rules, Tile, game_name, rounded, tile_name
from domino.text import N_, _, ngettext, pgettext

LABELS = {
    "players": N_("Players"),
    "teams": N_("Sides"),
    "hand_size": N_("Tiles each"),
    "target": N_("Target"),
    "highest": N_("The set"),
    "opening": N_("Who opens"),
    "winner_opens": N_("Later rounds"),
    "draw": N_("Nothing fits"),
    "blocked_by": N_("A fish goes to"),
    "rounding": N_("Rounding"),
}


def menu(option: str) -> dict[Any, str]:
    """A few words for each value of an option; none for an option that is typed."""
    menus: dict[str, dict[Any, str]] = {
        "players": {n: ngettext("{n} player", "{n} players", n) for n in (2, 3, 4)},
        "teams": {False: _("each alone"), True: _("two pairs")},
        "hand_size": {None: _("as usual"), **{n: _("{n} each", n=n) for n in range(1, 28)}},
        "highest": {n: _("up to {tile}", tile=Tile(n, n)) for n in range(2, MOST_PIPS + 1)},
        "opening": {
            "lowest-double": _("lowest double"),
            "highest-double": _("highest double"),
            "any": _("A, with any tile"),
        },
        "winner_opens": {False: _("open like the first"), True: _("the winner opens")},
        "draw": {True: pgettext("move", "draw"), False: pgettext("move", "pass")},
        "blocked_by": {"pips": _("fewest pips"), "tiles": _("fewest tiles")},
        "rounding": {
            "nearest": _("nearest five"),
            "up": _("always up"),
            "muggins": _("up below ten"),
        },
    }
    return menus.get(option, {})


def options_of(rules: Rules) -> dict[str, Any]:
    """The value of each option. A hand that follows the number of players has the size None."""
    values = {name: getattr(rules, name) for name in OPTIONS}
    return values | ({} if rules.hand_size_given else {"hand_size": None})


def title(rules: Rules) -> str:
    """The game's name, and what was changed in it."""
    usual = options_of(rules.preset or rules)
    changed = [name for name, value in options_of(rules).items() if value != usual[name]]
    return " · ".join([game_name(rules), *(_as_set(option, rules) for option in changed)])


def summary(rules: Rules) -> str:
    """Who plays, with how many tiles, for how long."""
    hands = ngettext("{n} tile each", "{n} tiles each", rules.hand_size)
    players = _as_set("teams" if rules.teams else "players", rules)
    return " · ".join([players, hands, _as_set("target", rules)])


def _as_set(option: str, rules: Rules) -> str:
    """An option's value in words that need no label."""
    if option == "target":
        return _("to {target}", target=rules.target) if rules.target else _("one round")
    words = menu(option)[getattr(rules, option)]
    return {
        "opening": _("opener: {who}", who=words),
        "draw": _("with drawing") if rules.draw else _("no drawing"),
        "blocked_by": _("fish to {who}", who=words),
        "rounding": _("rounding: {how}", how=words),
    }.get(option, words)


def idle(option: str, rules: Rules) -> str:
    """Why an option changes nothing in these rules; no words if it does."""
    if option == "winner_opens" and rules.target is None:
        return _("no effect: there is one round")
    if option == "rounding" and rules.settlement != "winner":
        return _("no effect: nothing is rounded")
    if option == "draw" and _all_dealt(rules):
        return _("no effect: every tile is dealt")
    return ""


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
    for part in (_deal, _opening, _turn, _house, _count, _ending, _settlement, _match):
        yield from part(rules)


def _deal(rules: Rules) -> Words:
    for_two, more, pairs = rules.usual_hands
    sizes = {"size": rules.hand_size, "two": for_two, "more": more, "pairs": pairs}
    yield Brief(
        _("Players"), _("2, or two pairs") if rules.two_sides else _("2 to 4, or two pairs")
    )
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
    if _all_dealt(rules):
        yield _("No tile is left over.")
    elif not rules.draw:
        yield _("The rest stay out of play.")
    elif rules.pictures:
        yield _("The rest are the pile.")
    else:
        yield _("The rest are the boneyard, or bazaar.")


def _opening(rules: Rules) -> Words:
    yield Brief(_("Opens with"), menu("opening")[rules.opening] if rules.openers else _("any tile"))
    yield Heading(pgettext("heading", "Open"))
    if not rules.openers:
        yield _("The first player lays any tile.")
    else:
        first, *later = (_double(tile.high, rules) for tile in rules.openers if tile.is_double)
        rest = ", ".join(later)
        if rules.pictures:
            yield _("Whoever holds the double {picture} lays it.", picture=first)
            yield _("If nobody does, try the double {pictures}, in that order.", pictures=rest)
        else:
            yield _("Whoever holds {tile} lays it.", tile=first)
            yield _("If nobody does, try {tiles}, in that order.", tiles=rest)
        yield _with_no_double(rules)
    if rules.winner_opens and rules.target:
        yield _("In later rounds the last winner opens, with any tile.")


def _with_no_double(rules: Rules) -> str:
    others = [tile for tile in rules.openers if not tile.is_double]
    if rules.opening == "highest-double" and not rules.pictures:
        return _("With no double, the tile with the most pips opens (in a tie, the higher half).")
    if len(others) <= 3:
        return _("With no double: {tiles}.", tiles=_named(others, rules))
    first, later = others[:2], others[rules.highest - 1 : rules.highest + 1]
    tiles = f"{_named(first, rules)} … {_named(later, rules)}"
    return _("With no double: {tiles} and so on.", tiles=tiles)


def _turn(rules: Rules) -> Words:
    yield Heading(pgettext("heading", "Your turn"))
    yield _("Go clockwise.")
    if rules.pictures:
        yield _("Match a picture on your tile to the same picture at an end.")
    else:
        yield _("Match one half of a tile to an open end.")
    yield _("A double lies crosswise. If you can lay a tile, you must.")

    yield Brief(_("Nothing fits"), menu("draw")[rules.draw])
    yield Heading(_("Nothing fits"))
    if not rules.draw or _all_dealt(rules):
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
    if rules.teams:
        yield _("Lay your last tile, and your pair wins the round.")
    else:
        yield _("Lay your last tile, and you win the round.")

    yield Brief(_("A fish goes to"), menu("blocked_by")[rules.blocked_by])
    yield Heading(_("All stuck") if rules.pictures else _("Fish"))
    if rules.draw:
        yield _("If nobody can lay or take a tile, the round ends.")
    else:
        yield _("If nobody can lay a tile, the round ends.")
    yield {
        (False, "pips"): _("The player with the fewest pips wins."),
        (False, "tiles"): _("The player with the fewest tiles wins."),
        (True, "pips"): _("The pair with the fewest pips wins."),
        (True, "tiles"): _("The pair with the fewest tiles wins."),
    }[rules.teams, rules.blocked_by]
    yield _("In a tie, nobody does.")


def _settlement(rules: Rules) -> Words:
    who_adds = {
        "none": _("no points"),
        "losers": _("losers add their own pips"),
        "winner": _("winner adds losers’ pips"),
    }
    yield Brief(_("End of round"), who_adds[rules.settlement])
    rounds, way = rules.settlement == "winner", menu("rounding")[rules.rounding]
    yield Brief(_("Rounding"), way if rounds else pgettext("rounding", "none"))
    if rules.settlement == "none":
        return
    yield Heading(_("Scoring"))
    if rounds:
        yield _rounding(rules.rounding)
    elif rules.teams:
        yield _("Points are bad. The losing pair adds its two hands, each valued on its own.")
    else:
        yield _("Points are bad. Each loser adds the pips left in their own hand.")
    if rules.lone_blank:
        yield _("A hand of only 0-0 counts {value}.", value=rules.lone_blank)
    yield _("A tied fish gives nothing.") if rounds else _("Whoever wins, or ties a fish, adds 0.")


def _rounding(rounding: str) -> str:
    way, sums = {
        "nearest": (_("to the nearest five"), (1, 2, 22, 23)),
        "up": (_("up to a five"), (2, 21, 25)),
        "muggins": (_("up to a five below ten, and to the nearest five above"), (1, 6, 12, 13)),
    }[rounding]
    examples = (_("{pips} makes {points}", pips=n, points=rounded(n, rounding)) for n in sums)
    return _(
        "The winner scores the sum of the losers’ pips, rounded {way}: {examples}.",
        way=way,
        examples=", ".join(examples),
    )


def _match(rules: Rules) -> Words:
    if (target := rules.target) is None:
        yield Brief(_("Match"), _("one round"))
        if rules.scorer:
            yield Heading(_("The match"))
            yield _("Play one round. The highest score wins.")
        return
    yield Heading(_("The match"))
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


def _all_dealt(rules: Rules) -> bool:
    return rules.players * rules.hand_size == len(rules.tiles)


def _named(tiles: Iterable[Tile], rules: Rules) -> str:
    return ", ".join(tile_name(tile, rules) for tile in tiles)


def _double(half: int, rules: Rules) -> str:
    """`3-3`; or a picture's name, and the picture too if it can stand in a sentence."""
    if not rules.pictures:
        return str(Tile(half, half))
    picture = rules.pictures[half]
    alone = picture.is_image or picture.art == picture.label
    return picture.name if alone else f"{picture.name}\N{NO-BREAK SPACE}{picture.art}"
