/* How far the cells around a seed go on, which gives the size of a grid. */
#ifndef NN_VISION_EXTENT_H
#define NN_VISION_EXTENT_H

#include "vision/lines.h"

/* A rectangle of a lattice. */
struct nn_extent {
    int first[2], last[2]; /* Of its rows of crossings, and of its columns. */
};

struct nn_extent nn_extent_of(const struct nn_pyramid *pyramid, const struct nn_lattice *lattice);
/* Whether it is a square of a size that is read. */
bool nn_is_whole_grid(struct nn_extent extent, struct nn_window *window);
/* Looks within it for a square around the seed that has bolder lines between its boxes. */
bool nn_find_boxed_grid(const struct nn_lattice *lattice, struct nn_extent extent, struct nn_window *window);
/* Whether the lattice ends before the cells do, as it does from a seed in a corner of a 16x16 grid. If so, this
 * gives a better seed. */
bool nn_needs_room(const struct nn_pyramid *pyramid, const struct nn_lattice *lattice, struct nn_frame *seed);

#endif
