/* What the fast paths share. They give packed grids, as nonet_reader_grids does, and never make a puzzle. Each
 * takes only what the full reader would read as just that grid, and leaves anything else to it. */
#ifndef NN_FORMAT_PACKED_H
#define NN_FORMAT_PACKED_H

#include "base/array.h"
#include "format/descriptor.h"
#include "format/text/vector.h"

static inline void nn_put_packed(const struct nn_packing *packing, size_t index, const char *grid,
                                 uint64_t line) {
    memcpy(packing->grids + index * NONET_GRID_STRIDE, grid, 81);
    packing->grids[index * NONET_GRID_STRIDE + 81] = '\n';
    if (packing->lines)
        packing->lines[index] = line;
}

/* Copies 81 cells, with '.' for each blank. False if there is anything else among them. Dots may mix with
 * zeros, which is the usual case and a constant to the compiler; any other blank goes alone. */
static ALWAYS_INLINE bool copy_cells(const char *from, char *to, char blank) {
    static const int offsets[] = {0, 16, 32, 48, 64, 65};
    int8_t other_blank = (int8_t)(blank == '.' ? '0' : blank);
    bytes sound = ~(bytes){0};
#pragma GCC unroll 6
    for (size_t i = 0; i < COUNT_OF(offsets); i++) {
        bytes cells = load(from + offsets[i]), blanks = cells == other_blank;
        bytes written = cells ^ (blanks & (int8_t)(other_blank ^ '.'));
        /* Flipping the lowest bit puts '.' right below the ten digits. */
        sound &= blank == '.' ? in_range(cells ^ 1, '.' ^ 1, 11) : in_range(cells, '1', 9) | blanks;
        memcpy(to + offsets[i], &written, sizeof written);
    }
    return !any(~sound);
}

/* Whether a packed grid has a digit, a blank near its start, and no digit right above the same. It is then no
 * solution, no map of regions or cages, and has no row twice. */
bool nn_is_ordinary(const char *grid);
/* Writes the 81 cells of a classic puzzle that has only givens. False for any other. It ignores the extras. */
bool nn_pack_givens(const nonet_puzzle *puzzle, char *grid);

#endif
