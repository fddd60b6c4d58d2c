import numpy as np
import pytest

from domino import BLOCK, FIVES_AND_THREES, KOZEL, MUGGINS, DominoError, bots, tournament
from domino.strategy.referee import BotError

SIMPLE = [bots.random, bots.heaviest, bots.doubles_first]


def first_move(view, rng):
    return view.legal_moves[0]


def test_a_bot_ties_with_itself_because_the_deals_are_the_same():
    (duel,) = tournament(KOZEL, [first_move, first_move], 40).duels
    assert (duel.name, duel.rival) == ("first_move", "first_move 2")
    assert (duel.wins.value, duel.points.value) == (0.5, 0)


@pytest.mark.parametrize("seating", [{}, {"players": 3}, {"players": 4, "teams": True}])
def test_the_figures_are_those_of_its_rounds(seating):
    rules = KOZEL.replace(**seating)
    duel = tournament(rules, [first_move, bots.heaviest], 30)[first_move, "heaviest"]
    wins, leads = [], []
    for number in range(30):
        game = duel.round(number)
        assert game.setup == duel.round(number ^ 1).setup
        for before, step in zip(game.positions(), game.history, strict=False):
            assert step.seat % 2 != number % 2 or step.move == before.legal_moves[0]
        if game.result.winner is not None:
            wins.append(game.result.winner % 2 == number % 2)
        ours, theirs = game.scores[number % 2 :: 2], game.scores[1 - number % 2 :: 2]
        leads.append(np.mean(theirs) - np.mean(ours))  # points are penalties
    assert duel.wins.value == pytest.approx(np.mean(wins))
    assert duel.points.value == pytest.approx(np.mean(leads))


def test_a_round_of_fives_and_threes_is_won_by_scoring_more():
    duel = tournament(FIVES_AND_THREES, SIMPLE[:2], 60)["random", "heaviest"]
    scores = [duel.round(number).scores[:: -1 if number % 2 else 1] for number in range(60)]
    assert duel.wins.value == pytest.approx(np.mean([a > b for a, b in scores if a != b]))


def test_intervals_hold_the_truth_19_times_in_20():
    def wins(rounds, seed):
        return tournament(BLOCK, SIMPLE[:2], rounds, seed)["heaviest", "random"].wins

    truth = wins(400_000, 1000).value
    assert 180 <= sum(truth in wins(200, seed) for seed in range(200)) <= 198


def test_every_pair_meets_and_the_best_comes_first():
    result = tournament(KOZEL, SIMPLE, 20_000)
    assert result.ranking[-1] == "random"
    assert len(result.duels) == 3
    there, back = result["heaviest", "random"], result[bots.random, bots.heaviest]
    assert there.wins.low > 0.5
    assert there.wins.value + back.wins.value == pytest.approx(1)
    assert result.duels == tournament(KOZEL, SIMPLE, 20_000).duels


def raises(view, rng):
    return view.legal_moves[99]


@pytest.mark.parametrize(
    ("bot", "said"),
    [
        (raises, "raised IndexError: tuple index out of range.\nLine"),
        (raises, "in raises: return view.legal_moves[99]"),
        (lambda view: "pass", "takes two arguments"),
        (lambda view, rng: "pass", "played pass, which is illegal"),
        (lambda view, rng: view.unseen[0], "which is illegal"),
        (lambda view, rng: None, "returned None, not a move"),
        (lambda view, rng: view.legal_moves, "not a move"),
        (lambda view, rng: "resign", "'resign' is not a move"),
    ],
)
def test_a_faulty_bot_is_named_with_the_position(bot, said):
    with pytest.raises(BotError) as caught:
        tournament(MUGGINS, {"Good": bots.random, "Mine": bot}, 10)
    text, game = str(caught.value), caught.value.game
    assert text.startswith("The bot Mine ")
    assert said in text
    assert f"held {game.hands[game.turn]}" in text
    assert all(str(each.tile) in text for each in game.layout.laid)


@pytest.mark.parametrize(
    ("entrants", "rounds", "said"),
    [
        ([bots.random], 10, "2 to 8 bots, not 1"),
        (bots.random, 10, "not 1"),
        (None, 10, "list of bots"),
        ([bots.random, 3], 10, "3 is not a bot"),
        (SIMPLE, 0, "from 2"),
        (SIMPLE, 11, "make it 12 rounds"),
    ],
)
def test_impossible_tournaments(entrants, rounds, said):
    with pytest.raises(DominoError, match=said):
        tournament(KOZEL, entrants, rounds)


def test_asking_for_a_bot_that_did_not_play():
    with pytest.raises(DominoError, match="The bots are random, heaviest"):
        tournament(KOZEL, SIMPLE[:2], 2)["random", "expert"]
