"""A graph's groups: what is inside them, where their entries lead, and what their states inherit."""

from collections.abc import Iterator
from dataclasses import dataclass

from conditions import Condition, Reader
from names import match
from units import Json

INHERITED = ("turn", "follow", "leave", "onEnd")


def is_group(node: Json) -> bool:
    return "animation" not in node


def is_terminal(node: Json) -> bool:
    return not is_group(node) and node.get("transitions") == []


def nodes_in(parent: Json) -> Iterator[Json]:
    """States and groups at any depth, in file order, a group before what is inside it."""
    for node in parent.get("states", []):
        yield node
        yield from nodes_in(node)


def flat_states(parent: Json, inherited: Json) -> Iterator[Json]:
    """The states at any depth, each with the keys that it takes from its groups."""
    for node in parent.get("states", []):
        if is_group(node):
            yield from flat_states(node, inherited | {key: node[key] for key in INHERITED if key in node})
        elif is_terminal(node):
            yield {key: value for key, value in inherited.items() if key != "onEnd"} | node
        else:
            yield inherited | node


def shared_transitions(graph: Json) -> Iterator[Json]:
    """Outer before inner."""
    yield from graph.get("transitions", [])
    for group in filter(is_group, nodes_in(graph)):
        for transition in group.get("transitions", []):
            yield transition | {"from": group["name"]}


@dataclass
class Branch:
    to: str
    condition: Condition | None = None


def entry_of(group: Json) -> list[Branch]:
    entry = group.get("entry") or group["states"][0]["name"]
    if isinstance(entry, str):
        return [Branch(entry)]
    return [Branch(b["to"], Condition(b["condition"]) if b.get("condition") else None) for b in entry]


class Groups:
    """A target is the name of a state or of a group."""

    def __init__(self, graph: Json) -> None:
        groups = list(filter(is_group, nodes_in(graph)))
        self.entries = {group["name"]: entry_of(group) for group in groups}
        self._inside = {group["name"]: {s["name"] for s in flat_states(group, {})} for group in groups}

    def __contains__(self, name: str) -> bool:
        return name in self.entries

    def inside(self, target: str) -> set[str]:
        return self._inside.get(target, set())

    def state_for(self, target: str, read: Reader) -> str:
        while target in self.entries:
            target = next(b.to for b in self.entries[target] if not b.condition or b.condition.holds(read))
        return target

    def outcomes(self, target: str) -> set[str]:
        """The states that a target can stand for."""
        if target not in self.entries:
            return {target}
        return {state for branch in self.entries[target] for state in self.outcomes(branch.to)}

    def decides(self, target: str) -> bool:
        """Whether its entry has a condition at any depth."""
        return any(branch.condition or self.decides(branch.to) for branch in self.entries.get(target, []))

    def is_pattern(self, selector: str) -> bool:
        """Of an item of `from` or `except`."""
        return "*" in selector or selector in self.entries

    def selects(self, selector: str, state: str) -> bool:
        return state in self._inside[selector] if selector in self.entries else bool(match(selector, state))
