/* Best-first search under the linear relaxation. */
#ifndef NN_SOLVE_ENGINE_GUIDED_H
#define NN_SOLVE_ENGINE_GUIDED_H

#include "solve/engine/race.h"

extern const struct strategy nn_guided_search;

#endif
