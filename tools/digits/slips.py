#!/usr/bin/python3
"""Plants a wrong entry in each held-out picture of mixed/, and counts what nonet makes of it."""
import argparse
import json
import random
import subprocess
from collections import Counter
from pathlib import Path

import cv2

from cells import CELL, MARGIN
from glyphs import Array
from measure import shown
from photos import is_held_out, straightened, table


def inside(sheet: Array, cell: int) -> Array:
    top, left = MARGIN + cell // 9 * CELL + 5, MARGIN + cell % 9 * CELL + 5
    return sheet[top:top + CELL - 10, left:left + CELL - 10]


def outcome(nonet: Path, sheet: Array, cell: int, digit: str) -> str:
    done = subprocess.run([nonet, "convert", "--to", "jsonl"], input=cv2.imencode(".bmp", sheet)[1].tobytes(),
                          capture_output=True)
    record = json.loads(done.stdout)
    if record["puzzle"] and shown(record)[cell] == digit:
        return "read as written"
    return "misread, with a warning" if done.stderr else "misread, in silence"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("images", type=Path, help="the folder that holds photos/ and mixed/")
    parser.add_argument("--each", type=int, default=15, help="copies of each picture")
    parser.add_argument("--nonet", type=Path, default=Path("build/nonet"))
    options = parser.parse_args()
    random.seed(1)
    printed, labels = (table(options.images / folder / "labels.tsv") for folder in ("photos", "mixed"))
    tally: Counter[str] = Counter()
    for name, corners in table(options.images / "mixed/outlines.tsv").items():
        givens, digits = printed[name][0], labels[name][0]
        if not is_held_out(givens):
            continue
        sheet = straightened(options.images / "mixed" / name, corners)
        written = [cell for cell in range(81) if givens[cell] == "."]
        pairs = [(a, b) for a in written for b in written if digits[a] != digits[b]]
        for cell, source in random.sample(pairs, options.each):
            copy = sheet.copy()
            inside(copy, cell)[:] = inside(sheet, source)
            tally[outcome(options.nonet, copy, cell, digits[source])] += 1
    for words, count in tally.most_common():
        print(count, words)


if __name__ == "__main__":
    main()
