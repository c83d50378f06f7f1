"""One entity's settling, its travel and its update, walked instant by instant."""

from bank import Bank
from conditions import Value
from graph import Graph, Start, State, Transition
from performer import Performer
from place import Hold
from routes import Routes


class Entity(Performer):
    def __init__(self, graph: Graph | None, bank: Bank | None) -> None:
        super().__init__(graph, bank)
        self.speed = 1000
        self.paused = self.stopped = False
        self.resting = False  # left in a condition cycle
        self.notified = False  # the hold of an entity without a bank
        self.detached_from: str | None = None
        self.routes = Routes(graph) if graph else None
        self.goal: str | None = None
        self.state_time = 0
        self.triggers: dict[str, int | None] = {}  # those that are set, with the buffer time left

    def rewind(self) -> None:
        """All of a new beginning but the place."""
        self.close_windows()
        self.state_time = 0
        self.notified = self.pass_ended = self.stopped = False

    def state_for(self, target: str) -> str:
        assert self.graph
        return self.graph.groups.state_for(target, self.value)

    def enter(self, target: str, start: Start = None) -> None:
        state = self.state_for(target)
        if state == self.goal:
            self.goal = None
        self.rewind()
        if self.state:
            self.emit(f"exit {self.state}")
        self.emit(f"enter {state}")
        self.state = state
        self.begin_state(start)

    # Conditions

    def automatic_state(self) -> State | None:
        return self.graph.states[self.state] if self.graph and self.graph.automatic and self.state else None

    def read(self, name: str) -> Value:
        assert self.graph
        if name == "state_time":
            return self.state_time
        if name == "animation_complete":
            return bool(self.place and self.place.hold) or self.notified or self.pass_ended
        if name == "frame()":
            return self.place.frame_index if self.place else 0
        if name == "progress()":
            return self.place.progress() if self.place else 0
        parameter = self.graph.parameters[name]
        if parameter.kind == "trigger":
            return name in self.triggers
        if parameter.kind == "window":
            return name in self.current_windows()
        return self.value(name)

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
        while ready := [t for t in self.ready_transitions() if self.state_for(t.to) not in entered]:
            self.consume_triggers(ready[0])
            self.enter(ready[0].to, ready[0].start)
            entered.add(self.state_for(ready[0].to))

    def settle(self) -> bool:
        """Returns whether any transition was taken."""
        entered: set[str] = set()
        self.take_transitions(entered)
        self.triggers = {name: left for name, left in self.triggers.items() if left is not None}
        self.pass_ended = False
        self.take_transitions(entered)
        self.resting = bool(self.ready_transitions())
        return bool(entered)

    # Travel

    def next_steps(self) -> list[Transition]:
        """The first is the one to take."""
        return (
            self.routes.best_steps(self.state, self.goal) if self.routes and self.state and self.goal else []
        )

    def may_be_left(self) -> bool:
        """Apart from an instant at which its animation is complete."""
        state, place = self.current, self.place
        if not place or place.hold or place.clip.still or state.pose:
            return True
        return state.leave == "now" if state.leave else place.repeats()

    def take_step(self, step: Transition) -> None:
        self.enter(step.to, step.start)
        self.settle()

    def give_up_going_round(self) -> None:
        self.goal = None

    def travel(self, completed: bool = False) -> bool:
        """`completed` lets the first state be left. Returns whether any step was taken."""
        left: set[str | None] = set()  # by steps; what settling leaves does not count
        while (steps := self.next_steps()) and ((completed and not left) or self.may_be_left()):
            if self.state in left:
                self.give_up_going_round()
            else:
                left.add(self.state)
                self.take_step(steps[0])
        return bool(left)

    # Time

    def time_to_next_instant(self) -> int | None:
        waits = [self.frame_time_left(self.rate()), *self.triggers.values()]
        if state := self.automatic_state():
            for transition in state.transitions + state.protectors:
                for c in transition.condition.comparisons if transition.condition else []:
                    if c.name == "state_time" and int(c.constant) > self.state_time:
                        waits.append(int(c.constant) - self.state_time)
        return min((wait for wait in waits if wait is not None), default=None)

    def advance_clock(self, time: int) -> None:
        self.state_time += time
        self.move(time, self.rate())
        self.triggers = {name: None if left is None else left - time for name, left in self.triggers.items()}

    def end_frame_if_due(self) -> Transition | None:
        """Returns the hand-over, if the sequence began to hold its end."""
        rate = self.rate()
        if not self.place or self.distance_to_edge(rate) != 0:
            return None
        if rate < 0:
            self.end_frame_backwards(self.place, rate)
        elif self.end_frame_forwards(self.place):
            self.draw_again()
        return self.place.sequence.hand_over if self.place.hold is Hold.END else None

    def take_hand_over(self, hand_over: Transition) -> None:
        self.enter(hand_over.to, hand_over.start)
        self.settle()
        self.travel()

    def run_instant(self) -> None:
        self.triggers = {name: left for name, left in self.triggers.items() if left != 0}
        hand_over = self.end_frame_if_due()
        completed = self.pass_ended
        moved = self.settle()
        stepped = self.travel(completed and not moved)
        if hand_over and not moved and not stepped:
            self.take_hand_over(hand_over)
        self.announce(self.rate())

    def update(self, micros: int) -> None:
        start = self.now
        if not self.paused and not self.stopped:
            self.follow()
            if not self.resting:
                self.settle()
            self.travel()
            self.announce(self.rate())
            elapsed, total = 0, micros * self.speed
            while (wait := self.time_to_next_instant()) is not None and elapsed + wait <= total:
                elapsed += wait
                self.advance_clock(wait)
                self.now = start + (elapsed + self.speed - 1) // self.speed
                self.run_instant()
            self.advance_clock(total - elapsed)
        self.now = start + micros
