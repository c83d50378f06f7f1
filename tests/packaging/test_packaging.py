"""Builds small games outside the checkout, with the files and commands that docs/ gives."""

import json
import pathlib
import re
import shutil
import subprocess
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
HERE = pathlib.Path(__file__).resolve().parent


def blocks(language, page="integration.md"):
    return re.findall(
        rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL
    )


CMAKE_LISTS, FETCH_CONTENT = blocks("cmake")
(GAME,) = blocks("cpp")
BUILD, ONE_COMMAND, INSTALL = blocks("sh")
PRINTS = "walk draws 96,48\n"


class GameTest(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory(prefix="my game ")))
        shutil.copytree(ROOT, self.folder / "animgraph", ignore=shutil.ignore_patterns("build", ".git"))
        self.write("game.cpp", GAME)

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")

    def shell(self, command, succeeds=True):
        done = subprocess.run(["bash", "-ec", command], cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode == 0, succeeds, done.stdout[-3000:] + done.stderr[-3000:])
        return done.stdout if succeeds else done.stderr

    def repository_url(self):
        self.shell(
            "cd animgraph; git init -qb main; git add .;"
            "git -c user.name=test -c user.email=test commit -qm test"
        )
        return (self.folder / "animgraph").as_uri()

    def install_and_move(self):
        self.shell(INSTALL + "mv installed moved; rm -r install-build animgraph/include animgraph/tools")

    def build_with(self, way, options=""):
        self.write("CMakeLists.txt", CMAKE_LISTS.replace("add_subdirectory(animgraph)", way))
        self.assertIn(PRINTS, self.shell(BUILD.replace("-B build", f"-B build {options}")))


class Ways(GameTest):
    def test_the_guide_builds_only_the_game_and_leaks_no_flags(self):
        self.write("CMakeLists.txt", CMAKE_LISTS)
        self.assertIn(PRINTS, self.shell(f"unset CXXFLAGS; export CMAKE_EXPORT_COMPILE_COMMANDS=ON; {BUILD}"))
        (unit,) = json.loads((self.folder / "build/compile_commands.json").read_text())
        self.assertEqual(re.findall(r" (-[WfOgm]\S*|-DANIM\S*)", unit["command"]), [])
        self.shell("cmake --install build --prefix installed")
        self.assertFalse((self.folder / "installed").exists())

    def test_fetch_content_with_boost_json_built_from_source(self):
        url = self.repository_url()
        flags = "-DANIMGRAPH_BOOST_JSON=source -DCMAKE_CXX_FLAGS='-fno-exceptions -fno-rtti'"
        self.write(
            "game.cpp", GAME + (HERE / "boost_without_exceptions.hpp").read_text().replace("#pragma once", "")
        )
        self.build_with(FETCH_CONTENT, f"-DANIMGRAPH_URL='{url}' {flags}")
        self.assertNotIn("boost_json", self.shell("ldd build/game"))

    def test_installed_moved_and_found(self):
        self.install_and_move()
        self.build_with("find_package(animgraph 0.1 REQUIRED)", '-DCMAKE_PREFIX_PATH="$PWD/moved"')


class Engines(GameTest):
    def test_a_shared_library_with_its_own_boost_json(self):
        shutil.copytree(HERE / "engine", self.folder, dirs_exist_ok=True)
        self.assertIn("jump at frame 2\n", self.shell(BUILD))

    def test_the_facade_page_with_copied_headers_and_one_command(self):
        self.shell("cd animgraph; rm -r CMakeLists.txt tools tests")
        self.write("game.cpp", blocks("cpp", "facade.md")[0])
        self.assertEqual(self.shell(ONE_COMMAND), "draw 96\nwalk 2\n")

    def test_a_frame_needs_no_boost_and_survives_the_macros_of_windows(self):
        headers = [path for path in (ROOT / "include").rglob("*.hpp")]
        standard = {line for path in headers for line in re.findall(r"#include <\w+>", path.read_text())}
        macros = [
            "min(a, b) !",
            "max(a, b) !",
            "near",
            "far",
            "small char",
            "interface struct",
            "ERROR 0",
            "IN",
            "OUT",
        ]
        lines = [*standard, *(f"#define {macro}" for macro in macros), "#include <animgraph/build.hpp>"]
        self.write("unit.cpp", "\n".join([*lines, "#include <animgraph/animgraph.hpp>\n"]))
        self.shell("g++ -std=c++20 -Ianimgraph/include -fsyntax-only -MD -MF unit.d unit.cpp")
        self.assertNotIn("boost", (self.folder / "unit.d").read_text())

    def test_wrong_traits_give_one_short_error(self):
        game = re.sub(r".*(json\.hpp|iostream|LoadDirectory|report|std::cout).*\n", "", GAME)
        for old, new, message in [
            ("using Entity = unsigned;", "", "using Entity"),
            ("Find(", "find(", "Find(World&, Entity)"),
            ("ForEachChunk(", "Each(", "ForEachChunk(World&, F&&)"),
            ("const Frame& frame", "Frame& frame", "Show(World&, Entity, const Frame&)"),
        ]:
            self.write("wrong.cpp", game.replace(old, new).replace("Entity e", "unsigned e"))
            errors = self.shell("g++ -std=c++20 -Ianimgraph/include -fsyntax-only wrong.cpp", succeeds=False)
            (error,) = [line for line in errors.splitlines() if ": error: " in line]
            self.assertIn(message, error)
            self.assertLess(len(errors.splitlines()), 15, errors)


class Compiled(GameTest):
    """The guide's game with animgraph::compiled. The tests vary the way in, and Boost.JSON's source."""

    def build_compiled(self, way, options="", more=""):
        lists = CMAKE_LISTS.replace("add_subdirectory(animgraph)", way)
        self.write("CMakeLists.txt", lists.replace("animgraph::json", "animgraph::compiled") + more)
        self.assertIn(
            PRINTS, self.shell(BUILD.replace("-B build", f"-B build -G 'Unix Makefiles' {options}"))
        )
        (included,) = (self.folder / "build/CMakeFiles/game.dir").glob("game.cpp*.d")
        self.assertIn("animgraph/json.hpp", included.read_text())
        self.assertNotIn("boost", included.read_text())

    def test_a_subdirectory_without_exceptions_also_links_into_a_shared_library(self):
        self.write(
            "plugin.cpp", GAME.replace("int main()", "int Plugin()").replace("\n}\n", "\nreturn 0; }\n")
        )
        self.build_compiled(
            "add_subdirectory(animgraph)",
            "-DANIMGRAPH_BOOST_JSON=link -DCMAKE_CXX_FLAGS='-fno-exceptions -fno-rtti'",
            "add_library(plugin SHARED plugin.cpp)\n"
            "target_link_libraries(plugin PRIVATE animgraph::compiled)\n",
        )

    def test_fetched_with_a_boost_that_only_the_compiled_part_sees(self):
        (self.folder / "elsewhere").mkdir()
        self.build_compiled(
            FETCH_CONTENT,
            f"-DANIMGRAPH_URL='{self.repository_url()}' -DANIMGRAPH_BOOST_JSON=source"
            ' -DANIMGRAPH_BOOST_INCLUDE_DIR="$PWD/elsewhere" -DCMAKE_CXX_FLAGS=-fno-exceptions',
        )
        self.assertIn(
            "elsewhere", self.shell("cat build/_deps/*/CMakeFiles/animgraph_compiled.dir/flags.make")
        )
        self.assertNotIn("elsewhere", self.shell("cat build/CMakeFiles/game.dir/flags.make"))

    def test_installed_and_moved_with_the_engines_own_boost_json(self):
        self.install_and_move()
        self.write("engine.cpp", "#include <boost/json/src.hpp>\n")
        self.build_compiled(
            "find_package(animgraph REQUIRED)\nfind_package(animgraph REQUIRED)",
            '-DCMAKE_PREFIX_PATH="$PWD/moved" -DANIMGRAPH_BOOST_JSON=external',
            "target_sources(game PRIVATE engine.cpp)\n",
        )

    def test_src_hpp_without_the_macro_gives_one_error(self):
        self.write("src.cpp", "#include <animgraph/src.hpp>\n")
        errors = self.shell("g++ -std=c++20 -Ianimgraph/include -fsyntax-only src.cpp", succeeds=False)
        (error,) = [line for line in errors.splitlines() if ": error: " in line]
        self.assertIn("needs ANIMGRAPH_SEPARATE_COMPILATION", error)

    def test_header_only_files_may_all_include_every_header(self):
        headers = [path.name for path in (ROOT / "include/animgraph").glob("*.hpp") if path.name != "src.hpp"]
        self.write("unit.cpp", "".join(f"#include <animgraph/{name}>\n" for name in headers))
        self.shell("g++ -std=c++20 -Ianimgraph/include -fPIC -c unit.cpp; g++ -shared unit.o unit.o")


if __name__ == "__main__":
    unittest.main()
