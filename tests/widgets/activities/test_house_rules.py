"""The games compared, one deal under two sets of rules, and a control for every option."""

import re

import pytest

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
    Hand,
    Match,
    Round,
    activities,
)
from domino.drawing.option_words import menu
from domino.drawing.rule_words import in_brief
from domino.engine import PRESETS
from domino.engine.rules import CHOICES, OPTIONS
from domino.storage import my_rules
from domino.widgets.activities.exhibit import Exhibit
from domino.widgets.activities.twin_matches import (
    MOST_ROUNDS,
    ROUNDS_SEARCHED,
    deal_that_parts,
    first_parting,
    played,
)
from tests.widgets.playing import do, in_round, offered, play_until, words

# A game in which the option matters, a value for it, and what the second table says on parting.
CHANGES = {
    "players": (CLASSIC, 3, "3 players take 5 each from 28"),
    "teams": (CLASSIC.replace(players=4), True, "in pairs"),
    "hand_size": (CLASSIC, 3, "take 3 each"),
    "target": (KOZEL, 30, "The match is over"),
    "highest": (CLASSIC, 9, "from 55 tiles"),
    "opening": (CLASSIC, "highest-double", "opens with"),
    "next_opener": (KOZEL, "rotate", "opens with"),
    "redeal_at": (CLASSIC, 4, "too many doubles, so they dealt again"),
    "draw": (CLASSIC, False, "passes|The round is over"),
    "blocked_by": (BLOCK, "tiles", "The round goes to"),
    "rounding": (TELEPHONE, "up", r": \+\d*[05]\."),
    "settlement": (PARTNERSHIP, "winner-all", r": \+\d+\."),
    "lone_blank": (KOZEL, 10, r": \+10\."),
    "lone_six": (KOZEL.replace(hand_size=2, draw=False), 50, r": \+50\."),
    "open_at": (KOZEL, 13, r"Remembered for"),
    "remember": (COURTYARD_KOZEL, False, r"^The totals are now: [^.]*\.$"),
    "eggs": (KOZEL.replace(draw=False, blocked_by="tiles"), True, "Eggs waiting"),
}


@pytest.mark.parametrize("option", OPTIONS)
def test_every_option_can_make_the_games_part(option):
    rules, value, fact = CHANGES[option]
    pair = rules, rules.replace(**{option: value})
    seed = deal_that_parts(pair, 0)
    parting = first_parting(pair, seed)
    assert re.search(fact, parting.facts[1])
    one, other = (list(played(each, seed)) for each in pair)
    for rounds in zip(one[: parting.round], other, strict=False):
        assert rounds[0].line[-1].history == rounds[1].line[-1].history
    for at in range(parting.moves):
        mine, theirs = one[parting.round].line[at], other[parting.round].line[at]
        assert (mine.hands, mine.history) == (theirs.hands, theirs.history)


@pytest.mark.parametrize("rules", PRESETS.values(), ids=str)
def test_the_same_rules_never_part(rules):
    assert first_parting((rules, rules), 5) is None


def test_a_far_target_stops_the_replay_and_says_so():
    panel = activities.SideBySide(KOZEL, KOZEL.replace(target=10**6))
    panel.act(f"replay.round:{MOST_ROUNDS}")
    panel.act("replay.step:last")
    assert f"The replay stops after {MOST_ROUNDS} rounds" in panel.html
    assert "is the Goat!" in panel.html


def test_stepping_shows_the_games_alike_then_parting_then_parted():
    panel = activities.SideBySide(CLASSIC, BLOCK, seed=3)
    while "So far the two games are the same" in panel.html:
        panel.act("replay.step:forward")
    assert re.findall('class="fact">(.*?)<', panel.html) == ["A draws.", "A passes."]
    assert "Here they part!" in panel.announcement
    moves = panel.replay.moves
    panel.act("replay.step:last")
    assert f"They parted at move {moves}." in panel.html
    panel.act("replay.parting")
    assert panel.replay.moves == moves


def test_a_search_finds_a_parting_or_admits_that_it_did_not():
    panel = activities.SideBySide(CLASSIC, CLASSIC.replace(blocked_by="tiles"))
    assert "On this deal the change makes no difference" in panel.html
    panel.act("replay.search")
    assert "Pips left" in panel.html
    assert "Tiles left" in panel.html
    panel = activities.SideBySide(BLOCK, BLOCK.replace(rounding="up"))
    panel.act("replay.search")
    assert f"{ROUNDS_SEARCHED} more rounds the games never parted" in panel.html


@pytest.mark.parametrize("option", OPTIONS)
def test_every_option_has_a_control_that_reaches_the_table(option):
    rules, value, _ = CHANGES[option]
    panel = activities.HouseRules(rules)
    assert f'data-change="option:{option}"' in panel.html
    panel.act(f"option:{option}:{value}")
    assert panel.rules == panel.game.rules == rules.replace(**{option: value})
    assert panel.replay.rules[1] == panel.rules != panel.replay.rules[0]


def test_every_value_of_an_option_is_on_offer():
    assert all(set(menu(name)) >= set(CHOICES[name]) for name in CHOICES)
    tiles = re.findall(r">(\d-\d) first<", activities.HouseRules().html)
    assert sorted(tiles) == sorted(f"{high}-{low}" for high in range(7) for low in range(high + 1))


def test_unusual_values_show_and_can_be_come_back_to():
    odd = {"opening": "9-7", "redeal_at": 7, "lone_blank": 3, "lone_six": 40, "open_at": 20}
    panel = activities.HouseRules(rules := KOZEL.replace(highest=9, **odd))
    chosen = re.findall(r'option:(\w+)">(?:(?!</select).)*value="([^"]*)" selected', panel.html)
    assert dict(chosen).items() >= {name: str(value) for name, value in odd.items()}.items()
    panel.act("option:open_at:13")
    panel.act("option:open_at:20")
    assert panel.rules == rules
    panel.act("option:highest:6")
    assert "9-7 cannot open" in words(panel)
    assert 'value="9-7" selected' in panel.html


def test_block_to_100_takes_a_number_and_one_press():
    panel = activities.HouseRules("block")
    panel.act("option:target:100")
    assert "a target of 100. Change “End of round”." in panel.announcement
    do(panel, "mend:settlement:winner")
    assert panel.game.rules == BLOCK.replace(target=100, settlement="winner", rounding="none")


@pytest.mark.parametrize(
    ("rules", "act", "advice", "cures"),
    [
        (KOZEL, "teams:True", "Players", ["players:4"]),
        (TELEPHONE, "players:4", "Sides", ["teams:True"]),
        (TELEPHONE, "players:3", "Players", []),
        (CLASSIC, "highest:3", "Tiles each", ["hand_size:3", "hand_size:4", "hand_size:5"]),
        (CLASSIC, "eggs:True", "End of round", ["settlement:losers"]),
        (FIVES_AND_THREES, "settlement:winner", "End of round", []),
    ],
)
def test_a_refusal_says_what_to_change(rules, act, advice, cures):
    panel = activities.HouseRules(rules)
    panel.act(f"option:{act}")
    assert f"Change “{advice}”." in words(panel)
    assert [each[5:] for each in offered(panel) if each.startswith("mend:")] == cures


@pytest.mark.parametrize(
    ("acts", "reason"),
    [
        ("option:players:3 option:teams:True", "need four players, not 3"),
        ("game:telephone option:players:3", "Telephone is for two players or two pairs"),
        ("option:hand_size:15", "need 30 tiles"),
        ("option:highest:2", "this set has only 6"),
        ("option:target:100", "Classic has no points"),
        ("game:kozel option:target:-5", "1 or more, not -5"),
        ('game:kozel option:target:"><i>', "&lt;i&gt;"),
    ],
)
def test_an_unplayable_combination_gets_its_reason(acts, reason):
    panel = activities.HouseRules()
    for act in acts.split():
        panel.act(act)
    assert reason in panel.html
    assert "<i>" not in panel.html
    assert "page:play" not in offered(panel)
    panel.act("game")
    assert "cannot be played" not in panel.html


def test_an_unplayable_choice_is_kept_until_another_mends_it():
    panel = activities.HouseRules(KOZEL)
    panel.act("option:teams:True")
    panel.act("option:players:4")
    assert panel.rules == KOZEL.replace(players=4, teams=True)
    assert panel.rules.hand_size == 7
    panel.act("against:telephone")
    assert panel.replay.rules[0] == TELEPHONE.replace(players=4, teams=True)


def test_a_game_that_borrows_a_name_is_not_taken_for_its_owner():
    ours = BLOCK.replace(name="Kozel")
    panel = activities.HouseRules(ours)
    panel.act("option:players:3")
    panel.act("game")
    assert panel.rules == ours
    panel.act("game:kozel")
    assert panel.rules == KOZEL


def test_an_option_that_changes_nothing_says_so():
    panel = activities.HouseRules()
    panel.act("option:rounding:up")
    assert "no effect: nothing is rounded" in panel.html


def test_a_round_is_played_by_your_own_rules_on_a_deal_that_was_not_shown():
    panel = activities.HouseRules()
    assert panel.game.hands != panel.replay.matches[1][0].line[0].hands
    panel.act("option:hand_size:2")
    assert panel.pause() is None
    panel.act("page:play")
    while not panel.game.is_over:
        move = panel.game.legal_moves[0]
        mine = f"drop:{move.tile}:{move.end or ''}" if move.tile else move.kind
        panel.act(mine if panel.can_move else "tick")
        panel.settle()
    assert [len(hand) for hand in panel.game.setup.hands] == [2, 2]
    panel.act("page:card")
    assert "2 tiles each" in panel.html


def test_the_comparison_says_what_the_rules_say():
    columns = [in_brief(each) for each in (CLASSIC, KOZEL, TELEPHONE, MUGGINS, BLOCK, ALL_FIVES)]
    row = {feature: [each[feature] for each in columns] for feature in columns[0]}
    assert row["Match"][:4] == ["one round", "101 is the Goat", "225 wins", "200 wins"]
    assert row["Tiles each"][1:3] == ["7 for two, else 5; 7 in pairs", "7"]
    assert [words == "four arms" for words in row["Layout"]] == [0, 0, 1, 0, 0, 1]
    assert ["claimed" in words for words in row["Points in play"]] == [0, 0, 0, 1, 0, 0]


def test_the_comparison_marks_just_the_differences_and_keeps_names_as_text():
    html = activities.Comparison(CLASSIC, BLOCK.replace(name="<b>Ours"))._repr_html_()
    assert re.findall('font-weight: 700">(.*?)<', html) == ["7", "pass"]
    assert "&lt;b&gt;Ours" in html


@pytest.mark.parametrize("option", sorted({*OPTIONS} - {"players", "teams"}))  # in the heading
def test_the_comparison_marks_any_option(option):
    rules, value, _ = CHANGES[option]
    html = activities.Comparison(rules, rules.replace(**{option: value}))._repr_html_()
    assert re.findall('font-weight: 700">(.*?)<', html)


def test_the_comparison_of_the_three_games_from_real_tables():
    def marked(*games):
        return re.findall('font-weight: 700">(.*?)<', activities.Comparison(*games)._repr_html_())

    assert marked(KOZEL, COURTYARD_KOZEL) == [
        *("2, or two pairs", "7", "last to lay opens"),
        *("at 5 doubles", "13 to open", "is remembered", "makes eggs"),
    ]
    assert marked(BLOCK, PARTNERSHIP) == [
        *("two pairs", "highest double", "next seat opens", "winner adds losers’ pips", "100 wins")
    ]
    assert {"any tile", "nobody", "exactly 61 wins", "adds 1"} < {*marked(BLOCK, FIVES_AND_THREES)}


def replayed(rules, seed):
    """The first table's totals and words at the end of each round, with that round."""
    panel = activities.SideBySide(rules, rules, seed=seed)
    for number, each in enumerate(panel.replay.matches[0]):
        panel.act(f"replay.round:{number}")
        panel.act("replay.step:last")
        totals = re.search('class="standing"><b>(.*?)</b>', panel.html)[1]
        yield [*map(int, re.findall(r"\d+", totals))], words(panel), each.line[-1]


def test_a_replay_holds_back_small_losses_and_eggs():
    rules, said = COURTYARD_KOZEL.replace(draw=False, blocked_by="tiles", lone_blank=0), ""
    for seed in range(6):
        written, held, eggs = [0, 0], [0, 0], 0
        for totals, text, game in replayed(rules, seed):
            sizes, pips = [*map(len, game.hands)], [hand.pips for hand in game.hands]
            if sizes[0] == sizes[1]:
                eggs += sum(pips)
            else:
                loser = sizes.index(max(sizes))
                loss, held, eggs = pips[loser] + held[loser] + eggs, [0, 0], 0
                (written if written[loser] or loss >= 13 else held)[loser] += loss
            assert totals == written
            said += text
    assert "only remembered" in said
    assert "The eggs go to" in said


def test_a_replay_in_pairs_plays_on_past_a_partner_and_ends_on_exactly_61():
    rounds = [*replayed(FIVES_AND_THREES.replace(players=4, teams=True, hand_size=7), 1)]
    assert [game.history[0].seat for *_, game in rounds] == [n % 4 for n in range(len(rounds))]
    assert [max(totals) < 61 for totals, *_ in rounds[:-1]] == [True] * (len(rounds) - 1)
    assert max(rounds[-1][0]) == 61
    assert "exactly the target!" in rounds[-1][1]
    out = [(text, game) for _, text, game in rounds if "lays the last tile" in text]
    assert out
    for text, game in out:
        assert game.hands[game.history[-1].seat % 2 :: 2] == (Hand(), Hand())
        assert "Going out adds 1" in text


def test_a_fish_that_decides_nothing_is_no_parting():
    pair = FIVES_AND_THREES, FIVES_AND_THREES.replace(blocked_by="tiles")
    assert [first_parting(pair, seed) for seed in range(4)] == [None] * 4


def test_a_sheet_in_a_guess_shows_what_is_remembered():
    game = Round.from_hands(COURTYARD_KOZEL, ["1-1", "3-2"]).play("1-1")
    assert "Remembered for B: 5." in Exhibit(Match(COURTYARD_KOZEL).add(game)).html()


def keep(panel, name):
    do(panel, "page:keep").act("keep", **{"rules-name": name})
    return words(panel)


def test_rules_are_kept_changed_and_forgotten_with_a_question_first():
    panel = activities.HouseRules(short := KOZEL.replace(target=51))
    assert "Type a name" in keep(panel, " ")
    assert "Kozel is one of the course’s own games" in keep(panel, "kozel")
    assert "<i>Ours is kept." in keep(panel, "<i>Ours")
    assert "<i>" not in panel.html
    assert (my_rules.kept(), panel.game.rules.name) == ({"<i>ours": short}, "<i>Ours")

    other = activities.HouseRules("<i>ours")
    other.act("option:target:75")
    assert "Replace them with these?" in keep(other, "<i>Ours")
    do(other, "cancel").act("replace")
    assert my_rules.named("<i>ours").target == 51
    keep(other, "<i>Ours")
    do(other, "replace")
    assert my_rules.named("<i>ours").target == 75

    panel.act("ask-to-forget:<i>ours")
    do(panel, "page:rules").act("forget")
    assert my_rules.kept()
    do(panel, "page:keep").act("ask-to-forget:<i>ours")
    do(panel, "forget")
    assert (my_rules.kept(), panel.rules) == ({}, short)
    other.act("game:<i>ours")
    assert "no longer kept" in words(other)


def test_naming_the_rules_interrupts_no_game():
    panel = play_until(do(activities.HouseRules(KOZEL, pace=0), "page:play"), in_round(1))
    game = panel.game
    keep(panel, "Ours")
    assert panel.game is game


def test_the_card_is_handed_over_as_a_page_to_print(monkeypatch):
    panel, files = activities.HouseRules(my_rules.keep("<i>Ours", KOZEL.replace(target=51))), {}
    monkeypatch.setattr(panel, "download", files.__setitem__)
    do(panel, "page:card", "download")
    assert "<title>&lt;i&gt;Ours: the rules</title>" in files["rules-i-ours.html"]
    assert "51 or more" in files["rules-i-ours.html"]
