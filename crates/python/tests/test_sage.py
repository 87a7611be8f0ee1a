"""Sage's own permutations, and its RSK insertion."""

import pytest

import seesaw_swap as seesaw
from seesaw_swap import Hand

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def sage():
    import sage.all__sagemath_combinat as sage

    return sage


def test_permutations_go_there_and_back(sage):
    for permutation in sage.Permutations(5):
        hand = Hand(permutation)
        assert list(hand) == list(permutation) and hand.to_sage() == permutation
        assert Hand(repr(permutation)) == Hand(repr(sage.Word(permutation))) == hand
        assert Hand(permutation.cycle_string(), notation="cycles", degree=5) == hand
        assert Hand(repr(permutation.to_cycles()), notation="cycles") == hand


def test_sage_integers_are_integers(sage):
    seven = sage.Integer(7)
    assert seesaw.census(seven, threads=sage.Integer(1)) == seesaw.census(7)
    assert seesaw.classes(sage.srange(1, seven), "knuth")[-1] == seesaw.classes(seven - 1, "knuth")
    assert seesaw.solve(sage.Integer(314652), time_limit=seven).length == 6
    assert seesaw.Partition(seven, "knuth")[sage.Integer(0)].size == 1


@pytest.mark.parametrize(("rule", "tableau"), [("knuth", 0), ("dual-knuth", 1)])
def test_knuth_classes_are_the_fibres_of_rsk(sage, rule, tableau):
    found = seesaw.check_invariant(lambda hand: sage.RSK(hand.to_sage())[tableau], range(1, 9), rule)
    assert found.constant and found.separates


@pytest.mark.parametrize("domain", [4, [1, 2, 3, 4], [3, 1, 4, 2], [4, 3, 2, 1]])
def test_a_group_element_is_the_same_hand_however_its_domain_is_ordered(domain):
    import sage.all__sagemath_groups as sage

    group = sage.SymmetricGroup(domain)
    assert Hand(group.one()) == Hand("1234")
    for element in group:
        assert list(Hand(element)) == [element(point) for point in (1, 2, 3, 4)]


def test_a_group_on_letters_is_refused():
    import sage.all__sagemath_groups as sage

    with pytest.raises(seesaw.HandError, match="is not a card"):
        Hand(sage.SymmetricGroup(["b", "a"]).one())
