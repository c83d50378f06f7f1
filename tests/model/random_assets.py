"""Random valid banks and graphs. Most times are multiples of 50 ms, so that instants coincide."""

import copy
import random
from dataclasses import dataclass
from fractions import Fraction

from assets import Json
from units import exact

ROUND_TIMES = [0.05, 0.1, 0.1, 0.1, 0.2, 0.25]
ODD_TIMES = [0.004, 0.016, 0.033333, 0.0833333, 0.07, 0.123457, 0.0078125, 1.5]
CLIP_SPEEDS = [0, 0.1, 0.5, 0.5, 0.7, 1, 1.1, 1.5, 2, 2, 3, 7]
WAITS = [0.05, 0.1, 0.1, 0.15, 0.2, 0.2, 0.3, 0.4, 0.5, 1, 0.0333333, 0.100001] * 5 + [0.0001, 0.001]
NUMBERS = ["0", "0", "1", "1", "2", "-1", "0.1", "0.5", "-0.5", "150", "16777217"]
TEXTS = ["crouch", "stand", "Stand", "two words"]
WINDOWS = ["blade", "combo", "Zone", "épée"]  # byte order differs from dictionary order
EVENTS = ["step", "dust", "whoosh", "hit"]
PATTERNS = ["*", "*", "*", "*", "move_*", "combat_*", "*1", "*_*", "m*e*", "nothing*"]
STEMS = {"bool": "flag", "float": "velocity.x", "int": "count", "string": "stance", "trigger": "input.fire"}


class Dice(random.Random):
    def chance(self, probability: float) -> bool:
        return self.random() < probability


@dataclass
class Style:
    """How much of each feature a case has; the floats are probabilities."""

    automatic: bool
    plain: bool  # only numbers and bools in conditions
    calm: bool  # few condition cycles
    directions: list[str]
    states: int
    parameters: int
    marks: float  # events and windows
    chains: float
    odd_times: float


class BankMaker:
    def __init__(self, dice: Dice, style: Style) -> None:
        self.dice, self.style = dice, style
        count = dice.randint(2, min(style.states + 2, 10))
        turning = [bool(style.directions) and dice.chance(0.7) for _ in range(count)]
        self.animations = [f"clip{i}" + "_{direction}" * turns for i, turns in enumerate(turning)]
        self.successors: dict[str, str | None] = {}

    def duration(self) -> float:
        return self.dice.choice(ODD_TIMES if self.dice.chance(self.style.odd_times) else ROUND_TIMES)

    def speed(self, clip: Json) -> float:
        """Avoids frame times on half a microsecond, where the binary value of a decimal would decide."""
        durations = [f["duration"] for f in clip.get("frames", [])] or [clip["frameRange"]["frameDuration"]]
        speed = self.dice.choice(CLIP_SPEEDS)
        tie = speed and any(exact(d) / exact(speed) * 1_000_000 % 1 == Fraction(1, 2) for d in durations)
        return 1 if tie else speed

    def events(self, count: int) -> list[Json]:
        dice = self.dice
        return [
            {"frame": dice.randrange(count), "name": dice.choice(EVENTS)} for _ in range(dice.randint(1, 3))
        ]

    def windows(self, count: int) -> list[Json]:
        windows = []
        for name in self.dice.choices(WINDOWS, [3, 3, 1, 1], k=self.dice.randint(1, 3)):
            start = self.dice.randrange(count)
            windows.append({"name": name, "start": start, "end": self.dice.randrange(start, count)})
        return windows

    def clip(self, count: int) -> Json:
        dice, style = self.dice, self.style
        clip: Json = {"loop": dice.chance(0.45)}
        if dice.chance(0.65):
            start = dice.randrange(60)
            clip["frameRange"] = {"start": start, "end": start + count - 1, "frameDuration": self.duration()}
        else:
            clip["frames"] = []
            for _ in range(count):
                rect = {key: dice.randint(1, 200) for key in "xywh"}
                events = {"events": dice.sample(EVENTS, 2)} if dice.chance(style.marks / 2) else {}
                clip["frames"].append({"srcRect": rect, "duration": self.duration(), **events})
        if dice.chance(0.05 + style.odd_times):
            clip["speed"] = self.speed(clip)
        if dice.chance(style.marks):
            clip["events"] = self.events(count)
        if dice.chance(style.marks):
            clip["windows"] = self.windows(count)
        if dice.chance(0.05 if clip["loop"] else style.chains):
            clip["nextAnimation"] = "nowhere" if dice.chance(0.04) else dice.choice(self.animations)
        return clip

    def variation(self, original: Json, count: int) -> Json:
        """Keys by which one direction differs from another; most make a turn wait."""
        changes: list[Json] = [
            {"loop": not original["loop"]},
            {"speed": self.speed(original)},
            {"events": self.events(count)},
            {"windows": self.windows(count)},
            {"nextAnimation": self.dice.choice(self.animations)},
        ]
        return self.dice.choice(changes) if self.dice.chance(0.3) else {}

    def family(self, animation: str) -> list[Json]:
        """The clips of one animation in every direction."""
        dice, directions = self.dice, self.style.directions or [""]
        count = dice.choice([1, 1, 2, 2, 3, 4, 4, 6, 9])
        original, clips = self.clip(count), list[Json]()
        self.successors[animation] = original.get("nextAnimation")
        for i, direction in enumerate(directions if "{" in animation else [dice.choice(directions)]):
            if i == 0:
                clip = dict(original)
            elif i == 1 and dice.chance(0.5):
                clip = {"mirrorOf": clips[0]["name"]} | self.variation(original, count)
            elif dice.chance(0.1):
                clip = self.clip(dice.randint(1, 4))
            else:
                clip = copy.deepcopy(original) | self.variation(original, count)
                if "frameRange" in clip:
                    clip["frameRange"]["start"] += 64 * i
                    clip["frameRange"]["end"] += 64 * i
            if "nextAnimation" in clip:
                towards = dice.choice(directions) if dice.chance(0.1) else direction
                clip["nextAnimation"] = clip["nextAnimation"].format(direction=towards)
            clips.append({"name": animation.format(direction=direction)} | clip)
        if len(clips) == 1 and dice.chance(0.15):
            clips.append({"name": clips[0]["name"] + "_flipped", "mirrorOf": clips[0]["name"]})
        return clips

    def bank(self) -> Json:
        dice = self.dice
        bank: Json = {"id": "bank", "spritesheetPath": "sheet.png", "frameWidth": 32, "frameHeight": 24}
        bank["columns"] = dice.randint(1, 9)
        if dice.chance(0.3):
            bank |= {"margin": dice.randint(0, 4), "spacing": dice.randint(0, 3)}
        bank["animations"] = [clip for animation in self.animations for clip in self.family(animation)]
        if dice.chance(0.3):
            dice.shuffle(bank["animations"])
        return bank


class GraphMaker:
    def __init__(self, dice: Dice, style: Style, successors: dict[str, str | None]) -> None:
        self.dice, self.style, self.successors = dice, style, successors
        self.names = [dice.choice(["move_", "combat_", "s"]) + str(i) for i in range(style.states)]
        self.animations = {name: dice.choice(list(successors)) for name in self.names}
        self.declared = dice.chance(0.4 if style.plain else 0.75)
        kinds = ["bool", "bool", "float", "float", "int"]
        if not style.plain:
            kinds += ["string"] + ["trigger"] * 4 * self.declared
        self.types = {f"{STEMS[k]}{i}": k for i, k in enumerate(dice.choices(kinds, k=style.parameters))}
        if style.plain:
            self.types["rising"] = "bool"
        else:
            self.types |= {name: "bool" if dice.chance(0.1) else "window" for name in WINDOWS[:2]}

    def comparison(self, name: str, operators: str, constant: object) -> str:
        left, right = (constant, name) if self.dice.chance(0.2) else (name, constant)
        space = " " * self.dice.chance(0.9)
        return f"{left}{space}{self.dice.choice(operators.split())}{space}{right}"

    def leaf(self) -> str:
        dice = self.dice
        name, kind = dice.choice(list(self.types.items()))
        if dice.chance(0.02):
            return dice.choice(["true", "false"])
        if not self.style.plain and dice.chance(0.15):
            return self.comparison("state_time", "> >= > >= < <=", dice.choice([0] * 4 + WAITS))
        if dice.chance(0.05 if self.style.plain else 0.15):
            name, kind = "animation_complete", "bool"
        if kind in ("float", "int"):
            constant = dice.choice([n for n in NUMBERS if kind == "float" or "." not in n])
            return self.comparison(f"abs({name})" if dice.chance(0.2) else name, "< <= > >= == !=", constant)
        if kind == "string":
            quote = dice.choice("'\"")
            return self.comparison(name, "== == !=", quote + dice.choice(["", *TEXTS]) + quote)
        if dice.chance(0.1):
            return self.comparison(name, "== !=", dice.choice(["true", "false"]))
        return dice.choice(["!", "not "]) + name if dice.chance(0.2) else name

    def condition(self, depth: int) -> str:
        dice = self.dice
        if depth == 0 or dice.chance(0.3):
            return self.leaf()
        text = ""
        for i in range(dice.choice([2, 2, 2, 3])):
            joint = dice.choice([" && ", " && ", " and ", " && ", " || ", " or "]) if i else ""
            text += joint + dice.choice(["{}", "{}", "{}", "({})", "({})", "!({})"]).format(
                self.condition(depth - 1)
            )
        return text

    def transition(self) -> Json:
        dice = self.dice
        transition: Json = {"to": dice.choice(self.names)}
        if not self.style.automatic:
            if dice.chance(0.3):
                transition["condition"] = dice.choice(["true", "when it lands (on foot", self.leaf()])
        elif dice.chance(0.75):
            transition["condition"] = self.condition(dice.choice([0, 1, 1, 1, 2, 3]))
        elif dice.chance(0.1):
            transition["condition"] = ""
        if dice.chance(0.2):
            transition["priority"] = dice.choice([-1, 0, 1, 1, 5, 10])
        if not self.style.plain and dice.chance(0.15):
            transition["consume"] = dice.chance(0.2)
        return transition

    def own_transitions(self, source: str) -> list[Json]:
        dice = self.dice
        transitions = [self.transition() for _ in range(dice.randint(1, 4))]
        for transition in transitions:
            if self.style.calm and transition.get("condition") and self.style.automatic:
                forwards = self.names.index(transition["to"]) > self.names.index(source)
                transition["condition"] = self.guard(forwards).format(transition["condition"])
        successor = self.successors[self.animations[source]]
        heirs = [name for name in self.names if self.animations[name] == successor]
        while heirs and len(transitions) < 6 and dice.chance(0.6):  # candidates for the hand-over
            transition = self.transition() if dice.chance(0.4) else {}
            transitions.insert(dice.randint(0, len(transitions)), transition | {"to": dice.choice(heirs)})
        return transitions

    def guard(self, forwards: bool) -> str:
        """A wrapper that keeps the ways forwards and back through the states from holding together."""
        if self.style.plain:
            return "rising && ({})" if forwards else "!rising && ({})"
        guards = [name for name, kind in self.types.items() if kind == "trigger"]
        guards += ["animation_complete", f"state_time >= {self.dice.choice(WAITS)}"]
        return "{}" if forwards else self.dice.choice(guards) + self.dice.choice([" && ({})", ""])

    def selection(self, names: list[str], patterns: list[str]) -> str | list[str]:
        dice = self.dice
        picks = [dice.choice(names if names and dice.chance(0.35) else patterns) for _ in range(2)]
        return picks[0] if dice.chance(0.6) else sorted(set(picks))

    def shared_transition(self, sources: list[str]) -> Json:
        transition = {"from": self.selection(sources, PATTERNS)} | self.transition()
        if self.dice.chance(0.3):
            transition["except"] = self.selection(self.names, [p for p in PATTERNS if p != "*"])
        if self.dice.chance(0.4):
            transition["priority"] = self.dice.choice([1, 5, 10])
        return transition

    def parameter(self, name: str, kind: str) -> Json:
        dice = self.dice
        parameter: Json = {"name": name, "type": kind}
        defaults: Json = {"bool": [True, False], "float": [0.1, -0.5, 150], "int": [1, -1], "string": TEXTS}
        if kind in defaults and dice.chance(0.4):
            parameter["default"] = dice.choice(defaults[kind])
        if kind == "trigger" and dice.chance(0.55):
            parameter["buffer"] = dice.choice(WAITS)
        return parameter

    def graph(self) -> Json:
        dice = self.dice
        shared = dice.choice([0, 0, 1, 2, 3, 4])
        states: list[Json] = []
        for name in self.names:
            states.append({"name": name, "animation": self.animations[name]})
            if not shared or dice.chance(0.9):
                states[-1]["transitions"] = [] if dice.chance(0.07) else self.own_transitions(name)
        sources = [state["name"] for state in states if state.get("transitions") != []]
        graph: Json = {"id": "graph", "defaultState": dice.choice(sources or self.names), "states": states}
        if shared:
            graph["transitions"] = [self.shared_transition(sources) for _ in range(shared)]
        if self.style.directions:
            graph["directions"] = self.style.directions
        if self.declared:
            graph["parameters"] = [self.parameter(name, kind) for name, kind in self.types.items()]
        return graph
