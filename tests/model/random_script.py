"""Random scripts. The model plays along, so most lines suit the entity's situation."""

import contextlib
from collections.abc import Callable

from graph import BUILT_INS
from names import PLACEHOLDER
from place import HEADROOM, Hold
from random_graph import NUMBERS, TEXTS
from random_style import WINDOWS, Dice, Style
from script import Player
from units import NORMAL_RATE, Json, seconds_text

LONG_TRACE = 2000
MOST_INSTANTS = 4000
ROUND_STEPS = "0 0 0.05 0.05 0.1 0.1 0.1 0.15 0.2 0.25 0.3 0.4 0.5 1 2 3.5".split()
ODD_STEPS = "0.000001 0.0000004 0.001 0.016 0.0166667 0.0078125 0.033333 0.099999 0.37 1.234567".split()
RUNS = ["0.016 x40", "0.016 x7", "0.0166667 x60", "0.01 x25", "0.05 x12", "0.001 x120", "0.1 x5", "0 x2"]
SPEEDS = "0 0.0004 0.001 0.0625 0.333 0.5 0.5 0.9996 1 1 1 1.001 1.2 2 2 3 7.77 64 -1 64.5".split()
SEEKS = "0 0 0.05 0.1 0.15 0.2 0.25 0.4 0.099999 0.0333333 0.95 9 -0.1".split()
VALUES = {
    "bool": ["true", "true", "false"],
    "number": NUMBERS + ["-0", "0.10000001", "0.100000001", "0.25", "3", "-200", "16777216"],
    "string": [f'"{text}"' if " " in text else text for text in TEXTS] + ["unheard_of"],
}
# Both signs, products that do not divide evenly, halves of a thousandth, and values past the bounds.
RATES = "1 1 1 -1 -1 -1 0 2 -2 0.5 -0.5 0.333 -0.333 0.7 -0.777 1.0625 -1.0625".split()
RATES += "0.0005 -0.0015 3 -7 17 -150".split()
POSES = "0 0.1 0.25 0.3 0.4 0.5 0.6 0.7 0.99999994 1 -0.25 -0.5 -1 1.5 2 3 -100 100 -300 299.99".split()
NEGATIVE_FRAMES = [-1, -1, -2, -(2**31)]
SEEDS = [0, 1, 2, 7, 12345, 2**31, 2**32 - 1]


class TooCostly(Exception):
    pass


class MeteredPlayer(Player):
    instants = 0

    def run_instant(self) -> None:
        self.instants += 1
        if self.instants > MOST_INSTANTS:
            raise TooCostly
        super().run_instant()


class ScriptMaker:
    def __init__(self, dice: Dice, style: Style, case: Json) -> None:
        self.dice, self.style, self.player = dice, style, MeteredPlayer(case)
        self.lines: list[str] = []
        self.traced = len(self.player.trace)  # the length of the trace after the last whole line
        self.deciders = self.deciding()
        self.controls = dice.choice([0, 0, 0.3] if style.plain else [0, 0.5, 1, 2])  # weight of rarer calls
        if style.motion:
            self.controls = dice.choice([0.2, 0.5, 1, 1.5])

    def step(self) -> str:
        dice, player = self.dice, self.player
        wait = player.time_to_next_instant()
        if wait and player.speed and wait <= 4_000_000 * player.speed and dice.chance(0.2):
            micros = (wait + player.speed - 1) // player.speed  # onto the next instant, or just beside it
            return f"step {seconds_text(micros + dice.choice([0, 0, 0, -1, 1]))}"
        if player.speed * max(abs(player.rate()), NORMAL_RATE) > 8000 * NORMAL_RATE:  # keeps the trace short
            return f"step {dice.choice(['0.001 x9', '0.016', '0.000001', '0.05'])}"
        if dice.chance(0.1 if self.style.motion else 0.2):
            return f"step {dice.choice(RUNS)}"
        return f"step {dice.choice(ODD_STEPS if dice.chance(self.style.odd_times) else ROUND_STEPS)}"

    def request(self) -> str:
        dice, graph, state = self.dice, self.player.graph, self.player.state
        word = dice.choice(["to", "to", "to", "ensure", "force"])
        names = [*(graph.states if graph else []), state or "missing", "missing"]
        if graph and graph.groups.entries and dice.chance(0.3):
            return f"{word} {dice.choice(list(graph.groups.entries))}"
        if graph and state and word != "force" and dice.chance(0.75):
            names = [t.to for t in graph.states[state].transitions] or names
            if dice.chance(0.5):  # by the name of a state that a group can give
                names = sorted(graph.groups.outcomes(dice.choice(names)))
        return f"{word} {dice.choice(names)}"

    def travel(self) -> str:
        """Most goals have a route, and the far ones are the likeliest."""
        dice, graph, routes, state = self.dice, self.player.graph, self.player.routes, self.player.state
        if not graph or not routes:
            return "travel missing"
        names = dice.choices([*graph.states, *graph.groups.entries, *["missing"] * dice.chance(0.2)], k=4)
        known = [name for name in names if name != "missing"]
        if state and known and dice.chance(0.8):
            steps = {name: routes.distances_to(self.player.state_for(name)).get(state, -1) for name in known}
            names = [max(steps, key=lambda name: steps[name])]
        return f"travel {names[0]}"

    def deciding(self) -> list[str]:
        """The parameters that entries read."""
        entries = self.player.graph.groups.entries.values() if self.player.graph else []
        return [c.name for entry in entries for b in entry if b.condition for c in b.condition.comparisons]

    def input(self) -> str:
        dice, graph, state = self.dice, self.player.graph, self.player.automatic_state()
        parameters = graph.parameters if graph else {}
        names = [name for name, parameter in parameters.items() if parameter.kind != "window"]
        if state and dice.chance(0.6):
            read = {c.name for t in state.transitions if t.condition for c in t.condition.comparisons}
            names = [name for name in names if name in read] or names
        if not names or dice.chance(0.05):
            name = dice.choice([*parameters, *BUILT_INS, WINDOWS[0], "missing"])
            return dice.choice(["set {} true", "set {} 1", "set {} stand", "fire {}", "clear {}"]).format(
                name
            )
        name = dice.choice(names)
        if parameters[name].kind == "trigger":
            return f"{'fire' if dice.chance(0.9) else 'clear'} {name}"
        return self.assignment(name)

    def assignment(self, name: str) -> str:
        dice, parameter = self.dice, self.player.any_graph().parameters[name]
        values = VALUES[parameter.kind]
        if parameter.values and dice.chance(0.9):
            values = parameter.values
        elif parameter.kind == "number" and self.style.motion and dice.chance(0.85):
            posing = self.player.state and self.player.current.pose
            values = POSES if posing else RATES if name in ("pace", "height") else values
        return f"set {name} {dice.choice(values)}"

    def followed(self) -> list[str]:
        """The parameters by which the current state picks its clip, its rate or its frame."""
        state, names = self.player.automatic_state(), []
        if not state:
            return []
        for choice in state.choices:
            names += [name for name in PLACEHOLDER.findall(choice.clip) if name in self.style.values]
            names += [c.name for c in choice.condition.comparisons] if choice.condition else []
        return names + [key.parameter for key in (state.rate, state.pose) if key] * max(len(names) // 2, 1)

    def play(self) -> str:
        place, names = self.player.place, [*(self.player.bank or {}), "missing"]
        name = (
            place.clip.name
            if place and place.clip.name and self.dice.chance(0.25)
            else self.dice.choice(names)
        )
        return f"{self.dice.choice(['play', 'play', 'replay'])} {name}"

    def seek(self) -> str:
        dice, place = self.dice, self.player.place
        count = len(place.clip.frames) if place else 0
        if self.style.motion and dice.chance(0.4):
            return f"frame {dice.choice(NEGATIVE_FRAMES) if dice.chance(0.1) else dice.randint(0, count)}"
        ends = [seconds_text(place.clip.start_of(i + 1) // 1000) for i in range(count) if place]
        return f"seek {dice.choice(SEEKS + ends * 2)}"

    def disturb(self) -> None:
        """Calls that carry the place or end a hold, then an update that shows what they did."""
        dice, followed = self.dice, self.followed()
        calls = [self.request] * 3 + [lambda: "detach"] * dice.chance(0.5)
        calls += [lambda: self.assignment(dice.choice(followed))] * 8 * bool(followed)
        calls += [lambda: f"face {dice.choice(self.style.directions)}"] * 4 * bool(self.style.directions)
        for call in dice.choices(calls, k=dice.randint(1, 2)):
            self.add(call())
        self.add(f"step {dice.choice(['0', '0.000001', '0.05', '0.3'])}")
        self.add("show")

    def run_to_an_end(self) -> None:
        """Plays a state that has a rate far in one direction."""
        rate = self.player.current.rate
        assert rate
        value = self.dice.choice([1, 3, -1, -3]) * rate.per
        self.add(f"set {rate.parameter} {value:.4g}")
        self.add("step 1.3")

    def on_the_way(self) -> str:
        """A line that leaves the goal set."""
        dice, struck = self.dice, self.player.any_graph().parameters.get("struck")
        if self.style.automatic and struck and struck.kind == "trigger" and dice.chance(0.2):
            return "fire struck"
        return self.input() if self.style.automatic and dice.chance(0.25) else self.step()

    def extend(self) -> None:
        player = self.player
        if player.goal and not (player.paused or player.stopped) and self.dice.chance(0.6):
            self.add(self.on_the_way())
        elif self.in_a_corner():
            self.disturb()
        elif player.state and player.current.rate and player.speed <= 3000 and self.dice.chance(0.08):
            self.run_to_an_end()
        else:
            self.add(self.line())

    def in_a_corner(self) -> bool:
        """Whether the entity holds, stands still, or is in a later clip or at the edge of a frame."""
        player, place = self.player, self.player.place
        if not self.style.motion or not player.state or not place:
            return False
        if place.hold:
            return self.dice.chance(0.7 if place.hold is Hold.START else 0.3)
        at_edge = place.offset > 0 and not HEADROOM < place.offset < place.far_end - HEADROOM
        return (at_edge or place.clip_index > 0 or player.paused or player.stopped) and self.dice.chance(0.25)

    def line(self) -> str:
        dice, player, style, rare = self.dice, self.player, self.style, self.controls
        followed = self.followed()
        turns = ["nowhere", *style.directions * 4]
        weights: list[tuple[Callable[[], str], float]] = [
            (self.step, 30),
            (self.request, rare if not player.state else 4 + 4 * style.motion if style.automatic else 14),
            (self.input, rare / 2 if not style.automatic else 12 if style.motion else 30),
            (lambda: self.assignment(dice.choice(followed)), 18 * bool(followed)),
            (self.travel, style.logic * (16 if player.state and not player.goal else 2)),
            (lambda: self.assignment(dice.choice(self.deciders)), 6 * bool(self.deciders)),
            (self.play, rare / 2 if player.state else 8),
            (self.seek, 3 * rare),
            (lambda: f"face {dice.choice(turns)}", 8 if style.directions else rare / 4),
            (lambda: f"speed {dice.choice(SPEEDS)}", rare + 6 * style.odd_times + 4 * (player.speed < 10)),
            (lambda: f"seed {dice.choice(SEEDS)}", rare * style.motion),
        ]
        words = {
            "show": 12 if style.motion else 8,
            "complete": rare / 2 if player.bank else 5,
            "pause": rare,
            "stop": 1.5 * rare,
            "resume": 20 if player.paused or player.stopped else rare / 2,
            "reset": rare / 2,
            "detach": 1.5 * rare,
            "reattach": (16 if style.motion else 8) if player.detached_from else rare / 3,
        }
        weights.append((lambda: dice.choices(list(words), list(words.values()))[0], sum(words.values())))
        return dice.choices([make for make, _ in weights], [weight for _, weight in weights])[0]()

    def script(self, length: int) -> Json:
        """Also gives the model's trace. It ends early rather than pass the bound on instants."""
        with contextlib.suppress(TooCostly):
            while len(self.lines) < length and len(self.player.trace) < LONG_TRACE:
                self.extend()
            self.add("step 0.1")
            self.add("show")
        return {"script": self.lines, "trace": self.player.trace[: self.traced]}

    def add(self, line: str) -> None:
        self.player.run_line(line)
        self.lines.append(line)
        self.traced = len(self.player.trace)
