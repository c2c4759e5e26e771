"""Huge inputs under a cap on memory and processor time, and allocations that fail."""
import itertools
import json
import math
import os
import platform
import resource
import string
import subprocess
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any

from helpers import needs
from support import (EMPTY, EMPTY_4X4, IMPOSSIBLE, PATIENCE, PUZZLE, SANITIZED, SOLUTION, TWO_SOLUTIONS, Case,
                     full_grid, joined)
from test_pdf import BOOK, COVER, grid, pdf

MIB = 1 << 20
SUDOKUPAD = Path(__file__).resolve().parents[2] / "examples/sudokupad.json"
SMALL = "1......2.3....4."
SMALL_KILLER = EMPTY_4X4 + " rules=" + ",".join(["killercage:3:r1c1:r1c2", "thermometer:r1c1:r2c1:r3c1:r4c1",
                                                 "greaterthan:r1c4:r1c3", "odd:r2c3"])


def bomb(opening: str, letters: int) -> str:
    """JSON with a key of so many letters, packed by lz-string: each code is one letter more than the last."""
    def number(value: int, width: int) -> str:
        return f"{value:0{width}b}"[::-1]

    bits = "00" + "000".join(number(ord(letter), 8) for letter in '{"a')
    bits += "".join(number(code, code.bit_length()) for code in range(8, 8 + math.isqrt(2 * letters)))
    alphabet = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
    return opening + "".join(alphabet[int(bits[i:i + 6].ljust(6, "0"), 2)] for i in range(0, len(bits), 6))


def capped(mebibytes: int, seconds: int = 60) -> Callable[[], None]:
    def apply() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
        if not SANITIZED:  # Sanitizers reserve terabytes of addresses.
            resource.setrlimit(resource.RLIMIT_AS, (mebibytes * MIB, mebibytes * MIB))
    return apply


class Limits(Case):
    def refusal_of_endless(self, opening: bytes, piece: bytes) -> str:
        """Feeds the program for as long as it reads, and returns its message."""
        process = self.start("solve", "-j1", preexec_fn=capped(128))
        with self.assertRaises(BrokenPipeError):
            process.stdin.write(opening)
            for _ in range(64):
                process.stdin.write(piece * (MIB // len(piece)))
        self.assertEqual((process.wait(PATIENCE), process.stdout.read()), (2, b"-\terror\n"))
        return str(process.stderr.read(), "utf-8")

    def test_an_endless_line(self) -> None:
        self.assertIn("1 MiB", self.refusal_of_endless(b"", b"1"))

    def test_an_endless_json_document(self) -> None:
        self.assertIn("16 MiB", self.refusal_of_endless(b'{"list": [', b'"word",\n'))

    def test_an_endless_xml_document(self) -> None:
        self.assertIn("16 MiB", self.refusal_of_endless(b'<?xml version="1.0"?>\n<opensudoku>', b"<a>b</a>\n"))

    def test_deep_nesting(self) -> None:
        self.assertIn("64", self.nonet("solve", text='{"a":' * 100000, status=2, preexec_fn=capped(48)).stderr)

    def test_a_grid_above_25x25(self) -> None:
        text = joined(" ".join(str((row + column) % 37) for column in range(36)) for row in range(36))
        self.assertIn("25x25", self.nonet("solve", text=text, status=2, preexec_fn=capped(48)).stderr)

    @unittest.skipIf(SANITIZED, "there is no cap on memory to test")
    def test_streams_longer_than_the_memory(self) -> None:
        name = self.file("long.txt", joined([PUZZLE]) * 600000)
        for arguments in [name], ["--limit=600000", EMPTY]:
            self.nonet("solve", "-j1", *arguments, "-o", "out", preexec_fn=capped(32))
            self.assertEqual((self.folder / "out").stat().st_size, 82 * 600000)

    @unittest.skipIf(SANITIZED, "there is no cap on memory to test")
    def test_answers_do_not_pile_up_behind_a_slow_one(self) -> None:
        self.nonet("solve", "-j2", "--limit", 1000000, EMPTY, EMPTY, "-o", "out", preexec_fn=capped(64))
        self.assertEqual((self.folder / "out").stat().st_size, 2 * 82 * 1000000 + 1)


class StatedLimits(Case):
    def refuses(self, words: str, *arguments: object, text: str = "", mebibytes: int = 128) -> None:
        with self.subTest(words):
            done = self.nonet(*arguments, "-j1", text=text, status=2,
                              preexec_fn=capped(mebibytes, 60 if SANITIZED else 5))
            self.assertIn(words, done.stderr)

    def test_links(self) -> None:
        for opening in "sudokupad.app/scl", "sudokupad.app/fpuzzles", "sudokumaker.app/?puzzle=":
            self.refuses("16 MiB", "solve", text=bomb("https://" + opening, 1 << 30))
        self.refuses("25", "solve", "https://puzz.link/p?sudoku/1000000/1000000/z")
        self.refuses("1 MiB", "solve", text=".Shape~9x9\n" + ".Cage~7~R2C1~R2C2\n" * 100000)

    def test_a_board_of_sudokupad(self) -> None:
        board = json.loads(SUDOKUPAD.read_text())
        self.refuses("49", "solve", text=json.dumps(board | {"cells": [[{}] * 50] * 50}))
        self.refuses("4096", "solve", text=json.dumps(board | {"lines": board["lines"][:1] * 5000}))

    def test_clues(self) -> None:
        cells = [f"r{row}c{column}" for row in range(1, 10) for column in range(1, 10)]
        many = [f"sumcage:{9 + i % 9}:{cells[i % 81]}:{cells[i // 81]}" for i in range(5000)]
        for words, clues in (("4096", many),
                             ("625", ["sumcage:700:" + ":".join(cells * 8)]),
                             ("states", ["regex:.*1.{20}:" + ":".join(cells)]),
                             ("639", ["regex:((1{99}){99}){99}:r1c1"])):
            self.refuses(words, "solve", text=f"{EMPTY} rules={','.join(clues)}")

    def test_research(self) -> None:
        self.refuses("9x9", "canonical", "." * 625)
        self.refuses("9x9", "filter", "--distinct", "." * 625)
        self.refuses("9x9", "search", "." * 625)
        self.refuses("0 to 8", "search", "--add=9", PUZZLE)
        self.refuses("1000000", "count", "--estimate", "--effort=1000001", EMPTY)

    def test_orders(self) -> None:
        self.refuses("up to 9x9", "generate", "--rules=killer", "--size=25")
        self.refuses("up to 12x12", "generate", "--rules=jigsaw", "--size=25")
        self.refuses("17", "generate", "--clues=16")
        self.refuses("attempts", "generate", "--rules=killer", "--size=4", "--level=extreme", "--attempts=100")

    def test_a_book_file(self) -> None:
        book: dict[str, object] = {"sections": [{"puzzles": {}}]}
        keys: Any
        for words, keys in (("1 MiB", {"sections": [{"text": "x"}] * 100000}),
                            ("100000 bytes", {"title": "x" * 100001}),
                            ("1000 phrases", {"words": dict.fromkeys(range(1001), "x")}),
                            ("200 inches", {"paper": "201x9in"})):
            self.refuses(words, "print", "--book", self.file("b.json", json.dumps(book | keys)), "-o", "a.pdf")

    @needs("nonet-pdf")
    def test_a_pdf_file(self) -> None:
        os.truncate(self.folder / self.file("big", BOOK), (1 << 30) + 1)
        self.refuses("limit of 1 GiB", "solve", "big")
        for words, content in (("has 10001 pages, and the limit is 10000", pdf(*[""] * 10001)),
                               ("page 1: the page is larger than the limit of 200 inches",
                                pdf(COVER, box="1000000 1000000"))):
            self.refuses(words, "solve", self.file("bad", content), mebibytes=512)


@unittest.skipIf(SANITIZED or platform.libc_ver()[0] != "glibc", "the allocator cannot be replaced")
class Allocations(Case):
    def setUp(self) -> None:
        super().setUp()
        self.library = self.folder / "fail_allocation.so"
        source = Path(__file__).with_name("fail_allocation.c")
        subprocess.run(["cc", "-shared", "-fPIC", source, "-o", self.library], check=True)

    def fail_each(self, *arguments: object, stride: int = 1, may_recover: bool = False) -> None:
        """Fails the first allocation, then the second, and so on, until a run has no more."""
        out = self.folder / "out"
        status, whole = self.nonet(*arguments, "-o", "out", status=None).status, out.read_bytes()
        for number in itertools.count(1, stride):
            out.write_text("precious")
            done = self.nonet(*arguments, "-o", "out", status=None,
                              env={"LD_PRELOAD": str(self.library), "FAIL_ALLOCATION": str(number)})
            self.assertEqual(list(self.folder.glob(".*")), [])
            if "(an allocation failed)" not in done.stderr:
                break
            # Two failures are harmless: a thread that cannot start, and the reserve for exceptions that the C++
            # runtime makes before main. With `may_recover`, so is any that has a slower way round it.
            if ("-j1" in arguments and number > 1 and not may_recover) or done.status == 4:
                self.assertEqual((done.status, out.read_bytes()), (4, b"precious"), number)
                self.assertRegex(done.stderr, "out of memory|Cannot allocate memory")
            else:
                self.assertEqual((done.status, out.read_bytes()), (status, whole), number)
        self.assertGreater(number, 10)
        self.assertEqual((done.status, out.read_bytes()), (status, whole))

    def fail_some(self, *arguments: object) -> None:
        """For the commands that allocate much: only every seventh, unless NONET_EVERY_ALLOCATION is set."""
        stride = 1 if os.environ.get("NONET_EVERY_ALLOCATION") else 7
        self.fail_each(*arguments, "-j1", stride=stride, may_recover=True)

    def test_each_failure_is_reported(self) -> None:
        name = self.file("in", joined([PUZZLE, TWO_SOLUTIONS, PUZZLE[1:], full_grid(2, 3)]))
        for arguments in (["solve", "--stats"], ["solve", "--all", "-tjson"], ["solve", "-tgrid"],
                          ["count", "-x"], ["check", "-tcsv"], ["convert", "-tmarks"]):
            with self.subTest(arguments):
                self.fail_each(*arguments, "-j1", name)

    def test_failures_on_other_threads(self) -> None:
        self.fail_each("solve", "-j3", SOLUTION, IMPOSSIBLE, EMPTY_4X4)
        self.fail_each("count", "-j2", "--limit", 100001, EMPTY)

    def test_research(self) -> None:
        name = self.file("in", joined(["id,puzzle", f"1,{PUZZLE}", f"2,{SMALL}", f"3,{PUZZLE}"]))
        for arguments in (["canonical", "--keep", "-tcsv", name], ["depth", "--keep", "-tjson", name],
                          ["filter", "--distinct", "--not-in", SOLUTION, "--level=easy", name],
                          ["convert", "--shuffle", "--minimize", "--seed=1", SMALL],
                          ["search", "--add=0", "--rounds=2", "--clues=29", "--keep", "-tjsonl", name],
                          ["count", "--estimate", EMPTY_4X4]):
            with self.subTest(arguments):
                self.fail_some(*arguments)

    def test_variants_and_links(self) -> None:
        link = self.nonet("convert", "--to=sudokupad", SMALL_KILLER).stdout.strip()
        for arguments in (["explain", "-tjson", SMALL_KILLER], ["rate", SMALL_KILLER],
                          ["generate", "--rules=killer,jigsaw", "--size=4", "--seed=1", "-tjson"],
                          ["solve", "-tsudokupad", link], ["check", "--list-rules", str(SUDOKUPAD)]):
            with self.subTest(arguments):
                self.fail_some(*arguments)

    @needs("nonet-draw")
    def test_a_book(self) -> None:
        sections = [{"title": "A", "puzzles": self.file("in", SMALL)},
                    {"puzzles": {"size": 4}, "opener": False}]
        book = {"answers": True, "credits": True, "words": {"Example": "B"}, "sections": sections}
        self.fail_some("print", "-tpdf", "--book", self.file("b.json", json.dumps(book)))

    @needs("nonet-pdf")
    def test_a_pdf_file(self) -> None:
        self.fail_some("convert", self.file("in", pdf(grid(PUZZLE), box="200 200")))
