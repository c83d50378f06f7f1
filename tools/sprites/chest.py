"""A treasure chest in 32x32 cells, standing on the point (16, 29)."""

from collections.abc import Sequence

from canvas import Canvas, Point

STAR, FLARE = ".w. www .w.", "..w.. ..w.. wwwww ..w.. ..w.."
COIN, RUBY, SAPPHIRE = ".g. gwg .G.", ".r. rwr .R.", ".u. uwu .u."
HOARD = "......ggwg...... ..gg.gGgggGg.r.. .gwgGgggugggGgg. gGgggGgggGgwggGg"


def draw_planks(cell: Canvas, left: int, top: int, height: int, wood: str) -> None:
    with cell.part() as part:
        part.box(wood, left + 1, top, 18, height)
        part.box(wood, left, top + 1, 20, height - 1)
        for y in range(top + 3, top + height - 1, 3):
            part.box("B", left, y, 20, 1)
        part.box("G", left, top + height - 1, 20, 1)
        for x in (left + 2, left + 16):
            part.box("G", x, top, 2, height)
            part.box("g", x, top, 1, height)


def draw(
    shift: int = 0,
    lift: int = 0,
    back: int = 0,
    glint: tuple[str, Point] | None = None,
    loot: Sequence[Point] = (),
) -> Canvas:
    """In pixels: shift moves the chest sideways, lift raises the shut lid, back is the open lid's height."""
    cell = Canvas(32)
    left = 6 + shift
    if back:
        draw_planks(cell, left, 19 - back, back, "R")
        with cell.part() as hoard:
            hoard.stamp(HOARD, (16, 17))
    draw_planks(cell, left, 20, 8, "b")
    if not back:
        cell.box("k", left, 19 - lift, 20, lift)
        cell.box("g", left + 2, 20 - lift, 16, lift - 1)
        draw_planks(cell, left, 13 - lift, 6, "b")
    with cell.part() as lock:
        lock.stamp("GggG" if back else "gggg gkkg gkkg GggG", (16 + 2 * shift, 21 if back else 20 - lift))
    for art, centre in zip((COIN, RUBY, COIN, SAPPHIRE, COIN), loot):
        with cell.part() as item:
            item.stamp(art, centre)
    if glint:
        cell.stamp(*glint)
    return cell


def clips() -> list[list[Canvas]]:
    closed = [
        draw(),
        draw(glint=(STAR, (8, 14))),
        draw(glint=(FLARE, (14, 18))),
        draw(glint=(STAR, (22, 22))),
    ]
    opening = [
        draw(lift=1),
        draw(lift=4),
        draw(back=7),
        draw(back=12, glint=(FLARE, (16, 14)), loot=[(6, 11), (10, 6), (16, 4), (21, 6), (25, 11)]),
        draw(back=10, loot=[(3, 13), (7, 4), (15, 3), (24, 4), (28, 13)]),
    ]
    opened = [draw(back=10, glint=(FLARE, (12, 15))), draw(back=10, glint=(STAR, (20, 15)))]
    locked = [draw(shift=-1, lift=1), draw(shift=1), draw(shift=-1), draw(shift=1, lift=1)]
    return [closed, opening, opened, locked]
