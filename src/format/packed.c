#include "format/packed.h"
#include "core/puzzle.h"

bool nn_is_ordinary(const char *grid) {
    static const int offsets[] = {0, 16, 32, 48, 56};
    bytes digits = {0}, twins = {0};
    for (size_t i = 0; i < COUNT_OF(offsets); i++) {
        bytes cells = load(grid + offsets[i]);
        digits |= cells != '.';
        twins |= (cells != '.') & (cells == load(grid + offsets[i] + 9));
    }
    return any(load(grid) == '.') && any(digits) && !any(twins);
}

bool nn_pack_givens(const nonet_puzzle *puzzle, char *grid) {
    if (!nn_is_classic(puzzle) || strcmp(puzzle->symbols, "123456789") != 0)
        return false;
    for (int cell = 0; cell < 81; cell++) {
        const struct nn_cell *own = &puzzle->cells[cell];
        if (own->entry || own->notes || own->candidates != nn_all_digits(9))
            return false;
        grid[cell] = ".123456789"[own->given];
    }
    return true;
}
