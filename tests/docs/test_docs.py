"""Holds the README and docs/ against the product. $ANIMGRAPH names the built command."""

import os
import pathlib
import re
import subprocess
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
HEADERS = ROOT / "include/animgraph"
PAGES = {page: page.read_text(encoding="utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}


class Docs(unittest.TestCase):
    def expect_documented(self, page, header, pattern):
        names = re.findall(pattern, (HEADERS / header).read_text(), re.MULTILINE)
        self.assertGreater(len(names), 5)
        self.assertEqual(
            [name for name in names if not re.search(rf"`{name}\b", PAGES[ROOT / "docs" / page])], []
        )

    def test_links_lead_somewhere(self):
        prose = {page: re.sub(r"```.*?```", "", text, flags=re.DOTALL) for page, text in PAGES.items()}
        links = [
            (page, link) for page, text in prose.items() for link in re.findall(r"\]\(([^)#]+)[^)]*\)", text)
        ]
        self.assertGreater(len(links), 10)
        self.assertEqual([link for page, link in links if not (page.parent / link).exists()], [])

    def test_links_to_headings_find_them(self):
        def anchors(page):
            headings = re.findall(r"^#+ (.*)", PAGES[page.resolve()], re.MULTILINE)
            return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]

        links = [
            (page, *link)
            for page, text in PAGES.items()
            for link in re.findall(r"\]\(([^)#]*)#([^)]+)\)", text)
        ]
        self.assertGreater(len(links), 100)
        lost = [
            (page.name, path, to)
            for page, path, to in links
            if to not in anchors(page.parent / (path or page.name))
        ]
        self.assertEqual(lost, [])

    def test_the_readme_lists_every_page(self):
        pages = [f"(docs/{page.name})" for page in ROOT.glob("docs/*.md")]
        self.assertEqual([page for page in pages if page not in PAGES[ROOT / "README.md"]], [])

    def test_the_packages_have_the_version(self):
        version = ".".join(re.findall(r"VERSION_\w+ (\d+)", (HEADERS / "config.hpp").read_text()))
        self.assertIn(f'"version": "{version}"', (ROOT / "tools/vcpkg/animgraph/vcpkg.json").read_text())
        self.assertIn(f"`animgraph/{version}`", PAGES[ROOT / "docs/packages.md"])

    def test_the_worked_traces_are_what_the_command_prints(self):
        graph, bank, *blocks = re.findall(r"```\w+\n(.*?)```", PAGES[ROOT / "docs/traces.md"], re.DOTALL)
        folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "graph.json").write_text(graph)
        (folder / "bank.json").write_text(bank)
        command = [os.environ["ANIMGRAPH"], "run", "--graph", "graph.json", "--bank", "bank.json", "-"]
        in_short_steps = (blocks[0].replace("step 0.4", "step 0.01 x40"), blocks[1])
        for script, trace in [*zip(blocks[::2], blocks[1::2]), in_short_steps]:
            self.assertEqual(subprocess.check_output(command, cwd=folder, input=script, text=True), trace)

    def test_every_diagnostic_code_is_listed(self):
        self.expect_documented("diagnostics.md", "diagnostic_code.hpp", r'return "([a-z-]+)"')

    def test_every_reason_is_listed(self):
        self.expect_documented("api.md", "result.hpp", r'return "([a-z_]+)"')

    def test_every_call_and_query_is_listed(self):
        public = (HEADERS / "system.hpp").read_text().split("\n private:")[0]
        names = re.findall(r"^  \w[\w:<>* ]* ([A-Z]\w+)\(", public, re.MULTILINE)
        self.assertGreater(len(names), 50)
        self.assertEqual([name for name in names if f"`{name}" not in PAGES[ROOT / "docs/api.md"]], [])

    def test_whole_json_examples_load_without_warnings(self):
        blocks = [
            block
            for text in PAGES.values()
            for block in re.findall(r"```jsonc?\n(\{\n.*?)```", text, re.DOTALL)
        ]
        self.assertGreater(len(blocks), 2)
        for block in blocks:
            with tempfile.TemporaryDirectory() as folder:
                path = pathlib.Path(folder, "example.json")
                path.write_text(block, encoding="utf-8")
                done = subprocess.run(
                    [os.environ["ANIMGRAPH"], "check", "--strict", path], capture_output=True, text=True
                )
                self.assertEqual(done.returncode, 0, done.stdout)


if __name__ == "__main__":
    unittest.main()
