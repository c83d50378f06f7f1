"""Aliased drawing on one cell. Units are pixels, y down; angles are degrees, clockwise from +x."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from PIL import Image, ImageChops, ImageColor

Point = tuple[float, float]
COLUMNS = 8
# One letter a colour, so that stamps can be written as text.
PALETTE = {
    "k": "#21182b",  # outline
    "w": "#f7f3e6",  # linen, horn, flash
    "i": "#a9c1d6",  # iron
    "s": "#f2b888",  # skin
    "S": "#bd7d5a",  # shaded skin
    "g": "#f9cf4a",  # gold
    "G": "#c98a2b",  # bronze
    "r": "#dc3d3d",  # red
    "R": "#8f2438",  # shaded red
    "b": "#96582f",  # fur, wood
    "B": "#5f3626",  # shaded fur, leather
    "u": "#3f74c9",  # blue
    "U": "#2b4486",  # shaded blue
    "e": "#58a846",  # green
    "E": "#2f6b3f",  # shaded green
    "p": "#8d55c7",  # purple
    "P": "#573287",  # shaded purple
    "c": "#7fe6f0",  # crystal
}


def polar(origin: Point, angle: float, length: float) -> Point:
    turn = math.radians(angle)
    # Rounded so that the last bit of the platform's sine cannot flip a pixel.
    return round(origin[0] + length * math.cos(turn), 3), round(origin[1] + length * math.sin(turn), 3)


class Canvas:
    def __init__(self, size: int) -> None:
        self.size = size
        self.image = Image.new("RGBA", (size, size))

    @contextmanager
    def part(self) -> Iterator["Canvas"]:
        """Yield a layer that gets its own outline, which keeps overlapping limbs apart."""
        layer = Canvas(self.size)
        yield layer
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            self.image.paste(PALETTE["k"], mask=ImageChops.offset(layer.image, dx, dy))
        self.image.alpha_composite(layer.image)

    def fill(self, colour: str, inside: Callable[[float, float], bool]) -> None:
        """Paint the pixels whose centre is inside a shape."""
        for y in range(self.size):
            for x in range(self.size):
                if inside(x + 0.5, y + 0.5):
                    self.image.paste(PALETTE[colour], (x, y, x + 1, y + 1))

    def box(self, colour: str, left: float, top: float, width: float, height: float) -> None:
        self.fill(colour, lambda x, y: left <= x < left + width and top <= y < top + height)

    def stroke(self, colour: str, a: Point, b: Point, radius: float, end_radius: float | None = None) -> None:
        """Paint a round-ended line, tapered if end_radius is given."""
        dx, dy = b[0] - a[0], b[1] - a[1]
        taper = 0 if end_radius is None else end_radius - radius

        def inside(x: float, y: float) -> bool:
            t = min(1, max(0, ((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy or 1)))
            return math.hypot(x - a[0] - t * dx, y - a[1] - t * dy) <= radius + t * taper

        self.fill(colour, inside)

    def swoosh(self, centre: Point, radii: Point, start: float, end: float, weight: float) -> None:
        """Paint an elliptic trail that thickens from start to end, up to weight (a share of the radius)."""

        def inside(x: float, y: float, depth: float) -> bool:
            u, v = (x - centre[0]) / radii[0], (y - centre[1]) / radii[1]
            t = (math.degrees(math.atan2(v, u)) - start) * math.copysign(1, end - start) % 360
            t /= abs(end - start)
            return t <= 1 and 1 - depth * (0.15 + 0.85 * t) <= math.hypot(u, v) <= 1

        self.fill("i", lambda x, y: inside(x, y, weight))
        self.fill("w", lambda x, y: inside(x, y, weight * 0.65))

    def stamp(self, art: str, centre: Point, angle: float = 0) -> None:
        """Paint rows of palette letters, split on white space; a dot is transparent."""
        rows = art.split()
        layer = Canvas(self.size).image
        cx, cy = math.floor(centre[0] + 0.5), math.floor(centre[1] + 0.5)
        for y, row in enumerate(rows, cy - len(rows) // 2):
            for x, colour in enumerate(row, cx - len(row) // 2):
                if colour != ".":
                    layer.paste(PALETTE[colour], (x, y, x + 1, y + 1))
        self.image.alpha_composite(layer.rotate(-angle, center=(cx, cy)))


def stack(*layers: Canvas) -> Canvas:
    """The first layer is the lowest."""
    cell = Canvas(layers[0].size)
    for layer in layers:
        cell.image.alpha_composite(layer.image)
    return cell


def recolour(sheet: Image.Image, swaps: Mapping[str, str]) -> Image.Image:
    """Swap colours of the palette, all at once."""
    rgba = {letter: ImageColor.getcolor(colour, "RGBA") for letter, colour in PALETTE.items()}
    table = {rgba[old]: rgba[new] for old, new in swaps.items()}
    result = sheet.copy()
    result.putdata([table.get(pixel, pixel) for pixel in sheet.getdata()])
    return result


def assemble(clips: Sequence[Sequence[Canvas]]) -> Image.Image:
    """Lay out one clip a row. A frame that touches its cell's edge may be clipped, so it is refused."""
    size = clips[0][0].size
    sheet = Image.new("RGBA", (COLUMNS * size, len(clips) * size))
    for row, clip in enumerate(clips):
        for column, frame in enumerate(clip):
            bounds = frame.image.getbbox()
            if column >= COLUMNS or bounds is None or min(bounds) == 0 or max(bounds) == size:
                raise ValueError(f"row {row}, frame {column} is empty or does not fit: bounds {bounds}")
            sheet.paste(frame.image, (column * size, row * size))
    return sheet
