"""What nonet draws, nonet reads: printed pages are rendered by poppler and given back as pictures."""
import shutil
import subprocess
import unittest

from helpers import needs
from support import PATIENCE, PUZZLE, SOLUTION, Case, joined, relabelled

PAIRS = list(relabelled(7, PUZZLE, SOLUTION))
PUZZLES, SOLUTIONS = [puzzle for puzzle, _ in PAIRS], [solution for _, solution in PAIRS]


@needs("nonet-draw")
@needs("nonet-image")
@unittest.skipUnless(shutil.which("pdftoppm"), "poppler-utils is missing")
class PrintBack(Case):
    def pages(self, count: int, printing: list[object], rendering: list[str]) -> list[str]:
        self.nonet("print", "--title", "Book 1", "-o", "book.pdf", *printing, text=joined(PUZZLES[:count]))
        for old in self.folder.glob("page-*"):
            old.unlink()
        subprocess.run(["pdftoppm", *rendering, "book.pdf", "page"], cwd=self.folder, check=True,
                       timeout=PATIENCE)
        return sorted(path.name for path in self.folder.glob("page-*"))

    def test_each_layout_in_order(self) -> None:
        for per_page, rendering in [(1, "-png -r 40"), (2, "-jpeg -r 60"), (4, "-png -gray -r 72"),
                                    (6, "-png -r 80")]:
            with self.subTest(per_page):
                pages = self.pages(per_page + 1, ["--per-page", per_page], rendering.split())
                self.assertEqual(len(pages), 2)
                self.assertEqual(self.nonet("convert", *pages), (0, joined(PUZZLES[:per_page + 1]), ""))

    def test_answers(self) -> None:
        pages = self.pages(4, ["--per-page", 4, "--answers", "--answers-per-page", 12], ["-png", "-r", "100"])
        answers = [f"{solution}\tgivens={puzzle}" for puzzle, solution in PAIRS[:4]]  # Their givens are bold.
        self.assertEqual(self.nonet("convert", *pages), (0, joined(PUZZLES[:4] + answers), ""))

    def test_a_page_that_is_cut_short_gets_a_warning(self) -> None:
        for height in "720", "780":  # Of 936 pixels, so the last two grids show in part.
            run = self.nonet("convert", *self.pages(6, ["--per-page", 6], ["-png", "-r", "80", "-H", height]))
            self.assertEqual(run.lines, PUZZLES[:4])
            self.assertIn("another grid in the picture is cut off", run.stderr)

    def test_a_drawn_solution_keeps_its_givens_apart(self) -> None:
        self.nonet("solve", "-o", "solved.png", PUZZLE)
        self.assertEqual(self.nonet("convert", "solved.png"), (0, f"{SOLUTION}\tgivens={PUZZLE}\n", ""))
        self.assertEqual(self.nonet("convert", "--givens", "solved.png").lines, [PUZZLE])

    @needs("nonet-pdf")
    def test_a_book_of_each_kind_as_a_pdf_file(self) -> None:
        kinds = [(2, []), (2, ["--rules", "killer"]), (2, ["--rules", "jigsaw"]), (1, ["--layout", "samurai"])]
        puzzles = "".join(self.nonet("generate", "--seed", 1, "-n", n, *kind).stdout for n, kind in kinds)
        self.nonet("print", "--title-page", "--contents", "--per-page", 2, "-o", "book.pdf", text=puzzles)
        self.assertEqual(self.nonet("solve", "book.pdf"), self.nonet("solve", text=puzzles))
