/* The connected pieces of a set of cells. */
#ifndef NN_FORMAT_APPS_SUDOKUPAD_PIECES_H
#define NN_FORMAT_APPS_SUDOKUPAD_PIECES_H

#include "core/geometry.h"

struct nn_pad_cells {
    bool has[NN_MAX_CELLS];
    int count;
};

static inline void nn_put_in_set(struct nn_pad_cells *set, int cell) {
    set->count += !set->has[cell];
    set->has[cell] = true;
}
/* The set is not empty. */
int nn_first_in_set(const struct nn_pad_cells *set);
/* Moves the first cell, and all that edges join to it, into a set of their own. False if there is none left. */
bool nn_take_piece(const struct nn_geometry *geometry, struct nn_pad_cells *set, struct nn_pad_cells *piece);

#endif
