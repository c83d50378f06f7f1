"""Moves a place through its frames and emits their events. It knows nothing of states."""

from place import Hold, Place, afresh, at_edge, holding_end
from sequence import Sequence
from units import seconds_text


class Playback:
    def __init__(self) -> None:
        self.trace: list[str] = []
        self.now = 0  # script time in microseconds
        self.place: Place | None = None
        self.pass_ended = False  # the momentary half of animation_complete
        self.unannounced = False
        self.open_windows: frozenset[str] = frozenset()

    def emit(self, line: str) -> None:
        self.trace.append(f"{seconds_text(self.now)} {line}")

    # Windows and announcing

    def current_windows(self) -> frozenset[str]:
        return self.place.frame.windows if self.place and not self.place.hold else frozenset()

    def set_windows(self, windows: frozenset[str]) -> None:
        for name in sorted(self.open_windows - windows, key=str.encode):
            self.emit(f"close {name}")
        for name in sorted(windows - self.open_windows, key=str.encode):
            self.emit(f"open {name}")
        self.open_windows = windows

    def close_windows(self) -> None:
        self.set_windows(frozenset())

    def announce(self, rate: int) -> None:
        if self.place and self.unannounced:
            self.set_windows(self.current_windows())
            if not self.place.hold:
                for event in self.place.frame.events:
                    self.emit(f"event {event}")
                if self.place.frame.moves and rate >= 0:
                    self.emit("event motion")
        self.unannounced = False

    # Taking a place

    def arrive(self, place: Place) -> None:
        """The frame is announced in its turn."""
        self.place, self.unannounced = place, True

    def jump(self, place: Place) -> None:
        """The frame counts as announced, and windows catch up at once."""
        self.place, self.unannounced = place, False
        self.set_windows(self.current_windows())

    def start_afresh(self, sequence: Sequence, rate: int) -> None:
        self.close_windows()
        self.arrive(afresh(sequence, rate))

    def carry_to(self, place: Place) -> None:
        assert self.place
        if self.unannounced and not self.place.hold:  # a held frame was announced before the hold began
            self.arrive(place)
        else:
            self.jump(place)

    def end_hold(self) -> None:
        assert self.place
        self.place.hold = None
        self.jump(self.place)

    # Time. A rate of 0 also stands for a state whose frames time does not move.

    def distance_to_edge(self, rate: int) -> int | None:
        """None if the place does not move."""
        place = self.place
        if not place or place.hold or place.clip.still or rate == 0:
            return None
        return place.far_end - place.offset if rate > 0 else place.offset

    def frame_time_left(self, rate: int) -> int | None:
        distance = self.distance_to_edge(rate)
        return None if distance is None else max(1, (distance + abs(rate) - 1) // abs(rate))

    def move(self, time: int, rate: int) -> None:
        if self.place and self.distance_to_edge(rate) is not None:
            self.place.offset = min(max(self.place.offset + time * rate, 0), self.place.far_end)

    def end_frame_forwards(self, place: Place) -> bool:
        """Returns whether the clip looped."""
        sequence, clip = place.sequence, place.clip
        if place.frame_index + 1 < len(clip.frames):
            self.arrive(Place(sequence, place.clip_index, place.frame_index + 1))
            return False
        self.emit(f"{'loop' if clip.loop else 'finish'} {clip.name}")
        if place.clip_index + 1 < len(sequence.clips):
            self.arrive(Place(sequence, place.clip_index + 1))
            self.pass_ended = sequence.clips[place.clip_index + 1].loop
        elif sequence.repeat_from is not None:
            self.arrive(Place(sequence, sequence.repeat_from))
            self.pass_ended = True
        else:
            self.arrive(holding_end(sequence, place.clip_index))
        return clip.loop

    def end_frame_backwards(self, place: Place, rate: int) -> None:
        sequence, clip = place.sequence, place.clip
        if place.frame_index == 0 and not clip.loop:
            self.emit(f"finish {clip.name}")
            self.arrive(Place(sequence, place.clip_index, hold=Hold.START))
            return
        if place.frame.moves:
            self.emit("event motion")
        if place.frame_index == 0:
            self.emit(f"loop {clip.name}")
            self.pass_ended = True
        self.arrive(at_edge(sequence, place.clip_index, (place.frame_index - 1) % len(clip.frames), rate))
