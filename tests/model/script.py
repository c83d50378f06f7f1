"""The calls, one method for each script word, and the playing of whole cases."""

import math
import re
import shlex
from functools import cache

from bank import EMPTY_CLIP, load_bank
from conditions import NUMBER, Value
from entity import Entity
from graph import BUILT_INS, Graph, Parameter, Transition, kind_of
from place import Hold, Place, at_time, holding_end
from sequence import build_sequence
from units import NORMAL_RATE, Json, clock_time, exact, float32, microseconds, nearest

LONGEST_STEP = 10_000_000
MAX_SPEED = 64


class Refused(Exception):
    pass


def require(condition: object, reason: str) -> None:
    if not condition:
        raise Refused(reason)


@cache
def words_of(line: str) -> list[str]:
    return shlex.split(line, comments=True)


def parse_value(text: str) -> Value:
    if text in ("true", "false"):
        return text == "true"
    return float32(float(text)) if text == "nan" or re.fullmatch(NUMBER, text) else text


class Player(Entity):
    """A case has the keys of a scenario file: graph, bank, automatic and script; and files to import."""

    def __init__(self, case: Json) -> None:
        bank = load_bank(case["bank"], case.get("files", {})) if "bank" in case else None
        graph = Graph(case["graph"], bank, case.get("automatic", False)) if "graph" in case else None
        super().__init__(graph, bank)
        if graph:
            self.do_reset()

    def run_line(self, line: str) -> None:
        if words := words_of(line):
            wakes = self.wakes(words)
            try:
                getattr(self, f"do_{words[0]}")(*words[1:])
            except Refused as refusal:
                self.emit(f"refused {refusal}")
            else:
                self.resting = self.resting and not wakes

    def wakes(self, words: list[str]) -> bool:
        """An accepted call ends a rest, except where it is defined as a no-op."""
        return not (
            words[0] in ("step", "show")
            or (words[0] in ("ensure", "travel") and self.is_at(words[1]))
            or (words[0] == "reattach" and self.state)
            or (words[0] == "complete" and self.bank)
            or (words[0] == "seed" and self.graph and not self.graph.draws())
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

    def place_in_clip(self) -> Place:
        if not self.place or self.place.clip is EMPTY_CLIP:
            raise Refused("no_clip")
        return self.place

    def enter_from_nowhere(self, target: str) -> None:
        """Leaves `keep` and `opposite` nothing to carry."""
        self.place = self.goal = None
        self.enter(target)

    def known_state(self, target: str) -> str:
        graph = self.attached_graph()
        require(target in graph.states or target in graph.groups, "unknown_state")
        return self.state_for(target)

    def is_at(self, target: str) -> bool:
        if not self.graph or not self.state:
            return False
        return self.state == self.state_for(target) or self.state in self.graph.groups.inside(target)

    def way_to(self, target: str) -> Transition:
        state = self.known_state(target)
        ways = [t for t in self.current.firing_order() if self.state_for(t.to) == state]
        require(ways, "already_in_state" if state == self.state else "no_transition")
        return ways[0]

    def do_to(self, target: str) -> None:
        self.enter(target, self.way_to(target).start)
        self.goal = None

    def do_ensure(self, target: str) -> None:
        if not self.is_at(target):
            self.do_to(target)

    def do_force(self, target: str) -> None:
        self.enter(self.known_state(target))
        self.goal = None

    def do_travel(self, target: str) -> None:
        goal = self.known_state(target)
        if self.is_at(target):
            self.goal = None
        else:
            require(self.routes and self.state in self.routes.distances_to(goal), "no_route")
            self.goal = goal

    def do_play(self, clip: str) -> None:
        if self.state or not self.place or self.place.clip.name != clip:
            self.do_replay(clip)
        self.stopped = False

    def do_replay(self, clip: str) -> None:
        bank = self.bank or {}
        require(not self.state, "graph_attached")
        require(clip in bank, "unknown_clip")
        self.rewind()
        self.arrive(Place(build_sequence(bank, clip)))

    def do_seek(self, seconds: str) -> None:
        old = self.place_in_clip()
        require(float(seconds) >= 0, "bad_value")
        time, clip = clock_time(seconds), old.clip
        if clip.still:
            place = Place(old.sequence, old.clip_index)
        elif clip.loop or time < clip.length:
            place = at_time(old.sequence, old.clip_index, time % clip.length)
        else:
            place = holding_end(old.sequence, old.clip_index)
        if self.state and self.current.pose:
            place.offset, place.hold = 0, None
        self.jump(place)

    def do_frame(self, number: str) -> None:
        old = self.place_in_clip()
        require(0 <= int(number) < len(old.clip.frames), "bad_value")
        self.jump(Place(old.sequence, old.clip_index, int(number)))

    def do_seed(self, seed: str) -> None:
        self.random.seed = int(seed)

    def do_set(self, name: str, text: str) -> None:
        value = parse_value(text)
        listed = self.parameter(self.any_graph(), name, kind_of(value)).values
        require(not listed or value in listed, "bad_value")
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
        self.turn()

    def do_speed(self, speed: str) -> None:
        require(0 <= float(speed) <= MAX_SPEED, "bad_value")
        self.speed = nearest(exact(speed) * 1000)

    def do_complete(self) -> None:
        if not self.bank:
            self.notified = True

    def do_pause(self) -> None:
        self.paused = True

    def do_resume(self) -> None:
        self.paused = self.stopped = False

    def do_stop(self) -> None:
        self.rewind()
        if self.place:
            self.arrive(Place(self.place.sequence))
        self.stopped = True

    def do_reset(self) -> None:
        graph = self.any_graph()
        require(not self.detached_from, "no_graph")
        self.values, self.triggers = {}, {}
        self.direction = graph.directions[0] if graph.directions else ""
        self.speed, self.paused = 1000, False
        self.enter_from_nowhere(graph.default_state)

    def do_detach(self) -> None:
        self.attached_graph()
        self.emit(f"exit {self.state}")
        self.detached_from, self.state, self.triggers = self.state, None, {}
        self.goal = None
        if self.bank and (place := self.place) and place.clip is not EMPTY_CLIP:
            place.sequence, place.clip_index = build_sequence(self.bank, place.clip.name), 0
            place.offset -= place.offset % NORMAL_RATE
            if place.hold is Hold.START:
                self.end_hold()

    def do_reattach(self) -> None:
        self.any_graph()
        if self.detached_from:
            self.enter_from_nowhere(self.detached_from)
            self.detached_from = None

    def do_step(self, seconds: str, times: str = "x1") -> None:
        micros = min(microseconds(seconds), LONGEST_STEP) if float(seconds) > 0 else 0
        for _ in range(int(times[1:])):
            self.update(micros)

    def do_show(self) -> None:
        place = "clip=- frame=- rect=-"
        if self.place:
            rect = ",".join(map(str, self.place.frame.rect))
            place = f"clip={self.place.clip.name or '-'} frame={self.place.frame_index} rect={rect}"
        self.emit(f"show state={self.state or '-'} {place}")


def trace_of(case: Json) -> list[str]:
    player = Player(case)
    for line in case["script"]:
        player.run_line(line)
    return player.trace
