"""The hands and moves of a small game."""

from dataclasses import dataclass
from typing import Any, Self, Unpack

from . import _engine
from ._job import Job, Options, natural
from ._values import Hand, HandLike, Rule, RuleLike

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

    def to_networkx(self) -> Any:
        """A ``networkx.Graph`` whose nodes are hands, with the attributes ``class_`` and ``distance``.

        >>> import networkx
        >>> sorted(map(len, networkx.connected_components(graph(5).to_networkx())))
        [16, 24, 80]
        """
        import networkx

        result = networkx.Graph(n=self.n, rule=str(self.rule))
        for node in self.nodes:
            result.add_node(node.hand, class_=node.class_, distance=node.distance)
        for first, second in self.edges:
            result.add_edge(self.nodes[first].hand, self.nodes[second].hand)
        return result

    def dot(self) -> str:
        """The graph in Graphviz's language."""
        return self._graph.dot()

    def svg(self) -> str:
        """The graph as a picture."""
        return self._graph.svg(Job())

    def _repr_svg_(self) -> str | None:
        return self.svg() if len(self.nodes) <= MAX_DRAWN else None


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
