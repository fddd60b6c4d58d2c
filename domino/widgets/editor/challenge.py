"""Makes a challenge of a position, with only those tasks whose answer rests on what was given."""

from random import Random

from domino.challenges.writer import add_challenge, tasks_for
from domino.errors import DominoError
from domino.text import _
from domino.widgets.editor.answers import with_a_move
from domino.widgets.editor.position import Position
from domino.widgets.table.aids.challenge import SaveChallenge

_OF_WHAT_IS_SEEN = {"count", "hand value"}
_OF_ONE_MOVE = {"most points", "go out", "win match", "legal"}
_OF_EVERY_HAND = {"block"}


class ChallengeForm:
    """What the table's form for a challenge shows, for a position of the editor."""

    is_open = True
    usual_file = SaveChallenge.usual_file
    chosen = saved = ""

    def __init__(self, given: Position) -> None:
        self.position = it = with_a_move(given)
        if it.is_over and not it.is_fish:
            raise DominoError("The round is over. Give its last tile back, and ask for that move.")
        # A challenge's file names every tile, so the face-down ones get stand-ins.
        self._game = it.dealt(Random(0))
        tasks = tasks_for(self._game, it.mover)
        self.tasks = {id: task.words for id, task in tasks.items() if self._is_fair(id)}
        if not self.tasks:
            raise DominoError("There is nothing to ask here that the given tiles decide.")

    def _is_fair(self, task: str) -> bool:
        it = self.position
        if it.hidden:  # once the round is over, a challenge would show the stand-ins
            game = self._game
            can_end = any(game.play(move).is_over for move in game.legal_moves)
            fair = _OF_WHAT_IS_SEEN if can_end else _OF_WHAT_IS_SEEN | _OF_ONE_MOVE
            return task in fair and not it.is_over
        return task in _OF_WHAT_IS_SEEN | _OF_ONE_MOVE | _OF_EVERY_HAND or not it.to_draw

    def save(self, fields: dict[str, str]) -> None:
        """Add the challenge to the file."""
        self.saved = ""
        path, id = add_challenge(
            fields.get("challenge-file", "").strip() or self.usual_file,
            self._game,
            self.position.mover,
            self.chosen if self.chosen in self.tasks else next(iter(self.tasks)),
            title=fields.get("challenge-title", ""),
            hint=fields.get("challenge-hint", ""),
            open_hands=not self.position.hidden,
        )
        code = f'domino.Challenges("{path.as_posix()}", "{id}")'
        self.saved = _("Saved. Play it with {code}.", code=code)
