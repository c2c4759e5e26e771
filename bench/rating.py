#!/usr/bin/env python3
"""Measures `nonet rate` beside other raters, and the slowest `nonet hint`. Prints Markdown tables.

Commands run in turn for several rounds, and each keeps its least time. A rater must write ER/EP/ED for each
puzzle, to standard output or to a file beside its input.
"""
import argparse
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import puzzles
from bench import Bench, peer, positive
from report import figure, print_table
from timing import Run, race

SINGLES = "full-house", "hidden-single", "naked-single"


def ratings(run: Run) -> list[float]:
    return [float(rating) for rating in re.findall(r"(\d+\.\d)/\d+\.\d/\d+\.\d", run.output())]


def stuck_positions(bench: Bench, grid: str) -> Iterator[str]:
    """The positions on the way through a puzzle from which the next digit takes more than a single."""
    cells, after_digit = list(grid), True
    for line in subprocess.check_output([bench.build / "nonet", "explain", grid], text=True).splitlines():
        technique, effects, _ = line.split("\t")
        if after_digit and technique not in SINGLES:
            yield "".join(cells)
        after_digit = "=" in effects
        if after_digit:
            cells[9 * int(effects[1]) + int(effects[3]) - 10] = effects[5]


def slowest_hint(bench: Bench, grids: list[str]) -> tuple[int, float]:
    """The number of hints, and the milliseconds that the slowest takes as a whole process."""
    runs = [bench.nonet("hint {}", [position]) for grid in grids for position in stuck_positions(bench, grid)]
    race(runs, 1)
    race(sorted(runs, key=lambda run: run.seconds)[-50:], bench.rounds)
    return len(runs), 1e3 * max((run.seconds for run in runs), default=0)


def measure(bench: Bench, path: Path) -> tuple[list[str], list[str]]:
    grids = [line[:81] for line in path.read_text().splitlines() if line[:1] not in ("", "#")][:bench.count]
    nonet = bench.nonet("rate -j1 {}", grids)
    peers = [bench.run(command, grids) for command in bench.peers.values()]
    race([nonet, *peers], bench.rounds)
    ours = ratings(nonet)
    if len(ours) != len(grids):
        raise SystemExit(f"{path}: not every puzzle has a rating")
    row = [path.name, f"{len(grids):,}", figure(nonet.microseconds_each() / 1e3)]
    for run in peers:
        same = sum(a == b for a, b in zip(ours, ratings(run))) / len(grids)
        row.append(f"{figure(run.microseconds_each() / 1e3)} ({run.seconds / nonet.seconds:.1f}x; "
                   f"same ER for {same:.0%})")
    count, worst = slowest_hint(bench, [grid for grid, rating in zip(grids, ours) if rating < 9])
    return row, [path.name, f"{count:,}", figure(worst)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="proper 9x9 puzzles, one a line")
    parser.add_argument("--peer", action="append", default=[], type=peer, metavar="NAME=COMMAND",
                        help="another rater; {} is the file of puzzles, which is also its standard input")
    parser.add_argument("--build", type=Path, default=puzzles.ROOT / "build", help="the build folder")
    parser.add_argument("--puzzles", type=positive, default=2000, metavar="N", help="default: %(default)s")
    parser.add_argument("--rounds", type=positive, default=3, metavar="N", help="default: %(default)s")
    args = parser.parse_intermixed_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(args.build.resolve(), before=None, peers=dict(args.peer), files=[], count=args.puzzles,
                      rounds=args.rounds, svg=None, scratch=Path(scratch))
        print(f"{bench.machine()}. Least of {bench.rounds} rounds.")
        rates, hints = zip(*(measure(bench, path) for path in args.files))
    print_table("Milliseconds to rate a puzzle, on one thread.",
                ["Set", "Puzzles", "nonet", *bench.peers], rates)
    print_table("Hints that take more than a single, on the way through each puzzle rated under 9.",
                ["Set", "Hints", "Slowest, in milliseconds"], hints)


if __name__ == "__main__":
    main()
