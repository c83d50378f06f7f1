"""The calls, one method for each script word, and the playing of whole cases."""

import math
import re
import shlex

from assets import BUILT_INS, Graph, Json, Parameter, build_sequence, kind_of, load_bank
from conditions import NUMBER, Value
from entity import Entity
from units import clock_time, exact, float32, microseconds, nearest

LONGEST_STEP = 10_000_000
MAX_SPEED = 64


class Refused(Exception):
    pass


def require(condition: object, reason: str) -> None:
    if not condition:
        raise Refused(reason)


def parse_value(text: str) -> Value:
    if text in ("true", "false"):
        return text == "true"
    return float32(float(text)) if text == "nan" or re.fullmatch(NUMBER, text) else text


class Player(Entity):
    """A case has the keys of a scenario file: graph, bank, automatic and script."""

    def __init__(self, case: Json) -> None:
        bank = load_bank(case["bank"]) if "bank" in case else None
        graph = Graph(case["graph"], bank, case.get("automatic", False)) if "graph" in case else None
        super().__init__(graph, bank)
        if graph:
            self.do_reset()

    def run_line(self, line: str) -> None:
        if words := shlex.split(line, comments=True):
            wakes = self.wakes(words)
            try:
                getattr(self, f"do_{words[0]}")(*words[1:])
            except Refused as refusal:
                self.emit(f"refused {refusal}")
            else:
                self.resting = self.resting and not wakes

    def wakes(self, words: list[str]) -> bool:
        """An accepted call ends a rest, except in the three cases where it is defined as a no-op."""
        return not (
            words[0] in ("step", "show")
            or words == ["ensure", self.state]
            or (words[0] == "reattach" and self.state)
            or (words[0] == "complete" and self.bank)
        )

    def any_graph(self) -> Graph:
        if not self.graph:
            raise Refused("no_graph")
        return self.graph

    def attached_graph(self) -> Graph:
        require(self.state, "no_graph")
        return self.any_graph()

    def parameter(self, graph: Graph, name: str, kind: str) -> Parameter:
        require(graph.automatic, "manual_graph")
        require(name in graph.parameters or name in BUILT_INS, "unknown_parameter")
        require(name not in BUILT_INS and graph.parameters[name].kind == kind, "wrong_type")
        return graph.parameters[name]

    def do_to(self, state: str) -> None:
        states = self.attached_graph().states
        require(state in states, "unknown_state")
        listed = any(t.to == state for t in states[str(self.state)].transitions)
        require(listed, "already_in_state" if state == self.state else "no_transition")
        self.enter(state)

    def do_ensure(self, state: str) -> None:
        if state != self.state:
            self.do_to(state)

    def do_force(self, state: str) -> None:
        require(state in self.attached_graph().states, "unknown_state")
        self.enter(state)

    def do_play(self, clip: str) -> None:
        if self.state or not self.sequence or self.clip.name != clip:
            self.do_replay(clip)
        self.stopped = False

    def do_replay(self, clip: str) -> None:
        bank = self.bank or {}
        require(not self.state, "graph_attached")
        require(clip in bank, "unknown_clip")
        self.rewind()
        self.sequence = build_sequence(bank, clip)
        self.stopped = False

    def do_seek(self, seconds: str) -> None:
        require(self.sequence, "no_clip")
        require(float(seconds) >= 0, "bad_value")
        lengths = [frame.length for frame in self.clip.frames if frame.length is not None]
        self.frame_index = self.frame_time = 0
        self.holding = self.unannounced = False
        if lengths:
            time = clock_time(seconds) % sum(lengths) if self.clip.loop else clock_time(seconds)
            self.holding = time >= sum(lengths)
            while self.frame_index + 1 < len(lengths) and time >= lengths[self.frame_index]:
                time -= lengths[self.frame_index]
                self.frame_index += 1
            self.frame_time = time
        self.set_windows(self.current_windows())

    def do_set(self, name: str, text: str) -> None:
        value = parse_value(text)
        self.parameter(self.any_graph(), name, kind_of(value))
        require(not (isinstance(value, float) and math.isnan(value)), "bad_value")
        self.values[name] = value

    def do_fire(self, name: str) -> None:
        self.triggers[name] = self.parameter(self.attached_graph(), name, "trigger").buffer

    def do_clear(self, name: str) -> None:
        self.parameter(self.attached_graph(), name, "trigger")
        self.triggers.pop(name, None)

    def do_face(self, direction: str) -> None:
        require(direction in self.any_graph().directions, "unknown_direction")
        self.direction = direction
        turned = self.state_sequence() if self.state else None
        if turned and self.sequence and turned.shape() == self.sequence.shape():
            self.sequence = turned

    def do_speed(self, speed: str) -> None:
        require(0 <= float(speed) <= MAX_SPEED, "bad_value")
        self.speed = nearest(exact(speed) * 1000)

    def do_complete(self) -> None:
        if not self.bank:
            self.holding = True

    def do_pause(self) -> None:
        self.paused = True

    def do_resume(self) -> None:
        self.paused = self.stopped = False

    def do_stop(self) -> None:
        self.rewind()
        self.stopped = True

    def do_reset(self) -> None:
        graph = self.any_graph()
        require(not self.detached_from, "no_graph")
        self.values, self.triggers = {}, {}
        self.direction = graph.directions[0] if graph.directions else ""
        self.speed, self.paused = 1000, False
        self.enter(graph.default_state)

    def do_detach(self) -> None:
        self.attached_graph()
        self.emit(f"exit {self.state}")
        self.detached_from, self.state, self.triggers = self.state, None, {}
        if self.bank:
            self.sequence, self.clip_index = build_sequence(self.bank, self.clip.name), 0

    def do_reattach(self) -> None:
        self.any_graph()
        if self.detached_from:
            self.enter(self.detached_from)
            self.detached_from = None

    def do_step(self, seconds: str, times: str = "x1") -> None:
        micros = min(microseconds(seconds), LONGEST_STEP) if float(seconds) > 0 else 0
        for _ in range(int(times[1:])):
            self.update(micros)

    def do_show(self) -> None:
        place = "clip=- frame=- rect=-"
        if self.sequence:
            rect = ",".join(map(str, self.frame.rect))
            place = f"clip={self.clip.name} frame={self.frame_index} rect={rect}"
        self.emit(f"show state={self.state or '-'} {place}")


def trace_of(case: Json) -> list[str]:
    player = Player(case)
    for line in case["script"]:
        player.run_line(line)
    return player.trace
