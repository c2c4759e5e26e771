#!/usr/bin/python3
"""Makes pictures of grids of other sizes and shapes to test on, as pictures.py does, and their labels.tsv."""
import argparse
import random
import subprocess
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from random import uniform

import numpy as np
from PIL import Image

from cells import chance
from pictures import CELL, Page, Scene, blend, photo, save_scenes

STANDARD = "123456789ABCDEFG"
ALPHABETS = [list(STANDARD), list(STANDARD.lower()), list("0123456789ABCDEF"), list(map(str, range(1, 17)))]
BOXES = {4: [(2, 2)], 6: [(2, 3), (2, 3), (3, 2)], 8: [(2, 4), (4, 2)], 9: [(3, 3)], 10: [(2, 5), (5, 2)],
         12: [(3, 4), (3, 4), (4, 3), (2, 6)], 16: [(4, 4)]}
SAMURAI = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)]


@cache
def generated(nonet: Path, *options: str) -> list[str]:
    command = [str(nonet), "generate", "-n3", "-j1", "--seed=1", "--level=easy", *options]
    return [line.split()[0] for line in subprocess.check_output(command, text=True).splitlines()]


def drawn(puzzle: str, box: tuple[int, int], corners: list[tuple[int, int]], width: int = CELL,
          size: float = 0) -> Page:
    """`width` is that of a cell, and `size` that of the font."""
    digits, side = box[0] * box[1], box[0] * box[1] + corners[-1][0]
    paper, ink = random.choice([((255, 255, 255), (0, 0, 0)), ((240, 236, 222), (30, 28, 32)),
                                ((255, 255, 255), (40, 55, 120)), ((24, 26, 32), (225, 225, 230))])
    margin = random.choice([0, 6, 60, 160])
    page = Page(side * width + 2 * margin, side * CELL + 2 * margin, paper, ink)
    if margin > 100:
        page.prose()
        edge = margin - 30
        page.draw.rectangle((edge, edge, page.image.width - edge, page.image.height - edge), paper)
    alphabet, size = random.choice(ALPHABETS) if digits > 9 else ALPHABETS[0], size or CELL * uniform(0.5, 0.75)
    places = sorted({(top + row, left + column) for top, left in corners
                     for row, column in np.ndindex(digits, digits)})
    for (row, column), symbol in zip(places, puzzle):
        if symbol != ".":
            page.text(margin + (column + 0.5) * width, margin + (row + 0.5) * CELL,
                      alphabet[STANDARD.index(symbol)], size, ink)
    thin = blend(ink, paper, uniform(0, 0.65)), random.randint(2, 3)
    thick = thin if chance(0.15) else (ink, random.randint(4, 8))
    for is_bold in False, True:
        for top, left in corners:
            x, y, style = margin + left * width, margin + top * CELL, thick if is_bold else thin
            for i in range(0, digits + 1, box[0] if is_bold else 1):
                page.draw.line((x, y + i * CELL, x + digits * width, y + i * CELL), *style)
            for i in range(0, digits + 1, box[1] if is_bold else 1):
                page.draw.line((x + i * width, y, x + i * width, y + digits * CELL), *style)
    page.labels.append((puzzle, puzzle, ""))
    return page


def captured(page: Page) -> Scene:
    """As a screenshot with cells of 18 to 60 pixels, or as a photo."""
    if chance(0.5):
        scale = uniform(18, 60) / CELL
        size = [int(side * scale) for side in page.image.size]
        return np.asarray(page.image.resize(size, Image.LANCZOS)), page.labels
    width = max(700, int(max(page.image.size) * uniform(0.7, 0.9)))
    return photo(page, width, random.choice([6, 6, 180]), fill=0.72)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--each", type=int, default=10, help="pictures of each kind")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--nonet", type=Path, default=Path("build/nonet"))
    options = parser.parse_args()

    def grid(digits: int, width: int = CELL, size: float = 0) -> Scene:
        box = random.choice(BOXES[digits])
        puzzle = random.choice(generated(options.nonet, f"--box={box[0]}x{box[1]}"))
        return captured(drawn(puzzle, box, [(0, 0)], width, size))

    def samurai() -> Scene:
        return captured(drawn(random.choice(generated(options.nonet, "--layout=samurai")), (3, 3), SAMURAI))

    scenes: dict[str, Callable[[], Scene]] = {f"{n}x{n}": partial(grid, n) for n in BOXES if n != 9}
    scenes.update(samurai=samurai, wide=lambda: grid(9, int(CELL * uniform(1.3, 2.1))),
                  tall=lambda: grid(9, int(CELL * uniform(0.6, 0.8))),
                  tiny=lambda: grid(9, size=CELL * uniform(0.3, 0.42)))
    save_scenes(scenes, options.folder, options.each, options.seed)


if __name__ == "__main__":
    main()
