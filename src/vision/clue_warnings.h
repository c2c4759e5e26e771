/* What must be said about the clues of a grid. */
#ifndef NN_VISION_CLUE_WARNINGS_H
#define NN_VISION_CLUE_WARNINGS_H

#include "vision/clues/clues.h"
#include "vision/grid.h"

/* Gives a grid that has been made its doubts about clues, and their warnings. It may keep the grid from being
 * answered. */
nonet_status nn_warn_of_clues(const struct nn_clues *clues, struct nn_grid *grid);

#endif
