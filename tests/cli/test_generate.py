"""nonet generate."""
import unittest

from support import Case, joined, solves


class Generate(Case):
    def made(self, *arguments: object) -> list[str]:
        return self.nonet("generate", "--seed", 0, *arguments).lines

    def test_the_series_is_the_same_for_any_threads_kernel_and_number(self) -> None:
        whole = self.made("-n", 4500, "-j1")
        self.assertEqual(len(set(whole)), 4500)
        self.assertTrue(self.made("-n", 4200, "-j3") == whole[:4200])
        plain = self.nonet("generate", "--seed=0", "-n3", env={"NONET_ISA": "generic"})
        self.assertEqual(plain.lines, whole[:3])

    def test_a_record_has_the_seed_that_makes_it_again(self) -> None:
        first, second = self.records("generate", "-n2")
        self.assertTrue(solves(second["puzzle"], second["solution"]))
        self.assertEqual(self.nonet("generate", "-n2", "--seed", first["seed"]).lines,
                         [first["puzzle"], second["puzzle"]])
        self.assertNotEqual(self.records("generate")[0]["seed"], first["seed"])

    def test_a_terminal_shows_the_seed(self) -> None:
        self.assertRegex(self.on_terminal("generate"), r"Puzzle 1 of --seed \d+")

    def test_rules_and_boxes_survive_a_pipe_beside_the_solution(self) -> None:
        lines = self.made("-n3", "--box", "3x2", "-x", "--with-solution")
        self.assertEqual({line.split("\t", 2)[2] for line in lines}, {"rules=diagonal\tbox=3x2"})
        self.assertEqual(self.nonet("solve", text=joined(lines)).lines, [line.split("\t")[1] for line in lines])

    def test_levels_and_ratings(self) -> None:
        for shape, level in [((), "easy"), ((), "medium"), ((), "expert"), (("-x",), "hard"),
                             (("--size", 6), "medium"), (("--size", 12), "easy")]:
            rated = self.records("rate", text=joined(self.made("-n2", "--level", level, *shape)))
            self.assertEqual([record["level"] for record in rated], [level] * 2)
        for wanted, allowed in ("1.0", {1.0}), ("3.2-3.4", {3.2, 3.4}), ("-1.2", {1.2}):
            rated = self.records("rate", text=joined(self.made("-n3", f"--rating={wanted}")))
            self.assertLessEqual({record["er"] for record in rated}, allowed)

    def test_a_needed_technique_is_the_hardest_of_the_explanation(self) -> None:
        for technique, rating in ("full-house", 1.0), ("naked-pair", 3.0), ("x-wing", 3.2), ("xy-wing", 4.2):
            text = joined(self.made("-n4", "--needs", technique))
            for explained, rated in zip(self.records("explain", text=text), self.records("rate", text=text)):
                self.assertEqual(list(explained["techniques"])[-1], technique)
                self.assertGreaterEqual(rated["er"], rating)

    def test_a_rare_order_obeys_the_timeout(self) -> None:
        done = self.nonet("generate", "-n2", "--clues", 17, "--timeout", 0.1, status=3)
        self.assertEqual((done.lines, done.stderr.count("in the time allowed")), (["-\ttimeout"] * 2, 2))
        record, = self.records("generate", "--seed=5", "--clues=17", "--timeout=0.1", status=3)
        self.assertEqual((record["verdict"], record["seed"]), ("timeout", 5))

    def test_a_killer_can_be_ordered_without_givens(self) -> None:
        done = self.nonet("generate", "-n3", "--seed=1", "--rules=killer", "--level=easy", "--clues=0")
        self.assertEqual([line[:81] for line in done.lines], ["." * 81] * 3)

    def test_rules_take_the_names_that_puzzles_go_by(self) -> None:
        for names, order in (("kropki", ["--rules=difference,ratio"]), ("killer, x", ["--rules=killer", "-x"]),
                             ("Samurai", ["--layout=samurai"])):
            self.assertEqual(self.nonet("generate", "--seed=1", "--level=easy", "--rules", names),
                             self.nonet("generate", "--seed=1", "--level=easy", *order))

    def test_variants_are_the_same_for_any_threads_shards_and_order_of_names(self) -> None:
        for order in ("--rules=killer,diagonal",), ("--rules=jigsaw", "--size=7"), ("--layout=butterfly",):
            arguments = *order, "--level=medium", "-n4"
            whole = self.made(*arguments, "-j1")
            self.assertEqual(self.made(*arguments, "-j3"), whole)
            self.assertEqual(self.made(*arguments, "--shard=1/2") + self.made(*arguments, "--shard=2/2"), whole)
            self.assertEqual([r["level"] for r in self.records("rate", text=joined(whole))], ["medium"] * 4)
        self.assertEqual(self.made("--rules=xv,Thermo"), self.made("--rules=thermometer,xv"))

    def test_a_record_has_the_level_and_rating(self) -> None:
        for order in (), ("--rules=killer",):
            made = self.records("generate", "--seed=0", "-n3", *order)
            rated = self.records("rate", text=joined(self.made("-n3", *order)))
            self.assertEqual([(r["level"], r["er"]) for r in made], [(r["level"], r["er"]) for r in rated])

    def test_the_series_ends_where_a_puzzle_runs_out_of_attempts(self) -> None:
        order = "generate", "--seed=0", "-n100000", "--rules=jigsaw", "--level=hard", "--attempts=1"
        alone, shared = (self.nonet(*order, threads, status=2) for threads in ("-j1", "-j3"))
        self.assertEqual((shared.lines, shared.stderr), (alone.lines, alone.stderr))
        self.assertIn(f"<generated>:{len(alone.lines) + 1}: error: gave up after 1 attempt", alone.stderr)
        for rare in "--clues=17", "--rating=9.0":
            done = self.nonet("generate", "--seed=0", rare, "--attempts=50", status=2)
            self.assertIn("after 50 attempts", done.stderr)

    def test_what_cannot_be_made_is_refused_with_the_reason(self) -> None:
        for arguments, reason in {
            "--clues 16": "at least 17 clues",
            "--clues 81": "at most 80",
            "--clues 30-20": "a range",
            "--clues 30-31 --symmetry rotate90": "no 9x9 pattern",
            "--rating 3.1": "the next is 3.2",
            "--rating 12-": "no known puzzle",
            "--rating 3.25": "a rating",
            "--level easy --rating 5-6": "no rating",
            "--level easy --needs x-wing": "never needs x-wing",
            "--level hard --needs nishio": "never needs nishio",
            "--needs contradiction": "never needs contradiction",
            "--size 4 --level hard": "every 4x4",
            "--clues 78-80 --needs x-wing": "is easy",
            "--clues 80 --level hard": "is easy",
            "--clues 0": "at least 17",
            "--rating 6.3-6.4": "next is 6.5",
            "--size 6 --rating 11-": "9x9 ones do",
            "--size 6 --needs jellyfish": "too small",
            "--rating 1.0 --clues 20-25": "full houses",
            "--with-solution --to ipuz": "no place",
            "--needs rule-of-45": "other than classic",
            "--size 6 --needs xy-wing": "only for classic",
            "--size 7": "--box 1x7",
            "--size 8 --box 2x3": "do not fit",
            "--size 6 --rules windoku": "square boxes",
            "--size 4 --rules antiking": "no 4x4 grid",
            "--rules palindrome": "cannot be generated",
            "--rules killer --size 12": "only up to 9x9",
            "--rules jigsaw --size 16": "up to 12x12",
            "--rules jigsaw --layout samurai": "only as one grid",
            "--rules sandwich --layout samurai": "no room outside",
            "--rules killer,killer:3:r1c1:r1c2": "none can be given",
            "--rules xv,negative-xv,thermo:r1c1:r1c2": "needs every edge",
            "--layout samurai --size 6": "9x9 grids",
            "--layout windmill --symmetry mirror": "does not have the symmetry",
            "5": "-n",
        }.items():
            done = self.nonet("generate", "-o", "out", *arguments.split(), status=2)
            self.assertIn(reason, done.stderr)
            self.assertEqual(list(self.folder.iterdir()), [])


if __name__ == "__main__":
    unittest.main()
