"""The activities, pressed through their states in the made-up language."""

import io

import pytest
from PIL import Image

from domino import (
    BLOCK,
    CLASSIC,
    COURTYARD_KOZEL,
    FIVES_AND_THREES,
    KOZEL,
    MUGGINS,
    DominoError,
    Table,
    activities,
    pictures,
)
from domino.widgets.activities.history import EVENTS
from tests.language.pseudo import english

FORMATS = "PNG JPEG GIF WEBP BMP"


def seen(panel, actions=""):
    """All that a panel shows and says, from its still picture on."""
    shown = [panel.still().image, panel.html]
    for action in actions.split():
        panel.act(action)
        panel.settle()
        shown += [panel.html, panel.announcement]
    return " ".join(shown)


def each(verb, values):
    return " ".join(f"{verb}:{value}" for value in values) + " "


@pytest.mark.parametrize(
    ("name", "actions"),
    [
        ("Triangle", "size:2 place:0-0 place:1-0" + " help" * 6),
        ("PipSort", (each("place", range(13)) + "help ") * 3 + "finish"),
        ("MissingTile", "size:2 tidy " + each("half", "001011202122")),
        ("TwoDice", "roll:1 roll:10 " + "roll:1 " * 5 + "roll set:chinese set:european"),
        ("EvidenceOrLegend", each("pile", ["legend", "uncertain", "evidence"]) * 10),
    ],
    ids=lambda value: value[:16],
)
def test_an_activity_that_shuffles(name, actions):
    assert english(seen(getattr(activities, name)(seed=1), actions)) == []


def test_counting_pips():
    assert english(seen(activities.PipCount(), each("number", range(7)))) == []


@pytest.mark.parametrize("typed", ["?", "28", "27", "1"])
def test_a_guess(typed):
    panel = activities.Guess("?", 28)
    panel.fields["guess"] = typed
    assert english(seen(panel, "guess again")) == []


def test_the_comparison():
    assert english(seen(activities.Comparison(), "beside:2")) == []


def test_the_timeline():
    assert english(seen(activities.Timeline(), each("event", range(len(EVENTS))))) == []


@pytest.mark.parametrize(
    "pair",
    [
        (CLASSIC, CLASSIC),
        (CLASSIC, BLOCK),
        (CLASSIC, CLASSIC.replace(players=3)),
        (KOZEL, COURTYARD_KOZEL),
        (CLASSIC, CLASSIC.replace(redeal_at=2)),
        (FIVES_AND_THREES.replace(target=5), FIVES_AND_THREES),
        (BLOCK, BLOCK.replace(blocked_by="tiles")),
        (KOZEL.replace(target=30), KOZEL.replace(target=30, winner_opens=True)),
        (MUGGINS.replace(target=30), MUGGINS.replace(target=30, rounding="up")),
    ],
)
def test_a_replay(pair):
    actions = "replay.parting " + each("replay.step", ["forward", "last", "first", "forward"])
    assert english(seen(activities.SideBySide(*pair), actions)) == []


def test_house_rules():
    actions = "option:rounding:up page:compare page:card page:play option:teams:True game"
    actions += " option:draw:False option:target:9 mend:settlement:winner page:keep keep"
    assert english(seen(activities.HouseRules(), actions)) == []


def test_keeping_rules_and_choosing_them():
    panel = activities.HouseRules(KOZEL)
    panel.fields["rules-name"] = "51"
    actions = "page:keep keep option:eggs:True page:keep keep replace ask-to-forget:51"
    assert english(seen(panel, actions)) == []
    table = Table(KOZEL.replace(target=9), seed=1)
    assert english(seen(table, "drawer:options games.game:51 games.seating:pairs")) == []
    assert english(seen(panel, "forget game:51")) == []


def test_a_picture_game_to_its_end():
    panel = activities.PictureGame(seed=1)
    shown = seen(panel, "hand:3 opponents:people point pass")
    while not panel.game.is_over:
        move = panel.game.legal_moves[0]
        shown += seen(panel, f"drop:{move.tile}:{move.end or ''}" if move.tile else move.kind)
    assert english(shown) == []


def test_own_pictures_keep_the_labels_that_were_typed():
    panel, image = activities.OwnPictures(seed=1), io.BytesIO()
    shown = seen(panel, "type upload:1.gif")
    Image.new("RGB", (9, 9)).save(image, "PNG")
    for panel.upload in (b"?", image.getvalue(), image.getvalue()):
        shown += seen(panel, "upload:2.gif")
    panel.act("type", typed="cat {n}")
    shown += seen(panel, each("pick", range(24)) + "play")
    assert english(shown, FORMATS + " gif") == ["cat", "n"]
    assert [picture.name for picture in panel.game.rules.pictures[1:3]] == ["cat", "{n}"]


@pytest.mark.parametrize("given", [7, "1 2", [1], "?" * 10_001], ids=lambda given: str(given)[:5])
def test_what_is_no_set_of_pictures(given):
    with pytest.raises(DominoError) as error:
        pictures(given)
    assert english(error.value) == []
