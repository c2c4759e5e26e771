/* Circles and squares, filled or not: in a cell, round its digit, or on a corner. */
#ifndef NN_VISION_UNREAD_SHAPES_H
#define NN_VISION_UNREAD_SHAPES_H

#include "vision/unread/scene.h"

/* Each returns a cell that has one, or NN_NO_CELL. The corner is the cell's top left. */
int nn_find_shape(const struct nn_scene *scene);
int nn_find_corner_circle(const struct nn_scene *scene);

#endif
