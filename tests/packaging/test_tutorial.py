"""Follows the tutorial, with the tools and the compiled library of the project's own build."""

import pathlib
import tempfile
import unittest

import tutorial


class Tutorial(unittest.TestCase):
    def test_every_step_does_what_it_says(self):
        folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "animgraph").symlink_to(tutorial.ROOT)
        seen = []
        tutorial.follow(folder, lambda name, screen, pixels: seen.append(f"tutorial_{name}.png"))
        self.assertCountEqual(seen, [path.name for path in tutorial.ROOT.glob("docs/images/tutorial_*")])


if __name__ == "__main__":
    unittest.main()
