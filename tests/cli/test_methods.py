"""--method, and nonet compare. Every method that this build can run is tested."""
import csv
import json
import re

from support import (CLASHING, EMPTY, EMPTY_4X4, IMPOSSIBLE, PATIENCE, PUZZLE, SOLUTION, TWO_SOLUTIONS, Case,
                     full_grid, joined, read_until, solves, thinned)

TEXTBOOK = ["backtrack", "singles", "twins", "subsets"]
COUNTS = ["guesses", "backtracks", "placements", "removals"]
# The last cell has no digit left, which plain backtracking finds out only after filling all the others.
LATE_DEAD_END = "........9" + "." * 63 + "12345678."


class Methods(Case):
    def methods(self) -> list[str]:
        trials = self.records("compare", PUZZLE)[0]["methods"]
        names = [trial["method"] for trial in trials if trial["verdict"] != "missing"]
        self.assertLessEqual({"auto", *TEXTBOOK}, set(names))
        return names

    def test_verdicts(self) -> None:
        large = full_grid(4, 4)
        for method in self.methods():
            with self.subTest(method):
                lines = self.nonet("solve", "--method", method, PUZZLE, IMPOSSIBLE, CLASHING, thinned(large),
                                   TWO_SOLUTIONS, status=1).lines
                self.assertEqual(lines[:4], [SOLUTION, "-\tnone", "-\tinvalid", large])
                self.assertEqual(lines[4][81:], "\tmultiple")

    def test_first_all_and_limit(self) -> None:
        for method in self.methods():
            with self.subTest(method):
                solve = "solve", "--method", method
                self.assertTrue(solves(TWO_SOLUTIONS, self.nonet(*solve, "--first", TWO_SOLUTIONS).lines[0]))
                self.assertEqual(len(set(self.nonet(*solve, "--limit", 5, EMPTY_4X4).lines)), 5)
                lines = self.nonet(*solve, "--all", "-x", EMPTY_4X4).lines
                self.assertEqual((len(lines), len(set(lines))), (48, 48))
                self.assertEqual(self.nonet("count", "--method", method, "-x", EMPTY_4X4).lines, ["48"])

    def test_backtracking_lists_solutions_in_order(self) -> None:
        lines = self.nonet("solve", "--method", "backtrack", "--all", EMPTY_4X4).lines
        self.assertEqual((len(lines), lines), (288, sorted(lines)))

    def test_timeout(self) -> None:
        for method in self.methods():
            done = self.nonet("count", "--method", method, "--timeout", 0.05, EMPTY, status=3)
            self.assertEqual(done.lines, ["-\ttimeout"])

    def test_statistics(self) -> None:
        for method in self.methods():
            done = self.nonet("solve", "--method", method, "--stats", "-j2", PUZZLE, PUZZLE)
            figures = dict(line.split(None, 1) for line in done.stderr.splitlines())
            self.assertLessEqual({"time", *COUNTS}, set(figures))
            if method in ("singles", "twins", "subsets"):
                self.assertEqual([int(figures[key]) for key in COUNTS[:3]], [0, 0, 2 * PUZZLE.count(".")])
            if method == "backtrack":  # The proof takes back every guess.
                self.assertEqual([figures[key] for key in COUNTS], [figures["guesses"]] * 3 + ["0"])

    def test_other_rules_are_refused_by_name(self) -> None:
        text = joined([PUZZLE + "\trules=antiknight", PUZZLE])
        for command in "solve", "count", "candidates", "replay":
            for method in TEXTBOOK:
                done = self.nonet(command, "--method", method, text=text, status=2)
                self.assertEqual(done.lines[0], "-\tunsupported")
                self.assertGreater(len(done.lines), 1)
                self.assertIn(f"<stdin>:1: error: the {method} method cannot take the anti-knight", done.stderr)

    def test_a_slow_method_shows_that_it_is_alive(self) -> None:
        for arguments in ["solve", "--method", "backtrack"], ["compare", "--methods=backtrack", "--timeout=99"]:
            process, screen = self.start_on_terminal(*arguments, LATE_DEAD_END)
            self.assertRegex(read_until(screen, b"so far"), r"\r[\d.]+[kMG]? guesses")
            process.terminate()
            self.assertLess(process.wait(PATIENCE), 0)


class Compare(Case):
    def test_the_table_has_a_row_for_each_method(self) -> None:
        names = [line.split("\t")[0] for line in self.nonet("list", "methods").lines]
        done = self.nonet("compare", text=joined([PUZZLE, TWO_SOLUTIONS, IMPOSSIBLE, CLASHING]), status=1)
        self.assertEqual([line.split()[0] for line in done.lines[1:1 + len(names)]], names)
        self.assertRegex(done.stdout, r"\ntwins +[\d.]+ m?s #+ +\d+ +\d+ +\d+ +\d+\n")
        self.assertRegex(done.lines[-1], r"^4 puzzles: 1 unique, 1 multiple, 1 none, 1 invalid\. .* agree\.$")
        self.assertLess(max(map(len, done.lines)), 80)

    def test_on_a_terminal_it_has_colour_and_bars(self) -> None:
        shown = self.on_terminal("compare", "--methods", "auto,twins", PUZZLE, env={"LC_ALL": "C.UTF-8"})
        self.assertEqual(len(re.findall(r"\x1b\[3\dm■+", shown)), 2)

    def test_records_match_the_statistics(self) -> None:
        record, broken = json.loads(self.nonet("compare", "-tjson", PUZZLE, PUZZLE[1:], status=2).stdout)
        self.assertEqual([record[key] for key in ("verdict", "solution", "agree")], ["unique", SOLUTION, True])
        self.assertEqual((broken["verdict"], broken["methods"]), ("error", None))
        self.nonet("compare", "-o", "table.csv", PUZZLE)
        rows = csv.DictReader((self.folder / "table.csv").read_text().splitlines())
        for trial, row in zip(record["methods"], rows):
            self.assertEqual(trial["method"], row["method"])
            if trial["method"] in TEXTBOOK:
                stats = self.nonet("solve", "--stats", "--method", trial["method"], PUZZLE).stderr
                for key in COUNTS:
                    self.assertRegex(stats, rf"{key} +{trial[key]}\n")
                    self.assertEqual(row[key], str(trial[key]))

    def test_a_slow_method_does_not_hold_up_the_rest(self) -> None:
        arguments = "compare", "--methods", "backtrack,singles", "--timeout", 0.05
        done = self.nonet(*arguments, text=joined([LATE_DEAD_END] * 200), status=1)
        self.assertRegex(done.stdout, r"\nbacktrack +> [\d.]+ m?s timeout ")
        self.assertIn("on 3 puzzles, and sat out the last 197.", done.stdout)
        self.assertIn("200 none", done.stdout)
        self.assertRegex(self.nonet(*arguments, "-tline", LATE_DEAD_END, status=1).stdout,
                         r"^none\tbacktrack=timeout\tsingles=[\d.]+\n$")
        self.nonet("compare", "--methods", "backtrack", "--timeout", 0.05, LATE_DEAD_END, status=3)

    def test_a_method_that_cannot_take_the_rules_shows_as_such(self) -> None:
        done = self.nonet("compare", "--rules", "antiking", "--all", EMPTY_4X4, status=None)
        self.assertRegex(done.stdout, r"\ntwins +- unsupported\n")
        self.assertRegex(done.stdout, r"\nauto +[\d.]+ m?s #")
        self.assertIn("none of these", self.nonet("compare", "--methods=twins", "--rules=antiking", PUZZLE,
                                                  status=2).stderr)
        self.assertIn("not 'twins,'", self.nonet("compare", "--methods=twins,", PUZZLE, status=2).stderr)
