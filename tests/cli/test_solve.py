"""nonet solve and nonet count."""
import csv
import json
import os
import unittest

from support import (CLASHING, EMPTY, EMPTY_4X4, ENDLESS, IMPOSSIBLE, PUZZLE, SOLUTION, TWO_SOLUTIONS, Case,
                     full_grid, joined, solves, thinned)

MIXED = joined([PUZZLE, TWO_SOLUTIONS, IMPOSSIBLE, CLASHING, PUZZLE[1:]])
VERDICTS = ["unique", "multiple", "none", "invalid", "error"]


class Solve(Case):
    def test_each_verdict_has_its_line_and_status(self) -> None:
        for puzzle, line, status in ((PUZZLE, SOLUTION, 0), (IMPOSSIBLE, "-\tnone", 1),
                                     (CLASHING, "-\tinvalid", 1), (PUZZLE[1:], "-\terror", 2)):
            self.assertEqual(self.nonet("solve", puzzle, status=status).lines, [line])
            self.assertEqual(self.nonet("solve", text=joined([puzzle] * 3), status=status).lines, [line] * 3)

    def test_one_of_several_solutions_is_marked(self) -> None:
        grid, verdict = self.nonet("solve", TWO_SOLUTIONS, status=1).stdout.split()
        self.assertTrue(solves(TWO_SOLUTIONS, grid))
        self.assertEqual(verdict, "multiple")
        self.assertEqual(self.nonet("solve", "--first", text=joined([TWO_SOLUTIONS] * 2)).lines, [grid] * 2)
        self.assertEqual(self.records("solve", "--first", PUZZLE)[0]["verdict"], "solved")

    def test_other_sizes(self) -> None:
        for rows, columns in (2, 2), (2, 3), (3, 2), (3, 4), (4, 4), (5, 5):
            grid = full_grid(rows, columns)
            self.assertEqual(self.nonet("solve", "--box", f"{rows}x{columns}", thinned(grid)).lines, [grid])

    def test_rules_from_options(self) -> None:
        self.assertEqual(self.nonet("count", "-x", EMPTY_4X4).lines, ["48"])
        self.assertEqual(self.nonet("count", "--rules", "antiknight", EMPTY_4X4).lines, ["24"])
        done = self.nonet("solve", "--rules=diagonal", text=joined([SOLUTION] * 3), status=1)
        self.assertEqual(done.lines, ["-\tinvalid"] * 3)

    def test_a_rule_that_does_not_fit_is_unsupported(self) -> None:
        done = self.nonet("solve", "--rules", "windoku", full_grid(2, 3), status=2)
        self.assertEqual(done.lines, ["-\tunsupported"])
        self.assertIn("square boxes", done.stderr)

    def test_with_puzzle_comes_first_on_every_line(self) -> None:
        for command in "solve", "count", "check":
            bare = self.nonet(command, text=MIXED, status=2).lines
            puzzles = MIXED.split()[:-1] + ["-"]
            self.assertEqual(self.nonet(command, "--with-puzzle", text=MIXED, status=2).lines,
                             [f"{puzzle}\t{line}" for puzzle, line in zip(puzzles, bare)])

    def test_a_drawn_solution_can_be_read_back(self) -> None:
        drawn = self.nonet("solve", "--to", "grid", "--with-puzzle", PUZZLE, PUZZLE).stdout
        self.assertEqual(self.nonet("convert", text=drawn).lines, [PUZZLE, SOLUTION] * 2)
        self.assertIn("multiple", self.nonet("solve", "--to", "grid", TWO_SOLUTIONS, status=1).stderr)

    def test_statistics_go_to_standard_error(self) -> None:
        done = self.nonet("solve", "--stats", text=joined([PUZZLE, PUZZLE, IMPOSSIBLE]), status=1)
        figures = dict(line.split(None, 1) for line in done.stderr.splitlines())
        self.assertEqual([figures[key] for key in ("puzzles", "unique", "none", "threads")], list("3211"))
        self.assertEqual(len(done.lines), 3)


class Records(Case):
    def test_an_object_has_the_promised_keys(self) -> None:
        name = self.file('a"b.txt', "# title\n\n" + PUZZLE.replace(".", "0"))
        self.assertEqual(self.records("solve", name), [{"source": name, "line": 3, "size": 9, "puzzle": PUZZLE,
                                                        "verdict": "unique", "solution": SOLUTION}])

    def test_json_jsonl_and_csv_agree(self) -> None:
        for command in "solve", "count", "check":
            records = self.records(command, text=MIXED, status=2)
            self.assertEqual([record["verdict"] for record in records], VERDICTS)
            array = self.nonet(command, "--to", "json", text=MIXED, status=2).stdout
            self.assertEqual(json.loads(array), records)
            table = self.nonet(command, "--to", "csv", text=MIXED, status=2).lines
            for row, record in zip(csv.DictReader(table), records, strict=True):
                simple = {key: value if isinstance(value, str) else json.dumps(value)
                          for key, value in record.items() if isinstance(value, (str, int))}
                self.assertEqual({key: value for key, value in row.items() if value != ""}, simple)

    def test_no_solution_is_null(self) -> None:
        self.assertEqual([r["solution"] for r in self.records("solve", text=MIXED, status=2)[2:]], [None] * 3)


class All(Case):
    def test_every_solution_comes_once(self) -> None:
        lines = self.nonet("solve", "--all", EMPTY_4X4).lines
        self.assertEqual((len(lines), len(set(lines))), (288, 288))
        self.assertTrue(all(solves(EMPTY_4X4, line, 2, 2) for line in lines))
        self.assertEqual(self.nonet("solve", "--all", "--limit", 7, EMPTY_4X4).lines, lines[:7])
        self.assertEqual(self.records("solve", "--all", EMPTY_4X4)[0]["solutions"], lines)
        drawn = self.nonet("solve", "--all", "--to", "spaced", EMPTY_4X4).stdout
        self.assertEqual(self.nonet("convert", text=drawn).lines, lines)

    def test_an_empty_line_parts_the_puzzles(self) -> None:
        blocks = self.nonet("solve", "--all", text=MIXED, status=2).stdout.split("\n\n")
        self.assertEqual([len(block.splitlines()) for block in blocks], [1, 2, 1, 1, 1])
        self.assertEqual(blocks[2], "-\tnone")

    def test_csv_has_a_row_for_each_solution(self) -> None:
        rows = csv.DictReader(self.nonet("solve", "--all", "--to", "csv", text=MIXED, status=2).lines)
        self.assertEqual([row["verdict"] for row in rows], VERDICTS[:2] + VERDICTS[1:])


class Count(Case):
    def test_no_count_is_a_failure(self) -> None:
        self.assertEqual(self.nonet("count", text=joined(MIXED.split()[:4])).lines, ["1", "2", "0", "0"])

    def test_a_count_that_reaches_the_limit_says_so(self) -> None:
        done = self.nonet("count", "--limit", 2, text=joined([PUZZLE, TWO_SOLUTIONS, EMPTY]))
        self.assertEqual(done.lines, ["1", "2\tlimit", "2\tlimit"])

    @unittest.skipUnless(hasattr(os, "sched_setaffinity"), "a process cannot be held to some processors")
    def test_there_is_a_thread_for_each_processor_that_is_allowed(self) -> None:
        for count in 1, 2:
            allowed = sorted(os.sched_getaffinity(0))[:count]
            done = self.nonet("solve", "--stats", PUZZLE, PUZZLE, PUZZLE,
                              preexec_fn=lambda: os.sched_setaffinity(0, allowed))
            self.assertRegex(done.stderr, rf"threads +{len(allowed)}\n")

    def test_threads_share_one_count(self) -> None:
        for puzzle in "123" + "." * 33 + "\tbox=2x3", EMPTY:  # One is visited, and the other summed.
            alone = self.nonet("count", "-j1", puzzle).lines
            self.assertGreater(int(alone[0]), 100000)  # Smaller counts are not shared.
            done = self.nonet("count", "-j3", "--stats", puzzle)
            self.assertEqual(done.lines, alone)
            self.assertRegex(done.stderr, r"threads +3")
            self.assertEqual(self.nonet("count", "-j3", text=joined([puzzle, PUZZLE] * 2)).lines,
                             [*alone, "1"] * 2)
            self.assertEqual(self.nonet("count", "-j3", "--limit", 200001, puzzle).lines, ["200001\tlimit"])


class Timeout(Case):
    def test_an_endless_count_does_not_hold_up_its_neighbours(self) -> None:
        for threads in 1, 2:
            done = self.nonet("count", "-j", threads, "--timeout", 0.3, text=joined([PUZZLE, ENDLESS, PUZZLE]),
                              status=3)
            self.assertEqual(done.lines, ["1", "-\ttimeout", "1"])

    def test_an_endless_count_keeps_its_lower_bound(self) -> None:
        for threads in 1, 2:
            command = "count", "-j", threads, "--timeout", 0.1, ENDLESS
            [record] = self.records(*command, status=3)
            [row] = csv.DictReader(self.nonet(*command, "--to", "csv", status=3).lines)
            self.assertEqual((record["verdict"], record["limit"], row["limit"]), ("timeout", False, "false"))
            self.assertGreater(min(record["count"], int(row["count"])), 2)

    def test_an_endless_list_ends_with_the_verdict(self) -> None:
        command = "solve", "--all", "--timeout", 0.01, EMPTY
        self.assertEqual(self.nonet(*command, status=3).lines[-1], "-\ttimeout")
        self.assertEqual(self.records(*command, status=3)[0]["verdict"], "timeout")
