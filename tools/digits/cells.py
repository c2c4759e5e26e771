"""Labelled cells as the network sees them: cut from rendered sheets."""
import random
from collections.abc import Iterator
from random import uniform

import cv2
import numpy as np

from glyphs import HEIGHT, OTHERS, SIGNS, Array, Glyphs, in_a_row

SIDE, PITCH = 32, 28  # A patch is a cell and a little of its neighbours.
CELL, MARGIN = 48, 24  # Of a rendered sheet.
SHEET = 9 * CELL + 2 * MARGIN
# The columns of a label. A strange cell holds none of the signs, or a digit that is turned or mirrored.
SIGN, WRITTEN, STRANGE, NOTES = range(4)
UNKNOWN = -1
# How often each of the signs comes up in a grid larger than 9x9. Other sheets have enough of 1 to 9.
SHARES = [0] + [2] * 9 + [3] * 7 + [5] + [6] * 7 + [1.5] * 9


def chance(probability: float) -> bool:
    return random.random() < probability


def normalised(patches: Array) -> Array:
    """The twin of src/vision/patch.c: from [81, y, x, channel] to ink on paper of 0, in steps of 1/64."""
    core = patches[:, 5:27, 5:27].reshape(81, 484, -1)
    paper = np.partition(core, 242, axis=1)[:, 242]
    away = core - paper[:, None]
    axis = (away * (away * away).sum(2, keepdims=True)).sum(1) + 1e-3
    axis /= np.sqrt((axis * axis).sum(1, keepdims=True) * axis.shape[1])
    ink = ((patches - paper[:, None, None]) * axis[:, None, None]).sum(3)
    peak = np.maximum(np.partition(ink[:, 5:27, 5:27].reshape(81, 484), -12, axis=1)[:, -12], 0)
    light = paper.mean(1) + np.maximum(peak * axis.sum(1), 0) + 16
    level = max(np.sort(peak / light)[-8], 0.05)
    scale = np.maximum(peak, 0.5 * level * light)
    return np.rint(np.clip(ink / scale[:, None, None], -1.5, 1.5) * 64).astype(np.int8)


def cut(sheet: Array, slack: float) -> Array:
    """The 81 patches of a straight sheet, each as far off as an imperfect search would leave it."""
    small = cv2.resize(sheet, (SHEET * 3 // 4,) * 2, interpolation=cv2.INTER_AREA).astype(np.float32)
    frames = (np.eye(2) + np.random.normal(0, slack * 0.8, (81, 2, 2))) * CELL * 0.75 / PITCH
    places = np.indices((9, 9))[::-1].reshape(2, 81).T + 0.5 + np.random.normal(0, slack, (81, 2))
    origins = (MARGIN + CELL * places) * 0.75 - 0.5 - frames.sum(2) * (SIDE - 1) / 2
    patches = [cv2.warpAffine(small, move, (SIDE, SIDE), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
                              borderMode=cv2.BORDER_REPLICATE) for move in np.dstack([frames, origins])]
    return normalised(np.array(patches).reshape(81, SIDE, SIDE, -1))


def stamp(cell: Array, glyph: Array, shade: float, height: float, x: float = 0, y: float = 0,
          slant: float = 0, turn: float = 0, width: float = 1) -> None:
    """Paints into a view of a cell and its margin. Lengths are in cells, from the centre."""
    scale = height * CELL / HEIGHT
    if scale < 0.6:
        glyph = cv2.resize(glyph, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        scale *= 2
    width = min(width * uniform(0.85, 1.15), 0.86 * CELL / (scale * glyph.shape[1]))
    frame = np.array([[width, slant - turn], [turn, 1]]) * scale
    origin = len(cell) / 2 + np.array([x, y]) * CELL - frame @ glyph.shape[::-1] / 2
    cell += (shade - cell) * cv2.warpAffine(glyph, np.column_stack([frame, origin]), cell.shape)


def field(knots: int) -> Array:
    """Smooth noise of about unit size."""
    noise = np.random.normal(0, 1, (knots, knots)).astype(np.float32)
    return cv2.resize(noise, (SHEET, SHEET), interpolation=cv2.INTER_CUBIC)


class Sheet:
    """A grid in one style, on paper or on a screen, whose cells ignore the rules."""

    def __init__(self, glyphs: Glyphs, is_classic: bool) -> None:
        self.glyphs, self.on_screen = glyphs, chance(0.36)
        self.paper, self.ink = uniform(170, 255), uniform(0, 80)
        if self.on_screen and chance(0.3):
            self.paper, self.ink = uniform(0, 80), uniform(170, 255)
        self.pixels = np.full((SHEET, SHEET), self.paper, np.float32)
        self.is_large, self.has_small_letters = not is_classic and chance(0.27), chance(0.35)
        self.has_cages = not is_classic and not self.is_large and chance(0.27)
        self.has_writing = not self.on_screen and chance(0.25 if self.is_large else 0.8)
        self.has_notes = chance(0.8 if self.on_screen else 0.25)
        self.height, self.pen = uniform(0.33, 0.66 if self.has_cages else 0.8), uniform(0.35, 1.1)
        self.width = uniform(0.62, 1.4) if chance(0.2) else 1
        self.drop = uniform(0, 0.1) if self.has_cages and chance(0.4) else random.gauss(0, 0.025)
        self.ghosts = 0.0 if self.on_screen or chance(0.5) else uniform(0.03, 0.2)
        self.fineness = uniform(0.27, 0.6) if chance(0.45 if self.is_large else 0.25) else 1.0
        cells = [self.pixels[y:y + CELL + 16, x:x + CELL + 16]
                 for y in range(MARGIN - 8, 9 * CELL, CELL) for x in range(MARGIN - 8, 9 * CELL, CELL)]
        shaded = random.choice([0, 0.3, 0.5] if self.on_screen else [0, 0, 0, 0.3])
        tones = [self.highlight(cell) if chance(shaded) else (self.paper, self.ink) for cell in cells]
        self.rule()
        if self.has_cages:
            self.cage(cells, tones)
        if not is_classic and chance(0.15):
            self.decorate()
        self.labels = np.array([self.fill(cell, *tone) for cell, tone in zip(cells, tones)], np.int16)

    def shade(self, strength: float) -> float:
        return self.paper + (self.ink - self.paper) * strength

    def highlight(self, cell: Array) -> tuple[float, float]:
        """Returns the shades of the cell's ground and of its ink."""
        inverse = self.on_screen and chance(0.2)
        ground, middle = self.shade(uniform(0.45, 1) if inverse else uniform(0.03, 0.45)), len(cell) // 2
        kind = random.random()
        if kind < 0.72:
            inset = 8 + random.choice([0, 0, 0, 1, 2, 3])
            cell[inset:-inset, inset:-inset] = ground
        elif kind < 0.86:
            cv2.circle(cell, (middle, middle), random.randint(20, 24), ground, -1)
        elif kind < 0.93:
            cv2.circle(cell, (middle, middle), random.randint(20, 23), self.shade(uniform(0.3, 1)), 1)
        else:
            cv2.rectangle(cell, (10, 10), (len(cell) - 11,) * 2, self.shade(uniform(0.3, 1)), 2)
        return (ground, self.paper if inverse else self.ink) if kind < 0.86 else (self.paper, self.ink)

    def rule(self) -> None:
        thin = random.choice([1, 1, 2, 3]), self.shade(uniform(-0.1, 1) if chance(0.6) else 1)
        thick = random.randint(2, 7), self.shade(uniform(0.4, 1.1))
        bold = range(0, 10, random.choice([2, 3, 3]))
        for line in sorted(range(10), key=bold.__contains__):
            width, shade = thick if line in bold else thin
            start = MARGIN + line * CELL - (width + random.randrange(2)) // 2
            self.pixels[start:start + width, MARGIN:-MARGIN] = shade
            self.pixels[MARGIN:-MARGIN, start:start + width] = shade

    def cage(self, cells: list[Array], tones: list[tuple[float, float]]) -> None:
        """The outlines of a killer's cages, and sums in far more cells than it would have."""
        groups = np.arange(81, dtype=np.uint8).reshape(9, 9)
        for row, column in np.random.randint(0, 8, (70, 2)):
            groups[(row + 1, column) if chance(0.5) else (row, column + 1)] = groups[row, column]
        area = np.pad(np.kron(groups, np.ones((CELL, CELL), np.uint8)), MARGIN, constant_values=99)
        inset, period = random.randint(2, 7), random.randint(3, 11)
        outer, inner = (cv2.morphologyEx(area, cv2.MORPH_GRADIENT, np.ones((2 * reach + 1,) * 2)) > 0
                        for reach in (inset, inset + random.choice([1, 1, 2])))
        dashes = np.indices(area.shape).sum(0) % period < period * random.choice([0, 0.4, 0.5, 0.6, 0.7, 1])
        self.pixels[inner & ~outer & dashes & (area != 99)] = self.shade(uniform(0.35, 1.1))

        corner = random.choice([(-1, -1)] * 9 + [(1, 1), (1, -1), (-1, 1)])
        height, strength, is_cleared = uniform(0.13, 0.29), uniform(0.55, 1.1), chance(0.7)
        margin = uniform(0.04, 0.1 + inset / CELL)
        for cell, (ground, ink) in random.sample(list(zip(cells, tones)), 50):
            font = self.glyphs.font()
            glyph = in_a_row([font[symbol] for symbol in str(random.randint(1, random.choice([20, 20, 45])))])
            x = corner[0] * (0.5 - margin - height * glyph.shape[1] / HEIGHT / 2)
            y = corner[1] * (0.5 - margin - height / 2)
            if is_cleared:
                stamp(cell, np.ones_like(glyph), ground, height * 1.25, x, y)
            stamp(cell, glyph, ground + (ink - ground) * strength, height, x, y)

    def decorate(self) -> None:
        """Diagonals, or the broad lines that other variants draw from cell to cell."""
        is_broad = chance(0.35)
        shade = self.shade(uniform(0.1, 0.35) if is_broad else uniform(0.2, 0.9))
        width = random.randint(4, 14) if is_broad else random.randint(1, 2)
        for _ in range(12 if is_broad else 6):
            start = MARGIN + CELL // 2 + CELL * np.random.randint(0, 9, 2)
            way = np.array([random.choice([-1, 1]), random.choice([-1, 0, 1] if is_broad else [-1, 1])])
            reach = np.random.permutation(way) * CELL * (1 if is_broad else 9)
            cv2.line(self.pixels, (start - reach).tolist(), (start + reach).tolist(), shade, width)

    def spelling(self, sign: int) -> str:
        return SIGNS[sign].lower() if self.has_small_letters and SIGNS[sign] <= "G" else SIGNS[sign]

    def fill(self, cell: Array, ground: float, ink: float) -> list[int]:
        sign = random.choices(range(len(SIGNS)), SHARES)[0] if self.is_large else random.randint(1, 9)
        kind, font = random.random(), self.glyphs.font()
        if self.ghosts and chance(0.6):
            ghost = cv2.blur(np.pad(font[str(random.randint(1, 9))][:, ::-1], 4), (random.randint(2, 7),) * 2)
            stamp(cell, ghost, ground + (ink - ground) * self.ghosts, uniform(0.4, 0.8), *spread(0.2))
        if not self.on_screen and chance(0.08):
            self.blemish(cell)
        if self.on_screen and chance(0.4):
            ink = ground + (ink - ground) * uniform(0.35, 1)
        if kind < (0.4 if self.has_cages else 0.14 if self.is_large else 0.26):
            return [0, UNKNOWN, 0, self.note(cell, font, ground, ink) if self.has_notes and chance(0.7) else 0]
        if kind > 0.935:
            stamp(cell, self.oddity(font), ink, self.height, *spread(0.03))
            return [UNKNOWN, UNKNOWN, 1, UNKNOWN]
        if self.has_writing and kind < 0.76:
            ink = ground + (ink - ground) * self.pen * uniform(0.75, 1.1)
            if self.has_notes and chance(0.3):
                self.jot(cell, ground + (ink - ground) * uniform(0.3, 1), 1)
            glyph = in_a_row([self.glyphs.written(symbol) for symbol in SIGNS[sign]])
            stamp(cell, glyph, ink, uniform(0.38, 0.85), *spread(0.06), random.gauss(-0.05, 0.15),
                  random.gauss(0, 0.09))
            return [sign, 1, 0, UNKNOWN]
        glyph = in_a_row([font[symbol] for symbol in self.spelling(sign)])
        if chance(0.1):
            glyph = cv2.dilate(np.pad(glyph, 1), np.ones((random.randint(2, 3),) * 2))
        if self.on_screen and chance(0.04):  # An outline in the other shade.
            outline = cv2.dilate(np.pad(glyph, 3), np.ones((5, 5)))
            glyph = outline - uniform(0.7, 1.3) * np.pad(glyph, 3)
        x, y = spread(0.03)
        stamp(cell, glyph, ink, self.height * uniform(0.95, 1.08), x, y + self.drop, width=self.width)
        return [sign, 0, 0, UNKNOWN]

    def blemish(self, cell: Array) -> None:
        """A speck, a crease or a stray stroke."""
        start, shade = np.random.randint(8, 56, 2), self.shade(uniform(0.1, 0.9))
        if chance(0.6):
            cv2.circle(cell, start.tolist(), random.randint(0, 3), shade, -1)
        else:
            way = np.random.normal(0, 60, 2).astype(int)
            cv2.line(cell, (start - way).tolist(), (start + way).tolist(), self.shade(uniform(0.05, 0.3)), 2)

    def oddity(self, font: dict[str, Array]) -> Array:
        kind = random.random()
        if kind < 0.1:
            return font[random.choice([symbol for symbol in OTHERS if symbol in font])]
        if kind < 0.22:
            return in_a_row([font[symbol] for symbol in str(random.randint(17, 81))])
        if kind < 0.6:
            return np.ascontiguousarray(np.rot90(font[random.choice("123456789")], random.choice([1, 3])))
        if kind < 0.85:  # The other digits look like digits when upside down.
            return np.ascontiguousarray(font[random.choice("23457")][::-1, ::-1])
        return np.ascontiguousarray(font[random.choice("2345679")][:, ::-1])

    def jot(self, cell: Array, ink: float, count: int) -> None:
        """Small written digits along the top or the bottom."""
        y = random.choice([-0.28, -0.28, 0.28])
        for x in random.sample([-0.3, -0.1, 0.1, 0.3], count):
            glyph = self.glyphs.written(str(random.randint(1, 9)))
            stamp(cell, glyph, ink, uniform(0.18, 0.33), x + uniform(-0.04, 0.04), y + uniform(-0.05, 0.05))

    def note(self, cell: Array, font: dict[str, Array], ground: float, ink: float) -> int:
        """Pencil marks. Returns their set if each has its own place, as on a keypad."""
        ink, count = ground + (ink - ground) * uniform(0.4, 1), random.choice([1, 1, 2, 2, 2, 3, 3, 4, 5, 7])
        if not self.on_screen and chance(0.75):
            self.jot(cell, ink, min(count, 4))
            return UNKNOWN
        digits, height = sorted(random.sample(range(9), count)), uniform(0.15, 0.27)
        if self.is_large:
            for place in random.sample(range(16), count):
                glyph = font[random.choice("123456789ABCDEF")]
                stamp(cell, glyph, ink, 0.75 * height, (place % 4 - 1.5) * 0.22, (place // 4 - 1.5) * 0.22)
            return UNKNOWN
        if chance(0.72):
            step, drop = uniform(0.26, 0.32), 0.0
            if self.has_cages and chance(0.7):  # They make room for the sum.
                step, drop, height = uniform(0.19, 0.25), uniform(0, 0.09), uniform(0.13, 0.19)
            for d in digits:
                stamp(cell, font[str(d + 1)], ink, height, (d % 3 - 1) * step, (d // 3 - 1) * step + drop)
            return sum(1 << d for d in digits)
        centred, across = chance(0.5), random.choice([3, 4])
        for i, d in enumerate(digits):
            x = (i % across - (min(count, across) - 1) / 2) * 0.2 if centred else i % across * 0.2 - 0.32
            y = (i // across - (count - 1) // across / 2) * 0.29 if centred else i // across * 0.29 - 0.3
            stamp(cell, font[str(d + 1)], ink, height, x, y)
        return 0

    def captured(self) -> Array:
        """Through a camera or a screenshot, and a JPEG encoder."""
        pixels, blur, grain = self.pixels, uniform(0.3, 1), 0.0
        if not self.on_screen or chance(0.25):
            shadow = np.tanh(field(4) * random.choice([0.5, 0.5, 2, 15])) * uniform(0, 0.3)
            pixels = pixels * (0.7 + shadow + field(40) * uniform(0, 0.02)) * uniform(0.6, 1.3)
            blur, grain = 0.4 + random.random() ** 2 * self.height * 3.8, random.random() ** 2 * 7
            fade = uniform(0.35, 1) if chance(0.3) else 1
            pixels, grain = pixels * fade + (1 - fade) * 150, grain * fade
        pixels = cv2.GaussianBlur(pixels, (0, 0), blur, sigmaY=blur * uniform(0.7, 1.3))
        side = int(SHEET * max(self.fineness, 0.145 / self.height) * uniform(0.85, 1))
        pixels = cv2.resize(pixels, (side, side), interpolation=cv2.INTER_AREA)
        if chance(0.3):
            pixels += (pixels - cv2.GaussianBlur(pixels, (0, 0), 2)) * uniform(0, 1.2)
        pixels += cv2.randn(np.empty_like(pixels), 0, grain)
        quality = [cv2.IMWRITE_JPEG_QUALITY, random.randint(35, 95)]
        coded = cv2.imencode(".jpg", np.clip(pixels, 0, 255).astype(np.uint8), quality)[1]
        return cv2.resize(cv2.imdecode(coded, cv2.IMREAD_GRAYSCALE), (SHEET, SHEET))


def spread(deviation: float) -> tuple[float, float]:
    return random.gauss(0, deviation), random.gauss(0, deviation)


def rendered(count: int, is_classic: bool) -> Iterator[tuple[Array, Array]]:
    glyphs = Glyphs()
    for _ in range(count):
        sheet = Sheet(glyphs, is_classic)
        yield cut(sheet.captured(), uniform(0.01, 0.05)), sheet.labels
