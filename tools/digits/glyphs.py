"""Shapes of digits and letters: from fonts, from scanned handwriting, and from pen strokes of our own."""
import random
import subprocess
from typing import Any

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

Array = Any
HEIGHT = 40  # Of a glyph, which is an array of coverage from 0 to 1.

PRINT_FONTS = """liberation2 urw-base35 roboto-unhinted open-sans dejavu-core dejavu-extra freefont-ttf lato
    inter crosextra-carlito comic-neue cantarell ebgaramond linuxlibertine vollkorn quicksand
    league-spartan firacode oxygen sil-andika""".split()
HAND_FONTS = "humor-sans breip dkg-handwriting femkeklaver bwht sjfonts rufscript".split()
NOT_TEXT = ("D050000L", "Symbols", "Initials", "Math", "_K.", "_I.", "Hairline", "Thin")
SCANS = "/usr/share/doc/opencv-doc/examples/data/digits.png"
# What a cell may show, in the order of the network's outputs: see src/vision/alphabet.c.
SIGNS: list[str] = ["", *map(str, range(1, 17)), "0", *"ABCDEFGHIJKLMNOP"]
SMALL_LETTERS = "abcdefg"
OTHERS = "RUVWXYhkmnrtuwx#%?+"
SYMBOLS = "0123456789ABCDEFGHIJKLMNOP" + SMALL_LETTERS

# The ways to write each digit. A point is two digits, x and y, in a square of 0 to 9 with y running down. The
# pen moves smoothly through the points of a stroke; a comma is a corner, or a lifted pen.
STROKES = {
    1: ["50 55 59", "50 45 49", "23 42 60,60 65 69", "32 50,50 55 59,29 59 89", "15 43 60,60 55 59",
        "41 50,50 59"],
    2: ["22 40 71 73 46 19,19 59 89", "22 50 72 66 39 18 27 58 89", "21 50 71 55 29,29 58 98",
        "20 50 70,70 45 29,29 89", "33 31 50 72 57 29 17 36 68 88"],
    3: ["21 50 72 44,44 75 77 49 18", "20 70,70 44,44 75 77 49 28", "31 60 72 34,34 64 87 59 29",
        "20 50 61 44 54 76 68 39"],
    4: ["60 33 16,16 56 96,60 65 69", "20 23 15,15 55 85,70 65 69", "40 23 16,16 86,63 66 69",
        "20 13 35 64 70,70 75 79", "30 25,25 84,71 59"],
    5: ["30 24,24 53 76 68 39 18,30 80", "80 30,30 24,24 64 87 59 28", "80 41 33 55 67 49 28",
        "31 34,34 65 68 39 17,31 60 90"],
    6: ["70 41 24 27 49 78 75 45 26", "50 33 27 49 77 65 46 48", "60 33 16 39 78 86 55 27",
        "71 50 23 27 59 77 55 36"],
    7: ["10 50 80,80 55 39", "10 50 80,80 65 49,25 55 85", "13 10,10 80,80 65 59", "21 51 70,70 64 59,35 84",
        "11 40 70,70 74 69"],
    8: ["71 50 21 33 66 78 49 27 45 72 71", "50 22 44 72 50,44 26 39 69 76 44", "70 40 22 55 68 39 27 54 81",
        "60 31 43 66 59 38 45 63 60"],
    9: ["71 40 12 24 54 71,71 75 69", "71 40 22 34 64 71,71 75 68 39 18", "70 41 23 35 63 70,70 64 49",
        "72 50 21 13 44 72,72 79"],
}


def font_files(package: str) -> list[str]:
    listing = subprocess.run(["dpkg", "-L", f"fonts-{package}"], capture_output=True, text=True)
    if listing.returncode:
        raise SystemExit(f"This needs Debian's package fonts-{package}.")
    return sorted(path for path in listing.stdout.splitlines()
                  if path.endswith((".ttf", ".otf")) and not any(word in path for word in NOT_TEXT))


def trimmed(coverage: Array) -> Array:
    x, y, width, height = cv2.boundingRect((coverage > 0.2).astype(np.uint8))
    size = (max(2, round(width * HEIGHT / height)), HEIGHT)
    return cv2.resize(coverage[y:y + height, x:x + width], size, interpolation=cv2.INTER_AREA)


def typeset(path: str, symbols: str) -> dict[str, Array]:
    """A small letter keeps its size and place beside an 8, which is much of what tells g from 9."""
    font, glyphs = ImageFont.truetype(path, 72), {}
    _, top, _, bottom = font.getbbox("8")
    for symbol in symbols:
        page = Image.new("L", (140, 140))
        ImageDraw.Draw(page).text((25, 70 - (top + bottom) // 2), symbol, 255, font)
        box, coverage = page.getbbox(), np.asarray(page, np.float32) / 255
        if box and symbol in SMALL_LETTERS:
            letter, scale = coverage[20:120, box[0]:box[2]], HEIGHT / (bottom - top)
            glyphs[symbol] = cv2.resize(letter, None, None, scale, scale, cv2.INTER_AREA)
        elif box:
            glyphs[symbol] = trimmed(coverage)
    return glyphs


def in_a_row(glyphs: list[Array]) -> Array:
    """The digits of a number."""
    gaps = (0, 0), (random.randint(1, 5),) * 2
    return glyphs[0] if len(glyphs) == 1 else np.hstack([np.pad(glyph, gaps) for glyph in glyphs])


def curve(points: Array) -> Array:
    """Subdivides by the four-point rule, which keeps the given points on the curve."""
    for _ in range(3):
        padded = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
        finer = np.empty((2 * len(points) - 1, 2))
        finer[::2], finer[1::2] = points, (9 * (padded[1:-2] + padded[2:-1]) - padded[:-3] - padded[3:]) / 16
        points = finer
    return points


def penned(digit: int) -> Array:
    page, places = np.zeros((96, 96), np.uint8), {}
    shake, width, pen = random.uniform(0.15, 0.5), random.uniform(3.6, 6.5), random.choice([2, 3, 3, 4, 5, 7])
    for stroke in random.choice(STROKES[digit]).split(","):
        for word in stroke.split():
            if word not in places:
                places[word] = [int(place) + random.gauss(0, shake) for place in word]
        points = curve(np.array([places[word] for word in stroke.split()])) * (width, 7) + 16
        cv2.polylines(page, [(points * 16).astype(np.int32)], False, 255, pen, cv2.LINE_AA, 4)
    return trimmed(page.astype(np.float32) / 255)


def bent(glyph: Array, amount: float) -> Array:
    padded = np.pad(glyph, 8)
    y, x = np.indices(padded.shape, np.float32)
    push = np.random.normal(0, amount, (4, 3, 2)).astype(np.float32)
    push = cv2.resize(push, padded.shape[::-1], interpolation=cv2.INTER_CUBIC)
    return trimmed(cv2.remap(padded, x + push[..., 0], y + push[..., 1], cv2.INTER_LINEAR))


class Glyphs:
    def __init__(self) -> None:
        self.families = [[typeset(path, SYMBOLS + OTHERS) for path in font_files(package)]
                         for package in PRINT_FONTS]
        self.hands = [typeset(path, SYMBOLS) for package in HAND_FONTS for path in font_files(package)]
        # Five rows of a hundred for each digit, 20 pixels square.
        scans = cv2.imread(SCANS, cv2.IMREAD_GRAYSCALE).astype(np.float32) / 255
        self.scans = scans.reshape(10, 5, 20, 100, 20).transpose(0, 1, 3, 2, 4).reshape(10, 500, 20, 20)

    def font(self) -> dict[str, Array]:
        """Families with many styles come up more often, but not in proportion."""
        return random.choice(random.choices(self.families, [len(fonts) ** 0.5 for fonts in self.families])[0])

    def written(self, symbol: str) -> Array:
        kind = random.random()
        if kind < 0.07 or symbol.isalpha():
            return bent(random.choice(self.hands)[symbol], 1.5)
        if kind < 0.3 and symbol != "0":
            return penned(int(symbol))
        scan = cv2.resize(random.choice(self.scans[int(symbol)]), (60, 60), interpolation=cv2.INTER_CUBIC)
        edge = random.uniform(0.1, 0.55) * scan.max()  # A higher edge makes a finer pen.
        return bent(np.clip((scan - edge) / (0.4 * scan.max()), 0, 1), 1.2)
