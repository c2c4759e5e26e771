/* A mesh that runs between the outlines of a killer's cages, rather than along them. */
#ifndef NN_VISION_CENTRE_H
#define NN_VISION_CENTRE_H

#include "vision/mesh.h"
#include "vision/pyramid.h"

/* Leaves the mesh of one grid as it is if this would make it less smooth, as it does unless cages tile the
 * grid.
 */
void nn_centre_lines(const struct nn_pyramid *pyramid, struct nn_mesh *mesh);

#endif
