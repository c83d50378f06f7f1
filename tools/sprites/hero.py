"""Thésée, facing right in 48x48 cells: a posed skeleton standing on the point (24, 44)."""

import math
from typing import NamedTuple

from canvas import Canvas, Point, polar

HEAD = """
    ...rrrrr....
    .rrrrrrrrr..
    rrRRRRRRrr..
    rR..GggG....
    rR.Gggwgg...
    r.GGgggggg..
    ..GGgGGGGG..
    ..GGgssks...
    ..GGgsskss..
    ..GGggsss...
    ..G..gSs....
"""
SHUT_EYE = HEAD.replace("ssks.", "ssss.").replace("sskss", "skkss")


class Pose(NamedTuple):
    hip: Point
    lean: float  # degrees forward of upright
    near_foot: Point  # ankles: y = 42 on the ground
    far_foot: Point
    hand: Point  # holds the sword
    sword: float  # degrees
    far_hand: Point
    swoosh: tuple[Point, Point, float, float, float] | None = None  # arguments of Canvas.swoosh
    head: str = HEAD


def joint(root: Point, tip: Point, bone: float, side: int) -> Point:
    """Place the knee (side -1) or elbow (side 1) between two bones of equal length."""
    half = math.dist(root, tip) / 2
    heading = math.degrees(math.atan2(tip[1] - root[1], tip[0] - root[0]))
    return polar(root, heading + side * math.degrees(math.acos(min(1, half / bone))), max(bone, half))


def draw_leg(cell: Canvas, hip: Point, foot: Point, skin: str, greave: str, lying: bool) -> None:
    knee = joint(hip, foot, 5.2, -1)
    with cell.part() as leg:
        leg.stroke(skin, hip, knee, 1.7, 1.4)
        leg.stroke(greave, knee, foot, 1.4, 1.1)
        leg.stroke("b", foot, polar(foot, -80 if lying else 0, 2.4), 1)


def draw_arm(cell: Canvas, shoulder: Point, hand: Point, skin: str) -> None:
    elbow = joint(shoulder, hand, 3.6, 1)
    with cell.part() as arm:
        arm.stroke(skin, shoulder, elbow, 1.4, 1.1)
        arm.stroke(skin, elbow, hand, 1.1, 1.4)


def draw(pose: Pose) -> Canvas:
    cell = Canvas(48)
    up, hand, lying = pose.lean - 90, pose.hand, pose.lean < -50
    shoulder, waist, hem = (polar(pose.hip, up, length) for length in (7, 2, -1))
    draw_arm(cell, polar(shoulder, pose.lean, 1), pose.far_hand, "S")
    draw_leg(cell, pose.hip, pose.far_foot, "S", "b", lying)
    draw_leg(cell, pose.hip, pose.near_foot, "s", "G", lying)
    with cell.part() as tunic:
        tunic.stroke("u", polar(hem, pose.lean, -3), polar(hem, pose.lean, 3), 1.5)
        tunic.stroke("u", polar(shoulder, up, -1), waist, 3.6, 3.1)
        tunic.stroke("w", polar(hem, pose.lean - 20, 3.5), polar(hem, pose.lean + 200, 3.5), 1.1)
        tunic.stroke("g", polar(waist, pose.lean, -2.6), polar(waist, pose.lean, 2.6), 0.6)
    with cell.part() as head:
        # Small rotations only smear a face this size.
        head.stamp(pose.head, polar(pose.hip, up, 15), int(pose.lean / 45) * 45)
    if pose.swoosh:
        cell.swoosh(*pose.swoosh)
    with cell.part() as sword:
        guard = polar(hand, pose.sword, 2.4)
        sword.stroke("i", guard, polar(hand, pose.sword, 11), 1.2, 0.8)
        sword.stroke("w", guard, polar(hand, pose.sword, 11.5), 0.6)
        sword.stroke("g", polar(guard, pose.sword + 90, 2), polar(guard, pose.sword - 90, 2), 0.75)
    draw_arm(cell, polar(shoulder, pose.lean, -1), hand, "s")
    return cell


def gait(feet: list[Point], hips: list[float], lean: float, swing: float) -> list[Pose]:
    """Build a cycle from one foot's path; the other foot is half a cycle behind."""
    poses = []
    for i, foot in enumerate(feet):
        y, arm = hips[i % len(hips)], round(swing * math.cos(2 * math.pi * i / len(feet)))
        far_foot = feet[i - len(feet) // 2]
        poses.append(Pose((24, y), lean, foot, far_foot, (26 - arm, y - 2), arm * 3 - 35, (26 + arm, y - 3)))
    return poses


def clips() -> list[list[Canvas]]:
    idle = [
        Pose((24, 32 + dip), 0, (20, 42), (27, 42), (26, 31 + lag), -30, (29, 29 + dip))
        for dip, lag in ((0, 0), (1, 0), (1, 1), (0, 1))
    ]
    walk = gait(
        [(29, 42), (27, 42), (24, 42), (21, 42), (18, 42), (19, 40), (23, 39), (28, 40)],
        [33, 33, 32, 32],
        3,
        3,
    )
    run = gait([(29, 42), (22, 42), (15, 38), (16, 36), (25, 38), (32, 37)], [34, 33, 31], 17, 5)
    jump = [
        Pose((24, 32), 8, (21, 42), (24, 42), (22, 31), 20, (31, 23)),
        Pose((24, 30), 4, (20, 40), (28, 36), (20, 29), 140, (31, 19)),
        Pose((24, 29), 8, (21, 35), (28, 34), (19, 26), 165, (32, 22)),
    ]
    fall = [
        Pose((24, 31), -4, (21, 41), (29, 38), (16, 23), -135, (31, 21)),
        Pose((24, 31), -4, (20, 39), (28, 41), (16, 21), -125, (31, 23)),
    ]
    land = [
        Pose((23, 36), 25, (19, 42), (28, 42), (28, 37), -10, (33, 35)),
        Pose((23, 35), 12, (20, 42), (27, 42), (27, 33), -20, (30, 31)),
    ]
    slash = [
        Pose((23, 33), -10, (18, 42), (28, 42), (16, 27), -170, (28, 27)),
        Pose((24, 34), 12, (31, 42), (17, 42), (32, 28), 0, (18, 29), ((27, 29), (20, 7), 150, -20, 0.6)),
        Pose((25, 34), 18, (31, 42), (17, 42), (33, 27), -20, (19, 28), ((27, 28), (20, 7), 80, -50, 0.4)),
        Pose((25, 34), 10, (30, 42), (18, 42), (31, 29), -45, (20, 30)),
        Pose((24, 33), 4, (22, 42), (27, 42), (28, 31), -35, (29, 30)),
    ]
    rise = [
        Pose((23, 36), 20, (18, 42), (28, 42), (20, 34), 160, (31, 31)),
        Pose((25, 34), 8, (30, 42), (18, 42), (32, 27), -15, (19, 30), ((27, 27), (19, 16), 85, -15, 0.4)),
        Pose((25, 32), -8, (28, 42), (20, 41), (31, 20), -65, (18, 29), ((27, 24), (19, 18), 35, -65, 0.35)),
        Pose((24, 32), -8, (28, 42), (20, 42), (30, 21), -80, (18, 30)),
        Pose((24, 33), 0, (22, 42), (27, 42), (28, 29), -50, (29, 30)),
    ]
    smash = [
        Pose((23, 35), -6, (19, 42), (28, 42), (17, 24), -120, (28, 28)),
        Pose((23, 31), -14, (20, 41), (28, 37), (16, 18), -150, (27, 21)),
        Pose((24, 33), 14, (30, 41), (18, 41), (33, 25), -15, (30, 27), ((25, 25), (22, 21), -125, -8, 0.35)),
        Pose((24, 37), 35, (30, 42), (16, 42), (33, 35), 33, (31, 35), ((26, 29), (21, 20), -70, 45, 0.35)),
        Pose((24, 37), 28, (30, 42), (16, 42), (32, 35), 35, (30, 35)),
        Pose((24, 34), 10, (22, 42), (28, 42), (29, 32), 0, (29, 31)),
    ]
    hurt = [
        Pose((23, 33), -22, (21, 42), (30, 40), (26, 28), -55, (29, 23), head=SHUT_EYE),
        Pose((21, 34), -30, (18, 42), (28, 41), (24, 29), -40, (26, 25), head=SHUT_EYE),
        Pose((23, 33), -8, (20, 42), (27, 42), (25, 31), -30, (28, 28)),
    ]
    death = [
        hurt[0],
        Pose((24, 36), -15, (23, 42), (29, 42), (25, 35), 15, (28, 31), head=SHUT_EYE),
        Pose((25, 37), -45, (30, 42), (33, 40), (26, 31), -30, (25, 26), head=SHUT_EYE),
        Pose((26, 38), -90, (35, 38), (34, 34), (24, 34), -45, (20, 31), head=SHUT_EYE),
        Pose((26, 37), -90, (35, 41), (35, 38), (25, 37), -25, (23, 33), head=SHUT_EYE),
        Pose((26, 39), -90, (36, 40), (35, 39), (26, 42), 0, (25, 39), head=SHUT_EYE),
    ]
    rows = (idle, walk, run, jump, fall, land, slash, rise, smash, hurt, death)
    return [[draw(pose) for pose in row] for row in rows]
