"""An X server of our own, for the previewer's test and its picture. It needs Xvfb and xdotool."""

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

# The previewer's window fills it.
WIDTH, HEIGHT = 1160, 660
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
                process.wait(PATIENCE)
            except subprocess.TimeoutExpired:
                process.kill()


class Screen:
    def __init__(self, display: str, dump: pathlib.Path) -> None:
        self._dump = dump
        self._environment = {**os.environ, "DISPLAY": display, "SDL_VIDEODRIVER": "x11"}

    def start(
        self, command: Sequence[str | pathlib.Path], folder: pathlib.Path, errors: IO[bytes] | None = None
    ) -> contextlib.AbstractContextManager[subprocess.Popen[bytes]]:
        return _ended_afterwards(subprocess.Popen(command, cwd=folder, env=self._environment, stderr=errors))

    def xdotool(self, *arguments: str | int) -> None:
        subprocess.run(["xdotool", *map(str, arguments)], env=self._environment, check=True, timeout=PATIENCE)

    def pixels(self) -> bytes:
        """Blue, green, red and a spare byte for each pixel, row by row."""
        dump = self._dump.read_bytes()
        header = struct.unpack_from(">25I", dump)
        start = header[0] + 12 * header[19]  # the XWD header, then its colour table
        return dump[start : start + 4 * WIDTH * HEIGHT]

    def shows(self, *colours: Colour) -> list[Colour]:
        """Those of the colours that fill 16 pixels in a row somewhere, which no edge of a letter does."""
        pixels = bytearray(self.pixels())
        pixels[3::4] = b"\xff" * (WIDTH * HEIGHT)  # so that no match starts inside a pixel
        return [colour for colour in colours if bytes([*reversed(colour), 255]) * 16 in pixels]


@contextlib.contextmanager
def virtual_screen() -> Iterator[Screen]:
    with tempfile.TemporaryDirectory() as folder:
        # The server picks a free display, and prints its number once it is ready.
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", folder]
        command += ["-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
        with _ended_afterwards(subprocess.Popen(command, stdout=subprocess.PIPE)) as server:
            number = server.stdout.readline().strip() if server.stdout else b""
            if not number:
                raise RuntimeError("Xvfb did not start")
            yield Screen(f":{int(number)}", pathlib.Path(folder, "Xvfb_screen0"))
