"""Whatever a learner presses, in any order: no round or claim is lost, and no hand is shown.

The referee here keeps its own notes, from the actions alone, and checks the page against them.
"""

import random
import re
from collections import Counter
from functools import partial

import pytest

from domino import KOZEL, MUGGINS, TELEPHONE, Table
from tests.widgets.playing import do, offered, sheet_rows, step, tiles_on_page

SMALL = {"highest": 4, "hand_size": 3, "target": 10_000}  # short rounds, and no end to the match
GAMES = [
    MUGGINS.replace(**SMALL),
    MUGGINS.replace(players=3, **SMALL),
    MUGGINS.replace(players=4, teams=True, **SMALL),
    KOZEL.replace(**SMALL),
    TELEPHONE.replace(**SMALL),
]
WANDERING = ("step", "round", "branch", "return", "restart", "review", "deal-anew", "muggins")


def place(game):
    return game.setup.hands, tuple(str(each.move) for each in game.history)


class Referee:
    def __init__(self, new_table, rng):
        self.new_table, self.table, self.rng = new_table, new_table(), rng
        self.played = set()  # every position that a person's move led to
        self.claims = set()  # those of them whose claim has not been answered
        self.answered = set()
        self.looking = None  # the deal and the seat for which the cover was lifted
        self.saves = []
        self.done = Counter()

    def move(self):
        table, before = self.table, self.table.game
        acts, is_theirs = offered(table), table.can_move
        if not (table.sitting.is_live or is_theirs or "uncover" in acts):
            return do(table, "branch") if "branch" in acts else None
        was_bots_turn = table.wake >= 0
        step(table, self.rng)
        after = table.game
        if "claim:0" in acts:
            self.claims.discard(place(before))
            self.answered.add(place(before))
            self.done["claim"] += 1
        elif "uncover" in acts:
            self.looking = before.setup.hands, before.turn
        elif is_theirs and len(after.history) == len(before.history) + 1:
            self.played.add(place(after))
            if after.rules.claims and after.history[-1].move.tiles:
                self.claims.add(place(after))
        elif was_bots_turn and place(after) == place(before):
            assert place(after) in self.answered, "a bot called before the claim was made"

    def wander(self):
        kinds = {act.partition(":")[0] for act in offered(self.table) if act.startswith(WANDERING)}
        if kinds:
            kind = self.rng.choice(sorted(kinds))
            acts = [act for act in offered(self.table) if act.partition(":")[0] == kind]
            game = do(self.table, self.rng.choice(acts)).game
            if kind == "review.replay":
                self.looking = game.setup.hands, game.turn
            self.done[kind] += 1

    def reseat(self):
        was_shared = self.is_shared
        self.table.act(f"opponents:{'easy' if was_shared else 'people'}")
        assert self.is_shared != was_shared
        self.looking = None

    @property
    def is_shared(self):
        return 'value="people" selected' in self.table.html

    def latest(self):
        """What the page shows at the latest move, to compare after a save or a reload."""
        table = self.table
        table.act("round:9999")
        asked = {act for act in offered(table) if act.startswith(("claim", "muggins", "go-on"))}
        hidden = "Add up the ends yourself" in table.html
        return table.game, sheet_rows(table), asked, hidden, self.is_shared

    def save(self):
        name = re.search(r"Saved as (saved-game-\d+)", do(self.table, "saving.save").html)[1]
        self.saves.append((f"saving.open:{name}.toml", self.latest()))

    def open(self):
        if self.saves:
            act, shown = self.rng.choice(self.saves)
            self.table.act(act)
            self.looking = None
            assert self.latest() == shown
            self.done["open"] += 1

    def reload(self):
        if self.played:
            is_begun, shown = self.table.sitting.branch.is_begun, self.latest()
            self.table, self.looking = do(self.new_table(), "kept.carry-on"), None
            assert self.latest() == shown or not is_begun
            self.done["reload"] += 1

    def check(self):
        table, game = self.table, self.table.game
        assert not table.trouble
        branches = (table.sitting.branch, *table.sitting.left)
        assert self.played <= {place(g) for b in branches for line in b.lines for g in line}
        assert self.claims <= {place(b.latest) for b in branches if b.waiting == "claim"}
        is_asked = bool({"claim:0", "go-on"} & {*offered(table)})
        if (game.is_over and not is_asked) or "coach-" in table.html:
            return  # the round has been played out, and every hand was turned up
        seat = 0
        if self.is_shared:
            is_lifted = self.looking and self.looking[0] == game.setup.hands
            seat = self.looking[1] if is_lifted else None
            if seat != (game.history[-1].seat if is_asked else game.turn):
                seat = self.looking = None
        hidden = [tile for at, hand in enumerate(game.hands) if at != seat for tile in hand]
        assert not tiles_on_page(table, [*hidden, *game.boneyard])


@pytest.mark.parametrize("opponents", ["easy", "people"])
@pytest.mark.parametrize("seed", range(len(GAMES)))
def test_nothing_is_lost_or_shown(seed, opponents):
    rules, rng = GAMES[seed % len(GAMES)], random.Random(seed)
    referee = Referee(partial(Table, rules, opponents=opponents, seed=seed), rng)
    actions = {"move": 60, "wander": 25, "reseat": 2, "save": 3, "open": 2, "reload": 5}
    for action in rng.choices([*actions], [*actions.values()], k=250):
        getattr(referee, action)()
        referee.check()
    assert referee.done.keys() >= {"step", "round", "reload", *["claim"] * rules.claims}
