"""nonet print --book. poppler's tools read the PDF files."""
import json
import os
import re
import shutil
import subprocess
import unittest
import xml.etree.ElementTree as xml
from pathlib import Path
from typing import Any

from support import NONET, PATIENCE, PUZZLE, SANITIZED, SOLUTION, Case, Run, joined

HAS_HELPER = os.path.exists(os.path.join(os.path.dirname(NONET), "nonet-draw"))
EXAMPLE = Path(__file__).resolve().parents[2] / "examples" / "book.json"
CLASSICS = {"number": 5, "level": "easy"}
KILLERS = {"number": 2, "rules": "killer", "level": "easy"}


@unittest.skipUnless(HAS_HELPER and shutil.which("pdftotext"), "needs nonet-draw and poppler-utils")
class BookFile(Case):
    def tool(self, *command: str) -> str:
        done = subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8", timeout=PATIENCE)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def print(self, plan: Any, *arguments: object, status: int = 0) -> Run:
        self.file("b.json", plan if isinstance(plan, str) else json.dumps(plan))
        return self.nonet("print", "--book", "b.json", "-o", "a.pdf", *arguments, status=status)

    def pages(self) -> list[str]:
        text = self.tool("pdftotext", "-raw", "a.pdf", "-")
        return [" ".join(page.split()) for page in text.split("\f")[:-1]]

    def book(self, *sections: Any, **keys: Any) -> list[str]:
        self.print({key.replace("_", "-"): value for key, value in keys.items()} | {"sections": sections})
        return self.pages()

    def refusal(self, plan: Any, *arguments: object) -> str:
        errors = self.print(plan, *arguments, status=2).stderr
        self.assertEqual([name for name in os.listdir(self.folder) if "pdf" in name or name[0] == "."], [])
        return errors

    def structure(self) -> xml.Element:
        return xml.fromstring(self.tool("pdftohtml", "-xml", "-stdout", "-zoom", "3", "a.pdf"))

    def smallest_type(self) -> float:
        return min(int(font.attrib["size"]) for font in self.structure().iter("fontspec")) / 3

    def test_the_contents_and_bookmarks_lead_to_their_pages(self) -> None:
        pages = self.book({"title": "Preface", "text": ["Word " * 900, "Last words."]},
                          {"title": "Plain", "puzzles": CLASSICS}, {"title": "Caged", "puzzles": KILLERS},
                          {"title": "Thanks", "text": "To all."},
                          title="Rain", author="Us", copyright="Ours", contents=True, answers=True)
        self.assertEqual(pages[:4], [
            "Rain 7 puzzles with answers · Easy Us", "Ours",
            "Contents Preface 1 Plain 3 Caged 6 Answers 8 Plain 8 Caged 9 Thanks 10", ""])
        self.assertEqual((pages[4] + pages[5]).count("Word "), 900)
        for page, start in (3, "Plain Fill"), (4, "Plain Puzzles 1–4"), (9, "Caged Answers"), (10, "Thanks"):
            self.assertEqual(pages[3 + page][:len(start)], start)
        self.assertIn("Answers on page 9", pages[3 + 7])
        self.assertEqual([(item.text, int(item.attrib["page"]) - 4) for item in self.structure().iter("item")],
                         [("Preface", 1), ("Plain", 3), ("Caged", 6), ("Answers", 8), ("Plain", 8),
                          ("Caged", 9), ("Thanks", 10)])

    def test_an_opener_states_the_rules_once_and_gives_nothing_away(self) -> None:
        opener, puzzles = self.book({"puzzles": KILLERS})
        self.assertRegex(opener, "cage.*Example")
        self.assertGreater(len(re.findall(r"\d", opener)), 81)
        self.assertNotIn("cage", puzzles)
        self.file("one.txt", PUZZLE)
        opener = self.book({"puzzles": "one.txt"})[0]
        self.assertEqual(len(re.findall(r"\d", opener)), 81 + len("19") + 1)
        self.assertNotIn(PUZZLE.replace(".", ""), opener.replace(" ", ""))

    def test_an_opener_names_the_digits_and_says_where_grids_lie(self) -> None:
        twelve, _, samurai, _ = self.book({"puzzles": {"size": 12, "level": "easy"}},
                                          {"puzzles": {"layout": "samurai", "level": "easy"}})
        self.assertIn("Use the digits 1–9, A–C.", twelve)
        self.assertEqual(len(re.findall(r"[\dABC]", twelve.split("Example")[1])), 144 + 1)
        self.assertIn("one in each corner, and one in the middle", samurai)
        self.assertNotRegex(samurai, r"r\d+c\d")

    def test_an_example_is_in_the_symbols_of_its_puzzles(self) -> None:
        opener = self.book({"puzzles": self.file("in.txt", "a......b.c....d.")})[0]
        self.assertRegex(opener, "digits a–d. Example( ?[a-d]){16} 1$")

    def test_only_the_very_same_4x4_is_a_repeat(self) -> None:
        order = {"puzzles": {"size": 4, "number": 60, "seed": 1}}
        self.assertIn("has 60 repeats", self.refusal({"sections": [order, order]}))
        self.print({"sections": [order]})

    def test_mixed_rules_stay_under_their_puzzles(self) -> None:
        self.file("in.txt", self.nonet("generate", "--seed=1", "--rules=antiking").stdout + PUZZLE)
        opener, puzzles = self.book({"puzzles": "in.txt"})
        self.assertIn("Further rules", opener)
        self.assertEqual(puzzles.count("king"), 1)

    def test_a_section_prevails_over_the_arguments_and_those_over_the_book(self) -> None:
        self.print({"per-page": 2, "opener": False, "answers-per-page": 1, "sections": [
            {"puzzles": CLASSICS, "answers": False},
            {"puzzles": {"number": 2}, "per-page": 1}]}, "--per-page=6")
        self.assertEqual([re.findall(r"^Sudoku (\w+ \S+)", page)[0] for page in self.pages()],
                         ["Puzzles 1–5", "Puzzle 6", "Puzzle 7", "Answer 6", "Answer 7"])

    def test_an_order_is_what_generate_makes(self) -> None:
        self.nonet("generate", "-n3", "--seed=5", "--rules=jigsaw,diagonal", "--size=6", "-o", "in.jsonl")
        order = {"number": 3, "seed": 5, "rules": ["jigsaw", "diagonal"], "size": 6}
        self.assertEqual(self.book({"puzzles": order}), self.book({"puzzles": "in.jsonl"}))

    def test_the_rules_of_one_section_do_not_reach_another(self) -> None:
        pages = self.book({"puzzles": {"rules": "jigsaw", "size": 6}}, {"puzzles": KILLERS})
        self.assertEqual([("region" in page, "cage" in page) for page in pages[::2]],
                         [(True, False), (False, True)])

    def test_a_thousand_variants_take_no_more_memory_than_a_hundred(self) -> None:
        if SANITIZED:
            self.skipTest("the sanitizers hold on to freed memory")
        puzzle = self.nonet("generate", "--rules=killer", "--level=easy", "--seed=1").stdout
        plan = {"answers": True, "allow-repeats": True, "sections": [{"puzzles": "a.txt"}]}
        self.file("b.json", json.dumps(plan))
        peaks = []
        for count in 100, 1000:
            self.file("a.txt", puzzle * count)
            _, status, usage = os.wait4(self.start("print", "--book=b.json", "-qj2", "-o", "a.pdf").pid, 0)
            self.assertEqual(status, 0)
            peaks.append(usage.ru_maxrss)
        self.assertLess(peaks[1], peaks[0] + (6 << 10))

    def test_the_same_file_makes_the_same_bytes(self) -> None:
        books = set()
        for threads in 1, 3:
            self.print({"sections": [{"puzzles": CLASSICS}, {"puzzles": KILLERS}]}, "-j", threads)
            books.add((self.folder / "a.pdf").read_bytes())
        self.assertEqual(len(books), 1)

    def test_a_large_grid_takes_only_its_own_page(self) -> None:
        samurai = self.nonet("generate", "--layout=samurai", "--level=easy", "--seed=1").stdout
        self.nonet("print", "-o", "a.pdf", text=joined([PUZZLE] * 4) + samurai + joined([PUZZLE] * 4))
        self.assertEqual([page.split()[2] for page in self.pages()], ["1–4", "5", "6–9"])

    def test_large_print(self) -> None:
        self.book({"title": "A", "puzzles": CLASSICS, "per-page": 6}, {"title": "B", "puzzles": KILLERS},
                  title="T", author="U", copyright="C", contents=True, answers=True, large_print=True)
        self.assertGreaterEqual(self.smallest_type(), 16)
        os.remove(self.folder / "a.pdf")
        self.assertIn("puzzle 1 does not fit a page in large print",
                      self.refusal({"large-print": True, "paper": "a6", "sections": [{"puzzles": KILLERS}]}))

    def test_sums_have_seven_points(self) -> None:
        done = self.print({"paper": "6x9in", "answers-per-page": 2,
                           "sections": [{"puzzles": KILLERS, "per-page": 6}]})
        self.assertIn("fewer than 6 to a page", done.stderr)
        self.assertGreaterEqual(self.smallest_type(), 7)

    def test_shapes_leave_no_digit_in_the_grid(self) -> None:
        pages = self.book({"puzzles": {"size": 4, "level": "easy"}}, shapes=True, answers=True)
        self.assertIn("each shape once", pages[0])
        self.assertEqual(pages[2], "Sudoku Answer 1 1 3")

    def test_every_word_can_be_replaced(self) -> None:
        sections = {"title": "Я", "puzzles": CLASSICS}, {"title": "Ю", "puzzles": KILLERS}
        keys = {"title": "Ж", "contents": True, "answers": True}
        words = set(re.findall("[A-Za-z]+", " ".join(self.book(*sections, **keys))))
        self.assertLess({"Contents", "Example", "cage", "Easy"}, words)
        pages = self.book(*sections, **keys, words=dict.fromkeys(words, "ж") | {"Answers on page": "Ответы:"})
        self.assertNotRegex(" ".join(pages), "[A-Za-z]")
        self.assertIn("Ответы: ", pages[5])
        done = self.print({"words": {"Puzles": "x", "Extreme": "y"}, "sections": sections})
        self.assertEqual(re.findall("replaces '(.*)'", done.stderr), ["Puzles"])

    def test_the_words_of_setters_and_publishers_stay_text(self) -> None:
        text = "<b>&amp;) \\ %s%n /JS ('é"
        self.file("in.json", json.dumps({"puzzle": PUZZLE, "title": text}))
        pages = self.book({"title": text, "text": text, "puzzles": "in.json"}, title=text, subtitle=text,
                          author=text, copyright=text, contents=True, credits=True, answers=True,
                          words={"Example": text})
        self.assertEqual([page.replace("/ ", "/").count(text) for page in pages], [3, 1, 2, 0, 3, 2, 1])
        self.assertEqual(next(self.structure().iter("item")).text, text)
        self.assertEqual(self.tool("pdfinfo", "a.pdf").count(text), 2)

    def test_repeats_name_both_places(self) -> None:
        self.file("a.txt", "\n" + PUZZLE)
        disguise = self.nonet("convert", "--shuffle", "--seed=1", PUZZLE).stdout
        for puzzle, words in (PUZZLE, "repeats"), (disguise, "is a disguise"), ("." + SOLUTION[1:], "has the"):
            self.file("b.txt", puzzle)
            plan: dict[str, Any] = {"sections": [{"puzzles": "a.txt"}, {"puzzles": "b.txt"}]}
            self.assertRegex(self.refusal(plan),
                             f"^b.txt:1: error: puzzle 1 of section 2 {words}.*, at a.txt:2\n")
        self.print(plan, "--allow-repeats")
        plan["sections"][1]["allow-repeats"] = True
        self.print(plan)

    def test_a_mirrored_variant_is_a_repeat(self) -> None:
        mirrored = "".join(PUZZLE[row * 9:][:9][::-1] for row in range(9))
        self.file("a.txt", f"{PUZZLE}\trules=killercage:10:r1c3:r1c4\n"
                           f"{mirrored}\trules=killercage:10:r1c6:r1c7\n")
        self.assertIn("is a disguise of", self.refusal({"sections": [{"puzzles": "a.txt"}]}))

    def test_what_print_shops_reject(self) -> None:
        def warnings(count: int, **keys: str) -> str:
            return self.print({"sections": [{"puzzles": {"number": count}, "per-page": 1}]} | keys).stderr
        self.assertIn("24 to 828 pages, and this book has 23", warnings(22))
        self.assertEqual(warnings(23, margin="0.25in", gutter="0.125in"), "")
        self.assertIn("too narrow for 151 pages", warnings(150, margin="0.25in", gutter="0.125in"))
        self.print({"sections": [{"puzzles": CLASSICS}]}, "--strict", status=2)

    def test_an_error_names_its_place_and_leaves_no_book(self) -> None:
        self.file("bad.txt", joined([PUZZLE, PUZZLE[1:]]))
        self.file("empty.txt", "")
        for text, words in (('{\n"titel": "x"}', 'b.json:2:.*did you mean "title"'),
                            ('{"paper": "a9"}', "1:.*a3"),
                            ('{"contents": "yes"}', "true or false"), ('{"title": {}}', "some text"),
                            ('{"title": "a", "title": "b"}', "twice"), ('{"help": true}', "no key"),
                            ('{"title": "\n', "b.json:1:.*JSON"), ("[]", "JSON object"), ("{}", "needs"),
                            ('{"sections": [{"text": ""}]}', "no section has"), ('{"sections": [{}]}', "needs"),
                            ('{"sections": [{"paper": "a4"}]}', "for the whole book"),
                            ('{"sections": [\n{"puzzles": "no.txt"}]}', "b.json:2:.*no.txt"),
                            ('{"sections": [{"puzzles": "bad.txt"}]}', "bad.txt:2:"),
                            ('{"sections": [{"puzzles": "empty.txt"}]}', "has no puzzles"),
                            ('{"sections": [{"puzzles": {"levle": 1}}]}', 'did you mean "level"'),
                            ('{"sections": [\n{"puzzles": {"size": 7}}]}', "b.json:2:.*no boxes"),
                            ('{"sections": [{"timeout": 60, "puzzles":\n{"size": 4, "rules": "antiking"}}]}',
                             "b.json:2:.*no 4x4 grid"),
                            ('{"sections": [{"puzzles": {}, "level": "easy"}]}', "inside an order"),
                            ('{"sections": [{"puzzles": {"per-page": 2}}]}', "outside an order"),
                            ('{"sections": [{"puzzles": {}, "diagonal": true}]}', "inside an order")):
            with self.subTest(text):
                self.assertRegex(self.refusal(text), words)

    def test_files_lie_beside_the_book_and_are_never_written_over(self) -> None:
        (self.folder / "in").mkdir()
        self.file("in/a.txt", PUZZLE)
        plan = json.dumps({"output": "made.pdf", "sections": [{"puzzles": "a.txt"}]})
        self.nonet("print", "--book", self.file("in/b.json", plan))
        self.assertTrue((self.folder / "in/made.pdf").exists())
        os.symlink("in/a.txt", self.folder / "link.pdf")
        for output in "in/a.txt", "in/b.json", "link.pdf":
            done = self.nonet("print", "--book=in/b.json", "--to=pdf", "-o", output, status=2)
            self.assertIn("same file", done.stderr)
        self.assertEqual([(self.folder / "in" / name).read_text() for name in ("a.txt", "b.json")],
                         [PUZZLE, plan])

    @unittest.skipIf(SANITIZED, "it is slow there, and the sanitizers hold on to freed memory")
    def test_the_example_has_a_hundred_pages(self) -> None:
        self.assertEqual(self.nonet("print", "--book", EXAMPLE, "-o", "a.pdf").stderr, "")
        self.assertEqual(len(self.pages()), 100)
