"""Questions about any directed graph, given as each node's successors."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from typing import TypeVar

N = TypeVar("N", bound=Hashable)


def reached(starts: Iterable[N], links: Mapping[N, Iterable[N]]) -> dict[N, N | None]:
    """Nearest first, each with the node that it was first reached from."""
    found: dict[N, N | None] = dict.fromkeys(starts)
    todo = list(found)
    for node in todo:
        for target in links.get(node, ()):
            if target not in found:
                found[target] = node
                todo.append(target)
    return found


def backwards(links: Mapping[N, Iterable[N]]) -> dict[N, list[N]]:
    found = defaultdict(list)
    for node, targets in links.items():
        for target in targets:
            found[target].append(node)
    return found


def finishing_order(starts: Iterable[N], links: Mapping[N, Iterable[N]]) -> list[N]:
    """Depth first: a node comes after all that it leads to, except by a link that closes a circle."""
    order, seen = [], set()
    stack: list[tuple[list[N], Iterable[N]]] = [([], iter(starts))]
    while stack:
        node, onward = stack[-1]
        for target in onward:
            if target not in seen:
                seen.add(target)
                stack.append(([target], iter(links.get(target, ()))))
                break
        else:
            order += node
            stack.pop()
    return order


def circles(links: Mapping[N, Iterable[N]]) -> dict[N, N]:
    """For each node, one that stands for all the nodes that it can both reach and be reached from."""
    back, found = backwards(links), dict[N, N]()
    for root in reversed(finishing_order(links, links)):
        todo = [root]
        while todo:
            if (node := todo.pop()) not in found:
                found[node] = root
                todo += back.get(node, ())
    return found
