"""Hands and rules, and their way to and from other libraries."""

import itertools
import pickle

import numpy
import pytest
from permuta import Perm
from sympy import latex, sstr
from sympy.combinatorics import Permutation

import seesaw_swap as seesaw
from seesaw_swap import Hand, HandError, Rule

CARDS = [3, 1, 4, 6, 5, 2]
FROM_ZERO = [card - 1 for card in CARDS]


@pytest.mark.parametrize(
    "hand",
    [
        "314652",
        314652,
        CARDS,
        tuple(CARDS),
        FROM_ZERO,
        numpy.array(CARDS),
        numpy.array(FROM_ZERO, dtype=numpy.uint8),
        numpy.array(CARDS, dtype=float),
        Perm(FROM_ZERO),
        Permutation(FROM_ZERO),
    ],
    ids=repr,
)
def test_any_kind_of_hand_is_taken(hand):
    assert list(Hand(hand)) == CARDS
    assert seesaw.solve(hand).length == 6


def test_a_hand_converts_to_each_library_and_back():
    for cards in itertools.permutations(range(4)):
        hand = Hand(cards)
        assert (hand.to_permuta(), hand.to_sympy()) == (Perm(cards), Permutation(cards))
        assert hand.to_numpy().tolist() == numpy.array(hand).tolist() == list(hand)
        for form in hand.to_permuta(), hand.to_sympy(), hand.to_numpy(), str(hand), tuple(hand):
            assert Hand(form) == hand


@pytest.mark.parametrize("n", [4, 10, 11, 40])
def test_what_the_libraries_print_reads_back(n):
    for hand in [Hand(range(n)), *(deal.hand for deal in seesaw.deal(n, count=30, seed=1, winnable=False))]:
        array, perm, permutation = hand.to_numpy(), hand.to_permuta(), hand.to_sympy()
        printed = [str(array), repr(array), str(list(array)), str(array * 1.0), str(perm), repr(perm)]
        for text in [*printed, repr(permutation), sstr(permutation, perm_cyclic=False)]:
            assert Hand(text) == hand, text
        for text in str(permutation), latex(permutation), perm.cycle_notation():
            assert Hand(text, notation="cycles-from-zero") == hand, text


@pytest.mark.parametrize(
    ("hand", "cause"),
    [
        ([3, 1, 1], "card 1 is repeated"),
        ([3, 1, 5], "relabel=True"),
        ([2, -1], "negative"),
        ([1, 2.5], "2.5 is not a card"),
        ([1, float("nan")], "nan is not a card"),
        ([1, 10**30], "not a card"),
        ([[1, 2], [2, 1]], "not a card"),
        ("(3,1,2)", "notation='row'"),
    ],
)
def test_a_fault_is_named(hand, cause):
    with pytest.raises(HandError, match=cause):
        Hand(hand)


@pytest.mark.parametrize("value", [None, 1.5, {1, 2}, {1: 2, 2: 1}, b"12"])
def test_what_has_no_order_of_cards_is_no_hand(value):
    with pytest.raises(TypeError):
        Hand(value)


def test_a_bad_rule_is_pointed_at():
    with pytest.raises(seesaw.RuleError):
        seesaw.census(5, rule="123=32")


def test_values_hash_and_sort():
    assert len({Hand("312"), Hand([2, 0, 1]), Rule("knuth"), Rule("213=231,312=132 adjacent")}) == 2
    assert sorted([Hand("312"), Hand("132")]) == [Hand("132"), Hand("312")]


def test_values_and_results_survive_pickling():
    lost, game = seesaw.solve("21345"), seesaw.solve("314652")
    results = [lost, game, seesaw.check(game.hands()), seesaw.moves("314652"), seesaw.deal(7)]
    counts = [seesaw.census(5, farthest=2), seesaw.classes(5, sizes=True), seesaw.survey(4)]
    for value in [Hand(CARDS), Hand([]), Rule("baxter"), seesaw.Partition(5)[1], *results, *counts]:
        assert pickle.loads(pickle.dumps(value)) == value
        assert b"seesaw_swap._" not in pickle.dumps(value), "a private module may move"
    assert pickle.loads(pickle.dumps(seesaw.graph(4))).edges == seesaw.graph(4).edges


def test_a_pickle_of_the_first_release_opens():
    stored = b"(cseesaw_swap\nHand\n((I3\nI1\nI2\nttRcseesaw_swap\nRule\n(V123=321 anywhere\ntRt."
    assert pickle.loads(stored) == (Hand("312"), Rule("seesaw"))
    assert b"seesaw_swap._" not in pickle.dumps((Hand("312"), Rule("seesaw")), protocol=0)


def test_a_rule_with_two_readings_is_refused():
    with pytest.raises(seesaw.RuleError, match="ac-b=ca-b"):
        seesaw.Rule("acub=caub")
    with pytest.raises(seesaw.RuleError, match="needs its setting"):
        seesaw.classes(5, "xzy ~ zxy, yxz ~ yzx")
