"""Which kinds of question go on each lesson's worksheet, at each level."""

from typing import NamedTuple

from domino.challenges.generators import (
    chance,
    conditions,
    counting,
    events,
    experiments,
    games,
    hidden,
    matches,
    samples,
    tiles,
)
from domino.challenges.generators.question import Kind
from domino.course.sheets.cases import case, in_game, setting
from domino.engine.presets import (
    BLOCK,
    CLASSIC,
    COURTYARD_KOZEL,
    FIVES_AND_THREES,
    KOZEL,
    MUGGINS,
    PARTNERSHIP,
    TELEPHONE,
)
from domino.text import N_


class Worksheet(NamedTuple):
    """A page has room for six questions, and an experiment takes the room of two."""

    reminder: str
    support: list[Kind]
    core: list[Kind]
    stretch: list[Kind]


_SMALL = BLOCK.replace(highest=3, hand_size=3)
_CLEAR_LEAD = setting(samples.luck_or_not, (100,), best=0.75)

WORKSHEETS = {
    "01-the-tiles": Worksheet(
        N_("The dots on a tile are called pips."),
        support=[
            *[setting(counting.pips, most=5)] * 2,
            setting(counting.compare, more=True, apart=(3, 6)),
            counting.one_sum,
            setting(counting.fill_in, most=5),
            setting(counting.split, (2, 4)),
        ],
        core=[
            counting.pips,
            counting.most_pips,
            counting.two_sums,
            counting.fill_in,
            counting.split,
            counting.missing,
        ],
        stretch=[
            setting(counting.all_pips, (13, 22)),
            counting.how_many_more,
            setting(counting.hidden_half, (12, 20), whole=1),
            counting.riddle,
            counting.every_way,
            setting(counting.missing, told=False),
        ],
    ),
    "02-a-thousand-years": Worksheet(
        N_("A 6 and a 2 is the same throw as a 2 and a 6, and it makes the same tile."),
        support=[
            tiles.throw,
            setting(tiles.not_thrown, 4),
            setting(tiles.throws, (3, 5)),
            setting(tiles.other_dice, (2, 3)),
            *[setting(tiles.evidence, told=True)] * 2,
        ],
        core=[tiles.throw, tiles.not_thrown, tiles.throws, tiles.other_dice, *[tiles.evidence] * 2],
        stretch=[
            setting(tiles.throws, (6, 8)),
            *[tiles.high_throws] * 2,
            setting(tiles.other_dice, (10, 12)),
            tiles.which_set,
            tiles.evidence,
        ],
    ),
    "03-classic": Worksheet(
        N_(
            "1-1 opens; failing that 2-2, and so on up to 6-6, then 0-0. With no double, 1-0, 2-0 …"
        ),
        support=[
            case(games.opener, CLASSIC, "early-double", hand_size=3),
            *[case(games.fits, CLASSIC, "short", hand_size=4)] * 2,
            games.what_now,
            case(games.fish, _SMALL, "won"),
            case(games.fish, _SMALL, "won", blocked_by="tiles"),
        ],
        core=[
            case(games.opener, CLASSIC),
            *[case(games.fits, CLASSIC)] * 2,
            games.what_now,
            case(games.fish, CLASSIC, draw=False),
            case(games.fish, CLASSIC, "won", draw=False, players=3, blocked_by="tiles"),
        ],
        stretch=[
            case(games.opener, CLASSIC, "no-double", hand_size=4),
            case(games.opener, CLASSIC, "late-double", players=4, hand_size=4),
            *[games.moves] * 2,
            case(games.fish, BLOCK, "close", players=3),
            case(games.fish, BLOCK, "close", players=4, teams=True),
        ],
    ),
    "04-picture-dominoes": Worksheet(
        N_("For a grown-up to read aloud. Two tiles fit if they have a picture that is the same."),
        support=[
            *[setting(tiles.picture_fits, 2)] * 3,
            *[setting(tiles.picture_double, 2)] * 2,
            setting(tiles.picture_count, 3, (1, 3)),
        ],
        core=[*[tiles.picture_fits] * 4, tiles.picture_double, tiles.picture_count],
        stretch=[
            *[setting(tiles.picture_fits, fitting=False)] * 2,
            *[tiles.picture_gap] * 3,
            setting(tiles.picture_count, 8, (4, 6)),
        ],
    ),
    "05-kozel": Worksheet(
        N_(
            "Losers add their own pips. A hand of only 0-0 counts {lone_blank}. "
            "Whoever reaches {target} is the Goat."
        ),
        support=[
            *[case(games.hand, KOZEL, "light")] * 2,
            case(games.hand, KOZEL, "lone-blank"),
            *[case(games.settlement, KOZEL, "little-left")] * 2,
            setting(games.goat, (3, 3)),
        ],
        core=[
            case(games.hand, KOZEL, "no-blank"),
            case(games.hand, KOZEL, "lone-blank"),
            case(games.hand, KOZEL, "blank-in-company"),
            case(games.settlement, KOZEL, players=3),
            case(games.settlement, KOZEL, players=4, teams=True),
            games.goat,
        ],
        stretch=[
            setting(counting.hidden_half, (24, 40), whole=3),
            *[games.to_spare] * 2,
            case(games.settlement, KOZEL, "fish", players=3),
            case(games.settlement, KOZEL, "much-left", players=4, teams=True),
            setting(games.goat, (7, 10)),
        ],
    ),
    "06-telephone": Worksheet(
        N_(
            "Add up the open ends. A double at an end counts both halves; the house, only until "
            "both its flanks are covered. At the end, the losers’ pips are rounded to the "
            "nearest five."
        ),
        support=[
            case(games.count, TELEPHONE, "short", "plain"),
            *[case(games.count, TELEPHONE, "short", "house")] * 2,
            setting(games.best_move, TELEPHONE.replace(hand_size=4), held=(2, 3)),
            setting(games.rounding, TELEPHONE, most=19),
            case(games.settlement, TELEPHONE, "little-left"),
        ],
        core=[
            *[case(games.count, TELEPHONE, ends) for ends in ("house", "empty-arms", "arms")],
            setting(games.best_move, TELEPHONE),
            case(games.rounding, TELEPHONE),
            case(games.settlement, TELEPHONE),
        ],
        stretch=[
            case(games.count, TELEPHONE, "arms", "double"),
            *[setting(games.wanted_tiles, TELEPHONE)] * 2,
            setting(games.best_move, TELEPHONE.replace(hand_size=10), held=(8, 10)),
            setting(games.unrounded, TELEPHONE),
            case(games.settlement, TELEPHONE, "much-left", players=4, teams=True),
        ],
    ),
    "07-muggins": Worksheet(
        N_(
            "Add up the open ends; a double counts both halves. At the end, round up to a five "
            "below ten, and else to the nearest."
        ),
        support=[
            *[case(games.count, MUGGINS, "short", end) for end in ("plain", "plain", "double")],
            setting(games.best_move, MUGGINS.replace(hand_size=4), held=(2, 3)),
            setting(games.rounding, MUGGINS, most=19),
            case(games.settlement, MUGGINS, "little-left"),
        ],
        core=[
            *[case(games.count, MUGGINS, ends) for ends in ("plain", "double")],
            *[setting(games.best_move, MUGGINS)] * 2,
            case(games.rounding, MUGGINS),
            case(games.settlement, MUGGINS, players=3),
        ],
        stretch=[
            *[setting(games.wanted_tiles, MUGGINS)] * 2,
            *[setting(games.best_move, MUGGINS.replace(hand_size=10), held=(8, 10))] * 2,
            setting(games.unrounded, MUGGINS),
            case(games.settlement, MUGGINS, "much-left", players=4),
        ],
    ),
    "08-house-rules": Worksheet(
        N_("The same tiles can have another winner at another table."),
        support=[
            setting(games.two_openings, CLASSIC.replace(hand_size=3)),
            *[setting(games.two_fishes, BLOCK.replace(highest=4, hand_size=4))] * 2,
            *[setting(games.three_roundings, size) for size in (1, 2)],
            setting(games.other_set, (3, 4)),
        ],
        core=[
            setting(games.two_openings, CLASSIC.replace(players=3)),
            *[setting(games.two_fishes, BLOCK)] * 2,
            *[setting(games.three_roundings, size) for size in (2, 4)],
            games.other_set,
        ],
        stretch=[
            setting(games.two_openings, CLASSIC.replace(players=4, hand_size=5)),
            *[setting(games.two_fishes, BLOCK.replace(players=3))] * 2,
            setting(games.three_roundings, 7),
            setting(games.other_set, (8, 9)),
            tiles.which_set,
        ],
    ),
    "09-the-odds-of-a-hand": Worksheet(
        N_("A chance, or probability, is the outcomes that you want ÷ all the outcomes."),
        support=[
            experiments.deal_hands,
            events.or_not,
            setting(chance.hands, (4, 5), (2, 2)),
            setting(chance.no_number, (2, 2)),
            setting(chance.doubles, (2, 2), (2, 2)),
        ],
        core=[
            experiments.deal_hands,
            chance.one_tile,
            chance.hands,
            chance.no_number,
            chance.doubles,
        ],
        stretch=[
            experiments.deal_hands,
            setting(chance.hands, (9, 11), (4, 5)),
            chance.which_pile,
            setting(chance.no_number, (3, 5), lacks=False),
            setting(chance.doubles, (6, 6), (4, 5)),
        ],
    ),
    "10-the-bazaar": Worksheet(
        N_("For one thing and then another, multiply their chances."),
        support=[
            experiments.draw_tiles,
            *[chance.after_a_miss] * 2,
            setting(chance.second_draw, (4, 6), (2, 2)),
            setting(chance.longest_run, (4, 6)),
        ],
        core=[
            experiments.draw_tiles,
            *[chance.next_fits] * 2,
            chance.second_draw,
            chance.longest_run,
        ],
        stretch=[
            experiments.draw_tiles,
            chance.next_fits,
            setting(chance.second_draw, (9, 14), (4, 4)),
            chance.mean_draws,
            chance.how_many_fit,
        ],
    ),
    "11-a-million-games": Worksheet(
        N_("About 19 times in 20, an estimate is within its margin of the true chance."),
        support=[
            experiments.play_rounds,
            *[samples.estimate] * 2,
            setting(samples.more_rounds, (2,)),
            _CLEAR_LEAD,
        ],
        core=[
            experiments.play_rounds,
            *[samples.read_a_run] * 2,
            samples.more_rounds,
            samples.luck_or_not,
        ],
        stretch=[
            experiments.play_rounds,
            samples.read_a_run,
            samples.rounds_needed,
            samples.wins_needed,
            setting(samples.luck_or_not, (900, 2500, 10_000), best=0.54),
        ],
    ),
    "12-hidden-hands": Worksheet(
        N_(
            "You play Block with B and C, with the set from 0-0 to 4-4. At first, count every way "
            "of sharing the hidden tiles as equally likely."
        ),
        support=[*[hidden.must_hold] * 3, *[hidden.either_holder] * 2, setting(hidden.holder, "B")],
        core=[
            *[hidden.must_hold] * 2,
            hidden.possible_hands,
            *[setting(hidden.holder, who) for who in "BBC"],
        ],
        stretch=[
            *[hidden.possible_hands] * 2,
            *[setting(hidden.holder, "C")] * 2,
            *[hidden.holds_both] * 2,
        ],
    ),
    "13-strategy": Worksheet(
        N_("The hands lie open here. Try each of your moves, and look at what it leaves."),
        support=[*[setting(games.block, 2)] * 2, *[setting(games.safe, 2)] * 2, *[_CLEAR_LEAD] * 2],
        core=[*[games.block] * 2, *[games.safe] * 2, *[samples.luck_or_not] * 2],
        stretch=[
            *[setting(games.block, 5, choices=4)] * 2,
            *[setting(games.safe, 5, choices=4)] * 2,
            *[samples.wins_needed] * 2,
        ],
    ),
    "14-chains-and-rings": Worksheet(
        N_("Halves touch in pairs, so look for the numbers that show an odd number of times."),
        support=[
            *[setting(tiles.chain, 3, highest=3)] * 4,
            setting(tiles.close_the_ring, 3),
            setting(tiles.whole_set_ring, (2, 3)),
        ],
        core=[*[tiles.chain] * 4, tiles.close_the_ring, tiles.whole_set_ring],
        stretch=[
            *[setting(tiles.chain, 7, highest=6)] * 3,
            *[setting(tiles.close_the_ring, 9)] * 2,
            tiles.left_out,
        ],
    ),
    "15-number-games": Worksheet(
        N_("For a grown-up to read aloud. Touch each dot as you count."),
        support=[
            setting(counting.how_many, (2, 5)),
            setting(counting.hidden_half, (3, 5)),
            setting(counting.makes, (3, 5), size=4),
            counting.ten_frame,
            *[setting(counting.compare, more, apart=(4, 6)) for more in (True, False)],
        ],
        core=[
            setting(counting.how_many, (5, 10)),
            setting(counting.hidden_half, (6, 10)),
            setting(counting.makes, (6, 8), size=6),
            setting(counting.ten_pairs, 3),
            *[setting(counting.compare, more, apart=(1, 2)) for more in (True, False)],
        ],
        stretch=[
            setting(counting.all_pips, (11, 16)),
            setting(counting.hidden_half, (10, 15), whole=1),
            counting.every_way,
            setting(counting.ten_pairs, 4),
            counting.how_many_more,
            counting.riddle,
        ],
    ),
    "16-what-are-the-chances": Worksheet(
        N_(
            "When outcomes are equally likely, probability = outcomes in the event ÷ all outcomes. "
            "Along the branches of a tree, multiply."
        ),
        support=[
            experiments.one_tile_often,
            setting(events.scale, 2),
            setting(events.or_not, 6),
            setting(events.grid, 3, back=False, begun=True),
            setting(events.tree, back=True, wanted=[(2,)], begun=True),
        ],
        core=[
            experiments.one_tile_often,
            setting(events.scale, 4),
            events.or_not,
            setting(events.grid, 4, back=True),
            setting(events.tree, back=False, wanted=[(2,), (0,)]),
        ],
        stretch=[
            experiments.one_tile_often,
            setting(events.scale, 8, compound=True),
            events.enough_pips,
            setting(events.grid, 4, back=False),
            setting(events.tree, back=False, wanted=[(1,), (1, 2)]),
        ],
    ),
    "17-at-a-real-table": Worksheet(
        N_(
            "Losses are only remembered until they add up to 13, and a win wipes them. After that "
            "every loss is written. The hands of a tied fish wait, as eggs, for the next loser. "
            "A lone 0-0 counts {lone_blank}."
        ),
        support=[
            case(games.hand, COURTYARD_KOZEL, "light"),
            *[case(matches.entry, COURTYARD_KOZEL, "little-left", "no-eggs")] * 2,
            *[matches.losses] * 2,
            matches.eggs,
        ],
        core=[
            case(matches.entry, COURTYARD_KOZEL, "remembered", "no-eggs"),
            case(matches.entry, COURTYARD_KOZEL, "eggs"),
            setting(matches.losses, (4, 4)),
            setting(matches.losses, (5, 5), wins=True),
            matches.eggs,
            setting(matches.eggs, opens=False),
        ],
        stretch=[
            case(matches.entry, COURTYARD_KOZEL, "remembered", "eggs"),
            case(matches.entry, COURTYARD_KOZEL, "eggs", players=4, teams=True),
            *[setting(matches.losses, (7, 8), wins=True)] * 2,
            *[matches.hidden_tie] * 2,
        ],
    ),
    "18-round-the-world": Worksheet(
        N_(
            "Partnership: the winners score the other pair’s pips. Fives and Threes: add the "
            "ends, and score a point for each 3, and each 5, if they go in exactly. Going out "
            "adds 1. A move that would pass 61 scores nothing."
        ),
        support=[
            *[in_game(games.settlement, PARTNERSHIP, "one-each")] * 2,
            *[in_game(matches.points, FIVES_AND_THREES, "short", "scores", "far-from-the-target")]
            * 4,
        ],
        core=[
            in_game(games.settlement, PARTNERSHIP),
            in_game(games.fish, PARTNERSHIP, "won"),
            in_game(matches.points, FIVES_AND_THREES, "double", "scores", "far-from-the-target"),
            in_game(matches.points, FIVES_AND_THREES, "scores", "near-the-target"),
            *[in_game(games.best_move, FIVES_AND_THREES)] * 2,
        ],
        stretch=[
            in_game(games.settlement, PARTNERSHIP, "fish"),
            matches.two_islands,
            in_game(matches.points, FIVES_AND_THREES, "out", "scores", "near-the-target"),
            in_game(games.best_move, FIVES_AND_THREES, hand_size=10),
            *[matches.counts_for] * 2,
        ],
    ),
    "19-your-own-questions": Worksheet(
        N_("“Given” means: keep only the outcomes that agree, and count among those."),
        support=[
            *[setting(conditions.read_a_function, 4)] * 2,
            *[conditions.given_a_number] * 2,
            setting(conditions.two_clues, (3, 3)),
            conditions.group_the_rounds,
        ],
        core=[
            setting(conditions.read_a_function, 7),
            conditions.given_a_number,
            *[conditions.two_clues] * 2,
            *[conditions.group_the_rounds] * 2,
        ],
        stretch=[
            conditions.given_a_number,
            *[setting(conditions.two_clues, (6, 8))] * 3,
            *[conditions.which_way_round] * 2,
        ],
    ),
}
