/* Grids that share corner boxes, as those of a samurai do. */
#ifndef NN_VISION_OVERLAP_H
#define NN_VISION_OVERLAP_H

#include "vision/fit.h"

/* Makes one outline of each group of 9x9 grids that share boxes and fill a square of at most NN_MESH_SIDE.
 * Those of any other group get `is_part`. Returns how many outlines are left. */
int nn_join_overlapping(struct nn_outline *outlines, int count);
/* Of a butterfly or a flower just one grid is found. So this sets `is_part` for each outline that has a further
 * box at its side, which belongs to no other. */
void nn_find_parts(const struct nn_pyramid *pyramid, struct nn_outline *outlines, int count);

#endif
