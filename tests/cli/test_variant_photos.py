"""Pictures of variants, as nonet itself draws them: what is read, and what is refused for not being read."""
import re

from helpers import needs
from support import PUZZLE, SOLUTION, Case
from test_photos import decoded

# PUZZLE has one solution without them, so only the sight of a clue can keep it from being answered.
UNREAD = {
    "thermometer:r1c2:r1c3:r1c4": "a line",
    "arrow:r2c2:r1c2:r1c3": "a line",
    "renban:r1c3:r2c2:r3c1": "a line",
    "difference:r1c2:r1c3": "a dot or a sign",
    "xv:10:r1c3:r1c4": "a dot or a sign",
    "even:r1c3,odd:r5c5,even:r9c2": "a shape",
    "odd:r1c1": "a shape",
    "countingcircles:r1c1": "a shape",
    "quadruple:1:r4c2:r4c3:r5c2:r5c3": "a circle",
    "extraregion:r3c3:r3c4:r4c3:r4c4": "the colour",
    "columnindexer:r1c1:r2c1:r3c1": "the colour",
    ",".join(f"sandwichsum:{total}:" + ":".join(f"r{row}c{column}" for row in range(1, 10))
             for column, total in enumerate([12, 5, 20, 9, 31, 14, 7, 22, 16], 1)): "a number outside",
    "sandwichsum:12:r1c3:r2c3:r3c3:r4c3:r5c3:r6c3:r7c3:r8c3:r9c3": "a number outside",
}
VARIANTS = ["killer", "killer --size 6", "jigsaw", "jigsaw --size 6", "diagonal", "windoku", "killer,jigsaw"]


@needs("nonet-image")
@needs("nonet-draw")
class VariantPictures(Case):
    def drawn(self, puzzle: str) -> str:
        self.nonet("convert", puzzle, "-o", "drawn.png")
        return "drawn.png"

    def test_a_variant_is_read_back(self) -> None:
        for options in VARIANTS:
            with self.subTest(options):
                puzzle = self.nonet("generate", "--seed", 1, "--rules", *options.split()).lines[0]
                self.assertEqual(self.nonet("convert", self.drawn(puzzle)).lines, [puzzle])

    def test_a_single_cage_counts(self) -> None:
        caged = f"{PUZZLE}\trules=killercage:10:r1c3:r1c4"
        self.assertEqual(self.nonet("convert", self.drawn(caged), "--strict").lines, [caged])
        self.nonet("check", self.drawn(f"{PUZZLE} rules=killercage:11:r1c3:r1c4"), status=2)

    def test_cages_without_neighbours_do_not_bend_the_grid(self) -> None:
        givens = "..26.93..673...98.594.3..12..5....46..6573.9..19....5......6.3...8...1679.7...4.8"
        cages = self.nonet("generate", "--seed", 1, "--rules", "killer").lines[0].split("=")[1].split(",")
        caged = f"{givens}\trules=" + ",".join(cages[i] for i in (1, 2, 3, 5, 8, 9, 11, 13, 14, 16, 18, 21))
        self.assertEqual(self.nonet("convert", self.drawn(caged), "--strict").lines, [caged])

    def test_unread_clues_are_named_where_digits_are_few(self) -> None:
        picture = self.drawn("5" + "." * 80 + " rules=thermometer:r1c2:r1c3:r1c4,thermometer:r3c2:r4c2:r5c2")
        self.assertIn("clues that are not read", self.nonet("solve", picture, status=2).stderr)

    def test_a_clue_that_is_not_read_is_refused(self) -> None:
        for clue, name in UNREAD.items():
            with self.subTest(clue):
                picture = self.drawn(f"{PUZZLE} rules={clue}")
                self.assertIn(f"not read, such as {name}", self.nonet("solve", picture, status=2).stderr)
                self.assertEqual(self.nonet("solve", picture, "--lossy").lines, [SOLUTION])

    def test_a_clue_in_a_samurai_is_refused(self) -> None:
        samurai = self.nonet("generate", "--seed", 1, "--layout", "samurai").lines[0]
        picture = self.drawn(f"{samurai},whispers:r4c2:r4c3:r5c3")
        self.assertIn("not read, such as a line", self.nonet("solve", picture, status=2).stderr)

    def test_a_misprinted_killer_is_handed_over(self) -> None:
        killer = self.nonet("generate", "--seed", 1, "--rules", "killer").lines[0]
        misprinted = re.sub(r"cage:1[0-4]:", "cage:17:", killer, 1)
        picture = self.drawn(misprinted)
        self.assertRegex(self.nonet("solve", picture, status=2).stderr, r"the sums .* make 4\d\d, not 405")
        self.assertEqual(self.nonet("convert", picture).lines, [misprinted])

    def test_json_names_a_doubtful_sum(self) -> None:
        killer = self.nonet("generate", "--seed", 1, "--rules", "killer").lines[0]
        first_sum = int(killer.split(":")[1])
        record, = self.records("solve", self.drawn(killer.replace(f"cage:{first_sum}:", "cage:", 1)))
        self.assertEqual(record["doubtful_clues"], [{"clue": "sum", "cells": ["r1c1"], "reading": first_sum,
                                                     "other_reading": 0, "confidence": 0, "by_rules": True,
                                                     "changes_answer": False}])

    @needs("nonet-pdf")
    def test_the_answers_in_a_book_are_no_unread_cages(self) -> None:
        killer = self.nonet("generate", "--seed", 1, "--rules", "killer").lines[0]
        self.nonet("print", killer, "--answers", "-o", "book.pdf")
        self.assertEqual(self.nonet("solve", "book.pdf").lines, self.nonet("solve", killer).lines * 2)

    @needs("nonet-pdf")
    def test_crossing_diagonals_are_no_doubtful_digit(self) -> None:
        puzzle = self.nonet("generate", "--seed", 1, "-x").lines[0]
        self.nonet("print", puzzle, "--per-page", 4, "-o", "page.pdf")
        self.assertEqual(self.nonet("convert", "page.pdf", "--strict").lines, [puzzle])

    def test_overlay_shows_cages(self) -> None:
        picture = self.drawn(f"{PUZZLE} rules=killercage:10:r1c3:r1c4")
        self.nonet("convert", picture, "--overlay", "seen.png")
        pixels = decoded((self.folder / "seen.png").read_bytes())
        self.assertGreater(pixels.count(bytes.fromhex("7b3fb8")), 500)
