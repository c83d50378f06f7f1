"""Holds what `diagram` and `header` print against Graphviz, the compiler and CMake."""

import json
import os
import pathlib
import re
import shutil
import subprocess
import tempfile
import unittest
import xml.etree.ElementTree as xml

ROOT = pathlib.Path(__file__).resolve().parents[2]
COMMAND = pathlib.Path(os.environ["ANIMGRAPH"]).resolve()
HERO = ROOT / "Gamedata/Animations/AnimationGraphs/platformer_hero_animgraph.json"
GROUPED = ROOT / "benchmarks/grouped_hero_animgraph.json"
ODD = ['say "hi"', "<b>x</b>", "a]-->b[", "{|}", "\\N\\", "&amp;", "`*x*`", "end", "é😀", "#35;", "fa:fa-car"]


def run(*arguments, text=None, status=0):
    done = subprocess.run(
        [str(part) for part in arguments], input=text, capture_output=True, encoding="utf-8"
    )
    assert (done.returncode == 0) == (status == 0), done.stdout + done.stderr
    return done.stdout + (done.stderr if status else "")


def graph(names, identity="g"):
    states = [
        {"name": name, "animation": "a", "transitions": [{"to": names[i - 1], "condition": name}]}
        for i, name in enumerate(names)
    ]
    return json.dumps({"id": identity, "defaultState": names[0], "states": states})


class FolderTest(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory(prefix="my game ")))

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path


class Diagram(FolderTest):
    def drawn(self, path, kind):
        svg = xml.fromstring(run("dot", "-Tsvg", text=run(COMMAND, "diagram", path)))
        return [
            " ".join(text.text.strip() for text in part.findall("{*}text"))
            for part in svg.findall(f".//*[@class='{kind}']")
        ]

    @unittest.skipUnless(shutil.which("dot"), "needs Graphviz")
    def test_shared_transitions_are_drawn_once_and_prefixes_grouped(self):
        self.assertEqual(self.drawn(HERO, "edge").count("health <= 0 priority 10"), 1)
        self.assertLessEqual(
            {"any state", "any state but hurt", "idle, walk, run, land"}, {*self.drawn(HERO, "node")}
        )
        self.assertEqual(self.drawn(HERO, "cluster"), ["attack"])

    @unittest.skipUnless(shutil.which("dot"), "needs Graphviz")
    def test_graphviz_shows_names_as_text(self):
        path = self.write("g.json", graph(ODD))
        self.assertEqual(sorted(self.drawn(path, "node")), sorted(["", *ODD]))
        self.assertEqual(sorted(self.drawn(path, "edge")), sorted(["", *ODD]))

    @unittest.skipUnless(shutil.which("dot"), "needs Graphviz")
    def test_groups_are_frames_with_arrows_of_their_own(self):
        self.assertEqual(self.drawn(GROUPED, "cluster"), ["ground", "air", "attacks"])
        edges = self.drawn(GROUPED, "edge")
        self.assertEqual([edges.count(label) for label in ["!grounded", "onEnd", "else"]], [2, 3, 2])
        self.assertRegex(
            run(COMMAND, "diagram", GROUPED), r'" input.attack " ltail=cluster_0 lhead=cluster_2'
        )

    @unittest.skipUnless(shutil.which("dot"), "needs Graphviz")
    def test_graphviz_has_no_complaint_about_any_scenario_with_groups(self):
        scenarios = [json.loads(path.read_text()) for path in ROOT.glob("tests/scenarios/logic/*.json")]
        graphs = [scenario["graph"] for scenario in scenarios if "graph" in scenario]
        self.assertGreater(len(graphs), 10)
        for document in graphs:
            text = run(COMMAND, "diagram", self.write("g.json", json.dumps(document)))
            done = subprocess.run(["dot", "-Tsvg"], input=text, capture_output=True, encoding="utf-8")
            self.assertEqual((done.returncode, done.stderr), (0, ""), text)

    def test_default_and_terminal_states_are_marked(self):
        self.assertIn('"death" peripheries=2', run(COMMAND, "diagram", HERO))
        chart = run(COMMAND, "diagram", HERO, "--format", "mermaid")
        for line in ['start((" ")) --> n0', 'n0("idle"):::first', 'n10[["death"]]']:
            self.assertIn(line, chart)

    def test_mermaid_gets_no_markup(self):
        chart = run(COMMAND, "diagram", self.write("g.json", graph(ODD)), "--format", "mermaid")
        labels = re.findall(r'^  n\d+\("(.*)"\)', chart, re.MULTILINE)
        self.assertEqual([re.sub(r"#(\d+);", lambda code: chr(int(code[1])), label) for label in labels], ODD)
        self.assertNotRegex(re.sub(r"#\d+;", "", "".join(labels)), r'["<>&`*|#:\\]')

    def test_mermaid_finds_no_statement_or_link_in_a_label(self):
        names = ["direction LR", "a direction  TB", "direction\u3000BT", "www.a.b", "    code", "\ufb02°x¶ß"]
        for path in [ROOT / "tests/cli/mistakes/mermaid_keyword.json", self.write("g.json", graph(names))]:
            chart = run(COMMAND, "diagram", path, "--format", "mermaid")
            self.assertNotRegex(chart, r'direction\s|www\.|"  |\ufb02°|¶ß')
        labels = re.findall(r'^  n\d+\("(.*)"\)', chart.replace("#8288;", ""), re.MULTILINE)
        self.assertEqual(
            [re.sub(r"#(\d+);", lambda code: chr(int(code[1])), label) for label in labels], names
        )


class Header(FolderTest):
    def test_any_name_gives_a_valid_distinct_constant(self):
        names = [
            *ODD,
            "walk_left",
            "walk left",
            "WalkLeft",
            "class",
            "9",
            "?",
            "??/",
            "a\0b",
            "a\nb",
            "_",
            "NULL",
        ]
        identities = ["class", "EOF", "a b", "a_b", "1", "linux", "std", "animgraph", "é"]
        for number, identity in enumerate(identities):
            self.write(f"data/{number}.json", graph(names, identity))
        header = run(COMMAND, "header", self.folder / "data", "--namespace", "game::names")
        spaces = re.findall(r"^namespace (game::\S+)", header, re.MULTILINE)
        constants = re.findall(r"HashedName (\w+)", header)[: len(names)]
        self.assertEqual((len({*spaces}), len({*constants})), (len(identities), len(names)))
        self.assertNotIn("__", header)
        checks = [
            f"static_assert({spaces[0]}::state::{constant} == std::string_view{{"
            + '"'
            + "".join(f"\\x{byte:02x}" for byte in name.encode())
            + f'", {len(name.encode())}}});\n'
            for constant, name in zip(constants, names)
        ]
        self.write("names.hpp", header)
        unit = self.write("unit.cpp", '#include <cstdio>\n#include "names.hpp"\n' + "".join(checks))
        run("g++", "-std=gnu++20", "-Wall", "-Werror", "-fsyntax-only", f"-I{ROOT}/include", unit)

    def test_the_values_of_a_string_get_constants(self):
        listed = {"weapon": ["sword", "long bow"], "class": ["", "sword"], "a.b": ["x"], "a_b": ["y"]}
        parameters = [{"name": name, "type": "string", "values": values} for name, values in listed.items()]
        document = json.loads(graph(["a"])) | {"parameters": [*parameters, {"name": "any", "type": "string"}]}
        header = run(COMMAND, "header", self.write("g.json", json.dumps(document)))
        self.assertEqual(len({*re.findall(r"^namespace value::(\w+)", header, re.MULTILINE)}), len(listed))
        self.write("names.hpp", header)
        unit = self.write(
            "unit.cpp",
            '#include "names.hpp"\nnamespace value = anim::g::value;\n'
            'static_assert(value::weapon::kSword == "sword" && value::weapon::kLongBow == "long bow");\n'
            'static_assert(value::graph_class::kUnnamed == "" && value::graph_class::kSword == "sword");\n',
        )
        run("g++", "-std=gnu++20", "-Wall", "-Werror", "-fsyntax-only", f"-I{ROOT}/include", unit)

    def test_groups_get_constants_that_calls_take(self):
        self.write("names.hpp", run(COMMAND, "header", GROUPED))
        unit = self.write(
            "unit.cpp",
            '#include <animgraph/system.hpp>\n#include "names.hpp"\n'
            "namespace group = anim::platformer_hero_fsm::group;\n"
            'static_assert(group::kGround == "ground" && group::kAttacks == "attacks");\n'
            "struct Traits {\n  using Entity = int;\n"
            "  static animgraph::Animator* Find(animgraph::Animator& world, int) { return &world; }\n"
            "  static void ForEach(animgraph::Animator& world, auto&& f) { f(0, world); }\n"
            "  static void Show(animgraph::Animator&, int, const animgraph::Frame&) {}\n};\n"
            "bool Attack(animgraph::AnimationSystem<animgraph::Animator, Traits>& system) {\n"
            "  return system.IsIn(0, group::kGround) && system.TransitionToState(0, group::kAttacks);\n}\n",
        )
        run("g++", "-std=gnu++20", "-Wall", "-Werror", "-fsyntax-only", f"-I{ROOT}/include", unit)

    def test_a_build_checks_the_data_and_follows_it(self):
        (call,) = re.findall(r"```cmake\n(.*?)```", (ROOT / "docs/editors.md").read_text(), re.DOTALL)
        self.write(
            "CMakeLists.txt",
            f'cmake_minimum_required(VERSION 3.21)\nproject(game CXX)\nadd_subdirectory("{ROOT}" animgraph)\n'
            f"add_executable(game game.cpp)\ntarget_link_libraries(game animgraph::animgraph)\n{call}",
        )
        self.write(
            "game.cpp",
            '#include <animgraph/animator.hpp>\n#include "names.hpp"\n'
            "animgraph::BasicAnimator<anim::hero_fsm::kRoom> animator;\n"
            'int main() { return anim::hero_fsm::state::kWalk != "walk"; }',
        )
        self.write("data/g.json", graph(["idle", "walk"], "hero_fsm"))
        clip = {"name": "a", "loop": True, "frames": [{"srcRect": dict(x=0, y=0, w=1, h=1), "duration": 1}]}
        sheet = str(ROOT / "Gamedata/Sprites/hero.png")
        self.write("data/b.json", json.dumps({"id": "hero", "spritesheetPath": sheet, "animations": [clip]}))
        run("cmake", "-S", self.folder, "-B", self.folder / "build", f"-DANIMGRAPH_COMMAND={COMMAND}")
        build = ["cmake", "--build", self.folder / "build"]
        self.assertIn("game.cpp", run(*build))
        run(self.folder / "build/game")
        self.assertNotIn("game.cpp", run(*build))
        self.write("data/g.json", graph(["idle", "stroll"], "hero_fsm"))
        self.assertIn("kWalk", run(*build, status=1))
        self.write("data/g.json", graph(["idle", "walk"], "hero_fsm"))
        self.write("data/new.json", graph(["idle"], "not an id"))
        self.assertIn("[id-style]", run(*build, status=1))


if __name__ == "__main__":
    unittest.main()
