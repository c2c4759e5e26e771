/* Which digits are the player's.
 *
 *     looks -> a vote for each digit from each cue (cues.h) -> givens that have one solution (settle.h)
 */
#ifndef NN_VISION_SPLIT_H
#define NN_VISION_SPLIT_H

#include "vision/reading.h"

#include <nonet/solve.h>

/* Whether a digit that was taken for a given may be an entry, or the reverse. */
enum nn_kind_doubt { NN_KIND_IS_SURE, NN_KIND_IS_UNSURE, NN_KIND_CHANGES_ANSWER };

/* Moves the player's digits from the puzzle's givens to its entries. `doubts` has room for each cell. */
nonet_status nn_split_givens(nonet_solver *solver, const struct nn_reading *reading, nonet_puzzle *puzzle,
                             enum nn_kind_doubt *doubts);

#endif
