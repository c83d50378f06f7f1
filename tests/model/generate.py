"""Makes a random case from a seed. The model plays along, so most lines suit the entity's situation."""

import itertools

from assets import BUILT_INS, Json
from random_assets import NUMBERS, TEXTS, WINDOWS, BankMaker, Dice, GraphMaker, Style
from script import Player
from units import seconds_text

LONG_TRACE = 2000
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


class ScriptMaker:
    def __init__(self, dice: Dice, style: Style, case: Json) -> None:
        self.dice, self.style, self.player = dice, style, Player(case)
        self.controls = dice.choice([0, 0, 0.3] if style.plain else [0, 0.5, 1, 2])  # weight of rarer calls

    def step(self) -> str:
        dice, player = self.dice, self.player
        wait = player.time_to_next_instant()
        if wait and player.speed and wait <= 4_000_000 * player.speed and dice.chance(0.2):
            micros = (wait + player.speed - 1) // player.speed  # onto the next instant, or just beside it
            return f"step {seconds_text(micros + dice.choice([0, 0, 0, -1, 1]))}"
        if player.speed > 8000:  # keeps the trace short
            return f"step {dice.choice(['0.001 x9', '0.016', '0.000001', '0.05'])}"
        if dice.chance(0.2):
            return f"step {dice.choice(RUNS)}"
        return f"step {dice.choice(ODD_STEPS if dice.chance(self.style.odd_times) else ROUND_STEPS)}"

    def request(self) -> str:
        dice, graph, state = self.dice, self.player.graph, self.player.state
        word = dice.choice(["to", "to", "to", "ensure", "force"])
        names = [*(graph.states if graph else []), state or "missing", "missing"]
        if graph and state and word != "force" and dice.chance(0.75):
            names = [t.to for t in graph.states[state].transitions] or names
        return f"{word} {dice.choice(names)}"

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
        return f"set {name} {dice.choice(VALUES[parameters[name].kind])}"

    def play(self) -> str:
        player = self.player
        names = [*(player.bank or {}), "missing"]
        name = player.clip.name if player.sequence and self.dice.chance(0.25) else self.dice.choice(names)
        return f"{self.dice.choice(['play', 'play', 'replay'])} {name}"

    def seek(self) -> str:
        frames = self.player.clip.frames if self.player.sequence else []
        ends = [seconds_text(end // 1000) for end in itertools.accumulate(f.length or 0 for f in frames)]
        return f"seek {self.dice.choice(SEEKS + ends * 2)}"

    def line(self) -> str:
        dice, player, style, rare = self.dice, self.player, self.style, self.controls
        weights = [
            (self.step(), 30),
            ("show", 8),
            (self.request(), rare if not player.state else 4 if style.automatic else 14),
            (self.input(), 30 if style.automatic else rare / 2),
            (self.play(), rare / 2 if player.state else 8),
            (self.seek(), 3 * rare),
            (f"face {dice.choice(style.directions * 4 + ['nowhere'])}", 8 if style.directions else rare / 4),
            (f"speed {dice.choice(SPEEDS)}", rare + 6 * style.odd_times + 4 * (player.speed < 10)),
            ("complete", rare / 2 if player.bank else 5),
            ("pause", rare),
            ("stop", 1.5 * rare),
            ("resume", 20 if player.paused or player.stopped else rare / 2),
            ("reset", rare / 2),
            ("detach", 1.5 * rare),
            ("reattach", 8 if player.detached_from else rare / 3),
        ]
        line = dice.choices([line for line, _ in weights], [weight for _, weight in weights])[0]
        player.run_line(line)
        return line

    def script(self, length: int) -> list[str]:
        lines: list[str] = []
        while len(lines) < length and len(self.player.trace) < LONG_TRACE:
            lines.append(self.line())
        return lines + ["step 0.1", "show"]


def generate(seed: int, automatic: bool) -> Json:
    dice = Dice(2 * seed + automatic)
    plain = dice.chance(0.4 if automatic else 0.15)
    style = Style(
        automatic=automatic,
        plain=plain,
        calm=dice.chance(0.7),
        directions=dice.choice([["e", "w"], ["s", "w", "n", "e"]]) if dice.chance(0.4 - 0.3 * plain) else [],
        states=dice.randint(65, 140) if dice.chance(0.05) else dice.choice([1, 2, 2, 3, 3, 4, 4, 5, 6, 9]),
        parameters=dice.randint(41, 90) if dice.chance(0.05) else dice.randint(1, 6),
        marks=dice.choice([0, 0, 0.1] if plain else [0.2, 0.6, 0.9]),
        chains=dice.choice([0, 0.3] if plain else [0.3, 0.7, 0.95]),
        odd_times=dice.choice([0, 0, 0.15, 0.6]),
    )
    if style.parameters > 40:  # enough conditions to use them
        style.states = max(style.states, 30)
    banks = BankMaker(dice, style)
    bank = banks.bank()
    case: Json = {}
    if automatic or dice.chance(0.8):
        case["graph"] = GraphMaker(dice, style, banks.successors).graph()
    if "graph" not in case or dice.chance(0.88):
        case["bank"] = bank
    if automatic:
        (case["graph"] if dice.chance(0.7) else case)["automatic"] = True
    case["script"] = ScriptMaker(dice, style, case).script(dice.choice([15, 40, 40, 100]))
    return case
