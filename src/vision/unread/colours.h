/* Cells whose colour is a clue, as that of even cells or of a further region is. */
#ifndef NN_VISION_UNREAD_COLOURS_H
#define NN_VISION_UNREAD_COLOURS_H

#include "vision/unread/scene.h"

/* One of them, or NN_NO_CELL. */
int nn_find_coloured_cell(const struct nn_scene *scene);

#endif
