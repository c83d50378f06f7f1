"""The library's headers are layered: each includes only its own folder, and what comes before it in ORDER."""

import pathlib
import re
import unittest

LIBRARY = pathlib.Path(__file__).resolve().parents[2] / "include" / "animgraph"
INCLUDE = re.compile(r'^#include ["<]animgraph/(.*)[">]', re.MULTILINE)

# Public headers by name, folders with a slash, and a few headers that come before the rest of their folder.
ORDER = """
    config fwd limits diagnostic_code geometry parameter_type result mistake bind_options events
    file_reader time detail/core/released_members.hpp play_rules frame curve placement
    detail/core/hints.hpp detail/core/name_key.hpp detail/core/text.hpp name report
    detail/core/
    event_data located ids source_place messages parameter_value explanation bank_definition graph_definition
    detail/definition/ condition_names detail/compile/
    clip_view graph_views group_view bank graph
    map_parts detail/map/ graph_map
    detail/play/
    animator traits
    detail/assets/ binding part detail/persist/ manager
    detail/update/ detail/system/ inputs system animgraph
    detail/json/ detail/import/ detail/load/ detail/analysis/ detail/likely_mistakes/ detail/generate/
    build json files analysis generate
    detail/src/ src
    adapters/
""".split()


def layer_of(header):
    if header in ORDER:
        return header
    parts = header.split("/")
    if len(parts) == 1:
        return header[: -len(".hpp")]
    return "/".join(parts[: 2 if parts[0] == "detail" else 1]) + "/"


def defines(included, header):
    """The one exception: a header includes the definitions of what it declares."""
    return included == "detail/src/" + header.split("/")[-1]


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
        self.assertEqual(found, set())


if __name__ == "__main__":
    unittest.main()
