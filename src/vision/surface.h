/* A smooth surface through the crossings of a grid. */
#ifndef NN_VISION_SURFACE_H
#define NN_VISION_SURFACE_H

#include "vision/mesh.h"

/* A rough mesh of one grid. */
struct nn_sketch {
    struct nn_mesh mesh;
    /* From 0 to 1, how far each crossing was seen rather than guessed. */
    float trust[NN_LARGEST_GRID + 1][NN_LARGEST_GRID + 1];
};

enum { NN_TERMS = 10 };

/* A cubic polynomial in the row and column, which covers perspective and the curl of a page. */
struct nn_surface {
    int side; /* Of the grid. */
    nn_spot coefficients[NN_TERMS];
};

struct nn_surface nn_fit_surface(const struct nn_sketch *sketch);
struct nn_frame nn_frame_at(const struct nn_surface *surface, int row, int column);

#endif
