"""Pack clips into a trimmed sheet, and describe it in the JSON format that Aseprite exports."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PIL import Image

from canvas import Canvas

SHEET_WIDTH = 256
PADDING = 1


class Rect(NamedTuple):
    x: int
    y: int
    w: int
    h: int


NO_BOX = Rect(0, 0, 0, 0)


class Tag(NamedTuple):
    name: str
    cells: Sequence[Canvas]
    milliseconds: int  # of each frame
    loops: bool = True
    events: Mapping[int, str] = {}  # by frame of the tag, as are the boxes
    hit_boxes: Mapping[int, Rect] = {}


def trim(cell: Canvas) -> Rect:
    left, top, right, bottom = cell.image.getbbox()
    return Rect(left, top, right - left, bottom - top)


def pack(areas: Sequence[Rect]) -> list[Rect]:
    """Give each area a place on shelves. The tallest go first, which wastes the least."""
    places = list(areas)
    x = y = next_shelf = 0
    for index, area in sorted(enumerate(areas), key=lambda entry: -entry[1].h):
        if x + area.w > SHEET_WIDTH:
            x, y = 0, next_shelf
        places[index] = area._replace(x=x, y=y)
        x, next_shelf = x + area.w + PADDING, max(next_shelf, y + area.h + PADDING)
    return places


def describe_tags(tags: Sequence[Tag]) -> list[dict[str, object]]:
    entries, first = [], 0
    for tag in tags:
        entry = {"name": tag.name, "from": first, "to": first + len(tag.cells) - 1, "direction": "forward"}
        entries.append(entry if tag.loops else dict(entry, repeat="1"))
        first += len(tag.cells)
    return entries


def hit_keys(boxes: Sequence[Rect]) -> list[dict[str, object]]:
    """A slice's key holds until the next, so only changes are listed."""
    return [
        {"frame": frame, "bounds": box._asdict()}
        for frame, (before, box) in enumerate(zip([NO_BOX, *boxes], boxes))
        if box != before
    ]


def to_text(value: object, indent: str = "") -> str:
    """JSON with a line for each frame, tag and key, so that a diff can be read."""
    flat, inner = json.dumps(value), indent + "  "
    if isinstance(value, list) and len(value) > 1:
        return "[\n" + ",\n".join(inner + to_text(item, inner) for item in value) + f"\n{indent}]"
    if isinstance(value, dict) and "[" in flat:
        lines = (f'{inner}"{key}": {to_text(item, inner)}' for key, item in value.items())
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    return flat


def export(name: str, tags: Sequence[Tag], body: Rect, pivot: tuple[int, int]) -> tuple[Image.Image, str]:
    """Give the contents of NAME.png and NAME.json. The pivot is a point of the cell."""
    timeline = [(tag, index) for tag in tags for index in range(len(tag.cells))]
    areas = [trim(tag.cells[index]) for tag, index in timeline]
    places = pack(areas)
    sheet = Image.new("RGBA", (SHEET_WIDTH, max(place.y + place.h for place in places)))
    frames, cels = [], []
    for frame, ((tag, index), area, place) in enumerate(zip(timeline, areas, places)):
        cell = tag.cells[index]
        sheet.paste(cell.image.crop(cell.image.getbbox()), (place.x, place.y))
        frames.append(
            {
                "filename": f"{name} {frame}",
                "frame": place._asdict(),
                "rotated": False,
                "trimmed": True,
                "spriteSourceSize": area._asdict(),
                "sourceSize": {"w": cell.size, "h": cell.size},
                "duration": tag.milliseconds,
            }
        )
        if index in tag.events:
            cels.append({"frame": frame, "data": tag.events[index]})
    # The format measures a pivot from its slice's corner.
    from_corner = {"x": pivot[0] - body.x, "y": pivot[1] - body.y}
    body_key = {"frame": 0, "bounds": body._asdict(), "pivot": from_corner}
    hit_boxes = [tag.hit_boxes.get(index, NO_BOX) for tag, index in timeline]
    meta = {
        "app": "animgraph's tools/sprites/draw_sprites.py, which writes Aseprite's format",
        "image": f"{name}.png",
        "format": "RGBA8888",
        "size": {"w": sheet.width, "h": sheet.height},
        "scale": "1",
        "frameTags": describe_tags(tags),
        "layers": [{"name": name, "opacity": 255, "blendMode": "normal", "cels": cels}],
        "slices": [{"name": "body", "keys": [body_key]}, {"name": "hit", "keys": hit_keys(hit_boxes)}],
    }
    return sheet, to_text({"frames": frames, "meta": meta}) + "\n"
