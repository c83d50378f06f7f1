"""From an Aseprite file to a character that follows it: `init`, `repack` and CMake's animgraph_add_data."""

import pathlib
import subprocess
import unittest

from aseprite_files import cel, frame, layer, rgba, sprite, tags
from pack_case import COMMAND, B, G, PackCase, R

ROOT = pathlib.Path(__file__).resolve().parents[2]


def hero(colour, *names, hat=G):
    """Its tags are all on one frame, with a body of one pixel and a hat beside that."""
    listed = tags(*((name, 0, 0, 0, 0) for name in names or ["idle"]))
    cels = cel(0, (1, 1), rgba(colour)), cel(1, (1, 1), rgba(hat), at=(1, 0))
    return sprite((2, 1), frame(layer("body"), layer("hat"), listed, *cels))


class Following(PackCase):
    def ok(self, *arguments, status=0):
        done = self.run_command(*arguments)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout + done.stderr

    def body(self):
        return self.pictures(clip="idle")[0][0]

    def test_init_packs_and_writes_nothing_if_a_name_is_taken(self):
        self.write("art/hero.aseprite", hero(R, "idle", "run_left", "run_right"))
        self.ok("init", "art/hero.aseprite", "--out", "out")
        made = sorted(path.name for path in (self.folder / "out").iterdir())
        self.assertEqual(made, ["hero.json", "hero.png", "hero_animbank.json", "hero_animgraph.json"])
        self.assertIn(
            "1 graph and 1 bank loaded", self.ok("check", "--strict", "out", "--bind", "hero_fsm=hero")
        )
        self.assertIn("run_{direction}", (self.folder / "out/hero_animgraph.json").read_text())
        self.write("art/hero.aseprite", hero(B))
        self.assertIn("exists already", self.ok("init", "art/hero.aseprite", "--out", "out", status=1))
        self.assertEqual(self.body(), R)
        self.assertIn(
            "--grid is for pictures", self.ok("init", "art/hero.aseprite", "--grid", "1x1", status=1)
        )

    def test_repack_follows_an_import_even_if_the_bank_needs_the_new_tag(self):
        self.pack(hero(R), "--part", "hat")
        self.write(
            "data/bank.json", b'{"id": "b", "import": "../out/hero.json", "animations": [{"name": "new"}]}'
        )
        self.write("hero.aseprite", hero(B, "idle", "new", hat=R))
        self.assertEqual(self.ok("repack", "data"), "")
        self.ok("check", "--strict", "data")
        self.assertEqual((self.body(), self.pictures("hero_hat", "idle")[0][1]), (B, R))

    def test_a_damaged_source_fails_and_one_that_is_gone_warns_and_both_leave_the_files(self):
        self.pack(hero(R))
        self.write("hero.aseprite", hero(B)[:150])
        self.assertIn("hero.aseprite: error", self.ok("repack", "out", status=1))
        (self.folder / "hero.aseprite").unlink()
        self.assertRegex(self.ok("repack", "out"), "warning: its source '.*hero.aseprite' is gone")
        self.assertEqual(self.body(), R)

    def test_a_build_packs_again(self):
        def build(options):
            lists = f"""cmake_minimum_required(VERSION 3.21)
                project(game NONE)
                include("{ROOT}/tools/cmake/AnimgraphData.cmake")
                add_custom_target(game ALL)
                animgraph_add_data(game out STRICT {options})"""
            self.write("CMakeLists.txt", lists.encode())
            for step in [["-B", "build", f"-DANIMGRAPH_COMMAND={COMMAND}"], ["--build", "build"]]:
                subprocess.run(["cmake", *step], cwd=self.folder, check=True, stdout=subprocess.DEVNULL)

        self.write("my art/hero.aseprite", hero(R))
        build('SPRITES "my art/hero.aseprite" PACK_OPTIONS --part hat')
        self.assertEqual(self.body(), R)
        self.write("my art/hero.aseprite", hero(B, hat=R))
        build("")
        self.assertEqual((self.body(), self.pictures("hero_hat", "idle")[0][1]), (B, R))


if __name__ == "__main__":
    unittest.main()
