/* Clues that the programs with typed constraints state in the same way, and nonet in another. Each function
 * that gives a bool gives false once it has rejected the puzzle. */
#ifndef NN_FORMAT_APPS_TYPED_H
#define NN_FORMAT_APPS_TYPED_H

#include "format/clues.h"

/* Appends the cells from a place on, by steps, to the edge of the grid. */
void nn_draft_ray(struct nn_clue_draft *draft, const nonet_puzzle *puzzle, nonet_place from, nonet_place step);
/* Appends those of the four cells around a corner that exist. `top_left` may be outside the grid. */
void nn_draft_square(struct nn_clue_draft *draft, const nonet_puzzle *puzzle, nonet_place top_left);
/* Puts the first cells in reading order, as the digits of an arrow's bulb are read. */
void nn_sort_bulb(struct nn_clue_draft *draft, size_t length);

/* The cells all hold one digit. */
bool nn_add_equal_cells(nonet_reader *reader, nonet_puzzle *puzzle, struct nn_span place,
                        const struct nn_clue_draft *cells);
/* No neighbours are consecutive, even across a dot, where nonet's own rule lets them be. Add the dots first. */
bool nn_add_strict_nonconsecutive(nonet_reader *reader, nonet_puzzle *puzzle, struct nn_span place);

#endif
