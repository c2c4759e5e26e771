"""Running commands, and timing them fairly."""
import os
import shlex
import subprocess
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Run:
    """A command line on some puzzles. In it {} stands for their file, which is also its standard input."""

    command: str
    puzzles: list[str]
    folder: Path  # Its own, and empty.
    seconds: float = float("inf")  # The least so far.

    def __post_init__(self) -> None:
        self.source = self.folder / "puzzles"
        self.source.write_text("\n".join(self.puzzles) + "\n")

    def results(self) -> list[Path]:
        return [path for path in sorted(self.folder.iterdir()) if path != self.source]

    def output(self) -> str:
        """What the command printed, and any file that it wrote beside its input, such as {}.out."""
        return "".join(path.read_text(errors="replace") for path in self.results())

    def microseconds_each(self) -> float:
        return self.seconds / len(self.puzzles) * 1e6

    def time(self) -> None:
        words = [word.replace("{}", str(self.source)) for word in shlex.split(self.command)]
        for path in self.results():
            path.unlink()  # Or the command would pay for emptying it.
        with open(self.source) as source, open(self.folder / "out", "w") as out, open(os.devnull, "w") as err:
            streams = [(os.POSIX_SPAWN_DUP2, file.fileno(), i) for i, file in enumerate((source, out, err))]
            environment = dict(os.environ)
            start = time.perf_counter()
            _, status = os.waitpid(os.posix_spawnp(words[0], words, environment, file_actions=streams), 0)
            self.seconds = min(self.seconds, time.perf_counter() - start)
        if os.waitstatus_to_exitcode(status) not in (0, 1):  # 1 is a verdict other than "unique".
            raise SystemExit(f"{self.command}: ended with status {os.waitstatus_to_exitcode(status)}")


def race(runs: Iterable[Run], rounds: int) -> None:
    """Times the runs in turn, so that noise falls on all alike."""
    for run in list(runs) * rounds:
        run.time()


def peak_memory(command: str, puzzles: list[str], count: int) -> int:
    """Pipes `count` puzzles through a command, and returns the most bytes that it held at once. Linux only."""
    text = memoryview("".join(puzzle + "\n" for puzzle in puzzles).encode())
    with subprocess.Popen(shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE) as solver:
        assert solver.stdin
        counter = subprocess.Popen(["wc", "-l"], stdin=solver.stdout, stdout=subprocess.PIPE)
        with suppress(BrokenPipeError), solver.stdin:
            for sent in range(0, count, len(puzzles)):
                solver.stdin.write(text[:82 * (count - sent)])
            # Asked while it lives, as the figure that wait() gives includes this process's memory.
            status = Path(f"/proc/{solver.pid}/status").read_text()
        if int(counter.communicate()[0]) != count:
            raise SystemExit(f"{command}: did not answer every puzzle")
    return 1024 * int(status.split("VmHWM:")[1].split()[0])
