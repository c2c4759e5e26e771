"""Pictures of grids that are not 9x9."""
from pathlib import Path

from helpers import needs
from support import Case

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures/pictures"
# numbers-and-letters.png shows the first with 10 to 12, and the second with a small a.
TWELVE = ("....B.7519A..4...2.9B.36..1B.6A..78.83.97.B....A4..C6...98...A..49.35B.."
          "7...C.9..342....8............3.7..91.2C..A463.786.A.5B.8..29..34..1C...5")
TEN = "..43.29...9...5.3...879.132465A.176..529.2..A9..31..A....3.239...61.5A....98...3....3158..7..24.6..."


@needs("nonet-image")
class Sizes(Case):
    def test_numbers_and_small_letters_on_one_page(self) -> None:
        run = self.nonet("convert", FIXTURES / "numbers-and-letters.png")
        self.assertEqual(run, (0, f"{TWELVE}\n{TEN}\tbox=5x2\n", ""))

    @needs("nonet-draw")
    def test_reads_what_it_draws(self) -> None:
        sixteen = "".join(f"{(row % 4 * 4 + row // 4 + column) % 16:X}" if (row + column) % 5 else "."
                          for row in range(16) for column in range(16))
        samurai = self.nonet("generate", "--layout", "samurai", "--level", "easy", "--seed", "1").stdout
        jigsaw = self.nonet("generate", "--size", "7", "--rules", "jigsaw", "--seed", "1").stdout
        for text in sixteen, samurai, jigsaw:
            self.nonet("convert", "-o", "a.png", text=text)
            self.assertEqual(self.nonet("solve", "a.png"), self.nonet("solve", text=text))

    @needs("nonet-draw")
    def test_a_layout_that_is_not_read_is_refused_whole(self) -> None:
        for layout in "flower", "windmill", "gattai-8":
            with self.subTest(layout):
                self.nonet("generate", "--layout", layout, "--level", "easy", "--seed", "1", "-o", "a.png")
                run = self.nonet("solve", "a.png", status=2)
                self.assertIn("overlap in a way that is not read", run.stderr)

    def test_rules_that_a_size_lacks(self) -> None:
        run = self.nonet("solve", "--rules", "windoku", FIXTURES / "numbers-and-letters.png", status=2)
        self.assertIn("do not suit the size", run.stderr)
