"""The tools and the examples are users of the library, so they get by with its public API."""

import pathlib
import re
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
# The namespace, the folder, the macros, and the parts of an adapter.
PRIVATE = re.compile(r"\bdetail *(::|;|/)|ANIMGRAPH_DETAIL|animgraph/adapters/\w+/")


class PublicUse(unittest.TestCase):
    def test_nothing_private_is_named_or_included(self):
        for folder in ["tools", "examples"]:
            files = list((ROOT / folder).rglob("*.[ch]pp"))
            self.assertGreater(len(files), 10)
            found = [
                f"{file.relative_to(ROOT)}: {line}"
                for file in files
                for line in file.read_text(encoding="utf-8").splitlines()
                if PRIVATE.search(line)
            ]
            self.assertEqual(found, [])


if __name__ == "__main__":
    unittest.main()
