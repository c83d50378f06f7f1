"""One entity's state and its update, walked instant by instant."""

from assets import Bank, Clip, Frame, Graph, Sequence, State, Transition, build_sequence
from conditions import Value
from units import seconds_text


class Entity:
    def __init__(self, graph: Graph | None, bank: Bank | None) -> None:
        self.graph, self.bank = graph, bank
        self.trace: list[str] = []
        self.now = 0  # script time in microseconds
        self.speed = 1000
        self.paused = self.stopped = False
        self.resting = False  # left in a condition cycle

        self.state: str | None = None
        self.detached_from: str | None = None
        self.state_time = 0
        self.direction = ""
        self.values: dict[str, Value] = {}
        self.triggers: dict[str, int | None] = {}  # those that are set, with the buffer time left

        self.sequence: Sequence | None = None
        self.clip_index = self.frame_index = self.frame_time = 0
        self.holding = False
        self.pass_ended = False  # the momentary half of animation_complete
        self.unannounced = False
        self.open_windows: set[str] = set()

    def emit(self, line: str) -> None:
        self.trace.append(f"{seconds_text(self.now)} {line}")

    # Playback

    @property
    def clip(self) -> Clip:
        assert self.sequence
        return self.sequence.clips[self.clip_index]

    @property
    def frame(self) -> Frame:
        return self.clip.frames[self.frame_index]

    def frame_time_left(self) -> int | None:
        if not self.sequence or self.holding or self.frame.length is None:
            return None
        return self.frame.length - self.frame_time

    def current_windows(self) -> set[str]:
        return self.frame.windows if self.sequence and not self.holding else set()

    def set_windows(self, windows: set[str]) -> None:
        for name in sorted(self.open_windows - windows, key=str.encode):
            self.emit(f"close {name}")
        for name in sorted(windows - self.open_windows, key=str.encode):
            self.emit(f"open {name}")
        self.open_windows = windows

    def rewind(self) -> None:
        self.set_windows(set())
        self.clip_index = self.frame_index = self.frame_time = self.state_time = 0
        self.holding = self.pass_ended = False
        self.unannounced = True

    def state_sequence(self) -> Sequence | None:
        assert self.graph and self.state
        first = self.graph.clip_name(self.state, self.direction)
        return build_sequence(self.bank, first, self.graph, self.state) if self.bank else None

    def enter(self, state: str) -> None:
        self.rewind()
        if self.state:
            self.emit(f"exit {self.state}")
        self.emit(f"enter {state}")
        self.state = state
        self.sequence = self.state_sequence()
        self.stopped = False

    def end_frame(self) -> None:
        assert self.sequence
        self.frame_time, self.unannounced = 0, True
        if self.frame_index + 1 < len(self.clip.frames):
            self.frame_index += 1
            return
        self.emit(f"{'loop' if self.clip.loop else 'finish'} {self.clip.name}")
        if self.clip_index + 1 < len(self.sequence.clips):
            self.clip_index, self.frame_index = self.clip_index + 1, 0
            self.pass_ended = self.clip.loop
        elif self.sequence.repeat_from is not None:
            self.clip_index, self.frame_index = self.sequence.repeat_from, 0
            self.pass_ended = True
        else:
            self.holding = True

    def announce(self) -> None:
        if self.unannounced and self.sequence:
            self.set_windows(self.current_windows())
            for event in [] if self.holding else self.frame.events:
                self.emit(f"event {event}")
        self.unannounced = False

    # Conditions

    def automatic_state(self) -> State | None:
        return self.graph.states[self.state] if self.graph and self.graph.automatic and self.state else None

    def read(self, name: str) -> Value:
        assert self.graph
        if name == "state_time":
            return self.state_time
        if name == "animation_complete":
            return self.holding or self.pass_ended
        parameter = self.graph.parameters[name]
        if parameter.kind == "trigger":
            return name in self.triggers
        if parameter.kind == "window":
            return name in self.current_windows()
        return self.values.get(name, parameter.default)

    def holds(self, transition: Transition) -> bool:
        return transition.condition is not None and transition.condition.holds(self.read)

    def ready_transitions(self) -> list[Transition]:
        state = self.automatic_state()
        if not state:
            return []
        floors = [t.priority for t in state.protectors if self.holds(t)]
        return [t for t in state.firing_order() if self.holds(t) and all(t.priority >= f for f in floors)]

    def consume_triggers(self, transition: Transition) -> None:
        assert transition.condition
        named = {c.name for c in transition.condition.comparisons} & self.triggers.keys()
        holds_anyway = transition.condition.holds(lambda name: False if name in named else self.read(name))
        if transition.consume and not holds_anyway:
            for name in named:
                del self.triggers[name]

    def take_transitions(self, entered: set[str]) -> None:
        while ready := [t for t in self.ready_transitions() if t.to not in entered]:
            self.consume_triggers(ready[0])
            self.enter(ready[0].to)
            entered.add(ready[0].to)

    def settle(self) -> bool:
        """Returns whether any transition was taken."""
        entered: set[str] = set()
        self.take_transitions(entered)
        self.triggers = {name: left for name, left in self.triggers.items() if left is not None}
        self.pass_ended = False
        self.take_transitions(entered)
        self.resting = bool(self.ready_transitions())
        return bool(entered)

    # Time

    def time_to_next_instant(self) -> int | None:
        waits = [self.frame_time_left(), *self.triggers.values()]
        if state := self.automatic_state():
            for transition in state.transitions + state.protectors:
                for c in transition.condition.comparisons if transition.condition else []:
                    if c.name == "state_time" and int(c.constant) > self.state_time:
                        waits.append(int(c.constant) - self.state_time)
        return min((wait for wait in waits if wait is not None), default=None)

    def advance_clock(self, time: int) -> None:
        self.state_time += time
        self.frame_time += time
        self.triggers = {name: None if left is None else left - time for name, left in self.triggers.items()}

    def run_instant(self) -> None:
        self.triggers = {name: left for name, left in self.triggers.items() if left != 0}
        frame_ends = self.frame_time_left() == 0
        if frame_ends:
            self.end_frame()
        began_to_hold = frame_ends and self.holding
        moved = self.settle()
        if began_to_hold and not moved and self.sequence and self.sequence.hand_over:
            self.enter(self.sequence.hand_over)
            self.settle()
        self.announce()

    def update(self, micros: int) -> None:
        start = self.now
        if not self.paused and not self.stopped:
            if not self.resting:
                self.settle()
            self.announce()
            elapsed, total = 0, micros * self.speed
            while (wait := self.time_to_next_instant()) is not None and elapsed + wait <= total:
                elapsed += wait
                self.advance_clock(wait)
                self.now = start + (elapsed + self.speed - 1) // self.speed
                self.run_instant()
            self.advance_clock(total - elapsed)
        self.now = start + micros
