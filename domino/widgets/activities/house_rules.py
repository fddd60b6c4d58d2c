"""A control for every option; then compare your rules with the usual ones, or play by them."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from html import escape
from random import Random
from typing import Any

from domino.arguments import seeded
from domino.drawing.cards import rules_card
from domino.drawing.picture import Still
from domino.drawing.rule_words import LABELS, idle, menu, options_of
from domino.engine.presets import CLASSIC, PRESETS, as_rules
from domino.engine.rules import OPTIONS, Rules
from domino.errors import RulesError
from domino.widgets.activities.side_by_side import Replay
from domino.widgets.activities.twin_matches import played
from domino.widgets.panel.controls import button, notice, select
from domino.widgets.table.page import way_back
from domino.widgets.table.sitting.state import Sitting
from domino.widgets.table.table import Table

DEALS_TRIED = 10
_GAMES = {key: rules for key, rules in PRESETS.items() if not rules.pictures}
_PAGES = {"compare": "Compare", "play": "Play by my rules", "card": "My rules card"}


class HouseRules(Table):
    """Change any option of a game. `.rules` are the last playable ones that the controls made."""

    def __init__(self, rules: Rules = CLASSIC, *, seed: int = 1, pace: float = 1.2) -> None:
        self._match_controls(as_rules(rules))
        self.replay = Replay((self.usual, self.rules), seed)
        self.page = "compare"
        # The replay shows every hand, so the table must have a deal of its own.
        super().__init__(self.rules, seed=_lively_deal(self.rules, seeded(seed)), pace=pace)

    def _match_controls(self, rules: Rules) -> None:
        self.rules = self.base = rules
        self.options, self.refusal = options_of(rules), ""
        self.usual = PRESETS.get(rules.name.lower(), rules)

    def take_up(self, sitting: Sitting) -> None:
        """A game from a file comes into sight, with its own rules on the controls."""
        super().take_up(sitting)
        self._show_the_game()

    def on_return(self, _: str) -> None:
        """So does a game that was left."""
        super().on_return("")
        self._show_the_game()

    def _show_the_game(self) -> None:
        self._match_controls(self.game.rules)
        self._compare(self.usual)
        self.page = "play"

    def on_game(self, name: str) -> None:
        """Start from a game as it is usually played."""
        self.base = self.usual = _GAMES.get(name, self.usual)
        self.options = options_of(self.base)
        self._apply()

    def on_option(self, text: str) -> None:
        """Set an option, as in `draw:False`. An unplayable value stays, to be mended."""
        name, _, typed = text.partition(":")
        self.options[name] = _read(name, typed)
        self._apply()

    def on_against(self, name: str) -> None:
        """Compare with another game."""
        self._compare(_GAMES.get(name, self.usual))

    def on_page(self, name: str) -> None:
        """Compare, play, or read the card."""
        self.page = name

    def _apply(self) -> None:
        try:
            self.rules, self.refusal = self.base.replace(**self.options), ""
        except RulesError as error:
            self.refusal = f"These rules cannot be played. {error}"
            self.announce(self.refusal)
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

    def handler(self, verb: str) -> Callable[[str], None]:
        """The replay's method for an action, or the table's."""
        if verb.startswith("replay."):
            return self.replay.handler(verb, self.announce)
        return super().handler(verb)

    def pause(self) -> float | None:
        """The bots play only while the table is in sight."""
        return super().pause() if self.page == "play" and not self.refusal else None

    def body(self) -> str:
        """The controls, and under them the page that was chosen."""
        names = {key: rules.name for key, rules in _GAMES.items()}
        names |= {self.usual.name.lower(): self.usual.name}
        start = select("Start from", "game", names, self.usual.name.lower())
        undo = button("Undo my changes", "game", enabled=self.options != options_of(self.usual))
        left = self.sitting.left
        back = way_back(self) if left and left[-1].is_begun else ""
        controls = (
            f'<div class="card stack" data-key="controls" data-keeps-focus>'
            f'<div class="bar spread">{start}<div class="bar">{back}{undo}</div></div>'
            f'<div class="options">{"".join(map(self._control, OPTIONS))}</div></div>'
        )
        if self.refusal:
            return controls + notice(self.refusal, "bad")
        tabs = "".join(button(_PAGES[p], f"page:{p}", pressed=p == self.page) for p in _PAGES)
        tabs = f'<div class="bar" data-group>{tabs}</div>'
        if self.page == "compare":
            tabs += select("Compare with", "against", names, self.replay.rules[0].name.lower())
            page = self.replay.html()
        else:
            page = super().body() if self.page == "play" else rules_card(self.rules).html()
        tabs = f'<div class="bar spread" data-key="tabs" data-keeps-focus>{tabs}</div>'
        return controls + tabs + page

    def _control(self, name: str) -> str:
        value = self.options[name]
        if menu(name):
            choices = {str(each): words for each, words in menu(name).items()}
            control = select(LABELS[name], f"option:{name}", choices, str(value))
        else:
            control = (
                f'<label class="field">{LABELS[name]} <input data-change="option:{name}" size="6" '
                f'inputmode="numeric" placeholder="one round" value="{escape(_typed(value))}">'
                "</label>"
            )
        changed = value != options_of(self.usual)[name]
        notes = ["(changed)" * changed, idle(name, self.rules) * (changed and not self.refusal)]
        return (
            f'<div class="option{" changed" * changed}">{control}'
            f"<small><code>{name}</code> {'; '.join(filter(None, notes))}</small></div>"
        )

    def still(self) -> Still:
        """The replay."""
        return self.replay.still()

    def __repr__(self) -> str:
        return "<HouseRules>"


def _lively_deal(rules: Rules, chance: Random) -> int:
    """The seed of a deal that is not blocked almost at once, if a few tries find one."""
    for _ in range(DEALS_TRIED):
        seed = chance.getrandbits(64)
        if len(next(played(rules, seed)).line[-1].layout.laid) >= min(rules.hand_size, 5):
            break
    return seed


def _read(option: str, typed: str) -> Any:
    """The value that a control stands for. Text that is no value is left for `Rules` to refuse."""
    if menu(option):
        return {str(each): each for each in menu(option)}.get(typed, typed)
    return int(typed) if re.fullmatch(r"\s*-?\d{1,9}\s*", typed) else typed.strip() or None


def _typed(value: object) -> str:
    return "" if value is None else str(value)
