"""Files and links that release 1.0.0 wrote are read as it read them, and get the same answers.

The files never change. answers.jsonl has what `nonet solve FILE --to jsonl` of that release made of each.
"""
import json
import unittest
from pathlib import Path
from typing import Any

from support import Case

SAVED = Path(__file__).resolve().parent.parent / "compatibility" / "saved_1_0"
KEYS = ["size", "puzzle", "box", "rules", "entries", "marks", "notes", "verdict"]


def essence(record: dict[str, Any]) -> dict[str, Any]:
    """Which of several solutions is shown may change."""
    return {key: record.get(key) for key in KEYS + ["solution"] * (record["verdict"] == "unique")}


class Saved(Case):
    maxDiff = None

    def check(self, name: str) -> None:
        answers = map(json.loads, (SAVED / "answers.jsonl").read_text().splitlines())
        expected = [essence(answer) for answer in answers if answer["source"] == name]
        self.assertGreaterEqual(len(expected), 10)
        found = self.records("solve", SAVED / name, status=1)
        self.assertEqual([essence(record) for record in found], expected)

    def test_lines(self) -> None:
        self.check("line.txt")

    def test_json(self) -> None:
        self.check("list.json")

    def test_csv(self) -> None:
        self.check("table.csv")

    def test_links(self) -> None:
        self.check("links.txt")


if __name__ == "__main__":
    unittest.main()
