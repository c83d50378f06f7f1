"""The ranger's skeleton in each frame, facing right in 48x48 cells and standing on the point (24, 44)."""

from typing import Literal, NamedTuple

from canvas import Point, polar

View = Literal["ahead", "blink", "front", "behind", "back"]


class Pose(NamedTuple):
    hip: Point
    lean: float  # degrees forward of upright
    near_foot: Point  # ankles: y = 42 on the ground
    far_foot: Point
    hand: Point  # holds the weapon
    aim: float  # degrees: where an arrow would fly
    far_hand: Point
    view: View = "ahead"  # of the head; "back" turns the whole figure to a ladder
    wind: float = 0  # degrees by which hair is blown back
    shot: int | None = None  # the frame of a shot: nock, half draw, full draw, release
    stab: bool = False  # the far hand strikes

    def spine(self, length: float) -> Point:
        return polar(self.hip, self.lean - 90, length)

    @property
    def head(self) -> Point:
        return self.spine(14)


RELEASE = 3
STANCE = Pose((24, 31), 0, (21, 42), (27, 42), (31, 31), 28, (20, 31))


def breathe(dip: int, lag: int) -> Pose:
    return STANCE._replace(hip=(24, 31 + dip), hand=(31, 31 + lag), far_hand=(20, 31 + lag))


def shoot(pose: Pose, shot: int) -> Pose:
    """Only the arms change, so the legs keep their stride."""
    x, y = pose.spine(7)
    string = (5, 3, 0, -3)[shot]
    return pose._replace(hand=(round(x) + 11, round(y) + 1.5), aim=0, far_hand=(x + string, y + 1), shot=shot)


def run() -> list[Pose]:
    """A planted foot moves back by 6 pixels a frame. The feet land in frames 0 and 4."""
    feet = [(30, 42), (24, 42), (18, 42), (14, 38), (15, 35), (21, 36), (28, 36), (33, 38)]
    hands = [(20, -2), (25, 0), (31, -1), (34, -3), (33, -3), (29, -1), (23, 0), (19, -2)]
    poses = []
    for i, foot in enumerate(feet):
        y = (32, 33, 32, 30)[i % 4]
        (x, drop), (far_x, far_drop) = hands[i], hands[i - 4]
        hand, far_hand = (x, y + drop), (far_x + 1, y + far_drop)
        poses.append(
            Pose(
                (24, y),
                14,
                foot,
                feet[i - 4],
                hand,
                70 - 4 * (x - 24),
                far_hand,
                wind=(55, 40, 60, 80)[i % 4],
            )
        )
    return poses


def climb() -> list[Pose]:
    """Upwards. A hand and the other side's foot sink with the ladder, by 2 pixels a frame, then reach up."""
    sunk = (0, 2, 4, 6, 8, 7, 4, 1)
    out = (0, 0, 0, 0, 0, 1, 2, 1)
    return [
        Pose(
            (24, 31),
            0,
            (27 + out[i - 4], 35 + sunk[i - 4] * 7 / 8),
            (21 - out[i], 35 + sunk[i] * 7 / 8),
            (31 + out[i], 14 + sunk[i]),
            -40,
            (17 - out[i - 4], 14 + sunk[i - 4]),
            view="back",
        )
        for i in range(8)
    ]


def clips() -> list[list[Pose]]:
    """In the order of the sheet's rows."""
    idle = [breathe(0, 0), breathe(1, 0), breathe(1, 1), breathe(0, 1)]
    views: list[View] = ["blink", "front", "behind", "behind", "front", "ahead"]
    look = [STANCE._replace(view=view, lean=-4 if view == "behind" else 0) for view in views]
    stretch = [
        STANCE._replace(hand=(33, 28), aim=10, far_hand=(16, 27)),
        STANCE._replace(hand=(34, 23), aim=-5, far_hand=(14, 22), lean=-4, view="blink"),
        Pose((24, 30), -8, (22, 41), (27, 41), (34, 20), -10, (13, 17), view="blink"),
        Pose((24, 30), -11, (22, 41), (27, 41), (34, 19), -15, (12, 16), view="blink"),
        STANCE._replace(hand=(34, 26), aim=5, far_hand=(15, 25), view="blink"),
        breathe(1, 1),
    ]
    run_shoot = [shoot(pose._replace(lean=8), i % 4) for i, pose in enumerate(run())]
    braced = STANCE._replace(hip=(23, 32), near_foot=(28, 42), far_foot=(18, 42))
    standing_shoot = [shoot(braced._replace(lean=(3, 0, -4, 0)[i]), i) for i in range(4)]
    jump = [  # from rising fast to falling fast
        Pose((24, 31), 5, (20, 42), (24, 42), (21, 31), 70, (35, 22), wind=-5),
        Pose((24, 30), 8, (19, 40), (28, 36), (19, 28), 85, (34, 23), wind=20),
        Pose((24, 30), 14, (22, 36), (28, 35), (18, 26), 110, (33, 26), wind=60),
        Pose((24, 30), 2, (22, 38), (30, 38), (15, 25), 150, (32, 22), wind=100),
        Pose((24, 31), -5, (22, 42), (28, 41), (13, 22), 180, (34, 20), wind=135),
    ]
    lunge = [
        Pose((22, 34), 10, (18, 42), (28, 42), (30, 33), 35, (17, 30)),
        Pose((22, 36), 28, (16, 42), (28, 42), (24, 35), 60, (21, 30), wind=15),
        Pose((24, 33), 38, (13, 40), (31, 38), (20, 29), 110, (37, 29), wind=80, stab=True),
        Pose((24, 35), 36, (12, 41), (33, 41), (19, 30), 120, (38, 31), wind=85, stab=True),
        Pose((24, 37), 28, (13, 42), (31, 42), (20, 33), 100, (37, 32), wind=45, stab=True),
        Pose((24, 33), 10, (19, 42), (28, 42), (29, 32), 40, (28, 30), wind=10),
    ]
    return [idle, look, stretch, run(), run_shoot, standing_shoot, jump, climb(), lunge]
