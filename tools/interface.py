#!/usr/bin/env python3
"""Compares a build with the record of what every later release must keep, or rewrites that record.

The record is lines of the form "subject: fact | fact". A build breaks it if it lacks a recorded fact, so
additions pass.
"""
import argparse
import csv
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
Facts = dict[str, list[str]]


def output_of(*command: object, text: str = "") -> str:
    return subprocess.check_output(list(map(str, command)), input=text, text=True)


# ---- The library: names and types as Clang reads the headers, and numbers as a compiled program sees them ----

# Besides the structs that begin with their size, those that only the library allocates may grow.
LIBRARY_OWNED = {"nonet_step"}
FREE_MACROS = r"NONET_API|NONET_VERSION\w*|NONET_\w+_H"


def parts(node: Any, kind: str) -> list[Any]:
    return [part for part in node.get("inner", []) if part["kind"] == kind]


def type_of(node: Any) -> str:
    return str(node["type"]["qualType"]).replace("_Bool", "bool")


def struct_facts(name: str, fields: list[Any]) -> Iterator[tuple[str, str]]:
    """A field's bytes include the padding after it, which older callers leave undefined."""
    bounds = [f"{{offsetof({name}, {field['name']})}}" for field in fields] + [f"{{sizeof({name})}}"]
    for field, start, end in zip(fields, bounds, bounds[1:]):
        yield f"{name}.{field['name']}", f"from byte {start} to {end}"
        yield f"{name}.{field['name']}", type_of(field)
    if fields[0]["name"] != "size" and name not in LIBRARY_OWNED:
        yield name, f"{len(fields)} fields in {{sizeof({name})}} bytes"


def declared_facts(declarations: list[Any]) -> Iterator[tuple[str, str]]:
    """Subjects and facts, with a C expression in braces wherever a number belongs."""
    by_id = {node["id"]: node for node in declarations}
    for node in declarations:
        name = node.get("name", "")
        for constant in parts(node, "EnumConstantDecl"):
            if constant["name"].startswith("NONET_"):
                yield constant["name"], f"{{{constant['name']}}}"
        if node["kind"] == "FunctionDecl" and name.startswith("nonet_"):
            yield name, type_of(node)
            yield name, "of " + (", ".join(part["name"] for part in parts(node, "ParmVarDecl")) or "nothing")
        elif node["kind"] == "TypedefDecl" and name.startswith("nonet_"):
            body = by_id.get(node["inner"][0].get("ownedTagDecl", {}).get("id"), {})
            yield name, type_of(node)
            if fields := parts(body, "FieldDecl"):
                yield from struct_facts(name, fields)
            for constant in parts(body, "EnumConstantDecl"):
                yield constant["name"], f"in {name}"
            if body.get("kind") == "EnumDecl":
                yield name, f"{{sizeof({name})}} bytes"


def header_facts(include: Path) -> Facts:
    source, clang = "#include <nonet/nonet.h>\n", ("clang", "-I", include, "-x", "c", "-")
    tree = json.loads(output_of(*clang, "-fsyntax-only", "-Xclang", "-ast-dump=json", text=source))
    declared = list(declared_facts(tree["inner"]))
    expressions = [found for _, fact in declared for found in re.findall(r"\{(.*?)\}", fact)]
    with tempfile.TemporaryDirectory() as folder:
        prints = "".join(f'printf("%lld\\n", (long long){expression});' for expression in expressions)
        program = f"{source}#include <stdio.h>\nint main(void) {{{prints}}}"
        output_of(*clang, "-o", f"{folder}/numbers", text=program)
        numbers = dict(zip(expressions, output_of(f"{folder}/numbers").split()))
    facts: Facts = {}
    for subject, fact in declared:
        facts.setdefault(subject, []).append(re.sub(r"\{(.*?)\}", lambda found: str(numbers[found[1]]), fact))
    macros = re.findall(r"^#define (NONET_\w+)(\S*) (.*)", output_of(*clang, "-E", "-dM", text=source), re.M)
    return facts | {name + takes: [body] for name, takes, body in macros if not re.fullmatch(FREE_MACROS, name)}


def library_facts(include: Path, library: Path) -> Facts:
    facts = header_facts(include)
    for symbol in output_of("nm", "--dynamic", "--defined-only", "--format=just-symbols", library).split():
        facts.setdefault(symbol, []).append("exported")
    return {"soname": re.findall(r"SONAME +(\S+)", output_of("objdump", "-p", library)), **facts}


# ---- The command line: its tables, and what the program does ----

# The type of a value is recorded as those of these that it accepts.
SAMPLES = "0 1 4 25 1024 4294967296 0.5 2x3 4-7 4.5-7.0 30- 1/2 15mm 1cm 0.5in 9pt 6x9in 170x240mm text".split()
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
INPUTS = {"a unique puzzle": PUZZLE, "many solutions": "1234" + "." * 12, "no solution": "531" + PUZZLE[3:],
          "a clash": "535" + PUZZLE[3:], "80 cells": PUZZLE[1:]}
ANSWERING = "solve count check candidates hint explain rate convert compare replay".split()
FURTHER_RECORDS = ["generate --seed 1", "generate --seed 1 --level hard --with-solution", "count --part 1/2",
                   "count --limit 1", "check --minimal", "solve --all", "solve --first", "convert -x"]
RUNS = ["--help", "--version", "no-such-command", "solve --no-such-option", "solve no-such-file",
        f"solve --first {'.' * 16}", f"solve --all {'.' * 16}", f"count --timeout 0.01 {'.' * 81}",
        f"solve -o /dev/full {PUZZLE}", f"convert -x --to sdk {PUZZLE}", "solve --strict /dev/null"]


def run(nonet: Path, *arguments: str, text: str = "") -> "subprocess.CompletedProcess[str]":
    return subprocess.run([nonet, *arguments], input=text, capture_output=True, text=True, timeout=60)


def table_facts(nonet: Path, tables: str) -> Facts:
    facts: Facts = {}
    for row in csv.DictReader(tables.splitlines(), delimiter="\t"):
        command, option, kind, words = row["command"], "--" + row["option"], row["kind"], row["words"].split()
        if option == "--":
            facts[command] = ["a command", *(["takes input"] if kind == "file" else words)]
            continue
        if kind in ("word", "list", "other"):
            tried = {value: value for value in words + SAMPLES}
            if words:
                tried["several"] = f"{words[0]},{words[-1]}"
            # With --help the options are read, and nothing is run.
            words = [fact for fact, value in tried.items()
                     if run(nonet, command, option, value, "--help").returncode == 0]
        form = {"flag": "a flag", "file": "takes a file"}.get(kind, "takes a value")
        facts[f"{command} {option}"] = [form, *(["-" + row["letter"]] if row["letter"] else []), *words]
    return facts


def json_facts(value: Any, path: str = "") -> Iterator[str]:
    """The keys at every depth, each with the type of its value."""
    if isinstance(value, dict):
        for key, member in value.items():
            yield from json_facts(member, f"{path}.{key}")
    elif isinstance(value, list):
        for member in value:
            yield from json_facts(member, f"{path}[]")
    else:
        kind = {str: "string", bool: "boolean", type(None): "null"}.get(type(value), "number")
        yield f"{path}={value if path == '.verdict' else kind}"


def record_facts(nonet: Path, *arguments: str, text: str = "") -> list[str]:
    """The exit status, the keys in JSON, and the columns in CSV with their places."""
    done = run(nonet, *arguments, "--to", "jsonl", text=text)
    keys = {fact for line in done.stdout.splitlines() for fact in json_facts(json.loads(line))}
    rows = list(csv.reader(run(nonet, *arguments, "--to", "csv", text=text).stdout.splitlines()))
    header = rows[0] if rows else []
    return [f"status {done.returncode}", *sorted(keys), *(f"csv[{i}]={name}" for i, name in enumerate(header))]


def behaviour_facts(nonet: Path, topics: list[str]) -> Facts:
    facts = {f"list {topic}": [line.split("\t")[0] for line in run(nonet, "list", topic).stdout.splitlines()]
             for topic in topics}
    for command in ANSWERING:
        for name, puzzle in INPUTS.items():
            facts[f"{command} on {name}"] = record_facts(nonet, command, text=puzzle)
    for line in FURTHER_RECORDS:
        facts[f"records of {line}"] = record_facts(nonet, *line.split(), text=PUZZLE)
    return facts | {f"nonet {line}": [f"status {run(nonet, *line.split()).returncode}"] for line in RUNS}


def command_facts(build: Path) -> Facts:
    facts = table_facts(build / "nonet", (build / "manual/tables.tsv").read_text())
    return facts | behaviour_facts(build / "nonet", facts.get("list", [])[1:])


# ---- The record ----

def read_record(name: str) -> Facts:
    path = ROOT / "interface" / name
    lines = [line.split(": ", 1) for line in path.read_text().splitlines() if not line.startswith("#")]
    return {subject: facts.split(" | ") for subject, facts in lines}


def write_record(name: str, facts: Facts) -> None:
    lines = [f"{subject}: {' | '.join(facts[subject])}\n" for subject in sorted(facts)]
    heading = "# Written by `make interface`. Facts may be added, but never taken back: see docs/library.md.\n"
    (ROOT / "interface" / name).write_text("".join([heading, *lines]))


def lacking(wanted: Facts, found: Facts) -> list[str]:
    return [f"{subject}: {fact}" for subject, facts in wanted.items() for fact in facts
            if fact not in found.get(subject, [])]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder of a finished build")
    parser.add_argument("--rewrite", action="store_true", help="record the build as it is")
    arguments = parser.parse_args()
    build, is_broken = arguments.build.resolve(), False
    for name, facts in (("library.txt", library_facts(ROOT / "include", build / "libnonet.so")),
                        ("commands.txt", command_facts(build))):
        recorded = read_record(name)
        for fact in lacking(recorded, facts):
            print(f"interface/{name}: no longer holds: {fact}")
            is_broken = True
        print(f"interface/{name}: {len(lacking(facts, recorded))} new facts")
        if arguments.rewrite:
            write_record(name, facts)
    return int(is_broken and not arguments.rewrite)


if __name__ == "__main__":
    sys.exit(main())
