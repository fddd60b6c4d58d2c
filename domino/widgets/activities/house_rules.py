"""A control for every option; then compare your rules with the usual ones, or play by them."""

import re
from contextlib import suppress
from random import Random
from typing import Any

from domino.arguments import seeded
from domino.drawing import render, rule_words
from domino.drawing.cards import rules_card
from domino.drawing.rule_words import menu, options_of
from domino.engine import CLASSIC, PRESETS, Rules, as_rules, game_name
from domino.errors import RulesError
from domino.text import N_, _
from domino.widgets.activities.side_by_side import Replay, Replaying, twin
from domino.widgets.activities.twin_matches import played
from domino.widgets.table.sitting.state import Sitting
from domino.widgets.table.table import Table

DEALS_TRIED = 10
_PAGES = {
    "rules": N_("My rules"),
    "compare": N_("Compare"),
    "play": N_("Play"),
    "card": N_("Rules card"),
}
_GAMES = {key: rules for key, rules in PRESETS.items() if not rules.pictures}


class HouseRules(Replaying, Table):
    """Change any option of a game. `.rules` are the last playable ones that the controls made."""

    def __init__(self, rules: Rules = CLASSIC, *, seed: int = 1, pace: float = 1.2) -> None:
        self._match_controls(as_rules(rules))
        self.replay = Replay((self.usual, self.rules), seed)
        self.page = "rules"
        # The replay shows every hand, so the table must have a deal of its own.
        super().__init__(self.rules, seed=_lively_deal(self.rules, seeded(seed)), pace=pace)

    def _match_controls(self, rules: Rules) -> None:
        self.rules, self.usual = rules, rules.preset or rules
        self.options, self.refusal = options_of(rules), ""

    def take_up(self, sitting: Sitting) -> None:
        """A game from a file comes into sight, with its own rules on the controls."""
        super().take_up(sitting)
        self._show_the_game()

    def on_return(self, _value: str) -> None:
        """So does a game that was left."""
        super().on_return("")
        self._show_the_game()

    def _show_the_game(self) -> None:
        self._match_controls(self.game.rules)
        self._compare(self.usual)
        self.page = "play"

    def on_game(self, key: str) -> None:
        """Start from a game as it is usually played."""
        self._match_controls(_GAMES.get(key, self.usual))
        self._apply()

    def on_option(self, text: str) -> None:
        """Set an option, as in `draw:False`. An unplayable value stays, to be mended."""
        name, typed = text.split(":", 1)
        self.options[name] = _read(name, typed)
        self._apply()

    def on_against(self, key: str) -> None:
        """Compare with another game."""
        self._compare(_GAMES.get(key, self.usual))

    def on_page(self, name: str) -> None:
        """Change the rules, compare, play, or read the card. Unplayable rules are mended first."""
        self.page = "rules" if self.refusal else name

    @property
    def upshot(self) -> tuple[str, str]:
        """What to say under the menus, and in what mood."""
        if self.refusal:
            return self.refusal, "bad"
        usual = options_of(self.usual)
        changed = [name for name, value in self.options.items() if value != usual[name]]
        idle = [
            _("“{option}” has {effect}.", option=_(rule_words.LABELS[name]), effect=effect)
            for name in changed
            if (effect := rule_words.idle(name, self.rules))
        ]
        if idle or not changed:
            return " ".join(idle) or _("These are the usual rules. Change one!"), "info"
        return _("These rules work. Press Compare to see what they change, or Play."), "good"

    def _apply(self) -> None:
        try:
            self.rules, self.refusal = self.rules.replace(**self.options), ""
        except RulesError as error:
            self.refusal = _("These rules cannot be played. {reason}", reason=error)
            self.page = "rules"
        self.announce(self.upshot[0])
        if self.refusal:
            return
        self._compare(self.usual)
        if repr(self.rules) != repr(self.game.rules):
            self.begin(self.rules, _lively_deal(self.rules, Random(self.fresh_seed())))

    def _compare(self, other: Rules) -> None:
        """Seat the same players at both tables, unless that is impossible or the only change."""
        with suppress(RulesError):
            seated = other.replace(players=self.rules.players, teams=self.rules.teams)
            other = other if seated == self.rules else seated
        self.replay = Replay((other, self.rules), self.replay.seed)

    def pause(self) -> float | None:
        """The bots play only while the table is in sight."""
        return super().pause() if self.page == "play" else None

    def body(self) -> str:
        """The tabs, and the page that was chosen. Beside the menus is a round by their rules."""
        if self.page == "play":
            page = super().body()
        elif self.page == "rules":
            sample = self.replay.matches[1][0]
            page = twin(sample, sample.line[-1])
        else:
            page = self.replay.html() if self.page == "compare" else rules_card(self.rules).html()
        return render(
            "widgets/activities/house_rules.html",
            it=self,
            page=page,
            pages=_PAGES,
            games={_key(each): game_name(each) for each in [*_GAMES.values(), self.usual]},
            key=_key,
            usual=options_of(self.usual),
            words=rule_words,
        )

    def __repr__(self) -> str:
        return "<HouseRules>"


def _key(rules: Rules) -> str:
    """The id in the menus of the game that these rules come from. Any other game has none."""
    return next((key for key, each in _GAMES.items() if each == rules.preset), "")


def _lively_deal(rules: Rules, chance: Random) -> int:
    """The seed of a deal that is not blocked almost at once, if a few tries find one."""
    for _try in range(DEALS_TRIED):
        seed = chance.getrandbits(64)
        if len(next(played(rules, seed)).line[-1].layout.laid) >= min(rules.hand_size, 5):
            break
    return seed


def _read(option: str, typed: str) -> Any:
    """The value that a control stands for. Text that is no value is left for `Rules` to refuse."""
    if menu(option):
        return {str(each): each for each in menu(option)}.get(typed, typed)
    return int(typed) if re.fullmatch(r"\s*-?\d{1,9}\s*", typed) else typed.strip() or None
