/* Depth-first search, one node at a time: to the end of its tree, or with restarts, which only find solutions.
 */
#ifndef NN_SOLVE_ENGINE_NARROW_H
#define NN_SOLVE_ENGINE_NARROW_H

#include "solve/engine/race.h"

extern const struct strategy nn_narrow_search, nn_narrow_restarts;

#endif
