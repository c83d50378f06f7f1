#!/usr/bin/python3 -B
"""Follows docs/tutorial.md as a reader would. Run as a program, it also takes the page's pictures anew."""

import contextlib
import os
import pathlib
import re
import subprocess
import tempfile
from collections.abc import Callable

from designer import Designer, designer
from virtual_screen import Screen, virtual_screen, wait_until

ROOT = pathlib.Path(__file__).resolve().parents[2]
BLOCK_OR_PICTURE = re.compile(r"```(\w+)\n(.*?)```|!\[[^]]*\]\(images/tutorial_(\w+)\.png\)", re.DOTALL)
EDITOR_SIZE, GAME_SIZE = (1400, 700), (480, 270)

Camera = Callable[[str, Screen, bytes], None]  # gets a picture's name and its pixels


class Reader:
    """Each of the two windows has a screen to itself, since no window manager is there to arrange them."""

    def __init__(self, folder: pathlib.Path, stack: contextlib.ExitStack, camera: Camera) -> None:
        self.folder, self.stack, self.camera = folder, stack, camera
        self.editor_screen = stack.enter_context(virtual_screen(*EDITOR_SIZE))
        self.game_screen = stack.enter_context(virtual_screen(*GAME_SIZE))
        self.game = stack.enter_context(contextlib.ExitStack())
        self.hand: Designer
        self.printed = ""

    def follow(self, page: str) -> None:
        end = 0
        for found in BLOCK_OR_PICTURE.finditer(page):
            language, code, picture = found.groups()
            prose, end = page[end : found.start()].strip(), found.end()
            named = re.findall(r"`([^`]+)`:$", prose)
            if picture:
                getattr(self, f"see_{picture}")()
            elif language == "sh":
                self.printed = "".join(self.run(line) for line in code.splitlines())
            elif not named:
                if self.printed != code:
                    raise AssertionError(f"the tutorial shows\n{code}but this was printed:\n{self.printed}")
            elif named[0].startswith("//"):
                source = self.folder / "game.cpp"
                source.write_text(source.read_text().replace(named[0], code))
            else:
                (self.folder / named[0]).write_text(code)

    def run(self, line: str) -> str:
        if line.startswith("animgraph-preview "):
            self.hand = self.stack.enter_context(designer(self.editor_screen, line.split()[:-1], self.folder))
        elif line == "build/game &":
            self.game.close()
            log = self.game.enter_context((self.folder / "game.log").open("wb"))
            self.game.enter_context(self.game_screen.start([self.folder / "build/game"], self.folder, log))
            self.game_screen.xdotool("mousemove", 5, 5)
            wait_until(lambda: self.game_says("enter idle"), "the game")
        else:
            done = subprocess.run(["bash", "-c", line], cwd=self.folder, capture_output=True, text=True)
            if done.returncode != 0:
                raise AssertionError(f"{line}\n{done.stdout}{done.stderr}")
            return done.stdout
        return ""

    def game_says(self, last_lines: str) -> bool:
        return (self.folder / "game.log").read_text().endswith(last_lines + "\n")

    def swing(self, has_box: bool) -> bytes:
        """Presses space until the third blow is on the screen."""
        shots = []

        def third_blow() -> bool:
            self.game_screen.xdotool("key", "space")
            shots.append(self.game_screen.pixels())
            is_red = bytes([0, 0, 255]) in shots[-1] and self.game_screen.shows((255, 0, 0))
            return self.game_says("enter slash\nenter rise\nenter smash") and bool(is_red) == has_box

        wait_until(third_blow, "the third blow")
        return shots[-1]

    def see_start(self) -> None:
        self.hand.click(self.hand.node("run"), times=2)
        self.hand.find("enter run", "character")
        self.camera("start", self.editor_screen, self.editor_screen.pixels())

    def see_run(self) -> None:
        self.game_screen.xdotool("key", "space", "keydown", "Left")
        wait_until(lambda: self.game_says("enter idle\nenter run"), "a run")
        self.camera("run", self.game_screen, self.game_screen.pixels())
        self.game_screen.xdotool("keyup", "Left")

    def see_clip(self) -> None:
        self.swing(has_box=False)
        self.hand.click("Clips")
        self.hand.click("slash", "editor")
        self.hand.find("combo", "editor")
        self.hand.click("2", "editor")
        self.camera("clip", self.editor_screen, self.editor_screen.pixels())

    def see_blow(self) -> None:
        self.camera("blow", self.game_screen, self.swing(has_box=True))


def follow(folder: pathlib.Path, camera: Camera) -> None:
    """From step 2: `folder` has the repository as `animgraph`, and the tools are on the PATH."""
    page = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")
    with contextlib.ExitStack() as stack:
        reader = Reader(folder, stack, camera)
        reader.follow(page[page.index("\n## 2. ") :])
        reader.see_blow()  # the picture at the top


def main() -> None:
    from PIL import Image

    def save(name: str, screen: Screen, pixels: bytes) -> None:
        image = Image.frombytes("RGB", (screen.width, screen.height), pixels, "raw", "BGRX")
        image.quantize(255, Image.Quantize.MAXCOVERAGE).save(
            ROOT / f"docs/images/tutorial_{name}.png", optimize=True
        )

    subprocess.run([ROOT / "tools/dev", "tools"], check=True)
    os.environ["PATH"] = f"{ROOT}/build/release/bin:{os.environ['PATH']}"
    with tempfile.TemporaryDirectory() as name:
        pathlib.Path(name, "animgraph").symlink_to(ROOT)
        follow(pathlib.Path(name), save)


if __name__ == "__main__":
    main()
