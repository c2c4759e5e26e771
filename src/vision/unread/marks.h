/* Notices the clues that are not read: lines, dots and signs, shapes in cells, and numbers outside the grid. */
#ifndef NN_VISION_UNREAD_MARKS_H
#define NN_VISION_UNREAD_MARKS_H

#include "vision/clues/survey.h"

struct nn_mark {
    const char *name; /* Such as "a line at", to be followed by the cell. NULL if there is no mark. */
    int cell;
};

/* `units` is from nn_find_further_units, since those lines were read. */
struct nn_mark nn_find_mark(const struct nn_survey *survey, const struct nn_reading *reading, unsigned units);
/* Fails only for lack of memory. `network` has the nn_sum_design, and is made if it is NULL and needed. */
nonet_status nn_find_outside_number(struct nn_network **network, const struct nn_image *image,
                                    const struct nn_mesh *mesh, struct nn_mark *mark);

#endif
