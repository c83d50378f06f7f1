"""A bank's clips, from valid JSON: imports, then patterns, then copies and their order."""

from dataclasses import dataclass, replace

from names import as_list, match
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


def source_of(entry: Json) -> str:
    """The clip that an entry copies or mirrors; empty if none."""
    return str(entry.get("copyOf", entry.get("mirrorOf", "")))


def has_frames(entry: Json) -> bool:
    return "frames" in entry or "frameRange" in entry


def listed_frames(entry: Json, bank: Json) -> list[DraftFrame]:
    if "frames" in entry:
        return [
            DraftFrame(tuple(f["srcRect"][key] for key in "xywh"), f["duration"], tuple(f.get("events", [])))
            for f in entry["frames"]
        ]
    cells, width, height = entry["frameRange"], bank["frameWidth"], bank["frameHeight"]
    margin, spacing = bank.get("margin", 0), bank.get("spacing", 0)
    frames = []
    for cell in range(cells["start"], cells["end"] + 1):
        row, column = divmod(cell, bank["columns"])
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


def draft_of(entry: Json, base: Draft, bank: Json) -> Draft:
    """`base` is the clip that the entry copies or amends. A copy with frames of its own is not modelled."""
    loop = entry.get("loop", base.loop)
    frames = listed_frames(entry, bank) if has_frames(entry) else list(base.frames)
    frames = rearranged(frames, entry.get("order", "forward"), loop)
    return Draft(
        tuple(marked(frame, i, entry) for i, frame in enumerate(frames)),
        loop,
        entry.get("speed", base.speed),
        entry.get("nextAnimation", base.next),
    )


def expand_patterns(written: list[Json], imported: list[str]) -> dict[str, Json]:
    """The entries by name: those that are written out, then those that patterns make."""
    starred = [entry for entry in written if "*" in entry["name"] and "*" in source_of(entry)]
    literal = {entry["name"] for entry in written if entry not in starred} | set(imported)
    patterns = [entry for entry in starred if source_of(entry) not in literal]
    entries = {entry["name"]: entry for entry in written if entry not in patterns}
    for pattern in patterns:
        key = "copyOf" if "copyOf" in pattern else "mirrorOf"
        for source in [*imported, *entries]:
            if found := match(pattern[key], source):
                name = pattern["name"].replace("*", found[1])
                if name not in entries and name not in imported:
                    entries[name] = pattern | {"name": name, key: source}
    return entries


def load_drafts(data: Json, files: dict[str, Json]) -> dict[str, Draft]:
    imported: dict[str, Draft] = {}
    for path in as_list(data.get("import", [])):
        imported |= load_drafts(files[path], files)
    entries = expand_patterns(data.get("animations", []), list(imported))
    drafts = {name: draft for name, draft in imported.items() if name not in entries}

    def base_of(entry: Json) -> Draft:
        if "copyOf" in entry:
            return resolve(entry["copyOf"])
        if "mirrorOf" in entry:
            base = resolve(entry["mirrorOf"])
            mirrors = (name for name, other in entries.items() if other.get("mirrorOf", "") == base.next)
            return replace(base, next=next(mirrors, base.next))
        return Draft() if has_frames(entry) else imported[entry["name"]]

    def resolve(name: str) -> Draft:
        if name not in drafts:
            drafts[name] = draft_of(entries[name], base_of(entries[name]), data)
        return drafts[name]

    return {name: resolve(name) for name in [*imported, *entries]}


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
