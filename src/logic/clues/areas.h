/* The areas of whole houses that the rule of 45 and the law of leftovers are applied to. */
#ifndef NN_LOGIC_CLUES_AREAS_H
#define NN_LOGIC_CLUES_AREAS_H

#include "logic/clues/memory.h"

/* The cell's region as a house, or -1 if it has none that fits in a set of bits. */
static inline int region_of(const struct layout *layout, int cell) {
    int house = layout->memberships[cell].at[0].house;
    return layout->houses[house].kind == BOX && house < 32 ? house : -1;
}

/* Fills the clue memory's `cages` and, if there are any, its `areas`: each house, each run of rows or of
 * columns, and a few regions that cages join. */
void nn_list_areas(struct scan *scan);

#endif
