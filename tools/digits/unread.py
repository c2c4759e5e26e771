#!/usr/bin/python3
"""Draws what nonet does not read, and counts how often it says so: clues on a puzzle that has one solution
without them, and a spoilt grid among others. Highlighted and worn classics must not be refused."""
import random
import subprocess
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import choice, randint, uniform

import numpy as np
from PIL import Image, ImageFilter

from cells import chance
from glyphs import Array
from pictures import CELL, Colour, Page, blend, photo
from sizes import drawn, generated
from variants import MARGIN, TINTS, Place, Variant, camera, prepare, screen

STRAIGHT, SLANTED = [(1, 0), (0, 1), (-1, 0), (0, -1)], [(1, 1), (1, -1), (-1, 1), (-1, -1)]
OUTCOMES = "noticed", "refused", "read", "silent"  # A classic should be silent, and nothing else.
HUES = [(220, 50, 50), (40, 160, 70), (60, 110, 220), (170, 70, 200), (240, 150, 20)]


def ink(v: Variant, least: float, most: float = 1) -> Colour:
    return blend(v.page.paper, choice([v.page.ink, choice(HUES)]), uniform(least, most))


def box(x: float, y: float, reach: float) -> list[int]:
    return [round(MARGIN + CELL * length) for length in (x - reach, y - reach, x + reach, y + reach)]


def digit_at(v: Variant, place: Place) -> str:
    return v.givens[place[1] * v.side + place[0]]


def some_cells(v: Variant, count: int, are_given: bool) -> list[Place]:
    return random.sample([place for place in v.places if (digit_at(v, place) != ".") == are_given], count)


def outline(v: Variant, places: list[Place], is_round: bool, reach: float, fill: Colour | None,
            rim: Colour | None, width: int = 1) -> None:
    for x, y in places:
        draw = v.page.draw.ellipse if is_round else v.page.draw.rectangle
        draw(box(x + 0.5, y + 0.5, reach), fill, rim, width)


# ---- Clues ----

def lines(v: Variant, width: int, colour: Colour) -> None:
    for _ in range(randint(1, 2)):
        path, ways = [(randint(1, 7), randint(1, 7))], choice([STRAIGHT, SLANTED, STRAIGHT + SLANTED])
        for _ in range(randint(1, 3)):
            steps = [(path[-1][0] + dx, path[-1][1] + dy) for dx, dy in ways]
            path += random.sample([step for step in steps if step in v.places and step not in path] or path, 1)
        v.page.draw.line([tuple(box(x + 0.5, y + 0.5, 0)[:2]) for x, y in path], colour, width, "curve")


def some_edges() -> list[tuple[float, float]]:
    return [choice([(a, b), (b, a)]) for a, b in [(randint(1, 8), randint(0, 8) + 0.5) for _ in range(2)]
            ][:randint(1, 2)]


def dots(v: Variant, places: list[tuple[float, float]], reach: float) -> None:
    colour = ink(v, 0.25)
    for x, y in places:
        v.page.draw.ellipse(box(x, y, reach), choice([colour, v.page.paper]), colour, randint(1, 2))


def signs(v: Variant) -> None:
    for x, y in some_edges():
        if chance(0.5):
            v.page.draw.rectangle(box(x, y, 0.1), v.page.paper)
        v.page.text(MARGIN + x * CELL, MARGIN + y * CELL, choice("XV<>"), uniform(20, 30), ink(v, 0.4))


def shapes(v: Variant, are_given: bool) -> None:
    places, is_round = some_cells(v, choice([1, 2, 3, 6]), are_given), chance(0.6)
    reach = uniform(0.34, 0.45 if is_round else 0.41)
    if chance(0.5):
        outline(v, places, is_round, reach, ink(v, 0.1, 0.35), None)
    else:
        outline(v, places, is_round, reach, None, ink(v, 0.3), randint(1, 3))


def shade(v: Variant, places: list[Place]) -> None:
    v.shade(dict.fromkeys(places, ink(v, 0.08, 0.35)))


def region(v: Variant) -> list[Place]:
    places = [(randint(2, 6), randint(2, 6))]
    while len(places) < 9:
        (x, y), (dx, dy) = choice(places), choice(STRAIGHT)
        places += {(x + dx, y + dy)} & set(v.places) - set(places)
    return places


def beside_rows(v: Variant, words: list[str]) -> None:
    is_above, size = chance(0.5), uniform(28, 40)
    for i, word in enumerate(words):
        along, off = MARGIN + (i + 0.5) * CELL, MARGIN - 0.4 * CELL
        v.page.text(along if is_above else off, off if is_above else along, word, size, v.page.ink)


# ---- What a classic may show ----

def highlights(v: Variant) -> None:
    (x, y), light = choice(v.places), choice(HUES)
    twins = [place for place in v.places if digit_at(v, place) == digit_at(v, (x, y)) != "."]
    if chance(0.3):
        shade(v, [(a, b) for a, b in v.places if (a // 3 + b // 3) % 2])
    elif chance(0.3):
        outline(v, [place for place in v.places if digit_at(v, place) != "."], chance(0.5), uniform(0.4, 0.5),
                blend(v.page.paper, v.page.ink, uniform(0.08, 0.2)), None)
    choices: list[list[Place]] = [[], [(x, y)], [(x, y)], twins]
    sources, lights_boxes = choice(choices), chance(0.6)
    v.shade({(a, b): blend(v.grounds[a, b], light, 0.15) for a, b in v.places for c, d in sources
             if a == c or b == d or lights_boxes and v.regions[a, b] == v.regions[c, d]})
    is_round, reach = choice([(True, 0.45), (False, 0.42), (False, 0.5), (False, 0.5)])
    outline(v, twins * chance(0.7), is_round, reach, blend(v.page.paper, light, 0.35), None)
    if chance(0.6):
        outline(v, [(x, y)], is_round, reach, blend(v.page.paper, light, 0.55), None)
    else:
        outline(v, [(x, y)], is_round, reach, None, light, randint(2, 6))


def wear(v: Variant) -> None:
    """Stains, creases, stray strokes, and the grid on the back of the sheet."""
    side = v.page.image.width
    back = Page(side, side, (255, 255, 255), blend((255, 255, 255), (0, 0, 0), uniform(0, 0.08)))
    back.lines(randint(-60, 160), randint(-60, 160), 9, 3)
    for _ in range(randint(0, 3)):
        back.draw.ellipse(box(uniform(0, 9), uniform(0, 9), uniform(0.05, 1)),
                          blend(back.paper, (150, 110, 60), uniform(0.1, 0.4)))
    for _ in range(randint(0, 2)):
        start, drift = uniform(0, side), uniform(-40, 40)
        back.draw.line(choice([(start, 0, start + drift, side), (0, start, side, start + drift)]),
                       (randint(200, 240),) * 3, randint(1, 4))
    layer = np.asarray(back.image.filter(ImageFilter.GaussianBlur(uniform(1, 3)))) / 255
    v.page.image.paste(Image.fromarray((np.asarray(v.page.image) * layer).astype(np.uint8)))
    for _ in range(randint(0, 3)):
        stroke = np.cumsum([np.random.uniform(0, side, 2), *np.random.normal(0, 14, (4, 2))], 0)
        v.page.draw.line(stroke.ravel().tolist(), (130, 130, 135), 2)
    share = choice([0, 0.3, 1])
    for (x, y), digit in zip(v.places, v.solution):
        if digit_at(v, (x, y)) == "." and chance(share):
            v.page.write(MARGIN + x * CELL + 40, MARGIN + y * CELL + 40, digit, (70, 70, 110))


Painter = Callable[[Variant], object]
UNDER: dict[str, Painter] = {
    "thin line": lambda v: lines(v, randint(1, 3), ink(v, 0.25)),
    "pale line": lambda v: lines(v, randint(6, 26), ink(v, 0.08, 0.3)),
    "shape round digit": partial(shapes, are_given=True),
    "shape in empty cell": partial(shapes, are_given=False),
    "even cells shaded": lambda v: shade(v, [p for p, digit in zip(v.places, v.solution) if digit in "2468"]),
    "few cells shaded": lambda v: shade(v, random.sample(v.places, randint(2, 6))),
    "extra region": lambda v: v.shade(dict.fromkeys(region(v), blend(v.page.paper, choice(TINTS), 0.4))),
    "classic highlighted": highlights,
}
OVER: dict[str, Painter] = {
    "dot": lambda v: dots(v, some_edges(), uniform(0.06, 0.14)),
    "sign": signs,
    "circle on corner": lambda v: dots(v, [(randint(1, 8), randint(1, 8))], uniform(0.12, 0.28)),
    "numbers beside rows": lambda v: beside_rows(v, [str(randint(2, 35)) for _ in range(9)]),
    "classic labelled": lambda v: beside_rows(v, list(choice(["123456789", "987654321", "012345678",
                                                              "ABCDEFGHI", "abcdefghi", "ABCDEFGHJ"]))),
    "classic worn": wear,
}


def clued(nonet: str, kind: str, is_photo: bool) -> tuple[Array, int]:
    is_worn = kind == "classic worn"
    v = Variant(nonet, choice(["", "--level easy"]), not is_photo and not is_worn and chance(0.25))
    UNDER.get(kind, id)(v)
    v.rule()
    OVER.get(kind, id)(v)
    page = v.fill(0 if is_photo or "classic" in kind else choice([0, 0, 0.3]))
    return camera(page) if is_photo else screen(page), 1


# ---- Pages ----

def blur(image: Image.Image) -> Image.Image:
    return image.filter(ImageFilter.GaussianBlur(uniform(6, 12)))


def blot(image: Image.Image) -> Image.Image:
    side, reach = image.width, image.width * uniform(0.4, 0.6)
    left, top = uniform(0, side - reach), uniform(0, side - reach)
    image.paste(choice([(20, 20, 30), (250, 240, 150), (255, 255, 255)]),
                [round(length) for length in (left, top, left + reach, top + reach)])
    return image


def tear(image: Image.Image) -> Image.Image:
    image.paste((255, 255, 255), (0, round(image.height * uniform(0.6, 0.8)), image.width, image.height))
    return image


def grid_of(nonet: str, shape: tuple[int, int], digits: str = "") -> Image.Image:
    """With `digits`, each cell has one of them at random."""
    side = shape[0] * shape[1]
    puzzle = "".join(random.choices(digits, k=side * side)) if digits else \
        choice(generated(Path(nonet), f"--box={shape[0]}x{shape[1]}"))
    while True:
        page = drawn(puzzle, shape, [(0, 0)])
        if page.paper == (255, 255, 255) and page.image.width == side * CELL + 12:
            return page.image


SHAPES = [(3, 3), (3, 3), (3, 3), (2, 3), (3, 4)]
SPOILT: dict[str, Callable[[str], Image.Image]] = {
    "grid blurred": lambda nonet: blur(grid_of(nonet, choice(SHAPES))),
    "grid blotted": lambda nonet: blot(grid_of(nonet, choice(SHAPES))),
    "grid torn": lambda nonet: tear(grid_of(nonet, choice(SHAPES))),
    "grid empty": lambda nonet: grid_of(nonet, choice(SHAPES), "."),
    "grid of repeats": lambda nonet: grid_of(nonet, choice(SHAPES), "12...."),
    "grid too large": lambda nonet: grid_of(nonet, choice([(4, 5), (5, 5), (3, 5)]), "123456789" + "." * 12),
}


def crowded(nonet: str, kind: str, is_photo: bool) -> tuple[Array, int]:
    count, side = choice([2, 2, 4]), 640
    grids = [grid_of(nonet, (3, 3)).resize((side, side), Image.LANCZOS) for _ in range(count - 1)]
    size = round(side * choice([1, 1, uniform(0.5, 0.9)]))
    grids.insert(randint(0, count - 1), SPOILT[kind](nonet).resize((size, size), Image.LANCZOS))
    page = Page(2 * side + 300, count // 2 * (side + 100) + 100, (255, 255, 255), (0, 0, 0))
    for i, grid in enumerate(grids):
        page.image.paste(grid, (100 + i % 2 * (side + 100), 100 + i // 2 * (side + 100)))
    return photo(page, 1800, fill=0.95)[0] if is_photo else np.asarray(page.image), count


def outcome(nonet: str, path: Path, grids: int) -> str:
    done = subprocess.run([nonet, "convert", path], capture_output=True, text=True)
    if grids > 1:
        return "read" if len(done.stdout.splitlines()) >= grids else \
            "noticed" if "another grid" in done.stderr or done.returncode else "silent"
    if "clues that are not read" in done.stderr:
        return "noticed"
    return "refused" if subprocess.run([nonet, "solve", "--givens", path], capture_output=True).returncode \
        else "silent"


def main() -> None:
    options = prepare(__doc__, "pictures of each kind, flat and through a camera")
    for kind in sorted([*UNDER, *OVER, *SPOILT]):
        for view in "flat", "photo":
            tally: Counter[str] = Counter()
            for number in range(options.each // 2 if kind in SPOILT else options.each):
                name = f"{kind.replace(' ', '_')}-{view}-{options.seed}-{number}"
                if not any(options.folder.glob(name + "-of*")):
                    random.seed(name)
                    np.random.seed(random.randrange(1 << 32))
                    pixels, grids = (crowded if kind in SPOILT else clued)(options.nonet, kind, view == "photo")
                    suffix = "png" if view == "flat" and number % 2 else "jpg"
                    Image.fromarray(pixels).save(options.folder / f"{name}-of{grids}.{suffix}",
                                                 quality=randint(70, 95), compress_level=1)
                path, = options.folder.glob(name + "-of*")
                tally[outcome(options.nonet, path, int(path.stem[-1]))] += 1
            print(f"{kind:20} {view:6}", *(f"{tally[word]:3} {word}" for word in OUTCOMES))


if __name__ == "__main__":
    main()
