"""Plays a case through `animgraph run`, and says how the result differs from the model's."""

import difflib
import itertools
import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

from script import trace_of
from units import Json

DIFF_LINES = 20
TIMEOUT_SECONDS = 20
TIMED_OUT = "timed out"
OTHER_TRACE = "the traces differ"


@dataclass
class Difference:
    kind: str
    details: list[str]


def diff(expected: list[str], got: list[str], old: str, new: str) -> list[str]:
    """The first line that differs, then its surroundings. Empty if there is none."""
    for number, (left, right) in enumerate(itertools.zip_longest(expected, got, fillvalue="nothing"), 1):
        if left != right:
            lines = difflib.unified_diff(expected, got, old, new, lineterm="", n=3)
            return [
                f"line {number}: {old} has {left}; {new} has {right}",
                *itertools.islice(lines, DIFF_LINES),
            ]
    return []


def write_lines(path: Path, lines: list[str]) -> None:
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


def save(case: Json, folder: Path) -> list[str]:
    """Writes the case's files and returns the arguments that play them."""
    arguments, files = ["run"], dict(case.get("files", {}))
    for kind in ("graph", "bank"):
        if kind in case:
            files[f"{kind}.json"] = case[kind]
            arguments += [f"--{kind}", str(folder / f"{kind}.json")]
    for name, data in files.items():
        write_lines(folder / name, [json.dumps(data, indent=1, ensure_ascii=False)])
    write_lines(folder / "script.txt", case["script"])
    return arguments + ["--automatic"] * case.get("automatic", False) + [str(folder / "script.txt")]


def difference(binary: str, case: Json, folder: Path) -> Difference | None:
    try:
        done = subprocess.run([binary, *save(case, folder)], capture_output=True, timeout=TIMEOUT_SECONDS)
    except subprocess.TimeoutExpired:
        return Difference(TIMED_OUT, [])
    messages = done.stderr.decode(errors="replace").splitlines()
    if done.returncode:
        errors = [line for line in messages if "error: " in line]
        return Difference(f"exit status {done.returncode}", errors[:9] or messages[-9:])
    expected = case["trace"] if "trace" in case else trace_of(case)
    if lines := diff(expected, done.stdout.decode(errors="replace").splitlines(), "model", "binary"):
        return Difference(OTHER_TRACE, lines)
    ignored = [line for line in messages if "[unknown-key]" in line]
    return Difference("keys were ignored", ignored[:9]) if ignored else None
