#!/usr/bin/env python3
"""Runs each command on some input and on ten times as much, and fails unless time and memory scale well.

Time is CPU time, and memory is the peak resident size of nonet or of a helper, both from wait4. GNU time takes
them, since a process that Python started would inherit the peak of Python itself.
"""
import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import puzzles

FACTOR = 10
MOST_SLOWDOWN = 2.0  # Of the time for each item. Quadratic work would show as up to 10.
LEAST_SECONDS = 0.04  # GNU time cuts both its figures to hundredths.

MINIMAL = puzzles.rearranged(puzzles.example("minimal"), 1000)


def lines(count: int) -> str:
    return "".join(puzzle + "\n" for puzzle in puzzles.repeated(MINIMAL, count))


def each(write: Callable[[str], str], head: str = "") -> Callable[[int], str]:
    return lambda count: head + "".join(puzzles.repeated([write(puzzle) for puzzle in MINIMAL], count))


def in_rows(puzzle: str) -> str:
    return "".join(puzzle[start:start + 9] + "\n" for start in range(0, 81, 9)) + "\n"


def document(count: int) -> str:
    return json.dumps([{"puzzle": puzzle} for puzzle in puzzles.repeated(MINIMAL, count)], indent=1)


def collection(count: int) -> str:
    games = each(lambda puzzle: f'<game data="{puzzle.replace(".", "0")}"/>\n')
    return f"<opensudoku>\n{games(count)}</opensudoku>\n"


def wide_object(count: int) -> str:
    return json.dumps({**{f"k{i}": 0 for i in range(count)}, "puzzle": MINIMAL[0]})


def example(name: str) -> Callable[[int], str]:
    return lambda count: ((puzzles.ROOT / "examples" / name).read_text() + "\n") * count


def book(count: int) -> str:
    orders = [{"number": count // 2, "level": "easy", "rules": rules} for rules in ("diagonal", "killer")]
    return json.dumps({"answers": True, "contents": True, "sections": [{"puzzles": each} for each in orders]})


def sections(count: int) -> str:
    return json.dumps({"contents": True, "sections": [{"title": "One", "puzzles": {}}] * count})


@dataclass
class Case:
    """In the command, FILE is the input, FILES names one input many times, and N is the count.

    With none of them, the input comes through a pipe. If there is a `maker`, the input is what that command
    writes for the text.
    """

    command: str
    count: int
    text: Callable[[int], str] = lines
    what: str = "lines"
    status: int = 0
    bytes_each: int = 0  # What it has to keep of each item.
    spare_kib: int = 2048  # Buffers fill up only as the input grows.
    maker: str = ""


CLASSICS = "generate --seed 1 -n N"
KILLERS = "generate --rules killer --level easy --seed 1 -n N"

CASES = [
    Case("solve FILE", 100_000), Case("solve", 100_000), Case("solve -j2 FILE", 100_000),
    Case("solve --to json FILE", 100_000), Case("solve --method twins FILE", 500),
    Case("solve --method sat FILE", 300), Case("solve --method ilp FILE", 20),
    Case("solve --all --limit N " + "." * 81, 100_000, what="solutions"),
    Case("solve FILE", 5000, each(in_rows), "grids of nine lines"),
    Case("solve FILE", 100_000, each(lambda puzzle: f"{puzzle},x\n", "puzzle,name\n"), "CSV rows"),
    Case("solve", 10_000, each(lambda puzzle: f'{{"puzzle":"{puzzle}"}}\n'), "JSON Lines"),
    Case("solve FILE", 10_000, document, "objects in one JSON array", bytes_each=400),
    Case("solve", 10_000, document, "objects in one JSON array", bytes_each=400),
    Case("solve FILE", 10_000, collection, "games in one XML file"),
    Case("solve FILE", 100_000, wide_object, "keys in one JSON object", bytes_each=100),
    Case("solve FILE", 200, example("16x16.txt"), "16x16 grids"),
    Case("solve FILE", 50, example("killer.json"), "killers"),
    Case("solve FILE", 10_000, each(lambda puzzle: puzzle[1:] + "\n"), "unreadable lines", status=2),
    Case("solve FILE", 5000, each(lambda puzzle: in_rows(puzzle)[10:]), "unreadable grids", status=2),
    Case("solve FILE", 100_000, lambda count: "# A remark\n" * count + lines(1), "comments"),
    Case("solve FILE", 20_000, lambda count: "Words, and no puzzle.\n" * count, "lines of prose", status=2),
    Case("solve", 500_000, lambda count: "\n" * count + lines(1), "empty lines"),
    Case("solve FILES", 4000, what="files", bytes_each=40),
    Case("solve FILES", 5, what="photos", spare_kib=8192),  # Their heap grows by huge pages.
    *(Case(f"{command}{source}", count) for source in (" FILE", "")
      for command, count in [("count", 100_000), ("check", 100_000), ("candidates", 20_000), ("hint", 5000),
                             ("explain", 100), ("rate", 200), ("replay", 200),
                             ("compare --methods auto,twins", 500)]),
    Case("check --minimal FILE", 500),
    Case("check FILE", 500, each(lambda puzzle: puzzle.replace("1", ".", 1) + "\n"), "ambiguous lines",
         status=1),
    Case("generate --seed 1 -n N", 2000, what="puzzles"),
    Case("print --to pdf --answers FILE", 100, bytes_each=2000),
    Case("print --book FILE", 50, book, "new puzzles", bytes_each=2000),
    Case("print --book FILE", 10, sections, "sections", bytes_each=20_000),
    Case("solve FILE", 2, what="PDF pages", spare_kib=8192, maker="print --per-page 1"),
    Case("canonical FILE", 50_000), Case("depth FILE", 2000), Case("rate --keep FILE", 200),
    Case("filter --minimal --level hard FILE", 500),
    Case("filter --distinct FILE", 5000, what="different lines", bytes_each=100, maker=CLASSICS),
    Case("search FILE", 20, what="different lines", bytes_each=5000, maker=CLASSICS),
    Case("convert --shuffle --minimize --seed 1 FILE", 500),
    Case("count --estimate FILE", 20, lambda count: ("." * 16 + "\n") * count, "empty 4x4 grids"),
    Case("count --estimate --effort N " + "." * 81, 1, what="second"),
    Case(KILLERS, 30, what="puzzles"),
    # The hardest proof so far sets the peak.
    Case("generate --layout samurai --seed 1 -n N", 3, what="puzzles", spare_kib=8192),
    *(Case(f"{command} FILE", 30, what="killers", maker=KILLERS)
      for command in ("explain", "rate", "convert --to sudokupad")),
    *(Case("solve FILE", 30, what=f"killers as {what} links", maker=f"{KILLERS} --to {name}")
      for what, name in [("SudokuPad", "sudokupad"), ("f-puzzles", "link")]),
    Case("convert", 500_000),
    *(Case(f"convert --to {name} FILE", count)
      for count, names in [(300_000, "line json jsonl csv"), (20_000, "grid boxed sdk ss sukaku latex"),
                           (3000, "spaced rows hodoku marks ipuz fpuzzles link")] for name in names.split()),
]


class Usage(NamedTuple):
    seconds: float
    kib: int


def measure(nonet: Path, case: Case, count: int, folder: Path) -> Usage:
    words, source = case.command.split(), folder / "in"
    source.write_text(case.text(1 if "FILES" in words or "N" in words else count))
    if case.what == "photos":
        source.write_bytes((puzzles.ROOT / "examples/photo.jpg").read_bytes())
    if case.maker:
        making = [str(count) if word == "N" else word for word in case.maker.split()]
        source.write_bytes(subprocess.check_output([str(nonet), *making], input=source.read_bytes()))
    meanings = {"FILE": ["in"], "FILES": ["in"] * count, "N": [str(count)]}
    arguments = [meaning for word in words[1:] for meaning in meanings.get(word, [word])]
    threads = [] if words[0] == "compare" else ["-j1"]
    timer = ["time", "--quiet", "--output=usage", "--format=%U %S %M"]
    done = subprocess.run([*timer, str(nonet), words[0], *threads, *arguments],
                          input=b"" if meanings.keys() & words else source.read_bytes(), cwd=folder,
                          stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    if done.returncode != case.status:
        raise SystemExit(f"{case.command}: status {done.returncode}: {os.fsdecode(done.stderr[:300])}")
    user, system, kib = (folder / "usage").read_text().split()
    return Usage(float(user) + float(system), int(kib))


def faults(case: Case, small: Usage, large: Usage) -> list[str]:
    most_kib = small.kib + case.spare_kib + case.bytes_each * case.count * (FACTOR - 1) // 1024
    most_seconds = max(small.seconds, LEAST_SECONDS) * FACTOR * MOST_SLOWDOWN
    return ["time"] * (large.seconds > most_seconds) + ["memory"] * (large.kib > most_kib)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="run only the cases whose row has one of these")
    parser.add_argument("--nonet", type=Path, default=puzzles.ROOT / "build/nonet", help="the program")
    options = parser.parse_args()
    print("| Command | Input | Seconds | At 10x | MiB | At 10x |\n|---|---|--:|--:|--:|--:|")
    failures = []
    with tempfile.TemporaryDirectory() as folder:
        for case in CASES:
            row = f"| `{case.command.replace('.' * 81, 'EMPTY')}` | {case.count:,} {case.what} |"
            if options.words and not any(word in row for word in options.words):
                continue
            small, large = (measure(options.nonet.resolve(), case, case.count * times, Path(folder))
                            for times in (1, FACTOR))
            print(f"{row} {small.seconds:.2f} | {large.seconds:.2f} | {small.kib / 1024:.1f} | "
                  f"{large.kib / 1024:.1f} |", flush=True)
            failures += [f"{row} {fault} grows too fast" for fault in faults(case, small, large)]
    sys.exit("\n".join(failures) or 0)


if __name__ == "__main__":
    main()
