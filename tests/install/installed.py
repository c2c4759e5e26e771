"""What the tests of installing share. They use the build in $BUILD, and install in temporary folders."""
import atexit
import functools
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["BUILD"])
VERSION = re.findall(r'#define NONET_VERSION "(.*)"', (ROOT / "include/nonet/base.h").read_text())[0]
JOBS = str(len(os.sched_getaffinity(0)))
PATIENCE = 900  # Seconds after which a test gives up on a program that hangs.

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"

# Nothing of the make that started the tests, or of the caller's own installation, may reach what they start.
ENVIRONMENT = {"PATH": os.environ["PATH"], "LC_ALL": "C.UTF-8"}


def run(*command: object, env: dict[str, str] | None = None, status: int = 0, **how: Any) -> str:
    """All that the command writes. It must end with this status."""
    how.setdefault("input", "")
    done = subprocess.run(list(map(str, command)), env=ENVIRONMENT | (env or {}), text=True, timeout=PATIENCE,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **how)
    if done.returncode != status:
        raise AssertionError(f"{command} ended with {done.returncode}:\n{done.stdout[-4000:]}")
    return str(done.stdout)


def new_folder() -> Path:
    folder = Path(tempfile.mkdtemp(prefix="nonet-"))
    atexit.register(shutil.rmtree, folder)
    return folder


def files_under(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())


@functools.cache
def prefix() -> Path:
    """An installation of the build, which was staged and then moved."""
    folder = new_folder()
    run("make", "-C", ROOT, "install", f"BUILD={BUILD}", f"DESTDIR={folder}/stage", "PREFIX=/opt/nonet")
    return (folder / "stage/opt/nonet").rename(folder / "moved")


def libraries() -> Path:
    return next(prefix().glob("lib*/**/libnonet.so")).parent


class Case(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = new_folder()
