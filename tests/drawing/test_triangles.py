"""The triangles of hidden tiles."""

from xml.etree import ElementTree

import pytest

from domino import BLOCK, DominoError, Round, odds
from domino.drawing.picture import picture

SVG = "{http://www.w3.org/2000/svg}"


def test_each_square_shows_its_tile_and_its_chance_and_names_stay_text():
    rules = BLOCK.replace(highest=2, hand_size=2)
    game = Round.from_hands(rules, ["1-1 2-1", "0-0 2-0"], "1-0 2-2", names=["A", "<b>&"])
    still = picture(odds.holders(game.play("1-1").play("pass").view(0)))
    words = [each.text for each in ElementTree.fromstring(still.image).iter(f"{SVG}text")]
    at = words.index("0-0")
    assert " ".join(words[at : at + 14]) == (
        "0-0 67% 1-0 ✕ 1-1 laid 2-0 67% 2-1 yours 2-2 67% <b>& 2 tiles"
    )
    assert "67% for 0-0, 2-0 and 2-2; 0% for 1-0" in still.description
    assert "<b>" not in still.html()


def test_one_place_is_drawn_alone_in_a_square():
    rules = BLOCK.replace(highest=2, hand_size=2)
    game = Round.from_hands(rules, ["1-1 2-1", "0-0 2-0"], "1-0 2-2")
    chances = odds.holders(game.play("1-1").play("pass").view(0))
    assert picture(chances.at("B")) == picture(chances.at(1))
    assert repr(chances.at("B")).startswith("0-0  2/3\n1-0  0\n")
    still = picture(chances.at("boneyard"))
    assert still.description == "Not dealt, 2 tiles: 100% for 1-0; 33% for 0-0, 2-0 and 2-2."
    drawing = ElementTree.fromstring(still.image)
    assert drawing.get("width") == drawing.get("height")
    for wrong in ("A", 0, "Z", None):
        with pytest.raises(DominoError, match=r"with .B. or .boneyard., not"):
            chances.at(wrong)
