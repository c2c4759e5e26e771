"""nonet check: reasons, and the difference between a puzzle and a player's position."""
import json

from support import CLASHING, IMPOSSIBLE, PUZZLE, RECTANGLE, SOLUTION, TWO_SOLUTIONS, Case, edited, joined


def played(givens: str, **entries: str) -> str:
    return json.dumps({"puzzle": givens, "entries": edited("." * 81, **entries)})


def cells(finding: list[dict[str, str]]) -> list[str]:
    return [item["cell"] for item in finding]


class Reasons(Case):
    def test_a_line_has_the_verdict_and_the_reason(self) -> None:
        text = joined([PUZZLE, CLASHING, IMPOSSIBLE, TWO_SOLUTIONS, PUZZLE[1:]])
        patterns = "unique$", "invalid\t.*r1c3", "none\t.*r1c3", "multiple\t.*r4c6", "error\t.*80"
        for line, pattern in zip(self.nonet("check", text=text, status=2).lines, patterns, strict=True):
            self.assertRegex(line, "^" + pattern)

    def test_records_list_the_cells(self) -> None:
        invalid, none, multiple = self.records("check", CLASHING, IMPOSSIBLE, TWO_SOLUTIONS, status=1)
        self.assertEqual(invalid["clashing"], [{"cell": "r1c1", "digit": 5}, {"cell": "r1c3", "digit": 5}])
        self.assertIn({"cell": "r1c3", "digit": 4}, none["suspects"])
        self.assertIn("r1c3", cells(none["conflicting"]))
        self.assertEqual(cells(multiple["in_doubt"]), RECTANGLE)
        [settling] = multiple["settling"]
        settled = edited(TWO_SOLUTIONS, **{settling["cell"]: str(settling["digit"])})
        self.assertEqual(self.nonet("check", settled).lines, ["unique"])

    def test_a_wrong_entry_is_named(self) -> None:
        position = played(PUZZLE, r1c3="1", r1c4="6")
        self.assertEqual(self.records("check", text=position, status=1)[0]["wrong_entries"],
                         [{"cell": "r1c3", "digit": 4}])
        self.assertEqual(self.nonet("solve", "--givens", text=position).lines, [SOLUTION])

    def test_the_grid_can_be_drawn_into_a_file(self) -> None:
        done = self.nonet("check", "--to", "grid", TWO_SOLUTIONS, status=1)
        self.assertEqual(done.stdout.count("*.*"), 3)
        self.assertIn("\nMore than one solution.\n", done.stdout)


class Minimal(Case):
    def test_the_givens_that_are_listed_are_those_that_can_go(self) -> None:
        givens = [f"r{i // 9 + 1}c{i % 9 + 1}" for i in range(81) if PUZZLE[i] != "."]
        counts = self.nonet("count", text=joined(edited(PUZZLE, **{cell: "."}) for cell in givens)).lines
        spare = [cell for cell, count in zip(givens, counts) if count == "1"]
        self.assertEqual(cells(self.records("check", "--minimal", PUZZLE)[0]["not_needed"]), spare)
        self.assertRegex(self.nonet("check", "--minimal", PUZZLE).stdout, f"^unique\t.*{spare[0]}")

    def test_a_spare_clue_is_found_though_the_proof_takes_a_long_search(self) -> None:
        givens = "..6.5......4.............9....4.....3.......2.....1................2..5.........."
        diagonals = [(41, 1, 10, 8), (35, 2, 10, 7), (42, 3, 10, 6), (44, 9, 10, 8), (32, 18, 10, 7),
                     (27, 27, 10, 6), (49, 7, 8, 8), (41, 6, 8, 7), (38, 17, 8, 8), (28, 26, 8, 7)]
        names = [f"r{i // 9 + 1}c{i % 9 + 1}" for i in range(81)]
        rules = [f"littlekillersum:{total}:{':'.join(names[first::step][:length])}"
                 for total, first, step, length in diagonals]
        found = self.records("check", "--minimal", text=f"{givens} rules={','.join(rules)},even:r1c3")[0]
        self.assertIn("even:r1c3", found["clues_not_needed"])

    def test_it_judges_the_puzzle_unless_asked_for_the_position(self) -> None:
        position = played(PUZZLE, r1c3="1")
        self.assertRegex(self.nonet("check", "--minimal", text=position).stdout, "^unique")
        done = self.nonet("check", "--minimal", "--position", text=position, status=1)
        self.assertRegex(done.stdout, "^none")


class Play(Case):
    def test_a_puzzle_that_is_unique_only_through_entries_gets_a_warning(self) -> None:
        position = played(TWO_SOLUTIONS, r4c6="1")
        done = self.nonet("check", text=position)
        self.assertEqual(done.lines, ["unique"])
        self.assertRegex(done.stderr, "^<stdin>:1: warning: .*entries")
        self.assertIn("entries", self.records("check", "--strict", text=position, status=2)[0]["warnings"][0])
        self.assertEqual(self.nonet("check", text=played(PUZZLE, r1c3="4")).stderr, "")
