#!/usr/bin/env python3
"""Counts how often the random cases reach the rules' rare corners. It plays only the model."""

import argparse
from collections import Counter

from generate import KEYS, case_of
from graph import Start, Transition
from place import Hold, Place
from script import Player
from sequence import Sequence
from units import Json


class CountingPlayer(Player):
    def __init__(self, case: Json) -> None:
        self.counts: Counter[str] = Counter()
        self.moment = ""  # what the next run of travel comes after
        super().__init__(case)

    def count(self, corner: str, reached: object = True) -> None:
        self.counts[corner] += bool(reached)

    def follow(self) -> None:
        self.moment = "the start of an update"
        super().follow()

    def run_instant(self) -> None:
        self.moment = "an instant"
        super().run_instant()

    def take_hand_over(self, hand_over: Transition) -> None:
        self.moment = "a hand-over"
        self.count("hand-over to a deciding group", self.any_graph().groups.decides(hand_over.to))
        super().take_hand_over(hand_over)

    def travel(self, completed: bool = False) -> bool:
        waiting = self.goal and not self.next_steps()
        self.count("goal waits without a route", waiting)
        self.count("goal waits for its state to end", self.goal and not waiting and not self.may_be_left())
        return super().travel(completed)

    def take_step(self, step: Transition) -> None:
        steps, groups = self.next_steps(), self.any_graph().groups
        rivals = [other for other in steps if self.state_for(other.to) != self.state_for(step.to)]
        place = self.place
        self.count(f"step at {self.moment}")
        self.count("step allowed only by animation_complete", not self.may_be_left())
        self.count("step in place of a hand-over", place and place.hold and place.sequence.hand_over)
        self.count("step to a group", step.to in groups)
        self.count("tie of routes settled by priority", rivals and rivals[0].priority < step.priority)
        self.count("tie of routes settled by order", rivals and rivals[0].priority == step.priority)
        super().take_step(step)

    def give_up_going_round(self) -> None:
        self.count("goal dropped for going round")
        super().give_up_going_round()

    def do_to(self, target: str) -> None:
        groups, way = self.attached_graph().groups, self.way_to(target)
        self.count("request for a deciding group", groups.decides(target))
        self.count("request along a transition to a deciding group", groups.decides(way.to))
        super().do_to(target)

    def ready_transitions(self) -> list[Transition]:
        ready = super().ready_transitions()
        if state := self.automatic_state():
            floors = [
                t.priority for t in state.protectors if t.to in self.any_graph().groups and self.holds(t)
            ]
            blocked = (t for t in state.transitions if t.priority < max(floors) and self.holds(t))
            self.count("protection by a group target", floors and any(blocked))
        return ready

    def consume_triggers(self, transition: Transition) -> None:
        assert transition.condition
        groups = self.any_graph().groups
        restarts = any(transition is protector for protector in self.current.protectors)
        self.count(f"restart of a {'group' if transition.to in groups else 'state'}", restarts)
        for name in ("frame()", "progress()"):
            self.count(f"transition on {name}", any(c.name == name for c in transition.condition.comparisons))
        super().consume_triggers(transition)

    def count_carry(self, old: Place | None, sequence: Sequence) -> None:
        ends = sequence.repeat_from is None and not sequence.hand_over
        stalls = len(sequence.clips) > 1 and sum(clip.still for clip in sequence.clips) == 1
        self.count(
            "held end carried to clips with a still one", old and old.hold is Hold.END and ends and stalls
        )

    def swap_to(self, sequence: Sequence) -> None:
        self.count_carry(self.place, sequence)
        super().swap_to(sequence)

    def take_start(self, sequence: Sequence, start: Start) -> None:
        self.count_carry(self.place if start == "keep" else None, sequence)
        super().take_start(sequence, start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=300, metavar="N")
    parser.add_argument("--keys", choices=KEYS, default="all")
    options = parser.parse_args()
    times, cases = Counter[str](), Counter[str]()
    for seed in range(options.count):
        case = case_of(seed, "both", options.keys)
        player = CountingPlayer(case)
        for line in case["script"]:
            player.run_line(line)
        times.update(player.counts)
        cases.update(corner for corner, count in player.counts.items() if count)
    print(f"{'cases':>6} {'times':>7}")
    for corner in sorted(times):
        print(f"{cases[corner]:6} {times[corner]:7}  {corner}")


if __name__ == "__main__":
    main()
