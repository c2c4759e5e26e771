/* The general engine, which takes any model. */
#ifndef NN_SOLVE_ENGINE_SEARCH_H
#define NN_SOLVE_ENGINE_SEARCH_H

#include "solve/engine/race.h"

/* Adds to the model. `only` is NULL, except that a test may name the one strategy to use. If that cannot take
 * the puzzle, the status is NONET_EUNSUPPORTED. */
nonet_status nn_engine_solve(const struct nn_kernel *kernel, const struct strategy *only,
                             struct nn_model *model, const nonet_puzzle *puzzle, struct nn_search *search);
/* Makes `root` the node in use, with the position in it, and propagates. False on a contradiction. */
bool nn_engine_start(struct nn_engine *engine, const nonet_puzzle *puzzle, nn_digits *root);

#endif
