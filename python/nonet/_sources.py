"""From whatever a caller has to the library's puzzles: text, rows, arrays, files and pictures."""
from __future__ import annotations

import importlib
import json
import math
import mimetypes
import os
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from typing import IO, Any, Union

from . import _core
from ._errors import NonetError, NonetWarning, refuse, whole, word, word_or_none

Rules = Union[str, Iterable[str], None]
"""Words such as "diagonal" and "killercage:10:r1c1:r1c2", in a list or joined by commas."""

LARGEST_SIDE = 45  # Of the rectangle around overlapping grids. An array that is larger is a picture.
BYTES_AT_ONCE = 65536


def words_of(name: str, words: Rules) -> list[str]:
    if words is None:
        return []
    if not isinstance(words, Iterable):
        refuse(name, words, "a string or a list of strings")
    return [word(name, each) for each in ([words] if isinstance(words, str) else words) if each != ""]


def with_rules(puzzle: _core.Handle, rules: Rules) -> _core.Handle:
    words = words_of("rules", rules)
    return _core.with_rules(puzzle, ",".join(words)) if words else puzzle


def box_of(box: tuple[int, int] | None) -> tuple[int, int]:
    if box is None:
        return 0, 0
    if not isinstance(box, (tuple, list)) or len(box) != 2:
        refuse("box", box, "its rows and columns, such as (2, 3)")
    return whole("a box's rows", box[0], 1, 25), whole("a box's columns", box[1], 1, 25)


def read_options(format: str | None, box: tuple[int, int] | None, layout: str | None) -> _core.ReadOptions:
    if format is None and box is None and layout is None:
        return None
    return (word_or_none("format", format), *box_of(box), word_or_none("layout", layout))


def read_text(text: str | bytes, options: _core.ReadOptions) -> _core.Handle:
    return _core.read_text(_bytes_of(text), options)


def _bytes_of(text: str | bytes) -> bytes:
    """Text that is not Unicode goes to the reader as it is, and so gets an error with a place."""
    return text.encode("utf-8", "surrogatepass") if isinstance(text, str) else bytes(text)


def _warn(reading: _core.Reading, source: str | None) -> _core.Handle:
    puzzle, doubts = reading
    for text, line, column in doubts:
        reason = text.decode(errors="replace")
        warn(NonetError(reason, source=source, line=line or None, column=column or None))
    return puzzle


def warn(problem: NonetError) -> None:
    """The warning points at the caller's own code."""
    level, frame = 1, sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(str(problem), NonetWarning, level)


# ---- Rows, arrays and JSON ----

def _plain(value: Any) -> Any:
    """An array or a NumPy number as lists and numbers."""
    if hasattr(value, "__array__"):
        import numpy
        value = numpy.asanyarray(value)
        if value.size > LARGEST_SIDE**2:
            raise NonetError(f"an array of the shape {value.shape} is not one puzzle; see solve_many")
        if value.dtype.kind == "f" and (abs(value) < 100).all() and (value % 1 == 0).all():
            value = value.astype(int)
    if not hasattr(value, "tolist"):
        refuse("a cell", value, "a digit")
    return value.tolist()


def _refuse_numbers(cells: object, is_wrong: Callable[[float], bool], advice: str) -> None:
    """The cells are in rows, or in one list."""
    if not isinstance(cells, list) or not cells:
        return
    side = math.isqrt(len(cells))
    rows = cells if isinstance(cells[0], list) else [cells[i:i + side] for i in range(0, len(cells), side)]
    for row, values in enumerate(rows, 1):
        for column, value in enumerate(values if isinstance(values, list) else (), 1):
            if isinstance(value, (int, float)) and is_wrong(value):
                raise NonetError(f"found {value} at r{row}c{column}; {advice}")


def read_data(data: Any, options: _core.ReadOptions) -> _core.Handle:
    """Python's lists and dicts mean what the same JSON does."""
    if isinstance(data, (int, float)):
        raise NonetError("found a number or a missing value; a line of digits must be a string")
    if not (isinstance(data, (list, tuple, dict)) or hasattr(data, "__array__") or hasattr(data, "tolist")):
        refuse("a puzzle", data, "text, rows, an array or a picture")
    try:
        text = json.dumps(data, default=_plain)
    except (TypeError, ValueError, RecursionError) as error:
        raise NonetError(f"this is not a puzzle: {error}") from None
    cells = json.loads(text)
    _refuse_numbers(cells, lambda number: not abs(number) < math.inf, "an empty cell is 0 or None")
    try:
        # Under this key, each item of a list is one cell.
        puzzle = read_text(text if isinstance(data, dict) else f'{{"puzzle": {text}}}', options)
    except NonetError as error:
        error.line = error.column = None  # They are in a text that the caller never saw.
        raise
    size = len(_core.symbols_of(puzzle))  # In a text, 12 may be the pencil marks 1 and 2. Here it is a mistake.
    _refuse_numbers(cells, lambda number: number > size, f"a cell is 1-{size}, or 0 if empty")
    return puzzle


# ---- Pictures ----

def _is_pillow_image(source: object) -> bool:
    pillow = sys.modules.get("PIL.Image")
    return pillow is not None and isinstance(source, pillow.Image)


def is_picture(source: Any) -> bool:
    shape: tuple[int, ...] = getattr(source, "shape", ())
    has_channels = len(shape) == 3 and shape[2] in (1, 3, 4)
    return _is_pillow_image(source) or (len(shape) == 2 or has_channels) and min(shape[:2]) > LARGEST_SIDE


def _pixels_of_image(image: Any) -> tuple[bytes, int, int, int]:
    if image.mode.startswith("I;16") or image.mode == "I" and image.getextrema()[1] > 255:
        image = image.convert("I").point(lambda value: value * (1 / 257)).convert("L")
    elif image.mode not in ("L", "RGB", "RGBA") or "transparency" in image.info:
        image = image.convert("RGBA")
    return image.tobytes(), image.width, image.height, len(image.mode)


def _pixels_of_array(source: Any) -> tuple[bytes, int, int, int]:
    import numpy
    array = numpy.atleast_3d(numpy.asarray(source))
    if array.dtype.kind not in "biuf":
        raise NonetError(f"a picture must hold numbers, not {array.dtype}")
    if array.dtype != numpy.uint8:
        darkest, brightest = float(array.min()), float(array.max())
        if not 0 <= darkest <= brightest <= 65535:
            refuse("the range of a picture's values", (darkest, brightest), "from 0 to 1, 255 or 65535")
        white = next(white for white in (1, 255, 65535) if brightest <= white)
        array = (array * (255 / white)).round().astype(numpy.uint8)
    height, width, channels = array.shape
    return array.tobytes(), width, height, channels


def read_picture(picture: Any, rules: list[str], source: str | None = None) -> Iterator[_core.Handle]:
    """The rules help to settle doubtful digits, so they go in here."""
    pixels = _pixels_of_image(picture) if _is_pillow_image(picture) else _pixels_of_array(picture)
    blank = with_rules(read_text("." * 81, None), rules) if rules else None
    for reading in _core.read_pixels(*pixels, blank):
        yield _warn(reading, source)


# ---- Files ----

def _read_stream(file: IO[Any], source: str | None, options: _core.ReadOptions,
                 skip_errors: bool) -> Iterator[_core.Handle]:
    reader = _core.new_reader(options)
    read_some = getattr(file, "read1", file.read)  # A pipe's puzzles come as soon as they are there.
    while True:
        try:
            reading = _core.next_reading(reader)
        except NonetError as error:
            error.source = source
            if not skip_errors:
                raise
            warn(error)
            continue
        if not isinstance(reading, bool):
            yield _warn(reading, source)
        elif reading:
            _core.feed_reader(reader, _bytes_of(read_some(BYTES_AT_ONCE)))
        else:
            return


def _names_picture(path: str) -> bool:
    kind = mimetypes.guess_type(path)[0] or ""
    return kind.startswith("image/") and kind != "image/svg+xml" or path.lower().endswith(".webp")


def read_all(source: Any, options: _core.ReadOptions, rules: list[str],
             skip_errors: bool = False) -> Iterator[_core.Handle]:
    """The puzzles in a picture, in an open file, or at a path."""
    if is_picture(source):
        yield from read_picture(source, rules)
    elif hasattr(source, "read"):
        name = getattr(source, "name", None)
        for puzzle in _read_stream(source, name if isinstance(name, str) else None, options, skip_errors):
            yield with_rules(puzzle, rules)
    elif not isinstance(source, (str, os.PathLike)):
        refuse("the source", source, "a path, an open file or a picture")
    elif (path := os.fsdecode(source)).lower().endswith(".pdf"):
        raise NonetError("only the command line reads PDF files; pass each page as a picture", source=path)
    elif _names_picture(path):
        with importlib.import_module("PIL.Image").open(path) as image:
            yield from read_picture(image, rules, path)
    else:
        with open(path, "rb") as file:
            yield from read_all(file, options, rules, skip_errors)


def read_one(source: Any, options: _core.ReadOptions, rules: list[str]) -> _core.Handle:
    if isinstance(source, (str, bytes, bytearray)):
        return with_rules(read_text(source, options), rules)
    if not (isinstance(source, os.PathLike) or is_picture(source) or hasattr(source, "read")):
        return with_rules(read_data(source, options), rules)
    puzzles = read_all(source, options, rules)
    first = next(puzzles, None)
    if first is None:
        raise NonetError("there is no puzzle here")
    if next(puzzles, None) is not None:
        raise NonetError("there are several puzzles here; nonet.read gives each")
    return first
