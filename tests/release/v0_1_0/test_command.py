"""Uses each subcommand and flag of the command in $ANIMGRAPH, and of the previewer in $ANIMGRAPH_PREVIEW."""

import json
import os
import pathlib
import subprocess
import tempfile
import unittest
import unittest.mock

FOLDER = pathlib.Path(__file__).resolve().parent
GAME = FOLDER / "data/game"
HERO = GAME / "hero_animgraph.json"
GUARD = GAME / "guard_animgraph.json"
BANK = GAME / "hero_animbank.json"
EXPORT = FOLDER / "data/art/coin.json"
VERSION = r" \d+\.\d+\.\d+"


class ProgramTest(unittest.TestCase):
    variable = "ANIMGRAPH"

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.scratch = pathlib.Path(folder.name)

    def command(self, *arguments):
        return [os.path.abspath(os.environ[self.variable]), *map(str, arguments)]

    def run_program(self, *arguments, status=0, script=""):
        done = subprocess.run(
            self.command(*arguments),
            input=script,
            capture_output=True,
            encoding="utf-8",
            cwd=self.scratch,
            timeout=120,
        )
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done

    def output(self, *arguments, **options):
        return self.run_program(*arguments, **options).stdout

    def write(self, name, text):
        path = self.scratch / name
        path.write_text(text)
        return path

    def broken_graph(self):
        return self.write("broken.json", GUARD.read_text().replace('"to": "walk"', '"to": "wlak"'))


class Usage(ProgramTest):
    def test_version(self):
        self.assertRegex(self.output("--version"), "^animgraph" + VERSION)

    def test_help(self):
        for name in ("check", "run", "init", "convert", "diagram", "header"):
            self.assertIn(name, self.output("--help"))
            self.assertIn(name, self.output(name, "-h"))

    def test_wrong_use_exits_with_2(self):
        for arguments in (
            [],
            ["fly"],
            ["check"],
            ["check", "absent.json"],
            ["check", GUARD, "--bind", "guard_fsm"],
            ["check", GUARD, "--allow", "no-such-code"],
            ["check", GUARD, "--budget", "0"],
            ["run", "-"],
            ["run", "--bank", BANK, "--automatic", "-"],
            ["init", EXPORT, "--out", "made", "--id", "two words"],
            ["diagram", GUARD, "--format", "no-such-format"],
            ["header", GUARD, "--namespace", "1st"],
        ):
            with self.subTest(arguments):
                self.assertTrue(self.run_program(*arguments, status=2).stderr)

    def test_bad_data_exits_with_1(self):
        broken = self.broken_graph()
        for arguments in (
            ["check", broken],
            ["diagram", broken],
            ["header", broken],
            ["run", "--graph", broken, "-"],
        ):
            with self.subTest(arguments):
                done = self.run_program(*arguments, status=1)
                self.assertIn("[unknown-state]", done.stdout + done.stderr)


class Check(ProgramTest):
    def codes(self, *arguments):
        report = json.loads(self.output("check", "--json", *arguments))
        return {diagnostic["code"] for diagnostic in report["diagnostics"]}

    def test_an_error_has_its_place(self):
        self.broken_graph()
        self.assertRegex(
            self.output("check", "broken.json", status=1), r"^broken.json:5:15: error: .* \[unknown-state\]\n"
        )

    def test_json(self):
        self.broken_graph()
        report = json.loads(self.output("check", "broken.json", BANK, "--json", status=1))
        summary = {"ok": False, "errors": 1, "graphs": [], "banks": ["hero"]}
        self.assertEqual({key: report[key] for key in summary}, summary)
        self.assertEqual(report["warnings"], len(report["diagnostics"]) - 1)
        error = report["diagnostics"][0]
        place = {"file": "broken.json", "line": 5, "column": 15, "pointer": "/states/0/transitions/0/to"}
        self.assertEqual({key: error[key] for key in place}, place)
        self.assertEqual((error["severity"], error["code"]), ("error", "unknown-state"))
        self.assertTrue(error["message"])

    def test_a_folder(self):
        report = json.loads(self.output("check", GAME, "--json"))
        self.assertEqual((report["graphs"], report["banks"]), (["guard_fsm", "hero_fsm"], ["ghost", "hero"]))

    def test_bank(self):
        self.assertEqual(self.codes(GUARD), set())
        self.assertEqual(self.codes(GUARD, "--bank", BANK), {"unused-clip", "missing-sheet"})

    def test_bind(self):
        self.assertEqual(self.codes(GAME), {"condition-cycle"})
        codes = self.codes("--bind", "guard_fsm=ghost", "--bind", "hero_fsm=hero", GAME)
        self.assertLessEqual({"unused-clip", "turn-waits"}, codes)

    def test_sheets(self):
        self.assertEqual(self.codes(BANK), set())
        self.assertEqual(self.codes(BANK, "--sheets"), {"missing-sheet"})

    def test_automatic(self):
        self.assertEqual(self.codes(GUARD, "--automatic"), {"condition-cycle"})

    def test_allow(self):
        self.assertEqual(self.codes("--allow", "unused-clip", GUARD, "--bank", BANK), {"missing-sheet"})
        self.assertEqual(
            self.codes(GUARD, "--bank", BANK, "--allow", "unused-clip", "--allow", "missing-sheet"), set()
        )

    def test_budget(self):
        self.assertIn("not-decided", self.codes(HERO, "--budget", 1))

    def test_strict(self):
        self.assertNotIn("warning:", self.output("check", "--strict", GUARD))
        self.assertIn("[condition-cycle]", self.output("check", "--strict", HERO, status=1))


class Run(ProgramTest):
    def test_a_script_gives_the_recorded_trace(self):
        trace = self.output("run", "--graph", HERO, "--bank", BANK, FOLDER / "data/tour.script")
        self.assertEqual(trace, (FOLDER / "records/tour.trace").read_text())

    def test_automatic(self):
        script = "set speed 3\nstep 0\n"
        self.assertEqual(
            self.output("run", "--graph", GUARD, "-", script=script),
            "0.000000 enter idle\n0.000000 refused manual_graph\n",
        )
        self.assertEqual(
            self.output("run", "--graph", GUARD, "--automatic", "-", script=script),
            "0.000000 enter idle\n0.000000 exit idle\n0.000000 enter walk\n",
        )

    def test_a_bank_alone(self):
        self.assertEqual(
            self.output("run", "--bank", BANK, "-", script="play hurt\nstep 0.2\n"), "0.120000 finish hurt\n"
        )

    def test_complete_stands_in_for_a_bank(self):
        trace = self.output("run", "--graph", HERO, "-", script="force jab\nstep 1\ncomplete\nstep 0\n")
        self.assertTrue(trace.endswith("1.000000 exit jab\n1.000000 enter idle\n"), trace)

    def test_why(self):
        trace = self.output("run", "--graph", HERO, "-", script="why\n")
        self.assertIn("0.000000 why in idle\n", trace)
        self.assertIn("health <= 0", trace)

    def test_a_bad_script_is_not_played(self):
        done = self.run_program("run", "--graph", GUARD, "-", script="step 1\nfly\n", status=1)
        self.assertEqual(done.stdout, "")
        self.assertIn("[script]", done.stderr)


class Exports(ProgramTest):
    def loaded(self, path):
        report = json.loads(self.output("check", "--json", path))
        return report["graphs"] + report["banks"]

    def test_init_writes_beside_the_export_and_never_overwrites(self):
        export = self.write("coin.json", EXPORT.read_text())
        self.run_program("init", export)
        self.assertEqual(
            self.loaded("coin_animgraph.json") + self.loaded("coin_animbank.json"), ["coin_fsm", "coin"]
        )
        self.run_program("init", export, status=1)

    def test_init_with_out_and_id(self):
        self.run_program("init", self.write("coin.json", EXPORT.read_text()), "--out", "made", "--id", "gold")
        files = ["--graph", "made/gold_animgraph.json", "--bank", "made/gold_animbank.json"]
        self.assertEqual(self.loaded("made"), ["gold_fsm", "gold"])
        self.assertEqual(
            self.output("run", *files, "-", script="step 0.2\n"), "0.000000 enter spin\n0.150000 loop spin\n"
        )

    def test_convert(self):
        text = self.output("convert", EXPORT)
        (clip,) = json.loads(text)["animations"]
        frames = [(frame["srcRect"]["x"], frame["duration"]) for frame in clip["frames"]]
        self.assertEqual((clip["name"], clip["loop"], frames), ("spin", True, [(0, 0.1), (8, 0.05)]))
        self.assertEqual(self.loaded(self.write("converted.json", text)), ["coin"])


class Generators(ProgramTest):
    def test_diagram_formats(self):
        self.assertRegex(self.output("diagram", GUARD), r'(?s)^digraph.*"walk"')
        self.assertEqual(self.output("diagram", GUARD, "--format", "dot"), self.output("diagram", GUARD))
        self.assertRegex(self.output("diagram", GUARD, "--format", "mermaid"), r'(?s)^flowchart.*"walk"')

    def test_diagram_automatic(self):
        self.assertNotIn("dashed", self.output("diagram", GUARD))
        self.assertIn("dashed", self.output("diagram", GUARD, "--automatic"))

    def test_header_names(self):
        text = self.output("header", HERO, BANK)
        for space in "anim::hero_fsm anim::hero state parameter direction clip event window box".split():
            self.assertIn(f"namespace {space} {{", text)
        for constant in "kId kIdle kSpeed kW kRunStart kWhoosh kCombo kFist".split():
            self.assertRegex(text, rf"\b{constant}\b")

    def test_header_with_namespace_and_out(self):
        arguments = ["header", GAME, "--namespace", "game::art", "--out", "names.hpp"]
        header = self.scratch / "names.hpp"
        self.run_program(*arguments)
        self.assertIn("namespace game::art::guard_fsm {", header.read_text())
        os.utime(header, (1_000_000_000, 1_000_000_000))
        self.run_program(*arguments)
        self.assertEqual(header.stat().st_mtime, 1_000_000_000)


@unittest.skipUnless("ANIMGRAPH_PREVIEW" in os.environ, "the previewer is not built")
class Previewer(ProgramTest):
    variable = "ANIMGRAPH_PREVIEW"

    def test_version_and_help(self):
        self.assertRegex(self.output("--version"), "^animgraph-preview" + VERSION)
        self.assertIn("--automatic", self.output("--help"))
        self.assertEqual(self.output("-h"), self.output("--help"))

    def test_wrong_use_exits_with_2(self):
        for arguments in ([], [GUARD, "absent.json"], [GUARD, BANK, "--no-such-flag"]):
            with self.subTest(arguments):
                self.assertTrue(self.run_program(*arguments, status=2).stderr)

    def test_right_use_gets_as_far_as_the_window(self):
        with unittest.mock.patch.dict(os.environ, SDL_VIDEODRIVER="dummy"):
            self.assertTrue(self.run_program(GUARD, BANK, status=1).stderr)
            self.assertTrue(self.run_program(GUARD, BANK, "--automatic", status=1).stderr)


if __name__ == "__main__":
    unittest.main()
