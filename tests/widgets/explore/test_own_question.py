from fractions import Fraction

import pytest

from domino import DominoError, explore


def heavy(hand):
    return hand.pips > 12


def pressed(explorer, *actions):
    for action in actions:
        explorer.act(action)
        assert explorer.trouble == ""
    return explorer.html


def test_guess_deal_and_compare():
    explorer = explore.question(lambda hand: hand.pips > 8, 1, seed=1, given=lambda hand: 6 in hand)
    assert "57.1%" not in pressed(explorer, "reveal", "deal:100", "page:working")
    assert "best guess is True, at 57.1%" in pressed(
        explorer, "guess:False", "deal:10000", "reveal"
    )
    assert explorer.experiment.trials == 10_000 and explorer.experiment.gap < 0.02
    assert "Our class" not in explorer.html


def test_the_sliders_stop_short_of_a_long_count():
    explorer = explore.question(heavy, hand_size=4, highest=3)
    assert 'max="3" value="3"' in pressed(explorer, "set:highest:12")
    assert explorer.exact.total == 91 * 90 * 89 // 6
    assert 'max="27" value="27"' in explore.question(heavy, hand_size=27).html


def test_a_setting_that_the_question_cannot_take_is_told_and_nothing_is_lost():
    explorer = explore.question(heavy, 2, given=lambda hand: "6-6" in hand)
    pressed(explorer, "guess:True", "deal:10")
    explorer.act("set:highest:5")
    assert "never holds for a hand of 2 from the double-five set" in explorer.trouble
    assert explorer.exact[True] == Fraction(26, 27) and explorer.experiment.trials == 10
    assert "Well guessed" in pressed(explorer, "reveal")


@pytest.mark.parametrize(
    ("measure", "size", "words"),
    [
        (7, 1, "Give a function"),
        (lambda hand: hand.pips > 5 or None, 1, "no answer for some hands"),
        (lambda hand: list(hand), 1, "one plain value"),
        (heavy, 14, "too many to try"),
        (heavy, 0, "from 1 to"),
    ],
)
def test_a_slip_gets_a_sentence(measure, size, words):
    with pytest.raises(DominoError, match=words):
        explore.question(measure, size)


def test_results_stay_text_on_the_page_and_in_a_spreadsheet(monkeypatch):
    explorer, files = explore.question(lambda hand: "<b>" if hand.pips else "=1+1", 1), []
    monkeypatch.setattr(explorer, "download", lambda _name, text: files.append(text))
    page = pressed(explorer, "guess:<b>", "deal:10", "reveal", "page:figures", "export")
    assert "<b><b>" not in page and "nothing beats &lt;b&gt;" in page
    assert "\n'=1+1," in files[0]
