"""Pictures as input: file types, pipes, doubts, entries, overlays and files that are no good."""
import json
import os
import random
import struct
import subprocess
import time
import unittest
import zlib
from pathlib import Path
from unittest import mock

from helpers import needs
from support import NONET, PATIENCE, PUZZLE, SOLUTION, Case, edited

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures/pictures"
EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
SIDE, MARGIN, CELL = 240, 12, 24  # Of grid.pgm, which shows PUZZLE.
GREY = (FIXTURES / "grid.pgm").read_bytes()[-SIDE * SIDE:]
ROWS = [GREY[y * SIDE:(y + 1) * SIDE] for y in range(SIDE)]
ADAM7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]


def png_of(width: int, height: int, depth: int, kind: int, interlaced: bool, rows: list[bytes],
           filters: bytes = b"\0", piece: int = 1 << 30, extra: tuple[bytes, ...] = ()) -> bytes:
    data = zlib.compress(b"".join(bytes([filters[y % len(filters)]]) + row for y, row in enumerate(rows)), 1)
    chunks = [b"IHDR" + struct.pack(">2I5B", width, height, depth, kind, 0, 0, interlaced), *extra,
              *(b"IDAT" + data[start:start + piece] for start in range(0, len(data), piece)), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)


def png(rows: list[bytes], interlaced: bool = False) -> bytes:
    passes = [row[x::across] for x, y, across, down in ADAM7 for row in rows[y::down]] if interlaced else rows
    return png_of(len(rows[0]), len(rows), 8, 0, interlaced, passes)


def bmp(rows: list[bytes]) -> bytes:
    pixels = b"".join(bytes(grey for grey in row for _ in range(3)) for row in rows[::-1])
    return (b"BM" + struct.pack("<3I", 54 + len(pixels), 0, 54)
            + struct.pack("<3I2H6I", 40, len(rows[0]), len(rows), 1, 24, 0, len(pixels), 0, 0, 0, 0) + pixels)


def gif(frames: int = 1) -> bytes:
    """In 128 greys. A clear code before every few pixels keeps each code one byte long."""
    codes = b"".join(b"\x80" + bytes(grey // 2 for grey in GREY[at:at + 60]) for at in range(0, len(GREY), 60))
    blocks = b"".join(bytes([61]) + codes[at:at + 61] for at in range(0, len(codes), 61))
    frame = b"," + struct.pack("<4HB", 0, 0, SIDE, SIDE, 0) + b"\7" + blocks + b"\1\x81\0"
    greys = bytes(2 * index for index in range(128) for _ in range(3))
    return b"GIF89a" + struct.pack("<2H3B", SIDE, SIDE, 0xf6, 0, 0) + greys + frame * frames + b";"


def tiff(pages: int = 1) -> bytes:
    size = 6 + 12 * 7
    tags = {256: SIDE, 257: SIDE, 258: 8, 262: 1, 273: 8 + size * pages, 278: SIDE, 279: len(GREY)}
    fields = b"".join(struct.pack("<2H2I", tag, 4, 1, value) for tag, value in tags.items())
    links = [*range(8 + size, 8 + size * pages, size), 0]
    return b"II*\0\x08\0\0\0" + b"".join(b"\7\0" + fields + struct.pack("<I", link) for link in links) + GREY


def decoded(content: bytes) -> bytes:
    helper = Path(NONET).with_name("nonet-image")
    return subprocess.run([helper, "PNG"], input=content, capture_output=True, check=True).stdout


def smudged(share: float) -> list[bytes]:
    """With some of the 6 in r2c1 blended into the 5 above it."""
    rows = [bytearray(row) for row in ROWS]
    for y in range(MARGIN + 3, MARGIN + CELL - 3):
        for x in range(MARGIN + 3, MARGIN + CELL - 3):
            rows[y][x] = round(rows[y][x] * (1 - share) + rows[y + CELL][x] * share)
    return [bytes(row) for row in rows]


def glared(*cells: int) -> list[bytes]:
    """With these cells, and the lines around them, washed out."""
    rows = [bytearray(row) for row in ROWS]
    for cell in cells:
        top, left = MARGIN + cell // 9 * CELL - 4, MARGIN + cell % 9 * CELL - 4
        for row in rows[top:top + CELL + 8]:
            row[left:left + CELL + 8] = b"\xff" * (CELL + 8)
    return [bytes(row) for row in rows]


@unittest.skipUnless(Path(NONET).with_name("nonet-image").exists(), "nonet-image was not built")
class Pictures(Case):
    def test_each_type_is_known_by_its_content(self) -> None:
        deep = [b"".join(bytes([0, 0, 255 - grey, 0]) for grey in row) for row in ROWS]
        enlarged = [bytes(grey for grey in row for _ in range(9)) for row in ROWS]
        files = {"plain": png(ROWS), "interlaced": png(ROWS, True),
                 "alpha": png_of(SIDE, SIDE, 16, 4, False, deep),
                 "large": png([row for row in enlarged for _ in range(9)], True),
                 "bmp": bmp(ROWS), "gif": gif(), "tiff": tiff()}
        for name in "grid.webp", "cmyk.jpg", "progressive.jpg":
            files[name] = (FIXTURES / name).read_bytes()
        for name, content in files.items():
            with self.subTest(name):
                self.assertEqual(self.nonet("solve", self.file("a.txt", content)), (0, SOLUTION + "\n", ""))

    def test_rows_in_order_shrink_as_interlaced_ones_do(self) -> None:
        rng = random.Random(1)
        for kind, channels in (2, 3), (6, 4):
            pixels = [[rng.randbytes(channels) for _ in range(2101)] for _ in range(8)]
            passes = [([b"".join(row[x::across]) for row in pixels] * 251)[y:2001:down]
                      for x, y, across, down in [(0, 0, 1, 1), *ADAM7]]
            whole = decoded(png_of(2101, 2001, 8, kind, False, passes[0]))
            self.assertEqual(whole[-8:], struct.pack("=2i", 1050, 1000))
            self.assertTrue(whole == decoded(png_of(2101, 2001, 8, kind, True, sum(passes[1:], []))))

    def test_heic(self) -> None:
        run = self.nonet("convert", FIXTURES / "grid.heic", status=None)
        if run.status == 4 and "; install " in run.stderr:
            self.skipTest("a package for HEIC is missing")
        self.assertEqual(run, (0, PUZZLE + "\n", ""))
        heic = (FIXTURES / "grid.heic").read_bytes()
        huge = heic.replace(struct.pack(">2I", SIDE, SIDE), struct.pack(">2I", 16001, 16000))
        for content, words in (heic[:-500], "HEIF file is cut off"), (huge, "limit is 256 million"):
            self.assertIn(words, self.nonet("solve", self.file("bad", content), status=2).stderr)

    def test_what_a_camera_appends_is_no_second_picture(self) -> None:
        jpeg = (FIXTURES / "progressive.jpg").read_bytes()
        for content in jpeg[:2] + b"\xff\xe2\0\6MPF\0" + jpeg[2:] + jpeg, jpeg + b"a film":
            self.assertEqual(self.nonet("convert", self.file("a.jpg", content)), (0, PUZZLE + "\n", ""))

    def test_a_missing_loader_names_its_package(self) -> None:
        with mock.patch.dict(os.environ, GDK_PIXBUF_MODULE_FILE=str(self.folder / self.file("loaders", ""))):
            for name, package in ("grid.webp", "webp-pixbuf-loader"), ("grid.heic", "heif-gdk-pixbuf"):
                self.assertIn(f"install {package}", self.nonet("solve", FIXTURES / name, status=4).stderr)

    def test_a_pipe_that_pauses_within_the_signature(self) -> None:
        content, process = (FIXTURES / "grid.webp").read_bytes(), self.start("convert")
        for piece in content[:1], content[1:6], content[6:100]:
            process.stdin.write(piece)
            time.sleep(0.05)
        self.assertEqual(process.communicate(content[100:], PATIENCE), (PUZZLE.encode() + b"\n", b""))

    def test_text_that_begins_like_a_picture(self) -> None:
        self.assertEqual(self.nonet("convert", text=f"RIFF and raff\n{PUZZLE}\n").lines, [PUZZLE])
        self.assertIn("<stdin>", self.nonet("convert", text="BM", status=2).stderr)

    def test_pictures_among_other_inputs(self) -> None:
        two = self.file("two.png", png([row + row for row in ROWS]))
        none = self.file("none.png", png([b"\xff" * 99] * 99))
        records = self.records("count", PUZZLE, two, none, two, status=2)
        self.assertEqual([(record["source"], record["line"], record["puzzle"]) for record in records],
                         [("<argument>", 1, PUZZLE), (two, 1, PUZZLE), (two, 2, PUZZLE), ("none.png", 1, None),
                          (two, 1, PUZZLE), (two, 2, PUZZLE)])

    def test_handwriting_is_entries(self) -> None:
        record, = self.records("solve", EXAMPLES / "photo.jpg")
        cells = 2, 3, 11, 18, 28, 40, 52, 57, 70, 78
        written = "".join(SOLUTION[i] if i in cells else "." for i in range(81))
        self.assertEqual([record[key] for key in ("puzzle", "entries")], [PUZZLE, written])
        self.assertEqual(self.nonet("convert", "--givens", EXAMPLES / "photo.jpg").lines, [PUZZLE])

    def test_colours_are_entries_and_marks_are_notes(self) -> None:
        screenshot = EXAMPLES / "screenshot.png"
        record, = self.records("convert", screenshot)
        self.assertEqual(record["puzzle"], PUZZLE)
        self.assertEqual(record["entries"], edited("." * 81, r1c3="1", r2c3="2", r5c5="5", r6c8="5", r8c8="3"))
        notes = {3: ".2...6...", 6: "1..4....9", 28: "12..5...."}
        self.assertEqual({cell: record["notes"][9 * cell:9 * cell + 9] for cell in notes}, notes)
        self.assertNotIn("marks", record)
        self.assertIn("marks", self.records("convert", "--marks", "candidates", screenshot)[0])
        self.assertRegex(self.nonet("check", screenshot, status=1).stdout, "^none\t.*r1c3")

    def test_doubts_are_named_marked_and_listed(self) -> None:
        names = [self.file(f"{percent}.png", png(smudged(percent / 100))) for percent in range(30, 85, 5)]
        records = [record for record in self.records("convert", *names) if "doubtful" in record]
        self.assertTrue(records)
        for record in records:
            doubt, = record["doubtful"]
            self.assertEqual((doubt["cell"], doubt["by_rules"]), ("r1c1", "rules" in record["warnings"][0]))
            self.assertLess(doubt["confidence"], 0.95)
            self.assertEqual(record["puzzle"], PUZZLE)
            self.assertRegex(record["warnings"][0], r"^hard to read.*: r1c1 \(5\)$")
        view = self.nonet("check", "--to", "grid", "--strict", records[0]["source"], status=2)
        self.assertRegex(view.stdout, r"(?s)\?5\?.*\?hard to read\?")
        self.assertIn("warning: hard to read", view.stderr)
        self.assertEqual(self.nonet("convert", text=json.dumps(records[0])).lines, [PUZZLE])

    def test_a_reading_in_doubt_is_shown_but_not_answered(self) -> None:
        picture, reading = self.file("a.png", png(glared(39, 41))), edited(PUZZLE, r5c4=".", r5c6=".")
        for command in "solve", "count", "candidates", "check", "hint", "explain", "rate", "replay":
            with self.subTest(command):
                run = self.nonet(command, picture, status=2)
                self.assertIn("unsupported", run.stdout)
                self.assertRegex(run.stderr, r"error: .*several solutions: look at r5c4 \(empty\).* r5c6")
                self.assertIn(f"read as {reading}\n", run.stderr)
        self.assertEqual(self.nonet("check", "--lossy", picture, status=1).stdout.split()[0], "multiple")
        for form in "line", "json", "csv":
            text = self.nonet("convert", "--to", form, picture).stdout
            self.assertEqual(self.nonet("solve", text=text.replace(reading, PUZZLE)), (0, SOLUTION + "\n", ""))

    def test_a_doubt_that_cannot_change_the_answer_is_only_a_warning(self) -> None:
        run = self.nonet("solve", self.file("a.png", png(glared(40))))
        self.assertEqual(run.lines, [SOLUTION])
        self.assertIn("warning: hard to read: r5c5 (empty)", run.stderr)

    def test_a_spot_of_glare_that_spares_the_lines_is_a_doubt(self) -> None:
        rows = [bytearray(grey * 3 // 4 for grey in row) for row in ROWS]
        for row in rows[MARGIN + 4:MARGIN + CELL - 3]:
            row[MARGIN + 5:MARGIN + CELL - 5] = b"\xfa" * (CELL - 10)
        record, = self.records("convert", self.file("a.png", png([bytes(row) for row in rows])))
        self.assertEqual(record["puzzle"], "." + PUZZLE[1:])
        self.assertEqual(record["warnings"], ["hard to read: r1c1 (empty)"])

    def test_a_blot_may_hide_any_digit(self) -> None:
        rows = [bytearray(row) for row in ROWS]
        for y in range(MARGIN + 5, MARGIN + CELL - 5):
            rows[y][MARGIN + 7:MARGIN + CELL - 7] = bytes(CELL - 14)
        record, = self.records("convert", self.file("a.png", png([bytes(row) for row in rows])))
        doubt, = record["doubtful"]
        self.assertEqual((doubt["cell"], len(doubt["other_readings"])), ("r1c1", 9))

    def test_shaded_cells_hold_the_givens(self) -> None:
        rows = [bytearray(row) for row in ROWS]
        givens = edited(PUZZLE, r1c1=".", r4c1=".")
        for cell in (cell for cell, digit in enumerate(givens) if digit != "."):
            top, left = MARGIN + cell // 9 * CELL, MARGIN + cell % 9 * CELL
            for row in rows[top:top + CELL]:
                row[left:left + CELL] = bytes(grey * 7 // 8 for grey in row[left:left + CELL])
        picture = self.file("a.png", png([bytes(row) for row in rows]))
        self.assertEqual(self.nonet("convert", picture), (0, f"{PUZZLE}\tgivens={givens}\n", ""))

    def test_rules_apply_to_the_reading(self) -> None:
        record, = self.records("convert", "-x", self.file("a.png", png(ROWS)))
        self.assertEqual((record["puzzle"], record["rules"]), (PUZZLE, ["diagonal"]))
        self.assertIn("no solution", record["warnings"][0])

    def test_bad_files(self) -> None:
        photo, webp = (EXAMPLES / "photo.jpg").read_bytes(), (FIXTURES / "grid.webp").read_bytes()
        progressive = (FIXTURES / "progressive.jpg").read_bytes()
        cases = [(photo[:-2000], "JPEG file is cut off"), (photo[:3], "JPEG file is cut off"),
                 (png(ROWS)[:-500], "PNG file is cut off"), (webp[:-200], "WebP file is cut off"),
                 (png(ROWS).replace(b"IHDR\0", b"IHDR\1"), "cannot decode the PNG file"),
                 (png(ROWS)[:-16] + bytes(4) + png(ROWS)[-12:], "cannot decode the PNG file"),
                 (png_of(SIDE, SIDE, 8, 0, False, ROWS[:-1]), "cannot decode the PNG file"),
                 (png_of(SIDE, SIDE, 8, 0, False, ROWS, b"\5"), "cannot decode the PNG file"),
                 (png(ROWS) * 2, "several PNG files are joined"),
                 (progressive * 2, "several JPEG files are joined"), (webp * 2, "several WebP files"),
                 (progressive[:-900], "JPEG file is cut off"), (bmp(ROWS)[:-900], "too few pixels for its"),
                 (gif()[:-900], "cannot decode the GIF file"), (tiff()[:-900], "cannot decode the TIFF file"),
                 (gif(2), "an animation"), (tiff(2), "several pages"),
                 (png_of(16001, 16000, 8, 0, False, [b""]), "limit is 256 million"),
                 (png([b"\0"]), "too few pixels to show a grid"), (png(ROWS[:150]), "grid"),
                 (b"%PDF-1.4\n", "PDF file is cut off")]
        for content, words in cases:
            with self.subTest(words):
                run = self.nonet("solve", self.file("bad", content), status=2)
                self.assertEqual(run.lines, ["-\terror"])
                self.assertRegex(run.stderr, f"^bad:1: error: .*{words}.*\n$")

    @needs("nonet-draw")
    def test_overlay_is_upright_and_coloured(self) -> None:
        tall = ROWS + [b"\xff" * SIDE] * 60
        sideways = self.file("a.png", png([bytes(column) for column in zip(*tall[::-1])]))
        self.assertEqual(self.nonet("convert", sideways, "--overlay", "seen.png").lines, [PUZZLE])
        seen = (self.folder / "seen.png").read_bytes()
        width, height, _, kind = struct.unpack(">2I2B", seen[16:26])
        self.assertEqual((seen[:4], width * 300, kind), (b"\x89PNG", height * SIDE, 2))
        self.assertEqual(sorted(path.name for path in self.folder.iterdir()), ["a.png", "seen.png"])
        pixels, cell = decoded(seen), CELL * width // SIDE
        for column, has_label in (0, True), (2, False):  # Just inside a label's left edge.
            x, y = cell // 2 + column * cell + cell // 20, cell // 2 + cell // 5
            red, green, _ = pixels[3 * (y * width + x):][:3]
            self.assertEqual(green > red + 50, has_label)

    @needs("nonet-draw")
    def test_overlay_costs_no_file(self) -> None:
        picture = self.file("a.png", png(ROWS))
        (self.folder / "folder.png").mkdir()
        self.assertIn("not a file", self.nonet("solve", picture, "--overlay", "folder.png", status=2).stderr)
        (self.folder / "folder.png").rmdir()
        for arguments, status, words in [((picture, "--overlay", "./a.png"), 2, "same file as the input"),
                                         ((picture, picture, "--overlay", "b.png"), 2, "one picture"),
                                         ((picture, "--overlay", "b.jpg"), 2, ".png"),
                                         ((PUZZLE, "--overlay", "b.png"), 2, "needs a picture"),
                                         ((picture, "--overlay", "no/b.png"), 4, "cannot write no/b.png")]:
            self.assertIn(words, self.nonet("solve", *arguments, status=status).stderr)
        self.assertEqual({path.name: path.read_bytes() for path in self.folder.iterdir()}, {picture: png(ROWS)})
