import pytest

from domino import CLASSIC, KOZEL, MUGGINS, DominoError, Match, Round


def won_by(seat, rules, *others):
    """A round in which `seat` goes out, scoring nothing in play, and the others hold these."""
    hands = list(others)
    hands.insert(seat, "4-4")
    return Round.from_hands(rules, hands, table="4-3", first=seat).play("4-4")


def test_kozel_ends_when_somebody_reaches_101():
    match = Match(KOZEL)
    for _ in range(4):
        match = match.add(won_by(0, KOZEL, "0-0"))
    assert (match.totals, match.is_over, match.winner, match.goat) == ((0, 100), False, None, None)
    match = match.add(won_by(0, KOZEL, "1-0"))
    assert (match.totals, match.is_over, match.winner, match.goat) == ((0, 101), True, 0, 1)


def test_the_highest_total_decides_and_a_tie_at_the_top_means_another_round():
    rules = KOZEL.replace(players=3, target=10)
    tied = Match(rules).add(won_by(0, rules, "5-5", "6-4"))
    assert (tied.totals, tied.is_over) == ((0, 10, 10), False)
    assert "another round" in str(tied)
    decided = tied.add(won_by(1, rules, "1-0", "2-0"))
    assert (decided.goat, decided.winner) == (2, 0)


def test_muggins_is_won_by_reaching_the_target():
    rules = MUGGINS.replace(target=20)
    match = Match(rules).add(won_by(1, rules, "6-6 5-5"))
    assert (match.totals, match.winner, match.goat) == ((0, 20), 1, None)


def test_classic_is_one_round():
    assert not Match(CLASSIC).is_over
    assert Match(CLASSIC).add(won_by(1, CLASSIC, "1-1")).winner == 1
    tie = Match(CLASSIC).add(Round.from_hands(CLASSIC, ["1-1", "2-0"], table="6-5"))
    assert (tie.is_over, tie.winner) == (True, None)


def test_each_round_is_opened_by_the_opening_rule():
    assert Match(KOZEL).add(won_by(1, KOZEL, "1-0")).deal(seed=3) == Round.deal(KOZEL, seed=3)


@pytest.mark.parametrize(
    ("hands", "first"),
    [(["4-4", "2-2", "3-3", "1-1"], 3), (["1-0", "3-3", "2-0", "1-1"], 0)],
)
def test_with_winner_opens_the_lightest_hand_of_a_fish_lays_any_tile(hands, first):
    rules = KOZEL.replace(players=4, teams=True, winner_opens=True)
    game = Match(rules).add(Round.from_hands(rules, hands, table="6-5")).deal(seed=1)
    assert (game.turn, len(game.legal_moves)) == (first, 7)


def test_with_winner_opens_the_player_who_went_out_opens_even_if_the_partner_holds_no_pips():
    rules = KOZEL.replace(players=4, teams=True, winner_opens=True)
    assert Match(rules).add(won_by(2, rules, "0-0", "1-0", "2-0")).deal(seed=1).turn == 2


def test_after_a_tied_fish_the_opening_rule_is_back():
    rules = KOZEL.replace(winner_opens=True)
    tie = Round.from_hands(rules, ["1-1", "2-0"], table="6-5")
    assert Match(rules).add(tie).deal(seed=1) == Round.deal(rules, seed=1)


@pytest.mark.parametrize(
    ("match", "game", "cause"),
    [
        (Match(KOZEL), Round.deal(KOZEL, 1), "not finished"),
        (Match(KOZEL), won_by(0, MUGGINS, "1-0"), "other rules"),
        (Match(KOZEL), won_by(0, KOZEL.replace(lone_blank=0), "1-0"), "lone_blank=0"),
        (Match(KOZEL, names=["B", "A"]), won_by(0, KOZEL, "1-0"), "other seats"),
        (Match(KOZEL), "6-5", "Only a finished round"),
        (Match(CLASSIC).add(won_by(0, CLASSIC, "1-0")), won_by(0, CLASSIC, "1-0"), "is over"),
    ],
)
def test_what_cannot_go_on_the_sheet(match, game, cause):
    with pytest.raises(DominoError, match=cause):
        match.add(game)
