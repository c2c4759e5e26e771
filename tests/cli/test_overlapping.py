"""Overlapping grids, and clues from the shell, through the commands."""
import json
from pathlib import Path

from support import EMPTY_4X4, PUZZLE, SOLUTION, Case

SAMURAI = (Path(__file__).resolve().parents[2] / "examples/samurai.txt").read_text()
CELLS = "".join(SAMURAI.split())
# Shifted rows, of which each 9x9 is a Sudoku.
BUTTERFLY = "".join(str((column + row % 3 * 3 + row // 3) % 9 + 1) for row in range(12) for column in range(12))


class Overlapping(Case):
    def test_the_solution_lists_the_cells_that_exist(self):
        solution = self.nonet("solve", text=SAMURAI).stdout.strip()
        self.assertEqual(len(solution), 369)
        self.assertTrue(all(given in (".", digit) for given, digit in zip(CELLS, solution)))
        self.assertEqual(self.nonet("count", solution).stdout, "1\n")
        for command in (["candidates"], ["solve", "--with-puzzle"], ["solve", "--to", "csv"], ["convert"]):
            with self.subTest(command):
                between = self.nonet(*command, text=SAMURAI).stdout
                self.assertEqual(self.nonet("solve", text=between).stdout.strip(), solution)

    def test_the_layout_is_stated_and_rows_come_back(self):
        self.assertEqual(self.nonet("convert", text=SAMURAI).stdout, CELLS + "\trules=samurai\n")
        self.assertEqual(self.nonet("convert", "--to", "compact", CELLS).stdout, SAMURAI)
        self.assertEqual(json.loads(self.nonet("convert", "--to", "jsonl", CELLS).stdout)["layout"], "samurai")

    def test_a_butterfly_needs_its_name(self):
        puzzle = "." * 9 + BUTTERFLY[9:]
        self.assertIn("butterfly as its layout", self.nonet("solve", puzzle, status=2).stderr)
        self.assertEqual(self.nonet("solve", "--layout", "butterfly", puzzle).stdout, BUTTERFLY + "\n")
        self.assertEqual(self.nonet("solve", text=puzzle + " layout=butterfly").stdout, BUTTERFLY + "\n")

    def test_a_table_may_name_the_layout(self):
        table = f"id,layout,puzzle\n1,butterfly,{'.' * 9 + BUTTERFLY[9:]}\n2,portrait,{PUZZLE}\n3,,{CELLS}\n"
        self.assertEqual(self.nonet("solve", text=table).lines[:2], [BUTTERFLY, SOLUTION])

    def test_a_layout_that_does_not_fit_is_not_passed_over(self):
        for layout, verdict in ("samurai", "error"), ("jigsaw", "unsupported"):
            for text in (f"puzzle,layout\n{PUZZLE},{layout}\n", f"{PUZZLE} layout={layout}",
                         json.dumps({"puzzle": PUZZLE, "layout": layout})):
                self.assertEqual(self.nonet("solve", text=text, status=2).lines, [f"-\t{verdict}"], text)

    def test_a_layout_applies_to_plain_lines_too(self):
        done = self.nonet("solve", "--layout", "samurai", text=(PUZZLE + "\n") * 3, status=2)
        self.assertEqual(done.stdout, "-\terror\n" * 3)


class CluesFromTheShell(Case):
    def test_a_clue_reaches_every_puzzle(self):
        total = int(SOLUTION[2]) + int(SOLUTION[3])
        lines = (PUZZLE + "\n") * 3
        done = self.nonet("count", "--rules", f"killer:{total}:r1c3:r1c4", text=lines)
        self.assertEqual(done.stdout, "1\n" * 3)
        done = self.nonet("solve", "--rules", f"killer:{total + 1}:r1c3:r1c4", text=lines, status=1)
        self.assertEqual(done.stdout, "-\tnone\n" * 3)

    def test_a_clue_is_checked_against_each_puzzle(self):
        done = self.nonet("convert", "--rules", "thermo:r21c20:r21c21", text=f"{PUZZLE}\n{CELLS}\n", status=2)
        self.assertEqual(done.stdout, f"-\terror\n{CELLS}\trules=samurai,thermometer:r21c20:r21c21\n")
        self.assertIn("in --rules, found 'r21c20'", done.stderr)

    def test_words_add_up_and_are_written_under_their_own_names(self):
        done = self.nonet("convert", "--rules", "kropki:r1c1:r1c2,X", "--rules",
                          "regex:[12]{1,2}|3.:r2c1:r2c2,sum:-1:1:-1:r3c1:r3c2", EMPTY_4X4)
        self.assertEqual(done.stdout.split("\t")[1], "rules=diagonal,difference:r1c1:r1c2,"
                         "regex:%5B12%5D{1%2C2}%7C3.:r2c1:r2c2,sumcage:-1:1:-1:r3c1:r3c2\n")
