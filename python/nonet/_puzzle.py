"""The class Puzzle, and reading files of them."""
from __future__ import annotations

import copyreg
import json
from collections.abc import Iterable, Iterator
from typing import Any

from . import _core, _sources
from ._errors import LARGEST, NonetError, UnsupportedError, refuse, seed_of, whole, word, word_or_none
from ._grid import Cell, Grid, Solution, number_of, place_of, sets_in_rows, write
from ._results import Answer, Diagnosis, Estimate, Rating, diagnose
from ._sources import Rules, words_of
from ._steps import Explanation, Step, replay_steps

SOLUTIONS_AT_ONCE = 1000


class Puzzle(Grid):
    """A puzzle of any size and rules, perhaps half played. It never changes, so threads may share it.

    `source` is text in any format, a link, a list of rows, an array, a dict of JSON, a pathlib.Path, or a
    picture as a Pillow image or an array. `rules` are added to those that it states. `format`, `box` and
    `layout` are found from the source unless they are given.

    If a rule was not understood or a picture is doubtful, calls that would answer the puzzle raise
    UnsupportedError. With `accepted`, they answer from what was read.
    """

    __slots__ = ("_accepted",)
    _accepted: bool

    def __init__(self, source: object, *, rules: Rules = None, accepted: bool = False,
                 format: str | None = None, box: tuple[int, int] | None = None,
                 layout: str | None = None) -> None:
        options = _sources.read_options(format, box, layout)
        if isinstance(source, str) and rules is None:  # The usual case, where a microsecond shows.
            handle = _sources.read_text(source, options)
        elif isinstance(source, Puzzle):
            handle, accepted = _sources.with_rules(source._handle, rules), accepted or source._accepted
        elif isinstance(source, Solution):
            handle = _sources.with_rules(source._as_givens(), rules)
        else:
            handle = _sources.read_one(source, options, words_of("rules", rules))
        self._handle = _core.with_reading_accepted(handle) if accepted else handle
        self._accepted = accepted

    @classmethod
    def _of(cls, handle: _core.Handle, accepted: bool = False) -> Puzzle:
        puzzle = cls.__new__(cls)
        puzzle._handle = handle
        puzzle._accepted = accepted
        return puzzle

    @classmethod
    def empty(cls, size: int | None = None, *, rules: Rules = None, box: tuple[int, int] | None = None,
              layout: str | None = None) -> Puzzle:
        """An empty grid, by default 9x9; or the grids of a layout such as "samurai"."""
        if layout is not None:
            if size not in (None, 9) or box not in (None, (3, 3)):
                raise NonetError("the grids of a layout are 9x9")
            return cls._of(_sources.with_rules(_core.new_layout(word("layout", layout)), rules))
        rows, columns = _sources.box_of(box)
        side = whole("size", (rows * columns or 9) if size is None else size, 4, 25)
        return cls([[0] * side] * side, rules=rules, box=box)

    # ---- What it holds ----

    def _members(self) -> dict[str, Any]:
        """Nonet's JSON. That leaves out doubts about a picture, without which a copy would pass as sure."""
        members: dict[str, Any] = json.loads(_core.write_text(self._handle, "jsonl", False))
        for text, looks_like_rule, is_digit in _core.unread_of(self._handle):
            if is_digit:
                doubt = {"kind": "digit", "text": text.decode(), "looks_like_rule": looks_like_rule}
                members.setdefault("unread", []).append(doubt)
        return members

    @property
    def rules(self) -> list[str]:
        """A word for each rule and clue, such as "diagonal" or "killercage:10:r1c1:r1c2"."""
        return list(self._members().get("rules", []))

    @property
    def title(self) -> str | None:
        """The setter's title."""
        return self._members().get("title")

    @property
    def author(self) -> str | None:
        """The setter's name."""
        return self._members().get("author")

    @property
    def rules_text(self) -> str | None:
        """The rules in the setter's words."""
        return self._members().get("rules_text")

    @property
    def unread(self) -> list[str]:
        """The sentences, drawings, keys and digits that were not understood."""
        return [text.decode(errors="replace") for text, _, _ in _core.unread_of(self._handle)]

    def to(self, format: str, *, lossy: bool = False) -> str:
        """Text in one of `nonet.names("formats")`. Unless `lossy`, losing a rule or a move is an error."""
        return write(self._handle, format, lossy)

    def canonical(self) -> str:
        """The minlex form, which is equal for two puzzles just if one is a rearrangement of the other."""
        return _core.canonical(self._handle)

    # ---- Changed copies ----

    def with_rules(self, *rules: str) -> Puzzle:
        """A copy with more rules or clues, such as "antiknight" or "thermometer:r1c1:r1c2"."""
        return Puzzle(self, rules=rules)

    def with_clue(self, name: str, cells: Iterable[Cell], *values: int) -> Puzzle:
        """A copy with one more clue, as in `with_clue("killercage", ["r1c1", "r1c2"], 10)`."""
        if isinstance(cells, str):
            cells = [cells]
        places = (f"r{row + 1}c{column + 1}" for row, column in map(place_of, cells))
        numbers = (str(whole("a clue's value", value, -2**31, 2**31 - 1)) for value in values)
        return self.with_rules(":".join([word("a clue's name", name), *numbers, *places]))

    def without_rules(self, *rules: str) -> Puzzle:
        """A copy without some words of `rules`. A bare name, such as "killercage", stands for all its clues.

        The player's candidates go too, since they followed from the old rules.
        """
        members = self.play("unfill")._members()
        own, unwanted = members.get("rules", []), set(words_of("rules", rules))
        for missing in sorted(unwanted.difference(own, map(_name_in, own))):
            refuse("a rule to drop", missing, "one of the puzzle's")
        members["rules"] = [rule for rule in own if rule not in unwanted and _name_in(rule) not in unwanted]
        return _restore_puzzle(json.dumps(members), self._accepted)

    def play(self, move: str, cell: Cell | None = None, digit: int = 0) -> Puzzle:
        """A copy after a move, as in `play("enter", "r1c3", 4)`.

        "enter" writes the player's digit and "set" a given, and both erase for 0. "mark" toggles a pencil
        mark, and "swap" turns a given into an entry or back. The others take no cell: "fill" and "unfill" add
        and drop the candidates, "clear" drops all marks, and "restart" undoes every move.
        """
        if cell is None and move in ("enter", "set", "mark", "swap"):
            raise NonetError(f"the move {move!r} needs a cell")
        number = 0 if cell is None else number_of(self._handle, cell)
        played = _core.with_move(self._handle, word("move", move), number, whole("digit", digit, 0, self.size))
        return self._of(played, self._accepted)

    def shuffle(self, seed: int | None = None) -> Puzzle:
        """A disguise: the same puzzle with its lines and digits rearranged. A seed always does so alike."""
        return self._of(_core.shuffle(self._handle, seed_of(seed)), self._accepted)

    def minimize(self, seed: int = 0) -> Puzzle:
        """A copy without the givens that it does not need. The seed picks which ones stay."""
        minimal = _core.minimize(self._handle, whole("seed", seed, 0))
        if minimal is None:
            raise NonetError("only a puzzle with one solution can be made minimal")
        return self._of(minimal, self._accepted)

    def neighbors(self, remove: int = 1, add: int = 1) -> list[str]:
        """The canonical forms of the unique puzzles that come of removing and adding so many givens."""
        forms = _core.neighbors(self._handle, whole("remove", remove, 0, 81), whole("add", add, 0, 81))
        return forms.decode().split("\0")[:-1]

    # ---- Answers ----

    def solve(self, method: str | None = None, *, limit: int = 2) -> Answer:
        """The verdict and the first solution. A limit of 1 skips the proof that there is no other.

        `method` can name a textbook method, such as "backtrack"; see `nonet.names("methods")`.
        """
        if method is not None and word("method", method) in ("sat", "ilp"):
            raise UnsupportedError(f"the method {method} needs a solver that only the command line has")
        return Answer(self._handle, _core.solve(self._handle, whole("limit", limit, 1), method))

    def solutions(self, limit: int | None = None) -> Iterator[Solution]:
        """Each solution once. They are found as they are needed, so there may be any number."""
        left = LARGEST if limit is None else whole("limit", limit, 1)
        cells, parts = len(self._digits()), [self._handle]
        while parts and left:
            part = parts.pop()
            found = _core.solutions(part, min(left, SOLUTIONS_AT_ONCE))
            if len(found) == SOLUTIONS_AT_ONCE * cells and left > SOLUTIONS_AT_ONCE:
                parts += reversed(_core.split(part))  # A search cannot be resumed, but it can be cut up.
            else:
                left -= len(found) // cells
                yield from (Solution(self._handle, found[i:i + cells]) for i in range(0, len(found), cells))

    def count(self, limit: int | None = None) -> int:
        """The exact number of solutions, or `limit` if there are more."""
        most = 0 if limit is None else whole("limit", limit, 1, 2**128 - 1)
        return _core.count(self._handle, most >> 64, most & LARGEST)

    def estimate(self, *, seed: int = 0, effort: int = 1) -> Estimate:
        """About how many solutions there are, after `effort` seconds or so."""
        return Estimate(*_core.estimate(self._handle, whole("seed", seed, 0), whole("effort", effort, 1)))

    def candidates(self) -> list[list[frozenset[int]]]:
        """For each cell, by rows, the digits that it takes in at least one solution."""
        return sets_in_rows(self._handle, _core.candidates(self._handle))

    def check(self, *, minimal: bool = False) -> Diagnosis:
        """The verdict and the cells to blame. With `minimal`, also the givens and clues that are not needed."""
        return diagnose(self._handle, minimal)

    def rate(self) -> Rating:
        """The level and the rating. Classic puzzles are on the scale of Sudoku Explainer."""
        return Rating(*_core.rate(self._handle)[0])

    def depth(self) -> int | None:
        """The trial-and-error depth, which is 0 if singles suffice; None unless there is one solution."""
        return _core.depth(self._handle)

    # ---- Steps ----

    def hint(self, technique: str | None = None, *, without: Iterable[str] = (),
             every_step: bool = False) -> Hint:
        """The player's mistakes, or else the way to the next digit. `technique` asks for one of that kind.

        If the way is long, only its first step is given, unless `every_step`.
        """
        options = every_step, _techniques(without), word_or_none("technique", technique)
        verdict, found, played = _core.hint(self._handle, False, *options)
        hint = Hint(self._handle, verdict, found, lambda: _core.hint(self._handle, True, *options)[1])
        hint.after = self._of(played, self._accepted)
        return hint

    def explain(self, *, without: Iterable[str] = (), every_step: bool = False) -> Explanation:
        """A short path to the solution, `without` some techniques. `every_step` always takes the easiest."""
        options = every_step, _techniques(without)
        verdict, found = _core.explain(self._handle, False, *options)
        return Explanation(self._handle, verdict, found, lambda: _core.explain(self._handle, True, *options)[1])

    def steps(self, method: str = "backtrack", *, limit: int = 1) -> Iterator[Step]:
        """Each step of a textbook method, with its guesses and dead ends, up to solution number `limit`."""
        return replay_steps(self._handle, word("method", method), whole("limit", limit, 1))

    # ---- As a value ----

    def __str__(self) -> str:
        return self.to("line", lossy=True)

    def __repr__(self) -> str:
        return f"Puzzle({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self._members() == other._members()

    def __hash__(self) -> int:
        return hash(self._digits())

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore_puzzle, (json.dumps(self._members()), self._accepted)


class Hint(Explanation):
    """The steps of a hint. In Jupyter it draws the last one."""

    after: Puzzle
    """The game with these steps taken."""

    def _repr_svg_(self) -> str | None:
        return self.steps[-1].svg() if self.steps else None


def _name_in(rule: str) -> str:
    return rule.partition(":")[0]


def _techniques(names: Iterable[str]) -> str:
    return "".join(f"{name}\0" for name in words_of("without", names))


def _restore_puzzle(text: str, accepted: bool) -> Puzzle:
    return Puzzle(text, format="json", accepted=accepted)


def _restore_solution(puzzle: Puzzle, digits: bytes) -> Solution:
    return Solution(puzzle._handle, digits)


def _restore_answer(puzzle: Puzzle, fields: tuple[int, bytes, int, int, int, int]) -> Answer:
    return Answer(puzzle._handle, fields)


# So that multiprocessing can pass them. Only a Puzzle knows how to keep a handle.
copyreg.pickle(Solution, lambda it: (_restore_solution, (Puzzle._of(it._handle), it._digits())))
copyreg.pickle(Answer, lambda it: (_restore_answer, (Puzzle._of(it._puzzle), it._fields())))


def read(source: object, *, rules: Rules = None, accepted: bool = False, skip_errors: bool = False,
         format: str | None = None, box: tuple[int, int] | None = None,
         layout: str | None = None) -> Iterator[Puzzle]:
    """Each puzzle of a path, an open file or a picture. A file of any length takes little memory.

    A puzzle that cannot be read raises NonetError, or with `skip_errors` gives a warning. The other options
    are those of Puzzle.
    """
    options = _sources.read_options(format, box, layout)
    for handle in _sources.read_all(source, options, words_of("rules", rules), skip_errors):
        yield Puzzle._of(_core.with_reading_accepted(handle) if accepted else handle, accepted)
