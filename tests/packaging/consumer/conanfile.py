"""Builds and runs a game against the Conan package."""

from conan import ConanFile
from conan.tools.cmake import CMake, CMakeToolchain, cmake_layout


class Game(ConanFile):
    settings = ("os", "arch", "compiler", "build_type")
    generators = "CMakeDeps"

    def requirements(self):
        self.requires(self.tested_reference_str)

    def layout(self):
        cmake_layout(self)

    def generate(self):
        toolchain = CMakeToolchain(self)
        toolchain.user_presets_path = False  # it would be written into the checkout
        toolchain.generate()

    def build(self):
        cmake = CMake(self)
        cmake.configure({"WITH_JSON": str(self.dependencies["animgraph"].options.json)})
        cmake.build()

    def test(self):
        self.run(f"{self.cpp.build.bindir}/game")
