import base64
import io

import pytest
from PIL import Image

import domino
from domino import DominoError, Round, pictures

SIX = ["🦊", "🐙", "🦉", "🐢", "🐳", "🦋"]


@pytest.mark.parametrize("theme", ["animals", "Transport", "FRUIT", "vegetables", "furniture"])
def test_each_theme_has_seven_pictures_and_a_fish_goes_to_the_fewest_tiles(theme):
    rules = pictures(theme)
    assert (len({each.art for each in rules.pictures}), rules.blocked_by) == (7, "tiles")


@pytest.mark.parametrize("between", ["", " ", ", "])
def test_emoji_made_of_several_characters_stay_whole(between):
    emoji = ["👩‍🚀", "🇫🇷", "👍🏽", "❤️", "1️⃣", "🐙", "🦉"]
    assert [each.art for each in pictures(between.join(emoji)).pictures] == emoji


@pytest.mark.parametrize("suffix", ["png", "JPG", "gif", "webp", "bmp"])
def test_an_image_file_is_shrunk_and_travels_with_a_saved_game(tmp_path, suffix):
    file = tmp_path / f"my_cat.{suffix}"
    Image.new("RGB", (800, 400), "red").save(file)
    rules = pictures([*SIX, str(file)])
    small = Image.open(io.BytesIO(base64.b64decode(rules.pictures[6].art.partition(",")[2])))
    assert (rules.pictures[6].label, small.size) == ("my cat", (96, 48))
    Round.deal(rules, 1).save(tmp_path / "game.toml")
    assert domino.load(tmp_path / "game.toml").rules == rules


def test_what_cannot_be_a_set_of_pictures_is_refused_with_the_reason(tmp_path):
    (tmp_path / "drawing.svg").write_text("<svg onload='x()'/>")
    (tmp_path / "heavy.png").write_bytes(bytes(10_000_001))
    Image.new("1", (8000, 8000)).save(tmp_path / "wide.png")
    for given, cause in [
        (SIX, "needs 7 pictures, not 6"),
        ([], "needs 7 pictures, not 0"),
        ([*SIX, "🦊"], "there twice"),
        ([*SIX, 7], "not 7"),
        ([*SIX, tmp_path / "none.png"], "no file"),
        ([*SIX, tmp_path / "drawing.svg"], "not one of these images"),
        ([*SIX, tmp_path / "heavy.png"], "limit is 10 MB"),
        ([*SIX, tmp_path / "wide.png"], "50,000,000 pixels"),
        ("planets", "no theme"),
    ]:
        with pytest.raises(DominoError, match=cause):
            pictures(given)
