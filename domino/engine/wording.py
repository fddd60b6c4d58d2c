"""Turns verdicts, counts and results into words, from the sentences in `sentences`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from domino.engine import sentences as say
from domino.engine.tiles import Tile
from domino.text import N_, _, either, listed, pgettext

if TYPE_CHECKING:
    from domino.engine.judge import Verdict
    from domino.engine.match import Match
    from domino.engine.moves import Move
    from domino.engine.round import Round
    from domino.engine.rules import Rules
    from domino.engine.scoring import Award, Count, Result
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


def move_name(move: Move, rules: Rules) -> str:
    """A move as a player calls it: `6-5 left`, or `draw`. `str(move)` is its notation."""
    if not move.placements:
        return pgettext("move", "draw") if move.kind == "draw" else pgettext("move", "pass")
    return " + ".join(
        _("{tile} {end}", tile=tile_name(tile, rules), end=end_name(end))
        if end
        else tile_name(tile, rules)
        for tile, end in move.placements
    )


def side_name(side: int, rules: Rules, names: Sequence[str]) -> str:
    """`A`, or for a pair `A and C`."""
    return listed(names[seat] for seat in rules.seats(side))


def added(terms: Sequence[int]) -> str:
    """`1 + 11 + 3 = 15`, or a single number as it is."""
    return f"{' + '.join(map(str, terms))} = {sum(terms)}" if len(terms) > 1 else str(sum(terms))


def no_such_tile(tile: Tile, rules: Rules) -> str:
    """Why a tile is not in this game."""
    highest = Tile(rules.highest, rules.highest)
    return say.VERDICTS["no-such-tile"].format(tile=tile, highest=highest)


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
    return _filled(say.VERDICTS[key], it)


def told(it: Verdict) -> str:
    """A legal move and its reason, for everybody at the table."""
    return _filled(say.TOLD[it.rule], it)


def _filled(sentence: str, it: Verdict) -> str:
    view, rules = it.view, it.view.rules
    if rules.pictures and sentence.startswith("{tile}"):
        sentence = say.PICTURE_TILE.format(sentence)
    return sentence.format(
        tile=it.tile and tile_name(it.tile, rules),
        tiles=listed(tile_name(tile, rules) for tile in it.move.tiles),
        end=it.end,
        number=half_name(view.ends[it.end], rules) if it.end in view.ends else "",
        numbers=either(half_name(n, rules) for n in dict.fromkeys(view.layout.numbers)),
        fits=either(_ends_for(it)),
        player=view.names[view.turn],
        opener=view.opener and tile_name(view.opener, rules),
        opening=view.opener and _opening(view.opener, view, it.tile),
        highest=tile_name(Tile(rules.highest, rules.highest), rules),
    )


def _ends_for(it: Verdict) -> list[str]:
    """The ends that the tile in question fits."""
    return it.view.layout.ends_for(it.tile) if it.tile and it.tile in it.view.hand else []


def _opening(opener: Tile, view: View, tried: Tile | None) -> str:
    key = "pictures" if view.rules.pictures else view.rules.opening
    if not opener.is_double:
        key += "/none"
    elif key == "lowest-double" and opener == Tile(0, 0):
        key += "/blank"
    elif key == "lowest-double" and opener == Tile(1, 1) and tried != Tile(0, 0):
        key += "/first"
    return say.OPENINGS[key]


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
    return say.ADVICE[key].format(tiles=tiles, fits=either(_ends_for(it)))


def step(it: Step, rules: Rules, names: Sequence[str]) -> str:
    """Who did what."""
    key = it.move.kind if not it.move.placements else "lays" if it.numbers else "opens"
    tiles = listed(tile_name(tile, rules) for tile in it.move.tiles)
    return say.STEPS[key].format(player=names[it.seat], tiles=tiles)


def step_points(it: Step, rules: Rules, names: Sequence[str]) -> str:
    """Who got a move's points; nothing if it made none."""
    if not it.points:
        return ""
    if it.caller is not None:
        key = "called"
    else:
        key = "unclaimed" if not it.claimed else "claims" if rules.claims else "scores"
    caller = names[it.caller or 0]
    return say.STEPS[key].format(player=names[it.seat], points=it.points, caller=caller)


def count(it: Count, *, brief: bool = False) -> str:
    """The count as a sum; unless `brief`, with the reason why a double is in it twice."""
    if not it.terms:
        return say.COUNTS["empty"]
    terms, double = [], "double"
    for term in it.terms:
        halves = " + ".join(map(str, term.pips))
        if len(term.pips) == 2 and not brief:
            halves = say.COUNTS["house" if term.is_house else double].format(sum=halves)
            double = "another"
        terms.append(halves)
    if not it.scorer:
        return f"{' + '.join(terms)} = {it.total}."
    zero = N_("{sum} = 0: no points.")
    sentence = it.scorer.scored if it.points else it.scorer.missed if it.total else zero
    return _(sentence, sum=" + ".join(terms), total=it.total, points=it.points)


def claim(claimed: int, it: Count) -> str:
    """Whether a claim was right, with the count that decides."""
    key = "right" if claimed == it.points else "wrong" if claimed else "missed"
    return say.CLAIMS[key].format(claimed=claimed, count=count(it))


def false_call(it: Count) -> str:
    """Why a call of "Muggins!" takes nothing."""
    return say.CLAIMS["false-call"].format(count=count(it))


def result(it: Result) -> list[str]:
    """Who won the round and the arithmetic of its settlement, a line at a time."""
    rules, names = it.rules, it.names
    if it.blocked:
        lines = [say.RESULTS["fish"], *fish(it)]
    else:
        out = say.RESULTS["out/pair" if rules.teams else "out"]
        side = side_name(it.leaders[0], rules, names)
        lines = [out.format(player=names[it.seat or 0], side=side)]
    for award in it.awards:
        lines += _award(award, it)
    if rules.settlement != "none" and not it.awards:
        lines.append(say.RESULTS["nothing"])
    return lines


def fish(it: Result) -> list[str]:
    """What each side has left after a fish, with the sums, and who wins by that."""
    rules, names = it.rules, it.names
    each = [len(hand) if rules.blocked_by == "tiles" else hand.pips for hand in it.hands]
    weights = ", ".join(
        f"{side_name(side, rules, names)} {added([each[seat] for seat in rules.seats(side)])}"
        for side in range(rules.sides)
    )
    winner = "" if it.winner is None else side_name(it.winner, rules, names)
    return [
        *(_hand(it, seat) for seat in range(rules.players) if rules.blocked_by == "pips"),
        say.RESULTS[f"weights/{rules.blocked_by}"].format(weights=weights),
        say.RESULTS["fewest" if winner else "tie"].format(side=winner),
    ]


def _hand(it: Result, seat: int) -> str:
    hand = it.hands[seat]
    pips = added([tile.pips for tile in hand])
    return say.RESULTS["hand"].format(player=it.names[seat], tiles=listed(hand), sum=pips)


def _award(award: Award, it: Result) -> list[str]:
    """A side's settlement. Hands that a fish has weighed already are not added up again."""
    rules, lines, pips = it.rules, [], sum(award.values)
    summed = it.blocked and rules.blocked_by == "pips"
    for seat, value in zip(award.seats, award.values, strict=True):
        if value != it.hands[seat].pips:
            lines.append(say.RESULTS["lone-blank"].format(player=it.names[seat], value=value))
        elif not summed:
            lines.append(_hand(it, seat))
    last = [say.RESULTS["together"].format(sum=added(award.values))] if award.seats[1:] else []
    if rules.settlement == "winner":
        way = "nearest" if rules.rounding == "muggins" and pips > 10 else rules.rounding
        rounding = say.RESULTS["exact" if pips == award.points else way]
        last.append(rounding.format(pips=pips, points=award.points))
    adds = say.RESULTS["adds/pair" if rules.teams else "adds"]
    last.append(adds.format(side=side_name(award.side, rules, it.names), points=award.points))
    return [*lines, " ".join(last)]


def standing(match: Match) -> str:
    """How a match is decided, or how it was."""
    rules, names = match.rules, match.names
    if not match.is_over:
        if rules.target is None:
            return say.MATCHES["one-round"]
        if max(match.totals) >= rules.target:
            return say.MATCHES["tied"]
        aim = say.MATCHES["to-lose" if rules.settlement == "losers" else "to-win"]
        return aim.format(target=rules.target)
    parts = []
    if match.goat is not None:
        goat = say.MATCHES["goat/pair" if rules.teams else "goat"]
        parts.append(goat.format(side=side_name(match.goat, rules, names)))
    if match.winner is not None:
        parts.append(say.MATCHES["winner"].format(side=side_name(match.winner, rules, names)))
    return " ".join(parts) or say.MATCHES["drawn"]


def sheet(match: Match) -> str:
    """A match's totals and standing."""
    played = len(match.rounds)
    rounds = say.MATCHES.get(f"rounds/{played}", say.MATCHES["rounds"]).format(number=played)
    head = say.MATCHES["totals"].format(game=match.rules.name, rounds=rounds, totals=_totals(match))
    return f"{head} {standing(match)}"


def totals(match: Match) -> str:
    """The totals after a round."""
    return say.MATCHES["new-totals"].format(totals=_totals(match))


def _totals(match: Match) -> str:
    return ", ".join(
        f"{side_name(side, match.rules, match.names)} {total}"
        for side, total in enumerate(match.totals)
    )


def position(game: Round | View) -> str:
    """What everybody can see on the table."""
    rules = game.rules
    outcome = getattr(game, "result", None)
    key = "over" if game.is_over else "playing" if game.layout.laid else "empty"
    return (
        say.POSITIONS[key]
        .format(
            game=rules.name,
            player=game.names[game.turn],
            tiles=", ".join(
                f"{tile_name(tile, rules)} {end or ''}".strip()
                for tile, end in game.layout.placements
            ),
            ends=listed(f"{end} {half_name(n, rules)}" for end, n in game.ends.items()),
            result=" ".join(result(outcome)) if outcome else "",
        )
        .strip()
    )
