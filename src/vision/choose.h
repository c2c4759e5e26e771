/* The rules choose between the readings of doubtful cells. */
#ifndef NN_VISION_CHOOSE_H
#define NN_VISION_CHOOSE_H

#include "vision/reading.h"

#include <nonet/solve.h>

/* Puts the reading into the puzzle's givens. If it has no solution, the likeliest other reading that has one
 * takes its place, as long as that is likely enough. `verdict` is that of the result. Cells that
 * have an entry are left as they are, and have no say. */
nonet_status nn_choose_by_rules(nonet_solver *solver, const struct nn_reading *reading, nonet_puzzle *puzzle,
                                nonet_verdict *verdict);
/* For a puzzle with one solution: how likely each cell's reading is, now that it is known to fit. */
nonet_status nn_confirm(nonet_solver *solver, const struct nn_reading *reading, nonet_puzzle *puzzle,
                        float confidence[NN_READ_CELLS]);

#endif
