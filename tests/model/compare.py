#!/usr/bin/env python3
"""Compares `animgraph run` with the model on random cases, or the model with scenario files."""

import argparse
import difflib
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from assets import Json
from generate import generate
from script import trace_of

REPORTED_FAILURES = 3
DIFF_LINES = 20
TIMEOUT_SECONDS = 20


def diff(expected: list[str], got: list[str], old: str, new: str) -> list[str]:
    return list(difflib.unified_diff(expected, got, old, new, lineterm="", n=3))[:DIFF_LINES]


def save(case: Json, folder: Path) -> list[str]:
    """Writes the case's files and returns the arguments that play them, less the script."""
    arguments = ["run"]
    for kind in ("graph", "bank"):
        if kind in case:
            path = folder / f"{kind}.json"
            path.write_text(json.dumps(case[kind], indent=1, ensure_ascii=False), encoding="utf-8")
            arguments += [f"--{kind}", str(path)]
    return arguments + ["--automatic"] * case.get("automatic", False)


def difference(command: list[str], case: Json) -> list[str]:
    """Empty when the command and the model agree."""
    script = "\n".join(case["script"]).encode() + b"\n"
    try:
        done = subprocess.run(command + ["-"], input=script, capture_output=True, timeout=TIMEOUT_SECONDS)
    except subprocess.TimeoutExpired:
        return ["timed out"]
    if done.returncode:
        return [f"exit status {done.returncode}", *done.stderr.decode(errors="replace").splitlines()[-9:]]
    return diff(trace_of(case), done.stdout.decode(errors="replace").splitlines(), "model", "binary")


def shrink(command: list[str], case: Json) -> Json:
    """Drops ever smaller runs of script lines while the difference remains."""
    size = len(case["script"])
    while size:
        before = case["script"]
        for start in reversed(range(0, len(before), size)):
            smaller = case | {"script": case["script"][:start] + case["script"][start + size :]}
            if difference(command, smaller):
                case = smaller
        if size > 1 or case["script"] == before:
            size //= 2
    return case


def report(binary: str, seed: int, case: Json, lines: list[str]) -> None:
    folder = Path(tempfile.mkdtemp(prefix=f"animgraph-model-{seed}-"))
    command = [binary, *save(case, folder)]
    (folder / "full-script.txt").write_text("\n".join(case["script"]) + "\n", encoding="utf-8")
    if lines != ["timed out"]:
        case = shrink(command, case)
        lines = difference(command, case)
    (folder / "script.txt").write_text("\n".join(case["script"]) + "\n", encoding="utf-8")
    (folder / "model.txt").write_text("\n".join(trace_of(case)) + "\n", encoding="utf-8")
    replay = " ".join([*command, str(folder / "script.txt")])
    print(f"seed {seed}: saved in {folder}", replay, "; ".join(case["script"]), *lines, sep="\n  ")


def check_binary(binary: str, seeds: range, kind: str) -> int:
    failed = 0
    with tempfile.TemporaryDirectory() as folder:
        for seed in seeds:
            case = generate(seed, automatic=kind == "automatic" or (kind == "both" and seed % 3 != 0))
            if lines := difference([binary, *save(case, Path(folder))], case):
                failed += 1
                if failed <= REPORTED_FAILURES:
                    report(binary, seed, case, lines)
    return failed


def check_scenarios(files: list[Path]) -> int:
    failed = 0
    for file in files:
        case = json.loads(file.read_text(encoding="utf-8"))
        if lines := diff(case["trace"], trace_of(case), "scenario", "model"):
            failed += 1
            print(file, *lines, sep="\n  ")
    return failed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    target = parser.add_mutually_exclusive_group(required=True)
    target.add_argument("binary", nargs="?", help="the animgraph command")
    target.add_argument("--scenarios", type=Path, metavar="FOLDER", help="check the model itself")
    parser.add_argument("--first", type=int, default=0, metavar="SEED")
    parser.add_argument("--count", type=int, default=500, metavar="N")
    parser.add_argument("--kind", choices=["manual", "automatic", "both"], default="both")
    options = parser.parse_args()
    if options.scenarios:
        files = sorted(options.scenarios.rglob("*.json"))
        total, failed = len(files), check_scenarios(files)
    else:
        seeds = range(options.first, options.first + options.count)
        total, failed = len(seeds), check_binary(options.binary, seeds, options.kind)
    print(f"{total - failed} passed, {failed} failed")
    return int(failed > 0 or total == 0)


if __name__ == "__main__":
    sys.exit(main())
