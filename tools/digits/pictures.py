#!/usr/bin/python3
"""Makes hard pictures to test on, in fonts that the network has not seen, and their labels.tsv."""
import argparse
import random
from collections.abc import Callable
from pathlib import Path
from random import uniform

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from cells import chance
from glyphs import Array, font_files, penned

FONTS = "go crosextra-caladea cabin karla clear-sans sil-charis".split()
# Puzzles with their solutions: Wikipedia's, and Arto Inkala's of 2012.
PUZZLES = [("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
            "534678912672195348198342567859761423426853791713924856961537284287419635345286179"),
           ("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
            "812753649943682175675491283154237896369845721287169534521974368438526917796318452")]
WORDS = "fill the grid so that every row and column and box has each digit from 1 to 9 just once".split()
CELL = 80

Colour = tuple[int, int, int]
Label = tuple[str, str, str]  # The digits shown, the givens, and the pencil marks as a Sukaku.
Scene = tuple[Array, list[Label]]


def shuffled_puzzle() -> tuple[str, str]:
    rows, columns = ([3 * band + line for band in random.sample(range(3), 3)
                      for line in random.sample(range(3), 3)] for _ in range(2))
    names = str.maketrans("123456789", "".join(random.sample("123456789", 9)))
    puzzle, solution = ("".join(grid[9 * r + c] for r in rows for c in columns).translate(names)
                        for grid in random.choice(PUZZLES))
    return puzzle, solution


def blend(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b))
    return red, green, blue


class Page:
    def __init__(self, width: int, height: int, paper: Colour, ink: Colour) -> None:
        self.image, self.paper, self.ink = Image.new("RGB", (width, height), paper), paper, ink
        self.draw = ImageDraw.Draw(self.image)
        self.face = random.choice(font_files(random.choice(FONTS)))
        self.labels: list[Label] = []

    def font(self, size: float) -> ImageFont.FreeTypeFont:
        return ImageFont.truetype(self.face, int(size))

    def text(self, x: float, y: float, words: str, size: float, ink: Colour, anchor: str = "mm") -> None:
        self.draw.text((x, y), words, ink, self.font(size), anchor)

    def prose(self) -> None:
        font = self.font(26)
        for y in range(10, self.image.height, 34):
            self.draw.text((10, y), " ".join(random.choices(WORDS, k=self.image.width // 45)), self.ink, font)

    def lines(self, left: int, top: int, count: int, box: int, faint: float = 0, border: bool = True) -> None:
        thin, thick, end = random.randint(1, 3), random.randint(3, 8), count * CELL
        for i in sorted(range(not border, count + border), key=lambda i: i % box == 0):
            style = (blend(self.ink, self.paper, faint), thin) if i % box else (self.ink, thick)
            self.draw.line((left + i * CELL, top, left + i * CELL, top + end), *style)
            self.draw.line((left, top + i * CELL, left + end, top + i * CELL), *style)

    def write(self, x: int, y: int, digit: str, pen: Colour) -> None:
        glyph = Image.fromarray((penned(int(digit)) * 255).astype(np.uint8))
        height = int(CELL * uniform(0.48, 0.7))
        glyph = glyph.resize((glyph.width * height // glyph.height, height))
        glyph = glyph.rotate(uniform(-10, 10), expand=True)
        self.image.paste(pen, (x - glyph.width // 2 + random.randint(-6, 6), y - glyph.height // 2), glyph)

    def sudoku(self, left: int, top: int, pen: Colour | None = None, in_app: bool = False) -> None:
        puzzle, solution = shuffled_puzzle()
        played, noted = uniform(0.2, 1) if pen else 0, random.choice([0, 0.5, 1]) if in_app else 0
        shown = "".join(digit if chance(played) else given for given, digit in zip(puzzle, solution))
        size, chosen, marks = CELL * uniform(0.58, 0.9), random.randrange(81), ""
        tiled = in_app and chance(0.2)
        margin = random.choice([4, 12, 40])
        self.draw.rectangle((left - margin, top - margin, left + 9 * CELL + margin, top + 9 * CELL + margin),
                            self.paper)
        for cell, digit in enumerate(shown):
            x, y = left + cell % 9 * CELL + CELL // 2, top + cell // 9 * CELL + CELL // 2
            ink, ground = self.ink if puzzle[cell] != "." else pen or self.ink, self.paper
            if tiled:
                ground = blend(ground, self.ink, 0.15)
            if in_app and (cell // 9 == chosen // 9 or cell % 9 == chosen % 9 or digit == solution[chosen]):
                ground = blend(ground, (90, 140, 220), 0.45 if cell == chosen else 0.2)
            reach = CELL // 2 - 3 * tiled
            self.draw.rounded_rectangle((x - reach, y - reach, x + reach, y + reach), 8 * tiled, ground)
            notes = random.sample(range(9), random.randint(1, 5)) if digit == "." and chance(noted) else []
            marks += "".join(str(d + 1) if d in notes else "." for d in range(9))
            for d in notes:
                self.text(x + d % 3 * 24 - 24, y + d // 3 * 24 - 24, str(d + 1), 22,
                          blend(self.ink, ground, 0.35))
            if digit != puzzle[cell] and not in_app:
                self.write(x, y, digit, ink)
            elif digit != ".":
                self.text(x, y, digit, size, ink)
        if not tiled:
            self.lines(left, top, 9, 3, uniform(0, 0.8 if in_app else 0.5), not in_app or chance(0.8))
        self.labels.append((shown, puzzle, marks))


def newspaper(across: int = 1, down: int = 1, pen: Colour | None = None) -> Page:
    step = 9 * CELL + random.choice([50, 80, 140])
    page = Page(across * step + 360, down * step + 360, (240, 236, 222), (30, 28, 32))
    if chance(0.7):
        page.prose()
    for index in range(across * down):
        page.sudoku(220 + index % across * step, 220 + index // across * step, pen)
    return page


def photo(page: Page, width: int = 1000, turn: float = 6, skew: float = 0.03, bend: float = 0.005,
          shadow: float = 0.1, fill: float = 1, blur: float = 0.7) -> Scene:
    """The page on a desk, through a camera."""
    source, height = np.asarray(page.image), width * 3 // 4
    scale = height * fill / max(source.shape[:2])
    if scale < 1:
        source = cv2.GaussianBlur(source, (0, 0), 0.4 / scale)
    y, x = (np.indices((height, width), np.float32) - np.float32([height, width])[:, None, None] / 2)
    x, y, angle = x / (height * fill), y / (height * fill), np.radians(uniform(-turn, turn))
    depth = np.maximum(1 + x * uniform(-skew, skew) * 4 + y * uniform(-skew, skew) * 4, 0.05)
    x, y = (x * np.cos(angle) - y * np.sin(angle)) / depth, (x * np.sin(angle) + y * np.cos(angle)) / depth
    x, y = x + bend * np.sin(x * 6 + uniform(0, 6)), y + bend * np.sin(x * 6 + uniform(0, 6)) * (1 + y)
    side = max(source.shape[:2])
    pixels = cv2.remap(source, x * side + source.shape[1] / 2, y * side + source.shape[0] / 2, cv2.INTER_LINEAR,
                       borderValue=(110, 80, 55)).astype(np.float32)
    edge = np.tanh((x * uniform(-1, 1) + y * uniform(-1, 1) + uniform(-0.1, 0.1)) * random.choice([4, 30, 120]))
    pixels = cv2.GaussianBlur(pixels * (1 - shadow * (1 + edge[..., None]) / 2), (0, 0), blur)
    pixels += np.random.normal(0, uniform(1, 5), (height, width, 1)).astype(np.float32)
    return pixels.clip(0, 255).astype(np.uint8), page.labels


def screenshot(paper: Colour, ink: Colour, pen: Colour) -> Scene:
    margin = random.choice([0, 4, 30, 30])
    page = Page(9 * CELL + 2 * margin, 1400 if margin > 4 else 9 * CELL + 2 * margin, paper, ink)
    page.sudoku(margin, 200 if margin > 4 else margin, pen, True)
    for digit in range(9):
        page.draw.rectangle((margin + digit * CELL, 1000, margin + digit * CELL + CELL, 1000 + CELL), None, ink)
        page.text(margin + (digit + 0.5) * CELL, 1040, str(digit + 1), 60, pen)
    scale = uniform(0.4, 1.5)
    size = [int(side * scale) for side in page.image.size]
    return np.asarray(page.image.resize(size, Image.LANCZOS)), page.labels


def other_grid(count: int, box: int, symbols: list[str], black: float = 0) -> Scene:
    """A grid that is no Sudoku."""
    page = Page(count * CELL + 200, count * CELL + 200, (245, 245, 240), (20, 20, 20))
    for cell in range(count * count):
        x, y = 100 + cell % count * CELL, 100 + cell // count * CELL
        if chance(black):
            page.draw.rectangle((x, y, x + CELL, y + CELL), page.ink)
        elif black and chance(0.3):
            page.text(x + 6, y + 4, str(cell // 3 + 1), 22, page.ink, "la")
        else:
            page.text(x + CELL / 2, y + CELL / 2, random.choice(symbols), 52, page.ink)
    page.lines(100, 100, count, box)
    return photo(page)


def spreadsheet() -> Scene:
    page = Page(15 * CELL, 14 * CELL, (255, 255, 255), (0, 0, 0))
    page.sudoku(2 * CELL, 3 * CELL)
    squares = Page(15 * CELL, 14 * CELL, page.paper, (200, 200, 200))
    for i in range(15):
        squares.draw.line((i * CELL, 0, i * CELL, 15 * CELL), squares.ink, 2)
        squares.draw.line((0, i * CELL, 15 * CELL, i * CELL), squares.ink, 2)
    return np.minimum(page.image, squares.image), page.labels


def without_grid() -> Scene:
    page = Page(1200, 1200, (240, 236, 222), (30, 28, 32))
    page.prose()
    return photo(page)


def mirrored() -> Scene:
    pixels, labels = photo(newspaper())
    return pixels[:, ::-1], labels


DIGITS = list("123456789")
SCENES: dict[str, Callable[[], Scene]] = {
    "turned": lambda: photo(newspaper(), turn=180),
    "skewed": lambda: photo(newspaper(), turn=20, skew=0.17, fill=0.9),
    "curved": lambda: photo(newspaper(), bend=0.03),
    "shadowed": lambda: photo(newspaper(), shadow=0.7),
    "blurred": lambda: photo(newspaper(), blur=uniform(2, 3)),
    "small": lambda: photo(newspaper(), random.randint(260, 360), blur=0.4),
    "distant": lambda: photo(newspaper(), 2000, turn=30, fill=uniform(0.2, 0.35)),
    "large": lambda: photo(newspaper(), 4000, blur=1.5, fill=uniform(0.4, 1.2)),
    "mirrored": mirrored,
    "written": lambda: photo(newspaper(pen=random.choice([(30, 50, 160), (40, 40, 40), (130, 130, 130)]))),
    "several": lambda: photo(newspaper(2, random.randint(1, 3)), 2000, turn=random.choice([5, 180]), fill=0.9),
    "light": lambda: screenshot((255, 255, 255), (40, 55, 80), (40, 100, 220)),
    "dark": lambda: screenshot((24, 26, 32), (225, 225, 230), random.choice([(110, 170, 255), (240, 180, 70)])),
    "spreadsheet": spreadsheet,
    "prose": without_grid,
    "crossword": lambda: other_grid(random.choice([6, 9, 9, 10, 12, 13]), 99, [""], 0.2),
    "letters": lambda: other_grid(9, 99, list("ABCDEFGHIJKLMNOPRSTUW")),
    "numbers": lambda: other_grid(9, 99, random.choice([DIGITS, [str(number) for number in range(1, 82)]])),
    "sizes": lambda: other_grid(random.choice([4, 5, 6, 8, 10, 12, 16]), random.choice([2, 4, 99]),
                                random.choice([DIGITS, DIGITS + [""] * 9, list("ABCDEFGHIKLMNOPRSTU")])),
    "empty": lambda: other_grid(9, 3, [""]),
}


def save_scenes(scenes: dict[str, Callable[[], Scene]], folder: Path, each: int, seed: int) -> None:
    cv2.setNumThreads(1)
    random.seed(seed)
    np.random.seed(seed)
    folder.mkdir(parents=True, exist_ok=True)
    with open(folder / "labels.tsv", "w") as out:
        for kind, scene in scenes.items():
            for number in range(each):
                pixels, labels = scene()
                name = f"{kind}-{number}.jpg"
                Image.fromarray(pixels).save(folder / name, quality=random.randint(60, 92))
                columns = zip(*labels or [("-", "", "")])
                print(name, *(" ".join(column) for column in columns), sep="\t", file=out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--each", type=int, default=10, help="pictures of each kind")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    save_scenes(SCENES, options.folder, options.each, options.seed)


if __name__ == "__main__":
    main()
