"""A control for every option; then compare your rules with the usual ones, play or keep them."""

import re
from random import Random

from domino.arguments import seeded
from domino.drawing import option_words, render
from domino.drawing.cards import rules_card
from domino.engine import CLASSIC, PRESETS, Rules
from domino.storage import my_rules
from domino.text import N_
from domino.widgets.activities.option_menus import GROUPS, OptionMenus
from domino.widgets.activities.rule_book import RuleBook
from domino.widgets.activities.side_by_side import Replay, Replaying, twin
from domino.widgets.activities.twin_matches import played
from domino.widgets.game_menus import chosen_game, game_menu, seating, seatings
from domino.widgets.table.sitting.state import Sitting
from domino.widgets.table.table import Table

DEALS_TRIED = 10
_PAGES = {
    "rules": N_("My rules"),
    "compare": N_("Compare"),
    "play": N_("Play"),
    "card": N_("Rules card"),
    "keep": N_("Keep"),
}
_GAMES = {id: rules for id, rules in PRESETS.items() if not rules.pictures}


class HouseRules(Replaying, Table):
    """Change any option of a game, which may be given by its name, and keep the result."""

    has_game_menus = False  # it has its own

    def __init__(self, rules: Rules | str = CLASSIC, *, seed: int = 1, pace: float = 1.2) -> None:
        self.menus, self.book = OptionMenus(my_rules.named(rules)), RuleBook(self.announce)
        self.replay = Replay((self.menus.usual, self.rules), seed)
        self.page, self.group = "rules", next(iter(GROUPS))
        # The replay shows every hand, so the table must have a deal of its own.
        super().__init__(self.rules, seed=_lively_deal(self.rules, seeded(seed)), pace=pace)

    @property
    def rules(self) -> Rules:
        """The last playable rules that the controls made."""
        return self.menus.rules

    def take_up(self, sitting: Sitting) -> None:
        """A game from a file comes into sight, with its own rules on the controls."""
        super().take_up(sitting)
        self._show_the_game()

    def on_return(self, _value: str) -> None:
        """So does a game that was left."""
        super().on_return("")
        self._show_the_game()

    def _show_the_game(self) -> None:
        self.menus = OptionMenus(self.game.rules)
        self._compare(self.menus.usual)
        self.on_page("play")

    def on_page(self, name: str) -> None:
        """Turn to one of the pages. Unplayable rules are mended first."""
        self.page = "rules" if self.menus.refusal else name
        self.book.drop_question()

    def on_group(self, id: str) -> None:
        """Choose the options that a narrow screen shows."""
        self.group = id

    def on_game(self, id: str) -> None:
        """Start from a game as it is usually played, or as it was kept."""
        self.menus = OptionMenus(chosen_game(id) if id else self.menus.usual)
        self.page = "rules" if self.page == "keep" else self.page
        self._apply()

    def on_option(self, text: str) -> None:
        """Set an option, as in `draw:False`."""
        self.menus.choose(*text.split(":", 1))
        self._apply()

    def on_mend(self, text: str) -> None:
        """Set an option as a refusal suggests, and bring it into sight."""
        option, value = text.split(":", 1)
        self.menus.mend(option, value)
        self.group = next(id for id, (_heading, names) in GROUPS.items() if option in names)
        self._apply()

    def on_against(self, id: str) -> None:
        """Compare with another game."""
        self._compare(chosen_game(id) if id else self.replay.rules[0])

    def on_download(self, _value: str) -> None:
        """Hand over the rules card as a page to print."""
        page = render("widgets/activities/printed_card.html", card=rules_card(self.rules))
        words = re.findall(r"[^\W_]+", self.rules.name.lower())
        self.download(f"{'-'.join(['rules', *words])}.html", page)

    def on_keep(self, _value: str) -> None:
        """Keep these rules under the name that was typed."""
        self._go_on_from(self.book.keep(self.fields.get("rules-name", ""), self.rules))

    def on_replace(self, _value: str) -> None:
        """Keep them in place of those that have this name."""
        self._go_on_from(self.book.replace(self.rules))

    def on_ask_to_forget(self, id: str) -> None:
        """Ask before kept rules are forgotten."""
        self.book.ask_to_forget(chosen_game(id))

    def on_forget(self, _value: str) -> None:
        """Forget them."""
        self.book.forget()

    def on_cancel(self, _value: str) -> None:
        """Neither replace nor forget."""
        self.book.drop_question()

    def _go_on_from(self, kept: Rules | None) -> None:
        if kept:
            self.menus = OptionMenus(kept)
            self._follow()

    def _apply(self) -> None:
        self.on_page(self.page)
        self.announce(self.menus.upshot[0])
        if not self.menus.refusal:
            self._follow()

    def _follow(self) -> None:
        """Bring the replay and the table into line. A new name alone interrupts no game."""
        self._compare(self.menus.usual)
        is_renamed = self.rules.name != self.game.rules.name and not self.sitting.branch.is_begun
        if is_renamed or self.rules != self.game.rules:
            self.begin(self.rules, _lively_deal(self.rules, Random(self.fresh_seed())))

    def _compare(self, other: Rules) -> None:
        """Seat the same players at both tables, unless that is impossible or the only change."""
        alike = seatings(other).get(seating(self.rules), other)
        self.replay = Replay(
            (other if alike == self.rules else alike, self.rules), self.replay.seed
        )

    def pause(self) -> float | None:
        """The bots play only while the table is in sight."""
        return super().pause() if self.page == "play" else None

    def body(self) -> str:
        """The tabs, and the page that was chosen. Beside the menus is a round by their rules."""
        kept = {} if self.page == "play" else my_rules.kept()
        if self.page == "play":
            page = super().body()
        elif self.page == "rules":
            sample = self.replay.matches[1][0]
            page = twin(sample, sample.line[-1])
        elif self.page == "keep":
            page = self.book.html(self.rules, kept)
        else:
            page = self.replay.html() if self.page == "compare" else rules_card(self.rules).html()
        return render(
            "widgets/activities/house_rules.html",
            it=self,
            page=page,
            pages=_PAGES,
            groups=GROUPS,
            changed=[*filter(self.menus.is_changed, self.menus.options)],
            games=game_menu(self.menus.usual, _GAMES | kept),
            against=game_menu(self.replay.rules[0], _GAMES | kept),
            words=option_words,
        )

    def __repr__(self) -> str:
        return "<HouseRules>"


def _lively_deal(rules: Rules, chance: Random) -> int:
    """The seed of a deal that is not blocked almost at once, if a few tries find one."""
    for _try in range(DEALS_TRIED):
        seed = chance.getrandbits(64)
        if len(next(played(rules, seed)).line[-1].layout.laid) >= min(rules.hand_size, 5):
            break
    return seed
