/* How well the lines of a lattice show. */
#ifndef NN_VISION_LINES_H
#define NN_VISION_LINES_H

#include "vision/lattice.h"
#include "vision/mesh.h"

/* So many times bolder than the others, some lines are surely those between boxes. */
#define NN_BOLD 1.3F

/* A square of a lattice: its first crossing, and its steps along a side. */
struct nn_window {
    int top, left, span;
};

struct nn_stretch {
    float evidence, contrast; /* Means along a line. */
    float faintest;           /* The least mean contrast of three steps, which is the side of a box. */
};

/* One that was not found, or lies outside the lattice, has no evidence. */
const struct nn_crossing *nn_crossing_at(const struct nn_lattice *lattice, int row, int column);
/* `count` steps from a crossing, to the right or downward. */
struct nn_stretch nn_stretch_of(const struct nn_lattice *lattice, int row, int column, bool downward,
                                int count);
/* A whole line of a window, counted from its top or its left. */
struct nn_stretch nn_line_of(const struct nn_lattice *lattice, struct nn_window window, bool downward,
                             int index);

/* The contrast of each line of a square, from rim to rim: those that run across, then those that run down. */
struct nn_boldness {
    int side;
    float lines[2][NN_LARGEST_GRID + 1];
};

/* The rows of a box, if the lines between such boxes are all `times` as bold as the others; or else 0. */
int nn_bold_box_rows(const struct nn_boldness *boldness, float times);

#endif
