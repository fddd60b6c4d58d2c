"""Saves the position on the table as a challenge, once the engine has proved it."""

from domino.challenges.writer import add_challenge, tasks_for
from domino.text import _
from domino.widgets.table.aids.aid import Aid


class SaveChallenge(Aid):
    """Offers the goals and questions that make sense in the position."""

    name = "challenge"
    usual_file = "my-challenges.toml"
    chosen = saved = ""

    @property
    def tasks(self) -> dict[str, str]:
        """What can be asked, with its words. It rests on the hand in sight alone."""
        tasks = tasks_for(self.table.game, self.table.front) if self.table.view else {}
        return {id: task.words for id, task in tasks.items()}

    def on_open(self, _: str) -> None:
        """Open the form, or shut it."""
        self.is_open, self.saved = not self.is_open, ""

    def on_task(self, task: str) -> None:
        """Choose what the challenge asks."""
        self.chosen, self.saved = task, ""

    def on_save(self, _value: str) -> None:
        """Add the challenge to the file."""
        table, tasks, self.saved = self.table, self.tasks, ""
        if not tasks:
            return
        path, id = add_challenge(
            table.fields.get("challenge-file", "").strip() or self.usual_file,
            table.game,
            table.front,
            self.chosen if self.chosen in tasks else next(iter(tasks)),
            title=table.fields.get("challenge-title", ""),
            hint=table.fields.get("challenge-hint", ""),
            open_hands=len(table.shown) > 1,
        )
        code = f'domino.Challenges("{path.as_posix()}", "{id}")'
        self.saved = _("Saved. Play it with {code}.", code=code)
        table.announce(self.saved)
