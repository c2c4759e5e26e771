#!/usr/bin/python3
"""Makes screenshots of games in progress, in made-up apps that mark their givens in every way that we know."""
import argparse
import colorsys
import random
import subprocess
from dataclasses import dataclass, replace
from pathlib import Path
from random import uniform

import cv2
import numpy as np
from PIL import Image, ImageFont

from cells import chance
from glyphs import font_files
from pictures import CELL, Colour, Page, blend, photo

RED, WHITE = (225, 50, 60), (255, 255, 255)
FAMILIES = {"go": "Go", "crosextra-caladea": "Caladea", "cabin": "Cabin", "karla": "Karla",
            "clear-sans": "ClearSans", "sil-charis": "CharisSIL"}
MARKINGS = "coloured faint grey bold shaded unplayed".split()


@dataclass
class Look:
    ink: Colour
    paper: Colour
    is_bold: bool


def hue(saturation: float, value: float) -> Colour:
    """Any but red, which is for mistakes."""
    red, green, blue = colorsys.hsv_to_rgb(uniform(0.08, 0.8), saturation, value)
    return round(255 * red), round(255 * green), round(255 * blue)


def looks(marking: str) -> tuple[Look, Look]:
    """Of a given, and of an entry or an empty cell."""
    is_dark = chance(0.35)
    paper = hue(uniform(0, 0.4), uniform(0, 0.25)) if is_dark else hue(uniform(0, 0.08), uniform(0.95, 1))
    ink = hue(uniform(0, 0.08), uniform(0.8, 1)) if is_dark else hue(uniform(0, 0.5), uniform(0, 0.35))
    pen = hue(uniform(0.45, 0.7), uniform(0.85, 1)) if is_dark else hue(uniform(0.7, 1), uniform(0.55, 0.9))
    given = Look(ink, paper, chance(0.3))
    if marking == "bold":
        return replace(given, is_bold=True), replace(given, is_bold=False)
    if marking == "shaded":
        return replace(given, paper=blend(paper, ink, uniform(0.07, 0.2))), given
    other = {"faint": blend(ink, pen, uniform(0.25, 0.45)), "grey": blend(ink, paper, uniform(0.25, 0.45))}
    entry = Look(other.get(marking, pen), paper, given.is_bold and chance(0.6))
    is_swapped = marking != "faint" and given.is_bold == entry.is_bold and chance(0.1)
    return (entry, given) if is_swapped else (given, entry)


def sees(a: int, b: int) -> bool:
    return a // 9 == b // 9 or a % 9 == b % 9 or (a // 27, a % 9 // 3) == (b // 27, b % 9 // 3)


def clashes(shown: str, cell: int) -> bool:
    return any(digit == shown[cell] != "." and i != cell and sees(i, cell) for i, digit in enumerate(shown))


def played(puzzle: str, solution: str, marking: str) -> str:
    if marking == "unplayed":
        return puzzle
    share = random.choice([0.05, 0.2, 0.4, 0.7, 1])
    shown = [digit if chance(share) else given for given, digit in zip(puzzle, solution)]
    for cell in random.sample([i for i in range(81) if puzzle[i] == "."], random.choice([0, 0, 1, 2])):
        shown[cell] = random.choice("123456789")
    return "".join(shown)


class App:
    """A theme, and what it does about the selected cell and about mistakes."""

    def __init__(self, marking: str) -> None:
        self.given, self.entry = looks(marking)
        self.chosen, self.light = random.randrange(81), hue(uniform(0.6, 1), 0.95)
        self.peers, self.twins = random.choice([0, 0.12, 0.2]), random.choice([0, 0.35, 0.5])
        self.on_shade = random.choice(["tints", "darkens", "covers", "spares"])
        self.on_choice = random.choice(["nothing"] * 5 + ["inverts", "colours twins", "emboldens twins"])
        self.on_clash = random.choice(["nothing", "entry", "both", "paper", "dot"])
        self.has_discs, self.is_checked = chance(0.15), marking != "shaded" and chance(0.15)

    def lit(self, paper: Colour, share: float) -> Colour:
        plain = blend(self.entry.paper, self.light, share)
        if not share or self.on_shade == "tints" or paper == self.entry.paper:
            return blend(paper, self.light, share)
        darker = blend(plain, blend(self.light, self.given.ink, 0.7), 0.2)
        return {"darkens": darker, "covers": plain, "spares": paper}[self.on_shade]

    def dress(self, look: Look, shown: str, cell: int) -> tuple[Look, Colour]:
        """A cell's look, and the colour around a disc."""
        is_twin, is_clash = shown[cell] == shown[self.chosen] != ".", clashes(shown, cell)
        share = 0.6 if cell == self.chosen else is_twin * self.twins or self.peers * sees(cell, self.chosen)
        ink, papers = look.ink, [self.lit(look.paper, share), self.lit(self.entry.paper, share)]
        if self.is_checked and (cell // 27 + cell % 9 // 3) % 2:
            papers = [blend(paper, self.given.ink, 0.12) for paper in papers]
        if self.on_choice == "inverts" and cell == self.chosen:
            ink, papers = WHITE, [(40, 90, 200)] * 2
        elif self.on_choice == "colours twins" and is_twin:
            ink = (240, 130, 0)
        elif is_clash and self.on_clash == "paper":
            papers = [blend(paper, RED, 0.3) for paper in papers]
        elif is_clash and (self.on_clash == "both" or self.on_clash == "entry" and look is self.entry):
            ink = RED
        is_bold = look.is_bold or (self.on_choice == "emboldens twins" and is_twin)
        return Look(ink, papers[0], is_bold), papers[self.has_discs]


def game(puzzle: str, shown: str, marking: str) -> Page:
    app = App(marking)
    page = Page(9 * CELL + 60, 9 * CELL + 60, app.entry.paper, app.given.ink)
    package, family = random.choice(list(FAMILIES.items()))
    size, noted = int(CELL * uniform(0.58, 0.85)), random.choice([0, 0, 0.8])
    fonts = [ImageFont.truetype(path, size) for weight in ("Regular", "Bold") for path in font_files(package)
             if f"/{family}-{weight}." in path]
    for cell, digit in enumerate(shown):
        look, around = app.dress(app.entry if puzzle[cell] == "." else app.given, shown, cell)
        x, y = 30 + cell % 9 * CELL, 30 + cell // 9 * CELL
        page.draw.rectangle((x, y, x + CELL, y + CELL), around)
        page.draw.ellipse((x + 5, y + 5, x + CELL - 5, y + CELL - 5), look.paper)
        page.draw.text((x + CELL / 2, y + CELL / 2), digit.strip("."), look.ink, fonts[look.is_bold], "mm")
        if app.on_clash == "dot" and clashes(shown, cell):
            page.draw.ellipse((x + CELL - 22, y + CELL - 22, x + CELL - 8, y + CELL - 8), RED)
        for note in random.sample(range(9), random.randint(1, 5)) if digit == "." and chance(noted) else []:
            page.text(x + 16 + note % 3 * 24, y + 16 + note // 3 * 24, str(note + 1), 22,
                      blend(page.ink, look.paper, 0.4))
    page.lines(30, 30, 9, 3, uniform(0.2, 0.7))
    return page


def puzzles(nonet: Path, count: int, seed: int) -> list[tuple[str, str]]:
    """A third are symmetric, and a third have givens to spare."""
    pairs: list[tuple[str, str]] = []
    for symmetry in "none", "rotate180", "none":
        options = ["-n", str(count), "--seed", str(3 * seed + len(pairs)), "--symmetry", symmetry]
        made = subprocess.check_output([nonet, "generate", *options], text=True)
        solved = subprocess.check_output([nonet, "solve"], input=made, text=True)
        pairs += [(puzzle[:81], solution) for puzzle, solution in zip(made.splitlines(), solved.split())]
    for i, (puzzle, solution) in enumerate(pairs[:count]):
        pairs[i] = "".join(digit if chance(0.2) else given for given, digit in zip(puzzle, solution)), solution
    return pairs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--each", type=int, default=10, help="pictures for each way of marking")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--nonet", type=Path, default=Path("build/nonet"))
    options = parser.parse_args()
    cv2.setNumThreads(1)
    random.seed(options.seed)
    np.random.seed(options.seed)
    options.folder.mkdir(parents=True, exist_ok=True)
    pairs = puzzles(options.nonet, options.each, options.seed)
    with open(options.folder / "labels.tsv", "w") as out:
        for marking in MARKINGS:
            for number in range(options.each):
                puzzle, solution = random.choice(pairs)
                shown, side = played(puzzle, solution, marking), random.randint(320, 900)
                page = game(puzzle, shown, marking)
                image = page.image.resize((side, side), Image.LANCZOS)
                if number % 10 == 9:
                    image = Image.fromarray(photo(page)[0])
                name = f"{marking}-{number}.{'jpg' if number % 2 else 'png'}"
                image.save(options.folder / name, quality=random.randint(70, 92), compress_level=1)
                print(name, shown, puzzle, sep="\t", file=out)


if __name__ == "__main__":
    main()
