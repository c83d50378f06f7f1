"""An X server of our own, for the editor's tests and its film. It needs Xvfb and xdotool."""

import contextlib
import os
import pathlib
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from typing import IO

Colour = tuple[int, int, int]

PATIENCE = 30  # seconds


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.03)


@contextlib.contextmanager
def _ended_afterwards(process: subprocess.Popen[bytes]) -> Iterator[subprocess.Popen[bytes]]:
    with process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(3)
            except subprocess.TimeoutExpired:  # the editor is asking about unsaved work
                process.kill()


class Screen:
    def __init__(self, display: str, folder: pathlib.Path, size: tuple[int, int]) -> None:
        self.width, self.height = size
        self._dump = folder / "Xvfb_screen0"
        self._environment = {**os.environ, "DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        self._environment["SDL_VIDEO_X11_XRANDR"] = "0"  # through which Xvfb tells no dots per inch

    def start(
        self,
        command: Sequence[str | pathlib.Path],
        folder: pathlib.Path,
        errors: IO[bytes] | None = None,
        **variables: str,
    ) -> contextlib.AbstractContextManager[subprocess.Popen[bytes]]:
        environment = {**self._environment, **variables}
        return _ended_afterwards(
            subprocess.Popen(command, cwd=folder, env=environment, stdout=errors, stderr=errors)
        )

    def xdotool(self, *arguments: str | int) -> None:
        subprocess.run(["xdotool", *map(str, arguments)], env=self._environment, check=True, timeout=PATIENCE)

    def pixels(self) -> bytes:
        """Blue, green, red and a spare byte for each pixel, row by row."""
        dump = self._dump.read_bytes()
        header = struct.unpack_from(">25I", dump)
        start = header[0] + 12 * header[19]  # the XWD header, then its colour table
        return dump[start : start + 4 * self.width * self.height]

    def shows(self, *colours: Colour) -> list[Colour]:
        """Those of the colours that fill 16 pixels in a row somewhere, which no edge of a letter does."""
        pixels = bytearray(self.pixels())
        pixels[3::4] = b"\xff" * (self.width * self.height)  # so that no match starts inside a pixel
        return [colour for colour in colours if bytes([*reversed(colour), 255]) * 16 in pixels]


@contextlib.contextmanager
def virtual_screen(width: int, height: int, dots_per_inch: int = 96) -> Iterator[Screen]:
    """The editor's window fills one of up to 1600 by 900, or twice that at twice the dots."""
    with tempfile.TemporaryDirectory() as folder:
        # The server picks a free display, and prints its number once it is ready.
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", folder]
        command += ["-screen", "0", f"{width}x{height}x24", "-dpi", str(dots_per_inch)]
        with _ended_afterwards(subprocess.Popen(command, stdout=subprocess.PIPE)) as server:
            number = server.stdout.readline().strip() if server.stdout else b""
            if not number:
                raise RuntimeError("Xvfb did not start")
            yield Screen(f":{int(number)}", pathlib.Path(folder), (width, height))
