"""Every rule is taught in a lesson and tried in a challenge.

A row is the id that a cell of the lesson `teaches`, and the challenges that try it: ids in that
lesson, or `7/id` for one in lesson 7.
"""

import re
from pathlib import Path

import pytest

from domino.drawing.option_words import LABELS
from domino.engine.pictures import THEMES, theme
from domino.engine.presets import PRESETS, as_rules
from domino.engine.rules import CHOICES, OPTIONS
from tests.lessons.reading import offered, teaching

RULES = {
    1: {
        "a-tile-is-4-by-2-cm": "how-many-tiles",
        "the-set-has-28-tiles": "how-many-tiles",
    },
    3: {
        "two-to-four-play": "deal-for-three who-is-next",
        "hands-are-hidden": "read-a-pass",
        "what-is-not-dealt-is-the-boneyard": "deal-for-three",
        "7-tiles-for-two-else-5": "deal-for-three",
        "turns-go-clockwise": "who-is-next",
        "a-half-matches-an-end": "which-fit spot-the-mismatch",
        "the-other-half-is-the-new-end": "choose-an-end",
        "a-line": "which-fit",
        "a-double-lies-crosswise": "after-a-double",
        "who-can-lay-must": "must-lay",
        "the-lowest-double-opens": "who-opens open-the-round",
        "0-0-is-the-last-double": "who-opens blank-opens 5/spot-the-hurry",
        "with-no-double-a-blank-opens": "no-doubles",
        "then-the-1s-the-2s-and-so-on": "no-blanks-either",
        "draw-until-one-fits": "to-the-bazaar spot-the-shopper",
        "with-nothing-to-draw-pass": "nothing-to-draw",
        "the-last-tile-wins": "go-out out-in-two",
        "one-round-and-no-points": "go-out",
        "a-fish-ends-the-round-at-once": "make-a-fish",
        "a-fish-needs-an-empty-boneyard": "not-yet-a-fish",
        "the-fewest-pips-wins-a-fish": "fish-by-pips",
        "a-tied-fish-has-no-winner": "tied-fish",
        "or-the-fewest-tiles": "fish-by-tiles",
        "partners-sit-opposite-and-are-one-side": "fish-in-pairs",
        "it-wins-for-the-side": "5/feed-your-partner",
    },
    4: {
        "five-themes": "cat-to-cat take-a-tile fruit only-the-ends twins",
        "classic-with-seven-pictures": "cat-to-cat take-a-tile",
        "the-fewest-tiles-wins-a-fish": "all-stuck",
    },
    5: {
        "losers-add-their-own-pips": "travel-light count-a-hand heavy-hand",
        "a-lone-0-0-is-25": "lone-blank drop-the-blank",
        "with-another-tile-it-is-0": "blank-in-company",
        "a-match-is-rounds-dealt-afresh": "keep-the-sheet",
        "the-highest-total-decides": "two-past-the-post 6/past-225",
        "a-tie-at-the-top-plays-on": "level-at-the-top",
        "101-is-the-goat": "is-there-a-goat dodge-the-goat",
        "another-target-may-be-agreed": "short-match",
        "7-tiles-in-pairs": "deal-in-pairs",
        "a-pair-adds-its-two-hands": "pair-adds-up",
        "each-valued-on-its-own": "blank-in-a-pair",
        "the-winning-side-adds-nothing": "winners-partner",
        "0-0-is-0-in-a-fish": "blank-wins-the-fish",
        "after-a-tied-fish-the-others-add": "tied-fish",
    },
    6: {
        "it-is-the-sum-of-the-ends": "four-arms 7/add-the-ends",
        "a-multiple-of-five-scores": "first-five near-miss",
        "two-players-or-two-pairs-7-tiles": "who-can-play",
        "a-lone-tile-counts-all-its-pips": "opening-points",
        "the-first-double-is-the-house": "late-house",
        "no-other-double-branches": "second-double",
        "its-flanks-come-first": "open-the-house spot-the-arm",
        "it-counts-while-a-flank-is-bare": "house-at-an-end",
        "then-up-and-down-open": "use-an-arm",
        "and-nothing-after": "covered-house",
        "an-empty-arm-counts-nothing": "three-arms",
        "up-to-four-doubles-a-move": "two-doubles four-doubles",
        "once-the-house-is-down": "spot-the-doubles",
        "each-on-its-own-open-end": "what-goes-together",
        "one-double-stays-legal": "what-goes-together",
        "they-are-counted-once": "count-once",
        "the-winner-collects-rounded": "collect",
        "1-and-2-make-0": "tiny-prize",
        "only-from-the-other-pair": "pairs-prize",
        "a-fishs-winner-collects-too": "fish-prize",
        "the-target-is-checked-after-a-round": "past-225",
        "225-wins": "home-straight past-225",
    },
    7: {
        "20-is-the-most-in-muggins": "twenty",
        "a-line-one-tile-a-turn": "spot-the-greed",
        "a-double-counts-both-halves": "double-at-the-end",
        "the-opening-tile-scores": "scoring-openings",
        "the-last-tile-scores": "last-tile-scores",
        "points-must-be-claimed": "first-claim claim-with-a-double",
        "a-call-takes-them": "first-call call-or-not sharp-eyes",
        "or-they-are-lost": "too-late",
        "a-draw-or-a-pass-ends-the-call": "drew-too-soon",
        "a-call-may-follow-the-last-move": "last-call",
        "the-winner-collects-from-all": "three-losers",
        "below-ten-up": "one-pip round-six",
        "from-ten-the-nearest": "add-then-round three-losers",
        "0-stays-0": "no-pips",
        "summed-then-rounded": "add-then-round",
        "a-tied-fish-gives-nothing": "tied-fish",
        "200-wins": "not-so-fast reach-200",
    },
    8: {
        "no-highest-double-the-most-pips": "no-double",
        "block-deals-7-each": "bigger-set",
        "block-has-no-drawing": "block-slip",
        "its-undealt-tiles-are-out-of-play": "block-fish",
        "who-cannot-lay-passes": "block-pass",
        "all-fives-has-a-spinner": "all-fives-spinner",
        "one-tile-a-move": "all-fives-one-tile",
        "any-tile-opens": "all-fives-opening",
        "no-claims": "all-fives-opening",
        "the-nearest-five": "all-fives-rounding",
        "35-is-the-most": "thirty-five",
        "players": "four-players",
        "teams": "pairs",
        "hand_size": "four-players",
        "target": "short-match 5/short-match",
        "highest": "bigger-set",
        "opening": "highest-double any-opening 6/three-two-opens",
        "next_opener": "winner-opens",
        "redeal_at": "17/five-doubles",
        "settlement": "18/puerto-rico",
        "lone_blank": "17/cheap-blank",
        "lone_six": "17/dear-six",
        "open_at": "17/twelve",
        "remember": "17/a-forgetful-table",
        "eggs": "17/count-the-eggs",
        "draw": "no-drawing",
        "blocked_by": "fish-both-ways 3/fish-by-tiles",
        "rounding": "round-up all-fives-rounding",
        "who-opens-after-a-fish": "winner-opens",
        "the-unplayable-is-refused": "unplayable 6/who-can-play",
    },
    17: {
        "13-to-open": "stay-under twelve just-thirteen",
        "small-losses-add-up": "it-all-adds-up still-remembered keep-it-clean",
        "a-win-wipes-them": "wiped-clean",
        "then-every-loss-is-written": "already-open",
        "a-tied-fish-lays-eggs": "count-the-eggs more-eggs saved-by-eggs",
        "the-next-loser-takes-them": "the-eggs-hatch all-at-once goat-by-eggs",
        "the-last-tile-opens-next": "who-opens-next spot-the-second-round",
        "five-doubles-mean-a-new-deal": "four-doubles five-doubles",
        "agree-before-the-deal": "dear-six cheap-blank a-forgetful-table",
    },
    18: {
        "two-pairs-and-6-6-opens": "double-six",
        "nobody-draws": "remember-the-pass spot-the-bluff",
        "the-other-pairs-pips": "no-rounding",
        "100-wins": "race-to-100",
        "the-opening-moves-on": "one-seat-on",
        "the-lighter-pair-wins-a-fish": "lighter-pair level-fish shut-the-door",
        "winners-take-every-pip": "puerto-rico",
        "the-lightest-hand-wins-a-fish": "jamaica",
        "a-point-a-three-or-five": "first-three twelve-points both-at-once the-best-count",
        "the-pub-deal": "deal-in-the-pub",
        "going-out-adds-1": "out-with-a-bonus",
        "a-fish-adds-nothing": "nothing-for-a-fish",
        "exactly-61-wins": "exactly-61 two-steps-home",
        "too-many-scores-nothing": "one-too-many hold-them-off",
        "both-partners-go-out": "first-partner-out",
    },
}
ROWS = [(lesson, rule) for lesson, rules in RULES.items() for rule in rules]

# The rules that are our own reading: the game, some of the words, and the option that changes it.
OUR_READINGS = [
    ("All", "0-0 is the last double", "opening"),
    ("All", "1-2 follows 0-6", "opening"),
    ("All", "can lay a tile must", None),
    ("All", "drawn empty before a fish", "draw"),
    ("All", "tied for fewest has no winner", None),
    ("All", "tie at the top", None),
    ("Pictures", "fewest tiles", None),
    ("Kozel", "whatever the partner holds", None),
    ("Kozel", "tied sides add nothing", None),
    ("Telephone", "count scores in play", None),
    ("Telephone", "covered before up and down open", None),
    ("Telephone", "empty arm counts nothing", None),
    ("Telephone", "counted once", None),
    ("Telephone", "nearest five", "rounding"),
    ("Telephone, Muggins", "winner of a fish collects", None),
    ("Muggins", "draw or a pass", None),
]
# The options by which each game's lesson says that real tables differ.
DIFFERENCES = {
    3: ["opening", "draw", "blocked_by"],
    5: ["next_opener", "target", "open_at", "eggs"],
    6: ["opening", "rounding", "target"],
    7: ["rounding", "opening", "target"],
}


def challenges(lesson, rule):
    """The challenges of a row. One that its lesson does not show is an error."""
    places = (each.rpartition("/") for each in RULES[lesson][rule].split())
    return [offered(int(other or lesson))[name] for other, _, name in places]


@pytest.mark.parametrize(("lesson", "rule"), ROWS)
def test_a_rule_is_taught_and_tried(lesson, rule):
    assert teaching(lesson, rule).cell_type == "markdown"
    assert challenges(lesson, rule)


def rules_tried(rows):
    """The rules by which the challenges of some rows are played."""
    return [each.scene.rules for row in rows for each in challenges(*row)]


@pytest.mark.parametrize("option", OPTIONS)
def test_each_option_has_a_row_whose_challenge_changes_it(option):
    tried = rules_tried([(8, option)])
    plain = [as_rules(it.name.removeprefix("Courtyard ")) for it in tried]
    assert any(getattr(a, option) != getattr(b, option) for a, b in zip(tried, plain, strict=True))


def test_each_game_theme_and_choice_is_played_in_some_row():
    tried = rules_tried(ROWS)
    assert {rules.name.lower() for rules in tried} == set(PRESETS)
    assert {rules.pictures for rules in tried} >= set(map(theme, THEMES))
    for option, values in CHOICES.items():
        assert {getattr(rules, option) for rules in tried} >= set(values)


@pytest.mark.parametrize(("game", "words", "option"), OUR_READINGS)
def test_our_own_reading_is_owned_up_to(game, words, option):
    page = (Path(__file__).parents[2] / "docs/rules.md").read_text(encoding="utf-8")
    (cure,) = re.findall(rf"(?m)^\| {game} \|[^|]*{words}[^|]*\|(.*)\|$", page)
    assert cure.strip(" `") == (option or "")


@pytest.mark.parametrize(("lesson", "options"), DIFFERENCES.items())
def test_where_tables_differ_names_the_menus_of_lesson_8(lesson, options):
    _ways, _link, menus = teaching(lesson, "where-tables-differ").source.partition("#menus)")
    assert re.findall(r"\*\*(.*?)\*\*", menus) == [LABELS[option] for option in options]


@pytest.mark.parametrize("option", OPTIONS)
def test_lesson_8_explains_each_menu_under_its_label(option):
    assert f"**{LABELS[option]}:**" in teaching(8, option).source
