"""Theorems, compared with Permuta; and hands that only rewriting can settle."""

import json
import pickle
import random

import pytest
from permuta import Av, Perm

import seesaw_swap as seesaw
from seesaw_swap import Hand, Pattern


@pytest.mark.parametrize(
    "rule",
    ["132=231", "123=132 adjacent", "123=132 adjacent-values", "123=321 doubly-adjacent", "baxter"],
)
def test_permuta_finds_one_avoider_of_the_basis_in_each_class(rule):
    forms = seesaw.forms(8, rule, order="auto")
    assert forms.complete
    basis = forms.to_permuta()
    partition = seesaw.Partition(5, rule)
    labels = partition.labels(perm for perm in Perm.of_length(5) if perm.avoids(*basis))
    assert sorted(labels) == list(range(len(partition)))
    assert pickle.loads(pickle.dumps(forms)) == forms


def test_avoiders_agree_with_permuta():
    basis = [Pattern.classical("1342"), Pattern.classical(Perm((1, 0, 3, 2)))]
    assert seesaw.avoiders(7, basis) == Av([pattern.to_permuta() for pattern in basis]).enumeration(7)
    assert seesaw.avoiders(7, ["1-3-4-2", Perm((1, 0, 3, 2))]) == seesaw.avoiders(7, basis)
    with pytest.raises(TypeError, match="holds Patterns"):
        seesaw.avoiders(7, [(1, 3, 2)])
    with pytest.raises(ValueError, match="between two of the 3 cards"):
        Pattern("132", dashes=[3])


def test_a_pattern_reads_what_it_prints_unless_that_has_two_readings():
    long = [10, *range(1, 10)]
    for pattern in (
        Pattern("2413", [1, 3]),
        Pattern(long, [2]),
        Pattern.classical(long),
        Pattern("132", [], True),
    ):
        assert Pattern.parse(str(pattern)) == pattern
    assert seesaw.avoiders(7, ["2-41-3"]) == seesaw.avoiders(7, [Pattern("2413", [1, 3])])
    with pytest.raises(ValueError, match="classical pattern or a consecutive one"):
        seesaw.avoiders(7, ["132"])
    with pytest.raises(ValueError, match="has dashes of its own"):
        Pattern.classical("2-41-3")


@pytest.mark.parametrize("rule", ["123=132 doubly-adjacent", "123=132=213 adjacent-values", "baxter"])
def test_the_avoiders_of_any_basis_are_as_many_as_the_classes(rule):
    forms = seesaw.forms(8, rule, order="auto")
    assert forms.complete
    counts = seesaw.classes(range(10), rule, method="sweep")
    assert seesaw.avoiders(9, forms.basis) == [count.classes for count in counts]


def test_permuta_takes_a_basis_of_several_kinds():
    rule = "1-2-3=1-3-2,2-13=2-31"
    assert Av(seesaw.forms(6, rule).to_permuta()).count(6) == seesaw.classes(6, rule).classes


def test_a_certificate_is_checked_and_a_flaw_is_named():
    forms = seesaw.forms(8, "123=132 adjacent", order="reverse")
    assert seesaw.verify(forms.certificate).theorem == forms.theorem

    certificate = json.loads(forms.certificate)
    del certificate["reductions"][1]
    verdict = seesaw.verify(json.dumps(certificate))
    assert not verdict
    assert verdict.flaw["kind"] == "two_normal_forms"
    with pytest.raises(ValueError, match="not a certificate"):
        seesaw.verify("123")


def test_an_incomplete_system_has_no_theorem():
    forms = seesaw.forms(6, "123=132 adjacent")
    assert (forms.complete, forms.theorem, forms.certificate) == (False, None, None)
    assert (forms.elsewhere.order, forms.elsewhere.n) == ("reverse", 4)
    assert forms.counterexample.hand == Hand("14253")
    with pytest.raises(ValueError, match="the orders are auto, lexicographic"):
        seesaw.forms(6, order="best")


def test_a_class_too_large_to_count_is_named_by_its_normal_form():
    rule = "123=132 adjacent"
    hand = Hand(range(1, 101))
    found = seesaw.class_of(hand, rule)
    assert (found.least, found.size, found.order) == (None, None, "reverse")
    assert hand in found
    assert Hand(range(100, 0, -1)) not in found
    assert pickle.loads(pickle.dumps(found)) == found
    with pytest.raises(seesaw.TooLargeError):
        iter(found)

    solution = seesaw.solve(hand, rule, to=found.normal_form)
    assert solution.solvable and not solution.optimal
    assert list(solution.hands())[-1] == found.normal_form


def test_near_hands_are_found_equivalent_without_a_complete_system():
    hand = Hand(random.Random(1).sample(range(1, 33), 32))
    near = seesaw.moves(hand, "knuth", time_limit=0)[0].after
    assert seesaw.equivalent(hand, near, "knuth")
