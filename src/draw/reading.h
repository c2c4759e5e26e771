/* What was read in a picture, as a drawing to lay over it. */
#ifndef NN_DRAW_READING_H
#define NN_DRAW_READING_H

#include "core/puzzle.h"
#include "draw/drawing.h"

struct nn_seen_grid {
    const nonet_puzzle *puzzle;
    const uint8_t *is_doubtful, *has_doubtful_clue; /* For each cell. */
    /* Where its lines cross, row by row and in the units of the drawing: one more each way than it has cells.
     */
    const struct nn_point *crossings;
};

/* Draws the lines and cages of each grid, and a label on each digit and doubt. On failure there is nothing to
 * free. */
nonet_status nn_draw_reading(const struct nn_seen_grid *grids, size_t count, struct nn_drawing *drawing);

#endif
