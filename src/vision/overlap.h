/* Grids that share corner boxes, as those of a samurai do. */
#ifndef NN_VISION_OVERLAP_H
#define NN_VISION_OVERLAP_H

#include "vision/fit.h"

/* Makes one outline of each group of 9x9 grids that share boxes and fill a square of at most NN_MESH_SIDE.
 * Returns how many outlines are left. */
int nn_join_overlapping(struct nn_outline *outlines, int count);

#endif
