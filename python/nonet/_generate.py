"""New puzzles: as objects, as arrays, and as training data."""
from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from . import _core
from ._batches import batch_of
from ._errors import NonetError, UnsupportedError, refuse, seed_of, whole, word_or_none
from ._grid import Solution
from ._puzzle import Puzzle
from ._running import count_threads, share
from ._sources import Rules, words_of

Result = TypeVar("Result")

MOST_AT_ONCE = 2048
MOST_EXPLAINED_AT_ONCE = 16
MOST_REPEATS = 100  # Of the average puzzle. A 4x4 grid has only a few dozen that are essentially different.


class Generated(NamedTuple):
    """Two uint8 arrays of the shape (n, size, size)."""

    puzzles: Any
    solutions: Any


class Example(NamedTuple):
    """A puzzle for training, as plain strings and numbers. The trace is that of Explanation."""

    puzzle: str
    solution: str
    rating: float | None
    level: str | None
    technique: str | None
    trace: str


def _bounds(name: str, value: Any, scale: int) -> tuple[int, int]:
    """One number or a pair of them, in units of 1 / scale. For the library, 0 is no bound."""
    if value is None:
        return 0, 0
    try:
        low, high = value if isinstance(value, Sequence) else (value, value)
        if 0 <= low <= high and 1 <= high * scale < 10000:
            return round(low * scale), round(high * scale)
    except (TypeError, ValueError):
        pass
    refuse(name, value, "a positive number, or the lowest and the highest")


def _clue_bounds(clues: Any) -> tuple[int, int]:
    """For the library, a highest of -1 orders no givens at all."""
    return (0, -1) if isinstance(clues, (int, tuple)) and clues in (0, (0, 0)) else _bounds("clues", clues, 1)


class _Series:
    """The puzzles of one seed and order. Each depends only on its number, so threads can each make a part."""

    def __init__(self, *, level: str | None = None, seed: int | None = None, rules: Rules = None,
                 size: int | None = None, box: tuple[int, int] | None = None, layout: str | None = None,
                 symmetry: str | None = None, clues: Any = None, rating: Any = None, needs: str | None = None,
                 pattern: str | None = None, attempts: int | None = None, threads: int | None = None) -> None:
        # A clue with its cells is the same in every puzzle. A bare name is for the generator to fill in.
        words = [part.strip() for each in words_of("rules", rules) for part in each.split(",")]
        names = ",".join(each for each in words if each and ":" not in each)
        self.blank = Puzzle.empty(size, rules=[each for each in words if ":" in each], box=box, layout=layout)
        self.order: _core.Order = (
            seed_of(seed), 0 if attempts is None else whole("attempts", attempts, 1), names or None,
            word_or_none("level", level), word_or_none("symmetry", symmetry), word_or_none("needs", needs),
            word_or_none("pattern", pattern), *_bounds("rating", rating, 10), *_clue_bounds(clues))
        self.threads = count_threads(threads)
        self.divides = _core.series_divides(self.blank._handle, self.order)
        self.end: str | None = None  # Why there are no more.

    def make(self, first: int, count: int, keep: Callable[[list[_core.Handle], bytes], Result]) -> list[Result]:
        """Gives what `keep` makes of each part's puzzles and solutions."""
        def make_part(part: slice) -> Result:
            puzzles, solutions, end = _core.generate(self.blank._handle, self.order, first + part.start,
                                                     part.stop - part.start)
            self.end = self.end or end
            return keep(puzzles, solutions)

        if not self.divides:
            return [make_part(slice(0, count))]
        return share(make_part, count, self.threads, 1, MOST_AT_ONCE)

    def make_all(self, count: int, keep: Callable[[list[_core.Handle], bytes], Result]) -> list[Result]:
        parts = self.make(0, whole("n", count, 0, sys.maxsize), keep)
        if self.end:
            raise NonetError(self.end)
        return parts


def generate(n: int = 1, *, level: str | None = None, seed: int | None = None, rules: Rules = None,
             size: int | None = None, box: tuple[int, int] | None = None, layout: str | None = None,
             symmetry: str | None = None, clues: int | tuple[int, int] | None = None,
             rating: float | tuple[float, float] | None = None, needs: str | None = None,
             pattern: str | None = None, attempts: int | None = None,
             threads: int | None = None) -> list[Puzzle]:
    """Makes `n` different puzzles with one solution each: for a seed, those of `nonet generate`.

    `rules` takes rules of the whole grid, and kinds of clue such as "killer" and "jigsaw". `size`, `box` and
    `layout` are as for Puzzle.empty. `clues` and `rating` are a number or a pair of bounds, `needs` is a
    technique, and `pattern` is 81 cells with an x for each given. It gives up after `attempts` at one puzzle.
    `nonet.names` lists the "settable" kinds, the "levels", "symmetries" and "techniques".
    """
    series = _Series(level=level, seed=seed, rules=rules, size=size, box=box, layout=layout, symmetry=symmetry,
                     clues=clues, rating=rating, needs=needs, pattern=pattern, attempts=attempts,
                     threads=threads)
    return [Puzzle._of(puzzle) for part in series.make_all(n, lambda puzzles, _: puzzles) for puzzle in part]


def generate_many(n: int, **options: Any) -> Generated:
    """The puzzles of `generate` and their solutions, as arrays. It takes the same options, and needs NumPy."""
    import numpy
    series = _Series(**options)
    size = series.blank.size
    shared = set(series.blank.rules)

    def keep_digits(puzzles: list[_core.Handle], solutions: bytes) -> tuple[bytes, bytes]:
        for puzzle in map(Puzzle._of, puzzles[:1]):
            if len(puzzle) != size or any(":" in rule and rule not in shared for rule in puzzle.rules):
                raise UnsupportedError("an array has no place for clues or overlapping grids; use generate")
        return b"".join(map(_core.digits_of, puzzles)), solutions

    parts = series.make_all(n, keep_digits)
    joined = (bytearray().join(part[i] for part in parts) for i in (0, 1))
    return Generated(*(numpy.frombuffer(digits, numpy.uint8).reshape(-1, size, size) for digits in joined))


# ---- Training data ----

def _essence(puzzle: Puzzle) -> str:
    """Rearranging would break a variant's rules, so it has no canonical form, and stands for itself."""
    try:
        return puzzle.canonical()
    except UnsupportedError:
        return str(puzzle)


def _with_essences(handles: list[_core.Handle], solutions: bytes) -> list[tuple[str, Solution]]:
    cells = len(solutions) // max(len(handles), 1)
    return [(_essence(Puzzle._of(handle)), Solution(handle, solutions[i * cells:(i + 1) * cells]))
            for i, handle in enumerate(handles)]


def _take_unseen(series: _Series, count: int, seen: set[str]) -> list[Solution]:
    taken: list[Solution] = []
    made = 0
    while len(taken) < count:
        if series.end or made > MOST_REPEATS * (len(seen) + 1):
            raise NonetError(f"found only {len(taken)} essentially different puzzles among {made} of this kind")
        # A series that does not divide starts anew for each call, so the calls must grow.
        more = max(count - len(taken), 0 if series.divides else made)
        for part in series.make(made, more, _with_essences):
            for essence, solution in part:
                if essence not in seen and len(taken) < count:
                    seen.add(essence)
                    taken.append(solution)
        made += more
    return taken


def _example(solution: Solution) -> Example:
    puzzle = Puzzle._of(solution._handle)
    grade, trace = puzzle.rate(), puzzle.explain().trace
    return Example(str(puzzle), str(solution), grade.rating, grade.level, grade.technique, trace)


def dataset(n: int, *, level: str | Iterable[str] | None = None, exclude: Iterable[object] = (),
            threads: int | None = None, **options: Any) -> list[Example]:
    """Makes `n` graded puzzles with solutions and traces. None is a rearrangement of another, or of `exclude`.

    Several levels take turns. The other options are those of `generate`.
    """
    n = whole("n", n, 0, sys.maxsize)
    levels: list[Any] = [*words_of("level", level)] or [None]
    options["rules"] = words_of("rules", options.get("rules"))
    seen = {_essence(Puzzle(puzzle)) for puzzle in batch_of(exclude).items}
    shares = [_take_unseen(_Series(level=each, threads=threads, **options), len(range(i, n, len(levels))), seen)
              for i, each in enumerate(levels)]
    solutions = [shares[i % len(levels)][i // len(levels)] for i in range(n)]
    parts = share(lambda part: list(map(_example, solutions[part])), n, threads, 1, MOST_EXPLAINED_AT_ONCE)
    return [example for part in parts for example in part]
