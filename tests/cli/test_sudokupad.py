"""SudokuPad's own format on the command line: answers, the list of rules, and a setter's words."""
import csv
import io
import json
import unittest
from pathlib import Path
from xml.etree import ElementTree

from support import Case

KITE = (Path(__file__).parents[2] / "examples" / "sudokupad.json").read_text()
SOLUTION = "1234341221434321"
OWN_RULE = "Every kite holds a prime."
MARKUP = '=1+1 <script>"&\x1b[31m\x07'


def kite(**metadata: str) -> str:
    puzzle = json.loads(KITE)
    puzzle["metadata"].update(metadata)
    return json.dumps(puzzle)


def with_sentence(sentence: str, **metadata: str) -> str:
    return kite(rules=json.loads(KITE)["metadata"]["rules"] + "\n" + sentence, **metadata)


class Answers(Case):
    def test_the_answer_comes_from_the_rules(self) -> None:
        self.assertEqual(self.nonet("solve", text=kite(solution="")).lines, [SOLUTION])
        run = self.nonet("solve", text=kite(solution="4321123434122143"), status=2)
        self.assertEqual(run.lines, ["-\tunsupported"])

    def test_a_rule_of_the_setters_own_is_quoted(self) -> None:
        text = with_sentence(OWN_RULE, solution="")
        for _ in range(2):
            self.assertIn(f'"{OWN_RULE}"', self.nonet("solve", text=text, status=2).stderr)
            text = self.nonet("convert", "--to", "sudokupad", text=text).stdout

    def test_a_link_has_the_words_the_solution_and_an_added_clue(self) -> None:
        link = self.nonet("solve", "--to", "sudokupad", "--rules", "nabner:r1c1:r2c1",
                          text=kite(solution="", author="Me")).stdout
        self.assertTrue(link.startswith("https://sudokupad.app/sclN4"))
        read = self.records("convert", "--from", "sudokupad", text=link)[0]
        self.assertEqual((read["title"], read["author"], read["stored_solution"]), ("Kite", "Me", SOLUTION))
        self.assertEqual(read["unread"], [])
        self.assertIn("nabner", json.dumps(read["rules"]))


class Words(Case):
    def test_a_pattern_is_listed_as_it_was_written(self) -> None:
        listing = self.nonet("convert", "--to", "rules", "--rules", "regex:.*1.*:r1c1:r1c2", "." * 16).lines
        self.assertEqual(listing[-1], "  r1c1 r1c2, pattern .*1.*")

    def test_the_rules_are_listed_even_for_a_refused_puzzle(self) -> None:
        text = with_sentence(OWN_RULE, solution="")
        listing = self.nonet("convert", "--to", "rules", text=text).lines
        self.assertIn("  r3c3 r3c2 r2c1, value 2", listing)
        self.assertEqual(listing[-1], f'Not understood: "{OWN_RULE}"')
        lines = self.nonet("check", "--list-rules", text=text, status=2).lines
        self.assertEqual(lines[:-1], listing)
        self.assertTrue(lines[-1].startswith("unsupported\t"))
        self.nonet("check", "--list-rules", "--to", "json", text=text, status=2)

    def test_a_setters_words_stay_text(self) -> None:
        text = with_sentence(MARKUP, title=MARKUP, author=MARKUP, solution="")
        for command in ("convert --to rules", "check --list-rules", "check --to grid", "solve --lossy --to csv",
                        "check --with-puzzle --to csv", "solve --lossy --to svg", "convert --lossy --to svg"):
            run = self.nonet(*command.split(), text=text, status=None)
            self.assertTrue(run.stdout, command)
            self.assertNotRegex(run.stdout + run.stderr, "[\x07\x1b]", command)
            if command.endswith("csv"):
                self.assertFalse([field for row in csv.reader(io.StringIO(run.stdout)) for field in row
                                  if field.startswith("=")], command)
            if command.endswith("svg"):
                self.assertFalse([e for e in ElementTree.fromstring(run.stdout).iter() if "script" in e.tag])
        link = self.nonet("convert", "--to", "sudokupad", text=text).stdout
        self.assertRegex(link, r"^https://sudokupad\.app/scl[\w%]+\n$")
        self.assertIn('<script>"&', self.records("convert", text=link)[0]["title"])


if __name__ == "__main__":
    unittest.main()
