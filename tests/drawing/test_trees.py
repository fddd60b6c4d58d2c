"""The tree diagram of draws."""

from xml.etree import ElementTree

import pytest

from domino import DominoError, odds
from domino.drawing.picture import picture


def written(tree):
    texts = ElementTree.fromstring(picture(tree).image).findall(".//{*}text")
    return " ".join(each.text for each in texts if each.text)


@pytest.mark.parametrize("put_back", [False, True])
@pytest.mark.parametrize(("fitting", "boneyard"), [(1, 4), (3, 14), (2, 4), (1, 200), (5, 5)])
def test_the_products_are_the_chances_that_counting_gives(fitting, boneyard, put_back):
    tree, counted = (each(fitting, boneyard, put_back=put_back) for each in (odds.tree, odds.draws))
    for drawn in range(1, min(4, boneyard - fitting + 1) + 1):
        assert tree.chance(drawn) == counted[drawn]
        assert "= {} {}".format(*counted[drawn].as_integer_ratio()) in written(tree)


def test_a_tree_that_goes_on_says_so():
    assert "2 draws 3 4 × 1 3 = 1 4" in written(odds.tree(1, 4))
    assert "and so on" not in written(odds.tree(1, 4))
    assert "and so on" in written(odds.tree(1, 5))
    assert "and so on" in written(odds.tree(1, 2, put_back=True))


@pytest.mark.parametrize("boneyard", [(0, 4), (5, 4), (1, 0), ("1", 4)])
def test_an_impossible_boneyard_is_refused(boneyard):
    with pytest.raises(DominoError):
        odds.tree(*boneyard)
