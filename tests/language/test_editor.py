"""The position editor, with every page and kind of answer, in the made-up language."""

import pytest

from domino import (
    COURTYARD_KOZEL,
    FIVES_AND_THREES,
    PARTNERSHIP,
    TELEPHONE,
    PositionEditor,
)
from domino.engine import PICTURES
from tests.games import random_round
from tests.language.pseudo import english
from tests.widgets.playing import offered

NOTATION = "my-challenges.toml saved-game-position.json domino.Challenges"


@pytest.mark.parametrize(
    "rules", [COURTYARD_KOZEL, FIVES_AND_THREES, PARTNERSHIP, PICTURES, TELEPHONE], ids=repr
)
def test_every_page_and_question(rules, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shown = [PositionEditor(rules).still().image]

    def do(*actions):
        for action in actions:
            editor.act(action)
            editor.settle()
            shown.extend([editor.html, editor.announcement])

    for game in random_round(rules, 3)[-2:]:
        editor = PositionEditor(game)
        tile = game.layout.laid[0].tile
        for edit in ("target:1", "down:1:1", "down:0:", "down:1:27"):
            do("page:tiles", edit, "page:ask", "question:count", "question:end", "question:coach")
            do("question:move", "draw", "pass")
            do(*(action for action in offered(editor) if action.startswith("tile:")))
            do("page:more", "challenge.open", "play", "page:more")
        do("save", "list", "page:game", "box:totals:0:-1", "box:names:0:B", "box:totals:0:999")
        do("page:tiles", f"put:{tile}", f"take:{tile}", "undo", "page:more", "reset", "put:6-6")
        shown.append(PositionEditor(game).html)
    assert english(" ".join(shown), NOTATION) == []
