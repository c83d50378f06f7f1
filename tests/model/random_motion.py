"""Random valid graphs that also have choices, rates, poses, starts, turns and `onEnd`."""

from random_graph import GraphMaker
from random_style import STALLING, Dice, Style
from units import Json

STARTS = [0, 1, 2, 3, 50] + ["random"] * 3 + ["keep"] * 7 + ["opposite"] * 4
TURNS = ["alike", "now", "now", "now", "locked"]
WEIGHTS = [1, 1, 1, 2, 3, 9, 1000]
DIVISORS = [1, 2, 3, -1, -0.7, 0.25, 120]
BOUNDS = [(-16, 16), (-16, 16), (-2, 2), (-1, 0.75), (-0.333, 3), (0.5, 4), (-3, -0.25), (-1, 0), (1.5, 1.5)]
SPANS = [(0, 1), (-1, 1), (1, -1), (-2, 2), (0.1, 0.7), (3, 0), (-300, 300)]
AT_AN_END = ["animation_complete", "animation_complete && aiming", "animation_complete && pace < 0"]


class MotionGraphMaker(GraphMaker):
    def __init__(self, dice: Dice, style: Style, successors: dict[str, str | None]) -> None:
        super().__init__(dice, style, successors)
        self.rates = dice.choice([0, 0.5, 0.8, 1, 1])
        self.quiet = dice.choice([0, 0.5, 0.9])  # the share of conditions left out, so that states last
        self.starts = dice.choice([0.2, 0.6, 0.9])
        self.on_ends = dice.choice([0, 0.15, 0.5])
        self.values = dict(style.values)
        if style.automatic:
            self.declared = True
            if style.directions and dice.chance(0.05):  # never what `{direction}` stands for
                self.values["direction"] = ["up", "down"]
            self.types |= {"pace": "float", "height": dice.choice(["float", "int"]), "aiming": "bool"}
            self.types |= {name: "string" for name in [*self.values, *["title"] * dice.chance(0.3)]}

    def texts(self, name: str) -> list[str]:
        return self.values.get(name) or super().texts(name)

    def parameter(self, name: str, kind: str) -> Json:
        dice, parameter = self.dice, super().parameter(name, kind)
        if name in self.values:
            parameter["values"] = dice.sample(self.values[name], len(self.values[name]))
            if "default" in parameter:
                parameter["default"] = dice.choice(self.values[name])
        if name == "pace" and dice.chance(0.8):
            parameter["default"] = dice.choice([1, 2, -1, -1, -2, 0.7, -1.3])
        return parameter

    def transition(self) -> Json:
        dice, transition = self.dice, super().transition()
        if dice.chance(self.quiet):
            transition.pop("condition", None)
        elif self.style.automatic and dice.chance(0.15):
            transition["condition"] = dice.choice(AT_AN_END)
        return transition

    def start(self, probability: float) -> Json:
        return {"start": self.dice.choice(STARTS)} if self.dice.chance(probability) else {}

    def own_transitions(self, source: str) -> list[Json]:
        return [transition | self.start(0.6 * self.starts) for transition in super().own_transitions(source)]

    def shared_transition(self, sources: list[str]) -> Json:
        return super().shared_transition(sources) | self.start(0.6 * self.starts)

    def plain_names(self) -> list[str]:
        names = super().plain_names()
        return names + ["aiming"] * len(names)

    def animation(self, usual: str) -> str | list[Json]:
        dice = self.dice
        clips = [usual, *dice.choices(list(self.successors), k=dice.choice([0, 1, 1, 1, 1, 2, 2, 3]))]
        clips += [STALLING] * (STALLING in self.successors and dice.chance(0.6))
        dice.shuffle(clips)
        if dice.chance(0.05):
            return []
        if dice.chance(0.2 if self.style.automatic else 0.35):
            return [{"clip": clip, "weight": dice.choice(WEIGHTS)} for clip in clips]
        if self.style.automatic and dice.chance(0.65):
            choices = [{"clip": clip, "condition": self.plain_condition()} for clip in clips[:-1]]
            return [*choices, {"clip": clips[-1]}]
        return usual

    def rate(self) -> str | Json:
        dice = self.dice
        name = "pace" if dice.chance(0.85) else "height"
        if dice.chance(0.1):
            return name
        rate: Json = {"parameter": name}
        if dice.chance(0.4):
            rate["per"] = dice.choice(DIVISORS)
        if dice.chance(0.15):
            rate["abs"] = dice.chance(0.8)
        least, most = dice.choice(BOUNDS)
        return rate | dice.choice([{"min": least}] * 3 + [{"min": least, "max": most}] * 6 + [{"max": 2}])

    def timing(self) -> Json:
        """`frame`, or else any of `rate` and `start`."""
        dice, automatic = self.dice, self.style.automatic
        if automatic and dice.chance(0.12):
            first, last = dice.choice(SPANS)
            return {"frame": {"parameter": dice.choice(["height", "pace"]), "from": first, "to": last}}
        keys: Json = {"rate": self.rate()} if automatic and dice.chance(self.rates) else {}
        return keys | self.start(self.starts)

    def state(self, name: str, shared: bool) -> Json:
        dice, state = self.dice, super().state(name, shared)
        state["animation"] = self.animation(state["animation"])
        if not state["animation"]:
            return state
        state |= self.timing()
        if STALLING in str(state["animation"]) and "frame" not in state and dice.chance(0.7):
            state["start"] = "keep"
        if dice.chance(0.2):
            state["follow"] = dice.chance(0.25)
        if self.style.directions and dice.chance(0.4):
            state["turn"] = dice.choice(TURNS)
        if state.get("transitions") != [] and dice.chance(self.on_ends):
            state["onEnd"] = dice.choice(self.names)
            if dice.chance(0.25):
                state.pop("transitions", None)
        return state

    def graph(self) -> Json:
        turn = {"turn": self.dice.choice(TURNS)} if self.style.directions and self.dice.chance(0.7) else {}
        return super().graph() | turn
