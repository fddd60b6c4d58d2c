import base64
import re
from xml.etree import ElementTree

import pytest

from domino import KOZEL, MUGGINS, Hand, Match, Round, Tile, pictures
from domino.drawing.picture import picture
from tests.games import GAMES, random_round

MARKUP = "<script>\"&'</script>"


def parsed(thing):
    return ElementTree.fromstring(picture(thing).image)


def pips(thing):
    return picture(thing).image.count("h.01")


def test_a_picture_has_as_many_pips_as_its_tiles():
    assert [pips(Tile(number, 0)) for number in range(13)] == list(range(13))
    assert pips(Hand("6-5 3-1")) == 15


def test_a_round_shows_every_hand_and_a_view_only_its_own():
    game = Round.from_hands(KOZEL, ["1-1 6-4", "3-1 5-5"], "6-6").play("1-1")
    assert (pips(game), pips(game.view(0))) == (26, 12)
    assert "5-5" not in picture(game.view(0)).description


@pytest.mark.parametrize("rules", GAMES, ids=repr)
def test_everything_draws_itself_as_an_image_with_a_description(rules):
    first, *_, last = random_round(rules, 1)
    for thing in (Tile(6, 5), Hand(), first, last, last.view(0), Match(rules).add(last)):
        shown = thing._repr_mimebundle_()
        found = re.fullmatch(
            r'<img alt="(.+)" style=.* src="data:.*?,(.*?)">.*', shown["text/html"]
        )
        assert ElementTree.fromstring(base64.b64decode(found[2]))[0].text
        assert shown["text/plain"] == repr(thing)


def test_the_count_and_the_settlement_stand_under_the_picture():
    shown = picture(Round.from_hands(MUGGINS, ["5-5", "6-6"]).play("5-5")).html()
    assert re.search(r"<p .*= 10, a multiple of five.*12 rounds to the nearest five, 10", shown)


def test_names_and_labels_stay_text():
    game = random_round(KOZEL, 1)[-1]
    named = Round.from_hands(MUGGINS, ["5-5", "6-6"], names=[MARKUP, "Маша"]).play("5-5")
    own = Round.deal(pictures({MARKUP: "<i>"} | dict(zip("abcdef", "abcdef", strict=True))), 1)
    for thing in (named, named.view(1), Match(KOZEL, names=[MARKUP, "B"]).add(game), own):
        assert not any(each.tag.endswith(("script", "}i")) for each in parsed(thing).iter())
        assert MARKUP[:12] in "".join(parsed(thing).itertext())
        assert "<script>" not in picture(thing).html()
