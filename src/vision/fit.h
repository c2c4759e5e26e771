/* The outline of a grid: its mesh, and how well its lines show. */
#ifndef NN_VISION_FIT_H
#define NN_VISION_FIT_H

#include "vision/pyramid.h"
#include "vision/surface.h"

struct nn_outline {
    struct nn_mesh mesh;         /* It is square. */
    struct nn_geometry geometry; /* As the mesh lies, which may not be upright. */
    float evidence; /* The mean over the sides of all cells, less a little if the mesh is crooked. */
    float lined[NN_MESH_SIDE][NN_MESH_SIDE]; /* The mean over the sides of each cell. */
    int sightings;                           /* Beyond the first. */
    bool shows_boxes; /* Bolder lines give them their shape. If not, the geometry has the usual one. */
    bool only_boxes;  /* The lines within the boxes are too faint to see, or are not there. */
    bool is_part;     /* Of overlapping grids that could not be joined. */
    bool is_upright;  /* That is known, so the digits need not show which way is up. */
};

/* Whether there is nothing but its digits to tell it from a table. Nine by nine is seldom chance. */
static inline bool nn_may_be_table(const struct nn_outline *outline) {
    return outline->geometry.digits != 9 && !outline->shows_boxes;
}

void nn_fit_outline(const struct nn_pyramid *pyramid, const struct nn_sketch *rough,
                    struct nn_outline *outline);

#endif
