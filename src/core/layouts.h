/* The table of named layouts. */
#ifndef NN_CORE_LAYOUTS_H
#define NN_CORE_LAYOUTS_H

#include "core/geometry.h"

struct nn_named_layout {
    const char *name; /* Stable: appears in options, JSON and saved lines. */
    const char *summary;
    const char *places; /* Where its grids lie, for a player who sees no names of cells. */
    int grid_count;
    nonet_place corners[NN_MAX_GRIDS]; /* Of 9x9 grids, in reading order. */
};

/* The layouts in turn, then NULL. */
const struct nn_named_layout *nn_layout_at(size_t index);
/* Or NULL. Case does not count. */
const struct nn_named_layout *nn_find_layout(const char *name, size_t length);
struct nn_geometry nn_geometry_of_layout(const struct nn_named_layout *layout);
/* The layout that has just these grids, in any order, or NULL. */
const struct nn_named_layout *nn_layout_of(const struct nn_geometry *geometry);

#endif
