#!/usr/bin/python3
"""Spoils one digit in copies of the newspaper photos, and counts what nonet makes of them."""
import argparse
import json
import random
import subprocess
from collections import Counter
from pathlib import Path
from random import uniform
from typing import Any

import cv2
import numpy as np

from photos import table
from glyphs import Array

FAULTS = "glare", "blur", "dirt"


def spoil(image: Array, corners: Array, cell: int, fault: str) -> Array:
    to_image = cv2.getPerspectiveTransform(np.array([[0, 0], [9, 0], [9, 9], [0, 9]], np.float32), corners)
    middle = np.array([[[cell % 9 + uniform(0.3, 0.7), cell // 9 + uniform(0.3, 0.7)]]], np.float32)
    x, y = cv2.perspectiveTransform(middle, to_image)[0, 0]
    pitch = np.sqrt(cv2.contourArea(corners)) / 9
    radius = pitch * (uniform(0.1, 0.25) if fault == "dirt" else uniform(0.3, 1.1))
    rows, columns = np.ogrid[:image.shape[0], :image.shape[1]]
    spot = np.exp(-((columns - x) ** 2 + (rows - y) ** 2) / radius ** 2).astype(np.float32)
    cover = np.minimum(spot * uniform(1, 2.5), 1)[..., None]
    other = cv2.GaussianBlur(image, (0, 0), pitch / 8) if fault == "blur" else 255 if fault == "glare" else 50
    return (image * (1 - cover) + other * cover).astype(np.uint8)


def judge(record: dict[str, Any], puzzle: str, solution: str) -> list[str]:
    doubts = {doubt["cell"] for doubt in record.get("doubtful", [])}
    lost = {f"r{i // 9 + 1}c{i % 9 + 1}" for i, digit in enumerate(record["puzzle"] or "")
            if digit == "." != puzzle[i] and record.get("entries", "." * 81)[i] == "."}
    is_answered = record["verdict"] not in ("unsupported", "error")
    facts = {"copies": True, "read rightly": record["puzzle"] == puzzle,
             "read rightly, but refused": record["puzzle"] == puzzle and not is_answered,
             "wrong answer": is_answered and record["solution"] != solution,
             "lost a digit": bool(lost), "lost one without a doubt": bool(lost - doubts)}
    return [fact for fact, holds in facts.items() if holds]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, help="a folder with labels.tsv and outlines.tsv")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--nonet", type=Path, default=Path("build/nonet"))
    options = parser.parse_args()
    cv2.setNumThreads(1)
    random.seed(options.seed)
    labels, tallies = table(options.photos / "labels.tsv"), {fault: Counter[str]() for fault in FAULTS}
    for name, corners in table(options.photos / "outlines.tsv").items():
        image = cv2.imread(str(options.photos / name), cv2.IMREAD_COLOR | cv2.IMREAD_IGNORE_ORIENTATION)
        puzzle = labels[name][0]
        solution = subprocess.check_output([options.nonet, "solve", puzzle], text=True).strip()
        for fault in FAULTS:
            cell = random.choice([i for i in range(81) if puzzle[i] != "."])
            copy = spoil(image, np.array(corners, np.float32).reshape(4, 2), cell, fault)
            done = subprocess.run([options.nonet, "solve", "--givens", "--to", "jsonl"], capture_output=True,
                                  input=cv2.imencode(".jpg", copy)[1].tobytes())
            tallies[fault].update(judge(json.loads(done.stdout.splitlines()[0]), puzzle, solution))
    for fault, tally in tallies.items():
        print(fault, dict(tally))


if __name__ == "__main__":
    main()
