"""Gives the built command, named by $ANIMGRAPH, folders as games really keep them."""

import json
import os
import pathlib
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
CASES = ROOT / "tests/json/cases"
GRAPH = ROOT / "Gamedata/Animations/AnimationGraphs/thesee_animgraph.json"


class Folders(unittest.TestCase):
    def setUp(self):
        self.scratch = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        shutil.copytree(CASES / "folder", self.scratch / "assets")

    def animgraph(self, *arguments, status=0):
        command = [os.path.abspath(os.environ["ANIMGRAPH"]), *map(str, arguments)]
        done = subprocess.run(command, input="", capture_output=True, encoding="utf-8", cwd=self.scratch)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout + done.stderr

    def test_other_json_is_counted(self):
        self.assertEqual(
            self.animgraph("check", "--strict", "assets"),
            "0 graphs and 1 bank loaded; 0 errors, 0 warnings; 4 other JSON files passed over\n",
        )
        report = json.loads(self.animgraph("check", "--json", "assets", "--bank", "./assets/cat.json"))
        self.assertEqual((report["banks"], report["passedOver"]), (["cat"], 4))
        self.assertEqual(report["passedOverFiles"][0], "assets/config.json")

    def test_a_named_file_must_be_ours(self):
        for paths in (["assets/cat.json"], ["assets"], []):
            self.assertIn("[unknown-kind]", self.animgraph("check", *paths, "assets/config.json", status=1))

    def test_header_passes_over_other_json_and_does_not_overwrite_it(self):
        shutil.copy(GRAPH, self.scratch / "assets")
        self.assertIn("thesee_fsm", self.animgraph("header", "assets"))
        self.animgraph("header", "assets", "--out", "assets/config.json", status=1)

    def test_each_command_names_another_format(self):
        (self.scratch / "hero.tres").write_text('[gd_resource type="SpriteFrames" format=3]\n')
        for arguments in (["check"], ["convert"], ["diagram"], ["run", "-", "--bank"]):
            self.assertIn("this is a Godot resource", self.animgraph(*arguments, "hero.tres", status=1))

    def test_each_olympe_file_gets_one_error(self):
        self.assertIn("2 errors, 0 warnings\n", self.animgraph("check", CASES / "olympe", status=1))

    def test_the_advice_for_two_exports_of_one_name_works(self):
        for folder in "ab":
            (self.scratch / "art" / folder).mkdir(parents=True)
            shutil.copy(CASES / "exports/layer_group.json", self.scratch / "art" / folder / "hero.json")
        advice = re.search("'animgraph (init .*)'", self.animgraph("check", "art", status=1))[1]
        self.animgraph(*shlex.split(advice.replace("NAME", "rival")))
        report = json.loads(self.animgraph("check", "--strict", "--json", "art"))
        self.assertEqual(report["banks"], ["hero", "rival"])


if __name__ == "__main__":
    unittest.main()
