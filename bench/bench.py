#!/usr/bin/env python3
"""Measures nonet, beside any other solvers, and prints Markdown tables. `make bench` builds what it needs.

Commands run in turn for several rounds, and each keeps its least time. A wrong answer from nonet ends the run.
"""
import argparse
import os
import re
import shlex
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import puzzles
from report import chart, figure, print_table, processor
from timing import Run, peak_memory, race

# qqwing cannot stop at a second solution, so on puzzles with many it does more work than nonet.
QQWING = {"qqwing": "qqwing --solve --count-solutions --one-line"}
COPY = "dd bs=128k"
LONG_ENOUGH = 0.25  # Seconds, for a run whose start must not count.


@dataclass
class Bench:
    build: Path
    before: Path | None
    peers: dict[str, str]
    files: list[Path]
    count: int | None
    rounds: int
    svg: Path | None
    scratch: Path

    def program(self, name: str) -> str:
        return shlex.quote(str((self.build / name).resolve()))

    def run(self, command: str, grids: list[str]) -> Run:
        return Run(command, grids, Path(tempfile.mkdtemp(dir=self.scratch)))

    def nonet(self, arguments: str, grids: list[str]) -> Run:
        return self.run(f"{self.program('nonet')} {arguments}", grids)

    def long_run(self, command: str, grids: list[str]) -> Run:
        """On as many of the puzzles, or repeats of them, as take long enough; unless a number is set."""
        if self.count:
            return self.run(command, grids)
        count, probe = 200, None
        while not probe or probe.seconds < LONG_ENOUGH / 5:
            count *= 3
            probe = self.run(command, puzzles.resized(grids, count))
            race([probe], 2)
            shutil.rmtree(probe.folder)
        return self.run(command, puzzles.resized(grids, int(count * LONG_ENOUGH / probe.seconds)))

    def calls(self, kind: str, grids: list[str]) -> list[tuple[float, str]]:
        """The least microseconds, and the verdict, of a library call on each puzzle."""
        run, best = self.run(f"{self.program('bench_calls')} {kind}", grids), [(float("inf"), "")] * len(grids)
        for _ in range(self.rounds):
            run.time()
            rows = [line.split() for line in run.output().splitlines()]
            require(len(rows) == len(grids), run)
            best = [min(old, (int(taken) / 1e3, verdict)) for old, (verdict, taken) in zip(best, rows)]
        return best

    def sets(self) -> dict[str, list[str]]:
        return puzzles.sets(self.files, self.count)

    def machine(self) -> str:
        return f"{processor()}; {', '.join(version(self.build.resolve() / 'nonet')[:2])}"


def version(program: Path) -> list[str]:
    return subprocess.check_output([program, "--version"], text=True).splitlines()


def require(condition: bool, run: Run) -> None:
    if not condition:
        raise SystemExit(f"{run.command}: wrong answers")


def check_solutions(run: Run) -> None:
    lines = run.output().splitlines()
    answers = set(zip(run.puzzles, lines))
    require(len(lines) == len(run.puzzles) and all(puzzles.completes(p, line[:81]) for p, line in answers), run)


def agrees(peer: Run, nonet: Run) -> bool:
    """Whether a peer's output, in whatever layout, has the solution of every puzzle that has just one."""
    asked = set(peer.puzzles)
    unique = {line for puzzle, line in zip(nonet.puzzles, nonet.output().splitlines())
              if len(line) == 81 and puzzle in asked}
    return unique <= set(re.findall("[1-9]{81}", peer.output()))


def race_on_set(bench: Bench, grids: list[str], with_copy: bool) -> tuple[dict[str, Run], dict[str, Run]]:
    """nonet and what it is measured against on the same file; and the peers, each on a file of its own."""
    ours = {"nonet": bench.long_run(f"{bench.program('nonet')} solve -j1 {{}}", grids)}
    if bench.before:
        ours["before"] = bench.run(f"{shlex.quote(str(bench.before))} solve -j1 {{}}", ours["nonet"].puzzles)
    if with_copy:
        ours["copy"] = bench.run(COPY, ours["nonet"].puzzles)
    peers = {who: bench.long_run(command, grids) for who, command in (bench.peers or QQWING).items()}
    race([*ours.values(), *peers.values()], bench.rounds)
    check_solutions(ours["nonet"])
    return ours, peers


def speed(bench: Bench) -> None:
    """one thread, file to file, uniqueness proved; beside each peer, or else qqwing, and a plain copy"""
    times: dict[str, dict[str, float]] = {}
    rows: list[list[str]] = []
    distance = ""
    for name, grids in bench.sets().items():
        ours, peers = race_on_set(bench, grids, with_copy=not rows)
        nonet, each = ours["nonet"], ours["nonet"].microseconds_each()
        times[name] = {who: run.microseconds_each() for who, run in {"nonet": nonet, **peers}.items()}
        rows.append([name, f"{len(nonet.puzzles):,}", figure(each)])
        rows[-1] += [figure(times[name][who]) + ("" if agrees(run, nonet) else " (solutions missing or wrong)")
                     for who, run in peers.items()]
        rows[-1].append(f"{min(times[name][who] for who in peers) / each:.1f}x")
        if "before" in ours:
            rows[-1].append(f"{ours['before'].seconds / nonet.seconds:.2f}x")
        if "copy" in ours:
            distance = f"On {name}, nonet takes {nonet.seconds / ours['copy'].seconds:.1f} times as long as"
        for run in *ours.values(), *peers.values():
            shutil.rmtree(run.folder)
    print_table("Microseconds a puzzle; one thread, file to file, uniqueness proved.",
                ["Set", "Puzzles", "nonet", *(bench.peers or QQWING), "Over the fastest peer",
                 *([f"Over {version(bench.before)[0]}"] if bench.before else [])], rows)
    print(f"\n{distance} `{COPY}` takes to copy the file.")
    if bench.svg:
        bench.svg.write_text(chart(times, f"One thread, uniqueness proved; a scale per set. {processor()}"))


def threads(bench: Bench) -> None:
    """solving on 1, 2, 4... threads"""
    cpus = os.cpu_count() or 1
    counts, rows = sorted({2 ** i for i in range(cpus.bit_length())} | {cpus}), []
    for name, grids in bench.sets().items():
        grids *= 1 if bench.count or bench.files else 10
        runs = [bench.nonet(f"solve -j{count} {{}}", grids) for count in counts]
        race(runs, bench.rounds)
        check_solutions(runs[0])
        for run in runs[1:]:
            require(run.output() == runs[0].output(), run)
        cells = [f"{figure(run.microseconds_each())} ({runs[0].seconds / run.seconds:.2f}x)" for run in runs]
        rows.append([name, f"{len(grids):,}", *cells])
    print_table("Microseconds a puzzle, and the gain over one thread.",
                ["Set", "Puzzles", *(f"-j{count}" for count in counts)], rows)


def memory(bench: Bench) -> None:
    """peak memory while a long stream passes through a pipe"""
    grids, count = next(iter(bench.sets().values())), bench.count or 20_000_000
    rows = [[f"-j{n}", f"{peak_memory(bench.program('nonet') + f' solve -j{n}', grids, count) / 2 ** 20:.1f}"]
            for n in sorted({1, os.cpu_count() or 1})]
    print_table(f"Peak memory over {count:,} puzzles from a pipe.", ["Threads", "MiB"], rows)


def count(bench: Bench) -> None:
    """counting every solution; beside each peer, whose lines must end in the count"""
    grids = puzzles.awkward(bench.files, countable=True)[:bench.count]
    nonet = bench.nonet("count -j1 {}", grids)
    runs = {"nonet, one thread": nonet, "nonet, all threads": bench.nonet("count {}", grids),
            **{who: bench.run(command, grids) for who, command in bench.peers.items()}}
    race(runs.values(), bench.rounds)
    counts = nonet.output().split()
    require(len(counts) == len(grids), nonet)
    for run in runs.values():
        require(re.findall(r"(\d+)\s*$", run.output(), re.MULTILINE) == counts, run)
    print_table(f"Counting the {sum(map(int, counts)):,} solutions of {len(grids)} puzzles.",
                ["Solver", "Seconds", "Time over nonet's on one thread"],
                [[who, figure(run.seconds), f"{run.seconds / nonet.seconds:.2f}x"]
                 for who, run in runs.items()])


def start(bench: Bench) -> None:
    """a whole process for one puzzle, beside an empty C program"""
    grids = puzzles.example("minimal")[:1]
    empty, nonet = bench.run(bench.program("bench_empty"), grids), bench.nonet(f"solve {grids[0]}", grids)
    race([empty, nonet], 100 * bench.rounds)
    check_solutions(nonet)
    print_table("One process, from start to exit.", ["Program", "Microseconds", "Ratio"],
                [[who, figure(run.seconds * 1e6), f"{run.seconds / empty.seconds:.2f}x"]
                 for who, run in {"empty": empty, "nonet solve PUZZLE": nonet}.items()])


def calls(bench: Bench) -> None:
    """one call of nonet_solve for each puzzle"""
    rows = []
    for name, grids in bench.sets().items():
        times = sorted(taken for taken, _ in bench.calls("single", list(dict.fromkeys(grids))))
        rows.append([name, *map(figure, (sum(times) / len(times), times[len(times) // 2], times[-1]))])
    print_table("Microseconds for one library call.", ["Set", "Mean", "Median", "Worst"], rows)


def cliff(bench: Bench) -> None:
    """the worst time for a verdict, over seeded rearrangements of awkward puzzles"""
    originals = puzzles.awkward(bench.files, countable=False)[:bench.count]
    grids, rows = originals + puzzles.rearranged(originals, bench.count or 100 * len(originals)), []
    for kind in "single", "batch":
        times, verdicts = zip(*bench.calls(kind, grids))
        if list(verdicts) != puzzles.repeated(list(verdicts[:len(originals)]), len(grids)):
            raise SystemExit(f"a rearrangement changed the verdict of a {kind} call")
        worst, grid = max(zip(times, grids))
        rows.append([kind, figure(worst / 1e3), f"`{grid}`"])
    print_table(f"The slowest verdict among {len(grids):,}.", ["Call", "Milliseconds", "Puzzle"], rows)


MODES = {mode.__name__: mode for mode in (speed, threads, memory, count, start, calls, cliff)}


def peer(text: str) -> tuple[str, str]:
    name, command = text.split("=", 1)
    return name, command


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter,
        epilog="modes:\n" + "".join(f"  {name:9}{mode.__doc__}\n" for name, mode in MODES.items()))
    parser.add_argument("mode", nargs="?", default="speed", choices=[*MODES, "all"])
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE",
                        help="puzzles (default: ../shared/corpora if it is there, else rearranged examples)")
    parser.add_argument("--peer", action="append", default=[], type=peer, metavar="NAME=COMMAND",
                        help="another solver; {} is the file of puzzles, which is also its standard input")
    parser.add_argument("--before", type=lambda name: Path(name).resolve(), metavar="PROGRAM",
                        help="for speed: another build of nonet, to compare with")
    parser.add_argument("--build", type=Path, default=puzzles.ROOT / "build", help="the build folder")
    parser.add_argument("--puzzles", type=positive, metavar="N", help="time so many puzzles of each set")
    parser.add_argument("--rounds", type=positive, default=5, metavar="N", help="default: %(default)s")
    parser.add_argument("--svg", type=Path, metavar="FILE", help="for speed: also write a bar chart")
    args = parser.parse_intermixed_args()
    if args.mode == "all" and args.peer:
        parser.error("a peer's command either solves or counts, so name one mode")
    for number, mode in enumerate(MODES.values() if args.mode == "all" else [MODES[args.mode]]):
        with tempfile.TemporaryDirectory() as scratch:
            bench = Bench(args.build, args.before, dict(args.peer), args.files, args.puzzles, args.rounds,
                          args.svg, Path(scratch))
            try:
                if number == 0:
                    print(f"{bench.machine()}. Least of {bench.rounds} rounds.")
                mode(bench)
            except OSError as error:
                raise SystemExit(error)


if __name__ == "__main__":
    main()
