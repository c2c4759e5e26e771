/* The shape of boxes that no line shows. */
#ifndef NN_VISION_BOXES_H
#define NN_VISION_BOXES_H

#include "vision/reading.h"

#include <nonet/solve.h>

/* Gives the reading of one grid the boxes that suit its digits best. `is_open` is set if two shapes each give
 * the digits one solution, and these differ. */
nonet_status nn_guess_boxes(nonet_solver *solver, struct nn_reading *reading, bool *is_open);
/* A region, or a row or column. Those of overlapping grids are left out, since their boxes say enough. */
bool nn_share_unit(const nonet_puzzle *puzzle, int a, int b);
/* How many of the clear digits come again in a row, a column or a region of the puzzle. */
int nn_repeated_digits(const struct nn_reading *reading, const nonet_puzzle *puzzle);

static inline bool nn_is_clear(const struct nn_cell_reading *seen) {
    return seen->strange < 0.5F && seen->chances[seen->digit] > 0.6F;
}

#endif
