"""The puzzles to time, and a check of their answers. A puzzle is 81 characters, with '.' for an empty cell."""
import random
import re
from itertools import cycle, islice
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CORPORA = ROOT.parent / "shared/corpora"

# How many puzzles of each set are timed: enough that starting a process does not count.
CORPUS_SIZES = {"easy": 200_000, "unbiased": 100_000, "clue17": 100_000, "top1465": 30_000, "hardest11": 8_000,
                "multi": 100_000}
EXAMPLE_SIZES = {"easy": 200_000, "minimal": 100_000, "hard": 8_000, "ambiguous": 100_000}
VARIETY = 10_000  # So many rearrangements are too many for a branch predictor to learn.

UNITS = [[cell for cell in range(81) if (cell // 9, cell % 9, cell // 27 * 3 + cell % 9 // 3)[kind] == unit]
         for kind in range(3) for unit in range(9)]


def read(path: Path) -> list[str]:
    """The puzzles of a file that has one to a line, or one row to a line."""
    text = path.read_text().replace("0", ".")
    found = re.findall(r"^[.1-9]{81}|^(?:[.1-9]{9}\n){9}", text, re.MULTILINE)
    if not found:
        raise SystemExit(f"{path}: no 9x9 puzzles")
    return [puzzle.replace("\n", "") for puzzle in found]


def repeated(puzzles: list[str], count: int) -> list[str]:
    return list(islice(cycle(puzzles), count))


def resized(puzzles: list[str], count: int) -> list[str]:
    """The puzzles repeated, or some that are spread evenly over them."""
    if count >= len(puzzles):
        return repeated(puzzles, count)
    return [puzzles[i * len(puzzles) // count] for i in range(count)]


def rearranged(puzzles: list[str], count: int) -> list[str]:
    """The puzzles in turn, with digits, lines and bands shuffled, which keeps the number of solutions."""
    chance = random.Random(1)

    def lines() -> list[int]:
        return [3 * band + line for band in chance.sample(range(3), 3) for line in chance.sample(range(3), 3)]

    def shuffle(puzzle: str) -> str:
        rows, columns, (down, across) = lines(), lines(), chance.sample([9, 1], 2)
        labels = str.maketrans("123456789", "".join(chance.sample("123456789", 9)))
        cells = [puzzle[row * down + column * across] for row in rows for column in columns]
        return "".join(cells).translate(labels)

    return [shuffle(puzzle) for puzzle in repeated(puzzles, count)]


def example(name: str) -> list[str]:
    return read(ROOT / f"examples/{name}.txt")


def sets(files: list[Path], count: int | None) -> dict[str, list[str]]:
    """The files if there are any, else the reference corpora if they are there, else rearranged examples."""
    if files:
        found = {path.stem: read(path) for path in files}
        return {name: repeated(puzzles, count or len(puzzles)) for name, puzzles in found.items()}
    if CORPORA.is_dir():
        return {name: repeated(read(CORPORA / f"{name}.txt"), count or size)
                for name, size in CORPUS_SIZES.items()}
    return {name: repeated(rearranged(example(name), min(count or size, VARIETY)), count or size)
            for name, size in EXAMPLE_SIZES.items()}


def awkward(files: list[Path], countable: bool) -> list[str]:
    """Puzzles with any number of solutions; if `countable`, none that takes more than seconds to count."""
    if files:
        return [puzzle for path in files for puzzle in read(path)]
    if CORPORA.is_dir():
        return read(CORPORA / "counts.tsv")[:-1 if countable else None]
    thinned = [re.sub("[1-9]", ".", puzzle, count=n) for n in range(1, 5) for puzzle in example("minimal")]
    return example("mistyped") + example("hard") + thinned + ([] if countable else ["." * 81])


def completes(puzzle: str, grid: str) -> bool:
    return (re.fullmatch("[1-9]{81}", grid) is not None
            and all(given in (".", digit) for given, digit in zip(puzzle, grid))
            and all(len({grid[cell] for cell in unit}) == 9 for unit in UNITS))
