"""Writes small Aseprite files for the tests. Run it to write the fuzzer's seeds again."""

import pathlib
import struct
import zlib
from collections.abc import Sequence

Colour = tuple[int, int, int, int]
Rect = tuple[int, int, int, int]
Point = tuple[int, int]

VISIBLE, BACKGROUND, REFERENCE = 1, 8, 64  # a layer's flags
IMAGE, GROUP, TILEMAP = range(3)
HAS_OPACITY, FLATTENS_GROUPS, HAS_UUIDS = 1, 2, 4  # the header's flags
FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
SEEDS = pathlib.Path(__file__).resolve().parents[1] / "fuzz/sprites"


def string(text: str) -> bytes:
    return struct.pack("<H", len(text.encode())) + text.encode()


def chunk(kind: int, body: bytes) -> bytes:
    return struct.pack("<IH", len(body) + 6, kind) + body


def rgba(*pixels: Colour) -> bytes:
    return b"".join(bytes(pixel) for pixel in pixels)


def stored(data: bytes) -> bytes:
    """A zlib stream without compression or checksum, so that a fuzzer can change what it holds."""
    return b"\x78\x01\x01" + struct.pack("<HH", len(data), len(data) ^ 0xFFFF) + data


def layer(
    name: str, flags: int = VISIBLE, kind: int = IMAGE, depth: int = 0, mode: int = 0, opacity: int = 255
) -> bytes:
    """The four bytes after the name choose tileset 0; the rest is room for a UUID."""
    return chunk(
        0x2004, struct.pack("<3H4xHB3x", flags, kind, depth, mode, opacity) + string(name) + bytes(20)
    )


def any_cel(on: int, kind: int, body: bytes, at: Point = (0, 0), opacity: int = 255, z: int = 0) -> bytes:
    return chunk(0x2005, struct.pack("<HhhBHh5x", on, *at, opacity, kind, z) + body)


def cel(on: int, size: Point, pixels: bytes, at: Point = (0, 0), opacity: int = 255, z: int = 0) -> bytes:
    return any_cel(on, 2, struct.pack("<HH", *size) + zlib.compress(pixels), at, opacity, z)


def raw_cel(on: int, size: Point, pixels: bytes, at: Point = (0, 0), z: int = 0) -> bytes:
    return any_cel(on, 0, struct.pack("<HH", *size) + pixels, at, z=z)


def link(on: int, to: int, at: Point = (0, 0), opacity: int = 255, z: int = 0) -> bytes:
    return any_cel(on, 1, struct.pack("<H", to), at, opacity, z)


def tiles(on: int, size: Point, numbers: Sequence[int], at: Point = (0, 0)) -> bytes:
    head = struct.pack("<3H4I10x", *size, 32, FLIP_DIAGONAL - 1, FLIP_X, FLIP_Y, FLIP_DIAGONAL)
    return any_cel(on, 3, head + stored(struct.pack(f"<{len(numbers)}I", *numbers)), at)


def tileset(tile: Point, count: int, pixels: bytes, flags: int = 6) -> bytes:
    head = struct.pack("<3I2Hh14x", 0, flags, count, *tile, 1) + string("tiles")
    return chunk(
        0x2023, head + bytes(8 * (flags & 1)) + struct.pack("<I", len(stored(pixels))) + stored(pixels)
    )


def palette(colours: Sequence[Colour], first: int = 0) -> bytes:
    head = struct.pack("<3I8x", first + len(colours), first, first + len(colours) - 1)
    return chunk(0x2019, head + b"".join(b"\1\0" + bytes(colour) + string("name") for colour in colours))


def old_palette(colours: Sequence[Colour], kind: int = 4) -> bytes:
    return chunk(
        kind, struct.pack("<HBB", 1, 0, len(colours) % 256) + b"".join(bytes(c[:3]) for c in colours)
    )


def tags(*entries: tuple[str, int, int, int, int]) -> bytes:
    """Each is a name, the first and last frames, a direction and a repeat."""
    listed = b"".join(struct.pack("<HHBH10x", *numbers) + string(name) for name, *numbers in entries)
    return chunk(0x2018, struct.pack("<H8x", len(entries)) + listed)


def properties(*entries: tuple[str, int, bytes]) -> bytes:
    """Each is a name, a type and a value."""
    listed = b"".join(string(name) + struct.pack("<H", kind) + value for name, kind, value in entries)
    return struct.pack("<I", len(entries)) + listed


def user_data(text: str = "", own: bytes = properties(), of_extension: bytes = properties()) -> bytes:
    maps = struct.pack("<II", 2, 1) + of_extension + struct.pack("<I", 0) + own
    return chunk(
        0x2020, struct.pack("<I", 7) + string(text) + bytes(4) + struct.pack("<I", len(maps) + 4) + maps
    )


def slice_of(name: str, keys: dict[int, Rect], pivot: Point | None = None) -> bytes:
    """With a pivot it is a nine-patch too, whose centre comes first."""
    more = struct.pack("<6i", 0, 0, 1, 1, *pivot) if pivot else b""
    listed = b"".join(struct.pack("<I4i", number, *bounds) + more for number, bounds in keys.items())
    return chunk(0x2022, struct.pack("<II4x", len(keys), 3 if pivot else 0) + string(name) + listed)


def frame(*chunks: bytes, milliseconds: int = 100, old: bool = False) -> bytes:
    body = b"".join(chunks)
    counts = min(len(chunks), 0xFFFF), milliseconds, 0 if old else len(chunks)
    return struct.pack("<IHHH2xI", len(body) + 16, 0xF1FA, *counts) + body


def sprite(
    size: Point, *frames: bytes, bits: int = 32, flags: int = HAS_OPACITY, transparent: int = 0
) -> bytes:
    """A frame without a time of its own takes 70 ms."""
    body = b"".join(frames)
    head = struct.pack("<I5HIH8xB", len(body) + 128, 0xA5E0, len(frames), *size, bits, flags, 70, transparent)
    return head.ljust(128, b"\0") + body


def seeds() -> dict[str, bytes]:
    colours = [(200, 100, 50, 255), (10, 10, 250, 128), (0, 0, 0, 0), (90, 200, 90, 255)]
    nested = properties(("list", 17, struct.pack("<IHHB", 1, 0, 1, 1)), ("at", 14, bytes(8)))
    values = properties(("map", 18, nested), ("real", 12, struct.pack("<d", 1.5)), ("text", 13, string("x")))
    doll = frame(
        layer("body"),
        layer("gear", kind=GROUP, mode=12, opacity=200),
        layer("hat", depth=1),
        layer("hood", depth=1, mode=9),
        layer("cape", flags=0),
        tags(("idle", 0, 1, 2, 0), ("hit", 1, 1, 1, 2)),
        user_data("note", values),
        slice_of("feet", {0: (0, 0, 2, 2), 1: (0, 0, 0, 0)}, pivot=(1, 2)),
        raw_cel(0, (2, 2), rgba(*colours)),
        user_data("step"),
        raw_cel(2, (2, 1), rgba(*colours[:2]), at=(-1, 0), z=1),
        raw_cel(3, (1, 2), rgba(*colours[:2])),
        raw_cel(4, (1, 1), rgba(colours[3])),
    )
    indexed = frame(
        old_palette(colours),
        palette(colours),
        tileset((2, 2), 2, bytes([0, 0, 0, 0, 1, 2, 3, 0])),
        layer("back", flags=VISIBLE | BACKGROUND),
        layer("tiles", kind=TILEMAP),
        tiles(1, (2, 1), [1, 1 | FLIP_X | FLIP_DIAGONAL]),
    )
    grey = frame(layer("a"), any_cel(0, 2, b"\2\0\1\0" + stored(bytes([9, 255, 99, 70]))), old=True)
    return {
        "doll.aseprite": sprite(
            (3, 3), doll, frame(link(0, 0, at=(1, 1))), flags=HAS_OPACITY | FLATTENS_GROUPS
        ),
        "indexed.aseprite": sprite((4, 2), indexed, frame(palette(colours[:1], 3), link(1, 0)), bits=8),
        "grey.aseprite": sprite((2, 2), grey, frame(), bits=16),
    }


if __name__ == "__main__":
    SEEDS.mkdir(exist_ok=True)
    for seed_name, seed in seeds().items():
        (SEEDS / seed_name).write_bytes(seed)
