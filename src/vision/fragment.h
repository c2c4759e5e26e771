/* Part of a grid. */
#ifndef NN_VISION_FRAGMENT_H
#define NN_VISION_FRAGMENT_H

#include "vision/lattice.h"

struct nn_fragment {
    struct nn_frame middle;
    int cells;
};

/* Whether the lattice has a fair number of cells, with a bolder line after every third. */
bool nn_is_fragment(const struct nn_lattice *lattice, struct nn_fragment *fragment);

#endif
