/* Depth-first search, 512 nodes at a time. */
#ifndef NN_SOLVE_ENGINE_WIDE_H
#define NN_SOLVE_ENGINE_WIDE_H

#include "solve/engine/race.h"

extern const struct strategy nn_wide_search;

#endif
