#include "format/apps/sudokupad/pieces.h"

#include <assert.h>

int nn_first_in_set(const struct nn_pad_cells *set) {
    assert(set->count);
    int cell = 0;
    while (!set->has[cell])
        cell++;
    return cell;
}

static void move_from(const struct nn_geometry *geometry, int cell, struct nn_pad_cells *set,
                      struct nn_pad_cells *piece) {
    static const nonet_place steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    if (cell == NN_NO_CELL || !set->has[cell])
        return;
    set->has[cell] = false;
    set->count--;
    nn_put_in_set(piece, cell);
    for (int i = 0; i < 4; i++)
        move_from(geometry, nn_cell_beside(geometry, cell, steps[i].row, steps[i].column), set, piece);
}

bool nn_take_piece(const struct nn_geometry *geometry, struct nn_pad_cells *set, struct nn_pad_cells *piece) {
    *piece = (struct nn_pad_cells){0};
    if (set->count)
        move_from(geometry, nn_first_in_set(set), set, piece);
    return piece->count;
}
