"""The ranger, her winter skin and a paper doll. All are layers on the same poses, so any of them line up."""

from collections.abc import Callable

from PIL import Image

import ranger_poses
from canvas import Canvas, Point, assemble, polar, recolour, stack
from hero import joint
from ranger_poses import RELEASE, Pose, View

SIZE = 48
PROFILE = """
    ..GGGGG...
    .GGggggGG.
    GGgGGGGGG.
    GGGGGsssG.
    GGGGsssks.
    GGGSssskss
    .GGSsssss.
    ..GSsssS..
    ....SS....
"""
FRONT = """
    ..GGGGGG..
    .GGggggGG.
    .GgGGGGGG.
    .GGssssGG.
    .GskssksG.
    .GskssksG.
    .GssssssG.
    ..GsSSsG..
    ....SS....
"""
BACK = """
    ..GGGGGG..
    .GGggggGG.
    .GgGGGGgG.
    .GGGGGGGG.
    .GGGGGGGG.
    .SGGGGGGS.
    .GGGGGGGG.
    ..GGGGGG..
    ....SS....
"""
# Each hat from the side, then from the front.
CAP = (
    """
    rr............
    .rrr..........
    ..Rrr.eee.....
    ...Rreeeeee...
    ...eereeeeeee.
    ..EEEEEEEEEEEE
    """,
    """
    ..r...........
    ..rr..........
    ..Rr..ee......
    ...Rreeee.....
    ...eeeeeeee...
    ..EEEEEEEEEE..
    """,
)
POINTED_HAT = (
    """
    ..Ppp.........
    ....ppp.......
    ....Pppp......
    ....Ppgpp.....
    ...Ppppppp....
    ...GggggggG...
    .PPppppppppppp
    """,
    """
    ......pp......
    ......pp......
    .....Pppp.....
    .....Ppgp.....
    ....Pppppp....
    ...GggggggG...
    PPpppppppppppp
    """,
)
SPARKS = (
    "c",
    ".c. cwc .c.",
    "..c.. .cwc. cwwwc .cwc. ..c..",
    "c..w..c ...c... ..cwc.. wcwwwcw ..cwc.. ...c... c..w..c",
)


def mirror(art: str) -> str:
    return " ".join(row[::-1] for row in art.split())


def facing(view: View, side: str, front: str, back: str) -> str:
    return {"behind": mirror(side), "front": front, "back": back}.get(view, side)


def draw_leg(cell: Canvas, hip: Point, knee: Point, foot: Point, toe: Point, colours: str) -> None:
    with cell.part() as leg:
        leg.stroke(colours[0], hip, knee, 1.7, 1.3)
        leg.stroke(colours[1], knee, foot, 1.3, 1.1)
        leg.stroke(colours[1], foot, toe, 1)


def draw_arm(cell: Canvas, shoulder: Point, hand: Point, bend: int, colours: str) -> None:
    elbow = joint(shoulder, hand, 3.8, bend)
    with cell.part() as arm:
        arm.stroke(colours[1], elbow, hand, 1.0, 1.3)
        arm.stroke(colours[0], shoulder, elbow, 1.4, 1.2)


def draw_tunic(cell: Canvas, pose: Pose, width: float) -> None:
    waist, hem = pose.spine(2), pose.spine(-0.5)
    with cell.part() as tunic:
        tunic.stroke("E", polar(hem, pose.lean, 1 - width), polar(hem, pose.lean, width - 1), 1.5)
        tunic.stroke("e", pose.spine(6), pose.spine(3), width, width - 0.5)
        tunic.stroke("B", polar(waist, pose.lean, 1 - width), polar(waist, pose.lean, width - 1), 0.7)


def draw_head(cell: Canvas, pose: Pose) -> None:
    side = (
        PROFILE.replace("sssks.", "sssss.").replace("ssskss", "sskkss") if pose.view == "blink" else PROFILE
    )
    with cell.part() as head:
        head.stamp(facing(pose.view, side, FRONT, BACK), pose.head)


def draw_braid(cell: Canvas, root: Point, angle: float) -> None:
    middle = polar(root, angle + 12, 3)
    with cell.part() as braid:
        braid.stroke("G", root, middle, 1.2, 1.5)
        braid.stroke("G", middle, polar(middle, angle - 12, 4), 1.5, 0.6)


def draw_climber(pose: Pose) -> Canvas:
    cell = Canvas(SIZE)
    x, y = pose.hip
    for side, foot, hand in ((-1, pose.far_foot, pose.far_hand), (1, pose.near_foot, pose.hand)):
        # A raised knee points at the ladder, so from behind it only swings out a little.
        knee = (x + side * (2.5 + (42 - foot[1]) / 2), (y + foot[1]) / 2 - (42 - foot[1]) / 5)
        draw_leg(cell, (x + 2 * side, y), knee, foot, (foot[0] + side, foot[1]), "wb")
        draw_arm(cell, (x + 4 * side, y - 7), hand, side, "es")
    draw_tunic(cell, pose, 4)
    draw_head(cell, pose)
    draw_braid(cell, (x, y - 11), 90 + 3 * (pose.hand[1] - pose.far_hand[1]))
    return cell


def draw_body(pose: Pose) -> Canvas:
    if pose.view == "back":
        return draw_climber(pose)
    cell = Canvas(SIZE)
    shoulder, (head_x, head_y) = pose.spine(7), pose.head
    if pose.view == "behind":
        draw_braid(cell, (head_x + 4, head_y), 75)
    elif pose.view != "front":
        draw_braid(cell, (head_x - 5, head_y), 105 + pose.wind)
    if pose.shot is None:
        draw_arm(cell, shoulder, pose.far_hand, 1, "ES")
    for foot, colours in ((pose.far_foot, "iB"), (pose.near_foot, "wb")):
        # A foot that trails in the air points down.
        toe = polar(foot, 70 if foot[1] < 42 and foot[0] < pose.hip[0] else 0, 2.4)
        draw_leg(cell, pose.hip, joint(pose.hip, foot, 5.6, -1), foot, toe, colours)
    draw_tunic(cell, pose, 3.3)
    draw_head(cell, pose)
    draw_arm(cell, polar(shoulder, pose.lean, 0 if pose.shot is None else 2), pose.hand, 1, "es")
    if pose.shot is not None:
        with cell.part() as arm:
            elbow = (pose.far_hand[0] - 4.5, pose.far_hand[1] + 1.5)
            arm.stroke("e", polar(shoulder, pose.lean, -2), elbow, 1.3)
            arm.stroke("s", elbow, pose.far_hand, 1.0, 1.3)
    return cell


def draw_hat(pose: Pose, views: tuple[str, str]) -> Canvas:
    cell = Canvas(SIZE)
    side, front = views
    above = 2 + (len(side.split()) - 1) // 2  # so that the last row lies on the brow
    with cell.part() as hat:
        hat.stamp(facing(pose.view, side, front, mirror(front)), (pose.head[0], pose.head[1] - above))
    return cell


def draw_quiver(pose: Pose) -> Canvas:
    cell = Canvas(SIZE)
    if pose.view != "back":
        bottom = polar(pose.spine(-1), pose.lean, -2)
        with cell.part() as quiver:
            quiver.stroke("r", bottom, polar(bottom, pose.lean - 135, 8), 1.1)
            quiver.stroke("B", bottom, polar(bottom, pose.lean - 135, 5), 1.6)
    return cell


def grip_of(pose: Pose) -> Point:
    """On a ladder, the weapon is slung on the back."""
    return (pose.hip[0] + 1.5, pose.hip[1] - 5) if pose.view == "back" else pose.hand


def draw_fist(cell: Canvas, pose: Pose) -> None:
    """A weapon's layer lies over the body's, so it brings the fingers that close on it."""
    if pose.view != "back":
        cell.stroke("s", pose.hand, pose.hand, 1.3)


def draw_bow(pose: Pose) -> Canvas:
    cell = Canvas(SIZE)
    grip = grip_of(pose)
    drawn = pose.shot not in (None, RELEASE)
    bend = 4.5 if pose.shot == RELEASE - 1 else 3.5
    shares = [step / 3 for step in range(-3, 4)]
    limb = [polar(polar(grip, pose.aim + 90, 7.5 * t), pose.aim, -bend * t * t) for t in shares]
    for tip in (limb[0], limb[-1]):
        cell.stroke("i", tip, pose.far_hand if drawn else polar(grip, pose.aim, -bend), 0.5)
    with cell.part() as bow:
        for start, end in zip(limb, limb[1:]):
            bow.stroke("g", start, end, 0.7)
    draw_fist(cell, pose)
    if drawn:
        nock = (pose.far_hand[0] + 1, grip[1])
        cell.stroke("w", nock, (nock[0] + 13, nock[1]), 0.5)
        with cell.part() as point:
            point.stamp("i. ii i.", (nock[0] + 13, nock[1] - 0.5))
    if pose.shot == RELEASE:
        cell.stroke("w", (grip[0] + 3, grip[1]), (grip[0] + 10, grip[1]), 0.5)
    if pose.stab:
        with cell.part() as dagger:
            dagger.stroke("i", polar(pose.far_hand, 0, 2), polar(pose.far_hand, 0, 7), 1.2, 0.6)
            dagger.stroke("w", polar(pose.far_hand, 0, 2), polar(pose.far_hand, 0, 7), 0.5)
    return cell


def draw_staff(pose: Pose) -> Canvas:
    cell = Canvas(SIZE)
    grip = grip_of(pose)
    angle, reach = (pose.aim - 90, 9) if pose.shot is None else (0, 4)
    if pose.view != "back" and pose.shot is None:
        angle = min(pose.aim, 180 - pose.aim) / 2 - 70  # it stays upright, clear of the face
    tip = polar(grip, angle, reach)
    with cell.part() as staff:
        staff.stroke("b", polar(tip, angle, -17), tip, 0.75)
        staff.stroke("g", polar(tip, angle, -2), tip, 1.1)
        staff.stamp(".cc. cwcc cccu .uu.", polar(tip, angle, 1))
    draw_fist(cell, pose)
    if pose.shot is not None:
        cell.stamp(SPARKS[pose.shot], polar(tip, angle, 3))
    if pose.stab:
        cell.stamp(SPARKS[RELEASE], polar(pose.far_hand, 0, 5))
    return cell


def sheets() -> dict[str, Image.Image]:
    poses = ranger_poses.clips()
    bodies = {pose: draw_body(pose) for clip in poses for pose in clip}

    def sheet(draw: Callable[[Pose], Canvas]) -> Image.Image:
        return assemble([[draw(pose) for pose in clip] for clip in poses])

    ranger = sheet(lambda pose: stack(draw_quiver(pose), bodies[pose], draw_hat(pose, CAP), draw_bow(pose)))
    return {
        "ranger": ranger,
        "ranger_winter": recolour(ranger, {"e": "w", "E": "u", "G": "R", "i": "U", "r": "c", "R": "u"}),
        "doll": recolour(sheet(bodies.__getitem__), {"e": "p", "E": "P", "G": "i", "g": "w"}),
        "doll_hat": sheet(lambda pose: draw_hat(pose, POINTED_HAT)),
        "doll_staff": sheet(draw_staff),
    }
