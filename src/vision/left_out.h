/* Tells a puzzle that was left out from whatever else has cells: a crossword, a keypad, squared paper,
 * yesterday's answer, or the edge of a neighbour. */
#ifndef NN_VISION_LEFT_OUT_H
#define NN_VISION_LEFT_OUT_H

#include "vision/find.h"
#include "vision/grid.h"

/* The fragment that is most surely such a puzzle, or NULL. `grids` are those that were read, if any. */
const struct nn_fragment *nn_find_left_out(const struct nn_outlines *outlines, const struct nn_grid *grids,
                                           size_t count, bool is_photo);

#endif
