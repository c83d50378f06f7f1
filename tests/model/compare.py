#!/usr/bin/env python3
"""Compares `animgraph run` with the model on random cases, or the model with scenario files."""

import argparse
import json
import sys
import tempfile
import time
from pathlib import Path

from bank import Unsound
from command import OTHER_TRACE, TIMED_OUT, Difference, diff, difference, save, write_lines
from generate import KEYS, case_of
from script import trace_of
from shrink import shrink
from units import Json

REPORTED_FAILURES = 3
SHRINK_SECONDS = 15


def minimize(binary: str, case: Json, found: Difference, scratch: Path) -> Difference:
    """Shrinks the case in place. Only the command can tell that smaller files are valid, by playing them."""
    del case["trace"]  # only true of the whole case
    deadline = time.monotonic() + SHRINK_SECONDS

    def fails(smaller: Json) -> bool:
        nonlocal found
        try:
            again = difference(binary, smaller, scratch) if time.monotonic() < deadline else None
        except (LookupError, Unsound):  # the command took files that the model cannot read
            return False
        if not again or again.kind != found.kind:
            return False
        found = again
        return True

    if found.kind != TIMED_OUT:
        shrink(case, ["script", "graph", "bank", "files"] if found.kind == OTHER_TRACE else ["script"], fails)
    return found


def report(binary: str, seed: int, case: Json, found: Difference, scratch: Path) -> None:
    folder = Path(tempfile.mkdtemp(prefix=f"animgraph-model-{seed}-"))
    (folder / "full").mkdir()
    save(case, folder / "full")
    found = minimize(binary, case, found, scratch)
    replay = " ".join([binary, *save(case, folder)])
    write_lines(folder / "model.txt", trace_of(case))
    write_lines(folder / "difference.txt", [found.kind, *found.details])
    print(f"seed {seed}: {found.kind}", replay, "; ".join(case["script"]), *found.details, sep="\n  ")


def check_binary(binary: str, seeds: range, kind: str, keys: str) -> int:
    failed = []
    with tempfile.TemporaryDirectory() as scratch:
        for seed in seeds:
            case = case_of(seed, kind, keys)
            if found := difference(binary, case, Path(scratch)):
                failed.append(seed)
                if len(failed) <= REPORTED_FAILURES:
                    report(binary, seed, case, found, Path(scratch))
    if failed:
        print("failed seeds:", *failed[:50], *["..."] * (len(failed) > 50))
    return len(failed)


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
    parser.add_argument("--seed", "--first", type=int, default=0, help="that of the first case")
    parser.add_argument("--count", type=int, default=500, metavar="N")
    parser.add_argument("--kind", choices=["manual", "automatic", "both"], default="both")
    parser.add_argument("--keys", choices=KEYS, default="all")
    options = parser.parse_args()
    if options.scenarios:
        files = sorted(options.scenarios.rglob("*.json"))
        total, failed = len(files), check_scenarios(files)
    else:
        seeds = range(options.seed, options.seed + options.count)
        total, failed = len(seeds), check_binary(options.binary, seeds, options.kind, options.keys)
    print(f"{total - failed} passed, {failed} failed")
    return int(failed > 0 or total == 0)


if __name__ == "__main__":
    sys.exit(main())
