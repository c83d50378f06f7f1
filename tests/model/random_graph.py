"""Random valid graphs with the keys of release 0.1.0."""

from random_style import WINDOWS, Dice, Style
from units import Json

WAITS = [0.05, 0.1, 0.1, 0.15, 0.2, 0.2, 0.3, 0.4, 0.5, 1, 0.0333333, 0.100001] * 5 + [0.0001, 0.001]
NUMBERS = ["0", "0", "1", "1", "2", "-1", "0.1", "0.5", "-0.5", "150", "16777217"]
TEXTS = ["crouch", "stand", "Stand", "two words"]
PATTERNS = ["*", "*", "*", "*", "move_*", "combat_*", "*1", "*_*", "m*e*", "nothing*"]
PLAIN_KINDS = ("bool", "float", "int", "string")
FRAMES = ["0", "0", "1", "1", "2", "3", "5", "1.5"]
SHARES = ["0", "0.2", "0.25", "0.33333334", "0.4", "0.5", "0.5", "0.6666667", "0.75", "0.9", "1", "1"]
STEMS = {"bool": "flag", "float": "velocity.x", "int": "count", "string": "stance", "trigger": "input.fire"}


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
        if style.logic:  # without brackets, these are ordinary names
            self.types[dice.choice(["frame", "progress", "mode", "mode"])] = dice.choice(["bool", "float"])

    def comparison(self, name: str, operators: str, constant: object) -> str:
        left, right = (constant, name) if self.dice.chance(0.2) else (name, constant)
        space = " " * self.dice.chance(0.9)
        return f"{left}{space}{self.dice.choice(operators.split())}{space}{right}"

    def leaf(self) -> str:
        dice = self.dice
        name, kind = dice.choice(list(self.types.items()))
        if dice.chance(0.02):
            return dice.choice(["true", "false"])
        if self.style.logic and dice.chance(0.15):
            name, constants = dice.choice([("frame()", FRAMES), ("progress()", SHARES)])
            return self.comparison(name, "< <= > >= > >= == == !=", dice.choice(constants))
        if not self.style.plain and dice.chance(0.15):
            return self.comparison("state_time", "> >= > >= < <=", dice.choice([0] * 4 + WAITS))
        if dice.chance(0.05 if self.style.plain else 0.15):
            name, kind = "animation_complete", "bool"
        return self.test_of(name, kind)

    def texts(self, name: str) -> list[str]:
        """What a string parameter may be compared with."""
        return ["", *TEXTS]

    def test_of(self, name: str, kind: str) -> str:
        dice = self.dice
        if kind in ("float", "int"):
            constant = dice.choice([n for n in NUMBERS if kind == "float" or "." not in n])
            return self.comparison(f"abs({name})" if dice.chance(0.2) else name, "< <= > >= == !=", constant)
        if kind == "string":
            quote = dice.choice("'\"")
            return self.comparison(name, "== == !=", quote + dice.choice(self.texts(name)) + quote)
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

    def plain_names(self) -> list[str]:
        return [name for name, kind in self.types.items() if kind in PLAIN_KINDS]

    def plain_condition(self) -> str:
        dice = self.dice
        picks = dice.choices(self.plain_names(), k=dice.choice([1, 1, 1, 2]))
        return dice.choice([" && ", " || "]).join(self.test_of(name, self.types[name]) for name in picks)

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

    def state(self, name: str, shared: bool) -> Json:
        state: Json = {"name": name, "animation": self.animations[name]}
        if not shared or self.dice.chance(0.9):
            state["transitions"] = [] if self.dice.chance(0.07) else self.own_transitions(name)
        return state

    def graph(self) -> Json:
        dice = self.dice
        shared = dice.choice([0, 0, 1, 2, 3, 4])
        states = [self.state(name, shared > 0) for name in self.names]
        sources = [state["name"] for state in states if state.get("transitions") != []]
        graph: Json = {"id": "graph", "defaultState": dice.choice(sources or self.names), "states": states}
        if shared:
            graph["transitions"] = [self.shared_transition(sources) for _ in range(shared)]
        if self.style.directions:
            graph["directions"] = self.style.directions
        if self.declared:
            graph["parameters"] = [self.parameter(name, kind) for name, kind in self.types.items()]
        return graph
