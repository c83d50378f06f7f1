"""Each command that writes gives whole files or none, spares its inputs, and names the cause of a failure."""

import json
import os
import pathlib
import resource
import shutil
import subprocess
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
COMMAND = pathlib.Path(os.environ["ANIMGRAPH"]).resolve()
GRAPH, BANK, EXPORT = "data/hero_animgraph.json", "data/hero_animbank.json", "data/hero.json"
WRITERS = [["header", GRAPH, BANK], ["diagram", GRAPH], ["convert", BANK]]


class Output(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        shutil.copytree(ROOT / "examples/arena/data", self.folder / "data")
        self.old = self.folder / "old.txt"
        self.old.write_text("old")

    def run_command(self, *arguments, most_bytes=None, **options):
        def limit():
            if most_bytes is not None:
                resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes))

        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "input": "step 0.1 x9999", **options}
        return subprocess.run([COMMAND, *arguments], cwd=self.folder, text=True, preexec_fn=limit, **options)

    def contents(self):
        return {path: path.is_file() and path.read_bytes() for path in self.folder.rglob("*")}

    def fails(self, *arguments, cause, **options):
        before = self.contents()
        done = self.run_command(*arguments, **options)
        self.assertEqual((done.returncode, self.contents()), (1, before), done.stderr)
        self.assertIn(cause, done.stderr)

    def test_out_gets_what_would_be_printed(self):
        for writer in WRITERS:
            self.assertEqual(self.run_command(*writer, "--out", "new/deep/file").returncode, 0)
            self.assertEqual(os.listdir(self.folder / "new/deep"), ["file"])
            self.assertEqual((self.folder / "new/deep/file").read_text(), self.run_command(*writer).stdout)

    def test_a_write_that_fails_halfway_changes_nothing(self):
        for writer in WRITERS:
            for out in ["old.txt", "new/deep/file"]:
                self.fails(*writer, "--out", out, most_bytes=100, cause="File too large")
        self.fails("init", EXPORT, "--out", "new", most_bytes=100, cause="File too large")

    def test_init_leaves_no_first_file_when_the_second_fails(self):
        self.run_command("init", EXPORT, "--out", "whole")
        first, second = [
            (self.folder / f"whole/hero_anim{kind}.json").stat().st_size for kind in ["bank", "graph"]
        ]
        self.assertLess(first, second)
        self.fails("init", EXPORT, "--out", "other", most_bytes=first, cause="hero_animgraph.json: error")

    def test_no_input_is_overwritten(self):
        (self.folder / "soft").symlink_to(GRAPH)
        (self.folder / "alias").symlink_to("data")
        os.link(self.folder / GRAPH, self.folder / "hard")
        for out in [GRAPH, "soft", "hard", "alias/hero_animgraph.json", f"absent/../{GRAPH}"]:
            for writer in [["header", "data"], ["diagram", GRAPH]]:
                self.fails(*writer, "--out", out, cause="would overwrite the input")
        skin = {"id": "skin", "import": BANK}
        (self.folder / "skin.json").write_text(json.dumps(skin))
        for out in [BANK, EXPORT]:
            for writer in [["header", GRAPH, "skin.json"], ["convert", "skin.json"]]:
                self.fails(*writer, "--out", out, cause="would overwrite the input")

    def test_what_is_in_the_way_is_named(self):
        (self.folder / "loop").symlink_to("absent/../loop")
        for out, cause in [
            ("data", "it is a folder"),
            ("new/", "it is a folder"),
            ("old.txt/file", "old.txt' is not a folder"),
            ("loop", "symbolic links"),
        ]:
            self.fails("header", GRAPH, "--out", out, cause=cause)

    @unittest.skipIf(os.geteuid() == 0, "root may write anywhere")
    def test_permissions_are_heeded(self):
        self.old.chmod(0o444)
        (self.folder / "shut").mkdir(0o555)
        for out in ["old.txt", "shut/file"]:
            self.fails("header", GRAPH, "--out", out, cause="Permission denied")
        self.fails("header", GRAPH, "--out", "shut/new/file", cause="missing, and cannot be made: Permission")

    def test_a_link_and_the_permissions_stay(self):
        self.old.chmod(0o640)
        for link, target in [("link", self.old), ("dangling", self.folder / "later.txt")]:
            (self.folder / link).symlink_to(target.name)
            self.run_command("header", GRAPH, "--out", link)
            self.assertTrue((self.folder / link).is_symlink())
            self.assertIn("kRoom", target.read_text())
        self.assertEqual(self.old.stat().st_mode & 0o777, 0o640)

    def test_a_pipe_is_written_to_and_not_replaced(self):
        os.mkfifo(pipe := self.folder / "pipe")
        with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
            self.assertEqual(self.run_command("header", GRAPH, "--out", "pipe").returncode, 0)
            self.assertIn("kRoom", reader.read())
        self.assertTrue(pipe.is_fifo())

    def test_standard_output_names_the_cause_too(self):
        for arguments in [
            *WRITERS,
            ["check", "data"],
            ["run", "--graph", GRAPH, "--bank", BANK, "-"],
            ["--help"],
        ]:
            with tempfile.TemporaryFile() as file:
                self.fails(*arguments, stdout=file, most_bytes=10, cause="standard output: File too large")


if __name__ == "__main__":
    unittest.main()
