"""A small minotaur seen from above in 32x32 cells, standing on the point (16, 29)."""

from canvas import Canvas, Point, polar

HEADS = {
    "s": "w..........w w..........w ww..BBBB..ww .wwbbBBbbww. ..bbbbbbbb.. .BbrkbbkrbB. "
    "..bbssssbb.. ...sksSks... ...ssggss...",
    "n": "w..........w w..........w ww..BBBB..ww .wwbBBBBbww. ..bbBBBBbb.. .BbbbBBbbbB. "
    "..bbbBBbbb.. ...bbBBbb... ............",
    "e": "........w... .....i..w... ....Bi.ww... ...BBbwwb... ..BBbbbbbb.. ..BBbbbrkbss "
    "..Bbbbbbbssk ...bbbbbbsss .....bbb..g.",
}
BODIES = {
    "s": "bbbbbbbb bbSSSSbb bbSSSSbb bbbSSbbb RRRggRRR rrrrrrrr ..rrrr..",
    "n": "bbbBBbbb bbbBBbbb bbbbBbbb bbbbbbbb RRRBRRRR rrrBrrrr ..rBBr..",
    "e": "..bbbb.. .bbbbbS. .bbbbbS. .bbbbbS. BRRRRRg. Brrrrrr. ..rrrr..",
}
FALLEN = "bbbbbbbbbbbb bbkbSSSSbkbb bbkbSSSSbkbb bbkbbSSbbkbb RRRggRRR rrrrrrrr bb.rr.bb bb....bb BB....BB"
SHOULDERS = {"s": (11, 19), "n": (21, 19), "e": (15, 19)}  # the club arm
# Club hand and club angle: at rest, then on the four attack frames.
GRIPS: dict[str, list[tuple[Point, float]]] = {
    "s": [((9, 22), -115), ((9, 17), -115), ((10, 12), -65), ((15, 21), 80), ((11, 22), 135)],
    "n": [((23, 22), -65), ((23, 20), -30), ((23, 20), 60), ((19, 11), -105), ((22, 16), -65)],
    "e": [((19, 22), -25), ((12, 17), -125), ((11, 16), -160), ((21, 21), 15), ((20, 23), 20)],
}
SWOOSHES = {
    "s": ((16, 20), (13, 11), 215, 60, 0.4),
    "n": ((16, 14), (13, 13), 25, -125, 0.35),
    "e": ((17, 18), (14, 14), -110, 30, 0.35),
}
FORWARD = {"s": (0, 1), "n": (0, -1), "e": (1, 0)}


def draw_club(cell: Canvas, hand: Point, angle: float) -> None:
    with cell.part() as club:
        club.stroke("G", hand, polar(hand, angle, 6), 0.8, 2.3)
        club.stroke("g", polar(hand, angle - 8, 5), polar(hand, angle - 8, 6), 0.7)


def draw(facing: str, dip: int = 0, step: int = 0, grip: int = 0) -> Canvas:
    """dip lowers the body, in pixels; step (-1, 0, 1) picks the leading leg; grip indexes GRIPS."""
    cell = Canvas(32)
    lunge = (0, 0, -1, 2, 1)[grip]
    x, y = 16 + lunge * FORWARD[facing][0], dip + lunge * FORWARD[facing][1]
    (hand_x, hand_y), angle = GRIPS[facing][grip]
    hand = (hand_x - step, hand_y + dip) if facing == "e" else (hand_x, hand_y + dip + step)
    if grip == 3:
        cell.swoosh(*SWOOSHES[facing])
    if facing == "n":
        draw_club(cell, hand, angle)
    for side in (-1, 1):
        stride = side * step
        foot = (16 + (4 * stride or side), 27) if facing == "e" else (16 + 3 * side, 27 - (stride > 0))
        with cell.part() as leg:
            leg.stroke("B" if facing == "e" and side < 0 else "b", (16 + side, 22), foot, 1.4)
            leg.box("B", foot[0] - 1.5, foot[1], 3, 1)
    with cell.part() as body:
        body.stamp(BODIES[facing], (x, 21 + min(y, 1)))
        if facing != "e":
            side = 1 if facing == "s" else -1
            body.stroke("b", (16 + 5 * side, 19 + y), (16 + 7 * side, 22 + y - step), 1.4)
    with cell.part() as head:
        head.stamp(HEADS[facing], (x, 13 + y))
    if facing != "n":
        draw_club(cell, hand, angle)
    with cell.part() as arm:
        arm.stroke("b", (SHOULDERS[facing][0] + x - 16, SHOULDERS[facing][1] + y), hand, 1.4)
    return cell


def draw_death(body_at: Point, head_at: Point, angle: float, club_at: Point, club_angle: float) -> Canvas:
    cell = Canvas(32)
    draw_club(cell, club_at, club_angle)
    with cell.part() as body:
        body.stamp(FALLEN, body_at, angle)
    with cell.part() as head:
        head.stamp(HEADS["s"].replace("rkbbkr", "kkbbkk"), head_at, angle)
    return cell


def clips() -> list[list[Canvas]]:
    idle = [[draw(facing, dip) for dip in (0, 1)] for facing in "sne"]
    walk = [[draw(facing, abs(step) - 1, step) for step in (1, 0, -1, 0)] for facing in "sne"]
    attack = [[draw(facing, grip=grip) for grip in (1, 2, 3, 4)] for facing in "sne"]
    death = [
        draw_death((16, 23), (16, 13), 0, (9, 17), -130),
        draw_death((15, 22), (19, 15), 30, (8, 21), -110),
        draw_death((12, 20), (22, 20), 90, (11, 11), -150),
        draw_death((12, 22), (22, 22), 90, (11, 13), 180),
    ]
    return [*idle, *walk, *attack, death]
