#!/usr/bin/python3
"""Measures nonet on folders of pictures that have a labels.tsv, by the first word of each file's name."""
import argparse
import json
import re
import subprocess
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from photos import is_held_out, table

COLUMNS = ["pictures", "right", "right, warned", "wrong, silent", "digits", "of right kind",
           "givens right", "marked", "marks right"]


def shown(record: dict[str, Any]) -> str:
    entries = record.get("entries", "." * len(record["puzzle"]))
    return "".join(given if entry == "." else entry for given, entry in zip(record["puzzle"], entries))


def judge(nonet: Path, picture: Path, grids: list[str], givens: list[str], marks: list[str]) -> Counter[str]:
    done = subprocess.run([nonet, "convert", "--to", "jsonl", "--symbols", "standard", picture],
                          capture_output=True, text=True)
    records = [record for record in map(json.loads, done.stdout.splitlines()) if record["puzzle"]]
    right = [shown(record) for record in records] == grids and done.returncode == (0 if grids else 2)
    tally = Counter({"pictures": 1, "right": int(right), "wrong, silent": int(not right and not done.stderr),
                     "right, warned": int(right and "warning" in done.stderr)})
    tally["givens right"] = [record["puzzle"] for record in records] == givens != []
    for record, grid, printed in zip(records, grids, givens):
        for digit, given, entry in zip(grid, printed, record.get("entries", "." * len(grid))):
            tally["digits"] += digit != "."
            tally["of right kind"] += digit != "." and (given == ".") == (entry != ".")
    for record, noted in zip(records, marks):
        for start in range(0, 729, 9):
            expected, found = noted[start:start + 9], record.get("notes", "." * 729)[start:start + 9]
            tally["marked"] += expected != "." * 9
            tally["marks right"] += found == expected != "." * 9
    if not right or tally["right, warned"]:
        print("right:" if right else "WRONG:", picture.name, done.stderr.replace(str(picture), "").splitlines())
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--nonet", type=Path, default=Path("build/nonet"))
    options = parser.parse_args()
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for folder in options.folders:
        printed = table(folder.parent / "photos/labels.tsv") if folder.name in ("photos", "mixed") else {}
        for name, (grids, *rest) in table(folder / "labels.tsv").items():
            kind, givens = name.split("-")[0], re.findall(r"[.1-9A-G]{16,}", "".join(rest[:1]))
            if printed:
                kind, givens = "held out" if is_held_out(printed[name][0]) else "trained on", printed[name]
            marks = re.findall(r"[.1-9]{729}", " ".join(rest))
            tally = judge(options.nonet, folder / name, grids.strip("-").split(), givens, marks)
            tallies[f"{folder.name}, {kind}"].update(tally)
    print(f"{'':22}", *COLUMNS, sep="  ")
    for kind, tally in tallies.items():
        print(f"{kind:22}", *(f"{tally[column]:{len(column)}}" for column in COLUMNS), sep="  ")


if __name__ == "__main__":
    main()
