"""Labelled edges, crossings and corners as the networks of src/vision/clues see them, cut from drawn sheets."""
import random
import re
from collections.abc import Callable, Iterator
from random import choice, gauss, randint, uniform

import cv2
import numpy as np

from cells import chance
from glyphs import PRINT_FONTS, Array, font_files, penned, typeset

CELLS, CELL, MARGIN = 5, 80, 24  # Small sheets, so that there are many styles.
SHEET = CELLS * CELL + 2 * MARGIN
LINE_PATCH, SUM_PATCH = 24, 32
# The labels of an edge or a crossing, as in src/vision/clues/networks.h, and those of a corner.
BORDER, WALL_BEFORE, WALL_AFTER, CROSSED, SIGN, FALLING, RISING = range(7)
SUM, TURNED = range(2)
Place = tuple[int, int]  # Across and down.
Samples = tuple[Array, Array]  # Patches and their labels.
Font = dict[str, Array]
PLACES = [(x, y) for y in range(CELLS) for x in range(CELLS)]
STYLES = ["none", "inset", "filled", "on line"]  # Of cages.
STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def pixel(length: float) -> int:
    return round(MARGIN + length * CELL)


def random_parts(joining: float) -> dict[Place, int]:
    """Groups of cells, which go on beyond the sheet."""
    parts: dict[Place, int] = {}
    for y in range(-1, CELLS + 1):
        for x in range(-1, CELLS + 1):
            parts[x, y] = parts.get(choice([(x - 1, y), (x, y - 1)]), 0) if chance(joining) else len(parts)
    return parts


def box(canvas: Array, left: float, top: float, right: float, bottom: float, shade: float) -> None:
    canvas[max(pixel(top), 0):max(pixel(bottom), 0), max(pixel(left), 0):max(pixel(right), 0)] = shade


def dashes(period: float, share: float) -> Array:
    """Slanting stripes, which cut upright and level lines alike."""
    wave = ((np.arange(2 * SHEET) / (period * CELL) + random.random()) % 1 < share).astype(np.uint8)
    return np.lib.stride_tricks.sliding_window_view(wave, SHEET)[:SHEET].copy()


class Sheet:
    """Part of a grid in one style, whose clues ignore the rules. Lengths are in cells."""

    def __init__(self, font: Font, written: list[Array]) -> None:
        self.font, self.written, self.style = font, written, random.choices(STYLES, [40, 53, 3, 4])[0]
        self.on_screen = chance(0.4 if self.style == "none" else 0.62)
        self.paper, self.ink = uniform(190, 255), uniform(0, 80)
        if self.on_screen and chance(0.2):
            self.paper, self.ink = uniform(0, 70), uniform(150, 255)
        self.pixels = np.full((SHEET, SHEET), self.paper, np.uint8)
        self.cages = random_parts(uniform(0.5, 0.75))
        self.inset = uniform(0.04, 0.13) if chance(0.85) else uniform(0.035, 0.18)
        self.corner = choice([(0, 0)] * 8 + [(0, 1), (1, 0), (1, 1)])
        self.labels: dict[tuple[float, float], set[int]] = {}  # By the middle of an edge or a crossing.
        self.sums: dict[Place, int] = {}
        self.grounds = self.shade_cells()
        caged = set(self.cages.values())
        if chance(0.2):
            caged = {cage for cage in caged if chance(0.5)}
        self.caged = [place for place in PLACES if self.cages[place] in caged and self.style != "none"]
        if self.style == "filled":
            self.fill_cages()
        has_lines, lines_on_top = chance(0.3), chance(0.5)
        if has_lines and not lines_on_top:
            self.draw_lines()
        self.rule()
        if has_lines and lines_on_top:
            self.draw_lines()
        self.outline_cages()
        if chance(0.15):
            self.draw_signs()
        self.fill_cells()
        if not self.on_screen:
            self.blemish()

    def shade(self, strength: float) -> int:
        return int(min(max(self.paper + (self.ink - self.paper) * strength, 0), 255))

    def label(self, x: float, y: float, *labels: int) -> None:
        self.labels.setdefault((x, y), set()).update(labels)

    def stamp(self, glyph: Array, x: float, y: float, width: float, height: float, shade: int) -> None:
        left, top = max(pixel(x), 0), max(pixel(y), 0)
        cover = cv2.resize(glyph, (max(round(width * CELL), 1), round(height * CELL)),
                           interpolation=cv2.INTER_AREA)
        under = self.pixels[top:top + cover.shape[0], left:left + cover.shape[1]]
        under[:] = under + (np.float32(shade) - under) * cover[:under.shape[0], :under.shape[1]]

    def centre(self, glyph: Array, x: float, y: float, height: float, shade: int) -> None:
        width = height * glyph.shape[1] / glyph.shape[0]
        self.stamp(glyph, x - width / 2, y - height / 2, width, height, shade)

    def ring(self, x: float, y: float, radius: float, shade: int, width: int = -1) -> None:
        cv2.circle(self.pixels, (pixel(x), pixel(y)), round(radius * CELL), shade, width)

    def shade_cells(self) -> dict[Place, int]:
        """Cages in colour, or an app's highlights."""
        depth = uniform(0.1, 0.45)
        tints = {cage: self.shade(uniform(0, depth)) for cage in set(self.cages.values())}
        by_cage, share = chance(0.25) and self.style != "filled", choice([0, 0, 0.3])
        grounds = {place: tints[self.cages[place]] if by_cage else self.shade(depth * 0.7 * chance(share))
                   for place in PLACES}
        for (x, y), ground in grounds.items():
            box(self.pixels, x, y, x + 1, y + 1, ground)
        return grounds

    def rule(self) -> None:
        thin = choice([1, 1, 1, 2, 2, 3]) / CELL, self.shade(uniform(0.08, 1) if chance(0.7) else 1)
        bold = choice([2, 3, 3, 4, 4, 5, 6, 7, 9]) / CELL, self.shade(uniform(0.5, 1.1))
        if chance(0.3 if self.style == "none" else 0.15 * (self.inset > 0.1)):
            thin = randint(2, 5) / CELL, thin[1]
            bold = randint(7, 14 if self.style == "none" else 11) / CELL, bold[1]
        regions = random_parts(0.85) if chance(0.15) else None
        first_x, first_y = randint(0, 2), randint(0, 2)
        under = self.pixels.copy() if chance(0.04) and self.style != "on line" else None
        for line in range(CELLS + 1):
            box(self.pixels, line - thin[0] / 2, -1, line + thin[0] / 2 + 1e-4, CELLS + 1, thin[1])
            box(self.pixels, -1, line - thin[0] / 2, CELLS + 1, line + thin[0] / 2 + 1e-4, thin[1])
        if under is not None:
            cv2.copyTo(under, dashes(uniform(0.05, 0.15), 0.5), self.pixels)
        half = bold[0] / 2
        for y in range(CELLS + 1):
            for x in range(CELLS + 1):
                if regions[x, y] != regions[x - 1, y] if regions else x % 3 == first_x:
                    box(self.pixels, x - half, y - half, x + half + 1e-4, y + 1 + half, bold[1])
                if regions[x, y] != regions[x, y - 1] if regions else y % 3 == first_y:
                    box(self.pixels, x - half, y - half, x + 1 + half, y + half + 1e-4, bold[1])

    def is_wall(self, place: Place, dx: int, dy: int) -> bool:
        return self.cages[place] != self.cages[place[0] + dx, place[1] + dy]

    def fill_cages(self) -> None:
        tints = {cage: self.shade(uniform(0.1, 0.4)) for cage in set(self.cages.values())}
        for x, y in self.caged:
            right, bottom, left, top = (self.inset * self.is_wall((x, y), *step) for step in STEPS)
            self.grounds[x, y] = tints[self.cages[x, y]]
            box(self.pixels, x + left, y + top, x + 1 - right, y + 1 - bottom, self.grounds[x, y])

    def outline_cages(self) -> None:
        on_line, has_gaps, rounding = self.style == "on line", chance(0.15), choice([0, 0, 0, 0.04])
        inset, width = (0, randint(3, 5)) if on_line else (self.inset, choice([1, 1, 2, 2, 2, 3, 3, 4]))
        half, walls = width / CELL / 2, np.zeros_like(self.pixels)
        for x, y in self.caged:
            for dx, dy in (step for step in STEPS if self.is_wall((x, y), *step)):
                sides = [WALL_BEFORE, WALL_AFTER] if on_line else [WALL_BEFORE if dx + dy > 0 else WALL_AFTER]
                self.label(x + 0.5 + dx / 2, y + 0.5 + dy / 2, BORDER, *sides)
                ends = []
                for way in -1, 1:
                    along = way * abs(dy), way * abs(dx)
                    if has_gaps or self.is_wall((x, y), *along):
                        ends.append(way * (0.5 - inset - rounding))
                    else:
                        turns_out = not self.is_wall((x, y), along[0] + dx, along[1] + dy)
                        ends.append(way * (0.5 + inset * turns_out))
                off = (dx + dy) * (0.5 - inset)
                left, right, top, bottom = (off, off, *ends) if dx else (*ends, off, off)
                box(walls, x + 0.5 + left - half, y + 0.5 + top - half, x + 0.5 + right + half + 1e-4,
                    y + 0.5 + bottom + half + 1e-4, 1)
        if on_line or chance(0.8):
            walls &= dashes(uniform(0.1 if on_line else 0.05, choice([0.12, 0.2, 0.28])), uniform(0.38, 0.72))
        if self.style != "filled":
            shade = self.shade(uniform(0.55 if width == 1 or on_line else 0.3, 1.1))
            cv2.copyTo(np.full_like(walls, shade), walls, self.pixels)

    def draw_lines(self) -> None:
        """Thermometers, arrows, diagonals and the like."""
        for _ in range(randint(2, 3)):
            width = choice([1, 2, 2, 3, 4, 5, randint(6, 14), randint(10, 28)])
            shade = self.shade(uniform(0.15, 0.6) if width > 5 else uniform(0.3, 1))
            stroke = np.zeros_like(self.pixels)
            (x, y), straight, length = choice(PLACES), chance(0.4), randint(2, 5)
            dx, dy = choice([(1, 1), (1, -1)])
            if straight:
                x, y = x - dx * 2, y - dy * 2
            elif chance(0.5):
                self.ring(x + 0.5, y + 0.5, uniform(0.3, 0.42), shade, -1 if width > 5 else width)
            for _ in range(6 if straight else length):
                if not straight:
                    dx, dy = choice(STEPS + STEPS + [(1, 1), (1, -1), (-1, 1), (-1, -1)])
                cv2.line(stroke, (pixel(x + 0.5), pixel(y + 0.5)), (pixel(x + dx + 0.5), pixel(y + dy + 0.5)),
                         1, width)
                self.label(x + 0.5 + dx / 2, y + 0.5 + dy / 2, {0: CROSSED, 1: FALLING, -1: RISING}[dx * dy])
                x, y = x + dx, y + dy
            if straight and chance(0.3):
                stroke[np.arange(SHEET) // randint(4, 10) % 2 == 0] = 0
            cv2.copyTo(np.full_like(stroke, shade), stroke, self.pixels)

    def draw_signs(self) -> None:
        """Dots, letters and inequalities on edges, and circles on crossings."""
        for _ in range(14):
            dx, dy = choice([(0, 0.5), (0.5, 0)] * 2 + [(0, 0)])
            x, y, ink = randint(1, CELLS - 1) + dx, randint(1, CELLS - 1) + dy, self.shade(uniform(0.6, 1))
            radius = uniform(0.08, 0.17) if dx or dy else uniform(0.12, 0.32)
            self.label(x, y, SIGN)
            if (dx or dy) and chance(0.4):
                if chance(0.6):
                    self.ring(x, y, radius, self.shade(0))
                self.centre(np.rot90(self.font[choice("XVV")], randint(0, 3)).copy(), x, y, uniform(0.2, 0.34),
                            ink)
                continue
            self.ring(x, y, radius, choice([ink, self.shade(0), self.shade(0)]))
            self.ring(x, y, radius, ink, randint(1, 3))
            if radius > 0.15:
                self.centre(self.font[str(randint(1, 9))], x + gauss(0, 0.04), y + gauss(0, 0.04), 0.17, ink)

    def fill_cells(self) -> None:
        height = uniform(0.14, 0.26) if chance(0.75) else uniform(0.12, 0.35)
        is_inside = chance(0.4) and self.inset + height < 0.45
        gap = (self.inset + uniform(0.025, 0.07)) if is_inside else uniform(0.01, 0.11)
        offset = np.array([gap + uniform(-0.02, 0.03), gap + uniform(-0.015, 0.03)])
        ink, stretch, spacing = self.shade(uniform(0.5, 1.1)), uniform(0.8, 1.15), uniform(0.04, 0.22)
        backing = (choice([None, uniform(0, 0.05)]) if is_inside
                   else None if chance(0.12) else uniform(0.005, 0.05))
        is_tabular, badge = chance(0.6), choice([None] * 24 + [0, 0.8])
        digits, notes, size = choice([0, 0.3, 0.8]), choice([0, 0, 0.7]), uniform(0.35, 0.65)
        by_hand, note_size, note_ink = not self.on_screen and chance(0.6), uniform(0.13, 0.23), uniform(0.4, 1)
        note_start = choice([uniform(0.17, 0.25), uniform(0.25, 0.42)])
        for x, y in PLACES:
            taken = (0.0, 0.0, 0.0, 0.0)
            if chance(0.72):
                self.sums[x, y] = randint(3, 24) if chance(0.5) else randint(1, 45)
                text = self.typeset(str(self.sums[x, y]), spacing, is_tabular)
                extent = np.array([min(height * stretch * text.shape[1] / text.shape[0], 0.56 - offset[0]),
                                   height])
                left, top = np.where(self.corner, 1 - offset - extent, offset) + (x, y)
                taken = left, top, left + extent[0], top + extent[1]
                if backing is not None:
                    box(self.pixels, left - backing, top - backing, taken[2] + backing, taken[3] + backing,
                        self.grounds[x, y] if badge is None else self.shade(badge))
                self.stamp(text, left, top, extent[0], height, self.shade(0) if badge and backing else ink)
            if chance(digits) and by_hand:
                self.centre(choice(self.written), x + gauss(0.52, 0.1), y + gauss(0.54, 0.1),
                            uniform(0.45, 0.95),
                            self.shade(uniform(0.3, 1)))
            elif chance(digits):
                if chance(0.06):
                    self.ring(x + 0.5, y + 0.5, uniform(0.36, 0.49), self.shade(uniform(0.15, 0.6)),
                              choice([-1, 2]))
                self.centre(self.font[str(randint(1, 9))], x + 0.5, y + 0.53, size, self.shade(uniform(0.6, 1)))
            elif chance(notes):
                for mark in random.sample(range(9), randint(1, 7)):
                    at_x = x + 0.5 + (mark % 3 - 1) * (0.5 - min(note_start, 0.28)) + gauss(0, 0.04) * by_hand
                    at_y = y + note_start + mark // 3 * (0.81 - note_start) / 2 + gauss(0, 0.04) * by_hand
                    room = max(taken[0] - at_x, at_x - taken[2], taken[1] - at_y, at_y - taken[3])
                    if room > note_size / 2 or chance(0.04):
                        glyph = choice(self.written) if by_hand else self.font[str(mark + 1)]
                        self.centre(glyph, at_x, at_y, note_size, self.shade(note_ink))

    def typeset(self, text: str, spacing: float, is_tabular: bool) -> Array:
        height, full = self.font["0"].shape
        pieces = []
        for symbol in text:
            spare = np.zeros((height, max(full - self.font[symbol].shape[1], 0) // 2 * is_tabular), np.float32)
            pieces += [spare, self.font[symbol], spare, np.zeros((height, round(spacing * height)), np.float32)]
        return np.hstack(pieces[:-1])

    def blemish(self) -> None:
        """Creases, stray strokes, specks, and print that shows through."""
        for _ in range(choice([0, 0, 1, 3])):
            start, way = np.random.randint(0, SHEET, 2), np.random.normal(0, choice([25, 300]), 2).astype(int)
            stroke = cv2.line(self.pixels.copy(), (start - way).tolist(), (start + way).tolist(), self.shade(1),
                              randint(1, 3))
            strength = uniform(0.05, 0.3) if abs(way).max() > 60 else uniform(0.2, 0.8)
            self.pixels = cv2.addWeighted(stroke, strength, self.pixels, 1 - strength, 0)
        for _ in range(choice([0, 0, 8])):
            self.ring(uniform(0, CELLS), uniform(0, CELLS), uniform(0.01, 0.045), self.shade(uniform(0.2, 0.9)))
        if chance(0.25):
            ghost = cv2.blur(np.roll(self.pixels[:, ::-1], (randint(0, CELL), randint(0, CELL)), (0, 1)),
                             (5, 5))
            strength = uniform(0.03, 0.12)
            self.pixels = cv2.addWeighted(ghost, strength, self.pixels, 1 - strength, 0)

    def captured(self) -> Array:
        """Through a camera or a screenshot, and perhaps a JPEG encoder."""
        pitch = uniform(21, 40) if chance(0.2 if self.on_screen else 0.1) else uniform(40, 80)
        side = round(SHEET * pitch / CELL)
        pixels = cv2.resize(self.pixels, (side, side), interpolation=cv2.INTER_AREA).astype(np.float32)
        if not self.on_screen:
            light = cv2.resize(np.random.normal(0, uniform(0, 0.12), (4, 4)).astype(np.float32), (side, side))
            # A classic grid can be read when it is far too blurred for cages.
            share = uniform(0, 0.075) if self.style == "none" else random.random() ** 2 * self.inset / 4
            blur = 0.3 + pitch * share
            pixels = cv2.GaussianBlur(pixels, (0, 0), blur, sigmaY=blur * uniform(0.7, 1.3))
            fade = uniform(0.4, 1)
            pixels = (pixels * fade + 170 * (1 - fade)) * (light + uniform(0.55, 1))
            pixels += cv2.randn(np.empty_like(pixels), 0, random.random() ** 2 * 7 * fade)
        elif chance(0.3):
            pixels = cv2.GaussianBlur(pixels, (0, 0), uniform(0.3, 0.3 + pitch / 90))
        if chance(0.25):
            pixels += (pixels - cv2.GaussianBlur(pixels, (0, 0), 1.5)) * uniform(0, 1.2)
        pixels = np.clip(pixels, 0, 255).astype(np.uint8)
        if self.on_screen and chance(0.65):
            return pixels
        coded = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, randint(40, 95)])[1]
        return cv2.imdecode(coded, cv2.IMREAD_GRAYSCALE)


def cut(picture: Array, middles: Array, frames: Array, side: int, slack: float) -> Array:
    """The twin of src/vision/clues/networks.c, with each patch as far off as an imperfect search leaves it.

    A frame's columns are the patch's width and height, in cells."""
    count, scale = len(middles), len(picture) / SHEET
    frames = (np.eye(2) + np.random.normal(0, slack, (count, 2, 2))) @ frames * (CELL * scale / side)
    middles = (MARGIN + CELL * (middles + np.random.normal(0, slack, (count, 2)))) * scale - 0.5
    moves = np.dstack([frames, middles - frames.sum(2) * (side - 1) / 2])
    grey = np.array([cv2.warpAffine(picture, move, (side, side), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
                                    borderMode=cv2.BORDER_REPLICATE) for move in moves]).reshape(count, -1)
    ink = grey.astype(np.float32) - np.sort(grey, kind="stable")[:, side * side // 2, None]
    size = np.abs(ink)
    ink *= np.where((ink * size).sum(1, keepdims=True) < 0, -127, 127).astype(np.float32)
    ink /= size + 3 * size.mean(1, keepdims=True) + 6
    return np.rint(ink).astype(np.int8).reshape(count, side, side)


def line_samples(sheet: Sheet, picture: Array, slack: float) -> Samples:
    inner = range(1, CELLS)
    sites: list[tuple[tuple[float, float], list[list[float]]]] = []
    sites += [((x, y + 0.5), [[0.5, 0], [0, 0.96]]) for x in inner for y in range(CELLS)]
    sites += [((x + 0.5, y), [[0, 0.96], [0.5, 0]]) for x in range(CELLS) for y in inner]
    sites += [((x, y), [[0.72, 0], [0, 0.72]]) for x in inner for y in inner]
    sites = [site for site in sites if chance(0.75)
             or sheet.labels.get(site[0], set()) & {CROSSED, SIGN, FALLING, RISING}]
    middles, frames = map(np.array, zip(*sites))
    labels = [[label in sheet.labels.get(middle, ()) for label in range(8)] for middle, _ in sites]
    return cut(picture, middles, frames, LINE_PATCH, slack), np.array(labels, np.int8)


def sum_samples(sheet: Sheet, picture: Array, slack: float) -> Samples:
    """Each cell twice, at different sizes. Some are turned or mirrored."""
    places = PLACES * 2
    spans = np.random.uniform(0.58, 0.74, (len(places), 1))
    middles = np.array(places) + np.where(sheet.corner, 1.06 - spans / 2, spans / 2 - 0.06)
    patches = cut(picture, middles, np.eye(2) * spans[:, :, None], SUM_PATCH, slack)
    labels = np.array([[sheet.sums.get(place, 0), chance(0.1)] for place in places], np.int8)
    for index in np.flatnonzero(labels[:, TURNED]):
        way = choice([1, 2, 3] * 2 + [4, 5, 6, 7])
        patches[index] = np.rot90(patches[index, :, ::-1 if way & 4 else 1], way).copy()
    return patches, labels


def samples(count: int, cutter: Callable[[Sheet, Array, float], Samples]) -> Iterator[Samples]:
    families = [[typeset(path, "0123456789XV") for path in font_files(package)
                 if not re.search("Italic|Oblique|_R[BZ]?I", path) or chance(0.12)] for package in PRINT_FONTS]
    # Sums are mostly upright, and in a plain face such as the first four packages have.
    weights = [len(fonts) ** 0.5 * (3 if index < 4 else 1) for index, fonts in enumerate(families)]
    written = [penned(1 + index % 9) for index in range(450)]
    for _ in range(count):
        sheet = Sheet(choice(random.choices(families, weights)[0]), written)
        yield cutter(sheet, sheet.captured(), uniform(0.004, 0.032))
