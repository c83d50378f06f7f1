"""The routes that travel takes."""

from graph import Graph, Transition


class Routes:
    def __init__(self, graph: Graph) -> None:
        groups = graph.groups
        self._steps = {
            name: [
                (transition, groups.outcomes(transition.to).pop())
                for transition in state.firing_order()
                if not transition.condition and not groups.decides(transition.to)
            ]
            for name, state in graph.states.items()
        }
        self._distances: dict[str, dict[str, int]] = {}

    def distances_to(self, goal: str) -> dict[str, int]:
        """In steps, from each state that has a route."""
        if goal not in self._distances:
            known = self._distances[goal] = {goal: 0}
            while further := {
                name: 1 + known[end]
                for name, steps in self._steps.items()
                if name not in known
                for _, end in steps
                if end in known
            }:
                known |= further
        return self._distances[goal]

    def best_steps(self, state: str, goal: str) -> list[Transition]:
        """Those that begin a route of fewest steps, in settling's order. None if there is no route."""
        distances = self.distances_to(goal)
        if state not in distances:
            return []
        return [step for step, end in self._steps[state] if distances.get(end) == distances[state] - 1]
