"""What the tests of `animgraph pack` share: running it, and drawing frames as a game would."""

import json
import os
import pathlib
import resource
import struct
import subprocess
import tempfile
import unittest
import zlib

COMMAND = pathlib.Path(os.environ["ANIMGRAPH"]).resolve()
R, G, B, W = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255, 255, 255, 255)
NONE = (0, 0, 0, 0)


def read_png(path):
    """The rows of a picture in RGBA with one data chunk."""
    data = path.read_bytes()
    width, height = struct.unpack(">II", data[16:24])
    filtered = zlib.decompress(data[data.index(b"IDAT") + 4 :])
    rows = [bytes(4 * width + 4)]
    for y in range(height):
        kind, *line = filtered[y * (4 * width + 1) : (y + 1) * (4 * width + 1)]
        row = bytearray(4)
        for x, byte in enumerate(line):
            left, up, corner = row[x], rows[-1][x + 4], rows[-1][x]
            nearest = min((left, up, corner), key=lambda guess: abs(left + up - corner - guess))
            row.append((byte + (0, left, up, (left + up) // 2, nearest)[kind]) % 256)
        rows.append(row)
    return [[tuple(row[4 * x + 4 : 4 * x + 8]) for x in range(width)] for row in rows[1:]]


class PackCase(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name, data):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(data)

    def run_command(self, *arguments, cwd="."):
        def limit():
            resource.setrlimit(resource.RLIMIT_CPU, (60, 60))  # so that a runaway ends

        return subprocess.run(
            [COMMAND, *arguments], cwd=self.folder / cwd, capture_output=True, text=True, preexec_fn=limit
        )

    def pack(self, data, *options, warning=None):
        self.write("hero.aseprite", data)
        done = self.run_command("pack", "hero.aseprite", "--out", "out", *options)
        self.assertEqual(done.returncode, 0, done.stderr)
        if warning:
            self.assertIn(warning, done.stderr)
        else:
            self.assertEqual(done.stderr, "")

    def contents(self):
        return {path: path.is_file() and path.read_bytes() for path in self.folder.rglob("*")}

    def fails(self, *arguments, cause):
        before = self.contents()
        done = self.run_command("pack", *arguments)
        self.assertEqual((done.returncode, done.stdout, self.contents()), (1, "", before), done.stderr)
        self.assertIn(cause, done.stderr)

    def refuses(self, data, cause, *options):
        self.write("hero.aseprite", data)
        self.fails("hero.aseprite", "--out", "out", *options, cause=cause)

    def clips(self, name="hero"):
        done = self.run_command("convert", f"out/{name}.json")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return {clip["name"]: clip for clip in json.loads(done.stdout)["animations"]}

    def pictures(self, name="hero", clip="default"):
        """For each frame, the pixels of its whole canvas, row after row."""
        sheet = read_png(self.folder / f"out/{name}.png")
        pictures = []
        for frame in self.clips(name)[clip]["frames"]:
            area, offset = frame["srcRect"], frame.get("offset", {"x": 0, "y": 0})
            size = frame.get("sourceSize", area)
            canvas = [NONE] * (size["w"] * size["h"])
            for y in range(area["h"]):
                for x in range(area["w"]):
                    canvas[(offset["y"] + y) * size["w"] + offset["x"] + x] = sheet[area["y"] + y][
                        area["x"] + x
                    ]
            pictures.append(canvas)
        return pictures

    def draws(self, data, *pictures, warning=None):
        self.pack(data, warning=warning)
        self.assertEqual(self.pictures(), list(pictures))
