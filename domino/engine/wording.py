"""Tiles, moves, verdicts, counts and results in words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from domino.engine.sentences import ADVICE, OPENINGS, TOLD, VERDICTS
from domino.engine.tiles import Tile
from domino.text import N_, _, either, listed, ngettext, pgettext

if TYPE_CHECKING:
    from domino.engine.judge import Verdict
    from domino.engine.moves import Move, Placement
    from domino.engine.round import Round
    from domino.engine.rules import Rules
    from domino.engine.scoring import Award, Count, Gain, Result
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
    names += [N_("ten"), N_("eleven"), N_("twelve")]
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
    rules, named = view.rules, view.rules.opening_tile
    if opener == named:
        return _(OPENINGS["tile"])
    key = "pictures" if rules.pictures else "lowest-double" if named else rules.opening
    if not opener.is_double:
        key += "/none"
    elif key == "lowest-double" and opener == Tile(0, 0):
        key += "/blank"
    elif key == "lowest-double" and opener == Tile(1, 1) and tried != Tile(0, 0) and not named:
        key += "/first"
    if named:
        missing = "tile/missing" if opener.is_double else "tile/missing/none"
        return _(OPENINGS[missing], named=tile_name(named, rules), reason=_(OPENINGS[key]))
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


def gain(it: Gain, rules: Rules) -> list[str]:
    """What makes a move's points differ from its count's; nothing, if nothing does."""
    lines, made = [], it.counted + it.bonus
    if it.bonus:
        terms = added([it.counted, it.bonus])
        lines.append(_("Going out adds {bonus}: {sum}.", bonus=it.bonus, sum=terms))
    if rules.target and it.room is not None and made >= it.room:
        hit = N_("{sum}, exactly the target!")
        past = N_("{sum} would pass {target}, so the move scores nothing.")
        terms = added([rules.target - it.room, made])
        lines.append(_(hit if it.wins else past, sum=terms, target=rules.target))
    return lines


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
    if it.reached:
        won = N_("{player} makes exactly {target}, which ends the match at once.")
    elif not rules.fish_matters:
        won = N_("{player} lays the last tile, and the round is over.")
    elif rules.teams:
        won = N_("{player} lays the last tile and wins the round for {pair}.")
    pair = side_name(it.leaders[0], rules, it.names)
    lines = [_(won, player=winner, pair=pair, target=rules.target)]
    if it.blocked:
        lines = [_("Fish! Nobody can lay a tile."), *(fish(it) if rules.fish_matters else ())]
    for award in it.awards:
        lines += _award(award, it)
    if it.eggs:
        seats = range(rules.players)
        terms = added([left.value(rules) for left in it.left])
        eggs = _("Eggs! Nobody writes, and {sum} wait for the next loser.", sum=terms)
        lines += [*_valued(it, seats), eggs]
    elif not it.awards and (rules.settlement != "none" or (it.blocked and rules.scorer)):
        lines.append(_("Nobody adds anything."))
    return lines


def fish(it: Result) -> list[str]:
    """What each side has left after a fish, with the sums, and who wins by that."""
    rules, names, by_tiles = it.rules, it.names, it.rules.blocked_by == "tiles"
    each = [left.size if by_tiles else left.pips for left in it.left]
    sums = by_side(rules, names, (added(each[side :: rules.sides]) for side in range(rules.sides)))
    if by_tiles:
        lines = [_("Tiles left: {sums}.", sums=sums)]
    else:
        lines = [_hand(it, seat) for seat, left in enumerate(it.left) if left.tiles]
        if rules.teams and rules.blocked_by == "lightest-hand":
            lightest = by_side(rules, names, it.weights)
            lines.append(_("The lightest hand of each pair: {pips}.", pips=lightest))
        else:
            lines.append(_("Pips left: {sums}.", sums=sums))
    if it.winner is None:
        return [*lines, _("That is a tie for fewest, so nobody wins the round.")]
    side = side_name(it.winner, rules, names)
    return [*lines, _("The fewest wins, so the round goes to {side}.", side=side)]


def by_side(rules: Rules, names: Sequence[str], figures: Iterable[object]) -> str:
    """`A 12, B 30`."""
    pairs = zip(side_names(rules, names), figures, strict=False)
    return ", ".join(_("{side} {figure}", side=side, figure=each) for side, each in pairs)


def _hand(it: Result, seat: int) -> str:
    player, (_size, pips, hand) = it.names[seat], it.left[seat]
    if not hand:
        return ngettext(
            "{player} is left with {n} pip.", "{player} is left with {n} pips.", pips, player=player
        )
    terms = added([tile.pips for tile in hand])
    return _("{player} is left with {tiles}: {sum}.", player=player, tiles=listed(hand), sum=terms)


def _valued(it: Result, seats: Iterable[int]) -> Iterator[str]:
    """What some hands are worth. Those that a fish has weighed already are not added up again."""
    for seat in seats:
        left = it.left[seat]
        if (value := left.value(it.rules)) != left.pips:
            lone = N_("{player} is left with only {tile}, which on its own counts {value}.")
            yield _(lone, player=it.names[seat], tile=left.tiles[0], value=value)
        elif not it.blocked or it.rules.blocked_by == "tiles":
            yield _hand(it, seat)


def _award(award: Award, it: Result) -> list[str]:
    """A side's settlement."""
    rules, last = it.rules, []
    if award.seats[1:]:
        every = N_("Every pip left counts, the winners' too: {sum}.")
        has_own = any(rules.side(seat) == award.side for seat in award.seats)
        together = every if has_own and rules.winner_collects else N_("Together: {sum}.")
        last.append(_(together, sum=added(award.values)))
    if rules.winner_collects and rules.rounding != "none":
        last.append(_rounding(sum(award.values), award.points, rules.rounding))
    adds = N_("{side} add {points}.") if rules.teams else N_("{side} adds {points}.")
    if rules.defers_losses:  # what is written is for the sheet to say
        adds = N_("{side} lose {points}.") if rules.teams else N_("{side} loses {points}.")
    last.append(_(adds, side=side_name(award.side, rules, it.names), points=award.points))
    return [*_valued(it, award.seats), " ".join(last)]


def _rounding(pips: int, points: int, rounding: str) -> str:
    if pips == points:
        return _("{pips} needs no rounding.", pips=pips)
    if rounding == "up":
        return _("{pips} rounds up to {points}.", pips=pips, points=points)
    if rounding == "muggins" and pips < 10:
        return _("Below ten a sum rounds up, so {pips} makes {points}.", pips=pips, points=points)
    return _("{pips} rounds to the nearest five, {points}.", pips=pips, points=points)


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
