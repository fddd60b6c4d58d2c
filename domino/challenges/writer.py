"""Writes a position as a challenge, at the end of a teacher's own file."""

import re
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from domino.challenges.language import work_out
from domino.challenges.proof import prove
from domino.challenges.reader import FORMAT, read_challenge, split
from domino.challenges.scene import Scene
from domino.engine import CLASSIC, THEMES, Round, Rules, seat_names, wording
from domino.errors import DominoError, FileError
from domino.storage.files import LARGEST_FILE, PathLike, as_path, read_text, write_whole
from domino.storage.options import rules_table, version_for
from domino.storage.toml import toml_value
from domino.text import N_, _

HEAD = f'format = "{FORMAT}"\nversion = 1\n'
_FIRST_VERSION = re.compile(r"(?im)^([ \t]*\W?version\W?[ \t]*=[^\n\d]*)1\b")


class Task(NamedTuple):
    """What a challenge may ask: in words, its idea, and whether it is a `goal` or an `ask`."""

    words: str
    idea: str
    key: str = "goal"


def tasks_for(game: Round, you: int) -> dict[str, Task]:
    """The tasks that suit a position, by their goal or question.

    While the round is on, they depend only on what the seat can see.
    """
    rules, legal, tasks = game.rules, game.view(you).legal_moves, {}
    moves, scene = [move for move in legal if move.placements], Scene.of(game, you)
    gains = [scene.view.gain(move) for move in moves]
    if any(gain.points for gain in gains):
        tasks["most points"] = Task(_("Score as many points as you can."), N_("The count"))
    if any(gain.wins for gain in gains):
        tasks["win match"] = Task(_("Win the match with this move."), N_("An exact finish"))
    if any(len(move.tiles) == len(game.hands[you]) for move in moves):
        tasks["go out"] = Task(_("Go out."), N_("Going out"))
    if legal:
        idea = (
            N_("Drawing and passing")
            if not moves
            else N_("Matching")
            if game.ends
            else N_("Opening")
        )
        tasks["legal"] = Task(_("Make a legal move."), idea)
    if len(moves) > 1 and game.ends:
        if scene.side(scene.next_seat) != scene.side():
            tasks["block"] = Task(_("Leave the next player with nothing to lay."), N_("Blocking"))
        tasks["fish"] = Task(_("Make a fish."), N_("The fish"))
    if rules.scorer and game.ends:
        tasks["count"] = Task(_("What is the count?"), N_("The count"), "ask")
    if game.result and game.result.blocked and rules.fish_matters:
        tasks["winner"] = Task(_("Fish! Who wins the round?"), N_("The fish"), "ask")
    for award in game.result.awards if game.result else ():
        side, letter = scene.side_name(award.side), "ABCD"[award.side]
        words = _("The round is over. What is the settlement for {side}?", side=side)
        tasks[f"settlement of {letter}"] = Task(words, N_("The end of a round"), "ask")
        if rules.defers_losses:
            words = _("The round is over. What is written on the sheet for {side}?", side=side)
            tasks[f"written of {letter}"] = Task(words, N_("What is written"), "ask")
    if game.result and game.result.eggs:
        tasks["eggs"] = Task(_("How many points wait as eggs now?"), N_("Eggs"), "ask")
    if game.hands[you] and not rules.pictures:
        words = _("What is {player}'s hand worth?", player=game.names[you])
        tasks["hand value"] = Task(words, N_("What a hand is worth"), "ask")
    return tasks


def add_challenge(
    file: PathLike,
    game: Round,
    you: int,
    task: str,
    *,
    title: str = "",
    hint: str = "",
    open_hands: bool = False,
) -> tuple[Path, str]:
    """Add one of `tasks_for` to a file, and give the file's path and the challenge's id."""
    path = as_path(file)
    path = path if path.suffix.lower() == ".toml" else path.with_name(f"{path.name}.toml")
    before = (read_text(path).strip() if path.exists() else "") or HEAD.strip()
    has_some = before != HEAD.strip()
    taken = [each.id for each in split(before, path.name)[1]] if has_some else []
    words, idea, key = tasks_for(game, you)[task]
    stem = re.sub(r"\W+", "-", (title or words).lower()).strip("-")[:40] or "challenge"
    id = next(id for id in (f"{stem}-{n}" if n > 1 else stem for n in count(1)) if id not in taken)
    kind = "move" if key == "goal" else "choice" if task == "winner" else "number"
    values = {"id": id, "kind": kind, "title": title.strip() or _(idea), "task": words}
    values |= {**_position(game, you), "show": "all" if open_hands else "mine"}
    answer = work_out(task, Scene.of(game, you)).number if kind == "number" else ""
    asks = {"idea": idea, key: task, "answer": answer}
    lines = [f"{k} = {toml_value(v)}" for k, v in (values | asks).items() if v != ""]
    lines += ["choices = [", *_winners(Scene.of(game, you)), "]"] if kind == "choice" else []
    lines += [f"options = {_options(game.rules)}", f"hints = {toml_value([hint] * bool(hint))}"]
    if before.endswith("\n".join(["", *lines[1:]])):  # it has just been saved
        return path, taken[-1]
    if (version := version_for(*map(rules_table, (game.rules, game.rules.preset or CLASSIC)))) > 1:
        before = _FIRST_VERSION.sub(rf"\g<1>{version}", before, count=1)
    text = "\n".join([before, "", "[[challenge]]", *lines, ""])
    if len(text.encode()) > LARGEST_FILE:
        raise FileError(
            "{file} would be over the limit of 1 MB. Choose another file.", file=path.name
        )
    challenge = read_challenge(split(text, path.name)[1][-1])
    if challenge.goal and not challenge.search.solvable:  # the proof's reason would show a hand
        raise DominoError("No move does that here. Choose another task, or another position.")
    prove(challenge)
    write_whole(path, text)
    return path, id


def _position(game: Round, you: int) -> dict[str, Any]:
    """The position as it stands; once the round is over, as it was before the last move."""
    last = game.history[-1].move if game.is_over and game.history else None
    start = game.positions()[-2] if last else game
    by_rule = not start.layout.laid and start.setup.by_opening_rule
    totals, remembered, eggs = game.setup.before
    totals = start.view(you).totals if game.rules.exact else totals
    return {
        "game": (game.rules.preset or CLASSIC).name,
        "names": "" if game.names == seat_names(None, game.rules.players) else game.names,
        "table": ", ".join(map(str, start.layout.placements)),
        "hands": [str(hand) for hand in start.hands],
        "boneyard": str(start.boneyard),
        "first": "" if by_rule else game.names[start.turn],
        "moves": str(last or ""),
        "you": game.names[you],
        "sheet": totals if any(totals) else "",
        "remembered": remembered if any(remembered) else "",
        "eggs": eggs or "",
    }


def _winners(scene: Scene) -> Iterator[str]:
    """A choice for each side, and one for a tie."""
    result, rules = scene.result, scene.rules
    for side in (*range(rules.sides), None):
        is_right, seats = side == result.winner, () if side is None else rules.seats(side)
        choice = {
            "text": _("Nobody wins") if side is None else scene.side_name(side),
            "means": " and ".join(scene.names[seat] for seat in seats) or "nobody",
            "why": " ".join(wording.fish(result)) if is_right else _("Compare what is left again."),
            "right": is_right,
        }
        yield f"    {_inline(choice)},"


def _inline(table: Mapping[str, object]) -> str:
    return f"{{ {', '.join(f'{name} = {toml_value(value)}' for name, value in table.items())} }}"


def _options(rules: Rules) -> str:
    """What differs from the preset, as an inline table."""
    table = rules_table(rules)
    if theme := next((name for name, each in THEMES.items() if each == rules.pictures), None):
        table["pictures"] = theme
    values = {} if rules.preset else {"name": rules.name}
    for name, value in rules.changes.items():
        values[name] = table.get(name, "none" if value is None else value)
    return _inline(values)
