"""The GNU parallel recipes of docs/scaling.md, run as they stand there."""
import contextlib
import os
import re
import signal
import subprocess
import time
from pathlib import Path

from support import IMPOSSIBLE, NONET, PATIENCE, PUZZLE, Case, environment, joined, relabelled

MANUAL = (Path(__file__).resolve().parents[2] / "docs/scaling.md").read_text()

# While the FIFO is there, shard 3 hangs at its first message, with answers in its draft.
STAND_IN = """#!/bin/sh
echo "$*" >> runs
case "$*" in *" 3/16 "*) if [ -p full ]; then echo $$ > victim; exec "$NONET" "$@" 2> full; fi ;; esac
exec "$NONET" "$@"
"""


def recipe(heading: str) -> str:
    [script] = re.findall(rf"^## {heading}\n.*?^```bash\n(.*?)^```", MANUAL, re.DOTALL | re.MULTILINE)
    return str(script)


class Parallel(Case):
    def setUp(self) -> None:
        super().setUp()
        if not subprocess.getoutput("parallel --version").startswith("GNU"):
            self.skipTest("GNU parallel is not installed")
        (self.folder / self.file("nonet", STAND_IN)).chmod(0o755)

    def begin(self, heading: str) -> "subprocess.Popen[str]":
        env = {"NONET": NONET, "HOME": str(self.folder), "PATH": f"{self.folder}:{os.environ['PATH']}"}
        shell = subprocess.Popen(["bash", "-c", recipe(heading)], cwd=self.folder, env=environment(env),
                                 text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.addCleanup(shell.__exit__, None, None, None)
        self.addCleanup(shell.kill)
        return shell

    def finish(self, shell: "subprocess.Popen[str]", status: int) -> str:
        output = shell.communicate(timeout=PATIENCE)[0]
        self.assertEqual(shell.returncode, status, output)
        return output

    def make_full_fifo(self) -> None:
        os.mkfifo(self.folder / "full")
        fifo = os.open(self.folder / "full", os.O_RDWR | os.O_NONBLOCK)
        self.addCleanup(os.close, fifo)
        with contextlib.suppress(BlockingIOError):
            while True:
                os.write(fifo, bytes(1 << 16))

    def await_draft_with(self, line: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            with contextlib.suppress(FileNotFoundError):  # The drafts of other shards come and go.
                if any(line in draft.read_text() for draft in self.folder.glob("shards/.nonet-*")):
                    return
            time.sleep(0.01)
        self.fail("the shard wrote nothing")

    def test_a_killed_shard_is_resumed_and_no_other(self) -> None:
        lines = [grid for grid, in relabelled(16 * 10, PUZZLE)]
        lines[25], lines[75] = "x" + PUZZLE[1:], IMPOSSIBLE  # Shards 3 and 8 end with status 2 and 1.
        whole = self.nonet("rate", self.file("puzzles.txt", joined(lines)), status=2)
        self.make_full_fifo()
        shell = self.begin("GNU parallel")
        self.await_draft_with("-\terror")
        os.kill(int((self.folder / "victim").read_text()), signal.SIGKILL)
        self.finish(shell, 1)
        self.assertFalse((self.folder / "shards/3.txt").exists() or (self.folder / "ratings.txt").exists())

        (self.folder / "full").unlink()
        (self.folder / "runs").unlink()
        self.assertEqual(self.finish(self.begin("GNU parallel"), 0), whole.stderr)
        self.assertEqual(re.findall(r"\d+/16", (self.folder / "runs").read_text()), ["3/16"])
        self.assertEqual((self.folder / "ratings.txt").read_text(), whole.stdout)

    def test_wrong_usage_is_not_taken_for_an_answer(self) -> None:
        self.assertIn("puzzles.txt: No such file", self.finish(self.begin("GNU parallel"), 16))
        self.assertFalse((self.folder / "ratings.txt").exists())

    def test_the_parts_add_up(self) -> None:
        [puzzle] = re.findall(r"puzzle=(\S+)", recipe("One long count"))
        self.assertEqual(self.finish(self.begin("One long count"), 0), self.nonet("count", puzzle).stdout)
