/* Lines from cell to cell, and dots or signs on the edges. The network of clues/survey.h knows the bold ones by
 * their look. These tests know faint ones by their place: a setter centres a clue, and a stain is anywhere. */
#ifndef NN_VISION_UNREAD_STROKES_H
#define NN_VISION_UNREAD_STROKES_H

#include "vision/unread/scene.h"

/* Each returns a cell that has one, or NN_NO_CELL. */
int nn_find_line(const struct nn_scene *scene);
int nn_find_sign(const struct nn_scene *scene);

#endif
