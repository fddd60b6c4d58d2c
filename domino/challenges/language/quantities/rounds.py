"""Quantities of a round."""

from collections.abc import Iterator
from dataclasses import replace

from domino.challenges.language import Fact, Slip, joined, quantity
from domino.challenges.language import slips as usual
from domino.challenges.scene import Scene, last_gain
from domino.engine import DRAW, Hand, Layout, Move, wording
from domino.engine.scoring import Count, hand_value, rounded
from domino.engine.view import points_in_play
from domino.errors import DominoError
from domino.text import N_, _, listed

FITTING = N_("A tile fits if one of its halves is the same as an open end.")
LONE = N_(
    "A hand that is {tile} and nothing else does not count its pips: it has a value of its own."
)


def ends_said(scene: Scene) -> str:
    """What the ends show, as a sentence."""
    halves = (wording.half_name(number, scene.rules) for number in scene.game.layout.numbers)
    return _("The ends show {numbers}.", numbers=listed(halves))


def what_scores(scene: Scene) -> str:
    """Which counts score in this game, if any does."""
    if scorer := scene.rules.scorer:
        return _(scorer.reminder)
    return _("{game} has no points in play.", game=wording.game_name(scene.rules))


def seats_of(scene: Scene, side: int | None) -> frozenset[int]:
    """A side as an answer; with none, nobody."""
    return frozenset(() if side is None else scene.rules.seats(side))


def _hand(scene: Scene, seat: int | None) -> Hand:
    """A seat's hand; with no seat named, the loose tiles or else the learner's."""
    return scene.tiles if seat is None and scene.tiles else scene.hand(seat)


def on_top(part: Fact, rest: int, question: str) -> Iterator[Slip]:
    """The slips in one part of a sum. Each reason is about that part, so it says so first."""
    for value, id, why in part.slips:
        yield Slip(value + rest, id, joined(_(question, points=value), why) if rest else why)


@quantity("count", "The sum of the open ends.")
def count(scene: Scene) -> Fact:
    method = _("Add what each open end shows. A double at an end counts both halves.")
    if scene.rules.house:
        method = joined(method, _("The house counts until both its flanks are covered."))
    game = scene.game
    return Fact(game.count.total, str(game.count), method, *usual.in_counting(game))


@quantity("points", "What the last move scores; with no move made, what the count does.")
def points(scene: Scene) -> Fact:
    game, rules, counted, rule = scene.game, scene.rules, count(scene), what_scores(scene)
    it, gain = game.count, last_gain(game)

    def scored(miscount: int) -> int:
        return gain._replace(counted=it.scorer.points(miscount)).points if it.scorer else 0

    slips = list(usual.in_scoring(game, gain))
    if not it.points:
        why = joined(_("The count is {total}.", total=it.total), rule)
        slips.append(Slip(it.total, N_("a count that does not score"), why))
        why = joined(_("The count in play is never rounded."), rule)
        slips.append(Slip(scored(rounded(it.total, "nearest")), N_("the count rounded"), why))
    for miscount, id, why in counted.slips:
        made = scored(int(miscount))
        if made in (0, miscount) and not rules.fives_and_threes:  # where points are not counts
            slips.append(Slip(miscount, id, why if made == miscount else joined(why, rule)))
        elif id in usual.TEMPTING:
            slips.append(Slip(made, id, joined(_("Did you make it {count}?", count=miscount), why)))
    method = _(it.scorer.on_the_card) if it.scorer and rules.fives_and_threes else rule
    working = joined(str(it), *wording.gain(gain, rules))
    return Fact(gain.points, working, joined(counted.method, method), *slips)


@quantity(
    "best score[ of {seat}]",
    "The most points that one move could score now; with no seat, for whoever is to play.",
)
def best_score(scene: Scene, seat: int | None) -> Fact:
    game = scene.game
    seat = game.turn if seat is None else seat
    view = replace(game, turn=seat).view(seat)
    scores = {move: view.gain(move).points for move in view.legal_moves}
    most, name = max(scores.values(), default=0), scene.names[seat]
    working = _("{player} cannot score.", player=name)
    if most:
        best = wording.move_name(max(scores, key=scores.__getitem__), scene.rules)
        working = _("{player} can score {points} with {move}.", player=name, points=most, move=best)
    return Fact(most, working, _("Try each tile on each end that it fits, and count the ends."))


@quantity("open ends", "How many ends can be played on.")
def open_ends(scene: Scene) -> Fact:
    ends = [wording.end_name(end) for end in scene.game.ends]
    method = _("A line has two ends. Up and down open once both flanks of the house are covered.")
    return Fact(len(ends), _("Open now: {ends}.", ends=listed(ends)), method)


@quantity("{end} end", "The number that an end shows.")
def one_end(scene: Scene, end: str) -> Fact:
    if end not in scene.game.ends:
        raise DominoError("the {end} end is not open.", end=wording.end_name(end))
    method = _("The matched half is covered. The other half becomes the end.")
    return Fact(scene.game.ends[end], ends_said(scene), method)


@quantity("house", "The tile that is the house, or none.")
def house(scene: Scene) -> Fact:
    layout = scene.game.layout
    if layout.house is None:
        return Fact(Hand(), _("The house is the first double laid: none so far."))
    tile = layout.laid[layout.house].tile
    return Fact(Hand([tile]), _("The house is the first double laid: {tile}.", tile=tile))


@quantity("opener | who opens", "Who opens the round.")
@quantity("opening tile", "The tile that must open.", tile=True)
def opener(scene: Scene, tile: bool = False) -> Fact:
    game = scene.game.positions()[0]
    value = Hand(move.tiles[0] for move in game.legal_moves) if tile else frozenset({game.turn})
    who = _("{player} opens.", player=game.names[game.turn])
    return Fact(value, f"{who} {game.check(game.legal_moves[0])}")


@quantity("turn", "Whose turn it is.")
def turn(scene: Scene) -> Fact:
    seat = scene.game.turn
    return Fact(frozenset({seat}), _("It is {player}'s turn.", player=scene.names[seat]))


@quantity("fitting tiles[ of {seat}]", "The tiles of a hand that fit; as a number, how many.")
def fitting_tiles(scene: Scene, seat: int | None) -> Fact:
    tiles = scene.fitting(_hand(scene, seat))
    fit = _("{tiles} can be laid.", tiles=scene.named(tiles)) if tiles else _("No tile fits.")
    return Fact(tiles, joined(ends_said(scene), fit), _(FITTING))


@quantity(
    "legal moves", "How many moves there are, a tile counting once for each end that it fits."
)
def legal_moves(scene: Scene) -> Fact:
    moves = [wording.move_name(move, scene.rules) for move in scene.game.legal_moves]
    return Fact(len(moves), _("The moves are {moves}.", moves=listed(moves)), _(FITTING))


@quantity("action", "What the player must do: lay, draw, pass, or nothing when the round is over.")
def action(scene: Scene) -> Fact:
    game = scene.game
    if game.is_over:
        return Fact("nothing", str(game.result))
    return Fact(game.legal_moves[0].kind, str(game.check(game.legal_moves[0])))


@quantity("legal {move}", "Whether a move may be made.")
@quantity(
    "verdict on {move}",
    "The name of the rule that allows or forbids a move, such as no-match.",
    by_name=True,
)
def verdict_on(scene: Scene, move: Move, by_name: bool = False) -> Fact:
    verdict = scene.game.check(move)
    may = verdict.legal or verdict.rule == "which-end"
    return Fact(verdict.rule if by_name else may, str(verdict))


@quantity("draws", "How many tiles the player draws this turn.")
def draws(scene: Scene) -> Fact:
    game, drawn = scene.game, []
    while game.legal_moves == (DRAW,):
        drawn.append(game.boneyard[0])
        game = game.play(DRAW)
    working = _("Drawn: {tiles}.", tiles=scene.named(drawn)) if drawn else _("Drawn: nothing.")
    return Fact(len(drawn), working, _("Draw one at a time, and stop at the first that fits."))


@quantity("unclaimed", "The points that a call of Muggins would take.")
def unclaimed(scene: Scene) -> Fact:
    scored = points(scene)
    return scored if scene.game.unclaimed else Fact(0, scored.working, scored.method)


@quantity("pips[ of {seat}]", "The plain pips of a hand, or of the loose tiles.", plain=True)
@quantity("hand value[ of {seat}]", "What a hand, or the loose tiles, is worth in the settlement.")
def worth(scene: Scene, seat: int | None, plain: bool = False) -> Fact:
    hand = _hand(scene, seat)
    slips = usual.in_valuing([hand], scene.rules, plain=plain)
    if not plain and (value := hand_value(hand, scene.rules)) != hand.pips:
        working = _("{tile} on its own counts {value}.", tile=hand[0], value=value)
        return Fact(value, working, _(LONE, tile=hand[0]), *slips)
    terms = [tile.pips for tile in hand] if hand[1:] else [n for tile in hand for n in tile]
    working = _("The pips of {tiles}: {sum}.", tiles=scene.named(hand), sum=wording.added(terms))
    method = _("Add both halves of every tile.")
    return Fact(hand.pips, working if hand else _("No tiles: 0."), method, *slips)


@quantity("side pips[ of {seat}]", "The plain pips of a side's hands together.")
def side_pips(scene: Scene, seat: int | None) -> Fact:
    hands = [scene.hand(each) for each in scene.rules.seats(scene.side(seat))]
    each, method = [hand.pips for hand in hands], _("Add every pip that the side holds.")
    slips = usual.in_valuing(hands, scene.rules, plain=True)
    return Fact(sum(each), f"{wording.added(each)}.", method, *slips)


@quantity("tiles of {seat}", "The tiles in a hand; as a number, how many.")
def tiles_of(scene: Scene, seat: int) -> Fact:
    hand = scene.hand(seat)
    working = N_("{player} holds {tiles}.") if hand else N_("{player} holds nothing.")
    return Fact(hand, _(working, player=scene.names[seat], tiles=scene.named(hand)))


@quantity("rounded {n}", "A sum rounded as the game rounds.")
def rounding(scene: Scene, pips: int) -> Fact:
    way = scene.rules.rounding
    result, rule = rounded(pips, way), _(usual.ROUNDING[way])
    working = joined(rule, _("So {pips} makes {points}.", pips=pips, points=result))
    return Fact(result, working, rule, *usual.in_rounding(pips, way))


@quantity("round over", "Whether the round has ended.")
def round_over(scene: Scene) -> Fact:
    return Fact(scene.game.is_over, str(scene.game.result or _("The round goes on.")))


@quantity("fish", "Whether the round has ended in a fish.")
def fish(scene: Scene) -> Fact:
    if result := scene.game.result:
        return Fact(result.blocked, str(result))
    for name, hand in zip(scene.names, scene.game.hands, strict=True):
        if tiles := scene.named(scene.fitting(hand)):
            working = _("It is no fish: {player} can lay {tiles}.", player=name, tiles=tiles)
            return Fact(False, working)
    return Fact(False, _("It is no fish yet: the boneyard must be drawn empty first."))


@quantity("winner", "Who wins the round, or nobody.")
def winner(scene: Scene) -> Fact:
    return Fact(seats_of(scene, scene.result.winner), str(scene.result))


@quantity(
    "settlement[ of {seat}]",
    "What a side adds when the round ends, before any eggs or remembered points.",
)
def settlement(scene: Scene, seat: int | None) -> Fact:
    result, side, rules = scene.result, scene.side(seat), scene.rules
    method = [usual.settling(rules)]
    if rules.winner_collects:
        method.append(_(usual.ROUNDING[rules.rounding]))
    valued = (result.hands[at] for each in result.awards if each.side == side for at in each.seats)
    method += [_(LONE, tile=tile) for tile in usual.lone_hands(valued, rules)]
    return Fact(result.points[side], str(result), joined(*method), *usual.in_settling(result, side))


@quantity(
    "score[ of {seat}]", "A side's points in this round, with the settlement once it is over."
)
def score(scene: Scene, seat: int | None) -> Fact:
    game, side = scene.game, scene.side(seat)
    total, played = game.scores[side], points_in_play(game.history, game.rules)[side]
    steps = (wording.step_points(step, game.rules, game.names) for step in game.history)
    in_all = _("In all: {points} for {side}.", points=total, side=scene.side_name(side))
    working = joined(*steps, str(game.result or ""), in_all)
    method = _("Add the points scored in play and, if the round is over, the settlement.")
    if not game.is_over:
        return Fact(total, working, method)
    question = N_("Did you add {points} for the tiles that are left?")
    slips = (
        *on_top(settlement(scene, seat), played, question),
        Slip(
            played, N_("the settlement left out"), _("That leaves out the pips left in the hands.")
        ),
        Slip(
            total - played, N_("points in play left out"), _("That leaves out the points in play.")
        ),
    )
    return Fact(total, working, method, *slips)


@quantity("scoring openings", "The tiles that score when they open; as a number, how many.")
def scoring_openings(scene: Scene) -> Fact:
    alone = {tile: Layout().lay(tile, None, branches=False) for tile in scene.rules.tiles}
    tiles = Hand(tile for tile, layout in alone.items() if Count.of(layout, scene.rules).points)
    method = joined(_("A lone tile counts all its pips."), what_scores(scene))
    return Fact(tiles, joined(method, _("That leaves {tiles}.", tiles=scene.named(tiles))), method)
