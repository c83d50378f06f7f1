"""A place in a sequence, and the ways to find one. A carry gives None where it starts afresh."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from bank import Clip, Frame
from sequence import Sequence
from units import NORMAL_RATE, float32

HEADROOM = 100_000 * NORMAL_RATE  # 0.1 ms


class Hold(Enum):
    END = auto()
    START = auto()  # frame 0, reached backwards


@dataclass
class Place:
    sequence: Sequence
    clip_index: int = 0
    frame_index: int = 0
    offset: int = 0  # into the frame, in thousandths of a nanosecond
    hold: Hold | None = None

    @property
    def clip(self) -> Clip:
        return self.sequence.clips[self.clip_index]

    @property
    def frame(self) -> Frame:
        return self.clip.frames[self.frame_index]

    @property
    def far_end(self) -> int:
        return (self.frame.length or 0) * NORMAL_RATE

    def time_in_frame(self) -> int:
        """Whole nanoseconds, with the far end as one before it."""
        return min(self.offset, self.far_end - 1) // NORMAL_RATE

    def time_in_clip(self) -> int:
        return self.clip.start_of(self.frame_index) + self.time_in_frame()

    def progress(self) -> float:
        if self.clip.still:
            return 0
        return (
            1 if self.hold is Hold.END else float32(self.clip.start_of(self.frame_index) / self.clip.length)
        )

    def repeats(self) -> bool:
        """Whether it is in a looping clip, or in the repeating part of its sequence."""
        return self.sequence.repeat_from is not None and self.clip_index >= self.sequence.repeat_from


def at_edge(sequence: Sequence, clip_index: int, frame_index: int, rate: int) -> Place:
    """Where play at that rate arrives in a frame."""
    place = Place(sequence, clip_index, frame_index)
    return replace(place, offset=place.far_end) if rate < 0 else place


def at_time(sequence: Sequence, clip_index: int, time: int) -> Place:
    """`time` is less than the clip's length."""
    clip = sequence.clips[clip_index]
    frame_index = max(i for i in range(len(clip.frames)) if clip.start_of(i) <= time)
    return Place(sequence, clip_index, frame_index, (time - clip.start_of(frame_index)) * NORMAL_RATE)


def holding_end(sequence: Sequence, clip_index: int) -> Place:
    place = Place(sequence, clip_index, len(sequence.clips[clip_index].frames) - 1, hold=Hold.END)
    return replace(place, offset=place.far_end)


def afresh(sequence: Sequence, rate: int) -> Place:
    return at_edge(sequence, 0, len(sequence.clips[0].frames) - 1 if rate < 0 else 0, rate)


def carried(old: Place, sequence: Sequence, within_state: bool) -> Place | None:
    last = len(sequence.clips) - 1
    if old.hold is Hold.END:
        holds = sequence.repeat_from is None and not sequence.hand_over
        still = any(clip.still for clip in sequence.clips)
        return holding_end(sequence, last) if holds and not still else None
    clip_index = min(old.clip_index, last)
    clip = sequence.clips[clip_index]
    if old.clip.still or clip.still:
        return None
    if old.hold is Hold.START and within_state and not clip.loop:
        return Place(sequence, clip_index, hold=Hold.START)
    if len(clip.frames) != len(old.clip.frames):
        return at_time(sequence, clip_index, old.time_in_clip() * clip.length // old.clip.length)
    place = Place(sequence, clip_index, old.frame_index)
    return replace(place, offset=old.time_in_frame() * place.far_end // old.far_end * NORMAL_RATE)


def opposite(old: Place, sequence: Sequence) -> Place | None:
    if old.clip.still or sequence.clips[0].still or old.hold is Hold.END:
        return None
    a, b = old.clip.length, sequence.clips[0].length
    return at_time(sequence, 0, min((a - old.time_in_clip()) * b // a, b - 1))


def with_headroom(place: Place, rate: int) -> Place:
    if place.hold:
        return place
    if rate < 0 and place.offset < HEADROOM:
        return replace(place, offset=HEADROOM)
    if rate >= 0 and place.far_end - place.offset < HEADROOM:
        return replace(place, offset=place.far_end - HEADROOM)
    return place
