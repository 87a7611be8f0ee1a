"""The results, compared with NetworkX on a graph made from the rule's plain statement."""

import dataclasses
import itertools
import json
import math
import subprocess
import sys
import xml.etree.ElementTree as ElementTree

import networkx
import numpy
import pandas
import pytest

import seesaw_swap as seesaw
from seesaw_swap import Hand


def plain_graph(n):
    graph = networkx.Graph()
    for cards in itertools.permutations(range(1, n + 1)):
        graph.add_node(Hand(cards))
        for left, pivot, right in itertools.combinations(range(n), 3):
            if cards[left] < cards[pivot] < cards[right]:
                swapped = list(cards)
                swapped[left], swapped[right] = cards[right], cards[left]
                graph.add_edge(Hand(cards), Hand(swapped))
    return graph


def command(*args):
    run = subprocess.run(
        [sys.executable, "-m", "seesaw_swap", *args, "--format", "json"], capture_output=True
    )
    return [json.loads(line) for line in run.stdout.splitlines()]


@pytest.mark.parametrize("n", [5, 6])
def test_graphs_distances_and_labels_agree_with_plain_search(n):
    plain = plain_graph(n)
    hands = sorted(plain)
    assert networkx.utils.edges_equal(seesaw.graph(n).to_networkx().edges, plain.edges)

    lengths = networkx.single_source_shortest_path_length(plain, hands[0])
    expected = [lengths.get(hand, seesaw.LOST) for hand in hands]
    assert seesaw.distances(hands) == seesaw.distances(numpy.array(hands)).tolist() == expected
    assert seesaw.census(n).counts == numpy.bincount(list(lengths.values())).tolist()
    for solution in seesaw.solve_all(hands[::7]):
        assert solution.length == lengths.get(solution.hand)
        assert networkx.is_path(plain, list(solution.hands()))

    components = sorted(map(sorted, networkx.connected_components(plain)))
    partition = seesaw.Partition(n)
    assert [list(one) for one in partition] == components
    labels = partition.labels(numpy.array(hands))
    assert all(hand in components[label] for hand, label in zip(hands, labels, strict=True))
    assert [hand in partition[0] for hand in hands] == [hand in lengths for hand in hands]


@pytest.mark.parametrize(
    ("args", "result"),
    [
        (["solve", "21345", "--to", "54321"], lambda: seesaw.solve("21345", to="54321")),
        (["check", "14325", "12345"], lambda: seesaw.check(["14325", "12345"])),
        (["census", "6", "--farthest", "2"], lambda: seesaw.census(6, farthest=2)),
        (["classes", "6", "--sizes"], lambda: seesaw.classes(6, sizes=True)),
        (["deal", "8", "--seed", "5"], lambda: seesaw.deal(8, seed=5)),
        (["survey", "5", "-r", "knuth"], lambda: seesaw.survey(5, ["knuth"])[0]),
    ],
)
def test_attributes_carry_the_names_and_values_of_the_json_fields(args, result):
    result = result()
    for name, printed in command(*args)[0].items():
        value = getattr(result, f"{name}_" if name in ("from", "class") else name)
        if isinstance(value, Hand):
            assert list(value) == printed
        elif isinstance(value, int | seesaw.Rule):
            assert str(value) == str(printed)


def test_arrays_of_any_type_and_layout_are_taken():
    rows = numpy.array([deal.hand for deal in seesaw.deal(9, count=40, seed=3)])
    expected = seesaw.distances(rows.tolist())
    for array in rows.astype("u1") - 1, rows.astype(">i4"), rows * 1.0, numpy.asfortranarray(rows):
        assert seesaw.distances(array).tolist() == expected
    assert seesaw.distances(pandas.DataFrame(rows)).tolist() == expected
    assert seesaw.distances(pandas.Series([str(Hand(row)) for row in rows])).tolist() == expected
    assert seesaw.distances(rows[:0]).shape == (0,)


def test_a_bad_row_is_named():
    rows = numpy.tile(numpy.arange(1.0, 6), (60_000, 1))
    for fault, cause in (1, "card 1 is repeated"), (numpy.nan, "nan is not a card"):
        rows[59_999, 2] = fault
        with pytest.raises(seesaw.HandError, match=f"row 59999: {cause}"):
            seesaw.Partition(5).labels(rows)
    with pytest.raises(seesaw.HandError, match="row 1"):
        seesaw.distances(["312", "311"])


def test_a_distance_that_is_not_proved_is_not_given():
    hand = seesaw.deal(2000, seed=1).hand
    solution = seesaw.solve(hand)
    assert (solution.optimal, solution.ran_out) == (False, "size")
    assert seesaw.distances([hand]) == [seesaw.UNPROVED]
    assert len(solution.moves) == solution.length <= 2001


def test_moves_of_patterns_of_mixed_lengths_replay():
    start, end = Hand("132465"), max(seesaw.class_of("132465", "hypoplactic"))
    solution = seesaw.solve(start, "hypoplactic", to=end)
    assert {len(move.cards) for move in solution.moves} == {3, 4}
    review = seesaw.check(solution.hands(), "hypoplactic", to=end)
    assert review.won and review.to == end


def test_counts_are_exact_and_listings_are_lazy():
    assert seesaw.classes(25).identity == seesaw.class_of(range(25)).size == math.factorial(25)
    first = list(itertools.islice(seesaw.class_of(range(25)), 2))
    assert first == [Hand(range(25)), Hand([*range(23), 24, 23])]
    assert next(seesaw.deal(7, count=10**15, seed=1)) == seesaw.deal(7, seed=1)
    assert next(seesaw.solve_all(itertools.repeat("14325"))).length == 1


def test_a_survey_goes_into_pandas_exactly():
    rows = seesaw.survey(range(20, 23), ["seesaw"], quantity="identity")
    assert rows.to_pandas().loc["123=321 anywhere", 22] == math.factorial(22)
    assert list(pandas.DataFrame(rows)) == [field.name for field in dataclasses.fields(seesaw.SurveyRow)]


def test_an_invariant_is_refuted_by_one_move_or_confirmed():
    def inversions(hand):
        return sum(a > b for a, b in itertools.combinations(hand, 2))

    refuted = seesaw.check_invariant(inversions, range(1, 7), "knuth")
    first, second = refuted.counterexample
    assert not refuted and refuted.n == 3
    assert inversions(first) != inversions(second) and seesaw.check([first, second], "knuth").legal

    kept = seesaw.check_invariant(inversions, 6, "forgotten")
    assert kept and kept.separates is False
    assert inversions(kept.confused[0]) == inversions(kept.confused[1])
    assert not seesaw.equivalent(*kept.confused, "forgotten")

    # Novelli and Schilling's description of the forgotten classes.
    def complete(hand):
        return [inversions(hand), numpy.array([hand.index(1) < hand.index(len(hand))])]

    assert seesaw.check_invariant(complete, range(2, 7), "forgotten").separates


def test_results_draw_themselves():
    game = seesaw.solve("314652")
    pictures = {
        "swap 6 and 2 over 5": game,
        "illegal": seesaw.check(["314652", "312654"]),
        "1,544": seesaw.census(7),
        "12345": seesaw.graph(5),
    }
    for text, result in pictures.items():
        picture = ElementTree.fromstring(result._repr_svg_())
        assert picture.tag.endswith("svg") and text in "".join(picture.itertext())
    assert seesaw.solve(seesaw.deal(52))._repr_svg_() is None
    assert len(ElementTree.fromstring(seesaw.survey(5)._repr_html_()).find("tbody")) == len(seesaw.survey(5))
