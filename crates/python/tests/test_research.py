"""Guesses, refined counts, posets, games and the rest of the command, from Python."""

import dataclasses
import json
import pickle
import shlex

import networkx
import pytest

import seesaw_swap as seesaw
from seesaw_swap import Hand, Part, Rule


def printed(*arguments):
    return [json.loads(line) for line in seesaw.command(*arguments, "--format", "json").splitlines()]


def test_every_command_that_is_not_interactive_has_a_function():
    listing = seesaw.command("--help").partition("Commands:\n")[2].partition("\n\n")[0]
    commands = {line.split()[0] for line in listing.splitlines() if line[2] != " "}
    assert commands - set(seesaw.__all__) == {"play", "serve", "completions", "man", "help"}


def test_a_b_file_is_written_and_guessed_from(tmp_path):
    path = tmp_path / "b.txt"
    path.write_text(seesaw.bfile(range(9), "tamari"))
    assert f"Made by Seesaw {seesaw.__version__}" in path.read_text()
    [guess] = seesaw.guess(file=path)
    assert (guess.formula, guess.from_, guess.next[0]) == ("Catalan(n)", 0, 4862)
    assert seesaw.guess("1, 1, 2, 5, 14, 42, 132, 429, 1430", offset=0) == [guess]
    with pytest.raises(TypeError):
        seesaw.guess([1, 2.5])
    with pytest.raises(TypeError, match="in order"):
        seesaw.guess({1: 1, 2: 2})
    with pytest.raises(FileNotFoundError):
        seesaw.guess(file=tmp_path / "none")
    with pytest.raises(ValueError, match="at most 11 cards"):
        seesaw.command("poset", 12)


def test_refined_counts_are_those_of_the_command():
    [count] = printed("classes", 7, "-r", "knuth", "--by", "cycles", "--min-size", 20)
    ours = seesaw.classes(7, "knuth", by="cycles", min_size=20).by
    assert {str(value): str(classes) for value, classes in ours.items()} == count["by"]
    for census in seesaw.census(range(4, 7), by="descents"):
        assert [sum(level) for level in zip(*census.by.values(), strict=True)] == seesaw.census(
            census.n
        ).counts


def test_games_are_counted_listed_and_numbered():
    games = seesaw.solve("87654321", "12=21 adjacent", all=True)
    assert games.count == 48_608_795_688_960
    assert list(games[-1].hands())[-1] == Hand("12345678")
    assert games[0].moves != games[-1].moves
    assert pickle.loads(pickle.dumps(seesaw.solve("314652", all=True))).count == 3
    assert list(seesaw.solve("21345", all=True)) == []
    assert seesaw.solve("21345", count=True).games == 0
    with pytest.raises(TimeoutError):
        seesaw.solve(seesaw.deal(40, seed=1).hand, count=True, time_limit=0.05)


def test_a_poset_gives_its_diagram_and_its_counterexamples():
    tamari = seesaw.poset(4, "tamari").to_networkx()
    assert networkx.dag_longest_path_length(tamari) == 6
    knuth = seesaw.poset(5, "knuth")
    flaw = knuth.congruence_counterexample
    assert seesaw.equivalent(*flaw.hands, "knuth")
    assert not seesaw.equivalent(*flaw.results, "knuth")
    assert str(flaw.other) in str(flaw)
    assert pickle.loads(pickle.dumps(knuth)).covers == knuth.covers
    with pytest.raises(ValueError, match="no diagram"):
        seesaw.poset(5).to_networkx()


def test_networkx_nodes_are_found_by_text_and_by_tuples():
    graph = seesaw.graph(4).to_networkx()
    for name in ("1234", (1, 2, 3, 4), Hand("1234")):
        assert name in graph
        assert graph.degree[name] == 3
        assert Hand(name).after(graph.edges[name, "3214"]["move"]) == Hand("3214")
        assert networkx.shortest_path_length(graph, name, Hand("4231")) == 1
    assert "1235" not in graph
    assert networkx.utils.graphs_equal(pickle.loads(pickle.dumps(graph)), graph)
    assert b"seesaw_swap._" not in pickle.dumps(graph)
    as_text = seesaw.graph(4).to_networkx(nodes=str)
    assert networkx.shortest_path(as_text, "3214", "4231") == ["3214", "1234", "4231"]


def test_a_rule_is_built_from_tuples_and_read_back():
    assert Rule([[(1, 2, 3), (3, 2, 1)]]) == Rule("seesaw")
    for text in ("baxter", "dual-knuth", "12=21,123=231 doubly-adjacent", "seesaw"):
        rule = Rule(text)
        assert Rule(rule.parts, rule.setting) == rule
    assert Rule("sylvester").parts == (Part(((1, 3, 2), (3, 1, 2)), (2,)),)
    with pytest.raises(TypeError, match="list of patterns"):
        Rule([(1, 2, 3), (3, 2, 1)])
    with pytest.raises(seesaw.RuleError):
        Rule([[(1, 2, 3), (2, 1)]])


def test_the_games_own_results_are_those_of_the_command():
    assert [dataclasses.asdict(seesaw.strategies(6))] == printed("strategies", 6)
    assert seesaw.diameter(6).diameter == printed("diameter", 6)[0]["diameter"]
    assert len(seesaw.bet().hopeless) == 196
    assert seesaw.worksheet(6, seed=3).html == seesaw.command("worksheet", 6, "--seed", 3)
    proof = seesaw.prove()
    assert proof.proved
    assert sum(tally.macros + tally.whole_games for tally in proof.tallies) == 121_883
    assert next(proof.cases()).misplaced <= proof.tallies[0].misplaced


@pytest.mark.long
def test_the_answers_are_those_of_the_command():
    assert [dataclasses.asdict(answer) for answer in seesaw.answers()] == printed("answers")


def test_results_pickled_before_they_gained_fields_still_open():
    gained = {"by", "guesses", "games", "agrees_to"}
    for result in (seesaw.classes(4), seesaw.census(4), seesaw.solve("321"), seesaw.survey(3)[0]):
        for name in gained & set(vars(result)):
            del vars(result)[name]
        opened = pickle.loads(pickle.dumps(result))
        assert dataclasses.replace(opened) == opened


def test_a_graph_of_text_can_be_written_to_a_file(tmp_path):
    graph = seesaw.graph(4).to_networkx(nodes=str)
    networkx.write_gexf(graph, tmp_path / "four.gexf")
    networkx.write_graphml(graph, tmp_path / "four.graphml")
    from_json = networkx.node_link_graph(json.loads(json.dumps(networkx.node_link_data(graph))))
    for again in networkx.read_graphml(tmp_path / "four.graphml"), from_json:
        assert again.nodes["2143"]["distance"] == seesaw.LOST
        assert again.edges["1234", "3214"]["move"] == "1 2 3:3 2 1"
    networkx.write_graphml(seesaw.poset(3, "tamari").to_networkx(nodes=str), tmp_path / "tamari.graphml")


def test_terms_come_from_a_column_and_may_begin_below_zero(tmp_path):
    table = tmp_path / "terms.csv"
    table.write_text("n,cube,square\n" + "".join(f"{n},{n**3},{n * n}\n" for n in range(-1, 8)))
    best = seesaw.guess(file=table, column="square")[0]
    assert (best.formula, best.from_) == ("n^2", -1)
    with pytest.raises(ValueError, match="cube, square"):
        seesaw.guess(file=table)
    assert seesaw.guess([n * n for n in range(-3, 8)], offset=-3)[0].formula == "n^2"


@pytest.mark.parametrize("rule", ["knuth", "dual-knuth", "baxter", "123=132 doubly-adjacent"])
def test_a_count_by_a_statistic_has_the_figures_of_a_plain_count(rule):
    plain = seesaw.classes(range(7), rule, sizes=True)
    refined = seesaw.classes(range(7), rule, sizes=True, by="descents")
    assert [dataclasses.replace(count, by=None) for count in refined] == plain
    confirmed = seesaw.classes(range(7), rule, method="sweep", by="descents")
    assert [count.by for count in confirmed] == [count.by for count in refined]


def test_a_b_file_is_the_one_that_its_command_prints():
    text = seesaw.bfile(range(2, 11), "sylvester", quantity="nontrivial")
    _, _, command = text.splitlines()[1].partition(": seesaw ")
    assert seesaw.command(*shlex.split(command)) == text
