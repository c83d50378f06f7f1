"""A graph's states, transitions and parameters, from valid JSON."""

from dataclasses import dataclass, field

from bank import Bank
from conditions import Condition, Value
from groups import Groups, flat_states, is_terminal, shared_transitions
from motion import Choice, Pose, Rate, choices_of
from names import as_list, combinations, spell
from units import Json, clock_time, float32

BUILT_INS = ("animation_complete", "state_time")
FUNCTIONS = ("frame()", "progress()")
ZEROS: dict[str, Value] = {"bool": False, "number": 0.0, "string": ""}
Start = int | str | None  # a frame's number, "random", "keep" or "opposite"


@dataclass
class Transition:
    to: str  # a state or a group
    condition: Condition | None  # always None in a manual graph
    priority: int
    consume: bool
    shared: bool
    start: Start


@dataclass
class State:
    choices: list[Choice]  # none for `[]`
    rate: Rate | None
    pose: Pose | None
    start: Start
    follow: bool
    turn: str
    leave: str | None
    on_end: Transition | None
    transitions: list[Transition]  # own, then `on_end`, then shared from outer to inner, each in file order
    protectors: list[Transition] = field(default_factory=list)

    @property
    def weights(self) -> list[int]:
        return [choice.weight for choice in self.choices if choice.weight]

    def firing_order(self) -> list[Transition]:
        return sorted(self.transitions, key=lambda t: (-t.priority, not t.shared))


@dataclass
class Parameter:
    kind: str  # bool, number, string, trigger or window
    default: Value = False
    buffer: int | None = None
    values: list[str] = field(default_factory=list)


def kind_of(value: Value) -> str:
    return "bool" if isinstance(value, bool) else "string" if isinstance(value, str) else "number"


class Graph:
    def __init__(self, data: Json, bank: Bank | None, automatic: bool) -> None:
        self.automatic: bool = automatic or data.get("automatic", False)
        self.default_state: str = data["defaultState"]
        self.directions: list[str] = data.get("directions", [])
        self.parameters: dict[str, Parameter] = {}
        for declared in data.get("parameters", []):
            self._declare(declared)
        self._windows = {w for clip in (bank or {}).values() for frame in clip.frames for w in frame.windows}
        self.groups, states = Groups(data), list(flat_states(data, {}))
        self.states = {state["name"]: self._state(state, data) for state in states}
        terminal = {state["name"] for state in states if is_terminal(state)}
        for shared in shared_transitions(data):
            self._share(shared, terminal)
        self.listed_values = {name: p.values for name, p in self.parameters.items() if p.values}
        self._playable = {name: self._playable_clips(state) for name, state in self.states.items()}

    def _declare(self, data: Json) -> None:
        kind = "number" if data["type"] in ("float", "int") else data["type"]
        values = data.get("values", [])
        default = data.get("default", values[0] if values else ZEROS.get(kind, False))
        buffer = clock_time(data["buffer"]) if "buffer" in data else None
        self.parameters[data["name"]] = Parameter(
            kind, float32(default) if kind == "number" else default, buffer, values
        )

    def _state(self, data: Json, graph: Json) -> State:
        own = [self._transition(transition) for transition in data.get("transitions", [])]
        on_end = self._transition({"to": data["onEnd"]}) if "onEnd" in data else None
        return State(
            choices=choices_of(data["animation"]),
            rate=Rate(data["rate"]) if "rate" in data else None,
            pose=Pose(data["frame"]) if "frame" in data else None,
            start=data.get("start"),
            follow=data.get("follow", True),
            turn=data.get("turn", graph.get("turn", "alike")),
            leave=data.get("leave"),
            on_end=on_end,
            transitions=own + [on_end] if on_end else own,
        )

    def _transition(self, data: Json) -> Transition:
        """Also infers the parameters that its condition is the first to name."""
        condition = Condition(data["condition"]) if self.automatic and data.get("condition") else None
        for comparison in condition.comparisons if condition else []:
            name, kind = comparison.name, kind_of(comparison.constant)
            if name not in self.parameters and name not in BUILT_INS + FUNCTIONS:
                is_window = kind == "bool" and name in self._windows
                self.parameters[name] = Parameter("window" if is_window else kind, ZEROS[kind])
        priority, consume = data.get("priority", 0), data.get("consume", True)
        return Transition(data["to"], condition, priority, consume, "from" in data, data.get("start"))

    def _share(self, data: Json, terminal: set[str]) -> None:
        transition, sources, groups = self._transition(data), as_list(data["from"]), self.groups
        patterns = [source for source in sources if groups.is_pattern(source)]
        protected = groups.inside(transition.to) | groups.outcomes(transition.to)
        skipped = terminal if data.get("restart") else terminal | protected
        for name, state in self.states.items():
            if any(groups.selects(selector, name) for selector in as_list(data.get("except", []))):
                continue
            by_pattern = any(groups.selects(pattern, name) for pattern in patterns)
            if name in sources or (by_pattern and name not in skipped):
                state.transitions.append(transition)
            if by_pattern and name in protected:
                state.protectors.append(transition)

    def _playable_clips(self, state: State) -> set[str]:
        vocabulary = self.listed_values | {"direction": self.directions}
        return {spell(c.clip, words) for c in state.choices for words in combinations(c.clip, vocabulary)}

    def transitions_to_clip(self, state: str, clip: str) -> list[Transition]:
        """Those to groups do not count."""
        ways = self.states[state].transitions
        return [t for t in ways if t.to != state and t.to not in self.groups and clip in self._playable[t.to]]

    def draws(self) -> bool:
        return any(
            state.weights or "random" in [state.start, *(t.start for t in state.transitions)]
            for state in self.states.values()
        )
