"""The hero of examples/arena, with the times, events and boxes that an artist would set in the editor."""

from collections.abc import Sequence

from aseprite import Rect, Tag
from canvas import Canvas

BODY = Rect(17, 14, 14, 30)
FEET = (24, 44)


def tags(hero_clips: Sequence[Sequence[Canvas]]) -> list[Tag]:
    idle, _walk, run, _jump, _fall, _land, slash, rise, smash, hurt, death = hero_clips
    low, high, wide = Rect(24, 22, 24, 22), Rect(24, 6, 24, 38), Rect(16, 2, 32, 46)
    return [
        Tag("idle", idle, 150),
        Tag("run", run, 80),
        Tag("slash", slash, 70, loops=False, hit_boxes={1: low, 2: low}),
        Tag("rise", rise, 70, loops=False, hit_boxes={1: high, 2: high}),
        Tag("smash", smash, 80, loops=False, hit_boxes={2: wide, 3: wide}, events={3: "quake"}),
        Tag("hurt", hurt, 80, loops=False),
        Tag("death", death, 160, loops=False),
    ]
