"""Builds small games, with the library as a subproject or as copied headers."""

import json
import re
import shutil
import unittest

from games import BORROWED, BORROWING, BUILD, CMAKE_LISTS, FETCH_CONTENT, GAME, HERE, ONE_COMMAND, PRINTS
from games import BORROW_IN_GAME, ROOT, GameTest, blocks


class Ways(GameTest):
    def test_the_guide_builds_only_the_game_and_leaks_no_flags(self):
        self.write("CMakeLists.txt", CMAKE_LISTS)
        self.shell("unset CXXFLAGS; cmake -S . -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
        (unit,) = json.loads((self.folder / "build/compile_commands.json").read_text())
        self.assertEqual(re.findall(r" (-[WfOgm]\S*|-DANIM\S*)", unit["command"]), [])
        self.write("CMakeLists.txt", CMAKE_LISTS + BORROW_IN_GAME)  # the next test builds it header-only
        self.assertIn(PRINTS, self.shell(BUILD))
        self.shell("cmake --install build --prefix installed")
        self.assertFalse((self.folder / "installed").exists())

    def test_fetched_without_exceptions_in_both_modes_with_boost_json_from_source(self):
        (self.folder / "elsewhere").mkdir()
        handlers = (HERE / "boost_without_exceptions.hpp").read_text().replace("#pragma once", "")
        self.write("header_only.cpp", GAME + handlers)
        self.build_compiled(
            FETCH_CONTENT,
            f"{BORROWING} -DANIMGRAPH_URL='{self.repository_url()}' -DANIMGRAPH_BOOST_JSON=source"
            " -DANIMGRAPH_BOOST_INCLUDE_DIR=\"$PWD/elsewhere\" -DCMAKE_CXX_FLAGS='-fno-exceptions -fno-rtti'",
            "add_executable(header_only header_only.cpp)\n"
            "target_link_libraries(header_only PRIVATE animgraph::json)\n",
        )
        self.assertEqual(self.shell("build/header_only"), PRINTS)
        self.assertNotIn("boost_json", self.shell("ldd build/game build/header_only"))
        flags = self.shell("cat build/_deps/*/CMakeFiles/animgraph_compiled.dir/flags.make")
        self.assertIn("elsewhere", flags)
        self.assertRegex(flags, "-fno-exceptions .*-fexceptions")
        self.assertNotIn("elsewhere", self.shell("cat build/CMakeFiles/game.dir/flags.make"))


class Engines(GameTest):
    def test_a_shared_library_with_its_own_boost_json(self):
        shutil.copytree(HERE / "engine", self.folder, dirs_exist_ok=True)
        self.assertIn("jump at frame 2\n", self.shell(BUILD))

    def test_the_facade_page_with_copied_headers_and_one_command(self):
        self.shell("cd animgraph; rm -r CMakeLists.txt tools tests")
        self.write("game.cpp", blocks("cpp", "facade.md")[0])
        self.shell("g++ -std=c++20 -Ianimgraph/include -M game.cpp")  # header-only, it lacks no file either
        self.assertEqual(
            self.shell(ONE_COMMAND.replace("game.cpp", f"game.cpp {BORROWED}")), "draw 96\nwalk 2\n"
        )

    def test_a_frame_needs_no_boost(self):
        self.write("unit.cpp", "#include <animgraph/build.hpp>\n#include <animgraph/animgraph.hpp>\n")
        included = self.shell("g++ -std=c++20 -Ianimgraph/include -M unit.cpp")
        self.assertIn("animgraph/system.hpp", included)
        self.assertNotIn("boost", included)

    def test_the_strict_mode_objects_to_a_dropped_report_and_a_whole_dt(self):
        mistakes = 'LoadDirectory(manager, "."); manager.Bind({}); system.Update(16);'
        self.write("game.cpp", GAME.replace("system.Update(0.25);", f"{mistakes} system.Update(0.25);"))
        flags = "-std=c++20 -Ianimgraph/include -DANIMGRAPH_SEPARATE_COMPILATION -fsyntax-only -Werror"
        self.shell(f"g++ {flags} game.cpp")
        errors = self.shell(f"g++ {flags} -DANIMGRAPH_STRICT game.cpp", succeeds=False)
        found = [line for line in errors.splitlines() if ": error: " in line]
        self.assertEqual(
            [("nodiscard" in line, "16ms" in line) for line in found], [(1, 0), (1, 0), (0, 1)], errors
        )

    def test_wrong_traits_give_one_short_error(self):
        game = re.sub(r".*(json\.hpp|iostream|LoadDirectory|report|std::cout).*\n", "", GAME)
        for old, new, message in [
            ("using Entity = unsigned;", "", "using Entity"),
            ("Find(", "find(", "Find(World&, Entity)"),
            ("ForEachChunk(", "Each(", "ForEachChunk(World&, F&&)"),
            ("const Frame& frame", "Frame& frame", "Show(World&, Entity, const Frame&)"),
        ]:
            self.write("wrong.cpp", game.replace(old, new).replace("Entity e", "unsigned e"))
            errors = self.shell(
                "g++ -std=c++20 -Ianimgraph/include -DANIMGRAPH_SEPARATE_COMPILATION -fsyntax-only wrong.cpp",
                succeeds=False,
            )
            (error,) = [line for line in errors.splitlines() if ": error: " in line]
            self.assertIn(message, error)
            self.assertLess(len(errors.splitlines()), 15, errors)


class Compiled(GameTest):
    def test_a_subdirectory_without_exceptions_also_links_into_a_shared_library(self):
        self.write(
            "plugin.cpp", GAME.replace("int main()", "int Plugin()").replace("\n}\n", "\nreturn 0; }\n")
        )
        self.build_compiled(
            "add_subdirectory(animgraph)",
            f"{BORROWING} -DANIMGRAPH_BOOST_JSON=link -DCMAKE_CXX_FLAGS='-fno-exceptions -fno-rtti'",
            "add_library(plugin SHARED plugin.cpp)\n"
            "target_link_libraries(plugin PRIVATE animgraph::compiled)\n",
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
