"""The clips that follow from a first one, and how they end."""

from dataclasses import dataclass

from bank import Bank, Clip
from graph import Graph, Transition


@dataclass
class Sequence:
    clips: list[Clip]
    repeat_from: int | None = None  # None if it ends in a hold
    hand_over: Transition | None = None

    def shape(self) -> object:
        """What two sequences must have in common to be alike."""
        timing = [(clip.loop, [(f.length, f.windows) for f in clip.frames]) for clip in self.clips]
        return timing, self.repeat_from, self.hand_over.to if self.hand_over else None


def build_sequence(bank: Bank, first: str, graph: Graph | None = None, state: str = "") -> Sequence:
    clips = [bank[first]]
    on_end = graph.states[state].on_end if graph else None
    while not clips[-1].loop:
        following = clips[-1].next
        if following is None:
            return Sequence(clips, hand_over=on_end)
        if graph and (ways_out := graph.transitions_to_clip(state, following)):
            return Sequence(clips, hand_over=on_end or next((t for t in ways_out if not t.condition), None))
        names = [clip.name for clip in clips]
        if on_end and (following in names or bank[following].loop):
            return Sequence(clips, hand_over=on_end)
        if following in names:
            return Sequence(clips, names.index(following))
        clips.append(bank[following])
    return Sequence(clips, len(clips) - 1)
