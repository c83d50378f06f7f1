"""A bank's clips, made from their recipes: frames or a copy, then order and marks, then amendments."""

from dataclasses import dataclass, replace

from recipes import has_frames, read_book, source_of
from units import Json, clock_time, exact


@dataclass(frozen=True)
class Frame:
    rect: tuple[int, ...]
    length: int | None  # nanoseconds; None in a clip of speed 0
    events: tuple[str, ...] = ()
    windows: frozenset[str] = frozenset()
    moves: bool = False


@dataclass(frozen=True)
class Clip:
    name: str
    loop: bool
    next: str | None
    frames: list[Frame]

    @property
    def still(self) -> bool:
        return self.frames[0].length is None

    def start_of(self, frame_index: int) -> int:
        return sum(frame.length or 0 for frame in self.frames[:frame_index])

    @property
    def length(self) -> int:
        return self.start_of(len(self.frames))


Bank = dict[str, Clip]
EMPTY_CLIP = Clip("", False, None, [Frame((0, 0, 0, 0), None)])  # what `"animation": []` shows


@dataclass(frozen=True)
class DraftFrame:
    rect: tuple[int, ...]
    duration: float  # seconds, before the clip's speed
    own_events: tuple[str, ...] = ()
    clip_events: tuple[str, ...] = ()
    windows: frozenset[str] = frozenset()
    moves: bool = False


@dataclass(frozen=True)
class Draft:
    """A clip in the form in which a copy or an import takes it."""

    frames: tuple[DraftFrame, ...] = ()
    loop: bool = False
    speed: float = 1
    next: str | None = None


class Unsound(Exception):
    """Copies lead in a circle, or an entry counts frames that its clip lacks."""


def listed_frames(entry: Json, grid: Json) -> list[DraftFrame]:
    if "frames" in entry:
        return [
            DraftFrame(tuple(f["srcRect"][key] for key in "xywh"), f["duration"], tuple(f.get("events", [])))
            for f in entry["frames"]
        ]
    cells, width, height = entry["frameRange"], grid["frameWidth"], grid["frameHeight"]
    margin, spacing = grid.get("margin", 0), grid.get("spacing", 0)
    frames = []
    for cell in range(cells["start"], cells["end"] + 1):
        row, column = divmod(cell, grid["columns"])
        x, y = margin + column * (width + spacing), margin + row * (height + spacing)
        frames.append(DraftFrame((x, y, width, height), cells["frameDuration"]))
    return frames


def rearranged(frames: list[DraftFrame], order: str, loop: bool) -> list[DraftFrame]:
    if order == "pingpong":
        way_back = frames[:-1][::-1]
        return frames + (way_back[:-1] if loop else way_back)
    return frames[::-1] if order == "reverse" else frames


def marked(frame: DraftFrame, index: int, entry: Json) -> DraftFrame:
    """An entry's events and windows replace those of a copy, and add to those of an import."""
    kept = replace(frame, clip_events=(), windows=frozenset()) if source_of(entry) else frame
    if "events" in entry:
        events = tuple(event["name"] for event in entry["events"] if event["frame"] == index)
        frame = replace(frame, clip_events=kept.clip_events + events)
    if "windows" in entry:
        windows = {window["name"] for window in entry["windows"] if window["start"] <= index <= window["end"]}
        frame = replace(frame, windows=kept.windows | windows)
    if "motion" in entry:
        frame = replace(frame, moves=any(entry["motion"][index]))
    if "frameDuration" in entry:
        frame = replace(frame, duration=entry["frameDuration"])
    return frame


def marks_fit(entry: Json, count: int) -> bool:
    numbers = [event["frame"] for event in entry.get("events", [])]
    numbers += [window["end"] for window in entry.get("windows", [])]
    curves = [curve for curve in entry.get("curves", {}).values() if isinstance(curve, list)]
    return (
        all(number < count for number in numbers)
        and all(len(curve) in (1, count) for curve in curves)
        and ("motion" not in entry or len(entry["motion"]) == count)
    )


def draft_of(entry: Json, base: Draft, grid: Json) -> Draft:
    """`base` is the clip that the entry copies or amends. A copy with frames of its own is not modelled."""
    loop = entry.get("loop", base.loop)
    frames = listed_frames(entry, grid) if has_frames(entry) else list(base.frames)
    frames = rearranged(frames, entry.get("order", "forward"), loop)
    if not marks_fit(entry, len(frames)):
        raise Unsound(entry["name"])
    return Draft(
        tuple(marked(frame, i, entry) for i, frame in enumerate(frames)),
        loop,
        entry.get("speed", base.speed),
        entry.get("nextAnimation", base.next),
    )


def load_drafts(data: Json, files: dict[str, Json]) -> dict[str, Draft]:
    """Imported copies and mirrors are made anew, so they follow what has become of their originals."""
    recipes = read_book(data, files).recipes
    drafts: dict[str, Draft] = {}
    begun = set()

    def base_of(entry: Json) -> Draft:
        if "copyOf" in entry:
            return resolve(entry["copyOf"])
        if "mirrorOf" in entry:
            base = resolve(entry["mirrorOf"])
            mirrors = (
                name for name, other in recipes.items() if other.entry.get("mirrorOf", "") == base.next
            )
            return replace(base, next=next(mirrors, base.next))
        return Draft()

    def resolve(name: str) -> Draft:
        if name not in drafts:
            if name in begun:
                raise Unsound(name)
            begun.add(name)
            recipe = recipes[name]
            draft = base_of(recipe.entry)
            for entry in (recipe.entry, *recipe.amendments):
                draft = draft_of(entry, draft, recipe.grid)
            drafts[name] = draft
        return drafts[name]

    return {name: resolve(name) for name in recipes}


def load_bank(data: Json, files: dict[str, Json]) -> Bank:
    """`files` holds the banks that it may import, by path."""
    drafts, bank = load_drafts(data, files), {}
    for name, draft in drafts.items():
        speed, durations = exact(draft.speed), {frame.duration for frame in draft.frames}
        lengths = {duration: clock_time(exact(duration) / speed) if speed else None for duration in durations}
        frames = [
            Frame(f.rect, lengths[f.duration], f.own_events + f.clip_events, f.windows, f.moves)
            for f in draft.frames
        ]
        bank[name] = Clip(name, draft.loop, draft.next if draft.next in drafts else None, frames)
    return bank
