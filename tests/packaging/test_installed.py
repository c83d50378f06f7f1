"""Finds the installed library, after its folder was moved, through CMake and pkg-config."""

import re
import shutil
import unittest

from games import BORROW_IN_GAME, BORROWED, BORROWING, BUILD, CMAKE_LISTS, HERE, PKG_CONFIG, PRINTS, ROOT
from games import GameTest

MOVED = '-DCMAKE_PREFIX_PATH="$PWD/moved"'
NO_BOOST = (
    "-DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON"
    " -DCMAKE_FIND_ROOT_PATH=/none -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY"
)


class Games(GameTest):
    def test_the_json_target_brings_the_headers_and_boost(self):
        self.install_and_move()
        lists = CMAKE_LISTS.replace("add_subdirectory(animgraph)", "find_package(animgraph 0.1 REQUIRED)")
        self.write("CMakeLists.txt", lists + BORROW_IN_GAME)
        self.assertIn(PRINTS, self.shell(BUILD.replace("-B build", f"-B build {MOVED}")))
        self.shell("g++ -std=c++20 -Imoved/include -M game.cpp")  # header-only, it lacks no file either

    def test_compiled_with_the_engines_own_boost_json(self):
        self.install_and_move()
        self.build_compiled(
            "find_package(animgraph REQUIRED)\nfind_package(animgraph REQUIRED)",
            f"{MOVED} {BORROWING} -DANIMGRAPH_BOOST_JSON=external -DENGINES_BOOST=boost_json",
            "target_link_libraries(animgraph_compiled PRIVATE ${ENGINES_BOOST})\n",
        )
        errors = self.shell("cmake -B build -DENGINES_BOOST=; cmake --build build", succeeds=False)
        self.assertIn("undefined reference to `boost::json", errors)

    def test_pkg_config(self):
        self.install_and_move()
        command = PKG_CONFIG.replace("installed", "moved").replace("game.cpp", f"game.cpp {BORROWED}")
        self.assertEqual(self.shell(command), PRINTS)
        ask = "PKG_CONFIG_PATH=moved/share/pkgconfig pkg-config"
        version = re.findall(
            r"ANIMGRAPH_VERSION_\w+ (\d+)", (ROOT / "include/animgraph/config.hpp").read_text()
        )
        self.assertEqual(self.shell(f"{ask} --modversion animgraph").strip(), ".".join(version))
        self.assertEqual(self.shell(f"{ask} --libs animgraph").strip(), "")

    def test_a_library_that_links_it_exports_a_package_for_a_game(self):
        shutil.copytree(HERE / "exporter", self.folder / "engine")
        self.shell("cmake -S engine -B vendored -DVENDORED=ON")
        self.install_and_move()
        for mode in ["source", "external", "link"]:
            self.shell(f"cmake -S engine -B engine-build {MOVED} {BORROWING} -DANIMGRAPH_BOOST_JSON={mode}")
        self.shell(
            "cmake --build engine-build; cmake --install engine-build --prefix moved; rm -r engine-build"
        )
        lists = CMAKE_LISTS.replace("add_subdirectory(animgraph)", "find_package(engine REQUIRED)")
        self.write("CMakeLists.txt", lists.replace("animgraph::json", "engine::engine"))
        self.assertIn(PRINTS, self.shell(BUILD.replace("-B build", f"-B build {MOVED} {BORROWING}")))


class Searches(GameTest):
    def setUp(self):
        super().setUp()
        self.install_and_move()

    def configure(self, lines, options="", languages="CXX", succeeds=True):
        """Gives all that CMake prints, on one line."""
        self.write(
            "CMakeLists.txt", f"cmake_minimum_required(VERSION 3.21)\nproject(game {languages})\n{lines}\n"
        )
        shutil.rmtree(self.folder / "build", ignore_errors=True)
        command = f"cmake -S . -B build {MOVED} {options}" + (" 2>&1" if succeeds else "")
        return " ".join(self.shell(command, succeeds).split())

    def search(self, arguments, options="", languages="CXX"):
        """Searches quietly. Gives whether it was found, with the targets and then the found components."""
        printed = self.configure(
            f"""find_package(animgraph QUIET {arguments})
            foreach(name animgraph json compiled sound)
              if(TARGET animgraph::${{name}})
                string(APPEND targets " ${{name}}")
              endif()
              if(animgraph_${{name}}_FOUND AND animgraph_FOUND)
                string(APPEND components " +${{name}}")
              endif()
            endforeach()
            message("<${{animgraph_FOUND}}${{targets}}${{components}}>")""",
            options,
            languages,
        )
        self.assertNotRegex(printed, "animgraph:|Warning.*find_package")
        return re.search("<(.*)>", printed)[1]

    def test_a_quiet_search_answers_and_defines_all_or_nothing(self):
        for arguments, options, answer in [
            ("COMPONENTS json OPTIONAL_COMPONENTS sound", "", "1 animgraph json compiled +json"),
            ("COMPONENTS sound", "", "0"),
            ("", "-DANIMGRAPH_BOOST_JSON=lnik", "0"),
            ("", f"{NO_BOOST} -DANIMGRAPH_BOOST_JSON=link", "0"),
            ("", f"{NO_BOOST} -DANIMGRAPH_BOOST_JSON=source", "0"),
            ("COMPONENTS compiled", NO_BOOST, "0"),
            ("COMPONENTS animgraph OPTIONAL_COMPONENTS json", NO_BOOST, "1 animgraph +animgraph"),
        ]:
            with self.subTest(arguments=arguments, options=options):
                self.assertEqual(self.search(arguments, options), answer)
        self.assertEqual(self.search("", "-DANIMGRAPH_BOOST_JSON=source", languages="NONE"), "1 animgraph")

    def test_a_required_search_names_the_cause(self):
        for component, options, cause in [
            ("jsno", "", "no component 'jsno'; there are animgraph, json and compiled"),
            ("json", NO_BOOST, "Install Boost 1.81 or later"),
            ("json", "-DANIMGRAPH_BOOST_JSON=lnik", "is 'lnik', but must be auto, link, source or external"),
        ]:
            lines = f"find_package(animgraph REQUIRED COMPONENTS {component})"
            self.assertIn(cause, self.configure(lines, options, succeeds=False))

    def test_sibling_folders_may_each_search(self):
        for name in ["client", "server"]:
            (self.folder / name).mkdir()
            self.write(
                f"{name}/CMakeLists.txt",
                f"find_package(animgraph REQUIRED COMPONENTS compiled)\nadd_executable({name} ../game.cpp)\n"
                f"target_link_libraries({name} PRIVATE animgraph::compiled)\n",
            )
        self.configure("add_subdirectory(client)\nadd_subdirectory(server)", "-G 'Unix Makefiles'")
        self.assertIn("boost_json", self.shell("cat build/server/CMakeFiles/server.dir/link.txt"))


if __name__ == "__main__":
    unittest.main()
