/* The rules choose among the likely cages and sums of a killer. */
#ifndef NN_VISION_CLUES_KILLER_H
#define NN_VISION_CLUES_KILLER_H

#include "vision/clues/cages.h"
#include "vision/clues/doubts.h"

#include <nonet/solve.h>

/* Adds to a puzzle without digits the likeliest cages that have a solution, or else simply the likeliest.
 * `excess` receives by how much their sums miss the total of the grid, if they cover it. */
nonet_status nn_choose_cages(nonet_solver *solver, const struct nn_reading *reading,
                             const struct nn_cage_evidence *evidence, const struct nn_layouts *layouts,
                             nonet_puzzle *puzzle, struct nn_clue_doubts *doubts, int *excess);

#endif
