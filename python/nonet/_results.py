"""What a puzzle's calls give, other than steps."""
from __future__ import annotations

import json
from typing import Any, Literal, NamedTuple, cast

from . import _core
from ._grid import Solution

Verdict = Literal["unique", "solved", "multiple", "none", "invalid"]
"""The verdict "solved" is one solution under a limit of 1, and "invalid" a digit that is repeated."""

VERDICTS = cast("list[Verdict]", _core.verdict_names())


class Answer:
    """The verdict on a puzzle and its first solution, with the work that they took. It is false without one."""

    __slots__ = ("verdict", "guesses", "backtracks", "placements", "removals", "_puzzle", "_digits")

    verdict: Verdict
    guesses: int
    backtracks: int  # Only the textbook methods count these three.
    placements: int
    removals: int

    def __init__(self, puzzle: _core.Handle, fields: tuple[int, bytes, int, int, int, int]) -> None:
        verdict, self._digits, self.guesses, self.backtracks, self.placements, self.removals = fields
        self.verdict = VERDICTS[verdict]
        self._puzzle = puzzle

    def _fields(self) -> tuple[int, bytes, int, int, int, int]:
        verdict = VERDICTS.index(self.verdict)
        return verdict, self._digits, self.guesses, self.backtracks, self.placements, self.removals

    @property
    def solution(self) -> Solution | None:
        """The first solution, or None if there is none."""
        return Solution(self._puzzle, self._digits) if self._digits else None

    def __bool__(self) -> bool:
        return bool(self._digits)

    def __repr__(self) -> str:
        return f"Answer(verdict={self.verdict!r}, solution={self.solution!r})"

    def _repr_svg_(self) -> str | None:
        """A picture would hide that there are several solutions."""
        is_plain = self.verdict in ("unique", "solved")
        return _core.draw(self._puzzle, self._digits) if is_plain else None


class Diagnosis(NamedTuple):
    """What is wrong with a puzzle or a game. It is true if there is one solution, and no wrong one is stored.

    `text` is empty if nothing is. `findings` has the cells or clues of each kind that was found, as the JSON
    of `nonet check` gives them. With `partial`, the search for them ran out of effort.
    """

    verdict: Verdict
    text: str
    solution: Solution | None
    findings: dict[str, list[Any]]
    partial: bool

    def __bool__(self) -> bool:
        return self.verdict == "unique" and "wrong_solution" not in self.findings


def diagnose(puzzle: _core.Handle, minimal: bool) -> Diagnosis:
    members = json.loads(_core.diagnose(puzzle, minimal))
    symbols, line = _core.symbols_of(puzzle), members["solution"]
    solution = Solution(puzzle, bytes(symbols.index(symbol) + 1 for symbol in line)) if line else None
    findings = {kind: found for kind, found in members.items() if isinstance(found, list)}
    return Diagnosis(members["verdict"], members["reason"] or "", solution, findings, "partial" in members)


class Rating(NamedTuple):
    """How hard a puzzle is. Only a unique one has more than a verdict, and any other rating is false.

    `rating` and `technique` are those of the hardest step. `pearl` rates the way to the first placement, and
    `diamond` the first step. Levels compare across scales, but ratings do not.
    """

    verdict: Verdict
    rating: float | None = None
    level: str | None = None
    technique: str | None = None
    pearl: float | None = None
    diamond: float | None = None
    scale: str | None = None

    def __bool__(self) -> bool:
        return self.verdict == "unique"


class Estimate(NamedTuple):
    """About how many solutions there are, with a 95% interval. These are logarithms, since a float is small."""

    log10_solutions: float
    log10_low: float
    log10_high: float
    exact: bool
