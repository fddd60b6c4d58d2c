"""Practice, with its answers worked out again by hand from each position."""

import re
from fractions import Fraction
from functools import partial
from itertools import islice

import pytest

from domino import BLOCK, CLASSIC, KOZEL, MUGGINS, TELEPHONE, DominoError, Tile
from domino.challenges.attempt import Attempt, solution
from domino.challenges.generators.practice import TOPICS, questions, read_topics
from domino.challenges.proof import prove
from domino.engine.presets import PRESETS, as_rules
from domino.engine.rules import CHOICES, OPTIONS
from tests.challenges.generators import by_hand

PAIRS = {"players": 4, "teams": True}
COURTYARD, PARTNERSHIP, PUB = map(as_rules, ("Courtyard Kozel", "Partnership", "Fives and Threes"))
GAMES = [
    *PRESETS.values(),
    *(rules.replace(**PAIRS) for rules in (KOZEL, COURTYARD, PUB)),
    *(rules.replace(players=3) for rules in (MUGGINS, PUB)),
    KOZEL.replace(open_at=13, players=3),
    KOZEL.replace(eggs=True),
    KOZEL.replace(redeal_at=3, next_opener="winner"),
    KOZEL.replace(lone_blank=10, lone_six=50),
    COURTYARD.replace(remember=False),
    TELEPHONE.replace(opening="3-2", rounding="up", next_opener="last-tile"),
    TELEPHONE.replace(settlement="winner-all", **PAIRS),
    MUGGINS.replace(lone_six=50, lone_blank=25, next_opener="rotate"),
    PARTNERSHIP.replace(settlement="winner-all"),
    PARTNERSHIP.replace(blocked_by="lightest-hand"),
    BLOCK.replace(settlement="winner", rounding="none", target=100),
]


def worth(hand, rules):
    lone = {"0-0": rules.lone_blank, "6-6": rules.lone_six or 12}
    return lone.get(hand, by_hand.pips(hand))


def rounded(pips, rules):
    ways = {"none": pips, "up": -5 * (-pips // 5), "muggins": by_hand.rounded(pips, "Muggins")}
    return ways.get(rules.rounding, by_hand.rounded(pips, "Telephone"))


def settled(hands, side, rules):
    own, every = (sum(worth(hands[name], rules) for name in names) for names in (side, hands))
    if rules.settlement == "losers":
        return own
    return rounded(every if rules.settlement == "winner-all" else every - own, rules)


def stated(pattern, task):
    """The number that a task gives, or 0."""
    return int((re.search(pattern, task) or [0, 0])[1])


def solved(challenge):
    """The right choices, or the right number, from what the learner is shown."""
    scene, rules = challenge.scene, challenge.scene.rules
    task = challenge.task.partition(": ")[2]
    if challenge.id == "hand":
        return worth(str(scene.tiles), rules) if "worth" in task else by_hand.pips(str(scene.tiles))
    if challenge.id == "rounding":
        return rounded(stated(r"(\d+)", task), rules)
    table = ", ".join(f"{tile} {end}" for tile, end in scene.game.layout.placements)
    hands = dict(zip("ABCD", map(str, scene.game.hands), strict=False))
    side = set(re.findall(r"\b[A-D]\b", task))
    if challenge.id == "count":
        return by_hand.count(table)
    if challenge.id == "points":
        count = by_hand.count(table)
        if rules.name != "Fives and Threes":
            return 0 if count % 5 else count
        made = by_hand.fives_and_threes(count) + ("go out" in task)
        return made if stated(r"had (\d+)", task) + made <= 61 else 0
    if challenge.id == "settlement":
        return settled(hands, side, rules)
    if challenge.id == "written":
        loss = settled(hands, side, rules) + stated(r"Eggs waiting: (\d+)", task)
        loss += stated(r"Remembered for .*?: (\d+)", task)
        return loss if stated(r" was (\d+)", task) or loss >= rules.open_at else 0
    if challenge.id == "fits":
        hand = hands["ABCD"[scene.you]]
        return [f"{a}-{b}" for a, b in by_hand.fitting(table, hand, rules.house)]
    if challenge.id == "opener":
        return [by_hand.opener(hands, rules.opening)]
    if rules.teams:
        of = partial(min, key=by_hand.pips) if "lightest" in challenge.task else " ".join
        hands = {f"{a} and {b}": of([hands[a], hands[b]]) for a, b in ("AC", "BD")}
    return [by_hand.lightest(hands, "tiles" if "fewest tiles" in challenge.task else "pips")]


@pytest.mark.parametrize("rules", [None, *GAMES], ids=str)
def test_every_answer_is_right_and_is_the_one_that_marking_wants(rules):
    made = list(islice(questions(rules=rules, seed=3), 70))
    for challenge in made:
        right = [choice.text for choice in challenge.choices if choice.right]
        assert (right or int(challenge.answer)) == solved(challenge)
        prove(challenge)
        assert challenge.hints and solution(challenge).text
        assert not challenge.is_stated
        for slip in challenge.fact.slips if challenge.kind == "number" else ():
            assert Attempt(challenge).answer(str(slip.value))[:2] == ("wrong", slip.why)
    asked, others = {each.id for each in made}, {"bonds", "probability"}
    if rules:
        assert asked == {name for name, topic in TOPICS.items() if topic.suits(rules)}
    assert rules or asked == set(TOPICS) - others - {"points", "written"}
    assert not asked & others


def test_those_games_have_every_choice_of_every_option():
    for option in OPTIONS[OPTIONS.index("opening") :]:
        tried = {getattr(rules, option) for rules in GAMES}
        assert len(tried) > 1 and tried >= set(CHOICES.get(option, ())), option


@pytest.mark.parametrize(
    ("rules", "topics"),
    [
        (COURTYARD, "opener fits hand fish settlement written"),
        (PARTNERSHIP, "opener fits hand fish settlement"),
        (PUB, "fits count points"),
    ],
    ids=str,
)
def test_a_game_is_asked_only_about_what_matters_in_it(rules, topics):
    assert read_topics((), rules) == topics.split()


def test_the_hard_cases_come_up():
    said = " ".join(
        each.fact.working for each in islice(questions(["points", "written"], seed=1), 400)
    )
    for case in ("would pass 61", "exactly the target", "Going out adds", "The eggs go to"):
        assert case in said
    for case in ("only remembered", "With what was remembered", "has opened"):
        assert case in said


def test_a_seed_repeats_and_another_differs():
    first, again, other = (list(islice(questions(seed=seed), 14)) for seed in (1, 1, 2))
    assert first == again != other


def test_the_lone_blank_comes_up():
    assert (Tile(0, 0),) in [each.scene.tiles for each in islice(questions("hand", seed=1), 100)]


def test_rules_that_never_lead_to_a_question_say_so():
    with pytest.raises(DominoError, match="hardly ever lead to a question on 'fits'"):
        next(questions("fits", rules=CLASSIC.replace(highest=9, hand_size=27), seed=1))


def test_a_topic_must_suit_the_game():
    assert next(questions(["Count"], rules=TELEPHONE)).scene.rules == TELEPHONE
    with pytest.raises(DominoError, match="plays no part in this Classic"):
        questions(["count"], rules=CLASSIC)
    with pytest.raises(DominoError, match="'bonds' plays no part in this Kozel"):
        questions(["bonds"], rules=KOZEL)
    with pytest.raises(DominoError, match="Try opener, fits"):
        questions(["juggling"])


def dots(card):
    return sum(map(int, card.split("-")))


def test_number_bonds():
    made = list(islice(questions("bonds", seed=1), 200))
    for challenge in made:
        picture, cards = " ".join(challenge.picture.terms), [c.text for c in challenge.choices]
        if picture in ("most", "fewest"):
            right = [(max if picture == "most" else min)(cards, key=dots)]
        else:
            filled = {card: re.sub(r"\?(-\?)?", card, picture).split(" = ") for card in cards}
            right = [c for c, (a, b) in filled.items() if dots(a.replace(" + ", "-")) == int(b)]
        assert [choice.text for choice in challenge.choices if choice.right] == right
        assert len(set(map(dots, cards))) == 3 and len(right) == 1
        prove(challenge)
        said = [Attempt(challenge).choose([at]).text for at in range(3)]
        told = " ".join([challenge.task, *challenge.hints, *said, solution(challenge).text])
        assert challenge.hints and not re.search(r"\d-\d", told)
        for one, other, total in re.findall(r"(\d+) and (\d+) make (\d+)", told):
            assert int(one) + int(other) == int(total)
    assert len({re.sub(r"\d+", "", each.task) for each in made}) == 6
    assert {[c.right for c in each.choices].index(True) for each in made} == {0, 1, 2}


def probable(task, pile):
    """The answer to a task, by going through the outcomes."""
    back = "put it back" in task
    if "outcomes" in task:
        return sum(back or one != other for one in pile for other in pile)
    if task.startswith("Take a tile"):
        return by_hand.two_draws(task, [one == other for one, other in pile], back)
    event = re.search(r"it (is|has) [^.?]*", task)[0]
    chance = Fraction(sum(by_hand.happens(event, tile) for tile in pile), len(pile))
    if "How likely" in task:
        named = {0: "impossible", 0.5: "an even chance", 1: "certain"}
        return named.get(chance, "likely" if chance > 0.5 else "unlikely")
    times = re.search(r"(\d+) times", task)
    return 1 - chance if "do not lose" in task else chance * int(times[1]) if times else chance


def test_probability():
    made = list(islice(questions("probability", seed=1), 210))
    for challenge in made:
        right = probable(challenge.task, by_hand.tiles(str(challenge.scene.tiles)) or by_hand.SET)
        if challenge.choices:
            assert [choice.text for choice in challenge.choices if choice.right] == [right]
        else:
            assert Attempt(challenge).answer(str(right)).mark == "right"
            assert Fraction(challenge.answer) == right
        prove(challenge)
        assert challenge.hints and solution(challenge).text
    assert len({each.ask.split(" with ")[0].split(" give")[0][:18] for each in made}) >= 5
