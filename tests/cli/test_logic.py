"""nonet hint, explain and rate."""
import csv
import json
import re
import xml.etree.ElementTree as xml
from pathlib import Path

from support import (CLASHING, IMPOSSIBLE, PUZZLE, SOLUTION, TWO_SOLUTIONS, Case, edited, full_grid, joined,
                     thinned)

ROOT = Path(__file__).resolve().parents[2]
HARD = ROOT / "examples/hard.txt"
# The first step is pointing, and later it needs a chain.
TOUGH = "...1.8.5.9.8.4.1...13..9.84.8.416..5149.3.867.65897..1..1954.7.......5....6.....2"


def played(givens: str, **entries: str) -> str:
    return json.dumps({"puzzle": givens, "entries": edited("." * 81, **entries)})


def marked(puzzle: str, struck: str) -> str:
    """In HoDoKu's format, where a struck candidate is its digit, row and column."""
    return f":0000:x:{puzzle}:{struck}:::"


class Words(Case):
    def texts(self, *arguments: object) -> list[str]:
        return [step["text"] for record in self.records(*arguments) for step in record["steps"]]

    def test_a_chain_back_to_its_start_says_what_the_start_is(self) -> None:
        for technique in "aic", "grouped-aic", "discontinuous-nice-loop":
            texts = [text for text in self.texts("hint", "--all", "--technique", technique, TOUGH)
                     if "contradicts the start" in text]
            self.assertTrue(texts, technique)
            for text in texts:
                self.assertRegex(text, r"^Suppose that (r.c.).*? not (\d)[,.] .*start, so \1[^.]* is \2\.")

    def test_a_repeated_entry(self) -> None:
        self.assertEqual(self.records("hint", text=played(PUZZLE, r1c3="8"), status=1)[0]["steps"][0]["text"],
                         "The 8 in r1c3 is wrong: column 3 already has its 8, in r3c3. Erase it.")

    def test_a_further_unit_is_told_by_its_cells(self) -> None:
        names = {"disjoint": "disjoint group (r1c1, r1c4, r1c7, r4c1, r4c4, r4c7, r7c1, r7c4 and r7c7)",
                 "windoku": "window from r2c2 to r4c4", "diagonal": "diagonal from r1c1 to r9c9"}
        for rule, name in names.items():
            grid = self.nonet("solve", "--first", "--rules", rule, "." * 81).stdout[:81]
            cell = "r2c2" if rule == "windoku" else "r1c1"
            # Each other unit of the cell has a second empty cell.
            others = ["r2c9", "r9c2", "r1c3"] if rule == "windoku" else ["r1c2", "r2c1"]
            puzzle = edited(grid, **dict.fromkeys([cell, *others], "."))
            texts = self.texts("hint", "--all", "--technique", "full-house", "--rules", rule, puzzle)
            self.assertIn("The " + name, [text.split(" has one")[0] for text in texts])


class Rate(Case):
    def test_a_line_has_the_ratings_the_level_and_the_technique(self) -> None:
        self.assertEqual(self.nonet("rate", PUZZLE, TOUGH, SOLUTION).lines,
                         ["1.2/1.2/1.2\teasy\thidden-single", "7.2/2.6/2.6\textreme\tforcing-chain",
                          "0.0/0.0/0.0\teasy\t-"])

    def test_an_improper_puzzle_gets_its_verdict_from_every_command(self) -> None:
        for command in "rate", "hint", "explain":
            run = self.nonet(command, text=joined([TWO_SOLUTIONS, IMPOSSIBLE, CLASHING]), status=1)
            self.assertEqual(list(filter(None, run.lines)), ["-\tmultiple", "-\tnone", "-\tinvalid"])

    def test_entries_count_only_on_request(self) -> None:
        entries = {f"r{i // 9 + 1}c{i % 9 + 1}": SOLUTION[i] for i in range(80) if PUZZLE[i] == "."}
        del entries["r1c3"]
        position = played(PUZZLE, **entries)
        self.assertEqual(self.records("rate", text=position)[0]["er"], 1.2)
        self.assertEqual(self.records("rate", "--position", text=position)[0]["er"], 1.0)

    def test_time_runs_out(self) -> None:
        self.assertEqual(self.nonet("rate", HARD, "--timeout", 0.001, status=3).lines, ["-\ttimeout"])

    def test_threads_change_nothing(self) -> None:
        text = joined([TOUGH, PUZZLE, TWO_SOLUTIONS] * 10)
        for command in "rate", "explain":
            runs = [self.nonet(command, "-j", threads, text=text, status=1).stdout for threads in (1, 3)]
            self.assertEqual(*runs)

    def test_other_sizes_are_rated_on_a_scale_of_their_own(self) -> None:
        self.assertEqual(self.nonet("rate", thinned(full_grid(4, 4))).lines,
                         ["1.0/1.0/1.0\teasy\tfull-house\tscale=nonet-units"])
        self.assertEqual(self.records("rate", thinned(full_grid(4, 4)))[0]["scale"], "nonet-units")
        self.assertEqual(self.records("rate", PUZZLE)[0]["scale"], "sudoku-explainer")


class Explain(Case):
    def test_the_steps_fill_the_grid(self) -> None:
        [record] = self.records("explain", TOUGH)
        effects = [effect for step in record["steps"] for effect in step["effects"]]
        grid = edited(TOUGH, **dict(effect.split("=") for effect in effects if "=" in effect))
        self.assertEqual([grid], self.nonet("solve", TOUGH).lines)
        self.assertEqual(sum(record["techniques"].values()), len(record["steps"]))
        chain = next(step for step in record["steps"] if step["technique"] == "aic")
        self.assertRegex(chain["eureka"], r"^\(\d(=\d)?\)r\dc\d([-=]\(\d(=\d)?\)r\dc\d)+$")
        self.assertEqual([link["strong"] for link in chain["links"][:3]], [True, False, True])

    def test_lines_rows_and_records_agree(self) -> None:
        steps = [[step["technique"], " ".join(step["effects"]), step["text"]]
                 for step in self.records("explain", TOUGH)[0]["steps"]]
        rows = csv.DictReader(self.nonet("explain", TOUGH, "--to", "csv").lines)
        self.assertEqual([[row["technique"], row["effects"], row["text"]] for row in rows], steps)
        first, second = self.nonet("explain", TOUGH, PUZZLE).stdout.split("\n\n")
        self.assertEqual([line.split(" Eureka: ")[0].split("\t") for line in first.split("\n")], steps)
        self.assertEqual(len(second.splitlines()), PUZZLE.count("."))

    def test_without(self) -> None:
        self.assertNotIn("aic", self.records("explain", TOUGH, "--without", "aic,x-wing")[0]["techniques"])
        names = [line.split("\t")[0] for line in self.nonet("list", "techniques").lines]
        [stuck] = self.records("explain", TOUGH, "--without", ",".join(names[7:]), status=2)
        self.assertEqual(stuck["verdict"], "unsupported")
        self.assertIn("get no further", stuck["error"])
        self.assertIn("'x-wing'", self.nonet("explain", "--without", "xwing", TOUGH, status=2).stderr)

    def test_a_terminal_folds_singles_and_draws_the_rest(self) -> None:
        shown = self.on_terminal("explain", TOUGH)
        plain = re.sub("\033\\[[0-9;]*m", "", shown)
        self.assertRegex(plain, r"\d+-\d+\. Singles\nr\dc\d=\d \(")
        self.assertIn("\033[1;37;41m", shown)
        self.assertRegex(plain, r"Solved in \d+ steps")
        self.assertLessEqual(max(len(line) for line in plain.splitlines() if "Eureka" not in line), 80)


class Hint(Case):
    def test_a_mistake_comes_first(self) -> None:
        for position, effect, verdict in ((played(PUZZLE, r1c3="1"), "r1c3-1", "none"),
                                          (played(PUZZLE, r1c3="5"), "r1c3-5", "invalid"),
                                          (marked(PUZZLE, "413"), "r1c3=4", "none")):
            [record] = self.records("hint", text=position, status=1)
            self.assertEqual(record["verdict"], verdict)
            self.assertEqual([(step["technique"], step["effects"]) for step in record["steps"]],
                             [("mistake", [effect])])

    def test_a_terminal_says_what_is_wrong_with_the_givens(self) -> None:
        for puzzle in IMPOSSIBLE, CLASHING, TWO_SOLUTIONS:
            reason = self.nonet("check", puzzle, status=1).lines[0].split("\t")[1]
            for command in "hint", "explain", "rate":
                self.assertIn(reason, " ".join(self.on_terminal(command, puzzle, status=1).split()))

    def test_options_that_disagree_are_named(self) -> None:
        for option in "--nudge", "--all":
            run = self.nonet("hint", PUZZLE, option, "-o", "a.svg", status=2)
            self.assertIn(option + " cannot go with a picture", run.stderr)
        self.assertEqual(list(self.folder.iterdir()), [])
        run = self.nonet("hint", PUZZLE, "--technique", "x-wing", "--without", "aic,x-wing", status=2)
        self.assertIn("x-wing, which --without leaves out", run.stderr)
        self.assertTrue(self.nonet("hint", PUZZLE, "--technique", "naked-single", "--without", "aic").lines)

    def test_without_marks_it_goes_on_to_a_digit(self) -> None:
        *removals, placement = self.records("hint", TOUGH)[0]["steps"]
        self.assertTrue(removals)
        self.assertEqual([step["kind"] for step in removals], ["removal"] * len(removals))
        self.assertEqual(placement["kind"], "placement")

    def test_with_marks_it_is_one_step(self) -> None:
        cell, digit = self.records("hint", TOUGH)[0]["steps"][-2]["effects"][0].split("-")
        self.assertEqual(len(self.nonet("hint", text=marked(TOUGH, digit + cell[1] + cell[3])).lines), 1)

    def test_a_nudge_gives_nothing_away(self) -> None:
        self.assertEqual(self.nonet("hint", "--nudge", PUZZLE).lines, ["hidden-single\t\tLook at box 2."])
        [step] = self.records("hint", "--nudge", TOUGH)[0]["steps"]
        self.assertEqual(step["effects"], [])
        self.assertNotIn("pattern", step)

    def test_every_instance_of_a_technique(self) -> None:
        lines = self.nonet("hint", "--all", "--technique", "naked-single", PUZZLE).lines
        self.assertEqual([line.split("\t")[1] for line in lines], ["r5c5=5", "r7c6=7", "r7c9=4", "r8c8=3"])
        self.assertEqual(self.records("hint", "--all", "--technique", "bug-plus-1", PUZZLE)[0]["steps"], [])

    def test_a_siamese_fish_may_remove_all_that_its_twin_does(self) -> None:
        puzzle = "4.2591..6.91.76.2.7..28.9.162.9......47.62..991.74.8622.4..9..71.9.27....7....29."
        [record] = self.records("hint", "--all", "--technique", "siamese-finned-mutant-jellyfish", puzzle)
        self.assertIn(["r8c2-8", "r9c4-8"], [step["effects"] for step in record["steps"]])

    def test_a_set_in_a_loop_may_force_a_cell_outside_its_unit(self) -> None:
        puzzle = "8..92....54.3..7..32.1...684...7....7.8.9..5.6.2..3.71.8473.......5...87.75..2..3"
        [record] = self.records("hint", "--all", "--technique", "grouped-continuous-nice-loop", puzzle)
        self.assertIn(("(9=7)r3c3-(7=9)r2c56,r3c567-loop", ["r1c6-6", "r2c3-6"]),
                      [(step["eureka"], step["effects"]) for step in record["steps"]])

    def test_the_manual_has_every_technique(self) -> None:
        manual = (ROOT / "docs/techniques.md").read_text()
        for line in self.nonet("list", "techniques").lines:
            self.assertIn("`" + line.split("\t")[0] + "`", manual)


class HintPicture(Case):
    def parts(self, position: str, status: int = 0) -> dict[str, xml.Element]:
        svg = self.nonet("hint", "--to", "svg", text=position, status=status).stdout
        return {group.attrib["class"]: group for group in xml.fromstring(svg)}

    def test_candidates_show_only_where_they_are_needed(self) -> None:
        self.assertNotIn("candidate", self.parts(PUZZLE))
        self.assertIn("candidate", self.parts(marked(PUZZLE, "113")))
        self.assertIn("candidate", self.parts(TOUGH))

    def test_rows_and_columns_are_named_outside_the_grid(self) -> None:
        names = {text.text: (float(text.attrib["x"]), float(text.attrib["y"]))
                 for text in self.parts(PUZZLE)["coordinate"]}
        self.assertEqual(len(names), 18)
        for line in range(9):
            self.assertEqual([at // 100 for at in names[f"r{line + 1}"]], [-1, line])
            self.assertEqual([at // 100 for at in names[f"c{line + 1}"]], [line, -1])
        self.assertNotIn("coordinate", self.nonet("convert", "--to", "svg", PUZZLE).stdout)

    def test_several_steps_are_numbered(self) -> None:
        titles = [step["title"] for step in self.records("hint", TOUGH)[0]["steps"]]
        titles[0] += " (drawn above)"
        self.assertEqual([line.split(":")[0] for line in self.parts(TOUGH)["caption"].itertext()
                          if re.match(r"\d+\. .*:", line)],
                         [f"{number}. {title}" for number, title in enumerate(titles, 1)])
        self.assertNotIn("drawn above", "".join(self.parts(PUZZLE)["caption"].itertext()))

    def test_a_wrong_entry_is_struck_at_full_size(self) -> None:
        parts = self.parts(played(PUZZLE, r1c3="1"), status=1)
        [entry] = parts["removed"]
        self.assertEqual((entry.text, entry.attrib["x"], entry.attrib["font-size"]),
                         ("1", "250", parts["given"][0].attrib["font-size"]))
        self.assertIn("strike", parts)
