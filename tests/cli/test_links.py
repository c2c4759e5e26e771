"""Setters' puzzles: what is not understood, what a conversion keeps, and links that can be played."""
import json
import unittest
from typing import Any

from support import EMPTY_4X4, PUZZLE, SOLUTION, TWO_SOLUTIONS, Case

# Packed by lz-string itself: a 4x4 with the title "Rätsel 数独 🧩".
FOREIGN_LINK = ("https://f-puzzles.com/?load="
                "N4IgzglgXgpiBcAWANCALhNAbO8QCUATtMGLAAkAdTQG6dzA+DcEvdkVAcwCcIATBAbR+AC+yQcKGCAusn5iZoydNG"
                "KJUkapnjxAoA==")
# Written by nonet 1.0.0, with its own rules text and drawings.
OLD_LINK = (
    "https://sudokupad.app/fpuzzlesN4IgzglgXgpiBcAWANCA5gJwgEwQbT2AF9ljSTiBdZQiu86285qms9i9CANxgDsACvwDGE"
    "ADYBZAIYYA1mHwBGZACZKRStRDYIUtAHs%2BUsQFoEAFwwBXGKh17DxgNQXrtkDAAelmTDQRDfFBhGDExBXg8EAAlFQBhFRBUWLi"
    "AZiSY1ISM6Kz09S0AdwALCDAABxgMCMIQMQg%2BGBqo6MU4xRy2xM1UbmMbBBAOjVRPMCsAWyCQELDBlIAGDL6xAfgQdJG6hrhI0"
    "HrG5pi2juSukB6QQpxzYoQFgDoVAFZUMoA5GEK4wzAfBvMrhsqH0VnMBxgcUGAGIAGwLOILeEZABmhnMUPWcIRSKWqBRGH0Ex%2B"
    "fD%2BGCkAMGAHVShUqgotuYvIC9jNQuF8DF4kstJBYPcHgB2Xr9XYbDKg8E7TEgaEAIQWqUVeJAaL4GJhCqVStRhOJv3%2B6sGAA"
    "0AAQAZUmIC21jETRgLJA730pp0%2FnMpowMEqUnMYFNDVNUk9%2BkKyFNwn0qwmfFN%2Bgwnr8AT4DwAOnx7AYjKZ4Kbna6IO7Ez"
    "6%2FXHY7cYAWHNnTQSiaaKw39OVTXaUeY0xndFnnLn826IB6vSX%2FYYG8VK5nHGJa3rx5WAEb6czmettjvp64Z%2FSyKx9l0Dof"
    "emC%2B%2F2Bxtb7Ch%2F0Lh2FGD8eempeeJqdw9gXMAFQnEfZDakWQmjLSt9BRJ96j%2BGBsALd0wE7Eoykqapc0tYQQjASBeFgw"
    "d%2FR0FEUSqZ8AE8gw9O0pD%2BJ8VhsTsxkmb9f3GCY43AxsUQgaoPU8HC%2FXDHjbwaNAnw4riHmtIA")
OLD_RULES = "diagonal-,diagonal+,windoku,whispers:1:r1c1:r1c2,xsum:3:r2c1:r2c2:r2c3:r2c4,digits:1:2:r4c4"
CLONES = "The blue areas are clones."
LINE = {"lines": [["R1C3", "R1C4"]], "outlineC": "#FF0000", "width": 0.3}


def fpuzzles(givens: str = PUZZLE, **members: object) -> str:
    cells = [{} if c == "." else {"value": int(c), "given": True} for c in givens]
    return json.dumps({"size": 9, "grid": [cells[i:i + 9] for i in range(0, 81, 9)], **members}, indent=1)


class Titles(Case):
    def test_a_run_of_like_objects_keeps_each_title_where_it_can_show(self) -> None:
        titles = [f"Monday {number}" for number in range(5)]
        text = json.dumps({"puzzles": [{"title": title, "puzzle": PUZZLE} for title in titles]})
        for command in ("convert --to jsonl", "solve --to fpuzzles", "check --list-rules"):
            shown = self.nonet(*command.split(), text=text).stdout
            self.assertEqual([title for title in titles if title in shown], titles, command)
        self.assertEqual(self.nonet("solve", text=text).lines, [SOLUTION] * len(titles))


class Unread(Case):
    def test_every_command_refuses_and_quotes_the_sentence(self) -> None:
        text = fpuzzles(ruleset="Normal sudoku rules apply. " + CLONES)
        for command in ("solve", "solve --limit 1", "count", "candidates", "check", "hint", "explain", "rate"):
            run = self.nonet(*command.split(), text=text, status=2)
            self.assertIn("unsupported", run.stdout, command)
            self.assertIn(f'"{CLONES}"', run.stderr, command)
            self.nonet(*command.split(), "--lossy", text=text)

    def test_a_drawing_or_key_is_named(self) -> None:
        cases: list[tuple[dict[str, Any], str]] = [
            ({"line": [LINE]}, 'r1c3 under "line"'), ({"wrogn": [LINE]}, '"wrogn"'),
            ({"negative": ["quad"]}, '"quad"'), ({"metadata": {"norowcol": True}}, '"norowcol"'),
            ({"cage": [{"value": "rules: " + CLONES}]}, CLONES), ({"metadata": {"rules": [CLONES]}}, CLONES),
            ({"description": CLONES}, CLONES)]
        for members, name in cases:
            self.assertIn(name, self.nonet("solve", text=fpuzzles(**members), status=2).stderr)
            vouched = fpuzzles(solution=[int(digit) for digit in SOLUTION], **members)
            self.assertEqual(self.nonet("solve", text=vouched).lines, [SOLUTION])

    def test_a_colour_matters_only_if_the_rest_is_no_puzzle(self) -> None:
        for givens, status in ((PUZZLE, 0), (TWO_SOLUTIONS, 2)):
            coloured = json.loads(fpuzzles(givens))
            coloured["grid"][0][2]["c"] = "#FFA0A0"
            run = self.nonet("solve", text=json.dumps(coloured), status=status)
            self.assertEqual("r1c3" in run.stderr, status == 2)

    def test_no_conversion_drops_the_warning(self) -> None:
        sources = (fpuzzles(ruleset=CLONES), fpuzzles(line=[LINE]), fpuzzles(wrogn=[LINE]),
                   fpuzzles(comment=CLONES), json.dumps({"puzzle": PUZZLE, "type": "killer"}))
        for text in sources:
            for form in ("link", "json", "fpuzzles", "link"):
                text = self.nonet("convert", "--to", form, text=text).stdout
                self.nonet("solve", text=text, status=2)
            self.nonet("solve", text=self.nonet("solve", "--lossy", "--to", "link", text=text).stdout, status=2)


class Conversion(Case):
    def through_a_link(self, text: str, *options: str) -> Any:
        link = self.nonet("convert", "--to", "link", *options, text=text).stdout
        return json.loads(self.nonet("convert", "--to", "fpuzzles", text=link).stdout)

    def test_all_that_the_setter_gave_is_kept(self) -> None:
        source = json.loads(fpuzzles(
            title="Rätsel 数独 🧩", author="\"Ωmega\"", ruleset=CLONES + "\n\nViel Spaß!", wrogn=[LINE],
            solution=[int(digit) for digit in SOLUTION], successMessage="Done", negative=["quad"],
            renban=[{"lines": [["R9C1", "R9C2"]]}], arrow=[{"cells": ["R5C5"], "lines": []}],
            line=[LINE, {"lines": [["R9C1", "R9C2"]], "outlineC": "#123456", "fromConstraint": "Renban"}]))
        source["grid"][0][2]["c"] = "#FFA0A0"
        self.assertEqual(self.through_a_link(json.dumps(source)), source)
        own_json = self.nonet("convert", "--to", "json", text=json.dumps(source)).stdout
        self.assertEqual(self.through_a_link(own_json), source)

    def test_a_link_in_any_script_is_unpacked(self) -> None:
        self.assertEqual(self.through_a_link(FOREIGN_LINK)["title"], "Rätsel 数独 🧩")

    def test_a_rule_that_is_added_joins_the_setters_text(self) -> None:
        text = self.through_a_link(fpuzzles(ruleset="Have fun."), "--rules", "antiknight")["ruleset"]
        self.assertEqual(text, "Have fun.\nCells a knight's move apart hold different digits.")

    def test_a_solution_is_stored_beside_the_givens(self) -> None:
        solved = json.loads(self.nonet("solve", "--to", "fpuzzles", PUZZLE).stdout)
        self.assertEqual(solved, json.loads(fpuzzles(solution=[int(digit) for digit in SOLUTION])))

    def test_a_link_from_the_first_release_is_understood(self) -> None:
        self.assertEqual(self.nonet("count", OLD_LINK, status=None).stdout,
                         self.nonet("count", f"{EMPTY_4X4} rules={OLD_RULES}", status=None).stdout)
        self.assertNotIn("unread", self.records("convert", OLD_LINK)[0])


class Playing(Case):
    def written(self, rules: str) -> Any:
        text = self.nonet("convert", "--to", "fpuzzles", f"{PUZZLE} rules={rules}").stdout
        self.assertNotIn("unread", self.records("convert", text=text)[0])
        return json.loads(text)

    def test_marks_are_drawn(self) -> None:
        [text] = self.written("digits:1:4:r1c3")["text"]
        self.assertEqual((text["cells"], text["value"]), (["R1C3"], "14"))

    def test_lines_have_their_bulbs_and_circles(self) -> None:
        circles = self.written("slowthermometer:r1c1:r1c2,doublearrow:r2c1:r2c2:r2c3")["circle"]
        self.assertEqual([circle["cells"] for circle in circles], [["R1C1"], ["R2C1"], ["R2C3"]])

    def test_the_text_gives_colours_and_gaps(self) -> None:
        text = self.written("whispers:4:r1c1:r1c2,whispers:6:r3c1:r3c2,renban:r5c1:r5c2")["ruleset"]
        for words in ("green line differ by at least 4.", "r3c1 r3c2, with the value 6", "purple line"):
            self.assertIn(words, text)

    def test_what_sudokupad_would_get_wrong_is_left_out(self) -> None:
        written = self.written("killercage:0:r1c1:r1c2,betweenline:r5c5,extraregion:r9c1:r9c2")
        self.assertEqual([sorted(cage) for cage in written["killercage"]],
                         [["cells"], ["cells", "fromConstraint"]])
        self.assertNotIn("betweenline", written)

    def test_a_clue_that_cannot_be_seen_is_spelt_out(self) -> None:
        for rules, words in (("difference:r1c1:r5c5", "r1c1 r5c5"), ("killercage:9:r1c1:r3c3", "r1c1 r3c3"),
                             ("clone:r1c1:r1c2:r5c2:r5c1", "r1c1 r1c2 and r5c2 r5c1"),
                             ("renban:r1c1:r1c2,renban:r1c2:r1c3", "r1c2 r1c3"),
                             ("thermometer:r1c1:r1c2,odd:r1c1", "odd clue at r1c1")):
            self.assertIn(words, self.written(rules)["ruleset"])
        crossing = self.written("difference:r1c1:r1c2,arrow:r1c1:r2c2,arrow:r1c2:r2c1")
        self.assertNotIn("clue at", crossing["ruleset"])


class Sites(Case):
    def test_sudokuwiki_names_the_variant_in_its_first_letter(self) -> None:
        cells = "".join("0" + c for c in PUZZLE.replace(".", "0"))
        for header, rules in (("S9B", ""), ("X9B", "\trules=diagonal"), ("W9B", "\trules=windoku")):
            link = f"https://www.sudokuwiki.org/sudoku.htm?bd={header}{cells}"
            self.assertEqual(self.nonet("convert", link).lines, [PUZZLE + rules])
        self.assertIn("J9B", self.nonet("convert", link.replace("W9B", "J9B"), status=2).stderr)

    def test_any_sites_short_link_gets_the_advice(self) -> None:
        for link in ("https://sudokupad.app/some-name", "https://is.gd/abcdef", "https://tinyurl.com/abc",
                     "https://puzzles.example/en/play/aB3dE9", "https://puzzles.example/open?id=17"):
            self.assertIn("short link", self.nonet("solve", text=link, status=2).stderr)
        titled = f"From https://is.gd/abcdef\n{PUZZLE}\n"
        self.assertEqual(self.nonet("solve", text=titled).lines, [SOLUTION])


if __name__ == "__main__":
    unittest.main()
