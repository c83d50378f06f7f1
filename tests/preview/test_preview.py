"""Uses $ANIMGRAPH_PREVIEW in a real window. Each frame is one flat colour, so the screen tells what plays."""

import json
import os
import pathlib
import re
import subprocess
import tempfile
import unittest

import aseprite_files as ase
from virtual_screen import Colour, Screen, virtual_screen, wait_until

PROGRAM = os.environ["ANIMGRAPH_PREVIEW"]

WIDTH, HEIGHT = 1160, 660
RED, GREEN, BLUE, YELLOW, CYAN = (250, 0, 0), (0, 250, 0), (0, 0, 250), (250, 250, 0), (0, 250, 250)
ART = (RED, GREEN, BLUE, YELLOW, CYAN)
# As the previewer paints them.
PLACEHOLDER, ERRORS, WARNINGS = (150, 62, 140), (66, 28, 32), (58, 48, 26)
PAUSED, FIRST_BOX, LIGHT = (176, 112, 20), (90, 205, 130), (214, 217, 223)


def sheet(*colours: Colour) -> bytes:
    """A row of cells of 8 by 8 pixels, as a PPM image."""
    return b"P6 %d 8 255\n" % (8 * len(colours)) + b"".join(bytes(colour) * 8 for colour in colours) * 8


def bank(first: int, last: int, name: str = "idle") -> str:
    box = {"name": "body", "start": 0, "end": last - first, "rect": {"x": 1, "y": 1, "w": 2, "h": 2}}
    frames = {"start": first, "end": last, "frameDuration": 0.2}
    clips = [
        {"name": name, "loop": True, "frameRange": frames, "boxes": [box]},
        {"name": "rest", "loop": True, "frameRange": {"start": 3, "end": 3, "frameDuration": 1}},
    ]
    grid = {"frameWidth": 8, "frameHeight": 8, "columns": 8}
    return json.dumps({"id": "b", "spritesheetPath": "art/sheet.ppm", **grid, "animations": clips})


def graph(clip: str = "idle", graph_id: str = "g") -> str:
    states = [
        {"name": "idle", "animation": clip, "transitions": [{"to": "rest", "condition": "true"}]},
        {"name": "rest", "animation": "rest", "transitions": []},
    ]
    return json.dumps({"id": graph_id, "defaultState": "idle", "states": states})


def export(cell: int) -> str:
    """As TexturePacker writes it."""
    frames = {
        f"{name}_0.png": {"frame": {"x": 8 * cell, "y": 0, "w": 8, "h": 8}} for name in ("idle", "rest")
    }
    return json.dumps({"frames": frames, "meta": {"image": "sheet.ppm"}})


def sprite(colour: Colour) -> bytes:
    """As Aseprite saves it."""
    tags = ase.tags(("idle", 0, 0, 0, 0), ("rest", 0, 0, 0, 0))
    return ase.sprite(
        (8, 8), ase.frame(ase.layer("body"), tags, ase.cel(0, (8, 8), ase.rgba((*colour, 255)) * 64))
    )


def still(bank_id: str, cells: list[int], size: int = 8, clip: str = "idle", **keys: object) -> str:
    """One looping clip, whose frames show the top left of these cells, for 9 s each."""
    frames = [{"srcRect": {"x": 8 * cell, "y": 0, "w": size, "h": size}, "duration": 9} for cell in cells]
    clips = [{"name": clip, "loop": True, "frames": frames, **keys}]
    corner = {"x": 0, "y": 0}
    return json.dumps(
        {"id": bank_id, "spritesheetPath": "art/sheet.ppm", "hotSpot": corner, "animations": clips}
    )


def lone_state(animation: object = "idle", **keys: object) -> str:
    states = [{"name": "idle", "animation": animation, "transitions": [], **keys}]
    parameters = [{"name": "back", "type": "float", "default": -1}]
    return json.dumps(
        {"id": "g", "defaultState": "idle", "automatic": True, "parameters": parameters, "states": states}
    )


class Previewer(unittest.TestCase):
    screen: Screen

    @classmethod
    def setUpClass(cls) -> None:
        cls.screen = cls.enterClassContext(virtual_screen(WIDTH, HEIGHT))

    def setUp(self) -> None:
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.save("art/sheet.ppm", sheet(RED, GREEN, BLUE, YELLOW))
        self.save("data/graph.json", graph())
        self.save("data/bank.json", bank(0, 2))
        self.expect()  # the last test's window is gone

    def save(self, name: str, content: str | bytes) -> None:
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        draft = path.with_suffix(".draft")
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        draft.replace(path)

    def start(self, *options: str, bank_file: str = "bank.json") -> None:
        """In the bank's folder, so that the sheet is found only by looking above it."""
        errors = self.enterContext((self.folder / "stderr").open("wb"))
        command = [PROGRAM, "graph.json", bank_file, *options]
        self.process = self.enterContext(self.screen.start(command, self.folder / "data", errors))

    def printed(self) -> str:
        return (self.folder / "stderr").read_text()

    def seen(self) -> set[Colour]:
        return set(self.screen.shows(*ART, PLACEHOLDER, ERRORS, WARNINGS, PAUSED))

    def expect(self, *colours: Colour) -> None:
        try:
            wait_until(lambda: self.seen() == set(colours), f"just {colours}")
        except TimeoutError as error:
            self.fail(f"{error}, and saw {self.seen()}")

    def expect_playing(self, *beside: Colour) -> None:
        for colour in (RED, GREEN, BLUE):
            self.expect(colour, *beside)

    def toggle(self, key: str, colour: Colour) -> None:
        before = self.screen.shows(colour)
        self.screen.xdotool("key", key)
        wait_until(lambda: self.screen.shows(colour) != before, f"the key {key} to work")

    def span_of(self, colour: Colour) -> tuple[int, int]:
        """The left edge and the width of its top row, once the screen is at rest."""
        pixels = self.screen.pixels()
        while pixels != (again := self.screen.pixels()):
            pixels = again
        row = re.search(b"(%s.){16,}" % re.escape(bytes(reversed(colour))), pixels, re.DOTALL)
        return (row.start() // 4 % WIDTH, len(row[0]) // 4) if row else (0, 0)

    def test_pauses_and_steps(self) -> None:
        self.start()
        self.expect_playing()
        self.screen.xdotool("mousemove", 40, 20, "click", 1)
        wait_until(lambda: PAUSED in self.seen(), "the pause")
        self.screen.xdotool("mousemove", 4, 4)
        self.toggle("l", LIGHT)
        first = [colour in self.seen() for colour in ART].index(True)
        for step in range(1, 5):
            self.screen.xdotool("key", "Right")
            self.expect(ART[(first + step) % 3], PAUSED)
            self.toggle("b", FIRST_BOX)
            self.assertEqual(self.seen(), {ART[(first + step) % 3], PAUSED})
        self.screen.xdotool("key", "space")
        self.expect_playing()
        self.process.terminate()
        self.assertEqual((self.process.wait(), self.printed()), (0, ""))

    def test_reloads_and_plays_on_through_errors(self) -> None:
        self.start()
        self.expect(RED)
        self.save("data/graph.json", graph("idel"))
        self.expect_playing(ERRORS)
        self.assertRegex(self.printed(), r"graph.json:1:\d+: error: .*did you mean 'idle'")
        self.save("data/bank.json", bank(3, 3, "idel"))
        self.expect(YELLOW)
        (self.folder / "data/bank.json").rename(self.folder / "away")
        self.expect(YELLOW, ERRORS)
        (self.folder / "away").rename(self.folder / "data/bank.json")
        self.expect(YELLOW)
        self.save("data/graph.json", graph("idle", graph_id="renamed"))
        self.expect(YELLOW, ERRORS)
        self.save("data/bank.json", bank(1, 1))
        self.expect(GREEN)

    def test_starts_broken_and_follows_the_sheet(self) -> None:
        self.save("data/bank.json", "{")
        (self.folder / "art/sheet.ppm").unlink()
        self.start("--automatic")
        self.expect(ERRORS)
        self.save("data/bank.json", bank(0, 2))
        self.expect(PLACEHOLDER, WARNINGS)
        self.save("art/sheet.ppm", sheet(RED, RED, RED, CYAN))
        self.expect(CYAN)  # of the state that only a condition leads to
        self.save("art/sheet.ppm", "not an image")
        self.expect(CYAN, WARNINGS)
        self.save("art/sheet.ppm", sheet(RED))
        self.expect(PLACEHOLDER, WARNINGS)
        self.assertIn("the frames need 32 x 8", self.printed())

    def test_follows_an_export(self) -> None:
        self.save("data/bank.json", '{"id": "b", "import": "../art/hero.json", "animations": []}')
        self.save("art/hero.json", export(0))
        for bank_file in ("bank.json", "../art/hero.json"):
            self.start(bank_file=bank_file)
            self.expect(RED)
            self.save("art/hero.json", export(2))
            self.expect(BLUE)
            self.process.terminate()
            self.expect()
            self.save("art/hero.json", export(0))

    def test_packs_again_when_the_sprite_is_saved(self) -> None:
        self.save("art/hero.aseprite", sprite(RED))
        pack = [os.environ["ANIMGRAPH"], "pack", "art/hero.aseprite", "--out", "data"]
        subprocess.run(pack, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)
        self.save("data/bank.json", '{"id": "b", "import": "hero.json"}')
        self.save("art/hero.aseprite", sprite(GREEN))  # while the previewer was closed
        self.start()
        self.expect(GREEN)
        self.save("art/hero.aseprite", sprite(BLUE)[:200])
        self.expect(GREEN, ERRORS)
        self.save("art/hero.aseprite", sprite(BLUE))
        self.expect(BLUE)

    def test_draws_parts_in_order_and_follows_their_files(self) -> None:
        self.save("data/graph.json", lone_state())
        self.save("data/bank.json", still("b", [0, 0]))
        self.save("data/coat.json", still("a", [1], size=6))
        self.save("art/hat.json", still("hat", [2, 2], size=4))
        self.start("--part", "coat.json", "--part", "../art/hat.json")
        self.expect(RED, GREEN, BLUE)
        self.save("art/hat.json", still("renamed", [3], size=6))
        self.expect(RED, YELLOW)
        self.save("art/hat.json", still("renamed", [2, 2, 2], size=4))
        self.expect(RED, YELLOW, ERRORS)
        self.assertIn("has 3 frames in part 'renamed', but 2", self.printed())
        self.save("data/bank.json", still("b", [0, 0, 0]))
        self.expect(RED, GREEN, BLUE)
        self.save("data/coat.json", still("a", [1], clip="other"))
        self.expect(RED, BLUE, WARNINGS)
        self.save("data/coat.json", graph(graph_id="a"))
        self.expect(RED, BLUE, ERRORS)
        self.assertIn("--part needs a bank", self.printed())

    def test_a_blank_state_draws_nothing(self) -> None:
        self.save("data/graph.json", lone_state())
        self.save("data/bank.json", still("b", [0]))
        self.start("--part", "bank.json")
        self.expect(RED)
        self.save("data/graph.json", lone_state([]))
        self.expect()
        self.screen.xdotool("mousemove", 4, 4, "key", "h")

        def stage_is_bare() -> bool:
            """A placeholder of no size would still have its white text."""
            blues = self.screen.pixels()[::4]
            return {blue for y in range(70, 240) for blue in blues[y * WIDTH + 20 : y * WIDTH + 390]} == {
                64,
                70,
            }

        wait_until(stage_is_bare, "nothing but the backdrop's squares")

    def test_motion_moves_the_character_and_wraps(self) -> None:
        self.save("data/graph.json", lone_state())
        self.save("data/bank.json", still("b", [0, 1], motion=[[0, 0], [4, 0]]))
        self.start()
        self.expect(RED)
        self.screen.xdotool("mousemove", 4, 4, "key", "h", "key", "space")
        self.expect(RED, PAUSED)
        home, width = self.span_of(RED)
        # It may stray by 5 pixels each way.
        for moved in (4, -2, 2, -4):
            self.screen.xdotool("key", "Right")
            wait_until(
                lambda: self.span_of(GREEN) == (home + moved * width // 8, width), f"a move to {moved}"
            )
            self.screen.xdotool("key", "Right")
            self.expect(RED, PAUSED)
        self.screen.xdotool("key", "r")
        wait_until(lambda: self.span_of(RED) == (home, width), "the reset")

    def test_steps_backwards(self) -> None:
        self.save("data/graph.json", lone_state(rate={"parameter": "back", "min": -1}))
        self.save("data/bank.json", still("b", [0, 1, 2]))
        self.start()
        self.expect(BLUE)
        self.screen.xdotool("mousemove", 4, 4)
        for colour in (GREEN, RED, BLUE):
            self.screen.xdotool("key", "Right")
            self.expect(colour, PAUSED)

    def test_says_so_if_there_is_no_display(self) -> None:
        command = [PROGRAM, "data/graph.json", "data/bank.json"]
        environment = {"SDL_VIDEODRIVER": "offscreen"}
        done = subprocess.run(command, cwd=self.folder, env=environment, capture_output=True, timeout=60)
        self.assertEqual(done.returncode, 1)
        self.assertIn(b"cannot open a window", done.stderr)


if __name__ == "__main__":
    unittest.main()
