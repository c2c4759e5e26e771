/* What shows of a grid that is not read. */
#ifndef NN_VISION_FRAGMENT_H
#define NN_VISION_FRAGMENT_H

#include "vision/lattice.h"

struct nn_fragment {
    struct nn_frame middle;
    int rows, columns; /* Of the rectangle around it. */
    int cells;         /* That show. */
    bool has_boxes;    /* Bolder lines come at even intervals. */
    bool is_whole;     /* It is the outline of a grid that could not be read. */
};

/* Whether the lattice has a fair number of cells. */
bool nn_is_fragment(const struct nn_lattice *lattice, struct nn_fragment *fragment);

#endif
