"""The headers among the macros of X11, windows.h and the engines of macros/."""

import os
import re
import shlex
import subprocess
import unittest

from games import BORROWED, ENTT_WRITER, GAME, HERE, PRINTS, ROOT, GameTest

HEADERS = sorted((ROOT / "include").rglob("*.hpp"))
STANDARD = "".join(
    sorted({line for path in HEADERS for line in re.findall(r"#include <\w+>\n", path.read_text())})
)
X11 = "".join(
    f"#include <X11/{name}.h>\n" for name in ["X", "Xlib", "Xutil", "Xatom", "Xresource", "XKBlib", "keysym"]
)
STAND_INS = "".join(f'#include "{path}"\n' for path in sorted((HERE / "macros").glob("*.hpp")))
WINDOWS = "#include <windows.h>\n#include <windowsx.h>\n"
# MinGW's headers, which any g++ can preprocess.
AS_WINDOWS = "-D_WIN32 -D_WIN64 -D__MINGW32__ -isystem /usr/share/mingw-w64/include"

ADAPTERS = " ".join(
    f"-isystem {shlex.quote(folder)}"
    for folder in os.environ["ANIMGRAPH_ADAPTER_INCLUDES"].split(":")
    if folder
)
CHECK_SYNTAX = f"g++ -std=c++20 -Ianimgraph/include {ADAPTERS} -Wall -Werror -fsyntax-only"
PUBLIC = [*(ROOT / "include/animgraph").glob("*.hpp"), ROOT / "include/animgraph/adapters/facade.hpp"]
PUBLIC += [
    ROOT / f"include/animgraph/adapters/{name}.hpp" for name in os.environ["ANIMGRAPH_ADAPTERS"].split()
]
OURS = "".join(
    f"#include <{path.relative_to(ROOT / 'include')}>\n" for path in sorted(PUBLIC) if path.name != "src.hpp"
)

USES = """
Status Judge(const animgraph::ExplainedTransition& line, const animgraph::EventData& data) {
  const Bool holds = line.status == animgraph::ExplainedTransition::Verdict::kHolds;
  return holds && data.Boolean("heavy") ? Always : None;
}
"""


def macros_of(source, flags=""):
    """Maps each macro's name to the rest of its definition."""
    command = f"g++ -std=c++20 -I{shlex.quote(str(ROOT))}/include {flags} -dM -E -xc++ -"
    printed = subprocess.run(
        shlex.split(command), input=source, stdout=subprocess.PIPE, text=True, check=True
    )
    return dict(re.findall(r"#define (\w+)(.*)", printed.stdout))


def clashes(code, macros):
    """The macros that would replace a word of the code."""
    code = re.sub(r'//.*|/\*(?s:.*?)\*/|R"(\w*)\((?s:.*?)\)\1"|"(\\.|[^"\\\n])*"|\'(\\.|[^\'\\])\'', "", code)
    found = set()
    set_aside = set()
    for undefined, word, bracket in re.findall(
        r"#include.*|#pragma.*|(#undef )?\b([A-Za-z]\w*)(\s*\()?", code
    ):
        if undefined:
            set_aside.add(word)
        elif word in macros and (bracket or not macros[word].startswith("(")):
            found.add(word)
    return found - set_aside


class Macros(GameTest):
    def test_no_word_of_any_header_is_a_macro(self):
        """Unlike compiling, this sees each branch of an #if, and a name that a macro only renames."""
        macros = macros_of(WINDOWS, AS_WINDOWS) | macros_of(X11 + STAND_INS)
        for name in macros_of(STANDARD):
            macros.pop(name, None)
        planted = 'int None; void DrawText(); check (1); int verify; (std::min)(a, b); f("Bool"); // Status'
        self.assertEqual(clashes(planted, macros), {"None", "DrawText", "check"})
        found = {str(path): clashes(path.read_text(), macros) for path in HEADERS}
        self.assertEqual([(name, words) for name, words in found.items() if words], [])

    def test_the_macros_are_intact_afterwards(self):
        before = macros_of(STANDARD + X11 + STAND_INS)
        after = macros_of(STANDARD + X11 + STAND_INS + OURS, ADAPTERS)
        theirs = before.keys() - macros_of(STANDARD).keys()
        self.assertLessEqual({"Status", "Bool", "check", "min"}, theirs)
        self.assertEqual({name: after.get(name) for name in theirs}, {name: before[name] for name in theirs})

    def test_all_headers_compile_after_them(self):
        # Boost and EnTT expect the macros of windows.h only on Windows, where tools/platforms tries them.
        engines = f'#include "{HERE}/macros/engines.hpp"\n'
        entt = ENTT_WRITER + "void Tick(System& system) { system.Update(0.1); }" if "entt" in OURS else ""
        self.write("unit.cpp", X11 + engines + OURS + GAME + USES + entt)
        self.shell(f"{CHECK_SYNTAX} unit.cpp")

    def test_a_game_after_them_links_with_a_library_compiled_without(self):
        self.write("game.cpp", STANDARD + X11 + STAND_INS + GAME + USES)
        command = f"g++ -std=c++20 -Ianimgraph/include game.cpp {BORROWED} -lboost_json -o game && ./game"
        self.assertEqual(self.shell(command), PRINTS)

    def test_they_may_come_after_the_headers(self):
        released = "#undef Status\nauto status = animgraph::ExplainedTransition::Status::kHolds;"
        self.write("unit.cpp", OURS + STANDARD + X11 + STAND_INS + GAME + USES + released)
        self.shell(f"{CHECK_SYNTAX} -DANIMGRAPH_SEPARATE_COMPILATION unit.cpp")


if __name__ == "__main__":
    unittest.main()
