"""Quantities of a round and of a match."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from domino.challenges.language import slips as usual
from domino.challenges.language.facts import Fact, Slip, quantity, slips
from domino.challenges.scene import Scene
from domino.engine import wording
from domino.engine.moves import Move
from domino.engine.round import Round
from domino.engine.scoring import Count, Result, hand_value, rounded
from domino.engine.tiles import Hand, Tile
from domino.engine.view import points_in_play
from domino.errors import DominoError
from domino.text import N_, listed

COUNTING = "Add what each open end shows. A double at an end counts both halves."
FIVES = "Only a multiple of five scores."
FITTING = "A tile fits if one of its halves is the same as an open end."


def fitting(game: Round, tiles: Iterable[Tile]) -> Hand:
    """Those of the tiles that match an open end."""
    return Hand(tile for tile in tiles if set(tile) & set(game.layout.numbers))


def ends_said(scene: Scene) -> str:
    """What the ends show, as a sentence."""
    halves = (wording.half_name(number, scene.rules) for number in scene.game.layout.numbers)
    return f"The ends show {listed(halves)}."


def _result(scene: Scene) -> Result:
    if (result := scene.game.result) is None:
        raise DominoError("the round is not over. Give the moves that end it.")
    return result


def _seats(scene: Scene, side: int | None) -> frozenset[int]:
    return frozenset(() if side is None else scene.rules.seats(side))


def _hand(scene: Scene, seat: int | None) -> Hand:
    """A seat's hand; with no seat named, the loose tiles or else the learner's."""
    if seat is None and scene.tiles:
        return scene.tiles
    return scene.game.hands[scene.you if seat is None else seat]


def _side(scene: Scene, seat: int | None) -> int:
    return scene.rules.side(scene.you if seat is None else seat)


def _on_top(part: Fact, rest: int, what: str) -> Iterator[Slip]:
    """The slips in one part of a sum. Each reason is about that part, so it says so first."""
    for value, name, why in part.slips:
        yield Slip(value + rest, name, f"Did you add {value} for {what}? {why}" if rest else why)


@quantity("count", N_("The sum of the open ends."))
def count(scene: Scene) -> Fact:
    it = scene.game.count
    house = " The house counts until both its sides are covered." if scene.rules.house else ""
    return Fact(it.total, str(it), COUNTING + house, slips(it.total, usual.in_counting(scene.game)))


@quantity("points", N_("What the count scores: itself, or nothing."))
def points(scene: Scene) -> Fact:
    it, counted = scene.game.count, count(scene)
    why = f"The count is {it.total}, but only a multiple of five scores."
    found = [Slip(it.total, "a count that does not score", why)]
    if it.total % 5:
        why = "The count in play is never rounded. It is a multiple of five, or it scores nothing."
        found.append(Slip(rounded(it.total, "nearest"), "the count rounded", why))
    for slip in counted.slips:
        found.append(slip._replace(why=f"{slip.why} {FIVES}") if slip.value % 5 else slip)
    return Fact(it.points, str(it), f"{counted.method} {FIVES}", slips(it.points, found))


@quantity(
    "best score[ of {seat}]",
    N_("The most points that one move could score now; with no seat, for whoever is to play."),
)
def best_score(scene: Scene, seat: int | None) -> Fact:
    game = scene.game
    seat = game.turn if seat is None else seat
    game = Round(game.setup, game.hands, game.boneyard, game.layout, seat, (), game.is_over)
    scores = {move: game.play(move).history[-1].points for move in game.legal_moves}
    most, name = max(scores.values(), default=0), scene.names[seat]
    best = next((move for move, score in scores.items() if score == most), None)
    working = f"{name} can score {most} with {best}." if most else f"{name} cannot score."
    return Fact(most, working, "Try each tile on each end that it fits, and count the ends.")


@quantity("open ends", N_("How many ends can be played on."))
def open_ends(scene: Scene) -> Fact:
    ends = scene.game.ends
    method = "A line has two ends. Up and down open once both sides of the house are covered."
    return Fact(len(ends), f"Open now: {listed(ends)}.", method)


@quantity("{end} end", N_("The number that an end shows."))
def one_end(scene: Scene, end: str) -> Fact:
    if end not in scene.game.ends:
        raise DominoError(f"the {end} end is not open.")
    method = "The matched half is covered. The other half becomes the end."
    return Fact(scene.game.ends[end], ends_said(scene), method)


@quantity("house", N_("The tile that is the house, or none."))
def house(scene: Scene) -> Fact:
    layout = scene.game.layout
    tiles = Hand(() if layout.house is None else [layout.laid[layout.house].tile])
    return Fact(tiles, f"The house is the first double laid: {tiles or 'none so far'}.")


@quantity("opener | who opens", N_("Who opens the round."))
def opener(scene: Scene) -> Fact:
    game = scene.game.positions()[0]
    working = f"{game.names[game.turn]} opens. {game.check(game.legal_moves[0])}"
    return Fact(frozenset({game.turn}), working)


@quantity("opening tile", N_("The tile that must open."))
def opening_tile(scene: Scene) -> Fact:
    moves = scene.game.positions()[0].legal_moves
    return Fact(Hand(move.tiles[0] for move in moves), opener(scene).working)


@quantity("turn", N_("Whose turn it is."))
def turn(scene: Scene) -> Fact:
    seat = scene.game.turn
    return Fact(frozenset({seat}), f"It is {scene.names[seat]}'s turn.")


@quantity("fitting tiles[ of {seat}]", N_("The tiles of a hand that fit; as a number, how many."))
def fitting_tiles(scene: Scene, seat: int | None) -> Fact:
    tiles = fitting(scene.game, _hand(scene, seat))
    fit = f"{scene.named(tiles)} can be laid." if tiles else "No tile fits."
    return Fact(tiles, f"{ends_said(scene)} {fit}", FITTING)


@quantity(
    "legal moves", N_("How many moves there are, a tile counting once for each end that it fits.")
)
def legal_moves(scene: Scene) -> Fact:
    moves = scene.game.legal_moves
    return Fact(len(moves), f"The moves are {listed(moves)}.", FITTING)


@quantity(
    "action", N_("What the player must do: lay, draw, pass, or nothing when the round is over.")
)
def action(scene: Scene) -> Fact:
    game = scene.game
    if game.is_over:
        return Fact("nothing", str(game.result))
    return Fact(game.legal_moves[0].kind, str(game.check(game.legal_moves[0])))


@quantity("legal {move}", N_("Whether a move may be made."))
def legal(scene: Scene, move: Move) -> Fact:
    verdict = scene.game.check(move)
    return Fact(verdict.legal or verdict.rule == "which-end", str(verdict))


@quantity(
    "verdict on {move}", N_("The name of the rule that allows or forbids a move, such as no-match.")
)
def verdict_on(scene: Scene, move: Move) -> Fact:
    verdict = scene.game.check(move)
    return Fact(verdict.rule, str(verdict))


@quantity("draws", N_("How many tiles the player draws this turn."))
def draws(scene: Scene) -> Fact:
    game, drawn = scene.game, []
    while game.legal_moves == (Move("draw"),):
        drawn.append(game.boneyard[0])
        game = game.play("draw")
    working = f"Drawn: {scene.named(Hand(drawn)) or 'nothing'}."
    return Fact(len(drawn), working, "Draw one at a time, and stop at the first that fits.")


@quantity("unclaimed", N_("The points that a call of Muggins would take."))
def unclaimed(scene: Scene) -> Fact:
    left, scored = scene.game.unclaimed, points(scene)
    return Fact(left, scored.working, scored.method, scored.slips if left else ())


@quantity("pips[ of {seat}]", N_("The plain pips of a hand, or of the loose tiles."))
def pips(scene: Scene, seat: int | None) -> Fact:
    hand = _hand(scene, seat)
    terms = [tile.pips for tile in hand] if hand[1:] else [n for tile in hand for n in tile]
    working = (
        f"The pips of {scene.named(hand)}: {wording.added(terms)}." if hand else "No tiles: 0."
    )
    found = slips(hand.pips, usual.in_valuing([hand], scene.rules, plain=True))
    return Fact(hand.pips, working, "Add both halves of every tile.", found)


@quantity(
    "hand value[ of {seat}]", N_("What a hand, or the loose tiles, is worth in the settlement.")
)
def value(scene: Scene, seat: int | None) -> Fact:
    hand, plain = _hand(scene, seat), pips(scene, seat)
    worth = hand_value(hand, scene.rules)
    found = slips(worth, usual.in_valuing([hand], scene.rules))
    if worth != hand.pips:
        return Fact(worth, f"0-0 on its own counts {worth}.", usual.LONE, found)
    return Fact(worth, plain.working, plain.method, found)


@quantity("side pips[ of {seat}]", N_("The plain pips of a side's hands together."))
def side_pips(scene: Scene, seat: int | None) -> Fact:
    hands = [scene.game.hands[each] for each in scene.rules.seats(_side(scene, seat))]
    each = [hand.pips for hand in hands]
    found = slips(sum(each), usual.in_valuing(hands, scene.rules, plain=True))
    return Fact(sum(each), f"{wording.added(each)}.", "Add every pip that the side holds.", found)


@quantity("tiles of {seat}", N_("The tiles in a hand; as a number, how many."))
def tiles_of(scene: Scene, seat: int) -> Fact:
    hand = scene.game.hands[seat]
    return Fact(hand, f"{scene.names[seat]} holds {scene.named(hand) or 'nothing'}.")


@quantity("rounded {n}", N_("A sum rounded as the game rounds."))
def rounding(scene: Scene, number: int) -> Fact:
    way = scene.rules.rounding
    result, rule = rounded(number, way), usual.ROUNDING[way]
    found = slips(result, usual.in_rounding(number, way))
    return Fact(result, f"{rule} So {number} makes {result}.", rule, found)


@quantity("round over", N_("Whether the round has ended."))
def round_over(scene: Scene) -> Fact:
    game = scene.game
    return Fact(game.is_over, str(game.result or "The round goes on."))


@quantity("fish", N_("Whether the round has ended in a fish."))
def fish(scene: Scene) -> Fact:
    game = scene.game
    if game.result:
        return Fact(game.result.blocked, str(game.result))
    for seat, hand in enumerate(game.hands):
        if tiles := fitting(game, hand):
            return Fact(False, f"It is no fish: {game.names[seat]} can lay {scene.named(tiles)}.")
    return Fact(False, "It is no fish yet: the boneyard must be drawn empty first.")


@quantity("winner", N_("Who wins the round, or nobody."))
def winner(scene: Scene) -> Fact:
    result = _result(scene)
    return Fact(_seats(scene, result.winner), str(result))


@quantity(
    "next opener",
    N_("Who opens the next round when the winner opens, or nobody if the opening rule decides."),
)
def next_opener(scene: Scene) -> Fact:
    result = _result(scene)
    seat = result.seat if scene.rules.winner_opens else None
    return Fact(frozenset(() if seat is None else {seat}), str(result))


@quantity("settlement[ of {seat}]", N_("What a side adds when the round ends."))
def settlement(scene: Scene, seat: int | None) -> Fact:
    result, side = _result(scene), _side(scene, seat)
    rules = scene.rules
    method = usual.SETTLING[rules.settlement]
    if rules.settlement == "winner":
        method += f" {usual.ROUNDING[rules.rounding]}"
    valued = (seat for award in result.awards if award.side == side for seat in award.seats)
    if rules.lone_blank and any(result.hands[seat] == (Tile(0, 0),) for seat in valued):
        method += f" {usual.LONE}"
    found = slips(result.points[side], usual.in_settling(result, side))
    return Fact(result.points[side], str(result), method, found)


@quantity(
    "score[ of {seat}]", N_("A side's points in this round, with the settlement once it is over.")
)
def score(scene: Scene, seat: int | None) -> Fact:
    game, side = scene.game, _side(scene, seat)
    total, played = game.scores[side], points_in_play(game.history, game.rules)[side]
    lines = [wording.step_points(step, game.rules, game.names) for step in game.history]
    lines += [str(game.result or ""), f"In all: {total} for {scene.side_name(side)}."]
    found: list[Slip] = []
    if game.result:
        found = [
            *_on_top(settlement(scene, seat), played, "the tiles that are left"),
            Slip(played, "the settlement left out", "That leaves out the pips left in the hands."),
            Slip(total - played, "points in play left out", "That leaves out the points in play."),
        ]
    method = "Add the points scored in play and, if the round is over, the settlement."
    return Fact(total, " ".join(filter(None, lines)), method, slips(total, found))


@quantity("total[ of {seat}]", N_("A side's total on the sheet, with this round if it is over."))
def total(scene: Scene, seat: int | None) -> Fact:
    side, over = _side(scene, seat), scene.round and scene.round.is_over
    value, column = scene.match.totals[side], [row[side] for row in scene.sheet]
    before, working, found = sum(column), "", []
    if over:
        this = score(scene, seat)
        column, working = [*column, int(this.number)], f"{scene.game.result} "
        found = [
            Slip(this.number, "the sheet left out", "That is this round alone. Add the sheet."),
            *_on_top(this, before, "this round"),
        ]
    working += f"{scene.side_name(side)}: {wording.added(column)}."
    return Fact(value, working, "Add up that side's points from every round.", slips(value, found))


@quantity("points to go[ of {seat}]", N_("How far a side's total is from the target."))
def points_to_go(scene: Scene, seat: int | None) -> Fact:
    have, target = int(total(scene, seat).number), scene.rules.target or 0
    left = max(0, target - have)
    return Fact(left, f"{target} − {have} = {left}.", "Take the side's total from the target.")


def _standing(scene: Scene) -> str:
    match, game = scene.match, scene.round
    rows = [*scene.sheet, *([game.scores] if game and game.is_over else [])]
    totals = ", ".join(
        f"{scene.side_name(side)} {wording.added([n for n in column if n])}"
        for side, column in enumerate(zip(*rows, strict=True))
    )
    return f"Totals: {totals}. {wording.standing(match)}"


@quantity("match over", N_("Whether the match has ended."))
def match_over(scene: Scene) -> Fact:
    return Fact(scene.match.is_over, _standing(scene))


@quantity("match winner", N_("Who has won the match, or nobody."))
def match_winner(scene: Scene) -> Fact:
    return Fact(_seats(scene, scene.match.winner), _standing(scene))


@quantity("goat", N_("Who is the Goat, or nobody."))
def goat(scene: Scene) -> Fact:
    return Fact(_seats(scene, scene.match.goat), _standing(scene))


@quantity("scoring openings", N_("The tiles that score when they open; as a number, how many."))
def scoring_openings(scene: Scene) -> Fact:
    rules, empty = scene.rules, Round.deal(scene.rules, 0).layout
    tiles = Hand(
        t for t in rules.tiles if Count.of(empty.lay(t, None, branches=False), rules).points
    )
    method = "A lone tile counts all its pips, and only a multiple of five scores."
    return Fact(tiles, f"{method} That leaves {scene.named(tiles)}.", method)
