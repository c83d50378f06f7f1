"""Makes a random valid case from a seed."""

from random_bank import BankMaker
from random_graph import GraphMaker
from random_groups import GroupMaker
from random_motion import MotionGraphMaker
from random_script import ScriptMaker
from random_style import Dice, random_style
from units import Json

KEYS = ["0.1.0", "motion", "logic", "all"]  # most cases of "logic" also have those of "motion"


def generate(seed: int, automatic: bool, motion: bool, logic: bool) -> Json:
    dice = Dice(8 * seed + 4 * logic + 2 * motion + automatic)
    style = random_style(dice, automatic, motion, logic)
    banks = BankMaker(dice, style)
    bank = banks.bank()
    case: Json = {}
    if automatic or dice.chance(0.97 if logic else 0.8):
        maker = (MotionGraphMaker if motion else GraphMaker)(dice, style, banks.successors)
        case["graph"] = GroupMaker(maker).reshaped_graph() if logic else maker.graph()
    if "graph" not in case or dice.chance(0.95 if motion else 0.88):
        case |= {"bank": bank, "files": banks.files}
    if automatic:
        (case["graph"] if dice.chance(0.7) else case)["automatic"] = True
    length = dice.choice([100, 150, 250] if motion or logic else [15, 40, 40, 100])
    return case | ScriptMaker(dice, style, case).script(length)


def case_of(seed: int, kind: str, keys: str) -> Json:
    automatic = kind == "automatic" or (kind == "both" and seed % 3 != 0)
    motion = keys == "motion" or (keys != "0.1.0" and seed % 4 != 0)
    return generate(seed, automatic, motion, logic=keys == "logic" or (keys == "all" and seed % 5 >= 2))
