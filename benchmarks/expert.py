"""How strong the expert is, and how long it thinks. Takes about 25 minutes of processor time."""

import random
import statistics
import sys
import time

import dominoes

from domino import (
    ALL_FIVES,
    BLOCK,
    CLASSIC,
    COURTYARD_KOZEL,
    FIVES_AND_THREES,
    KOZEL,
    MUGGINS,
    PARTNERSHIP,
    TELEPHONE,
    Move,
    Tile,
    bots,
    tournament,
)
from domino.engine.moves import Placement

SEED = 2026
START_MOVE, SAMPLE_SIZE = 8, 10  # of probabilistic_alphabeta
PAIRS = {"players": 4, "teams": True}
SIMPLE = (bots.random, bots.heaviest, bots.doubles_first)


def alphabeta(view, rng, start_move=START_MOVE, sample_size=SAMPLE_SIZE):
    """The `dominoes` package's `probabilistic_alphabeta`, told all that the seat has seen.

    Searching from the first move is very slow, so until `start_move` it lays its heaviest
    tile, which is that package's `bota_gorda`.
    """
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    game = dominoes.Game.new()
    unseen = [dominoes.Domino(*tile) for tile in view.unseen]
    for seat, size in enumerate(view.hand_sizes):
        mine = [dominoes.Domino(*tile) for tile in view.hand]
        game.hands[seat] = dominoes.Hand(mine if seat == view.seat else unseen[:size])
        del unseen[: 0 if seat == view.seat else size]  # it deals these afresh before it looks
    game.starting_player, game.turn = view.history[0].seat, view.seat
    for step in view.history:
        move = step.move.tile and (dominoes.Domino(*step.move.tile), step.move.end != "right")
        game.moves.append(move)
        if move:
            game.board.add(*move)
    assert (game.board.left_end(), game.board.right_end()) == view.layout.numbers
    game._update_valid_moves()
    random.seed(rng.getrandbits(64))  # the package draws on the global generator
    heaviest = dominoes.players.bota_gorda
    heaviest(game)
    dominoes.players.probabilistic_alphabeta(start_move, sample_size, heaviest)(game)
    tile, left = game.valid_moves[0]
    return Move.lay([Placement(Tile(*tile), "left" if left else "right")])


def timed(bot, seconds):
    """The bot, noting the processor time of each move in which it has a choice."""

    def play(view, rng):
        start = time.process_time()
        move = bot(view, rng)
        if len(view.legal_moves) > 1:
            seconds.append(time.process_time() - start)
        return move

    return play


def duel(rules, rival, rounds):
    ours, theirs = [], []
    entrants = {"expert": timed(bots.expert, ours), rival.__name__: timed(rival, theirs)}
    result = tournament(rules, entrants, rounds, SEED)["expert", rival.__name__]
    game = rules.name + " pairs" * rules.teams
    print(
        f"{game:18}{rival.__name__:14}{rounds:6,}  {result.wins!s:15}{result.points or ''!s:13}"
        f"{statistics.median(ours) * 1000:6.0f}{max(ours) * 1000:8.0f}"
        f"{sum(ours) / rounds:8.2f}{sum(theirs) / rounds:8.2f}",
        flush=True,
    )


DUELS = [
    (KOZEL.replace(**PAIRS), bots.heaviest, 3000),
    (BLOCK.replace(**PAIRS), alphabeta, 600),
    *(
        (rules, rival, 200)
        for rules in (CLASSIC, KOZEL, TELEPHONE, MUGGINS, BLOCK, ALL_FIVES)
        for rival in SIMPLE
    ),
    (KOZEL.replace(**PAIRS), bots.random, 200),
    (KOZEL.replace(**PAIRS), bots.doubles_first, 200),
    *(
        (rules, rival, 400)
        for rules in (COURTYARD_KOZEL, PARTNERSHIP, FIVES_AND_THREES)
        for rival in SIMPLE
    ),
]

if __name__ == "__main__":
    share = float(sys.argv[1]) if sys.argv[1:] else 1  # of the rounds, for a quicker look
    print("The expert's share of decided rounds, with 95% intervals. In Kozel pairs against")
    print("heaviest the goal is 70% or more; the goal for a median move is under 200 ms.")
    print(
        f"alphabeta searches {SAMPLE_SIZE} deals a move from move {START_MOVE} on; before, it lays"
    )
    print("its heaviest tile. Its defaults search all 399,072,960 deals at the first move, which")
    print("cannot be run. The last two columns show that it still gets the more time.\n")
    print(f"{'':68}ms a move    s a round")
    print(
        f"{'game':18}{'rival':14}rounds  {'wins':15}{'point lead':13}median slowest  expert   rival"
    )
    for rules, rival, rounds in DUELS:
        duel(rules, rival, 2 * max(1, round(rounds * share / 2)))
