/* From votes to givens, by what is known of a setter's puzzles: above all, that they have one solution. */
#ifndef NN_VISION_SETTLE_H
#define NN_VISION_SETTLE_H

#include "vision/givens/game.h"
#include "vision/givens/split.h"
#include "vision/trials.h"

/* Gives the puzzle the digits that are surely givens, and those of the unsure ones that are likely or needed.
 * Returns whether they have one solution. If not, they follow the votes alone. */
bool nn_settle_givens(struct nn_reading_trials *trials, const struct nn_game *game, const float *votes,
                      nonet_puzzle *puzzle, enum nn_kind_doubt *doubts);

#endif
