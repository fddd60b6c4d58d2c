"""Quantities of a match: what goes on the sheet, and where that leaves everybody."""

from collections.abc import Iterator

from domino.challenges.language import Fact, Slip, joined, quantity
from domino.challenges.language import slips as usual
from domino.challenges.language.quantities.rounds import on_top, points, score, seats_of
from domino.challenges.scene import Scene
from domino.engine import sheet_words, wording
from domino.errors import DominoError
from domino.text import N_, _

_EGGS_GO = N_("Eggs that are waiting are added to the next loss.")


def _entries(scene: Scene) -> list[str]:
    """Why the sheet takes more or less than the finished round's own points."""
    is_over = scene.round and scene.round.is_over
    return sheet_words.written(scene.before, scene.after, scene.names) if is_over else []


def _settled(scene: Scene) -> str:
    """How the round ended, if it has, and what that did to the sheet."""
    return joined(str((scene.round and scene.round.result) or ""), *_entries(scene))


def _to_open(scene: Scene) -> str:
    """The rule for a side's first entry, if there is one."""
    rule = N_("A side that has written nothing needs {least} to open. A smaller loss is forgotten.")
    if scene.rules.remember:
        rule = N_(
            "A side that has written nothing needs {least} to open. Smaller losses are remembered "
            "and add up, until a win wipes them."
        )
    return _(rule, least=scene.rules.open_at) if scene.rules.open_at else ""


@quantity(
    "written[ of {seat}]",
    "What goes on the sheet for a side when the round ends, with eggs and remembered points.",
)
def written(scene: Scene, seat: int | None) -> Fact:
    result, side, rules, own = scene.result, scene.side(seat), scene.rules, score(scene, seat)
    if not rules.defers_losses:
        return own
    value = scene.rows[-1][side]
    eggs = _(usual.EGGS if result.eggs else _EGGS_GO) if result.eggs or scene.eggs else ""
    method = joined(usual.settling(rules), _to_open(scene), eggs)
    slips = [*_in_writing(scene, side, value)]
    for slip in usual.in_settling(result, side):
        losses = [int(slip.value) * (each == side) for each in range(rules.sides)]
        made = scene.before.after(losses, result.seat).totals[side] - scene.before.totals[side]
        question = _("Did you make this round's loss {points}?", points=slip.value)
        if side in result.leaders or made == slip.value:
            slips.append(slip)
        elif made:
            slips.append(Slip(made, slip.id, joined(question, slip.why)))
    opened = _("This side has opened, so every loss is written.")
    has_opened = rules.open_at and scene.before.totals[side] and value
    return Fact(value, joined(_settled(scene), opened if has_opened else ""), method, *slips)


def _in_writing(scene: Scene, side: int, value: int) -> Iterator[Slip]:
    """How an entry goes wrong, once the hands are rightly valued."""
    result, before, least = scene.result, scene.before, scene.rules.open_at
    loss, held = result.points[side], before.remembered[side]
    eggs = 0 if result.winner is None else before.eggs
    if side == result.winner:
        why = _("A win wipes what was remembered. It is never written.")
        yield Slip(held, N_("remembered points kept after a win"), why)
        yield Slip(
            eggs, N_("eggs to the wrong side"), _("The eggs go to the loser. This side won.")
        )
    elif side in result.leaders:
        why = _("The eggs wait for a round that has a loser, and this one is a tie.")
        yield Slip(before.eggs, N_("eggs to the wrong side"), why)
    elif not value:
        why = _("That is under the {least} needed to open, so nothing is written.", least=least)
        for each in (loss, loss + eggs, loss + eggs + held):
            yield Slip(each, N_("written too soon"), why)
    else:
        why = _("That leaves out the {held} remembered.", held=held)
        yield Slip(value - held, N_("remembered points left out"), why)
        why = _("That leaves out the eggs, which go to the loser.")
        yield Slip(value - eggs, N_("eggs left out"), why)
        why = _("That is this round alone. Add the eggs and what was remembered.")
        yield Slip(loss, N_("eggs left out"), why)
        why = N_("In all there is {least} or more to write, which is enough to open.")
        if before.totals[side]:
            why = N_("This side has opened, so every loss is written.")
        yield from [Slip(0, N_("a loss held back"), _(why, least=least))] if least else ()


@quantity("remembered[ of {seat}]", "A side's points that are lost but not yet written.")
def remembered(scene: Scene, seat: int | None) -> Fact:
    side, after = scene.side(seat), scene.after
    held, value = scene.before.remembered[side], after.remembered[side]
    now = _("Remembered for {side}: {points}.", side=scene.side_name(side), points=value)
    slips = []
    if scene.round and (result := scene.round.result):
        loss = result.points[side]
        if side == result.winner:
            why = _("This side won, and a win wipes what was remembered.")
            slips = [Slip(held, N_("remembered points kept after a win"), why)]
        elif side in result.leaders:
            why = _("A tie is no win, so it wipes nothing.")
            slips = [Slip(0, N_("remembered points wiped by a tie"), why)]
        elif value:
            why = _("That is this round alone. Small losses add up.")
            slips = [Slip(loss, N_("remembered points left out"), why)]
    return Fact(value, joined(_settled(scene), now), _to_open(scene), *slips)


@quantity("eggs", "The points that wait for the next loser.")
def eggs(scene: Scene) -> Fact:
    value, slips = scene.after.eggs, []
    if scene.round and (result := scene.round.result) and result.eggs:
        why = _("That leaves out the eggs that were waiting already. Eggs add up.")
        slips = [Slip(result.eggs, N_("eggs left out"), why)]
        why = _("That takes only one side's pips. Both sides' hands become eggs.")
        for side in range(scene.rules.sides):
            part = sum(result.left[seat].value(scene.rules) for seat in scene.rules.seats(side))
            slips.append(Slip(value - part, N_("a hand left out"), why))
        hands = Fact(result.eggs, "", "", *usual.in_valuing(result.hands, scene.rules))
        slips += on_top(hands, scene.eggs, N_("Did you add {points} for this round?"))
    working = joined(_settled(scene), _("Eggs waiting: {points}.", points=value))
    return Fact(value, working, joined(_(usual.EGGS), _(_EGGS_GO)), *slips)


@quantity("next opener", "Who opens the next round, or nobody if the opening rule decides.")
def next_opener(scene: Scene) -> Fact:
    result, way, seat = scene.result, scene.rules.next_opener, scene.after.opener
    if seat is None and way == "last-tile":
        raise DominoError("nobody has laid a tile. Give the move that ends the round.")
    if seat is None and way == "rotate":
        raise DominoError("nobody is known to have opened. Give the whole round in `moves`.")
    if seat is None:
        return Fact(frozenset(), joined(str(result), _("The opening rule decides who opens.")))
    return Fact(
        frozenset({seat}), joined(str(result), sheet_words.why_opens(way, scene.names[seat]))
    )


@quantity("redeal", "Whether the loose tiles, or any hand as dealt, mean a new deal.")
def redeal(scene: Scene) -> Fact:
    hands, most = [scene.tiles] if scene.tiles else scene.game.setup.hands, scene.rules.redeal_at
    doubles = max(sum(tile.is_double for tile in hand) for hand in hands)
    if not most:
        return Fact(False, _("In this game no hand means a new deal."))
    working = N_("The most doubles in a hand is {doubles}, and it takes {most} for a new deal.")
    return Fact(doubles >= most, _(working, doubles=doubles, most=most))


@quantity("total[ of {seat}]", "A side's total on the sheet, with this round if it is over.")
def total(scene: Scene, seat: int | None) -> Fact:
    side, method = scene.side(seat), _("Add up what is written for that side.")
    value, column = scene.standing.totals[side], [row[side] for row in scene.rows]
    working = f"{scene.side_name(side)}: {wording.added(column)}."
    moves = scene.round.history if scene.round else ()
    if scene.rules.exact and moves and scene.side(moves[-1].seat) == side:
        last = points(scene)
        slips = on_top(last, value - int(last.number), N_("Did you add {points} for that move?"))
        return Fact(value, joined(last.working, working), joined(method, last.method), *slips)
    if not scene.round or not scene.round.is_over:
        return Fact(value, working, method)
    alone = Slip(
        column[-1], N_("the sheet left out"), _("That is this round alone. Add the sheet.")
    )
    question = N_("Did you add {points} for this round?")
    slips = on_top(written(scene, seat), sum(column[:-1]), question)
    method = joined(_to_open(scene) if not sum(column[:-1]) else "", method)
    return Fact(value, joined(_settled(scene), working), method, alone, *slips)


@quantity("points to go[ of {seat}]", "How far a side's total is from the target.")
def points_to_go(scene: Scene, seat: int | None) -> Fact:
    have, target = scene.standing.totals[scene.side(seat)], scene.rules.target or 0
    left = max(0, target - have)
    return Fact(left, f"{target} − {have} = {left}.", _("Take the side's total from the target."))


@quantity("match over", "Whether the match has ended.", asked="is_over")
@quantity("match winner", "Who has won the match, or nobody.", asked="winner")
@quantity("goat", "Who is the Goat, or nobody.", asked="goat")
def standing(scene: Scene, asked: str) -> Fact:
    sheet, columns = scene.standing, zip(*scene.rows, strict=True)
    sums = (wording.added([n for n in column if n]) for column in columns)
    totals = _("Totals: {totals}.", totals=wording.by_side(scene.rules, scene.names, sums))
    value, working = getattr(sheet, asked), joined(totals, sheet_words.standing(sheet, scene.names))
    working = joined(*_entries(scene), working)
    return Fact(value if asked == "is_over" else seats_of(scene, value), working)
