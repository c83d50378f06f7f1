"""Runs the built command, named by $ANIMGRAPH, as a user would."""

import json
import os
import pathlib
import subprocess
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
DATA = ROOT / "Gamedata/Animations"
GRAPH = DATA / "AnimationGraphs/thesee_animgraph.json"
BANK = DATA / "AnimationBanks/thesee_animbank.json"


def animgraph(*arguments, script=""):
    command = [os.environ["ANIMGRAPH"], *map(str, arguments)]
    return subprocess.run(command, input=script, capture_output=True, encoding="utf-8", timeout=120)


class CommandTest(unittest.TestCase):
    def edited(self, source, old, new):
        """A copy of `source` with one change."""
        path = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()), source.name)
        path.write_text(source.read_text().replace(old, new, 1))
        return path

    def expect(self, done, status, text):
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        self.assertIn(text, done.stdout + done.stderr)


class Check(CommandTest):
    def test_shipped_data_is_clean(self):
        self.expect(
            animgraph("check", "--strict", DATA), 0, "8 graphs and 12 banks loaded; 0 errors, 0 warnings"
        )

    def test_a_part_is_held_against_its_bank(self):
        hat = self.edited(BANK, '"thesee"', '"hat"')
        self.expect(animgraph("check", "--strict", BANK, hat, "--part", "hat=thesee"), 0, "2 banks loaded")
        longer = self.edited(hat, '"loop": true', '"loop": true, "order": "pingpong"')
        self.expect(animgraph("check", BANK, longer, "--part", "hat=thesee"), 1, "frames in part 'hat'")
        self.expect(animgraph("check", BANK, "--part", "hat=thesee"), 1, "no bank 'hat' is loaded")
        self.expect(animgraph("check", BANK, "--part", "hat"), 2, "helmet=hero")

    def test_an_error_is_located(self):
        path = self.edited(GRAPH, '"to": "walk"', '"to": "wlak"')
        self.expect(animgraph("check", path), 1, f"{path}:9:17: error: ")

    def test_a_warning_fails_only_when_strict(self):
        path = self.edited(GRAPH, '"condition"', '"conditon"')
        self.expect(animgraph("check", path), 0, "[unknown-key]")
        self.expect(animgraph("check", "--strict", path), 1, "[unknown-key]")

    def test_conditions_count_only_when_automatic(self):
        path = self.edited(GRAPH, "velocity > 0", "he moves")
        self.expect(animgraph("check", path), 0, "0 errors")
        self.expect(animgraph("check", "--automatic", path), 1, "[condition-syntax]")

    def test_graphs_are_held_against_the_bank(self):
        self.expect(animgraph("check", GRAPH, BANK, GRAPH, "--bank", BANK), 0, "1 graph and 1 bank loaded")
        self.expect(
            animgraph("check", GRAPH, "--bank", self.edited(BANK, '"run"', '"Run"')), 1, "did you mean 'Run'?"
        )
        self.expect(animgraph("check", BANK, "--bank", GRAPH), 1, "--bank needs a bank")

    def test_each_shipped_graph_is_proved_with_its_bank(self):
        ids = [json.loads(path.read_text())["id"] for path in DATA.glob("AnimationBanks/*")]
        borrowed = dict.fromkeys(["ranger_winter", "doll", "doll_hat", "doll_staff"], "ranger")
        binds = [f"--bind={borrowed.get(bank, bank)}_fsm={bank}" for bank in ids]
        self.expect(animgraph("check", "--strict", "--automatic", DATA, *binds), 0, "0 warnings")
        self.expect(animgraph("check", DATA, "--bind", "thesee_fsm=these"), 1, "did you mean 'thesee'?")
        self.assertEqual(animgraph("check", DATA, "--bind", "thesee").returncode, 2)

    def test_a_pattern_binds_many_banks(self):
        folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        for number in range(50):
            (folder / f"{number}.json").write_text(json.dumps({"id": f"skin_{number}", "import": str(BANK)}))
        poor = self.edited(self.edited(BANK, '"thesee"', '"skin_poor"'), '"run"', '"jog"')
        skins = ["check", "--allow=missing-sheet", GRAPH, folder]
        self.expect(
            animgraph(*skins, "--strict", "--bind", "thesee_fsm=skin_*"), 0, "50 banks loaded; 0 errors"
        )
        for pair in ["thesee_fsm=skin_*", "*=skin_*", "*_fsm=*_poor"]:
            done = animgraph(*skins, poor, "--bind", pair)
            self.expect(done, 1, "bank 'skin_poor' has no such clip")
            self.expect(done, 1, "1 error,")
        self.expect(animgraph(*skins, "--bind", "thesee_fsm=skn_*"), 1, "'skn_*'")
        self.expect(animgraph(*skins, "--bind", "hero*=skin_*"), 1, "[unknown-graph]")

    def test_a_star_on_both_sides_pairs_namesakes(self):
        done = animgraph("check", "--strict", DATA, "--bind", "*_fsm=*", "--part", "doll_*=doll")
        self.expect(done, 0, "0 warnings")
        self.assertNotIn("no bank was given", done.stdout)

    def test_each_graph_is_told_its_room(self):
        done = animgraph("check", DATA)
        self.expect(done, 0, "room: 'thesee_fsm' needs 0 bytes, or 8 if it is bound as automatic\n")
        self.assertRegex(done.stdout, r"'action_hero_fsm' needs (\d+) bytes; .* BasicAnimator<\1>\n")
        self.expect(animgraph("check", GRAPH, "--automatic"), 0, "needs 8 bytes\n")
        notes = self.edited(GRAPH, "velocity > 0", "he moves")
        self.assertEqual(
            json.loads(animgraph("check", "--json", notes).stdout)["rooms"],
            [{"graph": "thesee_fsm", "room": 0, "automaticRoom": None}],
        )

    def test_proofs_warn(self):
        path = self.edited(GRAPH, "velocity > 0 && velocity < 150", "velocity > 0")
        self.expect(animgraph("check", "--automatic", path), 0, f"{path}:10:37: warning: ")
        self.expect(animgraph("check", "--automatic", "--strict", path), 1, "[shadowed]")

    def test_a_warning_can_be_allowed_and_the_budget_chosen(self):
        tight = ["check", "--strict", "--automatic", "--budget", 1, GRAPH]
        self.expect(animgraph(*tight), 1, "[not-decided]")
        self.expect(animgraph(*tight, "--allow", "not-decided"), 0, "0 warnings")
        self.expect(animgraph("check", GRAPH, "--allow", "not-decidde"), 2, "no diagnostic has this code")
        self.expect(animgraph("check", GRAPH, BANK), 0, "no bank was given for 1 graph")

    def test_a_file_name_cannot_send_escape_codes(self):
        path = self.edited(GRAPH, "{", "{{")
        path = path.rename(path.with_name("\x1b[2J\x9b" + os.fsdecode(b"\xff.json")))
        self.assertEqual(json.loads(animgraph("check", "--json", path).stdout)["errors"], 1)
        for done in [
            animgraph("check", "--json", path),
            animgraph("check", path),
            animgraph("diagram", GRAPH, path),
        ]:
            self.assertNotRegex(done.stdout + done.stderr, "[\x1b\x9b]")

    def test_unused_clips_and_sheets(self):
        graph = self.edited(GRAPH, '"animation": "run"', '"animation": "walk"')
        self.expect(animgraph("check", graph, "--bank", BANK), 0, "plays clip 'run' [unused-clip]")
        missing = self.edited(BANK, "Gamedata/Sprites/hero.png", "art/hero.png")
        self.expect(animgraph("check", missing), 0, "0 warnings")
        self.expect(animgraph("check", missing, "--sheets"), 0, "[missing-sheet]")
        self.expect(animgraph("check", GRAPH, "--bank", missing), 0, "[missing-sheet]")
        (missing.parent / "art").mkdir()
        (missing.parent / "art/hero.png").write_text("not a picture")
        self.expect(animgraph("check", missing, "--sheets"), 0, "is not a PNG")
        (missing.parent / "art/hero.png").write_bytes((ROOT / "Gamedata/Sprites/chest.png").read_bytes())
        self.expect(animgraph("check", missing), 0, "[sheet-too-small]")

    def test_json_has_every_field(self):
        path = self.edited(GRAPH, '"to": "walk"', '"to": "wlak"')
        report = json.loads(animgraph("check", "--json", path, BANK).stdout)
        self.assertIn("did you mean 'walk'?", report["diagnostics"][0].pop("message"))
        found = {"severity": "error", "code": "unknown-state", "file": str(path), "line": 9, "column": 17}
        found["pointer"] = "/states/0/transitions/0/to"
        self.assertEqual(
            report,
            {
                "ok": False,
                "errors": 1,
                "warnings": 0,
                "graphs": [],
                "banks": ["thesee"],
                "diagnostics": [found],
            },
        )


class Run(CommandTest):
    def test_only_the_trace_goes_to_standard_output(self):
        done = animgraph(
            "run",
            "--graph",
            GRAPH,
            "--automatic",
            "-",
            script='\ufeffstep -1\r\nset "velocity" 200 # go\nstep 11',
        )
        self.assertEqual(done.stdout, "0.000000 enter idle\n0.000000 exit idle\n0.000000 enter run\n")
        self.expect(done, 0, "<stdin>:3:6: warning: this step counts as 10 s")

    def test_a_bad_line_is_located_and_nothing_is_played(self):
        for line, message in [
            ("stpe 1", "2:1: error: unknown command 'stpe'; did you mean 'step'?"),
            ("step fast", "2:6: error: expected a number"),
            ("step 1 60", "2:8: error: expected a count"),
            ("to", "2:1: error: a word is missing"),
            ("to big jump", "2:8: error: too many words"),
            ('to "big', "2:4: error: this quote is never closed"),
        ]:
            done = animgraph("run", "--bank", BANK, "-", script=f"show\n{line}\n")
            self.expect(done, 1, message)
            self.assertEqual(done.stdout, "")

    def test_a_default_equals_the_same_digits_in_a_condition(self):
        source = ROOT / "tests/cli/mistakes/default_differs_from_literal.json"
        self.expect(animgraph("run", "--graph", source, "-", script="step 0"), 0, "enter b")

    def test_names_cannot_send_escape_codes(self):
        path = self.edited(BANK, '"footstep"', '"\\u001b[2J"')
        self.assertEqual(
            animgraph("run", "--bank", path, "-", script="play walk\nstep 0").stdout,
            "0.000000 event \\u001B[2J\n",
        )


class Exports(CommandTest):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.export = self.folder / "my knight.json"
        (self.folder / "k.png").write_bytes((ROOT / "Gamedata/Sprites/chest.png").read_bytes())
        tags = [{"name": 'say "hi"', "from": 0, "to": 0, "repeat": "2"}, {"name": "Idle", "from": 1, "to": 2}]
        frames = {f"{i}": {"frame": {"x": 8 * i, "y": 0, "w": 8, "h": 8}, "duration": 300} for i in range(3)}
        self.export.write_text(json.dumps({"frames": frames, "meta": {"image": "k.png", "frameTags": tags}}))

    def test_convert_prints_tidy_numbers(self):
        done = animgraph("convert", self.export)
        self.expect(done, 0, '{ "srcRect": { "x": 8, "y": 0, "w": 8, "h": 8 }, "duration": 0.3 }')
        self.assertEqual(json.loads(done.stdout)["spritesheetPath"], f"{self.folder}/k.png")
        self.expect(animgraph("convert", GRAPH), 1, "this is a graph")

    def test_convert_keeps_the_keys_of_clips(self):
        keys = {"order": "pingpong", "motion": [[0.1, 0]] * 4, "curves": {"alpha": [0.3]}, "data": {"id": 7}}
        pattern = {"name": "*_left", "mirrorOf": "*"}
        clip = {"name": "a", "loop": True, "frameRange": {"start": 0, "end": 2, "frameDuration": 1}, **keys}
        grid = {"spritesheetPath": "s.png", "frameWidth": 8, "frameHeight": 8, "columns": 8}
        (self.folder / "base.json").write_text(json.dumps({"id": "base", **grid, "animations": [clip]}))
        skin = self.folder / "skin.json"
        skin.write_text(
            json.dumps(
                {"id": "red", "import": "base.json", "spritesheetPath": "r.png", "animations": [pattern]}
            )
        )
        bank = json.loads(animgraph("convert", skin).stdout)
        first, second = bank["animations"]
        self.assertEqual([frame["srcRect"]["x"] for frame in first.pop("frames")], [0, 8, 16])
        self.assertEqual((first, second), ({"name": "a", "loop": True, **keys}, pattern))
        self.assertEqual(bank["spritesheetPath"], "r.png")

    def test_init_gives_files_that_pass_and_play(self):
        for folder in [self.folder, self.folder / "new/data"]:
            self.expect(animgraph("init", self.export, "--out", folder), 0, "2 of 2 clips")
            graph, bank = folder / "my_knight_animgraph.json", folder / "my_knight_animbank.json"
            self.expect(animgraph("check", "--strict", folder), 0, "1 graph and 1 bank loaded")
            self.expect(animgraph("check", "--strict", graph, "--bank", bank), 0, "0 warnings")
            played = animgraph("run", "--graph", graph, "--bank", bank, "-", script="show")
            self.expect(played, 0, "state=Idle clip=Idle frame=0 rect=8,0,8,8")

    def test_init_keeps_names_apart(self):
        for name in ["hero.idle", "hero.run", "bat.aseprite", "герой_1", "враг_1"]:
            export = self.folder / f"{name}.json"
            export.write_bytes(self.export.read_bytes())
            self.expect(animgraph("init", export), 0, "Wrote")
        self.expect(animgraph("init", self.export, "--id", "rider"), 0, "'rider_fsm'")
        self.assertEqual(animgraph("init", self.export, "--id", "../up").returncode, 2)
        report = json.loads(animgraph("check", "--strict", "--json", self.folder).stdout)
        self.assertEqual((report["ok"], len(report["banks"])), (True, 6))
        self.assertLess({"hero_idle", "hero_run", "bat", "rider"}, set(report["banks"]))

    def test_init_overwrites_nothing(self):
        graph = self.folder / "my_knight_animgraph.json"
        graph.write_text("mine")
        self.expect(animgraph("init", self.export), 1, "exists already")
        self.assertEqual(graph.read_text(), "mine")
        self.assertEqual(sorted(self.folder.glob("*.json")), [self.export, graph])
        self.expect(animgraph("init", BANK, "--out", self.folder), 1, "needs an export")


class Use(CommandTest):
    def test_wrong_use_exits_with_2(self):
        for arguments in [
            [],
            ["chek"],
            ["check"],
            ["check", "no/such/file"],
            ["check", GRAPH, "--fast"],
            ["run", "-"],
        ]:
            self.assertEqual(animgraph(*arguments).returncode, 2, arguments)

    def test_help(self):
        self.expect(animgraph("--help"), 0, "Exit status")
        self.expect(animgraph("check", "--help"), 0, "--strict")
        self.expect(animgraph("run", "--help"), 0, "step SECONDS [xN]")


if __name__ == "__main__":
    unittest.main()
