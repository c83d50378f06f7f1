"""`init` on plain pictures, and the directions that it finds in clips' names. $ANIMGRAPH names the command."""

import json
import os
import pathlib
import struct
import subprocess
import tempfile
import unittest
import zlib

COMMAND = pathlib.Path(os.environ["ANIMGRAPH"]).resolve()
CLEAR, RED, PINK = b"\0\0\0\0", b"\xff\0\0\xff", b"\xff\0\xff\xff"


def png(width, height, pixel=None):
    """Without `pixel(x, y)`, it has only a header."""

    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    rows = [b"\0" + b"".join(pixel(x, y) for x in range(width)) for y in range(height if pixel else 0)]
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(b"".join(rows))) + chunk(b"IEND", b"")


def sheet(rows, cell=(8, 8), inset=2, background=CLEAR, spacing=0, margin=0):
    """A figure in each cell marked `x`, which keeps `inset` pixels from its sides."""
    w, h = cell

    def pixel(x, y):
        (column, x), (row, y) = divmod(x - margin, w + spacing), divmod(y - margin, h + spacing)
        drawn = 0 <= row < len(rows) and 0 <= column < len(rows[0]) and rows[row][column] == "x"
        return RED if drawn and inset <= x < w - inset and y < h else background

    size = [
        2 * margin + count * (each + spacing) - spacing for count, each in [(len(rows[0]), w), (len(rows), h)]
    ]
    return png(*size, pixel)


class InitTest(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name, content):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(content)

    def run_command(self, *arguments, status=0, script="", inside="."):
        done = subprocess.run(
            [COMMAND, *arguments],
            cwd=self.folder / inside,
            input=script,
            capture_output=True,
            text=True,
            timeout=120,
        )
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout + done.stderr

    def init(self, *arguments):
        """Into a new folder, which must then pass a strict check. Gives what it printed."""
        self.out = f"out{len(list(self.folder.glob('out*')))}"
        printed = self.run_command("init", *arguments, "--out", self.out, "--id", "hero")
        self.bank, self.graph = [f"{self.out}/hero_anim{kind}.json" for kind in ["bank", "graph"]]
        self.run_command("check", "--strict", self.graph, "--bank", self.bank)
        return printed

    def fails(self, *arguments, cause):
        self.assertIn(cause, self.run_command("init", *arguments, "--out", "never", status=1))
        self.assertFalse((self.folder / "never").exists())

    def read(self, name):
        return json.loads((self.folder / name).read_text())

    def rects(self):
        clips = json.loads(self.run_command("convert", self.bank))["animations"]
        return {
            clip["name"]: [tuple(frame["srcRect"].values()) for frame in clip["frames"]] for clip in clips
        }

    def play(self, script):
        return self.run_command("run", "--graph", self.graph, "--bank", self.bank, "-", script=script)


class Grids(InitTest):
    def test_each_row_is_a_clip_without_its_empty_cells(self):
        for background in [CLEAR, PINK]:
            self.write("art/hero.png", sheet(["xx.", "...", "x.x", ".xx"], (8, 6), background=background))
            self.init("art/hero.png", "--grid", "8x6")
            expected = {"row_0": [(0, 0), (8, 0)], "row_2": [(0, 12), (16, 12)], "row_3": [(8, 18), (16, 18)]}
            self.assertEqual(
                self.rects(), {name: [(*at, 8, 6) for at in cells] for name, cells in expected.items()}
            )
            self.assertIn("clip=row_2 frame=1 rect=16,12,8,6", self.play("to row_2\nstep 0.1\nshow"))
        bank = self.read(self.bank)
        self.assertEqual(
            (bank["spritesheetPath"], bank["animations"][2]["frameRange"]["end"]), ("art/hero.png", 11)
        )

    def test_cells_that_are_filled_with_one_colour_are_not_background(self):
        self.write("tiles.png", sheet(["xx"], inset=0))
        self.init("tiles.png", "--grid", "8x8")
        self.assertEqual(len(self.rects()["row_0"]), 2)

    def test_names_spacing_and_margin(self):
        self.write("hero.png", sheet(["xx", "x.", "xx"], spacing=2, margin=1))
        self.init("hero.png", "--grid", "8x8", "--spacing", "2", "--margin", "1", "--names", "run,idle")
        self.assertEqual(list(self.rects()), ["run", "idle", "row_2"])
        self.assertEqual(self.rects()["row_2"], [(1, 21, 8, 8), (11, 21, 8, 8)])
        self.assertIn("state=idle", self.play("show"))
        self.fails("hero.png", "--grid", "10x10", "--names", "a,b,c,d", cause="only 3 rows")
        self.fails("hero.png", "--grid", "10x10", "--names", "a,a", cause="'a'")

    def test_a_sheet_outside_the_working_directory_is_named_from_the_bank(self):
        self.write("art/hero.png", sheet(["xx"]))
        (self.folder / "elsewhere").mkdir()
        self.run_command(
            "init", self.folder / "art/hero.png", "--grid", "8x8", "--out", "../data", inside="elsewhere"
        )
        self.assertEqual(self.read("data/hero_animbank.json")["spritesheetPath"], "../art/hero.png")
        self.run_command("check", "--strict", "--sheets", "data")

    def test_a_wrong_grid_or_picture_is_named(self):
        self.write("hero.png", sheet(["xxx"]))
        self.assertIn("do not fill this picture of 24x8", self.init("hero.png", "--grid", "10x8"))
        self.fails("hero.png", cause="try --grid 8x8")
        self.fails("hero.png", "--grid", "8x9", cause="no cell of 8x9")
        for wrong in ["8", "8x0", "x8", "8x8x8", "-8x8"]:
            self.run_command("init", "hero.png", f"--grid={wrong}", status=2)
        for content, cause in [
            (sheet([".."]), "empty"),
            (sheet(["xx"])[:60], "damaged"),
            (b"text", "damaged"),
            (png(9000, 9000), "the most is"),
        ]:
            self.write("bad.png", content)
            self.fails("bad.png", "--grid", "8x8", cause=cause)


class Strips(InitTest):
    def sizes(self):
        return {name: (len(rects), *rects[0][2:]) for name, rects in self.rects().items()}

    def test_each_file_is_a_clip_up_to_its_last_drawing(self):
        for name, cells in [("idle", "xx"), ("blink", "xx.x."), ("Run-Sheet", "xxx"), (".hidden", "x")]:
            self.write(f"strips/{name}.png", sheet([cells]))
        self.write("strips/notes.txt", b"")
        self.assertIn("with frames of 8x8", self.init("strips"))
        self.assertEqual(self.sizes(), {"Run": (3, 8, 8), "blink": (4, 8, 8), "idle": (2, 8, 8)})
        sheets = [clip.get("spritesheetPath") for clip in self.read(self.bank)["animations"]]
        self.assertEqual(sheets[1:], ["strips/blink.png", "strips/idle.png"])
        self.assertIn("'strips_fsm' to strips/strips_animgraph.json", self.run_command("init", "strips/"))

    def test_frames_that_are_not_square_are_told_from_the_pixels(self):
        for cell, inset in [((24, 16), 8), ((32, 16), 9), ((12, 16), 2), ((16, 16), 0)]:
            for name, cells in [("idle", "xxxx"), ("run", "xxxxxx")]:
                self.write(f"strips/{name}.png", sheet([cells], cell, inset))
            self.init("strips")
            self.assertEqual(self.sizes(), {"idle": (4, *cell), "run": (6, *cell)})

    def test_names_and_the_grid_beat_a_guess_and_mixed_sizes_stand_on_one_spot(self):
        self.write("strips/cast_strip2.png", sheet(["xxxx"]))
        self.write("strips/Fall (8x4).png", sheet(["xx"]))
        self.init("strips")
        self.assertEqual(self.sizes(), {"Fall": (4, 8, 4), "cast": (2, 16, 8)})
        spots = [clip["hotSpot"] for clip in self.read(self.bank)["animations"]]
        self.assertEqual(spots, [{"x": 4, "y": 4}, {"x": 8, "y": 8}])
        self.init("strips", "--grid", "4x8")
        self.assertEqual(self.sizes(), {"Fall": (4, 4, 8), "cast": (8, 4, 8)})

    def test_numbered_single_frames_make_one_clip_but_numbered_strips_do_not(self):
        for name, cells in [("run_10", "x"), ("run_9", "x"), ("hit1", "xx"), ("hit2", "x")]:
            self.write(f"strips/{name}.png", sheet([cells]))
        self.init("strips")
        self.assertEqual(self.sizes(), {"hit1": (2, 8, 8), "hit2": (1, 8, 8), "run": (2, 8, 8)})
        frames = self.read(self.bank)["animations"][2]["frames"]
        self.assertEqual(
            [frame["spritesheetPath"] for frame in frames], ["strips/run_9.png", "strips/run_10.png"]
        )

    def test_what_cannot_be_cut_is_named(self):
        self.write("strips/odd.png", sheet(["x"], (61, 8)))
        self.fails("strips", cause="odd.png: error: the frames of this picture of 61x8 cannot be told")
        self.write("none/notes.txt", b"")
        self.fails("none", cause="no picture")


class Directions(InitTest):
    def start(self, *names, once=()):
        """Gives the graph's directions, and what each state plays. Clip N has N + 1 frames, so no two are alike."""
        tags, frames = [], []
        for number, name in enumerate(names):
            tags.append(
                {"name": name, "from": len(frames), "to": len(frames) + number, "direction": "forward"}
            )
            tags[-1] |= {"repeat": "1"} if name in once else {}
            for _ in range(number + 1):
                rect = {"x": number, "y": 0, "w": 1, "h": 1}
                frames.append({"filename": f"hero {len(frames)}.aseprite", "frame": rect, "duration": 100})
        meta = {"app": "http://www.aseprite.org/", "image": "hero.png", "frameTags": tags}
        self.write("hero.json", json.dumps({"frames": frames, "meta": meta}).encode())
        self.write("hero.png", png(len(names), 1, lambda x, y: RED))
        self.printed = self.init("hero.json")
        graph = self.read(self.graph)
        self.assertEqual(graph.get("turn"), "now" if "directions" in graph else None)
        return graph.get("directions"), {state["name"]: state["animation"] for state in graph["states"]}

    def fillers(self):
        return [tuple(clip.items()) for clip in self.read(self.bank)["animations"] if len(clip) > 1]

    def test_suffixes_become_directions_and_a_turn_shows_at_once(self):
        cuts = ["cut_left", "cut_right"]
        found = self.start("run_left", "run_right", "idle_left", "idle_right", *cuts, "death", once=cuts)
        states = {
            "idle": "idle_{direction}",
            "run": "run_{direction}",
            "cut": "cut_{direction}",
            "death": "death",
        }
        self.assertEqual(found, (["right", "left"], states))
        self.assertIn("7 of 7 clips, in the directions right, left", self.printed)
        trace = self.play("face left\nshow\nto cut\nstep 1\nshow")
        self.assertEqual(trace.count("state=idle clip=idle_left"), 2, trace)

    def test_compass_points_in_any_spelling(self):
        for form, suffixes in [
            ("walk_{}", "s n ne e se sw w nw"),
            ("walk_{}", "south north north_east east south_east south_west west north_west"),
            ("Walk{}", "Down Up Left Right"),
            ("walk-{}", "down up-left up-right up"),
            ("walk/{}", "SE SW NE NW"),
            ("{}", "down up left right"),
        ]:
            directions, states = self.start(*(form.format(suffix) for suffix in suffixes.split()))
            self.assertEqual(
                (sorted(directions), directions[0]), (sorted(suffixes.split()), suffixes.split()[0])
            )
            self.assertEqual((list(states.values()), self.fillers()), ([form.format("{direction}")], []))

    def test_a_side_that_was_not_drawn_is_mirrored_and_any_other_copied(self):
        directions, _ = self.start("IdleRight", "RunRight")
        self.assertEqual(directions, ["Right", "Left"])
        self.assertEqual(self.fillers()[1], (("name", "RunLeft"), ("mirrorOf", "RunRight")))
        walks = [f"{stem}_{way}" for stem in ["idle", "walk"] for way in "nes"]
        directions, states = self.start(*walks, "hit_e", "die_s")
        self.assertEqual((directions, list(states)), (["s", "e", "n", "w"], ["idle", "walk", "hit", "die_s"]))
        self.assertLess(
            {(("name", "hit_w"), ("mirrorOf", "hit_e")), (("name", "hit_n"), ("copyOf", "hit_e"))},
            set(self.fillers()),
        )

    def test_what_only_looks_like_a_direction_stays_a_clip(self):
        for names in [
            ["idle", "jump_up", "jump_down", "look_up"],
            ["idle", "turn_left"],
            ["idle", "rise", "news"],
        ]:
            self.assertEqual(self.start(*names), (None, {name: name for name in names}))
        sides = [f"{stem}_{way}" for stem in ["idle", "run", "look_up"] for way in ["left", "right"]]
        _, states = self.start("idle", *sides, "jump_up", "jump_down")
        self.assertEqual(list(states), ["idle", "idle_2", "run", "look_up", "jump_up", "jump_down"])

    def test_rows_and_strips_have_directions_too(self):
        self.write("hero.png", sheet(["xx", "x."]))
        self.init("hero.png", "--grid", "8x8", "--names", "idle_right,run_right")
        self.assertIn("clip=run_left frame=0 rect=0,8,8,8", self.play("face left\nto run\nshow"))


if __name__ == "__main__":
    unittest.main()
