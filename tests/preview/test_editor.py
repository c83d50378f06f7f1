"""Edits characters in $ANIMGRAPH_PREVIEW, in a real window and by mouse and keys alone."""

import difflib
import json
import os
import pathlib
import re
import shutil
import subprocess
import tempfile
import unittest
from typing import Any

import aseprite_files as ase
from designer import Designer, Point, designer
from virtual_screen import Colour, Screen, virtual_screen, wait_until

PROGRAM, COMMAND = os.environ["ANIMGRAPH_PREVIEW"], os.environ["ANIMGRAPH"]
ROOT = pathlib.Path(__file__).resolve().parents[2]
GRAPH, BANK = "knight_animgraph.json", "knight_animbank.json"
HERO_GRAPH = "Gamedata/Animations/AnimationGraphs/action_hero_animgraph.json"
HERO_BANK = "Gamedata/Animations/AnimationBanks/action_hero_animbank.json"

SIDE = 16
IDLE, RUN, ATTACK = (250, 0, 0), (0, 250, 0), (0, 0, 250)


def knight(*slices: bytes) -> bytes:
    """As Aseprite saves it. Each frame is 0.1 s of one colour, which tells its clip."""
    tags = ase.tags(("idle", 0, 1, 0, 0), ("run", 2, 3, 0, 0), ("attack", 4, 7, 0, 1))
    cels = [
        ase.cel(0, (SIDE, SIDE), ase.rgba((*colour, 255)) * SIDE * SIDE)
        for colour in [IDLE] * 2 + [RUN] * 2 + [ATTACK] * 4
    ]
    first = ase.frame(ase.layer("body"), tags, cels[0], *slices)
    return ase.sprite((SIDE, SIDE), first, *(ase.frame(cel) for cel in cels[1:]))


class EditorCase(unittest.TestCase):
    SCREEN = (1600, 900, 96)
    screen: Screen

    @classmethod
    def setUpClass(cls) -> None:
        cls.screen = cls.enterClassContext(virtual_screen(*cls.SCREEN))

    def setUp(self) -> None:
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "knight.aseprite").write_bytes(knight())

    def open(self, *arguments: str) -> Designer:
        return self.enterContext(designer(self.screen, [PROGRAM, *arguments], self.folder))

    def animgraph(self, *arguments: str, script: str = "") -> str:
        done = subprocess.run(
            [COMMAND, *arguments], cwd=self.folder, input=script, capture_output=True, text=True
        )
        self.assertEqual((done.returncode, done.stderr), (0, ""), done.stdout)
        return done.stdout

    def read(self, name: str) -> Any:
        return json.loads((self.folder / name).read_text())

    def save(self, hand: Designer) -> None:
        hand.press("ctrl+s")
        hand.find("Saved")

    def on_picture(self, colour: Colour, x: float, y: float) -> Point:
        """Where a place in the clip editor's large frame is: in the widest area of its colour."""
        pixels = bytearray(self.screen.pixels())
        pixels[3::4] = b"\xff" * (len(pixels) // 4)
        pixel = bytes([*reversed(colour), 255])
        scale = max(scale for scale in range(20, 80) if pixel * SIDE * scale in pixels)
        bottom, left = divmod(pixels.rfind(pixel * SIDE * scale) // 4, self.screen.width)
        return left + x * scale, bottom + 1 + (y - SIDE) * scale


class Editor(EditorCase):
    def test_builds_a_character_from_an_art_file(self) -> None:
        hand = self.open("knight.aseprite")
        hand.click("Automatic", "form")

        # The starter's attack goes, and a new one is dragged out of idle.
        hand.click(hand.node("attack"))
        hand.press("Delete")
        self.assertEqual(hand.all("attack", "editor"), [])
        x, y = hand.node("idle")
        hand.drag(hand.plus_of("idle"), (x + 250, y + 60))
        hand.type("att")
        hand.press("Return")
        hand.type("strike")
        hand.click("trigger", "form")
        hand.click(hand.node("attack"))
        hand.pick("On end", "idle")

        hand.click("Parameters", "form")
        hand.click("Add a parameter")
        hand.click("float")
        hand.type("speed")
        hand.press("Return")

        # Names complete, and errors show as they are typed.
        hand.click(hand.node("idle"))
        hand.click("run", "form")
        hand.click("none; Tab.*")
        hand.type("sp")
        hand.press("Tab")
        hand.type(" >")
        hand.find("1 error.*")
        hand.type(" 0")
        hand.press("Return")
        hand.click(hand.node("run"))
        hand.click("idle", "form")
        hand.click("none; Tab.*")
        hand.type("speed <= 0")
        hand.press("Return")
        hand.connect("attack", "run")
        hand.press("ctrl+z")
        hand.connect("run", "attack")
        hand.type("str")
        hand.click("strike")
        hand.press("Return")

        # It plays before it is saved.
        hand.click("Fire")
        hand.find("enter attack", "character")
        self.assertNotIn("automatic", self.read(GRAPH))

        hand.click("Clips")
        hand.click("attack", "editor")
        hand.press("Right")
        hand.drag(self.on_picture(ATTACK, 9, 4), self.on_picture(ATTACK, 15, 10))
        hand.press("Return")
        bar, frame_2 = hand.find("hit", "editor"), hand.find("2", "editor")
        hand.drag((frame_2.left - 10, bar.middle[1]), (frame_2.left + 40, bar.middle[1]))
        hand.click("1", "editor")
        hand.click("Add event")
        hand.type("whoosh")
        hand.press("Return")
        hand.fill("Time, ms", "150")
        export = (self.folder / "knight.json").read_bytes()
        self.save(hand)

        self.assertEqual((self.folder / "knight.json").read_bytes(), export)
        self.animgraph("check", "--strict", GRAPH, BANK, "--bind", "knight_fsm=knight")
        script = "set speed 2\nstep 0.05\nfire strike\nstep 0.24\nshow\nstep 0.02\nshow\n"
        script += "set speed 0\nstep 0.24\nfire strike\nstep 0\n"
        trace = self.animgraph("run", "--graph", GRAPH, "--bank", BANK, "-", script=script)
        self.assertEqual(re.sub(" rect=.*", "", trace), (ROOT / "tests/preview/knight.trace").read_text())
        self.assertEqual(
            self.read(GRAPH)["states"][-1], {"name": "attack", "animation": "attack", "onEnd": "idle"}
        )
        box = {"name": "hit", "start": 1, "end": 2, "rect": {"x": 9, "y": 4, "w": 6, "h": 6}}
        self.assertEqual([clip.get("boxes") for clip in self.read(BANK)["animations"]], [None, None, [box]])

    def test_rearranges_a_hero_one_line_at_a_time(self) -> None:
        shutil.copytree(ROOT / "Gamedata", self.folder / "Gamedata")
        path = self.folder / HERO_GRAPH
        original = b"// The hero.\r\n" + path.read_bytes().replace(b"\n", b"\r\n")
        path.write_bytes(original)
        hand = self.open(HERO_GRAPH, HERO_BANK)
        hand.press("space")

        def added_lines() -> list[str]:
            before = path.read_bytes().decode().splitlines(keepends=True)
            self.save(hand)
            after = path.read_bytes().decode().splitlines(keepends=True)
            return [line[2:].strip(" ") for line in difflib.ndiff(before, after) if line[0] == "+"]

        hand.click(hand.node("wall_slide"))
        hand.click("wall_jump", "form")
        hand.fill("Priority", "3")
        self.assertRegex("".join(added_lines()), r'^[^\n]*"input.jump", "priority": 3 }[^\n]*\r\n$')
        hand.drag(hand.end_of_selected_arrow("wall_jump"), hand.node("ledge_climb"))
        self.assertRegex(
            "".join(added_lines()), r'^[^\n]*"ledge_climb", "condition": "input.jump", "priority": 3[^\n]*\n$'
        )
        hand.find(".*'wall_jump'.*", "editor")  # which nothing leads to now

        x, y = hand.node("death")
        hand.drag((x, y), (x + 20, y + 30))
        self.assertGreater(len(added_lines()), 25)
        hand.drag((x + 20, y + 30), (x, y + 60))
        self.assertRegex("".join(added_lines()), r'^"death": \[-?\d+, -?\d+\],\r\n$')

        hand.click(hand.node("swim"))
        hand.screen.xdotool("keydown", "ctrl")
        hand.click(hand.node("ladder"))
        hand.screen.xdotool("keyup", "ctrl")
        hand.press("ctrl+g")
        hand.type("afloat")
        hand.press("Return")
        hand.click("Parameters", "form")
        hand.click("on_ladder", "form")
        hand.find("ladder → free", "form")
        hand.fill("Name", "climbs")
        self.save(hand)
        self.assertNotIn(b"on_ladder", path.read_bytes())
        states = json.loads(path.read_text().split("\n", 1)[1])["states"]
        inside = [state["name"] for group in states if group["name"] == "afloat" for state in group["states"]]
        self.assertEqual(inside, ["ladder", "swim"])

        edited = path.read_bytes()
        hand.press(*["ctrl+z"] * 7)
        self.save(hand)
        self.assertEqual((path.read_bytes(), hand.node("death")), (original, (x, y)))
        hand.press(*["ctrl+y"] * 7)
        self.save(hand)
        self.assertEqual(path.read_bytes(), edited)

    def test_changes_to_imported_art_go_into_a_new_bank(self) -> None:
        (self.folder / "knight.aseprite").write_bytes(knight(ase.slice_of("body", {0: (2, 2, 4, 4)})))
        self.animgraph("init", "knight.aseprite")
        (self.folder / BANK).unlink()
        export = (self.folder / "knight.json").read_bytes()
        hand = self.open(GRAPH, "knight.json")
        hand.click("Clips")
        hand.drag(self.on_picture(IDLE, 4, 4), self.on_picture(IDLE, 5, 4), self.on_picture(IDLE, 7, 5))
        hand.drag(self.on_picture(IDLE, 9, 7), self.on_picture(IDLE, 11, 8))
        hand.drag(self.on_picture(IDLE, 0, 0), self.on_picture(IDLE, 8, 14))
        self.save(hand)
        box = {"name": "body", "start": 0, "end": 1, "rect": {"x": 5, "y": 3, "w": 6, "h": 5}}
        clip = {"name": "idle", "boxes": [box], "replaces": ["boxes"], "hotSpot": {"x": 8, "y": 14}}
        self.assertEqual(self.read(BANK), {"id": "knight", "import": "knight.json", "animations": [clip]})
        self.assertEqual((self.folder / "knight.json").read_bytes(), export)

    def test_mends_a_bank_that_the_art_has_outgrown_and_keeps_it_sound(self) -> None:
        self.animgraph("init", "knight.aseprite")
        events = [{"frame": 7, "name": "late"}, {"frame": 0, "name": "early"}]
        clips = [{"name": "idle", "events": events}, {"name": "renamed", "speed": 2}]
        (self.folder / BANK).write_text(
            json.dumps({"id": "knight", "import": "knight.json", "animations": clips})
        )
        hand = self.open(GRAPH, BANK)
        hand.click("Clips")
        hand.find("early", "editor")
        hand.click("Remove what has errors")
        hand.fill("Speed", "-1")
        hand.find("Not changed: 'speed' must be 0 or more")
        hand.click("Add a mirror")
        hand.type("idle_left")
        hand.press("Return")
        self.save(hand)
        mended = [{"name": "idle", "events": events[1:]}, {"name": "idle_left", "mirrorOf": "idle"}]
        self.assertEqual(self.read(BANK)["animations"], mended)

    def test_shows_a_state_whose_choice_lacks_its_list(self) -> None:
        hand = self.open("knight.aseprite")
        hand.click(hand.node("run"))
        graph = self.read(GRAPH)
        graph["states"][1]["animation"] = {"clip": "run"}
        (self.folder / GRAPH).write_text(json.dumps(graph))
        hand.find(".*'animation' must be.*", "form")

    def test_asks_before_anything_is_lost(self) -> None:
        hand = self.open("knight.aseprite")
        path = self.folder / GRAPH
        hand.fill("Note", "mine")
        theirs = path.read_text().replace("knight_fsm", "their_fsm")
        path.write_text(theirs)
        hand.find("Another program has changed.*")
        hand.press("ctrl+s")
        hand.click("Cancel")
        self.assertEqual(path.read_text(), theirs)
        hand.click("Load theirs")
        hand.find("their_fsm")
        hand.press("ctrl+z")
        hand.find("mine")

        path.write_text(theirs + "\n")
        hand.process.terminate()  # as the window's own button does
        hand.click("Cancel")
        self.assertIsNone(hand.process.poll())
        hand.process.terminate()
        hand.click("Save and close")
        self.assertEqual(path.read_text(), theirs + "\n")
        hand.click("Overwrite theirs")
        self.assertEqual((hand.process.wait(30), self.read(GRAPH)["description"]), (0, "mine"))

    def test_replays_the_last_seconds_with_their_inputs(self) -> None:
        hand = self.open("knight.aseprite")
        hand.press("space", "period", "period")
        hand.click(hand.node("run"), times=2)
        hand.press("period")
        wait_until(lambda: self.screen.shows(IDLE, RUN) == [RUN], "the run")
        now = hand.find("now")
        hand.click((now.left - 600, now.middle[1]))
        wait_until(lambda: self.screen.shows(IDLE, RUN) == [IDLE], "the past")
        hand.press("space")
        wait_until(lambda: self.screen.shows(IDLE, RUN) == [RUN], "the replay")
        hand.find("now")

        # The same inputs lead elsewhere after an edit.
        hand.press("Escape", "space")
        hand.click("Automatic", "form")
        hand.connect("run", "attack")
        hand.type("true")
        hand.press("Return")
        hand.click((now.left - 900, now.middle[1]))
        self.assertEqual(hand.all("enter attack"), [])
        hand.press("space")
        hand.find("enter attack")

        hand.click((now.left - 900, now.middle[1]))
        self.assertEqual(hand.all("now"), [])
        hand.click(hand.node("attack"), times=2)
        hand.find("now")


class DenseScreen(EditorCase):
    SCREEN = (2400, 1300, 192)

    def test_draws_at_the_screens_size_and_hits_what_it_draws(self) -> None:
        hand = self.open("knight.aseprite")
        button = hand.find("Pause")
        self.assertEqual(button.bottom - button.top, 32)
        hand.connect("run", "attack")
        self.save(hand)
        run = next(state for state in self.read(GRAPH)["states"] if state["name"] == "run")
        self.assertEqual(run["transitions"], [{"to": "idle"}, {"to": "attack"}])


if __name__ == "__main__":
    unittest.main()
