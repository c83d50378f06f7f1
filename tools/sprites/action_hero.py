"""The action hero: the ranger's figure in other colours, in 64x64 cells that leave room for a spear."""

from PIL import Image

import action_hero_poses
import ranger
from action_hero_poses import PIVOT, Effect, Frame, Weapon
from canvas import Canvas, Point, assemble, polar, recolour, stack

SIZE = 64
INSET = (8, 12)  # of the figure's own cell, so he stands on the point (32, 56)
COLOURS = {"e": "r", "E": "R", "G": "U", "g": "u"}
HEADBAND = (".ggggggggg..", ".gggggggg.")
REACH: dict[Weapon, float] = {"sword": 14, "spear": 18, "hammer": 14}  # from the hand
EFFECTS: dict[Effect, str] = {
    "dust": ".ww... wwww.w iwwi.. .ii..i",
    "bubbles": "...c. ..c.c ...c. ..... .c... cwc.. .c...",
    "star": "g..g..g .g.w.g. ..www.. gwwwwwg ..www.. .g.w.g. g..g..g",
    "spark": ranger.SPARKS[1],
    "glow": ranger.SPARKS[2],
    "blaze": "c...c...c ..ccccc.. .ccwwwcc. .cwwwwwc. ccwwwwwcc .cwwwwwc. .ccwwwcc. ..ccccc.. c...c...c",
}


def inset(point: Point) -> Point:
    return point[0] + INSET[0], point[1] + INSET[1]


def draw_figure(frame: Frame) -> Canvas:
    body = ranger.draw_body(frame.pose)
    body.image = recolour(body.image, COLOURS)
    layers = [body, ranger.draw_hat(frame.pose, HEADBAND)]
    if frame.pose.shot is not None:
        layers.append(ranger.draw_bow(frame.pose))
    cell = Canvas(SIZE)
    cell.image.paste(stack(*layers).image, INSET)
    cell.image = cell.image.rotate(-90 * frame.spin, center=inset(PIVOT))
    return cell


def draw_trail(cell: Canvas, hand: Point, start: float, aim: float, reach: float) -> None:
    if start != aim:
        cell.swoosh(hand, (reach + 1, reach + 1), start, aim, 0.45)
        return
    for side in (-90, 90):
        beside = polar(hand, aim + side, 4)
        cell.stroke("w", polar(beside, aim, 4), polar(beside, aim, reach - 2), 0.5)


def draw_weapon(cell: Canvas, weapon: Weapon, hand: Point, aim: float) -> None:
    tip = polar(hand, aim, REACH[weapon])
    with cell.part() as layer:
        if weapon == "sword":
            guard = polar(hand, aim, 2.4)
            layer.stroke("i", guard, polar(tip, aim, -1), 1.4, 0.8)
            layer.stroke("w", guard, polar(tip, aim, -0.5), 0.6)
            layer.stroke("g", polar(guard, aim + 90, 2.5), polar(guard, aim - 90, 2.5), 0.75)
        elif weapon == "spear":
            layer.stroke("b", polar(hand, aim, -10), polar(tip, aim, -5), 0.75)
            layer.stroke("i", polar(tip, aim, -5), tip, 1.8, 0.4)
        else:
            head = polar(tip, aim, -3)
            layer.stroke("b", polar(hand, aim, -3), head, 0.9)
            for offset, colour in ((-1.5, "i"), (1.5, "i"), (0, "w")):
                middle = polar(head, aim, offset)
                layer.stroke(colour, polar(middle, aim + 90, 3.5), polar(middle, aim - 90, 3.5), 1.1)
    cell.stroke("s", hand, hand, 1.3)


def draw(frame: Frame) -> Canvas:
    cell = draw_figure(frame)
    if frame.weapon:
        hand = inset(frame.pose.hand)
        if frame.trail is not None:
            draw_trail(cell, hand, frame.trail, frame.pose.aim, REACH[frame.weapon])
        draw_weapon(cell, frame.weapon, hand, frame.pose.aim)
    if frame.effect:
        cell.stamp(EFFECTS[frame.effect[0]], inset(frame.effect[1]))
    return cell


def sheet() -> Image.Image:
    return assemble([[draw(frame) for frame in clip] for clip in action_hero_poses.clips()])
