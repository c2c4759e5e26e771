#!/usr/bin/python3
"""Draws killers and other variants in fonts that the networks have not seen, and has nonet solve them."""
import argparse
import random
import subprocess
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import uniform

import cv2
import numpy as np
from PIL import Image

from cells import chance
from glyphs import Array
from pictures import CELL, Colour, Page, blend, photo

MARGIN = 60
TINTS = [(255, 253, 152), (207, 231, 153), (203, 232, 250), (248, 207, 223), (255, 214, 170), (220, 205, 245)]
Place = tuple[int, int]  # Across and down.


class Variant:
    """A generated puzzle on a page."""

    def __init__(self, nonet: str, options: str, dark: bool = False) -> None:
        line = subprocess.run([nonet, "generate", "--with-solution", "--seed", str(random.randrange(10 ** 6)),
                               *options.split()], capture_output=True, text=True, check=True).stdout.split()
        self.givens, self.solution = line[0], next(word for word in line[1:] if word.isdigit())
        self.side = round(len(self.givens) ** 0.5)
        self.places = [(x, y) for y in range(self.side) for x in range(self.side)]
        self.regions = {(x, y): (x // 3, y // (self.side // 3)) for x, y in self.places}
        self.cages: dict[Place, Place] = {}  # Each cell's cage, by its first cell.
        self.sums: dict[Place, str] = {}
        for rule in next((word[6:] for word in line if word.startswith("rules=")), "").split(","):
            name, *terms = rule.split(":")
            if name == "jigsaw":
                self.regions = {place: (int(region), 0) for place, region in zip(self.places, terms[0])}
            elif name == "killercage":
                cells = [(int(cell[3]) - 1, int(cell[1]) - 1) for cell in sorted(terms[1:])]
                self.cages.update(dict.fromkeys(cells, cells[0]))
                self.sums[cells[0]] = terms[0]
        paper, ink = ((26, 28, 34), (220, 222, 228)) if dark else ((250, 249, 244), (25, 25, 35))
        self.page = Page(self.side * CELL + 2 * MARGIN, self.side * CELL + 2 * MARGIN, paper, ink)
        self.grounds = dict.fromkeys(self.places, paper)

    def line(self, start: Array, end: Array, ink: Colour, width: int, dash: float = 9, gap: float = 0) -> None:
        start, end = np.array(start), np.array(end)
        length = float(np.hypot(*(end - start)))
        for first in np.arange(0, length, dash + gap):
            ends = [start + (end - start) * min(reach / length, 1) for reach in (first, first + dash)]
            self.page.draw.line(np.rint(np.concatenate(ends) * CELL + MARGIN).tolist(), ink, width)

    def shade(self, colours: dict[Place, Colour]) -> "Variant":
        self.grounds.update(colours)
        for (x, y), colour in colours.items():
            self.page.draw.rectangle([MARGIN + CELL * length for length in (x, y, x + 1, y + 1)], colour)
        return self

    def colour(self, parts: dict[Place, Place]) -> "Variant":
        """Parts that touch get different colours."""
        tints: dict[Place, Colour] = {}
        for part in dict.fromkeys(parts.values()):
            near = [tints.get(parts.get((x + dx, y + dy), part)) for (x, y), its in parts.items() if its == part
                    for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1))]
            tints[part] = random.choice([tint for tint in TINTS if tint not in near] or [self.page.paper])
        return self.shade({place: tints[part] for place, part in parts.items()})

    def rule(self, bold: dict[Place, Place] | None = None) -> "Variant":
        bold, thin, thick = bold or self.regions, random.randint(1, 2), random.randint(4, 6)
        faint = blend(self.page.ink, self.page.paper, uniform(0, 0.6))
        edges = [(bold.get((x, y)) != bold.get((x - dy, y - dx)), (x, y), (x + dx, y + dy))
                 for x in range(self.side + 1) for y in range(self.side + 1) for dx, dy in ((1, 0), (0, 1))
                 if max(x + dx, y + dy) <= self.side]
        for is_bold, start, end in sorted(edges):
            self.line(start, end, self.page.ink if is_bold else faint, thick if is_bold else thin)
        return self

    def outline(self) -> "Variant":
        inset, width = uniform(0.07, 0.12), random.randint(1, 2)
        dash, gap = random.choice([(0.02, 0.05), (0.07, 0.06), (0.12, 0.07), (9, 0)])
        ink = blend(random.choice([self.page.ink, (70, 110, 200)]), self.page.paper, uniform(0, 0.3))
        for (x, y), cage in self.cages.items():
            for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
                if self.cages.get((x + dx, y + dy)) == cage:
                    continue
                ends = []
                for ax, ay in (dy, dx), (-dy, -dx):
                    goes_on = self.cages.get((x + ax, y + ay)) == cage
                    turns_out = self.cages.get((x + ax + dx, y + ay + dy)) == cage
                    reach = 0.5 + inset * turns_out if goes_on else 0.5 - inset
                    ends.append((x + 0.5 + dx * (0.5 - inset) + ax * reach,
                                 y + 0.5 + dy * (0.5 - inset) + ay * reach))
                self.line(ends[0], ends[1], ink, width, dash, gap)
        return self

    def cross(self) -> "Variant":
        ink, width = blend(self.page.ink, self.page.paper, uniform(0.4, 0.7)), random.randint(1, 4)
        for top in 0, self.side:
            self.line((top, 0), (self.side - top, self.side), ink, width,
                      *random.choice([(99, 0), (0.15, 0.1)]))
        return self

    def fill(self, played: float = 0, corner: str = "lt") -> Page:
        size, inset, page = uniform(18, 25), uniform(5, 10), self.page
        for (x, y), given, digit in zip(self.places, self.givens, self.solution):
            left, top = MARGIN + x * CELL, MARGIN + y * CELL
            if (x, y) in self.sums:
                at = [start + (inset if side in "lt" else CELL - inset)
                      for start, side in zip((left, top), corner)]
                box = page.draw.textbbox(at, self.sums[x, y], page.font(size), corner)
                page.draw.rectangle((box[0] - 1, box[1] - 1, box[2] + 1, box[3] + 2), self.grounds[x, y])
                page.text(at[0], at[1], self.sums[x, y], size, page.ink, corner)
            if given != "." or chance(played):
                page.text(left + 41, top + 44, digit, 48, page.ink if given != "." else (60, 120, 230))
            elif chance(played):
                for mark in random.sample(range(self.side), 3):
                    page.text(left + 24 + mark % 3 * 18, top + 34 + mark // 3 * 15, str(mark + 1), 15,
                              (125, 125, 135))
        return page


def screen(page: Page) -> Array:
    side = int(page.image.width * uniform(0.55, 1.2))
    return np.asarray(page.image.resize((side, side), Image.LANCZOS))


def camera(page: Page, turn: float = 8) -> Array:
    return photo(page, random.randint(1100, 1700), turn, skew=0.06, bend=0.008, shadow=0.35,
                 fill=uniform(0.75, 0.95), blur=uniform(0.6, 1.3))[0]


def windows(variant: Variant) -> Variant:
    tint = blend(random.choice([*TINTS, (190, 190, 190)]), variant.page.paper, uniform(0, 0.4))
    return variant.shade({(x, y): tint for x, y in variant.places if x % 4 and y % 4})


KILLER, JIGSAW = "--rules killer", "--rules jigsaw"
SCENES: dict[str, tuple[str, Callable[[Variant], Array]]] = {
    "killer": (KILLER, lambda v: screen(v.rule().outline().fill())),
    "killer-dark": (KILLER, lambda v: screen(v.rule().outline().fill())),
    "killer-played": (KILLER, lambda v: screen(v.rule().outline().fill(0.4))),
    "killer-coloured": (KILLER,
                        lambda v: screen(v.colour(v.cages).rule().fill(0, random.choice(["lt", "rt", "rb"])))),
    "killer-bold": (KILLER, lambda v: screen(v.rule(v.cages).fill())),
    "killer-6x6": (KILLER + " --size 6", lambda v: screen(v.rule().outline().fill())),
    "killer-photo": (KILLER, lambda v: camera(v.rule().outline().fill())),
    "killer-turned": (KILLER, lambda v: camera(v.rule().outline().fill(), 180)),
    "killer-coloured-photo": (KILLER, lambda v: camera(v.colour(v.cages).rule().fill())),
    "jigsaw-photo": (JIGSAW, lambda v: camera(v.rule().fill(), 180)),
    "jigsaw-coloured": (JIGSAW,
                        lambda v: camera(v.colour(v.regions).rule(dict.fromkeys(v.places, (0, 0))).fill())),
    "diagonal": ("-x", lambda v: camera(v.rule().cross().fill())),
    "windoku": ("--rules windoku", lambda v: camera(windows(v).rule().fill())),
}


def prepare(description: str | None, each_help: str) -> argparse.Namespace:
    """Parses the options of a script that renders pictures and has nonet read them, and makes their folder."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("folder", type=Path, help="for the pictures; those that it has already are used again")
    parser.add_argument("--nonet", default=str(Path(__file__).parents[2] / "build/nonet"))
    parser.add_argument("--each", type=int, default=10, help=each_help)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    cv2.setNumThreads(1)
    options.folder.mkdir(parents=True, exist_ok=True)
    return options


def main() -> None:
    options = prepare(__doc__, "pictures of each kind")
    for kind, (rules, scene) in SCENES.items():
        tally: Counter[str] = Counter()
        for number in range(options.each):
            path = options.folder / f"{kind}-{options.seed}-{number}.jpg"
            if not path.exists():
                random.seed(path.name)
                np.random.seed(random.randrange(1 << 32))
                variant = Variant(options.nonet, rules, "dark" in kind)
                Image.fromarray(scene(variant)).save(path, quality=random.randint(70, 95))
                path.with_suffix(".txt").write_text(variant.solution)
            done = subprocess.run([options.nonet, "solve", "--givens", path], capture_output=True, text=True)
            is_right = done.stdout.startswith(path.with_suffix(".txt").read_text())
            tally["refused" if done.returncode == 2 else "right" if is_right else "wrong"] += 1
        print(f"{kind:22} {tally['right']:3} right {tally['refused']:3} refused {tally['wrong']:3} wrong")


if __name__ == "__main__":
    main()
