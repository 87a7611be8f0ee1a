"""The hands and moves of a small game."""

import functools
from dataclasses import dataclass
from typing import Any, Self, Unpack

from . import _engine
from ._job import Job, Options, natural
from ._networkx import NodeMaker, as_node, empty_graph, finished
from ._rule import Rule, RuleLike
from ._solve import LOST
from ._values import Hand, HandLike, Move

MAX_DRAWN = 720
"""The most hands in a graph that draws itself unasked."""


@dataclass(frozen=True)
class Node:
    """A hand of a graph."""

    hand: Hand
    class_: int
    """Its class, numbered from 0 in the order of the graph's least members."""
    distance: int | None
    """The length of its shortest game, if it can be won."""


class Graph:
    """Hands, and the moves between them, as ``graph`` gives them. A small one draws itself in a notebook."""

    n: int
    rule: Rule
    nodes: list[Node]
    """The hands, in lexicographic order."""
    edges: list[tuple[int, int]]
    """Each move once, as two indices into ``nodes``."""

    def __init__(self, scope: int | Hand, rule: RuleLike = "seesaw", **options: Unpack[Options]) -> None:
        self._scope = scope
        self.rule = Rule(rule)
        with Job(**options) as job:
            of = scope._cards if isinstance(scope, Hand) else natural("n", scope)
            self._graph = _engine.Graph(of, str(self.rule), job)
        fields = self._graph.fields()
        self.n = fields["n"]
        self.nodes = [
            Node(Hand._trusted(node["hand"]), node["class"], node["distance"]) for node in fields["nodes"]
        ]
        self.edges = [(first, second) for first, second in fields["edges"]]

    def __reduce__(self) -> tuple[type[Self], tuple[int | Hand, Rule]]:
        return type(self), (self._scope, self.rule)

    def __repr__(self) -> str:
        return f"<Graph of {len(self.nodes)} hands and {len(self.edges)} moves under {self.rule}>"

    @functools.cached_property
    def moves(self) -> list[Move]:
        """For each edge, the move that takes its first hand to its second."""
        return [Move(tuple(move["positions"]), tuple(move["cards"])) for move in self._graph.moves()]

    def to_networkx(self, nodes: NodeMaker = as_node) -> Any:
        """A ``networkx.Graph``, with ``class_`` and ``distance`` on its nodes and ``move`` on its edges.

        An edge's move starts from the lesser of its hands. Its nodes are hands, which can be looked up as
        tuples or as text. NetworkX's algorithms take hands and tuples; to give them text, pass ``nodes=str``.
        Such a graph can also be written to a file: its moves are text, as in CSV, and the distance of a lost
        hand is ``LOST`` and not ``None``.

        >>> import networkx
        >>> islands = graph(5).to_networkx()
        >>> sorted(map(len, networkx.connected_components(islands)))
        [16, 24, 80]
        >>> islands.nodes["54321"]["distance"]
        2
        >>> networkx.shortest_path_length(islands, (5, 4, 3, 2, 1), (1, 2, 3, 4, 5))
        2
        """
        result = empty_graph(is_directed=False, n=self.n, rule=str(self.rule))
        names = [nodes(node.hand) for node in self.nodes]
        for name, node in zip(names, self.nodes, strict=True):
            distance = LOST if nodes is str and node.distance is None else node.distance
            result.add_node(name, class_=node.class_, distance=distance)
        for (first, second), move in zip(self.edges, self.moves, strict=True):
            result.add_edge(names[first], names[second], move=_as_text(move) if nodes is str else move)
        return finished(result)

    def dot(self, *, caption: bool = True, moves: bool = False) -> str:
        """The graph in Graphviz's language, with or without its captions and a move on each edge."""
        return self._graph.dot(caption, moves)

    def svg(self, *, caption: bool = True, moves: bool = False) -> str:
        """The graph as a picture, with or without its captions and a move on each edge."""
        return self._graph.svg(caption, moves, Job())

    def _repr_svg_(self) -> str | None:
        return self.svg() if len(self.nodes) <= MAX_DRAWN else None


def _as_text(move: Move) -> str:
    return ":".join(" ".join(map(str, numbers)) for numbers in (move.positions, move.cards))


def graph(
    n: int | None = None, rule: RuleLike = "seesaw", *, of: HandLike | None = None, **options: Unpack[Options]
) -> Graph:
    """The graph of all hands of ``n`` cards, up to 8, or of the class ``of`` one hand.

    >>> graph(4)
    <Graph of 24 hands and 14 moves under 123=321 anywhere>
    >>> [str(node.hand) for node in graph(of="132", rule="knuth").nodes]
    ['132', '312']
    """
    if of is not None:
        hand = Hand(of)
        if n is None or n == len(hand):
            return Graph(hand, rule, **options)
    elif n is not None:
        return Graph(natural("n", n), rule, **options)
    raise ValueError("give a number of cards, or a hand whose class is wanted")
