"""Saves the position on the table as a challenge, once the engine has proved it."""

from __future__ import annotations

from html import escape

from domino.challenges.writer import add_challenge, tasks_for
from domino.widgets.panel.controls import button, notice, select
from domino.widgets.table.aids.aid import Aid

FILE = "my-challenges.toml"


class SaveChallenge(Aid):
    """Offers the goals and questions that make sense in the position."""

    name = "challenge"
    _chosen = _saved = ""

    def settings(self) -> str:
        """The button that opens the form."""
        return button("Make a challenge of this", "challenge.open", pressed=self.is_open)

    def below(self) -> str:
        """The form. What it offers rests on the hand in sight alone."""
        if not self.is_open:
            return ""
        table = self.table
        offers = tasks_for(table.game, table.front) if table.view else {}
        if not offers:
            return notice("There is nothing to ask here. Step to a position where it is your turn.")
        fields = "".join(
            f'<label class="field">{label} <input type="text" size="{size}" maxlength="200" '
            f'data-field="challenge-{name}" value="{escape(value)}"></label>'
            for name, label, size, value in (
                ("title", "Title", 16, ""),
                ("hint", "Hint", 24, ""),
                ("file", "File", 16, FILE),
            )
        )
        tasks = {id: task.words for id, task in offers.items()}
        menu = select("Task", "challenge.task", tasks, self._chosen)
        save = button("Save the challenge", "challenge.save", kind="primary")
        return (
            f'<div class="card stack" data-key="challenge" data-keeps-focus><div class="bar">'
            f"{menu}{fields}{save}</div>{notice(self._saved, 'good')}</div>"
        )

    def on_open(self, _: str) -> None:
        """Open the form, or shut it."""
        self.is_open, self._saved = not self.is_open, ""

    def on_task(self, task: str) -> None:
        """Choose what the challenge asks."""
        self._chosen, self._saved = task, ""

    def on_save(self, _: str) -> None:
        """Add the challenge to the file."""
        table, self._saved = self.table, ""
        offers = tasks_for(table.game, table.front) if table.view else {}
        if not offers:
            return
        title, hint, file = (
            table.fields.get(f"challenge-{n}", "") for n in ("title", "hint", "file")
        )
        task = self._chosen if self._chosen in offers else next(iter(offers))
        path, id = add_challenge(
            file.strip() or FILE,
            table.game,
            table.front,
            task,
            title=title,
            hint=hint,
            open_hands=len(table.shown) > 1,
        )
        self._saved = f'Saved. Play it with domino.Challenges("{path.as_posix()}", "{id}").'
        table.announce(self._saved)
