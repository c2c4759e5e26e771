/* Ratings, and the quick questions that a generator asks about them. */
#ifndef NN_LOGIC_RATE_H
#define NN_LOGIC_RATE_H

#include "logic/levels.h"
#include "logic/options.h"

#include <nonet/logic.h>

/* As nonet_rate. A rating above the ceiling is only a lower bound. With a ceiling, a variant that the
 * techniques cannot finish is NN_UNRATABLE rather than NONET_EUNSUPPORTED. A classic puzzle allocates nothing
 * once the reasoner is warm. */
nonet_status nn_rate(nonet_reasoner *reasoner, const nonet_puzzle *puzzle,
                     const struct nn_logic_options *options, nonet_rating *rating, nonet_error *error);
/* After a rating that passed its ceiling, or nn_can_fill: for each cell, the digit that the steps had found, or
 * 0. */
const uint8_t *nn_filled_so_far(const nonet_reasoner *reasoner);

/* Whether steps rated up to the ceiling fill a cell, or with NN_NO_CELL every cell. It takes them in the
 * quickest order. Only on a classic puzzle, and from 4.5 up, does a step assume that there is one solution. */
nonet_status nn_can_fill(nonet_reasoner *reasoner, const nonet_puzzle *puzzle,
                         const struct nn_logic_options *options, int cell, bool *can_fill);

#endif
