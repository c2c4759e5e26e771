"""PDF files as input: pages, pipes, threads, and files that are no good."""
import os
import struct
from unittest import mock

from helpers import HelperCase, needs
from support import PUZZLE, SOLUTION, Case, joined, relabelled

PAIRS = list(relabelled(7, PUZZLE, SOLUTION))
PUZZLES, SOLUTIONS = [puzzle for puzzle, _ in PAIRS], [solution for _, solution in PAIRS]
COVER = "BT /F 24 Tf 20 100 Td (Seven puzzles) Tj ET\n"


def grid(digits: str, left: int = 10) -> str:
    """What draws a grid of 180 points."""
    lines = "".join(f"{0.5 if i % 3 else 2} w {left + 20 * i} 10 m {left + 20 * i} 190 l "
                    f"{left} {10 + 20 * i} m {left + 180} {10 + 20 * i} l S\n" for i in range(10))
    return lines + "".join(f"BT /F 14 Tf {left + 6 + i % 9 * 20} {175 - i // 9 * 20} Td ({digit}) Tj ET\n"
                           for i, digit in enumerate(digits) if digit != ".")


def ruled(rows: int, columns: int, box: int, step: float) -> str:
    """What draws empty cells on the right of the page."""
    lines = [(i, 210 + step * i, 190, 210 + step * i, 190 - step * rows) for i in range(columns + 1)]
    lines += [(i, 210, 190 - step * i, 210 + step * columns, 190 - step * i) for i in range(rows + 1)]
    return "".join(f"{0.5 if i % box else 2} w {a} {b} m {c} {d} l S\n" for i, a, b, c, d in lines)


def pdf(*pages: str, box: str = "400 200", of_page: str = "", of_file: str = "",
        forms: tuple[str, ...] = ()) -> bytes:
    """The forms are drawings that a page or another form can call by number."""
    def stream(content: str, keys: str = "") -> str:
        return f"<<{keys}/Length {len(content)}>>stream\n{content}\nendstream"

    first = 3 + len(forms)
    named = "".join(f"/X{i} {3 + i} 0 R" for i in range(len(forms)))
    kids = " ".join(f"{first + 2 * i} 0 R" for i in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>",
               f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]/MediaBox[0 0 {box}]/Resources"
               f"<</XObject<<{named}>>/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>",
               *(stream(form, "/Subtype/Form/BBox[0 0 400 200]") for form in forms)]
    for i, page in enumerate(pages):
        objects += [f"<</Type/Page/Parent 2 0 R/Contents {first + 2 * i + 1} 0 R{of_page}>>", stream(page)]
    parts, length, table = ["%PDF-1.4\n"], 9, ["0000000000 65535 f \n"]
    for number, body in enumerate(objects, 1):
        table.append(f"{length:010} 00000 n \n")
        parts.append(f"{number} 0 obj\n{body}\nendobj\n")
        length += len(parts[-1])
    return "".join([*parts, f"xref\n0 {len(table)}\n", *table, f"trailer\n<</Size {len(table)}/Root 1 0 R",
                    f"{of_file}>>\nstartxref\n{length}\n%%EOF\n"]).encode()


BOOK = pdf(COVER, grid(PUZZLES[0]) + grid(PUZZLES[1], 210), "", grid(PUZZLES[2]), COVER)


@needs("nonet-pdf")
class Pages(Case):
    def test_every_grid_has_its_number_and_its_page(self) -> None:
        book = self.file("book", BOOK)
        records = self.records("solve", PUZZLE, book, PUZZLE)
        self.assertEqual([(record["line"], record.get("page"), record["solution"]) for record in records],
                         [(1, None, SOLUTION), (1, 2, SOLUTIONS[0]), (2, 2, SOLUTIONS[1]), (3, 4, SOLUTIONS[2]),
                          (1, None, SOLUTION)])
        self.assertIn("book:3, page 4", self.nonet("check", "--to", "grid", book).stdout)

    def test_threads_change_nothing(self) -> None:
        book = self.file("book", BOOK)
        for style in "json", "csv":
            one, four = (self.nonet("count", "--keep", "--to", style, "-j", threads, book, PUZZLE, book)
                         for threads in (1, 4))
            self.assertEqual(one, four)

    def test_a_pipe_leaves_no_file_behind(self) -> None:
        with mock.patch.dict(os.environ, TMPDIR=str(self.folder)):
            process = self.start("convert")
            self.assertEqual(process.communicate(BOOK), (joined(PUZZLES[:3]).encode(), b""))
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_turned_page(self) -> None:
        page = pdf(grid(PUZZLES[0]) + grid(PUZZLES[1], 210), of_page="/Rotate 270")
        self.assertEqual(self.nonet("convert", self.file("a", page)), (0, joined(PUZZLES[:2]), ""))

    def test_a_grid_that_cannot_be_read_is_named(self) -> None:
        run = self.nonet("solve", self.file("a", pdf(grid("1" * 81), grid(PUZZLE))), status=2)
        self.assertEqual(run.lines, ["-\terror", SOLUTION])
        self.assertRegex(run.stderr, r"^a:1: error: page 1: the grid .*\n$")

    def test_a_small_one_beside_a_puzzle_is_named_too(self) -> None:
        page = grid(PUZZLE) + "0.6 0 0 0.6 100 0 cm " + grid("1." * 40, 210)
        run = self.nonet("solve", self.file("a", pdf(page)))
        self.assertEqual(run.lines, [SOLUTION])
        self.assertRegex(run.stderr, "^a:1: warning: page 1: another grid .* could not be read")

    def test_any_grid_that_is_left_out_is_named(self) -> None:
        for shape, words in [((20, 20, 5, 9), "could not be read"), ((12, 12, 99, 15), "could not be read"),
                             ((6, 9, 3, 12), "is cut off"), ((11, 16, 4, 11), "")]:
            with self.subTest(shape):
                run = self.nonet("solve", self.file("a", pdf(grid(PUZZLE) + ruled(*shape))))
                self.assertEqual(run.lines, [SOLUTION])
                self.assertRegex(run.stderr, f"^a:1: warning: page 1: another grid in the picture {words}")

    def test_a_keypad_or_a_small_table_is_no_grid(self) -> None:
        pages = [grid(PUZZLE) + ruled(*shape) for shape in [(3, 3, 99, 55), (4, 7, 99, 20), (2, 9, 3, 20)]]
        self.assertEqual(self.nonet("solve", self.file("a", pdf(*pages))), (0, joined([SOLUTION] * 3), ""))

    def test_a_page_with_most_of_a_grid_is_not_skipped(self) -> None:
        run = self.nonet("solve", self.file("a", pdf(ruled(6, 9, 3, 20), grid(PUZZLE))), status=2)
        self.assertEqual(run.lines, ["-\terror", SOLUTION])
        self.assertRegex(run.stderr, "^a:1: error: page 1: part of the grid is hidden")

    def test_damage_within_a_page_is_named(self) -> None:
        run = self.nonet("solve", self.file("a", pdf("/Lost Do", grid(PUZZLE) + "/Lost Do")), status=2)
        self.assertEqual(run.lines, ["-\terror", SOLUTION])
        self.assertRegex(run.stderr, r"^a:1: error: page 1: .*damaged.*Lost.*\na:2: warning: page 2: .*damaged")

    def test_bad_files(self) -> None:
        lock = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>"
        for content, words in [(BOOK[:-300], "cut off"), (b"%PDF-1.4\nnonsense\n%%EOF\n", "damaged"),
                               (pdf(), "damaged"), (pdf(COVER, ""), "found no grid in the PDF file"),
                               (pdf(grid(PUZZLE), of_file=lock), "needs a password"),
                               (pdf(COVER, box="14400 0.001"), "found no grid")]:
            with self.subTest(words):
                run = self.nonet("solve", self.file("bad", content), PUZZLE, status=2)
                self.assertEqual(run.lines, ["-\terror", SOLUTION])
                self.assertRegex(run.stderr, f"^bad:1: error: .*{words}.*\n$")

    def test_a_page_that_takes_for_ever_ends_the_file(self) -> None:
        forms = ("0 0 1 1 re f", *(f"/X{i} Do " * 20 for i in range(12)))
        book = self.file("a", pdf(grid(PUZZLE), "/X12 Do", grid(PUZZLE), forms=forms))
        run = self.nonet("solve", "-j3", "--timeout", 2, book, status=3)
        self.assertEqual(run.lines, [SOLUTION, "-\ttimeout"])
        self.assertRegex(run.stderr, "^a:2: error: page 2: .*the pages after it were not read\n$")

    @needs("nonet-draw")
    def test_an_overlay_shows_one_page(self) -> None:
        run = self.nonet("solve", self.file("a", BOOK), "--overlay", "o.png", status=2)
        self.assertIn("5 pages", run.stderr)
        self.nonet("solve", self.file("a", pdf(grid(PUZZLE))), "--overlay", "o.png")
        self.assertEqual((self.folder / "o.png").read_bytes()[:4], b"\x89PNG")


class Helper(HelperCase):
    def test_one_that_is_missing_crashes_or_talks_nonsense(self) -> None:
        self.install_alone()
        book = self.file("book", BOOK)
        self.assertIn("install libpoppler-glib-dev", self.nonet("solve", book, status=4).stderr)
        self.file("two", struct.pack("=i", 2))
        for script, words in [("kill -KILL $$", "nonet-pdf crashed"), ("echo hello", "cannot understand"),
                              ("cat two", "page 1: cannot understand"),
                              ("cat two; exec yes", "page 1: cannot understand"),
                              ("cat two; kill -KILL $$", "page 1: nonet-pdf crashed.*after it were not read")]:
            with self.subTest(script):
                self.stand_in("nonet-pdf", script)
                run = self.nonet("solve", "-j2", book, PUZZLE, status=4)
                self.assertEqual(run.lines, [SOLUTION])
                self.assertRegex(run.stderr, f"^book: error: {words}.*\n$")
