"""g++ at -O3, and stand-ins for the compilers and versions that cannot be installed."""

import os
import re
import unittest

from games import HERE, ROOT, GameTest

ONE_CHARACTER = r'"(\\.|[^"\\])"'
PREPENDED = rf'(?<!\+ ){ONE_CHARACTER}(( : "[^"]*")?\))? \+ '
ASSIGNED = rf"(^\s*|\) |else )[\w.>\[\]-]+ = ([^;(]* [?:] )?{ONE_CHARACTER}( : [^;(]*)?;"
SPLICED = rf"\.(insert|replace|assign)\(([^(){{}}]*, )?{ONE_CHARACTER}\)"
FALSE_RESTRICT = re.compile(f"{PREPENDED}|{ASSIGNED}|{SPLICED}")


class Release(GameTest):
    def test_no_string_of_one_character_is_prepended_or_assigned(self):
        """g++ 12 gives a false -Wrestrict for those, wherever it happens to inline them. Use a char."""
        for line in [
            'return "n" + F();',
            'a += (b ? "" : ",") + F();',
            'if (b) a = "/";',
            'a.insert(0, "k");',
        ]:
            self.assertRegex(line, FALSE_RESTRICT)
        found = [
            f"{path}:{number}: {line}"
            for folder in ["include", "tools", "examples"]
            for path in (ROOT / folder).rglob("*.[ch]pp")
            for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
            if FALSE_RESTRICT.search(line)
        ]
        self.assertEqual(found, [])

    def test_small_files_compile_without_warnings(self):
        """In a large file g++ runs out of its budget for inlining, and so sees less."""
        flags = f"-std=c++20 -Ianimgraph/include {os.environ['ANIMGRAPH_WARNINGS']} -Werror -O3 -S"
        self.shell(f"g++ {flags} -DNDEBUG '{HERE}/optimized/diagram.cpp'")
        for asserts in ["-DNDEBUG", ""]:
            self.shell(f"g++ {flags} {asserts} -DANIMGRAPH_SEPARATE_COMPILATION '{HERE}/optimized/frame.cpp'")


class StandIns(GameTest):
    def test_clang_cl_and_msvc_get_the_hints(self):
        # Microsoft's standard library is not here, and the hints need only these names of it.
        self.write("cassert", "")
        self.write("cstddef", "#include <stddef.h>\nnamespace std { using ::size_t; }\n")
        self.write("cstdint", "#include <stdint.h>\nnamespace std { using ::uint64_t, ::uintptr_t; }\n")
        self.write("hints.cpp", (HERE / "msvc/hints.cpp").read_text())
        compiler = "clang --driver-mode=cl --target=x86_64-pc-windows-msvc /std:c++20 /O2 /W4 /WX"
        for name, flags in [("clang-cl", ""), ("MSVC", "/U__clang__")]:
            with self.subTest(name):
                command = f"{compiler} {flags} /I. /Ianimgraph/include /clang:-ffreestanding /c hints.cpp"
                self.shell(f"{command} /Faoptimized.s; {command} /Ob0 /Faforced.s")
                optimized, forced = ((self.folder / file).read_text() for file in ["optimized.s", "forced.s"])
                self.assertRegex(optimized, r"prefetch\w+\s")
                self.assertRegex(optimized, r"call\s+KeptApart")
                self.assertNotIn("54321", optimized)
                self.assertNotIn("Inlined", forced)

    def test_an_older_entt_gives_a_specialized_page_size(self):
        self.write(
            "unit.cpp",
            """#include <animgraph/adapters/entt.hpp>
            struct Sprite;
            template <> struct entt::component_traits<Sprite> { static constexpr int page_size = 16; };
            static_assert(animgraph::detail::EnttStorageTraits<Sprite, entt::entity>::page_size == 16);""",
        )
        flags = f"-Ianimgraph/include -I'{HERE}/old_entt' -DANIMGRAPH_SEPARATE_COMPILATION"
        self.shell(f"g++ -std=c++20 {flags} -fsyntax-only unit.cpp")


if __name__ == "__main__":
    unittest.main()
