"""nonet depth."""
from support import CLASHING, PUZZLE, SOLUTION, TWO_SOLUTIONS, Case, joined

INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
LOKI = "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6.."


class Depth(Case):
    def test_each_puzzle_gets_its_depth_or_its_verdict(self) -> None:
        puzzles = joined([SOLUTION, PUZZLE, INKALA, LOKI, TWO_SOLUTIONS, CLASHING])
        self.assertEqual(self.nonet("depth", text=puzzles, status=1).lines,
                         ["0", "0", "2", "3", "-\tmultiple", "-\tinvalid"])
        self.assertEqual([record["depth"] for record in self.records("depth", text=puzzles, status=1)],
                         [0, 0, 2, 3, None, None])

    def test_a_view_says_what_it_means(self) -> None:
        self.assertIn("nested 2 deep", self.nonet("depth", "-tgrid", INKALA).stdout)

    def test_a_rule_that_is_no_unit_is_refused(self) -> None:
        done = self.nonet("depth", "--rules", "antiknight", "1243342143122134", status=2)
        self.assertEqual(done.lines, ["-\tunsupported"])
        self.assertIn("not for the anti-knight rule", done.stderr)

    def test_time_runs_out(self) -> None:
        self.assertEqual(self.nonet("depth", "--timeout", 0.000001, LOKI, status=3).lines, ["-\ttimeout"])
