"""Tiles, moves, verdicts, counts and results in words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from domino.engine.sentences import ADVICE, OPENINGS, TOLD, VERDICTS
from domino.engine.tiles import Tile
from domino.text import N_, _, either, listed, ngettext, pgettext

if TYPE_CHECKING:
    from domino.engine.judge import Verdict
    from domino.engine.match import Match
    from domino.engine.moves import Move, Placement
    from domino.engine.round import Round
    from domino.engine.rules import Rules
    from domino.engine.scoring import Award, Count, Result
    from domino.engine.sheet import Sheet
    from domino.engine.view import Step, View

# These mistakes say what would work in their own sentence.
_NEED_NO_ADVICE = {"which-end", "not-your-turn", "round-over"}
_CALLS = {"no-calls", "nothing-to-call", "own-points"}


def game_name(rules: Rules) -> str:
    """A preset's name in the reader's language, or a game's own name as it was given."""
    return _(rules.name) if rules.preset else rules.name


def end_name(end: str) -> str:
    """An end as a player calls it."""
    return {
        "left": pgettext("end", "left"),
        "right": pgettext("end", "right"),
        "up": pgettext("end", "up"),
        "down": pgettext("end", "down"),
    }[end]


def half_name(number: int, rules: Rules) -> str:
    """A half as a player calls it: its number, or its picture."""
    return rules.pictures[number].name if number < len(rules.pictures) else str(number)


def tile_name(tile: Tile, rules: Rules) -> str:
    """A tile as a player calls it: `6-5`, or `cat-dog`."""
    return "-".join(half_name(number, rules) for number in tile)


def tile_words(halves: Iterable[int]) -> str:
    """A tile beside a sum, where `5-3` would be read as a subtraction: `five-three`."""
    names = [N_("blank"), N_("one"), N_("two"), N_("three"), N_("four")]
    names += [N_("five"), N_("six"), N_("seven"), N_("eight"), N_("nine")]
    return "-".join(_(names[half]) for half in halves)


def spelt(text: str) -> str:
    """Some text with each tile in words."""
    return re.sub(r"\b(\d)-(\d)\b", lambda tile: tile_words(map(int, tile.groups())), text)


def move_name(move: Move, rules: Rules) -> str:
    """A move as a player calls it: `6-5 left`, or `draw`. `str(move)` is its notation."""
    if not move.placements:
        names = {"draw": pgettext("move", "draw"), "pass": pgettext("move", "pass")}
        return names.get(move.kind, pgettext("move", "call"))
    return " + ".join(placed(move.placements, rules))


def placed(placements: Iterable[Placement], rules: Rules) -> list[str]:
    """Each tile with its end."""
    named = [(tile_name(tile, rules), end) for tile, end in placements]
    return [_("{tile} {end}", tile=tile, end=end_name(end)) if end else tile for tile, end in named]


def ends(game: Round | View) -> list[str]:
    """What each open end shows, as in `left 6`."""
    return [
        _("{end} {half}", end=end_name(end), half=half_name(number, game.rules))
        for end, number in game.ends.items()
    ]


def side_name(side: int, rules: Rules, names: Sequence[str]) -> str:
    """`A`, or for a pair `A and C`."""
    return listed(names[seat] for seat in rules.seats(side))


def side_names(rules: Rules, names: Sequence[str]) -> list[str]:
    """The name of each side."""
    return [side_name(side, rules, names) for side in range(rules.sides)]


def added(terms: Sequence[int]) -> str:
    """`1 + 11 + 3 = 15`, or a single number as it is."""
    return f"{' + '.join(map(str, terms))} = {sum(terms)}" if len(terms) > 1 else str(sum(terms))


def no_such_tile(tile: Tile, rules: Rules) -> str:
    """Why a tile is not in this game."""
    highest = Tile(rules.highest, rules.highest)
    return _(VERDICTS["no-such-tile"], tile=tile, highest=highest)


def verdict(it: Verdict) -> str:
    """The rule that decided, and after a mistake what would work."""
    if it.legal or it.rule in _NEED_NO_ADVICE | _CALLS:
        return fault(it)
    return f"{fault(it)} {_advice(it)}"


def fault(it: Verdict) -> str:
    """The rule that decided, with no advice."""
    key = it.rule
    if key == "no-match" and it.end is None:
        key += "/anywhere"
    if key == "arm-not-open" and it.view.layout.house is None:
        key += "/no-house"
    return _filled(VERDICTS[key], it)


def told(it: Verdict) -> str:
    """A legal move and its reason, for everybody at the table."""
    return _filled(TOLD[it.rule], it)


def _filled(sentence: str, it: Verdict) -> str:
    view, rules = it.view, it.view.rules
    tile = it.tile and tile_name(it.tile, rules)
    return _(
        sentence,
        tile=tile,
        the_tile=_("The tile {tile}", tile=tile) if rules.pictures else tile,
        tiles=listed(tile_name(tile, rules) for tile in it.move.tiles),
        end=it.end and end_name(it.end),
        number=half_name(view.ends[it.end], rules) if it.end in view.ends else "",
        numbers=either(half_name(n, rules) for n in dict.fromkeys(view.layout.numbers)),
        fits=either(_ends_for(it)),
        player=view.names[view.turn],
        opener=view.opener and tile_name(view.opener, rules),
        opening=view.opener and _opening(view.opener, view, it.tile),
        highest=tile_name(Tile(rules.highest, rules.highest), rules),
    )


def _ends_for(it: Verdict) -> list[str]:
    """The ends that the tile in question fits, by name."""
    if it.tile and it.tile in it.view.hand:
        return [end_name(end) for end in it.view.layout.ends_for(it.tile)]
    return []


def _opening(opener: Tile, view: View, tried: Tile | None) -> str:
    key = "pictures" if view.rules.pictures else view.rules.opening
    if not opener.is_double:
        key += "/none"
    elif key == "lowest-double" and opener == Tile(0, 0):
        key += "/blank"
    elif key == "lowest-double" and opener == Tile(1, 1) and tried != Tile(0, 0):
        key += "/first"
    return _(OPENINGS[key])


def _advice(it: Verdict) -> str:
    view = it.view
    if not view.layout.laid:
        key = "open" if view.opener else "open-freely"
    elif it.end and _ends_for(it):
        key = "elsewhere"
    elif it.fitting and len(it.move.tiles) > 1 and it.rule != "no-match":
        key = "lay/one"
    else:
        key = view.legal_moves[0].kind
    tiles = either(tile_name(tile, view.rules) for tile in it.fitting)
    return _(ADVICE[key], tiles=tiles, fits=either(_ends_for(it)))


def step(it: Step, rules: Rules, names: Sequence[str]) -> str:
    """Who did what."""
    said = {"draw": N_("{player} draws."), "pass": N_("{player} passes.")}
    laid = N_("{player} lays {tiles}.") if it.numbers else N_("{player} opens with {tiles}.")
    tiles = listed(tile_name(tile, rules) for tile in it.move.tiles)
    return _(said.get(it.move.kind, laid), player=names[it.seat], tiles=tiles)


def step_points(it: Step, rules: Rules, names: Sequence[str]) -> str:
    """Who got a move's points; nothing if it made none."""
    player, points = names[it.seat], it.points
    if not points:
        return ""
    if it.caller is not None:
        return ngettext(
            '{caller} calls "Muggins!" and takes the {n} point that {player} left.',
            '{caller} calls "Muggins!" and takes the {n} points that {player} left.',
            points,
            caller=names[it.caller],
            player=player,
        )
    if not it.claimed:
        return ngettext(
            "{player} did not claim the {n} point.",
            "{player} did not claim the {n} points.",
            points,
            player=player,
        )
    if rules.claims:
        return ngettext(
            "{player} claims {n} point.", "{player} claims {n} points.", points, player=player
        )
    return _("{player} scores {points}.", player=player, points=points)


def count(it: Count, *, brief: bool = False) -> str:
    """The count as a sum; unless `brief`, with the reason why a double is in it twice."""
    if not it.terms:
        return _("Nothing is on the table, so there is nothing to count.")
    terms, double = [], N_("{sum} (a double counts both halves)")
    for term in it.terms:
        halves = " + ".join(map(str, term.pips))
        if len(term.pips) == 2 and not brief:
            house = N_("{sum} (the house counts both halves until both flanks are covered)")
            halves = _(house if term.is_house else double, sum=halves)
            double = N_("{sum} (another double)")
        terms.append(halves)
    if not it.scorer:
        return f"{' + '.join(terms)} = {it.total}."
    if not it.total:
        return _("{sum} = 0: no points.", sum=" + ".join(terms))
    return it.scorer.explain(" + ".join(terms), it.total)


def claim(claimed: int, it: Count) -> str:
    """Whether a claim was right, with the count that decides."""
    if claimed == it.points:
        return _("Right: {count}", count=count(it))
    if not claimed:
        return _("There were points to claim: {count}", count=count(it))
    return ngettext(
        "That is not {n} point: {count}",
        "That is not {n} points: {count}",
        claimed,
        count=count(it),
    )


def false_call(it: Count) -> str:
    """Why a call of "Muggins!" takes nothing."""
    return _("There is nothing to take: {count}", count=count(it))


def result(it: Result) -> list[str]:
    """Who won the round and the arithmetic of its settlement, a line at a time."""
    rules, winner = it.rules, it.names[it.seat or 0]
    won = N_("{player} lays the last tile and wins the round.")
    if rules.teams:
        won = N_("{player} lays the last tile and wins the round for {pair}.")
    lines = [_(won, player=winner, pair=side_name(it.leaders[0], rules, it.names))]
    if it.blocked:
        lines = [_("Fish! Nobody can lay a tile."), *fish(it)]
    for award in it.awards:
        lines += _award(award, it)
    if rules.settlement != "none" and not it.awards:
        lines.append(_("Nobody adds anything."))
    return lines


def fish(it: Result) -> list[str]:
    """What each side has left after a fish, with the sums, and who wins by that."""
    rules, names, by_tiles = it.rules, it.names, it.rules.blocked_by == "tiles"
    each = [len(hand) if by_tiles else hand.pips for hand in it.hands]
    sums = by_side(rules, names, (added(each[side :: rules.sides]) for side in range(rules.sides)))
    if by_tiles:
        lines = [_("Tiles left: {sums}.", sums=sums)]
    else:
        lines = [
            *(_hand(it, seat) for seat in range(rules.players)),
            _("Pips left: {sums}.", sums=sums),
        ]
    if it.winner is None:
        return [*lines, _("That is a tie for fewest, so nobody wins the round.")]
    side = side_name(it.winner, rules, names)
    return [*lines, _("The fewest wins, so the round goes to {side}.", side=side)]


def by_side(rules: Rules, names: Sequence[str], figures: Iterable[object]) -> str:
    """`A 12, B 30`."""
    return ", ".join(f"{side_name(side, rules, names)} {each}" for side, each in enumerate(figures))


def _hand(it: Result, seat: int) -> str:
    player, hand = it.names[seat], it.hands[seat]
    pips = added([tile.pips for tile in hand])
    return _("{player} is left with {tiles}: {sum}.", player=player, tiles=listed(hand), sum=pips)


def _award(award: Award, it: Result) -> list[str]:
    """A side's settlement. Hands that a fish has weighed already are not added up again."""
    rules, lines = it.rules, []
    for seat, value in zip(award.seats, award.values, strict=True):
        if value != it.hands[seat].pips:
            lone = N_("{player} is left with only 0-0, which on its own counts {value}.")
            lines.append(_(lone, player=it.names[seat], value=value))
        elif not (it.blocked and rules.blocked_by == "pips"):
            lines.append(_hand(it, seat))
    last = [_("Together: {sum}.", sum=added(award.values))] if award.seats[1:] else []
    if rules.settlement == "winner":
        last.append(_rounding(sum(award.values), award.points, rules.rounding))
    adds = N_("{side} add {points}.") if rules.teams else N_("{side} adds {points}.")
    last.append(_(adds, side=side_name(award.side, rules, it.names), points=award.points))
    return [*lines, " ".join(last)]


def _rounding(pips: int, points: int, rounding: str) -> str:
    if pips == points:
        return _("{pips} needs no rounding.", pips=pips)
    if rounding == "up":
        return _("{pips} rounds up to {points}.", pips=pips, points=points)
    if rounding == "muggins" and pips < 10:
        return _("Below ten a sum rounds up, so {pips} makes {points}.", pips=pips, points=points)
    return _("{pips} rounds to the nearest five, {points}.", pips=pips, points=points)


def standing(sheet: Sheet, names: Sequence[str]) -> str:
    """How a match is decided, or how it was."""
    rules = sheet.rules
    if not sheet.is_over:
        if rules.target is None:
            return _("One round decides it.")
        if max(sheet.totals) >= rules.target:
            return _("There is a tie at the top, so another round is played.")
        if rules.has_penalties:
            return _("Whoever reaches {target} is the Goat.", target=rules.target)
        return _("The highest total of {target} or more wins.", target=rules.target)
    parts = []
    if sheet.goat is not None:
        goat = N_("{side} are the Goat!") if rules.teams else N_("{side} is the Goat!")
        parts.append(_(goat, side=side_name(sheet.goat, rules, names)))
    if sheet.winner is not None:
        parts.append(_("The match goes to {side}.", side=side_name(sheet.winner, rules, names)))
    return " ".join(parts) or _("Nobody wins this match.")


def sheet(match: Match) -> str:
    """A match's totals and standing."""
    played, totals = len(match.rounds), by_side(match.rules, match.names, match.totals)
    gaps = {"game": game_name(match.rules), "totals": totals}
    head = ngettext(
        "{game}, after one round: {totals}.", "{game}, after {n} rounds: {totals}.", played, **gaps
    )
    head = head if played else _("{game}, no rounds yet: {totals}.", **gaps)
    return f"{head} {standing(match.sheet, match.names)}"


def totals(match: Match) -> str:
    """The totals after a round."""
    return _(
        "The totals are now: {totals}.", totals=by_side(match.rules, match.names, match.totals)
    )


def position(game: Round | View) -> str:
    """What everybody can see on the table."""
    name, player = game_name(game.rules), game.names[game.turn]
    if not game.layout.laid:
        return _("{game}. The table is empty. {player} opens.", game=name, player=player)
    tiles = ", ".join(placed(game.layout.placements, game.rules))
    lines = [_("{game}. On the table: {tiles}.", game=name, tiles=tiles)]
    if not game.is_over:
        lines.append(
            _("The ends show {ends}. {player} is to play.", ends=listed(ends(game)), player=player)
        )
    elif outcome := getattr(game, "result", None):
        lines += result(outcome)
    return " ".join(lines)
