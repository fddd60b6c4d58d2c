"""Writes a position as a challenge, at the end of a teacher's own file."""

from __future__ import annotations

import re
from itertools import count
from pathlib import Path
from typing import Any

from domino.challenges.language.facts import work_out
from domino.challenges.proof import prove
from domino.challenges.reader import FORMAT, VERSION, read_challenge, split
from domino.challenges.scene import Scene
from domino.engine.pictures import THEMES
from domino.engine.players import seat_names
from domino.engine.presets import CLASSIC, PRESETS
from domino.engine.round import Round
from domino.engine.rules import FIELDS, Rules
from domino.errors import DominoError, FileError
from domino.storage.files import LARGEST_FILE, PathLike, as_path, read_text, write_whole
from domino.storage.toml import toml_value

HEAD = f'format = "{FORMAT}"\nversion = {VERSION}\n'


def ideas_for(game: Round, you: int) -> dict[str, dict[str, str]]:
    """The tasks that suit a position, each with its idea and goal or question.

    While the round is on, they depend only on what the seat can see.
    """
    rules, offers = game.rules, {}
    moves = [move for move in game.view(you).legal_moves if move.placements]
    if rules.fives and any(game.play(move).history[-1].points for move in moves):
        offers["Score as many points as you can."] = {"idea": "The count", "goal": "most points"}
    if any(len(move.tiles) == len(game.hands[you]) for move in moves):
        offers["Go out."] = {"idea": "Going out", "goal": "go out"}
    if game.view(you).legal_moves:
        idea = "Drawing and passing" if not moves else "Matching" if game.ends else "Opening"
        offers["Make a legal move."] = {"idea": idea, "goal": "legal"}
    if len(moves) > 1 and game.ends:
        leave = "Leave the next player with nothing to lay."
        offers[leave] = {"idea": "Blocking", "goal": "block"}
        offers["Make a fish."] = {"idea": "The fish", "goal": "fish"}
    if rules.fives and game.ends:
        offers["What is the count?"] = {"idea": "The count", "ask": "count"}
    for award in game.result.awards if game.result else ():
        task = (
            f"The round is over. What is the settlement for {Scene.of(game).side_name(award.side)}?"
        )
        offers[task] = {"idea": "The end of a round", "ask": f"settlement of {'ABCD'[award.side]}"}
    if game.hands[you] and not rules.pictures:
        task = f"What is {game.names[you]}'s hand worth?"
        offers[task] = {"idea": "What a hand is worth", "ask": "hand value"}
    return offers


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
    """Add one of `ideas_for` to a file, and give the file's path and the challenge's id."""
    path = as_path(file)
    path = path if path.suffix.lower() == ".toml" else path.with_name(f"{path.name}.toml")
    before = (read_text(path).strip() if path.exists() else "") or HEAD.strip()
    has_some = before != HEAD.strip()
    taken = {each.text("id").lower() for each in split(before, path.name)[1]} if has_some else ()
    stem = re.sub(r"\W+", "-", (title or task).lower()).strip("-")[:40] or "challenge"
    id = next(id for id in (f"{stem}-{n}" if n > 1 else stem for n in count(1)) if id not in taken)
    asks: dict[str, Any] = dict(ideas_for(game, you)[task])
    if "ask" in asks:
        asks["answer"] = work_out(asks["ask"], Scene.of(game, you)).number
    values = {"id": id, "kind": "number" if "ask" in asks else "move", "title": title.strip()}
    values |= {"task": task, **_position(game, you), "show": "all" if open_hands else "mine"}
    lines = [f"{k} = {toml_value(v)}" for k, v in (values | asks).items() if v != ""]
    lines += [f"options = {_options(game.rules)}", f"hints = {toml_value([hint] * bool(hint))}"]
    text = "\n".join([before, "", "[[challenge]]", *lines, ""])
    if len(text.encode()) > LARGEST_FILE:
        raise FileError(f"{path.name} would be over the limit of 1 MB. Choose another file.")
    challenge = read_challenge(split(text, path.name)[1][-1])
    if challenge.goal and not challenge.search.solvable:  # the proof's reason would show a hand
        raise DominoError("No move does that here. Choose another task, or another position.")
    prove(challenge)
    write_whole(path, text)
    return path, id


def _preset(rules: Rules) -> Rules:
    return PRESETS.get(rules.name.lower(), CLASSIC)


def _position(game: Round, you: int) -> dict[str, Any]:
    """The position as it stands; once the round is over, as it was before the last move."""
    last = game.history[-1].move if game.is_over and game.history else None
    start = game.positions()[-2] if last else game
    by_rule = not start.layout.laid and start.setup.by_opening_rule
    return {
        "game": _preset(game.rules).name,
        "names": "" if game.names == seat_names(None, game.rules.players) else game.names,
        "table": ", ".join(map(str, start.layout.placements)),
        "hands": [str(hand) for hand in start.hands],
        "boneyard": str(start.boneyard),
        "first": "" if by_rule else game.names[start.turn],
        "moves": str(last or ""),
        "you": game.names[you],
    }


def _options(rules: Rules) -> str:
    """What differs from the preset, as an inline table."""
    usual = _preset(rules)
    values = {
        name: getattr(rules, name)
        for name in FIELDS
        if getattr(rules, name) != getattr(usual, name)
        if name != "hand_size" or rules.hand_size_given
    }
    if "target" in values:
        values["target"] = rules.target or "none"
    if "pictures" in values:
        theme = next((name for name, each in THEMES.items() if each == rules.pictures), None)
        values["pictures"] = theme or [[each.label, each.art] for each in rules.pictures]
    return f"{{ {', '.join(f'{name} = {toml_value(value)}' for name, value in values.items())} }}"
