"""Labelled cells from the photos that the classic network learns from."""
import zlib
from collections.abc import Iterator
from pathlib import Path
from random import uniform

import cv2
import numpy as np

from cells import CELL, MARGIN, SHEET, UNKNOWN, cut
from glyphs import Array


def table(path: Path) -> dict[str, list[str]]:
    return {name: rest for name, *rest in (line.split("\t") for line in path.read_text().splitlines())}


def is_held_out(puzzle: str) -> bool:
    """A third of the puzzles, in all their photos, are kept for measuring."""
    return zlib.crc32(puzzle.encode()) % 3 == 0


def straightened(path: Path, corners: list[str]) -> Array:
    square = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32) * 9 * CELL + MARGIN
    photo = cv2.imread(str(path), cv2.IMREAD_COLOR | cv2.IMREAD_IGNORE_ORIENTATION)
    warp = cv2.getPerspectiveTransform(np.array(corners, np.float32).reshape(4, 2), square)
    return cv2.warpPerspective(photo, warp, (SHEET, SHEET), borderMode=cv2.BORDER_REPLICATE)


def photographed(images: Path, folder: str, copies: int) -> Iterator[tuple[Array, Array]]:
    printed, shown = table(images / "photos/labels.tsv"), table(images / folder / "labels.tsv")
    for name, corners in table(images / folder / "outlines.tsv").items():
        if name in ("image115.jpg", "image118.jpg") or is_held_out(printed[name][0]):
            continue  # The outlines of these two are loose.
        sheet = straightened(images / folder / name, corners)
        labels = np.array([[0, UNKNOWN, 0, 0] if digit == "." else [int(digit), given == ".", 0, UNKNOWN]
                           for digit, given in zip(shown[name][0], printed[name][0])], np.int16)
        for _ in range(copies):
            yield cut(sheet, uniform(0.02, 0.06)), labels
