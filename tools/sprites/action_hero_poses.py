"""The action hero's frames, on the ranger's skeleton and in its coordinates: he stands on (24, 44)."""

from typing import Literal, NamedTuple

import ranger_poses
from canvas import Point
from ranger_poses import STANCE, Pose

Weapon = Literal["sword", "spear", "hammer"]
Effect = Literal["dust", "bubbles", "star", "spark", "glow", "blaze"]


class Frame(NamedTuple):
    pose: Pose
    weapon: Weapon | None = None  # points along the pose's aim
    trail: float | None = None  # degrees: the aim that the weapon swung from. The same aim is a thrust
    effect: tuple[Effect, Point] | None = None
    spin: int = 0  # quarter turns clockwise, about PIVOT


PIVOT = (24, 34)
SQUAT = Pose((22, 37), 35, (19, 42), (28, 42), (29, 38), 0, (32, 36))


def plain(*poses: Pose) -> list[Frame]:
    return [Frame(pose) for pose in poses]


def strike(weapon: Weapon, *beats: tuple[float, Point, float]) -> list[Frame]:
    """Wind-up, two frames that hit, and two of recovery, from three beats of lean, hand and aim."""
    (back, raised, start), (lean, hand, aim), (last_lean, last_hand, end) = beats
    ready = Pose((22, 33), back, (18, 42), (28, 42), raised, start, (28, 28))
    hit = Pose((25, 34), lean, (31, 42), (17, 42), hand, aim, (19, 30), wind=60)
    through = hit._replace(hip=(25, 35), lean=last_lean, hand=last_hand, aim=end, wind=40)
    rest = STANCE._replace(hip=(24, 32), lean=5, hand=(30, 30), aim=-35)
    return [
        Frame(ready, weapon),
        Frame(hit, weapon, trail=start),
        Frame(through, weapon, trail=(start + aim) / 2),
        Frame(through._replace(wind=10), weapon),
        Frame(rest, weapon),
    ]


def attacks() -> list[list[Frame]]:
    """Sword: cut, rising cut, stab. Spear: thrust, high thrust, sweep. Hammer: chop, uppercut, slam."""
    slam = strike("hammer", (-22, (16, 19), -175), (15, (33, 23), -35), (42, (36, 34), 18))
    slam[0] = slam[0]._replace(
        pose=slam[0].pose._replace(hip=(23, 29), near_foot=(20, 38), far_foot=(28, 35))
    )
    slam[2:4] = [frame._replace(effect=("star", (48, 39))) for frame in slam[2:4]]
    return [
        strike("sword", (-10, (18, 21), -125), (12, (34, 26), -10), (20, (33, 32), 30)),
        strike("sword", (18, (22, 34), 150), (8, (34, 28), 5), (-8, (31, 21), -65)),
        strike("sword", (-12, (17, 29), 0), (30, (38, 29), 0), (36, (39, 31), 0)),
        strike("spear", (-8, (17, 30), 0), (14, (33, 29), 0), (20, (35, 30), 0)),
        strike("spear", (5, (19, 33), -35), (4, (32, 23), -35), (0, (32, 22), -35)),
        strike("spear", (-14, (19, 20), -140), (14, (33, 25), -20), (28, (34, 32), 22)),
        strike("hammer", (-10, (17, 23), -120), (10, (33, 24), -30), (18, (34, 29), 0)),
        strike("hammer", (22, (20, 34), 165), (8, (33, 30), 15), (-12, (30, 21), -65)),
        slam,
    ]


def swim() -> list[Frame]:
    hands = [(40, 30), (35, 38), (26, 37), (22, 31), (28, 24), (37, 24)]
    kicks = (-3, 0, 3, 3, 0, -3)
    return [
        Frame(
            Pose((21, 33), 72, (10, 35 + kick), (10, 35 - kick), hands[i], 0, hands[i - 3], wind=75),
            effect=("bubbles", (6 - i % 3, 28 - 2 * (i % 3))),
        )
        for i, kick in enumerate(kicks)
    ]


def tread() -> list[Frame]:
    return [
        Frame(
            Pose(
                (24, 30 + dip),
                6,
                (21 + kick, 38),
                (26 - kick, 40),
                (31, 25 + dip),
                0,
                (17, 25 + dip),
                wind=50,
            ),
            effect=("bubbles", (35, 18 - 2 * i)),
        )
        for i, (dip, kick) in enumerate(((0, -2), (1, 0), (2, 3), (1, 0)))
    ]


def clips() -> list[list[Frame]]:
    """In the order of the sheet's rows."""
    idle, look, stretch, run, run_shoot, _, arc, climb, dash = ranger_poses.clips()
    skid = Pose((24, 34), 20, (15, 42), (26, 42), (18, 30), 0, (31, 29), view="behind")
    turn = [
        Frame(skid, effect=("dust", (11, 41))),
        Frame(skid._replace(lean=10, near_foot=(18, 42), view="front"), effect=("dust", (10, 39))),
        Frame(skid._replace(lean=12, near_foot=(19, 42), hand=(29, 31), far_hand=(20, 30), view="ahead")),
    ]
    crouch = plain(SQUAT._replace(hip=(21, 38), lean=48), SQUAT._replace(hip=(21, 39), lean=48))
    land = [
        Frame(SQUAT._replace(hand=(30, 41), far_hand=(16, 29), wind=90), effect=("dust", (13, 41))),
        Frame(SQUAT._replace(hip=(23, 35), lean=20, hand=(30, 35)), effect=("dust", (11, 40))),
        Frame(STANCE._replace(hip=(24, 33), lean=8)),
    ]
    jump = [
        Frame(Pose((23, 33), 22, (18, 42), (26, 42), (17, 30), 0, (34, 27)), effect=("dust", (13, 41))),
        Frame(Pose((24, 29), 10, (20, 40), (29, 35), (18, 28), 0, (35, 18)), effect=("dust", (17, 43))),
    ]
    cling = Pose((25, 31), -4, (31, 40), (31, 35), (31, 27), 0, (32, 16), view="behind")
    wall_slide = [Frame(cling, effect=("dust", (34, y))) for y in (33, 30)]
    wall_jump = [
        Frame(Pose((22, 32), 35, (15, 34), (15, 38), (32, 27), 0, (18, 28)), effect=("dust", (12, 36))),
        Frame(
            Pose((24, 31), 40, (14, 36), (16, 39), (36, 22), 0, (22, 31), wind=60), effect=("dust", (10, 38))
        ),
        Frame(Pose((24, 30), 20, (18, 39), (28, 36), (34, 20), 0, (19, 28), wind=40)),
    ]
    hang = Pose((27, 31), -12, (26, 42), (29, 41), (35, 18), 0, (34, 16))
    ledge_hang = plain(hang, hang._replace(near_foot=(24, 42), far_foot=(27, 42), wind=15))
    ledge_climb = plain(
        hang._replace(far_foot=(31, 36), hand=(34, 23), far_hand=(34, 21)),
        Pose((24, 31), 25, (22, 42), (29, 38), (32, 31), 0, (34, 30)),
        Pose((23, 34), 50, (19, 43), (30, 37), (33, 38), 0, (35, 37)),
        SQUAT._replace(hand=(31, 42)),
        STANCE._replace(hip=(24, 33), lean=10),
    )
    coil = Pose((23, 35), 12, (29, 42), (16, 42), (15, 31), 0, (32, 28))
    sizes: list[Effect] = ["spark", "spark", "glow", "glow", "blaze", "glow"]
    charge = [
        Frame(coil._replace(hip=(23, min(33 + i, 36)), wind=20 * i), effect=(size, (13, 31)))
        for i, size in enumerate(sizes)
    ]
    lunge = [Frame(pose, effect=("blaze", (41, 30)) if pose.stab else None) for pose in dash[1:]]
    ball = Pose((20, 37), 60, (22, 41), (24, 41), (26, 39), 0, (27, 38), view="blink", wind=60)
    dive = Pose((21, 35), 65, (11, 39), (15, 42), (35, 38), 0, (36, 36), wind=80)
    dodge = [Frame(dive), *(Frame(ball, spin=spin) for spin in (1, 2, 3, 0)), Frame(SQUAT)]
    reel = Pose((23, 33), -24, (20, 42), (30, 40), (28, 26), 0, (27, 21), view="blink", wind=-40)
    hurt = [
        Frame(reel, effect=("star", (31, 24))),
        Frame(reel._replace(hip=(21, 34), lean=-32, near_foot=(17, 42), hand=(25, 28), far_hand=(24, 23))),
        Frame(STANCE._replace(hip=(23, 33), lean=-8)),
    ]
    thrown = reel._replace(hip=(24, 31), lean=-40, near_foot=(32, 37), far_foot=(34, 32), hand=(26, 23))
    hurt_air = [
        Frame(thrown, effect=("star", (30, 24))),
        Frame(thrown._replace(lean=-55, near_foot=(34, 34), far_foot=(33, 28), far_hand=(21, 19))),
        Frame(thrown._replace(lean=-18, near_foot=(26, 40), far_foot=(31, 37), hand=(30, 27))),
    ]
    flat = Pose((18, 35), 0, (18, 46), (20, 45), (19, 36), 0, (22, 33), view="blink", wind=-25)
    death = [
        hurt[0],
        Frame(reel._replace(hip=(24, 37), lean=-20, near_foot=(27, 42), far_foot=(31, 42), hand=(26, 36))),
        Frame(thrown._replace(hip=(25, 38), lean=-55, near_foot=(34, 41), far_foot=(35, 37), hand=(25, 29))),
        Frame(flat._replace(far_foot=(25, 43), hand=(25, 29)), spin=3, effect=("dust", (41, 42))),
        Frame(flat, spin=3),
    ]
    ground = [plain(*idle), plain(*look), plain(*stretch), plain(*run), plain(*run_shoot), turn, crouch, land]
    air = [jump, plain(*arc), wall_slide, wall_jump, ledge_hang, ledge_climb, plain(*climb), tread(), swim()]
    return [*ground, *air, *attacks(), charge, lunge, dodge, hurt, hurt_air, death]
