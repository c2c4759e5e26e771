"""canonical, filter, search, --keep, and convert's --shuffle and --minimize."""
import csv
import io
import json

from support import CLASHING, IMPOSSIBLE, PUZZLE, SOLUTION, TWO_SOLUTIONS, Case, joined, relabelled

HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
DISGUISE = next(relabelled(1, PUZZLE))[0][::-1]
ROWS = joined(PUZZLE[i:i + 9] for i in range(0, 81, 9))


class Canonical(Case):
    def test_disguises_share_a_form(self) -> None:
        forms = self.nonet("canonical", text=joined([PUZZLE, DISGUISE, HARD]) + ROWS).lines
        self.assertEqual([forms.index(form) for form in forms], [0, 0, 2, 0])
        self.assertEqual(self.nonet("canonical", text=joined(forms)).lines, forms)
        self.assertEqual(self.records("canonical", PUZZLE)[0]["canonical"], forms[0])
        self.assertEqual(self.nonet("canonical", "--with-puzzle", PUZZLE).lines, [f"{PUZZLE}\t{forms[0]}"])

    def test_small_grids_and_patterns(self) -> None:
        self.assertEqual(self.nonet("canonical", "4321123434122143").lines, ["1234341221434321"])
        self.assertEqual(self.nonet("canonical", "--pattern", "12..3...........").lines, ["...........1..11"])
        pattern = self.nonet("canonical", "--pattern", HARD).lines[0]
        self.assertEqual((pattern.count("1"), pattern.count(".")), (21, 60))

    def test_rules_are_refused_and_never_ignored(self) -> None:
        for command in ["canonical"], ["convert", "--shuffle"], ["filter", "--distinct"], ["search"]:
            done = self.nonet(*command, "-x", PUZZLE, status=2)
            self.assertIn("could break its diagonal rule", done.stderr)
            self.assertIn(done.lines, ([], ["-\tunsupported"]))


class Convert(Case):
    def test_a_seed_picks_the_disguises(self) -> None:
        many = self.file("many.txt", joined([PUZZLE] * 3000))
        first = self.nonet("convert", "--shuffle", "--seed", 1, many, "-j1").lines
        self.assertEqual(len(set(first)), 3000)
        self.assertEqual(len(set(self.nonet("canonical", text=joined(first + [PUZZLE])).lines)), 1)
        shards = [self.nonet("convert", "--shuffle", "--seed", 1, many, "--shard", f"{i}/3").lines
                  for i in (1, 2, 3)]
        self.assertEqual(sum(shards, []), first)
        self.assertNotEqual(self.nonet("convert", "--shuffle", "--seed", 2, PUZZLE).lines[0], first[0])

    def test_minimize(self) -> None:
        done = self.nonet("convert", "--minimize", text=joined([SOLUTION, TWO_SOLUTIONS]), status=1)
        self.assertEqual(done.lines[1], "-\tmultiple")
        self.assertEqual(self.nonet("solve", done.lines[0]).lines, [SOLUTION])
        self.assertEqual(self.nonet("filter", "--minimal", done.lines[0]).lines, done.lines[:1])
        self.assertNotEqual(self.nonet("convert", "--minimize", "--seed", 5, SOLUTION).lines, done.lines[:1])


class Filter(Case):
    def test_each_test(self) -> None:
        grids = [PUZZLE, HARD, TWO_SOLUTIONS, IMPOSSIBLE, CLASHING, DISGUISE]
        known = self.file("known.txt", ROWS)
        cases: dict[str, list[int]] = {
            "--clues -21": [1], "--clues 30-31": [0, 3, 4, 5], "--verdict multiple,invalid": [2, 4],
            "--minimal": [1], "--depth 0": [0, 5], "--depth 0-": [0, 1, 5], "--depth 1-": [1],
            "--level easy": [0, 5], "--rating 7-": [1], "--rating -9": [0, 5],
            "--needs hidden-single --clues 30": [0, 5], "--needs x-wing --clues 30": [],
            "--distinct": [0, 1, 2, 3, 4], f"--not-in {known} --verdict unique": [1],
        }
        for options, passing in cases.items():
            with self.subTest(options):
                self.assertEqual(self.nonet("filter", *options.split(), text=joined(grids)).lines,
                                 [grids[i] for i in passing])

    def test_records_are_copied_unchanged(self) -> None:
        zeros = PUZZLE.replace(".", "0")
        for head, passing, failing in (
            ("", f"7 {zeros}  # by me…\r\n", f"{HARD}\r\n"),
            ("id,puzzle,title\n", f'2,"{zeros}","Two,\nlines"\n', f"1,{HARD},One\n"),
            ("", f'{{"id": 2,  "puzzle": "{PUZZLE}"}}\n', f'{{"puzzle": "{HARD}"}}\n'),
            ("", f"{PUZZLE}\trules=antiking\n", f"{HARD}\n"),
        ):
            name = self.file("in.txt", head + failing + passing)
            self.nonet("filter", "--clues", 30, name, name, "-o", "out.txt")
            self.assertEqual((self.folder / "out.txt").read_bytes().decode(), head + 2 * passing)

    def test_a_puzzle_without_a_record_of_its_own_loses_nothing(self) -> None:
        self.assertEqual(self.nonet("filter", text=f"{ROWS}\n{PUZZLE} {HARD}\n").lines, [PUZZLE, PUZZLE, HARD])
        inside = json.dumps({"variant": "diagonal", "puzzles": [{"puzzle": PUZZLE}]})
        self.assertEqual(self.nonet("filter", text=inside).lines, [PUZZLE + "\trules=diagonal"])

    def test_the_same_bytes_on_any_threads_and_in_shards(self) -> None:
        puzzles = self.nonet("generate", "-n", 3000, "--seed", 1).lines
        disguises = self.nonet("convert", "--shuffle", "--seed", 1, text=joined(puzzles)).lines
        mixed = [grid for i in range(3000) for grid in (puzzles[i], disguises[i // 2], disguises[i // 3])]
        table = self.file("table.csv", "id,puzzle\n" + joined(f"{i},{grid}" for i, grid in enumerate(mixed)))
        expected = ["id,puzzle"] + [f"{3 * i},{grid}" for i, grid in enumerate(puzzles)
                                    if grid.count(".") >= 57]
        command = "filter", "--distinct", "--clues", "-24", table
        for threads in 1, 5:
            self.assertEqual(self.nonet(*command, "-j", threads).lines, expected)
        shards = [self.nonet(*command, "--shard", f"{i}/4").stdout for i in range(1, 5)]
        self.assertEqual("".join(shards), joined(expected))

    def test_what_cannot_be_judged_is_reported(self) -> None:
        done = self.nonet("filter", text=joined([PUZZLE, PUZZLE[1:], HARD]), status=2)
        self.assertEqual(done.lines, [PUZZLE, HARD])
        self.assertIn(":2:", done.stderr)
        broken = self.file("broken.txt", joined([PUZZLE, PUZZLE[1:]]))
        for arguments, words in (
            (["--not-in", "missing.txt"], "missing.txt"), (["--not-in", broken], "broken.txt:2"),
            (["--not-in", broken, "-o", broken], "same file"),
            (["--level", "easy", "--rating", "5-"], "no rating"),
            (["--depth", "2-1"], "a depth"), (["-o", "out.pdf"], "as they came"),
        ):
            done = self.nonet("filter", *arguments, PUZZLE, status=2)
            self.assertIn(words, done.stderr)
            self.assertEqual(done.stdout, "")


class Search(Case):
    def test_neighbors_are_unique_minlex_and_once(self) -> None:
        found = self.nonet("search", "--remove", 1, "--add", 1, HARD, "-j1").lines
        self.assertEqual(len(set(found)), len(found))
        self.assertTrue(found)
        self.assertEqual(self.nonet("canonical", text=joined(found)).lines, found)
        self.assertEqual(self.nonet("filter", "--verdict", "unique", "--clues", 21, "--not-in", HARD,
                                    text=joined(found)).lines, found)
        self.assertEqual(self.nonet("search", HARD[::-1], HARD, "-j5").lines, found)

    def test_rounds_go_on_from_those_that_pass(self) -> None:
        tests = "--remove", 1, "--add", 0, "--level", "easy"
        first = self.nonet("search", *tests, PUZZLE).lines
        second = self.nonet("search", *tests, text=joined(sorted(first))).lines
        self.assertTrue(second)
        for threads in 1, 4:
            self.assertEqual(self.nonet("search", *tests, "--rounds", 2, "-j", threads, PUZZLE).lines,
                             first + second)

    def test_a_neighbor_names_its_origin(self) -> None:
        table = self.file("seeds.csv", f"id,puzzle,solution\nA,{PUZZLE},{SOLUTION}\n")
        records = self.records("search", "--add", 0, "--rounds", 2, "--keep", table)
        self.assertEqual({(r["source"], r["line"], r["id"], r["round"], "solution" in r) for r in records},
                         {(table, 2, "A", 1, False), (table, 2, "A", 2, False)})
        rows = list(csv.DictReader(self.nonet("search", "--add", 0, "--keep", "--to", "csv", table).lines))
        self.assertEqual([(row["puzzle"], row["id"]) for row in rows],
                         [(r["puzzle"], "A") for r in records if r["round"] == 1])

    def test_limits(self) -> None:
        self.assertIn("may be missing", self.nonet("search", "--remove", 4, "--add", 4, "--timeout", 0.05, HARD,
                                                   status=None).stderr)
        self.assertIn("9x9", self.nonet("search", "1234341221434321", status=2).stderr)
        self.assertIn("jsonl", self.nonet("search", "--to", "json", HARD, status=2).stderr)


class Keep(Case):
    def test_every_command_carries_the_fields(self) -> None:
        table = self.file("in.csv", f'id,puzzle,level\n1,{PUZZLE},"so, so"\n2,{PUZZLE},\n')
        for command in "solve", "count", "check", "rate", "depth", "canonical":
            with self.subTest(command):
                plain = self.nonet(command, table).lines
                self.assertEqual(self.nonet(command, "--keep", table).lines,
                                 [plain[0] + "\t1\tso, so", plain[1] + "\t2\t"])
                level = "input_level" if command == "rate" else "level"
                self.assertEqual([(r["id"], r[level]) for r in self.records(command, "--keep", table)],
                                 [("1", "so, so"), ("2", "")])
                rows = csv.DictReader(self.nonet(command, "--keep", "--to", "csv", table).lines)
                self.assertEqual([(r["id"], r[level]) for r in rows], [("1", "so, so"), ("2", "")])

    def test_remarks_members_and_unreadable_rows(self) -> None:
        text = joined([f"{PUZZLE};ED=1.2/1.2/1.2;no. 1", f"{PUZZLE[1:]} no. 2"])
        self.assertEqual(self.nonet("count", "--keep", text=text, status=2).lines,
                         ["1\tED=1.2/1.2/1.2;no. 1", "-\terror\tno. 2"])
        text = json.dumps({"puzzle": PUZZLE, "id": 5, "line": [None]})
        record = self.records("count", "--keep", text=text)[0]
        self.assertEqual((record["id"], record["line"], record["input_line"]), (5, 1, [None]))

    def test_an_earlier_answer_overrules_nothing(self) -> None:
        drafts = joined(["." * 16 + " rules=killercage:3:r1c1:r1c2,killercage:7:r1c1:r1c2",
                         PUZZLE + " rules=killercage:8:r1c1:r1c2", CLASHING, TWO_SOLUTIONS,
                         json.dumps({"puzzle": PUZZLE, "title": "Twins", "instructions": "For my aunt."})])
        drafts += self.nonet("generate", "--layout", "butterfly", "--seed", "1").stdout
        for command in ["check", "--minimal"], ["count"], ["solve", "--all"], ["rate"], ["depth"]:
            with self.subTest(command):
                first = self.nonet(*command, "--to", "jsonl", text=drafts, status=None).stdout
                for line in self.nonet(*command, "--keep", "--to", "jsonl", text=first, status=None).lines:
                    keys = [key for key, _ in json.loads(line, object_pairs_hook=list)]
                    self.assertCountEqual(keys, set(keys))

    def test_a_table_keeps_its_columns_in_every_shard(self) -> None:
        objects = [{"id": 0, "puzzle": PUZZLE}]
        objects += [{"by": "me", "puzzle": PUZZLE, "id": i} for i in range(1, 2000)]
        command = "count", "--keep", "--to", "csv", self.file("in.jsonl", joined(map(json.dumps, objects)))
        whole = self.nonet(*command).stdout
        self.assertEqual([(row["id"], row["remarks"]) for row in csv.DictReader(io.StringIO(whole))],
                         [(str(i), "by=me" if i else "") for i in range(2000)])
        self.assertEqual("".join(self.nonet(*command, "--shard", f"{i}/3").stdout for i in (1, 2, 3)), whole)

    def test_a_format_without_a_place_is_refused(self) -> None:
        self.assertIn("--keep", self.nonet("solve", "--keep", "--to", "grid", PUZZLE, status=2).stderr)
