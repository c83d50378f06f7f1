"""Banks, graphs and the sequences that they define, from valid JSON."""

import re
from dataclasses import dataclass
from typing import Any

from conditions import Condition, Value
from units import clock_time, exact, float32

Json = dict[str, Any]
BUILT_INS = ("animation_complete", "state_time")
ZEROS: dict[str, Value] = {"bool": False, "number": 0.0, "string": ""}


@dataclass
class Frame:
    rect: tuple[int, ...]
    length: int | None  # None in a clip of speed 0
    events: list[str]
    windows: set[str]


@dataclass
class Clip:
    name: str
    loop: bool
    next: str | None
    frames: list[Frame]


Bank = dict[str, Clip]


def resolve_mirror(clip: Json, clips: dict[str, Json]) -> Json:
    if "mirrorOf" not in clip:
        return clip
    copy = dict(resolve_mirror(clips[clip["mirrorOf"]], clips))
    if following := copy.get("nextAnimation"):
        mirrors = [name for name, other in clips.items() if other.get("mirrorOf") == following]
        copy["nextAnimation"] = mirrors[0] if mirrors else following
    if "frames" in clip or "frameRange" in clip:
        copy = {key: value for key, value in copy.items() if key not in ("frames", "frameRange")}
    return copy | clip


def listed_frames(clip: Json, bank: Json) -> list[Json]:
    if "frames" in clip:
        return list(clip["frames"])
    cells, width, height = clip["frameRange"], bank["frameWidth"], bank["frameHeight"]
    margin, spacing = bank.get("margin", 0), bank.get("spacing", 0)
    frames = []
    for cell in range(cells["start"], cells["end"] + 1):
        row, column = divmod(cell, bank["columns"])
        x, y = margin + column * (width + spacing), margin + row * (height + spacing)
        rect = {"x": x, "y": y, "w": width, "h": height}
        frames.append({"srcRect": rect, "duration": cells["frameDuration"]})
    return frames


def load_bank(data: Json) -> Bank:
    clips = {clip["name"]: clip for clip in data["animations"]}
    bank = {}
    for name in clips:
        clip = resolve_mirror(clips[name], clips)
        speed = exact(clip.get("speed", 1))
        frames = [
            Frame(
                tuple(frame["srcRect"][key] for key in "xywh"),
                clock_time(exact(frame["duration"]) / speed) if speed else None,
                frame.get("events", []) + [e["name"] for e in clip.get("events", []) if e["frame"] == i],
                {w["name"] for w in clip.get("windows", []) if w["start"] <= i <= w["end"]},
            )
            for i, frame in enumerate(listed_frames(clip, data))
        ]
        following = clip.get("nextAnimation")
        bank[name] = Clip(name, clip["loop"], following if following in clips else None, frames)
    return bank


@dataclass
class Transition:
    to: str
    condition: Condition | None  # always None in a manual graph
    priority: int
    consume: bool
    shared: bool


@dataclass
class State:
    animation: str
    transitions: list[Transition]  # own, then shared, each in file order
    protectors: list[Transition]

    def firing_order(self) -> list[Transition]:
        return sorted(self.transitions, key=lambda t: (-t.priority, not t.shared))


@dataclass
class Parameter:
    kind: str  # bool, number, string, trigger or window
    default: Value = False
    buffer: int | None = None


def kind_of(value: Value) -> str:
    return "bool" if isinstance(value, bool) else "string" if isinstance(value, str) else "number"


def as_list(names: str | list[str]) -> list[str]:
    return [names] if isinstance(names, str) else names


def matches(pattern: str, name: str) -> bool:
    return bool(re.fullmatch(".*".join(map(re.escape, pattern.split("*"))), name))


class Graph:
    def __init__(self, data: Json, bank: Bank | None, automatic: bool) -> None:
        self.automatic: bool = automatic or data.get("automatic", False)
        self.default_state: str = data["defaultState"]
        self.directions: list[str] = data.get("directions", [])
        self.parameters: dict[str, Parameter] = {}
        for declared in data.get("parameters", []):
            self._declare(declared)
        self._windows = {w for clip in (bank or {}).values() for frame in clip.frames for w in frame.windows}
        self.states: dict[str, State] = {}
        for state in data["states"]:
            own = [self._transition(transition) for transition in state.get("transitions", [])]
            self.states[state["name"]] = State(state["animation"], own, [])
        terminal = {state["name"] for state in data["states"] if state.get("transitions") == []}
        for shared in data.get("transitions", []):
            self._share(shared, terminal)

    def _declare(self, data: Json) -> None:
        kind = "number" if data["type"] in ("float", "int") else data["type"]
        default = data.get("default", ZEROS.get(kind, False))
        buffer = clock_time(data["buffer"]) if "buffer" in data else None
        self.parameters[data["name"]] = Parameter(
            kind, float32(default) if kind == "number" else default, buffer
        )

    def _transition(self, data: Json) -> Transition:
        """Also infers the parameters that its condition is the first to name."""
        condition = Condition(data["condition"]) if self.automatic and data.get("condition") else None
        for comparison in condition.comparisons if condition else []:
            name, kind = comparison.name, kind_of(comparison.constant)
            if name not in self.parameters and name not in BUILT_INS:
                is_window = kind == "bool" and name in self._windows
                self.parameters[name] = Parameter("window" if is_window else kind, ZEROS[kind])
        return Transition(
            data["to"], condition, data.get("priority", 0), data.get("consume", True), "from" in data
        )

    def _share(self, data: Json, terminal: set[str]) -> None:
        transition, sources = self._transition(data), as_list(data["from"])
        for name, state in self.states.items():
            if any(matches(pattern, name) for pattern in as_list(data.get("except", []))):
                continue
            by_pattern = any("*" in pattern and matches(pattern, name) for pattern in sources)
            if name in sources or (by_pattern and name != transition.to and name not in terminal):
                state.transitions.append(transition)
            if by_pattern and name == transition.to:
                state.protectors.append(transition)

    def clip_name(self, state: str, direction: str) -> str:
        return self.states[state].animation.replace("{direction}", direction)

    def transitions_to_clip(self, state: str, clip: str) -> list[Transition]:
        return [
            t
            for t in self.states[state].transitions
            if t.to != state and any(self.clip_name(t.to, d) == clip for d in self.directions or [""])
        ]


@dataclass
class Sequence:
    clips: list[Clip]
    repeat_from: int | None = None  # None if it ends in a hold
    hand_over: str | None = None

    def shape(self) -> object:
        """What two directions must have in common for a turn to happen at once."""
        timing = [(clip.loop, [(f.length, f.windows) for f in clip.frames]) for clip in self.clips]
        return timing, self.repeat_from, self.hand_over


def build_sequence(bank: Bank, first: str, graph: Graph | None = None, state: str = "") -> Sequence:
    clips = [bank[first]]
    while not clips[-1].loop:
        following = clips[-1].next
        if following is None:
            return Sequence(clips)
        if graph and (ways_out := graph.transitions_to_clip(state, following)):
            return Sequence(clips, hand_over=next((t.to for t in ways_out if not t.condition), None))
        names = [clip.name for clip in clips]
        if following in names:
            return Sequence(clips, names.index(following))
        clips.append(bank[following])
    return Sequence(clips, len(clips) - 1)
