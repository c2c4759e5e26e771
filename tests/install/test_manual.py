"""The installed man pages, and the completions in the real shells."""
import os
import pty
import re
import select
import subprocess
import time

from installed import ENVIRONMENT, Case, prefix, run

# What is typed before TAB, and what the program then receives.
COMPLETIONS = {
    "sol": "solve",
    "help exp": "help explain",
    "--vers": "--version",
    "solve --fir": "solve --first",
    "solve --nud": "solve --nud",  # That is hint's.
    "hint --nud": "hint --nudge",
    "solve --method back": "solve --method backtrack",
    "solve --method=back": "solve --method=backtrack",
    "solve --method logi": "solve --method logi",  # That is replay's.
    "replay --method logi": "replay --method logic",
    "replay --method sa": "replay --method sa",
    "print --to p": "print --to pdf",
    "rate --to cn": "rate --to cn",
    "convert -t suk": "convert -t sukaku",
    "solve --rules windoku,antikn": "solve --rules windoku,antiknight",
    "solve --rules=windoku,antikn": "solve --rules=windoku,antiknight",
    "hint --technique skys": "hint --technique skyscraper",
    "explain --without x-wing,skys": "explain --without x-wing,skyscraper",
    "print --paper let": "print --paper letter",
    "list tech": "list techniques",
    "fetch med": "fetch medium",
    "solve mon": "solve monday puzzle.txt",
    "solve --first -j 2 fol\tin": "solve --first -j 2 folder/inner.txt",
    "generate -o mon": "generate -o monday puzzle.txt",
    "generate --output=mon": "generate --output=monday puzzle.txt",
    "generate mon": "generate mon",  # It takes no input.
    "count --limit mon": "count --limit mon",
}


class Pages(Case):
    def test_they_are_well_formed(self) -> None:
        self.assertEqual(run("mandoc", "-Tlint", "-Wwarning", *prefix().glob("share/man/*/*")), "")

    def test_each_command_has_one_with_the_options_of_its_help(self) -> None:
        def page(name: str) -> str:
            return re.sub(".\b", "", run("mandoc", "-Tascii", prefix() / f"share/man/man1/{name}.1"))

        commands = re.findall(r"^  (\w+)  ", run(prefix() / "bin/nonet", "--help"), re.M)
        self.assertIn("solve", commands)
        self.assertEqual(re.findall(r"^ +nonet-(\w+)\(1\)$", page("nonet"), re.M), commands)
        option = r"((?:-\w, )?--[a-z-]+(?: [A-Z]\S*)?)"
        for command in commands:
            shown = run(prefix() / "bin/nonet", command, "--help")
            in_help = re.findall(rf"^(?:  |      ){option}", shown, re.M)
            self.assertIn("-h, --help", in_help)
            self.assertEqual(re.findall(rf"^       {option}(?:$|  )", page(f"nonet-{command}"), re.M), in_help)


class Completion(Case):
    """Types into a shell on a terminal, where `nonet` is a script that shows its arguments."""

    def await_text(self, terminal: int, pattern: str) -> re.Match[str]:
        seen, deadline = "", time.monotonic() + 60
        while not (found := re.search(pattern, seen, re.S)):
            self.assertTrue(select.select([terminal], [], [], max(0, deadline - time.monotonic()))[0], seen)
            seen += os.read(terminal, 1 << 16).decode(errors="replace")
        return found

    def check(self, shell: list[str], set_up: str) -> None:
        for folder in "folder", "bin":
            (self.folder / folder).mkdir()
        for name in "monday puzzle.txt", "folder/inner.txt":
            (self.folder / name).touch()
        (self.folder / "bin/nonet").write_text('#!/bin/sh\necho "<<$*>>"\n')
        (self.folder / "bin/nonet").chmod(0o755)
        terminal, theirs = pty.openpty()
        self.addCleanup(os.close, terminal)
        environment = {"HOME": str(self.folder), "TERM": "vt100",
                       "PATH": f"{self.folder}/bin:{ENVIRONMENT['PATH']}"}
        process = subprocess.Popen(["setsid", "--ctty", *shell], stdin=theirs, stdout=theirs, stderr=theirs,
                                   cwd=self.folder, env=ENVIRONMENT | environment)
        os.close(theirs)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        os.write(terminal, f"{set_up}; nonet ready\n".encode())
        self.await_text(terminal, "<<ready>>.*PROMPT>")
        for typed, received in COMPLETIONS.items():
            os.write(terminal, f"nonet {typed}\t\n".encode())
            with self.subTest(typed):
                self.assertEqual(self.await_text(terminal, "<<(.*)>>.*PROMPT>")[1], received)

    def test_bash(self) -> None:
        self.check(["bash", "--norc", "-i"],
                   f"PS1='PROMPT> '; . {prefix()}/share/bash-completion/completions/nonet")

    def test_zsh(self) -> None:
        self.check(["zsh", "-f", "-i"], f"PS1='PROMPT> '; fpath+=({prefix()}/share/zsh/site-functions); "
                   "autoload -U compinit; compinit -uD")

    def test_fish(self) -> None:
        self.check(["fish", "--no-config", "--private", "-i"], "function fish_prompt; echo 'PROMPT> '; end; "
                   f"source {prefix()}/share/fish/vendor_completions.d/nonet.fish")
