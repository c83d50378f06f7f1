"""What the makers of random cases share. Most times are multiples of 50 ms, so that instants coincide."""

import random
from dataclasses import dataclass

WINDOWS = ["blade", "combo", "Zone", "épée"]  # byte order differs from dictionary order
ONE_SHOT = "flinch"  # an animation in each bank of a case with `logic`
STALLING = "stall"  # an animation of several one-shots, of which one has speed 0


class Dice(random.Random):
    def chance(self, probability: float) -> bool:
        return self.random() < probability


@dataclass
class Style:
    """How much of each feature a case has; the floats are probabilities."""

    automatic: bool
    motion: bool  # without this and `logic`, a case has only the keys and script lines of release 0.1.0
    logic: bool  # groups, `restart`, frame(), progress() and travel
    plain: bool  # only numbers and bools in conditions
    calm: bool  # few condition cycles
    directions: list[str]
    values: dict[str, list[str]]  # the string parameters that clips' names may hold
    states: int
    parameters: int
    marks: float  # events and windows
    loops: float
    chains: float
    odd_times: float


def random_style(dice: Dice, automatic: bool, motion: bool, logic: bool) -> Style:
    plain = dice.chance((0.4 if automatic else 0.15) * (0.3 if motion else 1))
    turns = dice.chance(0.65 if motion else 0.4 - 0.3 * plain)
    large = 0.01 if motion else 0.05
    values = {}
    if automatic and motion and dice.chance(0.5):
        values["weapon"] = ["sword", "spear", "bow"][: dice.choice([1, 2, 2, 2, 3])]
        if dice.chance(0.3):
            values["gear.mood"] = ["calm", "mad"]
    style = Style(
        automatic=automatic,
        motion=motion,
        logic=logic,
        plain=plain,
        calm=dice.chance(0.7),
        directions=dice.choice([["e", "w"], ["s", "w", "n", "e"]]) if turns else [],
        values=values,
        states=dice.randint(65, 140) if dice.chance(large) else dice.choice([1, 2, 2, 3, 3, 4, 4, 5, 6, 9]),
        parameters=dice.randint(41, 90) if dice.chance(large) else dice.randint(1, 3 if motion else 6),
        marks=dice.choice([0, 0, 0.1] if plain else [0.6, 0.9] if motion else [0.2, 0.6, 0.9]),
        loops=dice.choice([0.05, 0.3, 0.55]) if motion else 0.45,
        chains=dice.choice([0, 0.3] if plain else [0, 0.1, 0.5, 0.85] if motion else [0.3, 0.7, 0.95]),
        odd_times=dice.choice([0, 0, 0.15, 0.6]),
    )
    if logic:  # room for routes
        style.states += dice.choice([0, 2, 3, 4])
    if style.parameters > 40:  # enough conditions to use them
        style.states = max(style.states, 30)
    return style
