"""Uses the editor by mouse and keys, and finds its way by the words that the editor shows."""

import contextlib
import dataclasses
import math
import pathlib
import re
import subprocess
import tempfile
from collections.abc import Iterator, Sequence

from virtual_screen import Screen, wait_until

Point = tuple[float, float]
HANDLE = bytes([250, 175, 110])  # blue, green and red


@dataclasses.dataclass(frozen=True)
class Words:
    """One run of letters on the screen."""

    left: float
    top: float
    right: float
    bottom: float
    text: str

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2


class Designer:
    """A `pane` is "character", "editor", "form" or "any". A text is a regular expression for a whole run."""

    def __init__(self, screen: Screen, process: subprocess.Popen[bytes], folder: pathlib.Path) -> None:
        self.screen, self.process, self._folder = screen, process, folder
        self.glide_steps = 1  # more look like a hand's
        self.typing_delay = 5  # milliseconds
        self._mouse: Point = (2, 2)
        wait_until(lambda: self._read()[0] > 3, "the window")
        self._em = self.find("Pause|Play", "any").bottom - self.find("Pause|Play", "any").top
        self.move(self._mouse)

    def printed(self) -> str:
        return (self._folder / "printed").read_text()

    def _read(self) -> tuple[int, list[Words]]:
        if self.process.poll() not in (None, 0):
            raise RuntimeError(f"the editor has failed: {self.printed()}")
        if not (self._folder / "text").exists():
            return 0, []
        frames, *lines = (self._folder / "text").read_text(encoding="utf-8").splitlines()
        runs = [line.split(" ", 4) for line in lines]
        return int(frames), [Words(float(a), float(b), float(c), float(d), text) for a, b, c, d, text in runs]

    def settle(self) -> None:
        """Pop-ups and the keys' focus take some frames."""
        goal = self._read()[0] + 4
        wait_until(lambda: self._read()[0] >= goal or self.process.poll() == 0, "the next frames")

    def all(self, text: str, pane: str = "any") -> list[Words]:
        """In the order of drawing, so a pop-up's come last."""
        found = [words for words in self._read()[1] if re.fullmatch(text, words.text)]
        if pane == "any":
            return found
        editor, form = 25.5 * self._em, self.screen.width - 22 * self._em
        left, right = {"character": (0, editor), "editor": (editor, form), "form": (form, 1e9)}[pane]
        return [words for words in found if left <= words.left < right and words.top > 2 * self._em]

    def find(self, text: str, pane: str = "any", index: int = -1) -> Words:
        found: list[Words] = []

        def look() -> bool:
            found[:] = self.all(text, pane)
            return bool(found)

        try:
            wait_until(look, f"{text!r} in the pane {pane}")
        except TimeoutError as error:
            raise TimeoutError(f"{error}; saw {[words.text for words in self.all('.*', pane)]}") from None
        return found[index]

    def node(self, name: str) -> Point:
        """The name of a node is written before, and larger than, any clip or condition that reads alike."""
        return self.find(re.escape(name), "editor", 0).middle

    def beside(self, label: str, pane: str = "form", ems: float = 8) -> Point:
        """In the control of that row."""
        words = self.find(label, pane)
        return words.left + ems * self._em, words.middle[1]

    def move(self, to: Point) -> None:
        """It ends on a relative step, since SDL does not notice a jump."""
        start = self._mouse
        for step in range(1, self.glide_steps + 1):
            x, y = (round(a + (b - a) * step / self.glide_steps) for a, b in zip(start, to))
            self.screen.xdotool("mousemove", x - 1, y, "mousemove_relative", 1, 0, "sleep", "0.02")
        self._mouse = to
        self.settle()

    def click(self, target: str | Point, pane: str = "any", button: int = 1, times: int = 1) -> None:
        self.move(self.find(target, pane).middle if isinstance(target, str) else target)
        self.screen.xdotool("click", "--repeat", times, "--delay", 10, button)
        self.settle()

    def drag(self, start: Point, *stops: Point, holding: str = "") -> None:
        self.move(start)
        self.screen.xdotool(*(["keydown", holding] if holding else []), "mousedown", 1)
        self.settle()
        for stop in stops:
            self.move(stop)
        self.screen.xdotool("mouseup", 1, *(["keyup", holding] if holding else []))
        self.settle()

    def press(self, *keys: str) -> None:
        for key in keys:
            self.screen.xdotool("key", key)
            self.settle()

    def type(self, text: str) -> None:
        self.screen.xdotool("type", "--delay", self.typing_delay, "--", text)
        self.settle()

    def fill(self, label: str, text: str, ems: float = 8) -> None:
        self.click(self.beside(label, ems=ems))
        self.type(text)
        self.press("Return")

    def pick(self, label: str, option: str) -> None:
        self.click(self.beside(label))
        self.click(option)

    def _handle_near(self, at: Point, to_the_right: bool = False) -> Point:
        """Handles are dots of one colour."""
        pixels, width, reach = self.screen.pixels(), self.screen.width, int(9 * self._em)
        x, y = round(at[0]), round(at[1])
        found = [
            (column, row)
            for row in range(max(y - reach // 3, 0), min(y + reach // 3, self.screen.height))
            for column in range(x if to_the_right else x - reach, x + reach)
            if pixels.startswith(HANDLE, 4 * (row * width + column))
        ]
        nearest = min(found, key=lambda point: math.dist(point, at))
        dot = [point for point in found if math.dist(point, nearest) < self._em]
        return sum(x for x, _ in dot) / len(dot), sum(y for _, y in dot) / len(dot)

    def plus_of(self, name: str) -> Point:
        """The dot that a node shows while it is pointed at."""
        self.move(self.node(name))
        return self._handle_near(self.node(name), to_the_right=True)

    def end_of_selected_arrow(self, at_node: str) -> Point:
        return self._handle_near(self.node(at_node))

    def connect(self, source: str, target: str) -> None:
        self.drag(self.plus_of(source), self.node(target))


@contextlib.contextmanager
def designer(
    screen: Screen, command: Sequence[str | pathlib.Path], folder: pathlib.Path
) -> Iterator[Designer]:
    with tempfile.TemporaryDirectory() as name:
        notes = pathlib.Path(name)
        with (notes / "printed").open("wb") as printed:
            with screen.start(command, folder, printed, ANIMGRAPH_SCREEN_TEXT=str(notes / "text")) as process:
                yield Designer(screen, process, notes)
