"""One puzzle: where it comes from, what it answers, and what it refuses."""
import copy
import gzip
import io
import itertools
import json
import pickle
import random
import tempfile
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import nonet
import numpy
from nonet import Puzzle
from package_support import (CLASHING, EXAMPLES, IMPOSSIBLE, PUZZLE, SOLUTION, TWO_SOLUTIONS, WITH_UNREAD_RULE,
                             Case, digits_of, program, rows_of, untyped)

Image = untyped("PIL.Image")


class Sources(Case):
    def test_every_form_gives_the_same_puzzle(self) -> None:
        rows, array = rows_of(PUZZLE), numpy.array(rows_of(PUZZLE))
        words = [PUZZLE[i:i + 9] for i in range(0, 81, 9)]
        sources = [PUZZLE.encode(), rows, tuple(tuple(row) for row in rows), digits_of(PUZZLE), {"board": rows},
                   [[digit or None for digit in row] for row in rows], words, Puzzle(PUZZLE),
                   [list(word) for word in words], array, array.ravel(), list(array),
                   array.astype(float), array.astype(">i2"), array.T.copy().T, [list(row) for row in array],
                   untyped("pandas").DataFrame(rows), EXAMPLES / "easy.txt", io.StringIO(PUZZLE)]
        for source in sources:
            self.assertEqual(Puzzle(source), Puzzle(PUZZLE), source)

    def test_one_line_is_read_as_in_a_file(self) -> None:
        """Exactly 81 bytes take a fast path."""
        def outcome(read: Callable[[], object]) -> object:
            try:
                return read()
            except nonet.NonetError as error:
                return error.reason

        symbols = random.Random(1)
        lines = [PUZZLE, PUZZLE.replace(".", "0"), PUZZLE.replace(".", "-"), SOLUTION, "123456789" * 9,
                 "." * 81, "1" * 81, f"{PUZZLE[:40]}\n{PUZZLE[:40]}", f"{PUZZLE[:80]}x"]
        for line in lines + ["".join(symbols.choices("..0123456789", k=81)) for _ in range(50)]:
            self.assertEqual(outcome(lambda: Puzzle(line)), outcome(lambda: Puzzle(io.StringIO(line))), line)

    def test_formats_and_links_go_there_and_back(self) -> None:
        for name in "line", "grid", "json", "csv", "ipuz", "fpuzzles", "link":
            self.assertEqual(Puzzle(Puzzle(PUZZLE).to(name)).rows, rows_of(PUZZLE))
        self.assertEqual(Puzzle(PUZZLE).to("line"), PUZZLE)
        killer = Puzzle(EXAMPLES / "killer.json")
        self.assertEqual(Puzzle(killer.to("link")).solve().solution, killer.solve().solution)
        self.assertIsInstance(self.assert_refused("grid", killer.to, "grid"), nonet.UnsupportedError)
        self.assertEqual(Puzzle(killer.to("grid", lossy=True)), Puzzle.empty())

    def test_bad_input_names_the_place_and_the_cause(self) -> None:
        text = f"{PUZZLE[:9]}é{PUZZLE[10:]}"
        error = self.assert_refused("^line 1, column 10: found 'é' at r2c1", Puzzle, text)
        self.assertIsInstance(error, ValueError)
        self.assertEqual((error.line, error.column), (1, 10))
        self.assertEqual(str(pickle.loads(pickle.dumps(error))), str(error))
        for cell in 10, 12, 123456789, -2, 0.5, True, 2**70, numpy.nan:
            self.assert_refused("^found .* at r1c2", Puzzle, [[0, cell, *[0] * 7], *[[0] * 9] * 8])
            self.assert_refused("^found .* at r2c1", Puzzle, [*[0] * 9, cell, *[0] * 71])
        endless: list[Any] = []
        endless.append(endless)
        sources = [None, 5, "", "\ud800" * 81, "\0" * 81, [], [[0] * 9] * 8, [object()] * 81, endless, {},
                   f"{PUZZLE}\n{PUZZLE}", EXAMPLES / "minimal.txt", numpy.zeros((1000, 9, 9)), numpy.array(3),
                   numpy.full((9, 9), numpy.nan), numpy.zeros((9, 9), complex), numpy.zeros((9, 0)), {1, 2}]
        for source in sources:
            self.assert_refused(".", Puzzle, source)

    def test_bad_options(self) -> None:
        puzzle = Puzzle(PUZZLE)
        self.assert_refused("no rule named 'nope'", Puzzle, PUZZLE, rules="nope")
        self.assert_refused("box must be", Puzzle, PUZZLE, box=3)
        self.assert_refused("format must be a name", puzzle.to, "line\0x")
        self.assert_refused("nope", puzzle.solve, "nope")
        self.assert_refused("command line", puzzle.solve, "sat")
        self.assert_refused("nope", puzzle.explain, without=["nope"])
        self.assert_refused("no steps", puzzle.steps, "auto")
        self.assert_refused("in the grid", puzzle.play, "enter", "r10c1", 1)
        self.assert_refused("needs a cell", puzzle.play, "enter")
        self.assert_refused("formats", nonet.names, "nope")
        for limit in 0, -1, 2**64, 1.5, "2":
            self.assert_refused("limit must be", puzzle.solve, limit=limit)

    def test_what_was_not_understood_is_not_answered(self) -> None:
        puzzle = Puzzle(WITH_UNREAD_RULE)
        self.assertEqual(puzzle.unread, [WITH_UNREAD_RULE["rules"]])
        for each in puzzle, pickle.loads(pickle.dumps(puzzle)), puzzle.with_rules("diagonal"):
            for name in "solve", "count", "check", "candidates", "hint", "explain", "rate", "steps":
                self.assertRaisesRegex(nonet.UnsupportedError, "zigzag", getattr(each, name))
        accepted = Puzzle(puzzle, accepted=True)
        for each in accepted, copy.deepcopy(accepted), copy.copy(accepted.play("fill")):
            self.assertEqual(len(list(each.solutions())), 2)

    def test_rules_and_clues_make_copies(self) -> None:
        empty = Puzzle.empty(4)
        caged = empty.with_clue("killercage", ["r1c1", (0, 1)], 3).with_rules("thermometer:r1c1:r2c1:r3c1")
        self.assertEqual((empty.count(), caged.count()), (288, 12))
        self.assertEqual(caged.rules, ["killercage:3:r1c1:r1c2", "thermometer:r1c1:r2c1:r3c1"])
        self.assertEqual(Puzzle(empty, rules=caged.rules), caged)
        self.assertEqual(eval(repr(caged)), caged)
        self.assertEqual(empty.with_clue("odd", "r1c1").rules, ["odd:r1c1"])

    def test_rules_can_be_dropped(self) -> None:
        rules = ["jigsaw:1112122233443344", "killercage:3:r1c1:r1c2", "killercage:7:r4c1:r4c2", "odd:r1c1"]
        game = Puzzle({"puzzle": "." * 16, "title": "Draft", "rules": rules}).play("enter", "r3c3", 2)
        fewer = game.play("fill").without_rules(rules[1], "jigsaw")
        self.assertEqual((fewer.rules, fewer.title, fewer["r3c3"]), (rules[2:], "Draft", 2))
        self.assertEqual(fewer.count(), Puzzle(game.rows, rules=rules[2:]).count())
        self.assertEqual(game.without_rules("killercage").rules, [rules[0], rules[3]])
        self.assertEqual(game.rules, rules)
        with self.assertRaisesRegex(nonet.NonetError, "one of the puzzle's, not 'diagonal'"):
            game.without_rules("diagonal")

    def test_other_sizes_and_layouts(self) -> None:
        self.assertEqual([len(Puzzle.empty(size)) for size in (4, 6, 8, 16)], [4, 6, 8, 16])
        samurai = Puzzle.empty(layout="samurai")
        self.assertEqual((samurai.size, len(samurai), samurai.rows[0][8:10]), (9, 21, [0, -1]))
        self.assertEqual(samurai.play("set", "r21c21", 7).solve().verdict, "multiple")
        hexadecimal = Puzzle("0123456789ABCDEF".ljust(256, "."))
        self.assertEqual(hexadecimal[0], list(range(1, 17)))
        self.assertRegex(str(pickle.loads(pickle.dumps(hexadecimal)).check().solution), "^0123456789ABCDEF")


class Files(Case):
    def test_a_stream_is_read_as_it_is_needed(self) -> None:
        class Endless:
            def read(self, count: int) -> str:
                return f"{PUZZLE}\n" * 100

        self.assertEqual([str(each) for each in itertools.islice(nonet.read(Endless()), 250)], [PUZZLE] * 250)

    def test_a_bad_line_is_an_error_or_a_warning(self) -> None:
        text = f"{PUZZLE}\n" * 2000 + f"{PUZZLE[1:]}\n{PUZZLE}"
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "list.txt")
            path.write_text(text)
            error = self.assert_refused("list.txt, line 2001, column 1: found 80 cells", list, nonet.read(path))
            self.assertEqual(error.source, str(path))
        with self.assertWarnsRegex(nonet.NonetWarning, "line 2001") as caught:
            file = gzip.open(io.BytesIO(gzip.compress(text.encode())))
            puzzles = list(nonet.read(file, skip_errors=True, rules="diagonal"))
        self.assertEqual((len(puzzles), puzzles[-1].rules, caught.filename), (2001, ["diagonal"], __file__))


class Pictures(Case):
    def test_images_and_arrays_of_each_kind(self) -> None:
        with Image.open(EXAMPLES / "photo.jpg") as photo:
            grey, colour = numpy.asarray(photo.convert("L")), numpy.asarray(photo)
            deep = Image.fromarray(grey.astype(numpy.uint16) * 257)
            for source in photo, photo.convert("CMYK"), deep, grey, colour[..., ::-1], colour / 255:
                self.assertEqual(Puzzle(source).solve().solution, SOLUTION)
        self.assertEqual([each.solve().solution for each in nonet.read(EXAMPLES / "photo.jpg")], [SOLUTION])

    def test_pictures_without_a_puzzle(self) -> None:
        for source in (Image.new("RGB", (80, 80)), Image.new("L", (0, 0)), numpy.zeros((50, 50, 4)),
                       numpy.full((50, 50), numpy.nan), numpy.full((50, 50), "x"), numpy.zeros((50, 50, 2))):
            self.assert_refused(".", Puzzle, source)

    def test_a_pdf_file_is_for_the_command_line(self) -> None:
        self.assert_refused("only the command line reads PDF", Puzzle, EXAMPLES / "book.pdf")

    def test_a_doubtful_reading_stays_so_in_a_copy(self) -> None:
        with Image.open(EXAMPLES / "screenshot.png") as image, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            puzzle = Puzzle(image, rules="antiknight")
        self.assertEqual(puzzle.rules, ["antiknight"])
        self.assertRaises(nonet.UnsupportedError, pickle.loads(pickle.dumps(puzzle)).solve)
        self.assertEqual(Puzzle(puzzle, accepted=True).count(), 0)


class Answers(Case):
    def test_a_result_is_false_if_it_is_bad_news(self) -> None:
        puzzles = [Puzzle(text) for text in (PUZZLE, TWO_SOLUTIONS, IMPOSSIBLE, CLASHING)]
        self.assertEqual([bool(puzzle.solve()) for puzzle in puzzles], [True, True, False, False])
        for call in Puzzle.check, Puzzle.rate:
            self.assertEqual([bool(call(puzzle)) for puzzle in puzzles], [True, False, False, False])
        self.assertFalse(Puzzle({"puzzle": PUZZLE, "solution": SOLUTION[::-1]}).check())

    def test_verdicts_and_solutions(self) -> None:
        answers = [Puzzle(text).solve() for text in (PUZZLE, TWO_SOLUTIONS, IMPOSSIBLE, CLASHING)]
        self.assertEqual([answer.verdict for answer in answers], ["unique", "multiple", "none", "invalid"])
        self.assertEqual([answer.solution is None for answer in answers], [False, False, True, True])
        self.assertEqual(Puzzle(TWO_SOLUTIONS).solve(limit=1).verdict, "solved")
        solution = pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(answers[0])).solution))
        self.assertEqual((str(solution), list(solution)), (SOLUTION, rows_of(SOLUTION)))
        self.assertEqual((solution["r1c3"], solution[0, 2], solution[0][2]), (4, 4, 4))
        self.assertEqual(numpy.array(solution).tolist(), solution)
        self.assertEqual(Puzzle(solution), Puzzle(solution.to("grid")))

    def test_counts_and_all_solutions(self) -> None:
        self.assertEqual(Puzzle.empty().count(), 6670903752021072936960)
        self.assertEqual(Puzzle.empty().count(2**70), 2**70)
        loose = Puzzle("." * 18 + PUZZLE[18:])
        found = list(loose.solutions())
        self.assertGreater(len(found), 1000)
        self.assertEqual(sorted(map(str, found)), sorted(it[:81] for it in program("solve", "--all", loose)))
        self.assertEqual(len(set(loose.solutions(5))), 5)
        self.assertEqual(Puzzle(next(Puzzle.empty().solutions())).solve().verdict, "unique")
        self.assertAlmostEqual(10**Puzzle.empty(4).estimate().log10_solutions, 288)

    def test_check_candidates_rating_and_depth(self) -> None:
        diagnosis = Puzzle(EXAMPLES / "mistyped.txt").check()
        self.assertEqual((diagnosis.verdict, diagnosis.solution), ("none", None))
        self.assertIn({"cell": "r1c5", "digit": 7}, diagnosis.findings["suspects"])
        self.assertTrue(Puzzle(PUZZLE).check(minimal=True).findings["not_needed"])
        self.assertEqual(Puzzle(TWO_SOLUTIONS).candidates()[3][4:6], [{6}, {1, 3}])
        for name in "easy.txt", "killer.json":
            rating = Puzzle(EXAMPLES / name).rate()
            record = json.loads(program("rate", "--to", "jsonl", EXAMPLES / name)[0])
            keys = "verdict", "er", "level", "technique", "ep", "ed", "scale"
            self.assertEqual(list(rating), [record[key] for key in keys])
        self.assertEqual(Puzzle(TWO_SOLUTIONS).rate(), nonet.Rating("multiple"))
        self.assertEqual([Puzzle(text).depth() for text in (PUZZLE, TWO_SOLUTIONS)], [0, None])

    def test_a_disguise_keeps_the_canonical_form(self) -> None:
        puzzle = Puzzle(PUZZLE)
        self.assertEqual(len({puzzle, puzzle.shuffle(1), puzzle.shuffle(1), puzzle.shuffle(2)}), 3)
        self.assertEqual(puzzle.shuffle().canonical(), puzzle.canonical())

    def test_minimal_puzzles_and_their_neighbors(self) -> None:
        minimal = Puzzle(PUZZLE).minimize(3)
        self.assertEqual(minimal.solve().solution, SOLUTION)
        self.assertEqual(minimal.check(minimal=True).findings, {"not_needed": []})
        self.assert_refused("one solution", Puzzle(TWO_SOLUTIONS).minimize)
        neighbors = minimal.neighbors()
        self.assertEqual(set(nonet.solve_many(neighbors).verdicts), {"unique"})
        self.assertEqual({line.count(".") for line in neighbors}, {str(minimal).count(".")})


class Steps(Case):
    def test_an_explanation_is_that_of_the_command_line(self) -> None:
        [puzzle] = nonet.generate(level="expert", seed=1)
        explanation = puzzle.explain()
        steps = json.loads(program("explain", "--to", "jsonl", puzzle)[0])["steps"]
        self.assertEqual([(step.technique, step.effects, step.text, step.notation) for step in explanation],
                         [tuple(map(it.get, ("technique", "effects", "text", "eureka"))) for it in steps])
        self.assertEqual(puzzle.solve().solution, explanation[-1].rows)
        killer = Puzzle(EXAMPLES / "killer.json")
        self.assertIn(killer.hint()[0].clues[0], killer.rules)
        self.assertNotIn("hidden-single", Puzzle(PUZZLE).explain(without=["hidden-single"]).trace)

    def test_hints_alone_mend_and_finish_a_game(self) -> None:
        game = Puzzle(PUZZLE).play("enter", "r1c3", 1)
        self.assertEqual([step.technique for step in game.hint()], ["mistake"])
        while hint := game.hint():
            game = hint.after
        self.assertEqual(game.rows, rows_of(SOLUTION))
        hard = Puzzle(EXAMPLES / "hard.txt")
        self.assertNotEqual(hard.hint().after, hard)
        self.assertEqual(hard.hint(every_step=True)[-1].kind, "placement")

    def test_each_textbook_method_shows_its_work(self) -> None:
        puzzle = Puzzle(PUZZLE)
        for method in "backtrack", "singles", "twins", "subsets":
            steps, answer = list(puzzle.steps(method)), puzzle.solve(method, limit=1)
            self.assertEqual((steps[0].kind, steps[-1].kind), ("start", "solution"))
            self.assertEqual(answer.solution, steps[-1].rows)
            self.assertEqual(sum(step.kind == "guess" for step in steps), answer.guesses)
        self.assertEqual(next(puzzle.steps("twins")).candidates[0][2], set(range(1, 10)))
        self.assertEqual(list(Puzzle(CLASHING).steps()), [])

    def test_each_draws_itself(self) -> None:
        puzzle = Puzzle(PUZZLE)
        steps = [puzzle.explain()[7], puzzle.hint()[0], next(itertools.islice(puzzle.steps(), 300, None))]
        things: list[Any] = [puzzle, puzzle.solve().solution, puzzle.solve(), puzzle.hint(), *steps]
        texts = [" ".join(ElementTree.fromstring(each._repr_svg_()).itertext()) for each in things]
        words = [" ".join(text.split()) for text in texts]
        self.assertIn(" ".join(PUZZLE.replace(".", "")), words[0])
        self.assertEqual(sum(map(str.isdigit, words[1])) - sum(map(str.isdigit, words[0])), PUZZLE.count("."))
        for step, text in zip(steps, words[4:]):
            self.assertIn(step.text, text)
        self.assertIsNone(Puzzle(TWO_SOLUTIONS).solve()._repr_svg_())
