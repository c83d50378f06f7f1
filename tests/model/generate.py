"""Makes a random valid case from a seed."""

from random_bank import BankMaker
from random_graph import GraphMaker
from random_motion import MotionGraphMaker
from random_script import ScriptMaker
from random_style import Dice, random_style
from units import Json


def generate(seed: int, automatic: bool, motion: bool) -> Json:
    dice = Dice(4 * seed + 2 * motion + automatic)
    style = random_style(dice, automatic, motion)
    banks = BankMaker(dice, style)
    bank = banks.bank()
    case: Json = {}
    if automatic or dice.chance(0.8):
        case["graph"] = (MotionGraphMaker if motion else GraphMaker)(dice, style, banks.successors).graph()
    if "graph" not in case or dice.chance(0.95 if motion else 0.88):
        case |= {"bank": bank, "files": banks.files}
    if automatic:
        (case["graph"] if dice.chance(0.7) else case)["automatic"] = True
    length = dice.choice([100, 150, 250] if motion else [15, 40, 40, 100])
    case["script"] = ScriptMaker(dice, style, case).script(length)
    return case
