"""Picture dominoes, played by signs alone, and sets of a learner's own."""

import io
import re

import pytest
from PIL import Image

import domino
from domino import CLASSIC, DominoError, activities

THEMES = ["animals", "transport", "fruit", "vegetables", "furniture"]


def sign(panel):
    """The action that an arrow, a glowing end or a yellow button asks for; else a call for help."""
    for kind in ("slot fits", 'held[^"]*pointed', "button primary due"):
        if found := re.search(rf'class="{kind}[^>]*data-act="(.*?)"', panel.html):
            return found[1]
    return "point" if panel.can_move else "tick"


def follow_the_signs(panel):
    """Play to the end, and give all the words that were shown or spoken."""
    words = ""
    for _ in range(300):
        panel.act(sign(panel))
        panel.settle()
        assert not panel.trouble
        labels = re.findall(r'aria-label="(.*?)"', panel.html)
        words += " ".join([re.sub("<[^>]*>", " ", panel.html), panel.announcement, *labels])
        if panel.game.is_over:
            return words
    raise AssertionError("The signs did not lead to the end.")


def png(colour):
    stream = io.BytesIO()
    Image.new("RGB", (300, 200), colour).save(stream, "PNG")
    return stream.getvalue()


def upload(panel, name, content, batch=0):
    panel.upload = content
    panel.act(f"upload:{name}", batch=str(batch))


@pytest.mark.parametrize("partner", ["easy", "people"])
@pytest.mark.parametrize("theme", THEMES)
def test_a_child_can_finish_by_signs_and_never_meets_pips(theme, partner):
    panel = activities.PictureGame(seed=len(theme))
    panel.act(f"theme:{theme}")
    panel.act(f"opponents:{partner}")
    assert panel.game.rules == domino.pictures(theme)
    assert not re.search(r"pip|\d-\d", follow_the_signs(panel))
    assert re.search("🏆|🤝", panel.html)


def test_a_mismatch_and_a_match_are_shown():
    panel = activities.PictureGame(seed=3)
    while not (panel.can_move and len(panel.game.layout.laid) > 1):
        panel.act(sign(panel))
        panel.settle()
    game = panel.game
    wrong = next(tile for tile in game.hands[0] if not set(tile) & set(game.layout.numbers))
    panel.act(f"tile:{wrong}")
    assert "<b>≠</b>" in panel.html
    move = game.legal_moves[0]
    panel.act(f"drop:{move.tile}:{move.end}")
    assert "<b>=</b>" in panel.html


def test_pressing_the_place_under_the_arrow_lays_the_tile():
    panel = activities.PictureGame(seed=3)
    while not panel.game.is_over:
        if panel.can_move and (move := panel.game.legal_moves[0]).tile:
            for _ in range(1 if panel.pointed else 2):
                panel.act(f"end:{move.end or ''}")
            assert panel.game.history[-1].move == move
        else:
            panel.act(sign(panel))
            panel.settle()


def test_a_short_game_stays_short_under_another_theme():
    panel = activities.PictureGame(seed=1)
    panel.act("hand:3")
    panel.act("theme:fruit")
    assert [len(hand) for hand in panel.game.hands] == [3, 3]


def test_rules_without_pictures_are_refused():
    with pytest.raises(DominoError, match="needs pictures"):
        activities.PictureGame(CLASSIC)


def test_pressed_typed_and_uploaded_pictures_make_one_set():
    panel = activities.OwnPictures(seed=1)
    panel.act("pick:0")
    panel.act("type", typed="🍩🚒 👨‍👩‍👧, <b>x")
    upload(panel, "<i>grandma.png", png("red"))
    assert 'data-act="play"' not in panel.html
    upload(panel, "our_dog.PNG", png("blue"), 1)
    panel.act("play")
    pictures = panel.game.rules.pictures
    assert [each.art for each in pictures[:5]] == ["🦊", "🍩", "🚒", "👨‍👩‍👧", "<b>x"]
    assert [each.label for each in pictures[5:]] == ["<i>grandma", "our dog"]
    assert "<b>x" not in panel.html
    assert "<i>" not in panel.html
    follow_the_signs(panel)
    panel.act("choose")
    assert panel.chosen == list(pictures)


def test_each_bad_file_is_named_and_the_good_ones_are_kept():
    panel = activities.OwnPictures()
    files = {"notes.png": b"words", "huge.png": None, "a.png": png("red"), "b.png": png("red")}
    for batch, (name, content) in enumerate(files.items()):
        upload(panel, name, content, batch)
    assert "notes.png is damaged" in panel.html
    assert "huge.png is too large: the limit is 40 MB" in panel.html
    assert "You have that picture already (b)" in panel.html
    assert [each.label for each in panel.chosen] == ["a"]
    upload(panel, "c.png", png("green"))
    assert "notes.png" not in panel.html


def test_photos_that_a_phone_gave_one_name_get_different_labels():
    panel = activities.OwnPictures()
    for batch, colour in enumerate(["red", "green", "blue", "red"]):
        upload(panel, "image.jpg", png(colour), batch)
    assert "You have that picture already" in panel.html
    panel.act("remove:1")
    upload(panel, "IMAGE.png", png("pink"))
    assert [each.label for each in panel.chosen] == ["image", "image 3", "IMAGE 2"]


def test_a_file_that_comes_in_pieces_is_put_together_even_after_one_that_broke_off():
    panel, data = activities.OwnPictures(), png("red")
    for at, piece, more in [(0, b"x" * 900, True), (0, data[:99], True), (99, data[99:], False)]:
        assert panel.chosen == panel.refusals == []
        message = {"act": "upload:red.png", "revision": panel.revision, "at": at, "more": more}
        panel._receive(None, message, [memoryview(piece)])
    assert [each.label for each in panel.chosen] == ["red"]


def test_an_eighth_picture_waits_for_room():
    panel = activities.OwnPictures()
    panel.act("type", typed="A B C D E F G H")
    assert "There is no room for H" in panel.html
    panel.act("remove:0")
    panel.act("type", typed="H")
    assert "".join(each.art for each in panel.chosen) == "BCDEFGH"


def test_an_empty_box_says_what_to_type():
    panel = activities.OwnPictures()
    panel.act("type", typed=" ")
    assert "Type or paste an emoji" in panel.html
