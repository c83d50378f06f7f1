"""Prints animators in gdb, through the visualizers of tools/debuggers."""

import re
import shlex
import shutil
import unittest
import xml.etree.ElementTree as ElementTree

from games import BORROWED, HERE, ROOT, GameTest


class Debuggers(GameTest):
    def gdb(self, *commands):
        steps = ["source animgraph/tools/debuggers/animgraph_gdb.py", "break Look", "run", *commands]
        printed = self.shell(
            "gdb -q -nx -batch " + shlex.join(f"-ex={step}" for step in steps) + " game 2>&1"
        )
        self.assertNotIn("Python Exception", printed)
        return re.findall(r"^\$\d+ = (.*)", printed, re.MULTILINE)

    def test_both_visualizers_read_the_animators_of_a_game(self):
        shutil.copy(HERE / "debugged/game.cpp", self.folder)
        self.shell(f"g++ -std=c++20 -g -Ianimgraph/include game.cpp {BORROWED} -lboost_json -o game")
        with self.subTest("gdb"):
            printed = self.gdb("p heroes[0]", "p heroes[1]", *(f"p extras[{e}]" for e in range(4)))
            self.assertEqual(printed, (HERE / "debugged/printed.expected").read_text().splitlines())
        with self.subTest("without a manager, and with one that is named"):
            unknown, known = self.gdb(
                "set $animgraph = 0", "p extras[2]", "up", "set $animgraph = &manager", "down", "p extras[2]"
            )
            self.assertRegex(unknown, r"^binding \d+, state 0, for names: .* = \{state_time = 1, speed = 1\}")
            self.assertEqual(known, printed[4])
        with self.subTest("the natvis file's expressions, which are plain C++"):
            items = ElementTree.parse(ROOT / "tools/debuggers/animgraph.natvis").findall(".//{*}Item")
            values = self.gdb(*("p " + item.text.replace("data_", "heroes[0].data_") for item in items))
            shown = ", ".join(f"{item.get('Name')} {value}" for item, value in zip(items, values))
            self.assertEqual(
                shown,
                "state 2, direction 1, bank's frame 74, state_time 0.125, speed 1, paused true, "
                "stopped false, holding false, detached false, just requested false",
            )


if __name__ == "__main__":
    unittest.main()
