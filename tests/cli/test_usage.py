"""Commands, options, help, and what is said about wrong ones."""
import re

from support import PUZZLE, SOLUTION, Case


class Habits(Case):
    def test_every_spelling_of_an_option_means_the_same(self) -> None:
        for options in (["-tjsonl"], ["-t", "jsonl"], ["--to=jsonl"], ["--to", "JSONL"], ["-qtjsonl"],
                        ["--thr=1", "--to", "line", "--to", "jsonl"]):
            with self.subTest(options):
                self.assertIn(f'"solution":"{SOLUTION}"', self.nonet("solve", *options, PUZZLE).stdout)
                self.assertIn(f'"solution":"{SOLUTION}"', self.nonet("solve", PUZZLE, *options).stdout)

    def test_two_dashes_end_the_options(self) -> None:
        self.assertEqual(self.nonet("solve", "--", self.file("--all", PUZZLE)).lines, [SOLUTION])

    def test_a_puzzle_may_start_with_dashes(self) -> None:
        self.assertEqual(self.nonet("solve", "---" + SOLUTION[3:]).lines, [SOLUTION])


class Mistakes(Case):
    def test_each_gets_a_message_that_helps(self) -> None:
        for arguments, words in (
            (["-q"], "a command comes first"),
            (["slove"], "did you mean 'solve'?"),
            (["frobnicate"], "no command 'frobnicate'"),
            ([PUZZLE], "as in 'nonet solve 53..7"),
            (["--all"], "as in 'nonet solve --all'"),
            (["solve", "--frist"], "did you mean --first?"),
            (["generate", "--count"], "no option --count\n"),
            (["solve", "--minimal"], "which is for check"),
            (["solve", "--st"], "could mean --strict or --stats"),
            (["solve", "-z"], "no option -z"),
            (["solve", "--first=yes"], "takes no value"),
            (["solve", "--first", "--all"], "cannot go with"),
            (["solve", "--limit"], "--limit takes a whole number"),
            (["count", "--limit", "0"], "not '0'"),
            (["count", "--limit", "-1"], "not '-1'"),
            (["count", "--limit", "9" * 39], "whole number"),
            (["count", "--to", "sdk"], "not sdk"),
            (["solve", "-j", "2000"], "1 to 1024"),
            (["solve", "--timeout", "nan"], "seconds"),
            (["solve", "--box", "6x6"], "as in 2x3"),
            (["solve", "--color", "red"], "auto, always or never, not 'red'"),
            (["solve", "--to", "html"], "jsonl"),
            (["solve", "--rules", "diagonal,"], "antiknight"),
            (["compare", "--with-puzzle", PUZZLE], "needs --to line"),
            (["replay", "--method", "logic", "--all", PUZZLE], "cannot go with --all"),
            (["web", "-x", "-o", "page.html"], "need an INPUT"),
            (["list"], "formats, layouts, methods, rules, settable or techniques"),
        ):
            with self.subTest(arguments):
                done = self.nonet(*arguments, status=2)
                self.assertIn(words, done.stderr)
                self.assertIn("--help", done.stderr)
                self.assertEqual(done.stdout, "")


class Help(Case):
    def test_each_command_has_a_page_that_fits(self) -> None:
        commands = re.findall(r"^  (\w+)  ", self.nonet("--help").stdout, re.MULTILINE)
        self.assertLessEqual({"solve", "count", "check", "convert", "list"}, set(commands))
        for command in commands:
            page = self.nonet(command, "-h")
            self.assertTrue(page.stdout.startswith(f"Usage: nonet {command} "))
            self.assertLess(max(map(len, page.lines)), 80)
            self.assertEqual(self.nonet("help", command).stdout, page.stdout)

    def test_a_page_has_only_the_options_that_apply(self) -> None:
        for option, commands in {"--timeout": "canonical fetch web list",
                                 "--with-puzzle": "generate convert fetch print web list",
                                 "--symbols": "generate fetch list",
                                 "--lossy": "fetch web list",
                                 "--threads": "fetch compare web list",
                                 "--shard": "fetch compare replay print web list",
                                 "--to": "web list",
                                 "--quiet": "list"}.items():
            self.assertIn(f"{option} ", self.nonet("solve", "--help").stdout)
            for command in commands.split():
                with self.subTest(command=command, option=option):
                    self.assertNotIn(f" {option} ", self.nonet(command, "--help").stdout.split("\n\n", 3)[3])
                    if option not in ("--symbols", "--lossy", "--threads", "--quiet"):
                        self.assertIn(f"does not take {option},", self.nonet(command, option, status=2).stderr)

    def test_every_command_accepts_the_options_that_it_obeys_anyway(self) -> None:
        for arguments in (["list", "methods"], ["generate", "--seed=1"], ["rate", PUZZLE], ["check", PUZZLE]):
            with self.subTest(arguments):
                self.assertEqual(self.nonet(*arguments, "-qj2", "--lossy", "--symbols=standard").stdout,
                                 self.nonet(*arguments).stdout)
        self.assertIn("agree", self.nonet("compare", "-j2", "--methods=auto,singles", PUZZLE).stdout)

    def test_the_version_names_the_kernel(self) -> None:
        self.assertRegex(self.nonet("--version").stdout, r"^nonet \d+\.\d+\.\d+\nkernel: \w+\n")
        self.assertIn("kernel: generic", self.nonet("--version", env={"NONET_ISA": "generic"}).stdout)
        self.assertIn("NONET_ISA", self.nonet("solve", PUZZLE, env={"NONET_ISA": "mmx"}, status=2).stderr)

    def test_lists_give_a_name_and_a_description(self) -> None:
        for topic, name in ("formats", "sukaku"), ("rules", "antiknight"):
            self.assertTrue(dict(line.split("\t") for line in self.nonet("list", topic).lines)[name])
