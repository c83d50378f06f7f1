"""Random valid entries of a bank."""

from fractions import Fraction

from bank import Draft, draft_of
from random_style import WINDOWS, Dice, Style
from recipes import has_frames, source_of
from units import Json, exact

ROUND_TIMES = [0.05, 0.1, 0.1, 0.1, 0.2, 0.25]
ODD_TIMES = [0.004, 0.016, 0.033333, 0.0833333, 0.07, 0.123457, 0.0078125, 1.5]
SHORTEST_TIME = 0.0001
CLIP_SPEEDS = [0, 0.1, 0.5, 0.5, 0.7, 1, 1.1, 1.5, 2, 2, 3, 7]
FRAME_COUNTS = [1, 1, 2, 2, 3, 4, 4, 6, 9]
EVENTS = ["step", "dust", "whoosh", "hit"]
EVENT_DATA: list[Json] = [{"volume": 0.5}, {"surface": "grass", "loud": True, "damage": 3}]
MOTIONS = [[0, 0], [0, 0], [3, 0], [0, -2], [-4, 1]]
ORDERS = ["forward", "reverse", "reverse", "pingpong", "pingpong"]
SHEETS = ["sheet.png", "skin.png", "extra.png"]
MARKS = ("events", "windows", "motion", "curves")  # the keys that count frames
ANY_GRID = {"frameWidth": 1, "frameHeight": 1, "columns": 1}


def suits(speed: float, draft: Draft) -> bool:
    """Also avoids frame times on half a microsecond, where the binary value of a decimal would decide."""
    if speed in (0, 1):
        return True
    times = [exact(duration) / exact(speed) for duration in {frame.duration for frame in draft.frames}]
    return all(time > exact(SHORTEST_TIME) and time * 1_000_000 % 1 != Fraction(1, 2) for time in times)


class ClipMaker:
    """Marks are made for a given count of frames, and `fitted` adapts them to the count that results."""

    def __init__(self, dice: Dice, style: Style, successors: list[str]) -> None:
        self.dice, self.style, self.successors = dice, style, successors

    def duration(self) -> float:
        dice = self.dice
        if self.style.motion and dice.chance(self.style.odd_times / 20):
            return dice.choice([SHORTEST_TIME, 0.00015])
        return dice.choice(ODD_TIMES if dice.chance(self.style.odd_times) else ROUND_TIMES)

    def events(self, count: int) -> list[Json]:
        dice, events = self.dice, []
        for _ in range(dice.randint(1, 3)):
            data = {"data": dice.choice(EVENT_DATA)} if self.style.motion and dice.chance(0.2) else {}
            events.append({"frame": dice.randrange(count), "name": dice.choice(EVENTS), **data})
        return events

    def windows(self, count: int) -> list[Json]:
        windows = []
        for name in self.dice.choices(WINDOWS, [3, 3, 1, 1], k=self.dice.randint(1, 3)):
            start = self.dice.randrange(count)
            windows.append({"name": name, "start": start, "end": self.dice.randrange(start, count)})
        return windows

    def curves(self, count: int) -> Json:
        dice, numbers = self.dice, [0, 0.5, 1, -2]
        smooth = {"keys": dice.choices(numbers, k=dice.randint(2, 5)), "smooth": True}
        steps, level = dice.choices(numbers, k=count), dice.choice(numbers)
        return {dice.choice(["alpha", "scale"]): dice.choice([steps, steps, smooth, smooth, level, [level]])}

    def frames(self, count: int) -> Json:
        dice = self.dice
        if dice.chance(0.65):
            start = dice.randrange(60)
            return {
                "frameRange": {"start": start, "end": start + count - 1, "frameDuration": self.duration()}
            }
        frames = []
        for _ in range(count):
            rect = {key: dice.randint(1, 200) for key in "xywh"}
            events = {"events": dice.sample(EVENTS, 2)} if dice.chance(self.style.marks / 2) else {}
            frames.append({"srcRect": rect, "duration": self.duration(), **events})
        return {"frames": frames}

    def clip(self, count: int) -> Json:
        dice, style = self.dice, self.style
        clip: Json = {"loop": dice.chance(style.loops)} | self.frames(count)
        if dice.chance(0.05 + style.odd_times):
            clip["speed"] = dice.choice(CLIP_SPEEDS)
        if style.motion and dice.chance(0.07):
            clip["speed"] = 0
        if style.motion and dice.chance(0.2):
            clip["order"] = dice.choice(ORDERS)
            count += count * (clip["order"] == "pingpong")
        if dice.chance(style.marks):
            clip["events"] = self.events(count)
        if dice.chance(style.marks):
            clip["windows"] = self.windows(count)
        if style.motion and dice.chance(style.marks / 2):
            clip["motion"] = dice.choices(MOTIONS, k=count)
        if style.motion and dice.chance(0.1):
            clip["curves"] = self.curves(count)
        if style.motion and dice.chance(0.1):
            clip["spritesheetPath"] = dice.choice(SHEETS)
        if dice.chance(0.05 if clip["loop"] else style.chains):
            clip["nextAnimation"] = "nowhere" if dice.chance(0.04) else dice.choice(self.successors)
        return clip

    def variation(self, original: Draft, may_retime: bool) -> Json:
        """Keys by which a clip differs from another; most make the two unlike."""
        dice, count = self.dice, len(original.frames)
        changes: list[Json] = [
            {"loop": not original.loop},
            {"speed": dice.choice(CLIP_SPEEDS)},
            {"events": self.events(count)},
            {"windows": self.windows(count)},
            {"nextAnimation": dice.choice(self.successors)},
        ]
        if not self.style.motion:
            return dice.choice(changes) if dice.chance(0.3) else {}
        changes += [{"order": dice.choice(ORDERS)}, {"order": dice.choice(ORDERS)}]
        changes += [{"motion": dice.choices(MOTIONS, k=count)}, {"curves": self.curves(count)}]
        changes += [{"frameDuration": self.duration()}] * 2 * may_retime
        picks = dice.sample(changes, dice.choice([0, 0, 1, 1, 2, 3]))
        return {key: value for change in picks for key, value in change.items()}

    def fitted(self, entry: Json, base: Draft) -> tuple[Json, Draft]:
        """A valid form of an entry that copies or amends `base`, and the clip that it makes."""
        bare = draft_of({key: entry[key] for key in entry if key not in MARKS}, base, ANY_GRID)
        entry, count = dict(entry), len(bare.frames)
        if not suits(bare.speed, bare):
            entry["speed"] = 1
        if "events" in entry:
            entry["events"] = [event | {"frame": event["frame"] % count} for event in entry["events"]]
        if "windows" in entry:
            entry["windows"] = [
                window | {key: min(window[key], count - 1) for key in ("start", "end")}
                for window in entry["windows"]
            ]
        if "motion" in entry:
            entry["motion"] = (entry["motion"] * count)[:count]
        if "curves" in entry:
            entry["curves"] = self.curves(count)
        return entry, draft_of(entry, base, ANY_GRID)


class Entries:
    """The entries of one file, and the clips that they and its imports make."""

    def __init__(self, clips: ClipMaker, imported: dict[str, Draft]) -> None:
        self.clips, self.drafts = clips, dict(imported)
        self.written: list[Json] = []

    def add(self, name: str, keys: Json) -> None:
        base = Draft() if has_frames(keys) else self.drafts[source_of(keys) or name]
        entry, self.drafts[name] = self.clips.fitted({"name": name} | keys, base)
        self.written.append(entry)

    def copy_of(self, source: str) -> Json:
        """The keys of a copy or a mirror."""
        key = "copyOf" if self.clips.style.motion and self.clips.dice.chance(0.6) else "mirrorOf"
        return {key: source} | self.clips.variation(self.drafts[source], may_retime=True)
