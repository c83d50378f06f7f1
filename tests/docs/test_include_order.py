"""The library's headers are layered: each includes only its own folder, and what comes before it in ORDER."""

import pathlib
import re
import unittest

LIBRARY = pathlib.Path(__file__).resolve().parents[2] / "include" / "animgraph"
INCLUDE = re.compile(r'^#include ["<]animgraph/(.*)[">]', re.MULTILINE)

# Public headers by name, and folders with a slash.
ORDER = """
    config fwd limits diagnostic_code geometry parameter_type result bind_options events file_reader time
    frame placement
    detail/core/
    name report located ids source_place messages parameter_value explanation bank_definition graph_definition
    detail/definition/ detail/compile/
    clip_view graph_views bank graph
    detail/play/
    animator traits
    detail/assets/ binding detail/persist/ manager
    detail/update/ detail/system/ inputs system animgraph
    detail/json/ detail/import/ detail/load/ detail/analysis/
    build json files analysis generate
    detail/src/ src
    adapters/
""".split()

# Each of these uses a public type that is itself built on other headers of its folder. Add no more.
AGAINST_THE_ORDER = {
    ("detail/core/name_table.hpp", "name.hpp"),
    ("detail/core/reporter.hpp", "report.hpp"),
    ("detail/assets/installer.hpp", "manager.hpp"),
    ("detail/system/input_calls.hpp", "inputs.hpp"),
}

# The one exception: a public header includes the definitions of what it declares.
DEFINITIONS = {"manager.hpp": ["registry.hpp"], "system.hpp": ["general_update.hpp", "migration.hpp"]}


def layer_of(header):
    parts = header.split("/")
    if len(parts) == 1:
        return header[: -len(".hpp")]
    return "/".join(parts[: 2 if parts[0] == "detail" else 1]) + "/"


def defines(included, header):
    return included in ["detail/src/" + name for name in DEFINITIONS.get(header, [header])]


class IncludeOrder(unittest.TestCase):
    def setUp(self):
        self.includes = {
            file.relative_to(LIBRARY).as_posix(): INCLUDE.findall(file.read_text(encoding="utf-8"))
            for file in LIBRARY.rglob("*.hpp")
        }

    def test_the_order_has_each_layer_once(self):
        self.assertEqual(sorted(ORDER), sorted({layer_of(header) for header in self.includes}))

    def test_no_include_runs_against_the_order(self):
        found = {
            (header, included)
            for header, includes in self.includes.items()
            for included in includes
            if ORDER.index(layer_of(included)) > ORDER.index(layer_of(header))
            and not defines(included, header)
        }
        self.assertEqual(found, AGAINST_THE_ORDER)


if __name__ == "__main__":
    unittest.main()
