"""What the current state plays: entering, following its parameters, and turning."""

from dataclasses import replace

from bank import EMPTY_CLIP, Bank
from conditions import Value
from graph import Graph, Start, State
from motion import Random
from names import spell
from place import Hold, Place, at_edge, at_time, carried, opposite, with_headroom
from playback import Playback
from sequence import Sequence, build_sequence
from units import NORMAL_RATE


class Performer(Playback):
    def __init__(self, graph: Graph | None, bank: Bank | None) -> None:
        super().__init__()
        self.graph, self.bank = graph, bank
        self.state: str | None = None
        self.values: dict[str, Value] = {}
        self.direction = ""  # the one that was asked for
        self.random = Random()
        self.choice = 0
        self.words: dict[str, str] = {}  # the values and the direction that are playing

    @property
    def current(self) -> State:
        assert self.graph and self.state
        return self.graph.states[self.state]

    def value(self, name: str) -> Value:
        assert self.graph
        return self.values.get(name, self.graph.parameters[name].default)

    def rate(self) -> int:
        if not self.state:
            return NORMAL_RATE
        if rate := self.current.rate:
            return rate.at(float(self.value(rate.parameter)))
        return 0 if self.current.pose else NORMAL_RATE

    # Choosing

    def words_for(self, direction: str) -> dict[str, str]:
        assert self.graph
        return {name: str(self.value(name)) for name in self.graph.listed_values} | {"direction": direction}

    def choice_by_condition(self) -> int:
        choices = enumerate(self.current.choices)
        return next((i for i, c in choices if not c.condition or c.condition.holds(self.value)), 0)

    def sequence_for(self, words: dict[str, str]) -> Sequence:
        assert self.bank and self.state
        if not self.current.choices:
            return Sequence([EMPTY_CLIP])
        first = spell(self.current.choices[self.choice].clip, words)
        return build_sequence(self.bank, first, self.graph, self.state)

    def posed(self, sequence: Sequence) -> Place:
        pose = self.current.pose
        assert pose
        return Place(sequence, 0, pose.at(float(self.value(pose.parameter)), len(sequence.clips[0].frames)))

    def draw_again(self) -> None:
        """At a loop played forwards."""
        if self.state and self.current.weights and self.current.follow:
            before, self.choice = self.choice, self.random.weighted(self.current.weights)
            if self.choice != before:
                self.arrive(Place(self.sequence_for(self.words)))

    # Entering

    def begin_state(self, start: Start) -> None:
        """`start` is the transition's. The place is still that of the state that was left, if any."""
        state = self.current
        self.choice = self.random.weighted(state.weights) if state.weights else self.choice_by_condition()
        self.words = self.words_for(self.direction)
        if not self.bank:
            return
        sequence = self.sequence_for(self.words)
        if state.pose:
            self.arrive(self.posed(sequence))
        else:
            self.take_start(sequence, state.start if start is None else start)
            self.follow_rate()

    def take_start(self, sequence: Sequence, start: Start) -> None:
        first, rate, old = sequence.clips[0], self.rate(), self.place
        if isinstance(start, int):
            self.arrive(at_edge(sequence, 0, min(start, len(first.frames) - 1), rate))
        elif start == "random" and first.still:
            self.jump(Place(sequence))
        elif start == "random":
            self.jump(at_time(sequence, 0, self.random.below(first.length // 1000) * 1000))
        elif start == "keep" and old and (place := carried(old, sequence, within_state=False)):
            self.carry_to(with_headroom(place, rate))
        elif start == "opposite" and old and (place := opposite(old, sequence)):
            self.carry_to(with_headroom(place, rate))
        else:
            self.start_afresh(sequence, rate)

    # Within a state

    def swap_to(self, sequence: Sequence) -> None:
        assert self.place
        if self.current.pose:
            posed = self.posed(sequence)
            if posed.frame_index == self.place.frame_index:
                self.carry_to(posed)
            else:
                self.close_windows()
                self.arrive(posed)
        elif place := carried(self.place, sequence, within_state=True):
            self.carry_to(place)
        else:
            self.start_afresh(sequence, self.rate())

    def follow(self) -> None:
        if self.state and self.place:
            self.follow_choice()
            self.follow_pose()
            self.follow_rate()

    def follow_choice(self) -> None:
        assert self.place
        state = self.current
        if state.follow and state.choices:
            if not state.weights:
                self.choice = self.choice_by_condition()
            self.words = self.words_for(self.words["direction"])
            if spell(state.choices[self.choice].clip, self.words) != self.place.sequence.clips[0].name:
                self.swap_to(self.sequence_for(self.words))

    def follow_pose(self) -> None:
        assert self.place
        if self.current.pose:
            posed = self.posed(self.place.sequence)
            if posed.frame_index != self.place.frame_index:
                self.arrive(posed)

    def follow_rate(self) -> None:
        assert self.place
        if self.place.hold is Hold.END and self.rate() < 0:
            self.end_hold()
        elif self.place.hold is Hold.START and self.rate() > 0:
            self.end_hold()

    def turn(self) -> None:
        if not self.state or not self.place or self.current.turn == "locked":
            return
        words = self.words | {"direction": self.direction}
        sequence = self.sequence_for(words)
        if sequence.shape() == self.place.sequence.shape():
            self.words, self.place = words, replace(self.place, sequence=sequence)
        elif self.current.turn == "now":
            self.words = words
            self.swap_to(sequence)
