"""The Conan 2 recipe. See docs/packages.md."""

import pathlib
import re

from conan import ConanFile
from conan.tools.build import check_min_cppstd
from conan.tools.cmake import CMake, cmake_layout


class Animgraph(ConanFile):  # type: ignore[misc]  # Conan has no type annotations
    name = "animgraph"
    description = "An animation state machine for 2D games"
    license = "MIT"
    topics = ("animation", "state-machine", "sprites", "ecs", "header-only")
    package_type = "header-library"
    settings = ("os", "arch", "compiler", "build_type")
    options = {"json": [True, False]}
    default_options = {"json": True}
    options_description = {"json": "Require Boost, whose JSON library the loaders use"}
    generators = "CMakeToolchain"
    exports_sources = (
        "CMakeLists.txt",
        "LICENSE",
        "include/*",
        "schemas/*",
        "tools/cmake/*",
        "tools/debuggers/*",
    )
    test_package_folder = "tests/packaging/consumer"

    def set_version(self) -> None:
        config = pathlib.Path(self.recipe_folder, "include/animgraph/config.hpp").read_text(encoding="utf-8")
        self.version = ".".join(re.findall(r"^#define ANIMGRAPH_VERSION_\w+ (\d+)", config, re.MULTILINE))

    def requirements(self) -> None:
        if self.options.get_safe("json"):  # type: ignore[attr-defined]
            self.requires("boost/[>=1.81 <2]", transitive_headers=True, transitive_libs=True)

    def validate(self) -> None:
        check_min_cppstd(self, 20)

    def layout(self) -> None:
        cmake_layout(self)

    def package_id(self) -> None:
        self.info.clear()

    def package(self) -> None:
        cmake = CMake(self)
        cmake.configure(
            {f"ANIMGRAPH_BUILD_{part}": "OFF" for part in ("TOOLS", "EXAMPLES", "TESTS", "BENCHMARKS")}
        )
        cmake.install()

    def package_info(self) -> None:
        self.cpp_info.bindirs = self.cpp_info.libdirs = []
        # Games use the package's own CMake files, since those of Conan could not build animgraph::compiled.
        self.cpp_info.set_property("cmake_find_mode", "none")
        self.cpp_info.builddirs = ["share/cmake/animgraph"]
