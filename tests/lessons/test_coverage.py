"""Every rule is taught in a lesson and tried in a challenge.

A row is a rule, the lesson that teaches it, words that the lesson must hold, and the challenges
that try it: ids in that lesson, or `7/id` for one in lesson 7.
"""

import pytest

from domino.engine.pictures import THEMES, theme
from domino.engine.presets import PRESETS, as_rules
from domino.engine.rules import CHOICES, OPTIONS
from tests.lessons.reading import offered, prose

EVERY_GAME = {
    "the set has 28 tiles": (1, "1 + 2 + 3 + 4 + 5 + 6 + 7 = 28", "how-many-tiles"),
    "a tile is 4 × 2 cm": (1, "4 cm long and 2 cm wide", "how-many-tiles"),
    "two to four play": (3, "for two, three or four players", "deal-for-three who-is-next"),
    "turns go clockwise": (3, "the turn passes clockwise", "who-is-next"),
    "hands are hidden": (3, "let nobody see it", "read-a-pass"),
    "partners sit opposite and are one side": (3, "Each pair is one side", "fish-in-pairs"),
    "what is not dealt is the boneyard": (3, "They are the boneyard", "deal-for-three"),
    "the lowest double opens": (3, "whoever holds 1-1 lays it", "who-opens open-the-round"),
    "0-0 is the last double": (3, "0-0, comes last", "who-opens blank-opens 5/spot-the-hurry"),
    "with no double, a blank opens": (3, "ask for the tiles with a blank", "no-doubles"),
    "then the 1s, the 2s and so on": (3, "then the tiles with a 2", "no-blanks-either"),
    "a half matches an end": (3, "halves matches an end", "which-fit spot-the-mismatch"),
    "the other half is the new end": (3, "other half becomes the new end", "choose-an-end"),
    "a double lies crosswise": (3, "it lies crosswise", "after-a-double"),
    "who can lay must": (3, "if you can lay a tile, you must", "must-lay"),
    "draw until one fits": (3, "at a time until one fits", "to-the-bazaar spot-the-shopper"),
    "with nothing to draw, pass": (3, "the boneyard is empty, you pass", "nothing-to-draw"),
    "the last tile wins": (3, "Lay your last tile and you have gone out", "go-out out-in-two"),
    "it wins for the side": (3, "one of you goes out, you both win", "5/feed-your-partner"),
    "a fish ends the round at once": (3, "ends at once, with no passing", "make-a-fish"),
    "a fish needs an empty boneyard": (3, "boneyard is empty, it is a fish", "not-yet-a-fish"),
    "the fewest pips wins a fish": (3, "the fewest pips wins", "fish-by-pips"),
    "or the fewest tiles": (3, "the fewest tiles wins", "fish-by-tiles"),
    "0-0 is 0 in a fish": (5, "For this step 0-0 is just 0", "blank-wins-the-fish"),
    "a tied fish has no winner": (3, "a tie for fewest, nobody wins", "tied-fish"),
    "a match is rounds, dealt afresh": (5, "deal again, and find who opens", "keep-the-sheet"),
    "the target is checked after a round": (6, "finish the round before you look", "past-225"),
    "the highest total decides": (5, "highest total is the Goat", "two-past-the-post 6/past-225"),
    "a tie at the top plays on": (5, "tie for highest, play another round", "level-at-the-top"),
}

CLASSIC = {
    "7 tiles for two, else 5": (3, "Three or four players take 5 tiles", "deal-for-three"),
    "a line": (3, "the line has two open ends", "which-fit"),
    "one round and no points": (3, "no points, so one round is the whole game", "go-out"),
}

KOZEL = {
    "7 tiles in pairs": (5, "In pairs everybody takes 7 tiles", "deal-in-pairs"),
    "losers add their own pips": (5, "adds the pips in their own hand", "count-a-hand heavy-hand"),
    "a lone 0-0 is 25": (5, "0-0 and nothing else costs 25", "lone-blank drop-the-blank"),
    "with another tile it is 0": (5, "0-0 costs nothing at all", "blank-in-company"),
    "a pair adds its two hands": (5, "add the two together", "pair-adds-up"),
    "each valued on its own": (5, "value each hand on its own", "blank-in-a-pair"),
    "the winning side adds nothing": (5, "your side adds nothing", "winners-partner"),
    "after a tied fish the others add": (5, "Any other side still adds its own", "tied-fish"),
    "101 is the Goat": (5, "101 or more is the Goat", "is-there-a-goat dodge-the-goat"),
    "another target may be agreed": (5, "agree on another target", "short-match"),
}

THE_COUNT = {
    "it is the sum of the ends": (6, "add up the open ends", "four-arms 7/add-the-ends"),
    "a lone tile counts all its pips": (6, "first tile counts all its pips", "opening-points"),
    "a double counts both halves": (7, "at an end counts both halves", "double-at-the-end"),
    "a multiple of five scores": (6, "you score that many points", "first-five near-miss"),
    "the opening tile scores": (7, "The opening tile can score", "scoring-openings"),
    "the last tile scores": (7, "so can the very last tile", "last-tile-scores"),
    "20 is the most in Muggins": (7, "(5, 10, 15 or 20)", "twenty"),
}

TELEPHONE = {
    "two players or two pairs, 7 tiles": (6, "two players or two pairs", "who-can-play"),
    "the first double is the house": (6, "opening tile, but it may come later", "late-house"),
    "no other double branches": (6, "No other double does that", "second-double"),
    "its sides come first": (6, "Cover its two sides first", "open-the-house spot-the-arm"),
    "then up and down open": (6, "Up and down open", "use-an-arm"),
    "it counts while a side is bare": (6, "While a side is still bare", "house-at-an-end"),
    "and nothing after": (6, "The house counts nothing", "covered-house"),
    "an empty arm counts nothing": (6, "An empty arm counts nothing", "three-arms"),
    "up to four doubles a move": (6, "four doubles as one move", "two-doubles four-doubles"),
    "once the house is down": (6, "With the house on the table", "spot-the-doubles"),
    "each on its own open end": (6, "open when your turn began", "what-goes-together"),
    "one double stays legal": (6, "always lay just one instead", "what-goes-together"),
    "they are counted once": (6, "The count is taken once", "count-once"),
    "the winner collects, rounded": (6, "rounded to the nearest five", "collect"),
    "only from the other pair": (6, "only the other pair's pips", "pairs-prize"),
    "a fish's winner collects too": (6, "collects in the same way", "fish-prize"),
    "225 wins": (6, "225 or more wins the match", "past-225"),
}

MUGGINS = {
    "a line, one tile a turn": (7, "one line, two ends, one tile a turn", "spot-the-greed"),
    "points must be claimed": (7, "only if you claim them", "first-claim claim-with-a-double"),
    "a call takes them": (7, "and the points are yours", "first-call call-or-not sharp-eyes"),
    "or they are lost": (7, "If nobody calls, the points are lost", "too-late"),
    "a call may follow the last move": (7, "after the round's last move too", "last-call"),
    "the winner collects from all": (7, "all the other players' hands", "three-losers"),
    "summed, then rounded": (7, "add first, then round", "add-then-round"),
    "below ten, up": (7, "below ten, always round up", "one-pip round-six"),
    "from ten, the nearest": (7, "go to the nearest five", "add-then-round three-losers"),
    "0 stays 0": (7, "| Prize | 0 |", "no-pips"),
    "a tied fish gives nothing": (7, "A tied fish gives nothing", "tied-fish"),
    "200 wins": (7, "200 or more wins the match", "reach-200"),
}

PICTURES = {
    "Classic with seven pictures": (4, "seven pictures in place of", "cat-to-cat take-a-tile"),
    "five themes": (4, "Choose your pictures", "cat-to-cat take-a-tile fruit only-the-ends twins"),
    "the fewest tiles wins a fish": (4, "has the fewest tiles wins", "all-stuck"),
}

RELATIVES = {
    "Block deals 7 each": (8, "Everybody takes 7 tiles", "bigger-set"),
    "Block has no drawing": (8, "Nobody draws", "block-slip"),
    "its undealt tiles are out of play": (8, "stay out of play", "block-fish"),
    "who cannot lay passes": (8, "If you cannot lay a tile, you pass", "block-pass"),
    "All Fives has a spinner": (8, "The first double is a spinner", "all-fives-spinner"),
    "one tile a move": (8, "only one tile a move", "all-fives-one-tile"),
    "any tile opens": (8, "first player opens with any tile", "all-fives-opening"),
    "no claims": (8, "no need to claim", "all-fives-opening"),
    "the nearest five": (8, "2 makes 0, and 7 makes 5", "all-fives-rounding"),
    "35 is the most": (8, "35 in All Fives", "thirty-five"),
}

HOUSE_RULES = {
    "players": (8, "| players |", "four-players"),
    "teams": (8, "| teams |", "pairs"),
    "hand_size": (8, "| hand_size |", "four-players"),
    "target": (8, "| target |", "short-match 5/short-match"),
    "highest": (8, "| highest |", "bigger-set"),
    "opening": (8, "| opening |", "highest-double any-opening"),
    "winner_opens": (8, "| winner_opens |", "winner-opens"),
    "draw": (8, "| draw |", "no-drawing"),
    "blocked_by": (8, "| blocked_by |", "fish-both-ways 3/fish-by-tiles"),
    "rounding": (8, "| rounding |", "round-up all-fives-rounding"),
    "no highest double: the most pips": (8, "the higher half breaks a tie", "no-double"),
    "who opens after a fish": (8, "lightest hand on the winning side", "winner-opens"),
    "the unplayable is refused": (8, "cannot be played", "unplayable 6/who-can-play"),
}

PARTS = {
    "every game": EVERY_GAME,
    "Classic": CLASSIC,
    "Kozel": KOZEL,
    "the count": THE_COUNT,
    "Telephone": TELEPHONE,
    "Muggins": MUGGINS,
    "pictures": PICTURES,
    "relatives": RELATIVES,
    "house rules": HOUSE_RULES,
}
RULES = {f"{part}: {rule}": row for part, rows in PARTS.items() for rule, row in rows.items()}

# The rules that are our own reading, each with the option that bears on it.
OUR_READING = [
    (3, "0-0 is the last of the doubles", "opening"),
    (3, "2-1 comes next after 6-0", "opening"),
    (3, "If you can lay a tile, you must", "No option"),
    (3, "drawn empty before a fish", "draw=False"),
    (3, "A tie for fewest has no winner", "No option"),
    (4, "A fish goes to the fewest tiles", "No option"),
    (5, "whatever the partner holds", "No option"),
    (5, "After a tied fish the tied sides add nothing", "No option"),
    (6, "The count scores in play, and the winner collects", "No option"),
    (6, "covered before up and down open", "No option"),
    (6, "an empty arm counts nothing", "No option"),
    (6, "counted once, after the last", "No option"),
    (6, "rounded to the nearest five", 'rounding="up"'),
    *((lesson, "a tied fish gives nothing", "No option") for lesson in (6, 7)),
    *((lesson, "highest total means another round", "No option") for lesson in (5, 6, 7)),
]


def challenges(lesson, ids):
    """The challenges of a row. One that its lesson does not show is an error."""
    places = (each.rpartition("/") for each in ids.split())
    return [offered(int(other or lesson))[name] for other, _, name in places]


@pytest.mark.parametrize("rule", RULES)
def test_a_rule_is_taught_and_tried(rule):
    lesson, words, ids = RULES[rule]
    assert words in prose(lesson)
    assert challenges(lesson, ids)


def rules_tried(rows):
    """The rules by which the challenges of some rows are played."""
    return [each.scene.rules for lesson, _, ids in rows for each in challenges(lesson, ids)]


@pytest.mark.parametrize("option", OPTIONS)
def test_each_option_has_a_row_whose_challenge_changes_it(option):
    tried = rules_tried([HOUSE_RULES[option]])
    assert any(getattr(it, option) != getattr(as_rules(it.name), option) for it in tried)


def test_each_game_theme_and_choice_is_played_in_some_row():
    tried = rules_tried(RULES.values())
    assert {rules.name.lower() for rules in tried} == set(PRESETS)
    assert {rules.pictures for rules in tried} >= set(map(theme, THEMES))
    for option, values in CHOICES.items():
        assert {getattr(rules, option) for rules in tried} == set(values)


@pytest.mark.parametrize(("lesson", "words", "option"), OUR_READING)
def test_our_own_reading_is_owned_up_to(lesson, words, option):
    rows = prose(lesson, "Where tables differ").split("| |")
    assert any(words in row and option in row.partition(words)[2] for row in rows)
