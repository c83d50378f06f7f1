"""A game's folder outside the checkout, with the files and commands that docs/ gives.

Compiling the loaders takes half a minute, so a test that is about something else borrows them.
ANIMGRAPH_OBJECT names the object file of animgraph::compiled in the project's own build.
"""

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
GAME, ENTT_WRITER = blocks("cpp")
BUILD, ONE_COMMAND, INSTALL, PKG_CONFIG = blocks("sh")
PRINTS = "walk draws 96,48\n"

# For a compiler's command line, for CMake's, and for the CMakeLists.txt of a game that links animgraph::json.
BORROWED = '-DANIMGRAPH_SEPARATE_COMPILATION "$ANIMGRAPH_OBJECT"'
BORROWING = f"-DCMAKE_CXX_COMPILER_LAUNCHER='{HERE}/borrow_object.sh'"
BORROW_IN_GAME = """
target_compile_definitions(game PRIVATE ANIMGRAPH_SEPARATE_COMPILATION)
target_sources(game PRIVATE $ENV{ANIMGRAPH_OBJECT})
"""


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

    def build_compiled(self, way, options="", more=""):
        lists = CMAKE_LISTS.replace("add_subdirectory(animgraph)", way)
        self.write("CMakeLists.txt", lists.replace("animgraph::json", "animgraph::compiled") + more)
        self.assertIn(
            PRINTS, self.shell(BUILD.replace("-B build", f"-B build -G 'Unix Makefiles' {options}"))
        )
        (included,) = (self.folder / "build/CMakeFiles/game.dir").glob("game.cpp*.d")
        self.assertIn("animgraph/json.hpp", included.read_text())
        self.assertNotIn("boost", included.read_text())
